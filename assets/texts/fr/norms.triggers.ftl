# Un événement suit « Quand », et un compteur est le sujet d’une comparaison.

norms-event-turn_start = votre tour commence
norms-event-turn_end = votre tour se termine
norms-event-turn_missed = vous passez un tour
norms-event-move = votre pion se déplace ou est déplacé
norms-event-wall = vous posez un mur
norms-event-pass = vous ne pouvez que passer
norms-event-tile_turned = votre pion retourne une tuile
norms-event-tile_taken = vous prenez une tuile voisine de votre pion
norms-event-tile_played = vous jouez une tuile
norms-event-ability_used = vous utilisez votre compétence
norms-event-target = vous désignez un adversaire
norms-event-wall_removed = vous abattez un mur
norms-event-wall_put_off = votre mur en plus est remis au tour suivant
norms-event-extra_step = vous recevez des pas en plus
norms-event-turn_owed = on vous inflige un tour à passer
norms-event-roll = vous lancez un dé pour un effet
norms-event-no_effect = un effet sur vous ne peut pas s’appliquer
norms-event-deal = les tuiles sont mises en place
norms-event-character = vous recevez votre personnage
norms-event-first_roll = les dés sont lancés pour le premier tour
norms-event-first_player = vous obtenez le premier tour
norms-event-house_rule = une règle maison se déclenche pour vous

norms-count-turn = le numéro du tour de table
norms-count-steps_to_goal = votre nombre de pas jusqu’au but
norms-count-lead = votre avance en pas sur le meilleur adversaire
norms-count-hand = le nombre de tuiles dans votre main
norms-count-bag = le nombre de murs dans le sac
norms-count-walls = le nombre de murs sur le plateau
norms-count-tiles = le nombre de tuiles face cachée
norms-count-players = le nombre de joueurs
