"""Reads `[[counters]]`, `[[rules]]` and `[[actions]]`."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from typing import Any, get_args

from msgspec import inspect
from msgspec.structs import replace

from game.core.box import Box
from game.core.conditions import OPPONENT, SHARED_COUNTS, Condition, all_conditions
from game.core.effects import ADD, LATER, SET, Effect
from game.core.events import UNHEARD, Acted
from game.core.house_rules import LARGEST_MODIFIER, Counter, Once, Rule
from game.core.names import find_name, plain
from game.core.options import declared_options
from game.files.language.effects import COUNT_NAME, RESERVED, EffectReader
from game.files.toml.converter import Converter, as_choice, as_switch, as_text, as_whole, fields_of
from game.files.toml.reader import Entry, shortened

LONGEST_NAME = 40
SAFE_NAME = re.compile(rf"[^\W_][\w+-]{{0,{LONGEST_NAME - 1}}}")
"""A name is one word of an action, so it has no space, comma or other sign of the notation."""
COUNTER_NAME = re.compile(rf"[^\W\d_]\w{{0,{LONGEST_NAME - 1}}}")
"""It must not be taken for a number or a sign in a comparison."""
FIXED_COUNTS = (
    *SHARED_COUNTS,
    *("turn", "lead", "hand", "chase", "path", "monster", "trophies", "opponent_trophies", "opponent_hand"),
    *("deck", "steps_to_goal", "bag", "walls", "tiles", "players"),
    *("points", "elixir", "pairs", "gems", "units", "models", "opponent_units", "columns", "puppets"),
)
"""A counter may take the name of any other count. Adding to these would break the files that have done so."""
MOST_RULES, MOST_COUNTERS = 200, 50
TITLE = inspect.StrType(max_length=80)
MODIFIER = inspect.IntType(ge=-LARGEST_MODIFIER, le=LARGEST_MODIFIER)
PERCENT = inspect.IntType(ge=1, le=100)

KEYS = {
    "trigger": ("name", "name_fr", "on", "if", "may", "once", "text", "text_fr", "do"),
    "reminder": ("name", "name_fr", "on", "if", "once", "text", "text_fr"),
    "standing": (
        "name",
        "name_fr",
        "if",
        "units",
        "forbid",
        "set",
        "modify",
        "floor_percent",
        "text",
        "text_fr",
    ),
    "action": ("name", "label", "label_fr", "if", "units", "once", "ends_turn", "text", "text_fr", "do"),
}
"""What each kind of rule may have. Beside effects, a `text` is a remark for players."""
OF_UNITS = ("units", "modify", "floor_percent")


def keys_of(kind: str, box: Box) -> list[str]:
    return [key for key in KEYS[kind] if box.has_units or key not in OF_UNITS]


def once_choices(box: Box) -> list[str]:
    return [each for each in get_args(Once) if box.has_units or each not in ("unit", "object")]


def read_counters(table: Entry, box: Box, in_use: Collection[str] = ()) -> tuple[Counter, ...]:
    """`in_use` holds the counts that the rules below these read, which must keep their meaning."""
    taken = [*RESERVED, *(each for each in box.counts if each in FIXED_COUNTS or each in in_use)]
    counters: dict[str, Counter] = {}
    for entry in table.items(most=MOST_COUNTERS):
        counter, named = Converter().struct(entry, Counter), entry.find("name") or entry
        name = plain(counter.name)
        if not COUNTER_NAME.fullmatch(name):
            raise named.mismatch("rules-unsafe-counter", most=LONGEST_NAME)
        if name in counters:
            raise named.fault("rules-name-twice", name=name)
        if name in taken:
            raise named.fault("rules-counter-taken", name=name)
        if counter.per == "unit" and not box.has_units:
            as_choice(entry.find("per") or entry, ("seat", "table"))
        if counter.bounded(counter.start) != counter.start:
            raise (entry.find("start") or entry).fault("rules-counter-start", name=name)
        counters[name] = replace(counter, name=name, label=counter.label or _own_spelling(counter.name))
    return tuple(counters.values())


def _own_spelling(name: str) -> str:
    """The label that keeps a name's capitals, which the notation drops. Empty if it has none."""
    return " ".join(name.replace("_", " ").split()) if name != name.lower() else ""


