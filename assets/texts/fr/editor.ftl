## The screen

editor-heading =
    { $changed ->
        [yes] Éditeur · modifié
       *[no] Éditeur
    }
editor-title = Éditeur
editor-card-help = Dessinez vos propres niveaux.
editor-card-unsaved = Un travail non enregistré vous attend.
editor-untitled = Sans titre
editor-tools = Outils
editor-pieces = Éléments
editor-show = Afficher
editor-selected = Sélection
editor-key = Touche : **{ $key }**
editor-zoom-minus = **Dézoomer**  −
editor-zoom-plus = **Zoomer**  +
editor-cm = { $cm } cm
editor-wrong-cm = { $rule } · { $cm } cm
editor-at-point = Pointeur { $x } ; { $y } cm
editor-place = { $x } ; { $y }
editor-table-size = Table de { $width } × { $depth } cm
editor-grid-size = { $cols } × { $rows } cases
editor-at-cell = Case { $cell }
editor-seat =
    { $seat ->
        [0] Sud
       *[1] Nord
    }
editor-snap = Pas de { $cm } cm
editor-snap-help = Les éléments s’alignent sur ce pas, sur le milieu de la table et entre eux. Maintenez **Ctrl** ou **Alt** pour les déplacer librement.
editor-not-changed = **Rien n’a été modifié.** { $cause }
editor-bad-number =
    « { $typed } » n’est pas { $whole ->
        [yes] un nombre entier
       *[no] un nombre
    } entre { $low } et { $high }.
editor-crosses-itself = Un contour a au moins trois sommets et ne se croise pas lui-même.

## Starting

editor-start-title = Quel niveau modifier ?
editor-start-afresh = Partir de zéro
editor-blank = Un niveau vierge
editor-blank-get = Une table nue, à redimensionner et à encombrer.
editor-blank-norms = Un simple hexagone autour de l’arrivée.
editor-blank-antigemme = De l’herbe et les deux colonnes.
editor-copy-of = Partir d’une copie
editor-copy-title = { $title } (variante)
editor-your-levels = Vos niveaux
editor-unsaved-work = Travail non enregistré
editor-recover = Les récupérer
editor-recover-question = Récupérer vos modifications ?
editor-recover-help = Ce niveau a des modifications qui n’ont jamais été enregistrées. Dernière modification : { $time }.
editor-discard = Abandonner
editor-discard-question = Abandonner ce travail ?
editor-discard-help = Il n’a jamais été enregistré : vous ne pourrez pas le retrouver.
editor-which-game = Pour quel jeu ?
editor-which-game-help = **{ $name }** ne nomme pas son jeu. Votre réponse y sera inscrite à l’enregistrement.
editor-no-such-level = Ce fichier n’existe pas. Pour créer un niveau sous ce nom, terminez-le par .tmx et ajoutez --game.

## Files

editor-new = Nouveau niveau…
editor-open = Ouvrir un niveau…
editor-save = Enregistrer
editor-save-help = **Enregistrer le niveau**  Ctrl+S
editor-save-as = Enregistrer sous…
editor-save-title = Enregistrer le niveau sous
editor-saved =
    Niveau enregistré sous **{ $file }**. { $state ->
        [faulty] Il ne sera jouable qu’une fois ses défauts corrigés.
        [listed] Il figure désormais parmi les niveaux du menu.
       *[elsewhere] Ouvrez-le depuis le menu pour y jouer.
    }
editor-unsaved-question = Enregistrer d’abord ce niveau ?
editor-unsaved-help = Il a des modifications qui ne sont dans aucun fichier.
editor-unread = Un autre programme a modifié **{ $name }**, et ces modifications ne sont pas dans l’éditeur.
editor-keep-failed = **Enregistrez sans tarder :** aucune copie de secours ne peut être écrite dans { $folder }. { $cause }
editor-unkept-help = Faute de copie de secours, il sera perdu si vous quittez la partie sans revenir à l’éditeur.
editor-play-anyway = Jouer quand même
editor-not-saved = Le niveau n’a pas été enregistré
editor-pack-failed = Le pack n’a pas été écrit
editor-elsewhere = Choisir un autre endroit…
editor-reloaded = **{ $name }** a été modifié par un autre programme, puis rechargé.{ $unsaved ->
        [yes] {" "}Annulez pour retrouver vos modifications non enregistrées.
       *[no] {""}
    }
