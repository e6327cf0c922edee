"""Whether a level is fair, for the editor: wins by side or start, and heat maps in the board's own units."""

from collections.abc import Iterator

from msgspec import Struct

from game.bots import usual_level
from game.core.messages import Message, Wording, say, sentences
from game.core.setup import Seat, Setup
from game.core.survey import Remedy
from game.lab import balance
from game.lab.batch import DEFAULT_SEED, Batch, Variant
from game.lab.cautions import cautions_on_size
from game.lab.figures import entrant_label
from game.lab.findings import balance_sentence, evenness
from game.lab.heat import Spot, heat_of
from game.lab.recipes import BASE
from game.lab.results import Column, Results, Significance
from game.lab.running import Background
from game.lab.scoring import POINTS, SCORED
from game.lab.statistics import Estimate
from game.lab.studies import USUAL_GAMES, Comparison
from game.lab.tally import member


class Share(Struct, frozen=True):
    """The wins of a side (`south`, `north`), a start (its character) or a role (`monster`, `u`).

    `wins` is a rate from 0 to 1, and `uneven` says that it clearly differs from `even`.
    """

    entrant: str
    label: Wording
    wins: Estimate
    even: float
    uneven: bool


class Layer(Struct, frozen=True):
    name: str
    label: Wording
    spots: tuple[Spot, ...]


class SideScore(Struct, frozen=True):
    """The share of the games in which a side scored an objective, and its average points from it."""

    label: Wording
    scored: Estimate
    points: Estimate


class Scoring(Struct, frozen=True):
    name: str
    label: Wording
    scored: Estimate
    sides: tuple[SideScore, ...]


class Fairness(Struct, frozen=True):
    """`sentence` gives the verdict, and says so if there were too few games. `results` has all the rest."""

    games: int
    title: Wording
    sentence: Message
    shares: tuple[Share, ...]
    heat: tuple[Layer, ...]
    results: Results
    objectives: tuple[Scoring, ...] = ()

    @property
    def draws(self) -> Estimate:
        return self.results.base.tally.estimate("draws")

    @property
    def has_remedies(self) -> bool:
        return self.results.base.survey.has_remedies


def _objectives(column: Column) -> Iterator[Scoring]:
    survey, estimate = column.survey, column.tally.estimate
    for name, goal in survey.goals.items():
        sides = tuple(
            SideScore(
                survey.label(survey.fairness, side),
                estimate(f"{SCORED}.{name}.{side}"),
                estimate(f"{POINTS}.{name}.{side}"),
            )
            for side in goal.sides
        )
        if (scored := estimate(f"{SCORED}.{name}")).games:
            yield Scoring(name, goal.label, scored, sides)


def _shares(column: Column, significance: Significance) -> tuple[Share, ...]:
    tally, kind = column.tally, column.survey.fairness
    metrics = tally.metrics(kind)
    if column.survey.has_remedies:  # A scenario's sides go by their players, so they keep the seats' order.
        metrics.sort(key=lambda metric: column.survey.entrants(kind).index(member(metric)))
    return tuple(
        Share(
            member(metric),
            entrant_label(column, metric),
            tally.estimate(metric),
            tally.even_share(metric),
            significance.is_uneven(column, metric),
        )
        for metric in metrics
    )


def fairness_of(results: Results) -> Fairness:
    column, significance = results.base, Significance(results)
    kind, names, shares = column.survey.fairness, column.survey.layers, _shares(column, significance)
    layers = tuple(Layer(each, say(f"lab-layer-{each}"), heat_of(column, each)) for each in names)
    said = [*evenness(column, significance, [kind]), *cautions_on_size(results)]
    title, objectives = say(f"lab-by-{kind}"), tuple(_objectives(column))
    return Fairness(column.tally.games, title, sentences(said), shares, layers, results, objectives)


def _usual_batch(setup: Setup, games: int, seed: int) -> Batch:
    seats = (Seat(usual_level(setup.game)),) * len(setup.seats)
    return Batch((Variant(setup.rules_name or BASE, setup).seated(seats),), games, seed)


class FairnessCheck(Background):
    """The usual bots take the set-up's seats. It must be playable: `game.problems()` is empty."""

    def __init__(
        self, setup: Setup, games: int = USUAL_GAMES, seed: int = DEFAULT_SEED, jobs: int | None = None
    ) -> None:
        super().__init__(Comparison(_usual_batch(setup, games, seed)), jobs)

    def fairness(self) -> Fairness | None:
        """Worked out on each call, so keep it."""
        return fairness_of(self.results) if self.results else None


class Advice(Struct, frozen=True):
    """What **Make it fair** came to. `after` is empty unless a change was played on fresh seeds."""

    sentence: Message
    before: tuple[Share, ...]
    after: tuple[Share, ...]
    offer: Remedy | None
    was_stopped: bool


class RemedySearch(Background):
    """It goes on from the games of an earlier `check`, if that was of the same set-up."""

    def __init__(self, setup: Setup, check: Fairness | None = None, jobs: int | None = None) -> None:
        batch = _usual_batch(setup, balance.USUAL_GAMES, DEFAULT_SEED)
        known = check.results if check else None
        is_same = (
            known and known.batch and (known.batch.variants, known.batch.seed) == (batch.variants, batch.seed)
        )
        super().__init__(balance.Balancing(batch, known if is_same else None), jobs)

    def advice(self) -> Advice | None:
        results = self.results
        if results is None or (found := results.balance) is None:
            return None
        significance = Significance(results)
        after = _shares(results.columns[-1], significance) if found.best else ()
        return Advice(
            balance_sentence(found, results),
            _shares(results.base, significance),
            after,
            found.offer,
            results.stopped,
        )
