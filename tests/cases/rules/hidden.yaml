- rule: Stab publishes no quiet move, and tells each player of their own only.
  needs: conflicts-only
  game: {variant: stab, season: Spring 1902, powers: {France: {units: A Par, orders: A Par-Gas}, Germany: {units: A Mun, orders: A Mun-Boh}}}
  hides: [Gas, Boh, Par, Mun]
  flyers: {France: {says: [A(Par)-Gas], hides: [Boh, Mun]}}
- rule: Failed moves are published with their supports.
  needs: conflicts-only
  game:
    variant: stab
    season: Spring 1902
    powers:
      France: {units: "A Par, A Mar, F Bre", orders: "A Par-Bur, A Mar S A Par-Bur, F Bre-MAO"}
      Germany: {units: "A Mun, A Ruh", orders: "A Mun-Bur, A Ruh S A Mun-Bur"}
  says: [A(Par)-Bur, A(Mar) S A(Par)-Bur, A(Mun)-Bur, A(Ruh) S A(Mun)-Bur]
  hides: [MAO]
- rule: A unit attacked in vain is published, and that its support was cut, but not whom it was for.
  needs: conflicts-only
  game: {variant: stab, season: Spring 1902, powers: {France: {units: A Par, orders: A Par-Bur}, Germany: {units: "A Bur, A Ruh", orders: "A Ruh-Bel, A Bur S A Ruh-Bel"}}}
  says: [A(Par)-Bur, A(Bur), (cut)]
  hides: [Ruh, Bel]
  flyers: {France: {hides: [Ruh, Bel]}}
- rule: A move that dislodges is published with its supports, but the retreat is not.
  needs: conflicts-only
  game: {variant: stab, season: Spring 1902, powers: {France: {units: "A Par, A Mar", orders: "A Par-Bur, A Mar S A Par-Bur"}, Germany: {units: A Bur, retreats: A Bur-Ruh}}}
  says: [A(Par)-Bur, A(Mar) S A(Par)-Bur]
  hides: [Ruh]
  flyers: {France: {hides: [Ruh]}, Germany: {says: [A(Bur)-Ruh]}}
- rule: A move that makes another fail is published, and a supported move that meets nobody is not.
  needs: conflicts-only
  game:
    variant: stab
    season: Spring 1902
    powers:
      France: {units: "A Par, A Mar", orders: "A Par-Bur, A Mar S A Par-Bur"}
      Germany: {units: "A Mun, A Ber, A Pru", orders: "A Mun-Bur, A Ber-Sil, A Pru S A Ber-Sil"}
  says: [A(Mar) S A(Par)-Bur, A(Mun)-Bur]
  hides: [Sil]
- rule: Misorders and stand-offs of a power with itself are hidden.
  needs: conflicts-only
  game: {variant: stab, season: Spring 1902, powers: {France: {units: "A Par, A Mar, A Bre", orders: "A Par-Bur, A Mar-Bur, A Bre-Mun"}, Germany: {units: A Mun}}}
  hides: [Bur, Bre, Mun]
- rule: A stand-off of a power with itself is published if it blocks another.
  game: {variant: stab, season: Spring 1902, powers: {France: {units: "A Par, A Mar", orders: "A Par-Bur, A Mar-Bur"}, Germany: {units: A Mun, orders: A Mun-Bur}}}
  says: [A(Par)-Bur, A(Mar)-Bur, A(Mun)-Bur]
- rule: An army ordered overseas with no convoy is a misorder, and is hidden.
  needs: conflicts-only
  game: {variant: stab, season: Spring 1902, powers: {England: {units: "A Lon, F NTH", orders: A Lon-Bel}, France: {units: A Bel}}}
  hides: [Lon, Bel]
- rule: A holding unit's supports are published.
  game: {variant: stab, season: Spring 1902, powers: {France: {units: A Par, orders: A Par-Bur}, Germany: {units: "A Bur, A Mun", orders: A Mun S A Bur}}}
  says: [A(Mun) S A(Bur)]
