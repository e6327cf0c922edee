## Ce qui gâcherait un scénario

skirmish-warning-buried = **{ $name }** ne permet de rien franchir, car **{ $above }** est par-dessus. Mettez cet élément au premier plan.
skirmish-warning-no-entry = Les réserves de { $who } ne pourront jamais entrer par **{ $name }** : ce lieu est à un autre joueur, ou trop petit pour leurs socles.
skirmish-warning-late-reserve = La réserve **{ $name }** est attendue au tour { $turn }, mais la bataille finit après le tour { $turns }.
skirmish-warning-starts-late = « { $objective } » compte à partir du tour { $turn }, mais la bataille finit après le tour { $turns }.
skirmish-warning-names-nothing =
    « { $objective } » ne rapportera jamais rien : { $lacking ->
        [zone] la carte n’a aucune zone à tenir.
        [token] il n’y a ni jeton de ce nom, ni neutre de ce nom qui suive une unité.
        [structure] la carte n’a aucune structure de ce nom que son camp puisse frapper.
        [exit] la carte n’a aucune sortie ouverte à son camp.
       *[unit] aucune unité ne correspond à ce qu’il désigne.
    }
skirmish-warning-no-way =
    « { $objective } » : { $everyone ->
        [yes] aucun camp n’a de chemin
       *[no] il n’y a aucun chemin pour { $who }
    } vers **{ $name }** (à { $x } cm du bord gauche et { $y } cm du haut){ $carried_off ->
        [yes] , puis vers une sortie
       *[no] {""}
    }. Ouvrez un passage, ou déplacez cet objet.
skirmish-warning-too-far =
    « { $objective } » : { $everyone ->
        [yes] aucun camp
       *[no] aucune unité de { $who }
    } ne peut { $carried_off ->
        [yes] emporter
       *[no] atteindre
    } **{ $name }** (à { $x } cm du bord gauche et { $y } cm du haut) avant le tour { $turn }, et la bataille finit après le tour { $turns }. Raccourcissez le trajet, ou ajoutez des tours.
skirmish-warning-spawns-nothing = Dans **{ $rule }**, un « spawn » n’amène rien. Donnez-lui un « neutral », un « token » ou une « reserve ».
skirmish-warning-for-each-seat = **{ $rule }** s’applique une fois par joueur, à chaque tour. Pour une seule fois par tour, donnez-lui once = "round".
skirmish-refusal-unknown_route = Le neutre « { $name } » a route = "{ $route }", qui ne désigne aucune ligne de la carte. Tracez un itinéraire, ou choisissez-en un qui existe.
