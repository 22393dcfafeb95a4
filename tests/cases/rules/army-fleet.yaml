- rule: In one turn an army boards, sails one sea and lands.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: "A Mar, F GOL", orders: "A(Mar) Emb F(GOL), A/F(GOL)-WMS, A(WMS) Dis Tun"}}}
  expect: {units: {France: [A tun, F wms]}}
- rule: The same voyage can be ordered in French.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers: {France: {language: fr, units: "A Mar, F GOL", orders: "A Mar embarque sur F Golfe du Lion, A/F Golfe du Lion - Méditerranée occidentale, A Méditerranée occidentale débarque en Tunisie"}}
  expect: {units: {France: [A tun, F wms]}}
- rule: An army stays aboard from one issue to the next, and lands later.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: "A Mar, F GOL", centres: "Mar, Par", orders: A Mar boards F GOL}}}
  expect: {units: {France: [A/F gol]}}
  then:
    - game: {powers: {France: {orders: "A/F GOL-TYS, A TYS lands in Nap"}}}
      expect: {units: {France: [A nap, F tys]}, centres: {France: [mar, nap, par]}}
- rule: An army boards only an empty fleet of its own power, at sea and next to it.
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers:
      France: {units: "A Mar, A Par, F ENG, A Gas, F Bre, A Por, A/F MAO", orders: "A Mar Emb F GOL, A Par Emb F ENG, A Gas Emb F Bre, A Por Emb F MAO"}
      Italy: {units: F GOL}
  expect: {units: {France: [A mar, A par, F eng, A gas, F bre, A por, A/F mao], Italy: [F gol]}}
- rule: Boarding comes first, so an attack on the army's province finds it empty.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: "A Mar, F GOL", orders: A Mar Emb F GOL}, Italy: {units: A Pie, orders: A Pie-Mar}}}
  expect: {units: {France: [A/F gol], Italy: [A mar]}, dislodged: {}}
- rule: A laden fleet has strength one, and its army does not land from a sea that it never reached.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: A/F GOL, orders: "A/F GOL-WMS, A WMS Dis Tun"}, Italy: {units: F WMS}}}
  expect: {units: {France: [A/F gol], Italy: [F wms]}}
- rule: A laden fleet attacks with support, and supports into a coast.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers:
      France: {units: "A/F MAO, F Naf, A/F GOL, A Mar", orders: "A/F MAO-WMS, F Naf S A/F MAO-WMS, A Mar-Pie, A/F GOL S A Mar-Pie"}
      Italy: {units: "F WMS, A Pie"}
  expect: {dislodged: {Italy: [A pie, F wms]}}
- rule: A laden fleet neither enters a coast nor ferries.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: "A/F MAO, A/F GOL, A Mar", orders: "A/F MAO-Por, A Mar-Tus, A/F GOL C A Mar-Tus"}}}
  expect: {units: {France: [A/F mao, A/F gol, A mar]}}
- rule: A landing can be supported, and one that is stood off leaves the army aboard.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers:
      France: {units: "A/F GOL, A Mar, A/F WMS", orders: "A GOL Dis Pie, A Mar S A GOL-Pie, A WMS Dis Tun"}
      Italy: {units: "A Pie, A Tun"}
  expect: {units: {France: [A pie, A mar, F gol, A/F wms], Italy: [A tun]}}
- rule: An army lands even though its fleet is dislodged.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers: {France: {units: A/F GOL, orders: A GOL Dis Mar, retreats: F GOL-WMS}, Italy: {units: "F TYS, F Tus", orders: "F TYS-GOL, F Tus S F TYS-GOL"}}
  expect: {units: {France: [A mar, F wms], Italy: [F gol, F tus]}}
- rule: A laden fleet retreats with its army, and only to a sea.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers: {France: {units: A/F GOL, retreats: A/F GOL-Mar or WMS}, Italy: {units: "F TYS, F Tus", orders: "F TYS-GOL, F Tus S F TYS-GOL"}}
  expect: {units: {France: [A/F wms], Italy: [F gol, F tus]}}
- rule: A convoy crosses one sea and no more, and may carry a foreign army.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers:
      France: {units: "A Mar, F GOL, F WMS, F ENG", orders: "A Mar-Tun, F GOL C A Mar-Tun, F WMS C A Mar-Tun, F ENG C A Lon-Bel"}
      England: {units: A Lon, orders: A Lon-Bel}
  expect: {units: {France: [A mar, F gol, F wms, F eng], England: [A bel]}}
- rule: When a ferry's landing fails, its own army stays aboard and a foreign one goes back.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers:
      France: {units: "A Mar, F GOL, F ENG", orders: "A Mar-Tus, F GOL C A Mar-Tus, F ENG C A Lon-Bel"}
      England: {units: A Lon, orders: A Lon-Bel}
      Italy: {units: "A Tus, A Bel"}
  expect: {units: {France: [A/F gol, F eng], England: [A lon], Italy: [A tus, A bel]}}
