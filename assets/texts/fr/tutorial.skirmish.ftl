tutorial-skirmish-welcome = À chaque bataille son scénario
tutorial-skirmish-welcome-text = Vous menez l’armée bleue. Les **objectifs**, ci-dessous, disent ce qui rapporte. **Présentation** les montre sur une carte.
tutorial-skirmish-deploy = Déployez une unité
tutorial-skirmish-deploy-text =
    { $keys ->
        [yes] **N** choisit une unité, **Entrée** la prend. Menez-la aux **flèches** ; **Entrée** la pose, puis la valide.
       *[no] Glissez une de vos unités du panneau vers l’herbe claire, en bas. Puis pressez **Valider**, en haut.
    }
tutorial-skirmish-zone = Tenez une zone
tutorial-skirmish-zone-text =
    { $keys ->
        [yes] Tour 2. Une **zone** va au plus nombreux en fin de tour. Menez-y vos **Lanciers** : **1**, deux fois **Maj+Haut**, **Entrée**.
       *[no] Tour 2. Une **zone** va à qui y a le plus de figurines en fin de tour. Glissez vos **Lanciers** dans le camp.
    }
tutorial-skirmish-token = Prenez un jeton
tutorial-skirmish-token-text =
    { $keys ->
        [yes] Une unité prend les **jetons** qu’elle touche en fin d’activation. Menez le **Capitaine** au coffre : **2**, deux fois **Maj+Haut**, **Entrée**.
       *[no] Une unité prend les **jetons** qu’elle touche en fin d’activation. Glissez votre **Capitaine** sur le coffre.
    }
tutorial-skirmish-neutral = Affrontez un neutre
tutorial-skirmish-neutral-text =
    { $keys ->
        [yes] La table joue le **troll**, qui attaque quiconque approche de son pont. Frappez d’abord : **3** pour vos **Chevaliers**, **T** pour viser, **Entrée**. **Chaque 6 ajoute un dé.**
       *[no] La table joue le **troll**, qui attaque quiconque approche de son pont. Frappez d’abord : glissez vos **Chevaliers** sur lui. **Chaque 6 ajoute un dé.**
    }
tutorial-skirmish-score = Lisez le score
tutorial-skirmish-score-text = Le tour est fini, et le camp a payé. Chaque ligne donne les points acquis, et après un **+** ce qu’elle paierait maintenant.
tutorial-skirmish-farewell = À vous de mener
tutorial-skirmish-farewell-text =
    { $keys ->
        [yes] Le meilleur score après le tour 4 gagne. **H** donne un conseil, **F1** les règles et les touches.
       *[no] Le meilleur score après le tour 4 gagne. Survolez un objectif pour l’éclairer ; **F1** ouvre les règles.
    }
