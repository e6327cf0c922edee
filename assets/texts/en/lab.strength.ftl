lab-unit-cost = { $unit } ({ $pa } PA)
lab-tab-strength = Strength
lab-section-strength = Is it too strong?
lab-section-strength-note = How many points having a component adds to a seat’s chance of winning the game. The dashed line is no effect. ★ stands out from it, even allowing for how many are measured.
lab-strength-not-measured = No strength was measured.
lab-strength-dealt = Drawn by chance
lab-strength-dealt-get = Cards
lab-strength-dealt-norms = Tiles
lab-strength-abilities = Abilities
lab-strength-spells = Spells
lab-strength-units = Units
lab-note-strength-dealt = Drawing one, against drawing whatever else could have come. An average one is near 0.
lab-note-strength-abilities = Against the same game, where that seat lacks it.
lab-note-strength-spells = Against the same game, where that seat cannot cast it.
lab-note-strength-units = Against the same game, where that army lacks it. Nothing takes its place, so weigh it against its cost.
lab-plays-per-draw = { $plays } plays a draw
lab-plays-heading = Plays a draw
lab-strength-legend = A signed figure is a strength: the points that having a component adds to a seat’s chance of winning the game. There, * stands out from no effect.
lab-strength-drawn =
    { $helps ->
        [yes] Drawing **{ $name }** in place of another raises a seat’s chance of winning by **{ $points } points** ({ $interval }).
       *[no] Drawing **{ $name }** in place of another lowers a seat’s chance of winning by **{ $points } points** ({ $interval }).
    }
lab-strength-held =
    { $helps ->
        [yes] Having **{ $name }** raises a seat’s chance of winning by **{ $points } points** ({ $interval }).
       *[no] Having **{ $name }** lowers a seat’s chance of winning by **{ $points } points** ({ $interval }).
    }
lab-strength-undrawn = Drawn in too few finished games to measure their strength: { $names }. Play more games, or add copies.
lab-strength-unpaired = Strength not measured: { $names }. Each needs several games played with and without it (“Measure strength” in the window, --strength 100 in a terminal).
lab-strength-unpaired-saves = Saved games, or games played on from one, cannot show the strength of what chance does not deal: { $names }. A playtest can, with “Measure strength” or --strength.
lab-strength-games = Games played to measure strength, besides those counted here: { $count }.
lab-strength-failed = Of those, { $count } crashed or did not finish, and are left out.
lab-form-strength = Measure strength
lab-form-strength-help = Play games again without each ability, spell and unit, to see what it is worth. Cards and tiles are always measured.
lab-workload-strength = { $games }, plus about { $count } for strength
lab-legend-strength = Figures are in points, and whiskers are 95% intervals.
