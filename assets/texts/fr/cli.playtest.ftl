cli-about-playtest = Faire jouer de nombreuses parties à des robots, pour juger de l’équilibre, de la durée et de l’effet d’une règle maison.
cli-flag-seats-playtest = les robots qui jouent, comme hard,normal ; ils changent de place après chaque partie (par défaut : deux robots normal)
cli-flag-seed-playtest = un nombre entier qui fixe toutes les parties de la série (par défaut : 1)
cli-flag-max-actions = déclarer une partie inachevée après ce nombre d’actions (par défaut : 20000)
cli-flag-vs = des règles maison à comparer à la base, sur les mêmes graines ; peut être répété
cli-flag-sweep = comparer à la base plusieurs valeurs d’une option ou de tout autre nombre, comme walls=20,40,60 ou cards.bomb.count=1,5 ; à répéter pour essayer toutes les combinaisons
cli-flag-tune = chercher dans une plage la valeur qui atteint --target, comme lead=3..9
cli-flag-target = ce que vise --tune, comme role.monster=0.5 ou turns=40
cli-flag-skill = jouer ce nombre de parties en plus contre chaque robot plus faible, pour voir ce que rapporte l’habileté (par défaut : aucune)
cli-flag-folder = analyser les parties enregistrées dans ce dossier, sans en jouer
cli-flag-jobs = le nombre de processus ; il ne change aucun résultat (par défaut : un par cœur)
cli-flag-cluster = jouer sur la grappe Dask dont l’ordonnanceur a cette adresse
cli-flag-report = écrire le rapport dans un seul fichier HTML
cli-flag-csv = écrire une ligne par partie
cli-flag-saves = enregistrer dans ce dossier la partie la plus courte, la plus longue, et celles inachevées ou plantées
cli-flag-make-fair = essayer de petits changements d’un scénario pour le camp à la traîne, et confirmer le meilleur sur de nouvelles graines (--games vaut alors 60)
cli-word-game-playtest = get, norms, antigemme ou skirmish ; un niveau ou un scénario ; ou un dossier de parties enregistrées
cli-flag-games = le nombre de parties par variante (par défaut : 200) ; avec --until, le plafond (par défaut : 2000)
cli-flag-until = jouer jusqu’à ce que les verdicts soient tranchés, ou que les intervalles tiennent dans ce nombre de points
cli-flag-resume = garder les parties dans ce fichier, et ne pas rejouer celles qu’il contient
cli-flag-with-bots = avec un dossier de parties : des robots jouent les mêmes, en colonnes à côté
cli-flag-strength = rejouer ce nombre de parties sans chaque compétence, sort et unité, pour en mesurer la force (par défaut : aucune ; les cartes et les tuiles s’en passent)
