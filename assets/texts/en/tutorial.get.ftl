tutorial-get-welcome = The chase is on
tutorial-get-welcome-text = Mr. U flees by laying a path of cards. You are **the Monster**: you cover it, card by card. Reach his card to win a trophy; he wins one if he gets **six cards ahead**. Three trophies win.
tutorial-get-cover = Cover a card
tutorial-get-cover-text = { $keys ->
        [yes] Press **1** to take your purple-pawed **crossroads +1**, and **Enter** to lay it on the first card of his path. Only the Monster may lay it, and it fits anywhere.
       *[no] Drag your purple-pawed **crossroads +1** onto the first card of his path. Only the Monster may lay it, and it fits anywhere.
    }
tutorial-get-fit = Follow the trail
tutorial-get-fit-text = { $keys ->
        [yes] A **+1** lets you play again. Your card must go the way his path goes: press **2** to see a left turn refused, then **1** and **Enter** to lay your **straight +1**.
       *[no] A **+1** lets you play again. Your card must go the way his path goes: hold a left turn over the next card to see it refused, then lay your **straight +1**.
    }
tutorial-get-bomb = A red card
tutorial-get-bomb-text = { $keys ->
        [yes] Red cards act at once. Play your **Bomb** with **3** and **Enter**: it blows up the card under him, and he falls back into your arms.
       *[no] Red cards act at once. Drop your **Bomb** on the table: it blows up the card under him, and he falls back into your arms.
    }
tutorial-get-refill = He got away!
tutorial-get-refill-text = { $keys ->
        [yes] When caught, Mr. U may lay his own **U +1** card. With its bonus he played **Dynamite** on your hand. You refill only after your own turn, so just end it with **E**.
       *[no] When caught, Mr. U may lay his own **U +1** card. With its bonus he played **Dynamite** on your hand. You refill only after your own turn, so just press **Draw**.
    }
tutorial-get-discard = Nothing fits
tutorial-get-discard-text = { $keys ->
        [yes] His path goes straight on, and none of your cards does. Instead of playing, you may **discard two**. Reach each marked card with the **arrows**, and press **D**.
       *[no] His path goes straight on, and none of your cards does. Instead of playing, you may **discard two**. Drag the two marked cards to the discards.
    }
tutorial-get-catch = Catch him
tutorial-get-catch-text = { $keys ->
        [yes] He is stuck too. Lay your **straight +1** with **4** and **Enter**, and then the marked **left turn** on the card where he stands, with **1** and **Enter**.
       *[no] He is stuck too. Lay your **straight +1**, and then the marked **left turn** on the card where he stands.
    }
tutorial-get-start = Your turn to run
tutorial-get-start-text = { $keys ->
        [yes] A trophy! After each chase the roles swap, so now you are **Mr. U**. Move the start card with the **arrows** to a cell with room to run, and press **Enter**.
       *[no] A trophy! After each chase the roles swap, so now you are **Mr. U**. Put the start card on a cell with room to run.
    }
tutorial-get-head-start = The head start
tutorial-get-head-start-text = { $keys ->
        [yes] Before the Monster moves, lay **as many cards as you like**: **1** to **5** take one, the **arrows** choose its side, and **Enter** lays it. Then press **E**.
       *[no] Before the Monster moves, lay **as many cards as you like**. The table warns you of a dead end. Then end your head start.
    }
tutorial-get-farewell = Run!
tutorial-get-farewell-text = { $keys ->
        [yes] From here on you take turns: one card, or discard two. **Up** reads the cards of the path, **H** gives a hint, and **F1** the rules. **Tab** reaches the buttons.
       *[no] From here on you take turns: one card, or discard two. Hover over any card to have it explained, and press **F1** for the rules.
    }
