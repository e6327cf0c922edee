"""Make it fair: race small changes for the side that is behind, and confirm the best on fresh seeds."""

import copy
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import islice

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import hashed
from game.core.messages import Fault, fault
from game.core.setup import Setup
from game.core.survey import Remedy, Sheet, sole_best
from game.files.setups import open_game
from game.lab.batch import Batch, Variant, survey_of
from game.lab.pools import Pool
from game.lab.results import Balance, Column, Results, Trial, Verdict
from game.lab.running import Progress, run_batch
from game.lab.statistics import FEWEST_TO_TELL, rate_of
from game.lab.studies import CONFIRMED_VARIANTS, FRESH_SEEDS

USUAL_GAMES = 60
LOOKS = 3
"""A scenario that looks fair after its games gets as many again, up to this many times in all."""
HEATS = (4, 2)
"""How many changes run in each heat of the race."""
HEAT_SHARE = 0.2
"""Each plays this share of the games."""
FORECAST_WORTH = 0.5
"""A game that is only scored again counts for this much of a played one, since bots would adapt."""
GAP_DIGITS = 9
"""Equal gaps must compare as equal."""

Wins = Mapping[str, float]


def with_remedy(setup: Setup, remedy: Remedy) -> Setup:
    declared = dict(setup.declared)
    if edit := remedy.edit:
        entries = list(declared[edit.table])
        entries[edit.index] = replace(entries[edit.index], **{edit.key: edit.value})
        declared[edit.table] = tuple(entries)
    return replace(setup, options=replace(setup.options, **remedy.options), declared=declared)


def _ahead(totals: Wins) -> str | None:
    best = sole_best(list(totals.values()))
    return None if best is None else list(totals)[best]


def rescored(sheet: Sheet, remedy: Remedy) -> str | None:
    """Who would have won the same game under the remedy. One that points did not decide keeps its winner."""
    totals: dict[str, float] = {side: each + remedy.bonus.get(side, 0) for side, each in sheet.totals.items()}
    if remedy.rescaled:
        name, factor = remedy.rescaled
        for side, score in sheet.scores[name].items():
            totals[side] += round(score.points * (factor - 1))
    before, after = _ahead(sheet.totals), _ahead(totals)
    return after if before in (None, sheet.winner) and after != before else sheet.winner


def gap(wins: Wins, sides: Sequence[str]) -> float:
    """How far the shares of the decided games are from even. Nothing is worse than no winner at all."""
    decided = sum(wins.values())
    if not decided:
        return math.inf
    return round(sum(abs(wins.get(side, 0) / decided - 1 / len(sides)) for side in sides), GAP_DIGITS)


def wins_in(*columns: Column) -> Counter[str]:
    survey = columns[0].survey
    return Counter(
        {
            side: sum(each.tally.total(f"{survey.fairness}.{side}") for each in columns)
            for side in survey.entrants(survey.fairness)
        }
    )


def allows(wins: Counter[str], shares: Wins) -> bool:
    """Whether each side's plain 95% interval holds its part of those shares."""
    games, whole = wins.total(), sum(shares.values())
    return all(rate_of(wins[side], games).holds(share / whole) for side, share in shares.items())


def is_uneven(wins: Counter[str]) -> bool:
    return wins.total() >= FEWEST_TO_TELL and not allows(wins, dict.fromkeys(wins, 1))


class Runner:
    """A remedy in the race. Its `forecast` is worth some games, and `wins` are those that were played."""

    def __init__(self, remedy: Remedy, base: Column, worth: float) -> None:
        self.trial = Trial(remedy)
        self.variant = Variant(remedy.name, with_remedy(base.variant.setup, remedy), remedy.label)
        self.sides = list(wins_in(base))
        self.wins: Counter[str] = Counter()
        sheets = base.tally.sheets if remedy.can_be_forecast else []
        winners = Counter(rescored(each, remedy) for each in sheets)
        self.forecast = {side: won * worth / len(sheets) for side, won in winners.items() if side is not None}

    @property
    def rank(self) -> tuple[float, int]:
        """Of two that do as well, the smaller change is the better."""
        wins = {side: self.wins[side] + self.forecast.get(side, 0) for side in self.sides}
        return gap(wins, self.sides), self.trial.remedy.size

    def add(self, column: Column, behind: str) -> None:
        """A forecast that the games belie is dropped."""
        self.wins.update(wins_in(column))
        self.trial.games += column.tally.games
        self.trial.decided, self.trial.won = self.wins.total(), self.wins[behind]
        if not allows(self.wins, self.forecast):
            self.forecast = {}

    def is_playable(self) -> bool:
        try:
            open_game(self.variant.setup)
        except Fault:
            return False
        return True