editor-reload-failed = Un fichier modifié par un autre programme est illisible. L’éditeur garde ce qu’il avait. { $cause }
editor-pack = Exporter un pack…
editor-pack-short = Pack
editor-pack-help = **Exporter un pack :** un seul fichier, avec tout ce qu’il faut à un ami pour jouer à ce niveau.
editor-pack-heading = Un pack pour un ami
editor-pack-about = Un seul fichier réunit le niveau, tout ce dont il dépend et les règles maison de votre choix.
editor-pack-faulty = Ce niveau a des défauts. Votre ami pourra le modifier, mais pas y jouer.
editor-pack-export = Exporter…
editor-pack-written = Le pack est dans **{ $file }**. Votre ami n’aura qu’à le déposer sur la fenêtre de Tablée.
editor-pack-title = Exporter le pack sous
editor-print = Imprimer…
editor-print-help = **Imprimer :** un PDF pour jouer à ce niveau sur une vraie table.
editor-paste = Coller
editor-controls = Souris et clavier

## About the level

editor-details = Titre, auteur et présentation…
editor-details-short = Détails
editor-details-title = À propos de ce niveau
editor-by = Par { $author }
editor-about-title = Titre
editor-about-author = Auteur
editor-about-briefing = Présentation
editor-about-title-other = Titre en anglais
editor-about-briefing-other = Présentation en anglais
editor-title-hint = Le nom affiché dans le menu
editor-author-hint = Qui l’a créé
editor-armies = Armées
editor-armies-help = Celles que le menu propose avec ce niveau.
editor-options = Options…
editor-options-short =
    { $count ->
        [0] Options
       *[other] Options ({ $count })
    }
editor-options-title = Options de ce niveau
editor-options-help = Elles sont enregistrées dans le niveau et valent à chaque partie. Les règles maison l’emportent sur elles.
editor-try-rules = Essayer avec des règles maison
editor-try-rules-help = Elles valent pour les vérifications, les essais, le pack et le PDF, mais ne sont pas enregistrées dans le niveau.
editor-no-rules = Sans règles maison
editor-under-rules = Règles maison : { $name }

## Playing

editor-play = Jouer
editor-play-help = **Essayer le niveau à table,** puis revenir.  Ctrl+T
editor-play-bot = Contre un robot
editor-play-people = Entre joueurs humains
editor-play-watch = Regarder les robots y jouer
editor-mend-first = Un niveau qui a des défauts peut être enregistré, mais pas joué. Corrigez-les d’abord.
editor-back = Éditeur
editor-fair = Équitable ?
editor-fair-help = Des robots jouent ce niveau de nombreuses fois, pour montrer qui gagne et où tout se passe.
editor-fair-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
editor-fair-quick = Un aperçu : seul un gros déséquilibre se voit.
editor-fair-usual = Chaque taux à 7 points près environ.
editor-fair-long = À 3 points près environ.
editor-fair-stop = Arrêter là
editor-fair-progress = Parties jouées : { $done } sur { $total }
editor-fair-running-help = Modifier le niveau met fin à cet essai.
editor-fair-dropped = Le niveau a changé : les robots ont cessé d’y jouer. Relancez l’essai quand il sera prêt.
editor-share-help = Le taux réel est très probablement entre **{ $low }** et **{ $high }**. Une part égale serait de { $even }.
editor-wins = Gagne à { $share }
editor-no-heat = Sans carte de chaleur
editor-per-game = { $count } par partie

## Problems

editor-problems = Problèmes
editor-passed = Vérifié
editor-tally =
    { $faults ->
        [0] Aucun défaut
        [one] 1 défaut
       *[other] { $faults } défauts
    }{ $warnings ->
        [0] {""}
       *[other] , { $warnings } avis
    }
