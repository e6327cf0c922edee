## Listes et galerie

workshop-about-rules = Une règle peut réagir à ce qui arrive, interdire, ajouter une action ou tenir un compte. Cliquez sur l’une d’elles pour la modifier.
workshop-list-rules = Règles, dans l’ordre où elles s’appliquent
workshop-list-actions = Actions
workshop-list-counters = Compteurs
workshop-earlier-rules = L’appliquer avant celle du dessus
workshop-earlier-actions = La monter
workshop-earlier-counters = Le monter
workshop-new-counters = Nouveau compteur
workshop-title-actions = Atelier des actions
workshop-title-counters = Compteur
workshop-from-nothing = Partir de zéro
workshop-from-a-template = Ou prendre une idée, et l’adapter
workshop-kind-trigger = Réaction
workshop-kind-standing = Règle permanente
workshop-kind-action = Action
workshop-kind-reminder = Rappel
workshop-about-trigger = Quand quelque chose arrive, des effets suivent.
workshop-about-standing = Elle interdit ou change quelque chose, aussi longtemps que vous le dites.
workshop-about-action = Un nouveau bouton pour le joueur dont c’est le tour.
workshop-about-reminder = Une règle écrite avec vos mots, que les joueurs appliquent à la main.
workshop-comes-with =
    { $count ->
        [one] Avec une autre règle
       *[other] Avec { $count } autres règles
    }
workshop-still-used = **{ $name }** sert encore dans { $users }. Modifiez ou supprimez cela d’abord.

## Une règle

workshop-as-players-read = Les joueurs liront
workshop-called = { $kind } : { $name }
workshop-give-name = donnez-lui un nom…
workshop-rule-name = Nom de la règle
workshop-rule-label = Texte de son bouton
workshop-new-action = Nouvelle action
workshop-drop-rule = Retirer cette règle
workshop-when = Quand { $event },
workshop-when-title = Quand…
workshop-whenever = { $event },
workshop-no-event = Pendant toute la partie
workshop-at-all-times = En permanence :
workshop-with = Avec
workshop-with-a-unit = Avec une de vos unités
workshop-then = alors, { $may } :
workshop-may =
    { $may ->
        [yes] si vous le souhaitez
       *[no] sans vous demander
    }
workshop-you-may = vous pouvez faire ceci :
workshop-how-often = Cela arrive { $once }.
workshop-action-limits = Vous pouvez le faire { $once }, et { $ends }.
workshop-no-limit =
    { $action ->
        [yes] autant que vous voulez
       *[no] à chaque fois
    }
workshop-ends-turn =
    { $ends ->
        [yes] cela termine votre tour
       *[no] votre tour continue
    }
workshop-by-hand = on rappelle aux joueurs : { $text }
workshop-write-text = écrivez votre règle ici…
workshop-reminder-text = Ce que les joueurs doivent faire
workshop-add-remark = Ajouter une remarque pour les joueurs
workshop-remark = Remarque : { $text }
workshop-remark-text = Une remarque qui suit la règle
workshop-option-is = « { $option } » est réglé sur { $value }.
workshop-misfit = « { $part } » ne convient plus ici. Cliquez sur la partie en rouge pour la changer, ou revenez en arrière (Ctrl+Z).
workshop-needs-text = Écrivez ce que les joueurs doivent faire.
workshop-needs-standing = Dites ce que la règle interdit ou change.
workshop-later-needs-effect = Ajoutez l’effet qui viendra plus tard.
workshop-endless = Telle quelle, cette action pourrait servir sans fin. Limitez-la, faites-lui terminer le tour, ou faites-lui dépenser ce que sa condition exige.

## Une règle permanente

workshop-add-standing = Interdire ou changer quelque chose
workshop-you-may-not = Vous ne pouvez pas…
workshop-for-you = Changer une option, pour vous seul
workshop-for-profiles = Modifier un profil
workshop-setting = Pour vous, { $option } vaut { $value }.
workshop-only-some-units = Seulement pour certaines unités
workshop-for-units = pour { $units }
workshop-those-units = une telle unité

## Conditions

workshop-if = si { $condition }
workshop-while = Tant que ceci est vrai : { $condition }
workshop-own-if = Seulement si { $condition }
workshop-offered-if = Proposé seulement si { $condition }
workshop-first-if = { $condition }
workshop-and-if = et { $condition }
workshop-or-if = ou bien { $condition }
workshop-always = dans tous les cas
workshop-condition-any = l’une de ces choses est vraie :
workshop-condition-not = ceci est faux :
workshop-condition-unit = l’unité est
workshop-condition-some = il y a
workshop-new-unit-condition = l’unité est d’une certaine sorte…
workshop-new-some-condition = il y a une unité d’une certaine sorte…
workshop-add-another-condition = Ajouter une autre condition
workshop-and-also = Et aussi…
workshop-or-else = Ou bien…
workshop-opposite = La changer en son contraire
workshop-or-another = Ou autre chose…
workshop-typed-value = Comme l’écrit un fichier ou le journal
workshop-of-event = Ce qui vient d’arriver
workshop-of-game = Dans ce jeu
workshop-of-units = Unités
workshop-of-opponents = Vos adversaires
workshop-opponents-count = Chez un adversaire…
workshop-number = Un nombre
workshop-by-number = Un nombre fixe…
workshop-by-count = Une valeur du jeu ou un compteur…
workshop-by-minus = L’opposé d’une valeur ou d’un compteur…

## Filtres

