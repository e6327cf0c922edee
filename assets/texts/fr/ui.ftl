## Everywhere
ui-close = Fermer
ui-cancel = Annuler
ui-done = Terminé
ui-on = oui
ui-off = non
ui-number = { $number }
ui-percent = { $number } %
ui-joined = { $first } · { $second }
ui-list = { $items }
ui-times = { $name } ×{ $count }
ui-with-keys = **{ $label }**  { $keys }
ui-show-more = Afficher la suite (encore { $count })
ui-today = Aujourd’hui, { $time }
ui-yesterday = Hier, { $time }
ui-date =
    { $day } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    } { $year }, { $time }
ui-no-display = Aucun écran pour ouvrir une fenêtre. Les commandes check, options, playtest, pack, print et referee s’en passent.

## The menu
ui-motto = Prenez une chaise. La table connaît les règles.
ui-welcome = Bienvenue à table
ui-welcome-help = Choisissez une boîte et jouez. Rien à lire : la table vous guide et enregistre chaque coup.
ui-open-help = Une partie, le pack d’un ami, un niveau, des règles maison, un tableur ou une image. Vous pouvez aussi déposer le fichier ici.
ui-continue = Continuer
ui-watch = Revoir
ui-all-saved-games = Tout voir
ui-player-range = { $fewest } à { $most } joueurs
ui-player-count = { $count } joueurs
ui-minutes = { $count } min
ui-new-game = Nouvelle partie
ui-start = Lancer la partie
ui-seats = Places
ui-count-of = { $count } sur { $most }
ui-add-seat = Ajouter une place
ui-remove-seat = Retirer cette place
ui-a-person = Une personne joue à cette place
ui-a-bot = Un robot joue à cette place
ui-type-a-name = Saisissez un nom ici
ui-bot-random = Robot aléatoire
ui-bot-random-help = Joue n’importe quel coup permis.
ui-bot-easy = Robot facile
ui-bot-easy-help = Joue pour gagner, sans anticiper.
ui-level = Niveau
ui-own-file = Un fichier à vous…
ui-file-taken = **{ $name }** est prêt pour la nouvelle partie.
ui-house-rules = Règles maison
ui-house-rules-help = Sur le niveau « { $level } ». La page des règles montre ce qui change.
ui-all-house-rules = Toutes les règles maison
ui-changed-count =
    { $count ->
        [one] { $count } modifiée
       *[other] { $count } modifiées
    }
ui-changed = modifiée
ui-load-house-rules = Charger un fichier…
ui-reset = Règles habituelles

## Files
ui-saved-games = Parties enregistrées
ui-no-saves = Aucune partie pour l’instant. Toutes celles que vous jouerez seront enregistrées.
ui-actions =
    { $count ->
        [one] { $count } action
       *[other] { $count } actions
    }
ui-old-line = coups annulés
ui-experiment = essai
ui-finished-experiment = essai terminé
ui-finished = terminée
ui-delete = Supprimer
ui-delete-question = Supprimer cette partie ?
ui-delete-explanation = **{ $title }**, jouée par { $players }, sera perdue pour de bon.
ui-open = Ouvrir…
ui-save-as = Enregistrer sous…
ui-open-title = Ouvrir un fichier
ui-save-title = Enregistrer la partie sous
ui-open-file = Ouvrir
ui-save = Enregistrer
ui-name-or-path = Un nom de fichier, ou un chemin complet
ui-folder-up = Dossier parent
ui-folder-empty = Il n’y a ici ni dossier ni fichier { $kinds }.
ui-no-such-file = Aucun fichier ne s’appelle « { $name } » ici.
ui-replace = Le remplacer
ui-replace-question = Remplacer ce fichier ?
ui-exists = Il y a déjà ici un fichier nommé **{ $name }**.
ui-place-home = Dossier personnel
ui-place-desktop = Bureau
ui-place-documents = Documents
ui-place-downloads = Téléchargements
ui-place-computer = Ordinateur
ui-saved-as = Partie enregistrée sous **{ $file }**
ui-autosave-failed = **La partie n’a pas pu être enregistrée.** Elle continue, et Enregistrer sous peut la garder ailleurs. { $cause }

## Settings
ui-settings = Réglages
ui-setting-language = Langue
ui-setting-scale = Taille de l’interface
ui-setting-scale-help = Elle ne dépasse jamais ce que la fenêtre peut contenir.
ui-scale-auto = Suivre la fenêtre
ui-setting-sounds = Sons
ui-setting-motion = Animations réduites
ui-setting-motion-help = Les pièces vont droit à leur place.
ui-setting-pace = Rythme des robots
ui-pace-slow = Lent
ui-pace-steady = Posé
ui-pace-fast = Rapide
ui-setting-hands = Mains secrètes
ui-setting-hands-help = Entre deux personnes devant cet écran.
ui-hands-cover = Chacun son tour
ui-hands-peek = Maintenir pour voir
ui-hands-open = Visibles
ui-setting-fullscreen = Plein écran

