"""Each seat's chance of winning, and the luck of a step. A game gives measures, and one model weighs them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from math import exp, fsum
from typing import Any, ClassVar, Generic, TypeVar

from msgspec import Struct

from game.bots import choose
from game.bots.benefits import PricesOf
from game.bots.stakes import Stakes, has_stakes
from game.catalogue import CATALOGUE
from game.core.chance import Chance, hashed
from game.core.events import resigner
from game.core.match import FREE_HAND, AnyMatch
from game.core.protocol import AnyGame, Outcome
from game.core.ruled_game import AnyRuledGame

G = TypeVar("G", bound=AnyRuledGame)

Chances = list[float]
"""By seat. Teammates each have their side's, the sides' add up to 1, and a draw is shared."""
Measures = dict[str, float]

PART = "chances"
"""The name of the weights, among what the trainer has learnt."""
AS_IT_IS = "as it is"
"""A measure whose weight is 1. It serves for what the shipped rules never show to the trainer."""
DEALS = 8
"""How many whole states are imagined for one view."""
THROWS = 8
"""How many times a step is played again, to tell what it usually brings."""
DOUBT = 0.002
"""The share of the chances that stays even until the game is over."""


class Prospects(Struct, frozen=True):
    """The `measures` of each seat that contends. One seat may stand for its whole side.

    A seat's side has its `sure` chance whoever wins that contest, which settles only the rest.
    """

    measures: dict[int, Measures]
    sure: dict[int, float] = {}


class HouseStakes(Struct, frozen=True):
    """By seat: the lead that house rules promise, in the game's unit, and the chance that one wins it all."""

    leads: dict[int, float] = {}
    wins: dict[int, float] = {}


class Mirrored(Chance):
    """Throws the opposite of each die and draw of its seed. The pair evens out much sooner than any two."""

    def below(self, limit: int, purpose: str) -> int:
        return limit - 1 - super().below(limit, purpose)


