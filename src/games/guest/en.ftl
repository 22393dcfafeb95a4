guest-turn = Turn { $number }
guest-report = Report
guest-finished = Game over
