- rule: The Caspian is a sea, with a coast for Moscow and second coasts for Sevastopol and Armenia.
  game: {variant: geophysical-3, season: Spring 1902, powers: {Russia: {units: "F Mos, F Sev/wc, F Arm/ec", orders: "F Mos-CAS, F Sev-CAS, F Arm-BLA"}}}
  expect: {units: {Russia: [F cas, F sev/wc, F arm/ec]}}
- rule: Land sinks, an army that stays drowns, and fleets can then sail there.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {units: F MAO, centres: Lon, orders: Sink Gas}, France: {units: A Gas, centres: Par}}}
  expect: {units: {England: [F mao]}}
  then:
    - game: {powers: {England: {orders: F MAO-Gas}}}
    - game: {powers: {England: {orders: F Gas-Par}}}
      expect: {units: {England: [F par]}}
- rule: A unit that moves away escapes the change.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {centres: Lon, orders: Engloutir Bourgogne}, France: {units: A Bur, orders: A Bur-Par}}}
  expect: {units: {France: [A par]}}
  says: [Bur sinks]
- rule: A sea is raised, a fleet left landlocked dies, and armies can then walk there.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {Russia: {units: A Rum, centres: Sev, orders: Raise BLA}, Turkey: {units: F Ank, centres: Ank}}}
  expect: {units: {Russia: [A rum]}}
  then:
    - game: {powers: {Russia: {orders: A Rum-BLA}}}
      expect: {units: {Russia: [A bla]}}
- rule: Sinking destroys a centre, and raising the land again does not restore it.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {units: A Hol, centres: "Lon, Hol, Bel", orders: Sink Bel}}}
  expect: {centres: {England: [hol, lon]}}
  then:
    - game: {powers: {England: {orders: Élever Bel}}}
    - game: {powers: {England: {orders: A Hol-Bel}}}
    - game: {}
      expect: {units: {England: [A bel]}, centres: {England: [hol, lon]}}
- rule: Switzerland is a mountain, shut to lowland armies until it is levelled.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {Germany: {units: A Mun, centres: Mun, orders: "A Mun-Swi, Level Swi"}}}
  expect: {units: {Germany: [A mun]}}
  then:
    - game: {powers: {Germany: {orders: A Mun-Swi}}}
      expect: {units: {Germany: [A swi]}}
- rule: An army on a mountain moves only to another mountain.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {Austria: {units: A Tyr, centres: Vie, orders: Raise Tyr}}}
  then:
    - game: {powers: {Austria: {orders: A Tyr-Vie}}}
      expect: {units: {Austria: [A tyr]}}
    - game: {powers: {Austria: {orders: "A Tyr-Swi, Aplanir Tyr"}}}
      expect: {units: {Austria: [A swi]}}
      says: [Tyr becomes lowland]
- rule: Fleets follow a mountain's coast, and an army can be convoyed onto one.
  needs: upheaval
  game:
    variant: geophysical-3
    season: Spring 1902
    state: {mountain: [{places: "Pic, Wal"}]}
    powers: {France: {units: "F Bel, A Bre, F ENG", orders: "F Bel-Pic, A Bre-Wal, F ENG C A Bre-Wal"}}
  expect: {units: {France: [F pic, A wal, F eng]}}
- rule: A player works for one change a season.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {centres: Lon, orders: "Sink Bur, Sink Gal"}}}
  says: [Bur sinks]
  hides: [Gal sinks]
- rule: A stabilisation, in English or French, cancels one player's change.
  needs: upheaval
  game:
    variant: geophysical-3
    season: Spring 1902
    powers: {England: {centres: Lon, orders: Sink Par}, Italy: {centres: Rom, orders: Sink Mun}, France: {centres: Par, orders: Stabiliser Par}, Germany: {centres: Mun, orders: Stabilise Mun}}
  expect: {centres: {England: [lon], Italy: [rom], France: [par], Germany: [mun]}, orders: {France: [{succeeds: true}]}}
- rule: A supported change beats one stabilisation.
  needs: upheaval
  game:
    variant: geophysical-3
    season: Spring 1902
    powers: {England: {centres: Lon, orders: Sink Par}, Italy: {centres: Rom, orders: Support sink Par}, France: {centres: "Par, Bre", orders: Stabilise Par}}
  expect: {centres: {England: [lon], Italy: [rom], France: [bre]}}
- rule: A power has one stabilisation for each centre.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {centres: Lon, orders: Sink Bur}, France: {centres: Par, orders: "Stabilise Par\nStabilise Bur"}}}
  says: [Bur sinks]
- rule: Rival changes of equal strength both fail.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {centres: Lon, orders: Sink Bur}, France: {centres: Par, orders: Raise Bur}}}
  expect: {orders: {England: [{command: Sink Bur, succeeds: false}], France: [{succeeds: false}]}}
- rule: An earthquake shuts a border in time to stop a move, and a second one opens it.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {Germany: {centres: Mun, orders: Quake Par-Bur}, France: {units: A Par, centres: Par, orders: A Par-Bur}}}
  expect: {units: {France: [A par]}}
  then:
    - game: {powers: {France: {orders: A Par-Bur}}}
      expect: {units: {France: [A par]}}
    - game: {powers: {France: {orders: "Séisme Par-Bourgogne, A Par-Bourgogne"}}}
      expect: {units: {France: [A bur]}}
- rule: Ice starts at the northern edge, spreads from there, and is impassable.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {Russia: {centres: Mos, orders: Freeze NWG}, France: {centres: Par, orders: Freeze NTH}, England: {units: F Cly, centres: Edi}}}
  says: [Ice covers NWG]
  hides: [Ice covers NTH]
  then:
    - game: {powers: {France: {orders: Geler mer du Nord}, England: {orders: F Cly-NWG}}}
      expect: {units: {England: [F cly]}}
      says: [Ice covers NTH]
- rule: Raising a centre to a mountain destroys it.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {centres: Lon, orders: Raise Mun}, Germany: {centres: "Mun, Ber"}}}
  expect: {centres: {England: [lon], Germany: [ber]}}
- rule: A canal that has been sunk and raised again is gone.
  needs: upheaval
  game: {variant: geophysical-3, season: Spring 1902, powers: {England: {units: F HEL, centres: Lon, orders: Sink Kie}}}
  then:
    - game: {powers: {England: {orders: Raise Kie}}}
    - game: {powers: {England: {orders: F HEL-Kie}}}
    - game: {powers: {England: {orders: F Kie-BAL}}}
      expect: {orders: {England: [{succeeds: false}]}}
