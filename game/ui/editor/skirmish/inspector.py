"""The side panel's top: the table, or the selection with its centimetres to type."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from game.core.level import Point, Properties
from game.core.messages import Wording, say
from game.files.tiled.editing.document import resize_table
from game.files.tiled.editing.figures import POINT, Figure, plain_turn
from game.rules.skirmish.layout import INVISIBLE, LARGEST_SIZE, LONGEST_TABLE, LOOKS, OWN_PICTURE
from game.rules.skirmish.map_objects import LINE_CLASSES, POINT_CLASSES, PROPERTIES
from game.ui import theme
from game.ui.boards.skirmish.terrain import look_of
from game.ui.context import CONTEXT, words
from game.ui.editor.inspector import LateField, about_level, action, measure, selection_buttons
from game.ui.editor.skirmish import naming
from game.ui.editor.skirmish.gestures import SMALLEST_SIDE
from game.ui.editor.skirmish.object_form import ObjectForm
from game.ui.editor.skirmish.objects import NEUTRAL, ready_kinds
from game.ui.editor.skirmish.own_pictures import picture_row, with_picture
from game.ui.editor.skirmish.presets import (
    DEPLOYMENT,
    TERRAIN,
    as_piece,
    has_usual_name,
    is_invisible,
    picture_of,
    seat_of,
    size_of,
)
from game.ui.editor.skirmish.tools import SIGHT, SkirmishTools
from game.ui.kit.buttons import Button, Segment, segments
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
    is_point = editor.only is not None and editor.only.shape == POINT
    buttons = selection_buttons(
        editor,
        action("turn", None if is_point else partial(editor.turn_selection, QUARTER_TURN), "rotate"),
        action("twin", editor.add_twins if editor.lacking_twins() else None, "mirror"),
    )
    stack = _stack_buttons(editor) if any(map(editor.plan.is_terrain, editor.selected)) else None
    if editor.only is None:
        count = Label(say("editor-pieces-selected", count=len(editor.selection)), theme.SUBTITLE)
        kinds = {each.kind for each in editor.selected}
        can_share = editor.plan.is_scenario and len(kinds) == 1 and kinds <= set(naming.SHARING)
        return Column(
            caption, count.named("selected"), *(_names(editor) if can_share else ()), stack, buttons
        )
    form = FigureForm(editor, editor.only)
    shape = Label(say(f"editor-shape-{editor.only.shape}"), theme.SMALL)
    top, picture = Row(caption.growing(), shape), picture_row(editor, editor.only)
    return Column(top, *_names(editor), *form.nature(), picture, *form.measures(), stack, buttons)


def _stack_buttons(editor: SkirmishTools) -> Widget:
    def button(key: str, front: bool) -> Widget:
        can_move = editor.plan.restacking(editor.selected, front, editor.symmetry)
        command = partial(editor.restack, front) if can_move else None
        icon_name = "" if CONTEXT.compact else key
        control = Button(say(f"editor-to-{key}"), command, icon_name, height=theme.SMALL_BUTTON_HEIGHT)
        return control.named(f"to-{key}").explained(say(f"editor-to-{key}-help")).growing()

    return Row(button("front", front=True), button("back", front=False), gap=theme.XS)


def _names(editor: SkirmishTools) -> list[Widget]:
    """In the designer's language, and for a scenario's object in the other one too."""
    plan, chosen, in_french = editor.plan, editor.selected, CONTEXT.texts.language == "fr"
    first, figures = chosen[0], plan.figures.values()

    def rename(typed: str) -> None:
        """A twin keeps its own name."""
        editor.write(naming.renamed(chosen, figures, typed.strip(), in_french, has_usual_name(first)))

    def translate(typed: str) -> None:
        editor.write(naming.translated(first, figures, typed.strip(), in_french))

    is_one_name = len(naming.namesakes(first, chosen)) == len(chosen)
    written = words(naming.name_of(first)) if first.name and is_one_name else ""
    field = LateField(written, rename, naming.name_of(replace(first, name="")), theme.HEADING).named(
        "field-name"
    )
    rows: list[Widget] = [
        field.explained(say("editor-name-help")).sized(height=theme.SMALL_BUTTON_HEIGHT + theme.XS)
    ]
    name, french = naming.names_of(first)
    if is_one_name and plan.is_scenario and first.kind != DEPLOYMENT:
        other = LateField((french and name) if in_french else french, translate, written, theme.BODY)
        caption = Label(say("editor-name-other"), theme.NOTE, lines=1)
        rows.append(Row(caption, other.named("field-name-other").growing()))
    if is_one_name and plan.is_object(first) and (count := len(naming.namesakes(first, figures))) > 1:
        rows.append(Label(say("editor-name-shared", count=count), theme.SMALL).named("namesakes"))
    return rows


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

    def _set_look(self, look: str) -> None:
        """It takes the place of a picture that the piece names."""
        figure = self.figure if look == OWN_PICTURE else with_picture(self.figure, "")
        self._change(properties=figure.properties | {"look": look})

    def _set_kind(self, kind: str) -> None:
        """Its look and size were those of its old class, and give way to the new one's."""
        figure = self.figure
        if kind == figure.kind:
            return
        dropped = (*OF_A_CLASS, *(PROPERTIES[figure.kind] if self.editor.plan.is_object(figure) else ()))
        kept = {name: value for name, value in figure.properties.items() if name not in dropped}
        needed: dict[str, Properties] = {
            DEPLOYMENT: {"seat": 0},
            NEUTRAL: {"unit": next(iter(ready_kinds()))},
        }
        if is_invisible(figure) and kind in TERRAIN:
            kept["look"] = INVISIBLE
        changed = replace(figure, kind=kind, properties=kept | needed.get(kind, {}))
        is_usual = naming.names_of(figure)[0] == naming.usual_names(figure.kind)[0] != ""
        self.editor.change([naming.named(changed, naming.usual_names(kind)) if is_usual else changed])

    def _chooser(
        self, key: str, labels: Mapping[str, Wording], chosen: str, change: Callable[[str], object]
    ) -> Widget:
        entries = choice_entries(key, labels, chosen, change)
        control = dropdown(self.editor.app, key, labels.get(chosen, chosen), entries)
        return control.explained(say(f"editor-{key}-help"))

    def _classes(self) -> list[str]:
        """Those that suit its shape."""
        figure, classes = self.figure, self.editor.plan.classes
        if figure.shape == POINT or figure.is_line:
            return list(dict.fromkeys([*(LINE_CLASSES if figure.is_line else POINT_CLASSES), figure.kind]))
        of_areas = (
            kind for kind in classes if kind == figure.kind or kind not in POINT_CLASSES + LINE_CLASSES
        )
        return [*of_areas, ""]

    def _seats(self) -> Widget:
        plan, chosen = self.editor.plan, str(seat_of(self.figure)) if "seat" in self.figure.properties else ""

        def choose(seat: str) -> None:
            self._set("seat", int(seat))

        if plan.is_scenario:
            players = {str(seat): say("core-player", number=seat + 1) for seat in plan.seats}
            return self._chooser("seat", players, chosen, choose)
        seats = [Segment(str(seat), say("editor-seat", seat=seat)) for seat in plan.seats]
        return segments("seat", seats, chosen, choose)

    def nature(self) -> list[Widget]:
        """Its class, its look or its seat, and what the rules make of it."""
        figure, plan = self.figure, self.editor.plan
        kinds = {kind: say(f"editor-kind-{kind or 'none'}") for kind in self._classes()}
        controls = [self._chooser("class", kinds, figure.kind, self._set_kind)]
        if plan.is_terrain(figure) and (piece := as_piece(figure)):
            looks = {OWN_PICTURE: say("level-own-picture")} if figure.picture else {}
            looks |= {
                look: say(f"editor-look-{look}", fallback=say(f"editor-preset-{look}"))
                for look in (*LOOKS, INVISIBLE)
            }
            shown = (
                OWN_PICTURE if picture_of(figure) else INVISIBLE if is_invisible(figure) else look_of(piece)
            )
            controls.append(self._chooser("look", looks, shown, self._set_look))
        if figure.kind == DEPLOYMENT:
            controls.append(self._seats())
        meaning = say(
            f"editor-kind-{figure.kind if figure.kind in plan.classes else 'none'}-help",
            factor=plan.game.book.options.difficult_factor,
            rule=plan.game.book.terms.deployment_rule,
            **{aid: ring.reach for aid, ring in plan.rings.items()},
        )
        own = ObjectForm(self.editor, figure).rows() if plan.is_object(figure) else []
        return [Flow(*controls, gap=theme.XS + 2), Label(meaning, theme.NOTE), *own]

    def measures(self) -> list[Widget]:
        editor, figure, change = self.editor, self.figure, self._change
        place = _pair(editor, ("x", "y"), figure.centre, PLACES, lambda at: change(centre=at))
        turn = measure(editor, "turn", figure.turn, TURNS, lambda angle: change(turn=plain_turn(angle)), "°")
        sides = _pair(editor, ("width", "depth"), figure.size, LENGTHS, lambda size: change(size=size))
        height = size_of(figure, editor.plan.structure_size)
        size = measure(editor, "size", height, SIZES, lambda value: self._set("size", int(value)))
        rows = [[*place, turn], [*sides, size if editor.plan.is_piece(figure) else Space()]]
        if figure.shape == POINT:
            rows = [place]
        if editor.corner is not None:
            corner = figure.outline[editor.corner]
            rows.append(_pair(editor, ("corner-x", "corner-y"), corner, PLACES, editor.move_corner))
        return [Row(*row, gap=theme.XS + 2) for row in rows]
