- rule: The 1958 game starts with stacks, and with Cologne and three Black Sea centres as homes.
  game: {variant: original-1958}
  expect:
    units:
      Austria: [F tri, A vie, A vie]
      England: [F lon, F lon, A lon]
      France: [F bre, A par, A par]
      Germany: [F kie, A ber, A ber]
      Italy: [F nap, A rom, A rom]
      Russia: [F stp/sc, F sev, A mos, A mos]
      Turkey: [F con, A con, A con]
  says: [Ber Col Kie = 3, Ank Con Sin = 3]
- rule: Switzerland and Albania are centres; Tunis and Munich are not.
  game: {variant: original-1958, season: Autumn 1902, powers: {Italy: {units: "A Pie, A Alb, F Tun, A Mun", centres: "Rom, Nap", orders: A Pie-Swi}}}
  expect: {centres: {Italy: [alb, nap, rom, swi]}}
- rule: The units of a stack go their own ways, or one stays.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1901
    powers: {France: {units: "A Par, A Par", orders: "A Par-Bur, A Par-Gas"}, England: {units: "F Lon, F Lon, A Lon", orders: "F Lon-NTH, F Lon H, A Lon-Wal"}}
  expect: {units: {France: [A bur, A gas], England: [F nth, F lon, A wal]}}
- rule: Armies stack in their capital and fleets in their base, and nowhere else.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1902
    powers: {France: {units: "A Par, A Bur, F Bre, F MAO, A Mar, A Pie", centres: "Par, Bre, Mar", orders: "A Bur-Par, F MAO-Bre, A Pie-Mar"}}
  expect: {units: {France: [A par, A par, F bre, F bre, A mar, A pie]}}
- rule: A stack defends with one, and its units cannot support each other.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1902
    powers: {France: {units: "A Par, A Par", centres: Par, orders: "A Par S A Par, A Par H"}, Germany: {units: "A Bur, A Pic", orders: "A Bur-Par, A Pic S A Bur-Par"}}
  expect: {dislodged: {France: [A par, A par]}}
- rule: Only one unit of a stack supports a given unit.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1902
    powers: {France: {units: "A Par, A Par, A Pic", centres: Par, orders: "A Pic-Bur, A Par S A Pic-Bur, A Par S A Pic-Bur"}, Germany: {units: "A Bur, A Mun", orders: A Mun S A Bur}}
  expect: {dislodged: {}}
- rule: The units of a stack may support different units.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1902
    powers: {France: {units: "A Par, A Par, A Pic, A Spa", centres: Par, orders: "A Pic-Bur, A Spa-Gas, A Par S A Pic-Bur, A Par S A Spa-Gas"}, Germany: {units: "A Bur, A Gas"}}
  expect: {dislodged: {Germany: [A bur, A gas]}}
- rule: An army cannot enter its capital past its own fleet, nor a fleet its base past its own army.
  game:
    variant: original-1958
    season: Spring 1902
    powers: {England: {units: "F Lon, A Wal", centres: Lon, orders: A Wal-Lon}, Turkey: {units: "A Con, F BLA", centres: Con, orders: F BLA-Con}}
  expect: {units: {England: [F lon, A wal], Turkey: [A con, F bla]}}
- rule: Armies are built only in the capital and fleets only in the base, whatever stands there.
  needs: stacks
  game:
    variant: original-1958
    season: Winter 1902
    powers: {France: {units: "A Par, A Bre", centres: "Par, Bre, Mar, Spa, Por", adjustments: "+A Mar, F Mar, A Bre, A Par, A Par, F Bre"}}
  expect: {gained: {France: [A par, A par, F bre]}}
- rule: A power that has lost its base builds no fleet.
  needs: stacks
  game: {variant: original-1958, season: Winter 1902, powers: {France: {centres: "Par, Mar", adjustments: "+F Bre, F Mar"}, England: {centres: Bre}}}
  expect: {units: {}}
