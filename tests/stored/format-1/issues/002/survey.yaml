kind: survey
entries:
  - {zine: The Belgian Muddle, games: [Diplomacy, Belgium Everywhere, Bourse]}
  - {zine: Gum and Gumption, games: [Diplomacy, Gunboat, Railway Rivals, United]}
  - {zine: Mother Knows Best, games: [Diplomacy, Winter 1900]}
  - {zine: The Punctual Badger, games: [Diplomacy, Gunboat, Fleet Rome, Half-Day Closing]}
  - {zine: The Soggy Envelope, games: [Deluge, Diplomacy, En Garde!]}
  - {zine: Le Buvard enragé, games: [Diplomacy, Night and Fog, Stab]}
  - {zine: La Gazette du Pépin, games: [Dipsoscrabble, Greenfly, Gunboat, United]}
  - {zine: Le Pèse-Lettre, games: [Diplomacy, Diplomacy 1958, Bourse, En Garde!]}
  - {zine: Die Lahme Brieftaube, games: [Abstraction II, Multiplicity I, Twin Earths I]}
  - {zine: Der Zerstreute Kurier, games: [Diplomacy, Fleet Rome, Railway Rivals, United]}
  - {zine: De Natte Postzegel, games: [Deluge, Diplomacy, Railway Rivals]}
  - {zine: Twice Licked, games: [Diplomacy, Dipsoscrabble, Gunboat, Multiplicity I]}
