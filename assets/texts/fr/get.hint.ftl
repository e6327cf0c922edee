## Pourquoi le coup conseillé est bon

get-hint-start-room = D’ici, il y a de la place pour courir.
get-hint-start =
    { $count ->
        [one] D’ici, le chemin n’a pas le choix de sa direction.
       *[other] D’ici, le chemin peut partir dans { $count } directions.
    }
get-hint-allow = Vous gardez votre riposte pour une carte plus dangereuse.
get-hint-no-answer = Vous n’avez pas de quoi riposter.
get-hint-wrong-role =
    { $count ->
        [one] Cette carte est réservée à l’autre rôle.
       *[other] Ces cartes sont réservées à l’autre rôle.
    }
get-hint-no-fit =
    { $count ->
        [one] Cette carte ne convient pas au chemin pour l’instant.
       *[other] Ces cartes ne conviennent pas au chemin pour l’instant.
    }
get-hint-spare =
    { $count ->
        [one] Vous faites de la place pour une nouvelle carte.
       *[other] Vous faites de la place pour { $count } nouvelles cartes.
    }
get-hint-nothing-else = Vous n’avez rien d’autre à jouer.
get-hint-keep = Vous gardez vos cartes pour plus tard.
get-hint-wins = Ce coup gagne la partie.
get-hint-trophy = Ce coup gagne la poursuite.
get-hint-new-chase = La poursuite s’arrête sans trophée pour votre adversaire.
get-hint-chase-over = Vous cédez cette poursuite pour passer à la suivante.
get-hint-rescue = Vous êtes sauvé, et la poursuite continue.
get-hint-cancel = Vous contrez la carte adverse : { $card }.
get-hint-swap =
    { $role ->
        [u] Vous devenez M. U, avec une avance de { $lead }.
       *[monster] Vous devenez le Monstre, et M. U a une avance de { $lead }.
    }
get-hint-lead =
    Votre avance passe à { $lead } sur { $escape }{ $again ->
        [yes] , et vous rejouez.
       *[no] .
    }
get-hint-catch = Vous voilà sur la carte de M. U.
get-hint-behind =
    L’avance de M. U passe à { $count }{ $again ->
        [yes] , et vous rejouez.
       *[no] .
    }
get-hint-fresh-hand = Vous échangez toute votre main contre une nouvelle.
get-hint-empties = Votre adversaire n’a plus aucune carte.
get-hint-forces =
    { $count ->
        [one] Votre adversaire perd une carte.
       *[other] Votre adversaire perd { $count } cartes.
    }
get-hint-misses =
    { $count ->
        [one] Votre adversaire passe un tour.
       *[other] Votre adversaire passe { $count } tours.
    }
get-hint-swap-hands = Vous prenez la main adverse en échange de la vôtre.
get-hint-again = Vous pouvez jouer une autre carte.
get-hint-cycle = Vous faites de la place pour une nouvelle carte.
get-hint-you-miss =
    { $count ->
        [one] Vous passez un tour.
       *[other] Vous passez { $count } tours.
    }
get-hint-take = C’est celle qui vous servira le mieux.
get-hint-look = Vous apprenez ce que contient la main adverse.
get-hint-gains-card = Vous gagnez une carte.
