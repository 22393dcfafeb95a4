# Youngstown, designed by Rod Walker. The border facts come from DPjudge's map (MIT licence, encoded by Mario Huys).
# The edition is not confirmed to be IIb. Seed points are model-chosen from ordinary geography.
# Provinces of the standard board keep its ids; the judges' own are under `also`.
name: Youngstown
designer: Rod Walker
start: Spring 1901
victory: 37
house-rules: {edition: 1971}

powers:
  Austria:
    name: {en: Austria, fr: Autriche}
    adjective: {en: Austrian, fr: autrichienne}
    letter: A
    colour: "#c22f2a"
    units: A bud, A klu, A vie, F tri
    also: Austria-Hungary, Autriche-Hongrie
  China:
    name: {en: China, fr: Chine}
    adjective: {en: Chinese, fr: chinoise}
    letter: C
    colour: "#6b3d14"
    units: A han, A pek, F can
  England:
    name: {en: England, fr: Angleterre}
    adjective: {en: English, fr: anglaise}
    letter: E
    colour: "#24408e"
    units: F edi, F joh, F lon, F lpl
    also: Britain, British, britannique
  France:
    name: {en: France, fr: France}
    adjective: {en: French, fr: française}
    letter: F
    colour: "#0a7f8c"
    units: A mar, A par, F bre, F sai
  Germany:
    name: {en: Germany, fr: Allemagne}
    adjective: {en: German, fr: allemande}
    letter: G
    colour: "#3a3633"
    units: A ber, A mun, A pos, F kie
  India:
    name: {en: India, fr: Inde}
    adjective: {en: Indian, fr: indienne}
    letter: N
    colour: "#1668d0"
    units: A cal, A del, F mad
  Italy:
    name: {en: Italy, fr: Italie}
    adjective: {en: Italian, fr: italienne}
    letter: I
    colour: "#3b7f21"
    units: A rom, A ven, F mog, F nap
  Japan:
    name: {en: Japan, fr: Japon}
    adjective: {en: Japanese, fr: japonaise}
    letter: J
    colour: "#c0187c"
    units: F kyo, F osa, F tok
  Russia:
    name: {en: Russia, fr: Russie}
    adjective: {en: Russian, fr: russe}
    letter: R
    colour: "#7b3f98"
    units: A mos, A oms, A war, F sev, F stp/sc, F vla
  Turkey:
    name: {en: Turkey, fr: Turquie}
    adjective: {en: Turkish, fr: turque}
    letter: T
    colour: "#b06a00"
    units: A bag, A con, A smy, F ank
    also: turc, Ottoman

