rules-example-on = {" "}Par exemple : on = "turn_start"
rules-example-if = {" "}Par exemple : if = {"{"} turn = ">= 3" {"}"}
rules-example-do = {" "}Par exemple : do = [{"{"} effect = "miss_turn" {"}"}]
rules-example-effect = {" "}Par exemple : do = [{"{"} effect = "miss_turn" {"}"}]
rules-example-counter = {" "}Par exemple : {"{"} effect = "add", counter = "gold", count = 2 {"}"}
rules-example-set = {" "}Par exemple : set = {"{"} OPTION = 2 {"}"}
rules-example-units = {" "}Par exemple : units = {"{"} side = "self" {"}"}
rules-example-counters = {" "}Écrivez [[counters]], puis dessous name = "gold".
rules-example-name = {" "}Ajoutez-la, par exemple name = "dash".
rules-slip-bare-sign = Une comparaison se met entre guillemets, après « = », comme dans if = {"{"} turn = ">= 3" {"}"} : { $text }
rules-slip-open-table = En TOML, tout {"{"} … {"}"} doit tenir sur une seule ligne : { $text }
rules-slip-no-comma = En TOML, les éléments d’une liste sont séparés par des virgules : { $text }
rules-slip-one-bracket = Il faut ici deux crochets, comme dans [[rules]] : { $text }
