## Files

level-empty = Le fichier est vide, alors qu’il devrait contenir { level-file-kind } Tiled.
level-not-xml = Ce n’est pas { level-file-kind } Tiled : le fichier ne contient pas de XML.
level-json = Ce fichier est en JSON, un format illisible ici. Dans Tiled, choisissez Fichier > Enregistrer sous pour obtenir { level-file-kind } en XML : .tmx pour une carte, .tsx pour un jeu de tuiles, .tx pour un modèle.
level-wrong-root = Ce n’est pas { level-file-kind } Tiled : le fichier commence par <{ $found }> au lieu de <{ $wanted }>.
level-file-kind =
    { $wanted ->
        [tileset] un jeu de tuiles
        [template] un modèle
       *[map] une carte
    }
level-bad-xml = Le XML est incorrect ou tronqué à la colonne { $column }.
level-entities = Le fichier déclare ses propres entités ou règles XML, ce que Tiled ne fait jamais. Retirez son <!DOCTYPE>.
level-link-broken = Impossible d’ouvrir { $wanted ->
        [template] le modèle
       *[tileset] le jeu de tuiles
    } « { $name } ». { $cause }
level-is-shipped = Les niveaux fournis avec le programme ne sont jamais écrasés. Enregistrez votre copie dans un autre dossier.
level-template-empty = Ce modèle ne contient aucun objet.
level-template-tile = Ce modèle affiche une tuile absente du jeu de tuiles « { $name } ».

## The map

level-no-game = La carte n’indique pas à quel jeu elle est destinée. Dans Carte > Propriétés de la carte, ajoutez la propriété « game » avec l’une de ces valeurs : { $games }.
level-other-game = Cette carte est destinée à « { $found } », et non à « { $wanted } ». Choisissez un autre niveau, ou modifiez « game » dans Carte > Propriétés de la carte.
level-orientation = L’orientation de la carte est « { $found } », ce qui ne convient pas à « { $game } ». Dans Carte > Propriétés de la carte, choisissez l’orientation { $wanted ->
        [hexagonal] hexagonale
       *[orthogonal] orthogonale
    }.
level-infinite = Les cartes infinies ne sont pas prises en charge. Dans Carte > Propriétés de la carte, décochez Infinie, puis enregistrez.

## Values

level-attribute-missing = Il manque l’attribut « { $name } » à <{ $tag }>.
level-not-number = « { $name } » doit être un nombre, et non « { $value } ».
level-not-whole = « { $name } » doit être un nombre entier, et non « { $value } ».
level-not-flag = « { $name } » doit valoir true ou false, et non « { $value } ».
level-out-of-range = « { $name } » doit être un nombre compris entre { $least } et { $most }, et non « { $value } ».
level-bad-choice = « { $name } » ne peut pas valoir « { $value } ». { $hint }
level-bad-gid = « { $value } » n’est pas un numéro de tuile.
level-bad-points = « { $value } » n’est pas une liste de points comme « 0,0 10,0 10,5 ».

## Layers

level-zstd = Le calque « { $layer } » est compressé avec Zstandard (zstd), qui n’est pas pris en charge. Dans Carte > Propriétés de la carte, choisissez CSV comme format des calques de tuiles, puis enregistrez.
level-layer-damaged = Les données du calque « { $layer } » sont endommagées.
level-layer-short = Le calque « { $layer } » n’a de données que pour { $found } de ses { $count } cases.
level-layer-long = Le calque « { $layer } » a plus de données que de cases ({ $count }).
level-layer-tile = Dans le calque « { $layer } », la case { $cell } affiche la tuile { $gid }, absente des jeux de tuiles de la carte. Effacez-la ou remplacez-la.

## Objects

level-object = L’objet { $id }
level-named-object = L’objet { $id } (« { $name } »)
level-tile = La tuile { $index } du jeu de tuiles « { $tileset } »
level-object-tile = Cet objet affiche la tuile { $gid }, absente des jeux de tuiles.
level-no-area = { $what } a la classe « { $kind } », mais { $shape ->
        [point] un point
        [polyline] une ligne ouverte
       *[text] un texte
    } ne couvre aucune surface. Dessinez plutôt un rectangle, une ellipse ou un polygone fermé, ou retirez sa classe.
