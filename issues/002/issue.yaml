number: 2
date: 1990-03-15
deadline: 1990-05-04
headline: {en: By return of post, fr: Par retour du courrier}
running-order: [editorial, reading-a-report, marengo, zouave, balaclava, dead-letter-office, dipsoscrabble, dipsoscrabble-2, waiting-lists]

# The house rules in force. While they are fixed, zine.yaml cannot change this issue's results.
house-rules-fixed: yes
house-rules:
  edition: 2023
