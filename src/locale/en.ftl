## The issue

page-number = No.{"\u00A0"}{ $number }
page-contents = In this issue
page-games = The games
page-deadline = Next deadline
page-by = by { $name }
page-editor = Edited by { $name }
page-subzine = Subzine
page-press = Press
page-cover-credit = Cover: { $name }.
page-rates = Price per issue
page-colophon = Colophon
page-rights = Articles and pictures remain their authors’ property.
page-made = Adjudicated, mapped and typeset with dipzine.
page-credits = Diplomacy is a game by Allan B. Calhamer. Coastlines are from Natural Earth.
page-only-english = In English only
page-only-french = In French: not yet translated
page-only-other = In another language
game-gm = GM: { $name }

## Maps and grids

map-reconstructed = Reconstructed board: the original was not found, and its borders may differ.
legend-army = army
legend-fleet = fleet
legend-neutral = neutral
legend-move = move
legend-failed = failed
legend-support = support
legend-convoy = convoy
legend-retreat = retreat
legend-built = built
legend-gone = removed
legend-dislodged = dislodged
legend-passage = crossing or canal
legend-link = also borders
legend-impassable = impassable
grid-letter = { $times }L
grid-word = { $times }W
legend-laden = fleet with army
legend-rank = strength
legend-mixed = armies/fleets
legend-across = to or from the other map
legend-fortress = fortress
legend-capital = capital
legend-base = naval base
legend-home = home centre
legend-doomed = sinks next Winter
legend-mountain = mountain
legend-ice = ice
legend-trap = your trap
legend-ford = seasonal crossing
legend-rift = rift
