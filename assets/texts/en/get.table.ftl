get-level-summary =
    { $cols } by { $rows } cells{ $blocked ->
        [0] {""}
       *[other] , { $blocked } blocked
    }
get-role-u = Mr. U
get-role-monster = The Monster
get-chase = Chase { $number }
get-turn = Turn { $number }
get-controls-list =
    Left, Right, Enter | Choose a card in your hand, and pick it up.
    1 to 9 | Pick up that card.
    Up, then Left, Right | Read the cards of the path. Down goes back to your hand.
    Arrows, Enter | Choose where the card goes, or whom it hits, and play it.
    D | Put the card on the discards.
    E | End the head start, decline a bonus or a rescue, or allow a card.
    Enter | Take up your hand when it is face down.
    P (held) | Peek at your hand, with the setting “Hold to peek”.
get-keys-line = **Arrows** choose, **Enter** plays. **D** discards, **E** ends or declines, **Up** reads the path.

## The prompt
get-advice-start = { $keys ->
        [yes] Arrows choose a cell for the start card, and Enter places it.
       *[no] Click a cell to place the start card.
    }
get-advice-head_start = Lay as many cards as you like on the lit cells, then end your head start.
get-advice-turn-u = { $keys ->
        [yes] Lay a card on a lit cell, or discard { $count } with D.
       *[no] Lay a card on a lit cell, or drag { $count } to the discards.
    }
get-advice-turn-monster = { $keys ->
        [yes] Cover the lit card with one that goes the same way, or discard { $count } with D.
       *[no] Cover the lit card with one that goes the same way, or drag { $count } to the discards.
    }
get-advice-turn-red = { $keys ->
        [yes] Play a red card, or discard { $count } with D.
       *[no] Play a red card on the table, or drag { $count } to the discards.
    }
get-advice-turn-stuck = { $keys ->
        [yes] No card can be played: discard { $count } with D.
       *[no] No card can be played: drag { $count } to the discards.
    }
get-advice-peek = Hold P to see your cards, and keep it down while you play one.
get-advice-turn-empty = Your hand is empty: all you can do is draw.
get-advice-bonus_play = You may play another card, or end your turn.
get-advice-bonus-stuck = You have no other card to play: end your turn.
get-advice-bonus_discard = { $keys ->
        [yes] You may discard a card with D, or end your turn with E.
       *[no] You may drag a card to the discards, or end your turn.
    }
get-advice-forced_discard = { $keys ->
        [yes] A card makes you discard { $count }: choose, and press D.
       *[no] A card makes you discard: drag { $count } to the discards.
    }
get-advice-target = Choose the player whom { $card } affects.
get-advice-rescue = You are caught! Play a rescue card, or give up the chase.
get-advice-rescue-stuck = You are caught, and no card can save you.
get-advice-answer = Stop your opponent’s card, or allow it.
get-advice-answer-stuck = You have no answer to this card: allow it.
get-advice-discarding = { $keys ->
        [yes] Discard { $count } more with D.
       *[no] Drag { $count } more to the discards.
    }
get-advice-holding-path = { $keys ->
        [yes] Enter lays the card on the lit cell, and Esc puts it back.
       *[no] Put the card on the lit cell.
    }
get-advice-holding-choice = { $keys ->
        [yes] Arrows choose a lit cell, and Enter lays the card.
       *[no] Put the card on one of the lit cells.
    }
get-advice-holding-red = { $keys ->
        [yes] Enter plays the card, and Esc puts it back.
       *[no] Drop the card anywhere on the table.
    }
get-advice-holding-aimed = { $keys ->
        [yes] Arrows choose whom it hits, and Enter plays it.
       *[no] Drop the card on the player whom it should hit.
    }
get-advice-holding-discard = { $keys ->
        [yes] D discards it, and Esc puts it back.
       *[no] Put the card on the discards.
    }
get-advice-holding-useless = This card cannot be played now.
get-count =
    { $count ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
       *[other] { $count }
    }

