skirmish-warning-walled-in =
    Le camp { $seat ->
        [0] sud
       *[1] nord
    } peut se déployer sur un terrain sans issue. À { $x } cm du bord gauche et { $y } cm du haut, un socle de { $base } cm n’a aucun chemin vers une colonne. Ouvrez un passage, ou tracez une zone de déploiement qui exclut ce terrain.
skirmish-warning-far-round =
    Le camp { $seat ->
        [0] sud
       *[1] nord
    } peut se déployer sur un terrain qui impose un trop long détour. À { $x } cm du bord gauche et { $y } cm du haut, un socle de { $base } cm doit parcourir { $cm } cm jusqu’à une colonne : à { $run } cm par tour, il y passe plus de la moitié de la bataille. Ouvrez un passage, ou tracez une zone de déploiement qui exclut ce terrain.
