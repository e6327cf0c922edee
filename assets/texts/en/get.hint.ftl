## Why the hinted action is good

get-hint-start-room = There is room to run from here.
get-hint-start =
    { $count ->
        [one] From here, the path can go only one way.
       *[other] From here, the path can go { $count } ways.
    }
get-hint-allow = You keep your answer for a more dangerous card.
get-hint-no-answer = You have nothing to answer with.
get-hint-wrong-role =
    { $count ->
        [one] That card is for the other role.
       *[other] Those cards are for the other role.
    }
get-hint-no-fit =
    { $count ->
        [one] That card does not fit the path now.
       *[other] Those cards do not fit the path now.
    }
get-hint-spare =
    { $count ->
        [one] It makes room for a fresh card.
       *[other] It makes room for { $count } fresh cards.
    }
get-hint-nothing-else = You have nothing else to play.
get-hint-keep = You keep your cards for later.
get-hint-wins = It wins the game.
get-hint-trophy = It wins the chase.
get-hint-new-chase = It calls this chase off, with no trophy for your opponent.
get-hint-chase-over = It gives this chase up, and starts the next.
get-hint-rescue = It saves you, and the chase goes on.
get-hint-cancel = It stops your opponent’s card: { $card }.
get-hint-swap =
    { $role ->
        [u] You become Mr. U, with a lead of { $lead }.
       *[monster] You become the Monster, and Mr. U’s lead is { $lead }.
    }
get-hint-lead =
    Your lead becomes { $lead } out of { $escape }{ $again ->
        [yes] , and you play again.
       *[no] .
    }
get-hint-catch = It brings you onto Mr. U’s card.
get-hint-behind =
    Mr. U’s lead becomes { $count }{ $again ->
        [yes] , and you play again.
       *[no] .
    }
get-hint-fresh-hand = You trade your whole hand for a fresh one.
get-hint-empties = Your opponent is left with no cards.
get-hint-forces =
    { $count ->
        [one] Your opponent loses a card.
       *[other] Your opponent loses { $count } cards.
    }
get-hint-misses =
    { $count ->
        [one] Your opponent misses a turn.
       *[other] Your opponent misses { $count } turns.
    }
get-hint-swap-hands = You take your opponent’s hand in exchange for yours.
get-hint-again = It lets you play another card.
get-hint-cycle = It makes room for a fresh card.
get-hint-you-miss =
    { $count ->
        [one] You miss a turn.
       *[other] You miss { $count } turns.
    }
get-hint-take = It is the one that will serve you best.
get-hint-look = You learn what the other hand holds.
get-hint-gains-card = You gain a card.
