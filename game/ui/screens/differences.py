"""How a set-up differs from the usual game, in words."""

from functools import cache

from msgspec.structs import replace

from game.core.effects import Component, describe_effects
from game.core.messages import Wording, say
from game.core.options import Option, declared_options
from game.core.setup import Setup
from game.files.setups import make_setup
from game.rules import game_class
from game.rules.get.cards import Card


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
    return next((_title(setup, each) for each in components if each.name == name), name)


def _title(setup: Setup, component: Component) -> Wording:
    return component.title() if isinstance(component, Card) else setup.component_name(component)


def differences(setup: Setup) -> list[Wording]:
    usual = usual_setup(setup.game)
    lines: list[Wording] = []
    for option in changed_options(setup):
        now, before = getattr(setup.options, option.key), getattr(usual.options, option.key)
        if option.kind == "counts":
            changes = [
                (counted_name(setup, name), count, before.get(name, 0))
                for name, count in now.items()
                if count != before.get(name, 0)
            ]
        else:
            now, before = (option.value_label(setup.game, each) for each in (now, before))
            changes = [(option.label(setup.game), now, before)]
        lines += [say("ui-differs", name=name, rule=option.rule, now=a, before=b) for name, a, b in changes]
    for table, components in setup.components.items():
        lines += [
            say(
                "ui-new-component",
                name=_title(setup, each),
                effects=each.description()
                if isinstance(each, Card)
                else describe_effects(setup.game, each.do),
            )
            for each in components
            if each not in usual.components.get(table, ())
        ]
    rules = (
        say("ui-new-component", name=each.name, effects=each.description(setup.game))
        for each in setup.triggers
    )
    return [*lines, *rules]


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
