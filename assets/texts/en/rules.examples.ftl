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
