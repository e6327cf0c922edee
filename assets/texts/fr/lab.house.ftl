lab-house-rule =
    { $name } ({ $kind ->
        [action] action
        [standing] règle permanente
        [reminder] rappel
       *[other] règle maison
    })
lab-option-number = option { $number }
lab-counter =
    { $name }, { $per ->
        [table] pour la table
        [unit] pour toutes les unités d’un joueur
        [winner] pour le vainqueur
       *[seat] par joueur
    }
lab-metric-counter = À la fin : { $name }
lab-metric-house = Fois par partie : { $name }
lab-reminders-ignored = Les robots ignorent les rappels, que l’on applique à la main. Ces parties ont donc été jouées sans { $names }.
lab-tab-house = Règles maison
lab-section-house = Règles maison
lab-section-house-note = Une règle qui ne se déclenche presque jamais change peu de chose, si forte soit-elle.
lab-chart-fired = Fréquence de chaque règle
lab-note-fired = Nombre moyen de fois par partie, avec les actions utilisées et les options choisies.
lab-chart-held = Fréquence de chaque règle permanente
lab-note-held = Nombre moyen de décisions par partie prises sous cette règle.
lab-note-counter = Valeur moyenne du compteur en fin de partie.
lab-declined = { $name } (refus)
lab-picked = « { $option } » dans { $name }
lab-interval-below-zero = { $low } à { $high }
