tutorial-skirmish-welcome = Every battle is a scenario
tutorial-skirmish-welcome-text = You lead the blue army. The **objectives**, listed below, say what scores. **Briefing** shows them on a map.
tutorial-skirmish-deploy = Deploy a unit
tutorial-skirmish-deploy-text =
    { $keys ->
        [yes] **N** picks a unit and **Enter** takes it up. Move it with the **arrows**; **Enter** puts it down, and again confirms.
       *[no] Drag one of your units from the panel to the bright grass at the bottom. Then press **Confirm**, at the top.
    }
tutorial-skirmish-zone = Hold a zone
tutorial-skirmish-zone-text =
    { $keys ->
        [yes] Turn 2. A **zone** goes to whoever has most in it as the turn ends. Walk your **Spearmen** into the camp: **1**, **Shift+Up** twice, **Enter**.
       *[no] Turn 2. A **zone** goes to whoever has most models in it as the turn ends. Drag your **Spearmen** into the camp.
    }
tutorial-skirmish-token = Take a token
tutorial-skirmish-token-text =
    { $keys ->
        [yes] A unit takes the **tokens** that it touches as it ends its activation. Bring your **Captain** to the chest: **2**, **Shift+Up** twice, **Enter**.
       *[no] A unit takes the **tokens** that it touches as it ends its activation. Drag your **Captain** onto the chest.
    }
tutorial-skirmish-neutral = Face a neutral
tutorial-skirmish-neutral-text =
    { $keys ->
        [yes] The table plays the **troll**, who attacks anyone near his bridge. Strike first: **3** for your **Knights**, **T** to aim at him, **Enter**. **Each 6 adds a die.**
       *[no] The table plays the **troll**, who attacks anyone near his bridge. Strike first: drag your **Knights** onto him. **Each 6 adds a die.**
    }
tutorial-skirmish-score = Read the score
tutorial-skirmish-score-text = The turn is over, and the camp has paid. Each line has the points scored, and after a **+** what it would pay now.
tutorial-skirmish-farewell = The battle is yours
tutorial-skirmish-farewell-text =
    { $keys ->
        [yes] The most points after turn 4 win. **H** gives a hint, and **F1** the rules and all the keys.
       *[no] The most points after turn 4 win. Hover over an objective to light it, and press **F1** for the rules.
    }
