"""The versions of the rules in a folder of saved games: which games share one, and what to call each."""

from collections.abc import Sequence

import msgspec
from msgspec.structs import asdict

from game.catalogue import game_class
from game.core.messages import Wording, say
from game.core.setup import Setup
from game.files.differences import baseline, differences_between

MOST_IN_A_NAME = 3


def rules_of(setup: Setup) -> bytes:
    """What makes two games comparable. Who brought which army or character is no part of it."""
    own, setup = game_class(setup.game).box.seat_files, setup.without_abilities()
    options = {key: value for key, value in asdict(setup.options).items() if not own or key != own.option}
    board = setup.level.grid, setup.level.tiles, setup.level.things
    parts = len(setup.seats), options, setup.components, setup.counters, setup.rules, setup.declared, *board
    return msgspec.json.encode(parts, order="deterministic")


def without_house_rules(setup: Setup) -> Setup:
    usual = baseline(setup)
    rules = {"components": usual.components, "counters": usual.counters, "rules": usual.rules}
    return msgspec.structs.replace(setup.without_abilities(), options=usual.options, **rules)


def version_labels(setups: Sequence[Setup]) -> list[Wording]:
    """Each is named by how it differs from the first, and the first by how it differs from the usual game.

    A file of house rules keeps its name as it is edited, so that name alone may not tell two apart.
    """
    base, others = setups[0], setups[1:]
    changes = [[each.short for each in differences_between(base, setup)] for setup in others]
    labels = [base.rules_title or _label(base, _own_changes(base)) or say("lab-usual-rules")]
    for setup, own in zip(others, changes, strict=True):
        rarest_first = sorted(own, key=lambda change: sum(change in each for each in changes))
        labels.append(_label(setup, rarest_first) or say("lab-usual-rules"))
    return labels


def _own_changes(setup: Setup) -> list[Wording]:
    return [each.short for each in differences_between(without_house_rules(setup), setup)]


def _label(setup: Setup, changes: Sequence[Wording]) -> Wording:
    if not changes:
        return setup.rules_title
    if len(changes) > MOST_IN_A_NAME:
        shown = changes[: MOST_IN_A_NAME - 1]
        changes = [*shown, say("lab-more-changes", count=len(changes) - len(shown))]
    listed = say("lab-settings", settings=tuple(changes))
    return say("lab-named-version", name=setup.rules_title, changes=listed) if setup.rules_name else listed
