kind: diplomacy
name: Domino
gm: Odile Tournesac
variant: standard
status: gamestart
anonymous: yes
seed: 271828
standbys: [Cornelius Pigeonhole, Mélusine Ficelle]
entrants:
  - {name: Horatio Sealingwax, prefers: EGF}
  - {name: Zénobie Quiproquo, prefers: "[FR]T"}
  - {name: Tobias Wafer, prefers: ETR}
  - {name: Ursule Pamplemousse, prefers: FRA}
  - Percival Muddlecombe
  - {name: Araminta Postscript, prefers: "T[AI]"}
  - Firmin Porteplume