editor-more-findings = Et { $count } de plus.
editor-problem-help = Cliquez pour en sélectionner la cause. **F1** ouvre la règle.
editor-bad-options = Options illisibles
editor-warning = Avis
editor-unknown-class = Classe inconnue
editor-problem-column_near_edge = Trop près du bord
editor-problem-column_gap = Mauvais écart
editor-problem-column_off_line = Hors de la ligne médiane
editor-problem-column_count = Il faut deux colonnes
editor-problem-column_turned = Colonne de travers
editor-problem-column_base = Colonne de mauvaise taille
editor-problem-no_centre_scenery = Rien au centre
editor-problem-no_room = Pas assez de place
editor-problem-no_free_cell = Aucune case libre
editor-problem-no_goal = Pas d’arrivée
editor-problem-several_goals = Plusieurs arrivées
editor-problem-no_terminus = Il manque un Terminus
editor-problem-no_start = Il manque un départ
editor-problem-too_few_starts = Trop peu de départs
editor-problem-no_way = Arrivée inaccessible
editor-passed-line = Les colonnes sont sur la ligne médiane
editor-passed-gap = Leur écart est le bon
editor-passed-margin = Elles sont assez loin des bords
editor-passed-centre = Un décor occupe le centre
editor-passed-room = Les deux armées peuvent se déployer
editor-passed-goal = Il y a une seule arrivée
editor-passed-starts = Il y a assez de départs
editor-passed-termini = Chaque départ a son Terminus
editor-passed-ways = Tout le monde peut atteindre l’arrivée
editor-passed-path = Il y a la place pour un chemin gagnant
editor-passed-deck = Le paquet peut être distribué

## Tools

editor-tool-select = Sélectionner et déplacer
editor-tool-brush = Peindre
editor-tool-fill = Remplir
editor-tool-rectangle = Tracer un rectangle
editor-tool-ellipse = Tracer une ellipse
editor-tool-polygon = Tracer un polygone
editor-tool-ruler = Règle graduée
editor-tool-sight = Vue depuis un point
editor-symmetry-help = Ce que vous ajoutez, modifiez ou retirez se répète des autres côtés.
editor-symmetry-none = Sans symétrie
editor-symmetry-across = Miroir gauche-droite
editor-symmetry-down = Miroir haut-bas
editor-symmetry-half = Demi-tour
editor-symmetry-two = D’ordre 2, autour de l’arrivée
editor-symmetry-three = D’ordre 3, autour de l’arrivée
editor-symmetry-six = D’ordre 6, autour de l’arrivée
editor-show-zones = Zones
editor-show-deployment = Déploiement
editor-show-grid = Grille
editor-show-names = Noms
editor-show-steps = Pas restants
editor-show-ways = Chemins courts
editor-do-copy = **Copier**  Ctrl+C
editor-do-duplicate = **Dupliquer**  Ctrl+D
editor-do-delete = **Retirer**  Suppr
editor-do-turn = **Un quart de tour.** T tourne de 15°.
editor-do-twin = **Ajouter son jumeau** de l’autre côté. Choisissez d’abord une symétrie.

## Advice

editor-advice-brush = **{ $name }.** Cliquez ou glissez pour peindre.
editor-advice-fill = **{ $name }.** Cliquez pour remplir une plage.
editor-advice-cells =
    { $count ->
        [0] **Cliquez sur une case,** ou encadrez-en plusieurs.
       *[other] **Glissez la sélection** pour la déplacer. Maj l’étend.
    }
editor-advice-select =
    { $count ->
        [0] **Déplacez un élément,** ou prenez-en un dans la palette.
       *[other] **{ $count } éléments.** Glissez-les, ou tournez-les avec T.
    }
editor-advice-one = **{ $name }.** { $state ->
        [structure] Glissez-la, ou saisissez sa position.
        [reach] Tirez-le, ou tirez le carré qui règle sa portée.
        [corner] Les flèches déplacent ce sommet ; Suppr le retire.
        [polygon] Glissez l’élément, une poignée ou un sommet.
       *[other] Glissez l’élément ou une poignée.
    }
