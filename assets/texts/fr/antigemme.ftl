### Extends skirmish

antigemme-title = L’Anti Gemme
antigemme-tagline = Deux armées se disputent les gemmes.
antigemme-thing-puppet = un pantin (**{ $id }**)
antigemme-thing-column =
    { $column ->
        [0] la colonne ouest
       *[other] la colonne est
    }

antigemme-outcome-points = { $winner } l’emporte aux points de victoire.
antigemme-outcome-pairs = À égalité de points, { $winner } détient plus de paires.
antigemme-outcome-gems = À égalité de points et de paires, { $winner } détient plus de gemmes.
antigemme-outcome-draw = Rien ne départage les deux armées : la partie est nulle.
antigemme-outcome-resigned = { $winner } gagne par abandon.
antigemme-outcome-effect = { $winner } l’emporte grâce à un sort, un miracle ou une règle maison.


antigemme-effect-elixir =
    { $who ->
        [opponent] L’élixir adverse
       *[other] Votre élixir
    } varie de { $count }.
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

antigemme-position-column = Le pantin « { $id } » doit avoir pour « column » l’indice d’une colonne.

antigemme-refusal-column_count =
    Le niveau compte { $count ->
        [0] 0 colonne
        [one] une colonne
       *[other] { $count } colonnes
    } ; A3 en demande deux.
antigemme-refusal-column_gap = Les colonnes « { $first } » et « { $second } » sont à { $cm } cm l’une de l’autre ; A3 demande { $limit }.
antigemme-refusal-no_centre_scenery = Aucun décor n’occupe le centre de la table (en { $x } ; { $y } cm) ; A3 en demande un.
antigemme-refusal-column_turned = La colonne « { $name } » doit être un carré sans rotation.
antigemme-refusal-column_base = La colonne « { $name } » mesure { $width } sur { $height } cm ; A3 demande un carré de { $limit }.
antigemme-refusal-column_near_edge = La colonne « { $name } » est à { $cm } cm du bord ; A3 demande plus de { $limit }.
antigemme-refusal-column_off_line = La colonne « { $name } » est à { $cm } cm de la ligne médiane ; A3 tolère { $limit }.
antigemme-refusal-columns_touch = Les deux colonnes se touchent ou se chevauchent.
antigemme-refusal-no_room =
    Le camp { $seat ->
        [0] sud
       *[1] nord
    } n’a pas la place de déployer « { $unit } » ({ $count ->
        [one] un socle
       *[other] { $count } socles
    } de { $base } cm) à plus de { $limit } cm des colonnes.
antigemme-refusal-column_off_table = Une colonne dépasserait du bord de la table.
antigemme-refusal-gem_off_table = La gemme en { $x } ; { $y } cm serait hors de la table.
antigemme-refusal-puppet_in_unit = Le pantin **{ $base }** ne peut pas appartenir à l’unité **{ $unit }**, qui est à un joueur.
antigemme-refusal-absent_with_gems = L’unité **{ $unit }** ne peut pas porter de gemmes sans figurine sur la table.
antigemme-refusal-routed_with_gems = L’unité **{ $unit }** ne peut pas porter de gemmes tant qu’elle est en déroute.
antigemme-refusal-too_many_gems =
    L’unité **{ $unit }** porterait { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }, alors que sa Puissance n’est que de { $power }.
antigemme-refusal-off_leash = Le pantin **{ $base }** est à { $cm } cm de sa colonne, et doit rester à moins de { $limit }.

antigemme-refusal-must_take = Choisissez d’abord les gemmes à ramasser.
antigemme-refusal-must_drop = Choisissez d’abord les gemmes à lâcher.

antigemme-refusal-near_column = L’écart entre le socle **{ $base }** et { $what } est de **{ $cm } cm** ; il faut plus de { $limit }.

antigemme-refusal-strike_without_assault = L’unité **{ $unit }** a marché ou couru. Elle ne pourrait frapper que si des pantins l’avaient engagée.
antigemme-refusal-elixir_too_late = L’unité **{ $unit }** a commencé à agir. L’élixir se boit une seule fois, avant tout le reste.
antigemme-refusal-no_elixir = Cela coûte { $cost } PE, et vous en avez { $held }.

antigemme-refusal-unknown_target = Aucune figurine ni colonne debout ne s’appelle « { $target } ».
antigemme-refusal-column_needs_artillery = Seule l’artillerie peut tirer sur une colonne.
antigemme-refusal-column_immune = Les colonnes sont immunisées contre les sorts et les miracles.
antigemme-refusal-puppets_immune = Les sorts sont sans effet sur les pantins ; seuls les miracles les atteignent.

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

antigemme-refusal-not_a_column = « { $target } » n’est pas une colonne debout.
antigemme-refusal-puppets_never_rout = Les pantins ne sont jamais en déroute.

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
antigemme-option-elixir_cost = Coût de l’élixir
antigemme-option-elixir_cost-help = Les points d’élixir que coûte une gorgée.
antigemme-option-elixir_bonus = Bonus d’élixir
antigemme-option-elixir_bonus-help = Ce qu’une gorgée ajoute aux tests d’une unité pendant une activation.
