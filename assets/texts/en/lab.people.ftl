lab-named-version = { $name } ({ $changes })
lab-played-by =
    { $who ->
        [people_and_bots] { $name }, against bots
        [bots] { $name }, saved by bots
       *[lab] { $name }, bots alone
    }
lab-bots-cannot-play = Bots cannot play { $name }. { $cause }
lab-evening =
    **{ $games ->
        [one] One game
       *[other] { $games } games
    }, under { $versions ->
        [one] one version
       *[other] { $versions } versions
    } of the rules:** { $parts }.
lab-games-by =
    { $who ->
        [people] { $count } between people
        [people_and_bots] { $count } against bots
       *[bots] { $count } between bots
    }
lab-games-by-sentence =
    { $who ->
        [people] Between people
        [people_and_bots] Against bots
        [bots] Between bots
       *[lab] Played by the lab’s bots
    }: { $count ->
        [one] one game
       *[other] { $count } games
    }.
lab-evening-minutes =
    Time at the table: { $minutes } min{ $untimed ->
        [0] {""}
        [one] , without one game that was not timed
       *[other] , without { $untimed } games that were not timed
    }.
lab-evening-notes =
    { $count ->
        [one] The players wrote one note.
       *[other] The players wrote { $count } notes.
    }
lab-differs-from = Compared with “{ $name }”:
lab-no-house-rules = No house rules.
lab-lasts =
    { $games ->
        [one] Length
       *[other] Average length
    }: { $timed ->
        [yes] { $minutes } min and { $turns } turns
       *[no] { $turns } turns
    }.
lab-rated =
    Rated { $stars } out of 5 ({ $count ->
        [one] one rating
       *[other] { $count } ratings
    }).
lab-wins-of = { $name } { $count }
lab-won-by = Wins: { $names }.
lab-game-title = { $file }: { $names }
lab-game-result =
    { $result ->
        [won] Won by { $names }.
        [draw] A draw.
       *[unfinished] Not finished.
    }
lab-game-minutes = { $minutes } min at the table.
lab-minutes-of = { $name } { $minutes } min
lab-game-deciding = Deciding: { $names }.
lab-rating-of =
    { $has_word ->
        [yes] { $name } gave it { $stars } out of 5: “{ $word }”.
       *[no] { $name } gave it { $stars } out of 5.
    }
lab-note-at =
    { $step ->
        [0] { $file }, before the first move.
       *[other] { $file }, step { $step }.
    }
lab-note-played = { $name } had just chosen “{ $action }”.
lab-note-aside = The game itself went another way.
lab-metric-minutes = Minutes a game
lab-metric-rating = Rating, out of 5
lab-metric-deciding = Minutes deciding: { $name }
lab-chart-minutes = Time at the table
lab-note-minutes = Average minutes of a finished game that was timed.
lab-chart-deciding = Time spent deciding
lab-note-deciding = Average minutes that each person took over their own moves, in a finished game.
lab-chart-rating = Ratings
lab-note-rating = The average of the stars that people gave at the end, from 1 to 5.
lab-tab-table = At the table
lab-section-table = At the table
lab-section-table-note = How long the games took, what people thought of them, and each game.
lab-tab-notes = Notes
lab-section-notes = Notes
lab-section-notes-note = What the players wrote during their games.
lab-form-with-bots = Set bots’ games beside them
lab-form-with-bots-help = Bots play each version of the rules too, with the same levels, armies and characters.
lab-only-with-saves = --with-bots needs a folder of saved games.
lab-more-changes = { $count } other changes
lab-games-of-folder = These { $games } saved games fall into { $variants } groups that cannot be pooled, and the largest has { $most }.
