skirmish-briefing-abilities = Capacités des armées
skirmish-ability-of = { $name } ({ $army })
