"""The questions that the lab answers. A study is called with a pool and a progress, and gives results."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial
from itertools import pairwise

from msgspec import Struct
from msgspec.structs import replace

from game.bots import bots_of, usual_level
from game.core.chance import hashed
from game.core.messages import Fault, fault, say
from game.core.names import find_name, plain, suggestion
from game.core.setup import Seat
from game.core.teams import members, teams_in
from game.lab.batch import Batch, Variant, pairs_a_game, survey_of
from game.lab.house import counter_labels, house_uses
from game.lab.pools import Pool
from game.lab.recipes import Recipe, Subject, subject_of
from game.lab.results import Results, Tuning
from game.lab.running import Progress, finish_pairs, run_batch
from game.lab.scoring import OF_OBJECTIVES, SCORED, goal_metrics
from game.lab.statistics import FEWEST_TO_TELL, PERCENT
from game.lab.tally import TEAM, is_rate, member
from game.lab.verdicts import USUAL_MARGIN, has_answer, is_measured, is_settled

USUAL_GAMES = 200
USUAL_CAP = 2000
"""The most games of a run that ends once it knows."""
MOST_GAMES = 10_000_000
FIRST_TRIALS = 5
MOST_HALVINGS = 12
EXPECTED_HALVINGS = 2
FAR = 2
"""A trial that is this many times its margin from the target needs no more games."""
CONFIRMED_VARIANTS = 2
"""The base, and the best value."""
DECIMALS = 2
FRESH_SEEDS = 10**9
OVERALL = ("turns", "actions", "lead_changes", "comebacks", "draws", "unfinished")
SYNONYMS = {"length": "turns"}


def told_apart(variants: Sequence[Variant]) -> tuple[Variant, ...]:
    """Variants that share a name are numbered, or their rows in the CSV would be mixed up."""
    distinct: dict[str, Variant] = {}
    for variant in variants:
        name, copy = variant.name, 1
        while name in distinct:
            copy += 1
            name = f"{variant.name} ({copy})"
        label = variant.label and say("lab-numbered", name=variant.label, number=copy)
        distinct[name] = variant if copy == 1 else replace(variant, name=name, label=label)
    return tuple(distinct.values())


def skill_levels(game: str, players: Sequence[Seat]) -> tuple[str, list[str]]:
    """The usual bot and the levels below it. A cheaper one stands in if nobody as good is seated."""
    levels = list(bots_of(game))
    best_seated = max(levels.index(seat.kind) for seat in players)
    expert = max(1, min(best_seated, levels.index(usual_level(game))))
    return levels[expert], levels[:expert]


class Comparison(Struct, frozen=True):
    """A batch of the base and any variants, then some games against each weaker bot, to see if skill pays."""

    batch: Batch
    skill_games: int = 0
    enough: Callable[[Results], bool] = is_settled
    strength_games: int = 0
    """So many of the games are played again without each ability, spell and unit."""

    @property
    def games_a_variant(self) -> int:
        return self.batch.games + sum(each.games for each in self._skill_batches())

    def _with_strength(self, pool: Pool, progress: Progress) -> Results:
        variants, games = self.batch.variants, self.strength_games
        pairs = sum(pairs_a_game(survey_of(each.setup)) for each in variants) if games else 0
        batch = replace(self.batch, strength=games if pairs else 0)
        progress.total += games * pairs
        results = run_batch(batch, pool, progress, enough=self.enough)
        progress.total += len(variants) * max(batch.strength - results.base.tally.games, 0)
        finish_pairs(results, batch, pool, progress)
        return results

    def _skill_batches(self) -> Iterator[Batch]:
        """The better bot, alone against each weaker level."""
        batch = self.batch
        expert, weaker = skill_levels(batch.variants[0].setup.game, batch.players)
        for level in weaker if self.skill_games else ():
            seats = (Seat(expert), *[Seat(level)] * (len(batch.players) - 1))
            variants = tuple(each.seated(seats) for each in batch.variants)
            yield Batch(variants, self.skill_games, hashed(batch.seed, "skill"), batch.max_actions)

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        progress.total = progress.done + len(self.batch.variants) * self.games_a_variant
        results = self._with_strength(pool, progress)
        for trial in self._skill_batches():
            found = run_batch(trial, pool, progress)
            results.expert = trial.players[0].kind
            for column, tried in zip(results.columns, found.columns, strict=True):
                results.skill_games += tried.tally.games
                if tried.tally.games:
                    column.skill[trial.players[1].kind] = tried.tally.score(0)
        return results


def can_go_on(results: Results) -> bool:
    """Saved games cannot, nor a search that has no value to confirm."""
    is_search = results.balance is not None or (results.tuning is not None and results.tuning.best is None)
    return results.batch is not None and not is_search


class MoreGames(Struct, frozen=True):
    """Goes on with a run. That is a second look at its games, so its verdicts must allow for any number.

    One that had no answer ends when it has one.
    """

    results: Results
    games: int

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        results, before = self.results, self.results.batch
        assert before is not None
        batch = replace(
            before, games=results.base.tally.games + self.games, until=before.until or USUAL_MARGIN
        )
        progress.total = len(batch.variants) * self.games
        results.batch = batch
        had_answer = has_answer(results)
        return run_batch(batch, pool, progress, results, lambda found: not had_answer and has_answer(found))


def metrics_of(variant: Variant) -> list[str]:
    """What can be aimed at."""
    survey, seats = survey_of(variant.setup), range(len(variant.setup.seats))
    position = variant.position
    contests = [f"{kind}.{entrant}" for kind in survey.kinds for entrant in survey.entrants(kind)]
    contests += (f"order.{seat}" for seat in seats)
    return [
        *OVERALL,
        *(f"{TEAM}.{team}" for team in members(teams_in(variant.setup.options))),
        *([f"player.{name}" for name in position.players] if position else contests),
        *(f"{family}.{seat}" for family in ("seat", "wins") for seat in seats),
        *(f"ending.{reason}" for reason in survey.endings),
        *(f"use.{name}" for name in survey.components() | house_uses(variant.setup)),
        *(f"counter.{name}" for name in counter_labels(variant.setup)),
        *(f"{SCORED}.{name}" for name in survey.goals),
        *goal_metrics(survey.goals, *OF_OBJECTIVES),
    ]


def find_metric(spelling: str, variant: Variant) -> str:
    """A member alone, such as `monster`, stands for the first metric that has it."""
    known = metrics_of(variant)
    by_member = (each for each in known if plain(member(each)) == plain(spelling) != "")
    metric = find_name(SYNONYMS.get(plain(spelling), spelling), known) or next(by_member, None)
    if metric is None:
        raise fault("lab-unknown-metric", name=spelling, hint=suggestion(spelling, known))
    return metric


class Search(Struct, frozen=True, dict=True):
    """Tries a few values on the same seeds, then halves the gap in which the target lies.

    The best of many trials looks better than it is, so it is played again on fresh seeds, beside the base.
    `base` has no other variant.
    """

    recipe: Recipe
    base: Comparison
    key: str
    low: float
    high: float
    metric: str
    target: float

    @cached_property
    def _subject(self) -> Subject:
        return subject_of(self.recipe.setup, self.key)

    def checked(self, in_percent: bool) -> "Search":
        """The same search with its metric spelt out. A rate above 1 is a percentage. Raises Fault."""
        if not self._subject.is_number:
            raise fault("lab-not-a-number-option", key=self.key)
        whole = self._subject.is_whole
        if self.low >= self.high or (whole and (self.low % 1 or self.high % 1)):
            raise fault("lab-bad-range", key=self.key, whole=whole)
        metric = find_metric(self.metric, self.base.batch.variants[0])
        rate = is_rate(metric)
        target = self.target / PERCENT if rate and (in_percent or self.target > 1) else self.target
        if target < 0 or (target > 1 if rate else in_percent):
            raise fault("lab-bad-target", metric=metric, rate=rate)
        for end in (self.low, self.high):
            self.recipe.with_values({self.key: self._rounded(end)})
        return replace(self, metric=metric, target=target)

    def __call__(self, pool: Pool, progress: Progress) -> Results:
        batch = self.base.batch
        tuning = Tuning(self.key, self._subject.label, self.metric, self.target)
        results = self._search(tuning, pool, progress)
        if tuning.trials and not results.stopped:
            tuning.best = min(tuning.trials, key=lambda each: abs(tuning.trials[each].value - self.target))
            variants = (*batch.variants, self.recipe.with_values({self.key: tuning.best}))
            fresh = replace(batch, variants=variants, seed=hashed(batch.seed, "confirm") % FRESH_SEEDS)
            results = replace(self.base, batch=fresh, enough=partial(is_measured, self.metric))(
                pool, progress
            )
        results.tuning = tuning
        return results

    def _search(self, tuning: Tuning, pool: Pool, progress: Progress) -> Results:
        """Fills in the trials, and returns the last results that have any games."""
        batch, step = self.base.batch, (self.high - self.low) / (FIRST_TRIALS - 1)
        queue = list(dict.fromkeys(self._rounded(self.low + step * place) for place in range(FIRST_TRIALS)))
        most = len(queue) + MOST_HALVINGS
        tried: set[float] = set()
        confirming = CONFIRMED_VARIANTS * self.base.games_a_variant
        latest = Results(batch.variants, batch)
        while queue and len(tried) < most and not latest.stopped:
            progress.total = progress.done + (len(queue) + EXPECTED_HALVINGS) * batch.games + confirming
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
            variant = self.recipe.with_values({self.key: value})
        except Fault:  # The game cannot be played with this value, though it can with both ends.
            return None
        return run_batch(replace(self.base.batch, variants=(variant,)), pool, progress, enough=self._has_told)

    def _has_told(self, trial: Results) -> bool:
        """A trial need only say on which side of the target it lies."""
        found = trial.base.tally.estimate(self.metric)
        is_far = found.games >= FEWEST_TO_TELL and abs(found.value - self.target) > FAR * found.margin
        return is_far or is_measured(self.metric, trial)

    def _halves(self, tuning: Tuning) -> list[float]:
        """The middle of each gap across which the target is passed, unless chance hides the difference."""
        return [
            self._rounded((low + high) / 2)
            for (low, first), (high, second) in pairwise(sorted(tuning.trials.items()))
            if (first.value - self.target) * (second.value - self.target) < 0
            and not (first.holds(second.value) and second.holds(first.value))
        ]

    def _rounded(self, value: float) -> float:
        return round(value) if self._subject.is_whole else round(value, DECIMALS)
