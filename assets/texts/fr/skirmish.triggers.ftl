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
skirmish-verb-walk = marcher
skirmish-verb-run = courir
skirmish-verb-assault = donner l’assaut
skirmish-verb-close = serrer les rangs
skirmish-verb-shoot = tirer
skirmish-verb-strike = frapper
skirmish-verb-cast = lancer un sort
skirmish-verb-end = finir une activation
skirmish-verb-target = désigner une cible pour un effet

# Règles

skirmish-once-round = une fois par tour de jeu
skirmish-once-turn = une fois par joueur et par tour de jeu
skirmish-action-when = Quand c’est à vous de jouer une unité
skirmish-ends-turn =
    { $of_unit ->
        [yes] Cela termine l’activation de cette unité.
       *[no] Cela termine votre tour : aucune de vos unités n’agit plus avant le suivant.
    }
skirmish-setting-units = Pour { $units }, « { $option } » vaut { $value }.
skirmish-floor = Il reste au moins { $percent } % de la valeur habituelle.
skirmish-effect-later =
    { $turns ->
        [one] Au début du prochain tour de jeu
       *[other] Dans { $turns } tours de jeu, au début du tour
    } : { $own }
skirmish-verb-cast-named = lancer { $name }
skirmish-event-removed = un effet retire votre unité de la table
skirmish-event-revived = votre unité perdue passe en réserve
skirmish-event-reserve_waits = votre réserve ne trouve pas de place pour entrer

# Les compteurs, sujets d’une comparaison

skirmish-count-turn-opponent = le numéro du tour de jeu
skirmish-count-points-opponent = le total de points de victoire adverse
skirmish-count-lead-opponent = l’avance adverse en points de victoire
skirmish-count-units-opponent = le nombre d’unités adverses sur la table
skirmish-count-models-opponent = le nombre de figurines adverses sur la table
skirmish-count-opponent_units-opponent = votre nombre d’unités sur la table
skirmish-count-unit_models = le nombre de figurines de l’unité
skirmish-count-unit_models-opponent = le nombre de figurines adverses sur la table
skirmish-count-unit_health = la Santé totale de l’unité
skirmish-count-unit_health-opponent = la Santé totale des unités adverses
skirmish-count-unit_power = la Puissance de l’unité
skirmish-count-unit_power-opponent = la Puissance totale des unités adverses
skirmish-count-moved = le fait que l’unité ait bougé pendant son activation (1 pour oui, 0 pour non)
skirmish-count-moved-yes = l’unité a bougé pendant cette activation
skirmish-count-moved-no = l’unité n’a pas bougé pendant cette activation
skirmish-count-moved-opponent = le fait que l’unité active adverse ait bougé (1 pour oui, 0 pour non)
skirmish-count-assaulted = le fait que l’unité ait donné l’assaut pendant son activation (1 pour oui, 0 pour non)
skirmish-count-assaulted-yes = l’unité a donné l’assaut pendant cette activation
skirmish-count-assaulted-no = l’unité n’a pas donné l’assaut pendant cette activation
skirmish-count-assaulted-opponent = le fait que l’unité active adverse ait donné l’assaut (1 pour oui, 0 pour non)

# Les arguments des événements, et leurs valeurs

skirmish-argument-seat = le siège du joueur (le premier est 0)
skirmish-argument-turn = le tour de jeu
skirmish-argument-seats = un siège qui lance
skirmish-argument-rolls = l’un des dés
skirmish-argument-authority = l’Autorité
skirmish-argument-scores = l’un des scores
skirmish-argument-winner = le siège du gagnant
skirmish-argument-first = le siège qui commence
skirmish-argument-unit = l’unité
skirmish-argument-models = l’une des figurines
skirmish-argument-model = la figurine
skirmish-argument-at = l’endroit
skirmish-argument-origin = la position de l’attaquant
skirmish-argument-paths = le trajet
skirmish-argument-kind = cela
skirmish-argument-cm = la distance en cm
skirmish-argument-target = la figurine ou la structure visée
skirmish-argument-spell = le sort
skirmish-argument-attackers = l’un des attaquants
skirmish-argument-target_kind = la cible
skirmish-argument-target_unit = la cible
skirmish-argument-cover = « la cible est à couvert »
skirmish-argument-test = le test
skirmish-argument-dice = le nombre de dés
skirmish-argument-value = la valeur
skirmish-argument-difficulty = la difficulté
skirmish-argument-need = le score requis par dé
skirmish-argument-successes = le nombre de réussites
skirmish-argument-side = le camp de la victime
skirmish-argument-radius = le rayon du socle
skirmish-argument-lost = le nombre de points perdus
skirmish-argument-health = la Santé restante
skirmish-argument-killed = « la figurine meurt »
skirmish-argument-gained = la Santé regagnée
skirmish-argument-stat = la caractéristique
skirmish-argument-by = la variation
skirmish-argument-why = la cause
skirmish-argument-points = la variation en points de victoire
skirmish-argument-total = le nouveau total
skirmish-argument-count = le nombre d’activations
skirmish-argument-cause = ce qu’il faut résoudre
skirmish-argument-parties = l’une des parties
skirmish-argument-source = la règle ou le sort
skirmish-argument-roll = le jet
skirmish-argument-faces = le nombre de faces du dé
skirmish-value-walk = une marche
skirmish-value-run = une course
skirmish-value-assault = un assaut
skirmish-value-close = un resserrement des rangs
skirmish-value-flee = une fuite
skirmish-value-shoot = un tir
skirmish-value-strike = une frappe
skirmish-value-cast = une incantation
skirmish-value-hit = celui pour toucher
skirmish-value-wound = celui pour blesser
skirmish-value-losses = les pertes
skirmish-value-fear = la peur
skirmish-value-rally = le ralliement
skirmish-value-effect = un effet
skirmish-value-book = votre propre livre
skirmish-value-killed = la mort de sa dernière figurine
skirmish-value-fled = une fuite hors de la table
skirmish-value-routed = une déroute
skirmish-value-destroyed = la perte de l’unité
skirmish-value-unit = l’unité d’un joueur
skirmish-value-resilience = la Résistance
skirmish-value-defence = la Défense
skirmish-value-attack = l’Attaque
skirmish-value-strength = la Force
skirmish-value-accuracy = la Précision
skirmish-value-courage = le Courage
skirmish-value-dice = les dés de combat
skirmish-value-move = le Mouvement

