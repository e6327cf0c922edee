"""The questions on cards: who starts, a rule's target, the scenario's, and the players' own results."""

from functools import partial

from game.core.effects import describe_effects
from game.core.messages import Wording, say
from game.rules.skirmish.actions import Action, Entry, First, Order
from game.rules.skirmish.field import Field
from game.rules.skirmish.judge import targets
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.state import Model, other
from game.ui import theme
from game.ui.boards.skirmish import pieces
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import Narrator, own_text, structure_title
from game.ui.boards.skirmish.scenario import Answer
from game.ui.kit.buttons import Button, Clickable
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.tips import KEY_PLATE
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture

ENTRY_HEIGHT = 26
DIGITS = 9
FEW_TARGETS, TARGETS_HEIGHT = 5, 220


def question_card(gestures: Gestures) -> Widget | None:
    if gestures.prompt == "first":
        title: Wording = say("skirmish-ask-first")
        answers = [
            _button(gestures, _first(gestures, seat)) for seat in (gestures.seat, other(gestures.seat))
        ]
    elif question := gestures.question:
        title, answers = question.title, [_button(gestures, each) for each in question.answers]
    elif gestures.prompt == "target":
        script = gestures.view.script
        title = script.name
        effect = Label(
            describe_effects(gestures.game.setup.game, script.effects[:1], in_rule=True), theme.NOTE
        )
        names = targets(gestures.field)
        choices = Scroll(
            Column(*(_button(gestures, _target(gestures.field, name)) for name in names), gap=theme.XS)
        )
        answers = [effect, choices.sized(height=TARGETS_HEIGHT if len(names) > FEW_TARGETS else None)]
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
    return Answer(f"first-{seat}", First(seat), [pieces.seat_picture(seat)], name)


def _target(field: Field, name: str) -> Answer:
    book, terms, structures = field.book, field.terms, [each.id for each in field.structures]
    if name in structures:
        picture, label = pieces.structure_picture(book), structure_title(book, structures.index(name))
    else:
        model = next(each for each in field.state.models if each.unit == name)
        picture, label = pieces.base_picture(pieces.look_of(book, name, model.side)), book.unit_name(name)
        if model.is_neutral:
            post = {terms.structure: structure_title(book, model.post or 0)}
            label = own_text(book, f"rule-{terms.neutrals}", **post)
    return Answer(f"target-{name}", Order("target", name), [picture], label)


def results_card(gestures: Gestures) -> Widget:
    """B14: a line for each party to the fight, with all that may be entered for it."""
    field, task = gestures.field, in_hand(gestures.view)
    narrator = Narrator(field.book, field.state)
    units: dict[str, list[Model]] = {}
    for model in (field.models[name] for name in task.parties if name in field.models):
        units.setdefault(field.terms.neutrals if model.is_neutral else model.unit, []).append(model)
    lines = [
        _unit_results(gestures, unit, narrator.unit_name(models[0].unit), models)
        for unit, models in units.items()
    ]
    for index, structure in enumerate(field.structures):
        if structure.health and structure.id in task.parties:
            texts = structure_title(field.book, index), say("skirmish-results-structure", ps=structure.health)
            picture = pieces.structure_picture(field.book)
            lines.append(_party(gestures, structure.id, picture, texts, [Entry("damage", structure.id)]))
    title = own_text(field.book, "results-title", cause=task.cause, unit=gestures.name(task.unit))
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
    return _party(gestures, unit, picture, (name, left), actions)


def _party(
    gestures: Gestures,
    key: str,
    picture: Picture,
    texts: tuple[Wording, Wording],
    actions: list[Entry | Order],
) -> Widget:
    def button(action: Entry | Order) -> Widget:
        label, enter = say(f"skirmish-enter-{action.kind}"), partial(gestures.play, action)
        return Button(label, enter, height=ENTRY_HEIGHT).named(f"{action.kind}-{key}")

    buttons = [button(each) for each in actions if gestures.table.seat.check(each) is None]
    names = Column(Label(texts[0], theme.STRONG.sized(13), 1), Label(texts[1], theme.SMALL, 1), gap=0)
    return Column(Row(Image(picture, 28), names.growing()), Flow(*buttons, gap=theme.XS), gap=2)
