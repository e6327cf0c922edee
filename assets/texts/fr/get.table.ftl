get-level-summary =
    { $cols } cases sur { $rows }{ $blocked ->
        [0] {""}
        [one] , 1 bloquée
       *[other] , { $blocked } bloquées
    }
get-role-u = M. U
get-role-monster = Le Monstre
get-chase = Poursuite { $number }
get-turn = Tour { $number }
get-controls-list =
    Gauche, Droite, Entrée | Choisir une carte de sa main et la prendre.
    1 à 9 | Prendre cette carte.
    Haut, puis Gauche, Droite | Lire les cartes du chemin. Bas ramène à votre main.
    Flèches, Entrée | Choisir où va la carte, ou qui elle vise, et la jouer.
    D | Mettre la carte à la défausse.
    E | Finir la prise d’avance, renoncer à un bonus ou au sauvetage, ou laisser passer une carte.
    Entrée | Prendre sa main quand elle est face cachée.
    P (maintenue) | Regarder sa main, si les réglages demandent de maintenir pour voir.
get-keys-line = Les **flèches** choisissent, **Entrée** joue. **D** défausse, **E** finit ou passe, **Haut** lit le chemin.

## The prompt
get-advice-start = { $keys ->
        [yes] Les flèches choisissent la case de départ, Entrée y pose la carte.
       *[no] Cliquez sur une case pour y poser la carte de départ.
    }
get-advice-head_start = Posez autant de cartes que vous voulez sur les cases éclairées, puis arrêtez-vous.
get-advice-turn-u = { $keys ->
        [yes] Posez une carte sur une case éclairée, ou défaussez-en { $count } avec D.
       *[no] Posez une carte sur une case éclairée, ou glissez-en { $count } vers la défausse.
    }
get-advice-turn-monster = { $keys ->
        [yes] Couvrez la carte éclairée en suivant le chemin, ou défaussez-en { $count } avec D.
       *[no] Couvrez la carte éclairée en suivant le chemin, ou glissez-en { $count } vers la défausse.
    }
get-advice-turn-red = { $keys ->
        [yes] Jouez une carte rouge, ou défaussez-en { $count } avec D.
       *[no] Jouez une carte rouge sur la table, ou glissez-en { $count } vers la défausse.
    }
get-advice-turn-stuck = { $keys ->
        [yes] Aucune carte n’est jouable : défaussez-en { $count } avec D.
       *[no] Aucune carte n’est jouable : glissez-en { $count } vers la défausse.
    }
get-advice-peek = Maintenez P pour voir vos cartes, et pendant que vous en jouez une.
get-advice-turn-empty = Votre main est vide : vous ne pouvez que piocher.
get-advice-bonus_play = Vous pouvez jouer une autre carte, ou finir votre tour.
get-advice-bonus-stuck = Aucune autre carte n’est jouable : finissez votre tour.
get-advice-bonus_discard = { $keys ->
        [yes] Vous pouvez défausser une carte avec D, ou finir votre tour avec E.
       *[no] Vous pouvez glisser une carte vers la défausse, ou finir votre tour.
    }
get-advice-forced_discard = { $keys ->
        [yes] Vous devez jeter des cartes : défaussez-en { $count } avec D.
       *[no] Vous devez jeter des cartes : glissez-en { $count } vers la défausse.
    }
get-advice-target = Choisissez le joueur que vise { $card }.
get-advice-rescue = Le Monstre vous tient ! Jouez une carte de sauvetage, ou abandonnez la poursuite.
get-advice-rescue-stuck = Le Monstre vous tient, et aucune carte ne peut vous sauver.
get-advice-answer = Contrez la carte adverse, ou laissez-la passer.
get-advice-answer-stuck = Vous n’avez pas de réponse à cette carte : laissez-la passer.
get-advice-discarding = { $keys ->
        [yes] Défaussez-en encore { $count } avec D.
       *[no] Glissez-en encore { $count } vers la défausse.
    }
get-advice-holding-path = { $keys ->
        [yes] Entrée pose la carte sur la case éclairée, Échap la reprend.
       *[no] Posez la carte sur la case éclairée.
    }
get-advice-holding-choice = { $keys ->
        [yes] Les flèches choisissent une case éclairée, Entrée y pose la carte.
       *[no] Posez la carte sur l’une des cases éclairées.
    }
get-advice-holding-red = { $keys ->
        [yes] Entrée joue la carte, Échap la reprend.
       *[no] Lâchez la carte n’importe où sur la table.
    }
get-advice-holding-aimed = { $keys ->
        [yes] Les flèches choisissent le joueur visé, Entrée joue la carte.
       *[no] Lâchez la carte sur le joueur visé.
    }
