"""The events of Les Norms, as the log's sentences."""

from collections.abc import Sequence
from typing import Any

from game.core.events import Event
from game.core.messages import Wording, say
from game.rules.norms import Norms
from game.rules.norms.state import View
from game.rules.norms.ways import steps_to_goal
from game.ui.boards.norms.pieces import ABILITY, pawn_picture
from game.ui.boards.norms.scene import cell_of
from game.ui.boards.norms.tooltips import component_of
from game.ui.paint.sprites import art_picture
from game.ui.table.board import LogLine

TOLD = (
    "first_player",
    "move",
    "wall",
    "wall_removed",
    "wall_put_off",
    "tile_turned",
    "tile_taken",
    "tile_played",
    "ability_used",
    "target",
    "extra_step",
    "turn_owed",
    "turn_missed",
    "no_effect",
    "roll",
    "pass",
    "win",
)
"""Each has the text `norms-log-TYPE`."""


def narrate(game: Norms, events: Sequence[Event], view: View) -> list[LogLine]:
    lines = []
    first_roll = next((each for each in events if each.type == "first_roll"), None)
    for event in events:
        if event.type == "first_roll":
            rolls = tuple(
                say("norms-log-rolled", who=game.kit.pawn_name(view, seat), die=die)
                for seat, die in zip(event["seats"], event["dice"], strict=True)
            )
            picture = art_picture(f"dice/die-{max(event['dice'])}")
            key = "norms-log-first_roll" if event is first_roll else "norms-log-tie"
            lines.append(LogLine(say(key, rolls=rolls), picture))
        elif event.type in TOLD:
            picture = pawn_picture(view.players[event["seat"]].character)
            lines.append(LogLine(sentence(game, event, view), picture))
    return lines


def _slowed_by(game: Norms, view: View, wall: str) -> tuple[Wording, ...]:
    """What a wall that now stands has added to each pawn's way."""
    board, slowed = game.board, []
    before = view.walls & ~board.mask([cell_of(wall)])
    for seat, player in enumerate(view.players):
        old, new = (steps_to_goal(board, walls, player.at) or 0 for walls in (before, view.walls))
        if new > old:
            slowed.append(say("norms-detour", who=game.kit.pawn_name(view, seat), count=new - old))
    return tuple(slowed)


def sentence(game: Norms, event: Event, view: View) -> Wording:
    seat, target = event["seat"], event.args.get("target")
    args: dict[str, Any] = event.args | {"who": game.kit.pawn_name(view, seat), "aimed": target is not None}
    args["target"] = "" if target is None else game.kit.pawn_name(view, target)
    if "tile" in event.args or "ability" in event.args:
        args["name"] = game.setup.component_name(
            component_of(game, view, seat, event.args.get("tile", ABILITY))
        )
    if event.type == "move" and event["kind"] == "step_back" and event["by"] != seat:
        args["kind"] = "pushed"
    if event.type == "wall" and (slowed := _slowed_by(game, view, event["at"])):
        return say("norms-log-wall-slows", who=args["who"], detours=slowed)
    return say(f"norms-log-{event.type}", **args)
