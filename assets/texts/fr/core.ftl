core-and = et
core-sentences = { $first } { $second }
core-with-rule = { $message } ({ $rule })
core-in-file = { $file } : { $message }
core-in-line = { $file }, ligne { $line } : { $message }
core-did-you-mean = Vouliez-vous dire « { $name } » ?
core-known-names =
    { $count ->
        [0] Il n’y a rien à choisir.
       *[other] Au choix : { $names }.
    }
core-player = Joueur { $number }
core-bot = Robot { $number }

core-unknown-game = Aucun jeu ne s’appelle « { $name } ». { $hint }
core-unknown-bot = Aucun robot ne s’appelle « { $name } ». { $hint }
core-lacks-part =
    { $part ->
        [bots] { $game } n’a pas de robots.
        [survey] { $game } ne se prête pas aux parties d’essai.
        [levels] { $game } se joue sans niveau.
        [editor] { $game } n’a pas d’éditeur de niveaux.
        [print_kit] { $game } n’a pas de kit à imprimer.
       *[other] { $game } ne propose pas cela.
    }
core-game-over = La partie est terminée.
core-nothing-to-measure = Ce jeu n’a pas de centimètres à mesurer.
core-bad-position = Cette position est injouable. { $cause }
core-position-of-other-game = Cette position vient de « { $found } », pas de « { $wanted } ».
core-position-step = Le « step » d’une position doit être un entier positif ou nul.
core-wrong-shape = Données mal formées ({ $cause }).
core-event-unknown = Un événement de type { $type } ne peut pas se produire ici.
core-event-lacks = Il manque « { $name } » à l’événement « { $type } ».
core-event-value = Dans l’événement « { $type } », « { $name } » ne peut pas valoir { $value }.
core-event-stray = L’événement « { $type } » n’a pas d’argument { $name }.
core-no-such-seat = « { $key } » vaut { $seat }, mais les places vont de 0 à { $last }.
