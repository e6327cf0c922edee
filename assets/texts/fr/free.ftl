free-title = Main libre
free-help = Suspendre les règles, pour essayer une position.
free-help-secret = Suspendre les règles. Les mains et la pioche sont dévoilées.
free-prompt = **Main libre.** Déplacez une pièce ; hors du plateau, elle est retirée.
free-resume = Reprendre
free-piece-help = Glissez-la où vous voulez. Pour la retirer, lâchez-la hors du plateau ou pressez Suppr.
free-supply = À poser sur le plateau
free-dice = Les prochains dés
free-dice-help = Cliquez sur des faces : les prochains dés les montreront dans l’ordre.
free-dice-set = Ils donneront **{ $faces }**.
free-dice-clear = Les rendre au hasard
free-turn = Qui doit jouer
free-fields = Mains et compteurs
free-take-out = **{ $piece }**. Cliquez pour l’enlever.
free-put-in = En ajouter

## The log
free-log = **Main libre.** { $what }
free-log-look = Tout est retourné face visible.
free-log-move = Déplacement : { $piece }.
free-log-add = Ajout : { $piece }.
free-log-remove = Retrait : { $piece }.
free-log-set = { $field } : { $value }.
free-log-give = { $field } : un ajout.
free-log-take = { $field } : un retrait.
free-log-turn = À { $who } de jouer.
free-log-dice =
    { $count ->
        [0] Les prochains dés sont rendus au hasard.
        [one] Le prochain dé donnera { $faces }.
       *[other] Les prochains dés donneront { $faces }.
    }

free-log-lesson = Le tutoriel prépare la suite.
free-log-box = La table suit les modifications de sa boîte.
