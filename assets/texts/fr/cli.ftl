## Aide

cli-about = Tablée, un simulateur de jeux de table qui connaît les règles. Sans commande, il ouvre le menu.
cli-commands = commandes
cli-arguments = arguments
cli-shape-game = JEU
cli-shape-file = FICHIER
cli-shape-any_file = {"["}FICHIER]
cli-shape-level = NIVEAU
cli-shape-subject = FICHIER_OU_JEU
cli-shape-seats = PLACE,PLACE
cli-shape-set = CLÉ=VALEUR
cli-shape-sweep = CLÉ=A,B,C
cli-shape-tune = CLÉ=MIN..MAX
cli-shape-target = MESURE=VALEUR
cli-shape-folder = DOSSIER
cli-shape-address = ADRESSE
cli-shape-report = FICHIER.html
cli-shape-command = COMMANDE
cli-about-play = Passer directement à table.
cli-about-open = Ouvrir une partie enregistrée, ou en commencer une avec un pack, un niveau, des règles maison ou une armée.
cli-about-edit = Ouvrir l’éditeur de niveaux.
cli-about-check = Vérifier un niveau, des règles maison, un paquet, une armée, un pack ou une sauvegarde, et afficher ce qui en est compris.
cli-about-options = Afficher un fichier de règles maison où chaque option a sa valeur par défaut.
cli-about-pack = Réunir un niveau ou une boîte, avec tous ses fichiers, dans une archive zip.
cli-about-print = Créer un kit à imprimer, en PDF.
cli-about-referee = Répondre aux requêtes JSON des robots et des scripts, une par ligne.
cli-word-level_file = une carte Tiled à modifier ou, avec --game, le nom d’une nouvelle carte
cli-word-file = le fichier à lire
cli-word-subject = un jeu, un niveau, des règles maison, un paquet, une armée, un pack ou une sauvegarde
cli-flag-out = le fichier à écrire
cli-flag-paper = le format du papier (par défaut : a4)
cli-flag-game = le jeu, si le fichier ne le nomme pas
cli-flag-seats = qui s’assoit où : human ou le niveau d’un robot, après un nom si l’on veut, comme Ada:human,easy (par défaut : deux humains)
cli-flag-level = une carte Tiled, ou le nom d’un niveau fourni
cli-flag-rules = un fichier de règles maison
cli-flag-set = changer une option, comme walls=20 ou deck.stop=2 ; peut se répéter
cli-flag-seed = un nombre entier qui fixe tous les tirages (par défaut : un nouveau)
cli-flag-json = afficher un objet JSON
cli-flag-version = afficher la version
cli-flag-lang = la langue
cli-flag-help = afficher cette aide

## Mauvais usage

cli-wrong-usage = La commande n’est pas comprise ({ $cause }). Essayez --help.
cli-unknown-command = Aucune commande ne s’appelle « { $name } ». { $hint }
cli-unknown-flag = Le paramètre { $flag } n’existe pas ici. { $hint }
cli-missing-value = { $flag } attend une valeur.
cli-missing-game = Nommez un jeu, par exemple : tablee { $command } norms
cli-missing-file = Nommez un fichier, par exemple : tablee { $command } FICHIER
cli-extra-word = « { $word } » n’était pas attendu. Mettez entre guillemets une valeur qui contient des espaces.
cli-unknown-language = La langue « { $name } » n’existe pas. Au choix : { $known }.
cli-bad-set = --set attend CLÉ=VALEUR, pas « { $text } ».
cli-bad-seed = --seed attend un nombre entier de 40 chiffres au plus, pas « { $text } ».
cli-unknown-seat = --seats n’accepte pas « { $name } ». { $hint }
cli-name-too-long = Dans --seats, un nom compte au plus { $most } caractères.
cli-repeated-flag = { $flag } est donné plusieurs fois. Seule la dernière valeur, « { $value } », est retenue.
cli-idle-flag = { $flag } serait sans effet sur ce genre de fichier.
cli-internal-error = Tablée a rencontré une erreur interne ({ $cause }). Merci de la signaler.

## options

cli-options-intro = Règles maison pour { $title }. Changez ce que vous voulez, effacez le reste, puis lancez : tablee play { $game } --rules FICHIER
cli-options-name = Mes règles maison
cli-option = { $label } ({ $rule }). { $help }
cli-allows-switch = true ou false.
cli-allows-teams = Un numéro d’équipe par place, par exemple [0, 1, 0, 1]. Avec [], chacun joue pour soi.
cli-allows-choice = Au choix : { $names }.
cli-allows-per-seat = Pour chaque joueur, un fichier ou l’un de ces noms : { $names }.
cli-allows-counts = Chaque quantité va de 0 à { $most }.
cli-allows-number =
    { $kind ->
        [whole] Un nombre entier.
       *[decimal] Un nombre.
    }
cli-allows-range =
    { $kind ->
        [whole] Un nombre entier
       *[decimal] Un nombre
    } de { $low } à { $high }.

## check

cli-at-line = Ligne { $line } : { $message }
cli-check-heading =
    { $kind ->
        [level] Un niveau pour { $title }
        [pack] Un pack de scénario pour { $title }
        [save] Une partie enregistrée de { $title }
        [seat_file] Un fichier de joueur pour { $title }
       *[rules] Des règles maison pour { $title }
    }
cli-check-named = { $heading } : { $name }
cli-check-warning = Attention : { $message }
cli-check-problem = Problème : { $message }
cli-check-verdict =
    { $problems ->
        [0] { $warned ->
            [yes] On peut y jouer, mais lisez les avertissements.
           *[no] Aucun problème.
        }
        [one] Un problème.
       *[other] { $problems } problèmes.
    }

## referee

cli-line-too-long = La ligne dépasse la limite de { $megabytes } Mo.
cli-not-json = La ligne n’est pas du JSON en UTF-8 ({ $cause }).
cli-not-object = Une requête doit être un objet JSON.
cli-no-op = Une requête doit avoir un « op ». Au choix : { $known }.
cli-unknown-op = Aucun op ne s’appelle « { $name } ». { $hint }
cli-unknown-key = « { $op } » n’accepte pas la clé « { $name } ». { $hint }
cli-bad-request = Cette requête « { $op } » est mal formée : { $cause }.
cli-no-game = Aucune partie n’est en cours. Envoyez d’abord « new » ou « load ».
cli-not-your-turn = Ce n’est pas à la place { $seat } de décider de cette action.
cli-not-for-a-seat = Cette requête « { $op } » concerne d’autres places : elle ne peut pas avoir de clé « as ».
cli-nothing-to-undo = Il n’y a rien à annuler.
cli-nothing-to-redo = Il n’y a rien à rétablir.

## check : ce qui change

cli-check-differences = Ce qui change par rapport au jeu habituel :
cli-check-usual = Rien ne change par rapport au jeu habituel.
cli-check-brought = { $option } : { $names }.

## Les scénarios

cli-word-game = get, norms, antigemme ou skirmish. play et options acceptent aussi un niveau ou un scénario.
cli-word-map = une carte Tiled ou le fichier de son scénario, ou bien une boîte ou un tableur
cli-not-a-level = Ce n’est ni un niveau, ni le scénario d’une carte voisine. Essayez : tablee open FICHIER
cli-no-game-or-level = « new » demande un « game », ou un « level » qui en nomme un.
cli-check-part = { $title } :
