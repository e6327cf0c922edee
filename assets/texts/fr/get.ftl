get-title = GET
get-tagline = Semez le Monstre, carte après carte.

get-option-hand_size = Cartes en main
get-option-hand_size-help = Le nombre de cartes distribuées, puis auquel on complète sa main.
get-option-first_monster = Premier Monstre
get-option-first_monster-help = Qui joue le Monstre à la première poursuite.
get-option-start_cards = Cartes de départ
get-option-start_cards-help = La partie s’arrête aussi quand toutes sont gagnées ; 0 en donne juste assez pour un vainqueur, soit cinq pour trois trophées.
get-option-deck = Paquet
get-option-deck-help = Le nombre d’exemplaires de chaque carte dans le paquet.
get-option-start_placed_by = Départ placé par
get-option-start_placed_by-help = Le rôle qui choisit la case de la carte de départ.
get-option-start_placed_by-u = M. U
get-option-start_placed_by-monster = Le Monstre
get-option-cards_to_discard = Cartes à défausser
get-option-cards_to_discard-help = Le nombre de cartes à défausser à un tour où l’on n’en joue aucune.
get-option-lead = Avance pour s’échapper
get-option-lead-help = Le nombre de cartes non recouvertes qu’il faut à M. U devant le Monstre.
get-option-trophies = Trophées pour gagner
get-option-trophies-help = Le nombre de poursuites à remporter.
get-option-face_makes = Rôle après le Visage de Monstre
get-option-face_makes-help = Le rôle que prend, dans la nouvelle poursuite, qui joue le Visage de Monstre.
get-option-face_makes-monster = Le Monstre
get-option-face_makes-u = M. U
get-option-chase_turns = Tours par poursuite
get-option-chase_turns-help = Une poursuite encore indécise après ce nombre de tours finit sans trophée ; 0 ne fixe aucune limite.
get-option-first_turn = Premier tour
get-option-first_turn-help = Le rôle qui a le premier tour, après la prise d’avance.
get-option-first_turn-monster = Le Monstre
get-option-first_turn-u = M. U
get-option-open_hand = Main visible
get-option-open_hand-help = La main reste face visible, sous les yeux des deux joueurs.

get-outcome-trophies = { $winner } a réuni assez de trophées.
get-outcome-most_trophies = Il ne reste aucune carte de départ, et { $winner } a le plus de trophées.
get-outcome-tie = Il ne reste aucune carte de départ, et les trophées sont à égalité.
get-outcome-resigned = { $winner } gagne par abandon.
get-outcome-card = Une carte donne la victoire à { $winner }.

get-name-start = Carte de départ
get-name-S = Ligne droite
get-name-L = Virage à gauche
get-name-R = Virage à droite
get-name-LS = Fourche à gauche
get-name-SR = Fourche à droite
get-name-LR = Embranchement en T
get-name-LSR = Carrefour
get-name-monster = Carrefour du Monstre
get-name-u = Carrefour de M. U
get-name-bomb = Bombe
get-name-dynamite = Dynamite
get-name-switch = Changement de rôle
get-name-face = Visage de Monstre
get-name-stop = STOP

get-exit-L = à gauche
get-exit-S = tout droit
get-exit-R = à droite
get-card-with-bonus = { $shape } { $bonus }
get-card-start = La poursuite part d’ici, dans n’importe quelle direction. Son dos est le trophée du vainqueur.
get-card-exits = Mène { $exits }.
get-card-when-head_start = Cette carte est aussi permise pendant la prise d’avance.
get-card-when-catch = S’il lui reste un bonus, le Monstre peut la jouer même après avoir rattrapé M. U.
get-card-when-rescue = Vous pouvez aussi la jouer une fois rattrapé, et la poursuite continue.
get-card-when-answer = Cette carte ne se joue qu’en réponse à une carte adverse.

get-card-played-by =
    { $role ->
        [monster] Seul le Monstre peut la jouer.
       *[u] Seul M. U peut la jouer.
    }

get-effect-play_again =
    { $count ->
        [one] Vous pouvez jouer une autre carte.
       *[other] Vous pouvez jouer { $count } autres cartes.
    }
