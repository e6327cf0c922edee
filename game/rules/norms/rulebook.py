"""What house rules may count in Les Norms."""

from collections.abc import Callable
from typing import cast

from game.core.hexes import distance
from game.core.messages import Refusal
from game.core.rulebook import Context, Rulebook
from game.core.setup import Setup
from game.rules.norms.board import Board
from game.rules.norms.box import Options
from game.rules.norms.state import Kind, View
from game.rules.norms.ways import count_steps


def _steps(rules: "NormsRulebook", view: View, seat: int) -> int:
    return count_steps(rules.board, view.walls, view.players[seat].at)


def _lead(rules: "NormsRulebook", view: View, seat: int) -> int:
    return min(_steps(rules, view, other) for other in rules.opponents(seat)) - _steps(rules, view, seat)


def _nearest_opponent(rules: "NormsRulebook", view: View, seat: int) -> int:
    return min(distance(view.players[seat].at, view.players[other].at) for other in rules.opponents(seat))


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
        self._standing: tuple[View | None, int, Options, frozenset[str]] = (None, 0, Options(), frozenset())

    def standing(self, view: View, seat: int) -> tuple[Options, frozenset[str]]:
        """A seat's options, and the verbs of which some use is banned. One decision asks many times."""
        known_view, known_seat, options, verbs = self._standing
        if known_view is not view or known_seat != seat:
            options, context = super().options(view, seat), Context(seat)
            bans = (rule for rule in self.banning if self.holds(view, rule.conditions, context))
            verbs = frozenset([entry.partition(" ")[0] for rule in bans for entry in rule.forbid])
            self._standing = view, seat, options, verbs
        return options, verbs

    def options(self, scene: View, seat: int) -> Options:
        return self.standing(scene, seat)[0] if self.setting else cast(Options, self.usual_options)

    def ban(self, scene: View, seat: int, notation: str, unit: str = "") -> Refusal | None:
        is_suspect = self.banning and notation.partition(" ")[0] in self.standing(scene, seat)[1]
        return super().ban(scene, seat, notation) if is_suspect else None

    def own_count(self, scene: View, name: str, seat: int) -> int:
        return COUNTS[name](self, scene, seat)

    def progress(self, scene: View, seat: int) -> int:
        return -_steps(self, scene, seat)

    def may_act(self, scene: View, seat: int) -> bool:
        return scene.kind is Kind.TURN
