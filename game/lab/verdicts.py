"""Whether a variant is fairer and longer than the base, and when a run has played enough to say so."""

import math
from collections.abc import Sequence
from functools import partial
from typing import Literal

from msgspec import Struct

from game.core.options import Option
from game.files.differences import changed_options
from game.lab import statistics
from game.lab.results import Column, Results
from game.lab.statistics import ALPHA, FEWEST_TO_TELL, Estimate
from game.lab.tally import TEAM, Tally, is_rate

Fairness = Literal["fairer", "less_fair", "same", "undecided"]
Length = Literal["longer", "shorter", "same", "undecided"]
Met = Literal["met", "missed", "too_wide"]

USUAL_MARGIN = 0.03
FAIRNESS_RISK, LENGTH_RISK = 0.8, 0.2
"""Their parts of a run's risk of a false verdict. A win says less than a length does, so it gets more."""
CONTENDER_ERRORS = 2
"""A share that is within this many standard errors of the most uneven one may be that one in truth."""
LOOK_EVERY, LOOKS_A_DOUBLING = 20, 20
TURNS = "turns"
SOME_MORE = 1.5
"""A run with no verdict needs at least this many times its games."""


class Standard(Struct, frozen=True):
    """What a verdict must meet. `risk` is one variant's, and `any_time` allows for repeated looks."""

    margin: float = USUAL_MARGIN
    risk: float = ALPHA
    any_time: bool = False

    def quantile(self, risk: float, games: int) -> float:
        """How many standard errors an interval reaches each way."""
        if self.any_time:
            return statistics.any_time_quantile(risk, games)
        return statistics.student_quantile(risk, max(games - 1, 1))


def standard_of(results: Results) -> Standard:
    until = results.batch.until if results.batch else None
    return Standard(until or USUAL_MARGIN, ALPHA / max(len(results.columns) - 1, 1), until is not None)


class Judgement(Struct, frozen=True):
    """A variant against the base. A difference is None if either has no game to measure it by.

    `unevenness` is the change in the most uneven share's distance from even, so less is fairer.
    `turns` is the change in a game's length, and `turns_margin` what counts there as the same.
    """

    fairness: Fairness
    length: Length
    unevenness: Estimate | None
    turns: Estimate | None
    margin: float
    turns_margin: float

    @property
    def is_settled(self) -> bool:
        """Whether each has a verdict, or else an interval so narrow that it is not worth more games."""
        fairness = self.fairness != "undecided" or is_narrow(self.unevenness, self.margin)
        return fairness and (self.length != "undecided" or is_narrow(self.turns, self.turns_margin))


def is_narrow(estimate: Estimate | None, margin: float) -> bool:
    return estimate is not None and estimate.games >= FEWEST_TO_TELL and estimate.margin <= margin


def fairness_metrics(column: Column) -> list[str]:
    """The shares of roles, characters, armies, sides, teams and places in the order of play."""
    survey = column.survey
    if column.variant.position:
        return column.tally.metrics(TEAM) or column.tally.metrics("player")
    kinds = dict.fromkeys((survey.fairness, *survey.kinds, TEAM, "order"))
    telling = (kind for kind in kinds if kind not in (*survey.repeats, *survey.details))
    return [metric for kind in telling for metric in column.tally.metrics(kind)]


def deviation(tally: Tally, metric: str) -> float:
    sums = tally.sums(metric)
    return sums.x / sums.n - tally.even_share(metric)


def most_uneven(column: Column) -> str | None:
    """Of two that are as far from even, it is the one ahead."""

    def rank(metric: str) -> tuple[float, bool]:
        found = deviation(column.tally, metric)
        return round(abs(found), statistics.EXACT_DIGITS), found > 0

    return max(fairness_metrics(column), key=rank, default=None)


class _Distance(Struct, frozen=True):
    """How far a share is above even, or with a `sign` of -1, below."""

    metric: str
    sign: int
    value: float
    variance: float


