kind: diplomacy
name: Balaclava
gm: Odile Tournesac
variant: standard
season: Spring 1901
standbys: [Wendell Oddsock]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Percival Muddlecombe
    units: A(Bud), A(Vie), F(Tri)
    centres: Bud, Tri, Vie
    orders: |
      A Vienna-Galicia, A Budapest-Serbia, F Trieste-Venice

  England:
    player: Mungo Fenwhistle
    units: A(Lpl), F(Edi), F(Lon)
    centres: Edi, Lon, Lpl
    orders: |
      F(Lon)-ENG, F(Edi)-NTH, A(Lpl)-Wal

  France:
    player: Célestine Marmelade
    units: A(Mar), A(Par), F(Bre)
    centres: Bre, Mar, Par
    orders: |
      F(Bre)-Manche, A(Par)-Bou, A(Mar) S A(Par)-Bou

  Germany:
    player: Ignatius Thimble
    units: A(Ber), A(Mun), F(Kie)
    centres: Ber, Kie, Mun
    orders: |
      F Kie-Hol, A Ber-Kie, A Mun-Ruh

  Italy:
    player: Ursule Pamplemousse
    units: A(Rom), A(Ven), F(Nap)
    centres: Nap, Rom, Ven
    orders: |
      A Venise tient, A Rome - Apulie, F Naples - Mer Ionienne

  Russia:
    player: Léontine Courant-d'Air
    units: A(Mos), A(War), F(Sev), F(Stp)sc
    centres: Mos, Sev, Stp, War
    orders: |
      F(StP)cs-BOT, A(Mos)-Seb, A(Var)-Ukr, F(Seb)-NOI

  Turkey:
    player: Octavia Blotting
    units: A(Con), A(Smy), F(Ank)
    centres: Ank, Con, Smy
    orders: |
      A Con-Bul; A Smy-Arm; F Ank-Con

history:
  started: Poste Restante 2
