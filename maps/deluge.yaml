# Deluge (ru02): the land sinks year by year, and the owner of Switzerland wins.
name: {en: Deluge, fr: Déluge}
designer: Tim Sharrock
extends: standard
house-rules: {edition: 1971}
victory: none
calendar: {last: Autumn 1908}
rules:
  - flood:
      1901: {sinks: "Lon, Hol, Bel, Gas, Ven, Lvn", centres: "Wal, Ruh, Tyr"}
      1902: {sinks: "Lpl, Yor, Pic, Apu, Rum, Sev, Fin, Syr, Den", centres: Ukr}
      1903: {sinks: "Bre, Par, Tus, Nap, Bud, Stp, Arm, Kie", centres: Pie}
      1904: {sinks: "Mar, Por, Rom, Vie, Gre, Pru, Mos, Ber, Ruh, Gal, Ukr, Bul", opens: Swi, centres: "Boh, Swi"}
      1905: {sinks: "Wal, Cly, Swe, Tri, Alb, Con, War", centres: Sil}
      1906: {sinks: "Edi, Spa, Tun, Ser, Smy, Sil, Boh", centres: Naf}
      1907: {sinks: "Nwy, Mun, Pie, Tyr, Naf, Bur, Ank"}
  - conversion
  - army-fleet
  - prize: Swi
