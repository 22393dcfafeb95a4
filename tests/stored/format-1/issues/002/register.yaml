kind: register
entries:
  - {number: 1986LArb41, name: Gondola, variant: Fleet Rome, zine: The Punctual Badger, gm: Horatio Sealingwax, result: {en: Won by Philippa Inkwell (Italy) in 1911, fr: Victoire de Philippa Inkwell (Italie) en 1911}}
  - {number: 1986LBru02, name: Galoshes, variant: Deluge, zine: The Soggy Envelope, gm: Tobias Wafer, result: {en: Won by Octavia Blotting (Austria) in 1908, fr: Victoire d'Octavia Blotting (Autriche) en 1908}}
  - {number: 1987LArd10, name: Guet-apens, variant: Stab, zine: Le Buvard enragé, gm: Zénobie Quiproquo, result: {en: Drawn between France and Turkey in 1910, fr: Partage entre la France et la Turquie en 1910}}
  - {number: 1987LBcn06, name: Karawane, variant: Cline 9-Man, zine: Der Zerstreute Kurier, gm: Kunigunde Tintenklecks, result: {en: Won by Joris Plakzegel (Persia) in 1912, fr: Victoire de Joris Plakzegel (Perse) en 1912}}
  - {number: 1987LCrs16, name: Second Thoughts, variant: Twin Earths I, zine: The Belgian Muddle, gm: Percival Muddlecombe, result: {en: Abandoned in 1904; one Earth mislaid, fr: "Abandonnée en 1904, une Terre ayant été égarée"}}
  - {number: 1988LArb11, name: Tare, variant: Lebling Neutrals, zine: Le Pèse-Lettre, gm: Anatole Passepoil, result: {en: "Drawn between England, Italy and Russia in 1909", fr: "Partage entre l'Angleterre, l'Italie et la Russie en 1909"}}
  - {number: 1988LBrz92, name: Polka, variant: Musical Centres, zine: Gum and Gumption, gm: Octavia Blotting, result: {en: Conceded to Hortense Plumevive (Germany) in 1907, fr: Victoire concédée à Hortense Plumevive (Allemagne) en 1907}}
  - {number: 1990LAcb05, name: Grand-père, variant: Diplomacy 1958, zine: Le Pèse-Lettre, gm: Anatole Passepoil}
  - {number: 1990LBru02, name: Bilge, variant: Deluge, zine: The Soggy Envelope, gm: Tobias Wafer}
  - {number: 1990LCrd26, name: Purée de pois, variant: Night and Fog, zine: Le Buvard enragé, gm: Zénobie Quiproquo}
  - {number: 1990LDrs35, name: Cardigan, variant: Winter 1900, zine: Mother Knows Best, gm: Mrs Fenwhistle}
  - {number: 1990LEcb30, name: Uhrwerk, variant: Abstraction II, zine: Die Lahme Brieftaube, gm: Fridolin Federkiel}
  - {number: 1990LFru02, name: Dijkgraaf, variant: Deluge, zine: De Natte Postzegel, gm: Joris Plakzegel}
  - {number: 1990LGrn05, name: Millefeuille, variant: Multiplicity I, zine: Twice Licked, gm: Philippa Inkwell}
  - {number: 1990LHrz91, name: Wednesday, variant: Half-Day Closing, zine: The Punctual Badger, gm: Horatio Sealingwax}
  - {number: 1990LIbz91, name: Coccinelle, variant: Greenfly, zine: La Gazette du Pépin, gm: Ursule Pamplemousse}
  - {number: 1990LJcz91, name: Waffle, variant: Belgium Everywhere, zine: The Belgian Muddle, gm: Percival Muddlecombe}
  - {number: 1990LKrb41, name: Tiber, variant: Fleet Rome, zine: Der Zerstreute Kurier, gm: Kunigunde Tintenklecks}
