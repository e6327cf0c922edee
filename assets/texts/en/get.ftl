get-title = GET
get-tagline = Outrun the Monster, card by card.

get-option-hand_size = Cards in hand
get-option-hand_size-help = How many cards a hand is dealt, and refilled to.
get-option-first_monster = First Monster
get-option-first_monster-help = Who is the Monster in the first chase.
get-option-start_cards = Start cards
get-option-start_cards-help = The game also ends when they have all been won; 0 gives just enough for a winner, five for three trophies.
get-option-deck = Deck
get-option-deck-help = How many copies of each card the deck holds.
get-option-start_placed_by = Start card placed by
get-option-start_placed_by-help = Which role chooses the start card's cell.
get-option-start_placed_by-u = Mr. U
get-option-start_placed_by-monster = The Monster
get-option-cards_to_discard = Cards to discard
get-option-cards_to_discard-help = How many cards you discard in a turn when you play none.
get-option-lead = Lead to escape
get-option-lead-help = How many uncovered cards Mr. U needs ahead of the Monster.
get-option-trophies = Trophies to win
get-option-trophies-help = How many chases a player must win.
get-option-face_makes = Monster Face makes you
get-option-face_makes-help = The role that the player of Monster Face has in the new chase.
get-option-face_makes-monster = The Monster
get-option-face_makes-u = Mr. U
get-option-chase_turns = Turns in a chase
get-option-chase_turns-help = A chase still undecided after this many turns ends with no trophy; 0 is no limit.
get-option-first_turn = First turn
get-option-first_turn-help = The role that has the first turn, after the head start.
get-option-first_turn-monster = The Monster
get-option-first_turn-u = Mr. U
get-option-open_hand = Hand face up
get-option-open_hand-help = A hand lies face up, for both players to see.

get-outcome-trophies = { $winner } has won enough trophies.
get-outcome-most_trophies = No start card is left, and { $winner } has the most trophies.
get-outcome-tie = No start card is left, and the trophies are shared evenly.
get-outcome-resigned = { $winner } wins by resignation.
get-outcome-card = A card hands the game to { $winner }.

get-name-start = Start card
get-name-S = Straight
get-name-L = Left turn
get-name-R = Right turn
get-name-LS = Left fork
get-name-SR = Right fork
get-name-LR = T-junction
get-name-LSR = Crossroads
get-name-monster = Monster’s crossroads
get-name-u = Mr. U's crossroads
get-name-bomb = Bomb
get-name-dynamite = Dynamite
get-name-switch = Switch roles
get-name-face = Monster Face
get-name-stop = STOP

get-exit-L = left
get-exit-S = straight on
get-exit-R = right
get-card-with-bonus = { $shape } { $bonus }
get-card-start = The chase starts here, in any direction. Its back is the winner's trophy.
get-card-exits = Leads { $exits }.
get-card-when-head_start = It is allowed in the head start too.
get-card-when-catch = With a bonus left, the Monster may play it even after her catch.
get-card-when-rescue = You may also play it when you are caught, and the chase goes on.
get-card-when-answer = Play it only in answer to your opponent's card.

get-card-played-by =
    { $role ->
        [monster] Only the Monster may play it.
       *[u] Only Mr. U may play it.
    }

get-effect-play_again =
    { $count ->
        [one] You may play another card.
       *[other] You may play { $count } more cards.
    }
get-effect-may_discard =
    { $count ->
        [one] You may discard a card.
       *[other] You may discard up to { $count } cards.
    }
get-effect-discard =
    { $who ->
        [self] You must discard
        [chosen] The player of your choice must discard
        [both] Each player must discard
        [u] Mr. U must discard
        [monster] The Monster must discard
       *[opponent] Your opponent must discard
    } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
get-effect-discard_hand =
    { $who ->
        [self] You discard your whole hand.
        [chosen] The player of your choice discards every card in hand.
        [both] Each player discards every card in hand.
        [u] Mr. U discards every card in hand.
        [monster] The Monster discards every card in hand.
       *[opponent] Your opponent discards every card in hand.
    }
get-effect-draw =
    { $who ->
        [self] You draw
        [chosen] The player of your choice draws
        [both] Each player draws
        [u] Mr. U draws
        [monster] The Monster draws
       *[opponent] Your opponent draws
    } { $count ->
        [one] a card.
       *[other] { $count } cards.
    }
get-effect-step_back =
    { $who ->
        [self] You step back
        [chosen] The player of your choice steps back
        [both] Each player steps back
        [u] Mr. U steps back
        [monster] The Monster steps back
       *[opponent] Your opponent steps back
    } { $count ->
        [one] one card, and the card left behind is discarded.
       *[other] { $count } cards, and the cards left behind are discarded.
    } The start card never is.
