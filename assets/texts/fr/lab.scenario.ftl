lab-leave = Départs par une sortie
