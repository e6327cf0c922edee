tutorial-norms-welcome = Une course vers le cœur
tutorial-norms-welcome-text = Vous êtes **Gordon**, à droite. Felicia part d’en face. Le premier pion sur le cœur gagne. À chaque tour, vous **faites un pas** ou vous **bâtissez un mur**.
tutorial-norms-step = Faites un pas
tutorial-norms-step-text = { $keys ->
        [yes] Visez la case cerclée avec les **flèches**, puis pressez **Entrée**.
       *[no] Glissez votre pion sur la case cerclée, ou cliquez simplement sur cette case.
    }
tutorial-norms-tile = Retournez une tuile
tutorial-norms-tile-text = { $keys ->
        [yes] Un pion qui arrive sur un **?** le retourne. La plupart des tuiles vous aident, et vous les gardez. Avancez sur celle-ci, avec **Gauche** et **Entrée**.
       *[no] Un pion qui arrive sur un **?** le retourne. La plupart des tuiles vous aident, et vous les gardez. Avancez sur celle-ci.
    }
tutorial-norms-wall = Bâtissez un mur
tutorial-norms-wall-text = { $keys ->
        [yes] Felicia est aussi près que vous. Au lieu d’avancer, prenez un mur avec **W**, et menez-le aux **flèches** sur la case cerclée. La table montre de combien il la retarde. Puis **Entrée**.
       *[no] Felicia est aussi près que vous. Au lieu d’avancer, glissez un mur du **sac** jusqu’à la case cerclée. Avant de lâcher, la table montre de combien il la retarde.
    }
tutorial-norms-trap = Jouez votre tuile
tutorial-norms-trap-text = { $keys ->
        [yes] Elle aussi bâtit ! Avant d’avancer ou de bâtir, vous pouvez jouer **une tuile**. Prenez votre **Piège** avec **1**, puis pressez **Entrée** : elle passera un tour.
       *[no] Elle aussi bâtit ! Avant d’avancer ou de bâtir, vous pouvez jouer **une tuile**. Glissez votre **Piège** du panneau jusqu’à son pion : elle passera un tour.
    }
tutorial-norms-detour = Faites le tour
tutorial-norms-detour-text = { $keys ->
        [yes] C’est toujours à vous. Contournez son mur avec les **flèches** et **Entrée**, puis, comme elle passe un tour, avancez encore. Visez un pion pour voir son plus court chemin.
       *[no] C’est toujours à vous. Contournez son mur, puis, comme elle passe un tour, avancez encore. Survolez un pion pour voir son plus court chemin.
    }
tutorial-norms-terminus = Toutes les tuiles ne sont pas gentilles
tutorial-norms-terminus-text = Deux tuiles agissent aussitôt. Le **Virage en épingle** fait reculer. Le **Terminus** vient d’envoyer Felicia à son arrêt de bus, à l’autre bout du plateau.
tutorial-norms-enclose = On n’enferme personne
tutorial-norms-enclose-text = { $keys ->
        [yes] Plus tard, Felicia n’a qu’une issue. Essayez de la murer, avec **W**, les **flèches** et **Entrée**. La table refuse et dit pourquoi : **chaque pion garde un chemin vers le cœur**.
       *[no] Plus tard, Felicia n’a qu’une issue. Essayez d’y poser un mur. La table refuse et dit pourquoi : **chaque pion garde un chemin vers le cœur**.
    }
tutorial-norms-ability = Votre compétence
tutorial-norms-ability-text = { $keys ->
        [yes] Elle est à un pas de gagner ! Les personnages vont par couples : quand votre **partenaire** vous devance à vol d’oiseau, votre **compétence** sert une fois. Pressez **A** et **Entrée**, puis faites **trois** pas.
       *[no] Elle est à un pas de gagner ! Les personnages vont par couples : quand votre **partenaire** vous devance à vol d’oiseau, votre **compétence** sert une fois. Glissez-la sur le plateau, puis faites **trois** pas, un à un.
    }
tutorial-norms-farewell = Gagné !
tutorial-norms-farewell-text = { $keys ->
        [yes] Vous savez tout. Visez une case pour une explication, pressez **H** pour un conseil, et **F1** pour les règles. **Tab** mène aux boutons.
       *[no] Vous savez tout. Survolez ce que vous voulez pour une explication, cliquez sur l’**ampoule** pour un conseil, et pressez **F1** pour les règles.
    }
