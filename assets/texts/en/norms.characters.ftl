norms-character-corner = Takes { $who }’s corner.
norms-character-partner = Partner: { $who }.
norms-character-its-ability = Ability
norms-character-borrows = Ability: { $name }.
norms-character-name-taken = The name "{ $name }" is taken. Choose another for this character.
norms-character-two-abilities = This character has both "ability" and "do". Put all its effects in "ability".
