norms-title = Les Norms
norms-tagline = Courez au cœur, bâtissez des murs.
norms-outcome-goal = { $winner } atteint l’arrivée avant les autres et l’emporte.
norms-outcome-resigned = { $winner } gagne par abandon.
norms-outcome-effect = { $winner } l’emporte grâce à une règle maison.

## Noms

norms-name-gordon = Gordon
norms-name-felicia = Felicia
norms-name-edrick = Edrick
norms-name-franck = Franck
norms-name-shiny = Shiny
norms-name-deny = Deny
norms-name-any = Tiré au sort
norms-name-helico = Tracteur-hélico
norms-name-bedrull = Bed Rull
norms-name-stop = Stop !
norms-name-hairpin = Virage en épingle
norms-name-terminus = Terminus
norms-name-trap = Piège
norms-name-lovestruck = Coup de foudre
norms-name-cold_shoulder = Douche froide
norms-name-leapfrog = Saute-mouton
norms-name-sledgehammer = Coup de masse
norms-name-magpie = Pie voleuse
norms-name-shove = Bousculade
norms-name-own_ability = Compétence personnelle
norms-terminus-of =
    { $character ->
        [edrick] le Terminus d’{ $who }
       *[other] le Terminus de { $who }
    }

## Options

norms-option-walls = Murs dans le sac
norms-option-walls-help = Le nombre de murs que les joueurs se partagent.
norms-option-tiles = Tuiles spéciales
norms-option-tiles-help = Le nombre de tuiles de chaque sorte à répartir sur les emplacements.
norms-option-characters = Personnages
norms-option-characters-help = Pour chaque place : un personnage, « any » pour le tirer au sort, ou un fichier de personnage.
norms-option-tiles_per_turn = Tuiles par tour
norms-option-tiles_per_turn-help = Le nombre de tuiles ou de compétences jouables avant d’avancer ou de construire.
norms-option-steps = Pas par déplacement
norms-option-steps-help = Le nombre de pas d’un déplacement, sans compter les pas supplémentaires.
norms-option-pawns_block = Les pions bloquent
norms-option-pawns_block-help = Un pion ne peut ni avancer ni sauter sur la case d’un autre.
norms-option-build_reach = Portée pour bâtir
norms-option-build_reach-help = À combien de cases de votre pion vous pouvez poser un mur, à vol d’oiseau. 0 : n’importe où.
norms-option-goal_open = L’arrivée est ouverte
norms-option-goal_open-help = Un pion peut entrer sur l’arrivée. Une règle permanente peut la fermer à qui ne l’a pas encore méritée.
norms-warning-goal-closed = L’arrivée est fermée et aucune règle ne l’ouvre : personne ne peut gagner en l’atteignant.
norms-option-teams = Équipes
norms-option-teams-help = L’équipe de chaque place. Une équipe gagne dès que l’un de ses pions atteint l’arrivée.
norms-option-stop_next_turn = Stop ! attend un tour
norms-option-stop_next_turn-help = Le mur supplémentaire se pose au début de votre prochain tour, et non aussitôt.
norms-option-abilities = Compétences
norms-option-abilities-help = Les personnages ont leur compétence quand le nombre de joueurs est pair.
norms-option-abilities_when_odd = Compétences en nombre impair
norms-option-abilities_when_odd-help = Les compétences servent aussi à trois ou à cinq joueurs.
norms-option-ability_uses = Usages d’une compétence
norms-option-ability_uses-help = Le nombre de fois que chaque compétence peut servir dans une partie.
norms-option-partner_ahead = Partenaire en avance
norms-option-partner_ahead-help = Une compétence ne sert que si votre partenaire est plus près de l’arrivée que vous, à vol d’oiseau.

## Refus : le tour

norms-refusal-game_over = La partie est terminée.
norms-refusal-cannot_pass = Vous ne pouvez passer que s’il est impossible d’avancer comme de construire.
norms-refusal-nothing_to_choose = Il n’y a rien à choisir pour l’instant. Avancez ou posez un mur.
norms-refusal-too_late_to_play = Tuiles et compétences se jouent **avant** d’avancer ou de construire.
norms-refusal-no_more_plays =
    { $count ->
        [0] Aucune tuile ni compétence ne peut être jouée dans cette partie.
        [one] Vous avez déjà joué une tuile ou une compétence ce tour-ci.
       *[other] Vous avez déjà joué { $count } tuiles ou compétences ce tour-ci.
    }
norms-refusal-must_step = Votre déplacement n’est pas fini : faites le pas suivant.
norms-refusal-must_jump = Vous devez sauter tout droit par-dessus un mur voisin, jusqu’à la case qui le suit.
norms-refusal-must_build = Posez d’abord votre mur supplémentaire.
norms-refusal-must_step_back = Reculez d’abord sur une case plus éloignée de l’arrivée.
norms-refusal-must_choose_cell = Choisissez d’abord une case.
norms-refusal-must_choose_seat = Choisissez d’abord un adversaire.
norms-refusal-must_choose_tile = Choisissez d’abord l’une des tuiles de cette main.

