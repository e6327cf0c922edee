
## What if?

lab-from-over = The game is over at step { $step }, so there is nothing to finish. Choose an earlier step, from { $first } to { $last }, as in --from "{ $example }".
lab-from-no-step = This game has no step "{ $step }". Its steps go from { $first } to { $last }.
lab-from-other-game = This is a game of { $found }, and not of { $wanted }.
lab-not-with-from = { $flag } cannot go with --from, which keeps the saved game’s table and seats.
lab-from-seats = The saved game has { $count } seats, so --seats needs as many bots.
lab-from-misfit = "{ $name }" does not fit the position at step { $step }. { $cause }
lab-from-other-seat-files = It changes what the players brought to the table.
lab-from-would-be-over = The game would already be over.
lab-from-other-decision = It changes the decision that is being made. Try a step just before or after.
lab-from-card-in-play = It removes a copy of { $name } that is in a hand or on the path.
lab-from-walls-built = { $count } walls have already left the bag.
lab-from-no-tile-left = It adds tiles, and no unseen tile is left on the board for them to replace.
lab-from-on-the-table = It is too late to change the models, bases, health or arrival of { $name } in that way.
lab-from-played-past = It sets up "{ $name }" otherwise, and play has gone too far for that.
lab-from-as-played = As played
lab-from-subtitle = From step { $step } of a game: { $rest }
lab-from-share = **{ $name }** wins { $figure }
lab-from-shares = From here, { $shares }.
lab-from-caution = Every game starts at step { $step }, with fresh dice, and with all that nobody has seen dealt afresh. Lengths count from there.
lab-from-back = Back to the game
lab-from-position = { $game }, step { $step }
lab-from-invitation = How could it go from here?
lab-from-no-rule = No other rule
lab-from-rule = The house rule to try from here
lab-from-without = Without the house rules
lab-mode-what_if = Try a house rule
lab-mode-what_if-help = Finish the game as it is, and again with the rule.
lab-from-draws =
    { $others ->
        [yes] That leaves out draws, which are **{ $figure }** of all games.
       *[no] From here, **{ $figure }** of games are draws.
    }
