core-named = { $fr }
core-as-it-is = { $text }
core-or = { $first } ou { $second }
core-nor = { $first } ni { $second }

## Règles

core-trigger =
    Quand { $event }{ $may ->
        [yes] , si vous le souhaitez
       *[no] {""}
    } : { $effects }
core-trigger-if =
    Quand { $event }, si { $conditions }{ $may ->
        [yes] , et si vous le souhaitez
       *[no] {""}
    } : { $effects }
core-while = Tant qu’il est vrai que { $conditions } : { $holds }
core-reminder = { $text } (À appliquer à la main.)
core-action = { $when }, vous pouvez faire ceci : { $effects }
core-action-if = { $when }, si { $conditions }, vous pouvez faire ceci : { $effects }
core-action-when = À votre tour
core-action-of = Avec { $units }
core-ends-turn = Cela termine votre tour.
core-once = Au plus { $once }.
core-once-game = une fois dans la partie
core-once-round = une fois par manche
core-once-seat = une fois par joueur
core-once-turn = une fois à chacun de vos tours
core-once-unit = une fois par unité
core-once-object = une fois par objet
core-forbid = Vous ne pouvez pas { $verbs }.
core-forbid-units = Avec { $units }, vous ne pouvez pas { $verbs }.
core-setting = Pour vous, « { $option } » vaut { $value }.
core-modify = { $by } en { $stat } pour { $units }.
core-verb-act = utiliser une action de règle maison
core-verb-act-named = utiliser « { $name } »
core-verb-pick = choisir une option
core-event-acted = vous utilisez une action de règle maison
core-event-picked = vous choisissez une option
core-event-counter_changed = un de vos compteurs change

## Conditions

core-condition = { $count } vaut { $sign } { $number }
core-condition-among = { $count } est { $values }
core-condition-all = { $conditions }
core-condition-any = (au choix, { $conditions })
core-condition-not = ceci est faux : ({ $conditions })
core-condition-unit = c’est { $units }
core-sign-exactly = exactement
core-sign-other_than = autre chose que
core-sign-less_than = moins de
core-sign-at_most = au plus
core-sign-more_than = plus de
core-sign-at_least = au moins
core-argument = « { $name } », dans l’événement,
core-argument-name = la règle maison
core-argument-unit = l’unité
core-argument-source = ce qui a posé la question
core-argument-option = le numéro de l’option (la première est 0)
core-argument-label = l’option
core-argument-label_fr = le libellé français de l’option
core-argument-counter = le compteur
core-argument-change = la variation du compteur
core-argument-value = la nouvelle valeur du compteur
core-value-true = oui
core-value-false = non
core-count-counter =
    { $per ->
        [table] le compteur commun « { $counter } »
        [unit] le compteur « { $counter } » de l’unité
        [opponent] le plus haut compteur « { $counter } » adverse
       *[seat] votre compteur « { $counter } »
    }
core-counter-of = le compteur « { $counter } » (pour { $who })
core-count-of-opponent = la plus haute valeur adverse de « { $count } »
core-count-seat = le numéro de votre place (la première est 0)
core-count-seat-opponent = le plus haut numéro de place adverse
core-count-rank = votre rang (celui du meneur est 1)
core-count-rank-opponent = le pire rang adverse
core-count-rank-yes = aucun adversaire ne vous devance
core-count-last = le fait d’être dernier (1 pour oui, 0 pour non)
core-count-last-opponent = le fait qu’un adversaire soit dernier (1 pour oui, 0 pour non)
core-count-last-yes = vous êtes dernier
core-count-last-no = vous n’êtes pas dernier

## Filtres. Chaque trait suit « une unité ».

core-units = une unité { $traits }
core-units-any = n’importe quelle unité
core-units-every = toute unité { $traits }
core-units-every-any = toute unité
core-units-all = chacune de vos unités
core-filter-side-self = à vous
core-filter-side-opponent = adverse
core-filter-side-neutral = neutre
core-filter-name =
    { $only ->
        [unit] qui est l’unité concernée
       *[other] nommée { $names }
    }
