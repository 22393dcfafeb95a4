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
