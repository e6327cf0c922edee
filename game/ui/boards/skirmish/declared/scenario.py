"""What the board says and asks about a declared scenario's zones, tokens, structures, neutrals and gates."""

from math import dist
from typing import ClassVar

from pygame import Surface

from game.core.geometry import Point
from game.core.messages import Message, Wording, say, sentences
from game.core.names import plain
from game.rules.skirmish.actions import Tokens
from game.rules.skirmish.field import F, Field, area_of
from game.rules.skirmish.map_objects import Gate
from game.rules.skirmish.objectives import is_named, presence, would_hold
from game.rules.skirmish.planning import Plan
from game.rules.skirmish.state import NEUTRAL, Building, Model, Token, Zone
from game.rules.skirmish.tokens import TokenChoice
from game.rules.skirmish.wording import objective_title, seat_name
from game.ui.boards.skirmish import objects, pieces
from game.ui.boards.skirmish.declared.narration import listed, token_name, token_picture
from game.ui.boards.skirmish.declared.outlook import outlook_of
from game.ui.boards.skirmish.painter import box_round
from game.ui.boards.skirmish.scenario import Answer, BoardScenario, Line, Question, Score
from game.ui.kit.widget import Tip
from game.ui.paint.sprites import Picture
from game.ui.table.board import Explanation
from game.ui.table.camera import Camera


def tokens_offered(field: Field) -> list[Token]:
    """Those that a seat is asked to choose among. Face up, one stands for all of its name."""
    task = next(iter(field.state.agenda), None)
    tokens = task.offer(field)[0] if isinstance(task, TokenChoice) else []
    return list({each.id if each.hidden else each.name: each for each in tokens}.values())


def _stakes(field: Field, kinds: tuple[str, ...], name: str) -> list[Message]:
    """The objectives that an object counts for."""
    objectives = (each for each in field.book.objectives if each.kind in kinds and is_named(each, name))
    titles = [objective_title(each) for each in objectives if each.kind != "exit" or each.names]
    return [say("skirmish-tip-stakes", objectives=listed(titles))] if titles else []


def _token_tip(field: Field, token: Token) -> Tip:
    if token.hidden:
        return Tip(say("skirmish-hidden-token"), say("skirmish-tip-hidden-token"), "S5")
    body = sentences([say("skirmish-tip-token"), *_stakes(field, ("carry", "exit"), token.name)])
    return Tip(objects.title_of(field.book, token.name), body, "S5", photo=field.book.token_photo(token.name))


def _structure_tip(field: Field, built: Building) -> Tip:
    title = objects.title_of(field.book, built.name)
    if not built.health:
        return Tip(title, say("skirmish-tip-rubble"), "S6")
    parts = [say("skirmish-tip-structure")]
    if built.seat is not None:
        parts.append(say("skirmish-tip-owner", who=seat_name(field.book, built.seat)))
    footer = say(
        "skirmish-tip-structure-scores", health=built.health, resilience=built.resilience, size=built.size
    )
    return Tip(title, sentences(parts + _stakes(field, ("destroy",), built.name)), "S6", footer=footer)


def _zone_tip(field: Field, zone: Zone) -> Tip:
    book, totals, taker = field.book, presence(field, zone), would_hold(field, zone)

    def who(key: str, seat: int | None) -> Message:
        return say(key, somebody=seat is not None, who="" if seat is None else seat_name(book, seat))

    parts = [who("skirmish-tip-holder", zone.holder)]
    if taker != zone.holder and field.state.turn and not field.state.ending:
        parts.append(who("skirmish-tip-taker", taker))
    parts += [say("skirmish-tip-zone", by=zone.by), *_stakes(field, ("hold",), zone.name)]
    if any(totals):
        counts = [
            say("skirmish-tip-share", who=seat_name(book, seat), amount=round(total, 1))
            for seat, total in enumerate(totals)
            if total
        ]
        parts.append(say("skirmish-tip-presence", counts=listed(counts)))
    return Tip(objects.title_of(book, zone.name), sentences(parts), "S4")


