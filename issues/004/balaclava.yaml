kind: diplomacy
name: Balaclava
gm: Odile Tournesac
variant: standard
season: Autumn 1901
standbys: [Wendell Oddsock]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Percival Muddlecombe
    units: A(Gal), A(Ser), F(Tri)
    centres: Bud, Tri, Vie
    orders: |
      A Galicia-Warsaw, A Serbia-Greece, F Trieste holds
    retreats: |
    adjustments: |
      Build A Budapest, A Vienna

  England:
    player: Mungo Fenwhistle
    units: A(Wal), F(Lon), F(NTH)
    centres: Edi, Lon, Lpl
    orders: |
    retreats: |
    adjustments: |

  France:
    player: Célestine Marmelade
    units: A(Bur), A(Mar), F(Bre)
    centres: Bre, Mar, Par
    orders: |
      F(Bre)-Manche, A(Bou)-Bel, A(Mar)-Esp
    retreats: |
    adjustments: |
      +F(Bre), A(Par)

  Germany:
    player: Ignatius Thimble
    units: A(Kie), A(Ruh), F(Hol)
    centres: Ber, Kie, Mun
    orders: |
      F Hol H, A Kie-Den, A Ruh-Bel
    retreats: |
    adjustments: |
      Build F Kie, A Mun

  Italy:
    player: Ursule Pamplemousse
    units: A(Apu), A(Ven), F(ION)
    centres: Nap, Rom, Ven
    orders: |
      A Apulie - Tunis, F Mer Ionienne convoie A Apulie - Tunis, A Venise tient
    retreats: |
    adjustments: |
      Construire F Naples

  Russia:
    player: Léontine Courant-d'Air
    units: A(Sev), A(Ukr), F(BLA), F(GOB)
    centres: Mos, Sev, StP, War
    orders: |
      F(BOT)-Suède, A(Ukr)-Var, A(Seb) T, F(NOI)-Ank
    retreats: |
    adjustments: |
      +A(Mos), A(StP)

  Turkey:
    player: Octavia Blotting
    units: A(Arm), A(Bul), F(Con)
    centres: Ank, Con, Smy
    orders: |
      A Arm-Ank; A Bul-Rum; F Con-Bul(sc)
    retreats: |
    adjustments: |
      Build F Smy; A Con

history:
  started: Poste Restante 2
