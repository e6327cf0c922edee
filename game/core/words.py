"""House rules and effects in sentences, addressed to the seat that they are for.

A text that a game has under `GAME-KEY` outranks the shared one, `core-KEY`.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from copy import copy
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from game.core.conditions import (
    ANY,
    EVENT,
    FILTER_NAMES,
    NOT,
    OPPONENT,
    OWN,
    SIGN_NAMES,
    UNIT,
    Condition,
    Conditions,
    Filter,
    Guard,
)
from game.core.effects import ADD, CHOOSE, LATER, NAMED_DETAILS, ROLL, SAY, SET, Choice, Effect
from game.core.house_rules import MARKERS, Counter, Once, Rule
from game.core.messages import Message, Wording, in_both_languages, length, say, sentences
from game.core.names import find_name
from game.core.options import declared_options

Names = Callable[[str], Mapping[str, Wording]]
NAMED_IN_EVENTS = (
    "cards",
    "tiles",
    "abilities",
    "spells",
    "characters",
    "units",
    "counters",
    "rules",
    "objects",
)
VARIABLE = "X"
"""Stands in a sentence for a count that is only known in play."""
LENGTHS = ("move", f"{EVENT}cm")
"""The stat and the count that are in centimetres."""
LEFT_OUT = -1
"""What a text is given for an effect's `within`, if the effect has none."""
AFTER = {ROLL: "core-after-roll", LATER: "core-after-later", CHOOSE: "core-after-choice"}
"""What tells the next effect apart from those inside this one."""


