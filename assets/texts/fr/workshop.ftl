workshop-open = Atelier
workshop-heading = Règles maison · { $game }
workshop-my-rules = Mes règles maison
workshop-rules-name = Le nom de ces règles maison.
workshop-file-status =
    { $has_file ->
        [yes] **{ $file }**
       *[no] Aucun fichier
    }{ $unsaved ->
        [yes] {" "}· changements non enregistrés
       *[no] {""}
    }
workshop-pick = Choisir des règles…
workshop-example = Exemple
workshop-play = Jouer
workshop-to-lab = Labo
workshop-save-title = Enregistrer les règles maison sous
workshop-saved = Enregistré dans **{ $file }**. Modifiez ce fichier, et la fenêtre suivra.
workshop-goes-to = Fichier : **{ $file }**
workshop-save-and-play = Enregistrer et jouer
workshop-dealt-cards = Cette donne a été choisie pour que { $who } ait **{ $name }** en main dès le début.
workshop-dealt-tiles = Ce tirage a été choisi pour que **{ $name }** soit parmi les tuiles cachées les plus proches de { $who }.
workshop-dealt-abilities = Pour cette partie, les compétences sont en jeu, et { $who } a le personnage dont la compétence est **{ $name }**.
workshop-dealt-spells = Pour cette partie, { $who } a une armée qui peut lancer **{ $name }**.
workshop-discard-question = Abandonner vos changements ?
workshop-discard-help = Ils n’ont pas été enregistrés.
workshop-discard = Abandonner
workshop-delete = Supprimer
workshop-delete-question = Le supprimer ?
workshop-delete-help = **{ $name }** ne fera plus partie de ces règles maison.
workshop-deleted = Vous avez supprimé **{ $name }**.
workshop-put-back = Rétablir
workshop-mend-file = Le fichier est illisible. Corrigez-le dans un éditeur de texte, ou choisissez d’autres règles.

workshop-tab-options = Options
workshop-tab-cards = Cartes
workshop-tab-tiles = Tuiles
workshop-tab-abilities = Compétences
workshop-tab-spells = Sorts
workshop-tab-rules = Règles
workshop-tab-changes = Changements ({ $count })
workshop-no-changes = Rien ne diffère du jeu habituel.
workshop-default = par défaut : { $value }
workshop-restore = Revenir à la valeur par défaut
workshop-per-seat = Ce choix se fait dans le menu, à côté de chaque place.
workshop-about-cards = Remplissez une carte vierge : elle sera mêlée à la pioche.
workshop-about-tiles = Inventez une tuile : elle sera posée face cachée avec les autres.
workshop-about-abilities = Une nouvelle compétence remplace celle de son personnage.
workshop-about-spells = Toute unité qui lance des sorts, ou des miracles, apprend les nouveaux.
workshop-about-rules = Quand il arrive quelque chose à un joueur, et que les compteurs s’y prêtent, des effets s’ensuivent.
workshop-from-the-box = Dans la boîte
workshop-new-cards = Nouvelle carte
workshop-new-tiles = Nouvelle tuile
workshop-new-abilities = Nouvelle compétence
workshop-new-spells = Nouveau sort
workshop-new-rules = Nouvelle règle
workshop-title-cards = Atelier des cartes
workshop-title-tiles = Atelier des tuiles
workshop-title-abilities = Atelier des compétences
workshop-title-spells = Atelier des sorts
workshop-title-rules = Atelier des règles

workshop-no-preview = Votre création s’affichera ici.
workshop-nameless-rule = Règle maison
workshop-replaces = Sous ce nom, l’élément de la boîte est remplacé.
workshop-needs-character = Choisissez le personnage qui a cette compétence.
workshop-needs-effect = Ajoutez un effet, pour que la règle fasse quelque chose.
workshop-tile-use =
    { $when ->
        [at_once] Elle agit dès qu’on la retourne.
       *[held] Gardez-la, et jouez-la avant un déplacement.
    }
workshop-spell-use =
    { $kind ->
        [miracle] Un miracle
       *[spell] Un sort
    } sur { $target ->
        [friend] un allié
       *[enemy] un ennemi
    } à { $range } cm au plus.
workshop-when = Quand
workshop-if = Si
workshop-do = Effets, dans l’ordre
workshop-add-condition = Ajouter une condition
workshop-add-effect = Ajouter un effet
workshop-add-face = Ajouter une face au dé
workshop-remove-face = Retirer cette face
workshop-face = Ce qui arrive sur un { $face }
workshop-roll-help = Un dé choisit parmi plusieurs listes d’effets.
workshop-how-many = Combien
workshop-move-up = Faire ceci plus tôt
workshop-remove = Retirer
workshop-exit-L = Gauche
workshop-exit-S = Tout droit
workshop-exit-R = Droite

