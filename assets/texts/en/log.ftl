log-fold = { $count } plain moves
log-fold-until = { $count } plain moves, until { $until }
log-save = Save the log as text
log-file-name = { $game } log
log-title = { $game }: { $level }
log-players = Played by { $names }.
log-note = Note: { $text }
