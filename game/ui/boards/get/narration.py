"""The events of GET, as the log's sentences. They tell only what the whole room has seen."""

from collections.abc import Sequence
from functools import partial
from itertools import takewhile
from typing import Any

from game.core.events import Event
from game.core.messages import Message, Wording, say, sentences
from game.rules.get import Get
from game.rules.get.state import View
from game.ui.boards.get import pieces
from game.ui.paint.sprites import Picture, art_picture
from game.ui.table.board import LogLine

TOLD = (
    *("chase_start", "start", "head_start", "lay", "play", "target", "discard", "done", "draw", "reshuffle"),
    *("play_again", "may_discard", "must_discard", "miss_turn", "turn_missed", "allow", "caught", "rescue"),
    *("announce", "cancel", "fizzle", "step_back", "discard_hand", "swap_roles", "swap_hands", "roll"),
    *("chase_end", "trophy"),
)
"""Each has the text `get-log-TYPE`."""
ASIDES = ("draw", "play_again", "may_discard")
"""These join the line before, if it is about the same player, with the text `get-log-then-TYPE`."""
BY_TITLE = ("play", "target", "roll")
"""These name a card by its title, and the others with an article."""
PICTURES: dict[str, Picture] = {
    "chase_start": pieces.start,
    "reshuffle": pieces.back,
    "trophy": art_picture("get/trophy"),
    "game_over": art_picture("get/trophy"),
    "swap_roles": art_picture("get/icon-switch"),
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
    return game.card_name(name) if game.kit.card_named(name) == name else name


def _monster_before(events: Sequence[Event], view: View) -> int:
    for event in events:
        if event.type in ("swap_roles", "chase_end"):
            monster: int = event["monster"]
            return 1 - monster if event.type == "swap_roles" else monster
    return view.monster


def narrate(game: Get, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
    lines: list[tuple[list[Message], Picture]] = []
    monster, subject = _monster_before(step, view), None
    for earlier in takewhile(lambda event: event is not events[0], step):
        monster = earlier.args.get("monster", monster)
    for event in events:
        monster, seat = event.args.get("monster", monster), event.args.get("seat")
        if event.type in ASIDES and seat == subject:
            count = event["count"]
            lines[-1][0].append(say(f"get-log-then-{event.type}", count=count, word=counted(count)))
        elif told := sentence(game, event, monster):
            portrait = pieces.portrait("monster" if seat == monster else "u")
            lines.append(([told], PICTURES.get(event.type, portrait)))
            subject = None if event.type in PICTURES else seat
    return [LogLine(sentences(parts), picture) for parts, picture in lines]


def sentence(game: Get, event: Event, monster: int) -> Message | None:
    name = game.setup.seat_name
    if event.type == "game_over":
        return say(f"get-outcome-{event['reason']}", winner=name(event["seat"]))
    if event.type not in TOLD:
        return None
    target = event.args.get("target")
    args: dict[str, Any] = {key: value for key, value in event.args.items() if not isinstance(value, list)}
    args |= {"who": name(event["seat"]), "monster": name(monster)}
    args |= {"aimed": target is not None, "target": "" if target is None else name(target)}
    named = game.card_name if event.type in BY_TITLE else partial(a_card, game)
    args["card"] = named(event["card"]) if "card" in event.args else event.args.get("rule", "")
    if "cards" in event.args:
        args |= {"cards": tuple(map(named, event["cards"])), "count": len(event["cards"])}
    return say(f"get-log-{event.type}", **args)
