## The menu
skirmish-level-summary = { $width } × { $height } cm, { $turns } { $turns ->
        [one] tour
       *[other] tours
    }
skirmish-army-note = { $name } · { $pa } PA

## Names and figures
skirmish-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
skirmish-limit = { $cm } cm
skirmish-ring = { $name } { $cm } cm
skirmish-of-limit = sur { $cm } · **{ $name }**
skirmish-need = { $need ->
        [0] d’office
        [7] impossible
       *[other] { $need }+
    }
skirmish-base-name = { $unit } n° { $number }
skirmish-deploy = Placement
skirmish-deployment = Déploiement
skirmish-turn = Tour { $turn }
skirmish-turn-of = Tour { $turn } sur { $turns }
skirmish-last-turn = C’est le dernier.
skirmish-note-rout = Déroute !
skirmish-note-rally = Ralliement !
skirmish-minimap = Cliquez pour voir une autre partie du champ de bataille.

## The panel
skirmish-score = Score
skirmish-score-vp = PV
skirmish-yet-to-act = { $count ->
        [0] Toutes ont agi
       *[other] { $count } à activer
    }
skirmish-clock-out = Temps écoulé
skirmish-clock-help = Quand le temps est écoulé, on finit le tour. L’horloge s’arrête tant qu’un dialogue est ouvert ou que vous revenez en arrière.

## A unit's card
skirmish-card-facts = { $models } sur { $full } · Puissance { $power }
skirmish-card-weapon = **{ $artillery ->
        [yes] Artillerie
       *[no] Tir
    }** { $range } cm, { $dice } { $dice ->
        [one] dé
       *[other] dés
    }, Précision { $accuracy }, Force { $strength }
skirmish-card-fear = Fait **peur** ({ $fear }).
skirmish-card-scout = Les **éclaireurs** se déploient en dernier, dans l’une ou l’autre moitié, à plus de { $cm } cm de l’ennemi.
skirmish-stat-move = Mouv.
skirmish-stat-move-help = **Mouvement** : les centimètres que l’unité parcourt au pas.
skirmish-stat-dice = Dés
skirmish-stat-dice-help = **Dés** : ceux que lance chaque figurine en mêlée.
skirmish-stat-attack = Attaque
skirmish-stat-attack-help = L’**Attaque** s’oppose à la Défense, pour toucher.
skirmish-stat-strength = Force
skirmish-stat-strength-help = La **Force** s’oppose à la Résistance, pour blesser.
skirmish-stat-defence = Défense
skirmish-stat-defence-help = La **Défense** rend l’unité plus dure à toucher en mêlée.
skirmish-stat-resilience = Résistance
skirmish-stat-resilience-help = La **Résistance** rend l’unité plus dure à blesser.
skirmish-stat-courage = Courage
skirmish-stat-courage-help = Le **Courage** se teste après de lourdes pertes, face à la peur, et pour se rallier.
skirmish-stat-health = Santé
skirmish-stat-health-help = **Santé** : les blessures qu’il faut pour tuer une figurine.
skirmish-stat-accuracy = Précision
skirmish-status-reserve = Pas encore déployée.
skirmish-status-deployed = Déployée.
skirmish-status-lost = Hors de combat.
skirmish-status-active = En train d’agir.
skirmish-status-acted = A déjà agi ce tour-ci.
skirmish-status-ready = N’a pas encore agi.
skirmish-status-routed = **En déroute.**
skirmish-status-engaged = Engagée.
skirmish-status-modified = { $stat } **{ $by }**.
skirmish-do-walk = Marche
skirmish-do-walk-help = Ne pas dépasser { $cm } cm, et garder son tir ou son sort. Touche : W
skirmish-do-run = Course
skirmish-do-run-help = Jusqu’à { $cm } cm, sans tir ni sort. Un déplacement trop long pour une marche devient une course de lui-même.
skirmish-do-assault = Assaut
skirmish-do-assault-help = Charger une cible cerclée, à { $cm } cm au plus, et la frapper. Vous pouvez aussi lâcher l’unité dessus. Touche : A
skirmish-do-close = Serrer
skirmish-do-strike = Frapper
skirmish-do-strike-help = Serrer les rangs et frapper, d’un seul clic. Pour une autre cible, cliquez plutôt sur elle. Touche : S
skirmish-do-shoot = Tir
skirmish-do-shoot-help = Tirer sur une cible cerclée, que le chef voit à { $cm } cm au plus, en gardant sa marche pour après. Touche : V
skirmish-do-cast-help = Sur { $target ->
        [friend] un allié
       *[enemy] un ennemi
    } en vue, à { $cm } cm au plus. Touche : C