get-advice-holding-discard = { $keys ->
        [yes] D la défausse, Échap la reprend.
       *[no] Posez la carte sur la défausse.
    }
get-advice-holding-useless = Cette carte n’est pas jouable pour l’instant.
get-count =
    { $count ->
        [1] une
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
       *[other] { $count }
    }

## Over the hand
get-question-covered = **{ $name }**, cliquez sur vos cartes pour les prendre
get-face-down-hint = **Votre conseil est prêt.** Regardez vos cartes pour le lire.
get-question-peek = Maintenez le clic sur vos cartes, ou **P**, pour les voir
get-question-start = Posez la **carte de départ** sur une case libre
get-question-head_start = **Prise d’avance :** courez !
get-question-head_start-discard = **Prise d’avance :** vous pouvez défausser une carte
get-question-empty = **Aucune carte** en main
get-question-stuck = **Aucune carte ne va :** défaussez-en { $count }
get-question-bonus_play =
    { $count ->
        [one] **Bonus :** jouez une autre carte
       *[other] **Bonus :** jouez { $count } autres cartes
    }
get-question-bonus_discard =
    { $count ->
        [one] **Bonus :** vous pouvez défausser une carte
       *[other] **Bonus :** vous pouvez défausser { $count } cartes
    }
get-question-forced_discard = **Défausse forcée :** jetez-en { $count }
get-question-discarding = **Défausse :** { $done } sur { $count }
get-question-target = **{ $card } :** sur qui ?
get-question-rescue = **Rattrapé !** Il faut une carte de sauvetage
get-question-answer = **{ $card }** attend votre réponse
get-button-head_start = Finir la prise d’avance
get-button-turn = Piocher
get-button-bonus_play = Finir mon tour
get-button-bonus_discard = Finir mon tour
get-button-rescue = Abandonner la poursuite
get-button-allow = Laisser passer
get-button-answer = Jouer { $card }
get-button-keep = Reprendre

## The hand bar and the panel
get-deck = Pioche **{ $count }**
get-deck-title = La pioche
get-deck-help = À la fin de votre tour, vous complétez votre main à { $count }. Quand la pioche est vide, on mélange la défausse pour la remplacer.
get-discards = Défausse **{ $count }**
get-discards-title = La défausse
get-discards-help = Au lieu de jouer, glissez ici { $count } de vos cartes, l’une après l’autre.
get-discards-latest = Les dernières : { $cards }.
get-hand-size =
    { $count ->
        [0] Main vide
        [one] 1 carte
       *[other] { $count } cartes
    }
get-hand-of = Main : { $name }
get-hand-secret = Personne d’autre que { $name } ne peut voir ces cartes.
get-lead = Avance
get-lead-of = sur { $goal }
get-lead-to-go = Encore { $count } pour fuir
get-lead-caught = Rattrapé !
get-lead-escaped = Échappé !
get-lead-help = Les cartes découvertes entre le Monstre et M. U. À { $goal }, il s’échappe ; à 0, il est rattrapé.
get-trophies-heading =
    { $count ->
        [one] En 1 trophée
       *[other] En { $count } trophées
    }
get-trophies-help = Trophées de { $name } : { $count } sur { $goal }. Chaque poursuite gagnée en rapporte un.
get-trophies-of = { $count } sur { $goal }
get-misses =
    { $count ->
        [one] Passe son prochain tour.
       *[other] Passe ses { $count } prochains tours.
    }

## Callouts
get-about-u = Trace le chemin, et s’échappe avec une avance de { $goal }.
get-about-monster = Couvre le chemin carte après carte, et gagne la poursuite en rattrapant M. U.
get-figure = { $role } ({ $name })
get-covered-card = { $cover }, sur { $card }
get-thing-mug = Une tasse
get-thing-bowl = Un bol
get-thing-help = Aucune carte ne va ici : le chemin doit faire le tour.
get-open-cell = M. U peut courir ici
get-open-cell-help = Glissez-y une carte de chemin. Elle s’oriente toute seule.
get-plan-lead = Avance : { $lead } sur { $goal }
get-plan-escape = M. U s’échappe !
get-plan-catch = Vous rattrapez M. U !
get-plan-rescue = Sauvé ! La poursuite continue.
get-plan-dead-end = Cul-de-sac
get-plan-dead-end-u = Depuis cette carte, vous ne pourriez plus aller nulle part.
get-plan-dead-end-monster = Depuis cette carte, M. U ne pourrait plus aller nulle part.
get-plan-at = { $card }, sur { $name }
get-plan-discard = Défausser : { $number } sur { $count }