get-effect-may_discard =
    { $count ->
        [one] Vous pouvez défausser une carte.
       *[other] Vous pouvez défausser jusqu’à { $count } cartes.
    }
get-effect-discard =
    { $who ->
        [self] Vous devez défausser
        [chosen] Le joueur de votre choix doit défausser
        [both] Chaque joueur doit défausser
        [u] M. U doit défausser
        [monster] Le Monstre doit défausser
       *[opponent] Votre adversaire doit défausser
    } { $count ->
        [one] une carte.
       *[other] { $count } cartes.
    }
get-effect-discard_hand =
    { $who ->
        [self] Vous défaussez toute votre main.
        [chosen] Le joueur de votre choix défausse toute sa main.
        [both] Chaque joueur défausse toute sa main.
        [u] M. U défausse toute sa main.
        [monster] Le Monstre défausse toute sa main.
       *[opponent] Votre adversaire défausse toute sa main.
    }
get-effect-draw =
    { $who ->
        [self] Vous piochez
        [chosen] Le joueur de votre choix pioche
        [both] Chaque joueur pioche
        [u] M. U pioche
        [monster] Le Monstre pioche
       *[opponent] Votre adversaire pioche
    } { $count ->
        [one] une carte.
       *[other] { $count } cartes.
    }
get-effect-step_back =
    { $who ->
        [self] Vous reculez
        [chosen] Le joueur de votre choix recule
        [both] Chaque joueur recule
        [u] M. U recule
        [monster] Le Monstre recule
       *[opponent] Votre adversaire recule
    } { $count ->
        [one] d’un pas, et la carte quittée est défaussée.
       *[other] de { $count } pas, et les cartes quittées sont défaussées.
    } La carte de départ ne l’est jamais.
get-effect-miss_turn =
    { $who ->
        [self] Vous passez
        [chosen] Le joueur de votre choix passe
        [both] Chaque joueur passe
        [u] M. U passe
        [monster] Le Monstre passe
       *[opponent] Votre adversaire passe
    } { $count ->
        [one] un tour.
       *[other] { $count } tours.
    }
get-effect-win =
    { $who ->
        [self] Vous gagnez la partie.
        [u] M. U gagne la partie.
        [monster] Le Monstre gagne la partie.
       *[opponent] Votre adversaire gagne la partie.
    }
get-effect-swap_roles = Les joueurs échangent leurs rôles. Les figurines restent en place.
get-effect-swap_hands = Les joueurs échangent leurs mains.
get-effect-new_chase = La poursuite finit sans trophée, et une autre commence ailleurs. Vous devenez le Monstre, sauf si une règle maison fait de vous M. U.
get-option-effect-new_chase =
    La poursuite finit sans trophée, et une autre commence ailleurs. Vous devenez { $face_makes ->
        [u] M. U
       *[monster] le Monstre
    }.
get-effect-cancel = La carte en train d’être jouée est défaussée sans effet, et son joueur choisit à nouveau.
get-effect-roll = Un dé décide de ce qui arrive.

get-refusal-discard_count =
    { $count ->
        [one] Défaussez exactement **une carte**.
       *[other] Défaussez exactement **{ $count } cartes**.
    }
get-refusal-wrong_role =
    { $role ->
        [monster] Seul le Monstre peut jouer **{ $card }**.
       *[u] Seul M. U peut jouer **{ $card }**.
    }
