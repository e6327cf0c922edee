cli-flag-low-ink = des contours et des teintes pâles à la place des aplats
cli-flag-duplex-offset = décaler les dos vers la droite et vers le bas, en millimètres (par défaut : 0,0)
cli-flag-inches = donner les mesures du kit en pouces
