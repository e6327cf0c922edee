## Le jeu

skirmish-title = Escarmouche
skirmish-tagline = Des figurines, et vos propres scénarios.
skirmish-outcome-points = { $winner } l’emporte aux points de victoire.
skirmish-outcome-draw = Les points sont à égalité : la partie est nulle.
skirmish-outcome-resigned = { $winner } gagne par abandon.
skirmish-outcome-effect = { $winner } l’emporte grâce à un sort ou à une règle spéciale.
skirmish-nameless = un objectif ou une réserve
skirmish-option-points_to_win = Points pour gagner
skirmish-option-points_to_win-help = La bataille s’arrête après un tour où un camp mène avec autant de points. 0 veut dire jamais.
skirmish-option-break_percent = Seuil de rupture, en %
skirmish-option-break_percent-help = La bataille s’arrête après un tour où un camp a perdu cette part du coût de son armée. 0 veut dire jamais.
skirmish-option-handicap = Points d’avance
skirmish-option-handicap-help = Les points de victoire avec lesquels un joueur commence.
skirmish-option-handicap_seat = Place qui a les points d’avance
skirmish-option-handicap_seat-help = Qui commence avec ces points.
skirmish-option-token_marker = Largeur d’un pion, en cm
skirmish-option-token_marker-help = Un socle ramasse un pion en touchant ce marqueur.
skirmish-option-teams = Équipes
skirmish-option-teams-help = L’équipe de chaque joueur. Une équipe met en commun ses points, et ses figurines dans une zone.
skirmish-option-deploy_distance = Distance à la ligne médiane, en cm
skirmish-option-deploy_distance-help = De combien un joueur se déploie en retrait, sur une carte qui n’a pas de zone de déploiement pour lui.

## Objectifs, réserves et neutres

skirmish-objective-title-hold = Tenir le terrain
skirmish-objective-title-carry = Porter les pions
skirmish-objective-title-destroy = Abattre les structures
skirmish-objective-title-kill = Détruire des unités
skirmish-objective-title-survive = Rester en vie
skirmish-objective-title-exit = Quitter la table
skirmish-objective-title-count = Tenir le compte
skirmish-objective-each =
    { $when } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    } par { $thing }.
skirmish-objective-most =
    { $when } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    } pour le camp qui a le plus de { $thing }.
skirmish-objective-when-at_once = Aussitôt
skirmish-objective-when-end = À la fin
skirmish-objective-when-each_turn = À chaque tour
skirmish-objective-any = {""}
skirmish-objective-named = {" "}({ $names })
skirmish-objective-such = {" "}({ $units })
skirmish-objective-hold =
    { $most ->
        [yes] zones tenues
       *[no] zone tenue
    }{ $which }
skirmish-objective-carry =
    { $most ->
        [yes] prises portées
       *[no] prise portée
    }{ $which }
skirmish-objective-bank =
    { $most ->
        [yes] prises sorties
       *[no] prise sortie
    } de la table{ $which }
skirmish-objective-destroy =
    { $most ->
        [yes] structures abattues
       *[no] structure abattue
    }{ $which }
skirmish-objective-kill =
    { $most ->
        [yes] destructions d’unité
       *[no] destruction d’unité
    }{ $usual ->
        [yes] {" "}ennemie
       *[no] {""}
    }{ $which }
skirmish-objective-survive =
    { $most ->
        [yes] présences
       *[no] présence
    } sur la table d’une unité{ $usual ->
        [yes] {" "}du camp
       *[no] {""}
    }{ $which }
skirmish-objective-exit =
    { $most ->
        [yes] sorties
       *[no] sortie
    } d’unité{ $which }
skirmish-objective-count =
    { $most ->
        [yes] points dans { $count }
       *[no] { $count }
    }
skirmish-objective-times =
    { $when } : { $points ->
        [one] { $points } point
       *[other] { $points } points
    } × { $thing }.
skirmish-objective-from = À partir du tour { $turn }.
skirmish-objective-max = Au plus { $max } à la fois.
skirmish-objective-if = Seulement si { $conditions }.
skirmish-objective-seat = Seulement pour le camp de { $who }.
skirmish-reserve = { $who } garde en réserve { $units }. Elle entre { $when }, { $where }.
skirmish-reserve-takes =
    { $count ->
        [0] Elle ne prend aucune unité de ces armées.
       *[other] Dans ces armées : { $units }.
    }
skirmish-reserve-everyone = Chaque joueur
skirmish-reserve-when =
    { $turn ->
        [0] quand une règle l’appelle
       *[other] au tour { $turn }
    }{ $roll ->
        [0] {""}
       *[other] {" "}ou plus tard, sur un jet de { $roll } ou plus
    }
skirmish-reserve-where =
    { $has_entry ->
        [yes] par « { $entry } »
       *[no] par son bord de table
    }
