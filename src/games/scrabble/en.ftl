scrabble-competition = Competition { $number }
scrabble-open = Open to all
scrabble-results = Results
scrabble-english = In English
scrabble-french = In French
scrabble-best-english = The winning grid in English.
scrabble-best-french = The winning grid in French.
scrabble-rules = Play one word from each rack, in order, for the highest total. 8F runs across and H6 down. A blank scores as the letter it stands for.
scrabble-key = 2L, 3L: double or triple letter. 2W, 3W: double or triple word.
scrabble-key-tiles = Dark tiles were given; a ringed letter is a blank.
scrabble-entrant = Entrant
scrabble-plays = Words
scrabble-total = Total
scrabble-points = { $points } points
scrabble-claimed = not the { $points } claimed

## Why an entry is void

scrabble-count = Void: an entry has four words, not { $count }.
scrabble-unreadable = Void: word { $nth } needs a square, such as 8F.
scrabble-off-grid = Void: word { $nth } runs off the grid.
scrabble-covers = Void: word { $nth } covers a different letter.
scrabble-nothing-new = Void: word { $nth } adds no tile.
scrabble-not-on-rack = Void: rack { $nth } has no { $letter } to spare.
scrabble-runs-on = Void: word { $nth } runs into other letters, making { $word }.
scrabble-detached = Void: word { $nth } touches no other.
scrabble-unknown = Void: word { $nth } makes { $word }, which is not in the dictionary.

## Par and the league

scrabble-in-english = in English
scrabble-in-french = in French
scrabble-par = Par { $language }, { $points } points
scrabble-par-beaten = Par { $language }, { $points } points: beaten!
scrabble-free-issue = { $count ->
    [one] { $names } wins a free issue.
   *[other] { $names } each win a free issue.
}
scrabble-league = The league
scrabble-played = Played
scrabble-best = Best
scrabble-average = Average
scrabble-league-key = A player is listed after { $count } competitions. Of two entries in one competition the higher counts; a void one does not.
