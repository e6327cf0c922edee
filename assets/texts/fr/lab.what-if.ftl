
## Et si ?

lab-from-over = La partie est finie à l’étape { $step } : il n’y a rien à terminer. Choisissez une étape antérieure, de { $first } à { $last }, par exemple --from "{ $example }".
lab-from-no-step = Cette partie n’a pas d’étape « { $step } ». Ses étapes vont de { $first } à { $last }.
lab-from-other-game = C’est une partie de { $found }, et non de { $wanted }.
lab-not-with-from = { $flag } ne va pas avec --from, qui garde la table et les places de la partie enregistrée.
lab-from-seats = La partie enregistrée a { $count } places : --seats demande autant de bots.
lab-from-misfit = « { $name } » ne convient pas à la position de l’étape { $step }. { $cause }
lab-from-other-seat-files = Cela change ce que les joueurs ont apporté à la table.
lab-from-would-be-over = La partie serait déjà finie.
lab-from-other-decision = Cela change la décision en cours. Essayez une étape juste avant ou juste après.
lab-from-card-in-play = Cela retire un exemplaire de { $name } qui est dans une main ou sur le chemin.
lab-from-walls-built = { $count } murs sont déjà sortis du sac.
lab-from-no-tile-left = Cela ajoute des tuiles, et il ne reste sur le plateau aucune tuile inconnue qu’elles puissent remplacer.
lab-from-on-the-table = Il est trop tard pour changer ainsi les figurines, les socles, la santé ou l’arrivée de { $name }.
lab-from-played-past = Cela installe « { $name } » autrement, et la partie est trop avancée pour cela.
lab-from-as-played = Telle que jouée
lab-from-subtitle = Depuis l’étape { $step } d’une partie : { $rest }
lab-from-share = **{ $name }** gagne { $figure }
lab-from-shares = À partir d’ici, { $shares }.
lab-from-caution = Chaque partie commence à l’étape { $step }, avec de nouveaux dés, et tout ce que personne n’a vu est redistribué. Les durées comptent à partir de là.
lab-from-back = Retour à la partie
lab-from-position = { $game }, étape { $step }
lab-from-invitation = Comment cela peut-il finir ?
lab-from-no-rule = Aucune autre règle
lab-from-rule = La règle maison à essayer à partir d’ici
lab-from-without = Sans les règles maison
lab-mode-what_if = Essayer une règle maison
lab-mode-what_if-help = Terminer la partie telle quelle, puis avec la règle.
lab-from-draws =
    { $others ->
        [yes] C’est sans les parties nulles, qui font **{ $figure }** du total.
       *[no] À partir d’ici, **{ $figure }** des parties sont nulles.
    }
