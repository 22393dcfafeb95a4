kind: other
name: Tortillard
game: Railway Rivals
gm: Cornelius Pigeonhole
turn: 4
