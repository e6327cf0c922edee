scores-title = Scores
scores-help = The running score between these players. Click for each name’s record, or to reset it.
scores-wins = { $name } { $wins }
scores-wins-apart = { $name }: { $wins }
scores-draws =
    { $count ->
        [one] { $count } draw
       *[other] { $count } draws
    }
scores-running = Running score
scores-games =
    { $count ->
        [0] No game counts yet.
        [one] After one game.
       *[other] After { $count } games.
    }
scores-reading = Reading the saved games…
scores-none = Finish a game, and its players’ scores will be here.
scores-reset = Reset
scores-reset-question = Reset this running score?
scores-reset-help = These players start again from 0. Their records and their saved games are kept.
scores-record = Record of
scores-people = Against people
scores-bot = Against { $bot }
scores-won = Won
scores-drawn = Drawn
scores-lost = Lost
