"""The side panel's top: the table, or the selection with its centimetres to type."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.level import Point
from game.core.messages import Wording, say
from game.files.tiled.editing.figures import Figure, plain_turn
from game.files.tiled.editing.resizing import resize_table
from game.rules.skirmish.layout import (
    LARGEST_SIZE,
    LONGEST_TABLE,
    LOOKS,
    OWN_PICTURE,
    place_name,
)
from game.rules.skirmish.state import SEATS
from game.ui import theme
from game.ui.boards.skirmish.terrain import look_of
from game.ui.context import words
from game.ui.editor.fields import LateField, choices, measure
from game.ui.editor.inspector import about_level, action, selection_buttons
from game.ui.editor.skirmish.gestures import SMALLEST_SIDE, name_of, with_corner_at
from game.ui.editor.skirmish.presets import TERRAIN, ZONE, as_piece, picture_of, seat_of, size_of
from game.ui.editor.skirmish.tools import SIGHT, SkirmishTools
from game.ui.kit.buttons import Segment, segments
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Flow, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import dropdown

PLACES = (-LONGEST_TABLE, 2 * LONGEST_TABLE)
LENGTHS = (SMALLEST_SIDE, LONGEST_TABLE)
TABLE_SIDES = (10, LONGEST_TABLE)
TURNS = (-360, 360)
QUARTER_TURN = 90


def _with(pair: Point, axis: int, value: float) -> Point:
    return (pair[0], value) if axis else (value, pair[1])


def inspector(editor: SkirmishTools) -> Widget:
    if editor.tool == SIGHT:
        return _sight(editor)
    if not editor.selection:
        return _table(editor)
    caption, only = Label(say("editor-selected"), theme.CAPITALS), editor.only
    if only is None:
        count = Label(say("editor-pieces-selected", count=len(editor.selection)), theme.SUBTITLE).named(
            "selected"
        )
        return Column(caption, count, _buttons(editor))
    shape = Label(say(f"editor-shape-{only.shape}"), theme.SMALL)
    return Column(
        Row(caption.growing(), shape),
        _name(editor, only),
        *_nature(editor, only),
        *_measures(editor, only),
        _buttons(editor),
    )


def _table(editor: SkirmishTools) -> Widget:
    def resize(axis: int, length: float) -> None:
        width, height = (side * editor.plan.scale for side in _with(editor.plan.table, axis, length))
        editor.edit(partial(resize_table, grid=editor.work.level.grid, pixels=(width, height)))

    fields = (
        measure(editor, key, editor.plan.table[axis], TABLE_SIDES, partial(resize, axis), "cm")
        for axis, key in enumerate(("table-width", "table-depth"))
    )
    return about_level(editor, *fields)


def _sight(editor: SkirmishTools) -> Widget:
    def change(size: float) -> None:
        editor.eye_size = int(size)
        editor.screen.refresh()

    return Column(
        Label(say("editor-tool-sight"), theme.CAPITALS),
        Label(say("editor-sight-help"), theme.NOTE),
        Row(measure(editor, "eye", editor.eye_size, (0, LARGEST_SIZE), change)),
    )


def _change(editor: SkirmishTools, figure: Figure, **changes: Any) -> None:
    editor.change([replace(figure, **changes)])


def _set(editor: SkirmishTools, figure: Figure, name: str, value: str | int) -> None:
    _change(editor, figure, properties=figure.properties | {name: value})


def _name(editor: SkirmishTools, figure: Figure) -> Widget:
    def rename(name: str) -> None:
        editor.edit(editor.plan.writing({figure.id: replace(figure, name=name.strip())}))

    field = LateField(
        words(place_name(figure.name)), rename, name_of(replace(figure, name="")), theme.HEADING
    )
    return (
        field.named("field-name")
        .explained(say("editor-name-help"))
        .sized(height=theme.SMALL_BUTTON_HEIGHT + theme.XS)
    )


def _set_kind(editor: SkirmishTools, figure: Figure, kind: str) -> None:
    """Its look and size were those of its old class, and give way to the new one's."""
    if kind != figure.kind:
        properties = {
            name: value for name, value in figure.properties.items() if name not in ("look", "size", "seat")
        }
        _change(editor, figure, kind=kind, properties=properties | ({"seat": 0} if kind == ZONE else {}))


