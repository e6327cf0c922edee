skirmish-briefing-abilities = The armies’ abilities
skirmish-ability-of = { $name } ({ $army })
