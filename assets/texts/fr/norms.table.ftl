## The menu and the panel
norms-level-summary = { $cells } cases, { $tiles } tuiles
norms-steps-heading = Pas restants
norms-round = Tour { $number }
norms-bag = Murs dans le sac **{ $count }**
norms-played = Tuiles jouées **{ $count }**
norms-pass = Passer
norms-banner = { $who } : { $name }
norms-banner-aimed = { $who } : { $name } contre { $target }
norms-ability-ready = Prête
norms-ability-waiting = Pas encore
norms-ability-used = Utilisée
norms-ability-help = Elle se joue comme une tuile : glissez-la sur le plateau.
norms-controls-list =
    Flèches, Entrée | Choisir une case, y aller ou y poser.
    W | Prendre un mur dans le sac.
    1 à 9, A | Prendre une de vos tuiles, ou votre compétence.
norms-keys-line = Les **flèches** visent, **Entrée** joue. **W** prend un mur, **1** à **9** une tuile, **A** la compétence.

## The prompt
norms-advice-turn =
    Avancez d’une case{ $build ->
        [yes] , ou { $keys ->
                [yes] prenez un mur avec W
               *[no] tirez un mur du sac
            }
       *[no] {""}
    }.{ $play ->
        [tile] {" "}Vous pouvez d’abord jouer une tuile.
        [ability] {" "}Votre compétence est prête.
       *[no] {""}
    }
norms-advice-holding-pawn = Posez votre pion sur une case éclairée.
norms-advice-holding-wall = Posez le mur sur une case pointée, ou avancez plutôt.
norms-advice-play = { $keys ->
        [yes] Entrée joue { $name }, Échap annule.
       *[no] Posez { $name } sur le plateau pour jouer.
    }
norms-advice-aim = { $keys ->
        [yes] Visez un adversaire avec les flèches, puis Entrée joue { $name }.
       *[no] Posez { $name } sur un adversaire.
    }
norms-advice-pass = Vous ne pouvez ni avancer ni construire.
norms-advice-step =
    Faites encore { $count ->
        [one] un pas
       *[other] { $count } pas
    }.
norms-advice-jump = Sautez un mur, jusqu’à une case éclairée.
norms-advice-wall =
    Choisissez une case pointée pour bâtir { $count ->
        [one] votre mur en plus
       *[other] { $count } murs en plus
    }.
norms-advice-step_back = Reculez sur une case éclairée.
norms-advice-step_back-other = Repoussez { $who } sur une case éclairée.
norms-advice-remove_wall = Choisissez un mur éclairé à abattre.
norms-advice-take_tile = Choisissez une tuile éclairée à prendre.
norms-advice-move_wall = Choisissez un mur éclairé à déplacer.
norms-advice-move_wall-to = Choisissez une case pointée pour ce mur.
norms-advice-peek = Choisissez une tuile éclairée à regarder en secret.
norms-advice-give_tile = Choisissez la tuile que vous donnez à { $who }.
norms-advice-steal_tile = Choisissez la tuile que vous prenez à { $who }.
norms-advice-build =
    Vous ne pouvez pas avancer. { $keys ->
        [yes] Prenez un mur avec W.
       *[no] Tirez un mur du sac.
    }
norms-advice-act = Utilisez une action de règle maison.
norms-advice-choose_seat = Choisissez l’adversaire visé.

## Before a drop, and under the pointer
norms-detour = **{ $who }** +{ $count } pas
norms-shortcut = −{ $count } pas pour **{ $who }**
norms-no-detour = Aucun chemin ne s’allonge.
norms-trace-step = **{ $who }** vient de quitter cette case.
norms-trace-wall = **{ $who }** vient de le bâtir.
norms-against = Contre **{ $who }**
norms-steps-left =
    { $count ->
        [0] **L’arrivée !**
       *[other] Encore **{ $count }** pas.
    }
norms-turns-tile = Retourne cette tuile.
norms-pawn-help = Joue { $name }. À **{ $count }** pas de l’arrivée.
norms-owed-skips =
    Passe { $count ->
        [one] son prochain tour
       *[other] ses { $count } prochains tours
    }.
norms-owed-extra-steps =
    Son prochain déplacement a { $count ->
        [one] un pas
       *[other] { $count } pas
    } de plus.
norms-owed-extra-walls =
    Bâtit { $count ->
        [one] un mur
       *[other] { $count } murs
    } de plus au prochain tour.
norms-owed-extra-turns =
    A { $count ->
        [one] un tour
       *[other] { $count } tours
    } en plus à jouer.
norms-thing-goal = L’arrivée
norms-thing-goal-help = Le premier pion qui l’atteint gagne.
norms-thing-wall = Un mur
norms-thing-wall-help = Aucun pion ne peut y aller.
norms-thing-tile = Une tuile cachée
norms-thing-tile-help = Allez-y pour la retourner. Elle peut vous aider, ou vous faire reculer.
norms-known-tile = Tuile cachée : { $name }
norms-seen-by = Vue en secret par **{ $who }**.
norms-turns-known = Retourne **{ $name }**.
norms-take-up = Montrer les tuiles que je connais
norms-hand-over = **{ $name }** connaît une tuile cachée. Les autres détournent les yeux.
norms-face-down-hint = **Votre conseil est prêt.** Pointez une tuile que vous avez vue pour le lire.
norms-trace-moved = **{ $who }** vient de le déplacer ici.
norms-thing-hole = Une fontaine
norms-thing-hole-help = On ne peut ni y entrer ni la sauter.
norms-thing-terminus = Terminus
norms-thing-terminus-help = La tuile Terminus envoie **{ $who }** ici.
norms-thing-start = Un départ
norms-thing-start-help = **{ $who }** part d’ici. On ne peut pas y bâtir.
norms-thing-bag = Le sac de murs
norms-thing-bag-help = Au lieu d’avancer, glissez un mur sur n’importe quelle case libre. Il ne doit pas couper le chemin de l’arrivée.