get-effect-miss_turn =
    { $who ->
        [self] You miss
        [chosen] The player of your choice misses
        [both] Each player misses
        [u] Mr. U misses
        [monster] The Monster misses
       *[opponent] Your opponent misses
    } { $count ->
        [one] a turn.
       *[other] { $count } turns.
    }
get-effect-win =
    { $who ->
        [self] You win the game.
        [u] Mr. U wins the game.
        [monster] The Monster wins the game.
       *[opponent] Your opponent wins the game.
    }
get-effect-swap_roles = The players swap roles. The figures stay where they are.
get-effect-swap_hands = The players swap hands.
get-effect-new_chase = The chase ends with no trophy, and a new one starts elsewhere. You become the Monster, unless a house rule makes you Mr. U.
get-option-effect-new_chase =
    The chase ends with no trophy, and a new one starts elsewhere. You become { $face_makes ->
        [u] Mr. U
       *[monster] the Monster
    }.
get-effect-cancel = The card being played is discarded with no effect, and its player chooses again.
get-effect-roll = A die picks what happens.

get-refusal-discard_count =
    { $count ->
        [one] Discard exactly **one card**.
       *[other] Discard exactly **{ $count } cards**.
    }
get-refusal-wrong_role =
    { $role ->
        [monster] Only the Monster may play **{ $card }**.
       *[u] Only Mr. U may play **{ $card }**.
    }
get-refusal-game_over = The game is over.
get-refusal-not_your_turn = It is not for you to decide now.
get-refusal-card_not_held = You hold no **{ $card }**.
get-refusal-too_few_copies = You do not hold that many copies of **{ $card }**.
get-refusal-start_first = Place the **start card** first.
get-refusal-start_placed = The start card is already on the table.
get-refusal-same_start = The start card must move to **another cell**.
get-refusal-off_table = No card may go off the table.
get-refusal-cell_blocked = Something stands on that cell.
get-refusal-path_crosses = The path may not cross itself.
get-refusal-not_adjacent = Lay your card right next to the **last card** of the path.
get-refusal-no_exit = The last card has no exit on that side.
get-refusal-exit_covered = The Monster's card has closed that exit.
get-refusal-not_next_card = The Monster lays her card on the **next uncovered card** of the path.
get-refusal-wrong_way = The path goes **{ $exits }** here, and your card does not.
get-refusal-no_shared_exit = Your card must share an exit with the last card, which leads **{ $exits }**.
get-refusal-not_a_path_card = **{ $card }** is a red card: it is played, not laid on the path.
get-refusal-not_a_red_card = **{ $card }** is a path card: lay it on a cell.
get-refusal-red_in_head_start = **{ $card }** is not allowed in the head start.
get-refusal-head_start_discard = In the head start, you may discard only just after a **−1** card.
get-refusal-must_act = While you hold cards, you must play or discard.
get-refusal-bonus_is_a_play = This bonus lets you **play** a card, not discard one.
get-refusal-bonus_is_a_discard = This bonus only lets you **discard** a card from your hand.
get-refusal-already_caught = You have reached Mr. U, so **{ $card }** can no longer be played.
get-refusal-rescue_only = You are caught. Play a **rescue card**, or give up the chase.
get-refusal-start_card_bombed = The start card cannot be blown up.
get-refusal-needs_seat = Choose the player at whom you play **{ $card }**.
get-refusal-takes_no_seat = **{ $card }** is not played at a player of your choice.
get-refusal-no_such_seat = There is no seat { $seat }: the seats are 0 and 1.
get-refusal-must_discard = A card makes you **discard** first.
get-refusal-must_target = First choose the player whom your card affects.
get-refusal-nothing_to_target = No card is waiting for a target.
get-refusal-must_answer = Your opponent's card is waiting: **stop** it or **allow** it.
get-refusal-nothing_to_answer = No card is waiting for an answer.

get-refusal-not_square = GET needs an orthogonal map, with a tile for each card.
get-refusal-no_free_cell = Every cell of the table is blocked.
get-refusal-no_room = The table has no room for an escape: that takes a path of { $needed } cards, and the longest that fits has { $longest }.
get-refusal-table_too_large = The table has { $cells } cells; the limit is { $most }.
get-refusal-deck_too_small = Dealing both hands takes { $needed } cards, and the deck has { $count }.
get-refusal-deck_too_large = The deck has { $count } cards; the limit is { $most }.
get-refusal-two_winners = Both players have enough trophies to win.
get-refusal-start_covered = The start card is never covered.
get-refusal-path_off_table = The card at { $cell } is off the table, or on a blocked cell.
get-refusal-path_repeats = The path passes twice through { $cell }.
get-refusal-red_on_path = A red card lies on the path at { $cell }.
get-refusal-path_broken = The card at { $cell } is not behind an open exit of the card before it.
get-refusal-cover_skips = The card at { $cell } is covered, but the one before it is not.
get-refusal-cover_misfits = The two cards at { $cell } share no exit.

