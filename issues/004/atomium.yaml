kind: diplomacy
name: Atomium
gm: Odile Tournesac
variant: original-1958
season: Spring 1902
standbys: [Cornelius Pigeonhole, Aristide Buvard]

# Paste each player's orders under the `|`, indented further than the key.
# To hold the game over, add `status: holdover` above.
powers:
  Austria:
    player: Firmin Porteplume
    language: fr
    units: A(Ser), A(Swi), A(Vie), A(Vie), F(Alb), F(Tri)
    centres: Alb, Bud, Ser, Swi, Tri, Vie
    orders: |
      A(Vie)-Gal, A(Vie)-Bud, F(Tri)-ADR
      A(Ser) S ITALIAN A(ION)-Gre, F(Alb) S ITALIAN A(ION)-Gre
      A(Suisse) tient
    retreats: |
      A(Suisse)-Tyr

  England:
    player: Percival Muddlecombe
    units: A(Lon), A(Nwy), F(Bel), F(Lon), F(NTH)
    centres: Bel, Edi, Lon, Lpl, Nwy
    orders: |
      A(Lon) Emb F(Lon), A/F(Lon)-ENG
      F(NTH)-SKA, F(Bel)-H, A(Nwy)-StP
    retreats: |

  France:
    player: Célestine Marmelade
    language: fr
    units: A(Bur), A(Par), A(Par), A(Spa), F(Por)
    centres: Bre, Mar, Par, Por, Spa
    orders: |
      A Par - Pic, A Par tient, A Bou - Suisse, A Esp - Mar, F Por - MAO
    retreats: |

  Germany:
    player: Araminta Postscript
    units: A(Ber), A(Ber), A(Hol), A(Mun), F(Den)
    centres: Ber, Col, Den, Hol, Kie
    orders: |
      A Ber-Kie; A Ber-Sil; A Hol-Cologne; A Mun S A Swi; F Den H
    retreats: |

  Italy:
    player: Gaspard Tirebouchon
    language: fr
    units: A(Ven), A/F(ION)
    centres: Nap, Rom, Ven
    orders: |
      A(ION) Déb Grèce, F(ION) tient, A(Ven)-Pie
    retreats: |

  Russia:
    player: Mrs Fenwhistle
    units: A(Mos), A(Ukr), A(War), F(Rum), F(Sev), F(Swe)
    centres: Mos, Rum, Sev, StP, Swe, War
    orders: |
      A Moscow-St Petersburg, A Warsaw-Galicia, A Ukraine S A Warsaw-Galicia
      F Sevastopol-Black Sea, F Rumania holds, F Sweden holds
    retreats: |

  Turkey:
    player: Ignatius Thimble
    units: A(Con), A(Con), A(Gre), F(Bul)ec, F(Con)
    centres: Ank, Bul, Con, Gre, Sin
    orders: |
      A Con Emb F Con, A/F Con-AEG, A Con H, F Bul H, A Gre H
    retreats: |

history:
  centres:
    1901: {Austria: 6, England: 5, France: 5, Germany: 5, Italy: 3, Russia: 6, Turkey: 5}
