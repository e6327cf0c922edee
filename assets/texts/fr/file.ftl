file-missing = Ce fichier n’existe pas.
file-no-drive = Il n’y a pas de lecteur { $drive } ici.
file-is-folder = C’est un dossier, pas un fichier.
file-not-regular = Ce n’est pas un fichier ordinaire.
file-not-allowed = Le système en refuse l’accès.
file-disk-full = Le disque est plein.
file-failed = Le système signale une erreur : { $cause }.
file-too-large = Le fichier dépasse la limite de { $megabytes } Mo.
file-not-text = Ce n’est pas un fichier texte.
file-empty = Le fichier est vide.
file-of-other-game = Ce fichier est fait pour « { $found } », pas pour « { $wanted } ».
file-no-game = Le fichier ne dit pas à quel jeu il se rapporte. Ajoutez une première ligne telle que : game = "norms"
file-too-deep = Les listes et les objets s’imbriquent sur plus de { $most } niveaux.
file-inside-a-file = Une partie de ce chemin est un fichier, et non un dossier.
file-read-only = Le fichier est en lecture seule. Choisissez un autre nom, ou autorisez l’écriture.
file-bad-json = Ce n’est pas un objet JSON valide.
file-settings-unread = Les réglages reprennent leurs valeurs par défaut. { $cause }
file-settings-reset =
    { $count ->
        [one] { $file } : la valeur de { $keys } est inutilisable, ce réglage reprend donc sa valeur par défaut.
       *[other] { $file } : les valeurs de { $keys } sont inutilisables, ces réglages reprennent donc leurs valeurs par défaut.
    }
file-rich-text = C’est du texte enrichi (RTF). Enregistrez-le en texte brut ; dans TextEdit, choisissez Format > Convertir au format Texte.
file-idle-object-property = { $what } a la propriété « { $name } », qui est sans effet. { $hint }
file-idle-property = La propriété « { $name } » est sans effet. { $hint }
file-scenario-is-a-file = Elle devrait nommer un fichier en .toml.