get-bad-action = "{ $text }" is not an action of GET. Write start X,Y, lay CARD X,Y, play CARD, play CARD SEAT, discard CARD CARD, target SEAT, done, stop or allow.
get-bad-cell = "{ $text }" is not a cell. Write its column and row, such as 3,4.
get-blocked-off-table = The blocked cell { $cell } is off the table.
get-unknown-card = "{ $key }" holds "{ $card }", which is no card of this game. { $hint }
get-hidden-card = "{ $key }" holds a hidden card. Start from the whole state, not from a seat's view.
get-start-card-first = The first card of "path" must be "start", and no other may be.
get-card-bad-name = A card cannot be called "{ $card }".
get-card-bad-exits = The card "{ $card }" has the exits "{ $exits }". Use the letters L, S and R.
get-card-needs-exits = The card "{ $card }" is named like a path card, but has no exits. To change only its count, use the option "deck".
get-card-bad-answer = The card "{ $card }" is an answer, so it can have no exits, no play_again and no may_discard.
get-card-bad-cancel = The card "{ $card }" cancels another, so it needs when = "answer".

# Looking, stealing and searching

get-effect-look =
    { $who ->
        [self] You show your hand to your opponent.
        [both] Each player looks at the other’s hand.
        [u] The Monster looks at Mr. U’s hand.
        [monster] Mr. U looks at the Monster’s hand.
       *[opponent] You look at your opponent’s hand.
    }
get-effect-steal =
    { $who ->
        [self] Your opponent takes { get-some-cards } from your hand
        [u] The Monster takes { get-some-cards } from Mr. U’s hand
        [monster] Mr. U takes { get-some-cards } from the Monster’s hand
       *[opponent] You take { get-some-cards } from your opponent’s hand
    }: by choice if it has been seen, and otherwise at random.
get-some-cards =
    { $count ->
        [one] a card
       *[other] { $count } cards
    }
get-effect-search =
    { get-searcher } { get-searched-for } { $where ->
        [discards] { get-searched-discards }{ get-searched-skip }.
       *[deck] { get-searched-deck }{ get-searched-skip }, which is then shuffled.
    }
get-searched-skip =
    { $skip ->
        [0] {""}
        [1] {" "}(not counting the top card)
       *[other] {" "}(not counting the top { $skip } cards)
    }
get-searcher =
    { $who ->
        [opponent] Your opponent takes
        [chosen] The player of your choice takes
        [u] Mr. U takes
        [monster] The Monster takes
       *[self] You take
    }
get-searched-for =
    { $count ->
        [one] a { get-searched-sort }card
       *[other] up to { $count } { get-searched-sort }cards
    }{ $named ->
        [yes] {" "}called “{ $card }”
       *[no] {""}
    }
get-searched-sort =
    { $only ->
        [path] path{" "}
        [red] red{" "}
       *[any] {""}
    }
get-searched-discards =
    { $top ->
        [0] from anywhere in the discards
        [1] from the top of the discards
       *[other] from among the last { $top } discards
    }
get-searched-deck =
    { $top ->
        [0] from anywhere in the deck
        [1] from the top of the deck
       *[other] from among the top { $top } of the deck
    }
get-that-effect-discard =
    { $who ->
        [self] You discard
        [chosen] The player of your choice discards
        [both] Whoever holds it discards
        [u] Mr. U discards
        [monster] The Monster discards
       *[opponent] Your opponent discards
    } that card, if it is still in hand.
get-that-effect-steal =
    { $who ->
        [self] Your opponent takes that card from your hand
        [u] The Monster takes that card from Mr. U’s hand
        [monster] Mr. U takes that card from the Monster’s hand
       *[opponent] You take that card from your opponent’s hand
    }, if it is still there.
get-that-effect-search =
    { get-searcher } that { get-searched-sort }card from the discards, if it is still there{ $named ->
        [yes] {" "}and is “{ $card }”
       *[no] {""}
    }.
get-refusal-must_steal = First **pick the card** that you take from the other hand.
get-refusal-must_search = First **pick a card** from those that you are searching, or take none.
get-refusal-no_such_card = No card is offered under that number.
