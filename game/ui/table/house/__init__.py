"""What house rules add to every table: counters, coming effects, actions, choices and their log."""
