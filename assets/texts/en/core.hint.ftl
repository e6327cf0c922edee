## A hinted action that throws a die

core-hint-roll = The die decides.
core-hint-odds = { $percent }% chance: { $reason }
core-hint-loses = It loses the game.