class Forecast(ABC, Generic[G]):
    """Judges the states of one game."""

    lucky_verbs: ClassVar[tuple[str, ...]] = ()
    """The actions whose luck decides so much that it is worth measuring when a move is played out."""

    def __init__(self, game: G) -> None:
        self.game = game
        self.weights: Mapping[str, float] = game.setup.learnt.get(PART, {}) | {AS_IT_IS: 1.0}
        """By measure. One that is not listed counts for nothing, as all do before training."""
        self.teams = game.setup.teams

    @abstractmethod
    def prospects(self, state: Any) -> Prospects:
        """Of a game that is not over. It reads nothing that is hidden from every seat."""

    def redealt(self, state: Any, chance: Chance) -> Any:
        """With all that no seat has seen shuffled anew."""
        return self.game.imagine(self.game.view(state, None), chance)

    def chances(self, state: Any) -> Chances:
        """To someone who sees every hand. They are exact once the game is over."""
        if isinstance(outcome := self.game.prompt(state), Outcome):
            winners = self.game.winners(outcome) or self.sides(self.game.scene(self.game.view(state, None)))
            teams = {self.teams[seat] for seat in winners}
            return [(team in teams) / len(teams) for team in self.teams]
        found = shares(self.prospects(state), self.weights)
        teams = {self.teams[seat] for seat in found}
        by_team = dict.fromkeys(teams, DOUBT / len(teams))
        for seat, share in found.items():
            by_team[self.teams[seat]] += (1 - DOUBT) * share
        return [by_team.get(team, 0.0) for team in self.teams]

    def judged(self, state: Any, seat: int) -> float:
        """The seat's chance at the end of a play-out, where a game may afford a second opinion."""
        return self.chances(state)[seat]

    def may_be_hint(self, view: Any, action: Any, seed: int, stake: float) -> bool:
        """Never false of what `hard` plays on that seed. A dear search goes as far as the stake deserves."""
        return self.game.format(choose(self.game, view, "hard", seed)) == self.game.format(action)

    def sides(self, scene: Any) -> list[int]:
        """One seat of each side, among those that have not resigned."""
        left = {team: seat for seat, team in enumerate(self.teams) if seat not in scene.memory.resigned}
        return list(left.values())

    def imagined(self, view: Any, seed: int = 0, deals: int = DEALS) -> list[Any]:
        """Whole states that fit a view. Where nothing is hidden, there is just one."""
        states = [self.game.imagine(view, Chance(hashed(seed, deal))) for deal in range(deals)]
        return states[:1] if all(each == states[0] for each in states) else states

    def seen(self, view: Any, seed: int = 0, deals: int = DEALS) -> Chances:
        """To a seat that knows only its view."""
        return _mean([self.chances(state) for state in self.imagined(view, seed, deals)])

    def expected(self, state: Any, action: Any, seed: int = 0, throws: int = THROWS) -> Chances:
        """After a legal action, on average over its dice, and over what it draws or turns up."""
        found = []
        for throw in range(throws):
            pair, is_mirrored = divmod(throw, 2)
            dice = (Mirrored if is_mirrored else Chance)(hashed(seed, "dice", pair))
            redealt = self.redealt(state, Chance(hashed(seed, "deal", throw)))
            after, events = self.game.apply(redealt, action, dice)
            found.append(self.chances(after))
            if not dice.drawn and not any(each.reveals for each in events):
                break
        return _mean(found)

    def luck(self, match: AnyMatch, index: int, throws: int = THROWS) -> list[float]:
        """By seat: the chances after a step, less those that its action could expect."""
        step = match.steps[index]
        if index == 0 or step.action == FREE_HAND or resigner(step.events) is not None or not step.marked:
            return [0.0] * len(self.teams)
        before, action = match.steps[index - 1].state, self.game.parse(step.action)
        usual = self.expected(before, action, hashed(match.seed, "luck", index), throws)
        return [got - due for got, due in zip(self.chances(step.state), usual, strict=True)]

    def house_stakes(self, scene: Any, prices: PricesOf, turns_left: float) -> HouseStakes:
        """`turns_left` is how soon the game would end by its own rules."""
        if not has_stakes(self.game):
            return HouseStakes()
        leads, wins = dict[int, float](), dict[int, float]()
        for side in self.sides(scene):
            stakes = Stakes(self.game, prices, side, turns_left)
            waits = stakes.waits(scene)
            # Half each, since one side's lead is the other's lag.
            leads |= dict.fromkeys(stakes.team, stakes.lead(waits) / 2)
            wins[side] = stakes.urgency(waits).chances(0.0, turns_left, turns_left)
        total = max(fsum(wins.values()), 1.0)
        return HouseStakes(leads, {side: share / total for side, share in wins.items()})


def shares(prospects: Prospects, weights: Mapping[str, float]) -> dict[int, float]:
    """A multinomial logit: a seat's odds grow as the exponential of its weighed measures."""
    scores = {
        seat: fsum([weights.get(name, 0.0) * value for name, value in measures.items()])
        for seat, measures in prospects.measures.items()
    }
    best = max(scores.values())
    odds = {seat: exp(score - best) for seat, score in scores.items()}
    scale = (1 - fsum(prospects.sure.values())) / fsum(odds.values())
    return {seat: prospects.sure.get(seat, 0.0) + scale * each for seat, each in odds.items()}


def crossed(measures: Mapping[str, float], scales: Measures) -> Measures:
    """Each measure times each scale, so that what it counts for can change as the game goes on."""
    return {f"{name}.{by}": value * scale for name, value in measures.items() for by, scale in scales.items()}


def _mean(many: Sequence[Chances]) -> Chances:
    return [fsum(each) / len(many) for each in zip(*many, strict=True)]


def forecast_of(game: AnyGame) -> Forecast[Any]:
    """Raises Fault if the game has none."""
    forecast: Forecast[Any] = CATALOGUE[game.box.name].load("forecast")(game)
    return forecast
