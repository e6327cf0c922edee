file-picture-left-out = Impossible d’afficher l’image « { $name } » : l’aspect habituel la remplace. { $cause }
file-picture-damaged = Le fichier est endommagé, ou n’est pas une image PNG, JPEG, GIF, BMP, WebP ou SVG.
file-picture-too-large = Elle dépasse { $limit } pixels de côté.
file-too-many-pictures = Ensemble, les images ne peuvent dépasser { $megabytes } Mo.