_EVEN = _Distance("", 0, 0.0, 0.0)
"""The most uneven share is at least this far from even, which is known for certain."""


def _distances(tally: Tally, metrics: Sequence[str]) -> list[_Distance]:
    return [
        _Distance(metric, sign, sign * deviation(tally, metric), tally.sums(metric).cautious_variance)
        for metric in metrics
        for sign in (1, -1)
    ]


def _contenders(distances: Sequence[_Distance]) -> int:
    """One entrant's gain may be just another's loss, and then the two count once."""
    top = max(distances, key=lambda each: each.value)
    near = (
        each
        for each in distances
        if top.value - each.value <= CONTENDER_ERRORS * math.sqrt(each.variance + top.variance)
    )
    digits = statistics.EXACT_DIGITS
    return len({(round(each.value, digits), round(each.variance, digits)) for each in near})


def _games_behind(tally: Tally, metrics: Sequence[str]) -> int:
    return max(tally.sums(each).games for each in metrics)


def unevenness(
    variant: Tally, ours: Sequence[str], base: Tally, theirs: Sequence[str], standard: Standard
) -> Estimate | None:
    """The variant's greatest distance from even among the shares `ours`, less the base's among `theirs`.

    Which share is the most uneven is not known either. So the upper bound supposes in turn that it is each of
    the variant's, sets that against the base's share that bounds it best, and keeps the worst case. The lower
    bound does the reverse. To choose the best of several takes a risk on each, so they share it.
    """
    if not (ours and theirs):
        return None
    new, old = _distances(variant, ours), _distances(base, theirs)
    games = min(_games_behind(variant, ours), _games_behind(base, theirs))
    paired = {metric: variant.covariance(metric, base) for metric in ours if metric in theirs}

    def bound(errors: float, after: _Distance, before: _Distance) -> float:
        shared = paired.get(after.metric, 0.0) if after.metric == before.metric else 0.0
        variance = after.variance + before.variance - 2 * after.sign * before.sign * shared
        return after.value - before.value + errors * math.sqrt(max(variance, 0.0))

    risk = standard.risk * FAIRNESS_RISK
    upper = partial(bound, standard.quantile(risk / _contenders(old), games))
    lower = partial(bound, -standard.quantile(risk / _contenders(new), games))
    high = max(min(upper(after, before) for before in (*old, _EVEN)) for after in new)
    low = min(max(lower(after, before) for after in (*new, _EVEN)) for before in old)
    value = max(each.value for each in new) - max(each.value for each in old)
    return Estimate(value, max(low, -1.0), min(high, 1.0), games)


def _added_turns(variant: Tally, base: Tally, standard: Standard) -> Estimate | None:
    ours, theirs = variant.sums(TURNS), base.sums(TURNS)
    if not (ours.n and theirs.n):
        return None
    errors = standard.quantile(standard.risk * LENGTH_RISK, min(ours.games, theirs.games))
    return statistics.difference(ours, theirs, variant.covariance(TURNS, base), errors)


def _direction(change: Estimate | None, margin: float) -> int | None:
    """0 if it is shown to be within the margin, its sign if that is shown, and otherwise None."""
    if change is None or change.games < FEWEST_TO_TELL:
        return None
    if -margin <= change.low and change.high <= margin:
        return 0
    return 1 if change.low > 0 else -1 if change.high < 0 else None


_FAIRNESS: dict[int | None, Fairness] = {-1: "fairer", 0: "same", 1: "less_fair", None: "undecided"}
_LENGTH: dict[int | None, Length] = {-1: "shorter", 0: "same", 1: "longer", None: "undecided"}


def judge(
    variant: Tally, ours: Sequence[str], base: Tally, theirs: Sequence[str], standard: Standard
) -> Judgement:
    """For length, a margin of 3 points is 3% of the base's."""
    uneven, turns = unevenness(variant, ours, base, theirs, standard), _added_turns(variant, base, standard)
    margin, turns_margin = standard.margin, standard.margin * base.estimate(TURNS).value
    fairness, length = _FAIRNESS[_direction(uneven, margin)], _LENGTH[_direction(turns, turns_margin)]
    return Judgement(fairness, length, uneven, turns, margin, turns_margin)