workshop-field-label = Libellé
workshop-help-label = Ce que lisent les joueurs.
workshop-field-name = Nom dans les fichiers
workshop-help-name = Un seul mot, pour les fichiers et la notation. Laissé vide, il suit le libellé.
workshop-field-rule_name = Nom
workshop-help-rule_name = Le journal l’affiche chaque fois que la règle se déclenche.
workshop-field-count = Exemplaires
workshop-field-exits = Sorties
workshop-help-exits = Une carte qui a des sorties est une carte chemin. Sans sortie, elle est rouge.
workshop-field-played_by = Jouée par
workshop-field-when = Moment
workshop-field-character = Personnage
workshop-field-kind = Genre
workshop-field-target = Cible
workshop-field-range = Portée (cm)
workshop-field-dice = Dés
workshop-field-accuracy = Précision
workshop-field-difficulty = Difficulté
workshop-field-stat = en
workshop-field-avoid_tiles = évite les tuiles
workshop-field-unit_name = Nom
workshop-field-name_en = Nom en anglais
workshop-field-name_fr = Nom en français
workshop-field-role = Emblème
workshop-field-models = Figurines
workshop-field-cost = PA par figurine
workshop-field-base = Socle (cm)
workshop-field-size = Taille
workshop-field-move = Mouvement (cm)
workshop-field-attack = Attaque
workshop-field-strength = Force
workshop-field-defence = Défense
workshop-field-resilience = Résistance
workshop-field-courage = Courage
workshop-field-health = Santé
workshop-field-authority = Autorité
workshop-field-power = Puissance
workshop-help-power = Le nombre de gemmes que chaque figurine permet de porter.
workshop-field-fear = Peur
workshop-help-fear = La difficulté du test de Courage qu’elle impose. À 0, elle n’en impose aucun.
workshop-field-scout = Éclaireur
workshop-field-artillery = Artillerie
workshop-field-weapon = Arme de tir
workshop-field-weapon_range = Portée (cm)
workshop-field-weapon_dice = Tirs
workshop-field-weapon_accuracy = Précision
workshop-field-weapon_strength = Force du tir
workshop-field-casts = Incantation

workshop-choice-none = aucun
workshop-choice-both = les deux joueurs
workshop-choice-u = M. U
workshop-choice-monster = le Monstre
workshop-choice-turn = à votre tour
workshop-choice-head_start = aussi pendant la prise d’avance
workshop-choice-catch = aussi après avoir rattrapé
workshop-choice-rescue = aussi en sauvetage
workshop-choice-answer = seulement en réponse
workshop-choice-held = gardée pour plus tard
workshop-choice-at_once = agit aussitôt
workshop-choice-spell = sort
workshop-choice-miracle = miracle
workshop-choice-enemy = un ennemi
workshop-choice-friend = un allié
workshop-choice-resilience = Résistance
workshop-choice-defence = Défense
workshop-choice-attack = Attaque
workshop-choice-strength = Force
workshop-choice-accuracy = Précision
workshop-choice-courage = Courage
workshop-choice-dice = Dés
workshop-choice-move = Mouvement
workshop-choice-sword = épée
workshop-choice-shield = bouclier
workshop-choice-bow = arc
workshop-choice-scout = éclaireur
workshop-choice-horse = cheval
workshop-choice-claw = griffe
workshop-choice-giant = géant
workshop-choice-cannon = canon
workshop-choice-leader = chef
workshop-choice-priest = prêtre
workshop-choice-mage = mage

workshop-who-self =
    { $on_unit ->
        [yes] votre unité
       *[no] vous
    }
workshop-who-opponent = un adversaire
workshop-who-opponents = chaque adversaire
workshop-who-chosen = un joueur au choix
workshop-who-both = les deux joueurs
workshop-who-u = M. U
workshop-who-monster = le Monstre
workshop-who-target = la cible

workshop-effect-miss_turn = Passer un tour
workshop-effect-win = Gagner
workshop-effect-roll = Lancer un dé
workshop-effect-play_again = Rejouer
workshop-effect-may_discard = Pouvoir défausser
workshop-effect-discard = Défausser
workshop-effect-discard_hand = Défausser la main
workshop-effect-draw = Piocher
workshop-effect-step_back = Reculer
workshop-effect-swap_roles = Échanger les rôles
workshop-effect-swap_hands = Échanger les mains
workshop-effect-new_chase = Nouvelle poursuite
workshop-effect-cancel = Annuler une carte
workshop-effect-extra_step = Pas en plus
workshop-effect-extra_wall = Mur en plus
workshop-effect-jump = Sauter un mur
workshop-effect-to_terminus = Au Terminus
workshop-effect-remove_wall = Retirer un mur
workshop-effect-take_tile = Prendre une tuile
workshop-effect-swap_places = Échanger les places
workshop-effect-points = Points de victoire
workshop-effect-elixir = Élixir
workshop-effect-wound = Blesser
workshop-effect-heal = Soigner
workshop-effect-modify = Modifier un profil
workshop-effect-appear = Appeler des pantins
workshop-effect-drop_gems = Lâcher des gemmes
workshop-effect-rout = Mettre en déroute

workshop-build-army = Composer une armée
workshop-army-of = Composer une armée · { $seat }
workshop-my-army = Mon armée
workshop-army-name = Le nom de cette armée.
workshop-army-needs-name = Donnez un nom à l’armée.
workshop-start-from = Partir de…
workshop-blank-army = Une armée vierge
workshop-pa = { $pa } PA
workshop-pa-range = { $rule } : de { $low } à { $high }
workshop-pa-help = Le coût de toutes les figurines. Une armée peut jouer s’il se situe entre les deux repères.
workshop-unit-cost = { $models } × { $cost } = **{ $pa } PA**
workshop-add-unit = Ajouter une unité
workshop-new-unit = Nouvelle unité
workshop-copy-unit = Une copie de cette unité
workshop-profile = Profil d’une figurine
workshop-powers = Armes et pouvoirs
workshop-spells-help = Si aucun n’est choisi, l’unité connaît tous ceux de son genre.
