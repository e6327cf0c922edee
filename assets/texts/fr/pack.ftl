## Making a pack

pack-written = Le pack est dans { $file }.
pack-missing-level = Indiquez un niveau ou une boîte, par exemple : tablee pack NIVEAU.tmx --out FICHIER.zip
pack-missing-out = Indiquez où écrire le pack, par exemple : --out scenario.zip
pack-image-left-out = L’image « { $image } » est introuvable ou illisible : elle n’est pas dans le pack.

## Limits

pack-too-large = Un pack ne peut pas dépasser { $megabytes } Mo une fois décompressé.
pack-too-many-files = Un pack ne peut pas contenir plus de { $most } fichiers.

## Opening a pack

pack-damaged = Cette archive zip est endommagée ou incomplète. Demandez-en une autre copie.
pack-encrypted = Cette archive zip est protégée par un mot de passe. Décompressez-la vous-même, ou demandez-en une sans mot de passe.
pack-odd-method = « { $name } » est compressé d’une façon inhabituelle. Refaites l’archive avec la méthode courante, Deflate.
pack-no-level = Cette archive ne contient ni niveau ni boîte. Il faut à un pack une carte Tiled (.tmx), ou une boîte pour la table sans règles.
pack-several-levels = Un pack n’a qu’un niveau, mais celui-ci en contient plusieurs : { $names }.
pack-several-rules = Un pack a au plus un fichier de règles maison, mais celui-ci en contient plusieurs : { $names }.
pack-several-seat-files = Le jeu a au plus { $most } places, et rien ne dit lesquels de ces fichiers leur reviennent : { $names }. Nommez-les dans les règles maison.
pack-no-seat-file = Il mentionne « { $name } », qui n’est ni dans le pack ni fourni avec le jeu.
pack-name-outside = Le nom « { $name } » mène hors du pack, qui n’a donc pas été ouvert.
pack-has-link = « { $name } » est un lien vers un autre fichier, ce qu’un pack ne peut pas contenir.
pack-reaches-outside = Il mentionne « { $name } », qui est hors du pack. Demandez à son auteur d’y ajouter ce fichier.
pack-image-has-links = Cette image SVG renvoie à d’autres fichiers, ce qu’un pack ne permet pas. Incorporez-les, ou utilisez une image PNG.
pack-with-rules = { $level }. Règles maison : { $rules }
