"""Running batches, with progress that another thread can read, and a stop that it can ask for."""

from game.bots import bots_of
from game.core.chance import hashed
from game.core.messages import Fault
from game.core.setup import Seat
from game.lab.batch import Batch, usual_level
from game.lab.crews import Crew
from game.lab.dispatch import Dispatch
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


def run_batch(batch: Batch, crew: Crew, progress: Progress) -> Results:
    """If the crew fails part of the way, the run stops there, and keeps its games."""
    results = Results(batch.variants, batch)
    try:
        for deal in Dispatch(batch, crew).deals(progress.stopping):
            results.add(deal)
            progress.done += len(deal)
    except Fault as error:
        if not progress.done:
            raise
        progress.failure = error
        progress.stop()
    results.stopped = results.columns[0].tally.games < batch.games
    return results


def usual_skill_games(games: int) -> int:
    return min(max(games // SKILL_SHARE, FEWEST_TO_TELL), MOST_SKILL_GAMES, games)


def skill_batches(batch: Batch, games: int) -> list[Batch]:
    """The usual bot, alone against each weaker level. A cheaper one stands in if nobody as good is seated."""
    if not games:
        return []
    game = batch.variants[0].setup.game
    levels = list(bots_of(game))
    best_seated = max(levels.index(seat.kind) for seat in batch.players)
    expert = max(1, min(best_seated, levels.index(usual_level(game))))
    batches = []
    for weaker in levels[:expert]:
        seats = (Seat(levels[expert]), *[Seat(weaker)] * (len(batch.players) - 1))
        variants = tuple(each.seated(seats) for each in batch.variants)
        batches.append(Batch(variants, games, hashed(batch.seed, "skill"), batch.max_actions))
    return batches


def games_in(batch: Batch, skill_games: int) -> int:
    return sum(each.games * len(each.variants) for each in (batch, *skill_batches(batch, skill_games)))


def run_study(batch: Batch, crew: Crew, progress: Progress, skill_games: int = 0) -> Results:
    """The batch, and then the games that show how much skill pays."""
    progress.total = progress.done + games_in(batch, skill_games)
    results = run_batch(batch, crew, progress)
    for trial in skill_batches(batch, skill_games):
        found = run_batch(trial, crew, progress)
        results.expert = trial.players[0].kind
        for column, tried in zip(results.columns, found.columns, strict=True):
            if tried.tally.games:
                column.skill[trial.players[1].kind] = tried.tally.score(0)
    return results