get-refusal-game_over = La partie est terminée.
get-refusal-not_your_turn = Ce n’est pas à vous de décider.
get-refusal-card_not_held = Vous n’avez pas de carte **{ $card }** en main.
get-refusal-too_few_copies = Vous n’avez pas autant d’exemplaires de **{ $card }**.
get-refusal-start_first = Placez d’abord la **carte de départ**.
get-refusal-start_placed = La carte de départ est déjà sur la table.
get-refusal-same_start = La carte de départ doit aller sur **une autre case**.
get-refusal-off_table = Aucune carte ne peut sortir de la table.
get-refusal-cell_blocked = Un objet occupe cette case.
get-refusal-path_crosses = Le chemin ne peut pas se croiser.
get-refusal-not_adjacent = Posez votre carte juste à côté de la **dernière carte** du chemin.
get-refusal-no_exit = La dernière carte n’a pas de sortie de ce côté.
get-refusal-exit_covered = La carte du Monstre a fermé cette sortie.
get-refusal-not_next_card = Le Monstre pose sa carte sur la **prochaine carte non recouverte** du chemin.
get-refusal-wrong_way = Ici, le chemin va **{ $exits }**, mais pas votre carte.
get-refusal-no_shared_exit = Votre carte doit avoir une sortie en commun avec la dernière, qui mène **{ $exits }**.
get-refusal-not_a_path_card = **{ $card }** est une carte rouge : elle se joue, sans se poser sur le chemin.
get-refusal-not_a_red_card = **{ $card }** est une carte de chemin : posez-la sur une case.
get-refusal-red_in_head_start = La carte **{ $card }** est interdite pendant la prise d’avance.
get-refusal-head_start_discard = Pendant la prise d’avance, on ne défausse que juste après une carte **−1**.
get-refusal-must_act = Tant que vous avez des cartes, vous devez jouer ou défausser.
get-refusal-bonus_is_a_play = Ce bonus permet de **jouer** une carte, pas d’en défausser.
get-refusal-bonus_is_a_discard = Ce bonus permet seulement de **défausser** une carte de votre main.
get-refusal-already_caught = Vous avez rejoint M. U : la carte **{ $card }** ne peut plus être jouée.
get-refusal-rescue_only = Vous êtes rattrapé. Jouez une **carte de sauvetage**, ou abandonnez la poursuite.
get-refusal-start_card_bombed = On ne peut pas faire sauter la carte de départ.
get-refusal-needs_seat = Choisissez le joueur visé par **{ $card }**.
get-refusal-takes_no_seat = La carte **{ $card }** ne vise pas un joueur au choix.
get-refusal-no_such_seat = Il n’y a pas de place { $seat } : les places sont 0 et 1.
get-refusal-must_discard = Une carte vous oblige d’abord à **défausser**.
get-refusal-must_target = Choisissez d’abord le joueur que vise votre carte.
get-refusal-nothing_to_target = Aucune carte n’attend de cible.
get-refusal-must_answer = La carte adverse attend : **arrêtez-la** ou **laissez-la passer**.
get-refusal-nothing_to_answer = Aucune carte n’attend de réponse.

get-refusal-not_square = GET demande une carte orthogonale, avec une tuile par emplacement.
get-refusal-no_free_cell = Toutes les cases de la table sont bloquées.
get-refusal-no_room = La table manque de place pour s’échapper : il faut un chemin de { $needed } cartes, et le plus long possible en compte { $longest }.
get-refusal-table_too_large = La table compte { $cells } cases ; la limite est de { $most }.
get-refusal-deck_too_small = Il faut { $needed } cartes pour distribuer les deux mains, et le paquet en compte { $count }.
get-refusal-deck_too_large = Le paquet compte { $count } cartes ; la limite est de { $most }.
get-refusal-two_winners = Les deux joueurs ont assez de trophées pour gagner.
get-refusal-start_covered = La carte de départ n’est jamais recouverte.
get-refusal-path_off_table = La carte en { $cell } est hors de la table, ou sur une case bloquée.
get-refusal-path_repeats = Le chemin passe deux fois par { $cell }.
get-refusal-red_on_path = Une carte rouge se trouve sur le chemin en { $cell }.
get-refusal-path_broken = La carte en { $cell } ne suit aucune sortie ouverte de la précédente.
get-refusal-cover_skips = La carte en { $cell } est recouverte, mais pas la précédente.
get-refusal-cover_misfits = Les deux cartes en { $cell } n’ont aucune sortie en commun.

