"""How a set-up differs from the usual game, in words: for the menu, the rules page, `check` and the kits."""

from collections.abc import Container, Iterator
from functools import cache
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.effects import Component
from game.core.house_rules import Counter, Rule
from game.core.messages import Message, Wording, in_both_languages, say, sentences
from game.core.options import Option, declared_options
from game.core.protocol import AnyGame, Told
from game.core.setup import Setup
from game.core.teams import TEAMS
from game.files.house_rules import COUNTERS, RULES
from game.files.setups import setup_and_warnings
from game.files.toml.reader import Entry

SPECIAL = "special"
TOLD_ELSEWHERE = ("turns", "points_to_win", "break_percent", "handicap", "handicap_seat", "sight", TEAMS)
"""The options that have sentences of their own in a scenario's terms."""


class Difference(Struct, frozen=True):
    """`rule` is the id of the one that an option changes. `copies` says how many a new component has.

    `now` is the new value of whatever has one.
    """

    kind: Literal["option", "count", "component", "counter", "rule", "gone", "table"]
    title: Wording
    detail: Wording
    rule: str = ""
    copies: int | None = None
    source: Rule | None = None
    now: Wording | int | None = None

    @property
    def short(self) -> Message:
        """A few words, to name a version of the rules by."""
        if self.now is None:
            return say("core-without" if self.kind == "gone" else "core-with", name=self.title)
        return say("core-copies" if self.kind == "count" else "core-set-to", name=self.title, now=self.now)

    @property
    def told(self) -> Told:
        detail = say("core-with-rule", message=self.detail, rule=self.rule) if self.rule else self.detail
        return Told(self.title, detail)

    @property
    def line(self) -> Message:
        if self.rule:
            return say("core-differs", name=self.title, rule=self.rule, detail=self.detail)
        if self.kind in ("table", "gone"):
            return say("core-differs-plainly", name=self.title, detail=self.detail)
        if self.copies is None:
            return say("core-new", name=self.title, detail=self.detail)
        return say("core-new-copies", name=self.title, count=self.copies, detail=self.detail)


@cache
def usual_setup(game: str) -> Setup:
    """Without the scenario of its default level, if that has one."""
    return setup_and_warnings(game, scenario=Entry({}))[0]


def baseline(setup: Setup) -> Setup:
    """The rules that house rules are a change to: the usual game's, with those of the level's scenario."""
    usual, part, setup = usual_setup(setup.game), setup.scenario, setup.without_abilities()
    if part is None:
        return usual
    components = {
        table: (*usual.components.get(table, ()), *(each for each in known if part.has(table, each.name)))
        for table, known in setup.components.items()
    }
    counters = tuple(each for each in setup.counters if part.has(COUNTERS, each.name))
    rules = tuple(each for each in setup.rules if part.has(RULES, each.name))
    return replace(usual, options=part.options, components=components, counters=counters, rules=rules)


def changed_options(setup: Setup, since: Setup | None = None) -> list[Option]:
    """Which character or army a seat has is a choice within the rules, and no change to them."""
    usual = (since or baseline(setup)).options
    return [
        each
        for each in declared_options(game_class(setup.game).box.options)
        if each.kind != "per_seat" and getattr(setup.options, each.key) != getattr(usual, each.key)
    ]


def counted_name(game: AnyGame, name: str) -> Wording:
    """The name of a component that an option counts."""
    titles = (game.names(kind.table) for kind in game.box.components if kind.counted_by)
    return next((each[name] for each in titles if name in each), name)


def _inventions(setup: Setup, since: Setup) -> list[tuple[str, Component]]:
    """The components that the usual game lacks, or has in another form, each after its table."""
    usual = since.components
    return [
        (table, each)
        for table, components in setup.components.items()
        for each in components
        if each not in usual.get(table, ())
    ]


def differences(setup: Setup) -> list[Wording]:
    """A line for each change."""
    setup = setup.without_abilities()
    since = baseline(setup)
    has_more = (setup.counters, setup.rules) != (since.counters, since.rules)
    if not (has_more or changed_options(setup, since) or _inventions(setup, since)):
        return []
    return [each.line for each in differences_of(game_class(setup.game)(setup))]


def differences_of(game: AnyGame) -> list[Difference]:
    """What house rules change."""
    return _between(game, baseline(game.setup), game.setup.without_abilities())


def differences_between(since: Setup, setup: Setup) -> list[Difference]:
    """What turns one set-up of a game into another. Who plays, and with which army, is no part of it."""
    game = game_class(setup.game)(setup)
    since, setup = since.without_abilities(), setup.without_abilities()
    found = [*_of_the_table(since, setup), *_between(game, since, setup)]
    gone = [Difference("gone", title, say("core-gone")) for title in _gone(since, setup)]
    return found + gone


