## The menu
antigemme-level-summary = { $width } × { $height } cm, { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
antigemme-army-note = { $name } · { $pa } PA

## Names and figures
antigemme-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
antigemme-limit = { $cm } cm
antigemme-ring = { $name } { $cm } cm
antigemme-of-limit = sur { $cm } · **{ $name }**
antigemme-need = { $need ->
        [0] d’office
        [7] impossible
       *[other] { $need }+
    }
antigemme-puppet = Pantin
antigemme-puppets = Pantins
antigemme-the-puppets = les pantins
antigemme-a-puppet = un pantin
antigemme-base-name = { $unit } n° { $number }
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
antigemme-deploy = Placement
antigemme-deployment = Déploiement
antigemme-turn = Tour { $turn }
antigemme-turn-of = Tour { $turn } sur { $turns }
antigemme-last-turn = C’est le dernier.
antigemme-banner-falls = Une colonne tombe !
antigemme-banner-unlock = Un verrou cède !
antigemme-note-rout = Déroute !
antigemme-note-rally = Ralliement !
antigemme-note-column_acts = Les pantins attaquent
antigemme-minimap = Cliquez pour voir une autre partie du champ de bataille.

## The panel
antigemme-score = Score
antigemme-score-vp = PV
antigemme-score-vp-help = **Points de victoire.** Détenir { $pairs } { $pairs ->
        [one] paire
       *[other] paires
    } en rapporte { $points }, et abattre une colonne { $column }.
antigemme-score-elixir = Élixir
antigemme-score-elixir-help = L’**élixir** vient des paires que vous détenez. L’unité qui en boit ajoute { $bonus } à ses tests.
antigemme-score-pairs = Paires
antigemme-score-pairs-help = Une **paire**, c’est une gemme de Lumière et une de Ténèbres, portées par n’importe lesquelles de vos unités.
antigemme-yet-to-act = { $count ->
        [0] Toutes ont agi
       *[other] { $count } à activer
    }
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
antigemme-clock-minutes = Il reste **{ $minutes } min**
antigemme-clock-seconds = Il reste **{ $seconds } s**
antigemme-clock-out = Temps écoulé
antigemme-clock-help = Quand le temps est écoulé, on finit le tour. L’horloge s’arrête tant qu’un dialogue est ouvert ou que vous revenez en arrière.

## A unit's card
antigemme-card-facts = { $models } sur { $full } · Puissance { $power }
antigemme-card-power-help = Une unité porte autant de gemmes qu’elle a de **Puissance**. Celle-ci coûte { $pa } PA.
antigemme-card-weapon = **{ $artillery ->
        [yes] Artillerie
       *[no] Tir
    }** { $range } cm, { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, Précision { $accuracy }, Force { $strength }
antigemme-card-fear = Fait **peur** ({ $fear }).
antigemme-card-scout = Les **éclaireurs** se déploient en dernier, dans l’une ou l’autre moitié, à plus de { $cm } cm de l’ennemi.
antigemme-stat-move = Mouv.
antigemme-stat-move-help = **Mouvement** : les centimètres que l’unité parcourt au pas.
antigemme-stat-dice = Dés
antigemme-stat-dice-help = **Dés** : ceux que lance chaque figurine en mêlée.
antigemme-stat-attack = Attaque
antigemme-stat-attack-help = L’**Attaque** s’oppose à la Défense, pour toucher.
antigemme-stat-strength = Force
antigemme-stat-strength-help = La **Force** s’oppose à la Résistance, pour blesser.
antigemme-stat-defence = Défense
antigemme-stat-defence-help = La **Défense** rend l’unité plus dure à toucher en mêlée.
antigemme-stat-resilience = Résistance
antigemme-stat-resilience-help = La **Résistance** rend l’unité plus dure à blesser.
antigemme-stat-courage = Courage
antigemme-stat-courage-help = Le **Courage** se teste après de lourdes pertes, face à la peur, et pour se rallier.
antigemme-stat-health = Santé
antigemme-stat-health-help = **Santé** : les blessures qu’il faut pour tuer une figurine.
antigemme-stat-accuracy = Précision
antigemme-status-reserve = Pas encore déployée.
antigemme-status-deployed = Déployée.
antigemme-status-lost = Hors de combat.
antigemme-status-active = En train d’agir.
antigemme-status-acted = A déjà agi ce tour-ci.
antigemme-status-ready = N’a pas encore agi.
antigemme-status-routed = **En déroute.**
antigemme-status-engaged = Engagée.
antigemme-status-gems = Porte **{ $gems }**.
antigemme-status-modified = { $stat } **{ $by }**.
antigemme-do-walk = Marche
antigemme-do-walk-help = Ne pas dépasser { $cm } cm, et garder son tir ou son sort. Touche : W
antigemme-do-run = Course
antigemme-do-run-help = Jusqu’à { $cm } cm, sans tir ni sort. Un déplacement trop long pour une marche devient une course de lui-même.
antigemme-do-assault = Assaut
antigemme-do-assault-help = Charger une cible cerclée, à { $cm } cm au plus, et la frapper. Vous pouvez aussi lâcher l’unité dessus. Touche : A
antigemme-do-close = Serrer
antigemme-do-strike = Frapper
antigemme-do-strike-help = Serrer les rangs et frapper, d’un seul clic. Pour une autre cible, cliquez plutôt sur elle. Touche : S
antigemme-do-shoot = Tir
antigemme-do-shoot-help = Tirer sur une cible cerclée, que le chef voit à { $cm } cm au plus, en gardant sa marche pour après. Touche : V
antigemme-do-cast-help = Sur { $target ->
        [friend] un allié
       *[enemy] un ennemi
    } en vue, à { $cm } cm au plus. Touche : C
antigemme-do-elixir = Élixir
antigemme-do-elixir-help = En dépenser { $cost } pour ajouter { $bonus } à tous les tests de cette activation. Touche : X
antigemme-do-stay = Rester
antigemme-do-stay-help = Passer l’activation sur place, et ramasser les gemmes au contact. Touche : E
antigemme-do-end = Terminer
antigemme-do-end-help = Terminer cette activation, et ramasser les gemmes au contact. Touche : E
antigemme-do-rally = Se rallier
antigemme-do-rally-help = Tester le Courage : l’unité se rallie, ou fuit encore. Touche : E
antigemme-do-confirm = Valider
antigemme-do-done = Terminé
antigemme-do-pass = Passer
antigemme-no-target = Aucune cible n’est à portée et en vue.
antigemme-no-charge = Aucune cible n’est assez proche.

## Tools
antigemme-tool-ruler = Mesurer
antigemme-tool-ruler-help = Glissez d’un objet à un autre pour mesurer de bord à bord. Touche : L
antigemme-tool-adjust = Ajuster
antigemme-tool-adjust-help = Tant que ce bouton est allumé, glisser déplace un seul socle, cliquer déplace l’unité, et le tout attend d’être validé. Ctrl+glisser déplace aussi un seul socle.
antigemme-tool-deploy-unit = Une unité
antigemme-tool-deploy-unit-help = Disposer l’unité choisie, ou la suivante. Vous pourrez l’ajuster avant de valider. Touche : D
antigemme-tool-deploy-army = Toute l’armée
antigemme-tool-deploy-army-help = Disposer toutes vos unités. Une fois le tout validé, chacune se déploie à son tour. Touches : Maj+D

## The prompt
antigemme-advice-deploy = { $keys ->
        [yes] N choisit une unité, Entrée la prend. Maj+D place toute l’armée.
       *[no] Glissez une unité du panneau vers votre moitié, ou placez toute l’armée.
    }
antigemme-advice-drafted = { $keys ->
        [yes] Les flèches déplacent une unité. Entrée valide.
       *[no] Déplacez une unité au besoin, puis validez.
    }
antigemme-advice-adjust = { $keys ->
        [yes] B prend un socle. Entrée valide.
       *[no] Glissez les socles un à un, puis validez.
    }
antigemme-advice-holding = { $keys ->
        [yes] Les flèches déplacent l’unité, R la fait pivoter, Entrée la pose.
       *[no] Lâchez sur une place libre, ou Échap. La molette fait pivoter l’unité.
    }
antigemme-advice-may-assault = { $keys ->
        [yes] Les flèches déplacent l’unité, T vise une cible, Entrée valide.
       *[no] Lâchez sur une place libre, ou sur une cible cerclée pour l’assaillir.
    }
antigemme-advice-one-base = { $keys ->
        [yes] Les flèches déplacent ce socle, B prend le suivant, Entrée le pose.
       *[no] Lâchez pour poser ce socle ici.
    }
antigemme-advice-first = { $keys ->
        [yes] Vous gagnez le jet tactique : 1 pour commencer, 2 pour laisser la main.
       *[no] Vous gagnez le jet tactique : choisissez à droite qui commence.
    }
antigemme-advice-activate = { $keys ->
        [yes] N choisit une unité bordée d’or.
       *[no] Glissez une unité bordée d’or, ou cliquez dessus pour voir sa carte.
    }
antigemme-advice-move = { $keys ->
        [yes] Les flèches déplacent l’unité, T vise une cible, E termine.
       *[no] Glissez l’unité, ou cliquez sur le terrain ou une cible.
    }
antigemme-advice-only-move = { $keys ->
        [yes] Les flèches déplacent l’unité, E termine.
       *[no] Glissez l’unité, ou cliquez sur le terrain.
    }
antigemme-advice-may-still-move = { $keys ->
        [yes] L’unité peut encore bouger : flèches, ou E pour terminer.
       *[no] L’unité peut encore bouger : glissez-la, ou terminez.
    }
antigemme-advice-engaged = { $keys ->
        [yes] S frappe, ou les flèches font reculer l’unité.
       *[no] Cliquez sur un ennemi pour frapper, ou reculez.
    }
antigemme-advice-caught = { $keys ->
        [yes] Les pantins ont engagé l’unité. S frappe, E termine.
       *[no] Les pantins ont engagé l’unité. Cliquez sur l’un d’eux pour frapper, ou terminez.
    }
antigemme-advice-aim = { $keys ->
        [yes] T vise une cible cerclée, Entrée valide.
       *[no] Cliquez sur une cible cerclée.
    }
antigemme-advice-no-target = Aucune cible n’est à portée. Échap annule.
antigemme-advice-attack = { $keys ->
        [yes] T vise et Entrée valide, ou E termine.
       *[no] Cliquez sur une cible, ou terminez.
    }
antigemme-advice-routed = { $keys ->
        [yes] Une unité en déroute ne peut que tenter de se rallier : touche E.
       *[no] Une unité en déroute ne peut que tenter de se rallier : voyez sa carte.
    }
antigemme-advice-take = Il n’y a de place que pour { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } : choisissez à droite.
antigemme-advice-drop = Choisissez à droite { $count } { $count ->
        [one] gemme
       *[other] gemmes
    } à lâcher.
antigemme-advice-resolve = Saisissez à droite les résultats de votre livre.
antigemme-advice-wounds = { $keys ->
        [yes] Jouez votre livre. Tab mène aux résultats.
       *[no] Jouez votre livre, puis cliquez sur chaque blessé.
    }
antigemme-advice-pass = Il ne reste aucune unité à jouer.
antigemme-keys-line = **N** choisit une unité, les **flèches** la déplacent, **T** vise, **Entrée** valide. **S** frappe, **C** lance un sort, **E** termine.
antigemme-advice-ruler = { $keys ->
        [yes] Les flèches guident la règle, Entrée fixe chaque bout, Échap la range.
       *[no] Glissez pour mesurer. Échap range la règle.
    }

## Questions, and results from the players' own book
antigemme-ask-first = Qui commence ce tour ?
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
antigemme-results-left = { $models } { $models ->
        [one] figurine
       *[other] figurines
    }, Santé { $health }
antigemme-results-structure = Encore { $ps } PS
antigemme-enter-wound = Blesser
antigemme-enter-heal = Soigner
antigemme-enter-damage = Endommager
antigemme-enter-rout = Déroute
antigemme-enter-rally = Rallier

## Before a drop, and under the pointer
antigemme-odds-dice = **{ $dice } { $dice ->
        [one] dé
       *[other] dés
    }** sur { $target }
antigemme-odds-hit = Pour toucher : **{ $need }**
antigemme-odds-cast = Pour lancer : **{ $need }**
antigemme-odds-wound = Pour blesser : **{ $need }**
antigemme-odds-expected = Blessures en moyenne : **{ $wounds }**
antigemme-odds-blind = { $count ->
        [one] Une figurine ne voit pas la cible
       *[other] { $count } figurines ne voient pas la cible
    }
antigemme-odds-cover = La cible est à couvert
antigemme-odds-locked = Verrouillée : elle ne peut pas encore tomber
antigemme-will-reach = Atteint **{ $gems }**
antigemme-will-be-full = Ne peut plus porter de gemmes
antigemme-will-be-in-zone = Finit dans la zone d’une colonne
antigemme-will-be-in-waiting-zone = Finit dans la zone d’une colonne qui attend son rang
antigemme-will-wake = { $count ->
        [one] Réveille aussitôt **un pantin**
       *[other] Réveille aussitôt **{ $count } pantins**
    }
antigemme-will-test-fear = Doit réussir un test de peur, ou fuir
antigemme-will-not-shoot = Ni tir ni sort après une course
antigemme-will-leave = Rompt le combat, et ne fait rien d’autre
antigemme-will-stay = Puis reste sur place. Pour marcher ensuite, choisissez d’abord **Tir** (V).
antigemme-will-longest = Plus long trajet : **{ $length }**
antigemme-will-stop-short = S’arrête avant, pour rester groupée
antigemme-tip-scores = Santé **{ $health }**/{ $full } · Attaque **{ $attack }** · Force **{ $strength }** · Défense **{ $defence }** · Résistance **{ $resilience }**
antigemme-tip-puppet = Il attaque le combattant le plus proche dans la zone de sa colonne, et laisse une gemme en mourant.
antigemme-tip-gem = Finissez une activation à son contact pour la ramasser.
antigemme-tip-draft = Disposée, mais pas encore déployée. Déplacez cette unité, ou validez.
antigemme-tip-column = { $ps ->
        [0] Elle est tombée.
       *[other] Encore **{ $ps } PS**. Ses pantins attaquent quiconque est à moins de { $zone } cm. L’abattre rapporte { $points } PV.
    }
antigemme-terrain-impassable = Infranchissable
antigemme-terrain-difficult = Terrain difficile
antigemme-terrain-cover = Couvert
antigemme-tip-impassable = Aucun socle ne peut y entrer. Les trajets le contournent d’eux-mêmes.
antigemme-tip-difficult = Ici, chaque centimètre en vaut { $factor }.
antigemme-tip-cover = La difficulté des tirs augmente de { $penalty } contre une unité qui s’y trouve en majorité.
antigemme-tip-size = Taille { $size } : les figurines plus petites ne se voient pas à travers.
antigemme-suggestion = { $verb ->
        [deploy] Déployez { $unit } comme indiqué.
        [withdraw] Retirez { $unit }.
        [walk] Faites marcher { $unit } comme indiqué.
        [run] Faites courir { $unit } comme indiqué.
        [assault] Donnez l’assaut avec { $unit }.
        [close] Serrez les rangs avec { $unit }.
        [shoot] Avec { $unit }, tirez sur { $what }.
        [strike] Avec { $unit }, frappez { $what }.
        [cast] Avec { $unit }, lancez { $spell } sur { $what }.
        [elixir] { $unit } : buvez de l’élixir.
        [end] { $unit } : terminez l’activation.
        [take] Prenez { $what }.
        [drop] Lâchez { $what }.
        [first] Faites commencer { $what }.
       *[other] Poursuivez.
    }

## The dice tray
antigemme-tray-tactical = Jet tactique
antigemme-tray-authority = Autorité +{ $by }
antigemme-tray-test = { $test ->
        [hit] Touches
        [wound] Blessures
        [cast] Incantation
        [fear] Peur
        [rally] Ralliement
       *[losses] Courage
    }
antigemme-tray-dice = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, { $need }

## The log
antigemme-log-turn_start = Début du **tour { $turn }**.
antigemme-log-score = { $die }+{ $authority } pour { $player }
antigemme-log-tactical = Jet tactique : { $scores }. { $tied ->
        [yes] Égalité.
       *[no] **{ $winner }** l’emporte.
    }
antigemme-log-column_roll = Sa zone étant occupée, { $column } lance aussi : **{ $score }**. Elle agira { $waits ->
        [0] en premier
        [one] après une activation
       *[other] après { $waits } activations
    }.
antigemme-log-first = **{ $player }** { $own ->
        [yes] choisit de commencer
       *[no] laisse { $first } commencer
    }.
antigemme-log-deploy = { $player } déploie **{ $unit }**.
antigemme-log-withdraw = **{ $unit }** : retrait, faute de place.
antigemme-log-stay = **{ $unit }** : halte.
antigemme-log-move = **{ $unit }** : { $kind ->
        [run] course
        [assault] assaut
        [close] resserrement
        [flee] fuite
       *[walk] marche
    } de { $length }.
antigemme-log-attack = **{ $unit }** : { $kind ->
        [shoot] tir sur
        [cast] **{ $spell }** sur
       *[strike] attaque contre
    } **{ $target }**{ $cover ->
        [yes] , à couvert.
       *[no] .
    }
antigemme-log-throw = à { $need } ; dés : { $faces }
antigemme-log-test = { $test ->
        [hit] **{ $successes } { $successes ->
            [one] touche
           *[other] touches
        }**
        [wound] **{ $successes } { $successes ->
            [one] blessure
           *[other] blessures
        }**
        [cast] Incantation { $successes ->
            [0] **ratée**
           *[other] **réussie**
        }
       *[other] **{ $unit }** : test de Courage { $successes ->
            [0] raté
           *[other] réussi
        } { $test ->
            [fear] face à la peur
            [rally] pour se rallier
           *[other] après les pertes
        }
    } ({ $throw }).
antigemme-log-wound = **{ $unit }** : { $killed ->
        [0] −{ $lost } en Santé
        [one] une figurine tombe
       *[other] { $killed } figurines tombent
    }.
antigemme-log-heal = **{ $unit }** : +{ $gained } en Santé.
antigemme-log-modify = **{ $unit }** : { $stat } { $by }.
antigemme-log-rout = **{ $unit }** : c’est la déroute !
antigemme-log-rally = **{ $unit }** : l’unité se rallie.
antigemme-log-choose_again = **{ $unit }** : une règle maison empêche cette action, il faut en choisir une autre.
antigemme-log-cornered = **{ $unit }** : aucune issue pour fuir.
antigemme-log-destroyed = **{ $unit }** : { $why ->
        [fled] l’unité fuit la bataille
       *[killed] l’unité est détruite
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
antigemme-log-resolve = La table attend les résultats de votre livre.
antigemme-log-will_miss = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** : { $count } { $count ->
        [one] activation
       *[other] activations
    } à passer.
antigemme-log-miss_turn = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** : une activation passée.
antigemme-log-roll = **{ $source }** : { $roll } sur un dé à { $faces } faces.
antigemme-log-time_up = Le temps est écoulé : le tour { $turn } sera le dernier.
antigemme-log-game_over = La bataille s’achève à **{ $first } PV contre { $second }**.

## The keys
antigemme-controls-list =
    N, 1 à 9 | Choisir la prochaine unité à jouer, ou une unité par son numéro.
    Flèches, Entrée | Déplacer l’unité de 1 cm (5 avec Maj, 0,2 avec Alt), puis la poser ou valider.
    Molette, R, Maj+R | Faire pivoter l’unité en main.
    Ctrl+glisser, B | Ajuster un socle, ou le suivant, avant de valider.
    D, Maj+D | Disposer une unité, ou toute l’armée.
    T, Entrée | Viser la cible suivante, et l’attaquer.
    W, A, V, C | Marcher seulement, donner l’assaut, tirer en gardant sa marche, ou choisir un sort.
    S, X, E | Serrer les rangs et frapper, boire de l’élixir, ou terminer l’activation.
    L | Prendre la règle.

## The free hand
antigemme-free-column = Une colonne
antigemme-free-terrain = Un élément de décor
antigemme-free-turn = Tour
antigemme-free-vp = Points de victoire · { $what }
antigemme-free-elixir = Élixir · { $what }
antigemme-free-released = Libérées · { $what }
antigemme-free-columns = Structure de la colonne { $what }
antigemme-free-units = Gemmes portées · { $what }
