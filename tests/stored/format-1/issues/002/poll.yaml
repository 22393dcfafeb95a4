kind: poll
name: {en: The desert island poll, fr: Le sondage de l'île déserte}
question:
  en: Which three variants would you take to a desert island, supposing that it had a pillar box?
  fr: Quelles sont les trois variantes que vous emporteriez sur une île déserte, à supposer que le facteur y passe ?
threshold: 2
merge:
  Deluge: [The Flood, Le Déluge]
  Gunboat: [Canonnière]
  Youngstown: [Young's Town]
strike: [Monopoly]
groups:
  - name: {en: English speakers, fr: Anglophones}
    voters: [Philippa Inkwell, Wendell Oddsock, Octavia Blotting, Mungo Fenwhistle, Horatio Sealingwax, Prudence Foolscap, Mrs Fenwhistle]
  - name: {en: French speakers, fr: Francophones}
    voters: [Anatole Passepoil, Hortense Plumevive, Gaspard Tirebouchon, Célestine Marmelade, Zénobie Quiproquo, Aristide Buvard]
ballots:
  Philippa Inkwell: [Abstraction II, Deluge, Stab]
  Wendell Oddsock: [The Flood, Gunboat, Youngstown]
  Octavia Blotting: [Gunboat, Stab, Chaos]
  Mungo Fenwhistle: [Monopoly, Deluge, "Young's Town"]
  Horatio Sealingwax: [Deluge, Abstraction II, Multiplicity]
  Prudence Foolscap: [stab, Chaos, Abstraction II]
  Mrs Fenwhistle: [Stab]
  Anatole Passepoil: [Youngstown, Abstraction II, Canonnière]
  Hortense Plumevive: [Stab, Le Déluge, Chaos]
  Gaspard Tirebouchon: [Déluge, Youngstown, Cline 9]
  Célestine Marmelade: [Canonnière, Deluge]
  Zénobie Quiproquo: [Chaos, Stab, Multiplicity]
  Aristide Buvard: [Le Déluge, Gunboat, Youngstown]
