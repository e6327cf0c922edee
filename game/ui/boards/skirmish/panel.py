"""The side panel: each seat's score and units, and the cards that ask it a question."""

from collections.abc import Callable
from functools import partial
from typing import Literal

from pygame import Surface

from game.core.messages import Wording, say
from game.core.teams import team_name
from game.rules.skirmish.actions import Action, Entry, First, Order
from game.rules.skirmish.aiming import targets
from game.rules.skirmish.deployment import deployment_areas
from game.rules.skirmish.field import Field
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.state import NEUTRAL, SEATS, Model, Unit
from game.ui import theme
from game.ui.boards.skirmish import pieces, tooltips
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import Narrator, own_text, spell_name, structure_label, structure_title
from game.ui.boards.skirmish.scenario import Answer, Score
from game.ui.boards.skirmish.unit_card import UnitCard, neutral_card
from game.ui.context import CONTEXT
from game.ui.kit.buttons import BARE, CHOSEN, PLAIN, Button, Clickable
from game.ui.kit.labels import Image, Label, icon
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.tips import KEY_PLATE
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.paint import sprites
from game.ui.paint.cache import cached
from game.ui.paint.plates import ring
from game.ui.paint.sprites import Picture
from game.ui.paint.teams import team_picture
from game.ui.table.board import player_names, player_row

FIGURE_WIDTH, COMPACT_FIGURE_WIDTH = 44, 40
TOKEN, COMPACT_TOKEN, SMALL_TOKEN = 36, 30, 18
TOKENS_BESIDE_NAME, TOKENS_BESIDE_LONG_NAME, TOKEN_GAP = 5, 3, 2
SHORT_NAME = 8
"""In letters."""
MARKS = {
    "acted": ("check", theme.MUTED),
    "lost": ("cross", theme.RED_LIGHT),
    "left": ("exit", theme.MINT),
    "coming": ("hourglass", theme.BRASS),
    "routed": ("warn", theme.RED_LIGHT),
}


