gallery-of = Galerie : { $game }
gallery-help = La galerie : toutes les cartes, tuiles, compétences et unités de cette partie
gallery-search = Chercher (Ctrl+F)
gallery-found =
    { $count ->
        [0] Rien pour « { $typed } ».
        [one] 1 résultat
       *[other] { $count } résultats
    }
gallery-empty = Il n’y a encore rien ici.
gallery-page = { $first } à { $last } sur { $count }
gallery-count =
    { $count ->
        [one] 1 exemplaire
       *[other] { $count } exemplaires
    }
gallery-newest-first = { $count } en tout, en partant du dessus
gallery-place =
    { $place ->
        [1] Sur le dessus
       *[other] Nº { $place } depuis le dessus
    }
gallery-browse = Cliquez pour les parcourir.
gallery-look-through = La parcourir
gallery-face-down = Face cachée
gallery-pile-help = **Cliquez sur le nombre** pour la parcourir, ou glissez-le pour la déplacer. **Glissez** pour prendre le dessus. **Clic droit** pour le reste.
gallery-red-cards = Cartes rouges
gallery-path-cards = Cartes de chemin
gallery-tiles = Tuiles, par jeu complet
gallery-played = Tuiles jouées
gallery-abilities = Capacités
gallery-characters =
    { $used ->
        [yes] Compétences
       *[no] Compétences (inutilisées dans cette partie)
    }
gallery-actions = Actions des règles maison
gallery-spells = Sorts et miracles
gallery-neutrals = Neutres
gallery-token = Jetons
gallery-die = Dés
gallery-board = Plateaux
gallery-army = { $name } : { $army }
gallery-units =
    { $units ->
        [0] Si une règle la fait venir :{" "}
        [1] {""}
       *[other] { $units } unités de{" "}
    }{ $models ->
        [one] 1 figurine
       *[other] { $models } figurines
    }
gallery-stat-size = Taille
gallery-stat-base = Socle
gallery-stat-power = Puissance
gallery-stat-authority = Autorité
gallery-cost = { $cost } PA par figurine.
gallery-knows = Dispose de **{ $names }**.
gallery-cast =
    { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    }, Précision { $accuracy } contre une difficulté de { $difficulty }.
gallery-no-caster = Aucune unité ici ne le connaît
gallery-puppet = Il sort d’une colonne, attaque quiconque entre dans sa zone, et laisse une gemme.
