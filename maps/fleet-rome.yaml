# Fleet Rome (rb41): Italy starts with a fleet in Rome.
name: {en: Fleet Rome, fr: Flotte à Rome}
designer: Richard Sharp
extends: standard
house-rules: {edition: 1971}
powers:
  Italy: {units: "F rom, A ven, F nap"}
