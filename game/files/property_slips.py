"""A level may carry any property, so a misspelt one is no fault. It still deserves a warning."""

from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from itertools import islice

from game.core.box import Box
from game.core.level import Level
from game.core.messages import Message, say
from game.core.options import declared_options
from game.files.option_values import LEVEL_PREFIX

MAP_PROPERTIES = ("game", "title", "briefing", "author", "order", "px_per_cm")
OBJECT_PROPERTIES = ("size", "seat", "look")
LIKENESS = 0.75
"""One wrong letter in four."""
MOST_LOOKED_AT, MOST_WARNINGS = 200, 10


def property_slips(level: Level, box: Box) -> list[Message]:
    """Warnings for properties that do nothing, and whose names are nearly those of ones that do."""
    options = {each.key: f"{LEVEL_PREFIX}{each.key}" for each in declared_options(box.options)}
    for_map = {name: name for name in (*MAP_PROPERTIES, *options.values())}
    on_map = (
        name
        for name in level.properties
        if name.partition(".")[0] not in MAP_PROPERTIES and not name.startswith(LEVEL_PREFIX)
    )
    on_objects = {name: None for thing in level.things for name in thing.properties}
    unknown = (name for name in on_objects if name not in OBJECT_PROPERTIES)
    for_objects = {name: name for name in OBJECT_PROPERTIES}
    slips = [*_slips(on_map, for_map | options), *_slips(unknown, for_objects)]
    return slips[:MOST_WARNINGS]


def _slips(names: Iterable[str], meant_by: Mapping[str, str]) -> Iterator[Message]:
    for name in islice(names, MOST_LOOKED_AT):
        if nearest := get_close_matches(name, meant_by, n=1, cutoff=LIKENESS):
            yield say(
                "file-idle-property", name=name, hint=say("core-did-you-mean", name=meant_by[nearest[0]])
            )
