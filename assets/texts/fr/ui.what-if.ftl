ui-what-if = Et si ?
ui-what-if-help = Des bots terminent la partie à partir d’ici de nombreuses fois, avec et sans une règle maison. Votre partie reste telle quelle.
