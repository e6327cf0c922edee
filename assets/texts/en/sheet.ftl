
## Where a fault lies

sheet-row = row { $row }
sheet-cell = row { $row }, column { $column }
sheet-in-sheet = sheet "{ $sheet }", { $place }
sheet-at = In { $place }: { $message }
sheet-about = In sheet "{ $sheet }": { $message }
sheet-cell-holds = { $message } The cell holds "{ $text }".

## Faults

sheet-too-many-rows = This spreadsheet has more than { $most } rows.
sheet-too-many-columns = This spreadsheet has more than { $most } columns.
sheet-no-table = This spreadsheet needs a row of headings, such as "name" and "count", and under it a row for each card or unit.
sheet-damaged = This workbook is damaged or has a password. Save it again from your spreadsheet program.
sheet-open-quote = A cell starts with a quotation mark and does not end with one. Put the whole cell in quotation marks, and double those inside it.
sheet-heading-twice = Two columns have the heading "{ $heading }".
sheet-no-name = This row has no name.
sheet-unreadable-cell = "{ $text }" cannot be read. Write effects as in: draw 2; step_back opponent
sheet-not-pairs = "{ $text }" cannot be read. Write keys and values as in: range=30 accuracy=3 strength=4
sheet-not-for-game = { $game } reads no spreadsheet.
sheet-no-sheet = The spreadsheet "{ $name }" is not there.
sheet-no-pictures = The folder "{ $name }" is not there.

## Warnings

sheet-no-heading = Column { $column } has no heading, and is left out.
sheet-unknown-column = Column { $column }, "{ $heading }", means nothing in this game, and is left out. { $hint }
sheet-total-left-out = This row is taken for a total, and is left out.
sheet-left-out = The sheet "{ $sheet }" is left out.
sheet-no-pictures-inside = The folder "{ $name }" holds no picture.

## Workbooks

sheet-too-large = This workbook holds more than { $megabytes } MB of text.
sheet-stray-cell = The sheet "{ $sheet }" spreads over { $rows } rows and { $columns } columns, which is too far. Look for a stray cell below the table or to its right.
sheet-formula-not-worked-out = This formula was saved without its result. Open the workbook in a spreadsheet program, and save it again.

## Export

sheet-export = Export a sheet…
sheet-export-help = Writes these as a spreadsheet, to edit in your own program.
sheet-export-title = Export as a spreadsheet (.xlsx, .csv or .tsv)
sheet-exported = The spreadsheet is in { $file }.
sheet-use = Play with it
sheet-export-usage = Say what to export, and where, as in: tablee export get --out deck.xlsx
sheet-export-unknown = "{ $name }" is no game, army, box or file. { $hint }
sheet-export-kind = The name of an exported spreadsheet ends in one of: { $kinds }.
sheet-export-nothing = There is no deck or army here to export.
sheet-export-several = These are { $count } decks, and only an .xlsx file has room for more than one.
sheet-export-needs-rules = Nothing was written, since the sheet would make no sense without the rest of its house rules. { $cause }
sheet-no-seat-file = In { $game }, a seat’s own file cannot be a spreadsheet.
sheet-export-left-out = A spreadsheet has no place for the army’s abilities ({ $tables }), which are left out.
sheet-exported-edit = The spreadsheet is in { $file }. While you play with it, it is read again whenever you save it.
