
## Where a fault lies

sheet-row = ligne { $row }
sheet-cell = ligne { $row }, colonne { $column }
sheet-in-sheet = feuille « { $sheet } », { $place }
sheet-at = Voir { $place } : { $message }
sheet-about = Feuille « { $sheet } » : { $message }
sheet-cell-holds = { $message } La cellule contient « { $text } ».

## Faults

sheet-too-many-rows = Ce tableau a plus de { $most } lignes.
sheet-too-many-columns = Ce tableau a plus de { $most } colonnes.
sheet-no-table = Ce tableau doit avoir une ligne d’en-têtes, comme « nom » et « nombre », puis une ligne par carte ou par unité.
sheet-damaged = Ce classeur est abîmé ou protégé par un mot de passe. Enregistrez-le de nouveau depuis votre tableur.
sheet-open-quote = Une cellule commence par un guillemet et ne finit pas par un autre. Mettez toute la cellule entre guillemets, et doublez ceux qu’elle contient.
sheet-heading-twice = Deux colonnes ont pour en-tête « { $heading } ».
sheet-no-name = Cette ligne n’a pas de nom.
sheet-unreadable-cell = « { $text } » est illisible. Écrivez les effets ainsi : draw 2; step_back opponent
sheet-not-pairs = « { $text } » est illisible. Écrivez les clés et leurs valeurs ainsi : range=30 accuracy=3 strength=4
sheet-not-for-game = { $game } ne lit pas de tableau.
sheet-no-sheet = Le tableau « { $name } » est introuvable.
sheet-no-pictures = Le dossier « { $name } » est introuvable.

## Warnings

sheet-no-heading = La colonne { $column } n’a pas d’en-tête : elle est ignorée.
sheet-unknown-column = La colonne { $column }, « { $heading } », n’a pas de sens dans ce jeu : elle est ignorée. { $hint }
sheet-total-left-out = Cette ligne est prise pour un total : elle est ignorée.
sheet-left-out = La feuille « { $sheet } » est ignorée.
sheet-no-pictures-inside = Le dossier « { $name } » ne contient aucune image.

## Workbooks

sheet-too-large = Ce classeur contient plus de { $megabytes } Mo de texte.
sheet-stray-cell = La feuille « { $sheet } » s’étend sur { $rows } lignes et { $columns } colonnes, ce qui est trop. Cherchez une cellule égarée sous le tableau ou à sa droite.
sheet-formula-not-worked-out = Cette formule a été enregistrée sans son résultat. Ouvrez le classeur dans un tableur, puis enregistrez-le de nouveau.

## Export

sheet-export = Exporter un tableau…
sheet-export-help = Les écrit dans un tableau, à modifier dans votre tableur.
sheet-export-title = Exporter un tableau (.xlsx, .csv ou .tsv)
sheet-exported = Le tableau est dans { $file }.
sheet-use = Jouer avec
sheet-export-usage = Dites quoi exporter, et où, par exemple : tablee export get --out paquet.xlsx
sheet-export-unknown = « { $name } » n’est ni un jeu, ni une armée, ni une boîte, ni un fichier. { $hint }
sheet-export-kind = Le nom d’un tableau exporté se termine par l’un de ces suffixes : { $kinds }.
sheet-export-nothing = Il n’y a ici ni paquet ni armée à exporter.
sheet-export-several = Il y a { $count } paquets, et seul un fichier .xlsx peut en contenir plusieurs.
sheet-export-needs-rules = Rien n’a été écrit, car le tableau n’aurait pas de sens sans le reste de ses règles maison. { $cause }
sheet-no-seat-file = Dans { $game }, le fichier d’un joueur ne peut pas être un tableau.
sheet-export-left-out = Un tableau n’a pas de place pour les capacités de l’armée ({ $tables }), qui sont laissées de côté.
sheet-exported-edit = Le tableau est dans { $file }. Si vous jouez avec, il est relu à chaque enregistrement.
