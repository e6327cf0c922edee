tutorial-antigemme-welcome = Two columns, two armies
tutorial-antigemme-welcome-text = Each column breeds **puppets**, and a dead puppet drops a **gem**. You lead the blue army. Win victory points (**PV**) by holding pairs of gems, one Light and one Dark, and by felling the columns.
tutorial-antigemme-deploy = Deploy a unit
tutorial-antigemme-deploy-text = { $keys ->
        [yes] **N** picks a unit and **Enter** takes it up. Move it with the **arrows**, in your half and beyond the **30 cm** lines. **Enter** puts it down, and **Enter** again confirms.
       *[no] Drag one of your units from the panel to the bright grass at the bottom, beyond the **30 cm** lines. The wheel turns it. Then press **Confirm**, at the top.
    }
tutorial-antigemme-move = Move a unit
tutorial-antigemme-move-text = { $keys ->
        [yes] We skip ahead to turn 2. Players take turns to activate one unit. Press **3** for your **Spearmen**, then the **arrows** and **Enter**. Up to their Move is a walk; up to twice that, a run.
       *[no] We skip ahead to turn 2. Players take turns to activate one unit. Drag any of your **Spearmen**, and the rest follow. Up to their Move is a walk; up to twice that, a run.
    }
tutorial-antigemme-assault = Assault the puppets
tutorial-antigemme-assault-text = { $keys ->
        [yes] Press **4** for your **Knights**, then **T** until they aim at the two puppets by the east column. Read the odds, and press **Enter**: the table finds the route and throws the dice. **Each 6 adds a die.**
       *[no] Drag your **Knights** onto the two puppets by the east column. The odds show before you let go. The table finds the route and throws the dice. **Each 6 adds a die.**
    }
tutorial-antigemme-gems = Gems
tutorial-antigemme-gems-text = A unit picks up the gems that it touches, as many as its **Power**, and drops them if it is routed or destroyed. Each pair held brings an **elixir** a turn, worth +1 on a unit’s tests.
tutorial-antigemme-zone = Enter the zone
tutorial-antigemme-zone-text = { $keys ->
        [yes] The pale line is a column’s **15 cm zone**. Walk your **Wardens** into the west one, with **2**, **Shift+Up** twice and **Enter**. Its puppets catch them at once: strike back with **S**.
       *[no] The pale line is a column’s **15 cm zone**. Walk your **Wardens** into the west one. Its puppets catch them at once: click one to strike back.
    }
tutorial-antigemme-puppets = Nobody plays the puppets
tutorial-antigemme-puppets-text = The table does. Whenever a move ends in their zone, they go for the nearest fighter, of **either** army. Each strikes once a turn, as an activation ends. More appear every turn.
tutorial-antigemme-cast = Call down a miracle
tutorial-antigemme-cast-text = { $keys ->
        [yes] Press **1** for your **Abbess**: her card lists what she can do. **C** aims **Smite** at the raiders, and **Enter** casts it. She could still walk; end her activation with **E**.
       *[no] Click your **Abbess**: her card lists what she can do. Choose **Smite**, and click a raider. She could still walk; press **End** instead. Your **Crossbows** shoot the same way.
    }
tutorial-antigemme-columns = Columns and points
tutorial-antigemme-columns-text = Assault a column to wear it down. It can fall, for **2 PV**, once enough gems have come out to open the **lock** in the panel. Holding a pair at the end is worth **4 PV**; a full battle asks for two pairs.
tutorial-antigemme-farewell = The battle is yours
tutorial-antigemme-farewell-text = { $keys ->
        [yes] Units with a gold outline have yet to act, and **N** picks the next. Press **H** for a hint, and **F1** for the rules and all the keys. **Tab** reaches the buttons.
       *[no] Units with a gold outline have yet to act. Hover over anything to have it explained, click the **bulb** for a hint, and press **F1** for the rules.
    }