def shortlist(base: Column, behind: str, games: int) -> list[Runner]:
    """Those forecast to help, best first. Those that have no forecast get half the places."""
    as_it_is = gap(Counter(each.winner for each in base.tally.sheets if each.winner), list(wins_in(base)))
    runners = [Runner(each, base, games * FORECAST_WORTH) for each in base.survey.remedies(behind)]
    runners.sort(key=lambda each: each.rank)
    hopeful = _varied([each for each in runners if each.rank[0] < as_it_is])
    unknown = _varied([each for each in runners if not each.trial.remedy.can_be_forecast])
    half = HEATS[0] // 2
    ordered = (*hopeful[:half], *unknown[:half], *hopeful[half:], *unknown[half:])
    return list(islice(filter(Runner.is_playable, ordered), HEATS[0]))


def _varied(runners: Sequence[Runner]) -> list[Runner]:
    """The best of each family comes before the second of any."""
    families = [each.trial.remedy.family for each in runners]
    places = sorted(range(len(runners)), key=lambda at: families[:at].count(families[at]))
    return [runners[at] for at in places]


class Balancing(Struct, frozen=True):
    """`batch` has the scenario alone. Its `games` are played first, and again to confirm.

    `known` holds games of that same batch which have been played already.
    """

    batch: Batch
    known: Results | None = None

    def checked(self) -> "Balancing":
        """Raises Fault."""
        if not survey_of(self.batch.variants[0].setup).has_remedies:
            raise fault("lab-balance-needs-scenario")
        return self

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        results = self._measure(pool, progress)
        wins = wins_in(results.base)
        balance = results.balance = Balance(min(wins, key=wins.__getitem__), results.base.tally.games)
        if results.stopped:
            return results
        if not is_uneven(wins):
            balance.verdict = "fair" if wins.total() >= FEWEST_TO_TELL else "undecided"
            return results
        runners = shortlist(results.base, balance.behind, self.batch.games)
        balance.trials = [each.trial for each in runners]
        if not runners:
            balance.verdict = "nothing_to_try"
            return results
        best = self._race(runners, balance.behind, pool, progress)
        confirmed = self._confirm(best, pool, progress)
        if confirmed.stopped:
            results.stopped = True
            return results
        balance.best, balance.verdict = best.trial.remedy, _verdict(results.base, confirmed, balance.behind)
        confirmed.balance = balance
        return confirmed

    @property
    def _heat_games(self) -> int:
        """Where the armies change seats, they go round a whole number of times."""
        cycle = self.batch.cycle(0)
        step = cycle if cycle > len(self.batch.players) else 1
        return math.ceil(self.batch.games * HEAT_SHARE / step) * step

    def _games_after(self, heats: Sequence[int]) -> int:
        return sum(heats) * self._heat_games + CONFIRMED_VARIANTS * self.batch.games

    def _measure(self, pool: Pool, progress: Progress) -> Results:
        results = copy.deepcopy(self.known) or Results(self.batch.variants, self.batch)
        progress.stage = "measuring"
        for look in range(1, LOOKS + 1):
            played = results.base.tally.games
            batch = replace(self.batch, games=max(look * self.batch.games, played))
            progress.total = progress.done + batch.games - played + self._games_after(HEATS)
            results = run_batch(batch, pool, progress, results)
            if results.stopped or is_uneven(wins_in(results.base)):
                break
        return results

    def _race(self, runners: list[Runner], behind: str, pool: Pool, progress: Progress) -> Runner:
        """All play a heat on the same seeds, and the worse half drops out."""
        progress.stage = "trying"
        heats = [min(size, len(runners)) for size in HEATS] if len(runners) > 1 else []
        progress.total = progress.done + self._games_after(heats)
        for heat, size in enumerate(heats):
            runners = runners[:size]
            variants, seed = tuple(each.variant for each in runners), hashed(self.batch.seed, "heat", heat)
            batch = replace(self.batch, variants=variants, games=self._heat_games, seed=seed)
            for runner, column in zip(runners, run_batch(batch, pool, progress).columns, strict=True):
                runner.add(column, behind)
            runners = sorted(runners, key=lambda each: each.rank)
        return runners[0]

    def _confirm(self, best: Runner, pool: Pool, progress: Progress) -> Results:
        """The best of several looks better than it is, so none of the games that chose it count here."""
        progress.stage = "confirming"
        variants, seed = (
            (*self.batch.variants, best.variant),
            hashed(self.batch.seed, "confirm") % FRESH_SEEDS,
        )
        return run_batch(replace(self.batch, variants=variants, seed=seed), pool, progress)


def _verdict(measured: Column, confirmed: Results, behind: str) -> Verdict:
    before, after = confirmed.columns
    if not is_uneven(wins_in(measured, before)):
        return "fair"
    old, new = wins_in(before), wins_in(after)
    if min(old.total(), new.total()) < FEWEST_TO_TELL or gap(new, list(new)) >= gap(old, list(old)):
        return "no_help"
    if after.tally.change(f"{before.survey.fairness}.{behind}", before.tally).low <= 0:
        return "no_help"
    return "better" if is_uneven(new) else "made_fair"
