pack-box-help = **Exporter un pack…** Un seul fichier pour un ami, avec cette boîte, ses cartes et ses images.
pack-box-too-long = Une fois toutes ses cartes écrites, ce fichier dépasse { $megabytes } Mo, et son pack ne pourrait pas s’ouvrir. Partagez-le en plusieurs parties.
