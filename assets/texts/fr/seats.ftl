## Les joueurs, en cours de partie

seats-title = Joueurs
seats-help = Renommer un joueur, confier une place à un robot ou la reprendre.
seats-help-names = Renommer un joueur.
seats-change = Modifier ce joueur
seats-person = Une personne
seats-done = Terminé
seats-resign = Abandonner
seats-resign-entry = Abandonner…
seats-resign-question = Abandonner ?
seats-resigns = { $name } abandonne
seats-has-resigned = A abandonné
seats-play-on = Continuer à jouer
seats-resign-ends = La partie s’arrête aussitôt, et l’autre camp gagne. Vous pourrez revenir en arrière.
seats-resign-goes-on = Qui abandonne quitte la table avec ses pièces, et les autres continuent. Vous pourrez revenir en arrière.
seats-resign-may-end = Qui abandonne quitte la table avec ses pièces. S’il ne reste qu’un camp, il gagne. Vous pourrez revenir en arrière.
seats-hand-returns = La main de **{ $name }** va se retourner. L’autre détourne les yeux.
