workshop-field-behaviour = Comportement
workshop-field-reach = Rayon, en cm
workshop-field-when_touched = Une fois touché
workshop-field-route = Itinéraire
