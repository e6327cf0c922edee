## Pourquoi le coup conseillé est bon

norms-hint-pass = Vous ne pouvez ni avancer ni construire.
norms-hint-wins = Ce coup gagne la partie.
norms-hint-longer =
    { $count ->
        [one] { $who } aura un pas de plus à faire.
       *[other] { $who } aura { $count } pas de plus à faire.
    }
norms-hint-narrower = { $who } perd l’un de ses chemins les plus courts.
norms-hint-way-in = Ce mur ferme l’un des accès à l’arrivée.
norms-hint-detour = Vos adversaires auront une case de moins pour faire un détour.
norms-hint-jump-saves =
    { $count ->
        [one] Ce saut vous fait gagner un pas.
       *[other] Ce saut vous fait gagner { $count } pas.
    }
norms-hint-tile =
    { $count ->
        [one] Vous retournez une tuile, à un pas de l’arrivée.
       *[other] Vous retournez une tuile, à { $count } pas de l’arrivée.
    }
norms-hint-nearer =
    { $count ->
        [one] Vous ne serez plus qu’à un pas de l’arrivée.
       *[other] Vous vous rapprochez : encore { $count } pas.
    }
norms-hint-steps-left =
    { $count ->
        [one] Vous serez à un pas de l’arrivée.
       *[other] Vous serez à { $count } pas de l’arrivée.
    }
norms-hint-their-steps =
    { $count ->
        [one] { $who } sera à un pas de l’arrivée.
       *[other] { $who } sera à { $count } pas de l’arrivée.
    }
norms-hint-shorter =
    { $count ->
        [one] Votre chemin raccourcit d’un pas.
       *[other] Votre chemin raccourcit de { $count } pas.
    }
norms-hint-clears = Une case se libère à côté de vous.
norms-hint-takes-tile = Vous retournez une tuile sans marcher dessus.
norms-hint-free = Cela s’ajoute à votre déplacement.
norms-hint-may-jump = Vous pourrez sauter un mur.
norms-hint-extra-wall = Vous gagnez un mur supplémentaire.
norms-hint-may-clear = Vous pourrez retirer un mur à côté de vous.
norms-hint-may-push = Un pion recule vers le bord.
norms-hint-extra-steps =
    { $count ->
        [one] Votre prochain déplacement gagne un pas.
       *[other] Votre prochain déplacement gagne { $count } pas.
    }
norms-hint-misses =
    { $count ->
        [one] { $who } passe un tour.
       *[other] { $who } passe { $count } tours.
    }
norms-hint-you-miss =
    { $count ->
        [one] Vous passez un tour.
       *[other] Vous passez { $count } tours.
    }
norms-hint-steals = C’est la tuile qu’il vaut le mieux prendre.
norms-hint-spares = C’est la tuile qui vous manquera le moins.
norms-hint-peeks = Vous découvrez une tuile cachée proche de votre chemin.
norms-hint-moves-wall = Un mur peut mieux vous servir ailleurs.
norms-hint-extra-turn = Vous gagnez un tour.
