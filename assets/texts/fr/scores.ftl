scores-title = Scores
scores-help = Le score en cours entre ces joueurs. Cliquez pour voir le palmarès de chacun, ou pour le remettre à zéro.
scores-wins = { $name } { $wins }
scores-wins-apart = { $name } : { $wins }
scores-draws =
    { $count ->
        [one] { $count } nulle
       *[other] { $count } nulles
    }
scores-running = Score en cours
scores-games =
    { $count ->
        [0] Aucune partie ne compte encore.
        [one] Après une partie.
       *[other] Après { $count } parties.
    }
scores-reading = Lecture des parties enregistrées…
scores-none = Finissez une partie, et les scores de ses joueurs seront ici.
scores-reset = Remettre à zéro
scores-reset-question = Remettre ce score à zéro ?
scores-reset-help = Ces joueurs repartent de 0. Leurs palmarès et leurs parties enregistrées sont conservés.
scores-record = Palmarès de
scores-people = Contre des personnes
scores-bot = Contre { $bot }
scores-won = Gagnées
scores-drawn = Nulles
scores-lost = Perdues
