norms-character-corner = Prend le même coin que { $who }.
norms-character-partner = Partenaire : { $who }.
norms-character-its-ability = Compétence
norms-character-borrows = Compétence : { $name }.
norms-character-name-taken = Le nom « { $name } » est déjà pris. Choisissez-en un autre pour ce personnage.
norms-character-two-abilities = Ce personnage a à la fois « ability » et « do ». Mettez tous ses effets dans « ability ».
