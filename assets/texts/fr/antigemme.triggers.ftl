# Un événement suit « Quand », et un compteur est le sujet d’une comparaison.

antigemme-refusal-must_target = Choisissez d’abord la cible de la règle maison.
antigemme-refusal-not_a_target = **{ $name }** ne peut pas viser cela. Choisissez parmi : { $targets }.
antigemme-event-turn_start = un tour de jeu commence
antigemme-event-turn_end = un tour de jeu se termine
antigemme-event-control = vient la phase de contrôle
antigemme-event-tactical = un jet de tactique est lancé
antigemme-event-first = vous dites qui agit en premier
antigemme-event-deploy = vous déployez une unité
antigemme-event-withdraw = vous retirez une unité faute de place
antigemme-event-activate = vous activez une unité
antigemme-event-choose_again = une règle maison empêche la première action de votre unité
antigemme-event-end = votre unité termine son activation
antigemme-event-move = votre unité se déplace ou fuit
antigemme-event-attack = votre unité a tiré, frappé ou incanté
antigemme-event-test = vous faites un test
antigemme-event-wound = vous blessez une figurine
antigemme-event-heal = vous soignez une figurine
antigemme-event-modify = vous modifiez le profil d’une unité
antigemme-event-rout = votre unité est mise en déroute
antigemme-event-rally = votre unité se rallie
antigemme-event-cornered = votre unité en déroute ne peut pas fuir
antigemme-event-destroyed = votre unité est détruite
antigemme-event-damage = vous endommagez une colonne
antigemme-event-column_falls = vous abattez une colonne
antigemme-event-unlock = vous libérez la gemme qui rend les colonnes destructibles
antigemme-event-gem = vous libérez une gemme
antigemme-event-take = votre unité ramasse des gemmes
antigemme-event-drop = votre unité lâche des gemmes
antigemme-event-elixir = vous buvez de l’élixir, ou qu’un effet en change la réserve
antigemme-event-points = vos points de victoire changent
antigemme-event-appear = des pantins sont appelés près d’une colonne
antigemme-event-column_roll = une colonne tire son rang dans le tour
antigemme-event-column_acts = une colonne agit
antigemme-event-puppet_move = un pantin se déplace
antigemme-event-vanish = un pantin disparaît
antigemme-event-will_miss = on vous inflige une activation à passer
antigemme-event-miss_turn = vous passez une activation
antigemme-event-resolve = on vous demande les résultats de votre propre livre
antigemme-event-roll = vous lancez un dé pour un effet
antigemme-event-time_up = le temps est écoulé
antigemme-event-house_rule = une règle maison se déclenche pour vous

antigemme-count-turn = le numéro du tour de jeu
antigemme-count-points = votre total de points de victoire
antigemme-count-lead = votre avance en points de victoire
antigemme-count-elixir = votre élixir
antigemme-count-pairs = votre nombre de paires de gemmes
antigemme-count-gems = votre nombre de gemmes
antigemme-count-units = votre nombre d’unités sur la table
antigemme-count-models = votre nombre de figurines sur la table
antigemme-count-opponent_units = le nombre d’unités adverses sur la table
antigemme-count-columns = le nombre de colonnes debout
antigemme-count-puppets = le nombre de pantins

antigemme-rule-effect-wound =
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
antigemme-rule-effect-heal =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } regagne jusqu’à { $count } en Santé.
antigemme-rule-effect-modify =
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
antigemme-rule-effect-appear =
    { $count ->
        [one] Un pantin apparaît
       *[other] { $count } pantins apparaissent
    } près d’une colonne debout.
antigemme-rule-effect-drop_gems =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } lâche { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.
antigemme-rule-effect-rout =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } est mise en déroute.
antigemme-rule-effect-miss_turn =
    { $who ->
        [target] L’unité de votre choix perd
        [opponent] L’adversaire vous cède la main pour
       *[other] Vous cédez la main pour
    } { $count ->
        [one] une activation
       *[other] { $count } activations
    }.

antigemme-advice-target = Choisissez la cible de la règle maison.
antigemme-rule-puppets = Pantins · { $column }
