"""The counters, rules, actions and components that a seat's file, such as an army, holds for itself."""

from typing import Any

from msgspec.structs import replace

from game.core.box import Box
from game.core.marks import fields_of
from game.core.names import find_name
from game.core.setup import Setup
from game.files.house_rules import (
    ACTIONS,
    COUNTERS,
    RULE_TABLES,
    RULES,
    HouseRules,
    house_rules_in,
    read_house_rules,
)
from game.files.toml.reader import Entry


def ability_tables(box: Box) -> list[str]:
    """None, unless the game's seat files have fields for rules."""
    fields = fields_of(box.seat_files.type) if box.seat_files else {}
    tables = (*RULE_TABLES, *(kind.table for kind in box.components))
    return [each for each in tables if each in fields] if RULES in fields else []


def read_abilities(document: Entry, box: Box) -> HouseRules:
    """A seat's file as house rules that stand alone, since it goes from one scenario to another."""
    keys = ("name", *ability_tables(box))
    own = {key: each.value for key, each in document.pairs() if find_name(key, keys)}
    return house_rules_in(document.holding(own), box)


def as_fields(abilities: HouseRules, box: Box) -> dict[str, Any]:
    """For the seat's file."""
    shipped = read_house_rules(None, box).components
    components = {
        table: tuple(each for name, each in known.items() if each is not shipped[table].get(name))
        for table, known in abilities.components.items()
    }
    rules = {
        table: tuple(each for each in abilities.rules if each.is_action == (table == ACTIONS))
        for table in (RULES, ACTIONS)
    }
    return {COUNTERS: abilities.counters, **rules, **components}


def as_house_rules(setup: Setup, abilities: HouseRules) -> Setup:
    """The set-up's table and units under those rules alone, to word them and to look for slips."""
    setup = setup.without_abilities()
    blank = dict.fromkeys(("counters", "rules", "actions", *abilities.components), ())
    return replace(
        setup,
        seat_files=tuple(each and replace(each, **blank) for each in setup.seat_files),
        components={table: tuple(known.values()) for table, known in abilities.components.items()},
        counters=abilities.counters,
        rules=abilities.rules,
        scenario=None,
    )
