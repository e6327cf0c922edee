"""The board of L'Anti Gemme, and what it says and asks about columns, puppets, gems and elixir."""

from math import dist
from typing import ClassVar

from pygame import Surface

from game.core.geometry import CONTACT, Point
from game.core.messages import Message, Wording, say
from game.rules.antigemme import Field, Plan, Volley, with_moved
from game.rules.antigemme.field import ELIXIR
from game.rules.antigemme.gems import GemChoice, Gems, selections
from game.rules.antigemme.puppets import is_waiting, woken
from game.rules.skirmish.field import Target
from game.rules.skirmish.state import SEATS, Model
from game.rules.skirmish.threats import Threat
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.editables import AntiGemmeEditables
from game.ui.boards.antigemme.narration import AntiGemmeNarrator, gem_list
from game.ui.boards.antigemme.scene import AntiGemmeAnimations, AntiGemmeScene
from game.ui.boards.skirmish.declared.scenario import DeclaredBoardScenario
from game.ui.boards.skirmish.scenario import Answer, Line, Question, Score
from game.ui.boards.skirmish.standalone import ScenarioBoard
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Row
from game.ui.kit.widget import Tip, Widget
from game.ui.paint.sprites import Picture
from game.ui.table.board import Explanation
from game.ui.table.camera import Camera

MOST_GEM_PICTURES = 4


def _lock_wording(field: Field) -> Wording:
    return say("antigemme-lock", missing=field.pairs_to_unlock(), standing=len(field.standing_columns))


def _answer(choice: Gems) -> Answer:
    kinds = choice.gems if len(choice.gems) <= MOST_GEM_PICTURES else tuple(dict.fromkeys(choice.gems))
    key = f"gems-{choice.gems.count('light')}-{choice.gems.count('dark')}"
    return Answer(key, choice, [*map(pieces.gem_picture, kinds)], gem_list(choice.gems))


def _ends(field: Field, plan: Plan) -> list[tuple[Point, float]]:
    radii = (model.radius for model in field.models_of(plan.action.unit))
    return list(zip(plan.ends, radii, strict=True))


def _zones_entered(field: Field, plan: Plan) -> list[int]:
    bases = _ends(field, plan)
    return [index for index in field.standing_columns if any(field.in_zone(index, *base) for base in bases)]


def _gems_reached(field: Field, plan: Plan) -> list[Line]:
    marker, bases = field.options.gem_marker / 2 + CONTACT, _ends(field, plan)
    gems = [
        gem.kind
        for gem in field.state.gems
        if any(dist(gem.at, at) <= radius + marker for at, radius in bases)
    ]
    if gems and field.room(plan.action.unit) <= 0:
        return [("warn", say("antigemme-will-be-full"))]
    return [("check", say("antigemme-will-reach", gems=gem_list(gems)))] if gems else []


