log-fold = { $count } coups simples
log-fold-until = { $count } coups simples, jusqu’au { $until }
log-save = Enregistrer le journal en texte
log-file-name = Journal { $game }
log-title = { $game } : { $level }
log-players = Partie jouée par { $names }.
log-note = Note : { $text }
