## Names and figures
antigemme-puppet = Pantin
antigemme-puppets = Pantins
antigemme-the-puppets = les pantins
antigemme-a-puppet = un pantin
antigemme-column = { $column ->
        [0] Colonne ouest
       *[other] Colonne est
    }
antigemme-gem-light = Gemme de Lumière
antigemme-gem-dark = Gemme de Ténèbres
antigemme-gems-light = { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } de Lumière
antigemme-gems-dark = { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } de Ténèbres
antigemme-banner-falls = Une colonne tombe !
antigemme-banner-unlock = Un verrou cède !
antigemme-note-column_acts = Les pantins attaquent

## The panel
antigemme-score-vp-help = **Points de victoire.** Détenir { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    } en rapporte { $points }, et abattre une colonne { $column }.
antigemme-score-elixir = Élixir
antigemme-score-elixir-help = L’**élixir** vient des paires que vous détenez. L’unité qui en boit ajoute { $bonus } à ses tests.
antigemme-score-pairs = Paires
antigemme-score-pairs-help = Une **paire**, c’est une gemme de Lumière et une de Ténèbres, portées par n’importe lesquelles de vos unités.
antigemme-released = Gemmes libérées
antigemme-released-help = Les pantins tués laissent des gemmes. La première colonne peut tomber à { $first } { $first ->
        [one] paire libérée
       *[other] paires libérées
    }, et la seconde à { $second }.
antigemme-lock = { $standing ->
        [0] Plus de colonne
       *[other] { $missing ->
            [0] Le verrou est ouvert
            [one] Il manque 1 paire
           *[other] Il manque { $missing } paires
        }
    }

## A unit's card
antigemme-card-power-help = Une unité porte autant de gemmes qu’elle a de **Puissance**. Celle-ci coûte { $pa } PA.
antigemme-status-gems = Porte **{ $gems }**.
antigemme-do-elixir = Élixir
antigemme-do-elixir-help = En dépenser { $cost } pour ajouter { $bonus } à tous les tests de cette activation. Touche : X
antigemme-do-stay-help = Passer l’activation sur place, et ramasser les gemmes au contact. Touche : E
antigemme-do-end-help = Terminer cette activation, et ramasser les gemmes au contact. Touche : E

## The prompt
antigemme-advice-caught = { $keys ->
        [yes] Les pantins ont engagé l’unité. S frappe, E termine.
       *[no] Les pantins ont engagé l’unité. Cliquez sur l’un d’eux pour frapper, ou terminez.
    }
antigemme-advice-take = Il n’y a de place que pour { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } : choisissez à droite.
antigemme-advice-drop = Choisissez à droite { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } à lâcher.

## Questions, and results from the players' own book
antigemme-ask-take = { $unit } : quelles gemmes prendre ?
antigemme-ask-drop = { $unit } : quelles gemmes lâcher ?
antigemme-results-title = { $unit } : { $cause ->
        [puppets] les pantins attaquent
        [fear] qui cède à la peur ?
        [rally] l’unité se rallie-t-elle ?
        [shoot] résolvez le tir
        [cast] résolvez le sort
       *[strike] résolvez la mêlée
    }

## Before a drop, and under the pointer
antigemme-odds-locked = Verrouillée : elle ne peut pas encore tomber
antigemme-will-reach = Atteint **{ $gems }**
antigemme-will-be-full = Ne peut plus porter de gemmes
antigemme-will-be-in-zone = Finit dans la zone d’une colonne
antigemme-will-be-in-waiting-zone = Finit dans la zone d’une colonne qui attend son rang
antigemme-will-wake = { $count ->
        [one] Réveille aussitôt **un pantin**
       *[other] Réveille aussitôt **{ $count } pantins**
    }
antigemme-tip-puppet = Il attaque le combattant le plus proche dans la zone de sa colonne, et laisse une gemme en mourant.
antigemme-tip-gem = Finissez une activation à son contact pour la ramasser.
antigemme-tip-column = { $ps ->
        [0] Elle est tombée.
       *[other] Encore **{ $ps } PS**. Ses pantins attaquent quiconque est à moins de { $zone } cm. L’abattre rapporte { $points } PV.
    }
antigemme-suggestion = { $verb ->
        [deploy] Déployez { $unit } comme indiqué.
        [withdraw] Retirez { $unit }.
        [walk] Faites marcher { $unit } comme indiqué.
        [run] Faites courir { $unit } comme indiqué.
        [assault] Donnez l’assaut avec { $unit } comme indiqué.
        [close] Serrez les rangs avec { $unit }.
        [shoot] Avec { $unit }, tirez sur { $what }.
        [strike] Avec { $unit }, frappez { $what }.
        [cast] Avec { $unit }, lancez { $spell } sur { $what }.
        [elixir] { $unit } : buvez de l’élixir.
        [end] { $unit } : terminez l’activation.
        [take] Prenez { $what }.
        [drop] Lâchez { $what }.
        [give] Donnez { $what }.
        [first] Faites commencer { $what }.
       *[other] Poursuivez.
    }