@cached
def _token(look: pieces.Look, state: str, size: int) -> Surface:
    """A unit in the roster. Only those that may play have a ring, and those that have played a tick."""
    picture = sprites.clear((size, size))
    centre = picture.get_rect().center
    base = pieces.base(look, size - 2 * round(size / 10))
    sprites.put(picture, base, centre, 0.4 if state in ("acted", "lost", "left", "coming") else 1)
    if state in ("ready", "selected"):
        rim = theme.WHITE if state == "selected" else theme.BRASS
        sprites.put(picture, ring(size, rim, size / 14), centre)
    if state in MARKS:
        name, colour = MARKS[state]
        sprites.put(picture, pieces.badge(name, size // 2, colour), (size * 0.75, size * 0.75))
    return picture


def _before_a_name(picture: Picture, size: int) -> Widget:
    return Box(Image(picture, size), padding=(0, 0, theme.S if size > theme.L else theme.XS, 0))


class Panel:
    def __init__(self, gestures: Gestures, take_from_reserve: Callable[[str], None]) -> None:
        self.gestures = gestures
        self.table = gestures.table
        self.take_from_reserve = take_from_reserve

    def widget(self) -> Widget:
        scenario, field = self.gestures.scenario, self.gestures.field.for_seat(self.gestures.seat)
        scores = scenario.scores(field)
        seats = (self._seat(seat, scores) for seat in field.book.seats)
        rows = self._headings(scores), *seats, scenario.status(field), self._clock(), self._card()
        return Column(*rows, gap=theme.XS + 1)

    def _card(self) -> Widget | None:
        """A question is asked here, where it hides none of the units that the answer depends on."""
        gestures = self.gestures
        if gestures.sight:
            return gestures.sight.card()
        if gestures.prompt == "resolve":
            return results_card(gestures)
        if gestures.inspected and not gestures.answers:
            return neutral_card(gestures.field, gestures.inspected)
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
        title = Label(say("skirmish-score"), theme.CAPITALS, 1)
        return Box(Row(title.growing(), *names, gap=0), padding=(theme.S, 0))

    def _seat(self, seat: int, scores: list[Score]) -> Widget:
        gestures, book = self.gestures, self.gestures.field.book
        playing = bool(gestures.view.agenda) and seat == gestures.seat
        name = self.table.seat_button(seat, Label(book.setup.seat_name(seat), theme.STRONG, lines=1))
        figures = [self._figure(score, seat) for score in scores]
        team = pieces.team_of(book, seat)
        mark = (
            None if team is None else _before_a_name(team_picture(team), theme.L).explained(team_name(team))
        )
        if book.seat_count > len(SEATS) and not playing:
            # Three waiting seats at full height would leave no room for a card.
            is_tight = CONTEXT.compact and len(CONTEXT.texts.plain(book.setup.seat_name(seat))) > SHORT_NAME
            most = TOKENS_BESIDE_LONG_NAME if is_tight else TOKENS_BESIDE_NAME
            across = min(most, sum(unit.side == seat for unit in gestures.view.units))
            roster = self._roster(seat, SMALL_TOKEN).sized(width=across * (SMALL_TOKEN + TOKEN_GAP))
            line = Row(mark, name.growing(), roster, *figures, gap=0)
            return player_row(self.table, seat, line, playing, padding=(theme.S, 2))
        names = player_names(name, self._note(seat), playing, theme.SMALL, lines=2)
        avatar = None if CONTEXT.compact else _before_a_name(pieces.seat_picture(book, seat), 34)
        roster = self._roster(seat, COMPACT_TOKEN if CONTEXT.compact else TOKEN)
        return player_row(
            self.table, seat, Column(Row(mark, avatar, names, *figures, gap=0), roster, gap=2), playing
        )

    def _note(self, seat: int) -> Wording:
        field, view = self.gestures.field, self.gestures.view
        if view.ending or not view.turn:
            return army.label if (army := field.book.armies[seat]) else ""
        acting = view.active.unit if view.active else ""
        unfinished = [unit for unit in field.units_of(seat) if not unit.acted or unit.id == acting]
        left = say("skirmish-yet-to-act", count=len(unfinished))
        waiting = sum(unit.side == seat and unit.arrives > 0 for unit in view.units)
        return say("skirmish-and-reserves", left=left, count=waiting) if waiting else left

    def _roster(self, seat: int, size: int) -> Widget:
        return Flow(
            *(self._unit(unit, size) for unit in self.gestures.view.units if unit.side == seat), gap=TOKEN_GAP
        )

    def _figure(self, score: Score, seat: int) -> Widget:
        value = score.by_seat[seat]
        label = Label(str(value), theme.SUBTITLE.coloured(theme.CREAM if value else theme.FAINT), 1, "centre")
        return label.sized(width=self._figure_width).named(f"{score.name}-{seat}").explained(score.tip)

    def _state_of(self, unit: Unit) -> str:
        gestures = self.gestures
        on_table, deploying = (
            bool(gestures.field.models_of(unit.id)),
            gestures.view.turn == 0 or unit.arrives > 0,
        )
        if unit.has_left and not unit.arrives:
            return "left"
        if unit.withdrawn or not (on_table or deploying):
            return "lost"
        if unit.id == gestures.selected:
            return "selected"
        if unit.arrives > gestures.view.turn:
            return "coming"
        if (on_table or unit.id in gestures.deployment.drafts) if deploying else unit.acted:
            return "acted"
        return "routed" if unit.routed else "ready" if unit.id in gestures.ready else ""

    def _unit(self, unit: Unit, size: int) -> Widget:
        gestures = self.gestures
        look = pieces.look_of(gestures.field.book, unit.id, unit.side)
        token = Image(partial(_token, look, self._state_of(unit)), size)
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
            self.table.stage.bring_into_view(model.at)

    def _clock(self) -> Widget | None:
        left = self.gestures.table.seat.clock_reading
        if left is None:
            return None
        reading = say("skirmish-clock-out") if self.gestures.view.time_up else left
        row = Row(icon("hourglass", theme.BRASS, theme.L), Label(reading, theme.NOTE).growing())
        tip = Tip(body=say("skirmish-clock-help"), rule=self.gestures.field.terms.battle_rule)
        return Box(row, padding=(theme.S, 0)).named("clock").explained(tip)


def _tool(key: str, command: Command, icon_name: str, lit: bool = False, labelled: bool = False) -> Widget:
    label = say(f"skirmish-tool-{key}")
    shown = label if labelled or not CONTEXT.compact else None
    button = Button(shown, command, icon_name, CHOSEN if lit else PLAIN, theme.SMALL_BUTTON_HEIGHT)
    return button.named(key).explained(Tip(label, say(f"skirmish-tool-{key}-help")))


def tool_buttons(gestures: Gestures) -> Widget:
    tools = [_tool("ruler", gestures.toggle_ruler, "ruler", gestures.measuring)]
    if gestures.view.models:
        tools.append(_tool("sight", gestures.toggle_sight, "eye", gestures.looking))
    if gestures.prompt in ("deploy", "activate"):
        tools.append(_tool("adjust", gestures.toggle_adjusting, "select", gestures.adjusting))
    if gestures.prompt == "deploy":
        tools.append(_tool("deploy-unit", gestures.lay_out_unit, "plus", labelled=True))
    if gestures.prompt == "deploy" and (gestures.view.turn == 0 or len(gestures.ready) > 1):
        tools.append(_tool("deploy-army", gestures.lay_out_army, "star", labelled=True))
    # The armies deploy along the top and the bottom, so until then the buttons wait in between.
    deploying = gestures.view.turn == 0 or gestures.prompt == "deploy"
    side: Literal["start", "end"] = "start" if _deploys_in_the_east(gestures) else "end"
    return Pinned(Column(*tools, gap=theme.XS + 2, align=side), side, "centre" if deploying else "start")


def _deploys_in_the_east(gestures: Gestures) -> bool:
    field = gestures.field
    if gestures.prompt != "deploy":
        return False
    areas = deployment_areas(field, field.units[gestures.ready[0]])
    return all(area.bounds[0] > field.state.table[0] / 2 for area in areas)


ENTRY_HEIGHT = 26
DIGITS = 9
FEW_TARGETS, TARGETS_HEIGHT = 5, 220


def question_card(gestures: Gestures) -> Widget | None:
    if gestures.prompt == "first":
        title: Wording = say("skirmish-ask-first")
        answers = [_button(gestures, _first(gestures, seat)) for seat in gestures.seats_in_order]
    elif question := gestures.question:
        title, answers = question.title, [_button(gestures, each) for each in question.answers]
    elif gestures.prompt == "target":
        script = gestures.view.script
        title = spell_name(gestures.field.book, script.name)
        effect = gestures.game.words.effects(script.effects[:1], in_rule=True)
        buttons = [_button(gestures, _target(gestures.field, name)) for name in targets(gestures.field)]
        height = TARGETS_HEIGHT if len(buttons) > FEW_TARGETS else None
        answers = [Label(effect, theme.NOTE), Scroll(Column(*buttons, gap=theme.XS)).sized(height=height)]
    else:
        return None
    card = Column(Label(title, theme.NAME.coloured(theme.BRASS)), *answers, gap=theme.S - 2)
    return Box(card, theme.ACTIVE_PLATE, theme.S).named("question")


def _button(gestures: Gestures, answer: Answer) -> Widget:
    shown = Row(*(Image(each, theme.XL) for each in answer.pictures), gap=0)
    row = Row(shown, Label(answer.label, theme.STRONG, 2).growing(), _key_cap(gestures, answer.action))
    play = partial(gestures.play, answer.action)
    return Clickable(row, play, theme.BUTTON_PLATE, (theme.S, theme.S - 2)).named(answer.key)


def _key_cap(gestures: Gestures, action: Action) -> Widget | None:
    """The digit that gives this answer, for someone who plays by the keys."""
    answers = gestures.answers[:DIGITS] if gestures.table.by_keyboard else []
    if action not in answers:
        return None
    return Box(Label(str(answers.index(action) + 1), theme.SMALL), KEY_PLATE, (5, 1))


def _first(gestures: Gestures, seat: int) -> Answer:
    name = gestures.game.setup.seat_name(seat)
    return Answer(f"first-{seat}", First(seat), [pieces.avatar(gestures.field.book, seat)], name)


def _target(field: Field, name: str) -> Answer:
    book, terms, structures = field.book, field.terms, [each.id for each in field.structures]
    if name in structures:
        picture, label = structure_label(field, structures.index(name))
    elif name in field.units or name in field.neutrals:
        look = pieces.look_of(book, name, field.units[name].side if name in field.units else NEUTRAL)
        picture, label = pieces.base_picture(look), book.unit_name(name)
    else:
        model = next(each for each in field.state.models if each.unit == name)
        picture = pieces.base_picture(pieces.look_of(book, name, model.side))
        post = {terms.structure: structure_title(book, model.post or 0)}
        label = own_text(book, f"rule-{terms.neutrals}", **post)
    return Answer(f"target-{name}", Order("target", name), [picture], label)


def results_card(gestures: Gestures) -> Widget:
    """B14: a line for each party to the fight, with all that may be entered for it."""
    field, task = gestures.field, in_hand(gestures.view)
    narrator = Narrator(field.book, field.state)
    units: dict[str, list[Model]] = {}
    for model in (field.models[name] for name in task.parties if name in field.models):
        is_own_kind = model.is_neutral and model.side != NEUTRAL
        units.setdefault(field.terms.neutrals if is_own_kind else model.unit, []).append(model)
    lines = [
        _unit_results(gestures, unit, narrator.unit_name(models[0].unit), models)
        for unit, models in units.items()
    ]
    for index, structure in enumerate(field.structures):
        if structure.health and structure.id in task.parties:
            left = say("skirmish-results-structure", ps=structure.health)
            buttons = _entry_buttons(gestures, structure.id, [Entry("damage", structure.id)])
            lines.append(_party(*structure_label(field, index), left, buttons))
    is_neutrals = task.cause == field.terms.neutrals and any(name in field.neutrals for name in units)
    about = {"cause": "neutrals" if is_neutrals else task.cause, "unit": gestures.name(task.unit)}
    title = (
        say("skirmish-results-title", **about)
        if is_neutrals
        else own_text(field.book, "results-title", **about)
    )
    card = Column(Label(title, theme.STRONG.sized(13).coloured(theme.BRASS)), *lines, gap=theme.S)
    return Box(card, theme.ACTIVE_PLATE, theme.S).named("results")


def _unit_results(gestures: Gestures, unit: str, name: Wording, models: list[Model]) -> Widget:
    """The buttons wound the most hurt model, and then the last one in contact."""
    field, first = gestures.field, models[0]
    victim = min(reversed(models), key=lambda model: (model.health, not field.touching(model)))
    actions: list[Entry | Order] = [Entry("wound", victim.id), Entry("heal", victim.id)]
    actions += [] if first.is_neutral else [Order("rout", unit), Order("rally", unit)]
    left = say("skirmish-results-left", models=len(models), health=sum(model.health for model in models))
    picture = pieces.base_picture(pieces.look_of(field.book, first.unit, first.side))
    return _party(picture, name, left, _entry_buttons(gestures, unit, actions))


def _entry_buttons(gestures: Gestures, party: str, actions: list[Entry | Order]) -> Widget:
    def button(action: Entry | Order) -> Widget:
        label, enter = say(f"skirmish-enter-{action.kind}"), partial(gestures.play, action)
        return Button(label, enter, height=ENTRY_HEIGHT).named(f"{action.kind}-{party}")

    return Flow(*(button(each) for each in actions if gestures.table.seat.check(each) is None), gap=theme.XS)


def _party(picture: Picture, name: Wording, left: Wording, buttons: Widget) -> Widget:
    names = Column(Label(name, theme.STRONG.sized(13), 1), Label(left, theme.SMALL, 1), gap=0)
    return Column(Row(Image(picture, 28), names.growing()), buttons, gap=2)
