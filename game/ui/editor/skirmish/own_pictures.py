"""The picture that a piece of terrain, a structure or a token names."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.marks import PICTURE
from game.files.named_pictures import picture_path
from game.files.tiled.editing.figures import Figure
from game.ui.editor.skirmish import naming
from game.ui.editor.skirmish.objects import STRUCTURE, TOKEN, written
from game.ui.editor.skirmish.plan import TablePlan
from game.ui.editor.skirmish.presets import is_invisible
from game.ui.editor.skirmish.tools import SkirmishTools
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import ROUND, Shape
from game.ui.screens.picture_choice import crop_picture, picture_field

LONGEST_SIDE = 2048


def takes_one(plan: TablePlan, figure: Figure) -> bool:
    return plan.is_terrain(figure) or (plan.is_object(figure) and figure.kind in (STRUCTURE, TOKEN))


def with_picture(figure: Figure, file: str) -> Figure:
    """No file takes it away. A piece that gains one is no longer invisible."""
    dropped = (PICTURE, "look") if file and is_invisible(figure) else (PICTURE,)
    kept = {name: value for name, value in figure.properties.items() if name not in dropped}
    return replace(figure, properties=kept | {PICTURE: file} if file else kept)


def found_from(base: Path, figure: Figure) -> Figure:
    """With a path that leads to its picture from any map."""
    if file := written(figure, PICTURE):
        return replace(figure, properties=figure.properties | {PICTURE: picture_path(file, base).as_posix()})
    return figure


def _shape_of(figure: Figure) -> Shape:
    if figure.kind == TOKEN:
        return ROUND
    return Shape(figure.size[0] / figure.size[1], longest_side=LONGEST_SIDE)


def _give(editor: SkirmishTools, number: int, file: str) -> None:
    """Tokens of one name look alike. The map may have been reloaded while the picture was cropped."""
    figure = editor.plan.figures.get(number)
    if figure and figure.kind == TOKEN:
        editor.write(
            [with_picture(each, file) for each in naming.namesakes(figure, editor.plan.of_class(TOKEN))]
        )
    elif figure:
        editor.change([with_picture(figure, file)])


def crop_for(editor: SkirmishTools, figure: Figure, path: Path) -> None:
    crop_picture(editor.app, _shape_of(figure), lambda cut: _give(editor, figure.id, cut.as_posix()), path)


def picture_row(editor: SkirmishTools, figure: Figure) -> Widget | None:
    if not takes_one(editor.plan, figure):
        return None
    give = partial(_give, editor, figure.id)
    return picture_field(editor.app, "picture", written(figure, PICTURE), _shape_of(figure), give)