workshop-and = { $first } et { $second }
workshop-a-unit-that = Une unité…
workshop-add-trait = Préciser quelle unité
workshop-trait-near = près de …
workshop-trait-not = qui n’est pas d’une certaine sorte…
workshop-is-not = qui n’est pas
workshop-filter-not = { $denial } ({ $units })
workshop-filter-near = à { $within } cm ou moins par rapport à { $names }
workshop-distance = Distance (cm). À 0, ils se touchent.

## Effets

workshop-more = Plus
workshop-shared-effects = Compteurs, dés, délais et choix
workshop-effect-add = Ajouter à un compteur
workshop-effect-set = Régler un compteur
workshop-effect-later = Plus tard
workshop-effect-choose = Proposer un choix
workshop-effect-say = Afficher un message
workshop-add-help = Il monte, ou baisse avec un nombre négatif.
workshop-set-help = Il prend une nouvelle valeur.
workshop-later-help = Des effets attendent un prochain tour.
workshop-choose-help = Un joueur choisit parmi plusieurs listes d’effets.
workshop-say-help = Tout le monde le lit, et le journal le garde.
workshop-only-if = Seulement si…
workshop-put-off = Le remettre à un prochain tour
workshop-replace-effect = Le remplacer par…
workshop-copy = En faire une copie
workshop-move-down = Le faire après le suivant
workshop-asides = { $effect } ({ $asides })
workshop-aside = { $title } : { $value }
workshop-comma = { $first }, { $second }
workshop-for = Pour
workshop-which = Lequel
workshop-how-much = Combien. Un nombre négatif retire.
workshop-as-usual = comme d’habitude
workshop-aim-self =
    { $on_unit ->
        [yes] votre unité
       *[no] vous
    }
workshop-aim-target =
    { $in_rule ->
        [yes] l’unité de votre choix
       *[no] la cible
    }
workshop-aim-that = ce que désigne l’événement
workshop-aim-units = toutes les unités d’une sorte
workshop-aim-among = une unité à choisir parmi certaines
workshop-aim-usual = comme d’habitude
workshop-take-that = Ce que désigne l’événement
workshop-another-effect = Un autre effet…
workshop-face = Sur un { $face } :
workshop-faces = Faces du dé
workshop-option = Option { $number } : { $label }
workshop-option-label = Texte de son bouton
workshop-no-label = donnez-lui un nom…
workshop-add-option = Ajouter une option
workshop-offer-only-if = La proposer seulement si…
workshop-new-text = Votre message
workshop-field-text = Message
workshop-field-turns = Tours d’attente
workshop-field-counter = Compteur
workshop-field-label_fr = Libellé en français

## Compteurs et textes

workshop-counters = Compteurs
workshop-new-counter = Un nouveau compteur…
workshop-my-counter = Or
workshop-counter-name = Nom du compteur, par exemple « Or »
workshop-counter = Le compteur { $label } est tenu { $per }. Il part de { $start }, { $min } et { $max }.
workshop-per-seat-counter = pour chaque joueur
workshop-per-table-counter = pour toute la table
workshop-per-unit-counter = pour chaque unité
workshop-counter-start = Sa première valeur
workshop-counter-min = Sa plus petite valeur
workshop-counter-max = Sa plus grande valeur
workshop-no-min = n’a pas de minimum
workshop-no-max = n’a pas de maximum
workshop-min = ne descend pas sous { $limit }
workshop-max = ne dépasse pas { $limit }
workshop-used-by = Il sert dans { $users }. Un changement de nom y sera reporté.
workshop-unused = Aucune règle ne s’en sert encore. Choisissez-le dans une condition, ou dans l’effet « Ajouter à un compteur ».
workshop-quoted = « { $text } »
workshop-in-english = { $title } (en anglais)
workshop-in-french = En français, si le texte ci-dessus est en anglais
workshop-optional = facultatif
workshop-for-choose = Qui choisit

## Noms des effets propres aux jeux, et de leurs réglages

workshop-effect-extend_move = Allonger ce déplacement
workshop-effect-move_wall = Déplacer un mur
workshop-effect-peek = Regarder une tuile
workshop-effect-give_tile = Donner une tuile
workshop-effect-steal_tile = Voler une tuile
workshop-effect-extra_turn = Tour supplémentaire
workshop-effect-end_turn = Finir le tour
workshop-effect-wound_each = Blesser chaque figurine
workshop-effect-remove = Retirer de la table
workshop-effect-revive = Ramener une unité
workshop-effect-end_battle = Finir la bataille
workshop-effect-give_gems = Passer des gemmes
workshop-field-within = Portée, en cases
workshop-field-slide = Glissement maximal, en cases (0 : sans limite)
workshop-field-spare_new = Épargne les murs tout neufs
workshop-field-tile = Tuile
workshop-no-card = n’importe quelle carte
workshop-no-tile = aucune en particulier
workshop-side-any = de n’importe quel camp
workshop-aim-that_own = celle qui vient d’agir
workshop-setting-units = Pour une telle unité, { $option } vaut { $value }.
workshop-add-floor = Garder une part de la valeur habituelle
workshop-floor = Il reste au moins { $percent } % de la valeur habituelle.
workshop-percent = Pour cent
workshop-field-tags = Étiquettes
workshop-help-tags = Des mots de votre choix, séparés par des virgules. Les règles maison peuvent désigner des unités par leurs étiquettes.
workshop-unread-counter = Aucune règle ne lit encore le compteur « { $name } » : il s’affiche, mais ne change rien. Servez-vous-en dans une condition, ou comme nombre d’un effet.
