# Abstraction II (cb30), designed by Fred C. Davis, Jr.
# Borders, centres and starting units are the game's own, as recorded by David Norman and Eric Wald for Parlance; the
# centre count and the units agree with DipWiki. Ark and GOR are a zine's names; so are Ast, Gen and Kar, matched to
# their provinces by elimination. The frozen-region and centre-exchange rules were not found.
# Only the drawing is reconstructed: seed points are model-chosen from ordinary geography.
name: Abstraction II
designer: Fred C. Davis, Jr.
start: July 1914
victory: 24  # more than half of the 46 centres; the original count was not found
calendar:
  turns: [January, February, March, April, May, June, July, August, September, October, November, December]
  adjust-after: [August, October, December, February, April, June]
  last: December 1918
house-rules: {edition: 1971, missing-removal: at-sea-first}
rules: [army-fleet]

powers:
  Austria:
    name: {en: Austria, fr: Autriche}
    adjective: {en: Austrian, fr: autrichienne}
    letter: A
    colour: "#c22f2a"
    units: A pec, A tyr, A vie, F zar
    also: Austria-Hungary, Autriche-Hongrie
  England:
    name: {en: England, fr: Angleterre}
    adjective: {en: English, fr: anglaise}
    letter: E
    colour: "#24408e"
    units: A lpl, F edi, F lon, F ply
    also: Britain, British, britannique
  France:
    name: {en: France, fr: France}
    adjective: {en: French, fr: française}
    letter: F
    colour: "#0a7f8c"
    units: A lyo, A par, F bre, F mar
  Germany:
    name: {en: Germany, fr: Allemagne}
    adjective: {en: German, fr: allemande}
    letter: G
    colour: "#3a3633"
    units: A ber, A dre, A mun, F kie
  Italy:
    name: {en: Italy, fr: Italie}
    adjective: {en: Italian, fr: italienne}
    letter: I
    colour: "#3b7f21"
    units: A rom, A ven, F nap, F sic
  Russia:
    name: {en: Russia, fr: Russie}
    adjective: {en: Russian, fr: russe}
    letter: R
    colour: "#7b3f98"
    units: A arc, A mos, A war, F ode, F stp
  Turkey:
    name: {en: Turkey, fr: Turquie}
    adjective: {en: Turkish, fr: turque}
    letter: T
    colour: "#b06a00"
    units: A con, A smy, F dam, F sin
    also: turc, Ottoman

