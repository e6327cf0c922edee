tutorial-learn = L’apprendre en 5 minutes
tutorial-count = Leçon { $number } sur { $count }
tutorial-next = Suite
tutorial-show-me = Le faire pour moi
tutorial-well-done = Réussi
tutorial-play-on = Jouer !
tutorial-not-now = Les règles le permettent, mais cette leçon demande autre chose. Suivez les repères sur la table.
tutorial-read-first = Lisez d’abord la leçon dans le panneau, puis pressez son bouton.
tutorial-prompt-read = { $keys ->
        [yes] **Lisez la leçon** à droite, puis pressez Entrée.
       *[no] **Lisez la leçon** à droite, puis cliquez sur Suite.
    }
