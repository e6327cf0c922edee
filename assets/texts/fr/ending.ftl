ending-prompt = La partie est finie.
ending-show = Bilan
ending-close = Ranger ce bilan, et revoir les joueurs et le journal
ending-would-win = { $name } aurait gagné
ending-team-would-win = L’équipe { $letter } aurait gagné
ending-variation = C’est une variante : elle ne compte pas, et la partie reste inchangée.
ending-experiment = C’est un essai : il ne compte pas dans les scores.
ending-comeback = Une remontée : **{ $name }** menait à mi-partie.

## Pourquoi la partie est finie, sous le nom du vainqueur

ending-by-goal = En tête à l’arrivée
ending-by-resigned = Par abandon
ending-by-effect = Par une règle ou un effet spécial
ending-by-rule = Par une règle maison
ending-by-card = Grâce à une carte
ending-by-points = Aux points de victoire
ending-by-pairs = À égalité de points, avec plus de paires
ending-by-gems = À égalité de points et de paires, avec plus de gemmes
ending-by-draw = Rien ne départage les camps
ending-by-trophies = Avec assez de trophées
ending-by-most_trophies = Avec le plus de trophées, faute de carte de départ
ending-by-declared = Par décision de la table

## Les mots sous un nombre

ending-actions =
    { $count ->
        [one] action
       *[other] actions
    }
ending-rounds =
    { $count ->
        [one] tour
       *[other] tours
    }
ending-turns =
    { $count ->
        [one] tour
       *[other] tours
    }
ending-seconds =
    { $count ->
        [one] seconde
       *[other] secondes
    }
ending-minutes =
    { $count ->
        [one] minute
       *[other] minutes
    }
ending-lead-changes =
    { $count ->
        [one] passage en tête
       *[other] passages en tête
    }
ending-walls =
    { $count ->
        [one] mur bâti
       *[other] murs bâtis
    }
ending-steps =
    { $count ->
        [one] pas
       *[other] pas
    }
ending-tricks =
    { $count ->
        [one] tuile ou capacité
       *[other] tuiles et capacités
    }
ending-catches =
    { $count ->
        [one] capture
       *[other] captures
    }
ending-escapes =
    { $count ->
        [one] évasion
       *[other] évasions
    }
ending-cards =
    { $count ->
        [one] carte jouée
       *[other] cartes jouées
    }
ending-attacks =
    { $count ->
        [one] attaque
       *[other] attaques
    }
ending-spells =
    { $count ->
        [one] sort lancé
       *[other] sorts lancés
    }
ending-fallen =
    { $count ->
        [one] figurine tuée
       *[other] figurines tuées
    }
ending-gems =
    { $count ->
        [one] gemme ramassée
       *[other] gemmes ramassées
    }
ending-table-rounds =
    { $count ->
        [one] manche
       *[other] manches
    }
ending-review = Analyser la partie
