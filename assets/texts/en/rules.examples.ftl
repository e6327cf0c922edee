rules-example-on = {" "}For example: on = "turn_start"
rules-example-if = {" "}For example: if = {"{"} turn = ">= 3" {"}"}
rules-example-do = {" "}For example: do = [{"{"} effect = "miss_turn" {"}"}]
rules-example-effect = {" "}For example: do = [{"{"} effect = "miss_turn" {"}"}]
rules-example-counter = {" "}For example: {"{"} effect = "add", counter = "gold", count = 2 {"}"}
rules-example-set = {" "}For example: set = {"{"} OPTION = 2 {"}"}
rules-example-units = {" "}For example: units = {"{"} side = "self" {"}"}
rules-example-counters = {" "}Write [[counters]], and under it name = "gold".
rules-example-name = {" "}Give it one, as in name = "dash".
rules-slip-bare-sign = A comparison goes in quotes, after "=", as in if = {"{"} turn = ">= 3" {"}"}: { $text }
rules-slip-open-table = In TOML, all of {"{"} … {"}"} must be on one line: { $text }
rules-slip-no-comma = In TOML, the items of a list need commas between them: { $text }
rules-slip-one-bracket = Each of these starts with two brackets, as in [[rules]]: { $text }
rules-any-needs-list = "{ $key }" needs a list, with a table for each alternative, as in any = [{"{"} turn = 1 {"}"}, {"{"} last = 1 {"}"}].
rules-value-needs-not = "{ $key }" takes a value with no sign. For any other value, write it as in not = {"{"} event.kind = "step" {"}"}.
rules-takes-no-that = The effect "{ $effect }" asks for no cell, card or unit, so it cannot have "which". Aim it with "who".
rules-one-event = "{ $key }" takes one event. Write a rule for each.
rules-set-is-for-options = "{ $name }" is a counter, and this "set" is for options. In a rule with "on", use an effect such as {"{"} effect = "set", counter = "gold", count = 2 {"}"}.
