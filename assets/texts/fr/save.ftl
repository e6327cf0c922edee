save-not-a-save = Ce n’est pas une partie enregistrée.
save-newer-format = Cette partie a été enregistrée au format { $found } par une version plus récente de Tablée. Celle-ci lit le format { $known } : mettez-la à jour pour ouvrir la partie.
save-unknown-format = Cette partie a été enregistrée dans un format inconnu, « { $found } ». Cette version lit le format { $known }.
save-torn-line = La dernière ligne de la sauvegarde (ligne { $line }) est tronquée : la partie reprend juste avant.
save-pictures-missing =
    Il manque { $count ->
        [one] une image
       *[other] { $count } images
    } dans { $folder }. La partie elle-même est entière. Enregistrer sous écrit un fichier qui contient ses images.
save-damaged = La sauvegarde est abîmée. { $cause }
save-unreadable = Cette ligne est illisible ({ $detail }).
save-stray-line = Cette ligne n’est ni un coup, ni une position parmi les coups qui la précèdent.
save-step-out-of-order = Le coup { $expected } devrait se trouver ici, et « { $action } » en est un autre.
save-odd-effect = « { $name } » a un effet, « { $effect } », que ce jeu ne sait pas appliquer tel qu’il est écrit.
save-free-hand-events = Un coup de la main libre doit avoir exactement un événement.
