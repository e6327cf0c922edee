sandbox-title = Sandbox
sandbox-tagline = A table with no rules, for your own game.
sandbox-outcome-declared = The table declares { $winner } the winner.
sandbox-option-width = Width of the table
sandbox-option-width-help = In centimetres.
sandbox-option-depth = Depth of the table
sandbox-option-depth-help = In centimetres.
sandbox-too-few-faces = The die “{ $name }” needs at least two faces.

# Refusals

sandbox-refusal-off_table = { $x },{ $y } is off the table, which is { $width } by { $depth } cm.
sandbox-refusal-too_many_pieces = This box has { $count } pieces, and a table takes { $most } at most.
sandbox-refusal-name_shared = Two different things are called “{ $name }”. Give each deck, bag, board, token and die its own name.
sandbox-refusal-unknown_stack = Nothing on the table is called “{ $name }”. { $hint }
sandbox-refusal-named_twice = The same stack is named twice.
sandbox-refusal-locked = It is locked. Unlock it first.
sandbox-refusal-board_alone = A board does not go in a stack or in a hand.
sandbox-refusal-is_a_bag = A bag cannot be flipped, or put on a stack.
sandbox-refusal-no_dice = There is no die to roll there.
sandbox-refusal-too_few = That takes { $wanted }, and the stack has { $count }.
sandbox-refusal-named_as_hidden = No piece may be called “?”, which stands for a hidden one.
sandbox-refusal-not_searching = Nobody is searching a stack.
sandbox-refusal-must_end_search = First pick a piece, or end the search.
sandbox-refusal-not_in_hand = You have no “{ $card }” in your hand.
sandbox-refusal-no_such_piece = The stack has { $count } pieces, and the top one is number 0.
sandbox-refusal-own_hand = It is already in your hand.
sandbox-refusal-game_over = The game is over.
sandbox-refusal-not_your_screen = Another player has the screen.
sandbox-refusal-unknown_counter = There is no counter called “{ $name }”. { $hint }
sandbox-refusal-no_such_seat = There is no seat { $seat }. They go from 0 to { $last }.
sandbox-refusal-enforces_nothing = The sandbox enforces nothing, so it cannot play the rule “{ $name }”. Write it as a reminder, with no “on”.

# Notation and positions

sandbox-notation-verb = There is no action called “{ $verb }”. { $hint }
sandbox-notation-shape = Write “{ $verb }” like this: { $example }
sandbox-position-look = The look of “{ $kind }” cannot be shown.
sandbox-position-hands = The position has { $found } hands, for { $seats } seats.
sandbox-position-twice = The id “{ $id }” is used twice.
sandbox-position-empty = The stack “{ $id }” has no piece.
sandbox-position-hidden = A position names every piece. One called “?” comes from a seat’s view.
sandbox-position-piece = The box has no piece called “{ $name }”. { $hint }
sandbox-position-face = “{ $name }” has no face “{ $face }”.
