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
  - name: Trafalgar
    variant: abstraction-2
    gm: Odile Tournesac
    players: [Horatio Sealingwax, Aristide Buvard, Prudence Foolscap, Wendell Oddsock]
    preferences: {Horatio Sealingwax: EFI}
  - name: Mandarin
    variant: youngstown
    gm: Barnaby Quillfeather
    players: [Cornelius Pigeonhole, Mélusine Ficelle, Tobias Wafer, Zénobie Quiproquo, Firmin Porteplume]
    note: {en: Measure your table before you apply., fr: Mesurez votre table avant de vous inscrire.}
  - name: Richter
    variant: geophysical-3
    gm: Odile Tournesac
    players: [Araminta Postscript, Gaspard Tirebouchon, Ursule Pamplemousse]
  - name: Tête-à-tête
    variant: intimate
    gm: Odile Tournesac
    players: [Mrs Fenwhistle]
    note: {en: One opponent wanted. She has been waiting since May., fr: On demande un adversaire. Elle attend depuis mai.}
  - name: Charivari
    variant: chaos
    anonymous: yes
    gm: Barnaby Quillfeather
    players: [Octavia Blotting, Percival Muddlecombe, Célestine Marmelade, Ignatius Thimble, Anatole Passepoil, Aristide Buvard]
    note: {en: Bring a friend. Bring twenty-eight., fr: Amenez un ami. Amenez-en vingt-huit.}