skirmish-do-stay = Rester
skirmish-do-end = Terminer
skirmish-do-rally = Se rallier
skirmish-do-rally-help = Tester le Courage : l’unité se rallie, ou fuit encore. Touche : E
skirmish-do-confirm = Valider
skirmish-do-done = Terminé
skirmish-do-pass = Passer
skirmish-no-target = Aucune cible n’est à portée et en vue.
skirmish-no-charge = Aucune cible n’est assez proche.

## Tools
skirmish-tool-ruler = Mesurer
skirmish-tool-ruler-help = Glissez d’un objet à un autre pour mesurer de bord à bord. Touche : L
skirmish-tool-adjust = Ajuster
skirmish-tool-adjust-help = Tant que ce bouton est allumé, glisser déplace un seul socle, cliquer déplace l’unité, et le tout attend d’être validé. Ctrl+glisser déplace aussi un seul socle.
skirmish-tool-deploy-unit = Une unité
skirmish-tool-deploy-unit-help = Disposer l’unité choisie, ou la suivante. Vous pourrez l’ajuster avant de valider. Touche : D
skirmish-tool-deploy-army = Toute l’armée
skirmish-tool-deploy-army-help = Disposer toutes vos unités. Une fois le tout validé, chacune se déploie à son tour. Touches : Maj+D

## The prompt
skirmish-advice-deploy = { $keys ->
        [yes] N choisit une unité, Entrée la prend. Maj+D place toute l’armée.
       *[no] Glissez une unité du panneau vers votre moitié, ou placez toute l’armée.
    }
skirmish-advice-drafted = { $keys ->
        [yes] Les flèches déplacent une unité. Entrée valide.
       *[no] Déplacez une unité au besoin, puis validez.
    }
skirmish-advice-adjust = { $keys ->
        [yes] B prend un socle. Entrée valide.
       *[no] Glissez les socles un à un, puis validez.
    }
skirmish-advice-holding = { $keys ->
        [yes] Les flèches déplacent l’unité, R la fait pivoter, Entrée la pose.
       *[no] Lâchez sur une place libre, ou Échap. La molette fait pivoter l’unité.
    }
skirmish-advice-may-assault = { $keys ->
        [yes] Les flèches déplacent l’unité, T vise une cible, Entrée valide.
       *[no] Lâchez sur une place libre, ou sur une cible cerclée pour l’assaillir.
    }
skirmish-advice-one-base = { $keys ->
        [yes] Les flèches déplacent ce socle, B prend le suivant, Entrée le pose.
       *[no] Lâchez pour poser ce socle ici.
    }
skirmish-advice-first = { $keys ->
        [yes] Vous gagnez le jet tactique : 1 pour commencer, 2 pour laisser la main.
       *[no] Vous gagnez le jet tactique : choisissez à droite qui commence.
    }
skirmish-advice-activate = { $keys ->
        [yes] N choisit une unité bordée d’or.
       *[no] Glissez une unité bordée d’or, ou cliquez dessus pour voir sa carte.
    }
skirmish-advice-move = { $keys ->
        [yes] Les flèches déplacent l’unité, T vise une cible, E termine.
       *[no] Glissez l’unité, ou cliquez sur le terrain ou une cible.
    }
skirmish-advice-only-move = { $keys ->
        [yes] Les flèches déplacent l’unité, E termine.
       *[no] Glissez l’unité, ou cliquez sur le terrain.
    }
