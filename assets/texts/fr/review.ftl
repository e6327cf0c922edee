review-title = Analyse
review-impossible = Cette partie ne peut pas être analysée. { $cause }
review-heading =
    { $over ->
        [yes] { $game } : les chances de gagner, jusqu’à la fin, au coup { $count }
       *[no] { $game } : les chances de gagner, jusqu’au coup { $count } d’une partie inachevée
    }
review-seat-line = { $name } : de { $first } % à { $last } %. Part du hasard : { $luck } %.
review-turning-points = Tournants
review-turning-point =
    { $cause ->
        [mistake] **Une erreur.** { $name } passe de { $before } % à { $after } %.
        [good] **Coup de chance.** { $name } passe de { $before } % à { $after } %.
        [bad] **Malchance.** { $name } passe de { $before } % à { $after } %.
        [free_hand] **Main libre.** { $name } passe de { $before } % à { $after } %.
        [resignation] **Un abandon.** { $name } passe de { $before } % à { $after } %.
       *[play] **Un coup clé.** { $name } passe de { $before } % à { $after } %.
    }
review-point-line = Coup { $step }. { $told } ({ $action })
review-costliest-of = { $name } : décisions les plus coûteuses
review-mistake-line = Le coup { $step } a coûté { $loss } % de chances de gagner.
review-played = **Joué :** { $what }
review-better = **Mieux :** { $what }
review-no-mistake = Aucune erreur nette n’a été trouvée.
review-percent = { $percent } %
review-loss = −{ $percent } %
review-loss-help = Les chances de gagner qu’un meilleur coup aurait gardées, d’après ce que ce joueur pouvait voir.
review-mistake-mark = **Une erreur.** Elle a coûté à { $name } { $percent } % de chances de gagner.
review-chances = Chances de gagner
review-working = Recherche de meilleurs coups… { $percent } %
review-failed = L’analyse s’est arrêtée. { $cause }
review-tab-table = Table
review-key-mistake = Erreur
review-key-luck = Hasard
review-key-play = Coup clé
review-prompt = **Analyse.** Choisissez une décision, ou cliquez sur la courbe.
review-prompt-try = À **{ $name }**. Jouez un coup pour l’essayer dans une variante.
review-prompt-replay = **Analyse.** La partie se rejoue.
review-leave = Fermer
review-try-again = Réessayer d’ici
review-show-played = Voir le coup joué
review-show-better = Voir le meilleur coup
review-replay = Rejouer la partie (P)
review-pause = Pause (P)
review-speed = La vitesse de lecture
review-variations = Variantes
review-variation-steps =
    { $count ->
        [one] 1 coup
       *[other] { $count } coups
    }
review-variation-banner = **Variante** ({ $chapter }). Le résultat de la partie ne change pas.
review-back = Retour à l’analyse
review-remove = Supprimer
review-remove-question = Supprimer cette variante ?
review-remove-explanation = Ses coups seront perdus. La partie elle-même ne change pas.
review-whole = Toute l’analyse
review-played-on = { $name } a poursuivi.
review-split = Ce coup : { $decided } % dus au jeu, et { $luck } % au hasard. Part du hasard sur toute la partie : { $whole } %.
review-earlier = Un coup en arrière (Page préc.)
review-later = Un coup en avant (Page suiv.)
review-help = Les chances, et les coups à retenter.
review-not-yet = Après la partie : elle voit tout.
