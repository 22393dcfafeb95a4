# Diplomacy 1958 (cb05), by Allan B. Calhamer. No copy of its map was found, so this is a reconstruction built on the
# standard board.
# Known: Cologne is a German centre in place of Munich; Switzerland and Albania are centres and Tunis is not; Turkey's
# centres are all on the Black Sea; and the provinces in which each power starts.
# Reconstructed: Cologne takes the place and the borders of the Ruhr; Switzerland borders the five provinces round it;
# Turkey's third centre is Sinope, cut from the east of Ankara, so Smyrna is none. Every other border is the standard
# one. Seed points and names are model-chosen from ordinary geography.
name: {en: Diplomacy 1958, fr: Diplomatie 1958}
designer: Allan B. Calhamer
reconstructed: true
extends: standard
house-rules: {edition: 1971}
victory: none
rules:
  - stacks:
      capitals: {Austria: Vie, England: Lon, France: Par, Germany: Ber, Italy: Rom, Russia: Mos, Turkey: Con}
      bases: {Austria: Tri, England: Lon, France: Bre, Germany: Kie, Italy: Nap, Russia: "Stp, Sev", Turkey: Con}
  - transports
  - victory-by-units: 18

powers:
  Austria: {units: "F tri, A vie, A vie"}
  England: {units: "F lon, F lon, A lon"}
  France: {units: "F bre, A par, A par"}
  Germany: {units: "F kie, A ber, A ber"}
  Italy: {units: "F nap, A rom, A rom"}
  Russia: {units: "F stp/sc, F sev, A mos, A mos"}
  Turkey: {units: "F con, A con, A con"}

provinces:
  ruh: remove
  col:
    name: Cologne
    also: Köln
    kind: land
    centre: Germany
    army: bel, bur, hol, kie, mun
    seeds: [[7.0, 51.1], [7.9, 51.6], [7.0, 50.2], [7.1, 49.4], [8.4, 50.6]]
  mun: {centre: none}
  swi:
    kind: land
    centre: neutral
    army: bur, mar, mun, pie, tyr
  alb: {centre: neutral}
  tun: {centre: none}
  smy: {centre: none}
  ank:
    army: con, sin, smy
    fleet: bla, con, sin
    seeds: [[32.5, 41.1], [32.4, 39.6], [33.7, 41.4], [33.7, 39.5]]
  sin:
    name: Sinope
    also: Sinop
    kind: coast
    centre: Turkey
    army: ank, arm, smy
    fleet: ank, arm, bla
    seeds: [[35.7, 41.3], [35.9, 39.7], [38.0, 40.5], [37.9, 39.7]]
