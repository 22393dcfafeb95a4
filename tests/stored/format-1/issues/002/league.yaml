kind: league
name: Poste Restante United
gm: Barnaby Quillfeather
seed: 19900706
cup: [6, 10, 14, 18]
days: [5, 6]
# Under each day of `line-ups`, write goalkeeper, sweeper, defence, midfield and attack, each with its players, and
# home-points, hardness, offside-trap and penalties. A day left empty takes the line-up before it.
teams:
  ASV:
    name: Aston Vanilla
    manager: Philippa Inkwell
    cash: 530
    squad:
      Custard: GK 6
      Tutti: SW 5
      Cornet: {plays: DF 3, goals: 1}
      Sundae: DF 8
      Ripple: DF 6
      Sprinkle: {plays: MF 6, discipline: 10, banned: 5}
      Trifle: {plays: MF 4, discipline: 10}
      Sorbet: MF 3
      Scoop: {plays: FW 3, goals: 1}
      Fudge: FW 3
      Toffee: {plays: FW 6, injured: 5}
      Nougat: DF 3
      Praline: MF 2
      Syllabub: FW 2
    line-ups:
      usual:
        hardness: 1
        penalties: Scoop
      5:
        goalkeeper: Custard
        sweeper: Tutti
        defence: Cornet, Sundae, Ripple
        midfield: Praline, Trifle, Sorbet
        attack: Scoop, Fudge, Syllabub
        home-points: {midfield: 4, attack: 4}
        penalties: Scoop
      6:
  OLM:
    name: Olympique de Marmelade
    manager: Célestine Marmelade
    cash: 300
    squad:
      Coing: GK 7
      Quetsche: SW 5
      Mirabelle: DF 9
      Cassis: DF 4
      Groseille: DF 9
      Rhubarbe: MF 3
      Bigarade: MF 5
      Myrtille: MF 4
      Reinette: {plays: FW 3, goals: 1}
      Griotte: FW 9
      Brugnon: FW 8
      Pruneau: DF 3
      Airelle: MF 3
      Sureau: FW 2
    line-ups:
      usual:
        dureté: 0
        penaltys: Reinette
      5:
        gardien: Coing
        défense: Quetsche, Mirabelle, Cassis, Groseille
        milieu: Rhubarbe, Bigarade, Myrtille
        attaque: Reinette, Griotte, Brugnon
        hors-jeu: oui
      6:
  SOR:
    name: Sorting Office Rovers
    manager: Barnaby Quillfeather
    cash: 310
    squad:
      Satchel: GK 7
      Twine: SW 5
      Docket: {plays: DF 8, goals: 1, discipline: 4}
      Franking: {plays: DF 9, goals: 1}
      Parcel: {plays: DF 8, goals: 1}
      Gummer: {plays: MF 9, goals: 1}
      Bundle: {plays: MF 9, goals: 3, discipline: 8}
      Tray: {plays: MF 5, goals: 1}
      Sack: {plays: FW 3, goals: 3}
      Postmark: FW 9
      Airmail: FW 7
      Express: DF 3
      Surcharge: MF 3
      Redirect: FW 2
    line-ups:
      usual:
        hardness: 2
        penalties: Sack
      5:
      6:
  RCF:
    name: Racing Club de Saint-Fictif
    manager: Anatole Passepoil
    cash: 470
    squad:
      Untel: GK 6
      Machin: {plays: SW 6, discipline: 4}
      Chose: DF 5
      Bidule: {plays: DF 3, discipline: 4}
      Trucmuche: {plays: DF 9, discipline: 14, banned: 5}
      Quidam: {plays: MF 9, discipline: 4, injured: "5, 6"}
      Tartempion: {plays: MF 7, discipline: 4}
      Lambda: MF 9
      Personne: {plays: FW 5, goals: 2}
      Autrui: {plays: FW 3, goals: 1}
      Chacun: {plays: FW 5, injured: "5, 6, 7"}
      Quiconque: DF 3
      Duchmol: MF 2
      Anonyme: FW 3
    line-ups:
      usual:
        dureté: 3
        penaltys: Personne
      5:
      6:
  TUE:
    name: Sheffield Tuesday
    manager: Wendell Oddsock
    cash: 530
    squad:
      Dawdle: GK 7
      Linger: SW 6
      Tarry: DF 6
      Amble: DF 4
      Loiter: DF 4
      Saunter: MF 5
      Mosey: {plays: MF 5, goals: 1}
      Trudge: {plays: MF 9, goals: 2}
      Plod: {plays: FW 9, goals: 1}
      Dally: FW 3
      Shuffle: FW 3
      Potter: DF 2
      Straggle: MF 3
      Tardy: FW 3
    line-ups:
      usual:
        hardness: 1
        penalties: Plod
      5:
      6:
  DYP:
    name: Dynamo Pantoufle
    manager: Gaspard Tirebouchon
    cash: 470
    squad:
      Édredon: GK 8
      Traversin: SW 5
      Polochon: DF 4
      Tisane: DF 8
      Bouillotte: DF 4
      Sieste: MF 3
      Peignoir: {plays: MF 6, goals: 1}
      Hamac: MF 4
      Ronflard: FW 8
      Veilleuse: FW 8
      Plumard: FW 6
      Dodo: DF 3
      Marmotte: MF 2
      Loir: FW 3
    line-ups:
      usual:
        dureté: 0
        penaltys: Ronflard
      5:
      6:
  INT:
    name: Inter Alia
    manager: Ignatius Thimble
    cash: 310
    squad:
      Ibid: GK 7
      Passim: {plays: SW 7, discipline: 4, injured: "5, 6"}
      Idem: DF 4
      Sic: {plays: DF 5, discipline: 4}
      Ergo: {plays: DF 3, discipline: 4}
      Viz: MF 9
      Circa: MF 3
      Versus: MF 8
      Caveat: {plays: FW 4, goals: 1, discipline: 14, banned: 5}
      Erratum: FW 5
      Addendum: {plays: FW 9, discipline: 10}
      Proviso: DF 2
      Alias: MF 2
      Etcetera: FW 3
    line-ups:
      usual:
        hardness: 4
        penalties: Caveat
      5:
      6:
  ETF:
    name: Étoile Filante
    manager: Zénobie Quiproquo
    cash: 400
    squad:
      Sirius: GK 7
      Véga: SW 6
      Altaïr: DF 3
      Rigel: DF 3
      Antarès: {plays: DF 5, discipline: 4}
      Castor: {plays: MF 8, goals: 2}
      Pollux: {plays: MF 3, discipline: 4}
      Deneb: {plays: MF 5, discipline: 4}
      Mizar: {plays: FW 8, goals: 1}
      Algol: FW 8
      Capella: {plays: FW 5, discipline: 10, banned: 5}
      Procyon: DF 2
      Régulus: MF 3
      Arcturus: FW 3
    line-ups:
      usual:
        dureté: 2
        penaltys: Mizar
      5:
      6:
  FEN:
    name: Fenwhistle Knitters
    manager: Mungo Fenwhistle
    cash: 360
    squad:
      Mitten: GK 6
      Muffler: SW 6
      Cardigan: DF 9
      Bobble: DF 9
      Garter: {plays: DF 7, goals: 1}
      Purl: MF 8
      Cable: MF 9
      Tassel: MF 3
      Worsted: {plays: FW 5, injured: 5}
      Tweed: {plays: FW 7, goals: 1}
      Flannel: FW 4
      Darning: DF 3
      Welt: MF 3
      Gusset: FW 2
    line-ups:
      usual:
        hardness: 1
        penalties: Worsted
      5:
      6:
        goalkeeper: Mitten
        sweeper: Muffler
        defence: Cardigan, Bobble, Garter
        midfield: Purl, Cable, Tassel
        attack: Worsted, Tweed, Purl
        offside-trap: yes
        hardness: 2
  ASQ:
    name: AS Quincaillerie
    manager: Firmin Porteplume
    cash: 480
    squad:
      Verrou: GK 8
      Loquet: {plays: SW 7, discipline: 8}
      Boulon: DF 4
      Écrou: {plays: DF 5, discipline: 4}
      Rivet: DF 7
      Goupille: {plays: MF 3, discipline: 4}
      Charnière: MF 5
      Tenaille: {plays: MF 3, discipline: 8}
      Rabot: {plays: FW 6, discipline: 10}
      Vrille: FW 4
      Maillet: {plays: FW 5, discipline: 4}
      Burin: DF 3
      Piton: MF 3
      Crampon: FW 2
    line-ups:
      usual:
        dureté: 5
        penaltys: Rabot
      5:
      6:
