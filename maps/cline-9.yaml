# Cline 9-Man, by Robert B. Cline (cn06). The original map is lost, and this one is a reconstruction.
# Known: the two new powers and their units, Turkey's fleet in Smyrna, the 45 centres, the Antarctic and the two oceans
# that reach it, the Caspian, the Volga and Suez canals, and the point where Mos, Geo, Arm and Sev meet.
# Reconstructed: every other new province and border, and which diagonals of that point are closed. The rest of Europe
# is taken to be standard, Turkey's fleet in Ankara included. Seed points are model-chosen from ordinary geography.
name: {en: Cline 9-Man, fr: Cline à 9 joueurs}
designer: Robert B. Cline
reconstructed: true
extends: standard
victory: 23
house-rules: {edition: 1971}
rules: [{haven: ant}]

powers:
  Barbary States:
    name: {en: Barbary States, fr: États barbaresques}
    adjective: {en: Barbary, fr: barbaresque}
    letter: B
    colour: "#b0206e"
    units: A alg, F mor, F tun
    also: Barbarie
  Persia:
    name: {en: Persia, fr: Perse}
    adjective: {en: Persian, fr: persane}
    letter: P
    colour: "#1a6cc4"
    units: A ara, A ira, F jor/wc
    also: persan
  Turkey:
    units: A con, F ank, F smy