class Words:
    """`names` gives the titles of the things of a kind. With no `options`, sentences hold for any."""

    def __init__(
        self,
        game: str,
        options: Struct | None = None,
        counters: Sequence[Counter] = (),
        names: Names = lambda kind: {},
    ) -> None:
        self.game = game
        self.options = options
        self.counters = {each.name: each for each in counters}
        self.names = names
        self._on = ""
        """The event of the rule that is being worded."""

    def _text(self, key: str, fallback: Wording | None = None, /, **args: Any) -> Message:
        shared = args if fallback is None else args | {"fallback": fallback}
        return say(f"{self.game}-{key}", **args, fallback=Message(f"core-{key}", shared))

    def rule(self, rule: Rule) -> Message:
        if rule.text and rule.kind != "reminder":
            remark = say("core-as-it-is", text=in_both_languages(rule.text, rule.text_fr))
            return sentences([self._rule(rule), remark])
        return self._rule(rule)

    def _rule(self, rule: Rule) -> Message:
        conditions = self.conditions(rule.conditions)
        if rule.kind == "standing":
            holds = sentences(self._standing(rule))
            return say("core-while", conditions=conditions, holds=holds) if conditions else holds
        if rule.kind == "reminder":
            body = say("core-reminder", text=in_both_languages(rule.text, rule.text_fr))
        else:
            words = copy(self)
            words._on = rule.on
            body = words.effects(rule.do, in_rule=True)
        if rule.kind == "action":
            return sentences([self._action(rule, body), *self._limits(rule)])
        if not rule.on:
            return say("core-while", conditions=conditions, holds=body) if conditions else body
        key = "core-trigger-if" if conditions else "core-trigger"
        whole = say(key, event=self.event(rule.on), conditions=conditions, may=rule.may, effects=body)
        return sentences([whole, *self._limits(rule)])

    def _action(self, rule: Rule, effects: Message) -> Message:
        when = (
            say("core-action-of", units=self.units(rule.units)) if rule.units else self._text("action-when")
        )
        conditions = self.conditions(rule.conditions)
        key = "core-action-if" if conditions else "core-action"
        return say(key, when=when, conditions=conditions, effects=effects)

    def _limits(self, rule: Rule) -> list[Message]:
        limits = [self._text("ends-turn", of_unit=rule.units is not None)] if rule.ends_turn else []
        return [*limits, say("core-once", once=self.once(rule.once))] if rule.once else limits

    def _standing(self, rule: Rule) -> list[Message]:
        parts = []
        units = self.units(rule.units) if rule.units else None
        if rule.forbid:
            verbs = either(map(self.verb, rule.forbid), "core-nor")
            key = "core-forbid-units" if units else "core-forbid"
            parts.append(say(key, verbs=verbs, units=units or ""))
        for key, value in rule.settings.items():
            setting = self.setting(key, value)
            parts.append(self._text("setting-units", **setting.args, units=units) if units else setting)
        whom = units or say("core-units-all")
        parts += [self._modifier(whom, stat, by) for stat, by in rule.modify.items()]
        return [*parts, self._text("floor", percent=rule.floor_percent)] if rule.floor_percent else parts

    def _modifier(self, whom: Message, stat: str, by: int | str) -> Message:
        if isinstance(by, int):
            return say("core-modify", units=whom, by=signed(stat, by), stat=self.name("stats", stat))
        variable = ("-" if by.startswith("-") else "+") + VARIABLE
        change = say("core-modify", units=whom, by=variable, stat=self.name("stats", stat))
        return say("core-variable", effect=change, count=self.count(by.removeprefix("-")), minus=False)

    def setting(self, key: str, value: Any) -> Message:
        declared = declared_options(type(self.options)) if self.options is not None else ()
        option = next((each for each in declared if each.key == key), None)
        shown = option.value_label(self.game, value) if option else str(value)
        return say("core-setting", option=say(f"{self.game}-option-{key}"), value=shown)

    def once(self, once: Once) -> Message:
        return self._text(f"once-{once}")

    def event(self, event: str) -> Message:
        """It follows "When"."""
        return self._text(f"event-{event}")

    def verb(self, forbidden: str) -> Message:
        """It follows "You may not"."""
        verb, _, name = forbidden.partition(" ")
        return self._text(f"verb-{verb}-named", name=self.named(name)) if name else self._text(f"verb-{verb}")

    def who(self, who: str) -> Message:
        return self._text(f"who-{who}")

    def name(self, kind: str, spelling: str) -> Wording:
        if kind == "objects" and spelling.startswith(OWN):
            return say("core-own-unit", name=self.name(kind, spelling.removeprefix(OWN)))
        known = self.names(kind)
        return known[name] if (name := find_name(spelling, known)) else spelling

    def named(self, spelling: str) -> Wording:
        """The title of whatever has that name."""
        kind = next((each for each in NAMED_IN_EVENTS if find_name(spelling, self.names(each))), "")
        return self.name(kind, spelling)

    def value(self, spelling: str, argument: str = "") -> Wording:
        """One that an event's argument may have. `value-ARGUMENT-VALUE` outranks `value-VALUE`."""
        if argument.removesuffix("s") in ("card", "tile"):
            return self.named(spelling)
        usual = self._text(f"value-{spelling}", self.named(spelling))
        return self._text(f"value-{argument}-{spelling}", usual)

    def count(self, name: str) -> Message:
        """The subject of a comparison."""
        if name.startswith(EVENT):
            argument = name.removeprefix(EVENT)
            return self._text(f"argument-{argument}", say("core-argument", name=argument))
        own, is_theirs = name.removeprefix(OPPONENT), name.startswith(OPPONENT)
        if counter := self.counters.get(own):
            per = "opponent" if is_theirs and counter.per != "table" else counter.per
            return say("core-count-counter", counter=counter.title, per=per)
        family, _, thing = own.partition(".")
        yours = self._text(f"count-{family}", own, name=self.name("objects", thing))
        own = "named" if thing else own
        return (
            self._text(f"count-{own}-opponent", say("core-count-of-opponent", count=yours))
            if is_theirs
            else yours
        )

    def conditions(self, conditions: Conditions) -> tuple[Message, ...]:
        return tuple(self.condition(each) for each in conditions if not isinstance(each, Guard))

    def condition(self, condition: Condition) -> Message:
        if condition.unit is not None:
            return say(f"core-condition-{condition.count}", units=self.units(condition.unit))
        if condition.count in (ANY, NOT):
            parts = (say("core-condition-all", conditions=self.conditions(each)) for each in condition.parts)
            return say(f"core-condition-{condition.count}", conditions=either(parts))
        count = self.count(condition.count)
        if condition.values:
            values = (self.value(each, condition.count.removeprefix(EVENT)) for each in condition.values)
            return say("core-condition-among", count=count, values=either(values))
        sign = say(f"core-sign-{SIGN_NAMES[condition.sign]}")
        if condition.other:
            sign = say(f"{sign.key}-count", fallback=sign)
        number = self.count(condition.other) if condition.other else amount(condition.count, condition.number)
        compared = say("core-condition", count=count, sign=sign, number=number)
        is_yes_or_no = condition.sign == "==" and not condition.other and condition.number in (0, 1)
        if not is_yes_or_no or condition.count in self.counters:
            return compared
        # A count that is only ever 0 or 1 reads better as a statement.
        return self._text(f"count-{condition.count}-{'yes' if condition.number else 'no'}", compared)

    def units(self, wanted: Filter, every: bool = False) -> Message:
        """It starts with "a unit", or with "every unit"."""
        traits, text = self._traits(wanted), "core-units-every" if every else "core-units"
        return say(text, traits=traits) if traits else say(f"{text}-any")

    def _traits(self, wanted: Filter) -> tuple[Message, ...]:
        """Each follows "a unit that"."""
        traits = []
        if wanted.side and "any" not in wanted.side:
            traits.append(either(say(f"core-filter-side-{each}") for each in wanted.side))
        for key, kind in FILTER_NAMES.items():
            if values := getattr(wanted, "inside" if key == "in" else key):
                names = either(self.name(kind, each) for each in values)
                only = values[0] if len(values) == 1 else ""
                traits.append(say(f"core-filter-{key}", names=names, only=only, within=wanted.within or 0))
        for key in ("engaged", "routed"):
            if getattr(wanted, key) is not None:
                traits.append(say(f"core-filter-{key}", holds=getattr(wanted, key)))
        if wanted.excluded == Filter(name=(UNIT,)):
            traits.append(say("core-filter-other"))
        elif wanted.excluded is not None:
            traits.append(say("core-filter-not", units=self.units(wanted.excluded)))
        return tuple(traits)

    def effects(self, effects: Iterable[Effect], in_rule: bool = False) -> Message:
        """From the texts `GAME-effect-NAME`.

        One that reads differently in a house rule also has the text `GAME-rule-effect-NAME`, and with
        `which`, `GAME-that-effect-NAME`. One that depends on the options has `GAME-option-effect-NAME`.
        """
        parts, link = [], ""
        for each in effects:
            if each.effect in MARKERS:
                continue
            described = self._effect(each, in_rule)
            if each.count_of:
                count, is_minus = self.count(each.count_of.removeprefix("-")), each.count_of.startswith("-")
                described = say("core-variable", effect=described, count=count, minus=is_minus)
            if each.conditions:
                described = say(
                    "core-effect-if", conditions=self.conditions(each.conditions), effect=described
                )
            is_linked = link and not (link == "core-after-if" and each.conditions)
            parts.append(say(link, effects=described) if is_linked else described)
            link = AFTER.get(each.effect, "core-after-if" if each.conditions else "")
        return sentences(parts or [say("core-no-effect")])

    def option(self, option: Choice, in_rule: bool = True) -> Wording:
        """What its button says."""
        return option.title or self.effects(option.do, in_rule)

    def _effect(self, effect: Effect, in_rule: bool) -> Message:
        count = VARIABLE if effect.count_of else amount(effect.details.get("stat", ""), effect.count)
        wanted = effect.units or effect.among
        who = "units" if effect.units else "among" if effect.among else effect.which or effect.who
        args = {"who": who, "count": count, "units": self.units(wanted) if wanted else "", **effect.details}
        if args.get("within") is None:
            args["within"] = LEFT_OUT
        args["every"] = wanted == Filter()
        args["on"] = self._on if effect.who == "target" else ""
        for key in NAMED_DETAILS.keys() & effect.details:
            args[f"has_{key}"] = bool(args[key])
            args |= {key: self.name(NAMED_DETAILS[key], args[key]), "named": bool(args[key])}
        for key in (each for each in effect.details if effect.details.get(f"{each}_fr")):
            args[key] = in_both_languages(args[key], args[f"{key}_fr"])
        if effect.effect in (ADD, SET):
            return self._counter_effect(effect, args)
        if effect.effect in (ROLL, LATER, CHOOSE, SAY):
            return self._shared_effect(effect, in_rule)
        if effect.which and not wanted:
            aimed = self._own_effect(effect.effect, args, in_rule=True)
            return say(
                f"{self.game}-that-effect-{effect.effect}", fallback=aimed, **args | {"who": effect.who}
            )
        return self._own_effect(effect.effect, args, in_rule or bool(wanted))

    def _own_effect(self, name: str, args: dict[str, Any], in_rule: bool) -> Message:
        usual = say(f"{self.game}-effect-{name}", **args)
        if self.options is not None:
            usual = say(f"{self.game}-option-effect-{name}", fallback=usual, **asdict(self.options) | args)
        return say(f"{self.game}-rule-effect-{name}", fallback=usual, **args) if in_rule else usual

    def _counter_effect(self, effect: Effect, args: dict[str, Any]) -> Message:
        name = effect.details["counter"]
        counter = self.counters.get(name, Counter(name=name))
        if args["who"] == "self" or counter.per == "table":
            whose = say("core-count-counter", counter=counter.title, per=counter.per)
        else:
            who = self._text(f"who-{args['who']}", units=args["units"], on=args["on"])
            whose = say("core-counter-of", counter=counter.title, who=who)
        if effect.effect == ADD and effect.count < 0:
            return say("core-effect-take", count=-effect.count, counter=whose)
        return say(f"core-effect-{effect.effect}", count=args["count"], counter=whose)

    def _shared_effect(self, effect: Effect, in_rule: bool) -> Message:
        if effect.effect == SAY:
            text = in_both_languages(effect.details["text"], effect.details["text_fr"])
            return say("core-effect-say", text=text)
        if effect.effect == ROLL:
            faces = [
                say("core-roll-face", face=face, effects=self.effects(outcome, in_rule))
                for face, outcome in enumerate(effect.outcomes, start=1)
            ]
            return sentences([say("core-roll", faces=len(faces)), *faces])
        if effect.effect == LATER:
            effects = self.effects(effect.do, in_rule=True)
            # In some games, a component's effects are still its own when they come.
            as_own = effects if in_rule else self.effects(effect.do)
            own = self._text("effect-later", turns=effect.details["turns"], effects=effects, own=as_own)
        else:
            options = [self._option(number, each, in_rule) for number, each in enumerate(effect.options, 1)]
            own = sentences([say("core-effect-choose"), *options])
        return own if effect.who == "self" else say("core-for", who=self.who(effect.who), effects=own)

    def _option(self, number: int, option: Choice, in_rule: bool) -> Message:
        effects = self.effects(option.do, in_rule)
        if option.conditions:
            effects = say("core-option-if", conditions=self.conditions(option.conditions), effects=effects)
        if option.label:
            effects = say("core-labelled", label=option.title, effects=effects)
        return say("core-option", number=number, effects=effects)


def amount(name: str, number: float) -> Message | float:
    """Of a stat or a count."""
    return length(number) if name in LENGTHS else number


def signed(stat: str, by: float) -> Wording:
    return length(by, signed=True) if stat in LENGTHS else f"{by:+g}"


def either(parts: Iterable[Wording], key: str = "core-or") -> Message:
    """Halved at each level, since a list may be longer than Python's stack is deep."""
    listed = list(parts)
    if len(listed) == 1:
        return say("core-as-it-is", text=listed[0])
    middle = len(listed) // 2
    return say(key, first=either(listed[:middle], key), second=either(listed[middle:], key))
