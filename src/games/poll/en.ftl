poll-kind = Poll
poll-open = Please vote
poll-results = Results
poll-voter = Voter
poll-struck = void
poll-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
poll-how = Send up to { $count } choices by the deadline, best first. They score { $points } points.
poll-counted = Ballots: { $voters }. Choices score { $points } points.
poll-threshold = Only totals above { $points } are shown.
poll-secret = The ballots are secret.
