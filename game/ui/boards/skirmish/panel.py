"""The side panel, with each seat's score and units, and the buttons in the cloth's corner."""

from collections.abc import Callable
from functools import partial

from pygame import Surface

from game.core.messages import say
from game.rules.skirmish.state import SEATS, Unit
from game.ui import theme
from game.ui.boards.skirmish import pieces, tooltips
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import own_text
from game.ui.boards.skirmish.questions import question_card, results_card
from game.ui.boards.skirmish.scenario import Score
from game.ui.boards.skirmish.unit_card import UnitCard
from game.ui.context import CONTEXT
from game.ui.kit.buttons import BARE, CHOSEN, PLAIN, Button, Clickable
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import ring
from game.ui.table.board import player_names, player_row

FIGURE_WIDTH, COMPACT_FIGURE_WIDTH = 44, 40
TOKEN, COMPACT_TOKEN = 36, 30
MARKS = {
    "acted": ("check", theme.MUTED),
    "lost": ("cross", theme.RED_LIGHT),
    "routed": ("warn", theme.RED_LIGHT),
}


@cached
def _token(look: pieces.Look, state: str, size: int) -> Surface:
    """A unit in the roster. Only those that may play have a ring, and those that have played a tick."""
    picture = sprites.clear((size, size))
    centre = picture.get_rect().center
    base = pieces.base(look, size - 2 * round(size / 10))
    sprites.put(picture, base, centre, 0.4 if state in ("acted", "lost") else 1)
    if state in ("ready", "selected"):
        sprites.put(
            picture, ring(size, theme.WHITE if state == "selected" else theme.BRASS, size / 14), centre
        )
    if state in MARKS:
        name, colour = MARKS[state]
        sprites.put(picture, pieces.badge(name, size // 2, colour), (size * 0.75, size * 0.75))
    return picture


class Panel:
    def __init__(self, gestures: Gestures, take_from_reserve: Callable[[str], None]) -> None:
        self.gestures = gestures
        self.table = gestures.table
        self.take_from_reserve = take_from_reserve

    def widget(self) -> Widget:
        scenario, field = self.gestures.scenario, self.gestures.field
        scores = scenario.scores(field)
        seats = (self._seat(seat, scores) for seat in SEATS)
        rows = self._headings(scores), *seats, scenario.status(field), self._clock(), self._card()
        return Column(*rows, gap=theme.XS + 1)

    def _card(self) -> Widget | None:
        """A question is asked here, where it hides none of the units that the answer depends on."""
        gestures = self.gestures
        if gestures.prompt == "resolve":
            return results_card(gestures)
        return question_card(gestures) or (UnitCard(gestures).widget() if gestures.selected else None)

    @property
    def _figure_width(self) -> int:
        return COMPACT_FIGURE_WIDTH if CONTEXT.compact else FIGURE_WIDTH

    def _headings(self, scores: list[Score]) -> Widget:
        book, style = self.gestures.field.book, theme.SMALL.sized(11)
        names = (
            Label(own_text(book, f"score-{score.name}"), style, 1, "centre")
            .sized(width=self._figure_width)
            .explained(score.tip)
            for score in scores
        )
        return Box(
            Row(Label(say("skirmish-score"), theme.CAPITALS, 1).growing(), *names, gap=0),
            padding=(theme.S, 0),
        )

    def _seat(self, seat: int, scores: list[Score]) -> Widget:
        gestures, field, view = self.gestures, self.gestures.field, self.gestures.view
        playing = bool(view.agenda) and seat == gestures.seat
        army = field.book.armies[seat]
        acting = view.active.unit if view.active else ""
        unfinished = [unit for unit in field.units_of(seat) if not unit.acted or unit.id == acting]
        left = say("skirmish-yet-to-act", count=len(unfinished))
        note = left if view.turn and not view.ending else army.label if army else ""
        name = Label(field.book.setup.seat_name(seat), theme.STRONG, lines=1)
        names = player_names(name, note, playing, theme.SMALL, lines=2)
        figures = (self._figure(score, seat) for score in scores)
        avatar = (
            None if CONTEXT.compact else Box(Image(pieces.seat_picture(seat), 34), padding=(0, 0, theme.S, 0))
        )
        roster = Flow(*(self._unit(unit) for unit in view.units if unit.side == seat), gap=2)
        content = Column(Row(avatar, names, *figures, gap=0), roster, gap=2)
        return player_row(seat, content, playing)

    def _figure(self, score: Score, seat: int) -> Widget:
        value = score.by_seat[seat]
        label = Label(str(value), theme.SUBTITLE.coloured(theme.CREAM if value else theme.FAINT), 1, "centre")
        return label.sized(width=self._figure_width).named(f"{score.name}-{seat}").explained(score.tip)

    def _state_of(self, unit: Unit) -> str:
        gestures = self.gestures
        on_table, deploying = bool(gestures.field.models_of(unit.id)), gestures.view.turn == 0
        if unit.withdrawn or not (on_table or deploying):
            return "lost"
        if unit.id == gestures.selected:
            return "selected"
        if (on_table or unit.id in gestures.deployment.drafts) if deploying else unit.acted:
            return "acted"
        return "routed" if unit.routed else "ready" if unit.id in gestures.ready else ""

    def _unit(self, unit: Unit) -> Widget:
        gestures = self.gestures
        look = pieces.look_of(gestures.field.book, unit.id, unit.side)
        token = Image(
            partial(_token, look, self._state_of(unit)), COMPACT_TOKEN if CONTEXT.compact else TOKEN
        )
        if gestures.prompt == "deploy" and unit.id in gestures.ready:
            held = gestures.carry is not None and gestures.selected == unit.id
            button = self.table.handle(token, partial(self.take_from_reserve, unit.id), held)
        else:
            button = Clickable(token, partial(self._find, unit.id), BARE)
        tip = None if gestures.carry else Tip(gestures.name(unit.id), tooltips.status_of(gestures, unit))
        return button.named(f"unit-{unit.id}").explained(tip)

    def _find(self, unit: str) -> None:
        self.gestures.select(unit)
        for model in self.gestures.field.models_of(unit)[:1]:
            self.table.bring_into_view(model.at)

    def _clock(self) -> Widget | None:
        left = self.gestures.table.seat.clock_reading
        if left is None:
            return None
        reading = say("skirmish-clock-out") if self.gestures.view.time_up else left
        row = Row(icon("hourglass", theme.BRASS, theme.L), Label(reading, theme.NOTE).growing())
        return (
            Box(row, padding=(theme.S, 0))
            .named("clock")
            .explained(Tip(body=say("skirmish-clock-help"), rule=self.gestures.field.terms.battle_rule))
        )


def _tool(key: str, command: Command, icon_name: str, lit: bool = False, labelled: bool = False) -> Widget:
    label = say(f"skirmish-tool-{key}")
    shown = label if labelled or not CONTEXT.compact else None
    button = Button(shown, command, icon_name, CHOSEN if lit else PLAIN, theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(Tip(label, say(f"skirmish-tool-{key}-help")))


def tool_buttons(gestures: Gestures) -> Widget:
    tools = [_tool("ruler", gestures.toggle_ruler, "ruler", gestures.measuring)]
    if gestures.prompt in ("deploy", "activate"):
        tools.append(_tool("adjust", gestures.toggle_adjusting, "select", gestures.adjusting))
    if gestures.prompt == "deploy":
        tools.append(_tool("deploy-unit", gestures.lay_out_unit, "plus", labelled=True))
        tools.append(_tool("deploy-army", gestures.lay_out_army, "star", labelled=True))
    # The armies deploy along the top and the bottom, so until then the buttons wait in between.
    deploying = gestures.view.turn == 0
    return Pinned(Column(*tools, gap=theme.XS + 2, align="end"), "end", "centre" if deploying else "start")
