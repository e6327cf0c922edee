## Le menu et la présentation

skirmish-scenario-summary =
    { $seats } joueurs · { $turns ->
        [one] 1 tour
       *[other] { $turns } tours
    } · { $count ->
        [one] 1{"\u00a0"}objectif
       *[other] { $count }{"\u00a0"}objectifs
    }
skirmish-briefing-objectives = Objectifs
skirmish-briefing-ending = Fin de la bataille
skirmish-briefing-special = Règles spéciales
skirmish-briefing-neutrals = Neutres
skirmish-briefing-reserves = Réserves
skirmish-briefing-forces = Forces en présence
skirmish-briefing-unit =
    { $name }{ $models ->
        [1] {""}
       *[other] {"\u00a0"}×{ $models }
    }
skirmish-briefing-army = { $name }, { $pa } PA : { $units }.
skirmish-briefing-neutral =
    { $name }{ $count ->
        [0] {" "}(si une règle l’amène)
        [1] {""}
       *[other] {" "}×{ $count }
    }
skirmish-briefing-profile =
    { $models ->
        [1] {""}
       *[other] { $models } figurines.{" "}
    }Mouvement { $move }, Dés { $dice }, Attaque { $attack }, Force { $strength }, Défense { $defence }, Résistance { $resilience }, Santé { $health }.
skirmish-briefing-legend = { $width } × { $height } cm. Chaque armée se déploie sur le terrain à sa couleur.
skirmish-briefing-sight = Vue limitée
skirmish-briefing-sight-text = Personne ne voit à plus de { $cm } cm (B8).
skirmish-briefing-again = Relire le scénario, avec sa carte.

## Le panneau du score

skirmish-score-side =
    { $who } a marqué { $paid }{ $coming ->
        [0] {""}
       *[other] , et marquerait { $coming } maintenant
    }.
skirmish-score-winning =
    { $who } { $over ->
        [yes] l’a emporté
       *[no] mène ici
    }.
skirmish-score-nothing = Il n’a encore rien rapporté.
skirmish-score-forecast = Si tout s’arrêtait
skirmish-score-forecast-help = Les points acquis, plus ce que chaque objectif rapporterait en l’état. C’est, plus bas, le nombre qui suit un **+**.
skirmish-score-to-win = Premier à { $points }
skirmish-score-to-break = % perdu (fin à { $percent })

## L’écran de fin

skirmish-award-total = Points de victoire
skirmish-award-effect = Sorts et règles spéciales
skirmish-award-handicap = Points d’avance
skirmish-award-rest = Ajustés à la main
skirmish-lost-models = Figurines perdues
skirmish-lost-cost = Part du coût de l’armée
skirmish-lost-share = { $percent } %
skirmish-lost-units = Pertes : { $units }.
