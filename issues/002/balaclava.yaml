kind: diplomacy
name: Balaclava
gm: Odile Tournesac
variant: standard
status: gamestart
standbys: [Wendell Oddsock]

# Powers are dealt from these preference lists. Another seed draws other lots.
seed: 445415
entrants:
  - name: Mungo Fenwhistle
    prefers: EF[TR]A
  - name: Célestine Marmelade
    prefers: FIE
  - name: Ignatius Thimble
    prefers: TRG
  - name: Léontine Courant-d'Air
  - name: Percival Muddlecombe
  - name: Ursule Pamplemousse
    prefers: FAT
  - name: Octavia Blotting
