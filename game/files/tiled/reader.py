"""From a .tmx file to a level: whose map it is, its grid, and then its contents."""

import contextlib
from dataclasses import dataclass
from pathlib import Path

from game.catalogue import game_class, game_name, games_with, levels_of
from game.core.level import Grid, Level, Properties
from game.core.messages import Fault, Message, fault, say
from game.core.names import plain
from game.files.tiled.cells import checked_size
from game.files.tiled.contents import Contents, Placed
from game.files.tiled.images import Images
from game.files.tiled.limits import MOST_WARNINGS, Budget
from game.files.tiled.markup import Node, quoted, read_tree
from game.files.tiled.normalise import load_map, read_layers
from game.files.tiled.properties import read_properties
from game.files.tiled.scenery import Scenery
from game.files.tiled.stamps import read_stamps
from game.files.tiled.tilesets import Tilesets

USUAL_PX_PER_CM = 10.0
FEWEST_PX_PER_CM = 0.1
MOST_PX_PER_CM = 1_000


@dataclass(frozen=True)
class Reading:
    """A level, with what the editor needs to find its parts in the file."""

    level: Level
    warnings: list[Message]
    root: Node
    px_per_cm: float
    objects: list[Placed]
    tilesets: Tilesets


def level_header(path: Path) -> Properties:
    """A map's own properties, without reading its layers or its other files."""
    return read_properties(read_tree(path, "map", Budget(), header_only=True))


def read_level(path: Path, game: str | None = None) -> tuple[Level, list[Message]]:
    """A level, and warnings for its designer. `game` is the game that it must be for, if that is known."""
    try:
        budget = Budget()
        reading = read_map(read_tree(path, "map", budget), game, budget)
        return reading.level, reading.warnings
    except Fault as error:
        raise error.in_file(path) from None


def read_map(root: Node, game: str | None, budget: Budget) -> Reading:
    properties = read_properties(root)
    budget.spend("properties", len(properties))
    game = _whose(properties, game)
    grid = _grid(root, game)
    px_per_cm = _px_per_cm(properties)
    if "px_per_cm" in properties:
        properties["px_per_cm"] = px_per_cm
    layers = read_layers(root, grid, budget)
    images = Images(budget)
    tilesets = Tilesets(root, images, budget)
    tiled_map = load_map(layers, grid, tilesets, budget)
    stamps = read_stamps(tiled_map, tilesets)
    scenery = Scenery(grid, root.word("renderorder"), images, budget)
    contents = Contents(game_class(game).box, grid, px_per_cm, stamps, scenery, budget)
    for place, layer in enumerate(layers):
        contents.add_layer(layer, tiled_map.layernames.get(str(place)))
    drawn = images.checked()
    level = Level(
        game=game,
        # A file's name may hold bytes that are no text, which a save could not store.
        name=root.file.stem.encode(errors="surrogateescape").decode(errors="replace"),
        grid=grid,
        properties=properties,
        tiles=tuple(contents.tiles),
        things=tuple(contents.things),
        decorations=tuple(scenery.decorations),
        images={image.key: image.data for image in drawn if image.data},
        transparent={image.key: image.transparent for image in drawn if image.transparent},
        underlay=contents.underlay,
    )
    warnings = contents.warnings + [image.warning for image in drawn if image.warning]
    if len(warnings) > MOST_WARNINGS:
        warnings[MOST_WARNINGS:] = [say("level-more-warnings")]
    return Reading(level, warnings, root, px_per_cm, contents.objects, tilesets)


def _whose(properties: Properties, wanted: str | None) -> str:
    written = quoted(str(properties.get("game", "")).strip())
    if not written:
        if wanted is None:
            raise fault("level-no-game", games=", ".join(games_with("levels")))
        return game_name(wanted)
    found = game_name(written)
    if wanted is not None and found != game_name(wanted):
        raise fault("level-other-game", found=found, wanted=game_name(wanted))
    return found


def _grid(root: Node, game: str) -> Grid:
    if root.flag("infinite", False):
        raise root.fault("level-infinite")
    found = plain(root.word("orientation")) or "orthogonal"
    wanted = levels_of(game).grid
    if found != wanted:
        raise root.fault("level-orientation", found=quoted(found), wanted=wanted, game=game)
    cols, rows = checked_size(root)
    if wanted == "orthogonal":
        return Grid(
            "orthogonal", cols, rows, root.whole("tilewidth", least=1), root.whole("tileheight", least=1)
        )
    # Tiled lays hexes out as if their sizes were even.
    width, height = (root.whole(name, least=2) // 2 * 2 for name in ("tilewidth", "tileheight"))
    side, rows_staggered = root.whole("hexsidelength", 0), root.choice("staggeraxis", ("x", "y"), "y") == "y"
    return Grid(
        "hexagonal",
        cols,
        rows,
        width,
        height,
        # It draws rows a whole number of pixels apart, but columns in pairs.
        side // 2 * 2 if rows_staggered else side,
        "y" if rows_staggered else "x",
        "even" if root.choice("staggerindex", ("odd", "even"), "odd") == "even" else "odd",
    )


def _px_per_cm(properties: Properties) -> float:
    """A new property is a string until its type is changed, so `12.5` and `12,5` are read too."""
    written = str(properties.get("px_per_cm", USUAL_PX_PER_CM))
    with contextlib.suppress(ValueError):
        scale = float(written.replace(",", "."))
        if FEWEST_PX_PER_CM <= scale <= MOST_PX_PER_CM:
            return scale
    raise fault(
        "level-out-of-range",
        name="px_per_cm",
        value=quoted(written),
        least=FEWEST_PX_PER_CM,
        most=MOST_PX_PER_CM,
    )
