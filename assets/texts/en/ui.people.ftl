ui-won-by = won by { $names }
ui-finished-level = finished, no winner
ui-note = Note
ui-note-where =
    { $step ->
        [0] Before the first move · { $chapter }
       *[other] Step { $step } · { $chapter }
    }
ui-note-hint = What was unclear, dull, unfair or fun here?
ui-note-earlier = The step before
ui-note-later = The step after
ui-note-remove = Remove
ui-note-done = Done
ui-kept-in-a-copy = This is kept in a copy, among your saved games. **Save as** puts it in the file that you opened.
ui-rating-question = How was this game?
ui-rating-stars = { $stars } out of 5
ui-rating-word = Add a word
ui-rating-title = { $name }, in a word
ui-rating-hint = Tense, too long, close…
