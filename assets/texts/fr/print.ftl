## The command

print-written = Le kit est dans { $file }. Imprimez-le à 100 %.
print-missing-subject = Indiquez un jeu ou un fichier, par exemple : tablee print norms --out kit.pdf
print-missing-out = Indiquez où écrire le PDF, par exemple : --out kit.pdf
print-unknown-subject = « { $name } » n’est ni un jeu ni un fichier. { $hint }
print-unknown-paper = Aucun format de papier ne s’appelle « { $name } ». { $hint }
print-too-many-pages = Le kit dépasserait { $most } pages. Réduisez le plateau ou le nombre de pièces.
print-unplayable = Le kit est prêt, mais injouable en l’état. { $problem }
print-missing-letters = Certains caractères manquent à la police et sont remplacés par { $sign } : { $letters }

## The window

print-open = Imprimer…
print-open-help = Un PDF du jeu avec ces règles, à découper pour jouer sur une vraie table.
print-save-title = Enregistrer le PDF sous
print-advice = Imprimez-le à 100 % (« taille réelle »).

## Every kit

print-number = { $number }
print-cm = { $cm } cm
print-page = Page { $number }
print-bar = Si cette barre ne mesure pas { $cm } cm, réimprimez à 100 % (« taille réelle »).
print-cut-advice = Collez la feuille sur du carton, puis coupez dans l’alignement des repères.
print-tape-advice = Coupez dans l’alignement des repères, posez les feuilles bord à bord et scotchez-les au dos.
print-sheet-of = { $title }, feuille { $sheet }
print-joins = contre { $sheet }
print-author = Niveau créé par { $name }.
print-house-rules = Règles maison
print-count = Nombre
print-name = Nom
print-effect = Effet
print-in-full = Textes longs en entier
print-in-full-advice = Un texte trop long pour sa pièce se termine par l’un de ces numéros.

## GET

print-get-cards = Cartes
print-get-backs = Dos des cartes
print-get-cards-advice = Imprimez en recto verso (bord long), ou collez chaque feuille à la suivante. Coupez dans l’alignement des repères.
print-get-deck = Le paquet
print-get-table = La table
print-get-table-size = La table fait { $cols } cartes sur { $rows }, soit { $width } × { $depth } cm.
print-get-obstacles = Marqueurs des cases bloquées
print-get-credit = GET est un jeu d’Isaac Fryxelius (FryxGames). Les dessins et la composition habituelle du paquet sont des substituts propres à Tablée.

## Les Norms

print-norms-overview = Le plateau en un coup d’œil
print-norms-size = Le plateau mesure { $width } × { $height } cm, sur { $sheets ->
        [one] une feuille
       *[other] { $sheets } feuilles
    }. Imprimez en recto seul. Prévoyez aussi un dé, et un sac pour les murs.
print-norms-board = Plateau
print-norms-pieces = Pièces
print-norms-pieces-advice = Découpez chaque pièce. Pliez les tuiles sur le pointillé et collez-les. Pliez les pions en tente, un pied collé sur l’autre.
print-norms-tiles = Tuiles spéciales ({ $count })
print-norms-walls = Murs ({ $count })
print-norms-pawns = Pions
print-norms-characters = Personnages
print-norms-partner = Partenaire : { $name }
print-norms-corner = Coin : { $name }
print-norms-held = À garder pour la jouer plus tard. { $effects }
print-norms-at_once = Agit aussitôt. { $effects }
print-norms-credit = Les Norms est un jeu de Marcello Carlino, Tom Longepierre, Gillian Sokoloff et Alexandre Viala. Les dessins, ainsi que le plateau et les capacités habituels, sont des substituts propres à Tablée.

## A skirmish: the plan

print-skirmish-plan = Plan de la table
print-skirmish-plan-advice = Les mesures sont en centimètres : x depuis le bord gauche, y depuis le bord supérieur.
print-skirmish-measures = Mise en place de la table
print-skirmish-scale = Échelle 1/{ $ratio }
print-skirmish-impassable = Infranchissable
print-skirmish-difficult = Terrain difficile
print-skirmish-cover = Couvert
print-skirmish-deployment = Déploiement
print-skirmish-side = Joueur { $number }, { $army }
print-skirmish-deploys = Déploiement : { $side }
print-skirmish-head-name = Nom
print-skirmish-head-kind = Type
print-skirmish-head-size = Taille
print-skirmish-head-x = Centre x
print-skirmish-head-y = Centre y
print-skirmish-head-shape = Forme
print-skirmish-rectangle = Rectangle de { $width } × { $depth }
print-skirmish-oval = Ovale de { $width } × { $depth }
print-skirmish-circle = Cercle de { $width } de diamètre
print-skirmish-turned = { $shape }, tourné de { $degrees }° en sens { $way ->
        [clockwise] horaire
       *[other] antihoraire
    }

## A skirmish: the cards

print-skirmish-cards = Cartes d’unité
print-skirmish-unit = { $models ->
        [one] 1 figurine
       *[other] { $models } figurines
    } · socle de { $base } cm · taille { $size } · { $pa } PA
print-skirmish-move = Mouvement
print-skirmish-dice = Dés
print-skirmish-attack = Attaque
print-skirmish-strength = Force
print-skirmish-defence = Défense
print-skirmish-resilience = Résistance
print-skirmish-courage = Courage
print-skirmish-health = Santé
print-skirmish-authority = Autorité
print-skirmish-power = Puissance
print-skirmish-range = Portée
print-skirmish-accuracy = Précision
print-skirmish-difficulty = Difficulté
print-skirmish-weapon = Tire jusqu’à { $range } cm : { $dice ->
        [one] 1 dé
       *[other] { $dice } dés
    }, Précision { $accuracy }, Force { $strength }.
print-skirmish-scout = Éclaireur : se déploie en dernier, dans l’une ou l’autre moitié.
print-skirmish-wounds = Blessures
print-skirmish-fear = Peur { $fear }.
print-skirmish-casts = Lance { $names }.
print-skirmish-spell = { $kind ->
        [miracle] Miracle
       *[spell] Sort
    }, lancé sur { $target ->
        [friend] un allié
       *[enemy] un ennemi
    }
print-skirmish-bases = Pions pour remplacer les figurines, { $cm } cm

## L’Anti Gemme

print-antigemme-structure = Colonne
print-antigemme-ring = Zone d’une colonne : { $cm } cm
print-antigemme-keep-out = Aucun déploiement à { $cm } cm ou moins
print-antigemme-credit = L’Anti Gemme est un scénario écrit pour Confrontation, de Rackham. Tablée n’a aucun lien avec Rackham : les règles d’escarmouche, les armées fournies et les dessins sont ses propres substituts.
print-antigemme-artillery = Artillerie : ses tirs peuvent endommager une colonne.
print-antigemme-puppets = Pantins
print-antigemme-puppet-base = Socle de { $base } cm · taille { $size }
print-antigemme-puppet-words = Insensibles à la peur et aux sorts. Un pantin tué laisse une gemme : de Lumière sur { $light } ou moins au dé, sinon de Ténèbres. Une colonne a { $ps } PS et { $resilience } en Résistance.
print-antigemme-templates = Gabarits en taille réelle
print-antigemme-columns = Colonnes de { $cm } cm de côté
print-antigemme-gems = Gemmes de Lumière et de Ténèbres, { $cm } cm
print-antigemme-puppet-bases = Pantins, { $cm } cm
print-antigemme-gauge = Réglette pour la zone d’une colonne, { $cm } cm
