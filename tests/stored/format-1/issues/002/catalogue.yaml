kind: catalogue
file: catalogue.csv

# The bank as it stood last issue.
previous:
  - {number: 101, name: Fleet Rome, designer: Richard Sharp, pages: 1, english: yes, french: yes, arda: rb41/07}
  - {number: 102, name: Lebling Neutrals, designer: Dave Lebling, pages: 1, english: yes, french: yes, arda: rb11/07}
  - {number: 103, name: Winter 1900, designer: John Norris, pages: 1, english: yes, french: yes, arda: rs35/07}
  - {number: 104, name: Diplomacy 1958, designer: Allan Calhamer, pages: 5, english: yes, french: no, arda: cb05/07}
  - {number: 105, name: Deluge, designer: Tim Sharrock, pages: 3, english: yes, french: no, arda: ru02/07}
  - {number: 106, name: Stab, designer: Andy Evans, pages: 2, english: yes, french: yes, arda: rd10/07}
  - {number: 107, name: Night and Fog, designer: Philippe Crepey, pages: 3, english: yes, french: yes, arda: rd26/07}
  - {number: 108, name: Army/Fleet Module, designer: "Fred C. Davis, Jr.", pages: 2, english: yes, french: no, arda: rb22}
  - {number: 109, name: Abstraction II, designer: "Fred C. Davis, Jr.", pages: 8, english: yes, french: no, arda: cb30/07}
  - {number: 110, name: Cline 9-Man, designer: Robert B. Cline, pages: 4, english: yes, french: no, arda: cn06/09}
  - {number: 111, name: Twin Earths I, designer: Don Miller, pages: 2, english: yes, french: yes, arda: rs16}
  - {number: 112, name: Multiplicity I, designer: Richard Walkerdine, pages: 3, english: yes, french: no, arda: rn05/07}
  - {number: 201, name: Poste Royale, designer: Anatole Passepoil, pages: 4, english: no, french: yes, arda: hz91/05}
  - {number: 202, name: Half-Day Closing, designer: Horatio Sealingwax, pages: 1, english: yes, french: no, arda: rz91/07}
  - {number: 203, name: Musical Centres, designer: Octavia Blotting, pages: 2, english: yes, french: yes, arda: rz92/07}
  - {number: 204, name: Belgium Everywhere, designer: Percival Muddlecombe, pages: 3, english: yes, french: yes, arda: cz91/07}
  - {number: 205, name: Grève générale, designer: Zénobie Quiproquo, pages: 2, english: no, french: yes, arda: rz93/07}
  - {number: 206, name: Cuckoo Clock, designer: Fridolin Federkiel, pages: 24, english: yes, french: no, arda: fz91/19}
  - {number: 207, name: Greenfly, designer: Ursule Pamplemousse, pages: 5, english: yes, french: yes, arda: bz91/06}
  - {number: 208, name: Paradox Lost, designer: Philippa Inkwell, pages: 6, english: yes, french: yes, arda: rz94/07}
  - {number: 113, name: Thimble's Very Small Europe, designer: Ignatius Thimble, pages: 1, english: yes, french: no, arda: cz92/03}
