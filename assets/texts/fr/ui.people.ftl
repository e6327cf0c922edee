ui-won-by = gagnée par { $names }
ui-finished-level = terminée sans vainqueur
ui-note = Note
ui-note-where =
    { $step ->
        [0] Avant le premier coup · { $chapter }
       *[other] Coup { $step } · { $chapter }
    }
ui-note-hint = Qu’est-ce qui était flou, long, injuste ou amusant ici ?
ui-note-earlier = Le coup d’avant
ui-note-later = Le coup d’après
ui-note-remove = Supprimer
ui-note-done = Terminé
ui-kept-in-a-copy = C’est gardé dans une copie, parmi vos parties. **Enregistrer sous** le met dans le fichier que vous avez ouvert.
ui-rating-question = Comment était cette partie ?
ui-rating-stars = { $stars } sur 5
ui-rating-word = Un mot ?
ui-rating-title = { $name }, en un mot
ui-rating-hint = Tendue, trop longue, serrée…
