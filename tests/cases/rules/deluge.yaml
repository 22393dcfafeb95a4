- rule: Six provinces sink after 1901, and Wales, the Ruhr and Tyrolia become centres of their own countries.
  needs: flood
  game:
    variant: deluge
    season: Winter 1901
    powers: {England: {units: A Lon, centres: Lon}, Germany: {units: A Mun, centres: Mun}, Austria: {units: A Vie, centres: Vie}}
  expect: {centres: {England: [wal], Germany: [mun, ruh], Austria: [tyr, vie]}, units: {England: [F lon], Germany: [A mun], Austria: [A vie]}}
  says: ["covers Lon, Hol, Bel, Gas, Ven and Lvn."]
- rule: Nine provinces sink after 1902, and Ukraine becomes a centre.
  needs: flood
  game: {variant: deluge, season: Winter 1902, powers: {Russia: {units: A Mos, centres: "Mos, Sev, Rum, Den, Lpl"}}}
  expect: {centres: {Russia: [mos, ukr]}}
  says: ["covers Lpl, Yor, Pic, Apu, Rum, Sev, Fin, Syr and Den."]
- rule: Eight provinces sink after 1903, and Piedmont becomes a centre.
  needs: flood
  game: {variant: deluge, season: Winter 1903, powers: {Italy: {units: A Rom, centres: "Rom, Nap, Bre, Par, Bud, StP, Kie"}}}
  expect: {centres: {Italy: [pie, rom]}}
  says: ["covers Bre, Par, Tus, Nap, Bud, StP, Arm and Kie."]
- rule: Twelve provinces sink after 1904; Bohemia becomes a centre, and Switzerland an unowned one that armies can enter.
  needs: flood
  game: {variant: deluge, season: Winter 1904, powers: {Austria: {units: A Tyr, centres: "Tyr, Vie, Ruh, Ukr"}}}
  expect: {centres: {Austria: [boh, tyr]}}
  says: ["covers Mar, Por, Rom, Vie, Gre, Pru, Mos, Ber, Ruh, Gal, Ukr and Bul."]
  then:
    - game: {powers: {Austria: {orders: A Tyr-Swi}}}
      expect: {units: {Austria: [A swi]}}
    - game: {powers: {Austria: {orders: A Swi H}}}
      expect: {centres: {Austria: [boh, swi, tyr]}}
- rule: Seven provinces sink after 1905, and Silesia becomes a centre.
  needs: flood
  game: {variant: deluge, season: Winter 1905, powers: {Germany: {units: A Mun, centres: "Mun, Wal, Swe, Tri, Con, War"}}}
  expect: {centres: {Germany: [mun, sil]}}
  says: ["covers Wal, Cly, Swe, Tri, Alb, Con and War."]
- rule: Seven provinces sink after 1906, and North Africa becomes a centre.
  needs: flood
  game: {variant: deluge, season: Winter 1906, powers: {Italy: {units: A Naf, centres: "Pie, Edi, Spa, Tun, Ser, Smy, Sil, Boh"}}}
  expect: {centres: {Italy: [naf, pie]}}
  says: ["covers Edi, Spa, Tun, Ser, Smy, Sil and Boh."]
- rule: After 1907 only Switzerland is left.
  needs: flood
  game: {variant: deluge, season: Winter 1907, powers: {Italy: {units: A Swi, centres: "Swi, Nwy, Mun, Pie, Tyr, Naf, Ank"}}}
  expect: {centres: {Italy: [swi]}, end: null}
  says: ["covers Nwy, Mun, Pie, Tyr, Naf, Bur and Ank."]
- rule: A doomed centre still counts, and can be built in, in its last Winter.
  needs: flood
  game: {variant: deluge, season: Autumn 1901, powers: {England: {units: F NTH, centres: Lon, orders: F NTH-Hol, adjustments: +F Lon}}}
  expect: {units: {England: [F hol, F lon]}, centres: {England: [wal]}}
- rule: A sunk province is a sea, which gives its inland neighbours a coast and which no army walks into.
  needs: flood
  game: {variant: deluge, season: Spring 1902, powers: {France: {units: "A Bur, F Gas", orders: "A Bur-Bel, F Gas-Par"}}}
  expect: {units: {France: [A bur, F par]}}
- rule: A fleet convoys across a sunk province.
  needs: flood
  game: {variant: deluge, season: Spring 1902, powers: {France: {units: "A Par, F Gas", orders: "A Par-Spa, F Gas C A Par-Spa"}}}
  expect: {units: {France: [A spa, F gas]}}
- rule: Switzerland is still shut in 1904.
  game: {variant: deluge, season: Spring 1904, powers: {Germany: {units: A Mun, orders: A Mun-Swi}}}
  expect: {units: {Germany: [A mun]}}
- rule: A new centre goes to its occupant before the power in whose borders it lies.
  needs: flood
  game: {variant: deluge, season: Winter 1901, powers: {France: {units: A Ruh, centres: Par}, Germany: {units: A Mun, centres: Mun}}}
  expect: {centres: {France: [par, ruh], Germany: [mun]}}
- rule: An empty new centre goes to the power in whose borders it lies before its last visitor.
  needs: flood
  game: {variant: deluge, season: Spring 1901, powers: {France: {units: A Bur, centres: Par, orders: A Bur-Ruh}, Germany: {units: A Mun, centres: Mun}}}
  then:
    - game: {powers: {France: {orders: A Ruh-Bur}}}
      expect: {centres: {France: [par], Germany: [mun, ruh]}}