skirmish-behaviour-guard = Garde
skirmish-behaviour-hunt = Chasseur
skirmish-behaviour-patrol = Patrouille
skirmish-behaviour-flee = Fuyard
skirmish-behaviour-follow = Suiveur
skirmish-behaviour-still = Immobile
skirmish-behaviour-guard-help = Attaque à { $reach } cm de son poste au plus, ne va pas plus loin, puis y revient.
skirmish-behaviour-hunt-help = Fond sur l’unité la plus proche, où qu’elle soit.
skirmish-behaviour-patrol-help = Suit sa ronde, et attaque quiconque approche à { $reach } cm.
skirmish-behaviour-flee-help =
    N’attaque jamais, et fuit quiconque approche à { $reach } cm{ $has_route ->
        [yes] , tout en suivant sa route
       *[no] {""}
    }.
skirmish-behaviour-follow-help = Suit la dernière unité qui l’a touché, et compte comme porté par elle.
skirmish-behaviour-still-help = Ne bouge pas, et n’attaque jamais.
skirmish-behaviour-when-touched = { $usual } Une fois touché : { $then }
skirmish-ending-turns =
    La bataille dure { $turns ->
        [one] un tour
       *[other] { $turns } tours
    }, et le plus de points l’emporte.
skirmish-ending-points = Elle s’arrête plus tôt après un tour où un camp mène avec { $points } points ou plus.
skirmish-ending-break = Elle s’arrête plus tôt après un tour où un camp a perdu { $percent } % de son armée.
skirmish-ending-handicap =
    { $who } commence avec { $points ->
        [one] un point
       *[other] { $points } points
    }.

## Erreurs dans un scénario

skirmish-objective-takes-names = Un objectif de type « { $kind } » prend un nom ou une liste de noms dans « what », pas un filtre.
skirmish-objective-one-count = Un objectif de type « count » demande dans « what » le nom d’un seul compte ou compteur.
skirmish-reserve-never-comes = Cette réserve n’entrerait jamais. Donnez-lui un « turn », ou un « name » qu’un spawn puisse appeler.
skirmish-spawn-one-thing = Un spawn fait entrer une seule chose : un « neutral », un « token » ou une « reserve ».
skirmish-refusal-too_many_objects = Une carte compte au plus { $most } objets de la classe « { $kind } ». « { $name } » est de trop.
skirmish-refusal-object_off_table = « { $name } » est hors de la table.
skirmish-refusal-unknown_property = Sur « { $name } », « { $key } » ne peut pas valoir « { $value } ». { $hint }
skirmish-refusal-seat_not_playing = La place { $seat } est nommée par { $name }, mais il n’y a que { $seats } joueurs (la première place est 0).
skirmish-refusal-seat_has_no_ground = La place { $seat } n’a nulle part où se déployer. Un troisième ou un quatrième joueur a besoin de sa zone de déploiement.
skirmish-refusal-unknown_neutral = Le neutre « { $name } » est un « { $unit } », absent des neutres du scénario. { $hint }
skirmish-refusal-no_room_for_neutral = Le neutre « { $name } » n’a pas la place à son poste, ou la carte a plus de { $most } figurines neutres.
skirmish-refusal-no_room = La place { $seat } n’a pas de quoi déployer **{ $unit }** : { $count } socles de { $base } cm.
skirmish-position-by-seat = « { $key } » doit avoir un nombre pour chacun des { $seats } joueurs.
skirmish-position-neutral = La figurine « { $id } » n’est à aucun joueur, et son « unit » n’est pas un neutre du scénario.
skirmish-position-hidden-token = Le pion « { $id } » s’appelle « ? », comme dans une vue. Une position demande son vrai nom.
skirmish-position-token = Le pion « { $id } » demande un emplacement, ou un porteur qui soit une des unités.
skirmish-refusal-token_off_table = Le pion **{ $token }** est hors de la table.
skirmish-refusal-cannot_carry = L’unité **{ $unit }** ne peut pas porter **{ $token }** : elle est absente, en déroute ou à court de Puissance.
skirmish-refusal-neutral_in_unit = Le neutre **{ $base }** ne peut pas appartenir à l’unité **{ $unit }**, qui est à un joueur.

## Refus en jeu

skirmish-refusal-not_at_exit = **{ $unit }** n’a aucun socle dans une de ses sorties.
skirmish-refusal-own_structure = Cette structure est à votre camp.
skirmish-refusal-structure_needs_artillery = Seule l’artillerie peut tirer sur une structure.
skirmish-refusal-structure_immune = Les structures sont immunisées contre les sorts et les miracles.
skirmish-refusal-near_structure = Le socle **{ $base }** ne peut pas être déployé contre { $what }.
skirmish-refusal-not_a_structure = **{ $target }** n’est pas une structure encore debout.
skirmish-refusal-neutrals_never_rout = Les neutres ne partent jamais en déroute.
skirmish-refusal-must_take = Choisissez d’abord le pion à ramasser.
skirmish-refusal-must_drop = Choisissez d’abord le pion à lâcher.
skirmish-refusal-wrong_tokens = Choisissez-en jusqu’à { $count } pour **{ $unit }**, parmi : { $tokens }.
skirmish-refusal-unknown_target = Aucune figurine, unité ou structure ne s’appelle **{ $target }**.
skirmish-refusal-strike_without_assault = **{ $unit }** a marché ou couru, et ne peut donc pas frapper.

