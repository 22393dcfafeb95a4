kind: diplomacy
name: Marengo
number: 1990ZZ
gm: Odile Tournesac
variant: standard
season: Spring 1902
standbys: [Octavia Blotting, Tobias Wafer]
errata:
  - power: Turkey
    was: A(Smy)
    now: F(Smy)
    note: {en: The tea stain was mine., fr: La tache de café était de moi.}

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Barnaby Quillfeather
    units: A(Bud), A(Gal), A(Ser), F(Gre)
    centres: Bud, Gre, Ser, Vie
    orders: |
      A(Bud)-Tri, A(Ser) S A(Bud)-Tri, A(Gal)-Vie, F(Gre) H
    retreats: |
      F(Gre)-Alb

  England:
    player: Philippa Inkwell
    units: A(Bel), F(Lon), F(Lpl), F(NTH), F(Nwy)
    centres: Bel, Edi, Lon, Lpl, Nwy
    orders: |
      Fleet London to English Channel
      Fleet Liverpool to Irish Sea
      Army Belgium to Picardy
      Fleet North Sea to Belgium
      Fleet Norway holds

  France:
    player: Gaspard Tirebouchon
    language: fr
    units: A(Bur), A(Par), A(Spa), F(Mar), F(Por)
    centres: Bre, Mar, Par, Por, Spa

  Germany:
    player: Wendell Oddsock
    units: A(Ber), A(Hol), A(Mun), F(Den), F(Kie)
    centres: Ber, Den, Hol, Kie, Mun
    orders: |
      A Mun H; A Ber-Pru; A Hol-Ruh; F Kie-BAL; F Den-Swe
    retreats: |
      A Mun-Ruh or Kie or Boh

  Italy:
    player: Hortense Plumevive
    language: fr
    units: A(Tri), A(Tyr), A(Ven), F(Nap), F(Tun)
    centres: Nap, Rom, Tri, Tun, Ven
    orders: |
      Armée du Tyrol va à Munich
      Armée de Trieste tient
      Armée de Venise soutient Armée de Trieste
      Flotte de Naples va en mer Ionienne
      Flotte de Tunis va en Méditerranée occidentale

  Russia:
    player: Anatole Passepoil
    language: fr
    units: A(Rum), A(Sil), A(War), F(GOB), F(Sev)
    centres: Mos, Rum, Sev, Stp, War
    orders: |
      A Silésie soutient A Tyrol - Munich
      A Varsovie - Prusse
      F Golfe de Botnie - Suède
      A Roumanie tient
      F Sébastopol soutient A Roumanie

  Turkey:
    player: Zénobie Quiproquo
    units: A(Bul), A(Con), A(Smy), F(BLA)
    centres: Ank, Bul, Con, Smy
    orders: |
      f smy -> aeg, a bul -> rum, f bla s a bul -> rum, a con -> bul

history:
  started: Poste Restante 1
  centres:
    1901: {Austria: 4, England: 5, France: 5, Germany: 5, Italy: 5, Russia: 5, Turkey: 4}
