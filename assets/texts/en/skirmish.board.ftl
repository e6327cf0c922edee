## A scenario's objects, where they have no name

skirmish-object-zone = Zone
skirmish-object-token = Token
skirmish-object-structure = Structure
skirmish-object-neutral = Neutral
skirmish-object-entry = Entry
skirmish-object-exit = Exit
skirmish-object-route = Route
