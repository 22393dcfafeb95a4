# The standard board. Borders are the game's own; seed points are model-chosen from ordinary geography.
# Other abbreviations follow njudge, Diplomania and the Descartes edition.
name: {en: Standard, fr: Classique}
designer: Allan B. Calhamer
start: Spring 1901
victory: 18

powers:
  Austria:
    name: {en: Austria, fr: Autriche}
    adjective: {en: Austrian, fr: autrichienne}
    letter: A
    colour: "#c22f2a"
    units: A bud, A vie, F tri
    territory: boh, gal, tyr
    also: Austria-Hungary, Autriche-Hongrie
  England:
    name: {en: England, fr: Angleterre}
    adjective: {en: English, fr: anglaise}
    letter: E
    colour: "#24408e"
    units: A lpl, F edi, F lon
    territory: cly, wal, yor
    also: Britain, British, britannique
  France:
    name: {en: France, fr: France}
    adjective: {en: French, fr: française}
    letter: F
    colour: "#0a7f8c"
    units: A mar, A par, F bre
    territory: bur, gas, pic
  Germany:
    name: {en: Germany, fr: Allemagne}
    adjective: {en: German, fr: allemande}
    letter: G
    colour: "#3a3633"
    units: A ber, A mun, F kie
    territory: pru, ruh, sil
  Italy:
    name: {en: Italy, fr: Italie}
    adjective: {en: Italian, fr: italienne}
    letter: I
    colour: "#3b7f21"
    units: A rom, A ven, F nap
    territory: apu, pie, tus
  Russia:
    name: {en: Russia, fr: Russie}
    adjective: {en: Russian, fr: russe}
    letter: R
    colour: "#7b3f98"
    units: A mos, A war, F sev, F stp/sc
    territory: fin, lvn, ukr
  Turkey:
    name: {en: Turkey, fr: Turquie}
    adjective: {en: Turkish, fr: turque}
    letter: T
    colour: "#b06a00"
    units: A con, A smy, F ank
    territory: arm, syr
    also: turc, Ottoman

