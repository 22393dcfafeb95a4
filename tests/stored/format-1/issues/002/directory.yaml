kind: directory
entries:
  - {name: The Belgian Muddle, editor: Percival Muddlecombe, address: "2 Wrong Turning, Much Mislaid", language: English}
  - {name: Gum and Gumption, editor: Octavia Blotting, address: "14 Perforation Row, Little Figment", language: English}
  - {name: Mother Knows Best, editor: Mrs Fenwhistle, address: "1 Apron Strings, Nether Nonesuch", language: English}
  - {name: The Punctual Badger, editor: Horatio Sealingwax, address: "12 Noon Sharp, Chipping Promptly", language: English}
  - {name: The Soggy Envelope, editor: Tobias Wafer, address: "The Leaky Lady, Bailing Wharf, Sinking-on-Sea", language: English}
  - {name: Le Buvard enragé, editor: Zénobie Quiproquo, address: "13, rue des Hauts-Cris, Bisbille-sur-Encre", language: French}
  - {name: La Gazette du Pépin, editor: Ursule Pamplemousse, address: "4, allée du Zeste, Agrume-les-Bains", language: French}
  - {name: Le Pèse-Lettre, editor: Anatole Passepoil, address: "20, quai de la Surtaxe, Saint-Fictif", language: French}
  - {name: Die Lahme Brieftaube, editor: Fridolin Federkiel, address: "Paragraphengasse 114, Bad Nirgendwo", language: German}
  - {name: Der Zerstreute Kurier, editor: Kunigunde Tintenklecks, address: "Irrläuferweg 0, Hintererfunden", language: German}
  - {name: De Natte Postzegel, editor: Joris Plakzegel, address: "Strafportgracht 7, Verzonnendam", language: Dutch}
  - {name: Twice Licked, editor: Philippa Inkwell, address: "8 Paradox Close, Neither-under-Nor", language: "en, fr"}
  - {role: {en: Boardman Number Custodian, fr: Gardien des numéros Boardman}, editor: Ignatius Thimble, address: "26 Alphabet Buildings, Great Figment"}
  - {role: {en: Miller Number Custodian, fr: Gardienne des numéros Miller}, editor: Hortense Plumevive, address: "3, chemin des Pleins-et-Déliés, Chimère-en-Brie"}
  - {role: {en: Variant Bank Custodian, fr: Gardien de la banque de variantes}, editor: Gaspard Tirebouchon, address: "75, cour du Goulot, Bouchon-l'Imaginaire"}
