skirmish-sum = { $value } contre { $difficulty } : **{ $need }**
skirmish-sum-side = { $name } { $total }
skirmish-sum-in-full = { $side } ({ $terms })
skirmish-sum-difficulty = Difficulté
skirmish-sum-fear = Peur
skirmish-terms = { $first }, { $second }
skirmish-term = { $sign }{ $by } pour { $source }
skirmish-term-printed = { $by } de base
skirmish-term-range = une distance de { $cm } cm
skirmish-term-cover = le couvert
skirmish-term-bonus = le scénario
skirmish-term-effect = un effet
skirmish-term-either = { $first } ou { $second }
skirmish-term-floor = le plancher de 0
skirmish-term-rounding = l’arrondi
skirmish-log-sum = { $sum }.
skirmish-log-rolled = Dés : { $faces }.
skirmish-log-sixes =
    { $count ->
        [one] Le 6 ajoute un dé
       *[other] Chaque 6 ajoute un dé
    } : { $faces }.
skirmish-tray-sixes =
    { $count ->
        [one] Un 6 ajoute un dé
       *[other] Chaque 6 ajoute un dé : { $count } de plus
    }
skirmish-odds-sixes = Chaque 6 ajoute un dé
skirmish-odds-hit = Pour toucher, { $sum }
skirmish-odds-cast = Pour lancer, { $sum }
skirmish-odds-wound = Pour blesser, { $sum }
skirmish-will-test-fear = Doit réussir un test de peur, ou fuir. { $sum }