# To play a match with your own dice, add its line here.
results:
  - {day: 1, home: ASV, away: ASQ, score: 1-0}
  - {day: 1, home: FEN, away: OLM, score: 1-0}
  - {day: 1, home: SOR, away: ETF, score: 2-1}
  - {day: 1, home: INT, away: RCF, score: 0-2}
  - {day: 1, home: TUE, away: DYP, score: 0-0}
  - {day: 2, home: ASQ, away: OLM, score: 0-1}
  - {day: 2, home: ASV, away: SOR, score: 0-3}
  - {day: 2, home: RCF, away: FEN, score: 1-0}
  - {day: 2, home: ETF, away: TUE, score: 2-1}
  - {day: 2, home: DYP, away: INT, score: 1-0}
  - {day: 3, home: SOR, away: ASQ, score: 5-0}
  - {day: 3, home: OLM, away: RCF, score: 0-0}
  - {day: 3, home: TUE, away: ASV, score: 3-0}
  - {day: 3, home: FEN, away: DYP, score: 1-0}
  - {day: 3, home: INT, away: ETF, score: 0-0}
  - {day: 4, home: ASQ, away: RCF, score: 0-0}
  - {day: 4, home: SOR, away: TUE, score: 1-0}
  - {day: 4, home: DYP, away: OLM, score: 0-0}
  - {day: 4, home: ASV, away: INT, score: 1-1}
  - {day: 4, home: ETF, away: FEN, score: 0-0}
