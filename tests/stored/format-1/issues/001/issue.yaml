number: 1
date: 1990-01-15
deadline: 1990-03-02
headline: {en: The first post, fr: Première levée}
house-rules-fixed: yes
house-rules:
  edition: 2023
