"""What house rules may count in Les Norms."""

from collections.abc import Callable

from game.core.hexes import distance
from game.core.rulebook import Rulebook
from game.core.setup import Setup
from game.rules.norms.board import Board
from game.rules.norms.state import Kind, View
from game.rules.norms.ways import count_steps


def _steps(rules: "NormsRulebook", view: View, seat: int) -> int:
    return count_steps(rules.board, view.walls, view.players[seat].at)


def _lead(rules: "NormsRulebook", view: View, seat: int) -> int:
    return min(_steps(rules, view, other) for other in rules.rivals(view, seat)) - _steps(rules, view, seat)


def _nearest_opponent(rules: "NormsRulebook", view: View, seat: int) -> int:
    return min(distance(view.players[seat].at, view.players[other].at) for other in rules.rivals(view, seat))


COUNTS: dict[str, Callable[["NormsRulebook", View, int], int]] = {
    "turn": lambda rules, view, seat: view.round,
    "steps_to_goal": _steps,
    "lead": _lead,
    "nearest_opponent": _nearest_opponent,
    "move_steps": lambda rules, view, seat: view.recent.steps if seat == view.turn else 0,
    "hand": lambda rules, view, seat: len(view.players[seat].hand),
    "bag": lambda rules, view, seat: view.bag,
    "walls": lambda rules, view, seat: view.walls.bit_count(),
    "tiles": lambda rules, view, seat: view.face_down.bit_count(),
    "players": lambda rules, view, seat: rules.seats,
}
VERBS = {"move": "", "wall": "", "use": "tiles", "ability": "", "choose": "", "pass": ""}


class NormsRulebook(Rulebook[View]):
    counts = COUNTS
    turn_rule = "N5"

    def __init__(self, setup: Setup, board: Board) -> None:
        super().__init__(setup)
        self.board = board

    def own_count(self, scene: View, name: str, seat: int) -> int:
        return COUNTS[name](self, scene, seat)

    def progress(self, scene: View, seat: int) -> int:
        return -_steps(self, scene, seat)

    def may_act(self, scene: View, seat: int) -> bool:
        return scene.kind is Kind.TURN
