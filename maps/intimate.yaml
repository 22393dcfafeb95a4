# Intimate Diplomacy: two players bid for the other five powers. The first report is the first auction.
name: {en: Intimate, fr: Diplomatie intime}
designer: Baird, Doubleday and others
extends: standard
house-rules: {edition: 1971}
start: Winter 1900
players: 2
victory: none
rules:
  - auction:
      credits: {Austria: 24, England: 20, France: 20, Germany: 22, Italy: 24, Russia: 20, Turkey: 20}
      naval: England
