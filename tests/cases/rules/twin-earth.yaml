- rule: Twin Earth opens with free builds on both boards.
  game: {variant: twin-earth, powers: {France: {adjustments: "A Par I, A(Par II), F Mar1, F(Bre2)"}}}
  expect: {season: Winter 1900, units: {France: [A par1, A par2, F mar1, F bre2]}}
  then:
    - game: {powers: {France: {orders: "A Par I - Bur I, A Paris II - Bourgogne II"}}}
      expect: {units: {France: [A bur1, A bur2, F mar1, F bre2]}}
- rule: An order that leaves out the board is void.
  game: {variant: twin-earth, season: Spring 1901, powers: {France: {units: A Par1, orders: A Par-Bur}}}
  expect: {units: {France: [A par1]}}
- rule: A unit crosses only to the other copy of its own province.
  game: {variant: twin-earth, season: Spring 1901, powers: {France: {units: "A Par1, F MAO2, A Mar1, F Spa1/sc", orders: "A Par1-Par2, F MAO2-MAO1, A Mar1-Bur2, F Spa1/sc-Spa2/sc"}}}
  expect: {units: {France: [A par2, F mao1, A mar1, F spa2/sc]}}
- rule: Support crosses only into the other copy of the supporter's province.
  game:
    variant: twin-earth
    season: Spring 1901
    powers:
      France: {units: "A Par1, A Bur2, A Mar1, A Tus2", orders: "A Par1-Bur1, A Bur2 S A Par1-Bur1, A Mar1-Pie1, A Tus2 S A Mar1-Pie1"}
      Germany: {units: "A Bur1, A Pie1"}
  expect: {dislodged: {Germany: [A bur1]}}
- rule: A convoy crosses between the two copies of a sea, and not otherwise.
  game:
    variant: twin-earth
    season: Spring 1901
    powers:
      England: {units: "A Lon1, F NTH1, F NTH2", orders: "A Lon1-Nwy2, F NTH1 C A Lon1-Nwy2, F NTH2 C A Lon1-Nwy2"}
      Italy: {units: "A Nap1, F ION1", orders: "A Nap1-Tun2, F ION1 C A Nap1-Tun2"}
  expect: {units: {England: [A nwy2, F nth1, F nth2], Italy: [A nap1, F ion1]}}
- rule: A unit can retreat to the other board.
  game:
    variant: twin-earth
    season: Spring 1901
    powers: {France: {units: "A Par1, A Mar1", orders: "A Par1-Bur1, A Mar1 S A Par1-Bur1"}, Germany: {units: A Bur1, retreats: A Bur1-Bur2}}
  expect: {units: {France: [A bur1, A mar1], Germany: [A bur2]}}
- rule: The copies of a centre are owned apart, and the centres of one board pay for units on the other.
  game: {variant: twin-earth, season: Autumn 1901, powers: {France: {units: A Gas1, centres: Par2, orders: A Gas1-Spa1, adjustments: +A Par2}}}
  expect: {centres: {France: [par2, spa1]}, units: {France: [A spa1, A par2]}}
- rule: Eighteen centres do not win on two boards.
  game:
    variant: twin-earth
    season: Autumn 1905
    powers: {Russia: {units: A Mos1, centres: "Mos1, War1, Sev1, StP1, Swe1, Nwy1, Den1, Kie1, Ber1, Mun1, Vie1, Bud1, Tri1, Ser1, Rum1, Bul1, Con1, Ank1"}}
  expect: {end: null}
- rule: The board can be written after the bracket.
  game: {variant: twin-earth, season: Spring 1901, powers: {France: {units: A Par1, orders: A(Par)I-Bur I}}}
  expect: {units: {France: [A bur1]}}
