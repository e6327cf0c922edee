cli-about-export = Write a deck or an army as a spreadsheet to start from.
cli-shape-what = WHAT
cli-word-what = a game, for its deck; a shipped army or box, by name; or a file of any kind
cli-flag-out-export = the new .xlsx, .csv or .tsv file