core-filter-role = de rôle { $names }
core-filter-tag = marquée { $names }
core-filter-in = dans { $names }
core-filter-near =
    { $within ->
        [0] qui touche { $names }
       *[other] qui a { $names } à { $within } cm ou moins
    }
core-filter-carrying =
    { $only ->
        [nothing] qui ne porte rien
       *[other] qui porte { $names }
    }
core-filter-engaged =
    { $holds ->
        [yes] engagée
       *[no] qui n’est pas engagée
    }
core-filter-routed =
    { $holds ->
        [yes] en déroute
       *[no] qui n’est pas en déroute
    }
core-filter-other = autre que l’unité concernée
core-filter-not = qui n’est pas ({ $units })

## Effets

core-no-effect = Rien ne se passe.
core-roll = Lancez un dé à { $faces } faces.
core-roll-face = Sur un { $face } : { $effects }
core-after-roll = Quel que soit le dé : { $effects }
core-after-later = Sans attendre : { $effects }
core-after-choice = Quel que soit le choix : { $effects }
core-after-if = Dans tous les cas : { $effects }
core-effect-if = Si { $conditions } : { $effect }
core-variable =
    { $effect } (X est { $minus ->
        [yes] { $count }, en négatif
       *[no] { $count }
    }.)
core-effect-add = Augmentez { $counter } de { $count }.
core-effect-take = Baissez { $counter } de { $count }.
core-effect-set = Mettez { $counter } à { $count }.
core-effect-say = Un message dit : « { $text } »
core-effect-later =
    { $turns ->
        [one] Au début de votre prochain tour
       *[other] Dans { $turns } tours
    } : { $effects }
core-effect-choose = Faites un choix.
core-option = ({ $number }) { $effects }
core-option-if = Seulement si { $conditions } : { $effects }
core-labelled = { $label } : { $effects }
core-for = Pour { $who } : { $effects }
core-who-self = vous
core-who-opponent = un adversaire
core-who-opponents = chaque adversaire
core-who-teammates = chaque coéquipier
core-who-everyone = chaque joueur
core-who-both = chaque joueur
core-who-chosen = le joueur de votre choix
core-who-target = l’unité de votre choix
core-who-that = cette unité
core-who-units = tout ce qui est { $units }
core-who-among = { $units }, à votre choix

## Le journal

core-house-rule = Règle maison pour **{ $who }** : { $name }.
core-effect-ran = { $source }, pour **{ $who }** : { $effect }
core-chain-stopped = { $source } a déclenché plus de { $limit } effets de suite : les suivants sont abandonnés.

## Refus

core-refusal-forbidden = La règle maison **{ $name }** l’interdit.
core-refusal-not_time_to_act = **{ $name }** ne peut pas servir à ce moment du tour.
core-refusal-takes_no_unit = **{ $name }** ne vise pas d’unité.
core-refusal-not_for_that_unit = **{ $name }** demande { $units }, qui puisse agir pour vous maintenant.
core-refusal-already_used = **{ $name }** ne sert qu’{ $once }.
core-refusal-condition_fails = **{ $name }** ne sert que si { $needs }.
core-refusal-too_many_acts = Un tour compte au plus { $most } actions gratuites.
core-refusal-not_to_move = Ce n’est pas à vous de jouer.
core-refusal-unknown_action = Aucune action ne s’appelle « { $action } ». { $hint }
core-refusal-must_pick = Choisissez d’abord une des options.
core-refusal-nothing_to_pick = Il n’y a rien à choisir pour l’instant.
core-refusal-not_offered = Cette option n’est pas proposée. Choisissez parmi : { $options }.
core-bad-notation = « { $text } » n’est pas une action. Écrivez « act NOM », « act NOM UNITÉ » ou « pick 0 ».
core-position-counter = Ces règles n’ont pas de compteur « { $name } ». { $hint }
core-position-counter-shape = Le compteur « { $name } » doit avoir la forme de { $example }.
core-position-coming = Elle a des effets à venir que ces règles n’ont pas pu différer.
core-condition-some = l’on trouve { $units }

## Signes qui changent devant un compte

core-sign-less_than-count = moins que
core-sign-more_than-count = plus que
core-own-unit = { $name } (de votre armée)
