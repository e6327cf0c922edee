core-differs = **{ $name }** ({ $rule }) : { $detail }.
core-instead-of = { $now } au lieu de { $before }
core-new = **{ $name }** : { $detail }
core-new-copies = **{ $name }** × { $count } : { $detail }
core-counter =
    { $per ->
        [table] Un compteur pour toute la table
        [unit] Un compteur par unité
       *[seat] Un compteur par joueur
    }, qui part de { $start }.
core-counter-min = Il ne descend jamais sous { $limit }.
core-counter-max = Il ne dépasse jamais { $limit }.
core-differs-plainly = **{ $name }** : { $detail }.
core-gone = en moins
core-seat-count = Joueurs
core-level = Niveau
core-edited = { $name }, modifié
core-with = Avec { $name }
core-without = Sans { $name }
core-set-to = { $name } = { $now }
core-copies = { $name } × { $now }