skirmish-advice-may-still-move = { $keys ->
        [yes] L’unité peut encore bouger : flèches, ou E pour terminer.
       *[no] L’unité peut encore bouger : glissez-la, ou terminez.
    }
skirmish-advice-engaged = { $keys ->
        [yes] S frappe, ou les flèches font reculer l’unité.
       *[no] Cliquez sur un ennemi pour frapper, ou reculez.
    }
skirmish-advice-aim = { $keys ->
        [yes] T vise une cible cerclée, Entrée valide.
       *[no] Cliquez sur une cible cerclée.
    }
skirmish-advice-no-target = Aucune cible n’est à portée. Échap annule.
skirmish-advice-attack = { $keys ->
        [yes] T vise et Entrée valide, ou E termine.
       *[no] Cliquez sur une cible, ou terminez.
    }
skirmish-advice-only-end = { $keys ->
        [yes] Ni mouvement ni attaque possible. E termine.
       *[no] Ni mouvement ni attaque possible. Terminez.
    }
skirmish-advice-routed = { $keys ->
        [yes] Une unité en déroute ne peut que tenter de se rallier : touche E.
       *[no] Une unité en déroute ne peut que tenter de se rallier : voyez sa carte.
    }
skirmish-advice-resolve = Saisissez à droite les résultats de votre livre.
skirmish-advice-wounds = { $keys ->
        [yes] Jouez votre livre. Tab mène aux résultats.
       *[no] Jouez votre livre, puis cliquez sur chaque blessé.
    }
skirmish-advice-pass = Il ne reste aucune unité à jouer.
skirmish-keys-line = **N** choisit une unité, les **flèches** la déplacent, **T** vise, **Entrée** valide. **S** frappe, **C** lance un sort, **E** termine.
skirmish-advice-ruler = { $keys ->
        [yes] Les flèches guident la règle, Entrée fixe chaque bout, Échap la range.
       *[no] Glissez pour mesurer. Échap range la règle.
    }

## Questions, and results from the players' own book
skirmish-ask-first = Qui commence ce tour ?
skirmish-results-left = { $models } { $models ->
        [one] figurine
       *[other] figurines
    }, Santé { $health }
skirmish-results-structure = Encore { $ps } PS
skirmish-enter-wound = Blesser
skirmish-enter-heal = Soigner
skirmish-enter-damage = Endommager
skirmish-enter-rout = Déroute
skirmish-enter-rally = Rallier

## Before a drop, and under the pointer
skirmish-odds-dice = **{ $dice } { $dice ->
        [one] dé
       *[other] dés
    }** sur { $target }
skirmish-odds-expected = Blessures en moyenne : **{ $wounds }**
skirmish-odds-blind = { $count ->
        [one] Une figurine ne voit pas la cible
       *[other] { $count } figurines ne voient pas la cible
    }
skirmish-will-not-shoot = Ni tir ni sort après une course
skirmish-will-leave = Rompt le combat, et ne fait rien d’autre
skirmish-will-stay = Puis reste sur place. Pour marcher ensuite, choisissez d’abord **Tir** (V).
skirmish-will-longest = Plus long trajet : **{ $length }**
skirmish-will-stop-short = S’arrête avant, pour rester groupée
skirmish-tip-scores = Santé **{ $health }**/{ $full } · Attaque **{ $attack }** · Force **{ $strength }** · Défense **{ $defence }** · Résistance **{ $resilience }**
skirmish-tip-draft = Disposée, mais pas encore déployée. Déplacez cette unité, ou validez.
skirmish-terrain-impassable = Infranchissable
skirmish-terrain-difficult = Terrain difficile
skirmish-terrain-cover = Couvert
skirmish-tip-impassable = Aucun socle ne peut y entrer. Les trajets le contournent d’eux-mêmes.
skirmish-tip-difficult = Ici, chaque centimètre en vaut { $factor }.
skirmish-tip-cover = La difficulté des tirs augmente de { $penalty } contre une unité qui s’y trouve en majorité.
skirmish-tip-size = Taille { $size } : les figurines plus petites ne se voient pas à travers.

