"""The side panel's top: the table, or the selection with its centimetres to type."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

from game.core.level import Point
from game.core.messages import Wording, say
from game.files.tiled.editing.figures import Figure, plain_turn
from game.files.tiled.editing.resizing import resize_table
from game.rules.antigemme.layout import OBJECT_CLASSES
from game.rules.skirmish.layout import LARGEST_SIZE, LONGEST_TABLE, LOOKS, OWN_PICTURE, place_name
from game.rules.skirmish.state import SEATS
from game.ui import theme
from game.ui.boards.antigemme.terrain import look_of
from game.ui.context import words
from game.ui.editor.battlefield.gestures import SMALLEST_SIDE, name_of, with_corner_at
from game.ui.editor.battlefield.hand import SIGHT
from game.ui.editor.battlefield.stock import COLUMN, TERRAIN, ZONE, as_piece, picture_of, seat_of, size_of
from game.ui.editor.details import about_level
from game.ui.editor.fields import LateField, measure
from game.ui.editor.selection import action, selection_buttons
from game.ui.kit.buttons import Segment, segments
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Flow, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry, dropdown

if TYPE_CHECKING:
    from game.ui.editor.battlefield.bench import BattlefieldBench

PLACES = (-LONGEST_TABLE, 2 * LONGEST_TABLE)
LENGTHS = (SMALLEST_SIDE, LONGEST_TABLE)
TABLE_SIDES = (10, LONGEST_TABLE)
TURNS = (-360, 360)
QUARTER_TURN = 90


def _with(pair: Point, axis: int, value: float) -> Point:
    return (pair[0], value) if axis else (value, pair[1])


def inspector(bench: "BattlefieldBench") -> Widget:
    if bench.tool == SIGHT:
        return _sight(bench)
    if not bench.selection:
        return _table(bench)
    caption, only = Label(say("editor-selected"), theme.CAPITALS), bench.only
    if only is None:
        count = Label(say("editor-pieces-selected", count=len(bench.selection)), theme.SUBTITLE).named(
            "selected"
        )
        return Column(caption, count, _buttons(bench))
    shape = Label(say(f"editor-shape-{only.shape}"), theme.SMALL)
    return Column(
        Row(caption.growing(), shape),
        _name(bench, only),
        *_nature(bench, only),
        *_measures(bench, only),
        _buttons(bench),
    )


def _table(bench: "BattlefieldBench") -> Widget:
    def resize(axis: int, length: float) -> None:
        width, height = (side * bench.plan.scale for side in _with(bench.plan.table, axis, length))
        bench.editor.edit(partial(resize_table, grid=bench.work.level.grid, pixels=(width, height)))

    fields = (
        measure(bench.editor, key, bench.plan.table[axis], TABLE_SIDES, partial(resize, axis), "cm")
        for axis, key in enumerate(("table-width", "table-depth"))
    )
    return about_level(bench.editor, *fields)


def _sight(bench: "BattlefieldBench") -> Widget:
    def change(size: float) -> None:
        bench.eye_size = int(size)
        bench.editor.refresh()

    return Column(
        Label(say("editor-tool-sight"), theme.CAPITALS),
        Label(say("editor-sight-help"), theme.NOTE),
        Row(measure(bench.editor, "eye", bench.eye_size, (0, LARGEST_SIZE), change)),
    )


def _change(bench: "BattlefieldBench", figure: Figure, **changes: Any) -> None:
    bench.change([replace(figure, **changes)])


def _set(bench: "BattlefieldBench", figure: Figure, name: str, value: str | int) -> None:
    _change(bench, figure, properties=figure.properties | {name: value})


def _name(bench: "BattlefieldBench", figure: Figure) -> Widget:
    def rename(name: str) -> None:
        bench.plan.write({figure.id: replace(figure, name=name.strip())})

    field = LateField(
        words(place_name(figure.name)), rename, name_of(replace(figure, name="")), theme.HEADING
    )
    return (
        field.named("field-name")
        .explained(say("editor-name-help"))
        .sized(height=theme.SMALL_BUTTON_HEIGHT + theme.XS)
    )


def _set_kind(bench: "BattlefieldBench", figure: Figure, kind: str) -> None:
    """Its look and size were those of its old class, and give way to the new one's."""
    if kind != figure.kind:
        properties = {
            name: value for name, value in figure.properties.items() if name not in ("look", "size", "seat")
        }
        _change(bench, figure, kind=kind, properties=properties | ({"seat": 0} if kind == ZONE else {}))


