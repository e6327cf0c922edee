## Les effets d’un scénario, et leurs clés

workshop-effect-spawn = Faire entrer quelque chose
workshop-effect-reveal = Retourner des jetons
workshop-effect-drop_tokens = Lâcher ses jetons
workshop-field-neutral = Neutre
workshop-field-token = Jeton
workshop-field-reserve = Réserve
workshop-field-at = Où
workshop-field-what = Quels objets
workshop-no-neutral = aucun neutre
workshop-no-reserve = aucune réserve
workshop-no-at = près de l’unité, ou par son entrée
workshop-no-what = ce dont parle la règle
