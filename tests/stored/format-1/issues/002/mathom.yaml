kind: diplomacy
name: Mathom
gm: Barnaby Quillfeather
variant: middle-earth-9
season: Autumn 1410
standbys: [Prudence Foolscap]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Angmar:
    player: Octavia Blotting
    units: A(CLa), A(GHi), A(Gra), A(Gun), A(HoN), A(SAn), N(Gun)
    centres: CDu, CLa, Car, EAf, Gun, SAn
    orders: |
      A(Gra)-Gnd, A(GHi) S A(Gra)-Gnd
      A(HoN)-H, A(CLa) S A(HoN)
      A(SAn)-Car, A(Gun)-SAn, N(Gun)-SAn
    retreats: |
      A(HoN)-Eke
    adjustments: |
      +A(CDu), A(Gun)

  Arthedain:
    player: Philippa Inkwell
    units: 2A(Num), A(Art), A(Bef), A(Bre), A(RFo), A(WTo)
    centres: Anu, Bre, Frn, INe, TFo, WTo
    orders: |
      Army Rammas Formen to Hills of the North
      Army Bay of Forochel holds
      2A Num holds
      Army Bree to Tyrn Gorthad
      Army Weathertop supports Army Bree to Tyrn Gorthad
      Army Arthedain Plain to Bree
    retreats: |
    adjustments: |
      Build A Frn, A Anu

  Cardolan:
    player: Firmin Porteplume
    language: fr
    units: 2A(TGo), A(DGi), A(FWR), A(TaO), A(Tha)
    centres: HGi, TGo, TaO, Tha, Tin
    orders: |
      2A TGo tient, A Tharbad tient
      A FWR - BCa, A DGi tient, A TaO - OFo
    retreats: |
      2A TGo - Tin
    adjustments: |
      +A HGi, A Tin

  Dunlendings:
    player: Wendell Oddsock
    units: A(Gwa), A(Hol), A(Mag), A(Nin), A(SEg), A(ZDu)
    centres: EGw, Ene, Hol, Mag, SDu, SEg
    orders: |
      A Nin-Tha; A Gwa S A Nin-Tha; A ZDu-EDa; A SEg H; A Hol S A SEg; A Mag-SDu
    retreats: |
      A SEg-ZDu or Mag
    adjustments: |
      build A Ene

  Hillmen:
    player: Zénobie Quiproquo
    language: fr
    units: A(BCa), A(Dun), A(EMo), A(Gnd), A(NEg), A(PFe)
    centres: CBr, EMo, Fet, MBr, NEg, PTe
    orders: |
      2a dun -> seg, a neg s a dun -> seg, a pfe -> dun
      a bca h, a gnd h, a emo -> cbr
    retreats: |
      a gnd -> mbr
    adjustments: |
      a pte, a emo

history:
  centres:
    1409: {Angmar: 6, Arthedain: 6, Cardolan: 5, Dunlendings: 6, Hillmen: 6}
