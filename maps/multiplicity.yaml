# Multiplicity I (rn05): units merge into larger ones.
name: {en: Multiplicity, fr: Multiplicité}
designer: Richard Walkerdine
extends: standard
house-rules: {edition: 1971}
rules: [multiple-units]
