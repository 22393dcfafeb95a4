kind: waiting-list
lists:
  - name: Solferino
    variant: standard
    gm: Barnaby Quillfeather
    players:
      - Hortense Plumevive
      - Gaspard Tirebouchon
      - Philippa Inkwell
      - Anatole Passepoil
      - Ignatius Thimble
      - Horatio Sealingwax
    standbys: [Octavia Blotting, Mungo Fenwhistle, Mrs Fenwhistle]
  - name: Domino
    variant: standard
    anonymous: yes
    gm: Odile Tournesac
    players: [Horatio Sealingwax, Zénobie Quiproquo, Tobias Wafer, Ursule Pamplemousse, Percival Muddlecombe]
    note:
      en: Press is allowed.
      fr: La presse est autorisée.
