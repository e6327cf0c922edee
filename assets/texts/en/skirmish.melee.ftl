skirmish-tool-sight = Sight
skirmish-tool-sight-help = Show what a unit sees and what threatens it. Click any unit, yours or not. Key: I
skirmish-advice-sight =
    { $keys ->
        [yes] **N** shows the next unit’s sight and threats. **Esc** goes back.
       *[other] Click any unit to see its sight and its threats. Esc goes back.
    }
skirmish-sight-summary =
    { $seen ->
        [0] Sees no foe.
        [one] Sees **1 foe**.
       *[other] Sees **{ $seen } foes**.
    } { $threats ->
        [0] Nothing threatens it.
        [one] **1 threat**:
       *[other] **{ $threats } threats**:
    }
skirmish-sight-help = Its leader does not see into the dark, though a taller model may show there. An eye marks each target that it sees. A threat is what a foe could do at its next activation, if nothing moved first.
skirmish-threat-strike = **Engaged** with it
skirmish-threat-charge = **Assault**: { $cm } of { $limit } cm
skirmish-threat-close = **Close in**: { $cm } of { $limit } cm
skirmish-threat-shoot = **Shot**: { $cm } of { $limit } cm
skirmish-threat-walk-shoot = **Walk and shot**: { $cm } of { $limit } cm
skirmish-threat-cast = **{ $spell }**: { $cm } of { $limit } cm
skirmish-threat-walk-cast = **Walk and { $spell }**: { $cm } of { $limit } cm
skirmish-threat-zone = **In their zone**, { $cm } cm from the nearest
skirmish-tag-spell = { $stat } { $by } ({ $name })
skirmish-fall-killed = Destroyed
skirmish-fall-fled = Fled the table
