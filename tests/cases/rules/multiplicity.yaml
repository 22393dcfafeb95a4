- rule: Two armies merge, count as supporting each other, and go on as one unit of strength two.
  needs: multiple-units
  game:
    variant: multiplicity
    season: Spring 1902
    powers: {France: {units: "A Par, A Mar", centres: "Par, Mar", orders: A Par + A Mar - Bur}, Germany: {units: "A Bur, A Mun", centres: Mun}}
  expect: {units: {France: [2A bur], Germany: [A mun]}}
  then:
    - game: {powers: {France: {orders: 2A Bur-Mun}}}
      expect: {units: {France: [2A mun]}}
- rule: A unit merges with one that is already there, by an order in French.
  needs: multiple-units
  game: {variant: multiplicity, season: Spring 1902, powers: {France: {language: fr, units: "A Par, F Bre", orders: A Par et F Bre fusionnent à Bre}}}
  expect: {units: {France: [A/F bre]}}
- rule: Three fleets merge at sea.
  needs: multiple-units
  game: {variant: multiplicity, season: Spring 1902, powers: {England: {units: "F Lon, F Edi, F Yor", orders: Merge F Lon and F Edi and F Yor in NTH}}}
  expect: {units: {England: [3F nth]}}
- rule: A mixed unit never has more armies than fleets.
  game: {variant: multiplicity, season: Spring 1902, powers: {France: {units: "2A Par, F Bre", orders: 2A Par + F Bre - Pic}}}
  expect: {units: {France: [2A par, F bre]}}
- rule: Units merge only in or next to where they stand.
  game: {variant: multiplicity, season: Spring 1902, powers: {France: {units: "A Par, A Mar", orders: A Par + A Mar - Pic}}}
  hides: [2A]
  expect: {orders: {France: [{succeeds: false}]}}
- rule: A merger can have outside support.
  needs: multiple-units
  game:
    variant: multiplicity
    season: Spring 1902
    powers: {France: {units: "A Par, A Mar, A Gas", orders: "A Par + A Mar - Bur, A Gas S A Par-Bur"}, Germany: {units: 2A Bur}}
  expect: {units: {France: [2A bur, A gas]}}
- rule: A merger that is stood off does not happen.
  needs: multiple-units
  game: {variant: multiplicity, season: Spring 1902, powers: {France: {units: "A Par, A Mar", orders: A Par + A Mar - Bur}, Germany: {units: 2A Bur}}}
  expect: {units: {France: [A par, A mar], Germany: [2A bur]}}
- rule: A mixed unit has its full strength on a coast and into one.
  needs: multiple-units
  game:
    variant: multiplicity
    season: Spring 1902
    powers: {France: {units: "A/F Bre, A/F Mar", orders: A/F Bre-Pic}, Germany: {units: "A Pic, 2A Bur", orders: 2A Bur-Mar}}
  expect: {dislodged: {Germany: [A pic]}}
- rule: At sea and into it, only the fleets of a mixed unit count.
  needs: multiple-units
  game:
    variant: multiplicity
    season: Spring 1902
    powers: {France: {units: "A/F Bre, A/F GOL", orders: A/F Bre-ENG}, England: {units: "F ENG, 2F WMS", orders: 2F WMS-GOL}}
  expect: {dislodged: {France: [A/F gol]}}
- rule: Into an inland province only the armies of a mixed unit count.
  needs: multiple-units
  game:
    variant: multiplicity
    season: Spring 1902
    powers: {France: {units: "A/F Bre, A Gas, A/F Bel", orders: "A Gas-Par, A/F Bre S A Gas-Par, A/F Bel-Ruh"}, Germany: {units: "A Par, A Ruh"}}
  expect: {dislodged: {Germany: [A par]}}
- rule: Each part needs a centre.
  needs: multiple-units
  game: {variant: multiplicity, season: Winter 1902, powers: {France: {units: 3A Bur, centres: "Par, Mar", adjustments: -A Bur}}}
  expect: {units: {France: [2A bur]}}
- rule: A build can join a unit in a home centre, unless it would leave more armies than fleets.
  needs: multiple-units
  game: {variant: multiplicity, season: Winter 1902, powers: {France: {units: "A Par, A/F Bre", centres: "Par, Mar, Bre, Spa, Por", adjustments: "+A Bre, A Par, F Bre"}}}
  expect: {units: {France: [2A par, A/2F bre]}}
- rule: A part is detached, in English or French.
  needs: multiple-units
  game: {variant: multiplicity, season: Spring 1902, powers: {France: {units: "3A Bur, A/F Bre", orders: "Detach A Bur-Mun, Détache A Bre - Par"}}}
  expect: {units: {France: [2A bur, A mun, F bre, A par]}}
