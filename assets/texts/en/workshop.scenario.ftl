## A scenario's effects, and their keys

workshop-effect-spawn = Bring something on
workshop-effect-reveal = Turn tokens over
workshop-effect-drop_tokens = Drop tokens
workshop-field-neutral = Neutral
workshop-field-token = Token
workshop-field-reserve = Reserve
workshop-field-at = Where
workshop-field-what = Which objects
workshop-no-neutral = no neutral
workshop-no-reserve = no reserve
workshop-no-at = beside the unit, or by its entry
workshop-no-what = what the rule is about
