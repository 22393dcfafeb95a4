number: 3
date: 1990-05-15
deadline: 1990-07-06
headline: {en: Turkey takes the lot, fr: La Turquie rafle la mise}
running-order:
  - editorial
  - convoy-paradox
  - openings
  - marengo
  - zouave
  - balaclava
  - letters
  - le-facteur
  - dead-letter-office
  - dipsoscrabble-2
  - dipsoscrabble-3
  - waiting-lists

# The house rules in force. While they are fixed, zine.yaml cannot change this issue's results.
house-rules-fixed: yes
house-rules:
  edition: 2023
