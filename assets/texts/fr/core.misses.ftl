core-miss = **{ $rule }** n’a pas joué pour { $who }. Elle ne joue que si { $needs }.
core-miss-spent = **{ $rule }** n’a pas joué pour { $who }. Elle joue au plus { $once }, et c’est déjà fait.
core-miss-unit = { $who } ({ $unit })
core-miss-values = Ici, { $values }.
core-miss-value = { $count } valait { $value }
core-miss-nothing = rien
