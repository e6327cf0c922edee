lab-leave = Départs par une sortie
lab-side = { $name } { $edges }
lab-edge-south = au sud
lab-edge-north = au nord
lab-edge-east = à l’est
lab-edge-west = à l’ouest
lab-note-leads-skirmish = Moyenne par partie. Mène le camp qui aurait le plus de points si la bataille s’arrêtait là.
lab-layer-tokens = Où les pions sont pris
lab-plan-zone = Les zones sont bordées de bleu.
lab-plan-structure = Les structures sont en violet.
lab-plan-token = Un losange montre où un pion commence.

## Objectives

lab-goal-for = { $name } : { $side }
lab-metric-scored = Parties avec des points pour { $name }
lab-metric-times = Gains pour { $name }
lab-metric-points = Points pour { $name }
lab-never-scored = **N’a jamais rapporté de points :** { $names }.
lab-unscored = jamais marqué
lab-tab-objectives = Objectifs
lab-section-objectives = Objectifs
lab-section-objectives-note = Un objectif jamais marqué est peut-être hors d’atteinte, ou n’en vaut pas la peine.
lab-chart-scored = À quelle fréquence chacun est marqué
lab-note-scored = Part des parties terminées où ce camp l’a marqué.
lab-chart-points = Ce que chacun rapporte
lab-note-points = Moyenne des points par partie terminée.

## Make it fair

lab-remedy-handicap =
    { $points ->
        [0] Aucun point d’avance pour { $who }
        [one] 1 point d’avance pour { $who }
       *[other] { $points } points d’avance pour { $who }
    }
lab-remedy-points =
    { $points ->
        [one] « { $name } » à { $points } point au lieu de { $before }
       *[other] « { $name } » à { $points } points au lieu de { $before }
    }
lab-remedy-reserve = « { $name } » au tour { $turn } au lieu de { $before }
lab-remedy-reserve-of = Réserves de { $who }
lab-balance-stopped = La recherche a été arrêtée avant qu’un changement soit confirmé.
lab-balance-undecided = **Trop peu de parties ont eu un vainqueur** pour dire quel camp est à la traîne, sur { $games } jouées.
lab-balance-fair = **Le scénario est déjà équitable**, pour ce qu’en disent { $games } parties. Un avantage de moins de { $points } points peut passer inaperçu.
lab-balance-fair-after-all = **Le scénario est déjà équitable**, pour ce qu’en disent { $games } parties. { $side } semblait d’abord à la traîne, mais de nouvelles parties ne l’ont pas confirmé.
lab-balance-nothing_to_try = **Aucun petit changement n’y fait.** { $side } est à la traîne, et aucune avance ni aucun barème n’aurait équilibré ces { $games } parties. Revoyez les armées ou la carte.
lab-balance-no_help = **Rien n’a nettement aidé** { $side }. Le meilleur essai : { $change }. Il n’a pas été confirmé par { $games } nouvelles parties. Revoyez les armées ou la carte.
lab-balance-better = **{ $change }.** Sur { $games } nouvelles parties, cela aide nettement, mais les camps restent inégaux. Faites ce changement, puis relancez la recherche.
lab-balance-made_fair = **{ $change }.** Sur { $games } nouvelles parties, cela aide nettement, et aucun camp ne garde d’avantage net.
lab-balance-shares = { $metric } : { $before } avant, **{ $after }** après.
lab-balance-games = Parties jouées pour choisir le changement, dont aucune n’est comptée ici : { $count }. Changements essayés : { $changes }.
lab-balance-needs-scenario = Seul un scénario peut être équilibré. Pour un autre niveau, essayez --tune.
lab-balance-alone = --make-fair ne se combine pas avec { $flag }.
lab-tab-balance = Recherche
lab-section-balance = Les changements essayés
lab-section-balance-note = Ces quelques parties n’ont servi qu’à choisir le meilleur. Les graphiques suivants le montrent sur de nouvelles graines.
lab-remedy-in-place = { $change }, alors que { $who } en avait { $before }

## A scenario's own rules

lab-special-rule = { $name } (règle spéciale)
lab-tab-special = Règles spéciales
lab-section-special = Règles spéciales
lab-section-special-note = Celles du scénario. Une règle qui ne sert presque jamais change peu de chose.
