# Un texte `bare` est un effet sur des pions, sans rien dire de sa portée.

norms-bare-extra_step =
    { $who ->
        [opponent] Le prochain déplacement d’un adversaire
        [opponents] Le prochain déplacement de chaque adversaire
        [teammates] Le prochain déplacement de chaque coéquipier
        [everyone] Le prochain déplacement de chaque joueur
       *[self] Votre prochain déplacement
    } compte { $count ->
        [one] un pas
       *[other] { $count } pas
    } de plus.
norms-effect-extra_wall =
    Posez { $count ->
        [one] un mur
       *[other] { $count } murs
    } de plus.
norms-option-effect-extra_wall =
    Posez { $count ->
        [one] un mur
       *[other] { $count } murs
    } de plus, { $stop_next_turn ->
        [yes] au début de votre prochain tour
       *[no] tout de suite
    }.
norms-effect-jump = { norms-rule-effect-jump } Si vous n’avez pas encore bougé, c’est le premier pas de votre déplacement.
norms-rule-effect-jump =
    Sautez tout droit par-dessus un mur voisin{ $count ->
        [one] {""}
       *[other] , jusqu’à { $count } fois
    }.
norms-bare-step_back =
    { $who ->
        [opponent] Faites reculer un adversaire
        [opponents] Faites reculer chaque adversaire
        [teammates] Faites reculer chaque coéquipier
        [everyone] Faites reculer chaque pion
       *[self] Reculez
    } { $count ->
        [one] d’une case
       *[other] de { $count } cases
    }{ $avoid_tiles ->
        [yes] , mais pas sur une tuile
       *[no] {""}
    }. Reculer, c’est s’éloigner de l’arrivée à vol d’oiseau. Un pion qui ne peut pas reculer passe un tour.
norms-bare-to_terminus =
    { $who ->
        [opponent] Envoyez un adversaire à son Terminus.
        [opponents] Envoyez chaque adversaire à son Terminus.
        [teammates] Envoyez chaque coéquipier à son Terminus.
        [everyone] Envoyez chaque joueur à son Terminus.
       *[self] Allez à votre Terminus.
    }
norms-bare-swap_places = Échangez votre place avec un adversaire.
norms-bare-miss_turn =
    { $who ->
        [opponent] Un adversaire passe
        [opponents] Chaque adversaire passe
        [teammates] Chaque coéquipier passe
        [everyone] Chaque joueur passe
       *[self] Vous passez
    } { $count ->
        [one] un tour
       *[other] { $count } tours
    }.
norms-effect-win =
    { $who ->
        [opponent] Un adversaire gagne la partie.
       *[self] Vous gagnez la partie.
    }
norms-effect-roll = Un dé décide de la suite.
norms-bare-extra_turn =
    { $who ->
        [opponent] Un adversaire joue
        [opponents] Chaque adversaire joue
        [teammates] Chaque coéquipier joue
        [everyone] Chaque joueur joue
       *[self] Vous jouez
    } { $count ->
        [one] un tour
       *[other] { $count } tours
    } de plus d’affilée.
norms-effect-extend_move =
    Votre déplacement en cours compte { $count ->
        [one] un pas
       *[other] { $count } pas
    } de plus.
norms-effect-end_turn = Votre tour prend fin.
norms-effect-remove_wall =
    { $within ->
        [-1] Remettez { norms-neighbouring-walls } dans le sac.
        [1] Remettez { norms-neighbouring-walls } dans le sac.
       *[other] Remettez dans le sac { norms-walls }{ norms-near-you }.
    }
norms-effect-move_wall = Déplacez { norms-walls }{ norms-near-you }{ norms-new-place }
norms-effect-take_tile =
    Prenez { $within ->
        [-1] { norms-neighbouring-tiles }
        [1] { norms-neighbouring-tiles }
       *[other] { norms-tiles }{ norms-near-you }
    }. Une tuile à effet immédiat est défaussée.
norms-effect-peek = Regardez en secret { norms-tiles }{ norms-near-you }.
norms-effect-give_tile =
    { $named ->
        [yes] { $who ->
                [self] Prenez
               *[other] Donnez à { norms-whom }
            } { norms-some-tiles } « { $tile } » de la boîte.
       *[no] { $who ->
                [self] Tirez { norms-some-tiles } au hasard dans la boîte.
                [everyone] Donnez { norms-some-tiles } de votre main à chaque autre joueur, et tirez-en autant au hasard dans la boîte.
               *[other] Donnez à { norms-whom } { norms-some-tiles } de votre main, à votre choix.
            }
    }{ norms-reach }
