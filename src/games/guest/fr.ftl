guest-turn = Tour { $number }
guest-report = Compte rendu
guest-finished = Partie terminée
