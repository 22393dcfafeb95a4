scrabble-competition = Concours nº { $number }
scrabble-open = Ouvert à tous
scrabble-results = Résultats
scrabble-english = En anglais
scrabble-french = En français
scrabble-best-english = La grille gagnante en anglais.
scrabble-best-french = La grille gagnante en français.
scrabble-rules = Jouez un mot par tirage, dans l’ordre, pour le meilleur total. 8F se lit horizontalement, H6 verticalement. Le joker vaut la lettre qu’il remplace.
scrabble-key = 2L, 3L : lettre compte double ou triple. 2M, 3M : mot compte double ou triple.
scrabble-key-tiles = Les lettres sur fond sombre étaient imposées ; une lettre cerclée est un joker.
scrabble-entrant = Concurrent
scrabble-plays = Mots
scrabble-total = Total
scrabble-points = { $points } points
scrabble-claimed = et non { $points }

## Why an entry is void

scrabble-count = Nul : il faut quatre mots, et non { $count }.
scrabble-unreadable = Nul : la position du mot nº { $nth } manque (par exemple 8F).
scrabble-off-grid = Nul : le mot nº { $nth } sort de la grille.
scrabble-covers = Nul : le mot nº { $nth } recouvre une autre lettre.
scrabble-nothing-new = Nul : le mot nº { $nth } n’ajoute aucune lettre.
scrabble-not-on-rack = Nul : la lettre { $letter } manque au tirage nº { $nth }.
scrabble-runs-on = Nul : le mot nº { $nth } touche d’autres lettres et forme { $word }.
scrabble-detached = Nul : le mot nº { $nth } n’en touche aucun autre.
scrabble-unknown = Nul : le mot nº { $nth } forme { $word }, absent du dictionnaire.

## Par and the league

scrabble-in-english = en anglais
scrabble-in-french = en français
scrabble-par = Top { $language }, { $points } points
scrabble-par-beaten = Top { $language }, { $points } points : battu !
scrabble-free-issue = { $count ->
    [one] { $names } gagne un numéro gratuit.
   *[other] { $names } gagnent chacun un numéro gratuit.
}
scrabble-league = Le classement général
scrabble-played = Concours
scrabble-best = Record
scrabble-average = Moyenne
scrabble-league-key = On figure au classement après { $count } concours. De deux grilles envoyées pour un même concours, la meilleure compte ; une grille nulle ne compte pas.
