## A scenario's objects, where they have no name

skirmish-object-zone = Zone
skirmish-object-token = Jeton
skirmish-object-structure = Structure
skirmish-object-neutral = Neutre
skirmish-object-entry = Entrée
skirmish-object-exit = Sortie
skirmish-object-route = Itinéraire
