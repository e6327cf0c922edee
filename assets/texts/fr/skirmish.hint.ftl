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
skirmish-hint-foe =
    Blessures attendues sur l’unité { $unit } : { $wounds }.{ $carried ->
        [0] {""}
        [one] {" "}Elle porte un pion.
       *[other] {" "}Elle porte { $carried } pions.
    }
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
skirmish-hint-start-hold = D’ici, l’unité pourra tenir { $name }.
skirmish-hint-start-fetch = D’ici, l’unité pourra aller chercher { $name }.
skirmish-hint-start-catch = D’ici, l’unité pourra rattraper { $name }.
skirmish-hint-start-wreck = D’ici, l’unité pourra détruire { $name }.
skirmish-hint-start-guard = D’ici, l’unité pourra protéger { $name }.
skirmish-hint-start-leave = D’ici, l’unité pourra sortir par { $name }.
skirmish-hint-start-visit = D’ici, l’unité pourra profiter de la règle { $name }.
skirmish-hint-towards-hold = L’unité se met en route pour tenir { $name }.
skirmish-hint-towards-fetch = L’unité se met en route pour aller chercher { $name }.
skirmish-hint-towards-catch = L’unité se met en route pour rattraper { $name }.
skirmish-hint-towards-wreck = L’unité se met en route pour détruire { $name }.
skirmish-hint-towards-guard = L’unité se met en route pour protéger { $name }.
skirmish-hint-towards-leave = L’unité se met en route pour sortir par { $name }.
skirmish-hint-towards-visit = L’unité se met en route pour profiter de la règle { $name }.
skirmish-hint-takes = L’unité prend { $name }.
skirmish-hint-strengthens = L’unité renforce votre prise sur { $name }.
skirmish-hint-denies = L’unité empêche l’adversaire de tenir { $name }.
skirmish-hint-contests = L’unité dispute { $name } à l’adversaire.
skirmish-hint-holds = L’unité reste pour tenir { $name }.
skirmish-hint-catches = { $name } suivra l’unité.
skirmish-hint-at-leave = L’unité pourra ensuite sortir par { $name }.
skirmish-hint-at-visit = Là, l’unité pourra profiter de la règle { $name }.
skirmish-hint-at-guard = L’unité monte la garde devant { $name }.
skirmish-hint-safer = Cette unité est précieuse, et elle y sera plus en sûreté.
skirmish-hint-exit =
    { $count ->
        [0] L’unité quitte la table.
       *[other] L’unité s’échappe avec ce qu’elle porte.
    }
skirmish-hint-take-tokens = L’unité ne peut pas tout porter : prenez ce qui vaut le plus.
skirmish-hint-drop-tokens = L’unité ne peut pas tout garder : lâchez ce qui vaut le moins.
skirmish-hint-wreck = Dégâts attendus sur { $name } : { $wounds }. Santé restante : { $health }.
skirmish-hint-named = « { $name } »
skirmish-hint-start-hunt = D’ici, l’unité pourra traquer { $name }.
skirmish-hint-towards-hunt = L’unité se met en route pour traquer { $name }.
skirmish-hint-start = L’unité prend place dans la ligne.
