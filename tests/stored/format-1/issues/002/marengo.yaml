kind: diplomacy
name: Marengo
number: 1990ZZ
gm: Odile Tournesac
variant: standard
season: Autumn 1902
standbys: [Tobias Wafer]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Barnaby Quillfeather
    units: A(Bud), A(Ser), A(Vie), F(Gre)
    centres: Bud, Gre, Ser, Vie
    orders: |
      A(Bud)-Tri, A(Ser) S A(Bud)-Tri, A(Vie) S A(Bud)-Tri, F(Gre) H
    retreats: |
      F(Gre)-Alb
    adjustments: |
      if I have a build, build A(Bud)

  England:
    player: Philippa Inkwell
    units: A(Pic), F(Bel), F(ENG), F(IRI), F(Nwy)
    centres: Bel, Edi, Lon, Lpl, Nwy
    orders: |
      Army Picardy to Brest
      Fleet English Channel supports Army Picardy to Brest
      Fleet Irish Sea to Mid-Atlantic Ocean
      Fleet Belgium holds
      Fleet Norway holds
    retreats: |
    adjustments: |
      Build Army London

  France:
    player: Gaspard Tirebouchon
    language: fr
    missed: 1
    units: A(Bur), A(Par), A(Spa), F(Mar), F(Por)
    centres: Bre, Mar, Par, Por, Spa
    orders: |
      A Paris - Brest, A Bourgogne - Picardie
      F Portugal - MAO, A Espagne tient, F Marseille soutient A Espagne
    retreats: |
    adjustments: |
      si je perds Bre, retirer F Marseille
    standby: Octavia Blotting
    standby-orders: |
      A(Par)-Bre, A(Bur)-Bel, F(Por)-MAO, A(Spa) H, F(Mar)-GOL
    standby-retreats: |
    standby-adjustments: |
      -F(GOL)

  Germany:
    player: Wendell Oddsock
    units: A(Ber), A(Kie), A(Ruh), F(BAL), F(Den)
    centres: Ber, Den, Hol, Kie, Mun
    orders: |
      A Kie-Mun; A Ruh S A Kie-Mun; A Ber S A Kie-Mun; F Den-Swe; F BAL S F Den-Swe
    retreats: |
    adjustments: |
      if I take Swe, build A Kie

  Italy:
    player: Hortense Plumevive
    language: fr
    units: A(Mun), A(Tri), A(Ven), F(ION), F(WMS)
    centres: Nap, Rom, Tri, Tun, Ven
    orders: |
      Armée de Munich tient
      Armée de Trieste tient
      Armée de Venise soutient Armée de Trieste
      Flotte de la mer Ionienne va en mer Adriatique
      Flotte de Méditerranée occidentale va en Espagne côte sud
    retreats: |
      A Munich - Bohême
      A Trieste - Tyrol ou Albanie
    adjustments: |
      retirer F Méditerranée occidentale

  Russia:
    player: Anatole Passepoil
    language: fr
    units: A(Rum), A(Sil), A(War), F(GOB), F(Sev)
    centres: Mos, Rum, Sev, StP, War
    orders: |
      A Silésie soutient A Munich
      A Varsovie - Galicie
      F Golfe de Botnie - Suède
      A Roumanie tient
      F Sébastopol soutient A Roumanie
    retreats: |
    adjustments: |

  Turkey:
    player: Zénobie Quiproquo
    units: A(Bul), A(Con), F(AEG), F(BLA)
    centres: Ank, Bul, Con, Smy
    orders: |
      a bul -> gre, f aeg s a bul -> gre, a con -> bul, f bla s a con -> bul
    retreats: |
    adjustments: |
      f smy

history:
  started: Poste Restante 1
  centres:
    1901: {Austria: 4, England: 5, France: 5, Germany: 5, Italy: 5, Russia: 5, Turkey: 4}