provinces:
  afg:
    name: Afghanistan
    kind: land
    army: del, ira, kas, snd, tur
    seeds: [[63.5, 35.0], [67.5, 36.0], [64.0, 31.5], [68.0, 33.0], [70.3, 34.8]]
  aki:
    name: Akita
    kind: coast
    army: kyo, tok
    fleet: jap, kyo, tok
    seeds: [[138.0, 37.9], [139.2, 38.4], [139.6, 39.5]]
  alb:
    name: {en: Albania, fr: Albanie}
    kind: coast
    army: gre, mon, ser
    fleet: adr, gre, ion, mon
    seeds: [[19.9, 42.1], [20.1, 41.3], [20.1, 40.3]]
  alg:
    name: {en: Algeria, fr: Algérie}
    kind: coast
    army: mor, sah, tun
    fleet: mor, tun, wms
    seeds: [[0.5, 35.0], [3.0, 35.7], [5.6, 36.0], [5.5, 34.0]]
  ank:
    name: Ankara
    kind: coast
    centre: Turkey
    army: arm, con, smy
    fleet: arm, bla, con
    seeds: [[32.5, 41.1], [32.6, 39.8], [35.0, 41.2], [35.5, 39.9], [38.0, 40.4]]
  ann:
    name: Annam
    kind: coast
    army: cam, lao, sai, vtn
    fleet: sai, scs, ton, vtn
    seeds: [[106.4, 17.8], [105.6, 18.3], [108.2, 15.6], [108.7, 13.4]]
  apu:
    name: {en: Apulia, fr: Apulie}
    also: {fr: [Pouilles]}
    kind: coast
    army: nap, rom, ven
    fleet: adr, ion, nap, ven
    seeds: [[14.3, 42.3], [15.5, 41.7], [16.7, 41.0], [18.0, 40.4]]
  arm:
    name: {en: Armenia, fr: Arménie}
    kind: coast
    army: ank, bag, ira, sev, smy, syr
    fleet: ank, bla, sev
    seeds: [[41.0, 40.4], [40.8, 38.7], [43.5, 41.0], [44.0, 38.5]]
  bag:
    name: {en: Baghdad, fr: Bagdad}
    kind: coast
    centre: Turkey
    army: arm, ira, jor, nej, syr
    fleet: ira, nej/ec, per
    seeds: [[43.5, 36.0], [43.0, 33.0], [45.0, 33.5], [44.5, 31.0], [47.0, 30.5]]
  bel:
    name: {en: Belgium, fr: Belgique}
    kind: coast
    centre: neutral
    army: bur, hol, pic, ruh
    fleet: eng, hol, nth, pic
    seeds: [[2.6, 50.8], [4.2, 50.9], [4.7, 50.1], [5.6, 50.0], [5.3, 50.7]]
  ber:
    name: Berlin
    kind: coast
    centre: Germany
    army: kie, pos, sax
    fleet: bal, kie, pos
    seeds: [[12.4, 53.9], [12.4, 52.9], [13.6, 53.4], [13.6, 52.5]]
  boh:
    name: {en: Bohemia, fr: Bohême}
    kind: land
    army: gal, mun, sax, sil, tyr, vie
    seeds: [[13.2, 49.8], [14.4, 50.1], [14.2, 48.9], [15.9, 49.9], [17.2, 49.6]]
  bor:
    name: {en: Borneo, fr: Bornéo}
    kind: coast
    centre: neutral
    army: bru
    fleet: bru, cel, mal, scs, sia
    seeds: [[109.8, 0.3], [111.5, -2.0], [115.5, -2.0], [117.0, 1.0], [117.9, 4.8]]
  bre:
    name: Brest
    kind: coast
    centre: France
    army: gas, par, pic
    fleet: eng, gas, mao, pic
    seeds: [[-4.0, 48.3], [-1.0, 49.1], [-1.2, 47.1], [-0.6, 48.2]]
  brm:
    name: {en: Burma, fr: Birmanie}
    abbr: {en: Brm, fr: Bir}
    kind: coast
    centre: neutral
    army: cal, sha, sik, tha, tib
    fleet: and, ben, cal, tha/wc
    seeds: [[96.0, 26.0], [94.5, 22.5], [96.2, 21.0], [95.0, 18.5], [97.0, 17.5]]
  bru:
    name: Brunei
    kind: coast
    army: bor
    fleet: bor, scs, sia
    seeds: [[112.5, 2.2], [113.9, 2.6], [114.3, 3.9], [115.5, 5.0]]
  bud:
    name: Budapest
    kind: land
    centre: Austria
    army: klu, mon, ser, tri, vie
    seeds: [[19.2, 47.4], [18.0, 46.6], [20.3, 46.8], [19.9, 45.7], [18.8, 45.4]]
  bul:
    name: {en: Bulgaria, fr: Bulgarie}
    kind: coast
    centre: neutral
    army: con, gre, rum, ser
    coasts:
      ec: {fleet: [bla, con, rum], at: [28.2, 43]}
      sc: {fleet: [aeg, con, gre], at: [26, 40.7]}
    seeds: [[23.3, 43.2], [23.4, 42.0], [25.3, 43.2], [27.3, 43.3], [24.4, 41.2], [25.6, 41.2], [26.7, 42.4]]
    focus: [24, 43.2]
  bur:
    name: {en: Burgundy, fr: Bourgogne}
    abbr: {en: Bur, fr: Bou}
    kind: land
    army: bel, gas, mar, mun, par, pic, ruh
    seeds: [[4.8, 49.0], [6.3, 48.6], [4.4, 47.7], [6.0, 47.4], [3.3, 46.2], [4.9, 46.5]]
  cal:
    name: Calcutta
    kind: coast
    centre: India
    army: brm, dec, del, mad, nep, tib
    fleet: ben, brm, mad
    seeds: [[84.5, 24.5], [85.0, 21.3], [88.0, 23.5], [89.5, 26.0], [92.0, 25.0]]
  cam:
    name: {en: Cambodia, fr: Cambodge}
    kind: coast
    centre: neutral
    army: ann, lao, sai, tha
    fleet: sai, sia, tha/ec
    seeds: [[103.3, 12.7], [105.7, 13.0], [104.3, 11.4]]
  can:
    name: Canton
    kind: coast
    centre: China
    army: han, pek, sik
    fleet: ecs, pek, scs, sik, ton, yel
    seeds: [[112.0, 23.2], [115.5, 24.5], [118.0, 27.0], [120.0, 30.0], [119.0, 33.0]]
  cey:
    name: {en: Ceylon, fr: Ceylan}
    kind: coast
    centre: neutral
    fleet: eio, wio
    seeds: [[80.9, 7.2]]
  cly:
    name: Clyde
    kind: coast
    army: edi, lpl
    fleet: edi, lpl, nao, nwg
    seeds: [[-4.6, 56.0], [-5.0, 56.8], [-5.0, 57.5], [-4.2, 58.3]]
  con:
    name: Constantinople
    also: {en: [Istanbul]}
    kind: coast
    centre: Turkey
    army: ank, bul, smy
    fleet: aeg, ank, bla, bul/ec, bul/sc, smy
    seeds: [[27.0, 41.2], [28.3, 41.4], [27.2, 39.8], [29.3, 39.9], [30.4, 40.7]]
    waters: [[26.7, 40.4], [28.0, 40.75], [29.0, 41.0]]
  dan:
    name: Danakil
    abbr: {en: Dan, fr: Dnk}
    kind: coast
    army: eth, mog
    fleet: ade, eth, mog
    seeds: [[44.7, 9.7], [47.0, 10.0], [44.7, 7.5]]
  dec:
    name: Deccan
    kind: land
    army: cal, del, mad, raj
    seeds: [[77.5, 23.0], [80.5, 22.5], [77.0, 19.5], [79.5, 19.5]]
  del:
    name: Delhi
    kind: land
    centre: India
    army: afg, cal, dec, kas, nep, raj, snd
    seeds: [[72.5, 30.3], [76.0, 29.7], [78.0, 30.0], [77.5, 27.5], [80.5, 26.0]]
  den:
    name: {en: Denmark, fr: Danemark}
    abbr: {en: Den, fr: Dan}
    kind: coast
    centre: neutral
    army: kie, swe
    fleet: bal, hel, kie, nth, ska, swe
    seeds: [[9.1, 55.3], [9.0, 56.4], [10.0, 57.2], [10.4, 55.3], [11.9, 55.5]]
    waters: [[10.8, 55.5], [12.6, 55.8], [10.1, 55.3]]
  eaf:
    name: {en: East Africa, fr: Afrique orientale}
    abbr: {en: Eaf, fr: AfO}
    kind: coast
    army: eth, mog, obg, sud
    fleet: mog, obg, som
    seeds: [[33.0, 4.0], [37.5, 2.5], [39.5, -1.5], [34.0, -3.0], [37.0, -7.0]]
  edi:
    name: {en: Edinburgh, fr: Édimbourg}
    kind: coast
    centre: England
    army: cly, lpl, yor
    fleet: cly, nth, nwg, yor
    seeds: [[-2.7, 55.7], [-3.5, 56.0], [-3.5, 56.8], [-3.0, 57.4]]
  egy:
    name: {en: Egypt, fr: Égypte}
    kind: coast
    centre: neutral
    army: fez, jor, pen, sud
    coasts:
      ec: {fleet: [jor/wc, red, sud, sue], at: [34.6, 24.6]}
      nc: {fleet: [ems, jor/nc, pen, sue], at: [29.2, 30.7]}
    seeds: [[27.5, 30.0], [30.3, 30.5], [29.7, 29.4], [30.9, 28.5], [27.5, 26.0], [27.5, 23.0], [31.5, 23.0], [34.0, 23.5], [33.0, 30.7], [33.9, 29.7], [33.1, 28.7], [34.2, 30.9], [34.2, 28.6]]
    focus: [27.5, 25.5]
  eth:
    name: {en: Ethiopia, fr: Éthiopie}
    kind: coast
    centre: neutral
    army: dan, eaf, mog, sud
    fleet: ade, dan, red, sud
    seeds: [[39.5, 15.0], [37.0, 12.0], [41.5, 12.5], [42.5, 11.3], [40.0, 8.5], [37.5, 7.0]]
  fez:
    name: Fezzan
    kind: land
    army: egy, lib, pen, sah, sud
    seeds: [[13.5, 26.5], [18.0, 26.0], [22.5, 25.5], [15.0, 21.0], [22.0, 20.0]]
  fin:
    name: {en: Finland, fr: Finlande}
    kind: coast
    army: nwy, stp, swe
    fleet: gob, stp/sc, swe
    seeds: [[22.5, 61.0], [27.5, 61.3], [29.0, 63.0], [23.0, 63.3], [27.5, 65.0], [26.0, 66.3], [27.5, 67.3]]
  for:
    name: {en: Formosa, fr: Formose}
    kind: coast
    centre: neutral
    fleet: ecs, scs
    seeds: [[121.3, 23.7]]
  fuj:
    name: Fuji
    kind: coast
    army: kyo, osa, tok
    fleet: ecs, osa, spo, tok
    seeds: [[137.3, 34.7], [138.6, 35.0]]
  gal:
    name: {en: Galicia, fr: Galicie}
    kind: land
    army: boh, klu, rum, sil, ukr, vie, war
    seeds: [[19.1, 49.8], [21.0, 49.8], [23.0, 49.9], [24.7, 50.0], [24.5, 48.9], [25.7, 48.4]]
  gas:
    name: {en: Gascony, fr: Gascogne}
    kind: coast
    army: bre, bur, mar, par, spa
    fleet: bre, mao, spa/nc
    seeds: [[-0.5, 45.9], [1.4, 45.8], [1.4, 44.6], [-0.8, 43.5], [0.9, 43.3]]
  gre:
    name: {en: Greece, fr: Grèce}
    kind: coast
    centre: neutral
    army: alb, bul, ser
    fleet: aeg, alb, bul/sc, ion
    seeds: [[21.8, 40.4], [23.1, 40.7], [21.2, 39.2], [23.5, 38.3], [22.2, 37.5]]
  han:
    name: {en: Hankow, fr: Hankou}
    kind: land
    centre: China
    army: can, kan, pek, sik
    seeds: [[108.5, 31.5], [112.5, 32.0], [111.5, 28.5], [114.5, 30.0]]
  hok:
    name: Hokkaido
    kind: coast
    fleet: jap, npo
    seeds: [[142.8, 43.4]]
  hol:
    name: {en: Holland, fr: Hollande}
    also: {en: [Netherlands], fr: [Pays-Bas]}
    kind: coast
    centre: neutral
    army: bel, kie, ruh
    fleet: bel, hel, kie, nth
    seeds: [[4.6, 51.9], [5.8, 51.6], [5.0, 52.7], [6.5, 53.0], [6.4, 52.3]]
  imo:
    name: {en: Inner Mongolia, fr: Mongolie-Intérieure}
    abbr: {en: Imo, fr: MoI}
    kind: land
    army: kan, man, omo, pek, sin
    seeds: [[100.0, 42.0], [106.0, 41.5], [112.0, 42.5], [117.0, 44.0]]
  ira:
    name: Iran
    also: {en: [Persia], fr: [Perse]}
    kind: coast
    centre: neutral
    army: afg, arm, bag, sev, snd, tur
    fleet: ara, bag, per, snd
    seeds: [[47.5, 38.0], [48.5, 34.5], [50.0, 31.0], [53.0, 35.0], [57.0, 36.5], [59.0, 34.0], [54.0, 28.5], [58.5, 30.0], [59.0, 26.5]]
  ire:
    name: {en: Ireland, fr: Irlande}
    abbr: {en: Ire, fr: Eir}
    kind: coast
    centre: neutral
    fleet: iri, nao
    seeds: [[-8.0, 53.3], [-9.0, 52.2], [-7.0, 54.5]]
  jav:
    name: Java
    kind: coast
    centre: neutral
    fleet: cel, eio, mal, tim
    seeds: [[107.5, -7.0], [110.5, -7.4], [113.3, -7.9]]
  joh:
    name: Johore
    also: {en: [Joharra, Johor]}
    kind: coast
    centre: England
    army: tha
    fleet: and, mal, sia, tha/ec, tha/wc
    seeds: [[101.2, 5.8], [102.3, 4.0], [103.3, 2.3]]
  jor:
    name: {en: Jordan, fr: Jordanie}
    kind: coast
    army: bag, egy, nej, syr
    coasts:
      nc: {fleet: [egy/nc, ems, syr], at: [34.9, 33]}
      wc: {fleet: [egy/ec, nej/wc, red], at: [35.3, 27.8]}
    seeds: [[35.6, 32.5], [36.4, 30.7], [38.8, 32.0], [36.3, 28.5], [37.2, 26.8], [39.0, 29.5]]
    focus: [39, 30.5]
  kan:
    name: {en: Kansu, fr: Gansu}
    abbr: {en: Kan, fr: Gan}
    kind: land
    army: han, imo, pek, sik, sin, tib
    seeds: [[98.0, 38.0], [102.0, 35.0], [104.0, 38.0], [108.0, 36.5], [106.0, 34.0]]
  kar:
    name: Karafuto
    kind: coast
    centre: neutral
    army: sak
    fleet: jap, npo, okh, sak
    seeds: [[142.9, 47.2], [143.0, 49.4]]
  kas:
    name: {en: Kashmir, fr: Cachemire}
    abbr: {en: Kas, fr: Cac}
    kind: land
    army: afg, del
    seeds: [[73.5, 34.8], [76.5, 34.7], [74.0, 33.0], [76.7, 33.0]]
  kie:
    name: Kiel
    kind: coast
    centre: Germany
    army: ber, den, hol, mun, ruh, sax
    fleet: bal, ber, den, hel, hol
    seeds: [[8.0, 53.2], [8.2, 52.5], [9.8, 51.4], [10.0, 53.5], [9.6, 54.4], [11.0, 53.6], [10.6, 52.2]]
  klu:
    name: Klug
    also: {en: [Cluj]}
    kind: land
    centre: Austria
    army: bud, gal, rum, ser, vie
    seeds: [[21.4, 48.2], [22.8, 47.9], [22.3, 46.6], [21.7, 45.5], [24.6, 47.2], [24.5, 46.1]]
  kor:
    name: {en: Korea, fr: Corée}
    abbr: {en: Kor, fr: Cor}
    kind: coast
    centre: neutral
    army: man, vla
    fleet: ecs, jap, man, vla, yel
    seeds: [[126.5, 39.5], [127.5, 37.5], [127.8, 35.5], [128.3, 41.3]]
  kyo:
    name: Kyoto
    kind: coast
    centre: Japan
    army: aki, fuj, kyu, osa, tok
    fleet: aki, jap, kyu
    seeds: [[134.0, 35.5], [135.5, 35.7], [137.3, 36.4]]
  kyu:
    name: Kyushu
    kind: coast
    army: kyo, osa
    fleet: ecs, jap, kyo, osa
    seeds: [[131.0, 32.3], [130.9, 33.5], [132.0, 34.5]]
  lao:
    name: Laos
    kind: land
    army: ann, cam, sha, sik, tha, vtn
    seeds: [[101.8, 21.3], [102.3, 19.6], [103.0, 18.3], [104.6, 16.9], [105.7, 15.3]]
  lib:
    name: {en: Libya, fr: Libye}
    kind: coast
    army: fez, pen, sah, tun
    fleet: ion, pen, tun
    seeds: [[12.0, 32.0], [14.5, 31.0], [17.3, 30.0]]
  lon:
    name: {en: London, fr: Londres}
    kind: coast
    centre: England
    army: wal, yor
    fleet: eng, nth, wal, yor
    seeds: [[-0.1, 51.5], [1.0, 52.5], [-0.4, 51.9], [-0.9, 51.0]]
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
  lvn:
    name: {en: Livonia, fr: Livonie}
    also: {en: [Livo, Lvo, Lva]}
    loosely: Liv
    kind: coast
    army: mos, pru, stp, war
    fleet: bal, gob, pru, stp/sc
    seeds: [[22.3, 56.0], [24.0, 54.6], [26.6, 55.3], [26.3, 57.2], [25.8, 58.7]]
  mad:
    name: Madras
    kind: coast
    centre: India
    army: cal, dec, raj
    fleet: ara, ben, cal, eio, raj, wio
    seeds: [[74.8, 16.5], [78.0, 15.0], [77.0, 11.5], [78.0, 9.0], [81.5, 16.8], [83.0, 18.7]]
  man:
    name: {en: Manchuria, fr: Mandchourie}
    abbr: {en: Man, fr: Mdc}
    kind: coast
    centre: neutral
    army: imo, kor, omo, pek, sib, vla
    fleet: kor, pek, yel
    seeds: [[122.0, 41.5], [124.5, 42.0], [123.0, 47.0], [122.0, 51.0], [127.5, 46.5], [126.0, 43.5]]
  mar:
    name: {en: Marseilles, fr: Marseille}
    also: {en: [Mars]}
    kind: coast
    centre: France
    army: bur, gas, pie, spa
    fleet: gol, pie, spa/sc
    seeds: [[2.7, 43.0], [3.3, 44.4], [4.6, 45.2], [5.9, 45.5], [6.2, 44.1]]
  mog:
    name: Mogadiscio
    also: {en: [Mogadishu]}
    kind: coast
    centre: Italy
    army: dan, eaf, eth
    fleet: ade, dan, eaf, som
    seeds: [[50.0, 10.5], [48.3, 7.0], [45.0, 3.8], [42.5, 3.3]]
  mon:
    name: {en: Montenegro, fr: Monténégro}
    also: {en: [Monte Negro]}
    kind: coast
    army: alb, bud, ser, tri
    fleet: adr, alb, tri
    seeds: [[18.0, 44.4], [17.2, 43.6], [18.7, 43.6], [18.7, 42.8]]
  mor:
    name: {en: Morocco, fr: Maroc}
    abbr: {en: Mor, fr: Mrc}
    kind: coast
    centre: neutral
    army: alg, obd, sah
    fleet: alg, mao, obd, sao, wms
    seeds: [[-5.6, 35.3], [-7.0, 32.5], [-3.0, 34.0], [-10.0, 29.0], [-13.5, 26.0]]
  mos:
    name: {en: Moscow, fr: Moscou}
    kind: land
    centre: Russia
    army: lvn, oms, sev, stp, ukr, war
    seeds: [[27.3, 53.3], [31.0, 53.2], [30.3, 56.0], [35.0, 53.0], [35.0, 56.3], [39.5, 57.2], [41.0, 54.0], [45.0, 57.0], [47.0, 53.0], [48.0, 49.5], [48.5, 47.0]]
  mun:
    name: Munich
    kind: land
    centre: Germany
    army: boh, bur, kie, ruh, sax, tyr
    seeds: [[8.0, 48.1], [8.7, 49.2], [9.8, 50.3], [11.0, 49.8], [9.9, 48.2], [11.4, 48.4], [12.4, 48.8]]
  nap:
    name: Naples
    kind: coast
    centre: Italy
    army: apu, rom
    fleet: apu, ion, rom, tys
    seeds: [[14.6, 41.0], [15.8, 40.4], [16.4, 39.2], [16.0, 38.3]]
  nej:
    name: {en: Nejd, fr: Nedjd}
    abbr: {en: Nej, fr: Ned}
    kind: coast
    army: bag, jor, yem
    coasts:
      ec: {fleet: [bag, per, yem], at: [49.5, 27]}
      wc: {fleet: [jor/wc, red, yem], at: [38.6, 23.3]}
    seeds: [[38.8, 24.3], [42.0, 27.0], [46.5, 27.0], [49.0, 25.5], [41.0, 21.5], [45.0, 23.0], [49.5, 23.0]]
  nep:
    name: {en: Nepal, fr: Népal}
    kind: land
    army: cal, del, tib
    seeds: [[82.0, 29.0], [84.5, 28.0], [87.0, 27.7]]
  nwy:
    name: {en: Norway, fr: Norvège}
    abbr: {en: Nwy, fr: Nge}
    also: {en: [Norw], fr: [Nvg]}
    kind: coast
    centre: neutral
    army: fin, stp, swe
    fleet: bar, nth, nwg, ska, stp/nc, swe
    seeds: [[7.0, 59.0], [10.6, 59.8], [10.8, 61.3], [7.0, 62.0], [10.6, 63.3], [13.4, 65.2], [15.6, 67.2], [18.3, 68.5], [21.0, 69.2], [24.0, 69.3], [27.0, 69.8], [29.8, 69.7]]
  omo:
    name: {en: Outer Mongolia, fr: Mongolie-Extérieure}
    abbr: {en: Omo, fr: MoE}
    kind: land
    centre: neutral
    army: imo, man, sib, sin
    seeds: [[94.0, 48.0], [101.0, 46.0], [108.0, 46.0], [114.0, 48.0], [103.0, 49.5]]
  oms:
    name: Omsk
    kind: coast
    centre: Russia
    army: mos, sib, stp, tur
    fleet: sib, stp/nc
    seeds: [[54.0, 47.8], [55.0, 53.0], [56.0, 58.0], [59.0, 63.0], [61.0, 67.5], [67.0, 67.0], [70.0, 61.0], [72.0, 55.0], [63.0, 51.0]]
  osa:
    name: Osaka
    kind: coast
    centre: Japan
    army: fuj, kyo, kyu
    fleet: ecs, fuj, kyu
    seeds: [[133.6, 33.5], [134.8, 33.9], [135.8, 33.8]]
  par:
    name: Paris
    kind: land
    centre: France
    army: bre, bur, gas, pic
    seeds: [[2.3, 48.7], [1.3, 48.2], [0.9, 47.2], [2.3, 47.3], [3.1, 48.6]]
  pek:
    name: {en: Peking, fr: Pékin}
    kind: coast
    centre: China
    army: can, han, imo, kan, man
    fleet: can, man, yel
    seeds: [[113.0, 38.5], [116.5, 40.0], [113.5, 35.5], [117.5, 36.5], [121.0, 37.0]]
  pen:
    name: {en: Pentapolis, fr: Pentapole}
    also: {en: [Pentopolis]}
    kind: coast
    centre: neutral
    army: egy, fez, lib
    fleet: egy/nc, ems, ion, lib
    seeds: [[21.3, 31.8], [21.0, 29.5], [24.0, 30.8]]
  phi:
    name: Philippines
    kind: coast
    centre: neutral
    fleet: cel, ecs, scs, spo
    seeds: [[121.0, 16.5], [122.5, 13.0], [124.0, 10.5], [125.0, 7.7]]
  pic:
    name: {en: Picardy, fr: Picardie}
    kind: coast
    army: bel, bre, bur, par
    fleet: bel, bre, eng
    seeds: [[0.6, 49.4], [1.9, 50.0], [3.4, 49.7]]
  pie:
    name: {en: Piedmont, fr: Piémont}
    kind: coast
    army: mar, tus, tyr, ven
    fleet: gol, mar, tus
    seeds: [[7.6, 45.2], [7.8, 44.2], [9.1, 44.7], [8.7, 45.6], [9.8, 45.4]]
  por:
    name: Portugal
    kind: coast
    centre: neutral
    army: spa
    fleet: mao, spa/nc, spa/sc
    seeds: [[-7.7, 41.3], [-8.0, 40.0], [-8.3, 38.8], [-8.3, 37.5]]
  pos:
    name: {en: Posen, fr: Posnanie}
    kind: coast
    centre: Germany
    army: ber, pru, sax, sil
    fleet: bal, ber, pru
    seeds: [[15.3, 53.8], [15.5, 52.7], [17.0, 54.2], [17.0, 53.0]]
  pru:
    name: {en: Prussia, fr: Prusse}
    kind: coast
    army: lvn, pos, sil, war
    fleet: bal, lvn, pos
    seeds: [[18.8, 53.9], [18.9, 52.9], [20.4, 53.9], [21.7, 54.5]]
  raj:
    name: Rajasthan
    kind: coast
    army: dec, del, mad, snd
    fleet: ara, mad, snd
    seeds: [[73.0, 27.0], [71.5, 23.0], [74.0, 23.5], [73.5, 20.5]]
  rom:
    name: Rome
    kind: coast
    centre: Italy
    army: apu, nap, tus, ven
    fleet: nap, tus, tys
    seeds: [[12.4, 42.5], [12.6, 41.8], [13.4, 41.7]]
  ruh:
    name: Ruhr
    kind: land
    army: bel, bur, hol, kie, mun
    seeds: [[7.0, 51.1], [7.9, 51.6], [7.0, 50.2], [7.1, 49.4], [8.4, 50.6]]
  rum:
    name: {en: Rumania, fr: Roumanie}
    abbr: {en: Rum, fr: Rou}
    also: {en: [Romania, Roumania], fr: [Rmn]}
    kind: coast
    centre: neutral
    army: bul, gal, klu, ser, sev, ukr
    fleet: bla, bul/ec, sev
    seeds: [[23.5, 44.6], [25.5, 44.6], [28.0, 44.5], [27.0, 46.0], [27.2, 47.4], [28.4, 45.8]]
  sah:
    name: Sahara
    kind: land
    army: alg, fez, lib, mor, obe, tun
    seeds: [[-3.0, 29.0], [2.0, 30.0], [7.3, 30.3], [-6.0, 25.0], [2.0, 24.0], [8.0, 25.0]]
  sai:
    name: {en: Saigon, fr: Saïgon}
    kind: coast
    centre: France
    army: ann, cam
    fleet: ann, cam, scs, sia
    seeds: [[105.3, 9.3], [106.6, 10.5], [108.0, 11.3]]
  sak:
    name: {en: Sakhalin, fr: Sakhaline}
    kind: coast
    army: kar
    fleet: jap, kar, okh
    seeds: [[143.2, 51.9], [143.2, 53.5]]
  sax:
    name: {en: Saxony, fr: Saxe}
    kind: land
    army: ber, boh, kie, mun, pos, sil
    seeds: [[11.6, 51.6], [13.0, 51.3], [14.4, 51.4], [12.2, 50.7]]
  ser:
    name: {en: Serbia, fr: Serbie}
    kind: land
    centre: neutral
    army: alb, bud, bul, gre, klu, mon, rum
    seeds: [[20.3, 44.4], [21.6, 44.1], [20.4, 43.4], [21.6, 42.8], [21.9, 41.6]]
  sev:
    name: {en: Sevastopol, fr: Sébastopol}
    abbr: {en: Sev, fr: Seb}
    also: {en: [Sebastopol]}
    kind: coast
    centre: Russia
    army: arm, ira, mos, rum, ukr
    fleet: arm, bla, rum
    seeds: [[30.0, 46.8], [32.8, 47.2], [34.0, 45.1], [36.0, 48.2], [38.3, 50.5], [42.0, 49.5], [39.5, 45.0], [42.5, 43.2], [45.0, 45.5], [46.5, 42.5], [48.5, 40.7]]
    focus: [37, 48]
  sha:
    name: Shan
    kind: land
    army: brm, lao, sik, tha
    seeds: [[98.6, 23.2], [98.8, 20.5], [99.8, 22.2]]
  sib:
    name: {en: Siberia, fr: Sibérie}
    kind: coast
    army: man, omo, oms, sin, tur, vla
    fleet: npo, okh, oms, vla
    seeds: [[80.0, 65.0], [82.0, 60.0], [82.0, 53.0], [82.0, 50.0], [92.0, 54.0], [104.0, 54.0], [115.0, 54.0], [123.0, 56.0], [132.0, 57.0], [138.0, 57.5], [143.0, 60.5], [150.0, 61.0], [100.0, 63.0], [125.0, 63.0]]
    focus: [100, 59]
  sik:
    name: Sikang
    kind: coast
    army: brm, can, han, kan, lao, sha, tib, vtn
    fleet: can, ton, vtn
    seeds: [[100.5, 29.5], [104.0, 30.0], [100.5, 26.0], [102.0, 23.6], [104.0, 25.5], [107.5, 26.0], [108.6, 22.6]]
  sil:
    name: {en: Silesia, fr: Silésie}
    kind: land
    army: boh, gal, pos, pru, sax, war
    seeds: [[16.2, 51.4], [17.2, 51.2], [18.4, 51.1], [17.9, 52.1]]
  sin:
    name: Sinkiang
    kind: land
    centre: neutral
    army: imo, kan, omo, sib, tib, tur
    seeds: [[78.0, 40.0], [83.0, 38.5], [83.0, 44.0], [90.0, 38.5], [88.0, 46.0], [93.0, 42.0]]
  smy:
    name: {en: Smyrna, fr: Smyrne}
    kind: coast
    centre: Turkey
    army: ank, arm, con, syr
    fleet: aeg, con, ems, syr
    seeds: [[27.7, 38.3], [30.4, 38.3], [29.5, 37.0], [32.8, 38.2], [35.5, 38.4], [35.0, 37.2], [37.8, 38.6]]
    focus: [29.3, 38.3]
  snd:
    name: Sind
    kind: coast
    army: afg, del, ira, raj
    fleet: ara, ira, raj
    seeds: [[64.0, 26.5], [67.5, 29.0], [68.5, 25.5], [70.3, 28.8]]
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
  stp:
    name: {en: St Petersburg, fr: Saint-Pétersbourg}
    abbr: StP
    also: {en: [Saint Petersburg, St Pete, Petersburg, Petrograd], fr: [St-Pétersbourg]}
    kind: coast
    centre: Russia
    army: fin, lvn, mos, nwy, oms
    coasts:
      nc: {fleet: [bar, nwy, oms], at: [41.0, 64.6]}
      sc: {fleet: [fin, gob, lvn], at: [30.0, 59.8]}
    seeds: [[29.3, 58.6], [30.7, 60.2], [33.5, 58.5], [33.0, 62.3], [32.5, 65.0], [32.0, 67.2], [32.0, 68.9], [38.0, 67.0], [39.0, 60.0], [45.0, 60.3], [49.0, 62.0], [50.0, 66.5]]
    focus: [42, 60.5]
  sud:
    name: {en: Sudan, fr: Soudan}
    abbr: {en: Sud, fr: Sou}
    kind: coast
    army: eaf, egy, eth, fez, obf
    fleet: egy/ec, eth, red
    seeds: [[27.5, 19.5], [31.5, 19.5], [35.5, 20.5], [36.5, 18.0], [31.0, 14.0], [27.0, 12.0], [31.0, 9.0]]
  sum:
    name: Sumatra
    kind: coast
    fleet: and, eio, mal
    seeds: [[97.5, 3.5], [101.0, 0.0], [104.0, -3.5]]
  swe:
    name: {en: Sweden, fr: Suède}
    abbr: {en: Swe, fr: Sue}
    kind: coast
    centre: neutral
    army: den, fin, nwy
    fleet: bal, den, fin, gob, nwy, ska
    seeds: [[13.4, 55.8], [12.8, 57.3], [13.2, 59.4], [14.5, 61.2], [17.0, 59.5], [15.2, 63.0], [17.4, 64.6], [19.3, 66.0], [22.0, 66.5], [19.5, 64.0], [17.0, 62.0]]
  syr:
    name: {en: Syria, fr: Syrie}
    kind: coast
    army: arm, bag, jor, smy
    fleet: ems, jor/nc, smy
    seeds: [[37.0, 36.1], [39.0, 36.6], [36.5, 34.2], [39.5, 34.7], [40.6, 36.7]]
  tha:
    name: {en: Thailand, fr: Thaïlande}
    kind: coast
    centre: neutral
    army: brm, cam, joh, lao, sha
    coasts:
      ec: {fleet: [cam, joh, sia], at: [100.7, 13.3]}
      wc: {fleet: [and, brm, joh], at: [97.8, 9.6]}
    seeds: [[99.8, 17.8], [100.5, 15.0], [102.3, 15.3], [99.0, 12.0], [99.0, 9.3]]
  tib:
    name: Tibet
    kind: land
    army: brm, cal, kan, nep, sik, sin
    seeds: [[84.0, 33.0], [86.0, 31.3], [91.0, 29.8], [90.0, 34.0], [95.5, 30.5], [95.5, 33.5]]
  tok:
    name: Tokyo
    kind: coast
    centre: Japan
    army: aki, fuj, kyo
    fleet: aki, fuj, jap, npo, spo
    seeds: [[139.3, 36.3], [140.9, 37.0], [141.2, 38.8], [141.2, 40.4], [140.2, 41.0]]
  tri:
    name: Trieste
    kind: coast
    centre: Austria
    army: bud, mon, tyr, ven, vie
    fleet: adr, mon, ven
    seeds: [[14.3, 46.2], [14.3, 45.3], [16.0, 46.2], [16.6, 45.2], [15.6, 44.4]]
  tun:
    name: Tunis
    also: {en: [Tunisia], fr: [Tunisie]}
    kind: coast
    centre: neutral
    army: alg, lib, sah
    fleet: alg, ion, lib, tys, wms
    seeds: [[8.8, 36.6], [10.2, 35.5], [9.3, 33.7]]
  tur:
    name: Turkestan
    kind: land
    army: afg, ira, oms, sib, sin
    seeds: [[54.0, 44.0], [56.0, 40.0], [62.0, 45.0], [63.0, 39.5], [67.5, 40.0], [72.0, 43.0], [70.0, 47.0], [77.0, 46.0]]
  tus:
    name: {en: Tuscany, fr: Toscane}
    abbr: {en: Tus, fr: Tos}
    kind: coast
    army: pie, rom, ven
    fleet: gol, pie, rom, tys
    seeds: [[10.4, 43.9], [11.5, 43.6], [11.3, 42.8]]
  tyr:
    name: {en: Tyrolia, fr: Tyrol}
    also: {en: [Tyo, Tyl, Trl, Tyrol], fr: [Trl]}
    kind: land
    army: boh, mun, pie, tri, ven, vie
    seeds: [[10.7, 47.0], [10.4, 46.1], [12.0, 46.8], [13.3, 47.6], [14.1, 47.6]]
  ukr:
    name: Ukraine
    kind: land
    army: gal, mos, rum, sev, war
    seeds: [[26.3, 51.2], [27.3, 49.7], [28.8, 48.6], [30.5, 51.0], [31.7, 48.9], [34.3, 50.6]]
  ven:
    name: {en: Venice, fr: Venise}
    also: {en: [Venetia], fr: [Vénétie]}
    kind: coast
    centre: Italy
    army: apu, pie, rom, tri, tus, tyr
    fleet: adr, apu, tri
    seeds: [[11.3, 45.1], [12.6, 45.8], [11.5, 44.6], [12.7, 43.9], [13.5, 43.1]]
  vie:
    name: {en: Vienna, fr: Vienne}
    kind: land
    centre: Austria
    army: boh, bud, gal, klu, tri, tyr
    seeds: [[16.2, 48.4], [15.5, 47.6], [17.9, 48.2], [17.0, 47.5], [19.6, 48.6]]
  vla:
    name: Vladivostok
    kind: coast
    centre: Russia
    army: kor, man, sib
    fleet: jap, kor, okh, sib
    seeds: [[131.0, 43.3], [132.0, 45.0], [135.5, 45.5], [133.0, 50.0], [139.0, 50.0], [138.0, 53.3]]
  vtn:
    name: {en: Viet Nam, fr: Viêt Nam}
    kind: coast
    centre: neutral
    army: ann, lao, sik
    fleet: ann, sik, ton
    seeds: [[104.6, 22.0], [106.2, 21.8], [105.6, 20.0], [104.7, 19.3]]
  wal:
    name: {en: Wales, fr: pays de Galles}
    abbr: {en: Wal, fr: PGa}
    also: {fr: [PdG, Galles]}
    kind: coast
    army: lon, lpl, yor
    fleet: eng, iri, lon, lpl
    seeds: [[-3.8, 52.7], [-3.8, 52.0], [-2.1, 52.2], [-2.6, 51.1], [-4.5, 50.5]]
  war:
    name: {en: Warsaw, fr: Varsovie}
    abbr: {en: War, fr: Var}
    kind: land
    centre: Russia
    army: gal, lvn, mos, pru, sil, ukr
    seeds: [[20.2, 52.2], [20.2, 51.0], [22.2, 52.8], [22.8, 51.4], [24.4, 52.5]]
  yem:
    name: {en: Yemen, fr: Yémen}
    kind: coast
    centre: neutral
    army: nej
    fleet: ade, ara, nej/ec, nej/wc, per, red
    seeds: [[44.0, 15.0], [43.8, 17.5], [48.0, 16.0], [53.0, 18.5], [57.0, 21.5], [55.5, 23.5]]
  yor:
    name: Yorkshire
    also: {en: [York]}
    kind: coast
    army: edi, lon, lpl, wal
    fleet: edi, lon, nth
    seeds: [[-1.5, 54.9], [-0.9, 54.1], [-0.7, 53.3], [-1.2, 52.7]]
  ade:
    name: {en: Gulf of Aden, fr: golfe d’Aden}
    kind: sea
    fleet: ara, dan, eth, mog, red, som, yem
    seeds: [[44.0, 12.0], [47.0, 12.3], [51.0, 13.3]]
  adr:
    name: {en: Adriatic Sea, fr: mer Adriatique}
    also: {en: [ADS]}
    kind: sea
    fleet: alb, apu, ion, mon, tri, ven
    seeds: [[13.2, 44.8], [15.5, 42.8], [17.3, 41.5], [18.7, 41.1]]
  aeg:
    name: {en: Aegean Sea, fr: mer Égée}
    abbr: {en: AEG, fr: EGE}
    also: {en: [Aegean]}
    kind: sea
    fleet: bul/sc, con, ems, gre, ion, smy
    seeds: [[25.6, 40.2], [25.0, 38.0], [23.6, 37.6], [23.9, 36.6], [25.0, 36.4], [26.6, 36.5]]
  and:
    name: {en: Andaman Sea, fr: mer d’Andaman}
    kind: sea
    fleet: ben, brm, eio, joh, mal, sum, tha/wc
    seeds: [[96.0, 14.0], [94.0, 9.0], [97.0, 9.0], [95.0, 6.5], [98.9, 5.0]]
  ara:
    name: {en: Arabian Sea, fr: mer d’Arabie}
    kind: sea
    fleet: ade, ira, mad, per, raj, snd, som, wio, yem
    seeds: [[59.0, 24.3], [65.0, 22.0], [56.0, 15.5], [63.0, 15.0], [70.0, 18.0], [72.0, 14.0]]
  bal:
    name: {en: Baltic Sea, fr: mer Baltique}
    kind: sea
    fleet: ber, den, gob, kie, lvn, pos, pru, swe
    seeds: [[10.7, 54.5], [12.0, 54.4], [13.0, 55.0], [15.0, 55.2], [20.0, 56.4], [17.4, 56.9]]
  bar:
    name: {en: Barents Sea, fr: mer de Barents}
    kind: sea
    fleet: nwg, nwy, stp/nc
    seeds: [[28.0, 72.0], [38.0, 70.0], [38.0, 65.5], [43.0, 70.0]]
  ben:
    name: {en: Bay of Bengal, fr: golfe du Bengale}
    kind: sea
    fleet: and, brm, cal, eio, mad
    seeds: [[83.0, 14.0], [88.0, 18.5], [88.0, 12.0], [92.0, 17.0]]
  bla:
    name: {en: Black Sea, fr: mer Noire}
    abbr: {en: BLA, fr: NOI}
    kind: sea
    fleet: ank, arm, bul/ec, con, rum, sev
    seeds: [[29.3, 41.5], [30.0, 43.5], [35.0, 43.0], [39.0, 42.5], [36.5, 46.0]]
    focus: [33.0, 43.3]
  cel:
    name: {en: Celebes Sea, fr: mer de Célèbes}
    kind: sea
    fleet: bor, jav, mal, phi, scs, spo, tim
    seeds: [[115.0, -5.0], [118.5, -2.0], [122.0, 3.0], [121.0, 7.5], [127.0, 3.5], [123.0, -4.0]]
  ecs:
    name: {en: East China Sea, fr: mer de Chine orientale}
    abbr: {en: ECS, fr: MCO}
    kind: sea
    fleet: can, for, fuj, jap, kor, kyu, osa, phi, scs, spo, yel
    seeds: [[123.0, 20.5], [121.5, 26.8], [124.0, 29.5], [127.3, 33.5], [128.0, 32.0], [127.0, 25.5], [133.0, 30.5], [137.3, 32.4]]
  eio:
    name: {en: East Indian Ocean, fr: océan Indien Est}
    abbr: {en: EIO, fr: OIE}
    kind: sea
    fleet: and, ben, cey, jav, mad, mal, sum, tim, wio
    seeds: [[81.5, 10.3], [84.0, 7.0], [84.0, 2.0], [92.0, 2.0], [94.0, -1.0], [88.0, -7.0], [97.0, -1.0], [102.0, -7.0], [106.0, -9.0]]
  ems:
    name: {en: Eastern Mediterranean, fr: Méditerranée orientale}
    abbr: {en: EMS, fr: MOR}
    also: {en: [Eas, EMed, East Med, Eastern Med], fr: [MME, Méditerranée est]}
    kind: sea
    fleet: aeg, egy/nc, ion, jor/nc, pen, smy, sue, syr
    seeds: [[28.3, 35.3], [31.0, 35.5], [35.0, 35.8], [33.8, 32.0], [31.6, 33.2], [29.7, 31.7], [26.2, 34.0], [25.0, 33.0]]
  eng:
    name: {en: English Channel, fr: Manche}
    abbr: {en: ENG, fr: MAN}
    also: {en: [ECh, Channel, Chan]}
    kind: sea
    fleet: bel, bre, iri, lon, mao, nth, pic, wal
    seeds: [[1.3, 50.8], [-2.0, 50.1], [-4.0, 49.6], [-6.0, 49.1]]
  gob:
    name: {en: Gulf of Bothnia, fr: golfe de Botnie}
    abbr: {en: GOB, fr: BOT}
    also: {en: [Bot, Both], fr: [GdB]}
    kind: sea
    fleet: bal, fin, lvn, stp/sc, swe
    seeds: [[18.5, 58.8], [21.0, 58.2], [23.5, 57.7], [25.0, 59.8], [19.5, 61.5], [23.0, 65.0]]
  gol:
    name: {en: Gulf of Lyon, fr: golfe du Lion}
    abbr: {en: GOL, fr: GLI}
    also: {en: [Lyo, Gulf of Lyons, Gulf of Lion], fr: [GdL, Lio, golfe de Lyon]}
    kind: sea
    fleet: mar, pie, spa/sc, tus, tys, wms
    seeds: [[1.3, 40.5], [4.0, 41.0], [7.0, 41.6], [9.2, 43.7]]
  hel:
    name: {en: Helgoland Bight, fr: baie de Helgoland}
    also: {en: [Heligoland Bight], fr: [BdH, baie d'Heligoland]}
    kind: sea
    fleet: den, hol, kie, nth
    seeds: [[7.8, 54.2], [7.4, 55.2], [6.0, 54.2]]
  ion:
    name: {en: Ionian Sea, fr: mer Ionienne}
    kind: sea
    fleet: adr, aeg, alb, apu, ems, gre, lib, nap, pen, tun, tys
    seeds: [[11.7, 36.3], [13.0, 37.0], [15.8, 37.7], [17.0, 38.6], [17.3, 39.8], [19.0, 39.7], [22.2, 36.0], [18.0, 33.5], [21.5, 34.0]]
  iri:
    name: {en: Irish Sea, fr: mer d’Irlande}
    abbr: {en: IRI, fr: IRL}
    kind: sea
    fleet: eng, ire, lpl, mao, nao, wal
    seeds: [[-4.9, 54.1], [-5.3, 52.7], [-6.5, 51.0], [-9.0, 50.6], [-4.5, 51.3]]
  jap:
    name: {en: Sea of Japan, fr: mer du Japon}
    kind: sea
    fleet: aki, ecs, hok, kar, kor, kyo, kyu, npo, okh, sak, tok, vla
    seeds: [[130.2, 35.3], [132.0, 39.0], [136.0, 38.5], [138.5, 42.0], [140.5, 46.0], [141.0, 50.0], [141.1, 51.9]]
  mal:
    name: {en: Malay Sea, fr: mer de Malaisie}
    kind: sea
    fleet: and, bor, cel, eio, jav, joh, sia, sum
    seeds: [[100.7, 3.2], [104.5, 1.0], [107.0, -1.5], [106.5, -5.0], [110.0, -4.5]]
  mao:
    name: {en: Mid-Atlantic Ocean, fr: Atlantique central}
    abbr: {en: MAO, fr: ATL}
    also: {en: [Mid, MAt, Midatlantic], fr: [OAC, AtM, Atlantique, océan Atlantique, Atlantique Centre, Atlantique moyen]}
    kind: sea
    fleet: bre, eng, gas, iri, mor, nao, obb, por, sao, spa/nc, spa/sc, wms
    seeds: [[-3.5, 46.5], [-6.5, 47.2], [-10.0, 48.2], [-13.5, 49.3], [-18.0, 48.0], [-12.0, 43.0], [-12.0, 38.0], [-6.8, 35.9], [-9.0, 35.0]]
  nao:
    name: {en: North Atlantic Ocean, fr: Atlantique Nord}
    abbr: {en: NAO, fr: ATN}
    also: {en: [NAt], fr: [OAN, océan Atlantique Nord]}
    kind: sea
    fleet: cly, ire, iri, lpl, mao, nwg, oba
    seeds: [[-12.0, 56.0], [-7.5, 56.0], [-5.9, 55.3], [-8.0, 59.0], [-13.0, 60.3], [-19.0, 62.0], [-12.0, 53.0], [-11.3, 51.5], [-20.0, 51.5]]
  npo:
    name: {en: North Pacific Ocean, fr: Pacifique Nord}
    abbr: {en: NPO, fr: PAN}
    kind: sea
    fleet: hok, jap, kar, obl, okh, sib, spo, tok
    seeds: [[143.5, 37.5], [143.3, 41.3], [150.0, 39.0], [147.0, 45.0], [144.3, 46.0], [151.0, 51.0], [152.5, 55.0], [150.5, 58.5]]
  nth:
    name: {en: North Sea, fr: mer du Nord}
    abbr: {en: NTH, fr: NRD}
    also: {en: [NtS]}
    kind: sea
    fleet: bel, den, edi, eng, hel, hol, lon, nwg, nwy, ska, yor
    seeds: [[-1.2, 56.6], [1.0, 58.5], [3.6, 59.8], [1.0, 54.5], [3.5, 53.0], [2.5, 51.8], [6.2, 57.4], [3.8, 54.6], [6.8, 56.5]]
  nwg:
    name: {en: Norwegian Sea, fr: mer de Norvège}
    abbr: {en: NWG, fr: MNG}
    also: {en: [Nrg, NwS], fr: [MNv]}
    kind: sea
    fleet: bar, cly, edi, nao, nth, nwy
    seeds: [[-2.8, 59.6], [-2.4, 58.2], [-0.8, 60.4], [3.0, 62.3], [12.0, 69.5], [-7.0, 62.5], [-13.0, 64.3], [-21.0, 67.0], [0.0, 72.0], [18.0, 72.0]]
  okh:
    name: {en: Sea of Okhotsk, fr: mer d’Okhotsk}
    kind: sea
    fleet: jap, kar, npo, sak, sib, vla
    seeds: [[140.0, 55.0], [141.5, 57.5], [145.3, 55.0], [145.6, 51.5], [144.8, 58.3]]
  per:
    name: {en: Persian Gulf, fr: golfe Persique}
    kind: sea
    fleet: ara, bag, ira, nej/ec, yem
    seeds: [[49.5, 28.8], [52.0, 26.3], [55.5, 26.0]]
  red:
    name: {en: Red Sea, fr: mer Rouge}
    abbr: {en: RED, fr: MRO}
    kind: sea
    fleet: ade, egy/ec, eth, jor/wc, nej/wc, sud, sue, yem
    seeds: [[34.6, 26.0], [36.5, 24.0], [39.0, 20.0], [41.5, 15.5]]
  sao:
    name: {en: South Atlantic Ocean, fr: Atlantique Sud}
    abbr: {en: SAO, fr: ATS}
    kind: sea
    fleet: mao, mor, obc
    seeds: [[-11.0, 32.3], [-16.0, 33.0], [-15.0, 29.0]]
  scs:
    name: {en: South China Sea, fr: mer de Chine méridionale}
    abbr: {en: SCS, fr: MCM}
    kind: sea
    fleet: ann, bor, bru, can, cel, ecs, for, phi, sai, sia, ton
    seeds: [[111.0, 10.0], [111.0, 14.5], [114.0, 7.0], [117.5, 8.5], [117.5, 14.0], [115.6, 20.0], [118.5, 21.5], [120.0, 19.5]]
  sia:
    name: {en: Gulf of Siam, fr: golfe de Siam}
    kind: sea
    fleet: bor, bru, cam, joh, mal, sai, scs, tha/ec
    seeds: [[101.0, 11.0], [103.0, 8.0], [105.5, 5.5], [108.0, 3.5], [110.5, 4.0]]
  ska:
    name: Skagerrak
    also: {en: [Skag]}
    kind: sea
    fleet: den, nth, nwy, swe
    seeds: [[9.0, 57.8], [10.6, 58.7], [11.4, 57.2], [11.6, 56.4]]
  som:
    name: {en: Somali Sea, fr: mer de Somalie}
    kind: sea
    fleet: ade, ara, eaf, mog, obh, wio
    seeds: [[53.0, 9.5], [55.0, 4.0], [48.0, 0.0], [43.0, -5.0], [53.0, -7.0]]
  spo:
    name: {en: South Pacific Ocean, fr: Pacifique Sud}
    abbr: {en: SPO, fr: PAS}
    kind: sea
    fleet: cel, ecs, fuj, npo, obk, phi, tim, tok
    seeds: [[127.0, 13.0], [129.0, 7.5], [133.0, 1.0], [132.0, 22.0], [140.0, 31.0], [141.0, 34.0], [148.0, 33.0], [145.0, 15.0], [147.0, 0.0]]
  sue:
    name: Suez
    abbr: {en: SUE, fr: SUZ}
    kind: sea
    fleet: egy/ec, egy/nc, ems, red
    seeds: [[31.8, 31.1], [31.7, 29.6], [32.6, 28.0]]
  tim:
    name: {en: Timor Sea, fr: mer de Timor}
    kind: sea
    fleet: cel, eio, jav, obj, spo
    seeds: [[113.0, -10.5], [118.0, -10.0], [126.0, -9.0], [132.0, -7.0]]
  ton:
    name: {en: Gulf of Tonkin, fr: golfe du Tonkin}
    kind: sea
    fleet: ann, can, scs, sik, vtn
    seeds: [[107.3, 19.8], [108.3, 17.8], [110.0, 17.5], [111.6, 20.4]]
  tys:
    name: {en: Tyrrhenian Sea, fr: mer Tyrrhénienne}
    abbr: {en: TYS, fr: MTY}
    also: {en: [Tyn, Tyh, Tyrr], fr: [Trn]}
    loosely: Tyr
    kind: sea
    fleet: gol, ion, nap, rom, tun, tus, wms
    seeds: [[10.5, 42.2], [11.0, 40.5], [10.4, 38.1], [11.7, 38.4], [14.2, 38.6], [15.4, 38.5], [16.0, 39.3]]
  wio:
    name: {en: West Indian Ocean, fr: océan Indien Ouest}
    abbr: {en: WIO, fr: OIO}
    kind: sea
    fleet: ara, cey, eio, mad, obi, som
    seeds: [[64.0, 7.0], [74.0, 9.0], [78.3, 7.3], [78.0, 3.0], [66.0, -5.0], [77.0, -7.0]]
  wms:
    name: {en: Western Mediterranean, fr: Méditerranée occidentale}
    abbr: {en: WMS, fr: MOC}
    also: {en: [Wes, WMed, West Med, Western Med], fr: [MMO, Méditerranée ouest]}
    kind: sea
    fleet: alg, gol, mao, mor, spa/sc, tun, tys
    seeds: [[-4.4, 36.0], [0.0, 37.3], [1.0, 38.6], [4.0, 38.5], [7.6, 38.3], [7.0, 39.5]]
  yel:
    name: {en: Yellow Sea, fr: mer Jaune}
    abbr: {en: YEL, fr: JAU}
    kind: sea
    fleet: can, ecs, kor, man, pek
    seeds: [[120.0, 38.7], [123.5, 37.5], [123.0, 34.5]]
  oba:
    name: {en: Off Board A, fr: Hors carte A}
    abbr: {en: OBA, fr: HCA}
    kind: sea
    fleet: nao, obb, obl
    off-board: yes
  obb:
    name: {en: Off Board B, fr: Hors carte B}
    abbr: {en: OBB, fr: HCB}
    kind: sea
    fleet: mao, oba, obc, obk, obl
    off-board: yes
  obc:
    name: {en: Off Board C, fr: Hors carte C}
    abbr: {en: OBC, fr: HCC}
    kind: sea
    fleet: obb, obd, obh, obi, obj, obk, sao
    off-board: yes
  obd:
    name: {en: Off Board D, fr: Hors carte D}
    abbr: {en: Obd, fr: Hcd}
    kind: coast
    army: mor, obe, obf, obg
    fleet: mor, obc, obg
    off-board: yes
  obe:
    name: {en: Off Board E, fr: Hors carte E}
    abbr: {en: Obe, fr: Hce}
    kind: land
    army: obd, obg, sah
    off-board: yes
  obf:
    name: {en: Off Board F, fr: Hors carte F}
    abbr: {en: Obf, fr: Hcf}
    kind: land
    army: obd, obg, sud
    off-board: yes
  obg:
    name: {en: Off Board G, fr: Hors carte G}
    abbr: {en: Obg, fr: Hcg}
    kind: coast
    army: eaf, obd, obe, obf
    fleet: eaf, obd, obh
    off-board: yes
  obh:
    name: {en: Off Board H, fr: Hors carte H}
    abbr: {en: OBH, fr: HCH}
    kind: sea
    fleet: obc, obg, obi, som
    off-board: yes
  obi:
    name: {en: Off Board I, fr: Hors carte I}
    abbr: {en: OBI, fr: HCI}
    kind: sea
    fleet: obc, obh, wio
    off-board: yes
  obj:
    name: {en: Off Board J, fr: Hors carte J}
    abbr: {en: OBJ, fr: HCJ}
    kind: sea
    fleet: obc, obk, tim
    off-board: yes
  obk:
    name: {en: Off Board K, fr: Hors carte K}
    abbr: {en: OBK, fr: HCK}
    kind: sea
    fleet: obb, obc, obj, obl, spo
    off-board: yes
  obl:
    name: {en: Off Board L, fr: Hors carte L}
    abbr: {en: OBL, fr: HCL}
    kind: sea
    fleet: npo, oba, obb, obk
    off-board: yes
  swi:
    name: {en: Switzerland, fr: Suisse}
    abbr: {en: Swi, fr: Sui}
    kind: impassable
    seeds: [[6.7, 46.3], [7.9, 47.1], [9.0, 47.1], [8.3, 46.5]]
  him:
    name: {en: Himalayas, fr: Himalaya}
    kind: impassable
    seeds: [[72.3, 37.8], [76.0, 37.8], [79.0, 36.5], [80.5, 33.5], [80.5, 31.5]]
  aci:
    name: {en: Arctic Circle, fr: cercle arctique}
    abbr: {en: Arc, fr: Arc}
    kind: impassable
    seeds: [[60.0, 73.0], [72.0, 72.0], [85.0, 71.0], [100.0, 71.0], [118.0, 70.5], [135.0, 70.0], [150.0, 69.0]]
    waters: [[52, 70], [62, 70.3], [72, 73], [135, 73]]
  afr:  # crossed only through the boxes
    name: {en: Africa beyond the board, fr: Afrique hors carte}
    kind: impassable
    seeds: [[-13.0, 20.0], [-6.0, 19.0], [2.0, 17.5], [9.0, 18.5], [14.0, 15.0], [20.0, 13.5], [21.0, 8.0], [26.0, 4.0], [27.0, -3.0], [29.0, -9.0]]
    waters: [[0, 2]]
  des:  # a patch on each bank parts the two coasts of Egypt
    name: {en: Banks of Suez, fr: rives de Suez}
    kind: impassable
    seeds: [[30.9, 29.6], [32.9, 29.7]]

drawing:
  projection: {type: miller, meridian: 65}
  frame: {width-mm: 305, west: [-13.0, 53.0], east: [149.5, 44.0], south: [110.0, -11.8], north: [25.0, 72.8]}
  lenses:  # a negative gain shrinks empty country
    - {at: [19.5, 44.5], radius-km: 2770, gain: 0.41}
    - {at: [120.6, 24.6], radius-km: 340, gain: 0.56}
    - {at: [142.4, 47.0], radius-km: 870, gain: 0.57}
    - {at: [91.0, 65.4], radius-km: 4400, gain: -0.26}
    - {at: [-0.8, 12.1], radius-km: 4080, gain: -0.15}
    - {at: [54.2, -20.7], radius-km: 3040, gain: -0.34}
    - {at: [28.8, 67.2], radius-km: 2060, gain: -0.47}
    - {at: [-9.6, 40.0], radius-km: 930, gain: 0.36}
    - {at: [142.6, 5.2], radius-km: 4170, gain: -0.3}
    - {at: [53.7, 33.8], radius-km: 4070, gain: -0.23}
    - {at: [154.2, 68.6], radius-km: 4630, gain: -0.5}
    - {at: [0.2, 49.8], radius-km: 510, gain: 0.57}
    - {at: [-2.9, 55.5], radius-km: 520, gain: 0.71}
    - {at: [13.2, 41.8], radius-km: 620, gain: 0.87}
    - {at: [15.2, 53.3], radius-km: 430, gain: 0.33}
    - {at: [20.3, 41.5], radius-km: 380, gain: 0.46}
    - {at: [33.0, 29.3], radius-km: 410, gain: 0.53}
    - {at: [103.7, 12.4], radius-km: 1010, gain: 1.12}
    - {at: [137.2, 35.8], radius-km: 650, gain: 1.26}
    - {at: [6.6, 51.8], radius-km: 1030, gain: 0.34}
    - {at: [78.8, 2.1], radius-km: 3450, gain: -0.14}
    - {at: [100.4, 13.4], radius-km: 1340, gain: -0.4}
    - {at: [9.5, 56.8], radius-km: 470, gain: 0.3}
    - {at: [27.1, 41.5], radius-km: 590, gain: 0.3}
  channels:  # water cut through the land so that a narrow strait can be seen
    - {name: Gibraltar, width-mm: 2.6, path: [[-6.6, 35.9], [-5.6, 35.95], [-4.6, 36.0]]}
    - {name: Dover, width-mm: 2.6, path: [[1.0, 50.65], [1.5, 51.0], [2.0, 51.35]]}
    - {name: North Channel, width-mm: 2.4, path: [[-6.7, 55.6], [-5.9, 55.15], [-5.3, 54.5]]}
    - {name: Messina, width-mm: 1.1, path: [[15.5, 38.5], [15.6, 38.2], [15.45, 37.9]]}
    - {name: Bonifacio, width-mm: 0.7, path: [[8.6, 41.3], [9.8, 41.3]]}
    - {name: Sound, width-mm: 0.8, path: [[12.35, 56.25], [12.65, 56.0], [12.8, 55.65], [12.65, 55.3]]}
    - {name: Great Belt, width-mm: 0.6, path: [[10.8, 55.9], [10.95, 55.3], [10.9, 54.6]]}
    - {name: Kerch, width-mm: 0.7, path: [[36.65, 45.6], [36.5, 44.9]]}
    - {name: Gulf of Finland, width-mm: 1.8, path: [[22.5, 59.5], [25, 59.85], [28, 60.05]]}
    - {name: Bosporus, width-mm: 0.8, path: [[29.2, 41.4], [28.95, 40.85], [28.0, 40.75]]}
    - {name: Dardanelles, width-mm: 0.8, path: [[28.0, 40.75], [26.75, 40.42], [26.0, 39.95]]}
    - {name: Suez, width-mm: 6.4, path: [[31.7, 31.4], [31.7, 29.8], [32.3, 28.4]]}
    - {name: Red Sea, width-mm: 5.4, path: [[32.3, 28.4], [34.2, 26.6], [36.6, 24], [38.8, 20.2], [41, 16.8]]}
    - {name: Bab el Mandeb, width-mm: 2.8, path: [[41.5, 16], [43.3, 12.7], [44.5, 12]]}
    - {name: Gulf of Aden, width-mm: 5, path: [[45.5, 12.1], [50, 13.3]]}
    - {name: Persian Gulf, width-mm: 6, path: [[50, 28.3], [52.5, 26]]}
    - {name: Hormuz, width-mm: 2.8, path: [[54, 25.8], [56.4, 26.5], [57.6, 25]]}
    - {name: Palk Strait, width-mm: 2.8, path: [[78.2, 7.9], [79.3, 9.3], [80.8, 11]]}
    - {name: Malacca, width-mm: 2.8, path: [[98.6, 5], [100.4, 2.9], [103.3, 0.7], [104.8, 0.4]]}
    - {name: Sunda, width-mm: 2.6, path: [[105, -6.8], [106.4, -5.3]]}
    - {name: Bali, width-mm: 2.6, path: [[115.6, -7.3], [115.6, -9.5]]}
    - {name: Hainan, width-mm: 1.2, path: [[109.3, 20.15], [111, 20.25]]}
    - {name: Tsugaru, width-mm: 2.6, path: [[139.6, 41.2], [140.7, 41.55], [142, 41.65]]}
    - {name: La Pérouse, width-mm: 2.6, path: [[141, 45.7], [143, 45.7]]}
    - {name: Tartary, width-mm: 2.8, path: [[141, 50.5], [141.1, 52.2], [141.1, 53.8]]}
  islands:  # land added so that a small island holds a unit
    - {name: Hokkaido, width-mm: 6.4, path: [[142, 43.5], [144.5, 43.5]]}
    - {name: Ceylon, width-mm: 9, path: [[82.3, 7.2], [82.4, 5.2]]}
    - {name: Formosa, width-mm: 7.6, path: [[122, 24.2], [121.5, 22.7]]}
    - {name: Luzon, width-mm: 6.6, path: [[121.5, 17], [121.6, 15]]}
    - {name: Visayas, width-mm: 4, path: [[121.6, 14.5], [123.5, 12], [124.6, 8.2]]}
    - {name: Java, width-mm: 5.6, path: [[108, -7.5], [113, -8]]}
    - {name: Kra, width-mm: 4.4, path: [[99, 13], [98.8, 10], [100.1, 7.2]]}
    - {name: Malaya, width-mm: 6.4, path: [[102, 5.2], [103, 3.4]]}
    - {name: Sakhalin, width-mm: 6.8, path: [[143.5, 54.2], [143.4, 50], [143.4, 47.2]]}
    - {name: Kyushu, width-mm: 6, path: [[130.9, 32.2], [131.3, 33.4], [132.3, 34.2]]}
    - {name: Shikoku, width-mm: 7, path: [[132.8, 33.9], [135.6, 33.9]]}
    - {name: Tokai, width-mm: 6, path: [[136, 34.4], [138.7, 34.6]]}
    - {name: San-in, width-mm: 5, path: [[133.3, 35.4], [135.5, 35.9], [136.7, 36.6]]}
    - {name: Echigo, width-mm: 5.6, path: [[137.8, 37.4], [139, 38.4], [139.7, 39.7]]}
    - {name: Sanriku, width-mm: 5, path: [[140.8, 36.3], [141.3, 38], [141.7, 40]]}
    - {name: Sumatra, width-mm: 4.6, path: [[97, 3], [99.8, -0.3], [103, -4]]}
    - {name: Korea, width-mm: 6.4, path: [[127.4, 38.3], [127.9, 36]]}
    - {name: Mekong, width-mm: 5.4, path: [[105.6, 9.3], [107.8, 10.7]]}
  crossings:  # adjacent across owned water; drawn as a bridge
    - {between: [den, swe], path: [[12.2, 55.72], [13.35, 55.85]]}
    - {name: Sinai, in: egy, path: [[30.3, 30.6], [33.2, 30.6]]}
  canals:
    - {in: kie, path: [[8.9, 53.85], [9.6, 54.2], [10.3, 54.45]]}
    # Fleets follow the Arctic shore, though neither Omsk nor Siberia borders the Barents Sea.
    - {name: Northern sea route, between: [stp, oms, sib], path: [[45.5, 67], [54, 67.6], [62, 68.2], [70, 67.2], [82, 66.5]]}
