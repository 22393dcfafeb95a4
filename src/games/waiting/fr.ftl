waiting-title = Listes d’attente
waiting-game = Partie
waiting-players = Inscrits
waiting-places = Places
waiting-anonymous = Partie anonyme : les noms ne sont pas publiés.
waiting-nobody = Personne pour l’instant.
waiting-standbys = { $count ->
    [one] Remplaçant
   *[other] Remplaçants
}
waiting-standby-count = { $count ->
    [one] { $count } remplaçant
   *[other] { $count } remplaçants
}
waiting-starts = Liste complète : la partie commence au prochain numéro.
waiting-none = Aucune liste n’est ouverte pour l’instant.
