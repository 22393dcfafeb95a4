kind: dipsoscrabble
gm: Odile Tournesac
competition: 2
start: [MESSAGE 8D, PIRATE H5]
racks:
  en: [ADEILPR, BEOST*U, AEHNVIG, EILOQTU]
  fr: [AEINRTV, DEOSU*X, AEFILMR, EEIOQTU]
