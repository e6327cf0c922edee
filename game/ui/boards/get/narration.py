"""The events of GET, as the log's sentences. They tell only what all at the screen may know."""

from collections.abc import Sequence
from typing import Any, assert_never

from msgspec import UNSET
from pygame import FRect

from game.core.events import Event
from game.core.messages import Message, Wording, say, sentences
from game.rules.get import Get
from game.rules.get import events as ev
from game.rules.get.state import View
from game.rules.get.table import parse_cell
from game.ui.boards.get import pieces
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.board import LogLine, Tone

Aside = ev.Draw | ev.PlayAgain | ev.MayDiscard
"""These join the line before, if it is about the same player, with the text `get-log-then-TYPE`."""
PICTURES: dict[type[Event], Picture] = {
    ev.ChaseStart: pieces.start,
    ev.Reshuffle: pieces.back,
    ev.Shuffle: pieces.back,
    ev.Trophy: art_picture("get/trophy"),
    ev.GameOver: art_picture("get/trophy"),
    ev.SwapRoles: art_picture("get/icon-switch"),
}


def counted(count: int) -> Message:
    """A small number of cards, in a word."""
    return say("get-count", count=count)


def a_card(game: Get, name: str) -> Wording:
    """A card as a sentence names it, such as "a left turn +1"."""
    return _with_article(game.card_name(name))


def _with_article(title: Wording) -> Wording:
    if isinstance(title, str):
        return say("get-a-labelled", label=title)
    if "shape" in title.args:
        return say(title.key, shape=_with_article(title.args["shape"]), bonus=title.args["bonus"])
    return say(title.key.replace("get-name-", "get-a-", 1), fallback=title)


def source_name(game: Get, name: str) -> Wording:
    """What an effect comes from: a card, or else a house rule."""
    return game.card_name(name) if game.kit.card_named(name) == name else game.words.name("rules", name)


def _monster_at(event: Event, step: Sequence[Event], view: View) -> int:
    """The seat that plays the Monster as of one of a step's events."""
    changes = (each for each in step if isinstance(each, ev.SwapRoles | ev.ChaseEnd))
    first = next(changes, view)
    monster = 1 - first.monster if isinstance(first, ev.SwapRoles) else first.monster
    for each in step:
        if isinstance(each, ev.SwapRoles | ev.ChaseEnd | ev.ChaseStart):
            monster = each.monster
        if each is event:
            break
    return monster


def narrate(game: Get, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
    lines: list[tuple[list[Message], Picture, Event]] = []
    subject = None
    for event in (each for each in events if isinstance(each, ev.GetEvent)):
        monster = _monster_at(event, step, view)
        if isinstance(event, Aside) and event.seat == subject:
            aside = say(f"get-log-then-{event.type}", count=event.count, word=counted(event.count))
            lines[-1][0].append(aside)
        elif told := sentence(game, event, monster):
            portrait = pieces.portrait("monster" if event.seat == monster else "u")
            lines.append(([told], PICTURES.get(type(event), portrait), event))
            subject = None if type(event) in PICTURES else event.seat
    return [
        LogLine(sentences(parts), picture, tone=_tone(game, event), places=_places(event))
        for parts, picture, event in lines
    ]


def _tone(game: Get, event: Event) -> Tone:
    """To lay a card that does nothing more is plain, and so is drawing."""
    is_plain = not game.card(event.card).do if isinstance(event, ev.Lay) else isinstance(event, ev.Draw)
    return "plain" if is_plain else "news"


def _places(event: Event) -> tuple[FRect, ...]:
    cells = (getattr(event, name, None) for name in ("at", "to"))
    return tuple(FRect(parse_cell(cell), (1, 1)) for cell in cells if cell)


def heading_at(event: Event) -> Wording | None:
    if isinstance(event, ev.ChaseStart):
        return say("get-chase", number=event.chase)
    return "" if isinstance(event, ev.TurnStart | ev.ChaseEnd) else None


def sentence(game: Get, event: ev.GetEvent, monster: int) -> Message | None:  # noqa: C901 (a case for each event)
    """The text `get-log-TYPE`, which is given the event's arguments, with its seats and cards named."""
    name = game.setup.seat_name
    args: dict[str, Any] = {"who": name(event.seat), "other": name(1 - event.seat), "monster": name(monster)}
    args["runner"] = name(1 - monster)
    match event:
        case ev.TurnStart() | ev.TurnEnd() | ev.Receive() | ev.See() | ev.MaySteal():
            return None
        case ev.GameOver():
            return say(f"get-outcome-{event.reason}", winner=name(event.seat))
        case ev.SwapHands():
            return say("get-log-swap_hands")
        case ev.Play(card=card, target=target):
            args |= {"card": game.card_name(card), "aimed": target is not None}
            args["target"] = "" if target is None else name(target)
        case ev.Target() | ev.Roll():
            args["card"] = source_name(game, (event.rule or "") if event.card is UNSET else event.card)
            args["target"] = name(event.target) if isinstance(event, ev.Target) else ""
        case ev.Lay() | ev.StepBack() | ev.Rescue() | ev.Announce() | ev.Cancel() | ev.Fizzle():
            args["card"] = a_card(game, event.card)
        case ev.Take(card=taken):
            args["card"] = a_card(game, taken) if taken else ""
        case ev.Discard() | ev.DiscardHand() | ev.Lose():
            args |= {"cards": tuple(a_card(game, card) for card in event.cards), "count": len(event.cards)}
        case ev.Draw() | ev.Reshuffle() | ev.PlayAgain() | ev.MayDiscard() | ev.MustDiscard() | ev.MissTurn():
            pass
        case ev.ChaseStart() | ev.Start() | ev.HeadStart() | ev.Caught() | ev.ChaseEnd() | ev.Trophy():
            pass
        case ev.Done() | ev.Allow() | ev.TurnMissed() | ev.SwapRoles():
            pass
        case ev.Look() | ev.Steal() | ev.Search() | ev.Shuffle():
            pass
        case _:
            assert_never(event)
    return say(f"get-log-{event.type}", **event.args | args)
