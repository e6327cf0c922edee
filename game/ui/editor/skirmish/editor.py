"""The editor of a battlefield: its advice, its clipboard and its keys. A scenario adds its `TablePlan`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from pygame import FRect, Rect, Surface

from game.core.messages import Fault, Message, Refusal, Wording, say
from game.core.names import plain
from game.files.tiled.editing.document import resize_table
from game.files.tiled.editing.figures import CORNERED, Figure, Original, originals
from game.files.tiled.editing.saving import Portrait
from game.files.tiled.markup import Node
from game.rules.skirmish.layout import LONGEST_TABLE
from game.rules.skirmish.problems import spot_of
from game.ui import theme
from game.ui.context import CONTEXT, Point, px
from game.ui.editor.base import NO_SYMMETRY, SELECT, Host, Swatch
from game.ui.editor.marks import decimal
from game.ui.editor.skirmish import inspector, own_pictures
from game.ui.editor.skirmish.annotations import Annotations
from game.ui.editor.skirmish.naming import name_of
from game.ui.editor.skirmish.picture import PlanPainter, portrait
from game.ui.editor.skirmish.plan import FLIPS
from game.ui.editor.skirmish.scatter import Scatter
from game.ui.editor.skirmish.scenario.panel import ScenarioPanel
from game.ui.editor.skirmish.swatches import TERRAIN_GROUP, swatches
from game.ui.editor.skirmish.tools import POLYGON, SIGHT, USUAL_SWATCH, SkirmishTools, middle_of
from game.ui.editor.work import Work
from game.ui.keys import Key
from game.ui.kit.buttons import CHOSEN, PLAIN, Button
from game.ui.kit.layout import Column
from game.ui.kit.widget import Command, Widget
from game.ui.motion import between
from game.ui.notices import Notice
from game.ui.screens.dialog import choice_entries, dropdown
from game.ui.table.camera import Camera

RULER_ROOM = (76, 52)
NUDGE, LONG_NUDGE, FINE_NUDGE, KEY_TURN = 1.0, 5.0, 0.1, 15
PASTE_OFFSET = (4.0, 4.0)
ROOM_CHECK = (
    "bad_property",
    "object_astray",
    "table_size",
    "zone_without_seat",
    "property_not_whole",
    "unknown_property",
    "object_off_table",
    "too_many_objects",
    "seat_not_playing",
    "seat_has_no_ground",
    "army_count",
    "no_room",
)
"""The problems that fail the search for room to deploy, or leave it untried."""


@dataclass(frozen=True)
class Copied:
    """The XML of a figure may name tiles and templates, which only its own map has."""

    owner: object
    originals: list[Original]


class SkirmishEditor(SkirmishTools):
    symmetries = tuple(FLIPS)
    closest_zoom = 40

    def __init__(self, screen: Host, work: Work) -> None:
        super().__init__(screen, work)
        self.scenario = ScenarioPanel(self, self.light)
        self.dice = Random()
        self._scattered: list[Figure] = []

    # The picture

    def area(self) -> FRect:
        return FRect((0, 0), [max(1.0, side) for side in self.plan.table])

    def clear_box(self, box: Rect) -> Rect:
        across, down = RULER_ROOM
        return box.inflate(-px(across), -px(down)).move(px(across / 8), px(down / 4))

    def ground_look(self) -> object:
        level = self.plan.game.setup.level
        return self.plan.table, level.mat and (level.mat, level.images[level.mat.image or ""])

    def paint_ground(self, surface: Surface, camera: Camera) -> None:
        PlanPainter(surface, camera, self).ground()

    def paint_pieces(self, surface: Surface, camera: Camera) -> None:
        PlanPainter(surface, camera, self).figures()

    def paint_preview(self, surface: Surface, camera: Camera) -> None:
        Annotations(surface, camera, self).paint()

    def portrait(self) -> Portrait | None:
        return portrait(self.plan)

    def grow_to(self, root: Node, pixels: Point) -> None:
        width, depth = (
            min(round(side / self.plan.scale), LONGEST_TABLE) * self.plan.scale for side in pixels
        )
        resize_table(root, self.work.level.grid, (width, depth))

    def take_picture(self, path: Path, point: Point) -> bool:
        figure = self.figure_at(point)
        if figure is None or not own_pictures.takes_one(self.plan, figure):
            return False
        self._point_out([figure])
        self.screen.refresh()
        own_pictures.crop_for(self, figure, path)
        return True

    # The panels

    def swatches(self) -> Sequence[Swatch]:
        return swatches(self.plan)

    def group_buttons(self, group: str) -> Sequence[Widget]:
        if group != TERRAIN_GROUP:
            return ()
        label = say("editor-scatter-short" if CONTEXT.compact else "editor-scatter")
        button = Button(label, self.scatter, "die", height=theme.SMALL_BUTTON_HEIGHT)
        scatter = button.named("scatter").explained(say("editor-scatter-help"))
        if not self.work.level.images:
            return [scatter]
        look = CHOSEN if self.tracing else PLAIN
        trace = Button(say("editor-trace"), self._switch_tracing, "pencil", look, theme.SMALL_BUTTON_HEIGHT)
        return [scatter, trace.named("trace").explained(say("editor-trace-help"))]

    def _switch_tracing(self) -> None:
        self.tracing = not self.tracing
        if self.tracing:
            self.swatch = self.swatch if self.plan.is_terrain(self.swatch_figure) else USUAL_SWATCH
            self.choose_tool(POLYGON)
        self.screen.refresh()

    def scatter(self) -> None:
        """In place of the last scatter, but for the pieces that have been changed since."""
        self.choose_tool(SELECT)
        plan = self.plan
        old = [each for each in plan.figures.values() if each in self._scattered]
        staying = [each for each in plan.figures.values() if each not in old]
        pieces = Scatter(plan.game.book, staying, self.symmetry, self.dice).pieces()
        new = {each.id: each for each in plan.as_new(pieces, leaving=old)}

        def change(root: Node) -> None:
            plan.writing(new)(root)
            plan.removing(old, NO_SYMMETRY)(root)

        if not new:
            self.app.notices.post(Notice(say("editor-scatter-no-room")))
        elif self.edit(change):
            self._scattered += [self.plan.figures[each] for each in new]

    def inspector(self) -> Widget:
        if self.scenario.is_shown:
            return self.scenario.page()
        may_add = not (self.has_scenario or self.selection or self.tool == SIGHT)
        return Column(inspector.inspector(self), self.scenario.invitation() if may_add else None)

    @property
    def has_scenario(self) -> bool:
        return self.plan.is_scenario

    @property
    def side_page(self) -> str:
        return "scenario" if self.scenario.is_shown else ""

    def side_head(self) -> Widget | None:
        return self.scenario.head()

    def scenario_fault(self, fault: Fault) -> tuple[Wording, Command] | None:
        work = self.work
        is_elsewhere = fault.file == str(work.rules) or (
            fault.file == str(work.text.base) and not work.lacks_scenario
        )
        if is_elsewhere or not self.has_scenario:
            return None
        return self.scenario.worded(fault), partial(self.scenario.show_fault, fault)

    def press(self, point: Point) -> None:
        self.scenario.let_go()
        super().press(point)

    def step(self, back: bool) -> None:
        self.scenario.chosen = None
        super().step(back)

    def advice(self, by_keyboard: bool) -> Wording:
        kind = "keys" if by_keyboard else "advice"
        if self.gesture and not by_keyboard:
            return self.gesture.advice()
        if self.tool != SELECT:
            name = next(each.label for each in self.swatches() if each.key == self.swatch)
            return say(f"editor-{kind}-{self.tool}", name=name)
        if self.scenario.is_shown and self.scenario.chosen and not by_keyboard:
            return say("editor-advice-sentence", lit=bool(self.selection))
        if self.only is None:
            return say(f"editor-{kind}-select", count=len(self.selection))
        if self.corner is not None:
            return say("editor-advice-one", name=name_of(self.only), state="corner")
        state = "polygon" if self.only.has_corners else self.only.shape
        if self.plan.is_upright(self.only):
            state = "structure" if self.plan.reach_of(self.only) is None else "reach"
        return say(f"editor-{kind}-one", name=name_of(self.only), state=state)

    def pointer_text(self, point: Point) -> Wording:
        return say("editor-at-point", x=decimal(round(point[0], 1)), y=decimal(round(point[1], 1)))

    def size_text(self) -> Wording:
        width, depth = (decimal(side, 0) for side in self.plan.table)
        return say("editor-table-size", width=width, depth=depth)

    def snap_control(self) -> Widget:
        def choose(step: str) -> None:
            self.snapper.notch = list(labels).index(step)
            self.screen.refresh()

        labels = {f"{step:g}": say("editor-cm", cm=step) for step in self.snapper.steps}
        entries = choice_entries("snap", labels, f"{self.snapper.step:g}", choose)
        label = say("editor-snap", cm=self.snapper.step)
        return dropdown(self.app, "snap", label, entries).explained(say("editor-snap-help"))

    def show_cause(self, finding: Refusal | Message) -> None:
        causes = self.plan.culprits(finding) if isinstance(finding, Refusal) else self.plan.warned_of(finding)
        if causes:
            self._point_out(causes)
        elif isinstance(finding, Message) and (spot := spot_of(finding)):
            self.screen.stage.bring_into_view(spot)

    def light(self, kinds: Collection[str], names: Collection[str] = ()) -> None:
        """Select the objects of those classes that have one of the names, or else any name."""
        alike, wanted = [each for kind in kinds for each in self.plan.of_class(kind)], set(map(plain, names))
        if found := [each for each in alike if not wanted or plain(each.name or each.kind) in wanted]:
            self._point_out(found)

    def _point_out(self, figures: Sequence[Figure]) -> None:
        self.choose_tool(SELECT)
        self.select([each.id for each in figures])
        self.screen.stage.bring_into_view(figures[0].centre)

    # The selection

    def copy(self) -> Copied | None:
        base = self.work.text.base
        figures = [own_pictures.found_from(base, each) for each in self.plan.stacked(self.selected)]
        return Copied(self, originals(self.work.reading.root, figures)) if figures else None

    def paste(self, copied: Copied, at: Point | None) -> None:
        figures = [figure for figure, _ in copied.originals]
        x, y = middle_of(figures)
        by = self.snapper.point((at[0] - x, at[1] - y)) if at else PASTE_OFFSET
        pasted = self.plan.as_new(each.moved(by if any(by) else PASTE_OFFSET) for each in figures)
        sources = {each.id: original for each, original in zip(pasted, copied.originals, strict=True)}
        with_twins = self.plan.with_twins(pasted, self.symmetry)
        if self.edit(self.plan.writing(with_twins, sources if copied.owner is self else None)):
            self.tool = SELECT
            self.select(list(sources))

    def delete(self) -> None:
        if self.scenario.delete_chosen():
            return
        if self.only and self.corner is not None:
            self.reshape([point for index, point in enumerate(self.only.outline) if index != self.corner])
        elif self.selection:
            self.edit(self.plan.removing(self.selected, self.symmetry))

    def select_all(self) -> None:
        self.choose_tool(SELECT)
        self.select(list(self.plan.figures))

    # Keys

    def arrow(self, step: tuple[int, int], key: Key) -> None:
        length = FINE_NUDGE if key.alt else LONG_NUDGE if key.shift else NUDGE
        across, down = step[0] * length, step[1] * length
        run = f"nudge {self.selection} {self.corner}"
        if self.only and self.corner is not None:
            x, y = self.only.outline[self.corner]
            self.move_corner((x + across, y + down), run)
        elif self.selection:
            self.change([each.moved((across, down)) for each in self.selected], run)
        if self.selection:
            self.pointer = self.selected[-1].centre
        elif self.pointer:
            self.pointer = self.pointer[0] + across, self.pointer[1] + down

    def key_down(self, key: Key) -> bool:
        polygon = self.only if self.only and self.only.has_corners else None
        if self.tool in CORNERED and self.points and key.name in ("backspace", "delete"):
            self.points.pop()
        elif self.tool in CORNERED and self.has_enough_corners and key.name == "enter":
            self.close_polygon()
        elif key.name == "enter" and self.only:
            self.screen.focus("field-x" if self.corner is None else "field-corner-x")
        elif key.name in ("n", "page_down", "page_up") and self.plan.figures:
            self._select_next(-1 if key.name == "page_up" else 1, key.shift)
        elif key.name == "t" and self.selection:
            self.turn_selection(-KEY_TURN if key.shift else KEY_TURN)
        elif key.name in ("home", "end") and self.selection:
            self.restack(front=key.name == "home")
        elif key.name == "c" and polygon:
            self.corner = 0 if self.corner is None else (self.corner + 1) % len(polygon.form)
        elif key.name == "i" and polygon and self.corner is not None:
            self._split_side(polygon, self.corner)
        else:
            return False
        return True

    def _split_side(self, polygon: Figure, index: int) -> None:
        corners = list(polygon.outline)
        index = min(index, len(corners) - 2) if polygon.is_line else index
        corners.insert(index + 1, between(corners[index], corners[(index + 1) % len(corners)], 0.5))
        self.corner = index + 1
        self.reshape(corners)

    def _select_next(self, by: int, keep: bool) -> None:
        ids = list(self.plan.figures)
        place = ids.index(self.selection[-1]) + by if self.selection else min(by, 0)
        chosen = ids[place % len(ids)]
        self.choose_tool(SELECT)
        self.select([*(self.selection if keep else ()), chosen])
        self.pointer = self.plan.figures[chosen].centre
        self.screen.stage.bring_into_view(self.pointer)
