antigemme-title = L’Anti Gemme
antigemme-tagline = Deux armées se disputent les gemmes.
antigemme-named = { $fr }
antigemme-thing-base = le socle **{ $id }**
antigemme-thing-puppet = un pantin (**{ $id }**)
antigemme-thing-column =
    { $column ->
        [0] la colonne ouest
       *[other] la colonne est
    }
antigemme-thing-terrain = le décor « { $name } »

antigemme-outcome-points = { $winner } l’emporte aux points de victoire.
antigemme-outcome-pairs = À égalité de points, { $winner } détient plus de paires.
antigemme-outcome-gems = À égalité de points et de paires, { $winner } détient plus de gemmes.
antigemme-outcome-draw = Rien ne départage les deux armées : la partie est nulle.
antigemme-outcome-effect = { $winner } l’emporte grâce à un sort, un miracle ou une règle maison.

antigemme-name-smite = Châtiment
antigemme-name-blessing = Bénédiction
antigemme-name-firebolt = Trait de feu
antigemme-name-ashskin = Peau de cendre

antigemme-effect-points =
    { $who ->
        [opponent] Les points de victoire adverses
       *[other] Vos points de victoire
    } varient de { $count }.
antigemme-effect-elixir =
    { $who ->
        [opponent] L’élixir adverse
       *[other] Votre élixir
    } varie de { $count }.
antigemme-effect-wound =
    Pour chaque réussite, { $who ->
        [self] l’unité du lanceur
       *[other] la cible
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
antigemme-effect-heal =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    } regagne jusqu’à { $count } en Santé.
antigemme-effect-modify =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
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
antigemme-effect-appear =
    { $count ->
        [one] Un pantin apparaît
       *[other] { $count } pantins apparaissent
    } à la plus proche colonne debout.
antigemme-effect-drop_gems =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    } lâche { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.
antigemme-effect-rout =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    } est mise en déroute.
antigemme-effect-miss_turn =
    { $who ->
        [target] La cible perd
        [opponent] L’adversaire vous cède la main pour
       *[other] Vous cédez la main pour
    } { $count ->
        [one] une activation
       *[other] { $count } activations
    }.
antigemme-effect-win =
    { $who ->
        [opponent] L’adversaire gagne
       *[other] Vous gagnez
    } la partie.

antigemme-notation-verb = Aucune action ne s’appelle « { $verb } ». { $hint }
antigemme-notation-shape = « { $verb } » s’écrit ainsi : { $example }
antigemme-notation-point = « { $text } » n’est pas un point. Écrivez x,y en centimètres, par exemple 40,80.5, sans dépasser { $most }.
antigemme-notation-waypoints = Un trajet compte au plus { $most } étapes.
antigemme-unknown-id = Rien sur la table ne s’appelle « { $id } ». { $hint }
antigemme-position-twice = L’identifiant « { $id } » sert deux fois.
antigemme-position-column = Le pantin « { $id } » doit avoir pour « column » l’indice d’une colonne.
antigemme-position-no-unit = La figurine « { $id } » n’a pas de clé « unit ».
antigemme-position-side = La figurine « { $id } » n’est pas du même camp que son unité, « { $unit } ».
antigemme-position-crowd = L’unité « { $unit } » compte plus de { $most } figurines.
antigemme-army-nameless-unit = Chaque unité doit avoir un nom.
antigemme-army-out-of-range = L’unité « { $unit } » a { $key } = { $value } ; il faut une valeur de { $low } à { $high }.
antigemme-army-unarmed-artillery = L’unité « { $unit } » est une artillerie : il lui faut une arme (weapon).
antigemme-army-size = L’armée « { $army } » compte { $units } unités et { $models } figurines ; il faut de 1 à { $most_units } unités, et au plus { $most_models } figurines.

antigemme-refusal-not_orthogonal = Un champ de bataille doit être une carte orthogonale. Changez son orientation dans Tiled.
antigemme-refusal-table_size = La table mesure { $width } sur { $height } cm ; chaque côté doit faire de 1 à { $most } cm. Vérifiez px_per_cm.
antigemme-refusal-object_astray = « { $name } » n’a pas de contour, ou se trouve à plus de { $most } cm du coin de la table.
antigemme-refusal-zone_without_seat = La zone de déploiement « { $name } » doit avoir la propriété seat, à 0 ou 1.
antigemme-refusal-property_not_whole = « { $name } » a { $key } = { $value } ; il faut un nombre entier.
antigemme-refusal-bad_property = « { $name } » a { $key } = « { $value } » ; il faut un nombre de { $low } à { $high }.
antigemme-refusal-column_count =
    Le niveau compte { $count ->
        [0] 0 colonne
        [one] une colonne
       *[other] { $count } colonnes
    } ; A3 en demande deux.
