tutorial-norms-welcome = A race to the heart
tutorial-norms-welcome-text = You are **Gordon**, on the right. Felicia starts opposite. The first pawn on the heart wins. In each turn you either **take a step** or **build a wall**.
tutorial-norms-step = Take a step
tutorial-norms-step-text = { $keys ->
        [yes] Aim at the ringed cell with the **arrows**, and press **Enter**.
       *[no] Drag your pawn to the ringed cell, or just click that cell.
    }
tutorial-norms-tile = Turn up a tile
tutorial-norms-tile-text = { $keys ->
        [yes] A pawn that lands on a **?** turns it up. Most tiles help you, and you keep them. Step onto this one, with **Left** and **Enter**.
       *[no] A pawn that lands on a **?** turns it up. Most tiles help you, and you keep them. Step onto this one.
    }
tutorial-norms-wall = Build a wall
tutorial-norms-wall-text = { $keys ->
        [yes] Felicia is as near as you. Instead of moving, take a wall with **W**, and bring it to the ringed cell with the **arrows**. The table shows how much it slows her. Press **Enter**.
       *[no] Felicia is as near as you. Instead of moving, drag a wall from the **bag** to the ringed cell. Before you let go, the table shows how much it slows her.
    }
tutorial-norms-trap = Play your tile
tutorial-norms-trap-text = { $keys ->
        [yes] She builds too! Before you move or build, you may play **one tile**. Take your **Trap** with **1**, and press **Enter**: she will miss a turn.
       *[no] She builds too! Before you move or build, you may play **one tile**. Drag your **Trap** from the panel onto her pawn: she will miss a turn.
    }
tutorial-norms-detour = Go round
tutorial-norms-detour-text = { $keys ->
        [yes] It is still your turn. Step round her wall with the **arrows** and **Enter**, and then, since she misses a turn, step again. Aim at any pawn to see its shortest way.
       *[no] It is still your turn. Step round her wall, and then, since she misses a turn, step again. Hover over any pawn to see its shortest way.
    }
tutorial-norms-terminus = Not every tile is kind
tutorial-norms-terminus-text = Two tiles act at once. The **Hairpin bend** makes you step back. The **Terminus** has just sent Felicia to her bus stop, right across the board.
tutorial-norms-enclose = Nobody is shut in
tutorial-norms-enclose-text = { $keys ->
        [yes] Later on, Felicia has one way out. Try to wall it up, with **W**, the **arrows** and **Enter**. The table refuses, and says why: **every pawn keeps a way to the heart**.
       *[no] Later on, Felicia has one way out. Try to drop a wall on it. The table refuses, and says why: **every pawn keeps a way to the heart**.
    }
tutorial-norms-ability = Your ability
tutorial-norms-ability-text = { $keys ->
        [yes] She is one step from winning! Characters come in couples, and she is your **partner**. While she is ahead as the crow flies, you may use your **ability** once. Press **A** and **Enter**, then take **three** steps.
       *[no] She is one step from winning! Characters come in couples, and she is your **partner**. While she is ahead as the crow flies, you may use your **ability** once. Drag it onto the board, then take **three** steps, one by one.
    }
tutorial-norms-farewell = You win!
tutorial-norms-farewell-text = { $keys ->
        [yes] That is the whole game. Aim at any cell to have it explained, press **H** for a hint, and **F1** for the rules. **Tab** reaches the buttons.
       *[no] That is the whole game. Hover over anything to have it explained, click the **bulb** for a hint, and press **F1** for the rules.
    }
