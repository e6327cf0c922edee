"""The questions that need a card: who starts, which gems, a rule's target, and the players' own results."""

from functools import partial

from game.core.effects import describe_effects
from game.core.messages import Wording, say
from game.rules.antigemme.gems import GemChoice, Gems, selections
from game.rules.antigemme.state import COLUMN_IDS
from game.rules.skirmish.actions import Action, Entry, First, Order
from game.rules.skirmish.judge import targets
from game.rules.skirmish.manual import in_hand
from game.rules.skirmish.state import Model, other
from game.ui import theme
from game.ui.boards.antigemme import pieces
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.narration import Narrator, gem_list
from game.ui.kit.buttons import Button, Clickable
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.tips import KEY_PLATE
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import Picture

ENTRY_HEIGHT = 26
DIGITS = 9
MOST_GEM_PICTURES = 4
FEW_TARGETS, TARGETS_HEIGHT = 5, 220


def question_card(gestures: Gestures) -> Widget | None:
    if gestures.prompt == "first":
        title: Wording = say("antigemme-ask-first")
        answers = [_first(gestures, seat) for seat in (gestures.seat, other(gestures.seat))]
    elif gestures.prompt in ("take", "drop"):
        task = gestures.view.agenda[0]
        assert isinstance(task, GemChoice)
        title = say(f"antigemme-ask-{task.kind}", unit=gestures.name(task.unit))
        answers = [_gems(gestures, each) for each in selections(gestures.field, task)]
    elif gestures.prompt == "target":
        script = gestures.view.script
        title = script.name
        effect = Label(describe_effects("antigemme", script.effects[:1], in_rule=True), theme.NOTE)
        names = targets(gestures.field)
        choices = Scroll(Column(*(_target(gestures, name) for name in names), gap=theme.XS))
        answers = [effect, choices.sized(height=TARGETS_HEIGHT if len(names) > FEW_TARGETS else None)]
    else:
        return None
    card = Column(Label(title, theme.NAME.coloured(theme.BRASS)), *answers, gap=theme.S - 2)
    return Box(card, theme.ACTIVE_PLATE, theme.S).named("question")


def _answer(gestures: Gestures, action: Action, pictures: list[Picture], label: Wording) -> Widget:
    shown = Row(*(Image(each, theme.XL) for each in pictures), gap=0)
    row = Row(shown, Label(label, theme.STRONG, 2).growing(), _key_cap(gestures, action))
    return Clickable(row, partial(gestures.play, action), theme.BUTTON_PLATE, (theme.S, theme.S - 2))


def _key_cap(gestures: Gestures, action: Action) -> Widget | None:
    """The digit that gives this answer, for someone who plays by the keys."""
    answers = gestures.answers[:DIGITS] if gestures.table.by_keyboard else []
    if action not in answers:
        return None
    return Box(Label(str(answers.index(action) + 1), theme.SMALL), KEY_PLATE, (5, 1))


def _first(gestures: Gestures, seat: int) -> Widget:
    name = gestures.game.setup.seat_name(seat)
    return _answer(gestures, First(seat), [pieces.seat_picture(seat)], name).named(f"first-{seat}")


def _target(gestures: Gestures, name: str) -> Widget:
    field = gestures.field
    if name in COLUMN_IDS:
        picture, label = pieces.COLUMN_PICTURE, say("antigemme-column", column=COLUMN_IDS.index(name))
        return _answer(gestures, Order("target", name), [picture], label).named(f"target-{name}")
    model = next(each for each in field.state.models if each.unit == name)
    picture = pieces.base_picture(pieces.look_of(field.book, name, model.side))
    puppets = say("antigemme-rule-puppets", column=say("antigemme-column", column=model.post or 0))
    title = puppets if model.is_neutral else gestures.name(name)
    return _answer(gestures, Order("target", name), [picture], title).named(f"target-{name}")


def _gems(gestures: Gestures, choice: Gems) -> Widget:
    kinds = choice.gems if len(choice.gems) <= MOST_GEM_PICTURES else tuple(dict.fromkeys(choice.gems))
    answer = _answer(gestures, choice, list(map(pieces.gem_picture, kinds)), gem_list(choice.gems))
    return answer.named(f"gems-{choice.gems.count('light')}-{choice.gems.count('dark')}")


def results_card(gestures: Gestures) -> Widget:
    """B14: a line for each party to the fight, with all that may be entered for it."""
    field, task = gestures.field, in_hand(gestures.view)
    narrator = Narrator(field.book, field.state)
    units: dict[str, list[Model]] = {}
    for model in (field.models[name] for name in task.parties if name in field.models):
        units.setdefault("puppets" if model.is_neutral else model.unit, []).append(model)
    lines = [
        _unit_results(gestures, unit, narrator.unit_name(models[0].unit), models)
        for unit, models in units.items()
    ]
    for index in field.standing.values():
        if (name := COLUMN_IDS[index]) in task.parties:
            left = say("antigemme-results-structure", ps=field.state.columns[index].ps)
            title = say("antigemme-column", column=index)
            lines.append(
                _party(gestures, name, pieces.COLUMN_PICTURE, (title, left), [Entry("damage", name)])
            )
    title = say("antigemme-results-title", cause=task.cause, unit=gestures.name(task.unit))
    card = Column(Label(title, theme.STRONG.sized(13).coloured(theme.BRASS)), *lines, gap=theme.S)
    return Box(card, theme.ACTIVE_PLATE, theme.S).named("results")


def _unit_results(gestures: Gestures, unit: str, name: Wording, models: list[Model]) -> Widget:
    """The buttons wound the most hurt model, and then the last one in contact."""
    field, first = gestures.field, models[0]
    victim = min(reversed(models), key=lambda model: (model.health, not field.touching(model)))
    actions: list[Entry | Order] = [Entry("wound", victim.id), Entry("heal", victim.id)]
    actions += [] if first.is_neutral else [Order("rout", unit), Order("rally", unit)]
    left = say("antigemme-results-left", models=len(models), health=sum(model.health for model in models))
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
        label, enter = say(f"antigemme-enter-{action.kind}"), partial(gestures.play, action)
        return Button(label, enter, height=ENTRY_HEIGHT).named(f"{action.kind}-{key}")

    buttons = [button(each) for each in actions if gestures.table.session.check(each) is None]
    names = Column(Label(texts[0], theme.STRONG.sized(13), 1), Label(texts[1], theme.SMALL, 1), gap=0)
    return Column(Row(Image(picture, 28), names.growing()), Flow(*buttons, gap=theme.XS), gap=2)