editor-advice-place = **{ $name }.** Cliquez pour poser. Maj pour en poser d’autres.
editor-advice-rectangle = **{ $name }.** Glissez pour tracer un rectangle.
editor-advice-ellipse = **{ $name }.** Glissez pour tracer une ellipse.
editor-advice-polygon = **{ $name }.** Cliquez sur chaque sommet, puis sur le premier.
editor-advice-ruler = **Règle.** Glissez, ou cliquez aux deux bouts.
editor-advice-sight = **Vue.** Le terrain ombré est caché. Cliquez pour rester là.
editor-advice-move = **Déplacement : { $count ->
        [one] { $name }
       *[other] { $count } éléments
    }.** Maj pour aller tout droit.
editor-advice-resize = **Dimensions : { $name }.** Maj pour garder les proportions.
editor-advice-turn = **Rotation : { $name }.** Maj pour des pas de 45°.
editor-advice-corner = **Contour : { $name }.** Il ne doit pas se croiser.
editor-advice-draw = **Tracé : { $name }.** Maj pour des côtés égaux.
editor-keys-brush = **{ $name }.** Visez avec les flèches, peignez avec Espace.
editor-keys-fill = **{ $name }.** Visez avec les flèches, remplissez avec Espace.
editor-keys-cells = **Espace sélectionne une case,** et Alt+flèches la déplace.
editor-keys-select =
    { $count ->
        [0] **1 à 0** prend un nouvel élément. **Page suiv.** en sélectionne un.
       *[other] **{ $count } éléments.** Les flèches les déplacent, T les tourne.
    }
editor-keys-one = **{ $name }.** Flèches pour déplacer, T pour tourner, Entrée pour saisir ses mesures.
editor-keys-place = **{ $name }.** Visez avec les flèches, plus vite avec Maj. Espace pour poser.
editor-keys-rectangle = { editor-keys-place }
editor-keys-ellipse = { editor-keys-place }
editor-keys-polygon = **{ $name }.** Espace ajoute un sommet, Entrée ferme le contour.
editor-keys-ruler = **Règle.** Appuyez sur Espace à chaque bout.
editor-keys-sight = **Vue.** Le terrain ombré est caché. Les flèches déplacent l’œil.

## Cells

editor-cells-selected =
    { $count ->
        [one] Une case
       *[other] { $count } cases
    }
editor-field-cols = Colonnes
editor-field-cols-help = La largeur de la carte, en cases. Ce qui dépasse est coupé.
editor-field-rows = Rangées
editor-field-rows-help = La hauteur de la carte, en cases. Ce qui dépasse est coupé.
editor-steps = { $count } pas
editor-get-mug = Tasse
editor-get-bowl = Bol
editor-get-blocked-note = Bloque sa case
editor-get-empty = Table nue
editor-get-empty-note = Libère une case
editor-norms-floor = Case
editor-norms-floor-note = Sol ordinaire
editor-norms-empty = Trou
editor-norms-empty-note = Pas de case ici
editor-norms-spot = Case à tuile
editor-norms-spot-note = Reçoit une tuile
editor-norms-wall = Mur
editor-norms-wall-note = Déjà construit
editor-norms-goal = Arrivée
editor-norms-goal-note = Une seule
editor-norms-start-group = Départs
editor-norms-terminus-group = Terminus
editor-norms-start = Départ : { $who }
editor-norms-start-note = Là où ce personnage commence. Le repeindre le déplace.
editor-norms-terminus = Terminus : { $who }
editor-norms-terminus-note = L’arrêt de bus de ce personnage. Le repeindre le déplace.

## The battlefield

editor-pieces-selected = { $count } éléments
editor-deploys-here =
    Camp { $seat ->
        [0] sud (joueur 1)
       *[1] nord (joueur 2)
    }