class AntiGemmeBoardScenario(DeclaredBoardScenario[Field]):
    neutral_rule = "A7"
    power_rule = "A12"
    order_keys: ClassVar = DeclaredBoardScenario.order_keys | {"x": ELIXIR}

    def scores(self, field: Field) -> list[Score]:
        state, options = field.state, field.options
        points = {"points": options.pairs_points, "column": options.column_points}
        vp = say("antigemme-score-vp-help", pairs=options.pairs_needed, **points)
        elixir = say("antigemme-score-elixir-help", bonus=options.elixir_bonus)
        pairs = say("antigemme-score-pairs-help")
        return [
            Score("vp", state.vp, Tip(body=vp, rule="A16")),
            Score("elixir", state.elixir, Tip(body=elixir, rule="A15")),
            Score("pairs", [*map(field.pairs_held, SEATS)], Tip(body=pairs, rule="A13")),
        ]

    def status(self, field: Field) -> Widget:
        """The gems released, and the lock."""
        counts: list[Widget] = []
        for kind, count in zip(pieces.GEMS, field.state.released, strict=True):
            counts += [Image(pieces.gem_picture(kind), theme.L + 2), Label(str(count), theme.STRONG)]
        locked = field.pairs_to_unlock() > 0 and bool(field.standing_columns)
        colour = theme.BRASS if locked else theme.MINT
        lock = Label(_lock_wording(field), theme.SMALL.coloured(colour), 2, "right").named("lock")
        row = Row(*counts, lock.growing(), icon("lock" if locked else "unlock", colour, 14), gap=theme.XS)
        locks = {"first": field.options.first_lock, "second": field.options.second_lock}
        tip = Tip(say("antigemme-released"), say("antigemme-released-help", **locks), "A13")
        return Box(row, padding=(theme.S, 2)).named("released").explained(tip)

    def question(self, field: Field) -> Question | None:
        task = field.state.agenda[0]
        if not isinstance(task, GemChoice):
            return super().question(field)
        title = say(f"antigemme-ask-{task.kind}", unit=field.book.unit_name(task.unit))
        advice = say(f"antigemme-advice-{task.kind}", count=task.offer(field)[1])
        return Question(title, advice, [*map(_answer, selections(field, task))])

    def order_tip(self, field: Field, kind: str) -> Tip:
        if kind != ELIXIR:
            return super().order_tip(field, kind)
        options = field.options
        body = say("antigemme-do-elixir-help", cost=options.elixir_cost, bonus=options.elixir_bonus)
        return Tip(say("antigemme-do-elixir"), body, "B13")

    def carried(self, field: Field, unit: str) -> tuple[Picture, ...]:
        gems = (pieces.CARRIED[kind] for kind in sorted(field.units[unit].gems, reverse=True))
        return (*gems, *super().carried(field, unit))

    def unit_status(self, field: Field, unit: str) -> list[Message]:
        gems = field.units[unit].gems
        own = [say("antigemme-status-gems", gems=gem_list(gems))] if gems else []
        return own + super().unit_status(field, unit)

    def reach(self, field: Field) -> float:
        return field.options.zone

    def _woken(self, field: Field, plan: Plan) -> list[Model]:
        """A7."""
        zones = [] if plan.refusal else _zones_entered(field, plan)
        after = with_moved(field, plan.action) if zones else field
        return [puppet for index in zones for puppet in woken(after, index)]

    def provoked(self, field: Field, plan: Plan) -> list[Model]:
        return self._woken(field, plan) + super().provoked(field, plan)

    def threats(self, field: Field, target: Target) -> list[Threat]:
        """A column's free puppets go for whoever is in its zone."""
        found = []
        for index in field.standing_columns:
            free = [puppet for puppet in field.puppets_of(index) if not field.touching(puppet)]
            if free and any(model in target.models for model in field.fighters_in_zone(index)):
                nearest = min(free, key=lambda puppet: field.gap_to(puppet, target))
                found.append(Threat("zone", nearest, field.gap_to(nearest, target)))
        return found

    def move_lines(self, field: Field, plan: Plan) -> list[Line]:
        lines, zones = _gems_reached(field, plan), _zones_entered(field, plan)
        if puppets := self._woken(field, plan):
            lines.append(("warn", say("antigemme-will-wake", count=len(puppets))))
        elif any(is_waiting(field, index) for index in zones):
            lines.append(("warn", say("antigemme-will-be-in-waiting-zone")))
        elif zones:
            lines.append(("warn", say("antigemme-will-be-in-zone")))
        return lines + super().move_lines(field, plan)

    def volley_lines(self, field: Field, volley: Volley) -> list[Line]:
        is_column = volley.target.kind == "structure" and volley.target.structure < len(field.state.columns)
        locked = is_column and field.pairs_to_unlock()
        return [("warn", say("antigemme-odds-locked"))] if locked else []

    def explain(self, field: Field, camera: Camera, place: Point) -> Explanation | None:
        options = field.options
        for gem in field.state.gems:
            if dist(gem.at, place) <= options.gem_marker / 2:
                tip = Tip(say(f"antigemme-gem-{gem.kind}"), say("antigemme-tip-gem"), "A12")
                return Explanation(tip, camera.square_at(gem.at, options.gem_marker))
        for index, column in enumerate(field.state.columns):
            if field.column_base(index).holds(place):
                rules = {"zone": options.zone, "points": options.column_points}
                body = say("antigemme-tip-column", ps=column.ps, **rules)
                tip = Tip(say("antigemme-column", column=index), body, "A5", footer=_lock_wording(field))
                return Explanation(tip, camera.square_at(column.at, options.column_base))
        return super().explain(field, camera, place)

    def small_map(self, field: Field, camera: Camera, size: tuple[int, int]) -> Surface:
        return pieces.small_map(field, camera, size)


class AntiGemmeBoard(ScenarioBoard):
    scenario = AntiGemmeBoardScenario()
    scene_type = AntiGemmeScene
    animations_type = AntiGemmeAnimations
    narrator_type = AntiGemmeNarrator
    editables_type = AntiGemmeEditables
