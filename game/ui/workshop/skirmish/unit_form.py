"""The form for a profile: that of an army's unit, or of a neutral."""

from collections.abc import Collection, Sequence
from functools import partial

from game.core.marks import PICTURE
from game.core.messages import say
from game.core.names import find_name
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.toml.converter import fields_of
from game.rules.skirmish.armies import (
    PROFILE_LIMITS,
    WEAPON_LIMITS,
    Profile,
    Weapon,
)
from game.ui import theme
from game.ui.kit.buttons import switch
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label, heading
from game.ui.kit.layout import Column, Flow, in_rows
from game.ui.kit.widget import Widget
from game.ui.workshop.form import TEXT_WIDTH, Form, line, toggle

FIRST = ("models", "cost")
NEW_WEAPON = {"range": 40, "dice": 1, "accuracy": 3, "strength": 3}


def unit_form(
    form: Form, unit: Json, setup: Setup, without: Collection[str] = (), more: Sequence[Widget] = ()
) -> Widget:
    """`without` are keys to leave out, and `more` lines come before the profile."""
    fields = fields_of(Profile)

    def lines(*keys: str) -> list[Widget]:
        return [
            line(key, form.control(unit, fields[key], PROFILE_LIMITS.get(key)))
            for key in keys
            if key not in without
        ]

    def arm(is_armed: bool) -> None:
        form.set(unit, "weapon", dict(NEW_WEAPON) if is_armed else None)

    armed = line("weapon", switch(bool(unit.get("weapon")), arm).named("field-weapon"))
    in_pairs = partial(in_rows, across=2, gap=theme.XL)
    figures = (key for key in PROFILE_LIMITS if key not in FIRST)
    return Column(
        line("name_en" if unit.get("name_fr") else "unit_name", form.text(unit, "name")),
        line("name_fr", form.text(unit, "name_fr", unit["name"])),
        *lines("role", PICTURE),
        line("tags", _tags(form, unit)),
        *in_pairs(lines(*FIRST)),
        *more,
        heading(say("workshop-profile")),
        *in_pairs(lines(*figures)),
        heading(say("workshop-powers")),
        *in_pairs([*lines("scout", "artillery"), armed]),
        *in_pairs(_weapon(form, unit.get("weapon"))),
        *lines("casts"),
        *_spells(form, unit, setup),
    )


def _tags(form: Form, unit: Json) -> Widget:
    """They are kept as they are typed, and tidied for the file."""
    field = TextField(",".join(unit.get("tags", [])), lambda text: form.set(unit, "tags", text.split(",")))
    return field.named("field-tags").sized(width=TEXT_WIDTH)


def _weapon(form: Form, weapon: Json | None) -> list[Widget]:
    if not weapon:
        return []
    return [
        line(f"weapon_{key}", form.control(weapon, field, WEAPON_LIMITS[key], "weapon"))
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