provinces:
  cly:
    name: Clyde
    kind: coast
    army: edi, lpl
    fleet: edi, lpl, nao, nwg
    seeds: [[-4.6, 56.0], [-5.0, 56.8], [-5.0, 57.5], [-4.2, 58.3]]
  edi:
    name: {en: Edinburgh, fr: Édimbourg}
    kind: coast
    centre: England
    army: cly, lpl, yor
    fleet: cly, nth, nwg, yor
    seeds: [[-2.7, 55.7], [-3.5, 56.0], [-3.5, 56.8], [-3.0, 57.4]]
  lpl:
    name: Liverpool
    abbr: {en: Lpl, fr: Lvp}
    also: {en: [Lvp, Livp]}
    loosely: Liv
    kind: coast
    centre: England
    army: cly, edi, wal, yor
    fleet: cly, iri, nao, wal
    seeds: [[-4.5, 55.3], [-3.2, 54.9], [-2.6, 54.1], [-2.7, 53.3]]
  yor:
    name: Yorkshire
    also: {en: [York]}
    kind: coast
    army: edi, lon, lpl, wal
    fleet: edi, lon, nth
    seeds: [[-1.5, 54.9], [-0.9, 54.1], [-0.7, 53.3], [-1.2, 52.7]]
  wal:
    name: {en: Wales, fr: pays de Galles}
    abbr: {en: Wal, fr: PGa}
    also: {fr: [PdG, Galles]}
    kind: coast
    army: lon, lpl, yor
    fleet: eng, iri, lon, lpl
    seeds: [[-3.8, 52.7], [-3.8, 52.0], [-2.1, 52.2], [-2.6, 51.1], [-4.5, 50.5]]
  lon:
    name: {en: London, fr: Londres}
    kind: coast
    centre: England
    army: wal, yor
    fleet: eng, nth, wal, yor
    seeds: [[-0.1, 51.5], [1.0, 52.5], [-0.4, 51.9], [-0.9, 51.0]]
  bre:
    name: Brest
    kind: coast
    centre: France
    army: gas, par, pic
    fleet: eng, gas, mao, pic
    seeds: [[-4.0, 48.3], [-1.0, 49.1], [-1.2, 47.1], [-0.6, 48.2]]
  pic:
    name: {en: Picardy, fr: Picardie}
    kind: coast
    army: bel, bre, bur, par
    fleet: bel, bre, eng
    seeds: [[0.6, 49.4], [1.9, 50.0], [3.4, 49.7]]
  par:
    name: Paris
    kind: land
    centre: France
    army: bre, bur, gas, pic
    seeds: [[2.3, 48.7], [1.3, 48.2], [0.9, 47.2], [2.3, 47.3], [3.1, 48.6]]
  bur:
    name: {en: Burgundy, fr: Bourgogne}
    abbr: {en: Bur, fr: Bou}
    kind: land
    army: bel, gas, mar, mun, par, pic, ruh
    seeds: [[4.8, 49.0], [6.3, 48.6], [4.4, 47.7], [6.0, 47.4], [3.3, 46.2], [4.9, 46.5]]
  gas:
    name: {en: Gascony, fr: Gascogne}
    kind: coast
    army: bre, bur, mar, par, spa
    fleet: bre, mao, spa/nc
    seeds: [[-0.5, 45.9], [1.4, 45.8], [1.4, 44.6], [-0.8, 43.5], [0.9, 43.3]]
  mar:
    name: {en: Marseilles, fr: Marseille}
    also: {en: [Mars]}
    kind: coast
    centre: France
    army: bur, gas, pie, spa
    fleet: gol, pie, spa/sc
    seeds: [[2.7, 43.0], [3.3, 44.4], [4.6, 45.2], [5.9, 45.5], [6.2, 44.1]]
  por:
    name: Portugal
    kind: coast
    centre: neutral
    army: spa
    fleet: mao, spa/nc, spa/sc
    seeds: [[-7.7, 41.3], [-8.0, 40.0], [-8.3, 38.8], [-8.3, 37.5]]
  spa:
    name: {en: Spain, fr: Espagne}
    abbr: {en: Spa, fr: Esp}
    kind: coast
    centre: neutral
    army: gas, mar, por
    coasts:
      nc: {fleet: [gas, mao, por], at: [-5.0, 43.4]}
      sc: {fleet: [gol, mao, mar, por, wms], at: [-4.0, 36.8]}
    seeds: [[-8.0, 42.7], [-5.4, 41.5], [-5.7, 40.0], [-5.9, 38.7], [-6.2, 37.5], [-5.5, 36.5], [-1.7, 42.6], [0.6, 42.1], [2.4, 41.9], [-1.0, 38.5], [-2.7, 37.1]]
  bel:
    name: {en: Belgium, fr: Belgique}
    kind: coast
    centre: neutral
    army: bur, hol, pic, ruh
    fleet: eng, hol, nth, pic
    seeds: [[2.6, 50.8], [4.2, 50.9], [4.7, 50.1], [5.6, 50.0], [5.3, 50.7]]
  hol:
    name: {en: Holland, fr: Hollande}
    also: {en: [Netherlands], fr: [Pays-Bas]}
    kind: coast
    centre: neutral
    army: bel, kie, ruh
    fleet: bel, hel, kie, nth
    seeds: [[4.6, 51.9], [5.8, 51.6], [5.0, 52.7], [6.5, 53.0], [6.4, 52.3]]
  ruh:
    name: Ruhr
    kind: land
    army: bel, bur, hol, kie, mun
    seeds: [[7.0, 51.1], [7.9, 51.6], [7.0, 50.2], [7.1, 49.4], [8.4, 50.6]]
  kie:
    name: Kiel
    kind: coast
    centre: Germany
    army: ber, den, hol, mun, ruh
    fleet: bal, ber, den, hel, hol
    seeds: [[8.0, 53.2], [8.2, 52.5], [9.8, 51.4], [10.0, 53.5], [9.6, 54.4], [11.0, 53.6], [10.6, 52.2]]
  ber:
    name: Berlin
    kind: coast
    centre: Germany
    army: kie, mun, pru, sil
    fleet: bal, kie, pru
    seeds: [[12.7, 53.9], [12.4, 52.8], [12.2, 51.8], [14.3, 53.5], [14.0, 52.3]]
  mun:
    name: Munich
    also: München
    kind: land
    centre: Germany
    army: ber, boh, bur, kie, ruh, sil, tyr
    seeds: [[8.0, 48.1], [8.7, 49.2], [10.0, 50.2], [11.6, 50.7], [11.4, 49.4], [9.9, 48.0], [11.4, 48.1], [12.5, 48.5]]
  sil:
    name: {en: Silesia, fr: Silésie}
    kind: land
    army: ber, boh, gal, mun, pru, war
    seeds: [[13.5, 51.1], [15.3, 51.6], [17.0, 51.1], [18.1, 50.8], [17.0, 52.0]]
  pru:
    name: {en: Prussia, fr: Prusse}
    kind: coast
    army: ber, lvn, sil, war
    fleet: bal, ber, lvn
    seeds: [[16.1, 53.8], [16.2, 52.9], [18.2, 53.3], [20.4, 53.9], [21.7, 54.5]]
  den:
    name: {en: Denmark, fr: Danemark}
    abbr: {en: Den, fr: Dan}
    kind: coast
    centre: neutral
    army: kie, swe
    fleet: bal, hel, kie, nth, ska, swe
    seeds: [[9.1, 55.3], [9.0, 56.4], [10.0, 57.2], [10.4, 55.3], [11.9, 55.5]]
    waters: [[10.8, 55.5], [12.6, 55.8], [10.1, 55.3]]
  nwy:
    name: {en: Norway, fr: Norvège}
    abbr: {en: Nwy, fr: Nge}
    also: {en: [Norw], fr: [Nvg]}
    kind: coast
    centre: neutral
    army: fin, stp, swe
    fleet: bar, nth, nwg, ska, stp/nc, swe
    seeds: [[7.0, 59.0], [10.6, 59.8], [10.8, 61.3], [7.0, 62.0], [10.6, 63.3], [12.7, 65.2], [14.8, 67.2], [18.3, 69.1], [23.5, 69.7], [27.0, 70.2], [29.8, 69.9]]
  swe:
    name: {en: Sweden, fr: Suède}
    abbr: {en: Swe, fr: Sue}
    kind: coast
    centre: neutral
    army: den, fin, nwy
    fleet: bal, den, fin, gob, nwy, ska
    seeds: [[13.4, 55.8], [12.8, 57.3], [12.8, 59.4], [14.0, 61.2], [17.0, 59.5], [14.2, 63.0], [16.2, 64.8], [18.0, 66.7], [20.8, 68.0], [22.0, 66.3], [19.5, 64.0], [17.0, 62.0]]
  fin:
    name: {en: Finland, fr: Finlande}
    kind: coast
    army: nwy, stp, swe
    fleet: gob, stp/sc, swe
    seeds: [[22.5, 61.0], [27.5, 61.3], [29.0, 63.0], [23.0, 63.3], [27.5, 65.0], [26.0, 66.5], [27.5, 67.3], [25.8, 68.5]]
  stp:
    name: {en: St Petersburg, fr: Saint-Pétersbourg}
    abbr: StP
    also: {en: [Saint Petersburg, St Pete, Petersburg, Petrograd], fr: [St-Pétersbourg]}
    kind: coast
    centre: Russia
    army: fin, lvn, mos, nwy
    coasts:
      nc: {fleet: [bar, nwy], at: [41.0, 64.6]}
      sc: {fleet: [fin, gob, lvn], at: [30.0, 59.8]}
    seeds: [[29.3, 58.6], [30.7, 60.2], [33.5, 58.5], [33.0, 62.3], [32.5, 65.0], [32.0, 67.2], [32.0, 68.9], [38.0, 67.0], [39.0, 60.0], [45.0, 60.3], [51.0, 59.6], [58.0, 59.0], [55.0, 65.0]]
    focus: [33.5, 59.6]
  mos:
    name: {en: Moscow, fr: Moscou}
    kind: land
    centre: Russia
    army: lvn, sev, stp, ukr, war
    seeds: [[27.3, 53.3], [31.0, 53.2], [30.3, 56.0], [35.0, 53.0], [35.0, 56.3], [39.5, 57.2], [41.0, 54.0], [44.5, 57.4], [47.0, 53.0], [49.5, 56.8], [55.5, 56.0], [50.0, 49.0]]
  lvn:
    name: {en: Livonia, fr: Livonie}
    also: {en: [Livo, Lvo, Lva]}
    loosely: Liv
    kind: coast
    army: mos, pru, stp, war
    fleet: bal, gob, pru, stp/sc
    seeds: [[22.3, 56.0], [24.0, 54.6], [26.6, 55.3], [26.3, 57.2], [25.8, 58.7]]
  war:
    name: {en: Warsaw, fr: Varsovie}
    abbr: {en: War, fr: Var}
    kind: land
    centre: Russia
    army: gal, lvn, mos, pru, sil, ukr
    seeds: [[19.5, 52.2], [20.0, 51.0], [22.2, 52.8], [22.8, 51.4], [24.4, 52.5]]
  ukr:
    name: Ukraine
    kind: land
    army: gal, mos, rum, sev, war
    seeds: [[26.3, 51.2], [27.3, 49.7], [28.8, 48.6], [30.5, 51.0], [31.7, 48.9], [34.3, 50.6]]
  sev:
    name: {en: Sevastopol, fr: Sébastopol}
    abbr: {en: Sev, fr: Seb}
    also: {en: [Sebastopol]}
    kind: coast
    centre: Russia
    army: arm, mos, rum, ukr
    fleet: arm, bla, rum
    seeds: [[30.0, 46.8], [32.8, 47.2], [34.0, 45.1], [36.0, 48.2], [38.3, 50.5], [42.5, 50.0], [39.5, 45.0], [42.5, 43.2], [45.0, 46.5], [46.5, 42.8]]
    focus: [34.2, 47.3]
  boh:
    name: {en: Bohemia, fr: Bohême}
    kind: land
    army: gal, mun, sil, tyr, vie
    seeds: [[13.2, 49.8], [14.4, 50.2], [14.2, 48.9], [15.9, 49.9], [16.9, 49.7]]
  gal:
    name: {en: Galicia, fr: Galicie}
    kind: land
    army: boh, bud, rum, sil, ukr, vie, war
    seeds: [[18.9, 49.7], [21.0, 49.8], [23.0, 49.9], [24.7, 50.0], [24.5, 48.9], [25.7, 48.4]]
  vie:
    name: {en: Vienna, fr: Vienne}
    also: Wien
    kind: land
    centre: Austria
    army: boh, bud, gal, tri, tyr
    seeds: [[16.2, 48.5], [15.4, 47.7], [17.9, 48.6], [17.0, 47.4]]
  bud:
    name: Budapest
    kind: land
    centre: Austria
    army: gal, rum, ser, tri, vie
    seeds: [[19.2, 47.5], [20.3, 48.4], [18.5, 46.5], [20.4, 45.8], [22.5, 48.1], [22.3, 46.0], [24.6, 47.2], [24.7, 46.2]]
  tyr:
    name: {en: Tyrolia, fr: Tyrol}
    also: {en: [Tyo, Tyl, Trl, Tyrol], fr: [Trl]}
    kind: land
    army: boh, mun, pie, tri, ven, vie
    seeds: [[10.7, 47.1], [10.6, 46.2], [12.2, 47.0], [13.5, 47.7]]
  tri:
    name: Trieste
    kind: coast
    centre: Austria
    army: alb, bud, ser, tyr, ven, vie
    fleet: adr, alb, ven
    seeds: [[14.3, 46.4], [14.3, 45.3], [16.0, 46.2], [18.0, 45.2], [16.0, 44.1], [18.3, 44.1], [18.0, 43.0]]
  pie:
    name: {en: Piedmont, fr: Piémont}
    kind: coast
    army: mar, tus, tyr, ven
    fleet: gol, mar, tus
    seeds: [[7.6, 45.2], [7.8, 44.2], [9.1, 44.7], [8.7, 45.6], [9.8, 45.6]]
  ven:
    name: {en: Venice, fr: Venise}
    also: {en: [Venetia], fr: [Vénétie]}
    kind: coast
    centre: Italy
    army: apu, pie, rom, tri, tus, tyr
    fleet: adr, apu, tri
    seeds: [[11.3, 45.3], [12.6, 46.0], [11.5, 44.6], [12.6, 43.8], [13.5, 43.1]]
  tus:
    name: {en: Tuscany, fr: Toscane}
    abbr: {en: Tus, fr: Tos}
    kind: coast
    army: pie, rom, ven
    fleet: gol, pie, rom, tys
    seeds: [[10.4, 44.0], [11.4, 43.5], [11.2, 42.8]]
  rom:
    name: Rome
    also: Roma
    kind: coast
    centre: Italy
    army: apu, nap, tus, ven
    fleet: nap, tus, tys
    seeds: [[12.4, 42.5], [12.6, 41.8], [13.4, 41.7]]
  apu:
    name: {en: Apulia, fr: Apulie}
    also: {fr: [Pouilles]}
    kind: coast
    army: nap, rom, ven
    fleet: adr, ion, nap, ven
    seeds: [[14.3, 42.3], [15.5, 41.7], [16.7, 41.0], [18.0, 40.4]]
  nap:
    name: Naples
    also: Napoli
    kind: coast
    centre: Italy
    army: apu, rom
    fleet: apu, ion, rom, tys
    seeds: [[14.6, 41.0], [15.8, 40.4], [16.4, 39.2], [16.0, 38.3]]
  ser:
    name: {en: Serbia, fr: Serbie}
    kind: land
    centre: neutral
    army: alb, bud, bul, gre, rum, tri
    seeds: [[20.3, 44.4], [21.6, 44.1], [20.4, 43.4], [21.6, 42.8], [21.9, 41.6]]
  alb:
    name: {en: Albania, fr: Albanie}
    kind: coast
    army: gre, ser, tri
    fleet: adr, gre, ion, tri
    seeds: [[19.5, 42.3], [20.1, 41.3], [20.1, 40.3]]
  gre:
    name: {en: Greece, fr: Grèce}
    kind: coast
    centre: neutral
    army: alb, bul, ser
    fleet: aeg, alb, bul/sc, ion
    seeds: [[21.8, 40.4], [23.1, 40.7], [21.2, 39.2], [23.5, 38.3], [22.2, 37.5]]
  bul:
    name: {en: Bulgaria, fr: Bulgarie}
    kind: coast
    centre: neutral
    army: con, gre, rum, ser
    coasts:
      ec: {fleet: [bla, con, rum], at: [27.8, 42.9]}
      sc: {fleet: [aeg, con, gre], at: [25.1, 41.0]}
    seeds: [[23.3, 43.2], [23.4, 42.0], [25.3, 43.0], [27.3, 43.2], [25.0, 41.3], [26.7, 42.4]]
  rum:
    name: {en: Rumania, fr: Roumanie}
    abbr: {en: Rum, fr: Rou}
    also: {en: [Romania, Roumania], fr: [Rmn]}
    kind: coast
    centre: neutral
    army: bud, bul, gal, ser, sev, ukr
    fleet: bla, bul/ec, sev
    seeds: [[23.5, 44.6], [25.5, 44.6], [28.0, 44.5], [27.0, 46.0], [27.2, 47.4], [28.4, 45.8]]
  con:
    name: Constantinople
    also: {en: [Istanbul]}
    kind: coast
    centre: Turkey
    army: ank, bul, smy
    fleet: aeg, ank, bla, bul/ec, bul/sc, smy
    seeds: [[27.0, 41.2], [28.3, 41.4], [27.2, 39.8], [29.3, 39.9], [30.4, 40.7]]
    waters: [[26.7, 40.4], [28.0, 40.75], [29.0, 41.0]]
  ank:
    name: Ankara
    kind: coast
    centre: Turkey
    army: arm, con, smy
    fleet: arm, bla, con
    seeds: [[32.5, 41.1], [32.6, 39.8], [35.0, 41.2], [35.5, 39.9], [38.0, 40.4]]
  smy:
    name: {en: Smyrna, fr: Smyrne}
    kind: coast
    centre: Turkey
    army: ank, arm, con, syr
    fleet: aeg, con, ems, syr
    seeds: [[27.7, 38.3], [30.4, 38.3], [29.5, 37.0], [32.8, 38.2], [35.5, 38.4], [35.0, 37.2], [37.8, 38.6]]
    focus: [29.3, 38.3]
  arm:
    name: {en: Armenia, fr: Arménie}
    kind: coast
    army: ank, sev, smy, syr
    fleet: ank, bla, sev
    seeds: [[41.0, 40.4], [40.8, 38.7], [43.5, 41.0], [44.0, 38.5], [47.0, 39.5]]
  syr:
    name: {en: Syria, fr: Syrie}
    kind: coast
    army: arm, smy
    fleet: ems, smy
    seeds: [[37.0, 36.1], [39.0, 36.8], [42.0, 36.5], [36.5, 33.5], [35.2, 32.0], [41.0, 34.0], [45.0, 35.5]]
  naf:
    name: {en: North Africa, fr: Afrique du Nord}
    abbr: {en: Naf, fr: AfN}
    also: {en: [NAfr]}
    kind: coast
    army: tun
    fleet: mao, tun, wms
    seeds: [[-5.6, 35.3], [-7.0, 32.5], [-2.0, 34.6], [2.0, 35.7], [6.0, 36.0], [5.5, 34.0]]
  tun:
    name: Tunis
    also: {en: [Tunisia], fr: [Tunisie]}
    kind: coast
    centre: neutral
    army: naf
    fleet: ion, naf, tys, wms
    seeds: [[9.3, 36.6], [10.2, 35.5], [9.5, 34.0]]
  nao:
    name: {en: North Atlantic Ocean, fr: Atlantique Nord}
    abbr: {en: NAO, fr: ATN}
    also: {en: [NAt], fr: [OAN, océan Atlantique Nord]}
    kind: sea
    fleet: cly, iri, lpl, mao, nwg
    seeds: [[-12.0, 56.0], [-7.5, 56.0], [-5.3, 55.4], [-8.0, 59.0], [-13.0, 60.3], [-19.0, 62.0], [-27.0, 62.5], [-12.5, 52.8], [-20.0, 51.5]]
  nwg:
    name: {en: Norwegian Sea, fr: mer de Norvège}
    abbr: {en: NWG, fr: MNG}
    also: {en: [Nrg, NwS], fr: [MNv]}
    kind: sea
    fleet: bar, cly, edi, nao, nth, nwy
    seeds: [[-2.8, 59.6], [-2.4, 58.2], [-0.8, 60.4], [3.0, 62.3], [12.0, 69.5], [-7.0, 62.5], [-13.0, 64.3], [-21.0, 67.0], [0.0, 72.0], [18.0, 72.0]]
  bar:
    name: {en: Barents Sea, fr: mer de Barents}
    kind: sea
    fleet: nwg, nwy, stp/nc
    seeds: [[28.0, 72.0], [38.0, 70.0], [38.0, 65.5], [45.0, 70.0]]
  nth:
    name: {en: North Sea, fr: mer du Nord}
    abbr: {en: NTH, fr: NRD}
    also: {en: [NtS]}
    kind: sea
    fleet: bel, den, edi, eng, hel, hol, lon, nwg, nwy, ska, yor
    seeds: [[-1.2, 56.6], [1.0, 58.5], [3.6, 59.8], [1.0, 54.5], [3.5, 53.0], [2.5, 51.8], [6.2, 57.4], [3.8, 54.6], [6.8, 56.5]]
  hel:
    name: {en: Helgoland Bight, fr: baie de Helgoland}
    also: {en: [Heligoland Bight], fr: [BdH, baie d'Heligoland]}
    kind: sea
    fleet: den, hol, kie, nth
    seeds: [[7.8, 54.2], [7.4, 55.2], [6.0, 54.2]]
  ska:
    name: Skagerrak
    also: {en: [Skag]}
    kind: sea
    fleet: den, nth, nwy, swe
    seeds: [[9.0, 57.8], [10.6, 58.7], [11.4, 57.2], [11.6, 56.4]]
  bal:
    name: {en: Baltic Sea, fr: mer Baltique}
    kind: sea
    fleet: ber, den, gob, kie, lvn, pru, swe
    seeds: [[10.7, 54.5], [12.0, 54.4], [13.0, 55.0], [15.0, 55.2], [20.0, 56.4], [17.4, 56.9]]
  gob:
    name: {en: Gulf of Bothnia, fr: golfe de Botnie}
    abbr: {en: GOB, fr: BOT}
    also: {en: [Bot, Both], fr: [GdB]}
    kind: sea
    fleet: bal, fin, lvn, stp/sc, swe
    seeds: [[18.5, 58.8], [21.0, 58.2], [23.5, 57.7], [25.0, 59.8], [19.5, 61.5], [23.0, 65.0]]
  iri:
    name: {en: Irish Sea, fr: mer d’Irlande}
    abbr: {en: IRI, fr: IRL}
    kind: sea
    fleet: eng, lpl, mao, nao, wal
    seeds: [[-4.9, 54.3], [-5.3, 52.7], [-6.5, 51.0], [-9.0, 50.6], [-4.5, 51.3]]
  eng:
    name: {en: English Channel, fr: Manche}
    abbr: {en: ENG, fr: MAN}
    also: {en: [ECh, Channel, Chan]}
    kind: sea
    fleet: bel, bre, iri, lon, mao, nth, pic, wal
    seeds: [[1.3, 50.8], [-2.0, 50.1], [-4.0, 49.6], [-6.0, 49.1]]
  mao:
    name: {en: Mid-Atlantic Ocean, fr: Atlantique central}
    abbr: {en: MAO, fr: ATL}
    also: {en: [Mid, MAt, Midatlantic], fr: [OAC, AtM, Atlantique, océan Atlantique, Atlantique Centre, Atlantique moyen]}
    kind: sea
    fleet: bre, eng, gas, iri, naf, nao, por, spa/nc, spa/sc, wms
    seeds: [[-3.5, 46.5], [-6.5, 47.2], [-10.0, 48.2], [-13.5, 49.6], [-18.0, 48.0], [-12.0, 43.0], [-12.0, 38.0], [-6.8, 35.9]]
  wms:
    name: {en: Western Mediterranean, fr: Méditerranée occidentale}
    abbr: {en: WMS, fr: MOC}
    also: {en: [Wes, WMed, West Med, Western Med], fr: [MMO, Méditerranée ouest]}
    kind: sea
    fleet: gol, mao, naf, spa/sc, tun, tys
    seeds: [[-4.4, 36.0], [0.0, 37.3], [1.0, 38.6], [4.0, 38.5], [7.6, 38.3], [7.0, 39.5]]
  gol:
    name: {en: Gulf of Lyon, fr: golfe du Lion}
    abbr: {en: GOL, fr: GLI}
    also: {en: [Lyo, Gulf of Lyons, Gulf of Lion], fr: [GdL, Lio, golfe de Lyon]}
    kind: sea
    fleet: mar, pie, spa/sc, tus, tys, wms
    seeds: [[1.3, 40.5], [4.0, 41.0], [7.0, 41.6], [9.2, 43.7]]
  tys:
    name: {en: Tyrrhenian Sea, fr: mer Tyrrhénienne}
    abbr: {en: TYS, fr: MTY}
    also: {en: [Tyn, Tyh, Tyrr], fr: [Trn]}
    loosely: Tyr
    kind: sea
    fleet: gol, ion, nap, rom, tun, tus, wms
    seeds: [[10.5, 42.2], [11.0, 40.5], [10.4, 38.1], [11.7, 38.4], [14.2, 38.6], [15.4, 38.5], [16.0, 39.3]]
  ion:
    name: {en: Ionian Sea, fr: mer Ionienne}
    kind: sea
    fleet: adr, aeg, alb, apu, ems, gre, nap, tun, tys
    seeds: [[11.7, 36.3], [13.0, 37.0], [15.8, 37.7], [17.0, 38.6], [17.3, 39.8], [19.0, 39.7], [22.2, 36.0], [18.0, 34.5], [23.5, 34.6]]
  adr:
    name: {en: Adriatic Sea, fr: mer Adriatique}
    also: {en: [ADS]}
    kind: sea
    fleet: alb, apu, ion, tri, ven
    seeds: [[13.2, 44.8], [15.5, 42.8], [17.3, 41.5], [18.7, 41.1]]
  aeg:
    name: {en: Aegean Sea, fr: mer Égée}
    abbr: {en: AEG, fr: EGE}
    also: {en: [Aegean]}
    kind: sea
    fleet: bul/sc, con, ems, gre, ion, smy
    seeds: [[25.6, 40.2], [25.0, 38.0], [23.6, 37.6], [23.9, 36.6], [25.0, 36.4], [26.6, 36.5]]
  ems:
    name: {en: Eastern Mediterranean, fr: Méditerranée orientale}
    abbr: {en: EMS, fr: MOR}
    also: {en: [Eas, EMed, East Med, Eastern Med], fr: [MME, Méditerranée est]}
    kind: sea
    fleet: aeg, ion, smy, syr
    seeds: [[28.3, 35.3], [31.0, 35.5], [35.0, 35.8], [33.0, 33.0], [26.2, 34.5]]
  bla:
    name: {en: Black Sea, fr: mer Noire}
    abbr: {en: BLA, fr: NOI}
    kind: sea
    fleet: ank, arm, bul/ec, con, rum, sev
    seeds: [[29.3, 41.5], [30.0, 43.5], [35.0, 43.0], [39.0, 42.5], [36.5, 46.0]]
    focus: [33.0, 43.3]
  swi:
    name: {en: Switzerland, fr: Suisse}
    abbr: {en: Swi, fr: Sui}
    kind: impassable
    seeds: [[7.0, 46.5], [7.9, 47.1], [9.2, 47.0], [8.3, 46.5], [9.4, 46.5]]
  egy:
    name: {en: Egypt, fr: Égypte}
    kind: impassable
    seeds: [[32.0, 30.8], [33.8, 30.5]]

french-abbreviations:
  descartes:
    alb: Mon
    arm: Cau
    cly: Hig
    ems: LEV
    hol: Pay
    iri: STG
    lpl: Liv
    lvn: Lit
    mar: Tou
    naf: Mar
    nao: ISL
    nwg: GRO
    ruh: Rhe
    sev: Ode
    tyr: Alp
    tys: TYR
    wal: Cor
    wms: MED

drawing:
  projection: {type: lambert-conformal-conic, parallels: [40, 62], meridian: 14}
  frame: {width-mm: 180, west: [-13.2, 38.5], east: [43.3, 39], south: [14, 34.1], north: [24, 72.2]}
  lenses:
    - {at: [11, 48.5], radius-km: 1300, gain: 0.45}
    - {at: [5, 51], radius-km: 330, gain: 0.28}
    - {at: [-2.9, 55], radius-km: 380, gain: 0.48}
    - {at: [14.3, 41.6], radius-km: 300, gain: 0.42}
    - {at: [10.5, 56.3], radius-km: 220, gain: 0.25}
    - {at: [21.5, 41.5], radius-km: 330, gain: 0.18}
  channels:  # water cut through the land so that a narrow strait can be seen
    - {name: Gibraltar, width-mm: 2.6, path: [[-6.6, 35.9], [-5.6, 35.95], [-4.6, 36.0]]}
    - {name: Dover, width-mm: 2.6, path: [[1.0, 50.65], [1.5, 51.0], [2.0, 51.35]]}
    - {name: North Channel, width-mm: 1.6, path: [[-6.7, 55.5], [-5.9, 55.2], [-5.3, 54.5]]}
    - {name: Messina, width-mm: 1.1, path: [[15.5, 38.5], [15.6, 38.2], [15.45, 37.9]]}
    - {name: Bonifacio, width-mm: 0.7, path: [[8.6, 41.3], [9.8, 41.3]]}
    - {name: Sound, width-mm: 0.8, path: [[12.35, 56.25], [12.65, 56.0], [12.8, 55.65], [12.65, 55.3]]}
    - {name: Great Belt, width-mm: 0.6, path: [[10.8, 55.9], [10.95, 55.3], [10.9, 54.6]]}
    - {name: Kerch, width-mm: 0.7, path: [[36.65, 45.6], [36.5, 44.9]]}
    - {name: Bosporus, width-mm: 0.8, path: [[29.2, 41.4], [28.95, 40.85], [28.0, 40.75]]}
    - {name: Dardanelles, width-mm: 0.8, path: [[28.0, 40.75], [26.75, 40.42], [26.0, 39.95]]}
  crossings:  # adjacent across owned water; drawn as a bridge
    - {between: [den, swe], path: [[12.2, 55.72], [13.35, 55.85]]}
  canals:  # joins two stretches of coast into one fleet position
    - {in: kie, path: [[8.9, 53.85], [9.6, 54.2], [10.3, 54.45]]}
