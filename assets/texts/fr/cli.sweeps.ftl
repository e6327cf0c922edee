cli-flag-from = terminer de nombreuses fois une partie enregistrée depuis une de ses étapes (par défaut : l’étape actuelle), au lieu de nouvelles parties
cli-shape-from = PARTIE[:ÉTAPE]
cli-flag-keys = lister toutes les clés que prennent --sweep et --tune, avec leur valeur actuelle, sans rien jouer
