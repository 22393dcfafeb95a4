- rule: The higher bid, in English or French, hires a power; only it is paid, and a tie hires nobody.
  needs: auction
  game:
    variant: intimate
    powers: {England: {adjustments: "7 for Russia, 4 for Italy, 2 for Turkey"}, Germany: {adjustments: "5 pour la Russie, 6 pour l'Italie, 2 pour la Turquie"}}
  says: ["Reserve of England: 13; it commands Russia.", "Reserve of Germany: 16; it commands Italy."]
  then:
    - game: {powers: {Russia: {orders: A War-Gal}, Turkey: {orders: A Con-Bul}}}
      says: [A(War)-Gal, A(Con)-H]
- rule: Austria and Italy start with 24 credits.
  needs: auction
  game: {variant: intimate, powers: {Austria: {player: Ann Onymous}, Italy: {player: Bo Gus}}}
  says: ["Reserve of Austria: 24", "Reserve of Italy: 24"]
- rule: France and Russia start with 20.
  needs: auction
  game: {variant: intimate, powers: {France: {adjustments: Bid 1 for Italy}, Russia: {adjustments: "Italy: 1"}}}
  says: ["Reserve of France: 20", "Reserve of Russia: 20"]
- rule: Each player gets the first preference on which the lists differ.
  needs: auction
  game: {variant: intimate, status: gamestart, seed: 1, entrants: [{name: Ann Onymous, prefers: EFG}, {name: Bo Gus, prefers: ETG}]}
  expect: {players: {France: Ann Onymous, Turkey: Bo Gus, England: null}}
- rule: Winning bids beyond the reserve forfeit it, and the opponent hires at half price, rounded up.
  needs: auction
  game: {variant: intimate, powers: {England: {adjustments: "15 for Russia, 10 for Italy"}, Turkey: {adjustments: "5 for Russia, 4 for Austria"}}}
  says: ["Reserve of England: 0.", "Reserve of Turkey: 15; it commands Austria and Russia."]
- rule: Losing bids do not count against the reserve.
  needs: auction
  game: {variant: intimate, powers: {England: {adjustments: "15 for Russia, 10 for Italy"}, France: {adjustments: 16 for Russia}}}
  says: ["Reserve of England: 10; it commands Italy."]
- rule: Autumn pays a credit for each of a player's own centres, and a hire ends with its year.
  needs: auction
  game: {variant: intimate, powers: {England: {adjustments: 5 for Russia}, France: {adjustments: 5 for Italy}}}
  then:
    - game: {powers: {France: {orders: A Mar-Spa}}}
      says: ["Reserve of France: 15; it commands Italy."]
    - game: {powers: {France: {orders: A Spa H, adjustments: "+A Mar, 2 for Russia"}}}
      says: ["Reserve of England: 18.", "Reserve of France: 17; it commands Russia."]
      expect: {gained: {France: [A mar]}}
- rule: A hired power must build, by default armies in alphabetical order, or fleets for England; one that is not hired does not.
  needs: auction
  game:
    variant: intimate
    season: Winter 1901
    state: {credits: [{power: France, count: 5}, {power: Turkey, count: 5}], hired: [{power: England, other: France}, {power: Germany, other: Turkey}]}
    powers:
      France: {units: A Par, centres: Par}
      Turkey: {units: A Con, centres: Con}
      England: {units: "F NTH, F ENG", centres: "Lon, Edi, Lpl"}
      Germany: {units: A Ruh, centres: "Mun, Kie, Ber", adjustments: waive}
      Italy: {centres: Rom}
  expect: {gained: {England: [F edi], Germany: [A ber, A kie], Italy: null}}
- rule: A player's own unit in an enemy home centre wins, even in Spring, and a hired one does not.
  needs: auction
  game:
    variant: intimate
    season: Autumn 1902
    state: {credits: [{power: France, count: 5}, {power: Germany, count: 5}], hired: [{power: Russia, other: France}]}
    powers: {France: {units: A Bur, centres: Par}, Germany: {units: A Kie, centres: "Kie, Ber, Mun"}, Russia: {units: A Pru, orders: A Pru-Ber}}
  expect: {end: null}
  then:
    - game: {powers: {France: {orders: A Bur-Mun}}}
      expect: {end: {winners: [France]}}
- rule: If both invade, the one in more home centres wins.
  needs: auction
  game:
    variant: intimate
    season: Spring 1902
    state: {credits: [{power: France, count: 1}, {power: Germany, count: 9}]}
    powers: {France: {units: "A Bur, A Hol", orders: "A Bur-Mun, A Hol-Kie"}, Germany: {units: A Pic, orders: A Pic-Par}}
  expect: {end: {winners: [France]}}
- rule: No more than three centres count, and then the richer player wins.
  needs: auction
  game:
    variant: intimate
    season: Spring 1902
    state: {credits: [{power: France, count: 1}, {power: Russia, count: 9}]}
    powers: {France: {units: "A Mos, A War, A Sev, A StP"}, Russia: {units: "A Par, A Bre, A Mar"}}
  expect: {end: {winners: [Russia]}}
- rule: With credits equal too, play goes on.
  game:
    variant: intimate
    season: Spring 1902
    state: {credits: [{power: France, count: 5}, {power: Germany, count: 5}]}
    powers: {France: {units: A Bur, orders: A Bur-Mun}, Germany: {units: A Pic, orders: A Pic-Par}}
  expect: {end: null}
- rule: Eighteen centres do not win Intimate.
  game:
    variant: intimate
    season: Autumn 1905
    state: {credits: [{power: France, count: 5}, {power: Russia, count: 5}]}
    powers: {France: {units: A Par, centres: Par}, Russia: {units: A Mos, centres: "Mos, War, Sev, StP, Swe, Nwy, Den, Kie, Ber, Mun, Vie, Bud, Tri, Ser, Rum, Bul, Con, Ank"}}
  expect: {end: null}
- rule: Bids can be listed under a heading in the Autumn letter.
  needs: auction
  game:
    variant: intimate
    season: Autumn 1901
    state: {credits: [{power: France, count: 5}, {power: Germany, count: 5}]}
    powers: {France: {units: A Par, centres: Par, orders: "A Par H\nBids: Italy 3, Russia 2"}, Germany: {units: A Ber, centres: Ber}, Italy: {centres: Rom}, Russia: {centres: Mos}}
  says: ["Reserve of France: 1; it commands Italy and Russia."]