editor-preset-column = Colonne
editor-preset-rock = Rocher
editor-preset-shrine = Sanctuaire
editor-preset-pond = Marais
editor-preset-wood = Bois
editor-preset-south = Zone sud
editor-preset-north = Zone nord
editor-kind-column = Colonne
editor-kind-impassable = Infranchissable
editor-kind-difficult = Difficile
editor-kind-cover = Couvert
editor-kind-deployment = Déploiement
editor-kind-none = Décor
editor-kind-column-note = Il en faut deux
editor-kind-column-help = Sa zone s’étend sur { $zones } cm, et nul ne se déploie à moins de { $deployment } cm (A1, A4).
editor-kind-impassable-help = Aucune figurine ne peut y entrer (B6).
editor-kind-difficult-help = Un centimètre y en coûte { $factor } (B6).
editor-kind-cover-help = Les figurines y sont à l’abri des tirs (B8).
editor-kind-none-help = Les règles l’ignorent. Donnez-lui une classe pour qu’il compte.
editor-class-help = Ce que les règles y voient.
editor-look-help = Son apparence. Les règles n’en tiennent pas compte.
editor-name-help = Les messages le désignent par ce nom.
editor-shape-rectangle = Rectangle
editor-shape-ellipse = Ellipse
editor-shape-polygon = Polygone
editor-shape-capsule = Capsule
editor-shape-tile = Image
editor-sight-help = Une colonne cache ce qui est derrière elle. Un terrain plus grand que les deux figurines aussi, sauf si l’une d’elles s’y trouve (B8).
editor-field-eye = Taille de la plus grande figurine
editor-field-eye-help = L’infanterie a le plus souvent la taille 2, et la cavalerie 3.
editor-field-table-width = Largeur de table
editor-field-table-width-help = La table grandit ou rétrécit autour de son centre.
editor-field-table-depth = Profondeur
editor-field-table-depth-help = Du bord d’une armée à celui de l’autre.
editor-field-x = X
editor-field-x-help = Du bord gauche de la table à son centre.
editor-field-y = Y
editor-field-y-help = Du bord haut de la table à son centre.
editor-field-turn = Angle
editor-field-turn-help = En degrés, dans le sens horaire.
editor-field-width = Largeur
editor-field-width-help = Avant rotation.
editor-field-depth = Longueur
editor-field-depth-help = Avant rotation.
editor-field-size = Taille
editor-field-size-help = Sa hauteur. Il cache deux figurines l’une à l’autre si toutes deux sont plus petites (B8).
editor-field-corner-x = X du sommet
editor-field-corner-x-help = Depuis le bord gauche de la table.
editor-field-corner-y = Y du sommet
editor-field-corner-y-help = Depuis le bord haut de la table.

## The list of controls

editor-controls-list =
    Clic, glisser | Utiliser l’outil. Avec Maj, étendre la sélection.
    Glisser (bouton droit ou milieu), Ctrl+flèches | Déplacer la vue.
    Molette, + et −, F | Zoomer, et voir tout le niveau.
    Échap, clic droit | Abandonner un geste, un outil ou la sélection.
    1 à 0 | Prendre un élément de la palette.
    Flèches, Espace | Déplacer le curseur, et cliquer avec.
    V, B, G | Sur des cases : sélectionner, peindre et remplir.
    Alt+flèches | Sur des cases : déplacer la sélection.
    V, R, E, P, M, L | Sur un champ de bataille : sélection, rectangle, ellipse, polygone, règle et vue.
    Page suiv., Page préc. | Sélectionner l’élément suivant ou précédent. Maj garde les autres.
    Flèches, T | Déplacer des éléments de 1 cm (Maj : 5 cm, Alt : 0,1 cm), et les tourner.
    Entrée | Aller aux mesures de l’élément sélectionné. Échap en revient.
    C, I | Aller au sommet suivant d’un polygone ou d’un itinéraire, et en insérer un.
    Début, Fin | Mettre un terrain devant les autres, ou derrière.
    Ctrl+A, C, X, V, D | Tout sélectionner, copier, couper, coller et dupliquer.
    Suppr | Retirer la sélection.
    Ctrl+Z, Ctrl+Y | Annuler et rétablir.
    Ctrl+S, Ctrl+Maj+S | Enregistrer, et enregistrer sous.
    Ctrl+T | Essayer le niveau à table.
    Ctrl+E, Ctrl+P | Exporter un pack, et imprimer.
    Tab, Entrée | Atteindre un bouton ou un champ, et le valider.