provinces:
  naf: remove
  pie: {centre: neutral}
  cor:
    name: {en: Corsica, fr: Corse}
    kind: coast
    centre: neutral
    fleet: gol, tys
    seeds: [[8.9, 42.2], [8.2, 42.1], [8.9, 41.8], [9.0, 42.6]]
  cre:
    name: {en: Crete, fr: Crète}
    kind: coast
    centre: neutral
    fleet: aeg, ems, ion
    seeds: [[24.9, 35.1], [23.9, 35.2], [25.9, 35.1]]
  can:
    name: {en: Canary Islands, fr: îles Canaries}
    also: {en: [Canaries], fr: [Canaries]}
    kind: coast
    centre: neutral
    fleet: sat, wat
    seeds: [[-16.6, 28.8], [-17.8, 28.7], [-15.4, 29.0]]

  mor:
    name: {en: Morocco, fr: Maroc}
    abbr: {en: Mor, fr: Mrc}
    kind: coast
    centre: Barbary States
    army: alg, sah
    fleet: alg, mao, sah, sat, wms
    seeds: [[-5.6, 35.0], [-7.0, 32.8], [-3.4, 34.2], [-4.3, 31.5], [-8.5, 30.3], [-6.3, 30.0]]
  alg:
    name: {en: Algeria, fr: Algérie}
    also: {en: [Algiers], fr: [Alger]}
    kind: coast
    centre: Barbary States
    army: mor, sah, tun
    fleet: mor, tun, wms
    seeds: [[2.0, 35.5], [-0.6, 34.7], [5.2, 36.0], [-0.8, 31.5], [2.0, 31.5], [4.8, 32.0]]
  tun:
    centre: Barbary States
    army: alg, lib, sah
    fleet: alg, ion, lib, tys, wms
    seeds: [[9.3, 36.6], [8.0, 36.2], [10.2, 35.5], [8.0, 32.0], [9.8, 32.3]]
  sah:
    name: Sahara
    kind: coast
    army: alg, fez, lib, mor, tun
    fleet: mor, sat
    seeds: [[-2.0, 24.0], [-13.5, 24.5], [-10.5, 26.5], [-6.5, 26.0], [-3.5, 26.5], [-0.8, 25.5], [2.0, 25.5], [5.0, 26.0], [8.0, 27.0], [9.0, 23.0], [9.5, 19.5], [-14.5, 21.0], [-11.0, 21.0], [-7.5, 21.0], [-3.5, 20.5], [0.5, 20.0], [5.0, 19.5]]
  lib:
    name: {en: Libya, fr: Libye}
    kind: coast
    army: egy, fez, sah, tun
    fleet: egy, ems, ion, tun
    seeds: [[16.0, 29.0], [12.7, 31.8], [13.0, 27.5], [16.3, 27.0], [19.8, 26.5], [21.5, 31.8], [24.6, 30.9], [23.8, 27.0]]
  fez:
    name: Fezzan
    kind: land
    army: egy, eth, lib, sah
    seeds: [[18.0, 21.0], [13.3, 23.5], [16.3, 23.0], [19.8, 22.5], [23.3, 23.0], [14.0, 19.0], [19.0, 18.5], [24.3, 18.0], [17.5, 13.5], [24.0, 13.0]]
  egy:
    kind: coast
    centre: neutral
    army: eth, fez, jor, lib
    fleet: ems, eth, jor/sc, jor/wc, lib, red
    seeds: [[29.5, 28.0], [27.8, 30.5], [27.0, 27.3], [27.3, 23.8], [31.0, 30.5], [33.5, 30.4], [33.8, 29.0], [31.0, 23.5], [34.0, 24.0]]
  eth:
    name: {en: Ethiopia, fr: Éthiopie}
    also: {en: [Abyssinia], fr: [Abyssinie]}
    kind: coast
    centre: neutral
    army: egy, fez
    fleet: egy, ind, red
    seeds: [[36.0, 15.0], [28.5, 18.5], [31.5, 19.0], [35.5, 20.0], [29.0, 13.8], [32.5, 12.5], [38.0, 13.0], [41.5, 11.8], [47.0, 10.3]]

  syr:
    army: arm, jor, mes, smy
    fleet: ems, jor/wc, smy
    seeds: [[37.0, 36.1], [38.8, 36.6], [36.8, 34.5], [39.3, 34.6], [41.2, 36.7]]
  jor:
    name: {en: Jordan, fr: Jordanie}
    kind: coast
    centre: Persia
    army: ara, egy, mes, syr
    coasts:
      wc: {fleet: [egy, ems, syr], at: [34.9, 32.4]}
      sc: {fleet: [ara, egy, red], at: [35.9, 27.3]}
    seeds: [[37.3, 30.5], [35.6, 32.4], [35.4, 30.4], [38.8, 32.0], [36.3, 28.2], [39.5, 29.0], [37.6, 26.6]]
  mes:
    name: {en: Mesopotamia, fr: Mésopotamie}
    kind: land
    army: ara, arm, ira, jor, syr
    seeds: [[43.3, 33.5], [44.8, 36.1], [42.3, 32.0], [44.2, 32.4], [44.6, 34.4]]
  ara:
    name: {en: Arabia, fr: Arabie}
    kind: coast
    centre: Persia
    army: ira, jor, mes
    fleet: ind, ira/sc, jor/sc, per, red
    seeds: [[45.5, 23.0], [39.8, 24.3], [42.8, 28.0], [45.0, 29.6], [46.4, 30.8], [47.3, 29.6], [44.5, 16.0], [52.0, 19.0], [56.5, 22.5]]
  ira:
    name: Iran
    kind: coast
    centre: Persia
    army: ara, arm, geo, mes, tks
    coasts:
      nc: {fleet: [cas, geo, tks], at: [51.5, 36.6]}
      sc: {fleet: [ara, ind, per], at: [52.0, 28.0]}
    seeds: [[53.0, 33.0], [47.4, 37.5], [48.6, 37.3], [48.0, 35.0], [47.8, 32.9], [49.2, 31.4], [52.0, 35.8], [55.5, 36.3], [59.5, 34.5], [57.0, 29.0]]
  arm:
    army: ank, geo, ira, mes, sev, smy, syr
    seeds: [[41.0, 40.4], [40.8, 38.7], [42.8, 41.9], [43.8, 38.5], [43.3, 40.2]]
  geo:
    name: {en: Georgia, fr: Géorgie}
    kind: coast
    army: arm, ira, mos
    fleet: cas, ira/nc, mos
    seeds: [[46.8, 41.0], [45.4, 41.9], [45.8, 40.2], [47.0, 39.5], [48.5, 39.8], [47.3, 42.0]]
  sev:
    seeds: [[30.0, 46.8], [32.8, 47.2], [34.0, 45.1], [36.0, 48.2], [38.3, 50.5], [41.5, 49.5], [39.5, 45.0], [42.8, 43.9], [42.3, 46.5]]
  mos:
    kind: coast
    army: geo, lvn, sev, stp, tks, ukr, war
    fleet: cas, geo, sev, tks
    seeds: [[27.3, 53.3], [31.0, 53.2], [30.3, 56.0], [35.0, 53.0], [35.0, 56.3], [39.5, 57.2], [41.0, 54.0], [44.5, 57.4], [47.0, 53.0], [49.5, 56.8], [55.5, 56.0], [47.0, 49.3], [46.3, 46.5], [45.4, 43.9], [46.8, 43.8], [51.0, 48.5], [58.0, 52.0], [68.0, 54.0]]
    focus: [39.0, 55.0]
  tks:
    name: Turkestan
    kind: coast
    army: ira, mos
    fleet: cas, ira/nc, mos
    seeds: [[57.5, 42.0], [55.5, 45.5], [53.0, 43.8], [55.5, 39.0], [60.0, 38.5], [60.0, 45.5], [67.0, 45.0]]

  nao:
    seeds: [[-12.0, 56.0], [-7.5, 56.0], [-5.3, 55.4], [-8.0, 59.0], [-13.0, 60.3], [-19.0, 62.0], [-27.0, 62.5], [-12.5, 52.8], [-19.0, 51.8], [-30.0, 53.0]]
    focus: [-16.0, 56.0]
  mao:
    seeds: [[-3.5, 46.5], [-6.5, 47.2], [-10.0, 48.2], [-13.5, 49.4], [-14.5, 46.5], [-11.5, 43.0], [-11.5, 38.0], [-6.8, 35.9], [-10.0, 35.3]]
  wat:
    name: {en: West Atlantic, fr: Atlantique Ouest}
    abbr: {en: WAT, fr: ATO}
    also: {en: [WAO, West Atlantic Ocean, Western Atlantic]}
    kind: sea
    fleet: ant, can, mao, nao, sat
    seeds: [[-19.5, 40.5], [-22.5, 45.0], [-30.0, 46.0], [-18.5, 36.0], [-19.0, 32.0], [-20.5, 29.0]]
  sat:
    name: {en: South Atlantic, fr: Atlantique Sud}
    abbr: {en: SAT, fr: ATS}
    also: {en: [SAO, South Atlantic Ocean]}
    kind: sea
    fleet: can, mao, mor, sah, wat
    seeds: [[-12.0, 32.0], [-10.3, 32.5], [-14.0, 32.3], [-12.5, 29.2], [-16.0, 25.8], [-19.0, 24.5], [-19.0, 17.0]]
    focus: [-12.3, 32.0]
  gol:
    seeds: [[1.3, 40.5], [4.0, 41.0], [6.6, 41.4], [8.9, 43.7], [6.5, 42.6]]
  tys:
    seeds: [[10.3, 42.3], [9.4, 41.2], [11.0, 40.5], [10.4, 38.1], [11.7, 38.4], [14.2, 38.6], [15.4, 38.5], [16.0, 39.3]]
  ion:
    seeds: [[11.7, 36.3], [13.0, 37.0], [15.8, 37.7], [17.0, 38.6], [17.3, 39.8], [19.0, 39.7], [21.9, 36.0], [18.0, 34.5], [22.6, 33.6]]
  aeg:
    seeds: [[25.6, 40.2], [25.0, 38.0], [23.6, 37.6], [23.9, 36.6], [25.0, 36.4], [26.6, 36.5]]
  ems:
    abbr: {en: EMS, fr: MME}  # MOR would be taken for Morocco
    loosely: MOR
    seeds: [[28.3, 35.3], [31.0, 35.5], [35.0, 35.8], [33.0, 33.0], [27.3, 34.3], [24.8, 33.0]]
  cas:
    name: {en: Caspian Sea, fr: mer Caspienne}
    kind: sea
    fleet: geo, ira/nc, mos, tks
    seeds: [[51.3, 39.0], [50.0, 42.5], [50.0, 45.5]]
  red:
    name: {en: Red Sea, fr: mer Rouge}
    abbr: {en: RED, fr: MRG}
    kind: sea
    fleet: ara, egy, eth, ind, jor/sc
    seeds: [[38.5, 20.5], [35.2, 26.0], [41.0, 16.5], [42.4, 14.3]]
  per:
    name: {en: Persian Gulf, fr: golfe Persique}
    kind: sea
    fleet: ara, ind, ira/sc
    seeds: [[51.5, 27.0], [49.5, 28.8], [55.0, 26.0]]
  ind:
    name: {en: Indian Ocean, fr: océan Indien}
    kind: sea
    fleet: ant, ara, eth, ira/sc, per, red
    seeds: [[56.0, 14.5], [45.0, 12.0], [49.0, 13.0], [59.5, 19.0], [58.3, 24.8]]
  ant:
    name: {en: Antarctic, fr: Antarctique}
    also: {en: [Antarctic Ocean], fr: [océan Antarctique]}
    kind: sea
    off-board: yes
    fleet: ind, wat

  afr:
    name: {en: Central Africa, fr: Afrique centrale}
    kind: impassable
    seeds: [[-14.5, 16.5], [-11.0, 16.5], [-7.5, 16.5], [-3.5, 16.0], [0.5, 15.5], [5.0, 15.0], [9.5, 14.0], [13.0, 10.5]]

