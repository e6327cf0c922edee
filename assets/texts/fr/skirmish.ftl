skirmish-thing-base = le socle **{ $id }**
skirmish-thing-terrain = le décor « { $name } »
skirmish-notation-verb = Aucune action ne s’appelle « { $verb } ». { $hint }
skirmish-notation-shape = « { $verb } » s’écrit ainsi : { $example }
skirmish-notation-point = « { $text } » n’est pas un point. Écrivez x,y en { "centimètres" }, par exemple 40,80.5, sans dépasser { $most }.
skirmish-notation-waypoints = Un trajet compte au plus { $most } étapes.
skirmish-unknown-id = Rien sur la table ne s’appelle « { $id } ». { $hint }
skirmish-position-twice = L’identifiant « { $id } » sert deux fois.
skirmish-position-no-unit = La figurine « { $id } » n’a pas de clé « unit ».
skirmish-position-side = La figurine « { $id } » n’est pas du même camp que son unité, « { $unit } ».
skirmish-position-crowd = L’unité « { $unit } » compte plus de { $most } figurines.
skirmish-army-nameless-unit = Chaque unité doit avoir un nom.
skirmish-army-out-of-range = L’unité « { $unit } » a { $key } = { $value } ; il faut une valeur de { $low } à { $high }.
skirmish-army-unarmed-artillery = L’unité « { $unit } » est une artillerie : il lui faut une arme (weapon).
skirmish-army-size = L’armée « { $army } » compte { $units } unités et { $models } figurines ; il faut de 1 à { $most_units } unités, et au plus { $most_models } figurines.
skirmish-effect-points =
    { $who ->
        [opponent] Les points de victoire adverses
       *[other] Vos points de victoire
    } varient de { $count }.
skirmish-effect-wound =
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
skirmish-effect-heal =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    } regagne jusqu’à { $count } en Santé.
skirmish-effect-modify =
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
skirmish-effect-rout =
    { $who ->
        [self] L’unité du lanceur
       *[other] La cible
    } est mise en déroute.
skirmish-effect-miss_turn =
    { $who ->
        [target] La cible perd
        [opponent] L’adversaire vous cède la main pour
       *[other] Vous cédez la main pour
    } { $count ->
        [one] une activation
       *[other] { $count } activations
    }.
skirmish-effect-win =
    { $who ->
        [opponent] L’adversaire gagne
       *[other] Vous gagnez
    } la partie.
skirmish-refusal-not_orthogonal = Un champ de bataille doit être une carte orthogonale. Changez son orientation dans Tiled.
skirmish-refusal-table_size = La table mesure { $width } sur { $height } cm ; chaque côté doit faire de 1 à { $most } cm. Vérifiez px_per_cm.
skirmish-refusal-object_astray = « { $name } » n’a pas de contour, ou se trouve à plus de { $most } cm du coin de la table.
skirmish-refusal-zone_without_seat = La zone de déploiement « { $name } » doit avoir la propriété seat, à 0 ou 1.
skirmish-refusal-property_not_whole = « { $name } » a { $key } = { $value } ; il faut un nombre entier.
skirmish-refusal-bad_property = « { $name } » a { $key } = « { $value } » ; il faut un nombre de { $low } à { $high }.
skirmish-refusal-army_count = L’option armies en cite { $count } ; donnez une armée à chacun des deux camps, ou une seule pour les deux.
skirmish-refusal-army_too_small = L’armée « { $army } » vaut { $pa } PA : il en manque { $by } pour atteindre le minimum de { $limit }.
skirmish-refusal-army_too_large = L’armée « { $army } » vaut { $pa } PA, soit { $by } de plus que le maximum de { $limit }.
skirmish-refusal-army_spell = Dans l’armée « { $army } », l’unité « { $unit } » connaît « { $spell } », qui n’est ni un sort ni un miracle. { $hint }
skirmish-refusal-manual_needs_people = Le combat selon votre propre livre demande deux joueurs humains.
skirmish-refusal-game_over = La bataille est terminée.
skirmish-refusal-no_clock = Cette partie se joue sans pendule.
skirmish-refusal-time_already_up = Le temps est déjà écoulé : ce tour est le dernier.
skirmish-refusal-must_first = Le gagnant du jet tactique doit d’abord dire qui commence.
skirmish-refusal-must_activate = C’est le moment d’agir avec une unité.
skirmish-refusal-must_resolve = Saisissez d’abord les résultats de votre livre, puis validez.
skirmish-refusal-must_pass = Aucune unité ne peut plus agir : vous ne pouvez que passer.
skirmish-refusal-no_such_seat = Il n’y a pas de camp { $seat } ; les camps vont de 0 à { $last }.
skirmish-refusal-unknown_unit = Aucune unité ne s’appelle « { $unit } ».
skirmish-refusal-not_your_unit = L’unité **{ $unit }** appartient à l’autre joueur.
skirmish-refusal-deployment_over = Le déploiement est terminé.
skirmish-refusal-already_deployed = L’unité **{ $unit }** a déjà été déployée ou retirée.
skirmish-refusal-scouts_last = Les éclaireurs comme **{ $unit }** se déploient après toutes les autres unités.
skirmish-refusal-point_count =
    L’unité **{ $unit }** demande { $count ->
        [one] un point
       *[other] { $count } points
    }, un par socle, et non { $given }.
