poll-kind = Sondage
poll-open = À vos votes
poll-results = Résultats
poll-voter = Votant
poll-struck = nul
poll-points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
poll-how = Envoyez jusqu’à { $count } choix avant la date limite, par ordre de préférence. Ils rapportent { $points } points.
poll-counted = Bulletins : { $voters }. Les choix rapportent { $points } points.
poll-threshold = Seuls figurent les totaux supérieurs à { $points }.
poll-secret = Le vote est secret.
