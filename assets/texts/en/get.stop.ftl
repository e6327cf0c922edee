## STOP between two people

get-unseen-prompt = **{ $name }**, do you allow this card? **E** allows it, and no hand is shown.
get-question-unseen = **{ $name }**: allow **{ $card }**?
get-button-look = Look at my hand
get-button-look-help = To answer, or to see whether you can. The other player looks away.
get-featured-stop = STOP cards
get-featured-stop-help = A STOP cancels your opponent’s card as it is played. The usual deck has none; try two.
get-question-returning = Allowed. Back to **{ $name }**: the other player looks away
