# The standard board with six islands as provinces, for Sacred Rhinoceros IV.
# Known: Sicily, Ireland, Crete, Sardinia, Iceland and Corsica can become passable, in that order.
# Chosen: an island has no centre and no army border, and fleets reach it only from the seas that touch it. Every
# standard border stands. The small islands are drawn larger than life, so that each holds a unit.
# Seed points and names are model-chosen from ordinary geography.
name: {en: Europe with islands, fr: L’Europe et ses îles}
extends: standard
listed: no
house-rules: {edition: 1971}

provinces:
  sic:
    name: {en: Sicily, fr: Sicile}
    kind: coast
    fleet: ion, tys
    seeds: [[13.2, 37.7], [14.6, 37.4], [15.0, 37.9]]
  ire:
    name: {en: Ireland, fr: Irlande}
    kind: coast
    fleet: iri, nao
    seeds: [[-8.0, 53.3], [-6.8, 54.5], [-8.8, 52.2], [-6.8, 52.7]]
  cre:
    name: {en: Crete, fr: Crète}
    kind: coast
    fleet: aeg, ems, ion
    seeds: [[24.0, 35.3], [25.4, 35.1]]
  sar:
    name: {en: Sardinia, fr: Sardaigne}
    kind: coast
    fleet: gol, tys, wms
    seeds: [[9.0, 40.5], [9.0, 39.5]]
  ice:
    name: {en: Iceland, fr: Islande}
    kind: coast
    fleet: nao, nwg
    seeds: [[-18.5, 64.9]]
  cor:
    name: {en: Corsica, fr: Corse}
    kind: coast
    fleet: gol, tys
    seeds: [[9.1, 42.2]]

french-abbreviations:
  descartes: {cor: Cse}  # Cor is Cornouailles in this set

drawing:
  islands:
    - {name: Corsica, width-mm: 6, path: [[8.8, 42.55], [8.1, 42.4], [8.2, 42.0], [8.8, 42.0]]}
    - {name: Sardinia, width-mm: 6, path: [[9.0, 40.5], [8.4, 40.3], [8.5, 39.4], [9.0, 39.6]]}
    - {name: Sicily, width-mm: 5.5, path: [[13.1, 37.6], [14.5, 37.0], [14.5, 37.6]]}
    - {name: Crete, width-mm: 6, path: [[24.0, 35.1], [24.8, 34.9], [25.9, 34.9]]}
  channels:  # water cut through the land so that a narrow strait can be seen
    - {name: Gibraltar, width-mm: 2.6, path: [[-6.6, 35.9], [-5.6, 35.95], [-4.6, 36.0]]}
    - {name: Dover, width-mm: 2.6, path: [[1.0, 50.65], [1.5, 51.0], [2.0, 51.35]]}
    - {name: North Channel, width-mm: 1.6, path: [[-6.7, 55.5], [-5.9, 55.2], [-5.3, 54.5]]}
    - {name: Messina, width-mm: 1.5, path: [[15.5, 38.5], [15.6, 38.2], [15.45, 37.9]]}
    - {name: Bonifacio, width-mm: 1.8, path: [[7.0, 41.15], [10.0, 41.25]]}
    - {name: Sound, width-mm: 0.8, path: [[12.35, 56.25], [12.65, 56.0], [12.8, 55.65], [12.65, 55.3]]}
    - {name: Great Belt, width-mm: 0.6, path: [[10.8, 55.9], [10.95, 55.3], [10.9, 54.6]]}
    - {name: Kerch, width-mm: 0.7, path: [[36.65, 45.6], [36.5, 44.9]]}
    - {name: Bosporus, width-mm: 0.8, path: [[29.2, 41.4], [28.95, 40.85], [28.0, 40.75]]}
    - {name: Dardanelles, width-mm: 0.8, path: [[28.0, 40.75], [26.75, 40.42], [26.0, 39.95]]}
