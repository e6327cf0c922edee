## A hinted action that throws a die

core-hint-roll = The die decides.
core-hint-odds = { $percent }% chance: { $reason }
core-hint-loses = It loses the game.
core-hint-wins = It wins the game.

## An action or a choice of the house rules

core-hint-do-without = You are better off without it for now.
core-hint-counter = It brings “{ $counter }” to { $value }, and that can decide the game.
core-hint-place = It makes for a place that a house rule rewards.
