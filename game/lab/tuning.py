"""Searching for the value of an option at which a metric meets a target."""

from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.core.chance import hashed
from game.core.messages import Fault, fault
from game.core.names import find_name, plain, suggestion
from game.lab.batch import Batch, Variant, survey_of
from game.lab.dials import dial_label, takes_whole_numbers
from game.lab.pools import Pool
from game.lab.results import Results, Tuning
from game.lab.running import Progress, games_a_variant, run_batch, run_study
from game.lab.statistics import PERCENT
from game.lab.studies import Recipe
from game.lab.tally import is_rate, member

FIRST_TRIALS = 5
MOST_HALVINGS = 12
EXPECTED_HALVINGS = 2
CONFIRMED_VARIANTS = 2
"""The base, and the best value."""
DECIMALS = 2
FRESH_SEEDS = 10**9
OVERALL = ("turns", "actions", "lead_changes", "comebacks", "draws", "unfinished")
SYNONYMS = {"length": "turns"}


def metrics_of(variant: Variant) -> list[str]:
    """What can be aimed at."""
    survey, seats = survey_of(variant.setup), range(len(variant.setup.seats))
    return [
        *OVERALL,
        *(f"{kind}.{entrant}" for kind in survey.kinds for entrant in survey.entrants(kind)),
        *(f"{family}.{seat}" for family in ("order", "seat", "wins") for seat in seats),
        *(f"ending.{reason}" for reason in survey.endings),
        *(f"use.{name}" for name in survey.components()),
    ]


def find_metric(spelling: str, variant: Variant) -> str:
    """A member alone, such as `monster`, stands for the first metric that has it."""
    known = metrics_of(variant)
    by_member = (each for each in known if plain(member(each)) == plain(spelling) != "")
    metric = find_name(SYNONYMS.get(plain(spelling), spelling), known) or next(by_member, None)
    if metric is None:
        raise fault("lab-unknown-metric", name=spelling, hint=suggestion(spelling, known))
    return metric


class Search(Struct, frozen=True, kw_only=True):
    """Tries a few values on the same seeds, then halves the gap in which the target lies.

    The best of many trials looks better than it is, so it is played again on fresh seeds, beside the base.
    `batch` holds the base alone.
    """

    recipe: Recipe
    batch: Batch
    key: str
    low: float
    high: float
    metric: str
    target: float
    in_percent: bool = False
    skill_games: int = 0

    def checked(self) -> "Search":
        """The same search with its metric spelt out. A rate above 1 is a percentage. Raises Fault."""
        whole = takes_whole_numbers(self.recipe.game, self.key)
        if self.low >= self.high or (whole and (self.low % 1 or self.high % 1)):
            raise fault("lab-bad-range", key=self.key, whole=whole)
        metric = find_metric(self.metric, self.batch.variants[0])
        rate = is_rate(metric)
        target = self.target / PERCENT if rate and (self.in_percent or self.target > 1) else self.target
        if target < 0 or (target > 1 if rate else self.in_percent):
            raise fault("lab-bad-target", metric=metric, rate=rate)
        for end in (self.low, self.high):
            self.recipe.with_value(self.key, self._rounded(end))
        return replace(self, metric=metric, target=target, in_percent=False)

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        label = dial_label(self.batch.variants[0].setup, self.key)
        tuning = Tuning(key=self.key, label=label, metric=self.metric, target=self.target, trials={})
        results = self._search(tuning, pool, progress)
        if tuning.trials and not results.stopped:
            tuning.best = min(tuning.trials, key=lambda each: abs(tuning.trials[each].value - self.target))
            variants = (*self.batch.variants, self.recipe.with_value(self.key, tuning.best))
            seed = hashed(self.batch.seed, "confirm") % FRESH_SEEDS
            fresh = replace(self.batch, variants=variants, seed=seed)
            results = run_study(fresh, pool, progress, self.skill_games)
        results.tuning = tuning
        return results

    def _search(self, tuning: Tuning, pool: Pool, progress: Progress) -> Results:
        """Fills in the trials, and returns the last results that have any games."""
        step = (self.high - self.low) / (FIRST_TRIALS - 1)
        queue = list(dict.fromkeys(self._rounded(self.low + step * place) for place in range(FIRST_TRIALS)))
        most = len(queue) + MOST_HALVINGS
        tried: set[float] = set()
        confirming = CONFIRMED_VARIANTS * games_a_variant(self.batch, self.skill_games)
        latest = Results(self.batch.variants, self.batch)
        while queue and len(tried) < most and not latest.stopped:
            progress.total = progress.done + (len(queue) + EXPECTED_HALVINGS) * self.batch.games + confirming
            tried.add(value := queue.pop(0))
            if results := self._trial(value, pool, progress):
                tally = results.base.tally
                tuning.games += tally.games
                if (estimate := tally.estimate(self.metric)).games:
                    tuning.trials[value] = estimate
                latest = results if tally.games else latest
                latest.stopped = results.stopped
            queue = queue or [each for each in self._halves(tuning) if each not in tried][:1]
        return latest

    def _trial(self, value: float, pool: Pool, progress: Progress) -> Results | None:
        try:
            variant = self.recipe.with_value(self.key, value)
        except Fault:  # The game cannot be played with this value, though it can with both ends.
            return None
        return run_batch(replace(self.batch, variants=(variant,)), pool, progress)

    def _halves(self, tuning: Tuning) -> list[float]:
        """The middle of each gap across which the target is passed, unless chance hides the difference."""
        return [
            self._rounded((low + high) / 2)
            for (low, first), (high, second) in pairwise(sorted(tuning.trials.items()))
            if (first.value - self.target) * (second.value - self.target) < 0
            and not (first.holds(second.value) and second.holds(first.value))
        ]

    def _rounded(self, value: float) -> float:
        return round(value) if takes_whole_numbers(self.recipe.game, self.key) else round(value, DECIMALS)
