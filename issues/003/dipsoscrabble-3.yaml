kind: dipsoscrabble
gm: Odile Tournesac
competition: 3
start: [SILENCE 8F, POSTAL H3]
racks:
  en: [AEGMNRT, CDEIO*S, ABEHORW, EFILNUY]
  fr: [AEGINRT, BELOS*U, ACEHIMR, DEENOUZ]
