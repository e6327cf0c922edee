ui-won-by = won by { $names }
ui-finished-level = finished, no winner