- rule: A lost capital is replaced by one other home centre until it is retaken.
  needs: stacks
  game: {variant: original-1958, season: Winter 1902, powers: {France: {centres: "Bre, Mar, Spa", adjustments: "+A Mar, A Bre, A Mar"}, Germany: {centres: Par}}}
  expect: {units: {France: [A mar, A mar]}}
  then:
    - game: {powers: {France: {orders: "A Mar-Bur, A Mar-Gas"}}}
    - game: {powers: {France: {orders: A Bur-Par, adjustments: "+A Mar, A Par"}}}
      expect: {units: {France: [A par, A par, A gas]}}
- rule: There are no convoys.
  needs: transports
  game: {variant: original-1958, season: Spring 1902, powers: {England: {units: "A Lon, F NTH", orders: "A Lon-Nwy, F NTH C A Lon-Nwy"}}}
  expect: {units: {England: [A lon, F nth]}}
- rule: A fleet that starts with an army sails with it at once, and lands it later.
  needs: transports
  game: {variant: original-1958, season: Spring 1901, powers: {England: {units: "A Lon, F Lon, F Lon", centres: "Lon, Edi, Lpl", orders: "A Lon Emb F Lon, A/F Lon-NTH, F Lon-ENG"}}}
  expect: {units: {England: [A/F nth, F eng]}}
  then:
    - game: {powers: {England: {orders: A NTH Dis Nwy}}}
      expect: {units: {England: [A nwy, F nth, F eng]}}
- rule: An army moves in to board a fleet on a coast, and leaves it again, by orders in French.
  needs: transports
  game: {variant: original-1958, season: Spring 1901, powers: {France: {language: fr, units: "A Par, F Bre", centres: "Par, Bre", orders: A Par embarque sur F Bre}}}
  expect: {units: {France: [A/F bre]}}
  then:
    - game: {powers: {France: {orders: "A Bre débarque en Bre, F Bre - Pic"}}}
      expect: {units: {France: [A bre, F pic]}}
- rule: A fleet moves in to take an army aboard.
  needs: transports
  game: {variant: original-1958, season: Spring 1901, powers: {France: {units: "A Pic, F ENG", orders: "F ENG-Pic, A Pic Emb F ENG"}}}
  expect: {units: {France: [A/F pic]}}
- rule: No army boards a fleet at sea.
  game: {variant: original-1958, season: Spring 1901, powers: {France: {units: "A Pic, F ENG", orders: A Pic Emb F ENG}}}
  expect: {units: {France: [A pic, F eng]}}
- rule: Eighteen centres do not win until there are eighteen units.
  needs: victory-by-units
  game:
    variant: original-1958
    season: Autumn 1905
    powers:
      Russia:
        units: A Mos, A War, A Sev, A StP, A Swe, A Nwy, A Den, A Kie, A Ber, A Col, A Vie, A Bud, A Tri, A Ser, A Rum, A Bul, A Con
        centres: Ank
  expect: {end: null}
  then:
    - game: {}
    - game: {powers: {Russia: {adjustments: +A Mos}}}
      expect: {end: {winners: [Russia]}}
- rule: The units of a dislodged stack retreat separately.
  needs: stacks
  game:
    variant: original-1958
    season: Spring 1902
    powers: {France: {units: "A Par, A Par", centres: Par, retreats: "A Par-Gas, A Par-Bre"}, Germany: {units: "A Bur, A Pic", orders: "A Bur-Par, A Pic S A Bur-Par"}}
  expect: {units: {France: [A gas, A bre], Germany: [A par, A pic]}}
- rule: An army that is ordered to its fleet's port, and to board it there, does so.
  needs: transports
  game: {variant: original-1958, season: Spring 1901, powers: {France: {units: "A Par, F Bre", orders: "A Par-Bre, A Par Emb F Bre"}}}
  expect: {units: {France: [A/F bre]}}