skirmish-refusal-outside_half = Le socle **{ $base }** sort de votre moitié de **{ $cm } cm**.
skirmish-refusal-outside_zone = Le socle **{ $base }** sort de votre zone de déploiement de **{ $cm } cm**.
skirmish-refusal-touches_enemy = Le socle **{ $base }** toucherait { $what } dès le déploiement.
skirmish-refusal-scout_near_enemy = L’écart entre l’éclaireur **{ $base }** et { $what } est de **{ $cm } cm** ; il faut plus de { $limit }.
skirmish-refusal-room_to_deploy = Il y a de la place pour l’unité **{ $unit }** : elle ne peut pas être retirée.
skirmish-refusal-unit_gone = L’unité **{ $unit }** n’est pas sur la table.
skirmish-refusal-other_unit_active = Terminez d’abord l’activation de l’unité **{ $unit }**.
skirmish-refusal-already_acted = L’unité **{ $unit }** a déjà agi ce tour-ci.
skirmish-refusal-routed = L’unité **{ $unit }** est en déroute. Elle ne peut que terminer son activation.
skirmish-refusal-left_contact = L’unité **{ $unit }** a rompu le contact, et ne peut plus rien faire.
skirmish-refusal-already_moved = L’unité **{ $unit }** s’est déjà déplacée.
skirmish-refusal-move_after_strike = L’unité **{ $unit }** a frappé, et ne peut plus se déplacer.
skirmish-refusal-engaged = L’unité **{ $unit }** est engagée. Elle peut serrer les rangs ou rompre au pas, mais ni courir ni donner l’assaut.
skirmish-refusal-not_engaged = L’unité **{ $unit }** ne touche aucun adversaire, et ne peut donc pas serrer les rangs. Donnez l’assaut.
skirmish-refusal-rush_after_shot = L’unité **{ $unit }** a tiré : elle ne peut que marcher.
skirmish-refusal-run_after_cast = L’unité **{ $unit }** a lancé un sort ou un miracle : elle ne peut pas courir.
skirmish-refusal-leave_after_cast = L’unité **{ $unit }** a lancé un sort ou un miracle : elle ne peut pas rompre le contact.
skirmish-refusal-already_cast = L’unité **{ $unit }** a déjà lancé un sort ou un miracle.
skirmish-refusal-cast_after_run = L’unité **{ $unit }** a couru : ni sort ni miracle.
skirmish-refusal-already_attacked = L’unité **{ $unit }** a déjà tiré ou frappé.
skirmish-refusal-no_weapon = L’unité **{ $unit }** n’a pas d’arme de tir.
skirmish-refusal-shot_after_rush = L’unité **{ $unit }** a couru ou donné l’assaut : elle ne peut pas tirer.
skirmish-refusal-shooter_engaged = L’unité **{ $unit }** est engagée : elle ne peut pas tirer.
skirmish-refusal-route_count =
    L’unité **{ $unit }** demande { $count ->
        [one] un trajet
       *[other] { $count } trajets
    }, un par figurine en vie, et non { $given }.
