kind: diplomacy
name: Ararat
gm: Odile Tournesac
variant: deluge
season: Autumn 1903
standbys: [Araminta Postscript, Mrs Fenwhistle]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Cornelius Pigeonhole
    units: A(Gal), A(Ser), A(Tri), A(Vie), F(Gre)
    centres: Bud, Gre, Ser, Tri, Vie
    orders: |
      A Trieste becomes a fleet, A(Vie)-Tyr, A(Gal) S GERMAN A(Sil)-War
      A(Ser) S F(Gre), F(Gre)-H
    retreats: |
      F(Gre)-Alb
      A(Gal)-Boh or Bud
    adjustments: |
      -A(Boh)

  England:
    player: Horatio Sealingwax
    units: A(Wal), F(IRI), F(NTH), F(Nwy)nc
    centres: Edi, Nwy, Wal
    orders: |
      A(Wal) Emb F(IRI), A/F(IRI)-MAO, A(MAO) Dis Por
      F(NTH) S F(Nwy), F(Nwy)-H
    retreats: |
    adjustments: |
      -F(NTH)

  France:
    player: Mélusine Ficelle
    language: fr
    units: A(Bur), A(Mar), A(Pie), F(ENG), F(MAO)
    centres: Bre, Mar, Par, Por, Spa
    orders: |
      A(Mar):F(Mar)cs
      F MAO - WMS, F Manche - Pays de Galles
      A Piémont tient, A Bourgogne tient
    retreats: |
    adjustments: |
      +A Par

  Germany:
    player: Prudence Foolscap
    units: A(Mun), A(Ruh), A(Sil), F(Bel), F(SKA), F(Swe)
    centres: Ber, Kie, Mun, Ruh, Swe
    orders: |
      A Sil-War; A Mun holds; A Ruh S A Mun; F Bel-NTH; F SKA holds; F Swe-GOB
    retreats: |
    adjustments: |
      Build F Ber, remove F SKA

  Italy:
    player: Aristide Buvard
    language: fr
    units: A(Tyr), F(ION), F(TYS), F(Ven)
    centres: Nap, Rom, Tun, Tyr
    orders: |
      A Tyrol tient, F Venise - ADR, F TYS - Tunis, F ION soutient F AEG - Grèce
    retreats: |
    adjustments: |

  Russia:
    player: Tobias Wafer
    units: A(StP), A(Ukr), A(War), F(Rum), F(Sev)
    centres: Mos, StP, Ukr, War
    orders: |
      A StP H, A Ukr-Gal, A War H, F Rum S A Ukr-Gal, F Sev S F Rum
    retreats: |
      A War-Mos
    adjustments: |
      remove F Sev, F Rum

  Turkey:
    player: Léontine Courant-d'Air
    language: fr
    units: A(Bul), A(Con), F(AEG), F(BLA)
    centres: Ank, Bul, Con, Smy
    orders: |
      A Con embarque sur F BLA, A/F BLA tient, F AEG - Grè, A Bul soutient F AEG - Grè
    retreats: |
    adjustments: |
      +F Smy

# What the rules remember. It may be secret, and needs no editing.
state:
  last-visitor:
    - {power: France, places: Pie}
    - {power: Germany, places: Sil}
history:
  centres:
    1901: {Austria: 5, England: 5, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
    1902: {Austria: 5, England: 4, France: 5, Germany: 6, Italy: 4, Russia: 5, Turkey: 4}