- rule: An army may end three seasons aboard; in the fourth it is lost and the fleet survives.
  needs: army-fleet
  game: {rules: [army-fleet], season: Spring 1902, powers: {France: {units: "A Mar, F GOL", centres: "Mar, Par", orders: A Mar Emb F GOL}}}
  then:
    - game: {powers: {France: {orders: A/F GOL-WMS}}}
    - game: {powers: {France: {orders: A/F WMS-MAO}}}
      expect: {units: {France: [A/F mao]}}
    - game: {powers: {France: {orders: A/F MAO-NAO}}}
      expect: {units: {France: [F nao]}}
- rule: The time aboard is a setting.
  needs: army-fleet
  game: {rules: [{army-fleet: {seasons: 1}}], season: Spring 1902, powers: {France: {units: "A Mar, F GOL", centres: "Mar, Par", orders: A Mar Emb F GOL}}}
  expect: {units: {France: [A/F gol]}}
  then:
    - game: {powers: {France: {orders: A/F GOL H}}}
      expect: {units: {France: [F gol]}}
- rule: An army aboard still needs a centre.
  needs: army-fleet
  game: {rules: [army-fleet], season: Winter 1902, powers: {France: {units: A/F GOL, centres: "Mar, Par", adjustments: +A Par}}}
  expect: {units: {France: [A/F gol]}}
- rule: Abstraction II starts in July 1914, moves by months, and adjusts after every second turn.
  game: {variant: abstraction-2, powers: {Germany: {orders: F Kie-Den}}}
  expect: {season: July 1914, gained: {Germany: null}}
  then:
    - game: {powers: {Germany: {orders: F Den H, adjustments: +F Kie}}}
      expect: {season: August 1914, gained: {Germany: [F kie]}}
    - game: {powers: {Germany: {orders: F Kie-Hol, adjustments: +A Kie}}}
      expect: {season: September 1914, gained: {Germany: null}}
    - game: {powers: {Germany: {orders: F Hol H, adjustments: +A Kie}}}
      expect: {season: October 1914, gained: {Germany: [A kie]}}
- rule: January follows December in Abstraction II.
  game: {variant: abstraction-2, season: December 1914, powers: {France: {units: A Par, centres: Par}}}
  expect: {end: null}
  then: [{game: {}, expect: {season: January 1915}}]
- rule: Abstraction II ends after December 1918.
  game: {variant: abstraction-2, season: November 1918, powers: {France: {units: A Par, centres: "Par, Lyo"}, Italy: {units: A Rom, centres: Rom}}}
  expect: {end: null}
  then: [{game: {}, expect: {end: {by: calendar, winners: [France]}}}]
- rule: Armies ride on fleets in Abstraction II.
  needs: army-fleet
  game: {variant: abstraction-2, season: July 1914, powers: {France: {units: "A Mar, F GOL", orders: "A(Mar) Emb F(GOL), A/F(GOL)-WMS, A(WMS) Dis Tun"}}}
  expect: {units: {France: [A tun, F wms]}}
- rule: The GM of Abstraction II first removes an army aboard a fleet.
  game: {variant: abstraction-2, season: August 1914, powers: {France: {units: "A/F GOL, F AZO", centres: "Par, Mar"}}}
  expect: {units: {France: [F gol, F azo]}}
- rule: Then a fleet at sea, before a unit ashore that is farther from home.
  game: {variant: abstraction-2, season: August 1914, powers: {France: {units: "F GOL, F Arm", centres: Par}}}
  expect: {units: {France: [F arm]}}
- rule: Then a unit outside a centre, before one in a foreign centre.
  game: {variant: abstraction-2, season: August 1914, powers: {France: {units: "A Pic, F Egy", centres: Egy}}}
  expect: {units: {France: [F egy]}}
- rule: Then a unit in a foreign centre, before one at home.
  game: {variant: abstraction-2, season: August 1914 adjustments, powers: {France: {units: "A Por, F Bre", centres: Bre}}}
  expect: {units: {France: [F bre]}}
- rule: Among equals the GM removes fleets before armies, and then goes by the alphabet.
  game:
    variant: abstraction-2
    season: August 1914
    powers: {France: {units: "A Bur, F Pic", centres: Par}, Italy: {units: "A Apu, A Vol", centres: Rom}}
  expect: {units: {France: [A bur], Italy: [A vol]}}
- rule: A fleet whose army has landed can retreat to a coast.
  needs: army-fleet
  game:
    rules: [army-fleet]
    season: Spring 1902
    powers: {France: {units: A/F GOL, orders: A GOL Dis Mar, retreats: F GOL-Pie}, Italy: {units: "F TYS, F WMS", orders: "F TYS-GOL, F WMS S F TYS-GOL"}}
  expect: {units: {France: [A mar, F pie], Italy: [F gol, F wms]}}