# Ce que nomment les filtres

skirmish-filter-unit = l’unité concernée
skirmish-filter-that = l’endroit concerné
skirmish-filter-centre = le centre de la table
skirmish-filter-impassable = un terrain infranchissable
skirmish-filter-difficult = un terrain difficile
skirmish-filter-cover = un couvert
skirmish-filter-anything = quelque chose
skirmish-filter-nothing = rien
skirmish-role-sword = épée
skirmish-role-shield = bouclier
skirmish-role-bow = arc
skirmish-role-scout = éclaireur
skirmish-role-horse = cavalier
skirmish-role-claw = griffe
skirmish-role-giant = géant
skirmish-role-cannon = canon
skirmish-role-leader = chef
skirmish-role-priest = prêtre
skirmish-role-mage = mage

# Les effets. Le sujet est l’unité visée.

skirmish-subject =
    { $who ->
        [self] Votre unité
        [that] { skirmish-that }
        [units] { skirmish-every }
        [among] Choisissez { $units }. Elle
       *[other] L’unité de votre choix
    }
skirmish-that =
    { $on ->
        [attack] Sa cible
       *[other] Cette unité
    }
skirmish-spell-subject =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    }
skirmish-who-that =
    { $on ->
        [attack] sa cible
       *[other] cette unité
    }
skirmish-hits =
    { $strength ->
        [0] { $count ->
        [one] une blessure
       *[other] { $count } blessures
    }
       *[other] { $count ->
        [one] une touche
       *[other] { $count } touches
    } de Force { $strength }
    }
skirmish-rule-effect-wound = { skirmish-subject } subit { skirmish-hits }.
skirmish-rule-effect-wound_each = { skirmish-subject } subit { skirmish-hits } sur chacune de ses figurines{ skirmish-there }.
skirmish-there =
    { $who ->
        [units] {" "}qui s’y trouvent
        [among] {" "}qui s’y trouvent
       *[other] {""}
    }
skirmish-effect-wound_each = { skirmish-spell-subject } subit { skirmish-hits } sur chacune de ses figurines, par réussite.
skirmish-rule-effect-heal = { skirmish-subject } regagne jusqu’à { $count } en Santé.
skirmish-rule-effect-modify =
    { skirmish-subject } ajoute { $count } à { $stat ->
        [resilience] sa Résistance jusqu’à sa prochaine activation
        [defence] sa Défense jusqu’à sa prochaine activation
        [attack] son Attaque pour une activation
        [strength] sa Force pour une activation
        [accuracy] sa Précision pour une activation
        [courage] son Courage pour une activation
        [dice] ses dés de combat pour une activation
       *[move] son Mouvement pour une activation
    }.
skirmish-rule-effect-rout = { skirmish-subject } est mise en déroute.
skirmish-rule-effect-miss_turn =
    { $who ->
        [self] Vous cédez la main pour
        [opponent] L’adversaire vous cède la main pour
       *[other] { skirmish-subject } perd
    } { $count ->
        [one] une activation
       *[other] { $count } activations
    }.
skirmish-effect-revive =
    { $who ->
        [self] Votre unité perdue
        [that] { skirmish-that }, si elle est perdue,
        [units] Tout ce qui est perdu, et était { $units },
        [among] Parmi les pertes, choisissez { $units }. Elle
       *[other] L’unité perdue de votre choix
    } revient au complet au prochain tour, par son bord de table.
skirmish-effect-end_battle = La bataille s’achève, et l’on compte les points.
skirmish-stat-move-in-full = Mouvement
skirmish-every =
    { $every ->
        [yes] Chaque unité
       *[no] Partout où il y a { $units }, elle
    }
skirmish-advice-target = Choisissez la cible de la règle maison.
