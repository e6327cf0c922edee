"""The events of Les Norms, as the log's sentences."""

from collections.abc import Sequence
from typing import Any

from game.core.effects import Component
from game.core.events import Event, SeatEvent
from game.core.messages import Wording, say
from game.rules.norms import Norms
from game.rules.norms import events as ev
from game.rules.norms.state import View
from game.ui.boards.norms.move_preview import changed_ways
from game.ui.boards.norms.pieces import ABILITY, pawn_of
from game.ui.boards.norms.scene import cell_of
from game.ui.boards.norms.tooltips import component_of, detour_words
from game.ui.paint.sprites import die_picture
from game.ui.table.board import LogLine, Tone

Untold = ev.TurnStart | ev.TurnEnd | ev.Deal | ev.Character


def narrate(game: Norms, events: Sequence[Event], view: View) -> list[LogLine]:
    lines: list[LogLine] = []
    rolls = [each for each in events if isinstance(each, ev.FirstRoll)]
    for event in (each for each in events if isinstance(each, ev.NormsEvent)):
        if isinstance(event, ev.FirstRoll):
            dice = tuple(
                say("norms-log-rolled", who=game.setup.seat_name(seat), die=die)
                for seat, die in zip(event.seats, event.dice, strict=True)
            )
            key = "norms-log-first_roll" if event is rolls[0] else "norms-log-tie"
            lines.append(LogLine(say(key, rolls=dice), die_picture(max(event.dice))))
        elif not isinstance(event, Untold):
            picture = pawn_of(game, view.players[event.seat].character)
            tone: Tone = "plain" if isinstance(event, ev.Move) and event.kind == "step" else "news"
            places = tuple(getattr(event, name) for name in ("at", "to") if hasattr(event, name))
            lines.append(LogLine(sentence(game, event, view), picture, tone=tone, places=places))
    return lines


def _slowed_by(game: Norms, view: View, event: ev.Wall | ev.WallMoved) -> tuple[Wording, ...]:
    """What a wall that now stands has added to each pawn's way."""
    to, left = (event.at, []) if isinstance(event, ev.Wall) else (event.to, [cell_of(event.origin)])
    before = view.walls & ~game.board.mask([cell_of(to)]) | game.board.mask(left)
    return detour_words(game, view, changed_ways(game, view, before, view.walls))


def component_in(game: Norms, view: View, event: ev.TileEvent) -> Component:
    return component_of(game, view, event.seat, ABILITY if isinstance(event, ev.AbilityUsed) else event.tile)


def sentence(game: Norms, event: SeatEvent, view: View) -> Wording:
    """The text `norms-log-TYPE`, which is given the event's arguments, with its seats and tiles named."""
    args: dict[str, Any] = event.args | {"who": game.setup.seat_name(event.seat)}
    if isinstance(event, ev.TileEvent):
        args["name"] = game.setup.component_name(component_in(game, view, event))
    match event:
        case ev.TilePlayed(target=target) | ev.AbilityUsed(target=target) | ev.Target(target=target):
            args["aimed"] = target is not None
            args["target"] = "" if target is None else game.setup.seat_name(target)
        case ev.Move(kind="step_back") if event.by != event.seat:
            args["kind"] = "pushed"
        case ev.TileSeen():
            args["name"] = game.kit.tile_name(event.tile)
        case ev.TileGiven():
            args |= {"name": game.kit.tile_name(event.tile), "giver": game.setup.seat_name(event.by)}
        case ev.TileStolen():
            args |= {"name": game.kit.tile_name(event.tile), "target": game.setup.seat_name(event.target)}
        case ev.Wall() | ev.WallMoved() if slowed := _slowed_by(game, view, event):
            return say(f"norms-log-{event.type}-slows", who=args["who"], detours=slowed)
    return say(f"norms-log-{event.type}", **args)
