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

antigemme-rule-puppets = Pantins · { $column }
antigemme-verb-elixir = boire de l’élixir
antigemme-verb-take = prendre des gemmes
antigemme-event-give = votre unité donne des gemmes à une autre
antigemme-count-elixir-opponent = l’élixir adverse
antigemme-count-pairs-opponent = le nombre de paires de gemmes adverses
antigemme-count-gems-opponent = le nombre de gemmes adverses
antigemme-count-columns-opponent = le nombre de colonnes debout
antigemme-count-puppets-opponent = le nombre de pantins
antigemme-count-unit_gems = le nombre de gemmes de l’unité
antigemme-count-unit_gems-opponent = le nombre de gemmes adverses
antigemme-argument-column = la colonne (0 à l’ouest, 1 à l’est)
antigemme-argument-target_column = la colonne de la cible (0 à l’ouest, 1 à l’est)
antigemme-argument-pairs = le nombre de paires
antigemme-argument-pairs_missing = le nombre de paires qui manquent au verrou
antigemme-argument-elixir = l’élixir gagné
antigemme-argument-change = la variation d’élixir
antigemme-argument-ps = la structure restante
antigemme-argument-held = « le verrou tient »
antigemme-argument-puppet = le pantin
antigemme-argument-puppets = l’un des pantins
antigemme-argument-gems = l’une des gemmes
antigemme-argument-receiver = l’unité qui reçoit
antigemme-argument-score = le score de la colonne
antigemme-argument-waits = le nombre d’activations qu’elle attend
antigemme-argument-by_dice = « les dés ont choisi la colonne »
antigemme-argument-fallen = « la colonne est tombée »
antigemme-argument-path = le trajet
antigemme-argument-fighter = le combattant visé
antigemme-value-light = une gemme de Lumière
antigemme-value-dark = une gemme de Ténèbres
antigemme-value-power = une perte de Puissance
antigemme-value-pairs = les paires
antigemme-value-column = une colonne
antigemme-value-puppet = celui des pantins
antigemme-value-puppets = des pantins
antigemme-value-engage = une attaque
antigemme-value-approach = une approche
antigemme-value-home = le retour à la colonne
antigemme-value-no_place = le manque de place
antigemme-value-columns_fallen = la chute des deux colonnes
antigemme-filter-puppets = Pantins
antigemme-filter-puppets0 = Pantins ouest
antigemme-filter-puppets1 = Pantins est
antigemme-filter-column = une colonne debout
antigemme-filter-column0 = la colonne ouest
antigemme-filter-column1 = la colonne est
antigemme-filter-gem = une gemme
antigemme-filter-light = une gemme de Lumière
antigemme-filter-dark = une gemme de Ténèbres
antigemme-some-gems =
    { $count ->
        [one] une gemme
       *[other] jusqu’à { $count } gemmes
    }
antigemme-rule-effect-drop_gems =
    { antigemme-subject } lâche { $count ->
        [one] une gemme
       *[other] { $count } gemmes
    }.
antigemme-rule-effect-give_gems = { antigemme-subject } reçoit { antigemme-some-gems } de votre unité, si sa Puissance le permet.
antigemme-effect-give_gems = La cible reçoit { antigemme-some-gems } de l’unité du lanceur, si sa Puissance le permet.
antigemme-that-effect-appear =
    { $count ->
        [one] Un pantin apparaît
       *[other] { $count } pantins apparaissent
    } près de cette colonne.
antigemme-refusal-must_give = Choisissez d’abord les gemmes à donner.
antigemme-refusal-give_count = L’unité **{ $unit }** peut donner { antigemme-some-gems }.
