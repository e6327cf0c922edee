lab-named-version = { $name } ({ $changes })
lab-played-by =
    { $who ->
        [people_and_bots] { $name }, contre des robots
        [bots] { $name }, enregistrées par des robots
       *[lab] { $name }, robots seuls
    }
lab-bots-cannot-play = Les robots ne peuvent pas jouer à { $name }. { $cause }
lab-evening =
    **{ $games ->
        [one] Une partie
       *[other] { $games } parties
    }, sous { $versions ->
        [one] une version
       *[other] { $versions } versions
    } des règles :** { $parts }.
lab-games-by =
    { $who ->
        [people] { $count } entre personnes
        [people_and_bots] { $count } contre des robots
       *[bots] { $count } entre robots
    }
lab-games-by-sentence =
    { $who ->
        [people] Entre personnes
        [people_and_bots] Contre des robots
        [bots] Entre robots
       *[lab] Par les robots du labo
    } : { $count ->
        [one] une partie
       *[other] { $count } parties
    }.
lab-evening-minutes =
    Temps à table : { $minutes } min{ $untimed ->
        [0] {""}
        [one] , sans une partie non chronométrée
       *[other] , sans { $untimed } parties non chronométrées
    }.
lab-evening-notes =
    { $count ->
        [one] Les joueurs ont écrit une note.
       *[other] Les joueurs ont écrit { $count } notes.
    }
lab-differs-from = Par rapport à « { $name } » :
lab-no-house-rules = Aucune règle maison.
lab-lasts =
    { $games ->
        [one] Durée
       *[other] Durée moyenne
    } : { $timed ->
        [yes] { $minutes } min et { $turns } tours
       *[no] { $turns } tours
    }.
lab-rated = Appréciation : { $stars } sur 5 ({ $count } avis).
lab-wins-of = { $name } { $count }
lab-won-by = Victoires : { $names }.
lab-game-title = { $file } : { $names }
lab-game-result =
    { $result ->
        [won] Gagnée par { $names }.
        [draw] Partie nulle.
       *[unfinished] Inachevée.
    }
lab-game-minutes = { $minutes } min à table.
lab-minutes-of = { $name } { $minutes } min
lab-game-deciding = Réflexion : { $names }.
lab-rating-of =
    { $has_word ->
        [yes] { $name } lui donne { $stars } sur 5 : « { $word } ».
       *[no] { $name } lui donne { $stars } sur 5.
    }
lab-note-at =
    { $step ->
        [0] { $file }, avant le premier coup.
       *[other] { $file }, coup { $step }.
    }
lab-note-played = { $name } venait de choisir « { $action } ».
lab-note-aside = La partie elle-même a pris un autre chemin.
lab-metric-minutes = Minutes par partie
lab-metric-rating = Appréciation, sur 5
lab-metric-deciding = Minutes de réflexion : { $name }
lab-chart-minutes = Temps à table
lab-note-minutes = Minutes en moyenne, pour une partie terminée et chronométrée.
lab-chart-deciding = Temps de réflexion
lab-note-deciding = Minutes que chacun a prises en moyenne pour ses propres coups, dans une partie terminée.
lab-chart-rating = Appréciations
lab-note-rating = La moyenne des étoiles données à la fin, de 1 à 5.
lab-tab-table = À table
lab-section-table = À table
lab-section-table-note = La durée des parties, ce qu’on en a pensé, et chaque partie.
lab-tab-notes = Notes
lab-section-notes = Notes
lab-section-notes-note = Ce que les joueurs ont écrit pendant leurs parties.
lab-form-with-bots = Ajouter des parties de robots
lab-form-with-bots-help = Des robots jouent aussi à chaque version des règles, avec les mêmes niveaux, armées et personnages.
lab-only-with-saves = --with-bots demande un dossier de parties enregistrées.
lab-more-changes = { $count } autres changements
lab-games-of-folder = Ces { $games } parties forment { $variants } groupes qu’on ne peut pas réunir, et le plus grand en compte { $most }.
