- rule: Fortresses can be put on the standard board.
  needs: fortress
  game:
    rules: [{fortress: Bur}]
    season: Spring 1902
    powers:
      France: {units: A Bur}
      Germany: {units: "A Mun, A Ruh", orders: "A Mun-Bur, A Ruh S A Mun-Bur"}
  expect: {units: {France: [A bur], Germany: [A mun, A ruh]}}
  then:
    - game: {powers: {Germany: {orders: "A Mun-Bur, A Ruh S A Mun-Bur"}}}
      expect: {dislodged: {}}
- rule: Two rules that decide the same thing are refused.
  game: {variant: deluge, rules: [multiple-units]}
  refused: "`multiple-units` and `army-fleet` cannot be combined"
- rule: A variant's rule can be left out.
  game: {variant: deluge, without: conversion, season: Spring 1901, powers: {England: {units: A Lon, orders: "A(Lon):F(Lon)"}}}
  expect: {units: {England: [A lon]}}
- rule: A rule that needs fleets is refused on a board with no sea.
  game: {variant: middle-earth-9, rules: [army-fleet]}
  refused: this rule needs fleets
- rule: Deluge can be played in the fog, and a boarding is seen only from nearby.
  needs: flyers
  game:
    variant: deluge
    rules: [flyers]
    season: Spring 1902
    powers: {France: {units: "A Mar, F GOL", orders: "A Mar Emb F GOL, A/F GOL-WMS"}, Italy: {units: A Pie}, Russia: {units: A Mos}}
  expect: {units: {France: [A/F wms], Italy: [A pie], Russia: [A mos]}}
  hides: [GOL]
  flyers: {Italy: {says: [Emb]}, Russia: {hides: [GOL, WMS]}}
- rule: Deluge played as Stab does not show the army that a flood sets afloat.
  needs: conflicts-only
  game: {variant: deluge, rules: [conflicts-only], season: Autumn 1901, powers: {France: {units: A Par, centres: Par, orders: A Par-Gas}, Russia: {units: A Mos, centres: Mos}}}
  says: [The sea covers]
  hides: [(Gas)]
  flyers: {Russia: {hides: [(Gas)]}}
- rule: Middle Earth played as Stab does not show the Nazgul's quiet moves.
  needs: conflicts-only
  game: {variant: middle-earth-9, rules: [conflicts-only], season: Spring 1410, powers: {Angmar: {units: "A Gun, N Gun", orders: N Gun-SAn-GHi}}}
  expect: {units: {Angmar: [A gun, N ghi]}}
  hides: [GHi]
- rule: Multiplicity played as Stab does not show a quiet merger.
  needs: conflicts-only
  game: {variant: multiplicity, rules: [conflicts-only], season: Spring 1902, powers: {France: {units: "A Par, A Mar", orders: A Par + A Mar - Bur}}}
  expect: {units: {France: [2A bur]}}
  hides: [Bur]
- rule: A Lebling army has the benefit of a fortress.
  needs: fortress
  game: {variant: lebling, rules: [{fortress: Bel}], season: Spring 1902, neutrals: A Bel, powers: {France: {units: "A Pic, A Bur", orders: "A Pic-Bel, A Bur S A Pic-Bel"}}}
  expect: {neutrals: [A bel]}
- rule: Spring raid works on both Twin Earths.
  needs: spring-raid
  game: {variant: twin-earth, rules: [spring-raid], season: Spring 1901, powers: {France: {units: A Bel1, orders: A Bel1-Bel2}}}
  expect: {centres: {France: [bel2]}}
- rule: A double army and a single one change the guard.
  needs: changing-the-guard
  game: {variant: middle-earth-9, rules: [changing-the-guard], season: Spring 1410, powers: {Arthedain: {units: "2A Anu, A Art", orders: "2A Anu-Art, A Art-Anu"}}}
  expect: {units: {Arthedain: [2A art, A anu]}}
- rule: A rule that another needs cannot be left out.
  game: {variant: sacred-rhinoceros-4, seed: 1, without: half-armies}
  refused: "`symbols` cannot work without `half-armies`"
