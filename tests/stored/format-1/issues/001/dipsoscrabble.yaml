kind: dipsoscrabble
gm: Odile Tournesac
competition: 1
start: [COURAGE 8E, TRAIN H7]
racks:
  en: [AEHLRST, "DEIOW*N", ACEKMOT, EFGINRY]
  fr: [AEILMRS, "CEHNO*T", AEIJORU, EEPRSUV]
