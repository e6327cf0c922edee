ui-what-if = What if?
ui-what-if-help = Bots finish the game from here many times, with and without a house rule. Your game stays as it is.
