## Une action conseillée qui lance un dé

core-hint-roll = Le dé décide.
core-hint-odds = { $percent } % de chances : { $reason }
core-hint-loses = Ce coup perd la partie.
