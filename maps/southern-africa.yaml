# Southern Africa, the second board of Sacred Rhinoceros IV, by M. Liesnard, F. Bido, P. Feyers, M. Lambotte and
# G. A. Bryant. The original map is lost, so this is a reconstruction.
# Known: the seven powers, the four provinces of each, their abbreviations, and that each power has two armies. The
# labels ran roughly in this order, from north to south:
#   Kil Som Rwa Lom Mom Tab Kas Dar Upe Mbu Nyn Mwe Bab Kan Nya Man Sha Tsw Mat Zim Ste Trv Nat Nie Tem Les Pon Trk
# Reconstructed: every border, and where the armies start. Each power's provinces adjoin, each province has three to
# six neighbours, and each power borders at least two others. Where that or the order above disagrees with the atlas,
# the province has moved: Kananga and Shaba lie further south, Kilimanjaro further north, Tembuland and Transkei
# further west. A `centre` here only marks a home province, and nobody wins on this board.
# Seed points and names are model-chosen from ordinary geography.
name: {en: Southern Africa, fr: Afrique australe}
designer: M. Liesnard, F. Bido, P. Feyers, M. Lambotte, G. A. Bryant
reconstructed: true
listed: no
start: Spring 1901
victory: none
house-rules: {edition: 1971}

powers:
  Louba:
    name: {en: Louba, fr: Louba}
    adjective: {en: Louba, fr: louba}
    letter: Lo
    colour: "#c22f2a"
    units: A bab, A upe
    also: Luba, Baluba
  Masai:
    name: {en: Masai, fr: Masaï}
    adjective: {en: Masai, fr: masaï}
    letter: Ma
    colour: "#3b7f21"
    units: A kil, A tab
    also: Maasai
  Rotse:
    name: {en: Rotse, fr: Rotse}
    adjective: {en: Rotse, fr: rotse}
    letter: Ro
    colour: "#24408e"
    units: A kas, A mbu
    also: Barotse, Lozi
  Monomotapa:
    name: {en: Monomotapa, fr: Monomotapa}
    adjective: {en: Monomotapan, fr: monomotapienne}
    letter: Mo
    colour: "#7b3f98"
    units: A mat, A zim
    also: Mutapa
  Zanzibar:
    name: {en: Zanzibar, fr: Zanzibar}
    adjective: {en: Zanzibari, fr: zanzibarite}
    letter: Za
    colour: "#b06a00"
    units: A dar, A mom
  Boers:
    name: {en: Boers, fr: Boers}
    adjective: {en: Boer, fr: boer}
    letter: Bo
    colour: "#0a7f8c"
    units: A nat, A trv
  ABCES:
    name: {en: ABCES, fr: ABCES}
    adjective: {en: ABCES, fr: ABCES}
    letter: Ab
    colour: "#3a3633"
    units: A les, A trk

