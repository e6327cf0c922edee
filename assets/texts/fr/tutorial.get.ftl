tutorial-get-welcome = La poursuite commence
tutorial-get-welcome-text = M. U fuit en posant un chemin de cartes. Vous êtes **le Monstre** : vous le recouvrez, carte après carte. Rejoignez-le pour gagner un trophée ; il en gagne un avec **six cartes d’avance**. Trois trophées l’emportent.
tutorial-get-cover = Recouvrez une carte
tutorial-get-cover-text = { $keys ->
        [yes] Prenez votre **carrefour +1** à patte violette avec **1**, et posez-le sur son chemin avec **Entrée**. Seul le Monstre peut le poser, et il va partout.
       *[no] Glissez votre **carrefour +1** à patte violette sur la première carte de son chemin. Seul le Monstre peut le poser, et il va partout.
    }
tutorial-get-fit = Suivez la piste
tutorial-get-fit-text = { $keys ->
        [yes] Un **+1** permet de rejouer. Votre carte doit suivre son chemin : pressez **2** pour voir un virage refusé, puis **1** et **Entrée** pour poser votre **ligne droite +1**.
       *[no] Un **+1** permet de rejouer. Votre carte doit suivre son chemin : tenez un virage au-dessus de la carte suivante pour le voir refusé, puis posez votre **ligne droite +1**.
    }
tutorial-get-bomb = Une carte rouge
tutorial-get-bomb-text = { $keys ->
        [yes] Les cartes rouges agissent aussitôt. Jouez votre **Bombe** avec **3** et **Entrée** : elle détruit la carte où il se tient, et il retombe dans vos bras.
       *[no] Les cartes rouges agissent aussitôt. Lâchez votre **Bombe** sur la table : elle détruit la carte où il se tient, et il retombe dans vos bras.
    }
tutorial-get-refill = Il s’échappe !
tutorial-get-refill-text = { $keys ->
        [yes] Attrapé, M. U peut poser sa carte **U +1**. Avec son bonus, il a joué la **Dynamite** sur votre main. On ne pioche qu’après son propre tour : finissez-le donc avec **E**.
       *[no] Attrapé, M. U peut poser sa carte **U +1**. Avec son bonus, il a joué la **Dynamite** sur votre main. On ne pioche qu’après son propre tour : pressez donc **Piocher**.
    }
tutorial-get-discard = Rien ne va
tutorial-get-discard-text = { $keys ->
        [yes] Son chemin va tout droit, et vous n’avez que des virages. Au lieu de jouer, **défaussez deux cartes** : allez sur chaque carte marquée avec les **flèches**, et pressez **D**.
       *[no] Son chemin va tout droit, et vous n’avez que des virages. Au lieu de jouer, vous pouvez **défausser deux cartes**. Glissez les deux cartes marquées sur la défausse.
    }
tutorial-get-catch = Attrapez-le
tutorial-get-catch-text = { $keys ->
        [yes] Lui aussi est coincé. Posez votre **ligne droite +1** avec **4** et **Entrée**, puis le **virage à gauche** marqué, avec **1** et **Entrée**, sur la carte où il se tient.
       *[no] Lui aussi est coincé. Posez votre **ligne droite +1**, puis le **virage à gauche** marqué, sur la carte où il se tient.
    }
tutorial-get-start = À vous de fuir
tutorial-get-start-text = { $keys ->
        [yes] Un trophée ! Après chaque poursuite, les rôles s’échangent : vous voilà **M. U**. Avec les **flèches**, menez la carte de départ là où l’on peut courir, puis **Entrée**.
       *[no] Un trophée ! Après chaque poursuite, les rôles s’échangent : vous voilà **M. U**. Posez la carte de départ là où il y a la place de courir.
    }
tutorial-get-head-start = L’avance
tutorial-get-head-start-text = { $keys ->
        [yes] Avant que le Monstre ne bouge, posez **autant de cartes que vous voulez** : **1** à **5** en prennent une, les **flèches** l’orientent, **Entrée** la pose. Finissez avec **E**.
       *[no] Avant que le Monstre ne bouge, posez **autant de cartes que vous voulez**. La table vous avertit des impasses. Puis terminez votre avance.
    }
tutorial-get-farewell = Fuyez !
tutorial-get-farewell-text = { $keys ->
        [yes] Désormais, c’est chacun son tour : une carte, ou deux défausses. **Haut** lit le chemin, **H** donne un conseil, **F1** les règles. **Tab** mène aux boutons.
       *[no] Désormais, c’est chacun son tour : une carte, ou deux défausses. Survolez une carte pour qu’elle s’explique, et pressez **F1** pour les règles.
    }
