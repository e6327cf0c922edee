"""Whether a level is fair, for the editor: wins by side or start, and heat maps in the board's own units."""

from msgspec import Struct
from msgspec.structs import replace

from game.bots import usual_level
from game.core.messages import Message, Wording, say, sentences
from game.core.setup import Seat, Setup
from game.core.survey import Outline, Place
from game.lab.background import Background
from game.lab.batch import DEFAULT_SEED, Batch, Variant
from game.lab.report.findings import cautions_on_size, evenness
from game.lab.report.heat import heat_of
from game.lab.report.words import entrant_label
from game.lab.results import Results
from game.lab.statistics import Estimate
from game.lab.studies import BASE, USUAL_GAMES, Comparison
from game.lab.tally import member
from game.lab.verdicts import Verdicts


class Share(Struct, frozen=True):
    """The wins of a side (`south`, `north`), a start (its character) or a role (`monster`, `u`).

    `wins` is a rate from 0 to 1, and `uneven` says that it clearly differs from `even`.
    """

    entrant: str
    label: Wording
    wins: Estimate
    even: float
    uneven: bool


class Spot(Struct, frozen=True):
    """`place` is an axial cell, a cell of a grid, or the top left corner of a square in centimetres.

    `outline` is in cells or centimetres; for hexes, as `hexes.centre` has them. `heat` is from 0 to 1.
    """

    place: Place
    outline: Outline
    per_game: float
    heat: float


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
    tally, kind = column.tally, column.survey.fairness
    shares = tuple(
        Share(
            member(metric),
            entrant_label(column, metric),
            tally.estimate(metric),
            1 / tally.entrants[kind],
            verdicts.is_uneven(column, metric),
        )
        for metric in tally.metrics(kind)
    )
    layers = tuple(
        Layer(layer, say(f"lab-layer-{layer}"), tuple(Spot(*each) for each in heat_of(column, layer)))
        for layer in column.survey.layers
    )
    said = [*evenness(column, verdicts, [kind]), *cautions_on_size(results)]
    return Fairness(tally.games, say(f"lab-by-{kind}"), sentences(said), shares, layers, results)


class FairnessCheck(Background):
    """The usual bots take the set-up's seats. It must be playable: `game.problems()` is empty."""

    def __init__(
        self, setup: Setup, games: int = USUAL_GAMES, seed: int = DEFAULT_SEED, jobs: int | None = None
    ) -> None:
        seats = (Seat(usual_level(setup.game)),) * len(setup.seats)
        variant = Variant(setup.rules_name or BASE, replace(setup, seats=seats))
        super().__init__(Comparison(Batch((variant,), games, seed)), jobs)

    def fairness(self) -> Fairness | None:
        """Worked out on each call, so keep it."""
        return fairness_of(self.results) if self.results else None