provinces:
  bab:
    name: Babemba
    kind: land
    centre: Louba
    army: man, mbu, nya, nyn, sha, upe
    seeds: [[29.8, -12.3], [28.0, -11.4], [31.0, -11.4], [29.0, -13.3], [31.0, -13.3]]
  man:
    name: Manika
    kind: land
    centre: Louba
    army: bab, mat, mwe, nya, sha, zim
    seeds: [[33.0, -16.8], [30.2, -16.2], [35.6, -17.0]]
  nya:
    name: Nyassa
    kind: land
    centre: Louba
    army: bab, dar, man, mwe, nyn
    seeds: [[34.5, -12.8], [34.9, -11.4], [34.6, -14.2]]
  upe:
    name: Upemba
    kind: land
    centre: Louba
    army: bab, lom, mbu, nyn, rwa, tab
    seeds: [[28.6, -7.3], [28.2, -5.8], [29.8, -6.2], [28.0, -8.5], [29.6, -8.6]]
  kil:
    name: {en: Kilimanjaro, fr: Kilimandjaro}
    kind: land
    centre: Masai
    army: rwa, som, tab
    seeds: [[35.5, 0.0], [34.0, 0.6], [36.8, 0.8], [34.2, -1.0], [36.4, -0.9]]
  nyn:
    name: Nyanyembe
    kind: land
    centre: Masai
    army: bab, dar, mom, nya, tab, upe
    seeds: [[33.4, -8.2], [34.8, -7.2], [32.4, -8.7], [34.0, -8.9]]
  rwa:
    name: Rwanda
    kind: land
    centre: Masai
    army: kil, lom, tab, upe
    seeds: [[29.7, -1.5], [29.0, -0.2], [30.8, 0.0], [29.2, -2.9]]
  tab:
    name: Tabora
    kind: land
    centre: Masai
    army: kil, mom, nyn, rwa, som, upe
    seeds: [[33.6, -4.2], [32.2, -4.4], [35.2, -3.8], [36.4, -3.0]]
  kan:
    name: Kananga
    kind: land
    centre: Rotse
    army: kas, mbu, sha
    seeds: [[20.6, -12.0], [19.4, -10.8], [21.2, -11.2], [19.6, -13.2], [21.6, -13.4]]
  kas:
    name: {en: Kasai, fr: Kasaï}
    kind: land
    centre: Rotse
    army: kan, lom, mbu
    seeds: [[20.2, -5.6], [19.4, -4.2], [21.0, -4.0], [19.6, -7.4]]
  lom:
    name: Lomani
    kind: land
    centre: Rotse
    army: kas, mbu, rwa, upe
    seeds: [[25.0, -2.6], [24.0, -1.2], [25.8, -1.0], [24.0, -3.8], [26.0, -3.9]]
  mbu:
    name: Mbuji
    kind: land
    centre: Rotse
    army: bab, kan, kas, lom, sha, upe
    seeds: [[24.2, -8.0], [24.1, -6.6], [23.4, -8.8], [24.9, -10.0]]
  mat:
    name: Matabeleland
    kind: land
    centre: Monomotapa
    army: man, sha, ste, trv, tsw, zim
    seeds: [[27.8, -20.2], [27.0, -19.2], [28.9, -19.2], [27.0, -21.4]]
  sha:
    name: Shaba
    kind: land
    centre: Monomotapa
    army: bab, kan, man, mat, mbu, tsw
    seeds: [[25.3, -15.0], [25.2, -13.2], [24.0, -16.2], [26.8, -15.8]]
  tsw:
    name: Tswana
    kind: land
    centre: Monomotapa
    army: mat, sha, ste, tem
    seeds: [[22.6, -21.8], [23.2, -19.6], [21.6, -23.2], [22.0, -25.2]]
  zim:
    name: Zimbabwe
    kind: land
    centre: Monomotapa
    army: man, mat, nie, trv
    seeds: [[32.6, -20.8], [31.6, -20.0], [34.0, -20.0], [33.8, -22.0]]
  dar:
    name: {en: Dar es Salaam, fr: Dar es Salam}
    kind: land
    centre: Zanzibar
    army: mom, mwe, nya, nyn
    seeds: [[38.2, -8.6], [37.4, -9.4], [39.0, -9.4]]
  mom:
    name: Mombasa
    kind: land
    centre: Zanzibar
    army: dar, nyn, som, tab
    seeds: [[38.4, -5.3], [39.4, -4.0], [36.9, -5.6]]
  mwe:
    name: Mwera
    kind: land
    centre: Zanzibar
    army: dar, man, nya
    seeds: [[38.8, -13.0], [39.2, -11.8], [38.8, -15.0]]
  som:
    name: Somali
    kind: land
    centre: Zanzibar
    army: kil, mom, tab
    seeds: [[40.6, -0.2], [40.0, 1.0], [42.4, 1.2], [39.2, -1.8], [38.4, -2.2]]
  nat:
    name: Natal
    kind: land
    centre: Boers
    army: les, nie, pon, ste, trv
    seeds: [[29.8, -28.2], [28.8, -27.6], [30.7, -29.2]]
  nie:
    name: Nieuwe Republiek
    kind: land
    centre: Boers
    army: nat, trv, zim
    seeds: [[31.6, -26.0], [32.6, -24.6], [32.0, -27.4]]
  ste:
    name: Stellaland
    kind: land
    centre: Boers
    army: les, mat, nat, tem, trv, tsw
    seeds: [[25.6, -25.6], [25.7, -24.0], [25.0, -26.6], [26.4, -26.8]]
  trv:
    name: Transvaal
    kind: land
    centre: Boers
    army: mat, nat, nie, ste, zim
    seeds: [[28.8, -24.2], [30.0, -23.2], [28.4, -25.4]]
  les:
    name: Lesotho
    kind: land
    centre: ABCES
    army: nat, pon, ste, tem, trk
    seeds: [[26.6, -29.6], [27.3, -29.2], [25.8, -30.2]]
  pon:
    name: Pondoland
    kind: land
    centre: ABCES
    army: les, nat, trk
    seeds: [[28.8, -31.5], [29.6, -30.9], [27.8, -32.2]]
  tem:
    name: Tembuland
    kind: land
    centre: ABCES
    army: les, ste, trk, tsw
    seeds: [[22.8, -29.2], [22.4, -28.0], [22.6, -30.4]]
  trk:
    name: Transkei
    kind: land
    centre: ABCES
    army: les, pon, tem
    seeds: [[24.8, -32.8], [23.0, -33.0], [25.8, -33.2]]
  equ:
    name: {en: Equatorial Africa, fr: Afrique équatoriale}
    kind: impassable
    seeds: [[16.0, -4.0], [18.0, -0.8], [20.8, 0.0], [23.5, 2.2], [26.0, 2.6], [28.6, 3.2], [31.0, 3.6], [34.0, 4.2], [37.0, 4.4], [40.0, 4.6], [43.0, 4.6], [46.0, 3.6], [11.0, 0.0]]
  nam:
    name: {en: Angola and Namib, fr: Angola et Namib}
    kind: impassable
    seeds: [[16.0, -7.6], [15.8, -11.0], [16.2, -14.0], [18.8, -16.6], [20.0, -17.6], [18.8, -20.2], [17.8, -23.0], [18.2, -25.6], [18.8, -28.2], [19.0, -30.6], [19.6, -33.2]]

drawing:
  projection: {type: miller, meridian: 29}
  frame: {width-mm: 160, west: [10.5, -15], east: [48.5, -15], south: [24, -35.6], north: [29, 3.8]}
  lenses:
    - {at: [28, -29], radius-km: 600, gain: 0.3}
