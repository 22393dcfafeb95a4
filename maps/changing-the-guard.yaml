# Changing the guard: two adjacent units of one power may swap.
name: {en: Changing the Guard, fr: Relève de la garde}
designer: none
extends: standard
house-rules: {edition: 1971}
rules: [changing-the-guard]
