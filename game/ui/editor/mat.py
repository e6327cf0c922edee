"""The level's mat: choosing, cropping and removing it, and giving the table its shape."""

import math
from functools import partial
from pathlib import Path

from game.core.level import Point
from game.core.messages import Fault, say
from game.files.named_pictures import SUFFIXES, read_picture
from game.files.pictures import image_size, upright_size
from game.files.tiled.editing.mat import lay_mat, mat_images, mat_size, remove_mat
from game.files.tiled.markup import Node
from game.ui import theme
from game.ui.editor.base import Editor
from game.ui.kit.buttons import FLAT, PRIMARY, Button
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Shape
from game.ui.screens.browser import ask_to_open
from game.ui.screens.dialog import Answer, Question
from game.ui.screens.picture_choice import crop_picture

LONGEST_SIDE = 4096
SAME_SHAPE = 0.03


def _ratio(size: Point) -> float:
    return size[0] / size[1]


def _grown(editor: Editor, mat: Point) -> Point | None:
    """The table never shrinks, so nothing falls off it. None if it has the mat's shape, to within a cell."""
    grid = editor.work.level.grid
    width, height = grid.size
    across, down = max(width, height * _ratio(mat)), max(height, width / _ratio(mat))
    is_near = across - width <= grid.tile_width / 2 and down - height <= grid.tile_height / 2
    if math.isclose(_ratio(mat), width / height, rel_tol=SAME_SHAPE) or (
        is_near and editor.work.box.tile_classes
    ):
        return None
    return across, down


def offer_mat(editor: Editor, path: Path) -> None:
    """If the picture and the table differ in shape, one of them must give way."""
    try:
        size = upright_size(read_picture(path))
    except Fault as fault:
        editor.app.report(fault)
        return

    def crop(ratio: float | None) -> None:
        shape = Shape(ratio, longest_side=LONGEST_SIDE)
        crop_picture(editor.app, shape, partial(_lay, editor, ratio is None), path)

    to_table = partial(crop, _ratio(editor.work.level.grid.size))
    if size is None or _grown(editor, size) is None:
        to_table()
        return
    grow = Answer("mat-grow", say("editor-mat-grow"), partial(crop, None))
    cut = Answer("mat-crop", say("editor-mat-crop"), to_table, PRIMARY)
    editor.app.open(
        Question(editor.app, say("editor-mat-question"), say("editor-mat-question-help"), grow, cut)
    )


def _lay(editor: Editor, grows: bool, path: Path) -> None:
    def change(root: Node) -> None:
        size = image_size(read_picture(path))
        assert size is not None
        lay_mat(root, editor.work.reading, path, size)
        if grows and (pixels := _grown(editor, size)):
            editor.grow_to(root, pixels)

    editor.edit(change)


def mat_field(editor: Editor) -> Widget:
    root, small = editor.work.reading.root, theme.SMALL_BUTTON_HEIGHT
    size, take = mat_size(root), partial(offer_mat, editor)
    names = [Path(image.word("source")).name for image in mat_images(root)] or [""]
    label = say("editor-mat-named", name=names[0]) if size else say("editor-mat-choose")
    choose = Button(
        label, partial(ask_to_open, editor.app, SUFFIXES, take, Path.home()), "image", height=small
    )
    remove = Button(None, partial(editor.edit, remove_mat), "cross", FLAT, small)
    pixels = size and _grown(editor, size)
    grow = pixels and Button(
        say("editor-mat-grow"), partial(editor.edit, partial(editor.grow_to, pixels=pixels)), height=small
    )
    row = Row(
        choose.named("mat").explained(say("editor-mat-help")).growing(),
        remove.named("mat-remove").explained(say("editor-mat-remove")) if size else None,
        gap=theme.XS,
    )
    return Column(row, grow.named("mat-grow").explained(say("editor-mat-grow-help")) if grow else None)
