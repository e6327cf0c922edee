sandbox-round = Manche { $round }
sandbox-turn = Tour { $turn }
sandbox-hand-over = **L’écran passe à { $name }.** Les autres détournent les yeux.
sandbox-end-turn = Finir le tour
sandbox-hand-back = Rendre l’écran
sandbox-hand-screen = Passer l’écran à { $name }, sans finir le tour.
sandbox-has-screen = A l’écran.
sandbox-in-hand =
    { $turn ->
        [yes] Joue · { $count } en main
       *[no] { $count } en main
    }
sandbox-declare-winner = Déclarer un vainqueur, ce qui termine la partie.
sandbox-who-wins = Qui gagne ?
sandbox-tool-move = **Déplacer.** Glissez les pièces, ou le tapis pour déplacer la vue.
sandbox-tool-select = **Sélectionner.** Cliquez sur les pièces, ou entourez-les. Maj fait de même, sauf avec la règle.
sandbox-tool-ruler = **Règle.** Glissez d’un objet à un autre pour mesurer de bord à bord. Touche : L
sandbox-cm = { NUMBER($cm, minimumFractionDigits: 1, maximumFractionDigits: 2) } cm
sandbox-degrees = { $degrees }°
sandbox-hand-empty = Glissez une carte ici pour la prendre en main.
sandbox-play-down = Jouer face cachée
sandbox-play-down-help = Les cartes quittent votre main face cachée. X retourne celle que vous tenez.
sandbox-peek = Maintenez le bouton ici, ou P, pour voir votre main. Sortez par une carte pour la jouer.
sandbox-empty-title = La table est vide
sandbox-empty-help = Déposez un tableur sur la fenêtre : chaque ligne devient une carte. Déposez une image : elle devient un plateau.
sandbox-searching = Vous fouillez { $what }, de haut en bas. Cliquez sur une pièce pour la prendre en main.
sandbox-search-done = Ne rien prendre
sandbox-field = { $heading } : **{ $value }**
sandbox-advice-free = Tout se glisse. Clic droit pour le reste.
sandbox-advice-empty = Déposez un fichier sur la fenêtre.
sandbox-advice-held = Posez où vous voulez. La molette fait pivoter.
sandbox-advice-held-card = Posez sur la table ou un joueur. X retourne.
sandbox-advice-select = Cliquez sur des pièces, ou entourez-les.
sandbox-advice-selected = Sélection de { $count } : glissez, ou clic droit.
sandbox-advice-ruler = Glissez pour mesurer. L range la règle.
sandbox-advice-search = Prenez une pièce, ou rien.
sandbox-face-down = Face cachée
sandbox-selection = Sélection de { $count }
sandbox-holds =
    { $sort ->
        [card] { $count } { $count ->
        [one] carte
       *[other] cartes
    }
        [die] { $count } { $count ->
        [one] dé
       *[other] dés
    }
       *[other] { $count } { $count ->
        [one] pièce
       *[other] pièces
    }
    }
sandbox-tip-piece = **Double clic** pour retourner. **Clic droit** pour le reste.
sandbox-tip-stack = **Glissez** pour prendre le dessus, ou glissez **le nombre** pour tout déplacer. **Clic droit** pour le reste.
sandbox-tip-bag = **Glissez** pour tirer une pièce, ou glissez **le nombre** pour déplacer le sac. **Clic droit** pour le reste.
sandbox-tip-die = **Double clic** pour lancer. **Clic droit** pour le reste.
sandbox-tip-grip = **Glissez** ici pour tout déplacer.
sandbox-tip-locked = Cette pile est verrouillée. **Clic droit** pour la libérer.
sandbox-drop-hand = Dans votre main
sandbox-do-roll = Lancer
sandbox-do-flip = Retourner
sandbox-do-shuffle = Mélanger
sandbox-do-turn = Pivoter d’un quart
sandbox-do-search = Fouiller
sandbox-do-gather = Empiler
sandbox-do-lock = Verrouiller
sandbox-do-unlock = Déverrouiller
sandbox-do-large = Voir en grand
sandbox-do-draw = En prendre { $count } en main
sandbox-do-draw-all = Tout prendre en main
sandbox-do-deal = En distribuer { $count } à chacun
sandbox-do-take = En poser { $count } à côté
sandbox-do-play = Jouer face visible
sandbox-do-play-down = Jouer face cachée
sandbox-do-give = Donner à { $name }
sandbox-do-win = { $name } gagne
sandbox-named = **{ $name }**
sandbox-a-stack = une pile
sandbox-stacks = { $count } piles
sandbox-more = { $count } de plus
sandbox-hidden-piece = une carte face cachée
sandbox-unnamed =
    { $count ->
        [one] { $sort ->
        [card] une carte face cachée
       *[other] une pièce face cachée
    }
       *[other] une pile de { $count }
    }