- rule: As an option, supports that the holder did not need are hidden.
  needs: conflicts-only
  game:
    variant: stab
    rules: [{conflicts-only: {hide-surplus: yes}}]
    season: Spring 1902
    powers:
      France: {units: "A Par, A Mar, F NTH", orders: "A Par-Bur, A Mar S A Par-Bur, F NTH-Hol"}
      Germany: {units: "A Bur, A Mun, A Hol, A Ruh", orders: "A Mun S A Bur, A Ruh S A Hol"}
  says: [A(Mun) S A(Bur)]
  hides: [Ruh]
- rule: Stab keeps captures and builds secret.
  needs: conflicts-only
  game: {variant: stab, season: Autumn 1902, powers: {France: {units: A Gas, centres: Par, orders: A Gas-Spa, adjustments: +A Par}, Germany: {units: A Mun, centres: Mun}}}
  hides: [Spa, Par]
  flyers: {France: {says: [+Spa, Builds A(Par)]}, Germany: {hides: [Spa, Par]}}
- rule: Starting units are chosen in secret, in English or French, anywhere at home, and move at once.
  needs: free-start
  game:
    variant: stab
    powers:
      England: {orders: "Start F Wal, Start A Yor, Start F Cly, F Wal-ENG"}
      France: {orders: "Départ A Pic, A Pic-Bel"}
  hides: [Wal, Yor, Pic]
  flyers: {England: {says: [F(Wal)-ENG, A(Yor), F(Cly)], hides: [Pic, A(Lpl), F(Lon), F(Edi)]}, France: {says: [A(Pic)-Bel]}}
  then:
    - game: {powers: {France: {orders: A Bel H}}}
      flyers: {France: {says: [A(Bel)-H]}}
- rule: No unit starts abroad, and none is placed after the first turn.
  game: {variant: stab, powers: {France: {orders: Start A Bel}}}
  expect: {orders: {France: [{succeeds: false}]}}
  then:
    - game: {powers: {France: {orders: Start A Pic}}}
      expect: {orders: {France: [{succeeds: false}]}}
- rule: Night and Fog starts with builds that only neighbours see.
  needs: flyers
  game: {variant: night-and-fog, powers: {England: {adjustments: +F Lpl}, Turkey: {adjustments: +F Smy}}}
  expect: {season: Winter 1900, units: {England: [F lpl], Turkey: [F smy]}}
  hides: [F(Lpl), F(Smy)]
  flyers: {England: {says: [F(Lpl)], hides: [F(Smy)]}}
- rule: A flyer shows the player's own moves, and those in or next to the home country.
  needs: flyers
  game:
    variant: night-and-fog
    season: Spring 1902
    powers:
      France: {units: A Syr, centres: Par, orders: A Syr-Arm}
      Germany: {units: "A Bur, A Kie, A Ber", orders: "A Bur-Gas, A Kie-Ruh, A Ber-Pru"}
  flyers: {France: {says: [A(Syr)-Arm, A(Bur)-Gas, A(Kie)-Ruh], hides: [Pru]}}
- rule: A flyer shows moves next to where a unit was, and next to where it ends.
  needs: flyers
  game:
    variant: night-and-fog
    season: Spring 1902
    powers:
      England: {units: A War, orders: A War-Gal}
      Russia: {units: "A Lvn, A Ser, A Gre", orders: "A Lvn-StP, A Ser-Bud, A Gre-Alb"}
  flyers: {England: {says: [A(Lvn)-StP, A(Ser)-Bud], hides: [Alb]}}
- rule: A spy, ordered in English or French, reports an occupant, who left, and stand-offs, to its own player only.
  needs: flyers
  game:
    variant: night-and-fog
    season: Spring 1902
    powers:
      England: {units: A Lon, orders: "Spy Mos, Sev"}
      France: {units: A Par, orders: Espionne Gal}
      Russia: {units: "A Mos, A Sev, A War", orders: "A Sev-Arm, A War-Gal"}
      Austria: {units: A Vie, orders: A Vie-Gal}
  flyers:
    England: {says: [A(Mos), A(Sev)-Arm], hides: [Gal]}
    France: {says: [A(War)-Gal, A(Vie)-Gal], hides: [Mos, Arm]}
    Russia: {hides: [Spy]}
