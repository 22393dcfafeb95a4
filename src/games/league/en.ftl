league-day = Day { $day }
league-days = { $count ->
    [one] Day { $days }
   *[other] Days { $days }
}
league-preliminary = Cup, preliminary round
league-round = Cup, round { $round }
league-quarter-finals = Cup quarter-finals
league-semi-finals = Cup semi-finals
league-final = Cup final
league-draw = After day { $day }: { $ties }
league-shoot-out = Wins on penalties
league-coming = Next matches
league-table = The table
league-team = Team
league-played = P
league-won = W
league-drawn = D
league-lost = L
league-for = F
league-against = A
league-points = Pts
league-cash = Cash
league-scorers = Top scorers
league-absent = Out of action
league-banned = { $count ->
    [one] banned, day { $days }
   *[other] banned, days { $days }
}
league-injured = { $count ->
    [one] injured, day { $days }
   *[other] injured, days { $days }
}
league-honours = Honours
league-champion = League champions: { $name }.
league-cup-winner = Cup winners: { $name }.
league-shots = { $shots ->
    [one] { $strength }, { $shots } shot.
   *[other] { $strength }, { $shots } shots.
}
league-missed = Penalty missed: { $names }.
league-booked = Booked: { $names }.
league-sent-off = Sent off: { $names }.
league-hurt = Injured: { $names }.
league-key = The five figures are the strength in goal, sweeper, defence, midfield and attack. p: penalty.
league-no-line-up = No line-up: the GM picked the side.
league-unknown = { $name } is not in the squad.
league-unavailable = { $name } could not play.
league-twice = { $name } was picked twice.
league-too-many = { $name } was one too many.
league-added = { $name } was brought in.
league-apprentice = The apprentice { $name } was bought for { $price }K.
league-home-points = Home points were cut to what is allowed.
league-hardness = Hardness was cut to what is allowed.
league-trap = No offside trap with a sweeper.
league-ratio = An area was cut to three times the weakest.
