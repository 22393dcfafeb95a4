# Geophysical III (ru04), by Nick Kinzett: the board before any change of terrain.
# Known: it is the standard board with the Caspian as a sea, so that Moscow has one coast and Sevastopol and Armenia
# have two each. Switzerland starts as a mountain, which the table gives as impassable.
# Chosen: the Black Sea coasts are `wc` and the Caspian ones `ec`, and fleets follow the Caspian shore from Moscow to
# Sevastopol to Armenia. Seed points and names are model-chosen from ordinary geography.
name: {en: Geophysical III, fr: Géophysique III}
designer: Nick Kinzett
extends: standard
house-rules: {edition: 1971}
rules:
  - upheaval: {mountains: Swi, north: "NAO, NWG, BAR"}

powers:
  Russia: {units: "A mos, A war, F sev/wc, F stp/sc"}

provinces:
  cas:
    name: {en: Caspian Sea, fr: mer Caspienne}
    kind: sea
    fleet: arm/ec, mos, sev/ec
    seeds: [[51.0, 39.0], [50.0, 42.5], [50.0, 45.5]]
  mos:
    kind: coast
    fleet: cas, sev/ec
    seeds: [[27.3, 53.3], [31.0, 53.2], [30.3, 56.0], [35.0, 53.0], [35.0, 56.3], [39.5, 57.2], [41.0, 54.0], [44.5, 57.4], [47.0, 53.0], [49.5, 56.8], [55.5, 56.0], [50.0, 49.0], [50.0, 47.0], [53.0, 44.0]]
  sev:
    fleet: none
    coasts:
      wc: {fleet: [arm/wc, bla, rum], at: [32.6, 46.7]}
      ec: {fleet: [arm/ec, cas, mos], at: [46.3, 44.4]}
  arm:
    fleet: none
    coasts:
      wc: {fleet: [ank, bla, sev/wc], at: [41.5, 41.2]}
      ec: {fleet: [cas, sev/ec], at: [48.5, 40.2]}
    seeds: [[41.0, 40.4], [40.8, 38.7], [43.5, 41.0], [44.0, 38.5], [47.0, 39.5], [48.3, 40.7], [48.5, 37.0]]

drawing:
  frame: {width-mm: 204, west: [-13.2, 38.5], east: [51.8, 39], south: [14, 34.1], north: [24, 72.2]}
