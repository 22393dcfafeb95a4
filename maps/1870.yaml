# 1870: Italy is neutral from the start.
name: "1870"
designer: Allan B. Calhamer
extends: standard
house-rules: {edition: 1971}
players: 6
rules:
  - abandoned: Italy
