"""The sandbox's events in sentences, and what its stacks are called."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import Any

from game.core.events import Event
from game.core.messages import Message, Wording, say
from game.rules.sandbox import Sandbox, events
from game.rules.sandbox.state import HIDDEN, Stack, View
from game.ui.boards.sandbox import figures
from game.ui.table.board import LogLine

MOST_NAMED = 10


class Names:
    """Only from what the whole room sees."""

    def __init__(self, game: Sandbox, view: View) -> None:
        self.game = game
        self.view = view

    def home(self, name: str) -> Wording | None:
        if kinds := self.game.stock.homes.get(name):
            return self.game.stock.looks[kinds[0]].home_title
        return next((each.home_title for each in self.view.looks.values() if each.home == name), None)

    def piece(self, name: str) -> Wording:
        looks = (*self.view.looks.values(), *self.game.stock.looks.values())
        return next((each.title for each in looks if each.name == name), name)

    def heading(self, stack: Stack) -> Wording:
        """For a tip or a menu: its top piece if that shows, or else where it comes from."""
        if stack.is_bag:
            return stack.id
        look = self.view.looks[stack.pieces[0].kind]
        if stack.pieces[0].up:
            return look.title
        return look.home_title if look.name == HIDDEN and look.home else say("sandbox-face-down")

    def stack(self, name: str) -> Wording:
        """Within a sentence."""
        stack, home = self.view.stack(name), self.home(name)
        if stack is None or stack.is_bag or (home and len(stack.pieces) > 1):
            return _bold(home) if home else say("sandbox-a-stack")
        top, count = stack.pieces[0], len(stack.pieces)
        look = self.view.looks[top.kind]
        if top.up and count == 1:
            return _bold(look.title)
        return say("sandbox-unnamed", count=count, sort=look.sort)

    def source(self, name: str) -> Wording:
        """Of pieces that have left it, so its present top says nothing."""
        return _bold(home) if (home := self.home(name)) else say("sandbox-a-stack")

    def some(self, count: int, name: str) -> Wording:
        """That many of the sort that is on top of a stack."""
        stack = self.view.stack(name)
        sort = self.view.looks[stack.pieces[0].kind].sort if stack and not stack.is_bag else "token"
        return say("sandbox-holds", count=count, sort=sort)

    def pieces(self, names: Iterable[str]) -> tuple[Wording, ...]:
        counts = Counter(names)
        named = [
            self.piece(name) if count == 1 else say("ui-times", name=self.piece(name), count=count)
            for name, count in list(counts.items())[:MOST_NAMED]
        ]
        return _cut_short(named, len(counts))


def _bold(name: Wording) -> Message:
    return say("sandbox-named", name=name)


def _cut_short(named: Sequence[Wording], count: int) -> tuple[Wording, ...]:
    more = [say("sandbox-more", count=count - MOST_NAMED)] if count > MOST_NAMED else []
    return (*named[:MOST_NAMED], *more)


def narrate(game: Sandbox, told: Sequence[Event], view: View) -> list[LogLine]:
    """A selection is handled in one line, and so are a deal, and a piece that goes straight onto a stack."""
    names, lines = Names(game, view), list[LogLine]()
    onto = next((each.onto for each in told if isinstance(each, events.Put)), None)
    is_deal = any(isinstance(each, events.Draw) and each.is_dealt for each in told)
    in_order = sorted(told, key=lambda each: isinstance(each, events.Receive)) if is_deal else told
    for kind, run in groupby(in_order, type):
        alike: list[Any] = list(run)
        if kind is events.TurnEnd or (kind is events.Put and lines):
            continue
        key, args = _worded(names, alike, onto)
        wording = say(f"sandbox-log-{key}", who=game.setup.seat_name(alike[0].seat), **args)
        lines.append(LogLine(wording, figures.avatar(alike[0].seat)))
    return lines


def _worded(names: Names, alike: list[Any], onto: str | None) -> tuple[str, dict[str, Any]]:
    event: events.SandboxEvent = alike[0]
    what: Wording = names.stack(event.stack) if isinstance(event, events.StackEvent) else ""
    what = say("sandbox-stacks", count=len(alike)) if len(alike) > 1 else what
    target = names.stack(onto) if onto else ""
    match event:
        case events.Move():
            return "move", {"what": what}
        case events.Turn():
            return "turn", {"what": what, "degrees": event.degrees}
        case events.Flip():
            top = names.piece(event.top) if event.top and len(alike) == 1 else ""
            return "flip-up" if top else "flip", {"what": what, "top": top, "count": event.count}
        case events.Shuffle():
            return "shuffle", {"what": what}
        case events.Lock():
            return "lock" if event.locked else "unlock", {"what": what}
        case events.Roll():
            return _roll(names, alike)
        case events.Take():
            return "take-onto" if onto else "take", _taken(names, event, onto) | {"onto": target}
        case events.Put():
            return "put", {"what": _put_pieces(names, event), "onto": target}
        case events.Play():
            card = _bold(names.piece(event.card)) if event.card else say("sandbox-hidden-piece")
            return "play-onto" if onto else "play", {"what": card, "onto": target}
    return _of_hands_and_seats(names, event)


def _taken(names: Names, event: events.Take, onto: str | None) -> dict[str, Wording]:
    what = _bold(names.piece(event.top)) if event.top and event.count == 1 else None
    source = say("sandbox-its-stack") if event.top == event.stack else names.source(event.stack)
    return {"what": what or names.some(event.count, onto or event.new), "source": source}


def _put_pieces(names: Names, event: events.Put) -> Wording:
    stack = names.view.stack(event.onto)
    if event.count == 1 and stack and stack.pieces[0].up:
        return _bold(names.view.looks[stack.pieces[0].kind].title)
    return names.some(event.count, event.onto)


def _roll(names: Names, rolls: list[events.Roll]) -> tuple[str, dict[str, Any]]:
    faces = [face for each in rolls for face in each.faces]
    numbers = [each for each in faces if isinstance(each, int)]
    args = {
        "dice": names.pieces(die for each in rolls for die in each.dice),
        "faces": _cut_short([str(each) for each in faces], len(faces)),
        "total": sum(numbers),
    }
    return "roll-total" if len(numbers) == len(faces) > 1 else "roll", args


def _of_hands_and_seats(names: Names, event: events.SandboxEvent) -> tuple[str, dict[str, Any]]:
    seat_name = names.game.setup.seat_name
    match event:
        case events.Draw():
            is_gone = names.home(event.stack) is None and names.view.stack(event.stack) is None
            key = "deal" if event.is_dealt else "draw-piece" if is_gone else "draw"
            return key, {"count": event.count, "source": names.source(event.stack)}
        case events.Receive():
            return "receive", {"cards": names.pieces(event.cards)}
        case events.Give():
            return "give", {"to": seat_name(event.to)}
        case events.Search():
            return "search", {"what": names.stack(event.stack)}
        case events.SearchEnd():
            return "picked" if event.took else "picked-nothing", {}
        case events.Add():
            counter = names.game.counters(names.view).get(event.counter)
            args = {"counter": counter.title if counter else event.counter, "value": event.value}
            args |= {"change": f"{event.change:+}".replace("-", "\N{MINUS SIGN}")}
            is_own = event.owner in (None, event.seat)
            return "add" if is_own else "add-other", args | {"owner": seat_name(event.owner or 0)}
        case events.TurnStart():
            return "turn-start", {"turn": event.turn}
    return "hand-over" if isinstance(event, events.HandOver) else "win", {}