antigemme-refusal-column_gap = Les colonnes « { $first } » et « { $second } » sont à { $cm } cm l’une de l’autre ; A3 demande { $limit }.
antigemme-refusal-no_centre_scenery = Aucun décor n’occupe le centre de la table (x { $x }, y { $y }) ; A3 en demande un.
antigemme-refusal-column_turned = La colonne « { $name } » doit être un carré sans rotation.
antigemme-refusal-column_base = La colonne « { $name } » mesure { $width } sur { $height } cm ; A3 demande un carré de { $limit }.
antigemme-refusal-column_near_edge = La colonne « { $name } » est à { $cm } cm du bord ; A3 demande plus de { $limit }.
antigemme-refusal-column_off_line = La colonne « { $name } » est à { $cm } cm de la ligne médiane ; A3 tolère { $limit }.
antigemme-refusal-columns_touch = Les deux colonnes se touchent ou se chevauchent.
antigemme-refusal-army_count = L’option armies en cite { $count } ; donnez une armée à chacun des deux camps, ou une seule pour les deux.
antigemme-refusal-army_too_small = L’armée « { $army } » vaut { $pa } PA : il en manque { $by } pour atteindre le minimum de { $limit }.
antigemme-refusal-army_too_large = L’armée « { $army } » vaut { $pa } PA, soit { $by } de plus que le maximum de { $limit }.
antigemme-refusal-army_spell = Dans l’armée « { $army } », l’unité « { $unit } » connaît « { $spell } », qui n’est ni un sort ni un miracle. { $hint }
antigemme-refusal-manual_needs_people = Le combat selon votre propre livre demande deux joueurs humains.
antigemme-refusal-no_room =
    Le camp { $seat ->
        [0] sud
       *[1] nord
    } n’a pas la place de déployer « { $unit } » ({ $count ->
        [one] un socle
       *[other] { $count } socles
    } de { $base } cm) à plus de { $limit } cm des colonnes.
antigemme-refusal-column_off_table = Une colonne dépasserait du bord de la table.
antigemme-refusal-gem_off_table = La gemme en { $x } ; { $y } serait hors de la table.
antigemme-refusal-puppet_in_unit = Le pantin **{ $base }** ne peut pas appartenir à l’unité **{ $unit }**, qui est à un joueur.
antigemme-refusal-absent_with_gems = L’unité **{ $unit }** ne peut pas porter de gemmes sans figurine sur la table.
antigemme-refusal-routed_with_gems = L’unité **{ $unit }** ne peut pas porter de gemmes tant qu’elle est en déroute.
antigemme-refusal-too_many_gems =
    L’unité **{ $unit }** porterait { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }, alors que sa Puissance n’est que de { $power }.
antigemme-refusal-off_leash = Le pantin **{ $base }** est à { $cm } cm de sa colonne, et doit rester à moins de { $limit }.

antigemme-refusal-game_over = La bataille est terminée.
antigemme-refusal-no_clock = Cette partie se joue sans pendule.
antigemme-refusal-time_already_up = Le temps est déjà écoulé : ce tour est le dernier.
antigemme-refusal-must_deploy = Le déploiement n’est pas fini. Placez d’abord une unité.
antigemme-refusal-must_first = Le gagnant du jet tactique doit d’abord dire qui commence.
antigemme-refusal-must_activate = C’est le moment d’agir avec une unité.
antigemme-refusal-must_take = Choisissez d’abord les gemmes à ramasser.
antigemme-refusal-must_drop = Choisissez d’abord les gemmes à lâcher.
antigemme-refusal-must_resolve = Saisissez d’abord les résultats de votre livre, puis validez.
antigemme-refusal-must_pass = Aucune unité ne peut plus agir : vous ne pouvez que passer.
antigemme-refusal-no_such_seat = Il n’y a pas de camp { $seat } ; les camps sont 0 et 1.
antigemme-refusal-unknown_unit = Aucune unité ne s’appelle « { $unit } ».
antigemme-refusal-not_your_unit = L’unité **{ $unit }** appartient à l’autre joueur.

