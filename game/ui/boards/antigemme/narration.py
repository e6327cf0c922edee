"""The events of a battle, as the log's sentences."""

from collections.abc import Callable, Sequence
from itertools import groupby
from typing import Any

from msgspec.structs import replace

from game.core.events import Event
from game.core.messages import Wording, say
from game.core.names import plain
from game.rules.antigemme import events as own
from game.rules.antigemme.field import Book
from game.rules.antigemme.state import State
from game.rules.skirmish.events import UnitEvent
from game.ui.boards.antigemme import lengths, pieces
from game.ui.paint.sprites import Picture, art_picture, icon_picture
from game.ui.table.board import LogLine

SILENT = ("activate", "end", "turn_end")
"""Other lines say all that these would."""
MOST_FACES = 12
NO_BREAK_SPACE = "\u00a0"


class Stay(UnitEvent, frozen=True):
    """An activation in which nothing was done."""


class PuppetMove(own.PuppetMove, frozen=True):
    """Stands for `count` moves alike."""

    count: int


def column_name(index: int) -> Wording:
    return say("antigemme-thing-column", column=index)


def gem_list(gems: Sequence[str]) -> Wording:
    kinds = [kind for kind in ("light", "dark") if kind in gems]
    return say(
        "ui-list", items=tuple(say(f"antigemme-gems-{kind}", count=gems.count(kind)) for kind in kinds)
    )


def need_wording(need: int) -> Wording:
    return say("antigemme-need", need=need)


def spell_name(book: Book, name: str) -> Wording:
    """Or the name as it is, which is then a house rule's."""
    spell = book.spells.get(plain(name))
    return book.setup.component_name(spell) if spell else name


class Narrator:
    def __init__(self, book: Book, view: State) -> None:
        self.book = book
        self.sides = {unit.id: unit.side for unit in view.units}
        self.moves = {unit.id: unit.move for unit in view.units}

    def lines(self, events: Sequence[Event]) -> list[LogLine]:
        if [event.type for event in events[:2]] == ["activate", "end"]:
            events = [Stay(**events[0].args), *events[2:]]
        told = [event for event in events if _is_news(event)]
        return [LogLine(self.sentence(event), self.picture(event)) for event in _merged(told)]

    def unit_name(self, unit: str | None) -> Wording:
        return self.book.unit_name(unit) if unit in self.sides and unit else say("antigemme-puppets")

    def target_name(self, event: Event) -> Wording:
        if event["target_kind"] == "column":
            return column_name(event["target_column"])
        return self.unit_name(event["target_unit"]) if event["target_unit"] else say("antigemme-the-puppets")

    def sentence(self, event: Event) -> Wording:
        args: dict[str, Any] = {
            key: value for key, value in event.args.items() if isinstance(value, str | int)
        }
        seat, unit = event.args.get("seat"), event.args.get("unit")
        args["player"] = "" if seat is None else self.book.setup.seat_name(seat)
        args["unit"], args["named"] = self.unit_name(unit), unit in self.sides
        if event.args.get("column") is not None:
            args["column"] = column_name(event["column"])
        if "gems" in event.args:
            args["gems"] = gem_list(event["gems"])
        if "source" in event.args:
            args["source"] = spell_name(self.book, event["source"])
        details: Callable[[Event], dict[str, Any]] | None = getattr(self, f"_{event.type}", None)
        return say(f"antigemme-log-{event.type}", **args | (details(event) if details else {}))

    def picture(self, event: Event) -> Picture:
        unit, seat = event.args.get("unit"), event.args.get("seat")
        if event.type in ("test", "tactical", "column_roll") and event["rolls"]:
            return art_picture(f"dice/die-{max(event['rolls'])}")
        if event.type in ("gem", "take", "drop"):
            return pieces.gem_picture(event["kind"] if event.type == "gem" else event["gems"][0])
        if event.type in ("elixir", "control"):
            return pieces.ELIXIR_PICTURE
        if event.type in ("appear", "puppet_move", "vanish") or (unit and unit not in self.sides):
            return pieces.PUPPET_PICTURE
        if event.type in ("column_acts", "damage", "column_falls", "unlock"):
            return pieces.COLUMN_PICTURE
        if unit:
            return pieces.base_picture(pieces.look_of(self.book, unit, self.sides[unit]))
        if seat is None or event.type == "turn_start":
            return icon_picture("hourglass")
        return pieces.seat_picture(seat)

    # Each of these gives the arguments that one type of event needs besides its own.

    def _tactical(self, event: Event) -> dict[str, Any]:
        name = self.book.setup.seat_name
        throws = zip(event["seats"], event["rolls"], event["authority"], strict=True)
        scores = (
            say("antigemme-log-score", player=name(seat), die=die, authority=authority)
            for seat, die, authority in throws
        )
        tied = event["winner"] is None
        return {"scores": tuple(scores), "tied": tied, "winner": "" if tied else name(event["winner"])}

    def _first(self, event: Event) -> dict[str, Any]:
        return {"own": event["first"] == event["seat"], "first": self.book.setup.seat_name(event["first"])}

    def _move(self, event: Event) -> dict[str, Any]:
        move = self.moves[event["unit"]]
        return {"length": lengths.label(event["cm"], (move, move * self.book.options.run_factor))}

    def _attack(self, event: Event) -> dict[str, Any]:
        spell = spell_name(self.book, event["spell"]) if event["spell"] else ""
        return {"target": self.target_name(event), "spell": spell}

    def _test(self, event: Event) -> dict[str, Any]:
        faces = NO_BREAK_SPACE.join(map(str, event["rolls"][:MOST_FACES]))
        faces += "…" if len(event["rolls"]) > MOST_FACES else ""
        need = need_wording(event["need"])
        return {"throw": say("antigemme-log-throw", need=need, faces=faces) if faces else need}

    def _puppet_move(self, event: Event) -> dict[str, Any]:
        return {"count": event.args.get("count", 1)}

    def _appear(self, event: Event) -> dict[str, Any]:
        return {"count": len(event["puppets"]), "blocked": len(event["puppets"]) < event["roll"]}

    def _modify(self, event: Event) -> dict[str, Any]:
        return {"stat": say(f"antigemme-stat-{event['stat']}"), "by": f"{event['by']:+}"}

    def _game_over(self, event: Event) -> dict[str, Any]:
        return {"first": event["vp"][0], "second": event["vp"][1]}


def _is_news(event: Event) -> bool:
    if event.type == "turn_start":
        return not event["seat"]
    if event.type == "control":
        return bool(event["pairs"])
    return event.type not in SILENT


def _topic(event: Event) -> tuple[str, object, object]:
    return event.type, event.args.get("unit"), event.args.get("why")


def _merged(events: Sequence[Event]) -> list[Event]:
    """One line for a run of wounds to the same unit, or of puppets that move for the same reason."""
    merged = []
    for (kind, _, _), group in groupby(events, _topic):
        run = list(group)
        if kind == "wound":
            totals = {key: sum(event[key] for event in run) for key in ("lost", "killed")}
            run = [replace(run[0], **totals)]
        elif kind == "puppet_move":
            run = [PuppetMove(**run[0].args, count=len(run))]
        merged += run
    return merged
