"""One line on why an action is good, from what it changes. It tells nothing of a face-down tile."""

from functools import partial

from game.bots.dice import LOSES, reason_with_odds
from game.bots.norms.evaluation import Distances
from game.core.chance import Chance
from game.core.events import EffectRan, Event
from game.core.hexes import Hex, parse_hex
from game.core.messages import Message, say
from game.core.tasks import Pick
from game.rules.norms import Norms, events
from game.rules.norms.actions import Action, ChooseCell, Move, Pass, Wall
from game.rules.norms.board import GOAL
from game.rules.norms.state import Kind, State, View
from game.rules.norms.ways import steps_to_goal


def reason(game: Norms, view: View, action: Action) -> Message:
    match action:
        case Pass():
            return say("norms-hint-pass")
        case Pick():
            return say("norms-hint-steals" if view.script.holder != view.seat else "norms-hint-spares")
        case Wall(cell):
            return _wall(game, view, cell)
        case Move(cell):
            return _move(game, view, cell)
        case ChooseCell(cell):
            return _chosen_cell(game, view, cell)
    return reason_with_odds(partial(_play, game, view, action))


def _steps(game: Norms, walls: int, cell: Hex) -> int:
    return steps_to_goal(game.board, walls, cell) or 0


def _wall(game: Norms, view: View, cell: Hex) -> Message:
    board, distances = game.board, Distances(game.board)
    site = 1 << board.bit[cell]
    rivals = sorted(
        game.rules.rivals(view, view.seat), key=lambda seat: _steps(game, view.walls, view.players[seat].at)
    )
    for seat in rivals:
        at = view.players[seat].at
        if longer := _steps(game, view.walls | site, at) - _steps(game, view.walls, at):
            return say("norms-hint-longer", who=game.setup.seat_name(seat), count=longer)
    for seat in rivals:
        fronts = distances.fronts(distances.rings(view.walls), 1 << board.bit[view.players[seat].at])
        if any(front & site for front in fronts):
            return say("norms-hint-narrower", who=game.setup.seat_name(seat))
    return say("norms-hint-way-in" if board.spread(board.goal) & site else "norms-hint-detour")


def _move(game: Norms, view: View, cell: Hex) -> Message:
    if cell == GOAL:
        return say("norms-hint-wins")
    left = _steps(game, view.walls, cell)
    saved = _steps(game, view.walls, view.players[view.seat].at) - left
    if view.kind is Kind.JUMP and saved > 1:
        return say("norms-hint-jump-saves", count=saved - 1)
    if game.board.holds(view.face_down, cell):
        return say("norms-hint-tile", count=left)
    return say("norms-hint-nearer" if saved > 0 else "norms-hint-steps-left", count=left)


def _chosen_cell(game: Norms, view: View, cell: Hex) -> Message:
    script = view.script
    if script.effect.effect == "take_tile":
        return say("norms-hint-takes-tile")
    if script.effect.effect == "peek":
        return say("norms-hint-peeks")
    if script.effect.effect == "move_wall":
        return _wall(game, view, cell) if script.origin else say("norms-hint-moves-wall")
    at = view.players[script.subject].at
    if script.effect.effect == "remove_wall":
        saved = _steps(game, view.walls, at) - _steps(game, view.walls ^ 1 << game.board.bit[cell], at)
        return say("norms-hint-shorter", count=saved) if saved else say("norms-hint-clears")
    who = game.setup.seat_name(script.subject)
    return say("norms-hint-their-steps", who=who, count=_steps(game, view.walls, cell))


def _play(game: Norms, view: View, action: Action, chance: Chance) -> Message:
    """It is tried with no tile to turn up."""
    after, happened = game.apply(State(view, {}), action, chance)
    if after.view.winner is not None:
        return say("norms-hint-wins") if after.view.winner in game.setup.team(view.seat) else LOSES
    for each in happened:
        if told := _told(game, view, each):
            return told
    if after.view.agenda and after.view.seat == view.seat:
        effect = after.view.script.effect.effect
        if effect in OPENS:
            return say(OPENS[effect])
    return say("norms-hint-free")


OPENS = {
    "jump": "norms-hint-may-jump",
    "extra_wall": "norms-hint-extra-wall",
    "remove_wall": "norms-hint-may-clear",
    "take_tile": "norms-hint-takes-tile",
    "step_back": "norms-hint-may-push",
    "move_wall": "norms-hint-moves-wall",
    "peek": "norms-hint-peeks",
}
"""What to say of an effect that waits for its cell."""


def _told(game: Norms, view: View, event: Event) -> Message | None:
    match event:
        case events.TurnOwed(view.seat, count):
            return say("norms-hint-you-miss", count=count)
        case events.ExtraStep(view.seat, count):
            return say("norms-hint-extra-steps", count=count)
        case events.TurnOwed(seat, count):
            return say("norms-hint-misses", who=game.setup.seat_name(seat), count=count)
        case events.WallPutOff():
            return say("norms-hint-extra-wall")
        case events.Move(seat, to=to) if cell := parse_hex(to):
            key = "norms-hint-steps-left" if seat == view.seat else "norms-hint-their-steps"
            return say(key, who=game.setup.seat_name(seat), count=_steps(game, view.walls, cell))
        case events.ExtraTurn(view.seat):
            return say("norms-hint-extra-turn")
        case EffectRan(view.seat, effect=effect):
            return game.words.effects([effect])
    return None
