"""Random house-rules files, in the whole language. They are made from a game's declarations alone."""

import random
from typing import get_args

from msgspec import inspect

from game.core.conditions import FILTER_NAMES, TESTS, Side
from game.core.effects import SHARED_EFFECTS
from game.core.events import arguments_of
from game.core.options import declared_options
from game.files.language.rules import once_choices
from game.files.toml.converter import fields_of

DEEPEST = 2


class RandomRules:
    """`game` is played under no house rule, and gives the names that rules may use."""

    def __init__(self, game, seed):
        self.game, self.box, self.dice = game, game.box, random.Random(seed)
        self.counters = {"gold": "seat", "pot": "table"} | ({"xp": "unit"} if self.box.has_units else {})
        self.arguments = {}

    def chance(self, share):
        return self.dice.random() < share

    def some(self, make, *args, most=3):
        return [make(*args) for _ in range(self.dice.randint(1, most))]

    def name(self, kind):
        return self.dice.choice(list(self.game.names(kind)) or [None])

    def document(self, events):
        rules = [self.trigger(each) for each in events] + self.some(self.standing, most=2)
        rules.append({"on": self.dice.choice(self.box.events), "text": "Stand up.", "text_fr": "Debout."})
        counters = [{"name": name, "per": per, "start": 1} for name, per in self.counters.items()]
        counters[0] |= {"min": -2, "max": 9}
        document = {"counters": counters, "rules": rules, "actions": [self.action(n) for n in ("one", "two")]}
        self.listen_to("")
        kind = self.box.components[0]
        copies = {"count": 12} if kind.counted_by else {}
        document[kind.table] = [{"name": "oddity", "do": self.some(self.effect), **copies}]
        return document

    def listen_to(self, event):
        arguments = arguments_of(self.box.event_type(event)) if event else {}
        self.arguments = {name: each for name, each in arguments.items() if not each.is_secret}

    def trigger(self, event):
        self.listen_to(event)
        rule = {"on": event, "do": self.some(self.effect), "may": self.chance(0.15)}
        if self.chance(0.3):
            choices = [each for each in once_choices(self.box) if each not in ("unit", "object")]
            rule["once"] = self.dice.choice(
                choices + ["unit"] * ("unit" in self.arguments and self.box.has_units)
            )
        return self.with_if(rule, 0.3)

    def standing(self):
        self.listen_to("")
        options = [each for each in declared_options(self.box.options) if each.in_play]
        if options and self.chance(0.4):
            option = self.dice.choice(options)
            value = self.value(fields_of(self.box.options)[option.key].type)
            return self.with_if({"set": {option.key: value}}, 0.7)
        rule = {"units": self.filter()} if self.box.has_units and self.chance(0.5) else {}
        if (stat := self.name("stats")) and self.chance(0.5):
            return self.with_if(rule | {"modify": {stat: self.dice.choice([-20, -1, 2])}}, 0.5)
        return self.with_if(rule | {"forbid": self.some(self.verb)}, 0.8)

    def verb(self):
        verb, kind = self.dice.choice(list(self.box.verbs.items()))
        name = self.name(kind) if kind and self.chance(0.3) else None
        return f"{verb} {name}" if name else verb

    def action(self, name):
        self.listen_to("acted")
        action = {"name": name, "do": self.some(self.effect), "ends_turn": self.chance(0.3)}
        if self.box.has_units and self.chance(0.5):
            action["units"] = self.filter()
        if not action["ends_turn"]:
            choices = once_choices(self.box)
            action["once"] = self.dice.choice(choices if "units" in action else choices[:4])
        return self.with_if(action, 0.3)

    def with_if(self, table, share):
        return table | {"if": self.condition()} if self.chance(share) else table

    def count(self):
        numbers = [f"event.{name}" for name, each in self.arguments.items() if each.kind == "number"]
        own = self.dice.choice([*self.box.counts, *self.counters])
        return self.dice.choice([own, own, f"opponent.{own}", *numbers[:1]])

    def condition(self, depth=0):
        form = self.dice.choice(["count", "count", "other", "event", "unit", "any", "not"])
        if form == "any" and depth < DEEPEST:
            return {"any": self.some(self.condition, depth + 1)}
        if form == "not" and depth < DEEPEST:
            return {"not": self.condition(depth + 1)}
        if form == "unit" and self.box.has_units:
            return {self.dice.choice(["unit", "some"]): self.filter()}
        if form == "event" and self.arguments:
            name, argument = self.dice.choice(list(self.arguments.items()))
            values = {"number": [0, 1], "switch": [True], "choice": argument.choices[:2]}.get(argument.kind)
            if values := values or [self.name(argument.names)] * bool(self.name(argument.names)):
                return {"event": {name: list(values)}}
        other = self.count() if form == "other" else self.dice.randint(0, 4)
        return {self.count(): f"{self.dice.choice(list(TESTS))} {other}"}

    def filter(self, depth=0):
        key = self.dice.choice([*FILTER_NAMES, "side", "side", "engaged", "routed", "not"])
        if key in FILTER_NAMES and (name := self.name(FILTER_NAMES[key])):
            return {key: name} | ({"within": 30} if key == "near" else {})
        if key == "not" and depth < DEEPEST:
            return {key: self.filter(depth + 1)}
        return (
            {key: self.chance(0.3)}
            if key in ("engaged", "routed")
            else {"side": self.dice.choice(get_args(Side))}
        )

    def effect(self, depth=0):
        nesting = ("roll", "later", "choose")
        names = [
            each for each in (*self.box.effects, *SHARED_EFFECTS) if depth < DEEPEST or each not in nesting
        ]
        left_out = ("win", "end_battle", *(() if self.arguments else ("cancel",)))
        name = self.dice.choice([each for each in names if each not in left_out])
        kind = self.box.effects[name]
        effect = {"effect": name, "who": self.dice.choice(kind.who)}
        if kind.counts:
            effect["count"] = self.dice.choice([1, 1, 1, 2, *kind.counts, self.count()])
        for key, field in fields_of(kind.details).items() if kind.details else ():
            if (value := self.value(field.type)) is not None:
                effect[key] = value
        return self.with_if(effect | self.branches(name, depth + 1) | self.aim(name, kind), 0.15)

    def branches(self, name, depth):
        if name == "roll":
            return {"outcomes": [[self.effect(depth)], []]}
        if name == "later":
            return {"turns": self.dice.randint(1, 2), "do": self.some(self.effect, depth, most=2)}
        if name == "choose":
            options = [{"label": "This", "do": [self.effect(depth)]}, {"do": []}]
            return {"options": [self.with_if(each, 0.3) for each in options]}
        return {"text": "Hello"} if name == "say" else {}

    def aim(self, name, kind):
        aims = [{}, {}, {}]
        aims += [{"which": "that"}] * 2 * any(each in self.arguments for each in kind.that)
        aims += [{"units": self.filter()}, {"among": self.filter()}] if kind.on_units else []
        aim = self.dice.choice(aims)
        if name not in ("add", "set"):
            return aim
        counter = "xp" if aim else self.dice.choice(list(self.counters))
        who = ["self", "target"] if counter == "xp" else [each for each in kind.who if each != "target"]
        return aim | {"counter": counter, "who": self.dice.choice(who)}

    def value(self, shape):
        match shape:
            case inspect.Metadata():
                return self.value(shape.type)
            case inspect.UnionType():
                return self.value(self.dice.choice(shape.types))
            case inspect.BoolType():
                return self.chance(0.5)
            case inspect.LiteralType():
                return self.dice.choice(shape.values)
            case inspect.IntType() | inspect.FloatType():
                return self.dice.choice([shape.ge, shape.ge + 1, min(shape.ge + 5, shape.le)])
        return None
