ui-setting-lengths = Longueurs
ui-setting-lengths-help = Pour les figurines, à l’écran et sur papier. Les fichiers restent en { "centimètres" }.
ui-lengths-cm = Centimètres
ui-lengths-inches = Pouces