## Refus : se déplacer

norms-refusal-off_board = Ce plateau n’a pas de case { $cell }.
norms-refusal-not_a_neighbour = **{ $who }** n’est pas à côté de cette case. Un pion avance d’une case à la fois.
norms-refusal-wall_in_the_way = Un mur occupe cette case.
norms-refusal-pawn_in_the_way = **{ $who }** occupe cette case, et les pions bloquent dans cette partie.
norms-refusal-goal_closed = Une règle maison vous ferme **l’arrivée** pour l’instant.
norms-refusal-no_wall_to_jump = Il n’y a pas de mur à franchir dans cette direction.
norms-refusal-hole_is_no_wall = Un trou n’est pas un mur : on ne saute pas par-dessus.
norms-refusal-landing_shut_in = Vous atterririez sur une case sans chemin vers l’arrivée.
norms-refusal-not_farther = Reculer doit éloigner le pion de l’arrivée **à vol d’oiseau**. Cette case en est à { $there }, et le pion à { $here }.
norms-refusal-tile_in_the_way = Ce recul ne peut pas finir sur une tuile cachée.

## Refus : construire

norms-refusal-bag_empty = Il n’y a plus de mur dans le sac.
norms-refusal-wall_off_board = Un mur se pose sur le plateau, qui n’a pas de case { $cell }.
norms-refusal-cell_taken =
    { $what ->
        [goal] Un mur ne se pose pas sur **l’arrivée**.
        [start] Un mur ne se pose pas sur **un départ**.
        [terminus] Un mur ne se pose pas sur **un Terminus**.
        [pawn] Un mur ne se pose pas sur **un pion**.
        [tile] Un mur ne se pose pas sur **une tuile cachée**.
       *[wall] Il y a déjà **un mur** ici.
    }
norms-refusal-would_enclose = Un mur ici enfermerait **{ $who }**. Chaque pion et chaque Terminus doit garder un chemin vers l’arrivée.
norms-refusal-wall_too_far =
    Dans cette partie, un mur se pose { $reach ->
        [one] à une case
       *[other] à { $reach } cases au plus
    } du pion **{ $who }**.
norms-refusal-wall_must_move = Le mur doit changer de case.
norms-refusal-slide_too_long =
    Ce mur ne peut bouger que { $reach ->
        [one] d’une case
       *[other] de { $reach } cases
    }.
norms-refusal-wall_is_new = Le joueur précédent vient de bâtir ou de déplacer ce mur : il reste en place.
norms-refusal-wall_is_stuck = Ce mur n’a aucune case où aller.

## Refus : tuiles et compétences

norms-refusal-unknown_tile = Aucune tuile ne s’appelle « { $name } ». { $hint }
norms-refusal-tile_not_held = Vous n’avez pas de tuile **{ $name }**.
norms-refusal-acts_at_once = La tuile **{ $name }** agit dès qu’on la retourne, et ne se joue pas de la main.
norms-refusal-needs_target = **{ $name }** se joue contre un adversaire : dites lequel.
norms-refusal-takes_no_target = **{ $name }** ne se joue contre personne.
norms-refusal-no_such_seat = Il n’y a pas de place { $seat } : les places vont de 0 à { $last }.
norms-refusal-a_teammate = { $who } est dans votre équipe. Choisissez un adversaire.
norms-refusal-not_an_opponent = Choisissez un adversaire, pas vous-même.
norms-refusal-no_jump = Aucun mur voisin ne peut être franchi.
norms-refusal-no_room_for_wall = Aucun mur ne peut être posé : le sac est vide, ou aucune case ne convient.
norms-refusal-no_wall_near = Aucun mur n’est assez près pour que vous l’abattiez.
norms-refusal-no_tile_near = Aucune tuile cachée n’est assez près pour que vous la preniez.
norms-refusal-out_of_reach = Choisissez une case qui touche **{ $who }**.
norms-refusal-no_wall_there = Cette case n’a pas de mur.
norms-refusal-no_tile_there = Cette case n’a pas de tuile cachée.
norms-refusal-cell_too_far = Choisissez une case à { $reach } cases au plus du pion **{ $who }**.
norms-refusal-pawn_too_far = **{ $who }** est trop loin pour cela.
norms-refusal-nobody_in_reach = D’ici, cela ne toucherait aucun pion.
norms-refusal-empty_hand = **{ $who }** n’a aucune tuile en main.
norms-refusal-already_seen = Vous avez déjà regardé cette tuile.
norms-refusal-no_wall_to_move = Il n’y a aucun mur que vous puissiez déplacer.
norms-refusal-no_tile_to_see = Il n’y a aucune nouvelle tuile cachée que vous puissiez regarder.
norms-refusal-no_tile_to_give = Vous n’avez aucune tuile à donner.
norms-refusal-no_tile_to_steal = Cette main n’a aucune tuile à prendre.
norms-refusal-abilities_off = Les compétences sont désactivées dans cette partie.
norms-refusal-odd_players = Les compétences ne servent pas quand le nombre de joueurs est impair.
norms-refusal-ability_spent = Votre compétence est épuisée.
norms-refusal-partner_absent = Cette compétence est liée à **{ $who }**, qui n’est pas dans la partie.
norms-refusal-partner_not_ahead = Cette compétence ne sert que si **{ $who }** est plus près de l’arrivée que vous **à vol d’oiseau**, sans compter les obstacles : { $who } en est à { $theirs }, et vous à { $yours }.

