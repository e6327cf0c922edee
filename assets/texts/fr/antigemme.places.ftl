## Les noms du décor des champs de bataille fournis

antigemme-place-west = ouest
antigemme-place-east = est
antigemme-place-shrine = sanctuaire
antigemme-place-copse = bosquet
antigemme-place-tower = tour
antigemme-place-north_boulder = bloc nord
antigemme-place-south_boulder = bloc sud
antigemme-place-north_cistern = citerne nord
antigemme-place-south_cistern = citerne sud
antigemme-place-north_corner_wall = mur d’angle nord
antigemme-place-south_corner_wall = mur d’angle sud
antigemme-place-north_creek = ruisseau nord
antigemme-place-south_creek = ruisseau sud
antigemme-place-north_long_wall = long mur nord
antigemme-place-south_long_wall = long mur sud
antigemme-place-north_mere = mare nord
antigemme-place-south_mere = mare sud
antigemme-place-north_orchard = verger nord
antigemme-place-south_orchard = verger sud
antigemme-place-north_pond = étang nord
antigemme-place-south_pond = étang sud
antigemme-place-north_rock = rocher nord
antigemme-place-south_rock = rocher sud
antigemme-place-north_wood = bois nord
antigemme-place-south_wood = bois sud
