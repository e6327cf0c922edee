core-and = et
core-sentences = { $first } { $second }
core-with-rule = { $message } ({ $rule })
core-in-file = { $file } : { $message }
core-in-line = { $file }, ligne { $line } : { $message }
core-did-you-mean = Vouliez-vous dire « { $name } » ?
core-known-names =
    { $count ->
        [0] Aucun n’est permis ici.
       *[other] Au choix : { $names }.
    }
core-player = Joueur { $number }
core-bot = Robot { $number }

core-no-effect = Rien ne se passe.
core-roll = Lancez un dé à { $faces } faces.
core-roll-face = Sur un { $face } : { $effects }
core-after-roll = Quel que soit le dé : { $effects }
core-trigger = Quand { $event } : { $effects }
core-trigger-if = Quand { $event }, si { $conditions } : { $effects }
core-condition = { $count } vaut { $sign } { $number }
core-sign-exactly = exactement
core-sign-other_than = autre chose que
core-sign-less_than = moins de
core-sign-at_most = au plus
core-sign-more_than = plus de
core-sign-at_least = au moins
core-house-rule = Règle maison pour **{ $who }** : { $name }.
core-effect-ran = { $source }, pour **{ $who }** : { $effect }
core-chain-stopped = { $source } a déclenché plus de { $limit } effets de suite : les suivants sont abandonnés.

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