- rule: Two provinces to spy on can be joined by "and".
  needs: flyers
  game: {variant: night-and-fog, season: Spring 1902, powers: {England: {units: A Lon, orders: Spy on Moscow and Sevastopol}, Russia: {units: "A Mos, A Sev"}}}
  flyers: {England: {says: [A(Mos), A(Sev)]}}
- rule: A third province is not spied on.
  needs: flyers
  game: {variant: night-and-fog, season: Spring 1902, powers: {England: {units: A Lon, orders: "Spy Mos\nSpy Sev\nSpy War"}, Russia: {units: "A Mos, A Sev, A War"}}}
  flyers: {England: {says: [A(Mos), A(Sev)], hides: [A(War)]}}
- rule: A player asks, in English or French, for their flyer to be copied, and no third player learns of it.
  needs: flyers
  game:
    variant: night-and-fog
    season: Spring 1902
    powers: {England: {units: A Lon, orders: "Copy to Turkey, Italy"}, France: {units: A Bre, orders: Copie pour l'Italie}, Italy: {units: A Rom}, Turkey: {units: A Con}}
  expect: {orders: {England: [{command: "Copy to Turkey, Italy", succeeds: true}], France: [{command: Copy to Italy, succeeds: true}]}}
  flyers: {France: {hides: [Copy to Turkey]}}
- rule: The full report comes two seasons late, without the spying.
  needs: flyers
  game: {variant: night-and-fog, season: Spring 1902, powers: {France: {units: A Par, centres: Par, orders: "A Par-Bur, Spy Mos"}}}
  hides: [Bur]
  then:
    - game: {powers: {France: {orders: A Bur-Bel}}}
      says: [A(Par)-Bur, Spring 1903]
      hides: [Bel, Spy]
    - game: {powers: {France: {orders: A Bel-Hol}}}
      says: [A(Bur)-Bel]
      hides: [Hol]
- rule: The delay is still two seasons of moves when Winter has its own report.
  needs: flyers
  game: {variant: night-and-fog, house-rules: {seasons: separate}, season: Spring 1902, powers: {France: {units: A Par, centres: Par, orders: A Par-Bur}}}
  then:
    - game: {powers: {France: {orders: A Bur-Bel}}}
      hides: [Bel]
    - game: {powers: {France: {adjustments: +A Par}}}
      hides: [Bel]
    - game: {powers: {France: {orders: A Bel-Hol}}}
      says: [A(Bur)-Bel]
      hides: [Hol]
- rule: A spying order that cannot be read is not printed in the late report.
  game: {variant: night-and-fog, season: Spring 1902, powers: {France: {units: A Par, centres: Par, orders: "A Par-Bur\nplease spy on A Mos for me"}}}
  then: [{game: {}, says: [A(Par)-Bur], hides: [spy]}]
- rule: Starting units can be given as one list.
  needs: free-start
  game: {variant: stab, powers: {England: {orders: "Start F Wal, A Yor, F Cly\nF Wal-ENG, A Yor-Lon, F Cly-NAO"}}}
  expect: {orders: {England: [{succeeds: true}, {succeeds: true}, {succeeds: true}, {succeeds: true}, {succeeds: true}, {succeeds: true}]}}
- rule: A copy can be asked for with "Copie à".
  needs: flyers
  game:
    variant: night-and-fog
    season: Spring 1902
    powers: {England: {units: A Lon, orders: "Copy to Turkey, Italy"}, France: {units: A Bre, orders: Copie à l'Italie}, Italy: {units: A Rom}, Turkey: {units: A Con}}
  expect: {orders: {England: [{command: "Copy to Turkey, Italy", succeeds: true}], France: [{command: Copy to Italy, succeeds: true}]}}
  flyers: {France: {hides: [Copy to Turkey]}}
