# Winter 1900 (rs35): the board starts empty, and the first orders are builds.
name: {en: Winter 1900, fr: Hiver 1900}
designer: John Norris
extends: standard
house-rules: {edition: 1971}
start: Winter 1900
powers:
  Austria: {units: none}
  England: {units: none}
  France: {units: none}
  Germany: {units: none}
  Italy: {units: none}
  Russia: {units: none}
  Turkey: {units: none}
