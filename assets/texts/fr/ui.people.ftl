ui-won-by = gagnée par { $names }
ui-finished-level = terminée sans vainqueur