## Hints
get-suggest-start = Partez de la case marquée.
get-suggest-lay = Posez { $card } sur la case marquée.
get-suggest-play = Jouez { $card }.
get-suggest-play-at = Jouez { $card } sur { $name }.
get-suggest-discard = Défaussez { $cards }.
get-suggest-target = Choisissez { $name }.
get-suggest-button = Choisissez « { $button } ».

## Banners
get-banner-card = { $card } !
get-banner-played = { $name } la joue. { $effects }
get-banner-bomb = L’explosion fait reculer { $name }.
get-banner-dynamite = { $name } perd toute sa main.
get-banner-caught = Rattrapé !
get-banner-caught-note = { $name } a une dernière chance.
get-banner-rescue = Sauvé !
get-banner-rescue-note = { $name } se dégage, et la poursuite continue.
get-banner-stopped = Contré !
get-banner-stopped-note = { $card } part à la défausse, sans effet.
get-banner-trophy = Un trophée pour { $name } !
get-banner-escape = { $runner } a réussi à fuir.
get-banner-catch = { $monster } a attrapé { $runner }.
get-banner-swap = Rôles échangés !
get-banner-swap-note = { $name } devient le Monstre.
get-banner-no-trophy = Nouvelle poursuite

## The log
get-log-chase_start = **{ $monster }** est le Monstre, et **{ $runner }** est M. U.
get-log-start = **{ $who }** pose la carte de départ.
get-log-head_start = **{ $who }** prend de l’avance.
get-log-lay =
    { $role ->
        [monster] **{ $who }** couvre une carte avec { $card }.
       *[u] **{ $who }** pose { $card }.
    } Avance : **{ $lead }**.
get-log-play =
    { $aimed ->
        [yes] **{ $who }** joue **{ $card }** sur { $target }.
       *[no] **{ $who }** joue **{ $card }**.
    }
get-log-target = **{ $who }** vise { $target } avec { $card }.
get-log-discard = **{ $who }** défausse { $cards }.
get-log-done =
    { $decision ->
        [head_start] **{ $who }** finit sa prise d’avance.
        [rescue] **{ $who }** abandonne la poursuite.
        [turn] **{ $who }** passe.
        [search] **{ $who }** ne prend plus de carte.
       *[other] **{ $who }** renonce au bonus.
    }
get-log-draw =
    { $count ->
        [one] **{ $who }** pioche une carte.
       *[other] **{ $who }** pioche { $count } cartes.
    }
get-log-then-draw =
    { $count ->
        [one] Puis pioche une carte.
       *[other] Puis pioche { $word } cartes.
    }
get-log-reshuffle = La défausse est mélangée et forme une pioche de { $count }.
get-log-play_again =
    { $count ->
        [one] **{ $who }** peut rejouer.
       *[other] **{ $who }** peut jouer { $count } autres cartes.
    }
get-log-then-play_again =
    { $count ->
        [one] Peut rejouer.
       *[other] Peut jouer { $word } autres cartes.
    }
get-log-may_discard =
    { $count ->
        [one] **{ $who }** peut défausser une carte.
       *[other] **{ $who }** peut défausser { $count } cartes.
    }
get-log-then-may_discard =
    { $count ->
        [one] Peut défausser une carte.
       *[other] Peut défausser { $word } cartes.
    }
get-log-must_discard =
    { $count ->
        [one] **{ $who }** doit défausser une carte.
       *[other] **{ $who }** doit défausser { $count } cartes.
    }
get-log-miss_turn =
    { $count ->
        [one] **{ $who }** passera un tour.
       *[other] **{ $who }** passera { $count } tours.
    }
get-log-turn_missed = **{ $who }** passe son tour.
get-log-allow = **{ $who }** laisse passer.
get-log-caught = **{ $who }** se fait rattraper !
get-log-rescue = **{ $who }** s’en sort !
get-log-announce = **{ $who }** montre { $card } et attend une réponse.
get-log-cancel = **{ $who }** contre { $card }.
get-log-fizzle = **{ $who }** ne peut plus jouer { $card }.
get-log-step_back = **{ $who }** recule, et { $card } part à la défausse. Avance : **{ $lead }**.
get-log-discard_hand =
    { $count ->
        [0] **{ $who }** n’a aucune carte à perdre.
        [one] **{ $who }** perd sa seule carte.
       *[other] **{ $who }** perd ses { $count } cartes.
    }
get-log-swap_roles = Les rôles sont échangés : **{ $monster }** est le Monstre.
get-log-swap_hands = Les joueurs échangent leurs mains.
get-log-roll = **{ $who }** fait **{ $face }** pour { $card }.
get-log-chase_end =
    { $reason ->
        [escape] **{ $who }** s’échappe !
        [catch] **{ $who }** attrape { $other } !
        [too_long] La poursuite a trop duré. Personne ne la gagne.
        [deadlock] Aucune carte ne peut plus faire bouger personne. La poursuite est nulle.
       *[new_chase] La poursuite est annulée, sans trophée.
    }
