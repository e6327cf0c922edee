rules-at-line = Ligne { $line } des règles maison : { $message }
rules-unread-counter = Rien ne lit le compteur « { $name } » : il s’affiche, mais ne change rien. Utilisez-le dans un « if » ou un « count ».
rules-never =
    { $kind ->
        [action] L’action « { $name } » ne pourra jamais servir.
        [standing] La règle « { $name } » ne s’appliquera jamais.
       *[other] La règle « { $name } » ne se déclenchera jamais.
    } { $why }
rules-idle-effect = Dans « { $name } », l’effet « { $effect } » n’aura jamais lieu. { $why }
rules-idle-option = Dans « { $name } », l’option { $number } n’est jamais proposée. { $why }

## Pourquoi

rules-why-event = L’événement « { $event } » ne peut pas se produire, car { $why }.
rules-why-no-effect = rien dans ce jeu n’a l’effet « { $effect } »
rules-why-no-action = il n’y a pas d’[[actions]]
rules-why-no-other-rule = aucune autre règle n’a de « on »
rules-why-option = l’option « { $option } » l’exclut
rules-why-absent = Elle attend « { $name } », dont ce jeu n’a aucun exemplaire.
rules-why-won = La partie vient d’être gagnée. Placez-le avant le « win ».
rules-why-no-teams = Personne n’a de coéquipier. Réglez l’option « teams ».
rules-why-too-late = La partie s’arrête au tour { $turns }.
rules-why-no-count = Son nombre, « { $count } », n’atteint jamais 1.
rules-why-never-so = Ceci n’est jamais vrai : { $needs }.
rules-why-list = Ceci n’est jamais vrai : { $needs }. Toute la liste doit être vraie : pour l’un ou l’autre, écrivez any = [{"{"} { $count } = … {"}"}, {"{"} { $count } = … {"}"}].
rules-why-counter =
    Condition : { $needs }. Or { $why ->
        [constant] aucun effet possible ne change « { $name } », qui reste à { $start }
       *[other] rien ne peut amener « { $name } » à cette valeur
    }.
rules-why-floor = Condition : { $needs }. Or « { $count } » ne descend jamais sous { $low }.
rules-why-range = Condition : { $needs }. Or, tant que dure la partie, « { $count } » va de { $low } à { $high }.
rules-why-no-that = Elle n’a pas d’événement : aucune unité n’est donc près de « that ».
