
## Le dialogue d’impression et ses options

print-title = Imprimer pour jouer
print-low-ink = Économiser l’encre
print-low-ink-help = Des contours et des teintes pâles remplacent les aplats. Les images sont plus claires.
print-offset = Décaler les dos
print-offset-help = Pour une imprimante dont le recto et le verso ne coïncident pas. Regardez une feuille à contre-jour, les dos vers vous, et indiquez de combien déplacer leurs repères. Les pièces à plier ne bougent pas.
print-offset-x = Vers la droite, en mm (négatif : vers la gauche)
print-offset-y = Vers le bas, en mm (négatif : vers le haut)
print-paper-a4 = PDF en A4…
print-paper-letter = PDF en Letter…
print-bad-offset = « { $text } » n’est pas un décalage. Donnez deux nombres de millimètres, vers la droite puis vers le bas, par exemple : --duplex-offset 1.5,-0.5
print-offset-too-large = Les dos peuvent être décalés de { $most } mm au plus dans chaque sens.

## Une boîte du bac à sable

print-sandbox-pieces = Cartes et jetons
print-sandbox-backs = Dos
print-sandbox-back-of = Dos de { $name }
print-sandbox-contents = Dans la boîte
print-sandbox-two-sided = Imprimez les pages 1 à { $last } en recto verso, bord long, et la suite en recto seul.
print-sandbox-table = La table mesure { $width } × { $depth } cm.
print-sandbox-empty = Cette boîte n’a pas encore de pièces.
print-sandbox-copies = { $name } ({ $count })
print-sandbox-notes = Notes sur les pièces
print-sandbox-dice-and-counters = Dés et compteurs
print-sandbox-dice-advice = Découpez sur les traits pleins. Pliez un dé sur les tirets, languettes collées dedans. Marquez une piste d’une pièce.
print-sandbox-roll = Un dé ordinaire à { $faces } faces peut remplacer celui-ci :
print-sandbox-again = Relancez
print-sandbox-three-dice = Lancez trois dés à 10 faces pour les chiffres, 000 valant 1000. Relancez au-delà de { $faces }.
print-sandbox-tiled =
    { $count ->
        [0] « { $name } » dépasse la taille du papier : ses pages sont à assembler.
       *[other] « { $name } » et d’autres pièces dépassent la taille du papier : leurs pages sont à assembler.
    }
print-sandbox-too-large = « { $name } » mesure { $width } × { $depth } cm, soit { $pages } pages en taille réelle. Un kit en compte { $most } au plus. Réduisez sa taille.
print-sandbox-cut-short =
    { $count ->
        [one] Un texte est trop long pour sa pièce. Il se termine par un numéro, et la dernière page le donne en entier.
       *[other] { $count } textes sont trop longs pour leurs pièces. Chacun se termine par un numéro, et les dernières pages les donnent en entier.
    }
print-box-help = **Imprimer…** Un PDF de cette boîte, à découper pour jouer sur une vraie table.