## Dans les règles maison

skirmish-filter-zone = une zone
skirmish-filter-token = un pion
skirmish-filter-structure = une structure
skirmish-filter-neutral = un neutre
skirmish-filter-entry = une entrée
skirmish-filter-exit = une sortie
skirmish-filter-route = une route
skirmish-filter-passable = une route ou un pont
skirmish-verb-take = ramasser des pions
skirmish-verb-leave = quitter la table par une sortie
skirmish-count-lost_percent = la part perdue de l’armée de votre camp, en %
skirmish-count-lost_percent-opponent = la plus forte part perdue d’une armée adverse, en %
skirmish-count-held = le nombre de zones « { $name } » que tient votre camp
skirmish-count-models_in = le nombre de figurines de votre camp dans « { $name } »
skirmish-count-carried = le nombre de « { $name } » que porte votre camp
skirmish-count-standing = le nombre de « { $name } » encore debout
skirmish-event-zone_taken = vous prenez une zone
skirmish-event-zone_lost = vous perdez une zone
skirmish-event-token_taken = votre unité ramasse un pion
skirmish-event-token_dropped = votre unité lâche un pion
skirmish-event-token_revealed = vous retournez un pion
skirmish-event-token_appears = vous faites apparaître un pion
skirmish-event-object_removed = vous retirez un objet de la table
skirmish-event-structure_hit = vous endommagez une structure
skirmish-event-structure_falls = vous abattez une structure
skirmish-event-reserve_roll = vous lancez le dé pour une réserve
skirmish-event-reserve_arrives = votre réserve entre en jeu
skirmish-event-leave = votre unité quitte la table par une sortie
skirmish-event-kill = vous détruisez une unité, dans un scénario
skirmish-event-scored = un objectif rapporte à votre camp
skirmish-event-neutral_appears = vous faites apparaître un neutre
skirmish-event-neutral_move = un neutre se déplace
skirmish-event-neutral_touched = le contact de votre unité change la conduite d’un neutre
skirmish-event-neutral_removed = un neutre est retiré de la table
skirmish-argument-object = l’identifiant de l’objet
skirmish-argument-name = son nom
skirmish-argument-structure = le numéro de la structure
skirmish-argument-target_structure = le numéro de la structure visée
skirmish-argument-post = le numéro de la structure des attaquants
skirmish-argument-units = une des unités
skirmish-argument-carried = une des choses portées
skirmish-argument-neutral = le neutre
skirmish-argument-behaviour = sa conduite
skirmish-argument-objective = le numéro de l’objectif
skirmish-value-engage = une charge
skirmish-value-approach = une approche
skirmish-value-home = un retour à son poste
skirmish-value-guard = la garde
skirmish-value-hunt = la chasse
skirmish-value-patrol = une ronde
skirmish-value-follow = la suite d’une unité
skirmish-value-still = l’immobilité
skirmish-value-objective = un objectif
skirmish-value-handicap = des points d’avance
skirmish-effect-spawn =
    { $has_reserve ->
        [yes] La réserve « { $reserve } » entre en jeu
       *[no] { skirmish-spawned }
    }{ $has_at ->
        [yes] {" "}(lieu : { $at })
       *[no] {""}
    }.
skirmish-spawned =
    { $has_neutral ->
        [yes] Faites entrer { $count } × « { $neutral } »
       *[no] Posez { $count } × le pion « { $token } »
    }
skirmish-effect-reveal =
    { $has_what ->
        [yes] Retournez les pions cachés (lieu : { $what }).
       *[no] Retournez ce pion caché.
    }
skirmish-rule-effect-remove =
    { $has_what ->
        [yes] Retirez ceci de la table : { $what }.
       *[no] { skirmish-subject } quitte la table.
    }
skirmish-effect-remove =
    { $has_what ->
        [yes] Retirez ceci de la table : { $what }.
       *[no] { skirmish-spell-subject } quitte la table.
    }
skirmish-rule-effect-drop_tokens = { skirmish-subject } lâche ses pions.
skirmish-effect-drop_tokens = { skirmish-spell-subject } lâche ses pions.
skirmish-name-smite = Châtiment
skirmish-name-blessing = Bénédiction
skirmish-name-firebolt = Trait de feu
skirmish-name-ashskin = Peau de cendre
skirmish-neutral-casts = Le neutre « { $unit } » a « casts » ou « spells », mais les neutres ne lancent pas de sorts. Donnez-lui plutôt une arme (« weapon »).
