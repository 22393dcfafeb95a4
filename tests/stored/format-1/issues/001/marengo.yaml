kind: diplomacy
name: Marengo
number: 1990ZZ
gm: Odile Tournesac
variant: standard
season: Spring 1901
standbys: [Octavia Blotting, Tobias Wafer]
powers:
  Austria:
    player: Barnaby Quillfeather
    orders: A(Vie)-Gal, A(Bud)-Ser, F(Tri)-Alb
  England:
    player: Philippa Inkwell
    orders: |
      Fleet London to North Sea
      Fleet Edinburgh to Norwegian Sea
      Army Liverpool to Yorkshire
  France:
    player: Gaspard Tirebouchon
    language: fr
    orders: A(Par)-Bou, A(Mar)-Esp, F(Bre)-Atlantique
  Germany:
    player: Wendell Oddsock
    orders: F Kie-Den; A Ber-Kie; A Mun-Bur
  Italy:
    player: Hortense Plumevive
    language: fr
    orders: |
      Armée de Venise va au Tyrol
      Armée de Rome va à Venise
      Flotte de Naples va en mer Ionienne
  Russia:
    player: Anatole Passepoil
    language: fr
    orders: |
      F Saint-Pétersbourg - Golfe de Botnie
      A Moscou - Ukraine
      A Varsovie - Galicie
      F Sébastopol - Mer Noire
  Turkey:
    player: Zénobie Quiproquo
    orders: f ank -> bla, a con -> bul, a smy -> con
