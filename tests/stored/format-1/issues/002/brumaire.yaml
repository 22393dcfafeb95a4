kind: diplomacy
name: Brumaire
gm: Odile Tournesac
variant: night-and-fog
season: Autumn 1902
standbys: [Firmin Porteplume]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Tobias Wafer
    units: A(Bud), A(Gal), A(Ser), A(Tri)
    centres: Bud, Ser, Tri, Vie
    orders: |
      A Gal-Rum, A Bud S A Gal-Rum, A Ser S A Gal-Rum, A Tri H
      Spy Ukr, Ven
    retreats: |
    adjustments: |
      A Vie

  England:
    player: Léontine Courant-d'Air
    language: fr
    units: A(Nwy), F(BAR), F(Lon), F(NTH)
    centres: Edi, Lon, Lpl, Nwy
    orders: |
      A(Nwy)-StP, F(BAR) S A(Nwy)-StP, F(NTH)-Nwy, F(Lon)-ENG
      Espionne Bre, Dan
      Copie pour l'Allemagne
    retreats: |
    adjustments: |
      +F(Edi)

  France:
    player: Ursule Pamplemousse
    language: fr
    units: A(Par), A(Pic), F(Bre), F(MAO), F(WMS)
    centres: Bre, Mar, Par, Por, Spa
    orders: |
      A Picardie - Belgique, A Paris - Bourgogne, F Brest - Manche
      F MAO soutient F Brest - Manche, F WMS - Tunis
      Espionne Ruhr, Munich
    retreats: |
    adjustments: |

  Germany:
    player: Philippa Inkwell
    units: A(Bel), A(Mun), A(Ruh), F(BAL), F(Den)
    centres: Ber, Den, Hol, Kie, Mun
    orders: |
      A Bel holds, A Ruh supports A Bel, A Mun-Bur, F Den-Swe, F BAL supports F Den-Swe
      Spy Par, War
      Copy to England
    retreats: |
    adjustments: |
      Build A Ber, A Kie

  Italy:
    player: Mélusine Ficelle
    language: fr
    units: A(Ven), F(Apu), F(ION), F(Tun)
    centres: Nap, Rom, Tun, Ven
    orders: |
      F ION - Grèce, F Apu - ADR, F Tunis tient, A Venise tient
      Espionne Tri, Mar
    retreats: |
    adjustments: |

  Russia:
    player: Cornelius Pigeonhole
    units: A(Arm), A(StP), A(Ukr), A(War), F(Rum), F(Swe)
    centres: Mos, Rum, Sev, StP, Swe, War
    orders: |
      F Swe H; A StP H; A Ukr S F Rum; F Rum H; A War-Gal; A Arm-Smy
      Spy Con, Bud
    retreats: |
      A StP-Mos; F Swe-GOB; F Rum-Sev
    adjustments: |
      remove F GOB, A Arm, F Sev

  Turkey:
    player: Anatole Passepoil
    language: fr
    units: A(Ank), A(Bul), F(AEG), F(BLA), F(Gre)
    centres: Ank, Bul, Con, Gre, Smy
    orders: |
      F Mer Noire tient, A Bulgarie soutient F Grèce, F Grèce tient
      A Ankara - Smyrne, F Mer Égée soutient F Grèce
      Espionne Séb, Ser
    retreats: |
    adjustments: |

# Turns that the zine will print later. They are secret until then.
unpublished:
  - season: Spring 1902
    powers:
      Austria:
        units: A(Bud), A(Ser), A(Tri), A(Vie)
        centres: Bud, Ser, Tri, Vie
        orders: |
          A Vie-Gal, A Bud S A Vie-Gal, A Ser H, A Tri H

      England:
        language: fr
        units: A(Nwy), F(Lon), F(NTH), F(NWG)
        centres: Edi, Lon, Lpl, Nwy
        orders: |
          F NTH H, F NWG-BAR, A Nwy H, F Lon-ENG

      France:
        language: fr
        units: A(Par), A(Pic), F(Bre), F(Por), F(Spa)sc
        centres: Bre, Mar, Par, Por, Spa
        orders: |
          F Por-MAO, A Pic-Bel, F Spa-WMS, A Par-Bur, F Bre-ENG

      Germany:
        units: A(Hol), A(Mun), A(Ruh), F(Den), F(Kie)
        centres: Ber, Den, Hol, Kie, Mun
        orders: |
          F Den H, A Hol-Bel, A Ruh S A Hol-Bel, A Mun-Bur, F Kie-BAL

      Italy:
        language: fr
        units: A(Ven), F(ION), F(Nap), F(Tun)
        centres: Nap, Rom, Tun, Ven
        orders: |
          F ION H, F Tun S F ION, A Ven H, F Nap-Apu

      Russia:
        units: A(Sev), A(StP), A(Ukr), A(War), F(Rum), F(Swe)
        centres: Mos, Rum, Sev, StP, Swe, War
        orders: |
          F Swe H, A StP H, A Ukr S F Rum, A War-Gal, F Rum H, A Sev-Arm

      Turkey:
        language: fr
        units: A(Bul), A(Con), F(BLA), F(Gre), F(Smy)
        centres: Ank, Bul, Con, Gre, Smy
        orders: |
          F BLA H, A Bul S F Gre, F Gre H, A Con-Ank, F Smy-AEG

history:
  centres:
    1901: {Austria: 4, England: 4, France: 5, Germany: 5, Italy: 4, Russia: 6, Turkey: 5}