def _chooser(
    editor: SkirmishTools,
    key: str,
    labels: dict[str, Wording],
    chosen: str,
    change: Callable[[str], object],
) -> Widget:
    control = dropdown(editor.app, key, labels.get(chosen, chosen), choices(key, labels, chosen, change))
    return control.explained(say(f"editor-{key}-help"))


def _nature(editor: SkirmishTools, figure: Figure) -> list[Widget]:
    """Its class, its look or its seat, and what the rules make of it."""
    kinds: dict[str, Wording] = {
        kind: say(f"editor-kind-{kind or 'none'}") for kind in (*editor.plan.classes, "")
    }
    controls = [_chooser(editor, "class", kinds, figure.kind, partial(_set_kind, editor, figure))]
    if piece := as_piece(figure):
        looks: dict[str, Wording] = {OWN_PICTURE: say("level-own-picture")} if figure.picture else {}
        looks |= {look: say(f"editor-preset-{look}") for look in LOOKS}
        shown = OWN_PICTURE if picture_of(figure) else look_of(piece)
        controls.append(_chooser(editor, "look", looks, shown, partial(_set, editor, figure, "look")))
    if figure.kind == ZONE:
        seats = [Segment(str(seat), say("editor-seat", seat=seat)) for seat in SEATS]
        chosen = str(seat_of(figure)) if "seat" in figure.properties else ""
        controls.append(segments("seat", seats, chosen, lambda seat: _set(editor, figure, "seat", int(seat))))
    plan = editor.plan
    meaning = say(
        f"editor-kind-{figure.kind if figure.kind in plan.classes else 'none'}-help",
        factor=plan.game.book.options.difficult_factor,
        **{aid: ring.reach for aid, ring in plan.rings.items()},
    )
    return [Flow(*controls, gap=theme.XS + 2), Label(meaning, theme.NOTE)]


def _measures(editor: SkirmishTools, figure: Figure) -> list[Widget]:
    change = partial(_change, editor, figure)

    def pair(
        keys: tuple[str, str], point: Point, limits: Point, put: Callable[[Point], object]
    ) -> list[Widget]:
        def changer(axis: int) -> Callable[[float], object]:
            return lambda value: put(_with(point, axis, value))

        return [
            measure(editor, key, point[axis], limits, changer(axis), "cm") for axis, key in enumerate(keys)
        ]

    turn = measure(editor, "turn", figure.turn, TURNS, lambda degrees: change(turn=plain_turn(degrees)), "°")
    height = size_of(figure, editor.plan.structure_size)
    size = measure(
        editor, "size", height, (0, LARGEST_SIZE), lambda value: _set(editor, figure, "size", int(value))
    )
    rows = [
        [*pair(("x", "y"), figure.centre, PLACES, lambda at: change(centre=at)), turn],
        [
            *pair(("width", "depth"), figure.size, LENGTHS, lambda sides: change(size=sides)),
            size if figure.kind in (*editor.plan.structures, *TERRAIN) else Space(),
        ],
    ]
    if (index := editor.corner) is not None:
        rows.append(
            pair(
                ("corner-x", "corner-y"),
                figure.outline[index],
                PLACES,
                lambda at: editor.reshape(with_corner_at(figure, index, at)),
            )
        )
    return [Row(*row, gap=theme.XS + 2) for row in rows]


def _buttons(editor: SkirmishTools) -> Widget:
    return selection_buttons(
        editor,
        action("turn", partial(editor.turn_selection, QUARTER_TURN), "rotate"),
        action("twin", editor.add_twins if editor.lacking_twins() else None, "mirror"),
    )