antigemme-refusal-deployment_over = Le déploiement est terminé.
antigemme-refusal-already_deployed = L’unité **{ $unit }** a déjà été déployée ou retirée.
antigemme-refusal-scouts_last = Les éclaireurs comme **{ $unit }** se déploient après toutes les autres unités.
antigemme-refusal-point_count =
    L’unité **{ $unit }** demande { $count ->
        [one] un point
       *[other] { $count } points
    }, un par socle, et non { $given }.
antigemme-refusal-outside_half = Le socle **{ $base }** sort de votre moitié de **{ $cm } cm**.
antigemme-refusal-outside_zone = Le socle **{ $base }** sort de votre zone de déploiement de **{ $cm } cm**.
antigemme-refusal-near_column = L’écart entre le socle **{ $base }** et { $what } est de **{ $cm } cm** ; il faut plus de { $limit }.
antigemme-refusal-touches_enemy = Le socle **{ $base }** toucherait { $what } dès le déploiement.
antigemme-refusal-scout_near_enemy = L’écart entre l’éclaireur **{ $base }** et { $what } est de **{ $cm } cm** ; il faut plus de { $limit }.
antigemme-refusal-room_to_deploy = Il y a de la place pour l’unité **{ $unit }** : elle ne peut pas être retirée.

antigemme-refusal-unit_gone = L’unité **{ $unit }** n’est pas sur la table.
antigemme-refusal-other_unit_active = Terminez d’abord l’activation de l’unité **{ $unit }**.
antigemme-refusal-already_acted = L’unité **{ $unit }** a déjà agi ce tour-ci.
antigemme-refusal-routed = L’unité **{ $unit }** est en déroute. Elle ne peut que terminer son activation.
antigemme-refusal-left_contact = L’unité **{ $unit }** a rompu le contact, et ne peut plus rien faire.
antigemme-refusal-already_moved = L’unité **{ $unit }** s’est déjà déplacée.
antigemme-refusal-move_after_strike = L’unité **{ $unit }** a frappé, et ne peut plus se déplacer.
antigemme-refusal-engaged = L’unité **{ $unit }** est engagée. Elle peut serrer les rangs ou rompre au pas, mais ni courir ni donner l’assaut.
antigemme-refusal-not_engaged = L’unité **{ $unit }** ne touche aucun adversaire, et ne peut donc pas serrer les rangs. Donnez l’assaut.
antigemme-refusal-rush_after_shot = L’unité **{ $unit }** a tiré : elle ne peut que marcher.
antigemme-refusal-run_after_cast = L’unité **{ $unit }** a lancé un sort ou un miracle : elle ne peut pas courir.
antigemme-refusal-leave_after_cast = L’unité **{ $unit }** a lancé un sort ou un miracle : elle ne peut pas rompre le contact.
antigemme-refusal-already_cast = L’unité **{ $unit }** a déjà lancé un sort ou un miracle.
antigemme-refusal-cast_after_run = L’unité **{ $unit }** a couru : ni sort ni miracle.
antigemme-refusal-already_attacked = L’unité **{ $unit }** a déjà tiré ou frappé.
antigemme-refusal-no_weapon = L’unité **{ $unit }** n’a pas d’arme de tir.
antigemme-refusal-shot_after_rush = L’unité **{ $unit }** a couru ou donné l’assaut : elle ne peut pas tirer.
antigemme-refusal-shooter_engaged = L’unité **{ $unit }** est engagée : elle ne peut pas tirer.
antigemme-refusal-strike_without_assault = L’unité **{ $unit }** a marché ou couru. Elle ne pourrait frapper que si des pantins l’avaient engagée.
antigemme-refusal-elixir_too_late = L’unité **{ $unit }** a commencé à agir. L’élixir se boit une seule fois, avant tout le reste.
antigemme-refusal-no_elixir = Cela coûte { $cost } PE, et vous en avez { $held }.

antigemme-refusal-route_count =
    L’unité **{ $unit }** demande { $count ->
        [one] un trajet
       *[other] { $count } trajets
    }, un par figurine en vie, et non { $given }.