skirmish-refusal-too_far = Le socle **{ $base }** irait **{ $over } cm** trop loin : { $cm } sur { $limit }.
skirmish-refusal-off_table = Le socle **{ $base }** dépasserait de **{ $cm } cm** le bord de la table.
skirmish-refusal-blocked = En chemin, le socle **{ $base }** mordrait de **{ $cm } cm** sur { $what }.
skirmish-refusal-overlap = Le socle **{ $base }** chevaucherait { $what } de **{ $cm } cm**.
skirmish-refusal-ends_in_contact = Le socle **{ $base }** toucherait { $what }, à { $cm } cm. Pour finir à 0,05 cm ou moins, il faut donner l’assaut ou serrer les rangs.
skirmish-refusal-nothing_to_assault = Il ne reste rien à prendre d’assaut.
skirmish-refusal-assault_short = Un assaut doit finir au contact, mais il reste **{ $cm } cm** entre le socle **{ $base }** et { $what }.
skirmish-refusal-close_short = Serrer les rangs doit finir au contact, mais il reste **{ $cm } cm** entre le socle **{ $base }** et { $what }.
skirmish-refusal-broken_chain = Le socle **{ $base }** serait **{ $over } cm** trop loin de son unité : { $cm } d’écart, pour { $limit } permis.
skirmish-refusal-unknown_spell = L’unité **{ $unit }** ne connaît ni sort ni miracle nommé « { $spell } ».
skirmish-refusal-friendly_target = Vous ne pouvez pas attaquer votre propre unité.
skirmish-refusal-target_engaged = Cette cible est en mêlée : on ne peut pas lui tirer dessus.
skirmish-refusal-not_touching = Aucun socle ne touche cette cible ; le plus proche est à **{ $cm } cm**.
skirmish-refusal-needs_friend = Cela ne se lance que sur l’une de vos unités.
skirmish-refusal-needs_enemy = Cela ne se lance que sur un adversaire.
skirmish-refusal-out_of_range = La cible est **{ $over } cm** hors de portée : à { $cm } du chef, pour une portée de { $limit }.
skirmish-refusal-not_manual = Dans cette partie, la table résout les combats : on ne saisit pas de résultat.
skirmish-refusal-morale_only = C’est un test de moral : il ne cause ni blessure ni dégât.
skirmish-refusal-not_a_model = « { $target } » n’est pas une figurine sur la table.
skirmish-refusal-not_a_party = « { $target } » ne prend pas part à ce qui se résout.
skirmish-refusal-nothing_entered = Saisissez au moins un point.
skirmish-refusal-unhurt = « { $target } » n’a aucune blessure à soigner.
skirmish-refusal-cannot_rally = L’unité **{ $unit }** ne peut se rallier qu’en déroute, et à son activation.
skirmish-refusal-already_routed = L’unité **{ $unit }** est déjà en déroute.
skirmish-option-armies = Armées
skirmish-option-armies-help = Pour chaque camp, le nom d’une armée fournie ou un fichier d’armée.
skirmish-option-turns = Tours
skirmish-option-turns-help = La durée d’une bataille, en tours.
skirmish-option-clock_minutes = Pendule (minutes)
skirmish-option-clock_minutes-help = Quand elle expire, le tour en cours est le dernier ; le scénario donne 120, et 0 l’enlève.
skirmish-option-min_pa = Armée minimale (PA)
skirmish-option-min_pa-help = Le minimum de points d’armée d’une armée.
skirmish-option-max_pa = Armée maximale (PA)
skirmish-option-max_pa-help = Le maximum de points d’armée d’une armée.
skirmish-option-combat = Combat
skirmish-option-combat-help = La table résout les attaques et le moral, ou deux joueurs le font avec leur propre livre.
skirmish-option-combat-auto = Par la table
skirmish-option-combat-manual = Avec votre livre de règles
skirmish-option-scout_distance = Distance des éclaireurs (cm)
skirmish-option-scout_distance-help = Les éclaireurs se déploient plus loin que cela de tout ennemi.
skirmish-option-run_factor = Course
skirmish-option-run_factor-help = Combien de fois son Mouvement une unité peut courir.
skirmish-option-assault_factor = Assaut
skirmish-option-assault_factor-help = Combien de fois son Mouvement une unité parcourt à l’assaut.
skirmish-option-difficult_factor = Terrain difficile
skirmish-option-difficult_factor-help = Combien de fois compte un centimètre de terrain difficile.
skirmish-option-cohesion = Cohésion (cm)
skirmish-option-cohesion-help = Le plus grand écart qui relie encore deux socles d’une unité.
skirmish-option-cover_penalty = Couvert
skirmish-option-cover_penalty-help = Ce que le couvert ajoute à la difficulté d’un tir.
skirmish-option-range_band = Tranche de portée (cm)
skirmish-option-range_band-help = Chaque tranche entière jusqu’à la cible ajoute 1 à la difficulté d’un tir.
skirmish-option-morale_percent = Seuil de moral (%)
skirmish-option-morale_percent-help = Une unité teste son Courage dès qu’elle tombe à cette part de ses figurines.
skirmish-option-morale_difficulty = Difficulté du moral
skirmish-option-morale_difficulty-help = Ce que le Courage affronte après des pertes, et pour se rallier.
skirmish-option-flee_factor = Fuite
skirmish-option-flee_factor-help = Combien de fois son Mouvement parcourt une unité en déroute.

skirmish-use-spell =
    { $kind ->
        [miracle] Un miracle
       *[spell] Un sort
    } sur { $target ->
        [friend] un allié
       *[enemy] un ennemi
    } à { $range } cm au plus. { $effects }
skirmish-refusal-outside_entry = Le socle **{ $base }** dépasse de **{ $cm } cm** la zone d’entrée des réserves.
skirmish-refusal-must_deploy = Il reste une unité à déployer. Placez-la d’abord.
skirmish-refusal-out_of_sight =
    { $limit ->
        [0] Le chef, **{ $base }**, ne voit pas cette cible.
       *[other] Le chef ne voit qu’à **{ $limit } cm**, et cette cible est à { $cm }.
    }
skirmish-option-edge_depth = Réserves depuis le bord (cm)
skirmish-option-edge_depth-help = Une réserve entre avec tous ses socles à cette distance au plus de son bord de table.
skirmish-option-sight = Vue (cm)
skirmish-option-sight-help = Jusqu’où voit une figurine, pour tirer ou incanter ; 0 signifie sans limite.
