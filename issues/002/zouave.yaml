kind: diplomacy
name: Zouave
gm: Odile Tournesac
variant: standard
season: Spring 1907
anonymous: yes
proposals: [draw England + France + Turkey]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Percival Muddlecombe

  England:
    player: Horatio Sealingwax
    units: A(Bel), A(Hol), A(Stp), F(BAL), F(Den), F(ENG), F(HEL), F(Lpl), F(NTH)
    centres: Bel, Den, Edi, Hol, Lon, Lpl, Nwy, Stp, Swe
    orders: |
      A(StP)-Mos
      A(Hol)-Kie
      F(HEL) S A(Hol)-Kie
      F(Den) S A(Hol)-Kie
      F(BAL)-Ber
      A(Bel)-Ruh
      F(NTH)-Hol
      F(ENG)-MAO
      F(Lpl)-IRI
    votes: |
      no

  France:
    player: Léontine Courant-d'Air
    language: fr
    units: A(Bre), A(Bur), A(Pie), F(TYS), F(Tun), F(WMS)
    centres: Bre, Mar, Par, Por, Spa, Tun
    orders: |
      F Tunis - Mer Ionienne
      F Mer Tyrrhénienne soutient F Rome
      F Méditerranée occidentale - Atlantique
      A Piémont - Tyrol
      A Bourgogne soutient A Munich
      A Brest tient
    retreats: |
      F Mer Tyrrhénienne - Méditerranée occidentale ou Golfe du Lion
    votes: |
      oui

  Germany:
    player: Tobias Wafer
    former-players:
      - name: Mungo Fenwhistle
        until: Autumn 1903
    units: A(Ber), A(Mun), F(Kie)
    centres: Ber, Kie, Mun
    orders: |
      F Kie H, A Ber S F Kie, A Mun S F Kie
    retreats: |
      F Kie-Hol
    votes: |
      yes

  Italy:
    player: Ursule Pamplemousse
    language: fr
    units: F(Rom)
    centres: Rom
    orders: |
      F(Rom) T
    retreats: |
      F(Rom)-Toscane
    votes: |
      oui

  Russia:
    player: Ignatius Thimble

  Turkey:
    player: Octavia Blotting
    units: A(Apu), A(Con), A(Gal), A(Mos), A(Sev), A(Tri), A(Ven), A(Vie), A(War), F(ADR), F(AEG), F(EMS), F(ION), F(Nap), F(Smy)
    centres: Ank, Bud, Bul, Con, Gre, Mos, Nap, Rum, Ser, Sev, Smy, Tri, Ven, Vie, War
    orders: |
      A(Apu)-Rom
      A(Ven) S A(Apu)-Rom
      F(ION)-TYS
      F(Nap) S F(ION)-TYS
      F(AEG)-ION
      F(EMS) S F(AEG)-ION
      F(ADR) S A(Ven)
      F(Smy)-AEG
      A(Tri)-Tyr
      A(Vie) S A(Tri)-Tyr
      A(Gal)-Boh
      A(War)-Sil
      A(Mos) H
      A(Sev) S A(Mos)
      A(Con)-Bul
    votes: |
      no

history:
  centres:
    1901: {Austria: 5, England: 4, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
    1902: {Austria: 4, England: 5, France: 5, Germany: 5, Italy: 4, Russia: 5, Turkey: 6}
    1903: {Austria: 2, England: 6, France: 5, Germany: 5, Italy: 4, Russia: 4, Turkey: 8}
    1904: {Austria: 0, England: 7, France: 5, Germany: 5, Italy: 4, Russia: 2, Turkey: 11}
    1905: {Austria: 0, England: 8, France: 6, Germany: 4, Italy: 2, Russia: 1, Turkey: 13}
    1906: {Austria: 0, England: 9, France: 6, Germany: 3, Italy: 1, Russia: 0, Turkey: 15}
