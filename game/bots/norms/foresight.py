"""How `hard` judges a duel: a small network turns a position's signs into the odds of winning."""

from math import fsum
from operator import mul

from msgspec import Struct

from game.bots.arithmetic import tanh
from game.bots.norms import weights
from game.bots.norms.signs import SignReader, Signs
from game.bots.norms.worth import NEARLY_WON, Appraiser
from game.rules.norms import Norms
from game.rules.norms.state import View

NODES_PER_VERDICT = 8
"""Judging a position takes about as long as trying this many actions."""


class Network(Struct):
    """One hidden layer. Each row of `units` weighs the signs, and counts by its share when above zero."""

    direct: list[float]
    shares: list[float]
    units: list[list[float]]

    def activity(self, signs: Signs) -> list[float]:
        return [max(fsum(map(mul, unit, signs)), 0.0) for unit in self.units]

    def verdict(self, signs: Signs) -> float:
        """Between -1 and 1, for the player who plays next."""
        return tanh(fsum(map(mul, self.direct, signs)) + fsum(map(mul, self.shares, self.activity(signs))))


def shipped_network() -> Network:
    direct, shares, *units = ([float(each) for each in row.split()] for row in weights.ROWS.split("\n\n"))
    return Network(direct, shares, units)


class Foresight:
    """Judges the positions of one search, for the seat that is to move at its root."""

    def __init__(self, game: Norms, appraiser: Appraiser, network: Network) -> None:
        self.appraiser = appraiser
        self.reader = SignReader(game, appraiser)
        self.network = network
        self._known: dict[object, float] = {}

    def worth(self, view: View) -> float:
        """Between -1, a sure loss, and 1."""
        appraiser = self.appraiser
        # The network has only ever seen turns that are starting, and not won already.
        if view.agenda or view.steps_left is not None or appraiser.is_about_to_win(view):
            return appraiser.worth(view)
        key = (view.players, view.walls, view.face_down, view.turn)
        if key not in self._known:
            appraiser.survey.work += NODES_PER_VERDICT
            verdict = NEARLY_WON * self.network.verdict(self.reader.signs(view))
            self._known[key] = verdict if view.turn == appraiser.seat else -verdict
        return self._known[key]
