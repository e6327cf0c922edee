## Pourquoi le coup conseillé est bon

antigemme-hint-deploy = D’ici, la colonne la plus proche est à { $cm } cm.
antigemme-hint-withdraw = Il n’y a plus de place pour cette unité.
antigemme-hint-first = Pantins, gemmes et colonnes : vous vous servez en premier.
antigemme-hint-second = Vous voyez le premier coup adverse avant de répondre.
antigemme-hint-gems =
    Vos gemmes : { $light } de Lumière et { $dark } de Ténèbres, { $pairs ->
        [0] pas encore de paire
        [one] soit une paire
       *[other] soit { $pairs } paires
    }.
antigemme-hint-target = La règle maison demande une cible.
antigemme-hint-carry-on = La bataille peut ainsi continuer.
antigemme-hint-elixir = L’élixir ajoute { $bonus } à tous les tests de l’unité pendant son activation.

antigemme-hint-puppets = Blessures attendues : { $wounds }. Chaque pantin tué laisse une gemme.
antigemme-hint-foe =
    Blessures attendues sur l’unité { $unit } : { $wounds }.{ $gems ->
        [0] {""}
        [one] {" "}Elle porte une gemme.
       *[other] {" "}Elle porte { $gems } gemmes.
    }
antigemme-hint-column = Dégâts attendus : { $wounds }. Il reste { $ps } PS à la colonne, et sa chute vaut { $points } PV.
antigemme-hint-locked-column = La colonne est verrouillée, mais on peut l’affaiblir en attendant.
antigemme-hint-held-column = La colonne ne peut rien perdre tant qu’elle est verrouillée.
antigemme-hint-help = En cas de réussite, l’unité { $unit } en profite.
antigemme-hint-hinder = En cas de réussite, l’unité { $unit } en pâtit.
antigemme-hint-cast = Dans l’ensemble, ses effets vous sont favorables.

antigemme-hint-then-strike = L’unité pourra ensuite frapper. { $why }
antigemme-hint-then-shoot = L’unité pourra ensuite tirer. { $why }
antigemme-hint-fetch =
    { $count ->
        [one] L’unité s’arrête sur une gemme qu’elle peut ramasser.
       *[other] L’unité s’arrête sur { $count } gemmes qu’elle peut ramasser.
    }
antigemme-hint-leave = L’unité se dégage de la mêlée.
antigemme-hint-away = Vos gemmes s’éloignent de l’ennemi le plus proche.
antigemme-hint-near-column = L’unité se rapproche d’une colonne de { $cm } cm.
antigemme-hint-near-gem = L’unité se rapproche d’une gemme de { $cm } cm.
antigemme-hint-near-foe = L’unité se rapproche d’un ennemi de { $cm } cm.
antigemme-hint-shift = L’unité prend une nouvelle position.

antigemme-hint-rally = Une unité en déroute ne peut que tenter de se rallier.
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
antigemme-hint-done = L’unité a joué son rôle pour ce tour.
antigemme-hint-wait = L’unité tient sa position.