provinces:
  cly:
    name: Clyde
    kind: coast
    army: edi, lpl
    fleet: edi, hbs, lpl, nwg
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
    also: {en: [Lvp, Livp, Liv]}
    kind: coast
    centre: England
    army: cly, edi, wal, yor
    fleet: cly, hbs, iri, wal
    seeds: [[-4.5, 55.3], [-3.2, 54.9], [-2.6, 54.1], [-2.7, 53.3]]
  yor:
    name: Yorkshire
    also: {en: [York]}
    kind: coast
    army: edi, lon, lpl, wal
    fleet: ang, edi, lon, nth
    seeds: [[-1.5, 54.9], [-0.9, 54.1], [-0.7, 53.3], [-1.2, 52.7]]
  wal:
    name: {en: Wales, fr: pays de Galles}
    abbr: {en: Wal, fr: PGa}
    also: {fr: [PdG, Galles]}
    kind: coast
    army: lon, lpl, ply, yor
    fleet: iri, lpl, ply
    seeds: [[-3.8, 52.7], [-3.8, 52.0], [-2.2, 52.5], [-2.0, 52.0]]
  ply:
    name: Plymouth
    kind: coast
    centre: England
    army: lon, wal
    fleet: eng, iri, lon, wal
    seeds: [[-4.6, 50.5], [-3.5, 50.9], [-2.0, 50.9], [-2.3, 51.3]]
  lon:
    name: {en: London, fr: Londres}
    kind: coast
    centre: England
    army: ply, wal, yor
    fleet: ang, eng, ply, yor
    seeds: [[-0.1, 51.5], [1.0, 52.5], [-0.5, 52.0], [-0.3, 51.0]]
  ire:
    name: {en: Ireland, fr: Irlande}
    abbr: {en: Ire, fr: Eir}
    also: {fr: [Eire]}
    kind: coast
    centre: neutral
    fleet: hbs, iri, nao
    seeds: [[-8.0, 53.3], [-7.0, 54.6], [-9.0, 52.2]]
  ice:
    name: {en: Iceland, fr: Islande}
    abbr: {en: Ice, fr: Isl}
    kind: coast
    fleet: aro, dms, hbs, nao, nwg
    seeds: [[-19.0, 64.8], [-22.0, 65.5], [-15.5, 65.0]]
  bre:
    name: Brest
    kind: coast
    centre: France
    army: gas, par, pic
    fleet: bob, eng, gas, mao, pic
    seeds: [[-4.0, 48.3], [-1.0, 49.1], [-1.2, 47.1], [-0.6, 48.2]]
  pic:
    name: {en: Picardy, fr: Picardie}
    kind: coast
    army: bel, bre, lor, par
    fleet: bel, bre, eng
    seeds: [[0.6, 49.4], [1.9, 50.0], [3.2, 49.9]]
  par:
    name: Paris
    kind: land
    centre: France
    army: bre, gas, lor, lyo, pic
    seeds: [[2.3, 48.7], [1.3, 48.2], [0.9, 47.2], [2.1, 47.5], [2.9, 48.5]]
  lor:
    name: Lorraine
    kind: land
    army: bel, bur, lyo, par, pic, ruh
    seeds: [[4.6, 49.2], [5.9, 49.3], [4.1, 48.3], [5.2, 48.7]]
  bur:
    name: {en: Burgundy, fr: Bourgogne}
    abbr: {en: Bur, fr: Bou}
    kind: land
    army: lor, lyo, mar, obe, ruh, swa
    seeds: [[7.0, 48.4], [6.1, 48.0], [5.3, 47.4], [5.2, 46.4], [5.9, 47.3]]
  lyo:
    name: Lyon
    also: {en: [Lyons]}
    kind: land
    centre: France
    army: bur, gas, lor, mar, par
    seeds: [[4.4, 45.7], [3.6, 47.0], [2.7, 46.2], [3.0, 45.3], [4.1, 46.4]]
  gas:
    name: {en: Gascony, fr: Gascogne}
    kind: coast
    army: bre, cat, leo, lyo, mar, par
    fleet: bob, bre, leo
    seeds: [[-0.5, 45.9], [1.0, 45.8], [1.4, 44.6], [-0.8, 43.7], [0.9, 43.3]]
  mar:
    name: {en: Marseilles, fr: Marseille}
    also: {en: [Mars]}
    kind: coast
    centre: France
    army: bur, cat, gas, lyo, obe, pie
    fleet: cat, gol, pie
    seeds: [[2.7, 43.0], [3.3, 44.1], [4.7, 44.5], [5.8, 45.3], [6.2, 44.1]]
  leo:
    name: {en: Leon, fr: León}
    also: {en: [Ast, Asturias], fr: [Asturies]}
    kind: coast
    army: cas, cat, gas, por
    fleet: bob, gas, mao, por
    seeds: [[-8.0, 42.8], [-5.8, 42.6], [-3.8, 42.8], [-2.0, 42.8]]
  cat:
    name: {en: Catalonia, fr: Catalogne}
    kind: coast
    army: and, cas, gas, leo, mar
    fleet: and, gol, mar
    seeds: [[-0.7, 42.0], [0.8, 42.1], [2.4, 41.9], [-1.0, 40.9], [0.0, 40.4]]
  cas:
    name: {en: Castile, fr: Castille}
    kind: land
    centre: neutral
    army: and, cat, leo, por
    seeds: [[-3.7, 40.4], [-5.4, 41.1], [-3.0, 41.4], [-5.7, 39.3], [-2.8, 39.5]]
  and:
    name: {en: Andalucia, fr: Andalousie}
    also: {en: [Andalusia]}
    kind: coast
    centre: neutral
    army: cas, cat, mor, por
    fleet: cat, gol, mor, por, sao, wms
    seeds: [[-6.2, 37.6], [-5.5, 36.5], [-4.0, 37.8], [-2.7, 37.1], [-1.3, 38.3], [-0.8, 39.2]]
  por:
    name: Portugal
    kind: coast
    centre: neutral
    army: and, cas, leo
    fleet: and, leo, mao, sao
    seeds: [[-7.7, 41.3], [-8.0, 40.0], [-8.3, 38.8], [-8.3, 37.5]]
  bel:
    name: {en: Belgium, fr: Belgique}
    kind: coast
    centre: neutral
    army: hol, lor, pic, ruh
    fleet: ang, eng, hol, pic
    seeds: [[2.8, 50.9], [4.2, 50.9], [4.6, 50.3], [5.6, 50.2], [5.3, 50.7]]
  hol:
    name: {en: Holland, fr: Hollande}
    also: {en: [Netherlands], fr: [Pays-Bas]}
    kind: coast
    centre: neutral
    army: bel, kie, ruh
    fleet: ang, bel, hel, kie
    seeds: [[4.6, 51.9], [5.8, 51.6], [5.0, 52.7], [6.5, 53.0], [6.4, 52.3]]
  ruh:
    name: Ruhr
    kind: land
    army: bel, bur, hol, kie, lor, mun, swa
    seeds: [[7.0, 51.1], [7.9, 51.6], [7.0, 50.2], [7.1, 49.4], [8.4, 50.6]]
  kie:
    name: Kiel
    kind: coast
    centre: Germany
    army: ber, den, hol, mun, ruh
    fleet: bal, ber, den, hel, hol
    seeds: [[8.0, 53.2], [8.2, 52.5], [9.6, 51.6], [10.0, 53.5], [9.6, 54.4], [11.0, 53.6], [10.2, 52.4]]
  ber:
    name: Berlin
    kind: coast
    centre: Germany
    army: dre, kie, mun, pru
    fleet: bal, kie, pru
    seeds: [[12.7, 53.9], [12.4, 52.8], [11.5, 52.0], [14.2, 53.5], [13.7, 52.7]]
  dre:
    name: {en: Dresden, fr: Dresde}
    kind: land
    centre: Germany
    army: ber, boh, mun, pru, sil
    seeds: [[13.7, 51.2], [12.5, 51.0], [14.8, 51.8], [14.7, 51.1]]
  mun:
    name: Munich
    kind: land
    centre: Germany
    army: ber, boh, dre, kie, ruh, swa, tyr, zur
    seeds: [[9.9, 50.3], [11.0, 50.7], [11.4, 49.4], [10.5, 48.1], [11.4, 48.1], [12.5, 48.5]]
  swa:
    name: {en: Swabia, fr: Souabe}
    abbr: {en: Swa, fr: Sou}
    also: {en: [Kar, Karlsruhe]}
    kind: land
    army: bur, mun, obe, ruh, zur
    seeds: [[8.5, 49.3], [8.3, 48.2], [9.3, 48.6], [9.4, 49.3], [8.0, 47.7]]
  obe:
    name: Oberland
    also: {en: [Gen, Geneva], fr: [Genève]}
    kind: land
    army: bur, mar, pie, swa, zur
    seeds: [[6.6, 46.5], [7.3, 47.1], [7.6, 46.2], [6.8, 45.8]]
  zur:
    name: Zurich
    kind: land
    centre: neutral
    army: mun, obe, pie, swa, tyr
    seeds: [[8.7, 47.1], [9.6, 47.2], [8.8, 46.4], [9.4, 46.6]]
  sil:
    name: {en: Silesia, fr: Silésie}
    kind: land
    army: boh, dre, gal, pru, war
    seeds: [[16.3, 51.3], [17.0, 50.8], [18.2, 50.7], [17.5, 51.7]]
  pru:
    name: {en: Prussia, fr: Prusse}
    kind: coast
    army: ber, cou, dre, sil, war
    fleet: bal, ber, cou
    seeds: [[16.1, 53.8], [16.0, 52.6], [18.0, 53.0], [20.4, 53.9], [21.7, 54.5]]
  den:
    name: {en: Denmark, fr: Danemark}
    abbr: {en: Den, fr: Dan}
    kind: coast
    centre: neutral
    army: kie, swe
    fleet: ang, bal, hel, kie, ska, swe
    seeds: [[9.1, 55.3], [9.0, 56.4], [10.0, 57.2], [10.4, 55.3], [11.9, 55.5]]
    waters: [[10.8, 55.5], [12.6, 55.8], [10.1, 55.3]]
  nwy:
    name: {en: Norway, fr: Norvège}
    abbr: {en: Nwy, fr: Nge}
    also: {en: [Norw], fr: [Nvg]}
    kind: coast
    centre: neutral
    army: lap, swe
    fleet: lap, nth, nwg, ska, swe
    seeds: [[7.0, 59.0], [10.6, 59.8], [10.8, 61.3], [7.0, 62.0], [10.6, 63.3], [12.7, 65.2]]
  lap:
    name: {en: Lapland, fr: Laponie}
    kind: coast
    army: arc, fin, nwy, swe
    fleet: arc, bar, nwg, nwy
    seeds: [[15.5, 67.6], [18.3, 68.8], [23.5, 69.2], [27.0, 68.5], [29.8, 69.7], [21.0, 67.9], [24.8, 67.6]]
  swe:
    name: {en: Sweden, fr: Suède}
    abbr: {en: Swe, fr: Sue}
    kind: coast
    centre: neutral
    army: den, fin, lap, nwy
    fleet: bal, den, fin, gob, nwy, ris, ska
    seeds: [[13.4, 55.8], [12.8, 57.3], [12.8, 59.4], [14.0, 61.2], [17.0, 59.5], [14.2, 63.0], [16.2, 64.8], [18.3, 66.2], [22.0, 66.1], [19.5, 64.0], [17.0, 62.0]]
  fin:
    name: {en: Finland, fr: Finlande}
    kind: coast
    army: arc, lap, stp, swe
    fleet: gob, ris, stp, swe
    seeds: [[22.5, 61.0], [27.5, 61.3], [29.0, 63.0], [23.0, 63.3], [27.5, 65.0], [26.0, 66.0], [28.3, 66.3]]
  arc:
    name: {en: Archangel, fr: Arkhangelsk}
    abbr: {en: Arc, fr: Ark}
    also: {en: [Ark, Arkhangelsk]}
    kind: coast
    centre: Russia
    army: fin, lap, mos, stp, vol
    fleet: bar, lap
    seeds: [[33.0, 63.5], [32.5, 65.3], [32.3, 67.2], [33.5, 68.7], [38.0, 67.0], [41.0, 63.8], [40.0, 61.0], [46.0, 61.5], [55.0, 62.0], [55.0, 66.0]]
    focus: [41.5, 62.8]
  stp:
    name: {en: St Petersburg, fr: Saint-Pétersbourg}
    abbr: {en: Stp, fr: StP}
    also: {en: [Saint Petersburg, St Pete, Petersburg, Petrograd], fr: [St-Pétersbourg]}
    kind: coast
    centre: Russia
    army: arc, cou, fin, mos
    fleet: cou, fin, ris
    seeds: [[29.3, 58.6], [30.7, 60.2], [33.5, 58.6], [33.0, 61.3], [35.5, 60.0], [26.0, 58.8]]
  cou:
    name: {en: Courland, fr: Courlande}
    kind: coast
    army: mos, pru, stp, war
    fleet: bal, pru, ris, stp
    seeds: [[22.3, 56.2], [24.0, 54.6], [26.6, 55.3], [26.3, 56.8]]
  mos:
    name: {en: Moscow, fr: Moscou}
    kind: land
    centre: Russia
    army: arc, cou, ode, stp, ukr, vol, war
    seeds: [[27.3, 53.3], [31.0, 53.2], [30.3, 56.0], [35.0, 53.0], [35.0, 56.3], [39.0, 58.0], [41.0, 57.5], [39.5, 55.0], [38.5, 52.3]]
  vol:
    name: Volga
    kind: land
    army: arc, cau, mos, ode
    seeds: [[46.5, 57.5], [45.0, 54.5], [44.0, 51.0], [45.0, 48.0], [47.0, 46.8], [52.0, 57.0], [52.0, 50.0]]
  war:
    name: {en: Warsaw, fr: Varsovie}
    abbr: {en: War, fr: Var}
    kind: land
    centre: Russia
    army: cou, gal, mos, pru, sil, ukr
    seeds: [[19.5, 52.2], [20.0, 51.0], [22.2, 52.8], [22.8, 51.4], [24.4, 52.5]]
  ukr:
    name: Ukraine
    kind: land
    army: gal, mos, ode, rum, war
    seeds: [[26.3, 51.2], [27.3, 49.7], [28.8, 48.6], [30.5, 51.0], [31.7, 48.9], [34.3, 50.6]]
  ode:
    name: Odessa
    kind: coast
    centre: Russia
    army: cau, mos, rum, ukr, vol
    fleet: cau, ebs, rum, wbs
    seeds: [[30.0, 46.8], [32.8, 47.2], [34.0, 45.1], [36.0, 48.2], [38.0, 50.0], [39.5, 47.8]]
    focus: [34.5, 47.8]
  cau:
    name: {en: Caucasus, fr: Caucase}
    kind: coast
    army: arm, ode, per, vol
    fleet: arm, ebs, ode
    seeds: [[39.5, 45.0], [42.5, 45.3], [42.5, 43.0], [45.5, 44.0], [46.5, 42.3], [44.5, 42.0]]
  boh:
    name: {en: Bohemia, fr: Bohême}
    kind: land
    army: dre, gal, mun, sil, tyr, vie
    seeds: [[13.2, 49.7], [14.4, 50.0], [14.2, 48.9], [15.9, 49.9], [17.0, 49.7]]
  gal:
    name: {en: Galicia, fr: Galicie}
    kind: land
    army: boh, bud, rum, sil, tra, ukr, vie, war
    seeds: [[18.9, 49.7], [21.0, 49.8], [23.0, 49.9], [24.7, 50.0], [24.5, 48.9], [25.7, 48.4]]
  vie:
    name: {en: Vienna, fr: Vienne}
    kind: land
    centre: Austria
    army: boh, bud, cro, gal, tyr
    seeds: [[16.2, 48.5], [15.3, 47.6], [17.8, 48.6], [16.6, 47.7]]
  bud:
    name: Budapest
    kind: land
    centre: Austria
    army: cro, gal, pec, tra, vie
    seeds: [[19.2, 47.5], [20.0, 48.4], [17.8, 46.8], [21.7, 48.0], [20.7, 47.2]]
  tra:
    name: {en: Transylvania, fr: Transylvanie}
    kind: land
    army: bud, gal, pec, rum, ser
    seeds: [[23.4, 47.3], [24.8, 47.0], [24.7, 46.1], [22.6, 46.3], [22.0, 45.4]]
  pec:
    name: {en: Pecs, fr: Pécs}
    kind: land
    centre: Austria
    army: bud, cro, ser, tra, zar
    seeds: [[18.6, 45.7], [19.9, 46.0], [18.5, 45.0], [19.8, 45.3]]
  cro:
    name: {en: Croatia, fr: Croatie}
    kind: coast
    army: bud, pec, tyr, ven, vie, zar
    fleet: adr, ven, zar
    seeds: [[14.3, 46.3], [14.3, 45.3], [16.2, 46.2], [16.4, 45.3]]
  zar:
    name: Zara
    kind: coast
    centre: Austria
    army: alb, cro, pec, ser
    fleet: adr, alb, cro
    seeds: [[15.7, 44.1], [17.2, 44.0], [18.4, 43.8], [18.2, 42.9]]
  tyr:
    name: {en: Tyrolia, fr: Tyrol}
    also: {en: [Tyo, Tyl, Trl, Tyrol], fr: [Trl]}
    kind: land
    army: boh, cro, mun, pie, ven, vie, zur
    seeds: [[11.0, 47.1], [10.6, 46.2], [12.2, 47.0], [13.5, 47.6]]
  pie:
    name: {en: Piedmont, fr: Piémont}
    kind: coast
    army: mar, obe, tus, tyr, ven, zur
    fleet: gol, mar, tus
    seeds: [[7.7, 45.1], [7.8, 44.2], [9.1, 44.7], [8.6, 45.4], [10.0, 45.5]]
  ven:
    name: {en: Venice, fr: Venise}
    also: {en: [Venetia], fr: [Vénétie]}
    kind: coast
    centre: Italy
    army: apu, cro, pie, rom, tus, tyr
    fleet: adr, apu, cro
    seeds: [[11.3, 45.3], [12.6, 46.0], [11.5, 44.6], [12.6, 43.8], [13.5, 43.1]]
  tus:
    name: {en: Tuscany, fr: Toscane}
    abbr: {en: Tus, fr: Tos}
    kind: coast
    army: pie, rom, ven
    fleet: gol, pie, rom, tys
    seeds: [[10.4, 44.0], [11.5, 43.6], [11.2, 42.8]]
  rom:
    name: Rome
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
    kind: coast
    centre: Italy
    army: apu, rom, sic
    fleet: apu, cms, ion, rom, sic, tys
    seeds: [[14.6, 41.0], [15.8, 40.4], [16.4, 39.2], [16.0, 38.3]]
  sic:
    name: {en: Sicily, fr: Sicile}
    kind: coast
    centre: Italy
    army: nap
    fleet: cms, mas, nap, tys
    seeds: [[13.2, 37.8], [14.7, 37.4]]
  sar:
    name: {en: Sardinia, fr: Sardaigne}
    kind: coast
    fleet: gol, tys, wms
    seeds: [[9.0, 40.6], [9.0, 39.5]]
  ser:
    name: {en: Serbia, fr: Serbie}
    kind: land
    centre: neutral
    army: alb, bul, mac, pec, rum, tra, zar
    seeds: [[20.3, 44.2], [21.7, 44.2], [20.3, 43.3], [21.6, 42.7]]
  alb:
    name: {en: Albania, fr: Albanie}
    kind: coast
    army: gre, mac, ser, zar
    fleet: adr, gre, ion, zar
    seeds: [[19.5, 42.2], [20.2, 41.3], [20.4, 40.3]]
  mac:
    name: {en: Macedonia, fr: Macédoine}
    kind: coast
    army: alb, bul, con, gre, ser
    fleet: aeg, con, gre
    seeds: [[21.9, 41.5], [22.3, 40.7], [23.4, 41.0], [24.8, 41.1]]
  gre:
    name: {en: Greece, fr: Grèce}
    kind: coast
    centre: neutral
    army: alb, mac
    fleet: aeg, alb, cms, ion, mac
    seeds: [[21.0, 39.3], [22.1, 39.4], [23.5, 38.3], [22.2, 37.5]]
  bul:
    name: {en: Bulgaria, fr: Bulgarie}
    kind: coast
    centre: neutral
    army: con, mac, rum, ser
    fleet: con, rum, wbs
    seeds: [[23.3, 43.2], [23.6, 42.3], [25.3, 43.0], [27.3, 43.2], [25.3, 42.2], [26.9, 42.4]]
  rum:
    name: {en: Rumania, fr: Roumanie}
    abbr: {en: Rum, fr: Rou}
    also: {en: [Romania, Roumania], fr: [Rmn]}
    kind: coast
    centre: neutral
    army: bul, gal, ode, ser, tra, ukr
    fleet: bul, ode, wbs
    seeds: [[23.5, 44.6], [25.5, 44.6], [28.0, 44.5], [27.0, 46.0], [27.2, 47.4], [28.4, 45.8]]
  con:
    name: Constantinople
    also: {en: [Istanbul]}
    kind: coast
    centre: Turkey
    army: bul, mac, sin, smy
    fleet: aeg, bul, mac, sin, smy, wbs
    seeds: [[26.7, 41.2], [28.3, 41.4], [27.2, 39.8], [29.3, 39.9], [30.4, 40.7]]
    waters: [[26.7, 40.4], [28.0, 40.8], [29.0, 41.0]]
  sin:
    name: Sinope
    kind: coast
    centre: Turkey
    army: arm, cic, con, smy
    fleet: arm, con, ebs, wbs
    seeds: [[32.5, 41.1], [32.6, 39.8], [35.0, 41.3], [35.5, 39.9], [37.5, 40.3]]
  smy:
    name: {en: Smyrna, fr: Smyrne}
    kind: coast
    centre: Turkey
    army: cic, con, sin
    fleet: aeg, cic, con, cys
    seeds: [[27.7, 38.3], [30.4, 38.3], [29.5, 37.0], [31.5, 37.8]]
  cic:
    name: {en: Cilicia, fr: Cilicie}
    abbr: {en: Cic, fr: Cil}
    also: {en: [Cicilia]}
    kind: coast
    army: arm, dam, sin, smy
    fleet: cys, dam, smy
    seeds: [[33.5, 37.0], [34.3, 38.2], [35.6, 37.4], [36.8, 38.3]]
  arm:
    name: {en: Armenia, fr: Arménie}
    kind: coast
    army: cau, cic, dam, mes, per, sin
    fleet: cau, ebs, sin
    seeds: [[40.3, 40.4], [39.8, 38.4], [42.8, 40.6], [42.3, 38.5]]
  per:
    name: {en: Persia, fr: Perse}
    kind: land
    army: arm, cau, mes
    seeds: [[45.8, 39.8], [45.5, 37.8], [48.0, 38.5], [47.0, 35.8]]
  dam:
    name: {en: Damascus, fr: Damas}
    kind: coast
    centre: Turkey
    army: arm, cic, mes, pal
    fleet: cic, cys, ems, pal
    seeds: [[36.8, 36.1], [38.6, 36.4], [36.5, 34.3], [38.0, 34.8]]
  mes:
    name: {en: Mesopotamia, fr: Mésopotamie}
    kind: land
    army: ara, arm, dam, pal, per
    seeds: [[41.5, 36.2], [43.5, 36.0], [40.3, 34.0], [43.0, 33.5]]
  pal:
    name: Palestine
    kind: coast
    army: ara, dam, egy, mes
    fleet: dam, egy, ems
    seeds: [[35.4, 32.7], [34.9, 31.6], [37.3, 32.6]]
  ara:
    name: {en: Arabia, fr: Arabie}
    kind: land
    army: egy, mes, pal
    seeds: [[36.2, 30.0], [39.5, 31.0], [42.0, 30.5], [37.0, 28.0]]
  egy:
    name: {en: Egypt, fr: Égypte}
    kind: coast
    centre: neutral
    army: ara, lib, pal
    fleet: ems, lib, pal
    seeds: [[27.3, 30.8], [30.5, 30.5], [33.3, 30.3], [27.5, 28.5]]
  lib:
    name: {en: Libya, fr: Libye}
    kind: coast
    army: alg, egy, tun
    fleet: cms, egy, ems, mas, tun
    seeds: [[10.6, 31.6], [13.0, 32.0], [17.0, 30.0], [22.0, 31.6], [24.0, 31.0], [23.5, 29.0]]
  tun:
    name: Tunis
    also: {en: [Tunisia], fr: [Tunisie]}
    kind: coast
    centre: neutral
    army: alg, lib
    fleet: alg, lib, mas, tys, wms
    seeds: [[9.3, 36.6], [10.2, 35.5], [9.5, 34.0]]
  alg:
    name: {en: Algeria, fr: Algérie}
    kind: coast
    army: lib, mor, tun
    fleet: mor, tun, wms
    seeds: [[0.0, 35.0], [3.0, 35.8], [6.5, 36.0], [6.3, 33.8], [2.0, 32.0], [7.0, 31.0]]
  mor:
    name: {en: Morocco, fr: Maroc}
    abbr: {en: Mor, fr: Mrc}
    kind: coast
    centre: neutral
    army: alg, and
    fleet: alg, and, azo, sao, wms
    seeds: [[-5.6, 35.3], [-7.0, 32.5], [-3.2, 34.4], [-3.0, 31.5]]
  aro:
    name: {en: Arctic Ocean, fr: océan Arctique}
    abbr: {en: ARO, fr: OAR}
    kind: sea
    fleet: bar, dms, ice, nwg
    seeds: [[-14.0, 68.0], [-5.0, 70.5], [6.0, 72.0], [16.0, 72.8], [-19.0, 70.0]]
  bar:
    name: {en: Barents Sea, fr: mer de Barents}
    kind: sea
    fleet: arc, aro, lap, nwg
    seeds: [[25.0, 71.8], [38.0, 70.0], [38.0, 65.5], [45.0, 70.0]]
  nwg:
    name: {en: Norwegian Sea, fr: mer de Norvège}
    abbr: {en: NWG, fr: MNG}
    also: {en: [Nrg, NwS], fr: [MNv]}
    kind: sea
    fleet: aro, bar, cly, edi, hbs, ice, lap, nth, nwy
    seeds: [[-2.8, 59.6], [-2.4, 58.2], [-0.8, 60.4], [3.0, 62.3], [11.0, 67.5], [-6.0, 63.0], [-11.0, 64.8], [0.0, 67.0], [18.0, 70.2]]
  dms:
    name: {en: Denmark Strait, fr: détroit du Danemark}
    abbr: {en: DMS, fr: DDA}
    kind: sea
    fleet: aro, dbs, ice, nao
    seeds: [[-24.0, 68.0], [-27.0, 65.0], [-27.0, 62.0], [-29.0, 59.0]]
  hbs:
    name: {en: Hebrides Sea, fr: mer des Hébrides}
    abbr: {en: HBS, fr: HEB}
    kind: sea
    fleet: cly, ice, ire, iri, lpl, nao, nwg
    seeds: [[-7.5, 56.0], [-5.3, 55.4], [-8.0, 59.0], [-12.0, 61.0], [-15.0, 63.0], [-10.0, 56.3]]
  nao:
    name: {en: North Atlantic Ocean, fr: Atlantique Nord}
    abbr: {en: NAO, fr: ATN}
    also: {en: [NAt], fr: [OAN, océan Atlantique Nord]}
    kind: sea
    fleet: dbs, dms, hbs, ice, ire, iri, mao
    seeds: [[-12.5, 53.8], [-12.0, 52.0], [-16.0, 56.0], [-18.0, 59.0], [-20.5, 62.0], [-18.0, 53.0]]
  dbs:
    name: {en: Deep Blue Sea, fr: Grand Bleu}
    abbr: {en: DBS, fr: GBL}
    kind: sea
    fleet: azo, dms, mao, nao
    seeds: [[-27.0, 55.0], [-25.0, 51.0], [-21.0, 48.0], [-19.0, 46.0]]
  azo:
    name: {en: Azores, fr: Açores}
    abbr: {en: AZO, fr: ACO}
    kind: sea
    fleet: dbs, mao, mor, sao
    seeds: [[-17.0, 42.5], [-15.0, 39.0], [-13.5, 35.0], [-11.0, 32.0]]
  mao:
    name: {en: Mid-Atlantic Ocean, fr: Atlantique central}
    abbr: {en: MAO, fr: ATL}
    also: {en: [Mid, MAt, Midatlantic], fr: [OAC, AtM, Atlantique, océan Atlantique, Atlantique Centre, Atlantique moyen]}
    kind: sea
    fleet: azo, bob, bre, dbs, eng, iri, leo, nao, por, sao
    seeds: [[-6.2, 48.0], [-10.0, 48.2], [-13.3, 49.6], [-14.0, 46.5], [-10.0, 44.5], [-10.5, 41.5]]
  sao:
    name: {en: South Atlantic Ocean, fr: Atlantique Sud}
    abbr: {en: SAO, fr: ATS}
    kind: sea
    fleet: and, azo, mao, mor, por, wms
    seeds: [[-10.6, 38.0], [-10.0, 35.8], [-6.8, 35.9], [-8.3, 34.6]]
  bob:
    name: {en: Bay of Biscay, fr: golfe de Gascogne}
    abbr: {en: BOB, fr: GGA}
    also: {fr: [Biscaye]}
    kind: sea
    fleet: bre, gas, leo, mao
    seeds: [[-2.5, 44.5], [-3.0, 46.3], [-5.8, 44.6]]
  iri:
    name: {en: Irish Sea, fr: mer d’Irlande}
    abbr: {en: IRI, fr: IRL}
    kind: sea
    fleet: eng, hbs, ire, lpl, mao, nao, ply, wal
    seeds: [[-4.7, 54.0], [-5.3, 52.7], [-6.5, 51.0], [-8.6, 50.6], [-4.5, 51.3]]
  eng:
    name: {en: English Channel, fr: Manche}
    abbr: {en: ENG, fr: MAN}
    also: {en: [ECh, Channel, Chan]}
    kind: sea
    fleet: ang, bel, bre, iri, lon, mao, pic, ply
    seeds: [[1.3, 50.8], [-2.0, 50.1], [-3.6, 49.5], [-5.6, 49.5]]
  nth:
    name: {en: North Sea, fr: mer du Nord}
    abbr: {en: NTH, fr: NRD}
    also: {en: [NtS]}
    kind: sea
    fleet: ang, edi, nwg, nwy, ska, yor
    seeds: [[-1.2, 56.6], [1.0, 58.5], [3.6, 59.8], [0.0, 55.5], [3.0, 56.8], [5.8, 57.7]]
  ang:
    name: {en: Anglian Sea, fr: mer d’Anglie}
    kind: sea
    fleet: bel, den, eng, hel, hol, lon, nth, ska, yor
    seeds: [[1.0, 53.7], [3.5, 53.0], [2.5, 51.8], [3.6, 54.8], [6.8, 56.4]]
  hel:
    name: {en: Helgoland Bight, fr: baie de Helgoland}
    also: {en: [Heligoland Bight], fr: [BdH, baie d'Heligoland]}
    kind: sea
    fleet: ang, den, hol, kie
    seeds: [[7.8, 54.2], [7.4, 55.2], [6.0, 54.2]]
  ska:
    name: Skagerrak
    also: {en: [Skag]}
    kind: sea
    fleet: ang, den, nth, nwy, swe
    seeds: [[9.0, 57.8], [10.6, 58.7], [11.4, 57.2], [11.6, 56.4]]
  bal:
    name: {en: Baltic Sea, fr: mer Baltique}
    kind: sea
    fleet: ber, cou, den, kie, pru, ris, swe
    seeds: [[10.7, 54.5], [12.0, 54.4], [13.0, 55.0], [15.0, 55.2], [20.0, 56.4], [17.4, 56.9]]
  ris:
    name: {en: Riga Sea, fr: mer de Riga}
    abbr: {en: RIS, fr: RIG}
    also: {en: [GOR, Gulf of Riga], fr: [golfe de Riga]}
    kind: sea
    fleet: bal, cou, fin, gob, stp, swe
    seeds: [[18.5, 58.6], [21.0, 58.2], [23.5, 57.7], [25.0, 59.8], [20.5, 59.4]]
  gob:
    name: {en: Gulf of Bothnia, fr: golfe de Botnie}
    abbr: {en: GOB, fr: BOT}
    also: {en: [Bot, Both], fr: [GdB]}
    kind: sea
    fleet: fin, ris, swe
    seeds: [[19.5, 61.2], [20.0, 63.0], [23.0, 65.0]]
  wms:
    name: {en: Western Mediterranean, fr: Méditerranée occidentale}
    abbr: {en: WMS, fr: MOC}
    also: {en: [West Mediterranean Sea, Wes, WMed, West Med, Western Med], fr: [MMO, Méditerranée ouest]}
    kind: sea
    fleet: alg, and, gol, mor, sao, sar, tun, tys
    seeds: [[-4.4, 36.0], [0.0, 37.0], [3.5, 38.2], [7.6, 38.3], [7.0, 39.5]]
  gol:
    name: {en: Gulf of Lyon, fr: golfe du Lion}
    abbr: {en: GOL, fr: GLI}
    also: {en: [Gulf of Lyons, Gulf of Lion], fr: [GdL, golfe de Lyon]}
    kind: sea
    fleet: and, cat, mar, pie, sar, tus, tys, wms
    seeds: [[0.8, 39.3], [1.3, 40.5], [4.0, 41.0], [7.0, 41.6], [9.2, 43.7]]
  tys:
    name: {en: Tyrrhenian Sea, fr: mer Tyrrhénienne}
    abbr: {en: TYS, fr: MTY}
    also: {en: [Tyn, Tyh, Tyrr], fr: [Trn]}
    loosely: Tyr
    kind: sea
    fleet: cms, gol, mas, nap, rom, sar, sic, tun, tus, wms
    seeds: [[10.5, 42.2], [11.0, 40.5], [10.2, 38.1], [11.7, 38.5], [14.2, 38.7], [15.3, 38.7], [15.8, 39.4]]
  mas:
    name: {en: Malta Sea, fr: mer de Malte}
    abbr: {en: MAS, fr: MAL}
    kind: sea
    fleet: cms, lib, sic, tun, tys
    seeds: [[11.8, 36.5], [13.3, 36.5], [12.0, 34.5], [14.3, 34.0]]
  cms:
    name: {en: Central Mediterranean, fr: Méditerranée centrale}
    abbr: {en: CMS, fr: MCE}
    also: {en: [Central Mediterranean Sea, CMed]}
    kind: sea
    fleet: aeg, ems, gre, ion, lib, mas, nap, sic, tys
    seeds: [[15.7, 37.6], [17.0, 36.5], [18.0, 33.0], [21.0, 36.3], [22.7, 35.5], [20.5, 33.6], [23.2, 34.7]]
  ion:
    name: {en: Ionian Sea, fr: mer Ionienne}
    kind: sea
    fleet: adr, alb, apu, cms, gre, nap
    seeds: [[17.2, 38.6], [17.3, 39.8], [19.0, 39.6], [19.7, 38.2]]
  adr:
    name: {en: Adriatic Sea, fr: mer Adriatique}
    also: {en: [ADS]}
    kind: sea
    fleet: alb, apu, cro, ion, ven, zar
    seeds: [[13.2, 44.8], [15.5, 42.8], [17.3, 41.5], [18.7, 41.1]]
  aeg:
    name: {en: Aegean Sea, fr: mer Égée}
    abbr: {en: AEG, fr: EGE}
    also: {en: [Aegean]}
    kind: sea
    fleet: cms, con, cys, gre, mac, smy
    seeds: [[25.6, 40.2], [25.0, 38.0], [23.6, 37.6], [24.0, 36.6], [24.9, 36.2], [26.2, 37.2]]
  cys:
    name: {en: Cypriot Sea, fr: mer de Chypre}
    abbr: {en: CYS, fr: CHY}
    kind: sea
    fleet: aeg, cic, dam, ems, smy
    seeds: [[26.6, 35.6], [28.3, 35.8], [31.0, 35.8], [35.0, 35.9]]
  ems:
    name: {en: Eastern Mediterranean, fr: Méditerranée orientale}
    abbr: {en: EMS, fr: MME}
    also: {en: [East Mediterranean Sea, Eas, EMed, East Med, Eastern Med], fr: [Méditerranée est]}
    kind: sea
    fleet: cms, cys, dam, egy, lib, pal
    seeds: [[25.1, 34.0], [23.6, 33.0], [28.0, 33.2], [31.0, 33.0], [34.3, 33.6]]
  wbs:
    name: {en: West Black Sea, fr: mer Noire occidentale}
    abbr: {en: WBS, fr: MNO}
    kind: sea
    fleet: bul, con, ebs, ode, rum, sin
    seeds: [[29.3, 41.5], [30.0, 43.5], [32.0, 42.8], [31.5, 45.5]]
  ebs:
    name: {en: East Black Sea, fr: mer Noire orientale}
    abbr: {en: EBS, fr: MNE}
    kind: sea
    fleet: arm, cau, ode, sin, wbs
    seeds: [[36.3, 43.0], [39.0, 42.5], [36.5, 46.0]]

drawing:
  projection: {type: lambert-conformal-conic, parallels: [40, 62], meridian: 14}
  frame: {width-mm: 205, west: [-15, 38.5], east: [47.3, 38.5], south: [18, 28.8], north: [24, 73.3]}
  lenses:
    - {at: [10, 47.5], radius-km: 1400, gain: 0.65}
    - {at: [6.5, 49], radius-km: 450, gain: 0.25}
    - {at: [-3.2, 54.3], radius-km: 520, gain: 0.7}
    - {at: [-3.2, 51], radius-km: 200, gain: 0.3}
    - {at: [-3.8, 56.8], radius-km: 200, gain: 0.3}
    - {at: [14.5, 40], radius-km: 450, gain: 0.55}
    - {at: [9.8, 56.5], radius-km: 280, gain: 0.4}
    - {at: [20.8, 42], radius-km: 400, gain: 0.25}
    - {at: [14.3, 37.3], radius-km: 220, gain: 0.5}
  connectors: [[and, mor], [nap, sic]]  # armies cross both straits, and fleets also sail through them
  islands:  # land added so that a unit fits
    - {width-mm: 5, path: [[-4.4, 50.5], [-3.5, 50.7], [-2.2, 50.85]]}
  channels:  # water cut through the land so that a narrow strait can be seen
    - {name: Gibraltar, width-mm: 2.6, path: [[-6.6, 35.9], [-5.6, 35.95], [-4.6, 36.0]]}
    - {name: Dover, width-mm: 2.6, path: [[1.0, 50.65], [1.5, 51.0], [2.0, 51.35]]}
    - {name: North Channel, width-mm: 1.6, path: [[-6.7, 55.5], [-5.9, 55.2], [-5.3, 54.5]]}
    - {name: Messina, width-mm: 2.6, path: [[15.5, 38.5], [15.6, 38.2], [15.45, 37.9]]}
    - {name: Bonifacio, width-mm: 0.7, path: [[8.6, 41.3], [9.8, 41.3]]}
    - {name: Sound, width-mm: 0.8, path: [[12.35, 56.25], [12.65, 56.0], [12.8, 55.65], [12.65, 55.3]]}
    - {name: Great Belt, width-mm: 0.6, path: [[10.8, 55.9], [10.95, 55.3], [10.9, 54.6]]}
    - {name: Kerch, width-mm: 0.7, path: [[36.65, 45.6], [36.5, 44.9]]}
    - {name: Bosporus, width-mm: 0.8, path: [[29.2, 41.4], [28.95, 40.85], [28.0, 40.75]]}
    - {name: Dardanelles, width-mm: 0.8, path: [[28.0, 40.75], [26.75, 40.42], [26.0, 39.95]]}
  crossings:  # adjacent across a strait; drawn as a bridge
    - {between: [den, swe], path: [[12.2, 55.72], [13.35, 55.85]]}
    - {between: [and, mor], path: [[-5.65, 36.55], [-5.5, 35.3]]}
    - {between: [nap, sic], path: [[15.15, 38.0], [16.05, 38.25]]}
  canals:  # joins two stretches of coast into one fleet position
    - {in: kie, path: [[8.9, 53.85], [9.6, 54.2], [10.3, 54.45]]}
