kind: dipsoscrabble
gm: Odile Tournesac
competition: 2
start: [MESSAGE 8D, PIRATE H5]
racks:
  en: [ADEILPR, BEOST*U, AEHNVIG, EILOQTU]
  fr: [AEINRTV, DEOSU*X, AEFILMR, EEIOQTU]

# One entry a line, under a pseudonym:
#   Magpie: {en: [PSYCHO G5, IRE I8, ANNOY K7, TAD J10]}
entries:
  Magpie: {en: [RAISED F5, OBEY 9A, GONE A8, QUIET J5]}
  Penny Black: {en: [PAPER 5H, TROUBLES L4, HAVING K10, QUITE 13I]}
  Second Class: {en: [PAIR 6F, BOTH 7J, HAVE G10, TITLE L7]}
  Cérès: {fr: [VENAIT 9C, EXPOSE 5F, VRAIE C9, QUETE K3]}
  Pneumatique: {fr: [TENAIT 9C, EXCUSE 10H, PARLE 5H, QUOI K9]}
  Vaguemestre: {fr: [VRAIMENT D4, YEUX 10G, FAIRE 6F, QUETE J2]}
