## L’abandon

core-log-resigned = **{ $who }** abandonne.
core-refusal-has_resigned = { $who } a abandonné.
core-position-resigned = « resigned » doit citer des places de cette partie, une fois chacune, et en laisser au moins une.
core-position-resigned-to-move = Qui a abandonné ne peut plus jouer, et une partie ne continue pas avec un seul camp. Annulez d’abord l’abandon.
core-bad-resignation = « { $text } » n’est pas une action. Écrivez « resign » et le numéro d’une place, par exemple « resign 0 ».
core-which-seat =
    { $seat ->
        [0] Première place
        [1] Deuxième place
        [2] Troisième place
       *[3] Quatrième place
    }
