# Un événement suit « Quand », et un compteur est le sujet d’une comparaison.

antigemme-event-control = vient la phase de contrôle
antigemme-event-damage = vous endommagez une colonne
antigemme-event-column_falls = vous abattez une colonne
antigemme-event-unlock = vous libérez la gemme qui rend les colonnes destructibles
antigemme-event-gem = vous libérez une gemme
antigemme-event-take = votre unité ramasse des gemmes
antigemme-event-drop = votre unité lâche des gemmes
antigemme-event-elixir = vous buvez de l’élixir, ou qu’un effet en change la réserve
antigemme-event-appear = des pantins sont appelés près d’une colonne
antigemme-event-column_roll = une colonne tire son rang dans le tour
antigemme-event-column_acts = une colonne agit
antigemme-event-puppet_move = un pantin se déplace
antigemme-event-vanish = un pantin disparaît

antigemme-count-elixir = votre élixir
antigemme-count-pairs = votre nombre de paires de gemmes
antigemme-count-gems = votre nombre de gemmes
antigemme-count-columns = le nombre de colonnes debout
antigemme-count-puppets = le nombre de pantins

antigemme-rule-effect-appear =
    { $count ->
        [one] Un pantin apparaît
       *[other] { $count } pantins apparaissent
    } près d’une colonne debout.
antigemme-rule-effect-drop_gems =
    { $who ->
        [self] Votre unité
       *[other] L’unité de votre choix
    } lâche { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.

antigemme-advice-target = Choisissez la cible de la règle maison.
antigemme-rule-puppets = Pantins · { $column }
antigemme-verb-elixir = boire de l’élixir
antigemme-verb-take = prendre des gemmes
