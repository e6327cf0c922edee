sandbox-title = Bac à sable
sandbox-tagline = Une table sans règles, pour votre propre jeu.
sandbox-outcome-declared = La table déclare que { $winner } l’emporte.
sandbox-option-width = Largeur de la table
sandbox-option-width-help = En centimètres.
sandbox-option-depth = Profondeur de la table
sandbox-option-depth-help = En centimètres.
sandbox-too-few-faces = Le dé « { $name } » doit avoir au moins deux faces.

# Refus

sandbox-refusal-off_table = { $x },{ $y } est hors de la table, qui mesure { $width } sur { $depth } cm.
sandbox-refusal-too_many_pieces = Cette boîte a { $count } pièces, et une table en prend { $most } au plus.
sandbox-refusal-name_shared = Deux choses différentes s’appellent « { $name } ». Donnez son propre nom à chaque paquet, sac, plateau, jeton et dé.
sandbox-refusal-unknown_stack = Rien sur la table ne s’appelle « { $name } ». { $hint }
sandbox-refusal-named_twice = La même pile est nommée deux fois.
sandbox-refusal-locked = C’est verrouillé. Déverrouillez-le d’abord.
sandbox-refusal-board_alone = Un plateau ne va ni dans une pile ni dans une main.
sandbox-refusal-is_a_bag = Un sac ne se retourne pas, et ne se pose pas sur une pile.
sandbox-refusal-no_dice = Il n’y a là aucun dé à lancer.
sandbox-refusal-too_few = Il en faut { $wanted }, et la pile en a { $count }.
sandbox-refusal-named_as_hidden = Aucune pièce ne peut s’appeler « ? », qui désigne une pièce cachée.
sandbox-refusal-not_searching = Personne ne fouille une pile.
sandbox-refusal-must_end_search = Prenez d’abord une pièce, ou terminez la fouille.
sandbox-refusal-not_in_hand = Vous n’avez pas de « { $card } » en main.
sandbox-refusal-no_such_piece = La pile a { $count } pièces, et celle du dessus porte le numéro 0.
sandbox-refusal-own_hand = C’est déjà dans votre main.
sandbox-refusal-game_over = La partie est terminée.
sandbox-refusal-not_your_screen = Un autre joueur a l’écran.
sandbox-refusal-unknown_counter = Aucun compteur ne s’appelle « { $name } ». { $hint }
sandbox-refusal-no_such_seat = Il n’y a pas de place { $seat }. Elles vont de 0 à { $last }.
sandbox-refusal-enforces_nothing = Le bac à sable n’impose rien, et ne peut donc pas jouer la règle « { $name } ». Écrivez-la comme un rappel, sans « on ».

# Notation et positions

sandbox-notation-verb = Aucune action ne s’appelle « { $verb } ». { $hint }
sandbox-notation-shape = Écrivez « { $verb } » ainsi : { $example }
sandbox-position-look = L’aspect de « { $kind } » ne peut pas être affiché.
sandbox-position-hands = La position a { $found } mains, pour { $seats } places.
sandbox-position-twice = L’identifiant « { $id } » sert deux fois.
sandbox-position-empty = La pile « { $id } » n’a aucune pièce.
sandbox-position-hidden = Une position nomme chaque pièce. Une pièce appelée « ? » vient de la vue d’une place.
sandbox-position-piece = La boîte n’a aucune pièce appelée « { $name } ». { $hint }
sandbox-position-face = « { $name } » n’a pas de face « { $face } ».