## The dice tray
skirmish-tray-tactical = Jet tactique
skirmish-tray-authority = Autorité +{ $by }
skirmish-tray-test = { $test ->
        [hit] Touches
        [wound] Blessures
        [cast] Incantation
        [fear] Peur
        [rally] Ralliement
       *[losses] Courage
    }
skirmish-tray-dice = { $dice } { $dice ->
        [one] dé
       *[other] dés
    }

## The log
skirmish-log-score = { $die }+{ $authority } pour { $player }
skirmish-log-tactical = Jet tactique : { $scores }. { $tied ->
        [yes] Égalité.
       *[no] **{ $winner }** l’emporte.
    }
skirmish-log-first = **{ $player }** { $own ->
        [yes] choisit de commencer
       *[no] laisse { $first } commencer
    }.
skirmish-log-deploy = { $player } déploie **{ $unit }**.
skirmish-log-withdraw = **{ $unit }** : retrait, faute de place.
skirmish-log-stay = **{ $unit }** : halte.
skirmish-log-move = **{ $unit }** : { $kind ->
        [run] course
        [assault] assaut
        [close] resserrement
        [flee] fuite
       *[walk] marche
    } de { $length }.
skirmish-log-attack = **{ $unit }** : { $kind ->
        [shoot] tir sur
        [cast] **{ $spell }** sur
       *[strike] attaque contre
    } **{ $target }**{ $cover ->
        [yes] , à couvert.
       *[no] .
    }
skirmish-log-test = { $test ->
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
    }. { $throw }
skirmish-log-wound = **{ $unit }** : { $killed ->
        [0] −{ $lost } en Santé
        [one] une figurine tombe
       *[other] { $killed } figurines tombent
    }.
skirmish-log-heal = **{ $unit }** : +{ $gained } en Santé.
skirmish-log-modify = **{ $unit }** : { $stat } { $by }.
skirmish-log-rout = **{ $unit }** : c’est la déroute !
skirmish-log-rally = **{ $unit }** : l’unité se rallie.
skirmish-log-choose_again = **{ $unit }** : une règle maison empêche cette action, il faut en choisir une autre.
skirmish-log-cornered = **{ $unit }** : aucune issue pour fuir.
skirmish-log-destroyed = **{ $unit }** : { $why ->
        [fled] l’unité fuit la bataille
       *[killed] l’unité est détruite
    }.
skirmish-log-resolve = La table attend les résultats de votre livre.
skirmish-log-will_miss = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** : { $count } { $count ->
        [one] activation
       *[other] activations
    } à passer.
skirmish-log-miss_turn = **{ $named ->
        [yes] { $unit }
       *[no] { $player }
    }** : une activation passée.
skirmish-log-roll = **{ $source }** : { $roll } sur un dé à { $faces } faces.
skirmish-log-time_up = Le temps est écoulé : le tour { $turn } sera le dernier.
skirmish-log-game_over = La bataille s’achève à **{ $first } PV contre { $second }**.

## The free hand
skirmish-free-terrain = Un élément de décor
skirmish-free-turn = Tour
skirmish-free-vp = Points de victoire · { $what }
skirmish-log-removed = **{ $unit }** : l’unité est retirée de la table.
skirmish-log-revived = **{ $unit }** : l’unité reviendra au tour { $turn }.
skirmish-log-reserve_waits = **{ $unit }** : faute de place pour entrer, l’unité attend un tour.
skirmish-sight = Vue
skirmish-status-coming = En réserve : elle entre au tour { $turn }.
skirmish-status-arriving = En réserve : elle entre maintenant.
skirmish-status-changed =
    { $stat } **{ $more ->
        [yes] +
       *[no] −
    }{ $by }** ({ $rule }).
skirmish-status-banned = Ne peut pas **{ $verb }** ({ $rule }).
skirmish-advice-reserve =
    { $keys ->
        [yes] Une réserve entre. N la choisit et Entrée la prend, ou D la place.
       *[no] Une réserve entre. Glissez-la du panneau vers la zone éclairée.
    }
skirmish-status-set = { $option } : **{ $value }** ({ $rule }).
