kind: diplomacy
name: Marengo
number: 1990ZZ
gm: Odile Tournesac
variant: standard
season: Autumn 1901
standbys: [Octavia Blotting, Tobias Wafer]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Barnaby Quillfeather
    units: A(Ser), A(Vie), F(Alb)
    centres: Bud, Tri, Vie
    orders: |
      A(Vie)-Gal, F(Alb)-Gre, A(Ser) S F(Alb)-Gre
    adjustments: |
      A(Bud), A(Tri), A(Vie)

  England:
    player: Philippa Inkwell
    units: A(Yor), F(NTH), F(NWG)
    centres: Edi, Lon, Lpl
    orders: |
      Army Yorkshire to Belgium
      Fleet North Sea convoys Army Yorkshire to Belgium
      Fleet Norwegian Sea to Norway
    adjustments: |
      Build Fleet London
      Build Fleet Liverpool
      Build Army Edinburgh

  France:
    player: Gaspard Tirebouchon
    language: fr
    units: A(Par), A(Spa), F(MAO)
    centres: Bre, Mar, Par
    orders: |
      A(Par)-Bou, A(Esp) T, F(Atlantique)-Por
    adjustments: |
      si A(Par)-Bou échoue, construire A(Mar), F(Bre) ; sinon, A(Par), F(Mar)

  Germany:
    player: Wendell Oddsock
    units: A(Kie), A(Mun), F(Den)
    centres: Ber, Kie, Mun
    orders: |
      F Den-Swe; A Kie-Hol; A Mun H
    retreats: |
      A Mun-Ruh or Kie or Boh
    adjustments: |
      if Russia takes Sweden, build F Kie, F Ber; otherwise A Ber, F Kie

  Italy:
    player: Hortense Plumevive
    language: fr
    units: A(Tyr), A(Ven), F(ION)
    centres: Nap, Rom, Ven
    orders: |
      Armée de Venise va à Trieste
      Armée du Tyrol soutient Armée de Venise vers Trieste
      Flotte de la mer Ionienne va à Tunis
    adjustments: |
      Construire une armée à Venise
      Construire une flotte à Naples

  Russia:
    player: Anatole Passepoil
    language: fr
    units: A(Ukr), A(War), F(GOB), F(Sev)
    centres: Mos, Sev, Stp, War
    orders: |
      F Golfe de Botnie - Suède
      A Varsovie - Silésie
      A Ukraine - Roumanie
      F Sébastopol soutient A Ukraine - Roumanie
    adjustments: |
      A Varsovie, A Moscou

  Turkey:
    player: Zénobie Quiproquo
    units: A(Bul), A(Con), F(Ank)
    centres: Ank, Con, Smy
    orders: |
      f ank -> bla, a con -> bul, a bul s a ser -> rum
    adjustments: |
      a smy

history:
  started: Poste Restante 1
