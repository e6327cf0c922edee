core-and = and
core-sentences = { $first } { $second }
core-with-rule = { $message } ({ $rule })
core-in-file = { $file }: { $message }
core-in-line = { $file }, line { $line }: { $message }
core-did-you-mean = Did you mean "{ $name }"?
core-known-names =
    { $count ->
        [0] There is none to choose from.
       *[other] Choose from: { $names }.
    }
core-player = Player { $number }
core-bot = Bot { $number }

core-unknown-game = There is no game called "{ $name }". { $hint }
core-unknown-bot = There is no bot called "{ $name }". { $hint }
core-lacks-part =
    { $part ->
        [bots] { $game } has no bots.
        [survey] { $game } cannot be playtested.
        [levels] { $game } is played without a level.
        [editor] { $game } has no level editor.
        [print_kit] { $game } has no kit to print.
       *[other] { $game } does not offer that.
    }
core-game-over = The game is over.
core-nothing-to-measure = This game has no centimetres to measure.
core-bad-position = That position cannot be played. { $cause }
core-position-of-other-game = That position is from "{ $found }", not "{ $wanted }".
core-position-step = A position's "step" must be a whole number, 0 or more.
core-wrong-shape = { $cause }.
core-event-unknown = An event of type { $type } cannot happen here.
core-event-lacks = The event "{ $type }" lacks its "{ $name }".
core-event-value = In the event "{ $type }", "{ $name }" cannot be { $value }.
core-event-stray = The event "{ $type }" has no use for { $name }.
core-no-such-seat = "{ $key }" is { $seat }, but the seats run from 0 to { $last }.