## The log
norms-log-rolled = **{ $die }** pour { $who }
norms-log-first_roll = Dés pour le premier tour : { $rolls }.
norms-log-tie = Égalité, on relance : { $rolls }.
norms-log-first_player = **{ $who }** commence.
norms-log-move =
    **{ $who }** { $kind ->
        [jump] saute un mur
        [step_back] recule
        [pushed] se fait repousser
        [terminus] file au Terminus
        [swap] change de place
       *[step] fait un pas
    }.
norms-log-wall = **{ $who }** bâtit un mur.
norms-log-wall-slows = **{ $who }** bâtit un mur : { $detours }.
norms-log-wall_removed = **{ $who }** abat un mur.
norms-log-wall_moved = **{ $who }** déplace un mur.
norms-log-wall_moved-slows = **{ $who }** déplace un mur : { $detours }.
norms-log-peek = **{ $who }** regarde en secret une tuile cachée.
norms-log-tile_seen = C’est la tuile **{ $name }**.
norms-log-tile_given =
    { $out_of ->
        [box] **{ $who }** reçoit une tuile **{ $name }** de la boîte.
       *[hand] { $giver } donne sa tuile **{ $name }** à **{ $who }**.
    }
norms-log-tile_stolen = **{ $who }** prend une tuile **{ $name }** à { $target }.
norms-log-extra_turn =
    **{ $who }** jouera { $count ->
        [one] un tour
       *[other] { $count } tours
    } en plus.
norms-log-turn_cut = **{ $who }** s’arrête là pour ce tour.
norms-log-wall_put_off =
    **{ $who }** bâtira { $count ->
        [one] un mur
       *[other] { $count } murs
    } de plus au prochain tour.
norms-log-tile_turned =
    **{ $who }** retourne la tuile **{ $name }**{ $fate ->
        [kept] , et la garde
       *[acts] {""}
    }.
norms-log-tile_taken =
    **{ $who }** prend la tuile **{ $name }**{ $fate ->
        [discarded] , qui est défaussée
       *[kept] {""}
    }.
norms-log-tile_played =
    **{ $who }** joue sa tuile **{ $name }**{ $aimed ->
        [yes] {" "}contre { $target }
       *[no] {""}
    }.
norms-log-ability_used =
    **{ $who }** utilise **{ $name }**{ $aimed ->
        [yes] {" "}contre { $target }
       *[no] {""}
    }.
norms-log-target = **{ $who }** choisit { $target }.
norms-log-extra_step =
    **{ $who }** fera { $count ->
        [one] un pas
       *[other] { $count } pas
    } de plus.
norms-log-turn_owed =
    **{ $who }** passera { $count ->
        [one] un tour
       *[other] { $count } tours
    }.
norms-log-turn_missed = **{ $who }** passe son tour.
norms-log-no_effect =
    **{ $who }** { $effect ->
        [step_back] ne peut pas reculer
        [jump] ne peut pas sauter
        [extra_wall] ne peut pas bâtir son mur en plus
        [remove_wall] n’a aucun mur à abattre
        [move_wall] n’a aucun mur à déplacer
        [take_tile] n’a aucune tuile à prendre
        [steal_tile] n’a aucune tuile à prendre
        [give_tile] n’a aucune tuile à donner
        [peek] n’a aucune tuile à regarder
        [extend_move] n’a aucun déplacement à prolonger
       *[other] ne peut pas le faire ici
    }.
norms-log-roll = **{ $who }** fait { $die } au dé.
norms-log-pass = **{ $who }** passe.
norms-log-win = **{ $who }** gagne !

## The hint and the free hand
norms-suggest-move = Allez sur la case marquée.
norms-suggest-wall = Bâtissez sur la case marquée.
norms-suggest-cell = Choisissez la case marquée.
norms-suggest-seat = Choisissez { $who }.
norms-suggest-tile = Choisissez « { $name } ».
norms-suggest-play = Jouez « { $name } ».
norms-suggest-aim = Jouez « { $name } » contre { $who }.
norms-suggest-pass = Passez.
norms-free-bag = Murs dans le sac
norms-free-hand = Tuiles · { $who }
norms-free-skips = Tours à passer · { $who }
norms-free-taken = Cette case a déjà un mur ou une tuile.
norms-free-pawn-stays = Chaque place doit garder son pion sur le plateau.
norms-to-play = Joue
norms-refusal-pawn_on_wall-here = { $who } se trouverait sur un mur.
norms-refusal-pawn_on_tile-here = { $who } se trouverait sur une tuile cachée.
norms-refusal-wall_on_landmark-here = Un mur ne peut occuper ni l’arrivée, ni un départ, ni un Terminus.
norms-refusal-wall_on_tile-here = Un mur ne peut pas recouvrir une tuile cachée.
