"""The side panel's top: the table, or the selection with its centimetres to type."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.core.level import Point
from game.core.messages import Wording, say
from game.files.tiled.editing.document import resize_table
from game.files.tiled.editing.figures import Figure, plain_turn
from game.rules.skirmish.layout import LARGEST_SIZE, LONGEST_TABLE, LOOKS, OWN_PICTURE, place_name
from game.rules.skirmish.state import SEATS
from game.ui import theme
from game.ui.boards.skirmish.terrain import look_of
from game.ui.context import words
from game.ui.editor.inspector import LateField, about_level, action, measure, selection_buttons
from game.ui.editor.skirmish.gestures import SMALLEST_SIDE, name_of
from game.ui.editor.skirmish.presets import ZONE, as_piece, picture_of, seat_of, size_of
from game.ui.editor.skirmish.tools import SIGHT, SkirmishTools
from game.ui.kit.buttons import Segment, segments
from game.ui.kit.labels import Label
from game.ui.kit.layout import Column, Flow, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import choice_entries, dropdown

PLACES = (-LONGEST_TABLE, 2 * LONGEST_TABLE)
LENGTHS = (SMALLEST_SIDE, LONGEST_TABLE)
TABLE_SIDES = (10, LONGEST_TABLE)
TURNS = (-360, 360)
SIZES = (0, LARGEST_SIZE)
QUARTER_TURN = 90
OF_A_CLASS = ("look", "size", "seat")


def inspector(editor: SkirmishTools) -> Widget:
    if editor.tool == SIGHT:
        return _sight(editor)
    if not editor.selection:
        return _table(editor)
    caption = Label(say("editor-selected"), theme.CAPITALS)
    buttons = selection_buttons(
        editor,
        action("turn", partial(editor.turn_selection, QUARTER_TURN), "rotate"),
        action("twin", editor.add_twins if editor.lacking_twins() else None, "mirror"),
    )
    if editor.only is None:
        count = Label(say("editor-pieces-selected", count=len(editor.selection)), theme.SUBTITLE)
        return Column(caption, count.named("selected"), buttons)
    form = FigureForm(editor, editor.only)
    shape = Label(say(f"editor-shape-{editor.only.shape}"), theme.SMALL)
    return Column(Row(caption.growing(), shape), form.name(), *form.nature(), *form.measures(), buttons)


def _pair(
    editor: SkirmishTools, keys: tuple[str, str], point: Point, limits: Point, put: Callable[[Point], object]
) -> list[Widget]:
    """Two fields in centimetres, for the two halves of a place or a size."""
    return [
        measure(editor, keys[0], point[0], limits, lambda x: put((x, point[1])), "cm"),
        measure(editor, keys[1], point[1], limits, lambda y: put((point[0], y)), "cm"),
    ]


def _table(editor: SkirmishTools) -> Widget:
    def resize(sides: Point) -> None:
        width, height = (side * editor.plan.scale for side in sides)
        editor.edit(partial(resize_table, grid=editor.work.level.grid, pixels=(width, height)))

    fields = _pair(editor, ("table-width", "table-depth"), editor.plan.table, TABLE_SIDES, resize)
    return about_level(editor, *fields)


def _sight(editor: SkirmishTools) -> Widget:
    def change(size: float) -> None:
        editor.eye_size = int(size)
        editor.screen.refresh()

    return Column(
        Label(say("editor-tool-sight"), theme.CAPITALS),
        Label(say("editor-sight-help"), theme.NOTE),
        Row(measure(editor, "eye", editor.eye_size, SIZES, change)),
    )


@dataclass(frozen=True)
class FigureForm:
    editor: SkirmishTools
    figure: Figure

    def _change(self, **changes: Any) -> None:
        self.editor.change([replace(self.figure, **changes)])

    def _set(self, name: str, value: str | int) -> None:
        self._change(properties=self.figure.properties | {name: value})

    def _rename(self, name: str) -> None:
        """Its twin keeps its own name."""
        self.editor.edit(self.editor.plan.writing({self.figure.id: replace(self.figure, name=name.strip())}))

    def _set_kind(self, kind: str) -> None:
        """Its look and size were those of its old class, and give way to the new one's."""
        if kind != self.figure.kind:
            kept = {name: value for name, value in self.figure.properties.items() if name not in OF_A_CLASS}
            self._change(kind=kind, properties=kept | ({"seat": 0} if kind == ZONE else {}))

    def _chooser(
        self, key: str, labels: Mapping[str, Wording], chosen: str, change: Callable[[str], object]
    ) -> Widget:
        entries = choice_entries(key, labels, chosen, change)
        control = dropdown(self.editor.app, key, labels.get(chosen, chosen), entries)
        return control.explained(say(f"editor-{key}-help"))

    def name(self) -> Widget:
        written, unnamed = words(place_name(self.figure.name)), name_of(replace(self.figure, name=""))
        field = LateField(written, self._rename, unnamed, theme.HEADING).named("field-name")
        return field.explained(say("editor-name-help")).sized(height=theme.SMALL_BUTTON_HEIGHT + theme.XS)

    def nature(self) -> list[Widget]:
        """Its class, its look or its seat, and what the rules make of it."""
        figure, plan = self.figure, self.editor.plan
        kinds = {kind: say(f"editor-kind-{kind or 'none'}") for kind in (*plan.classes, "")}
        controls = [self._chooser("class", kinds, figure.kind, self._set_kind)]
        if piece := as_piece(figure):
            looks = {OWN_PICTURE: say("level-own-picture")} if figure.picture else {}
            looks |= {look: say(f"editor-preset-{look}") for look in LOOKS}
            shown = OWN_PICTURE if picture_of(figure) else look_of(piece)
            controls.append(self._chooser("look", looks, shown, partial(self._set, "look")))
        if figure.kind == ZONE:
            seats = [Segment(str(seat), say("editor-seat", seat=seat)) for seat in SEATS]
            chosen = str(seat_of(figure)) if "seat" in figure.properties else ""
            controls.append(segments("seat", seats, chosen, lambda seat: self._set("seat", int(seat))))
        meaning = say(
            f"editor-kind-{figure.kind if figure.kind in plan.classes else 'none'}-help",
            factor=plan.game.book.options.difficult_factor,
            **{aid: ring.reach for aid, ring in plan.rings.items()},
        )
        return [Flow(*controls, gap=theme.XS + 2), Label(meaning, theme.NOTE)]

    def measures(self) -> list[Widget]:
        editor, figure, change = self.editor, self.figure, self._change
        place = _pair(editor, ("x", "y"), figure.centre, PLACES, lambda at: change(centre=at))
        turn = measure(editor, "turn", figure.turn, TURNS, lambda angle: change(turn=plain_turn(angle)), "°")
        sides = _pair(editor, ("width", "depth"), figure.size, LENGTHS, lambda size: change(size=size))
        height = size_of(figure, editor.plan.structure_size)
        size = measure(editor, "size", height, SIZES, lambda value: self._set("size", int(value)))
        rows = [[*place, turn], [*sides, size if editor.plan.is_piece(figure) else Space()]]
        if editor.corner is not None:
            corner = figure.outline[editor.corner]
            rows.append(_pair(editor, ("corner-x", "corner-y"), corner, PLACES, editor.move_corner))
        return [Row(*row, gap=theme.XS + 2) for row in rows]
