waiting-title = Waiting lists
waiting-game = Game
waiting-players = Signed up
waiting-places = Places
waiting-anonymous = Anonymous game: the names are not printed.
waiting-nobody = Nobody yet.
waiting-standbys = { $count ->
    [one] Standby
   *[other] Standbys
}
waiting-standby-count = { $count ->
    [one] { $count } standby
   *[other] { $count } standbys
}
waiting-starts = Full: starts in the next issue.
waiting-none = No list is open at present.
