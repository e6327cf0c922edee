## Pourquoi le coup conseillé est bon

skirmish-hint-withdraw = Il n’y a plus de place pour cette unité.
skirmish-hint-second = Vous voyez le premier coup adverse avant de répondre.
skirmish-hint-target = La règle maison demande une cible.
skirmish-hint-carry-on = La bataille peut ainsi continuer.
skirmish-hint-help = En cas de réussite, l’unité { $unit } en profite.
skirmish-hint-hinder = En cas de réussite, l’unité { $unit } en pâtit.
skirmish-hint-cast = Dans l’ensemble, ses effets vous sont favorables.
skirmish-hint-then-strike = L’unité pourra ensuite frapper. { $why }
skirmish-hint-then-shoot = L’unité pourra ensuite tirer. { $why }
skirmish-hint-leave = L’unité se dégage de la mêlée.
skirmish-hint-near-foe = L’unité se rapproche d’un ennemi de { $cm } cm.
skirmish-hint-shift = L’unité prend une nouvelle position.
skirmish-hint-rally = Une unité en déroute ne peut que tenter de se rallier.
skirmish-hint-done = L’unité a joué son rôle pour ce tour.
skirmish-hint-wait = L’unité tient sa position.
skirmish-hint-deploy = D’ici, la structure la plus proche est à { $cm } cm.
skirmish-hint-first = Vous arrivez en premier sur les objectifs.
skirmish-hint-neutrals = Blessures attendues : { $wounds }.
skirmish-hint-foe =
    Blessures attendues sur l’unité { $unit } : { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}Elle porte un pion.
       *[other] {" "}Elle porte { $carried } pions.
    }
skirmish-hint-structure = Dégâts attendus : { $wounds }. Il reste { $ps } en Santé à la structure.
skirmish-hint-fetch =
    { $count ->
        [one] L’unité s’arrête sur un pion qu’elle peut ramasser.
       *[other] L’unité s’arrête sur { $count } pions qu’elle peut ramasser.
    }
skirmish-hint-away = Ce que vous portez s’éloigne de l’ennemi le plus proche.
skirmish-hint-near-structure = L’unité se rapproche d’une structure de { $cm } cm.
skirmish-hint-near-token = L’unité se rapproche d’un pion de { $cm } cm.
skirmish-hint-collect =
    { $count ->
        [one] L’unité ramasse un pion à la fin de son activation.
       *[other] L’unité ramasse { $count } pions à la fin de son activation.
    }
skirmish-hint-keep = L’unité reste ici avec ce qu’elle porte.