## The log
antigemme-log-column_roll = Sa zone étant occupée, { $column } lance aussi : **{ $score }**. Elle agira { $waits ->
        [0] en premier
        [one] après une activation
       *[other] après { $waits } activations
    }.
antigemme-log-damage = { $held ->
        [yes] Le verrou sauve { $column } : elle garde **{ $ps } PS**.
       *[no] **{ $lost } PS** de moins pour { $column } ; il en reste { $ps }.
    }
antigemme-log-column_falls = **{ $player }** abat { $column }.
antigemme-log-appear = { $count ->
        [0] **Aucun pantin** n’apparaît
        [one] **Un pantin** apparaît
       *[other] **{ $count } pantins** apparaissent
    } à { $column }{ $blocked ->
        [yes] , sur { $roll }, faute de place.
       *[no] .
    }
antigemme-log-column_acts = { $fallen ->
        [yes] Les pantins de { $column } se battent encore, sur place.
       *[no] Attaque des pantins de **{ $column }**.
    }{ $by_dice ->
        [yes] {" "}Les dés ont choisi la première colonne.
       *[no] {""}
    }
antigemme-log-puppet_move = { $count ->
        [one] Un **pantin** { $why ->
            [home] rentre, car la zone est vide
            [approach] avance vers **{ $unit }**, sans pouvoir venir au contact
           *[engage] se jette sur **{ $unit }**, sa proie la plus proche
        }
       *[other] **{ $count } pantins** { $why ->
            [home] rentrent, car la zone est vide
            [approach] avancent vers **{ $unit }**, sans pouvoir venir au contact
           *[engage] se jettent sur **{ $unit }**, leur proie la plus proche
        }
    }.
antigemme-log-vanish = Un **pantin** disparaît : { $why ->
        [no_place] il n’a plus de place où rentrer
        [effect] un effet le retire
       *[columns_fallen] les deux colonnes sont tombées
    }.
antigemme-log-gem = Le pantin laisse une **gemme de { $kind ->
        [light] Lumière
       *[dark] Ténèbres
    }** (dé : { $roll }).
antigemme-log-unlock = { $pairs } { $pairs ->
        [one] paire libérée
       *[other] paires libérées
    } : **une colonne peut tomber**.
antigemme-log-take = **{ $unit }** : l’unité ramasse { $gems }.
antigemme-log-drop = **{ $unit }** : l’unité lâche { $gems }{ $why ->
        [power] , faute de Puissance.
       *[other] .
    }
antigemme-log-control = **{ $player }** détient { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    } : +{ $elixir } en élixir.
antigemme-log-elixir = { $named ->
        [yes] **{ $unit }** : l’unité boit de l’élixir
       *[no] L’élixir de **{ $player }** varie de { $change }
    } ; il en reste { $total }.
antigemme-log-points = **{ $player }** marque **{ $points } PV**{ $why ->
        [pairs] {" "}pour ses paires.
        [column] {" "}pour une colonne.
       *[other] .
    }

## The keys
antigemme-controls-list =
    N, 1 à 9 | Choisir la prochaine unité à jouer, ou une unité par son numéro.
    Flèches, Entrée | Déplacer l’unité de 1 cm (5 cm avec Maj, 0,2 cm avec Alt), puis la poser ou valider.
    Molette, R, Maj+R | Faire pivoter l’unité en main.
    Ctrl+glisser, B | Ajuster un socle, ou le suivant, avant de valider.
    D, Maj+D | Disposer une unité, ou toute l’armée.
    T, Entrée | Viser la cible suivante, et l’attaquer.
    W, A, V, C | Marcher seulement, donner l’assaut, tirer en gardant sa marche, ou choisir un sort.
    S, X, E | Serrer les rangs et frapper, boire de l’élixir, ou terminer l’activation.
    O | Quitter la table par la sortie d’un scénario.
    L | Prendre la règle.

## The free hand
antigemme-free-column = Une colonne
antigemme-free-elixir = Élixir · { $what }
antigemme-free-released = Libérées · { $what }
antigemme-free-columns = Structure de la colonne { $what }
antigemme-free-units = Gemmes portées · { $what }
antigemme-ask-give = { $unit } : quelles gemmes donner ?
antigemme-advice-give = Choisissez à droite { antigemme-some-gems } à donner.
antigemme-log-give = **{ $unit }** : l’unité donne { $gems } à **{ $receiver }**.
antigemme-term-bonus = l’élixir
