kind: bourse
gm: Odile Tournesac
follows: marengo
prices: {Austria: 0.81, England: 1.25, France: 0.83, Germany: 0.87, Italy: 1.27, Russia: 0.93, Turkey: 0.96}

# Paste each player's orders under the `|`. A new player needs only a name and `orders`.
# For the last turn, add `finished: yes` above.
players:
  Old Lady:
    holdings: {Austria: 0, England: 3341, France: 500, Germany: 1000, Italy: 500, Russia: 1000, Turkey: 500}
    cash: 0.85
    last-rank: 2
    orders: |
      Sell 500 Francs and 500 Lira, buy as many Pounds as possible.
  Grippe-Sou:
    holdings: {Austria: 500, England: 1000, France: 1975, Germany: 500, Italy: 1454, Russia: 1000, Turkey: 500}
    cash: 0.60
    last-rank: 3
    orders: |
      Vends 500 francs et 500 lires.
      Achète des marks avec le reste.
  South Sea Bubble:
    holdings: {Austria: 500, England: 500, France: 500, Germany: 0, Italy: 3853, Russia: 500, Turkey: 1000}
    cash: 0.20
    last-rank: 6
    orders: |
      sell 900 lira, buy piastres
  Bas de Laine:
    holdings: {Austria: 800, England: 1260, France: 1180, Germany: 700, Italy: 800, Russia: 1200, Turkey: 1000}
    cash: 1.00
    last-rank: 5
    orders: |
      Vendre 200 francs, acheter 130 livres
  Micawber:
    holdings: {Austria: 2638, England: 1000, France: 500, Germany: 1000, Italy: 1000, Russia: 600, Turkey: 500}
    cash: 0.10
    last-rank: 4
    orders: |
      -500 Lira +500 Crowns
  Nucingen:
    holdings: {Austria: 0, England: 1000, France: 500, Germany: 1950, Italy: 1481, Russia: 1500, Turkey: 500}
    cash: 0.90
    last-rank: 1
    orders: |
      Vends 500 lires et 500 roubles, achète des livres et des piastres
  Piggy Bank:
    holdings: {Austria: 700, England: 1500, France: 700, Germany: 1000, Italy: 700, Russia: 1000, Turkey: 1000}
    cash: 333.00
    last-rank: 8
    orders: |
      Sell:
      400 francs
      200 roubles
      Buy:
      300 marks
      300 pounds
  Tulipe Noire:
    holdings: {Austria: 1000, England: 1000, France: 500, Germany: 500, Italy: 1000, Russia: 500, Turkey: 2645}
    cash: 0.53
    last-rank: 7
    orders: |
      vends 500 lires, achète autant de piastres que possible
  Petit Porteur:
    orders: |
      Vends 500 francs et 500 lires, achète des livres et des marks
history:
  - prices: {Austria: 1.00, England: 1.00, France: 1.00, Germany: 1.00, Italy: 1.00, Russia: 1.00, Turkey: 1.00}
  - season: Spring 1901
    prices: {Austria: 0.90, England: 1.05, France: 1.00, Germany: 1.00, Italy: 1.00, Russia: 1.07, Turkey: 0.95}
  - season: Autumn 1901
    prices: {Austria: 0.80, England: 1.15, France: 1.06, Germany: 1.00, Italy: 1.10, Russia: 0.93, Turkey: 0.91}
  - season: Spring 1902
    prices: {Austria: 0.81, England: 1.25, France: 0.83, Germany: 0.87, Italy: 1.27, Russia: 0.93, Turkey: 0.96}
