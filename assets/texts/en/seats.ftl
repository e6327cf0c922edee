## The players, during a game

seats-title = Players
seats-help = Rename a player, or hand a seat to a bot and back.
seats-help-names = Rename a player.
seats-change = Change this player
seats-person = A person
seats-done = Done
seats-resign = Resign
seats-resign-entry = Resign…
seats-resign-question = Resign?
seats-resigns = { $name } resigns
seats-has-resigned = Has resigned
seats-play-on = Play on
seats-resign-ends = The game ends at once, and the other side wins. Undo can take it back.
seats-resign-goes-on = Whoever resigns leaves the table with their pieces, and the others play on. Undo can take it back.
seats-resign-may-end = Whoever resigns leaves the table with their pieces. If only one side is left, it wins. Undo can take it back.
seats-hand-returns = **{ $name }**’s hand is about to turn up again. The other player looks away.
