cli-about-export = Écrire un paquet ou une armée dans un tableau, comme point de départ.
cli-shape-what = QUOI
cli-word-what = un jeu, pour son paquet ; une armée ou une boîte fournie, par son nom ; ou un fichier de toute sorte
cli-flag-out-export = le nouveau fichier .xlsx, .csv ou .tsv