## Over the hand
get-question-covered = **{ $name }**, click your cards to take them up
get-face-down-hint = **Your hint is ready.** Peek at your cards to read it.
get-question-peek = Hold the mouse on your cards, or hold **P**, to peek
get-question-start = Place the **start card** on any free cell
get-question-head_start = **Head start:** run as far as you can
get-question-head_start-discard = **Head start:** you may discard one card now
get-question-empty = **No cards** in hand
get-question-stuck = **No card fits:** discard { $count }
get-question-bonus_play =
    { $count ->
        [one] **Bonus:** play another card
       *[other] **Bonus:** play { $count } more cards
    }
get-question-bonus_discard =
    { $count ->
        [one] **Bonus:** you may discard a card
       *[other] **Bonus:** you may discard { $count } cards
    }
get-question-forced_discard = **You must discard** { $count }
get-question-discarding = **Discarding:** { $done } of { $count }
get-question-target = **{ $card }:** at whom?
get-question-rescue = **Caught!** Only a rescue card can save you
get-question-answer = **{ $card }** awaits your answer
get-button-head_start = End the head start
get-button-turn = Draw
get-button-bonus_play = End my turn
get-button-bonus_discard = End my turn
get-button-rescue = Give up the chase
get-button-allow = Allow it
get-button-answer = Play { $card }
get-button-keep = Take back

## The hand bar and the panel
get-deck = Deck **{ $count }**
get-deck-title = The deck
get-deck-help = You draw back up to { $count } cards at the end of your turn. When it runs out, the discards are shuffled to replace it.
get-discards = Discards **{ $count }**
get-discards-title = The discards
get-discards-help = Instead of playing, drag { $count } of your cards here, one after another.
get-discards-latest = Latest: { $cards }.
get-hand-size =
    { $count ->
        [0] No cards
        [one] 1 card
       *[other] { $count } cards
    }
get-hand-of = { $name }'s hand
get-hand-secret = Only { $name } may see these cards.
get-lead = Lead
get-lead-of = of { $goal }
get-lead-to-go = { $count } more to escape
get-lead-caught = Caught!
get-lead-escaped = Escaped!
get-lead-help = The bare cards between the Monster and Mr. U. At { $goal } he escapes; at 0 she catches him.
get-trophies-heading =
    { $count ->
        [one] 1 trophy wins
       *[other] { $count } trophies win
    }
get-trophies-help = { $name } has { $count } of the { $goal } trophies needed. Each chase won is a trophy.
get-trophies-of = { $count } of { $goal }
get-misses =
    { $count ->
        [one] Misses the next turn.
       *[other] Misses the next { $count } turns.
    }

## Callouts
get-about-u = Lays the path, and escapes with a lead of { $goal }.
get-about-monster = Covers the path card by card, and wins the chase by reaching Mr. U.
get-figure = { $role } ({ $name })
get-covered-card = { $cover }, on { $card }
get-thing-mug = A mug
get-thing-bowl = A bowl
get-thing-help = No card can go here: the path must run round it.
get-open-cell = Mr. U can run here
get-open-cell-help = Drag a path card here. It turns to fit by itself.
get-plan-lead = Lead { $lead } of { $goal }
get-plan-escape = Mr. U escapes!
get-plan-catch = You catch Mr. U!
get-plan-rescue = Saved! The chase goes on.
get-plan-dead-end = Dead end
get-plan-dead-end-u = You would have nowhere to run from this card.
get-plan-dead-end-monster = Mr. U would have nowhere to run from this card.
get-plan-at = { $card }, at { $name }
get-plan-discard = Discard: { $number } of { $count }

## Hints
get-suggest-start = Start on the marked cell.
get-suggest-lay = Lay { $card } on the marked cell.
get-suggest-play = Play { $card }.
get-suggest-play-at = Play { $card } at { $name }.
get-suggest-discard = Discard { $cards }.
get-suggest-target = Choose { $name }.
get-suggest-button = Choose “{ $button }”.

