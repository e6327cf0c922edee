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
rules-any-needs-list = « { $key } » demande une liste, avec une table par possibilité, comme dans any = [{"{"} turn = 1 {"}"}, {"{"} last = 1 {"}"}].
rules-value-needs-not = « { $key } » prend une valeur sans signe. Pour toute autre valeur, écrivez par exemple not = {"{"} event.kind = "step" {"}"}.
rules-takes-no-that = L’effet « { $effect } » ne demande ni case, ni carte, ni unité : il ne peut pas avoir de « which ». Visez avec « who ».
rules-one-event = « { $key } » ne prend qu’un événement. Écrivez une règle pour chacun.
rules-set-is-for-options = « { $name } » est un compteur, et ce « set » règle des options. Dans une règle avec « on », utilisez un effet comme {"{"} effect = "set", counter = "gold", count = 2 {"}"}.
