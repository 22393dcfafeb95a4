kind: waiting-list
lists:
  - name: Balaclava
    variant: standard
    gm: Odile Tournesac
    players: [Mungo Fenwhistle, Célestine Marmelade, Ignatius Thimble, Léontine Courant-d'Air, Percival Muddlecombe, Ursule Pamplemousse, Octavia Blotting]
    preferences:
      Mungo Fenwhistle: EF[TR]A
      Célestine Marmelade: FIE
      Ignatius Thimble: TRG
      Ursule Pamplemousse: FAT
    standbys: [Wendell Oddsock]
  - name: Solferino
    variant: standard
    gm: Barnaby Quillfeather
    players: [Hortense Plumevive, Gaspard Tirebouchon, Philippa Inkwell, Anatole Passepoil, Ignatius Thimble]
    standbys: [Octavia Blotting, Mungo Fenwhistle]
  - name: Domino
    variant: standard
    anonymous: yes
    gm: Odile Tournesac
    players: [Horatio Sealingwax, Zénobie Quiproquo, Tobias Wafer]
    note: {en: Press is allowed., fr: La presse est autorisée.}
