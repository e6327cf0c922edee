"""Where a new level starts: a blank for each game, or a copy of a shipped level."""

from functools import partial
from pathlib import Path

from game.catalogue import game_class, levels_of
from game.core.hexes import distance, from_offset
from game.core.level import SCENARIO
from game.core.messages import say
from game.files.folders import LEVELS
from game.files.texts import Texts
from game.files.tiled.editing.document import MapText, open_map, set_properties, text_of, with_new_scenario
from game.files.tiled.editing.saving import add_portrait_layer
from game.files.tiled.editing.scenario import retitle
from game.files.tiled.editing.tiles import FLOOR, Paint, TileWriter, painting_of
from game.files.tiled.properties import read_properties, set_property

ABOUT = ("title", "briefing", "author", "order", "option", SCENARIO)
BLANK_RADIUS = 5


def copy_of(path: Path) -> MapText:
    """A shipped level, without its place in the menu, and with a title that tells it from the original."""
    text = open_map(path)
    root, level = text.tree(), text.read().level
    set_property(root, "order", None)
    for name, language in (("title", "en"), ("title.fr", "fr")):
        set_property(root, name, Texts(language).plain(say("editor-copy-title", title=level.title(language))))
    box = game_class(level.game).box
    if box.object_classes:
        add_portrait_layer(root)
    renamed = partial(retitle, before=level.properties, after=read_properties(root))
    return text_of(root).with_scenario(text.scenario and text.scenario.revised(box, renamed))


def blank(game: str) -> MapText:
    """A bare table, a plain hexagon round a goal, or a field with its two columns."""
    levels = levels_of(game)
    text = copy_of(LEVELS / game / f"{levels.blank or levels.default}.tmx")
    reading, root = text.read(), text.tree()
    level = reading.level
    set_properties(root, {name: None for name in level.properties if name.partition(".")[0] in ABOUT})
    for group in root.children("objectgroup"):
        group[:] = [node for node in group.children("object") if node.kind() == "column"]
    changes: dict[tuple[int, int], tuple[Paint, ...]] = dict.fromkeys(painting_of(level), ())
    for goal in (tile for tile in level.tiles if tile.kind == "goal"):
        centre = from_offset(level.grid, goal.col, goal.row)
        near = [cell for cell in changes if distance(from_offset(level.grid, *cell), centre) <= BLANK_RADIUS]
        changes |= dict.fromkeys(near, (FLOOR,)) | {(goal.col, goal.row): (Paint("goal"),)}
    TileWriter(root, reading, game_class(game).box.tile_classes).paint(changes)
    return with_new_scenario(text_of(root), game) if text.scenario else text_of(root)
