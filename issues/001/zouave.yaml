kind: diplomacy
name: Zouave
gm: Odile Tournesac
variant: standard
anonymous: yes
season: Autumn 1906
propose: draw EFT
powers:
  Austria:
    player: Percival Muddlecombe
  England:
    player: Horatio Sealingwax
    units: A(StP), A(Yor), A(Bel), F(NTH), F(HEL), F(Den), F(BAL), F(ENG)
    centres: Edi, Lon, Lpl, Nwy, Swe, StP, Den, Bel
    orders: |
      A(StP)-Mos
      A(Yor)-Hol
      F(NTH) C A(Yor)-Hol
      A(Bel) S A(Yor)-Hol
      F(HEL)-Kie
      F(Den) S F(HEL)-Kie
      F(BAL)-Ber
      F(ENG) H
    adjustments: F(Lpl), F(Lon)
  France:
    player: Léontine Courant-d'Air
    language: fr
    units: F(Tun), F(TYS), F(WMS), A(Pie), A(Bur), A(Gas)
    centres: Bre, Par, Mar, Spa, Por, Tun
    orders: |
      F Tunis - Mer Ionienne
      F Mer Tyrrhénienne soutient F Tunis - Mer Ionienne
      F Méditerranée occidentale - Tunis
      A Piémont - Tyrol
      A Bourgogne soutient A Munich
      A Gascogne - Brest
  Germany:
    player: Tobias Wafer
    former-players:
      - {name: Mungo Fenwhistle, until: Autumn 1903}
    units: A(Hol), F(Kie), A(Ber), A(Mun)
    centres: Ber, Kie, Mun, Hol
    orders: A Hol H, F Kie S A Hol, A Ber S F Kie, A Mun S F Kie
    retreats: A Hol-Ruh
    adjustments: remove A Ruh
  Italy:
    player: Ursule Pamplemousse
    language: fr
    units: A(Ven), F(Rom)
    centres: Rom, Ven
    orders: A(Ven) T, F(Rom)-Nap
    retreats: A(Ven)-Pie ou Toscane
    adjustments: retirer A Toscane
  Russia:
    player: Ignatius Thimble
    units: A(War)
    centres: War
    orders: A(War) H
    retreats: A(War)-Mos or disband
  Turkey:
    player: Octavia Blotting
    units: A(Smy), A(Tri), A(Bud), A(Vie), A(Gal), A(Ukr), A(Mos), A(Sev), F(AEG), F(ION), F(EAS), F(ADR), F(Nap)
    centres: Ank, Con, Smy, Bul, Gre, Ser, Rum, Sev, Mos, Bud, Tri, Vie, Nap
    orders: |
      A(Smy)-Apu
      F(AEG) C A(Smy)-Apu
      F(ION) C A(Smy)-Apu
      F(EAS) S F(ION)
      F(Nap)-TYS
      A(Tri)-Ven
      F(ADR) S A(Tri)-Ven
      A(Bud)-Tri
      A(Vie)-Tyr
      A(Ukr)-War
      A(Gal) S A(Ukr)-War
      A(Mos) S A(Ukr)-War
      A(Sev) S A(Mos)
    adjustments: A(Con), F(Smy), A(Ank)
history:
  centres:
    1901: {Austria: 5, England: 4, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
    1902: {Austria: 4, England: 5, France: 5, Germany: 5, Italy: 4, Russia: 5, Turkey: 6}
    1903: {Austria: 2, England: 6, France: 5, Germany: 5, Italy: 4, Russia: 4, Turkey: 8}
    1904: {Austria: 0, England: 7, France: 5, Germany: 5, Italy: 4, Russia: 2, Turkey: 11}
    1905: {England: 8, France: 6, Germany: 4, Italy: 2, Russia: 1, Turkey: 13}