def _of_the_table(since: Setup, setup: Setup) -> Iterator[Difference]:
    if (seats := len(setup.seats)) != len(since.seats):
        yield Difference("table", say("core-seat-count"), _instead(seats, len(since.seats)), now=seats)
    old, new = since.level, setup.level
    before, now = (in_both_languages(each.title("en"), each.title("fr")) or each.name for each in (old, new))
    if (old.grid, old.tiles, old.things, since.declared) != (new.grid, new.tiles, new.things, setup.declared):
        now = say("core-edited", name=now) if now == before else now
        yield Difference("table", say("core-level"), _instead(now, before), now=now)


def _gone(since: Setup, setup: Setup) -> Iterator[Wording]:
    for table, components in since.components.items():
        kept = {each.name for each in setup.components.get(table, ())}
        yield from (since.component_name(each) for each in components if each.name not in kept)
    counters, rules = {each.name for each in setup.counters}, {each.name for each in setup.rules}
    yield from (each.title for each in since.counters if each.name not in counters)
    yield from (each.title for each in since.rules if each.name not in rules)


def special_rules(game: AnyGame, but_for: Container[str] = ()) -> list[Difference]:
    """What the level's scenario changes, unless house rules have changed it again. `but_for` has options."""
    usual, own = usual_setup(game.setup.game), baseline(game.setup)
    again = changed_options(game.setup)
    left_out = (each.key for each in changed_options(own, usual) if each in again or each.key in but_for)
    options = replace(own.options, **{key: getattr(usual.options, key) for key in left_out})
    return _between(game, usual, replace(own, options=options))


def scenario_terms(game: AnyGame) -> dict[str, list[Told]]:
    """The parts of a scenario that have anything in them, with its own rules among the special ones."""
    parts = game.scenario_in_words()
    if SPECIAL in parts:
        parts[SPECIAL] += [each.told for each in special_rules(game, TOLD_ELSEWHERE)]
    return {part: told for part, told in parts.items() if told}


def _between(game: AnyGame, since: Setup, setup: Setup) -> list[Difference]:
    """A new card or tile is one change, which says how many there are."""
    words, usual, inventions = game.words, since.options, _inventions(setup, since)
    invented = {each.name for _, each in inventions}
    found: list[Difference] = []
    copies: dict[str, int] = {}
    for option in changed_options(setup, since):
        now, before = getattr(setup.options, option.key), getattr(usual, option.key)
        if option.kind == "counts":
            copies |= {name: now[name] for name in invented if name in now and name not in before}
            counts = {name: count for name, count in now.items() if name not in copies}
            found += _changed_counts(game, option, counts, before)
        else:
            now, before = (option.value_label(setup.game, each) for each in (now, before))
            label = option.label(setup.game)
            found.append(Difference("option", label, _instead(now, before), option.rule, now=now))
    for table, each in inventions:
        title = game.names(table).get(each.name, each.name)
        found.append(Difference("component", title, each.description(words), copies=copies.get(each.name)))
    counters = (each for each in setup.counters if each not in since.counters)
    found += [Difference("counter", each.title, counter_sentence(each)) for each in counters]
    rules = (each for each in setup.rules if each not in since.rules)
    return found + [Difference("rule", each.title, words.rule(each), source=each) for each in rules]


def _changed_counts(
    game: AnyGame, option: Option, now: dict[str, int], before: dict[str, int]
) -> Iterator[Difference]:
    for name, count in now.items():
        if count != (usual := before.get(name, 0)):
            yield Difference(
                "count", counted_name(game, name), _instead(count, usual), option.rule, now=count
            )


def _instead(now: Wording | int, before: Wording | int) -> Message:
    return say("core-instead-of", now=now, before=before)


def counter_sentence(counter: Counter) -> Message:
    parts = [say("core-counter", per=counter.per, start=counter.start)]
    if counter.min is not None:
        parts.append(say("core-counter-min", limit=counter.min))
    if counter.max is not None:
        parts.append(say("core-counter-max", limit=counter.max))
    return sentences(parts)


def house_rules_label(setup: Setup) -> Wording:
    """The name of the house rules in force, or nothing. A level's own options are part of the level."""
    if setup.rules_name:
        return setup.rules_title
    usual = baseline(setup).options
    of_the_level = {
        each.key: getattr(usual, each.key)
        for each in changed_options(setup)
        if setup.level.properties.get(f"option.{each.key}") == getattr(setup.options, each.key)
    }
    rest = replace(setup, options=replace(setup.options, **of_the_level))
    return say("ui-house-rules") if differences(rest) else ""
