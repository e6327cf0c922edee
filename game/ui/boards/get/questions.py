"""The pill over the hand, which names any unusual decision and holds its buttons."""

from functools import partial

from game.core.messages import Wording, say
from game.rules.get.actions import Allow, Done, Play, Target
from game.rules.get.judge import cards_owed
from game.ui import theme
from game.ui.boards.get import pieces
from game.ui.boards.get.gestures import END_KEY, Gestures
from game.ui.boards.get.narration import counted, source_name
from game.ui.kit.buttons import PLAIN, PRIMARY, Button, Look
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Box, Row, Space
from game.ui.kit.widget import Command, Widget
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.theme import Plate

HEIGHT, PICTURE, BUTTON = 38, 24, 28
PLATE = Plate("#33271F", "#1C1411", theme.BRASS, theme.ROW_CORNER, rim_width=1.5, shadow=4)
BIN = icon_picture("bin", theme.BRASS)


def _words(gestures: Gestures) -> tuple[Picture, Wording] | None:
    game, view, decision = gestures.game, gestures.view, gestures.decision
    if gestures.hands.covered and not view.hand_sizes[view.asked[0]]:
        return pieces.back, say("get-question-empty")
    if gestures.hands.covered:
        name = game.setup.seat_name(view.asked[0])
        return icon_picture("grab", theme.BRASS), say("get-question-covered", name=name)
    if gestures.set_aside:
        return BIN, say("get-question-discarding", done=len(gestures.set_aside), count=gestures.discard_size)
    if decision == "turn":
        return _words_of_a_turn(gestures)
    if decision == "head_start":
        key = "get-question-head_start-discard" if gestures.discard_size else "get-question-head_start"
        return pieces.portrait("u"), say(key)
    if decision == "target":
        source = source_name(game, view.asked_by)
        return icon_picture("person", theme.BRASS), say("get-question-target", card=source)
    if decision == "answer" and view.pending:
        card = game.card(view.pending.card)
        return pieces.face_picture(card), say("get-question-answer", card=card.title())
    others: dict[str | None, tuple[Picture, object]] = {
        "start": (pieces.start, 0),
        "bonus_play": (partial(pieces.badge, "+1"), view.plays_left),
        "bonus_discard": (partial(pieces.badge, "-1"), view.discards_left),
        "forced_discard": (BIN, counted(cards_owed(view))),
        "rescue": (pieces.portrait("monster"), 0),
    }
    if decision not in others:
        return None
    picture, count = others[decision]
    return picture, say(f"get-question-{decision}", count=count)


def _words_of_a_turn(gestures: Gestures) -> tuple[Picture, Wording] | None:
    if not gestures.hand:
        return pieces.back, say("get-question-empty")
    if not gestures.face_up:
        return icon_picture("grab", theme.BRASS), say("get-question-peek")
    return (
        None if gestures.playable else (BIN, say("get-question-stuck", count=counted(gestures.discard_size)))
    )


def _button(key: str, label: Wording, command: Command, look: Look, keys: str = "") -> Widget:
    button = Button(label, command, look=look, height=BUTTON).named(key)
    return button.explained(say("ui-with-keys", label=label, keys=keys.upper()) if keys else None)


def _buttons(gestures: Gestures) -> list[Widget]:
    play = gestures.table.play
    if gestures.set_aside:
        return [_button("take-back", say("get-button-keep"), gestures.take_back, PLAIN)]
    playable = gestures.playable if gestures.face_up else []
    # Declining is lit once it is all that is left to do.
    look = PRIMARY if gestures.stuck and not gestures.discard_size else PLAIN
    buttons = [
        _button(f"target-{each.seat}", gestures.game.setup.seat_name(each.seat), partial(play, each), PRIMARY)
        for each in gestures.legal
        if isinstance(each, Target)
    ]
    if Allow() in gestures.legal:
        for card in [each for each in playable if not each.needs_seat][:1]:
            label = say("get-button-answer", card=card.title())
            buttons.append(_button("answer", label, partial(play, Play(card.name)), PRIMARY))
        buttons.append(_button("allow", say("get-button-allow"), partial(play, Allow()), look, END_KEY))
    if Done() in gestures.legal:
        buttons.append(
            _button("done", say(f"get-button-{gestures.decision}"), partial(play, Done()), look, END_KEY)
        )
    return buttons


def question(gestures: Gestures) -> Widget | None:
    if (words := _words(gestures)) is None:
        return None
    picture, wording = words
    label = Label(wording, theme.BODY.coloured(theme.CREAM, "#FBE3A8"), lines=1).growing()
    row = Row(Image(picture, PICTURE), label, *(_buttons(gestures) or [Space(2)]))
    return Box(row, PLATE, (theme.S + 2, 0, theme.XS + 1, 0)).sized(height=HEIGHT).named("question")
