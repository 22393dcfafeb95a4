kind: diplomacy
name: Stiletto
gm: Odile Tournesac
variant: stab
season: Spring 1902
standbys: [Horatio Sealingwax]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Hortense Plumevive
    language: fr
    units: A(Gal), A(Ser), A(Tri), A(Vie), F(Gre)
    centres: Bud, Gre, Ser, Tri, Vie
    orders: |
      A Trieste tient, A Vienne soutient A Trieste
      A Galicie - Roumanie, A Serbie - Bulgarie, F Grèce soutient A Serbie - Bulgarie
    retreats: |
      A Trieste - Albanie
      A Galicie - Budapest ou Bohême

  England:
    player: Mungo Fenwhistle
    units: A(Nwy), F(ENG), F(Lon), F(NTH)
    centres: Edi, Lon, Lpl, Nwy
    orders: |
      F(ENG)-Bel, F(NTH) S F(ENG)-Bel, F(Lon)-ENG, A(Nwy)-H
    retreats: |
      A(Nwy)-Fin

  France:
    player: Zénobie Quiproquo
    language: fr
    units: A(Bel), A(Mar), A(Par), A(Spa), F(Bre), F(Por)
    centres: Bel, Bre, Mar, Par, Por, Spa
    orders: |
      a bel h, a par -> pic, a mar -> bur, a spa -> gas, f por -> mao, f bre -> eng
    retreats: |
      a bel -> ruh

  Germany:
    player: Octavia Blotting
    units: A(Hol), A(Kie), A(Mun), F(Ber), F(Den)
    centres: Ber, Den, Hol, Kie, Mun
    orders: |
      A(Hol) S ENGLISH F(ENG)-Bel, A(Mun)-Bur, A(Kie)-Ruh, F(Ber)-BAL, F(Den)-SKA
    retreats: |

  Italy:
    player: Wendell Oddsock
    units: A(Tyr), A(Ven), F(Nap), F(Tun)
    centres: Nap, Rom, Tun, Ven
    orders: |
      A Tyr-Tri; A Ven S A Tyr-Tri; F Nap-ION; F Tun-WMS
    retreats: |

  Russia:
    player: Aristide Buvard
    language: fr
    units: A(Sev), A(StP), A(Ukr), A(War), F(Rum), F(Swe)
    centres: Mos, Rum, Sev, StP, Swe, War
    orders: |
      A(StP)-Nwy, F(Suède) S A(StP)-Nwy, F(Rou) T, A(Séb) S F(Rou), A(Ukr) S A(Var)-Gal, A(Var)-Gal
    retreats: |

  Turkey:
    player: Prudence Foolscap
    units: A(Bul), A(Con), F(BLA), F(Smy)
    centres: Ank, Bul, Con, Smy
    orders: |
      A Bul H, F BLA S A Bul, A Con S A Bul, F Smy-AEG
    retreats: |

history:
  centres:
    1901: {Austria: 5, England: 4, France: 6, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