## Problèmes d’un plateau ou d’une mise en place

norms-refusal-not_hexagonal = Les Norms se joue sur une carte hexagonale. Dans Tiled, choisissez l’orientation hexagonale pour la carte.
norms-refusal-no_goal = Le plateau n’a pas d’arrivée. Donnez à une case une tuile de classe « goal ».
norms-refusal-several_goals = Le plateau a des arrivées en { $cells }, mais il n’en faut qu’une.
norms-refusal-no_character =
    Le { $kind ->
        [terminus] Terminus
       *[start] départ
    } en { $cells } n’a pas de propriété « character ».
norms-refusal-unknown_character =
    Le { $kind ->
        [terminus] Terminus
       *[start] départ
    } en { $cells } appartient à « { $name } », qui n’est pas un personnage. { $hint }
norms-refusal-several_starts = { $who } a des départs en { $cells }, mais il n’en faut qu’un.
norms-refusal-several_termini = { $who } a des Terminus en { $cells }, mais il n’en faut qu’un.
norms-refusal-no_terminus = { $who } a un départ en { $cells }, mais pas de Terminus.
norms-refusal-no_start = { $who } a un Terminus en { $cells }, mais pas de départ.
norms-refusal-two_classes = La case { $cells } ne peut pas être à la fois « { $first } » et « { $second } ».
norms-refusal-shared_start = La case { $cells } sert de départ à plusieurs personnages.
norms-refusal-no_way =
    Le { $kind ->
        [terminus] Terminus
       *[start] départ
    } en { $cells } ({ $who }) n’a aucun chemin vers l’arrivée.
norms-refusal-too_few_starts =
    Le plateau { $starts ->
        [0] n’a aucun départ
        [one] n’a qu’un départ
       *[other] n’a que { $starts } départs
    } pour { $seats } joueurs.
norms-refusal-unknown_pick = Aucun personnage ne s’appelle « { $name } ». { $hint }
norms-refusal-same_corner = { $who } partent du même coin ({ $corner }) : un seul de ces personnages peut jouer.
norms-refusal-own_partner = { $who } et son partenaire partent du même coin, et ne peuvent donc jamais jouer ensemble. Choisissez un autre partenaire.
norms-refusal-picked_twice = Le personnage { $who } est choisi pour plusieurs places.
norms-refusal-pick_has_no_start = Le personnage { $who } est choisi, mais n’a pas de départ sur ce plateau.
norms-refusal-ability_of_nobody = La nouvelle compétence « { $name } » doit dire à qui elle appartient, par la clé « character ».

## Erreurs d’une action ou d’une position

norms-not-an-action = « { $text } » n’est pas une action. Écrivez « move q,r », « wall q,r », « use TUILE [PLACE] », « ability [PLACE] », « choose q,r », « choose PLACE » ou « pass ».
norms-position-players = « players » en compte { $found }, mais la partie a { $seats } places.
norms-position-character = Aucun personnage nommé « { $name } » n’a de départ sur ce plateau. { $hint }
norms-position-character-twice = Deux joueurs ont le personnage « { $name } ».
norms-position-cell = « { $key } » contient « { $cell } », qui n’est pas une case de ce plateau.
norms-position-terminus = « terminus » vaut { $cell }, qui n’est pas un Terminus de ce plateau.
norms-position-tile = « { $key } » contient la tuile inconnue « { $name } ». { $hint }
norms-position-hidden-tile = Une tuile vaut « ? ». Partez de l’état complet, et non de ce que voit un joueur.
norms-refusal-pawn_on_wall = { $who } se trouve sur le mur en { $cell }.
norms-refusal-pawn_on_tile = { $who } se trouve sur la tuile cachée en { $cell }.
norms-refusal-pawn_on_goal = { $who } se trouve sur l’arrivée sans avoir gagné.
norms-refusal-wall_on_landmark = Le mur en { $cell } occupe l’arrivée, un départ ou un Terminus.
norms-refusal-wall_on_tile = Le mur en { $cell } recouvre une tuile cachée.
norms-refusal-tile_on_goal = Une tuile cachée se trouve sur l’arrivée.
norms-refusal-shut_in = Les murs enferment { $who }, sans chemin vers l’arrivée.

norms-use-special_tile =
    { $when ->
        [at_once] Elle agit dès qu’on la retourne.
       *[held] Gardez-la, et jouez-la avant un déplacement.
    } { $effects }
