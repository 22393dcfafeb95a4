# Twin Earths I (rs16): two standard boards, joined province by province.
# The victory count was not found; 35 is more than half of the 68 centres.
name: {en: Twin Earth, fr: Terres jumelles}
designer: Don Miller
start: Winter 1900
victory: 35
house-rules: {edition: 1971}
boards:
  - {board: winter-1900, title: {en: Earth I, fr: Terre I}}
  - {board: winter-1900, title: {en: Earth II, fr: Terre II}}