french-abbreviations: {descartes: none}

drawing:
  projection: {type: lambert-conformal-conic, parallels: [22, 42], meridian: 23}
  frame: {width-mm: 205, west: [-21.0, 28.5], east: [61.3, 22], south: [38, 11.3], north: [25, 72.6]}
  lenses:  # a negative gain shrinks the deserts and the far north
    - {at: [9.4, 46.7], radius-km: 2590, gain: 1.37}
    - {at: [35.2, 26.2], radius-km: 2500, gain: -0.25}
    - {at: [8.2, 34.2], radius-km: 1060, gain: -0.63}
    - {at: [16.4, 68.7], radius-km: 5440, gain: -0.15}
    - {at: [5, 51.5], radius-km: 260, gain: 0.24}
    - {at: [-3.0, 55.3], radius-km: 430, gain: 0.62}
    - {at: [13.8, 41.6], radius-km: 420, gain: 0.48}
    - {at: [10.3, 56.1], radius-km: 210, gain: 0.27}
    - {at: [24, 40.1], radius-km: 680, gain: 0.33}
    - {at: [45, 41.5], radius-km: 330, gain: 0.3}
  islands:
    - {name: Corsica, width-mm: 6, path: [[8.85, 42.5], [8.4, 42.25], [8.7, 41.85]]}
    - {name: Crete, width-mm: 6, path: [[24.0, 35.0], [24.9, 34.8], [26.0, 34.9]]}
    - {name: Canaries, width-mm: 5.5, path: [[-17.8, 29.2], [-16.8, 28.4], [-15.6, 28.6], [-14.8, 29.6], [-16.3, 29.2]]}
  channels:  # water cut through the land so that a narrow strait can be seen
    - {name: Gibraltar, width-mm: 2.6, path: [[-6.6, 35.9], [-5.6, 35.95], [-4.6, 36.0]]}
    - {name: Dover, width-mm: 2.6, path: [[1.0, 50.65], [1.5, 51.0], [2.0, 51.35]]}
    - {name: North Channel, width-mm: 1.6, path: [[-6.7, 55.5], [-5.9, 55.2], [-5.3, 54.5]]}
    - {name: Messina, width-mm: 1.1, path: [[15.5, 38.5], [15.6, 38.2], [15.45, 37.9]]}
    - {name: Bonifacio, width-mm: 2.4, path: [[7.9, 41.05], [9.9, 41.15]]}
    - {name: Sound, width-mm: 0.8, path: [[12.35, 56.25], [12.65, 56.0], [12.8, 55.65], [12.65, 55.3]]}
    - {name: Great Belt, width-mm: 0.6, path: [[10.8, 55.9], [10.95, 55.3], [10.9, 54.6]]}
    - {name: Kerch, width-mm: 0.7, path: [[36.65, 45.6], [36.5, 44.9]]}
    - {name: Bosporus, width-mm: 0.8, path: [[29.2, 41.4], [28.95, 40.85], [28.0, 40.75]]}
    - {name: Dardanelles, width-mm: 0.8, path: [[28.0, 40.75], [26.75, 40.42], [26.0, 39.95]]}
    - {name: Gulf of Suez, width-mm: 1.1, path: [[32.5, 29.7], [33.1, 28.5], [34.0, 27.5]]}
    - {name: Gulf of Aqaba, width-mm: 0.9, path: [[34.9, 29.3], [34.4, 27.7]]}
    - {name: Caspian, width-mm: 6.5, path: [[51.6, 38.3], [51.3, 40.5], [50.3, 42.8], [50.2, 45.0]]}
    - {name: Persian Gulf, width-mm: 5.5, path: [[50.4, 27.9], [51.5, 26.6], [53.5, 25.5]]}
    - {name: Bab el Mandeb, width-mm: 2.6, path: [[42.6, 13.9], [43.4, 12.5], [44.5, 11.9]]}
    - {name: Hormuz, width-mm: 2.6, path: [[55.3, 26.0], [56.4, 26.5], [57.2, 25.2]]}
  canals:
    - {in: kie, path: [[8.9, 53.85], [9.6, 54.2], [10.3, 54.45]]}
    - {in: egy, path: [[32.3, 31.4], [32.5, 29.7]]}
    - {between: [sev, mos], path: [[39.1, 47.15], [41.2, 47.7], [43.0, 48.1], [44.6, 48.1], [46.2, 47.5], [48.4, 46.0]]}
  corners: [[mos, arm], [sev, geo]]