level-no-size = { $what } a la classe « { $kind } », mais sa largeur ou sa hauteur est nulle. Donnez-lui une taille, ou supprimez-le.
level-bad-polygon = { $what } a la classe « { $kind } », mais son contour se croise ou n’entoure rien. Déplacez ses sommets avec l’outil d’édition des polygones.

## Limits

level-layer-too-large = { $cols } cases sur { $rows }, c’est plus que la limite de { $limit } par calque. Prenez des tuiles plus grandes, ou redimensionnez la carte.
level-tileset-too-large = Le jeu de tuiles « { $name } » compte { $count } tuiles ; la limite est de { $limit }.
level-image-too-large = L’image « { $image } » mesure { $width } pixels sur { $height } ; la limite est de { $limit } par côté.
level-too-deep = Des groupes ou des propriétés sont imbriqués sur plus de { $limit } niveaux.
level-long-name = Le nom de propriété « { $name } » dépasse la limite de { $limit } caractères.
level-long-attribute = L’attribut « { $name } » dépasse la limite de { $limit } caractères.
level-too-many-objects = La carte dépasse la limite de { $limit } objets.
level-too-many-layers = La carte dépasse la limite de { $limit } calques et groupes.
level-too-many-tilesets = La carte dépasse la limite de { $limit } jeux de tuiles.
level-too-many-cells = Les calques ont trop de cases au total ; la limite est de { $limit }.
level-too-many-tiles = La carte dépasse la limite de { $limit } tuiles dotées d’une classe.
level-too-many-decorations = La carte dépasse la limite de { $limit } éléments de décor. Chaque tuile sans classe en est un.
level-too-many-corners = Au total, les polygones et les courbes dépassent la limite de { $limit } sommets.
level-too-many-properties = La carte dépasse la limite de { $limit } propriétés.
level-too-many-characters = Les textes et les propriétés de la carte, comptés à chaque emploi, ont trop de caractères ; la limite est de { $limit }.
level-too-many-elements = La carte et ses fichiers dépassent la limite de { $limit } éléments XML.
level-too-many-megabytes = Au total, la carte, ses jeux de tuiles, ses modèles et ses images dépassent la limite de { $limit } Mo.
level-too-many-megapixels = Au total, les images dessinées dépassent la limite de { $limit } millions de pixels. Réduisez-les.

## Among the looks of a tile object, in the editor

level-own-picture = Son image

## Warnings

level-unknown-class = { $what } a la classe « { $kind } », dont les règles ne tiennent pas compte ici : ce n’est donc que du décor. { $hint }
level-class-for-objects = Cette classe est réservée aux objets : utilisez un calque d’objets.
level-class-for-tiles = Cette classe est réservée aux tuiles : utilisez un calque de tuiles.
level-layer-class = Le calque « { $layer } » a la classe « { $kind } », sans effet sur un calque. Donnez-la plutôt à ses tuiles ou à ses objets.
level-hidden-layer = Le calque « { $layer } » est masqué, donc ignoré, bien que certains de ses éléments aient une classe.
level-hidden-object = { $what } est masqué, donc ignoré, bien qu’il ait la classe « { $kind } ».
level-tiles-outside =
    { $count ->
        [one] Une tuile du calque « { $layer } » sort de la carte et est ignorée.
       *[other] { $count } tuiles du calque « { $layer } » sortent de la carte et sont ignorées.
    }
level-image-missing = Impossible d’ouvrir l’image « { $image } » : un motif la remplace. { $cause }
level-image-unreadable = « { $image } » est un fichier endommagé, ou n’est pas une image PNG, JPEG, GIF, BMP, WebP ou SVG : un motif le remplace.
level-image-damaged = L’image « { $image } » est endommagée ou tronquée : un motif la remplace. Enregistrez-la ou copiez-la de nouveau.
level-image-links = L’image « { $image } » montre d’autres fichiers, qui sont ignorés. Incorporez-les à l’image.
level-more-warnings = Il y a d’autres avertissements encore.
