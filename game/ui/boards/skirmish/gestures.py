"""The selected unit, what is in the hand, and what a press, a drop or a click then does."""

from dataclasses import dataclass
from math import dist

from game.core.geometry import Point
from game.core.messages import Wording
from game.rules.skirmish.actions import Action, Entry, First, Order
from game.rules.skirmish.activation import check_may_move
from game.rules.skirmish.choices import ready_units
from game.rules.skirmish.deployment import in_reserve
from game.rules.skirmish.field import Field, Target
from game.rules.skirmish.game import AnySkirmish
from game.rules.skirmish.planning import KINDS
from game.rules.skirmish.state import Activation, Model, State
from game.ui.boards.skirmish import tape
from game.ui.boards.skirmish.narration import with_names
from game.ui.boards.skirmish.planning import Command, Deployment, Intent, Preview, centre_of
from game.ui.boards.skirmish.scenario import AnyBoardScenario, Question
from game.ui.boards.skirmish.sight import Sight
from game.ui.context import px
from game.ui.kit.widget import WholeSteps
from game.ui.table import ruler
from game.ui.table.board import Table

TURN_STEP = 15
HEAD = 0.6
"""The radius of the part of a figure that stands above its base, over that of the base."""
SLACK = 4
"""How far beside a base a press still finds it, in design units."""


@dataclass(frozen=True)
class Carry:
    """`offset` goes from the pointer to what follows it: one base if `single`, or else the formation."""

    offset: Point = (0, 0)
    single: bool = False
    from_reserve: bool = False


