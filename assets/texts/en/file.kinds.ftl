file-would-replace =
    This file exists and is not { $kind ->
        [table] the lab’s table of games
        [report] a report of the lab
        [figures] the lab’s figures
        [sheet] empty
        [kit] a print-and-play kit
        [save] a saved game
        [level] a level
        [pack] a scenario pack
       *[rules] house rules
    }, so it was left alone. Choose another name.

## A file of another sort than was wanted

file-how-to-write = Save a deck or an army as .xlsx, .ods or .csv. House rules are TOML files: make them in the Workshop, or start from what "tablee options GAME" prints.
file-is-csv = This is a CSV table. It is read as a deck or an army if its name ends in .csv or .tsv.
file-is-workbook = This is a workbook. It is read as a deck or an army if its name ends in .xlsx or .ods.
file-is-office = This is an office document, which Tablée does not read. { file-how-to-write }
file-is-picture = This is a picture. To play on it, add it to a level as an image layer in Tiled, and open that level’s .tmx file.
file-is-pdf = This is a PDF. Open it in a PDF reader; to play, give Tablée the level or the pack that it was made from.
file-is-page = This is a web page, such as a report of the lab. Open it in a browser.
file-is-map = This is a level. Open it by itself, or give it with --level.
file-is-toml = This is a TOML file, such as house rules or an army. Open it by itself, or give house rules with --rules.
file-is-zip = This is a zip file. If it is a scenario pack, open it by itself, as in: tablee open FILE
