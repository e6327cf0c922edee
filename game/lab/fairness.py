"""Whether a level is fair, for the editor: wins by side or start, and heat maps in the board's own units."""

from msgspec import Struct

from game.bots import usual_level
from game.core.messages import Message, Wording, say, sentences
from game.core.setup import Seat, Setup
from game.lab.batch import DEFAULT_SEED, Batch, Variant
from game.lab.findings import cautions_on_size, entrant_label, evenness
from game.lab.heat import Spot, heat_of
from game.lab.results import Results, Verdicts
from game.lab.running import Background
from game.lab.statistics import Estimate
from game.lab.studies import BASE, USUAL_GAMES, Comparison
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


class Fairness(Struct, frozen=True):
    """`sentence` gives the verdict, and says so if there were too few games. `results` has all the rest."""

    games: int
    title: Wording
    sentence: Message
    shares: tuple[Share, ...]
    heat: tuple[Layer, ...]
    results: Results


def fairness_of(results: Results) -> Fairness:
    column, verdicts = results.base, Verdicts(results)
    tally, kind, names = column.tally, column.survey.fairness, column.survey.layers
    shares = tuple(
        Share(
            member(metric),
            entrant_label(column, metric),
            tally.estimate(metric),
            tally.even_share(metric),
            verdicts.is_uneven(column, metric),
        )
        for metric in tally.metrics(kind)
    )
    layers = tuple(Layer(each, say(f"lab-layer-{each}"), heat_of(column, each)) for each in names)
    said = [*evenness(column, verdicts, [kind]), *cautions_on_size(results)]
    return Fairness(tally.games, say(f"lab-by-{kind}"), sentences(said), shares, layers, results)


class FairnessCheck(Background):
    """The usual bots take the set-up's seats. It must be playable: `game.problems()` is empty."""

    def __init__(
        self, setup: Setup, games: int = USUAL_GAMES, seed: int = DEFAULT_SEED, jobs: int | None = None
    ) -> None:
        seats = (Seat(usual_level(setup.game)),) * len(setup.seats)
        variant = Variant(setup.rules_name or BASE, setup).seated(seats)
        super().__init__(Comparison(Batch((variant,), games, seed)), jobs)

    def fairness(self) -> Fairness | None:
        """Worked out on each call, so keep it."""
        return fairness_of(self.results) if self.results else None
