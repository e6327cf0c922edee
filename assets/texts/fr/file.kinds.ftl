file-would-replace =
    Ce fichier existe et n’est pas { $kind ->
        [table] un tableau de parties du labo
        [report] un rapport du labo
        [figures] un relevé de chiffres du labo
        [sheet] vide
        [kit] un kit à imprimer
        [save] une partie enregistrée
        [level] un niveau
        [pack] un pack de scénario
       *[rules] un fichier de règles maison
    } : il reste intact. Choisissez un autre nom.

## A file of another sort than was wanted

file-how-to-write = Enregistrez un paquet ou une armée en .xlsx, .ods ou .csv. Les règles maison sont des fichiers TOML : créez-les dans l’Atelier, ou partez de ce qu’affiche « tablee options JEU ».
file-is-csv = C’est un tableau CSV. Il est lu comme un paquet ou une armée si son nom finit par .csv ou .tsv.
file-is-workbook = C’est un classeur. Il est lu comme un paquet ou une armée si son nom finit par .xlsx ou .ods.
file-is-office = C’est un document bureautique, que Tablée ne lit pas. { file-how-to-write }
file-is-picture = C’est une image. Pour jouer dessus, ajoutez-la à un niveau comme calque d’image dans Tiled, puis ouvrez le fichier .tmx de ce niveau.
file-is-pdf = C’est un PDF. Ouvrez-le dans un lecteur de PDF ; pour jouer, donnez à Tablée le niveau ou le pack dont il est tiré.
file-is-page = C’est une page web, telle qu’un rapport du labo. Ouvrez-la dans un navigateur.
file-is-map = C’est un niveau. Ouvrez-le seul, ou donnez-le avec --level.
file-is-toml = C’est un fichier TOML, tel que des règles maison ou une armée. Ouvrez-le seul, ou donnez les règles maison avec --rules.
file-is-zip = C’est une archive zip. Si c’est un pack de scénario, ouvrez-le seul, par exemple : tablee open FICHIER
