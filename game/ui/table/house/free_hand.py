"""The house rules' counters, as fields of the free hand."""

from typing import Any

from game.core.effects import LARGEST_COUNTER
from game.core.messages import Wording, say
from game.core.protocol import Json
from game.core.setup import Setup
from game.ui.table.board import AnyBoard
from game.ui.table.editables import Counter, Editables, KeyPath

COUNTERS = "counters"


def fields(setup: Setup, position: Json) -> list[Counter]:
    found = []
    for counter in setup.counters:
        limits = counter.bounded(-LARGEST_COUNTER), counter.bounded(LARGEST_COUNTER)
        path, values = (COUNTERS, counter.name), position[COUNTERS][counter.name]
        if counter.per == "table":
            found.append(Counter(path, limits))
        else:
            owners = values if counter.per == "unit" else range(len(values))
            found += [Counter((*path, owner), limits) for owner in owners]
    return found


def label(board: AnyBoard, editables: Editables, path: KeyPath, view: Any) -> Wording:
    """The name of any field, the game's own included."""
    if path[0] != COUNTERS:
        return editables.label(path)
    words = board.game.words
    counter: Wording = words.name(COUNTERS, str(path[1]))
    for owner in path[2:]:
        who = board.player_name(owner, view) if isinstance(owner, int) else words.name("units", owner)
        counter = say("house-owned", counter=counter, who=who)
    return counter
