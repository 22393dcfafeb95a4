# India (ei01). Its designer is unknown and the original board is lost, so this is a reconstruction.
# From two games printed in the zines: the five powers, their homes, the 31 abbreviations, which provinces are centres
# (Ellore is a guess), and these 21 borders:
#   Mul-Man Man-Nag Ben-Bod Ben-Del Law-Del Law-Bhi Bhi-Asi Sid-Diu Sid-Sur Dam-Sur Ahm-Bij
#   Bij-Pat Pat-Gul Gul-Bid Uda-Bid Bid-Ber Bid-Gol Bod-Sat Sat-Ori Sat-Lak Ell-Ori
# Reconstructed: the full names, the victory count and every other border. Those borders let each printed position of
# Autumn 1501 be reached, and bring four or five neutral centres within two moves of each power.
# Seed points are model-chosen from ordinary geography.
name: {en: India, fr: Inde}
reconstructed: true
start: Spring 1501
victory: 10
house-rules: {edition: 1971}

powers:
  Delhi:
    name: {en: Delhi, fr: Delhi}
    adjective: {en: Delhi, fr: delhiite}
    letter: D
    colour: "#3b7f21"
    units: A lah, A ben
  Rajput:
    name: {en: Rajput, fr: Rajput}
    adjective: {en: Rajput, fr: rajpoute}
    letter: R
    colour: "#c22f2a"
    units: A chi, A law
    also: Rajputs, Rajputana, Rajpoutes
  Ahmadnagar:
    name: {en: Ahmadnagar, fr: Ahmadnagar}
    adjective: {en: Ahmadnagari, fr: ahmadnagarie}
    letter: A
    colour: "#24408e"
    units: A kha, A ahm
    also: Ahmednagar
  Vijayanagar:
    name: {en: Vijayanagar, fr: Vijayanagar}
    adjective: {en: Vijayanagari, fr: vijayanagarie}
    letter: V
    colour: "#b06a00"
    units: A ban, A uda
    also: Vijayanagara
  Gondwana:
    name: {en: Gondwana, fr: Gondwana}
    adjective: {en: Gond, fr: gonde}
    letter: G
    colour: "#7b3f98"
    units: A gon, A war

