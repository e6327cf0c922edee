sandbox-round = Round { $round }
sandbox-turn = Turn { $turn }
sandbox-hand-over = **Over to { $name }.** The others look away.
sandbox-end-turn = End turn
sandbox-hand-back = Hand back
sandbox-hand-screen = Hand the screen to { $name }, without ending the turn.
sandbox-has-screen = Has the screen.
sandbox-in-hand =
    { $turn ->
        [yes] To play · { $count } in hand
       *[no] { $count } in hand
    }
sandbox-declare-winner = Declare a winner, which ends the game.
sandbox-who-wins = Who wins?
sandbox-tool-move = **Move.** Drag pieces, or the cloth to pan.
sandbox-tool-select = **Select several.** Click them, or drag round them. Shift does the same with any tool but the ruler.
sandbox-tool-ruler = **Ruler.** Drag between two things to measure from edge to edge. Key: L
sandbox-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
sandbox-degrees = { $degrees }°
sandbox-hand-empty = Drag a card here to take it into your hand.
sandbox-play-down = Play face down
sandbox-play-down-help = Cards leave your hand face down. X turns over the one that you hold.
sandbox-peek = Hold the button here, or P, to see your hand. Slide off a card to play it.
sandbox-empty-title = The table is empty
sandbox-empty-help = Drop a spreadsheet on the window, and each of its rows becomes a card. Drop a picture, and it becomes a board.
sandbox-searching = You are searching { $what }, from the top down. Click a piece to take it into your hand.
sandbox-search-done = Take nothing
sandbox-field = { $heading }: **{ $value }**
sandbox-advice-free = Drag anything. Right-click it for more.
sandbox-advice-empty = Drop a file on the window.
sandbox-advice-held = Drop it anywhere. The wheel turns it.
sandbox-advice-held-card = Drop it on the table or a player. X flips it.
sandbox-advice-select = Click pieces, or drag round them.
sandbox-advice-selected = { $count } selected: drag, or right-click.
sandbox-advice-ruler = Drag to measure. L puts the ruler away.
sandbox-advice-search = Pick a piece, or take nothing.
sandbox-face-down = Face down
sandbox-selection = { $count } selected
sandbox-holds =
    { $sort ->
        [card] { $count } { $count ->
        [one] card
       *[other] cards
    }
        [die] { $count } { $count ->
        [one] die
       *[other] dice
    }
       *[other] { $count } { $count ->
        [one] piece
       *[other] pieces
    }
    }
sandbox-tip-piece = **Double-click** flips it. **Right-click** for more.
sandbox-tip-stack = **Drag** takes the top one. Drag **the number** to move them all. **Right-click** for more.
sandbox-tip-bag = **Drag** draws a piece. Drag **the number** to move the bag. **Right-click** for more.
sandbox-tip-die = **Double-click** rolls. **Right-click** for more.
sandbox-tip-grip = **Drag** here to move it whole.
sandbox-tip-locked = It is locked in place. **Right-click** to unlock it.
sandbox-drop-hand = Into your hand
sandbox-do-roll = Roll
sandbox-do-flip = Flip
sandbox-do-shuffle = Shuffle
sandbox-do-turn = Turn a quarter
sandbox-do-search = Search
sandbox-do-gather = Stack together
sandbox-do-lock = Lock
sandbox-do-unlock = Unlock
sandbox-do-large = See large
sandbox-do-draw = Draw { $count } into my hand
sandbox-do-draw-all = Take all into my hand
sandbox-do-deal = Deal { $count } to each player
sandbox-do-take = Take { $count } off, beside it
sandbox-do-play = Play face up
sandbox-do-play-down = Play face down
sandbox-do-give = Give to { $name }
sandbox-do-win = { $name } wins
sandbox-named = **{ $name }**
sandbox-a-stack = a stack
sandbox-stacks = { $count } stacks
sandbox-more = { $count } more
sandbox-hidden-piece = a card face down
sandbox-unnamed =
    { $count ->
        [one] { $sort ->
        [card] a face-down card
       *[other] a face-down piece
    }
       *[other] a stack of { $count }
    }
sandbox-log-move = { $who } moves { $what }.
sandbox-log-turn = { $who } turns { $what } by { $degrees }°.
sandbox-log-flip = { $who } flips { $what }.
sandbox-log-flip-up =
    { $count ->
        [one] { $who } turns up **{ $top }**.
       *[other] { $who } flips { $what }, and **{ $top }** is on top.
    }
sandbox-log-shuffle = { $who } shuffles { $what }.
sandbox-log-lock = { $who } locks { $what }.
sandbox-log-unlock = { $who } unlocks { $what }.
sandbox-log-roll = { $who } rolls { $dice }: **{ $faces }**.
sandbox-log-roll-total = { $who } rolls { $dice }: { $faces }, which makes **{ $total }**.
sandbox-log-take = { $who } takes { $what } from { $source }.
sandbox-log-take-onto = { $who } takes { $what } from { $source }, and adds it to { $onto }.
sandbox-log-put = { $who } adds { $what } to { $onto }.
sandbox-log-play = { $who } plays { $what }.
sandbox-log-play-onto = { $who } plays { $what } onto { $onto }.
sandbox-log-draw = { $who } draws { $count } from { $source }.
sandbox-log-draw-piece =
    { $who } picks up { $count ->
        [one] a piece
       *[other] { $count } pieces
    } from the table.
sandbox-log-deal = { $who } deals { $count } to each player, from { $source }.
sandbox-log-receive = { $who } gets { $cards }.
sandbox-log-give = { $who } gives a card to { $to }.
sandbox-log-search = { $who } looks through { $what }.
sandbox-log-picked = { $who } takes a piece from it.
sandbox-log-picked-nothing = { $who } takes nothing from it.
sandbox-log-add = { $who }: { $counter } { $change }, now **{ $value }**.
sandbox-log-add-other = { $who }, for { $owner }: { $counter } { $change }, now **{ $value }**.
sandbox-log-turn-start = **Turn { $turn }: { $who }.**
sandbox-log-hand-over = { $who } has the screen.
sandbox-log-win = **{ $who }** is declared the winner.
sandbox-keys-line = **Arrows** choose a stack, **Enter** picks up and drops, **C** opens its menu, **E** ends the turn.
sandbox-controls-list =
    Drag a stack | Take its top piece. Drop it on the middle of another to stack them.
    Drag its number, Ctrl+drag | Move the whole stack.
    Wheel, T | Turn what is held. T also turns what is under the pointer.
    Shift+click, Shift+drag | Select several, to drag or handle together.
    Right click, C | The menu of a stack, a selection or a card in your hand.
    Double click | Roll dice, or flip a lone piece.
    X, S, R | Flip, shuffle and roll. X also turns over a card held from your hand.
    D, 1 to 9 | Draw one, or that many.
    O, G, K | Search a stack, stack a selection together, and lock or unlock.
    Z | See a piece large.
    B | Look through a face-up pile.
    Shift+click on + or − | Change a counter by 10.
    L, E, P | The ruler, end the turn, and peek at a hand that lies face down.
    Arrows, Enter | Go from stack to stack, pick up, move and drop. Shift takes small steps.
sandbox-its-stack = its stack
sandbox-advice-visiting = Then hand back to { $name }.