sandbox-log-move = { $who } déplace { $what }.
sandbox-log-turn = { $who } fait pivoter { $what } de { $degrees }°.
sandbox-log-flip = { $who } retourne { $what }.
sandbox-log-flip-up =
    { $count ->
        [one] { $who } révèle **{ $top }**.
       *[other] { $who } retourne { $what } : **{ $top }** est dessus.
    }
sandbox-log-shuffle = { $who } mélange { $what }.
sandbox-log-lock = { $who } verrouille { $what }.
sandbox-log-unlock = { $who } déverrouille { $what }.
sandbox-log-roll = { $who } lance { $dice } : **{ $faces }**.
sandbox-log-roll-total = { $who } lance { $dice } : { $faces }, soit **{ $total }**.
sandbox-log-take = { $who } prend { $what } dans { $source }.
sandbox-log-take-onto = { $who } prend { $what } dans { $source }, et l’ajoute à { $onto }.
sandbox-log-put = { $who } ajoute { $what } à { $onto }.
sandbox-log-play = { $who } joue { $what }.
sandbox-log-play-onto = { $who } joue { $what } sur { $onto }.
sandbox-log-draw = { $who } en pioche { $count } dans { $source }.
sandbox-log-draw-piece =
    { $who } ramasse { $count ->
        [one] une pièce
       *[other] { $count } pièces
    } sur la table.
sandbox-log-deal = { $who } en distribue { $count } à chacun, depuis { $source }.
sandbox-log-receive = { $who } reçoit { $cards }.
sandbox-log-give = { $who } donne une carte à { $to }.
sandbox-log-search = { $who } fouille { $what }.
sandbox-log-picked = { $who } y prend une pièce.
sandbox-log-picked-nothing = { $who } n’y prend rien.
sandbox-log-add = { $who } : { $counter } { $change }, soit **{ $value }**.
sandbox-log-add-other = { $who }, pour { $owner } : { $counter } { $change }, soit **{ $value }**.
sandbox-log-turn-start = **Tour { $turn } : { $who }.**
sandbox-log-hand-over = { $who } a l’écran.
sandbox-log-win = La victoire revient à **{ $who }**.
sandbox-keys-line = Les **flèches** choisissent une pile, **Entrée** prend et pose, **C** ouvre son menu, **E** finit le tour.
sandbox-controls-list =
    Glisser une pile | En prendre le dessus. Posez-le au milieu d’une autre pour les empiler.
    Glisser son nombre, Ctrl+glisser | Déplacer toute la pile.
    Molette, T | Faire pivoter ce qui est tenu. T vaut aussi pour ce qui est sous le pointeur.
    Maj+clic, Maj+glisser | Sélectionner plusieurs piles, pour les manier ensemble.
    Clic droit, C | Le menu d’une pile, d’une sélection ou d’une carte de votre main.
    Double clic | Lancer des dés, ou retourner une pièce seule.
    X, S, R | Retourner, mélanger et lancer. X retourne aussi une carte sortie de votre main.
    D, 1 à 9 | Piocher une pièce, ou ce nombre.
    O, G, K | Fouiller une pile, empiler une sélection, verrouiller ou déverrouiller.
    Z | Voir une pièce en grand.
    B | Parcourir une pile face visible.
    Maj+clic sur + ou − | Changer un compteur de 10.
    L, E, P | La règle, finir le tour, et regarder une main posée face cachée.
    Flèches, Entrée | Aller de pile en pile, prendre, déplacer et poser. Maj fait de petits pas.
sandbox-its-stack = sa pile
sandbox-advice-visiting = Puis rendez l’écran à { $name }.