def _chooser(
    bench: "BattlefieldBench",
    key: str,
    labels: dict[str, Wording],
    chosen: str,
    change: Callable[[str], object],
) -> Widget:
    entries = [
        Entry(f"{key}-{value}", label, partial(change, value), chosen=value == chosen)
        for value, label in labels.items()
    ]
    return dropdown(bench.editor.app, key, labels.get(chosen, chosen), entries).explained(
        say(f"editor-{key}-help")
    )


def _nature(bench: "BattlefieldBench", figure: Figure) -> list[Widget]:
    """Its class, its look or its seat, and what the rules make of it."""
    kinds: dict[str, Wording] = {kind: say(f"editor-kind-{kind or 'none'}") for kind in (*OBJECT_CLASSES, "")}
    controls = [_chooser(bench, "class", kinds, figure.kind, partial(_set_kind, bench, figure))]
    if piece := as_piece(figure):
        looks: dict[str, Wording] = {OWN_PICTURE: say("level-own-picture")} if figure.picture else {}
        looks |= {look: say(f"editor-stock-{look}") for look in LOOKS}
        shown = OWN_PICTURE if picture_of(figure) else look_of(piece)
        controls.append(_chooser(bench, "look", looks, shown, partial(_set, bench, figure, "look")))
    if figure.kind == ZONE:
        seats = [Segment(str(seat), say("editor-seat", seat=seat)) for seat in SEATS]
        chosen = str(seat_of(figure)) if "seat" in figure.properties else ""
        controls.append(segments("seat", seats, chosen, lambda seat: _set(bench, figure, "seat", int(seat))))
    options = bench.plan.options
    meaning = say(
        f"editor-kind-{figure.kind if figure.kind in OBJECT_CLASSES else 'none'}-help",
        factor=options.difficult_factor,
        zone=options.zone,
        far=options.deploy_distance,
    )
    return [Flow(*controls, gap=theme.XS + 2), Label(meaning, theme.NOTE)]


def _measures(bench: "BattlefieldBench", figure: Figure) -> list[Widget]:
    editor, change = bench.editor, partial(_change, bench, figure)

    def pair(
        keys: tuple[str, str], point: Point, limits: Point, put: Callable[[Point], object]
    ) -> list[Widget]:
        def changer(axis: int) -> Callable[[float], object]:
            return lambda value: put(_with(point, axis, value))

        return [
            measure(editor, key, point[axis], limits, changer(axis), "cm") for axis, key in enumerate(keys)
        ]

    turn = measure(editor, "turn", figure.turn, TURNS, lambda degrees: change(turn=plain_turn(degrees)), "°")
    height = size_of(figure, bench.plan.options.column_size)
    size = measure(
        editor, "size", height, (0, LARGEST_SIZE), lambda value: _set(bench, figure, "size", int(value))
    )
    rows = [
        [*pair(("x", "y"), figure.centre, PLACES, lambda at: change(centre=at)), turn],
        [
            *pair(("width", "depth"), figure.size, LENGTHS, lambda sides: change(size=sides)),
            size if figure.kind in (COLUMN, *TERRAIN) else Space(),
        ],
    ]
    if (index := bench.corner) is not None:
        rows.append(
            pair(
                ("corner-x", "corner-y"),
                figure.outline[index],
                PLACES,
                lambda at: bench.reshape(with_corner_at(figure, index, at)),
            )
        )
    return [Row(*row, gap=theme.XS + 2) for row in rows]


def _buttons(bench: "BattlefieldBench") -> Widget:
    return selection_buttons(
        bench.editor,
        action("turn", partial(bench.turn_selection, QUARTER_TURN), "rotate"),
        action("twin", bench.add_twins if bench.lacking_twins() else None, "mirror"),
    )
