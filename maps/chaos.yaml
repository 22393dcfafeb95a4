# Chaos: 34 powers of one centre each, which build in any centre that they own.
name: Chaos
designer: none
extends: standard
house-rules: {edition: 1971}
start: Winter 1900
rules: [build-anywhere]

powers:
  Austria: remove
  England: remove
  France: remove
  Germany: remove
  Italy: remove
  Russia: remove
  Turkey: remove
  Ankara: {letter: An}
  Belgium: {name: {en: Belgium, fr: Belgique}, letter: Bl}
  Berlin: {letter: Be}
  Brest: {letter: Br}
  Budapest: {letter: Bd}
  Bulgaria: {name: {en: Bulgaria, fr: Bulgarie}, letter: Bu}
  Constantinople: {letter: Co}
  Denmark: {name: {en: Denmark, fr: Danemark}, letter: De}
  Edinburgh: {name: {en: Edinburgh, fr: Édimbourg}, letter: Ed}
  Greece: {name: {en: Greece, fr: Grèce}, letter: Gr}
  Holland: {name: {en: Holland, fr: Hollande}, letter: Ho}
  Kiel: {letter: Ki}
  London: {name: {en: London, fr: Londres}, letter: Lo}
  Liverpool: {letter: Li}
  Marseilles: {name: {en: Marseilles, fr: Marseille}, letter: Ma}
  Moscow: {name: {en: Moscow, fr: Moscou}, letter: Mo}
  Munich: {letter: Mu}
  Naples: {letter: Na}
  Norway: {name: {en: Norway, fr: Norvège}, letter: No}
  Paris: {letter: Pa}
  Portugal: {letter: Po}
  Rome: {letter: Ro}
  Rumania: {name: {en: Rumania, fr: Roumanie}, letter: Ru}
  Serbia: {name: {en: Serbia, fr: Serbie}, letter: Se}
  Sevastopol: {name: {en: Sevastopol, fr: Sébastopol}, letter: Sv}
  Smyrna: {name: {en: Smyrna, fr: Smyrne}, letter: Sm}
  Spain: {name: {en: Spain, fr: Espagne}, letter: Sp}
  St Petersburg: {name: {en: St Petersburg, fr: Saint-Pétersbourg}, letter: St}
  Sweden: {name: {en: Sweden, fr: Suède}, letter: Sw}
  Trieste: {letter: Tr}
  Tunis: {letter: Tu}
  Venice: {name: {en: Venice, fr: Venise}, letter: Ve}
  Vienna: {name: {en: Vienna, fr: Vienne}, letter: Vi}
  Warsaw: {name: {en: Warsaw, fr: Varsovie}, letter: Wa}

provinces:
  ank: {centre: Ankara}
  bel: {centre: Belgium}
  ber: {centre: Berlin}
  bre: {centre: Brest}
  bud: {centre: Budapest}
  bul: {centre: Bulgaria}
  con: {centre: Constantinople}
  den: {centre: Denmark}
  edi: {centre: Edinburgh}
  gre: {centre: Greece}
  hol: {centre: Holland}
  kie: {centre: Kiel}
  lon: {centre: London}
  lpl: {centre: Liverpool}
  mar: {centre: Marseilles}
  mos: {centre: Moscow}
  mun: {centre: Munich}
  nap: {centre: Naples}
  nwy: {centre: Norway}
  par: {centre: Paris}
  por: {centre: Portugal}
  rom: {centre: Rome}
  rum: {centre: Rumania}
  ser: {centre: Serbia}
  sev: {centre: Sevastopol}
  smy: {centre: Smyrna}
  spa: {centre: Spain}
  stp: {centre: St Petersburg}
  swe: {centre: Sweden}
  tri: {centre: Trieste}
  tun: {centre: Tunis}
  ven: {centre: Venice}
  vie: {centre: Vienna}
  war: {centre: Warsaw}