def judgement(results: Results, column: Column) -> Judgement:
    base, standard = results.base_of(column), standard_of(results)
    if column is base:
        nothing = Estimate(0.0, 0.0, 0.0, base.tally.games)
        return Judgement("same", "same", nothing, nothing, standard.margin, 0.0)
    return judge(column.tally, fairness_metrics(column), base.tally, fairness_metrics(base), standard)


def margin_for(metric: str, size: float, standard: Standard) -> float:
    """A margin is in points of a rate, and in per cent of an average of that size."""
    return standard.margin if is_rate(metric) else standard.margin * abs(size)


def is_measured(metric: str, results: Results) -> bool:
    """Whether the last variant's figure is known to within the margin."""
    found = results.columns[-1].tally.estimate(metric)
    return is_narrow(found, margin_for(metric, found.value, standard_of(results)))


def is_settled(results: Results) -> bool:
    """With nothing to compare, a run wants its shares and its length to within the margin."""
    base, variants = results.base, results.columns[1:]
    if variants:
        return all(judgement(results, each).is_settled for each in variants)
    return all(is_measured(metric, results) for metric in (*fairness_metrics(base), TURNS))


def is_time_to_look(games: int) -> bool:
    """Looks come further apart as a run grows, and at the same games however many jobs play them."""
    step = LOOK_EVERY
    while games >= 2 * step * LOOKS_A_DOUBLING:
        step *= 2
    return games % step == 0


def target_verdict(found: Estimate, metric: str, target: float, standard: Standard) -> Met:
    """An interval meets a target if it lies within the margin of it, or holds it and is that narrow."""
    margin = margin_for(metric, target, standard)
    if found.games < FEWEST_TO_TELL:
        return "too_wide"
    if target - margin <= found.low and found.high <= target + margin:
        return "met"
    if not found.holds(target):
        return "missed"
    return "met" if found.margin <= margin else "too_wide"


def tuned_verdict(results: Results) -> Met:
    tuning = results.tuning
    assert tuning is not None
    found = results.columns[-1].tally.estimate(tuning.metric)
    return target_verdict(found, tuning.metric, tuning.target, standard_of(results))


def has_answer(results: Results) -> bool:
    """A search's last run asks only how near its value comes to the target."""
    return is_measured(results.tuning.metric, results) if results.tuning else is_settled(results)


def round_games(games: float) -> int:
    """Upwards, to two digits, since it is only an estimate."""
    step: int = 10 ** max(len(str(round(games))) - 2, 1)
    return math.ceil(games / step) * step


def games_to_settle(found: Judgement, played: int) -> int:
    """How many games, draws included, would give a verdict on fairness if the difference stayed as it is."""
    change = found.unevenness
    assert change is not None
    wanted = max(abs(change.value), found.margin)
    return round_games(max(played * max((change.margin / wanted) ** 2, SOME_MORE), 2 * FEWEST_TO_TELL))


def even_setting(base: Column, column: Column, metric: str) -> tuple[Option, float] | None:
    """Where the share would be even, on a straight line, if the variant changes one number and no more."""
    before, after = base.variant.setup, column.variant.setup
    changed = changed_options(after, before)
    if len(changed) != 1 or changed[0].kind not in ("whole", "decimal") or not base.has(metric):
        return None
    option = changed[0]
    is_alone = (before.components, before.rules) == (after.components, after.rules)
    if not is_alone or column.tally.change(metric, base.tally).holds(0):
        return None
    start, end = getattr(before.options, option.key), getattr(after.options, option.key)
    was, now = deviation(base.tally, metric), deviation(column.tally, metric)
    value = round(start + (end - start) * was / (was - now), None if option.kind == "whole" else 1)
    is_allowed = (option.low is None or option.low <= value) and (option.high is None or value <= option.high)
    return (option, value) if is_allowed and value not in (start, end) else None