get-log-trophy = **{ $who }** gagne un trophée, et en a **{ $trophies }**.

## The free hand
get-free-obstacle = Un obstacle
get-free-hands = Main · { $who }
get-free-deck = La pioche, depuis le dessus
get-free-discard = La défausse
get-free-trophies = Trophées · { $who }
get-free-monster = Le Monstre
get-free-only-the-end = Le chemin est une chaîne : retirez ses cartes en partant de la fin.

## Cards, as a sentence names them
get-a-S = une ligne droite
get-a-L = un virage à gauche
get-a-R = un virage à droite
get-a-LS = une fourche à gauche
get-a-SR = une fourche à droite
get-a-LR = un embranchement en T
get-a-LSR = un carrefour
get-a-monster = un carrefour du Monstre
get-a-u = un carrefour de M. U
get-a-start = la carte de départ
get-a-bomb = une Bombe
get-a-dynamite = une Dynamite
get-a-switch = un Changement de rôle
get-a-face = un Visage de Monstre
get-a-stop = un STOP
get-a-labelled = « { $label } »

## Regarder, voler et fouiller

get-question-steal =
    { $count ->
        [one] **Vol :** prenez une carte à { $name }
       *[other] **Vol :** prenez { $count } cartes à { $name }
    }
get-question-search =
    { $where ->
        [deck] **La pioche :**
       *[discards] **La défausse :**
    } { $count ->
        [one] prenez une carte
       *[other] prenez jusqu’à { $count } cartes
    }
get-question-search-in-vain = **La pioche :** aucune de ces cartes ne peut être prise
get-advice-steal =
    { $keys ->
        [yes] Gauche et Droite choisissent une carte adverse, et Entrée la prend.
       *[no] Cliquez sur la carte que vous prenez dans la main adverse.
    }
get-advice-search =
    { $keys ->
        [yes] Gauche et Droite choisissent une carte, Entrée la prend, et E n’en prend aucune.
       *[no] Cliquez sur la carte que vous prenez, ou n’en prenez aucune.
    }
get-button-search = Ne rien prendre
get-offer-peek = Maintenez le clic ici pour voir, et relâchez sur une carte
get-offer-copies = ×{ $count }
get-offer-unseen = Une carte non vue
get-offer-unseen-help = Vous prenez au hasard une des cartes que vous n’avez pas vues.
get-offer-barred = Cette fouille ne permet pas de la prendre.
get-seen-by = Vu par { $name }
get-seen-open = Main visible
get-suggest-take = Prenez { $card }.
get-a-unseen = une carte non vue
get-banner-look = Coup d’œil !
get-banner-look-note = { $name } voit la main de { $other }.
get-banner-steal = Volée !
get-banner-steal-note = { $name } prend une carte à { $other }.
get-log-look = **{ $who }** regarde la main de { $other }.
get-log-steal =
    { $blind ->
        [yes] **{ $who }** vole une carte à { $other }, au hasard.
       *[no] **{ $who }** choisit une carte dans la main de { $other }.
    }
get-log-lose = **{ $who }** perd { $cards }.
get-log-search =
    { $where ->
        [deck] **{ $who }** fouille { get-some-cards } de la pioche.
       *[discards] **{ $who }** fouille { get-some-cards } de la défausse.
    }
get-log-take =
    { $where ->
        [deck] **{ $who }** prend une carte dans la pioche.
       *[discards] **{ $who }** prend { $card } dans la défausse.
    }
get-log-shuffle = La pioche est battue.

## Interdictions

get-button-pass = Passer
get-question-pass = **Aucune carte** à jouer ni à défausser
get-question-must-discard = **Aucune carte permise :** défaussez-en { $count }
get-advice-turn-pass = Les règles maison ne vous laissent rien à jouer ni à défausser : passez.
get-advice-turn-play = Jouez une carte : une règle maison interdit de défausser.
get-advice-head_start-over = Une règle maison interdit de poser une carte : finissez votre prise d’avance.
get-question-head_start-over = **Prise d’avance :** vous ne pouvez pas aller plus loin
get-refusal-path_off_table-here = Une carte serait hors de la table, ou sur une case bloquée.
get-refusal-path_repeats-here = Le chemin passerait deux fois par la même case.
get-refusal-red_on_path-here = Une carte rouge ne peut pas être sur le chemin.
get-refusal-path_broken-here = Chaque carte doit suivre une sortie ouverte de la précédente.
get-refusal-cover_skips-here = Une carte ne peut pas être recouverte si la précédente ne l’est pas.
get-refusal-cover_misfits-here = Une carte et celle qu’elle recouvre doivent avoir une sortie en commun.
