"""The neutrals that the editor offers ready-made, from `assets/neutrals`."""

from collections.abc import Iterable
from copy import deepcopy
from functools import cache

from game.core.level import Level
from game.core.names import plain
from game.core.protocol import Json
from game.files.folders import ASSETS
from game.files.toml.reader import read_toml

FILE = ASSETS / "neutrals" / "neutrals.toml"


@cache
def ready_neutrals() -> dict[str, Json]:
    """By plain name, each as an entry of `[[neutrals]]`."""
    return {plain(each["name"]): each for each in read_toml(FILE).value["neutrals"]}


def lacking_neutrals(level: Level, declared: Iterable[str]) -> list[Json]:
    """The ready entries that the map's neutrals name, and that are not among the `declared` names."""
    neutrals = (each for each in level.things if each.kind == "neutral")
    named = {plain(str(each.properties.get("unit", "")).strip() or each.name) for each in neutrals}
    named -= set(map(plain, declared))
    return [deepcopy(entry) for name, entry in ready_neutrals().items() if name in named]
