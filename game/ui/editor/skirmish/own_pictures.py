"""The picture that a piece of terrain, a structure or a token names."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from game.core.marks import PICTURE
from game.core.names import plain
from game.core.protocol import Json
from game.files.named_pictures import picture_path
from game.files.tiled.editing.figures import Figure
from game.rules.skirmish.declarations import TOKENS, TokenKind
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


def _declare(name: str, picture: str, document: Json) -> None:
    entries = document[TOKENS.table]
    others = [each for each in entries if plain(str(each.get("name", ""))) != plain(name)]
    entries[:] = [*others, {"name": name, PICTURE: picture}] if picture else others


def _give_to_tokens(editor: SkirmishTools, token: Figure, file: str) -> None:
    """It goes to the scenario's file, for every token of this name, in place of the map's."""
    work, plan = editor.work, editor.plan
    bare = {each.id: with_picture(each, "") for each in naming.namesakes(token, plan.of_class(TOKEN))}
    declare = partial(_declare, token.name or TOKEN, file)
    editor.attempt(lambda: work.become(work.edited(work.revised(declare), plan.writing(bare))))


def _give(editor: SkirmishTools, number: int, file: str) -> None:
    """The map may have been reloaded while the picture was cropped."""
    figure = editor.plan.figures.get(number)
    if figure and figure.kind == TOKEN:
        _give_to_tokens(editor, figure, file)
    elif figure:
        editor.change([with_picture(figure, file)])


def crop_for(editor: SkirmishTools, figure: Figure, path: Path) -> None:
    crop_picture(editor.app, _shape_of(figure), lambda cut: _give(editor, figure.id, cut.as_posix()), path)


def picture_row(editor: SkirmishTools, figure: Figure) -> Widget | None:
    if not takes_one(editor.plan, figure):
        return None
    key, chosen = "picture", written(figure, PICTURE)
    if figure.kind == TOKEN:
        kinds = editor.plan.game.setup.declared_as(TOKENS.table, TokenKind)
        declared = (each.picture for each in kinds if plain(each.name) == plain(figure.name or TOKEN))
        key, chosen = "token-picture", chosen or next(declared, "")
    return picture_field(editor.app, key, chosen, _shape_of(figure), partial(_give, editor, figure.id))
