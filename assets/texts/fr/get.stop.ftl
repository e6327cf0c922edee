## STOP entre deux personnes

get-unseen-prompt = **{ $name }**, laissez-vous passer cette carte ? Si oui, **E** : aucune main n’est montrée.
get-question-unseen = **{ $name }** : laisser passer **{ $card }** ?
get-button-look = Voir ma main
get-button-look-help = Pour répondre, ou voir si vous le pouvez. L’autre détourne les yeux.
get-featured-stop = Cartes STOP
get-featured-stop-help = Un STOP annule la carte que votre adversaire vient de jouer. Le paquet de base n’en a pas ; essayez-en deux.
get-question-returning = Carte acceptée. Retour à **{ $name }** : l’autre détourne les yeux
