
# La boîte dans le menu

sandbox-box-title = La boîte
sandbox-box-empty = Une table vide
sandbox-box-nothing = Encore rien dessus
sandbox-box-summary = { $parts }
sandbox-box-count-board =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
sandbox-box-count-card =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
sandbox-box-count-token =
    { $count ->
        [one] { $count } jeton
       *[other] { $count } jetons
    }
sandbox-box-count-die =
    { $count ->
        [one] { $count } dé
       *[other] { $count } dés
    }
sandbox-box-from-pack = Venue d’un pack
sandbox-box-edit = Modifier la boîte
sandbox-box-drop-help = Déposez un tableur, des images ou un dossier d’images sur la fenêtre.
sandbox-box-usual-name = Ma boîte

# Son éditeur

sandbox-box-itself = Nom, table et règles
sandbox-box-rules = Comment jouer
sandbox-box-rules-hint = Les joueurs le lisent sur la page des règles. Rien ne l’impose.
sandbox-box-add-boards = Plateau
sandbox-box-add-decks = Paquet
sandbox-box-add-cards = Carte
sandbox-box-add-tokens = Jetons
sandbox-box-add-dice = Dés
sandbox-box-add-counters = Compteur
sandbox-box-new-boards = Plateau
sandbox-box-new-decks = Paquet
sandbox-box-new-cards = Carte
sandbox-box-new-tokens = Jeton
sandbox-box-new-dice = Dé
sandbox-box-new-counters = Score
sandbox-box-new-rules = Comment jouer
sandbox-box-about-box = Ajoutez des pièces avec les boutons du haut, ou déposez ici un tableur, des images ou un dossier.
sandbox-box-about-boards = Un plateau est d’abord verrouillé, et les pièces se calent sur sa grille.
sandbox-box-about-decks = Il n’a pas encore de cartes. Choisissez un tableur avec une carte par ligne, ou un dossier d’images, ou ajoutez les cartes une à une sous le paquet.
sandbox-box-about-tokens = Les jetons commencent en une pile, ou dans leur sac.
sandbox-box-about-dice = Un dé a au moins deux faces.
sandbox-box-about-counters = Un nombre que les joueurs augmentent et diminuent d’un clic, dans le panneau latéral.
sandbox-box-field-name = Nom
sandbox-box-field-count = Nombre
sandbox-box-field-text = Texte
sandbox-box-field-colour = Couleur
sandbox-box-field-picture = Image
sandbox-box-field-back = Dos
sandbox-box-field-width = Largeur (cm)
sandbox-box-field-depth = Profondeur (cm)
sandbox-box-field-height = Hauteur (cm)
sandbox-box-field-size = Taille (cm)
sandbox-box-field-table-width = Largeur de la table (cm)
sandbox-box-field-table-depth = Profondeur de la table (cm)
sandbox-box-field-grid = Grille
sandbox-box-field-cell = Case (cm)
sandbox-box-help-cell = Du centre d’une case à celui de la suivante.
sandbox-box-field-shape = Forme
sandbox-box-field-bag = Dans le sac
sandbox-box-help-bag = Les jetons d’un même sac sont mélangés, et piochés à l’aveugle.
sandbox-box-no-bag = nom du sac, s’il y en a un
sandbox-box-field-faces = Faces
sandbox-box-field-face-count = Nombre de faces
sandbox-box-field-face-list = Chaque face, avec des virgules
sandbox-box-field-per = Un pour
sandbox-box-field-start = Commence à
sandbox-box-field-sheet = Tableur
sandbox-box-help-sheet = Une ligne est une carte. Le fichier reste à sa place : enregistrez-le de nouveau, et les cartes changent.
sandbox-box-field-pictures = Dossier d’images
sandbox-box-help-pictures = Chaque image est une carte, et celle qui s’appelle « dos » est leur dos. Avec un tableur, une ligne prend l’image de son nom.
sandbox-box-copied-on-saving = Dès que vous enregistrez une modification, vous en avez une copie à vous.
sandbox-box-choose-sheet = Choisir un tableur
sandbox-box-choose-pictures = Choisir un dossier
sandbox-box-own-depth = Choisir une profondeur
sandbox-box-usual-depth = Suivre la largeur et l’image
sandbox-box-grid-none = Aucune
sandbox-box-grid-square = Carrés
sandbox-box-grid-hex = Hexagones
sandbox-box-shape-round = Rond
sandbox-box-shape-square = Carré
sandbox-box-shape-hex = Hexagone
sandbox-box-faces-numbers = Numérotées
sandbox-box-faces-words = Les miennes
sandbox-box-per-seat = Chaque joueur
sandbox-box-per-table = La table
sandbox-box-nameless = Tout ce que contient la boîte doit avoir un nom.
sandbox-box-changed-elsewhere = { $file } a été modifié par un autre programme. Enregistrez de nouveau pour remplacer ces modifications, ou annulez pour les garder.

# Les fichiers déposés

sandbox-box-what-are-they =
    { $count ->
        [0] Ajouter à une boîte
        [one] Que représente cette image ?
       *[other] Que représentent ces images ?
    }
sandbox-box-use-board = Plateau
sandbox-box-use-token = Jeton
sandbox-box-use-card = Carte
sandbox-box-use-back = Dos de carte
sandbox-box-is-a-deck = Un paquet de cartes
sandbox-box-all-pictures = Les { $count } images
sandbox-box-more-pictures = Et { $count } de plus.
sandbox-box-which-deck = Les cartes et les dos vont dans
sandbox-box-a-new-deck = Un nouveau paquet
sandbox-box-which-box = Ajouter à
sandbox-box-a-new-box = Une nouvelle boîte
sandbox-box-add = Ajouter
sandbox-box-add-and-play = Ajouter et jouer
sandbox-box-for-this-board = En faire l’image de ce plateau
sandbox-box-not-in-box = La boîte n’a plus rien qui s’appelle « { $name } ». Rechargez-la d’abord.
sandbox-box-picture-elsewhere = L’image de « { $name } » vient de { $file }. Changez-la là-bas, puis rechargez la boîte.

# À la table

sandbox-box-has-changed = La boîte a changé.
sandbox-box-reload = La recharger
sandbox-box-broken = La boîte est illisible, et la table reste donc telle quelle. { $cause }