get-bad-action = « { $text } » n’est pas une action de GET. Écrivez start X,Y, lay CARTE X,Y, play CARTE, play CARTE PLACE, discard CARTE CARTE, target PLACE, done, stop ou allow.
get-bad-cell = « { $text } » n’est pas une case. Écrivez sa colonne et sa ligne, par exemple 3,4.
get-blocked-off-table = La case bloquée { $cell } est hors de la table.
get-unknown-card = « { $key } » contient « { $card } », qui n’est pas une carte de ce jeu. { $hint }
get-hidden-card = « { $key } » contient une carte cachée. Partez de l’état complet, et non de la vue d’un joueur.
get-start-card-first = La première carte de « path » doit être « start », et elle seule.
get-card-bad-name = Une carte ne peut pas s’appeler « { $card } ».
get-card-bad-exits = La carte « { $card } » a pour sorties « { $exits } ». Utilisez les lettres L, S et R.
get-card-needs-exits = La carte « { $card } » porte un nom de carte de chemin, mais n’a aucune sortie. Pour ne changer que son nombre, utilisez l’option « deck ».
get-card-bad-answer = La carte « { $card } » est une réponse : elle ne peut avoir ni sorties, ni play_again, ni may_discard.
get-card-bad-cancel = La carte « { $card } » en annule une autre : il lui faut when = "answer".

# Regarder, voler et fouiller

get-effect-look =
    { $who ->
        [self] Vous montrez votre main à votre adversaire.
        [both] Chaque joueur regarde la main de l’autre.
        [u] Le Monstre regarde la main de M. U.
        [monster] M. U regarde la main du Monstre.
       *[opponent] Vous regardez la main adverse.
    }
get-effect-steal =
    { $who ->
        [self] Votre adversaire prend { get-some-cards } dans votre main
        [u] Le Monstre prend { get-some-cards } dans la main de M. U
        [monster] M. U prend { get-some-cards } dans la main du Monstre
       *[opponent] Vous prenez { get-some-cards } dans la main adverse
    } : au choix si elle a été vue, et sinon au hasard.
get-some-cards =
    { $count ->
        [one] une carte
       *[other] { $count } cartes
    }
get-effect-search =
    { get-searcher } { get-searched-for } { $where ->
        [discards] { get-searched-discards }{ get-searched-skip }.
       *[deck] { get-searched-deck }{ get-searched-skip }, qui est ensuite battue.
    }
get-searched-skip =
    { $skip ->
        [0] {""}
        [1] {" "}(sans compter la première carte)
       *[other] {" "}(sans compter les { $skip } premières cartes)
    }
get-searcher =
    { $who ->
        [opponent] Votre adversaire prend
        [chosen] Le joueur de votre choix prend
        [u] M. U prend
        [monster] Le Monstre prend
       *[self] Vous prenez
    }
get-searched-for =
    { $count ->
        [one] une carte{ get-searched-sort }
       *[other] jusqu’à { $count } cartes{ get-searched-sort }
    }{ $named ->
        [yes] {" "}« { $card } »
       *[no] {""}
    }
get-searched-sort =
    { $only ->
        [path] {" "}chemin
        [red] {" "}{ $count ->
        [one] rouge
       *[other] rouges
    }
       *[any] {""}
    }
get-searched-discards =
    { $top ->
        [0] n’importe où dans la défausse
        [1] sur le dessus de la défausse
       *[other] parmi les { $top } dernières de la défausse
    }
get-searched-deck =
    { $top ->
        [0] n’importe où dans la pioche
        [1] sur le dessus de la pioche
       *[other] parmi les { $top } premières de la pioche
    }
get-that-effect-discard =
    { $who ->
        [self] Vous défaussez
        [chosen] Le joueur de votre choix défausse
        [both] Qui la tient défausse
        [u] M. U défausse
        [monster] Le Monstre défausse
       *[opponent] Votre adversaire défausse
    } cette carte, si elle est encore en main.
get-that-effect-steal =
    { $who ->
        [self] Votre adversaire prend cette carte dans votre main
        [u] Le Monstre prend cette carte dans la main de M. U
        [monster] M. U prend cette carte dans la main du Monstre
       *[opponent] Vous prenez cette carte dans la main adverse
    }, si elle y est encore.
get-that-effect-search =
    { get-searcher } cette carte{ get-searched-sort } dans la défausse, si elle y est encore{ $named ->
        [yes] {" "}et que c’est « { $card } »
       *[no] {""}
    }.
get-refusal-must_steal = **Choisissez d’abord la carte** que vous prenez dans la main adverse.
get-refusal-must_search = **Choisissez d’abord une carte** parmi celles que vous fouillez, ou n’en prenez aucune.
get-refusal-no_such_card = Aucune carte n’est proposée sous ce numéro.
