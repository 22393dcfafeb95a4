league-day = Journée { $day }
league-days = { $count ->
    [one] Journée { $days }
   *[other] Journées { $days }
}
league-preliminary = Coupe, tour préliminaire
league-round = Coupe, tour { $round }
league-quarter-finals = Coupe, quarts de finale
league-semi-finals = Coupe, demi-finales
league-final = Finale de la coupe
league-draw = Après la journée { $day } : { $ties }
league-shoot-out = Vainqueur aux tirs au but
league-coming = Prochains matchs
league-table = Le classement
league-team = Équipe
league-played = J
league-won = G
league-drawn = N
league-lost = P
league-for = BP
league-against = BC
league-points = Pts
league-cash = Caisse
league-scorers = Meilleurs buteurs
league-absent = Indisponibles
league-banned = { $count ->
    [one] suspendu, journée { $days }
   *[other] suspendu, journées { $days }
}
league-injured = { $count ->
    [one] blessé, journée { $days }
   *[other] blessé, journées { $days }
}
league-honours = Palmarès
league-champion = Champion : { $name }.
league-cup-winner = Vainqueur de la coupe : { $name }.
league-shots = { $shots ->
    [one] { $strength }, { $shots } tir.
   *[other] { $strength }, { $shots } tirs.
}
league-missed = { $count ->
    [one] Penalty manqué : { $names }.
   *[other] Penaltys manqués : { $names }.
}
league-booked = { $count ->
    [one] Avertissement : { $names }.
   *[other] Avertissements : { $names }.
}
league-sent-off = { $count ->
    [one] Expulsion : { $names }.
   *[other] Expulsions : { $names }.
}
league-hurt = { $count ->
    [one] Blessure : { $names }.
   *[other] Blessures : { $names }.
}
league-key = Les cinq nombres donnent la force du gardien, du libéro, de la défense, du milieu et de l’attaque. p : sur penalty.
league-no-line-up = Sans composition : l’arbitre a formé l’équipe.
league-unknown = { $name } n’est pas dans l’effectif.
league-unavailable = { $name } ne pouvait pas jouer.
league-twice = { $name } figurait deux fois.
league-too-many = { $name } était en surnombre.
league-added = { $name } complète l’équipe.
league-apprentice = L’apprenti { $name } est acheté pour { $price }K.
league-home-points = L’avantage du terrain est ramené à ce qui est permis.
league-hardness = La dureté est ramenée à ce qui est permis.
league-trap = Pas de piège du hors-jeu avec un libéro.
league-ratio = Un secteur est ramené au triple du plus faible.