antigemme-refusal-too_far = Le socle **{ $base }** irait **{ $over } cm** trop loin : { $cm } sur { $limit }.
antigemme-refusal-off_table = Le socle **{ $base }** dépasserait de **{ $cm } cm** le bord de la table.
antigemme-refusal-blocked = En chemin, le socle **{ $base }** mordrait de **{ $cm } cm** sur { $what }.
antigemme-refusal-overlap = Le socle **{ $base }** chevaucherait { $what } de **{ $cm } cm**.
antigemme-refusal-ends_in_contact = Le socle **{ $base }** toucherait { $what }, à { $cm } cm. Pour finir à 0,05 ou moins, il faut donner l’assaut ou serrer les rangs.
antigemme-refusal-nothing_to_assault = Il ne reste rien à prendre d’assaut.
antigemme-refusal-assault_short = Un assaut doit finir au contact, mais il reste **{ $cm } cm** entre le socle **{ $base }** et { $what }.
antigemme-refusal-close_short = Serrer les rangs doit finir au contact, mais il reste **{ $cm } cm** entre le socle **{ $base }** et { $what }.
antigemme-refusal-broken_chain = Le socle **{ $base }** serait **{ $over } cm** trop loin de son unité : { $cm } d’écart, pour { $limit } permis.

antigemme-refusal-unknown_target = Aucune figurine ni colonne debout ne s’appelle « { $target } ».
antigemme-refusal-unknown_spell = L’unité **{ $unit }** ne connaît ni sort ni miracle nommé « { $spell } ».
antigemme-refusal-friendly_target = Vous ne pouvez pas attaquer votre propre unité.
antigemme-refusal-column_needs_artillery = Seule l’artillerie peut tirer sur une colonne.
antigemme-refusal-target_engaged = Cette cible est en mêlée : on ne peut pas lui tirer dessus.
antigemme-refusal-not_touching = Aucun socle ne touche cette cible ; le plus proche est à **{ $cm } cm**.
antigemme-refusal-column_immune = Les colonnes sont immunisées contre les sorts et les miracles.
antigemme-refusal-puppets_immune = Les sorts sont sans effet sur les pantins ; seuls les miracles les atteignent.
antigemme-refusal-needs_friend = Cela ne se lance que sur l’une de vos unités.
antigemme-refusal-needs_enemy = Cela ne se lance que sur un adversaire.
antigemme-refusal-out_of_range = La cible est **{ $over } cm** hors de portée : à { $cm } du chef, pour une portée de { $limit }.
antigemme-refusal-out_of_sight = Le chef, **{ $base }**, ne voit pas cette cible.

