## Lecture du TOML

rules-not-toml = Ce n’est pas du TOML valide : { $cause }.
rules-bad-line = Ce n’est pas du TOML valide ({ $cause }) : { $text }
rules-slip-curly-quotes = Le TOML demande des guillemets droits ("), pas typographiques : { $text }
rules-slip-backslash = En TOML, un chemin s’écrit avec / ou entre apostrophes droites : { $text }
rules-slip-comma = En TOML, un nombre n’a pas de virgule, et un décimal prend un point : { $text }
rules-slip-bare-word = En TOML, un mot se met entre guillemets, sauf true et false en minuscules : { $text }
rules-too-deep = Les tables et les listes s’imbriquent sur plus de { $most } niveaux.
rules-a-table = une table
rules-a-list = une liste
rules-quoted = « { $text } »

## Clés

rules-unknown-key = La clé « { $key } » est inconnue. { $hint }
rules-missing-key = Il manque « { $key } ».{ $example }
rules-key-twice = « { $key } » figure deux fois, car « { $first } » désigne la même clé.
rules-unknown-option = Aucune option ne s’appelle « { $name } ». { $hint }
rules-option-outside-table = « { $key } » est une option : sa place est sous la ligne [options].
rules-is-seat-file = Avec « { $key } », c’est le fichier d’un joueur, pas des règles maison. Indiquez-le dans l’option « { $option } ».

## Valeurs

rules-not-table = « { $key } » doit être une table de clés et de valeurs, pas { $found }.{ $example }
rules-not-counts = « { $key } » doit donner des quantités, comme NOM=2,AUTRE=0, pas { $found }.
rules-not-switch = « { $key } » doit valoir true ou false, pas { $found }.
rules-not-whole = « { $key } » doit être un nombre entier, pas { $found }.
rules-not-number = « { $key } » doit être un nombre, pas { $found }.
rules-not-text = « { $key } » doit être un texte entre guillemets, pas { $found }.
rules-unclear-number = « { $key } » vaut { $found }, ce qui peut être un décimal ou des milliers. N’écrivez que des chiffres.
rules-huge-number = « { $key } » vaut { $found }, ce qui dépasse de loin les limites.
rules-out-of-range = « { $key } » doit valoir de { $low } à { $high }, pas { $found }.
rules-too-low = « { $key } » doit valoir au moins { $limit }, pas { $found }.
rules-too-high = « { $key } » doit valoir au plus { $limit }, pas { $found }.
rules-not-above = « { $key } » doit valoir plus de { $limit }, pas { $found }.
rules-not-below = « { $key } » doit valoir moins de { $limit }, pas { $found }.
rules-text-too-long = « { $key } » dépasse { $most } caractères.
rules-text-not-allowed = « { $key } » ne peut pas valoir { $found }.
rules-unknown-choice = « { $key } » ne peut pas valoir { $found }. { $hint }
rules-too-few =
    « { $key } » demande au moins { $fewest ->
        [one] un élément
       *[other] { $fewest } éléments
    }.
rules-too-many =
    « { $key } » accepte au plus { $most ->
        [one] un élément
       *[other] { $most } éléments
    }.

## Matériel et joueurs

rules-unsafe-name = « { $key } » ne peut pas valoir { $found }. Un nom commence par une lettre ou un chiffre, et compte au plus { $most } lettres, chiffres, « _ », « + » ou « - ». Mettez le reste dans « label ».
rules-name-twice = « { $name } » est défini deux fois.
rules-unknown-component = « { $key } » compte « { $name } », qui n’existe pas. { $hint }
rules-no-seat-file = « { $key } » désigne le fichier « { $name } », qui n’existe pas.
rules-seats-exactly = { $game } se joue à { $most }, pas à { $count }.
rules-seats-between = { $game } se joue de { $fewest } à { $most }, pas à { $count }.
rules-unplayable =
    { $more ->
        [0] Cette partie ne peut pas se jouer. { $problem }
        [one] Cette partie ne peut pas se jouer. { $problem } Il y a un autre problème.
       *[other] Cette partie ne peut pas se jouer. { $problem } Il y a { $more } autres problèmes.
    }

## Déclencheurs

rules-unknown-event = Ce jeu n’a pas d’événement nommé « { $name } ». { $hint }
rules-event-too-late = Une règle ne peut pas guetter « { $name } », car aucun effet ne peut le suivre.
rules-unknown-count = Ce jeu n’a pas de compteur nommé « { $name } ». { $hint }
rules-unknown-sign = « { $key } » porte le signe « { $sign } », qui est inconnu. { $hint }
rules-not-comparison = « { $key } » doit être un nombre ou une comparaison comme ">= 2", et non { $found }. Un intervalle s’écrit en liste, comme [">= 1", "<= 3"], et il n’y a pas de formules.

## Le langage des règles

rules-unknown-counter = Aucun compteur ne s’appelle « { $name } ». Déclarez-le sous [[counters]]. { $hint }
rules-unsafe-counter = « { $key } » ne peut pas valoir { $found }. Le nom d’un compteur commence par une lettre, et compte au plus { $most } lettres, chiffres ou « _ ». Mettez le reste dans « label ».
rules-counter-taken = « { $name } » a déjà un sens dans les conditions de ce jeu. Donnez un autre nom au compteur.
rules-teams-by-seat = « { $key } » donne l’équipe de chaque place, dans l’ordre. Pour deux équipes de deux, écrivez [0, 1, 0, 1].
rules-counter-start = Le compteur « { $name } » doit commencer entre son « min » et son « max ».
rules-counter-owner =
    Le compteur « { $name } » est tenu pour { $per ->
        [unit] chaque unité
        [table] la table
       *[seat] chaque joueur
    }, que cet effet ne vise pas.
rules-aimed-twice = « { $key } » ne va pas avec « { $other } ». N’en gardez qu’un.
rules-no-that =
    { $event ->
        [none] « { $key } » demande un événement : sa place est dans une règle qui a « on ».
       *[other] L’événement « { $event } » ne nomme rien que cet effet puisse prendre pour « that ».
    }
rules-no-event = « { $key } » demande un événement : sa place est dans une règle qui a « on ».
rules-unknown-argument = Cet événement n’a pas d’argument « { $name } ». { $hint }
rules-secret-argument = « { $name } » est un secret de l’événement « { $event } », qu’une règle trahirait en le lisant.
rules-not-a-count = « { $key } » demande un nombre, et « { $name } » n’en est pas un.
rules-unknown-verb = Ce jeu n’a pas d’action qui commence par « { $name } » et puisse être interdite. { $hint }
rules-verb-takes-no-name = « { $verb } » ne s’interdit qu’en entier : écrivez ce mot seul.
rules-option-is-fixed = L’option « { $name } » ne peut pas changer en cours de partie. Réglez-la sous [options].
rules-once-without-unit = Cet événement ne nomme aucune unité : « { $key } » ne peut pas valoir « unit ».
rules-does-nothing = Cette règle ne fait rien. Donnez-lui « do », « forbid », « set » ou « text ».
rules-key-of-other-kind =
    { $kind ->
        [standing] Une règle qui interdit, règle ou modifie vaut tant que son « if » est vrai, et ne peut pas avoir « { $key } ». Faites deux règles.
        [reminder] Un rappel n’a qu’un texte à montrer, et ne peut pas avoir « { $key } ».
       *[trigger] Une règle qui a « on » et « do » ne peut pas avoir « { $key } ». Mettez-le dans un des effets.
    }
rules-endless-action = L’action « { $name } » pourrait servir sans fin. Donnez-lui « once », ou « ends_turn = true », ou des effets qui puissent rendre faux son « if ».
rules-unknown-name =
    « { $key } » nomme « { $name } », qui n’est pas { $kind ->
        [cards] une carte
        [tiles] une tuile
        [units] une unité de ces armées
        [tags] une étiquette de ces armées
        [roles] un rôle
        [places] une zone ou un décor de ce niveau
        [zones] une zone de ce niveau
        [structures] une structure de ce niveau
        [entries] une entrée ou une zone de ce niveau
        [routes] une ligne de ce niveau
        [carried] un jeton ou un neutre
        [leavers] un jeton, un neutre ou une unité
        [neutrals] un neutre de [[neutrals]]
        [reserves] une réserve de [[reserves]]
        [stats] une valeur de profil
        [counters] un compteur
        [rules] une règle maison
        [actions] une action
       *[other] dans ce jeu
    }. { $hint }
rules-no-scenario-file = Son scénario est le fichier « { $name } », qui ne se trouve pas à côté.