class RuleReader(EffectReader):
    def rules(
        self, rules: Entry, actions: Entry, file_name: str, below: Sequence[Rule] = ()
    ) -> tuple[Rule, ...]:
        """A rule with no name is called by the file's name and its own number.

        The numbers go on from those `below` if they would clash, since a name takes another's place.
        """
        stem = f"{shortened(file_name)} #"
        first = 1 + len(below) * any(plain(each.name).startswith(plain(stem)) for each in below)
        found: dict[str, Rule] = {}
        entries = [(each, False) for each in rules.items(most=MOST_RULES)]
        entries += [(each, True) for each in actions.items(most=MOST_RULES)]
        for number, (entry, is_action) in enumerate(entries, start=first):
            rule = self.action(entry) if is_action else self.rule(entry, f"{stem}{number}")
            if plain(rule.name) in found:
                raise (entry.find("name") or entry).fault("rules-name-twice", name=rule.name)
            found[plain(rule.name)] = rule
        return tuple(found.values())

    def rule(self, entry: Entry, usual_name: str = "") -> Rule:
        every_key = {key: None for kind in KEYS if kind != "action" for key in keys_of(kind, self.box)}
        written = entry.table(every_key)
        kind = _kind_of(entry, written)
        for key in written:
            if key not in KEYS[kind]:
                raise written[key].fault("rules-key-of-other-kind", kind=kind)
        on = self._event(written["on"]) if "on" in written else ""
        name = as_text(written.get("name", Entry("")), TITLE) or usual_name.strip()
        rule = Rule(name=name, on=on, **self._values(written, on))
        if rule.kind != kind or (kind == "reminder" and not rule.text):
            raise entry.fault("rules-does-nothing")
        if rule.floor_percent and not rule.modify:
            raise entry.lacking("modify")
        if rule.once == "unit" and "unit" not in self.arguments_of(on):
            raise written["once"].fault("rules-once-without-unit")
        return rule

    def action(self, entry: Entry) -> Rule:
        written = entry.table(keys_of("action", self.box))
        for key in ("name", "do"):
            if key not in written:
                raise entry.lacking(key)
        name = plain(as_text(written["name"]))
        if not SAFE_NAME.fullmatch(name):
            raise written["name"].mismatch("rules-unsafe-name", most=LONGEST_NAME)
        rule = Rule(name=name, is_action=True, **self._values(written, Acted.type))
        rule = replace(rule, label=rule.label or _own_spelling(as_text(written["name"])))
        if rule.once in ("unit", "object") and rule.units is None:
            raise entry.lacking("units")
        if not (rule.ends_turn or rule.once or self._can_run_out(rule)):
            raise entry.fault("rules-endless-action", name=name)
        return rule

    def _values(self, written: Mapping[str, Entry], event: str) -> dict[str, Any]:
        self.event = event
        values = {}
        for key, entry in written.items():
            if key not in ("name", "on"):
                values[fields_of(Rule)[key].name] = self._rule_value(key, entry)
        self.event = ""
        return values

    def _rule_value(self, key: str, entry: Entry) -> Any:
        match key:
            case "if":
                return self.conditions(entry)
            case "do":
                return self.effects(entry, fewest=1)
            case "units":
                return self.filter(entry)
            case "may" | "ends_turn":
                return as_switch(entry)
            case "once":
                return as_choice(entry, once_choices(self.box))
            case "forbid":
                return tuple(map(self._forbidden, entry.items(fewest=1)))
            case "set":
                return dict(self._setting(name, each) for name, each in entry.pairs())
            case "modify":
                pairs = entry.pairs()
                return {plain(self.mention("stats", e, stat)): self._modifier(e) for stat, e in pairs}
            case "floor_percent":
                return as_whole(entry, PERCENT)
        return as_text(entry, None if key.startswith("text") else TITLE)

    def _modifier(self, entry: Entry) -> int | str:
        if isinstance(entry.value, str) and (parts := COUNT_NAME.fullmatch(entry.value.strip())):
            return ("-" if parts["minus"] else "") + self.count_name(entry, parts["count"])
        return as_whole(entry, MODIFIER)

    def _event(self, entry: Entry) -> str:
        if isinstance(entry.value, list):
            raise entry.fault("rules-one-event")
        spelling = shortened(as_text(entry))
        if find_name(spelling, UNHEARD):
            raise entry.fault("rules-event-too-late", name=spelling)
        return entry.name_among(self.box.events, spelling, "rules-unknown-event")

    def _forbidden(self, entry: Entry) -> str:
        first, *rest = as_text(entry).split() or [""]
        verb = entry.name_among(self.box.verbs, first, "rules-unknown-verb")
        if rest and not self.box.verbs[verb]:
            raise entry.fault("rules-verb-takes-no-name", verb=verb)
        return f"{verb} {plain(self.mention(self.box.verbs[verb], entry, ' '.join(rest)))}" if rest else verb

    def _setting(self, spelling: str, entry: Entry) -> tuple[str, Any]:
        declared = {each.key: each for each in declared_options(self.box.options)}
        if find_name(spelling, self.counters) and not find_name(spelling, declared):
            raise entry.fault("rules-set-is-for-options", name=spelling)
        key = entry.name_among(declared, spelling, "rules-unknown-option")
        if not declared[key].in_play:
            raise entry.fault("rules-option-is-fixed", name=key)
        return key, self.convert(entry, fields_of(self.box.options)[key].type)

    def _can_run_out(self, action: Rule) -> bool:
        """Whether its effects could make its `if` fail within the turn."""
        effects = list(_at_once(action.do))
        if any(each.effect in ("win", "end_battle") for each in effects):
            return True
        conditions = list(all_conditions(action.conditions))
        is_simple = not any(each.parts for each in conditions)
        if action.units or any(each.unit for each in conditions):
            conditions.append(Condition("unit", "==", 1))
        return any(self._may_spoil(effect, each, is_simple) for effect in effects for each in conditions)

    def _may_spoil(self, effect: Effect, condition: Condition, is_simple: bool) -> bool:
        read = [name.removeprefix(OPPONENT).partition(".")[0] for name in (condition.count, condition.other)]
        if effect.effect not in (ADD, SET):
            changed = self.box.effects[effect.effect].changes
            return any(name in changed and name not in self.counters for name in read)
        if effect.details["counter"] not in read:
            return False
        if effect.effect == SET or effect.count_of or condition.other or not is_simple:
            return True
        return not condition.sign.startswith(">" if effect.count > 0 else "<") and effect.count != 0


def _at_once(effects: Sequence[Effect]) -> Iterator[Effect]:
    for each in effects:
        yield each
        for branch in each.branches if each.effect != LATER else ():
            yield from _at_once(branch)


def _kind_of(entry: Entry, written: Mapping[str, Entry]) -> str:
    if written.keys() & {"forbid", "set", "modify"}:
        return "standing"
    if "do" not in written and "text" in written:
        return "reminder"
    for key in ("on", "do"):
        if key not in written:
            raise entry.lacking(key)
    return "trigger"
