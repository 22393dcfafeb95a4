# Middle Earth X (ta07), by Mark Nelson, on the reconstructed board of Middle Earth IX.
# Known: it starts in Spring 1350; Rhudaur replaces the Hillmen, with homes in CBr, MBr and Eld and a fourth army in
# BCa; and PTe is no centre.
# Chosen: Eld is a centre because it is a home, and EMo and BCa are neutral centres, which leaves 36 in all.
name: {en: Middle Earth X, fr: Terre du Milieu X}
designer: Mark Nelson
reconstructed: true
extends: middle-earth-9
start: Spring 1350

powers:
  Hillmen: remove
  Rhudaur:
    name: {en: Rhudaur, fr: Rhudaur}
    adjective: {en: Rhudauran, fr: rhudaurienne}
    letter: R
    colour: "#c22f2a"
    units: A cbr, A mbr, A eld, A bca

provinces:
  cbr: {centre: Rhudaur}
  mbr: {centre: Rhudaur}
  eld: {centre: Rhudaur}
  emo: {centre: neutral}
  pte: {centre: none}
