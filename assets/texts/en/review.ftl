review-title = Review
review-impossible = This game cannot be reviewed. { $cause }
review-heading =
    { $over ->
        [yes] { $game }: the chance of winning, up to the end at step { $count }
       *[no] { $game }: the chance of winning, up to step { $count } of an unfinished game
    }
review-seat-line = { $name }: from { $first }% to { $last }%. Luck, in all: { $luck }%.
review-turning-points = Turning points
review-turning-point =
    { $cause ->
        [mistake] **A mistake.** { $name } goes from { $before }% to { $after }%.
        [good] **Good luck.** { $name } goes from { $before }% to { $after }%.
        [bad] **Bad luck.** { $name } goes from { $before }% to { $after }%.
        [free_hand] **Free hand.** { $name } goes from { $before }% to { $after }%.
        [resignation] **A resignation.** { $name } goes from { $before }% to { $after }%.
       *[play] **A key move.** { $name } goes from { $before }% to { $after }%.
    }
review-point-line = Step { $step }. { $told } ({ $action })
review-costliest-of = { $name }: costliest decisions
review-mistake-line = Step { $step } cost a { $loss }% chance of winning.
review-played = **Played:** { $what }
review-better = **Better:** { $what }
review-no-mistake = No clear mistake was found.
review-percent = { $percent }%
review-loss = −{ $percent }%
review-loss-help = The chance of winning that a better move would have kept, judged only on what this player could see.
review-mistake-mark = **A mistake.** It cost { $name } a { $percent }% chance of winning.
review-chances = Chance of winning
review-working = Looking for better moves… { $percent }%
review-failed = The review stopped. { $cause }
review-tab-table = Table
review-key-mistake = Mistake
review-key-luck = Luck
review-key-play = Key move
review-prompt = **Review.** Choose a decision in the panel, or click the graph.
review-prompt-try = **{ $name }** to play. Make a move to try it in a variation.
review-prompt-replay = **Review.** The game is replaying itself.
review-leave = Close
review-try-again = Try again from here
review-show-played = Show what was played
review-show-better = Show the better move
review-replay = Replay the game (P)
review-pause = Pause (P)
review-speed = The speed of the replay
review-variations = Variations
review-variation-steps =
    { $count ->
        [one] 1 step
       *[other] { $count } steps
    }
review-variation-banner = **Variation** ({ $chapter }). The game's result stays as it is.
review-back = Back to the review
review-remove = Remove
review-remove-question = Remove this variation?
review-remove-explanation = Its moves will be lost. The game itself stays as it is.
review-whole = The whole review
review-played-on = { $name } played on.
review-split = This step: { $decided }% from the play, and { $luck }% from luck. Luck over the whole game: { $whole }%.
review-earlier = One step back (Page Up)
review-later = One step on (Page Down)
review-help = The chances, and the moves to try again.
review-not-yet = Once the game is over: it sees secrets.
