# 1801: Italy and Germany are neutral from the start.
name: "1801"
designer: Allan B. Calhamer
extends: standard
house-rules: {edition: 1971}
players: 5
rules:
  - abandoned: Germany, Italy