antigemme-refusal-other_unit_chooses = C’est pour l’unité **{ $unit }** qu’il faut choisir des gemmes.
antigemme-refusal-take_count =
    L’unité **{ $unit }** doit ramasser exactement { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.
antigemme-refusal-drop_count =
    L’unité **{ $unit }** doit lâcher exactement { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.
antigemme-refusal-no_such_gems = Pour l’unité **{ $unit }**, le choix se fait parmi { $light } de Lumière et { $dark } de Ténèbres.

antigemme-refusal-not_manual = Dans cette partie, la table résout les combats : on ne saisit pas de résultat.
antigemme-refusal-morale_only = C’est un test de moral : il ne cause ni blessure ni dégât.
antigemme-refusal-not_a_column = « { $target } » n’est pas une colonne debout.
antigemme-refusal-not_a_model = « { $target } » n’est pas une figurine sur la table.
antigemme-refusal-not_a_party = « { $target } » ne prend pas part à ce qui se résout.
antigemme-refusal-nothing_entered = Saisissez au moins un point.
antigemme-refusal-unhurt = « { $target } » n’a aucune blessure à soigner.
antigemme-refusal-puppets_never_rout = Les pantins ne sont jamais en déroute.
antigemme-refusal-cannot_rally = L’unité **{ $unit }** ne peut se rallier qu’en déroute, et à son activation.
antigemme-refusal-already_routed = L’unité **{ $unit }** est déjà en déroute.

antigemme-option-armies = Armées
antigemme-option-armies-help = Pour chaque camp, le nom d’une armée fournie ou un fichier d’armée.
antigemme-option-turns = Tours
antigemme-option-turns-help = La durée d’une bataille, en tours.
antigemme-option-clock_minutes = Pendule (minutes)
antigemme-option-clock_minutes-help = Quand elle expire, le tour en cours est le dernier ; le scénario donne 120, et 0 l’enlève.
antigemme-option-min_pa = Armée minimale (PA)
antigemme-option-min_pa-help = Le minimum de points d’armée d’une armée.
antigemme-option-max_pa = Armée maximale (PA)
antigemme-option-max_pa-help = Le maximum de points d’armée d’une armée.
antigemme-option-combat = Combat
antigemme-option-combat-help = La table résout les attaques et le moral, ou deux joueurs le font avec leur propre livre.
antigemme-option-combat-auto = Par la table
antigemme-option-combat-manual = Avec votre livre de règles
antigemme-option-zone = Zone d’une colonne (cm)
antigemme-option-zone-help = Les pantins attaquent en deçà de cette distance de leur colonne, et ne vont jamais au-delà.
antigemme-option-column_gap = Écart des colonnes (cm)
antigemme-option-column_gap-help = La distance qu’un niveau doit laisser entre les colonnes.
antigemme-option-column_margin = Marge des colonnes (cm)
antigemme-option-column_margin-help = Les colonnes d’un niveau doivent être plus loin que cela de chaque bord.
antigemme-option-column_base = Socle d’une colonne (cm)
antigemme-option-column_base-help = Le côté du carré d’une colonne, que le niveau doit respecter.
antigemme-option-column_size = Taille d’une colonne
antigemme-option-column_size-help = Seul un décor plus grand cache une colonne à l’artillerie ; un niveau peut fixer sa propre taille.
antigemme-option-layout_tolerance = Tolérance du terrain (cm)
antigemme-option-layout_tolerance-help = L’écart permis à un niveau sur la ligne médiane, la distance des colonnes et le centre.
antigemme-option-centre_scenery = Décor au centre
antigemme-option-centre_scenery-help = Un niveau doit-il avoir un décor au centre de la table ?
antigemme-option-deploy_distance = Distance de déploiement (cm)
antigemme-option-deploy_distance-help = Les unités se déploient plus loin que cela des deux colonnes.
antigemme-option-column_ps = Points de structure
antigemme-option-column_ps-help = Les dégâts qui abattent une colonne.
antigemme-option-column_resilience = Résistance d’une colonne
antigemme-option-column_resilience-help = Ce que la Force affronte pour endommager une colonne.
antigemme-option-appear_dice = Dés d’apparition
antigemme-option-appear_dice-help = Le nombre de dés que chaque colonne lance à chaque tour pour ses pantins.
antigemme-option-places_per_side = Places par côté
antigemme-option-places_per_side-help = Le nombre de pantins qui tiennent contre chaque côté d’une colonne.
antigemme-option-puppet_reach = Allonge des pantins
antigemme-option-puppet_reach-help = Combien de fois son Mouvement un pantin peut parcourir pour engager.
antigemme-option-column_authority = Autorité d’une colonne
antigemme-option-column_authority-help = Ce qu’une colonne ajoute à son dé au jet tactique.
antigemme-option-column_sixes = Les 6 d’une colonne
antigemme-option-column_sixes-help = Le dé relancé après un 6 s’y ajoute, ou le remplace.
antigemme-option-column_sixes-add = S’additionnent
antigemme-option-column_sixes-replace = Sont remplacés
antigemme-option-light_up_to = Lumière jusqu’à
antigemme-option-light_up_to-help = Une gemme est de Lumière jusqu’à ce résultat, et de Ténèbres au-delà.
antigemme-option-gem_marker = Marqueur de gemme (cm)
antigemme-option-gem_marker-help = Le diamètre du marqueur qu’un socle doit toucher pour ramasser une gemme.
antigemme-option-first_lock = Premier verrou
antigemme-option-first_lock-help = Les paires à libérer avant qu’une colonne puisse tomber.
antigemme-option-second_lock = Second verrou
antigemme-option-second_lock-help = Les paires à libérer avant que l’autre colonne puisse tomber.
antigemme-option-locked_takes_damage = Dégâts malgré le verrou
antigemme-option-locked_takes_damage-help = Une colonne verrouillée peut-elle être réduite à son dernier point ?
antigemme-option-elixir_per_pair = Élixir par paire
antigemme-option-elixir_per_pair-help = Les points d’élixir que rapporte chaque paire détenue, à chaque tour.
antigemme-option-pairs_needed = Paires à réunir
antigemme-option-pairs_needed-help = Le nombre de paires qui remplit l’objectif principal.
antigemme-option-pairs_points = Points des paires
antigemme-option-pairs_points-help = Les points de victoire de l’objectif principal.
antigemme-option-column_points = Points d’une colonne
antigemme-option-column_points-help = Les points de victoire pour une colonne abattue.
antigemme-option-pairs_scored = Les paires comptent
antigemme-option-pairs_scored-help = Les paires doivent être détenues à la fin, ou comptent pour de bon dès qu’elles sont réunies.
antigemme-option-pairs_scored-end = À la fin
antigemme-option-pairs_scored-once = Dès qu’elles sont réunies
antigemme-option-columns_scored = Colonnes qui comptent
antigemme-option-columns_scored-help = Les deux colonnes rapportent des points, ou seulement la première à tomber.
antigemme-option-columns_scored-each = Chacune
antigemme-option-columns_scored-first = La première seulement
antigemme-option-tie_break = Départager
antigemme-option-tie_break-help = À égalité de points, les paires puis les gemmes détenues départagent.
antigemme-option-puppet_base = Socle d’un pantin (cm)
antigemme-option-puppet_base-help = Le diamètre du socle d’un pantin, et de sa place.
antigemme-option-puppet_size = Taille d’un pantin
antigemme-option-puppet_size-help = Seul un décor plus grand cache un pantin.
antigemme-option-puppet_move = Mouvement d’un pantin (cm)
antigemme-option-puppet_move-help = La distance que parcourt un pantin qui ne peut pas engager.
antigemme-option-puppet_dice = Dés d’un pantin
antigemme-option-puppet_dice-help = Les dés que lance chaque pantin pour frapper.
antigemme-option-puppet_attack = Attaque d’un pantin
antigemme-option-puppet_attack-help = Ce qu’un pantin oppose à la Défense.
antigemme-option-puppet_strength = Force d’un pantin
antigemme-option-puppet_strength-help = Ce qu’un pantin oppose à la Résistance.
antigemme-option-puppet_defence = Défense d’un pantin
antigemme-option-puppet_defence-help = La difficulté de toucher un pantin en mêlée.
antigemme-option-puppet_resilience = Résistance d’un pantin
antigemme-option-puppet_resilience-help = La difficulté de blesser un pantin.
antigemme-option-puppet_health = Santé d’un pantin
antigemme-option-puppet_health-help = Les blessures qui tuent un pantin.
antigemme-option-scout_distance = Distance des éclaireurs (cm)
antigemme-option-scout_distance-help = Les éclaireurs se déploient plus loin que cela de tout ennemi.
antigemme-option-run_factor = Course
antigemme-option-run_factor-help = Combien de fois son Mouvement une unité peut courir.
antigemme-option-assault_factor = Assaut
antigemme-option-assault_factor-help = Combien de fois son Mouvement une unité parcourt à l’assaut.
antigemme-option-difficult_factor = Terrain difficile
antigemme-option-difficult_factor-help = Combien de fois compte un centimètre de terrain difficile.
antigemme-option-cohesion = Cohésion (cm)
antigemme-option-cohesion-help = Le plus grand écart qui relie encore deux socles d’une unité.
antigemme-option-cover_penalty = Couvert
antigemme-option-cover_penalty-help = Ce que le couvert ajoute à la difficulté d’un tir.
antigemme-option-range_band = Tranche de portée (cm)
antigemme-option-range_band-help = Chaque tranche entière jusqu’à la cible ajoute 1 à la difficulté d’un tir.
antigemme-option-morale_percent = Seuil de moral (%)
antigemme-option-morale_percent-help = Une unité teste son Courage dès qu’elle tombe à cette part de ses figurines.
antigemme-option-morale_difficulty = Difficulté du moral
antigemme-option-morale_difficulty-help = Ce que le Courage affronte après des pertes, et pour se rallier.
antigemme-option-flee_factor = Fuite
antigemme-option-flee_factor-help = Combien de fois son Mouvement parcourt une unité en déroute.
antigemme-option-elixir_cost = Coût de l’élixir
antigemme-option-elixir_cost-help = Les points d’élixir que coûte une gorgée.
antigemme-option-elixir_bonus = Bonus d’élixir
antigemme-option-elixir_bonus-help = Ce qu’une gorgée ajoute aux tests d’une unité pendant une activation.
