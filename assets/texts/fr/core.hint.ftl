## Une action conseillée qui lance un dé

core-hint-roll = Le dé décide.
core-hint-odds = { $percent } % de chances : { $reason }
core-hint-loses = Ce coup perd la partie.
core-hint-wins = Ce coup gagne la partie.

## Une action ou un choix des règles maison

core-hint-do-without = Mieux vaut s’en passer pour l’instant.
core-hint-counter = Cela porte « { $counter } » à { $value }, ce qui peut décider de la partie.
core-hint-place = Ce mouvement mène vers un endroit que récompense une règle maison.
