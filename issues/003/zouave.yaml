kind: diplomacy
name: Zouave
gm: Odile Tournesac
variant: standard
season: Autumn 1907
anonymous: yes

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Percival Muddlecombe

  England:
    player: Horatio Sealingwax
    units: A(Kie), A(Ruh), A(Stp), F(BAL), F(Den), F(ENG), F(HEL), F(Hol), F(IRI)
    centres: Bel, Den, Edi, Hol, Lon, Lpl, Nwy, Stp, Swe
    orders: |
      A(StP)-Mos
      F(BAL)-Ber
      A(Kie) S F(BAL)-Ber
      A(Ruh)-Bur
      F(Hol)-Bel
      F(HEL)-NTH
      F(Den) H
      F(ENG)-Bre
      F(IRI)-MAO
    adjustments: |
      A(Lon), F(Edi)

  France:
    player: Léontine Courant-d'Air
    language: fr
    units: A(Bre), A(Bur), A(Pie), F(GOL), F(Tun), F(WMS)
    centres: Bre, Mar, Par, Por, Spa, Tun
    orders: |
      F Tunis tient
      F Méditerranée occidentale - Atlantique
      F Golfe du Lion - Méditerranée occidentale
      A Piémont - Tyrol
      A Bourgogne soutient A Munich
      A Brest tient
    retreats: |
      F Tunis - Afrique du Nord
    adjustments: |
      retirer A Piémont

  Germany:
    player: Tobias Wafer
    former-players:
      - name: Mungo Fenwhistle
        until: Autumn 1903
    units: A(Ber), A(Mun)
    centres: Ber, Kie, Mun
    orders: |
      A Mun S A Ber, A Ber S A Mun
    retreats: |
      A Ber-Pru or disband
      A Mun-Ruh
    adjustments: |
      remove A Pru

  Italy:
    player: Ursule Pamplemousse
    language: fr
    units: F(Tus)
    centres: Rom
    orders: |
      F(Toscane)-Rom
    adjustments: |
      retirer F Toscane

  Russia:
    player: Ignatius Thimble

  Turkey:
    player: Octavia Blotting
    units: A(Boh), A(Bul), A(Mos), A(Rom), A(Sev), A(Sil), A(Tyr), A(Ven), A(Vie), F(ADR), F(AEG), F(EMS), F(ION), F(Nap), F(TYS)
    centres: Ank, Bud, Bul, Con, Gre, Mos, Nap, Rum, Ser, Sev, Smy, Tri, Ven, Vie, War
    orders: |
      A(Boh)-Mun
      A(Sil) S A(Boh)-Mun
      A(Tyr) S A(Boh)-Mun
      A(Vie) S A(Tyr)
      A(Bul)-Tun
      F(AEG) C A(Bul)-Tun
      F(ION) C A(Bul)-Tun
      F(TYS) S A(Bul)-Tun
      F(EMS) S F(ION)
      F(Nap) S F(TYS)
      F(ADR) S A(Ven)
      A(Ven) S A(Rom)
      A(Rom) H
      A(Mos) H
      A(Sev) S A(Mos)
    adjustments: |
      A(Con), F(Smy), A(Ank)

history:
  centres:
    1901: {Austria: 5, England: 4, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 4}
    1902: {Austria: 4, England: 5, France: 5, Germany: 5, Italy: 4, Russia: 5, Turkey: 6}
    1903: {Austria: 2, England: 6, France: 5, Germany: 5, Italy: 4, Russia: 4, Turkey: 8}
    1904: {Austria: 0, England: 7, France: 5, Germany: 5, Italy: 4, Russia: 2, Turkey: 11}
    1905: {Austria: 0, England: 8, France: 6, Germany: 4, Italy: 2, Russia: 1, Turkey: 13}
    1906: {Austria: 0, England: 9, France: 6, Germany: 3, Italy: 1, Russia: 0, Turkey: 15}
