"""Running batches, with progress that another thread can read, and a stop that it can ask for."""

from collections.abc import Iterator, Sequence

from game.bots import bots_of, usual_level
from game.core.chance import hashed
from game.core.messages import Fault
from game.core.setup import Seat
from game.lab.batch import Batch
from game.lab.dispatch import Dispatch
from game.lab.pools import Pool
from game.lab.results import Results
from game.lab.statistics import FEWEST_TO_TELL

SKILL_SHARE = 4
MOST_SKILL_GAMES = 200


class Progress:
    """Games played, out of those expected. A search for a value may revise `total` as it goes."""

    def __init__(self) -> None:
        self.done = 0
        self.total = 0
        self.failure: Fault | None = None
        self._stopping = False

    @property
    def fraction(self) -> float:
        return min(self.done / self.total, 1.0) if self.total else 0.0

    def stop(self) -> None:
        self._stopping = True

    def stopping(self) -> bool:
        return self._stopping


def run_batch(batch: Batch, pool: Pool, progress: Progress) -> Results:
    """If the pool fails part of the way, the run stops there, and keeps its games."""
    results = Results(batch.variants, batch)
    try:
        for deal in Dispatch(batch, pool).deals(progress.stopping):
            results.add(deal)
            progress.done += len(deal)
    except Fault as error:
        if not progress.done:
            raise
        progress.failure = error
        progress.stop()
    results.stopped = results.base.tally.games < batch.games
    return results


def usual_skill_games(games: int) -> int:
    return min(max(games // SKILL_SHARE, FEWEST_TO_TELL), MOST_SKILL_GAMES, games)


def skill_levels(game: str, players: Sequence[Seat]) -> tuple[str, list[str]]:
    """The usual bot and the levels below it. A cheaper one stands in if nobody as good is seated."""
    levels = list(bots_of(game))
    best_seated = max(levels.index(seat.kind) for seat in players)
    expert = max(1, min(best_seated, levels.index(usual_level(game))))
    return levels[expert], levels[:expert]


def skill_batches(batch: Batch, games: int) -> Iterator[Batch]:
    """The better bot, alone against each weaker level."""
    expert, weaker = skill_levels(batch.game, batch.players)
    for level in weaker if games else ():
        seats = (Seat(expert), *[Seat(level)] * (len(batch.players) - 1))
        variants = tuple(each.seated(seats) for each in batch.variants)
        yield Batch(variants, games, hashed(batch.seed, "skill"), batch.max_actions)


def games_a_variant(batch: Batch, skill_games: int) -> int:
    return batch.games + skill_games * len(skill_levels(batch.game, batch.players)[1])


def run_study(batch: Batch, pool: Pool, progress: Progress, skill_games: int = 0) -> Results:
    """The batch, and then the games that show how much skill pays."""
    progress.total = progress.done + len(batch.variants) * games_a_variant(batch, skill_games)
    results = run_batch(batch, pool, progress)
    for trial in skill_batches(batch, skill_games):
        found = run_batch(trial, pool, progress)
        results.expert = trial.players[0].kind
        for column, tried in zip(results.columns, found.columns, strict=True):
            results.skill_games += tried.tally.games
            if tried.tally.games:
                column.skill[trial.players[1].kind] = tried.tally.score(0)
    return results