def _gate_tip(field: Field, gate: Gate) -> Tip:
    book = field.book
    who = "" if gate.seat is None else seat_name(book, gate.seat)
    parts = [say(f"skirmish-tip-{gate.kind}", somebody=gate.seat is not None, who=who)]
    coming = [
        book.unit_name(unit.id)
        for unit in field.state.units
        if unit.arrives
        and unit.entry in (plain(gate.name), gate.kind)
        and gate.seat in (None, *book.side_of(unit.side))
    ]
    if coming and gate.kind == "entry":
        parts.append(say("skirmish-tip-coming", units=listed(coming)))
    return Tip(objects.title_of(book, gate.name), sentences(parts), "S8" if gate.kind == "entry" else "S9")


class DeclaredBoardScenario(BoardScenario[F]):
    power_rule = "S5"
    order_keys: ClassVar = {"o": "leave"}

    def scores(self, field: F) -> list[Score]:
        return [Score("vp", field.state.vp, Tip(body=say("skirmish-score-vp-help"), rule="S10"))]

    def question(self, field: F) -> Question | None:
        task = field.state.agenda[0]
        if not isinstance(task, TokenChoice):
            return None
        answers = []
        for number, token in enumerate(tokens_offered(field), 1):
            title = say("skirmish-hidden-token") if token.hidden else objects.title_of(field.book, token.name)
            label: Wording = say("skirmish-numbered", number=number, name=title) if token.at else title
            picture = token_picture(field.book, objects.shown_name(token))
            answers.append(
                Answer(token.id, Tokens(task.kind, task.unit, (token.id,)), [picture], label, token.at)
            )
        asked = say(f"skirmish-ask-{task.kind}-token", unit=field.book.unit_name(task.unit))
        return Question(asked, say(f"skirmish-advice-{task.kind}-token", count=task.offer(field)[1]), answers)

    def order_tip(self, field: F, kind: str) -> Tip:
        return Tip(say("skirmish-do-leave"), say("skirmish-do-leave-help"), "S9")

    def carried(self, field: F, unit: str) -> tuple[Picture, ...]:
        book = field.book
        followers = (
            pieces.base_picture(pieces.look_of(book, each.id, NEUTRAL)) for each in field.followers_of(unit)
        )
        return (*(token_picture(book, each.name) for each in field.tokens_of(unit)), *followers)

    def unit_status(self, field: F, unit: str) -> list[Message]:
        tokens = [token_name(field.book, each) for each in field.tokens_of(unit)]
        followers = [field.book.unit_name(each.id) for each in field.followers_of(unit)]
        parts = [say("skirmish-status-carries", things=listed(tokens))] if tokens else []
        return parts + ([say("skirmish-status-leads", things=listed(followers))] if followers else [])

    def provoked(self, field: F, plan: Plan) -> list[Model]:
        return (
            outlook_of(field, plan.action.unit).provoked(plan)
            if field.state.neutrals and not plan.refusal
            else []
        )

    def move_lines(self, field: F, plan: Plan) -> list[Line]:
        return outlook_of(field, plan.action.unit).lines(plan) if field.book.has_scenario else []

    def explain(self, field: F, camera: Camera, place: Point) -> Explanation | None:
        width = field.options.token_marker
        for token in reversed(field.state.tokens):
            if token.at and dist(token.at, place) <= width / 2:
                return Explanation(_token_tip(field, token), camera.square_at(token.at, width))
        for built in field.state.structures:
            if area_of(built.outline).holds(place):
                return Explanation(_structure_tip(field, built), box_round(camera, built.outline, 0))
        return None

    def ground_tip(self, field: F, place: Point) -> Tip | None:
        marked: list[Zone | Gate] = [*field.state.zones, *field.book.layout.objects.gates]
        here = [each for each in marked if area_of(each.outline).holds(place)]
        smallest = min(here, key=lambda each: area_of(each.outline).reach, default=None)
        if smallest is None:
            return None
        return _zone_tip(field, smallest) if isinstance(smallest, Zone) else _gate_tip(field, smallest)

    def small_map(self, field: F, camera: Camera, size: tuple[int, int]) -> Surface:
        return objects.small_map(field, camera, size)
