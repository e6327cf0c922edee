## Pourquoi le coup conseillé est bon

antigemme-hint-deploy = D’ici, la colonne la plus proche est à { $cm } cm.
antigemme-hint-first = Pantins, gemmes et colonnes : vous vous servez en premier.
antigemme-hint-gems =
    Vos gemmes : { $light } de Lumière et { $dark } de Ténèbres, { $pairs ->
        [0] pas encore de paire
        [one] soit une paire
       *[other] soit { $pairs } paires
    }.
antigemme-hint-elixir = L’élixir ajoute { $bonus } à tous les tests de l’unité pendant son activation.

antigemme-hint-neutrals = Blessures attendues : { $wounds }. Chaque pantin tué laisse une gemme.
antigemme-hint-foe =
    Blessures attendues sur l’unité { $unit } : { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}Elle porte une gemme.
       *[other] {" "}Elle porte { $carried } gemmes.
    }
antigemme-hint-structure = Dégâts attendus : { $wounds }. Il reste { $ps } PS à la colonne, et sa chute vaut { $points } PV.
antigemme-hint-locked-structure = La colonne est verrouillée, mais on peut l’affaiblir en attendant.
antigemme-hint-held-structure = La colonne ne peut rien perdre tant qu’elle est verrouillée.

antigemme-hint-fetch =
    { $count ->
        [one] L’unité s’arrête sur une gemme qu’elle peut ramasser.
       *[other] L’unité s’arrête sur { $count } gemmes qu’elle peut ramasser.
    }
antigemme-hint-away = Vos gemmes s’éloignent de l’ennemi le plus proche.
antigemme-hint-near-structure = L’unité se rapproche d’une colonne de { $cm } cm.
antigemme-hint-near-token = L’unité se rapproche d’une gemme de { $cm } cm.

antigemme-hint-collect =
    { $count ->
        [one] L’unité ramasse une gemme à la fin de son activation.
       *[other] L’unité ramasse { $count } gemmes à la fin de son activation.
    }
antigemme-hint-keep =
    { $count ->
        [one] L’unité reste ici avec sa gemme.
       *[other] L’unité reste ici avec ses { $count } gemmes.
    }
