"""One unit's profile (B1) as a form."""

from collections.abc import Mapping
from itertools import zip_longest

from game.core.messages import say
from game.core.names import find_name
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.toml.converter import fields_of
from game.rules.skirmish.armies import PROFILE_LIMITS, WEAPON_LIMITS, Profile, Weapon
from game.ui import theme
from game.ui.kit.buttons import switch
from game.ui.kit.labels import Label, heading
from game.ui.kit.layout import Column, Flow, Row, Space
from game.ui.kit.widget import Widget
from game.ui.workshop.form import Form, line, toggle

FIRST = ("models", "cost")
NEW_WEAPON = {"range": 40, "dice": 1, "accuracy": 3, "strength": 3}


def unit_form(form: Form, unit: Json, setup: Setup) -> Widget:
    fields = fields_of(Profile)

    def lines(*keys: str) -> list[Widget]:
        return [line(key, form.control(unit, fields[key], PROFILE_LIMITS.get(key))) for key in keys]

    def arm(is_armed: bool) -> None:
        form.set(unit, "weapon", dict(NEW_WEAPON) if is_armed else None)

    figures = (key for key in PROFILE_LIMITS if key not in FIRST)
    return Column(
        line("name_en" if unit.get("name_fr") else "unit_name", form.text(unit, "name")),
        line("name_fr", form.text(unit, "name_fr", unit["name"])),
        *lines("role"),
        *_in_pairs(lines(*FIRST)),
        heading(say("workshop-profile")),
        *_in_pairs(lines(*figures)),
        heading(say("workshop-powers")),
        *_in_pairs(
            [
                *lines("scout", "artillery"),
                line("weapon", switch(bool(unit.get("weapon")), arm).named("field-weapon")),
            ]
        ),
        *_in_pairs(_weapon(form, unit.get("weapon"), WEAPON_LIMITS)),
        *lines("casts"),
        *_spells(form, unit, setup),
    )


def _in_pairs(lines: list[Widget]) -> list[Widget]:
    pairs = zip_longest(lines[::2], lines[1::2])
    return [Row(left.growing(), (right or Space()).growing(), gap=theme.XL) for left, right in pairs]


def _weapon(form: Form, weapon: Json | None, limits: Mapping[str, tuple[int, int]]) -> list[Widget]:
    if not weapon:
        return []
    return [
        line(f"weapon_{key}", form.control(weapon, field, limits[key], "weapon"))
        for key, field in fields_of(Weapon).items()
    ]


def _spells(form: Form, unit: Json, setup: Setup) -> list[Widget]:
    """A spell that the unit names and the game lacks is offered too, so that it can be taken off."""
    known: list[str] = unit.get("spells", [])
    if not (unit.get("casts") or known):
        return []
    names = {each.name: setup.component_name(each) for each in setup.components["spells"]}
    names |= {each: each for each in known if not find_name(each, names)}

    def flip(name: str) -> None:
        spelling = find_name(name, known)
        unit["spells"] = [each for each in known if each != spelling] if spelling else [*known, name]

    toggles = (
        toggle(f"spell-{name}", label, bool(find_name(name, known)), form.then(flip, name))
        for name, label in names.items()
    )
    return [Flow(*toggles, gap=theme.XS), Label(say("workshop-spells-help"), theme.SMALL)]
