core-differs = **{ $name }** ({ $rule }): { $detail }.
core-instead-of = { $now } instead of { $before }
core-new = **{ $name }**: { $detail }
core-new-copies = **{ $name }** × { $count }: { $detail }
core-counter =
    { $per ->
        [table] A counter for the whole table
        [unit] A counter for each unit
       *[seat] A counter for each player
    }, which starts at { $start }.
core-counter-min = It never goes below { $limit }.
core-counter-max = It never goes above { $limit }.
core-differs-plainly = **{ $name }**: { $detail }.
core-gone = taken out
core-seat-count = Players
core-level = Level
core-edited = { $name }, edited
core-with = With { $name }
core-without = Without { $name }
core-set-to = { $name } = { $now }
core-copies = { $name } × { $now }