provinces:
  lah:
    name: Lahore
    kind: land
    centre: Delhi
    army: del, mul, nag
    seeds: [[74.3, 31.6], [72.6, 32.6], [74.6, 32.6], [76.0, 31.3], [73.4, 30.7], [75.2, 30.3]]
  ben:
    name: {en: Benares, fr: Bénarès}
    kind: land
    centre: Delhi
    army: bod, del, lak
    seeds: [[83.0, 25.5], [81.6, 25.7], [81.3, 27.2], [83.2, 26.7], [84.4, 26.2]]
  chi:
    name: Chitor
    kind: land
    centre: Rajput
    army: bhi, law, man, sid
    seeds: [[74.6, 24.9], [73.6, 24.6], [74.2, 23.9], [75.3, 24.6], [74.0, 25.1]]
  law:
    name: Lawa
    kind: land
    centre: Rajput
    army: bhi, chi, del, man, nag
    seeds: [[75.6, 26.4], [74.6, 26.3], [76.2, 27.2], [76.7, 26.2], [76.0, 25.5]]
  kha:
    name: Khandesh
    kind: land
    centre: Ahmadnagar
    army: ahm, asi, dam, sur
    seeds: [[74.7, 21.1], [75.4, 21.0], [74.6, 20.4], [75.3, 20.3]]
  ahm:
    name: Ahmadnagar
    kind: land
    centre: Ahmadnagar
    army: asi, bij, dam, gul, kha
    seeds: [[74.7, 19.2], [74.5, 18.5], [75.4, 19.3], [75.2, 18.4]]
  ban:
    name: Bangalore
    kind: land
    centre: Vijayanagar
    army: gul, pat, uda
    seeds: [[77.5, 13.0], [76.9, 14.3], [77.0, 15.3], [76.2, 12.6], [76.6, 11.0], [77.3, 9.0]]
  uda:
    name: Udayagiri
    kind: land
    centre: Vijayanagar
    army: ban, bid, ell, gol, gul
    seeds: [[79.3, 14.9], [78.3, 14.9], [78.1, 15.8], [79.1, 15.8], [79.8, 15.3], [79.3, 13.2], [79.2, 11.4], [78.7, 9.7]]
  gon:
    name: Gondwana
    kind: land
    centre: Gondwana
    army: ber, bod, gol, ori, war
    seeds: [[81.5, 21.9], [80.5, 21.3], [80.4, 20.2], [82.0, 20.4], [82.8, 21.7]]
  war:
    name: Warangal
    kind: land
    centre: Gondwana
    army: ell, gol, gon, ori
    seeds: [[80.1, 18.1], [80.5, 18.9], [81.5, 19.0], [81.0, 18.3]]
  mul:
    name: Multan
    kind: land
    centre: neutral
    army: lah, man, nag
    seeds: [[71.5, 30.2], [70.7, 31.2], [71.8, 29.2], [69.7, 28.4], [68.4, 27.0], [68.5, 25.4], [67.9, 24.5]]
  bhi:
    name: Bhilsa
    kind: land
    centre: neutral
    army: asi, ber, bod, chi, del, law, sid
    seeds: [[77.8, 23.6], [75.3, 23.2], [76.5, 23.4], [77.5, 24.8], [78.9, 24.2], [78.8, 23.1]]
  diu:
    name: Diu
    kind: land
    centre: neutral
    army: man, sid
    seeds: [[70.9, 21.2], [70.2, 22.0], [71.3, 22.1], [70.7, 23.1], [69.9, 23.0]]
  sur:
    name: {en: Surat, fr: Surate}
    kind: land
    centre: neutral
    army: asi, dam, kha, sid
    seeds: [[73.0, 21.1], [73.2, 22.0], [74.0, 22.0], [73.7, 21.2]]
  bij:
    name: Bijapur
    kind: land
    centre: neutral
    army: ahm, dam, gul, pat
    seeds: [[75.5, 17.0], [74.6, 17.3], [73.6, 17.0], [74.2, 16.5]]
  bid:
    name: Bidar
    kind: land
    centre: neutral
    army: ber, gol, gul, uda
    seeds: [[77.6, 17.9], [77.5, 18.6], [78.2, 18.2], [77.9, 17.0]]
  ber:
    name: Berar
    kind: land
    centre: neutral
    army: asi, bhi, bid, bod, gol, gon, gul
    seeds: [[77.6, 20.6], [77.2, 19.6], [78.3, 19.6], [79.0, 20.5], [78.3, 21.7], [79.5, 22.0]]
  ori:
    name: Orissa
    kind: land
    centre: neutral
    army: bod, ell, gon, sat, war
    seeds: [[85.6, 20.5], [83.4, 19.5], [84.1, 20.6], [84.6, 21.7], [86.2, 21.3], [84.5, 19.2]]
  sat:
    name: Satgaon
    kind: land
    centre: neutral
    army: bod, lak, ori
    seeds: [[88.2, 22.8], [86.9, 22.5], [87.6, 23.5], [89.7, 22.8]]
  del:
    name: Delhi
    kind: land
    army: ben, bhi, bod, lah, law, nag
    seeds: [[77.2, 28.6], [76.5, 29.4], [77.9, 29.8], [79.3, 28.4], [78.2, 26.9], [79.7, 26.6], [79.9, 25.2]]
  sid:
    name: Sidhpur
    kind: land
    army: asi, bhi, chi, diu, man, sur
    seeds: [[72.4, 23.9], [72.4, 22.9], [73.3, 23.2], [74.2, 22.8]]
  gul:
    name: Gulbarga
    kind: land
    army: ahm, asi, ban, ber, bid, bij, pat, uda
    seeds: [[76.5, 17.3], [76.3, 18.3], [76.3, 19.0], [76.4, 16.5], [77.1, 16.3]]
  man:
    name: Mandor
    kind: land
    army: chi, diu, law, mul, nag, sid
    seeds: [[73.0, 26.2], [73.6, 26.2], [71.2, 27.0], [70.7, 25.6], [71.2, 24.7], [72.5, 25.2], [69.9, 24.4], [69.0, 23.6]]
  bod:
    name: Bodh Gaya
    kind: land
    army: ben, ber, bhi, del, gon, lak, ori, sat
    seeds: [[85.0, 24.6], [83.0, 24.1], [81.2, 24.3], [80.4, 23.4], [82.6, 23.1], [84.8, 23.0], [86.0, 23.9]]
  asi:
    name: Asirgarh
    kind: land
    army: ahm, ber, bhi, gul, kha, sid, sur
    seeds: [[76.4, 21.5], [75.1, 22.1], [76.8, 22.2], [76.4, 20.7], [76.2, 19.9]]
  nag:
    name: Nagaur
    kind: land
    army: del, lah, law, man, mul
    seeds: [[73.7, 27.3], [72.8, 28.2], [74.0, 29.2], [75.2, 28.3]]
  pat:
    name: Pattadakal
    kind: land
    army: ban, bij, gul
    seeds: [[75.7, 15.8], [74.4, 15.4], [75.6, 14.7], [74.9, 13.8]]
  dam:
    name: Daman
    kind: land
    army: ahm, bij, kha, sur
    seeds: [[73.0, 20.1], [73.7, 20.0], [73.4, 19.1], [73.3, 18.2]]
  gol:
    name: {en: Golconda, fr: Golconde}
    kind: land
    army: ber, bid, ell, gon, uda, war
    seeds: [[78.8, 17.3], [79.1, 18.2], [79.2, 19.0], [79.4, 17.0]]
  lak:
    name: Lakhnauti
    kind: land
    army: ben, bod, sat
    seeds: [[88.1, 24.9], [86.1, 25.8], [87.8, 25.9], [89.6, 25.2], [89.8, 24.2]]
  ell:
    name: Ellore
    kind: land
    army: gol, ori, uda, war
    seeds: [[81.1, 16.8], [80.4, 16.7], [82.0, 17.5], [82.8, 18.3]]
  afg:
    name: Afghanistan
    kind: impassable
    seeds: [[66.0, 26.0], [66.4, 28.0], [68.0, 29.7], [69.0, 31.6], [70.6, 33.2], [72.0, 34.4], [64.0, 31.0], [62.0, 26.0]]
  him:
    name: Himalaya
    kind: impassable
    seeds: [[74.6, 34.2], [76.6, 32.9], [78.4, 31.4], [80.4, 29.8], [82.2, 28.7], [84.0, 28.1], [86.0, 27.4], [88.0, 27.4], [89.8, 26.9], [86.0, 32.0]]
  bur:
    name: {en: Burma, fr: Birmanie}
    kind: impassable
    seeds: [[91.6, 25.6], [91.7, 24.0], [91.8, 22.6], [94.0, 20.0]]

drawing:
  projection: {type: lambert-conformal-conic, parallels: [13, 29], meridian: 79}
  frame: {width-mm: 150, west: [63.4, 23], east: [93.1, 23], south: [79, 7.5], north: [79, 34.3]}
  lenses:
    - {at: [76, 19.5], radius-km: 650, gain: 0.5}