## The table
ui-menu = Menu
ui-rules = Règles
ui-gallery = Galerie
ui-fit = Cadrer
ui-mute = Couper le son
ui-no-sound = Faute de sortie audio, la table reste muette. Coupez le son pour ne plus voir ce message.
ui-unmute = Remettre le son
ui-undo = Annuler
ui-redo = Rétablir
ui-log = Journal
ui-players-heading = Joueurs
ui-to-play = { $name } · joue
ui-your-turn = **À vous, { $name }.** { $advice }
ui-your-turn-in-the-past = **Plus tôt : { $name } joue.** { $advice }
ui-hand-over = **Au tour de { $name }.** L’autre détourne les yeux.
ui-take-up = Prendre ma main
ui-bot-thinks = **{ $name }** joue…
ui-bot-waits = **{ $name }** doit jouer, et vous attend.
ui-bot-restarted = Le robot s’est arrêté sans prévenir ; il a été relancé.
ui-bot-replaced = Le robot ne cesse de s’arrêter : ses coups sont désormais tirés au hasard.
ui-play-on = Reprendre
ui-clock-minutes = Il reste **{ $minutes } min**
ui-clock-seconds = Il reste **{ $seconds } s**
ui-pause = Pause
ui-let-go = Échap pour reposer
ui-read-rule = Lire la règle
ui-branched = La partie repart d’ici. La suite annulée reste parmi les parties enregistrées.
ui-result-stands = La partie repart d’ici, à titre d’essai. La partie terminée garde son résultat.
ui-briefing = Présentation
ui-choice-gone = { $file } était choisi la dernière fois, mais n’est plus là.
ui-choices-replaced = { $file } remplace une partie de ce que vous aviez choisi.
ui-choices-back = Revenir à mes choix
ui-level-seat-file = Laisser le niveau et les règles décider
ui-undo-question = Revenir sur ce qui a été vu ?
ui-undo-explanation = Depuis, une carte a été piochée, un dé lancé ou une tuile retournée. Le résultat sera le même, et tout le monde le connaît.
ui-undo-once = Revenir
ui-undo-stay = Rester ici
ui-undo-always = Revenir sans plus demander
ui-start-again = Recommencer
ui-main-menu = Menu principal
ui-game-not-saved = Cette partie n’a pas pu être enregistrée : elle serait perdue.
ui-unsaved-question = Quitter cette partie ?
ui-leave-anyway = Quitter quand même
ui-game-is-saved = Cette partie est déjà enregistrée.
ui-tutorial-not-saved = Un tutoriel n’est pas enregistré.
ui-quit = Quitter
ui-wins = { $name } gagne !
ui-draw = Match nul
ui-rematch = Revanche

## The rules page
ui-rules-of = Règles : { $game }
ui-ruling = Notre arbitrage
ui-stand-in = Notre substitut
ui-house-rules-in-force = **{ $name }** : cette partie s’écarte des règles ci-dessous.
ui-controls = Souris et clavier
ui-controls-list =
    Glisser, ou deux clics | Déplacer une pièce.
    Échap, clic droit | La reposer.
    Molette, + et − | Zoomer.
    Glisser le tapis, Ctrl+flèches | Déplacer la vue.
    F | Cadrer toute la table.
    Tab, Entrée | Atteindre un bouton, et l’actionner.
    Ctrl+Z, Ctrl+Y | Annuler et rétablir.
    Ctrl+N | Une note sur ce coup.
    Ctrl+S, Ctrl+O | Enregistrer sous, et ouvrir.
    F1 | Les règles, à celle que cite un refus.
    Ctrl+F | Chercher dans les règles.
    H | Un conseil. H de nouveau, puis Entrée, le joue.
    M, F11 | Couper le son, et plein écran.

## The hint, and the stronger bots
ui-hint = Conseil
ui-hint-coming = Recherche d’un bon coup…
ui-hint-given = **{ $what }** { $why }
ui-play-it = Le jouer
ui-bot-normal = Robot normal
ui-bot-normal-help = Pèse chaque coup, et répond aussitôt.
ui-bot-hard = Robot difficile
ui-bot-hard-help = Anticipe, et prévoit vos réponses.

## Unexpected errors
ui-error = **Une erreur s’est produite dans Tablée.** Votre partie est intacte. Le détail est dans { $file }
ui-error-unreported = **Une erreur s’est produite dans Tablée**, et aucun rapport n’a pu être écrit : { $error }
ui-briefing-start = À la table
ui-briefing-back = Reprendre la partie
ui-scenario = Scénario
ui-seats-set-by-scenario = Le scénario fixe le nombre de places.
ui-choose-folder-title = Choisir un dossier
ui-choose-folder = Ce dossier