norms-effect-steal_tile = Prenez { norms-some-tiles } de votre choix à { norms-whom }.{ norms-reach }
norms-effect-extra_step = { norms-bare-extra_step }{ norms-reach }
norms-effect-step_back = { norms-bare-step_back }{ norms-reach }
norms-effect-to_terminus = { norms-bare-to_terminus }{ norms-reach }
norms-effect-swap_places = { norms-bare-swap_places }{ norms-reach }
norms-effect-miss_turn = { norms-bare-miss_turn }{ norms-reach }
norms-effect-extra_turn = { norms-bare-extra_turn }{ norms-reach }

## which = "that"

norms-that-effect-extra_step = { norms-bare-extra_step } { norms-reach-that }
norms-that-effect-to_terminus = { norms-bare-to_terminus } { norms-reach-that }
norms-that-effect-swap_places = { norms-bare-swap_places } { norms-reach-that }
norms-that-effect-miss_turn = { norms-bare-miss_turn } { norms-reach-that }
norms-that-effect-extra_turn = { norms-bare-extra_turn } { norms-reach-that }
norms-that-effect-extra_wall = Posez un mur sur cette case, si elle peut en recevoir un.
norms-that-effect-jump = Sautez sur cette case, quelle que soit la distance.
norms-that-effect-step_back =
    { $within ->
        [-1] { $who ->
                [self] Reculez
               *[other] Faites reculer { norms-whom }
            } sur cette case, si elle est plus loin de l’arrivée à vol d’oiseau{ $avoid_tiles ->
                [yes] {" "}et sans tuile
               *[no] {""}
            }.
       *[other] { norms-bare-step_back } { norms-reach-that }
    }
norms-that-effect-remove_wall = Remettez ce mur dans le sac.
norms-that-effect-move_wall = Déplacez ce mur{ norms-new-place }
norms-that-effect-take_tile = Prenez cette tuile cachée. Si son effet est immédiat, elle est défaussée.
norms-that-effect-peek = Regardez en secret cette tuile cachée.
norms-that-effect-give_tile =
    { $named ->
        [yes] { norms-effect-give_tile }
       *[no] Donnez cette tuile à { norms-whom }, si elle est dans votre main.{ norms-reach }
    }
norms-that-effect-steal_tile = Prenez cette tuile à { norms-whom }.{ norms-reach }

## Des morceaux de ces phrases. Un `within` omis vaut -1.

norms-whom =
    { $who ->
        [opponent] un adversaire
        [opponents] chaque adversaire
        [teammates] chaque coéquipier
        [everyone] chaque joueur
       *[self] vous-même
    }
norms-walls =
    { $count ->
        [one] un mur
       *[other] jusqu’à { $count } murs
    }
norms-neighbouring-walls =
    { $count ->
        [one] un mur voisin
       *[other] jusqu’à { $count } murs voisins
    }
norms-tiles =
    { $count ->
        [one] une tuile cachée
       *[other] jusqu’à { $count } tuiles cachées
    }
norms-neighbouring-tiles =
    { $count ->
        [one] une tuile cachée voisine
       *[other] jusqu’à { $count } tuiles cachées voisines
    }
norms-some-tiles =
    { $count ->
        [one] une tuile
       *[other] { $count } tuiles
    }
norms-near-you =
    { $within ->
        [-1] {""}
        [1] {" "}à côté de votre pion
       *[other] {" "}à { $within } cases au plus de votre pion
    }
norms-new-place =
    { $slide ->
        [0] {" "}vers une autre case
        [1] {" "}vers une case voisine de la sienne
       *[other] , de { $slide } cases au plus, vers une case
    } où vous pourriez bâtir.{ $spare_new ->
        [yes] {" "}Un mur que le joueur précédent vient de bâtir ou de déplacer reste en place.
       *[no] {""}
    }
norms-reach =
    { $within ->
        [-1] {""}
        [0] {" "}Cela ne touche que les pions sur la même case que le vôtre.
        [1] {" "}Cela ne touche que les pions à une case au plus du vôtre.
       *[other] {" "}Cela ne touche que les pions à { $within } cases au plus du vôtre.
    }
norms-reach-that =
    Cela ne touche que les pions { $within ->
        [-1] sur cette case
        [0] sur cette case
        [1] sur cette case ou à côté
       *[other] à { $within } cases au plus de cette case
    }.
