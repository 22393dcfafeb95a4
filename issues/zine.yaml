# The zine as a whole. Everything here is optional.
title: Poste Restante
subtitle:
  en: Treachery by return of post, every other month
  fr: La trahison par retour du courrier, un mois sur deux
editor: Odile Tournesac
address: 0, impasse des Lettres-Perdues, Saint-Fictif
email: odile@example.org
colophon:
  en: A sample zine. Its people and their addresses are imaginary.
  fr: Zine de démonstration. Les personnes et leurs adresses sont imaginaires.
zones:
  - {name: France, price: 9 F}
  - {name: Europe, price: 11 F}
  - {name: {en: Elsewhere, fr: Reste du monde}, price: 15 F}

house-rules:
  edition: 2023
