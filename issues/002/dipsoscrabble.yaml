kind: dipsoscrabble
gm: Odile Tournesac
competition: 1
start: [COURAGE 8E, TRAIN H7]
racks:
  en: [AEHLRST, DEIOW*N, ACEKMOT, EFGINRY]
  fr: [AEILMRS, CEHNO*T, AEIJORU, EEPRSUV]

# One entry a line, under a pseudonym:
#   Magpie: {en: [PSYCHO G5, IRE I8, ANNOY K7, TAD J10]}
deny: {fr: [VUPES]}

entries:
  Magpie: {en: [REACH E5, WINDOW D1, MAKE K5, GREY L2]}
  Penny Black: {en: [CHEST E8, ZINE K5, GAME J8, FREE 10B]}
  Second Class: {en: [THESE K4, KNOW F6, NAME 11H, SIGN 7K]}
  Cérès: {fr: [MERCI E5, CHEZ D9, JUGEA J6, PESE K3]}
  Pneumatique: {fr: [MARIE K4, HOMME 4H, JOUR I3, PRES M1]}
  Vaguemestre: {fr: [ARMEES K5, ONZE G11, JEUN 12D, VUPES J1]}
