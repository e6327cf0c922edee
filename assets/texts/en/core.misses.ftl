core-miss = **{ $rule }** did not fire for { $who }. It fires only if { $needs }.
core-miss-spent = **{ $rule }** did not fire for { $who }. It fires at most { $once }, and has done so.
core-miss-unit = { $who } ({ $unit })
core-miss-values = Here, { $values }.
core-miss-value = { $count } was { $value }
core-miss-nothing = nothing
