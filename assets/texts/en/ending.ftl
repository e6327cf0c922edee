ending-prompt = The game is over.
ending-show = End screen
ending-close = Put this away, and show the players and the log
ending-would-win = { $name } would have won
ending-team-would-win = Team { $letter } would have won
ending-variation = This is a variation: it counts for nothing, and the game is unchanged.
ending-experiment = This is an experiment: it does not count in the scores.
ending-comeback = A comeback: **{ $name }** was ahead at halfway.

## Why a game has ended, under the winner's name

ending-by-goal = First to reach the goal
ending-by-resigned = By resignation
ending-by-effect = By a special rule or effect
ending-by-rule = By a house rule
ending-by-card = By a card
ending-by-points = On victory points
ending-by-pairs = Level on points, with more pairs
ending-by-gems = Level on points and pairs, with more gems
ending-by-draw = Nothing separates the sides
ending-by-trophies = With enough trophies
ending-by-most_trophies = With the most trophies, as no start card is left
ending-by-declared = As the table declares

## The words under a figure

ending-actions =
    { $count ->
        [one] action
       *[other] actions
    }
ending-rounds =
    { $count ->
        [one] round
       *[other] rounds
    }
ending-turns =
    { $count ->
        [one] turn
       *[other] turns
    }
ending-seconds =
    { $count ->
        [one] second
       *[other] seconds
    }
ending-minutes =
    { $count ->
        [one] minute
       *[other] minutes
    }
ending-lead-changes =
    { $count ->
        [one] lead change
       *[other] lead changes
    }
ending-walls =
    { $count ->
        [one] wall built
       *[other] walls built
    }
ending-steps =
    { $count ->
        [one] move
       *[other] moves
    }
ending-tricks =
    { $count ->
        [one] tile or ability
       *[other] tiles and abilities
    }
ending-catches =
    { $count ->
        [one] catch
       *[other] catches
    }
ending-escapes =
    { $count ->
        [one] escape
       *[other] escapes
    }
ending-cards =
    { $count ->
        [one] card played
       *[other] cards played
    }
ending-attacks =
    { $count ->
        [one] attack
       *[other] attacks
    }
ending-spells =
    { $count ->
        [one] spell cast
       *[other] spells cast
    }
ending-fallen =
    { $count ->
        [one] model killed
       *[other] models killed
    }
ending-gems =
    { $count ->
        [one] gem picked up
       *[other] gems picked up
    }
ending-table-rounds =
    { $count ->
        [one] round
       *[other] rounds
    }
ending-review = Review the game
