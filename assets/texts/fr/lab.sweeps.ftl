
## Les nombres que l’on peut faire varier

lab-key-trail = { $first } › { $then }
lab-key-entry = nº { $number }
lab-key-condition = si { $count } { $sign }
lab-key-cards = Cartes
lab-key-tiles = Tuiles
lab-key-abilities = Compétences
lab-key-characters = Personnages
lab-key-spells = Sorts
lab-key-counters = Compteurs
lab-key-rules = Règles
lab-key-actions = Actions
lab-key-objectives = Objectifs
lab-key-reserves = Réserves
lab-key-neutrals = Neutres
lab-key-armies = Armées
lab-key-amount = Combien
lab-key-outcomes = Face
lab-key-not = Sauf
lab-key-start = Valeur de départ
lab-key-min = Minimum
lab-key-max = Maximum
lab-key-points = Points
lab-key-from_turn = Dès le tour
lab-key-seat = Place, à partir de 0
lab-key-turn = Tour d’arrivée
lab-key-roll = Jet pour arriver
lab-key-floor_percent = Pourcentage minimal restant
lab-key-filter-within = Distance
lab-key-base = Socle
lab-key-move = Mouvement
lab-key-range = Portée
lab-key-reach = Portée de réaction
lab-key-needs-number = { $key } attend un nombre, et « { $text } » n’en est pas un.
lab-in-variant = { $name } : { $cause }
lab-key-unset = non défini

## Courbes

lab-tab-sweep = Courbes
lab-section-sweep = Valeur par valeur
lab-section-sweep-note = Chaque point a son intervalle à 95 %. Le point cerclé est la base, et les tirets marquent une part égale.
lab-curve-point = { $name } : { $figure }
lab-form-second = Une seconde chose à faire varier, pour une grille
lab-form-add-second = Faire varier autre chose aussi
lab-form-drop-second = Ne faire varier que la première
lab-form-now = Actuellement { $value }
lab-form-variable = Ce qui varie
lab-mode-sweep-help = Une option ou n’importe quel nombre, pour chaque valeur de votre liste.
lab-mode-tune-help = Chercher la valeur d’un nombre qui atteint votre cible.
lab-unknown-key =
    Rien ici ne s’appelle « { $name } ».{ $count ->
        [0] { "" }
       *[other] { " " }Vouliez-vous dire { $nearest } ?
    } Ajoutez --keys pour lister tout ce qui peut varier.
lab-key-changed = **{ $name }** : { $now } au lieu de { $before }.
