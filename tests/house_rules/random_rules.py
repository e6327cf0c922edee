"""Random house-rules files, in the whole language. They are made from a game's declarations alone."""

import random
from typing import get_args

from msgspec import inspect

from game.core.conditions import FILTER_NAMES, TESTS, Side
from game.core.effects import NAMED_DETAILS, SHARED_EFFECTS
from game.core.events import arguments_of
from game.core.options import declared_options
from game.files.language.rules import once_choices
from game.files.toml.converter import fields_of
from game.rules.skirmish.declarations import NAMED_BY, OF_UNITS, ObjectiveKind
from game.rules.skirmish.state import Behaviour

DEEPEST = 2


class RandomRules:
    """`game` is played under no house rule, and gives the names that rules may use."""

    def __init__(self, game, seed):
        self.game, self.box, self.dice = game, game.box, random.Random(seed)
        self.counters = {"gold": "seat", "pot": "table"} | ({"xp": "unit"} if self.box.has_units else {})
        self.arguments = {}
        self.is_scenario = bool(self.box.declared and game.names("zones"))

    def chance(self, share):
        return self.dice.random() < share

    def some(self, make, *args, most=3):
        return [make(*args) for _ in range(self.dice.randint(1, most))]

    def name(self, kind):
        """No rule is named, so that a test may rename any."""
        return self.dice.choice(list(self.game.names(kind) if kind != "rules" else ()) or [None])

    def document(self, events):
        rules = [self.trigger(each) for each in events] + self.some(self.standing, most=2)
        rules.append({"on": self.dice.choice(self.box.events), "text": "Stand up.", "text_fr": "Debout."})
        counters = [{"name": name, "per": per, "start": 1} for name, per in self.counters.items()]
        counters[0] |= {"min": -2, "max": 9}
        document = {"counters": counters, "rules": rules, "actions": [self.action(n) for n in ("one", "two")]}
        self.listen_to("")
        if self.is_scenario:
            document["objectives"] = self.some(self.objective, most=5)
        kind = self.box.components[0]
        copies = {"count": 12} if kind.counted_by else {}
        document[kind.table] = [{"name": "oddity", "do": self.some(self.effect), **copies}]
        return document

    def declarations(self):
        """What the rest of the file may then name."""
        coins = {"effect": "spawn", "token": "coin", "neutral": "", "at": self.name("zones")}
        beasts = coins | {"token": "", "neutral": "beast0"}
        return {
            "neutrals": [self.neutral(f"beast{n}") for n in range(2)],
            "reserves": [self.reserve(f"help{n}") for n in range(2)],
            "rules": [{"name": "Opening", "on": "turn_start", "once": "game", "do": [coins, beasts]}],
        }

    def neutral(self, name):
        behaviours = [each for each in get_args(Behaviour) if each != "patrol" or self.name("routes")]
        neutral = {"name": name, "behaviour": self.dice.choice(behaviours), "models": self.dice.randint(1, 3)}
        return (
            neutral
            | self.maybe(
                reach=self.dice.choice([0, 10, 200]),
                when_touched=self.dice.choice(behaviours),
                fear=5,
                weapon={"range": 25, "accuracy": 4, "strength": 4},
            )
            | ({"route": self.name("routes")} if "patrol" in behaviours else {})
        )

    def reserve(self, name):
        units = {"name": self.dice.choice(self.game.book.units).id}
        return {"name": name, "units": units} | self.maybe(
            seat=self.dice.randint(0, 1), turn=self.dice.randint(1, 2), roll=3, entry=self.name("entries")
        )

    def objective(self):
        kind = self.dice.choice(get_args(ObjectiveKind))
        whats = [self.name(NAMED_BY.get(kind, "units")), *[self.filter()] * (kind in OF_UNITS)]
        objective = {"kind": kind} | self.maybe(
            what=self.dice.choice(whats),
            points=self.dice.choice([-1, 0, 3]),
            when="each_turn",
            from_turn=2,
            seat=self.dice.randint(0, 1),
            max=1,
            most=True,
        )
        return self.with_if(objective | ({"what": self.count()} if kind == "count" else {}), 0.3)

    def maybe(self, **keys):
        return {key: value for key, value in keys.items() if value is not None and self.chance(0.5)}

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
        named = self.box.named_counts.items() if self.is_scenario else ()
        counts = [f"{family}.{name}" for family, kind in named if (name := self.name(kind))]
        own = self.dice.choice([*self.box.counts, *self.counters, *counts])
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
        if self.is_scenario and kind.details:
            effect |= self.names_in(fields_of(kind.details))
        return self.with_if(effect | self.branches(name, depth + 1) | self.aim(name, kind), 0.15)

    def names_in(self, keys):
        """A `spawn` brings one kind of thing."""
        names = {key: self.name(NAMED_DETAILS[key]) for key in keys if key in NAMED_DETAILS}
        if "token" not in keys:
            return self.maybe(**names)
        key = self.dice.choice(["neutral", "token", "reserve"])
        return {key: names.get(key, "coin")} | self.maybe(at=names["at"])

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
