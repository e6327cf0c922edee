"""How a set-up differs from the usual game, in words."""

from functools import cache

from msgspec.structs import replace

from game.catalogue import game_class
from game.core.effects import Component
from game.core.messages import Wording, say
from game.core.options import Option, declared_options
from game.core.setup import Setup
from game.files.rules_file import Invention
from game.files.setups import make_setup
from game.ui.workshop.looks import sentence_of, title_of


@cache
def usual_setup(game: str) -> Setup:
    return make_setup(game)


def changed_options(setup: Setup) -> list[Option]:
    """Which character or army a seat has is a choice within the rules, and no change to them."""
    usual = usual_setup(setup.game).options
    return [
        each
        for each in declared_options(game_class(setup.game).box.options)
        if each.kind != "per_seat" and getattr(setup.options, each.key) != getattr(usual, each.key)
    ]


def counted_name(setup: Setup, name: str) -> Wording:
    """The name of a component that an option counts."""
    components = (each for table in setup.components.values() for each in table)
    return next((title_of(setup, each) for each in components if each.name == name), name)


def _inventions(setup: Setup) -> list[Component]:
    """The components that the usual game lacks, or has in another form."""
    usual = usual_setup(setup.game).components
    return [
        each
        for table, components in setup.components.items()
        for each in components
        if each not in usual.get(table, ())
    ]


def differences(setup: Setup) -> list[Wording]:
    """A line for each change. A new card or tile is one change, and its line says how many there are."""
    usual, inventions = usual_setup(setup.game).options, _inventions(setup)
    invented = {each.name for each in inventions}
    lines: list[Wording] = []
    copies: dict[str, int] = {}
    for option in changed_options(setup):
        now, before = getattr(setup.options, option.key), getattr(usual, option.key)
        if option.kind == "counts":
            copies |= {name: now[name] for name in invented if name in now and name not in before}
            changes = [
                (counted_name(setup, name), count, before.get(name, 0))
                for name, count in now.items()
                if count != before.get(name, 0) and name not in copies
            ]
        else:
            now, before = (option.value_label(setup.game, each) for each in (now, before))
            changes = [(option.label(setup.game), now, before)]
        lines += [say("ui-differs", name=name, rule=option.rule, now=a, before=b) for name, a, b in changes]
    lines += [_invention_line(setup, each, copies.get(each.name)) for each in inventions]
    return lines + [_invention_line(setup, each) for each in setup.rules]


def _invention_line(setup: Setup, thing: Invention, copies: int | None = None) -> Wording:
    name, effects = title_of(setup, thing), sentence_of(setup, thing)
    if copies is None:
        return say("ui-new-component", name=name, effects=effects)
    return say("ui-new-copies", name=name, count=copies, effects=effects)


def house_rules_label(setup: Setup) -> Wording:
    """The name of the house rules in force, or nothing. A level's own options are part of the level."""
    if setup.rules_name:
        return setup.rules_name
    usual = usual_setup(setup.game).options
    of_the_level = {
        each.key: getattr(usual, each.key)
        for each in changed_options(setup)
        if setup.level.properties.get(f"option.{each.key}") == getattr(setup.options, each.key)
    }
    rest = replace(setup, options=replace(setup.options, **of_the_level))
    return say("ui-house-rules") if differences(rest) else ""