## Banners
get-banner-card = { $card }!
get-banner-played = { $name } plays it. { $effects }
get-banner-bomb = { $name } is blown back along the path.
get-banner-dynamite = { $name } loses every card in hand.
get-banner-caught = Caught!
get-banner-caught-note = { $name } has one last chance.
get-banner-rescue = Rescued!
get-banner-rescue-note = { $name } slips away, and the chase goes on.
get-banner-stopped = Stopped!
get-banner-stopped-note = { $card } is discarded, with no effect.
get-banner-trophy = A trophy for { $name }!
get-banner-escape = { $runner } has escaped.
get-banner-catch = { $monster } has caught { $runner }.
get-banner-swap = Roles switched!
get-banner-swap-note = { $name } is now the Monster.
get-banner-no-trophy = A new chase

## The log
get-log-chase_start = **{ $monster }** is the Monster, and **{ $runner }** is Mr. U.
get-log-start = **{ $who }** places the start card.
get-log-head_start = **{ $who }** has a head start.
get-log-lay =
    { $role ->
        [monster] **{ $who }** covers a card with { $card }.
       *[u] **{ $who }** lays { $card }.
    } Lead: **{ $lead }**.
get-log-play =
    { $aimed ->
        [yes] **{ $who }** plays **{ $card }** at { $target }.
       *[no] **{ $who }** plays **{ $card }**.
    }
get-log-target = **{ $who }** aims { $card } at { $target }.
get-log-discard = **{ $who }** discards { $cards }.
get-log-done =
    { $decision ->
        [head_start] **{ $who }** ends the head start.
        [rescue] **{ $who }** gives up the chase.
        [turn] **{ $who }** passes.
        [search] **{ $who }** takes no more cards.
       *[other] **{ $who }** declines the bonus.
    }
get-log-draw =
    { $count ->
        [one] **{ $who }** draws a card.
       *[other] **{ $who }** draws { $count } cards.
    }
get-log-then-draw =
    { $count ->
        [one] Then draws a card.
       *[other] Then draws { $word } cards.
    }
get-log-reshuffle = The discards are shuffled into a new deck of { $count }.
get-log-play_again =
    { $count ->
        [one] **{ $who }** may play again.
       *[other] **{ $who }** may play { $count } more cards.
    }
get-log-then-play_again =
    { $count ->
        [one] May play again.
       *[other] May play { $word } more cards.
    }
get-log-may_discard =
    { $count ->
        [one] **{ $who }** may discard a card.
       *[other] **{ $who }** may discard { $count } cards.
    }
get-log-then-may_discard =
    { $count ->
        [one] May discard a card.
       *[other] May discard { $word } cards.
    }
get-log-must_discard =
    { $count ->
        [one] **{ $who }** must discard a card.
       *[other] **{ $who }** must discard { $count } cards.
    }
get-log-miss_turn =
    { $count ->
        [one] **{ $who }** will miss a turn.
       *[other] **{ $who }** will miss { $count } turns.
    }
get-log-turn_missed = **{ $who }** misses a turn.
get-log-allow = **{ $who }** allows it.
get-log-caught = **{ $who }** is caught!
get-log-rescue = **{ $who }** is rescued!
get-log-announce = **{ $who }** shows { $card }, and awaits an answer.
get-log-cancel = **{ $who }** stops { $card }.
get-log-fizzle = **{ $who }** can no longer play { $card }.
get-log-step_back = **{ $who }** steps back, and { $card } is discarded. Lead: **{ $lead }**.
get-log-discard_hand =
    { $count ->
        [0] **{ $who }** has no card to lose.
        [one] **{ $who }** loses the only card in hand.
       *[other] **{ $who }** loses all { $count } cards.
    }
get-log-swap_roles = The roles are switched: **{ $monster }** is the Monster.
get-log-swap_hands = The players swap hands.
get-log-roll = **{ $who }** rolls **{ $face }** for { $card }.
get-log-chase_end =
    { $reason ->
        [escape] **{ $who }** escapes!
        [catch] **{ $who }** catches { $other }!
        [too_long] The chase has gone on too long. Nobody wins it.
        [deadlock] No card can move either figure. Nobody wins this chase.
       *[new_chase] The chase is called off, with no trophy.
    }
