kind: dipsoscrabble
gm: Odile Tournesac
par: yes
players:
  Magpie: Octavia Blotting
  Penny Black: Philippa Inkwell
  Second Class: Mungo Fenwhistle
  Cérès: Hortense Plumevive
  Pneumatique: Gaspard Tirebouchon
  Vaguemestre: Anatole Passepoil
competition: 4
# The words and racks were drawn from this seed. Change them freely. For no more after this one, add `last: yes`.
seed: 222452
start: [SKATE 8F, DEBRIDE J7]
racks:
  en: [EEIMORT, AFGIILR, DEGOTTX, DGINOU*]
  fr: [AAINSUV, AEEIMS*, AJLNORR, AINOPRR]
# Each player's total in each competition so far.
league:
  Magpie: {1: 104, 2: 61}
  Penny Black: {1: 74, 2: 177}
  Second Class: {1: 56, 2: 51}
  Cérès: {1: 108, 2: 86}
  Pneumatique: {1: 82, 2: 77}
  Vaguemestre: {2: 162}
