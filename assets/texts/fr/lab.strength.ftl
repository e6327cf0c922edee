lab-unit-cost = { $unit } ({ $pa } PA)
lab-tab-strength = Force
lab-section-strength = Est-ce trop fort ?
lab-section-strength-note = Les points qu’un élément ajoute aux chances de gagner la partie de qui le détient. Les tirets marquent l’absence d’effet. ★ s’en détache, même compte tenu du nombre de mesures.
lab-strength-not-measured = Aucune force n’a été mesurée.
lab-strength-dealt = Tirés au hasard
lab-strength-dealt-get = Cartes
lab-strength-dealt-norms = Tuiles
lab-strength-abilities = Compétences
lab-strength-spells = Sorts
lab-strength-units = Unités
lab-note-strength-dealt = L’effet d’un tirage, face à tout ce qui aurait pu sortir à la place. Un élément moyen est proche de 0.
lab-note-strength-abilities = Face à la même partie, où ce joueur en est privé.
lab-note-strength-spells = Face à la même partie, où ce joueur ne peut pas le lancer.
lab-note-strength-units = Face à la même partie, où cette armée en est privée. Rien ne la remplace : tenez compte de son coût.
lab-plays-per-draw = { $plays } emploi par tirage
lab-plays-heading = Emplois par tirage
lab-strength-legend = Un chiffre signé est une force : les points qu’un élément ajoute aux chances de gagner la partie de qui le détient. Là, * se détache de l’absence d’effet.
lab-strength-drawn =
    { $helps ->
        [yes] Tirer **{ $name }** plutôt qu’autre chose augmente les chances de gagner de **{ $points } points** ({ $interval }).
       *[no] Tirer **{ $name }** plutôt qu’autre chose réduit les chances de gagner de **{ $points } points** ({ $interval }).
    }
lab-strength-held =
    { $helps ->
        [yes] Avoir **{ $name }** augmente les chances de gagner de **{ $points } points** ({ $interval }).
       *[no] Avoir **{ $name }** réduit les chances de gagner de **{ $points } points** ({ $interval }).
    }
lab-strength-undrawn = Tirés dans trop peu de parties terminées pour en mesurer la force : { $names }. Jouez plus de parties, ou ajoutez des exemplaires.
lab-strength-unpaired = Force non mesurée : { $names }. Il faut pour cela plusieurs parties jouées avec et sans (« Mesurer la force » dans la fenêtre, --strength 100 dans un terminal).
lab-strength-unpaired-saves = Des parties enregistrées, ou reprises de l’une d’elles, ne montrent pas la force de ce que le hasard ne distribue pas : { $names }. Une série d’essais le peut, avec « Mesurer la force » ou --strength.
lab-strength-games = Parties jouées pour mesurer la force, en plus de celles comptées ici : { $count }.
lab-strength-failed = Parmi elles, plantées ou inachevées, donc écartées : { $count }.
lab-form-strength = Mesurer la force
lab-form-strength-help = Rejouer des parties sans chaque compétence, sort et unité, pour voir ce qu’ils valent. Les cartes et les tuiles sont toujours mesurées.
lab-workload-strength = { $games }, plus environ { $count } pour la force
lab-legend-strength = Les chiffres sont en points. Un trait fin est un intervalle à 95 %.