get-log-trophy = **{ $who }** takes a trophy, and has **{ $trophies }**.

## The free hand
get-free-obstacle = An obstacle
get-free-hands = { $who }’s hand
get-free-deck = The deck, from the top
get-free-discard = The discards
get-free-trophies = { $who }’s trophies
get-free-monster = The Monster
get-free-only-the-end = The path is a chain: take its cards off from the end.

## Cards, as a sentence names them
get-a-S = a straight
get-a-L = a left turn
get-a-R = a right turn
get-a-LS = a left fork
get-a-SR = a right fork
get-a-LR = a T-junction
get-a-LSR = a crossroads
get-a-monster = a Monster’s crossroads
get-a-u = a Mr. U crossroads
get-a-start = the start card
get-a-bomb = a Bomb
get-a-dynamite = Dynamite
get-a-switch = Switch roles
get-a-face = a Monster Face
get-a-stop = a STOP
get-a-labelled = “{ $label }”

## Looking, stealing and searching

get-question-steal =
    { $count ->
        [one] **Steal:** pick a card from { $name }’s hand
       *[other] **Steal:** pick { $count } cards from { $name }’s hand
    }
get-question-search =
    { $where ->
        [deck] **The deck:**
       *[discards] **The discards:**
    } { $count ->
        [one] take a card
       *[other] take up to { $count } cards
    }
get-question-search-in-vain = **The deck:** none of these may be taken
get-advice-steal =
    { $keys ->
        [yes] Left and Right choose a card of the other hand, and Enter takes it.
       *[no] Click the card that you take from the other hand.
    }
get-advice-search =
    { $keys ->
        [yes] Left and Right choose a card, Enter takes it, and E takes none.
       *[no] Click the card that you take, or take none.
    }
get-button-search = Take none
get-offer-peek = Hold the mouse here to peek, and let go on a card
get-offer-copies = ×{ $count }
get-offer-unseen = An unseen card
get-offer-unseen-help = You take one of the cards that you have not seen, at random.
get-offer-barred = This search cannot take it.
get-seen-by = Seen by { $name }
get-seen-open = Face up
get-suggest-take = Take { $card }.
get-a-unseen = an unseen card
get-banner-look = A look!
get-banner-look-note = { $name } sees { $other }’s hand.
get-banner-steal = Stolen!
get-banner-steal-note = { $name } takes a card from { $other }.
get-log-look = **{ $who }** looks at { $other }’s hand.
get-log-steal =
    { $blind ->
        [yes] **{ $who }** steals a card from { $other }, at random.
       *[no] **{ $who }** picks a card from { $other }’s hand.
    }
get-log-lose = **{ $who }** loses { $cards }.
get-log-search =
    { $where ->
        [deck] **{ $who }** goes through { get-some-cards } of the deck.
       *[discards] **{ $who }** goes through { get-some-cards } of the discards.
    }
get-log-take =
    { $where ->
        [deck] **{ $who }** takes a card from the deck.
       *[discards] **{ $who }** takes { $card } from the discards.
    }
get-log-shuffle = The deck is shuffled.

## Bans

get-button-pass = Pass
get-question-pass = **No card** can be played or discarded
get-question-must-discard = **No card may be played:** discard { $count }
get-advice-turn-pass = The house rules leave you no card to play or discard: pass.
get-advice-turn-play = Play a card: a house rule forbids discarding.
get-advice-head_start-over = A house rule forbids laying a card now: end your head start.
get-question-head_start-over = **Head start:** you may run no further
get-refusal-path_off_table-here = A card would be off the table, or on a blocked cell.
get-refusal-path_repeats-here = The path would pass twice through one cell.
get-refusal-red_on_path-here = A red card cannot lie on the path.
get-refusal-path_broken-here = Each card must lie behind an open exit of the card before it.
get-refusal-cover_skips-here = A card cannot be covered while the one before it is bare.
get-refusal-cover_misfits-here = A card and the one that it covers must share an exit.
