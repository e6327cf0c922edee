skirmish-refusal-must_target = Choisissez d’abord la cible de la règle maison.
skirmish-refusal-not_a_target = **{ $name }** ne peut pas viser cela. Choisissez parmi : { $targets }.
skirmish-event-turn_start = un tour de jeu commence
skirmish-event-turn_end = un tour de jeu se termine
skirmish-event-tactical = un jet de tactique est lancé
skirmish-event-first = vous dites qui agit en premier
skirmish-event-deploy = vous déployez une unité
skirmish-event-withdraw = vous retirez une unité faute de place
skirmish-event-activate = vous activez une unité
skirmish-event-choose_again = une règle maison empêche la première action de votre unité
skirmish-event-end = votre unité termine son activation
skirmish-event-move = votre unité se déplace ou fuit
skirmish-event-attack = votre unité a tiré, frappé ou incanté
skirmish-event-test = vous faites un test
skirmish-event-wound = vous blessez une figurine
skirmish-event-heal = vous soignez une figurine
skirmish-event-modify = vous modifiez le profil d’une unité
skirmish-event-rout = votre unité est mise en déroute
skirmish-event-rally = votre unité se rallie
skirmish-event-cornered = votre unité en déroute ne peut pas fuir
skirmish-event-destroyed = votre unité est détruite
skirmish-event-points = vos points de victoire changent
skirmish-event-will_miss = on vous inflige une activation à passer
skirmish-event-miss_turn = vous passez une activation
skirmish-event-resolve = on vous demande les résultats de votre propre livre
skirmish-event-roll = vous lancez un dé pour un effet
skirmish-event-time_up = le temps est écoulé
skirmish-event-house_rule = une règle maison se déclenche pour vous
skirmish-count-turn = le numéro du tour de jeu
skirmish-count-points = votre total de points de victoire
skirmish-count-lead = votre avance en points de victoire
skirmish-count-units = votre nombre d’unités sur la table
skirmish-count-models = votre nombre de figurines sur la table
skirmish-count-opponent_units = le nombre d’unités adverses sur la table
skirmish-rule-effect-wound =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } subit { $strength ->
        [0] { $count ->
            [one] une blessure
           *[other] { $count } blessures
        }
       *[other] { $count ->
            [one] une touche
           *[other] { $count } touches
        } de Force { $strength }
    }.
skirmish-rule-effect-heal =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } regagne jusqu’à { $count } en Santé.
skirmish-rule-effect-modify =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } ajoute { $count } à { $stat ->
        [resilience] sa Résistance jusqu’à sa prochaine activation
        [defence] sa Défense jusqu’à sa prochaine activation
        [attack] son Attaque pour sa prochaine activation
        [strength] sa Force pour sa prochaine activation
        [accuracy] sa Précision pour sa prochaine activation
        [courage] son Courage pour sa prochaine activation
        [dice] ses dés de combat pour sa prochaine activation
       *[move] son Mouvement pour sa prochaine activation
    }.
skirmish-rule-effect-rout =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } est mise en déroute.
skirmish-rule-effect-miss_turn =
    { $who ->
        [target] L’unité de votre choix perd
        [opponent] L’adversaire vous cède la main pour
       *[other] Vous cédez la main pour
    } { $count ->
        [one] une activation
       *[other] { $count } activations
    }.
skirmish-verb-walk = marcher
skirmish-verb-run = courir
skirmish-verb-assault = donner l’assaut
skirmish-verb-close = serrer les rangs
skirmish-verb-shoot = tirer
skirmish-verb-strike = frapper
skirmish-verb-cast = lancer un sort
skirmish-verb-end = finir une activation
skirmish-verb-target = désigner une cible pour un effet