- rule: An empty new centre in nobody's borders goes to its last visitor.
  needs: flood
  game: {variant: deluge, season: Spring 1906, powers: {Italy: {units: A Tun, centres: Pie, orders: A Tun-Naf}}}
  then:
    - game: {powers: {Italy: {orders: A Naf-Tun}}}
      expect: {centres: {Italy: [naf, pie]}}
- rule: A new centre with no occupant, country or visitor is nobody's.
  needs: flood
  game: {variant: deluge, season: Winter 1906, powers: {Italy: {units: A Pie, centres: Pie}}}
  expect: {centres: {Italy: [pie]}}
  says: [is now a centre]
- rule: A new centre is a home to its own country only.
  needs: flood
  game:
    variant: deluge
    season: Winter 1902
    powers: {England: {centres: "Wal, Edi", adjustments: +A Wal}, France: {centres: "Par, Ruh", adjustments: +A Ruh}}
  expect: {units: {England: [A wal]}}
- rule: A power with no home left builds in up to three other centres.
  needs: flood
  game: {variant: deluge, season: Winter 1902, powers: {England: {centres: "Mun, Ser, Spa, Swe", adjustments: "+A Mun, A Ser, A Spa, A Swe"}}}
  expect: {units: {England: [A mun, A ser, A spa]}}
- rule: Once Venice has sunk Rome has two coasts, and a fleet stays on the one where it was.
  needs: flood
  game: {variant: deluge, season: Winter 1901, powers: {Italy: {units: F Rom, centres: Rom}}}
  then:
    - game: {powers: {Italy: {orders: F Rom-Ven}}}
      expect: {orders: {Italy: [{succeeds: false}]}}
      says: [F(Rom)sc]
- rule: A fleet built where the sea has made two coasts names one.
  needs: flood
  game: {variant: deluge, season: Winter 1902, powers: {Italy: {centres: Rom, adjustments: +F Rom/nc}}}
  expect: {gained: {Italy: [F rom/nc]}}
- rule: Whoever owns Switzerland after 1908 wins.
  needs: prize
  game: {variant: deluge, season: Autumn 1908, powers: {Italy: {units: F Pie, orders: F Pie-Swi}, Germany: {units: F Mun, centres: Swi}}}
  expect: {end: {by: rule, winners: [Italy]}}
- rule: If nobody owns Switzerland then, the survivors draw.
  needs: prize
  game: {variant: deluge, season: Autumn 1908, powers: {Italy: {units: F Pie, orders: F Pie-Swi}, Germany: {units: F Mun, orders: F Mun-Swi}}}
  expect: {end: {by: rule, winners: [Germany, Italy]}}
- rule: Eighteen centres do not win.
  game:
    variant: deluge
    season: Autumn 1901
    powers: {Russia: {units: A Mos, centres: "Mos, War, Sev, StP, Swe, Nwy, Den, Kie, Ber, Mun, Vie, Bud, Tri, Ser, Rum, Bul, Con, Ank"}}
  expect: {end: null}
- rule: An army in a coastal centre becomes a fleet, by an order in English or French, and sails next season.
  needs: conversion
  game:
    variant: deluge
    season: Spring 1901
    powers: {England: {units: A Lon, centres: Lon, orders: "A(Lon):F(Lon)"}, France: {language: fr, units: A Bre, centres: Bre, orders: A Bre devient une flotte}}
  expect: {units: {England: [F lon], France: [F bre]}}
  then:
    - game: {powers: {England: {orders: F Lon-NTH}}}
      expect: {units: {England: [F nth], France: [F bre]}}
- rule: No army becomes a fleet inland or outside a centre, and one on two coasts names its coast.
  needs: conversion
  game: {variant: deluge, season: Spring 1901, powers: {France: {units: "A Par, A Pic, A Spa", orders: "A(Par):F(Par), A(Pic):F(Pic), A(Spa):F(Spa)sc"}}}
  expect: {units: {France: [A par, A pic, F spa/sc]}}
- rule: A centre that the sea has reached is a place to become a fleet.
  needs: conversion
  game: {variant: deluge, season: Spring 1902, powers: {France: {units: A Par, orders: "A(Par):F(Par)"}}}
  expect: {units: {France: [F par]}}
- rule: An army that is dislodged does not become a fleet.
  game:
    variant: deluge
    season: Spring 1901
    powers: {France: {units: A Bre, orders: "A(Bre):F(Bre)", retreats: A Bre-Par}, England: {units: "F ENG, F MAO", orders: "F ENG-Bre, F MAO S F ENG-Bre"}}
  expect: {units: {France: [A par], England: [F bre, F mao]}}
- rule: An army cannot both support and become a fleet.
  game:
    variant: deluge
    season: Spring 1901
    powers: {France: {units: "A Bre, A Par", orders: "A Par-Pic, A Bre S A Par-Pic, A(Bre):F(Bre)"}, Germany: {units: A Bel, orders: A Bel-Pic}}
  expect: {units: {France: [F bre, A par], Germany: [A bel]}}
- rule: Armies ride on fleets in Deluge.
  needs: army-fleet
  game: {variant: deluge, season: Spring 1902, powers: {France: {units: "A Par, F Gas", orders: "A(Par) Emb F(Gas), A/F(Gas)-MAO, A(MAO) Dis Por"}}}
  expect: {units: {France: [A por, F mao]}}
- rule: A new centre whose own power is out of the game goes to its last visitor.
  needs: flood
  game: {variant: deluge, season: Spring 1903, powers: {France: {units: A Mar, centres: Mar, orders: A Mar-Pie}}}
  then:
    - game: {powers: {France: {orders: A Pie-Mar}}}
      expect: {centres: {France: [mar, pie]}}