class Gestures:
    """`draft` is a move that waits to be confirmed, and `preview` what letting go or clicking would do."""

    def __init__(self, table: Table, game: AnySkirmish, scenario: AnyBoardScenario) -> None:
        self.table = table
        self.game = game
        self.scenario = scenario
        self.field: Field = game.field(table.seat.view)
        self.deployment = Deployment(self.field)
        self.place: Point | None = None
        self.adjusting = False
        self.looking = False
        """Whether a click asks what a unit sees, and plays nothing. A drag still moves a unit."""
        self.sight: Sight | None = None
        self.measuring = False
        self.ruler_from: Point | None = None
        self.span: ruler.Span | None = None
        self.dropped: Action | None = None
        """The last move made by a drag, which needs no glide."""
        self._pair: tuple[int, Action, Action] | None = None
        """A gesture of two actions, after the step that the first will make."""
        self._wheel = WholeSteps()
        self._reset("")

    def _reset(self, selected: str) -> None:
        self.selected = selected
        self.inspected = ""
        """The neutral whose card is shown."""
        self.intent = Intent()
        self.carry: Carry | None = None
        self.draft: Preview | None = None
        self.preview: Preview | None = None
        self.grabbed, self.turn = 0, 0.0
        acts = self.prompt == "activate" and selected in self.ready
        self.command = Command(self.field, selected) if acts else None

    def show(self, view: State) -> None:
        self.field = self.game.field(view)
        self.deployment.show(self.field)
        self.span = self.ruler_from = None
        if self.table.by_keyboard and not view.active:
            # The keys' cursor stays where the last unit played, and its tip would hide what follows.
            self.place = None
        self._reset(view.active.unit if view.active and self.prompt != "deploy" else "")
        if self.sight:
            leader = self.sight.leader
            self._look_from(leader.id if leader.id in self.field.models else leader.unit)

    # What there is

    @property
    def view(self) -> State:
        return self.field.state

    @property
    def prompt(self) -> str:
        """What a person is asked, if anything."""
        return self.view.agenda[0].kind if self.table.seat.can_act and self.view.agenda else ""

    @property
    def seat(self) -> int:
        return self.view.agenda[0].seat if self.view.agenda else 0

    @property
    def seats_in_order(self) -> list[int]:
        """The one that is asked comes first."""
        others = self.field.book.seats_after(self.seat)[:-1]
        return [self.seat, *(seat for seat in others if seat not in self.view.memory.resigned)]

    @property
    def ready(self) -> list[str]:
        """The units that a person may take up. While deploying, any of theirs can be laid out in advance."""
        if self.prompt == "deploy":
            now = ready_units(self.field)
            waiting = [unit.id for unit in in_reserve(self.field) if unit.side == self.seat]
            return sorted(waiting, key=lambda unit: unit not in now)
        return ready_units(self.field) if self.prompt else []

    @property
    def answers(self) -> list[Action]:
        """Those to the question in the panel, if there is one, in its order."""
        if self.prompt == "first":
            return [First(seat) for seat in self.seats_in_order]
        if self.question:
            return [answer.action for answer in self.question.answers]
        return list(self.game.choices(self.view)) if self.prompt == "target" else []

    @property
    def question(self) -> Question | None:
        return self.scenario.question(self.field) if self.prompt else None

    @property
    def shown(self) -> Preview | None:
        return self.preview or self.draft

    @property
    def holding(self) -> bool:
        return self.carry is not None or self.ruler_from is not None

    def is_lifted(self, unit: str) -> bool:
        return unit == self.selected and bool(self.carry or self.draft)

    def _nearest(self, place: Point, bases: list[tuple[Point, float]]) -> int | None:
        gaps = [dist(place, at) - radius for at, radius in bases]
        return gaps.index(min(gaps)) if gaps and min(gaps) <= px(SLACK) / self.table.camera.zoom else None

    def model_at(self, place: Point) -> Model | None:
        """By its base, or else by the figure that stands on it."""
        index = self._nearest(place, [(model.at, model.radius) for model in self.view.models])
        if index is None and not self.carry:
            heads = [
                ((each.at[0], each.at[1] - each.radius), each.radius * HEAD) for each in self.view.models
            ]
            index = next(
                (found for found, (at, radius) in enumerate(heads) if dist(place, at) < radius), None
            )
        return None if index is None else self.view.models[index]

    def target_at(self, place: Point) -> Target | None:
        if found := self.field.structures_at(place, 0):
            return self.field.target(self.field.structures[found[0]].id)
        model = self.model_at(place)
        return self.field.target(model.id, self.selected) if model else None

    def answer_at(self, place: Point) -> Action | None:
        answers = (
            [(each.action, each.at) for each in self.question.answers if each.at] if self.question else []
        )
        found = self._nearest(place, [(at, self.field.options.token_marker / 2) for _, at in answers])
        return None if found is None else answers[found][0]

    def drafted_at(self, place: Point) -> tuple[str, int] | None:
        if self.draft and self.command:
            bases = list(zip(self.draft.ends, (each.radius for each in self.command.models), strict=True))
            index = self._nearest(place, bases)
            return None if index is None else (self.selected, index)
        drafted = [
            (unit, index, (at, self.field.units[unit].bases[index]))
            for unit in self.ready
            if unit in self.deployment.drafts
            for index, at in enumerate(self.deployment.drafts[unit].points)
        ]
        found = self._nearest(place, [base for _, _, base in drafted])
        return None if found is None else drafted[found][:2]

    # Choices

    def select(self, unit: str) -> None:
        self._look_from(unit)
        if self.view.active and self.prompt == "activate":
            unit = self.view.active.unit
        if unit != self.selected:
            self._reset(unit)
        self.inspected = ""
        self.measuring, self.span = False, None
        self._changed()

    def ask(self, intent: Intent) -> None:
        """Asking for the same thing again lets the gesture decide."""
        self.intent = Intent() if intent == self.intent else intent
        self.carry = self.draft = None
        self.measuring = False
        self._changed()

    def toggle_adjusting(self) -> None:
        self.adjusting = not self.adjusting
        self._changed()

    def toggle_ruler(self) -> None:
        self.measuring = not self.measuring
        self.looking, self.sight = False, None
        self.carry = self.ruler_from = self.span = None
        self._changed()

    def toggle_sight(self) -> None:
        """It starts from the unit under the pointer, or else the selected one."""
        self.looking, self.measuring = not self.looking, False
        self.carry = self.ruler_from = self.span = None
        pointed = self.model_at(self.place) if self.place else None
        self.look_from(pointed.id if pointed else self.inspected or self.selected)

    def look_from(self, name: str) -> None:
        """A unit, or one of its models."""
        self._look_from(name)
        self._changed()

    def _look_from(self, name: str) -> None:
        target = self.field.target(name) if self.looking else None
        self.sight = Sight(self.field, self.scenario, target) if target and target.models else None

    def _changed(self) -> None:
        self.aim(self.place)
        self.table.refresh()

    # The hand

    def hold(self, unit: str, index: int, carry: Carry) -> None:
        self.select(unit)
        self.grabbed, self.carry, self.turn = index, carry, 0.0
        if self.intent.aims and self.intent.kind != "assault":
            self.intent = Intent()
        self.table.sound("pick")
        self._changed()

    def grab(self, place: Point, single: bool) -> None:
        self.place, single = place, single or self.adjusting
        if self.measuring:
            self.ruler_from = place
            self._changed()
        elif found := self.drafted_at(place):
            unit, index = found
            points = self.draft.ends if self.draft else list(self.deployment.drafts[unit].points)
            single = single or self.draft is not None
            follower = points[index] if single else centre_of(points)
            self.hold(unit, index, Carry(_from_to(place, follower), single))
        elif (model := self.model_at(place)) and model.unit in self.ready and self.intent.kind != "cast":
            if not any(check_may_move(self.field, model.unit, kind) is None for kind in KINDS):
                return
            index = self.field.models_of(model.unit).index(model)
            self.hold(model.unit, index, Carry(_from_to(place, model.at), single))

    def tapped(self) -> None:
        """A click selects a unit and leaves the hand free, for its card and its targets."""
        if self.carry and not self.carry.from_reserve:
            self.carry = None
            self._changed()

    def turn_by(self, notches: float) -> bool:
        if self.carry is None or self.carry.single:
            return False
        if steps := self._wheel.add(notches):
            self.turn += steps * TURN_STEP
            self.aim(self.place)
        return True

    def aim(self, place: Point | None) -> None:
        self.place, self.preview = place, None
        if place is None:
            return
        if self.ruler_from:
            self.span = tape.measure(self.field, self.ruler_from, place, self._pixel)
        elif self.carry:
            across, down = self.carry.offset
            self.preview = self._carried(self.carry, (place[0] + across, place[1] + down))
        elif self.command and not (self.measuring or self.looking or self.draft):
            self.preview = self._pointed(self.command, place)

    @property
    def _pixel(self) -> float:
        """How far off the pointer may be, in centimetres. The keys are exact."""
        return 0 if self.table.by_keyboard else 1 / self.table.camera.zoom

    def _carried(self, carry: Carry, spot: Point) -> Preview:
        if self.command is None and carry.single:
            return self.deployment.adjust(self.selected, self.grabbed, spot)
        if self.command is None:
            return self.deployment.carry(self.selected, spot, self.turn)
        spot = ruler.magnetised(self.command.models[self.grabbed].at, spot, self._pixel)
        if carry.single:
            return self.command.adjust(self.draft, self.grabbed, spot)
        return self.command.drag(self.grabbed, spot, self.turn, self.intent)

    def _pointed(self, command: Command, place: Point) -> Preview | None:
        if target := self.target_at(place):
            return command.at(target, self.intent)
        if self.intent.aims or not command.within_reach(self.grabbed, place, self.intent):
            return None
        spot = ruler.magnetised(command.models[self.grabbed].at, place, self._pixel)
        return command.move(self.grabbed, spot, 0, self.intent)

    def drop(self, place: Point | None, as_draft: bool) -> None:
        self.aim(place)
        carry, preview = self.carry, self.preview
        self.carry = self.ruler_from = None
        if carry and preview:
            self._settle(preview, carry.single, as_draft or carry.single, dragged=True)
        self._changed()

    def _settle(self, preview: Preview, single: bool, as_draft: bool, dragged: bool = False) -> None:
        if preview.refusal and not (single and preview.may_rest):
            self.table.refuse(with_names(self.field, preview.refusal))
        elif preview.deploy:
            self.deployment.put(preview.deploy)
            self.table.sound("step")
        elif preview.plan and (as_draft or self.adjusting):
            self.draft = preview
        elif preview.attack or (preview.plan and preview.plan.cost > px(SLACK) * self._pixel):
            # A unit that is brought back to where it stood has not moved.
            self.dropped = preview.actions[0] if dragged else None
            self.play(*preview.actions)

    def click(self, place: Point) -> None:
        self.aim(place)
        target, model = self.target_at(place), self.model_at(place)
        if self.looking and model:
            self.look_from(model.id)
        elif self.looking:
            self.toggle_sight()
        elif answer := self.answer_at(place):
            self.play(answer)
        elif self.prompt == "resolve" and target:
            self.play(Entry("wound", model.id) if model and target.models else Entry("damage", target.id))
        elif self.prompt == "target" and target:
            self.play(Order("target", model.unit if model and target.models else target.id))
        elif self.preview:
            self._settle(self.preview, single=False, as_draft=False)
            self._changed()
        elif not self.draft:
            self.select(target.unit if target else "")
            if model and model.unit in self.field.neutrals and not self.selected:
                self.inspected = model.unit

    # Buttons

    @property
    def _interrupted(self) -> bool:
        """Whether a question stands in the way of the activation, such as a house rule's target."""
        return any(task.kind != "activate" for task in self.view.agenda[:1])

    def play(self, first: Action, second: Action | None = None) -> None:
        """One action, or two: a move and its strike, or a shot and the end."""
        self.looking, self.sight = False, None
        if not self._interrupted:
            self._pair = (self.table.seat.step + 1, first, second) if second else None
        self.table.play(first)

    def second_action(self) -> Action | None:
        if self._interrupted or self._pair is None:
            return None
        (step, first, second), self._pair = self._pair, None
        seat, active = self.table.seat, self.view.active
        # A house rule may have stopped the first action, and then its seat chooses afresh.
        has_begun = seat.was_played(first, step) and active and active != Activation(active.unit)
        return second if has_begun and seat.check(second) is None else None

    def strike(self) -> None:
        if self.command and (preview := self.command.strike()):
            self._settle(preview, single=False, as_draft=False)
            self._changed()

    def lay_out_unit(self) -> None:
        """The selected unit or the next one, wherever there is room. With none, it may be withdrawn."""
        undrafted = [unit for unit in self.ready if unit not in self.deployment.drafts]
        unit = self.selected if self.selected in self.ready else next(iter(undrafted), "")
        self.carry = None
        if unit and not self.deployment.place_unit(unit):
            self.play(Order("withdraw", unit))
        else:
            self.select("" if self.selected else unit)

    def lay_out_army(self) -> None:
        self.carry = None
        self.deployment.place_army(self.seat)
        if self.deployment.open:
            self._changed()
        else:
            self.lay_out_unit()

    @property
    def unconfirmed(self) -> bool:
        return self.draft is not None or (self.prompt == "deploy" and bool(self.deployment.open))

    def confirm(self) -> None:
        self.carry = None
        draft = self.draft or self.deployment.faulty()
        if draft and draft.refusal:
            self.table.refuse(with_names(self.field, draft.refusal))
        elif draft:
            self.dropped, self.adjusting = draft.actions[0], False
            self.play(*draft.actions)
        else:
            self.adjusting = False
            self.deployment.confirm()
            if action := self.deployment.due():
                self.play(action)
        self._changed()

    def cancel(self) -> bool:
        """Back out of one thing."""
        acting = self.view.active.unit if self.view.active else ""
        if self.holding:
            self.carry = self.ruler_from = self.span = None
        elif self.measuring or self.looking:
            self.measuring, self.span, self.looking, self.sight = False, None, False, None
        elif self.draft or self.intent != Intent():
            self.draft, self.intent = None, Intent()
        elif self.deployment.discard() or self.inspected or (self.selected and self.selected != acting):
            self._reset("")
        else:
            return False
        self._changed()
        return True

    def name(self, unit: str) -> Wording:
        return self.field.book.unit_name(unit)


def _from_to(start: Point, end: Point) -> Point:
    return end[0] - start[0], end[1] - start[1]
