"""The sentences that open a report."""

import math
from collections.abc import Iterator, Sequence
from typing import Literal

from msgspec import Struct

from game.core.messages import Message, Wording, say, sentences
from game.lab.conclusions import (
    differences_in_words,
    distinct_metrics,
    next_step,
    other_changes,
    rules_in_words,
    verdict_sentence,
)
from game.lab.evening import opening, versions_in_words
from game.lab.figures import (
    MOST_SENTENCES,
    amount,
    entrant_label,
    figure,
    first_few,
    interval,
    level_word,
    metric_figure,
    metric_label,
    rounded,
)
from game.lab.results import (
    Balance,
    Column,
    Results,
    Significance,
    Tuning,
    has_unlike_players,
    telling_kinds,
)
from game.lab.statistics import FEWEST_TO_TELL, PERCENT
from game.lab.strength_words import standing_out
from game.lab.tally import is_rate
from game.lab.verdicts import Judgement, fairness_metrics, judgement, tuned_verdict


class Finding(Struct, frozen=True):
    """A plain sentence or two. `clear` marks a difference that was found, and `warning` something amiss.

    `details` are lines to go under it.
    """

    wording: Wording
    tone: Literal["plain", "clear", "warning"] = "plain"
    details: tuple[Wording, ...] = ()

    @property
    def lines(self) -> tuple[Wording, ...]:
        return self.wording, *self.details


def findings(results: Results, significance: Significance) -> list[Finding]:
    found = [] if results.tuning is None else [_tuned(results.tuning, results)]
    if not results.base.tally.games:
        return [*found, Finding(say("lab-no-games"), "warning")]
    if results.base.variant.played_by:
        return list(_of_a_folder(results, significance))
    found += balanced(results.balance, results) if results.balance else _compared(results, significance)
    found += _strong_and_weak(results)
    for column in results.columns:
        found += [Finding(_about(column, results, [each]), "warning") for each in _troubles(column, results)]
    return found


def _strong_and_weak(results: Results) -> list[Finding]:
    return [Finding(_about(column, results, said), "clear") for column, said in standing_out(results)]


def _of_a_folder(results: Results, significance: Significance) -> Iterator[Finding]:
    """An evening has too few games for a verdict, and need not say so of each variant."""
    yield Finding(opening(results))
    many = [each for each in results.columns if each.tally.games >= FEWEST_TO_TELL]
    judged = [each for each in many if each.compared_with in many]
    yield from _judged([each for each in judged if each.sittings], results, significance)
    yield from (Finding(title, details=lines) for title, lines in versions_in_words(results))
    yield from _judged([each for each in judged if each.batches], results, significance)
    for column in (each for each in many if each not in judged):
        yield Finding(_about(column, results, _overview(column, results, significance)))
    yield from _strong_and_weak(results)
    for column in (each for each in results.columns if each.batches):
        yield from (
            Finding(_about(column, results, [each]), "warning") for each in _troubles(column, results)
        )
    saved = [each for each in results.columns if each.sittings]
    names = {name: label for each in saved for name, label in each.components.items()}
    if unused := [label for name, label in names.items() if all(each.is_unused(name) for each in saved)]:
        yield Finding(say("lab-never-used", names=first_few(unused)), "warning")


def _from_position(results: Results) -> Iterator[Finding]:
    """Who would win. The shares leave out draws, so those are told too."""
    told = results.columns if len(results.columns) <= MOST_SENTENCES else [results.base]
    for column in told if results.base.variant.position else ():
        shares = [
            say("lab-from-share", name=entrant_label(column, metric), figure=metric_figure(column, metric))
            for metric in fairness_metrics(column)
        ]
        said = [say("lab-from-shares", shares=shares)] if shares else []
        if column.tally.total("draws"):
            said.append(say("lab-from-draws", figure=metric_figure(column, "draws"), others=bool(shares)))
        if said:
            yield Finding(_about(column, results, said))


def _compared(results: Results, significance: Significance) -> Iterator[Finding]:
    yield from _judged(results.columns[1:], results, significance)
    yield from _from_position(results)
    yield Finding(_about(results.base, results, _overview(results.base, results, significance)))


def _judged(columns: Sequence[Column], results: Results, significance: Significance) -> Iterator[Finding]:
    judged = {column: judgement(results, column) for column in columns}
    fairest_first = sorted(judged, key=lambda each: _gain(judged[each]))
    advised = fairest_first if len(judged) <= MOST_SENTENCES else fairest_first[:1]
    for column, found in judged.items():
        news, base = other_changes(column, results, significance), results.base_of(column)
        details = [rules_in_words(column, base), *differences_in_words(column, base, found)]
        details += [sentences(news)] if news else []
        details += [say("lab-next", text=next_step(column, results, found))] if column in advised else []
        is_clear = not {found.fairness, found.length} <= {"same", "undecided"}
        headline = _about(column, results, [verdict_sentence(found)])
        yield Finding(headline, "clear" if is_clear else "plain", tuple(details))


def balanced(balance: Balance, results: Results) -> list[Finding]:
    """The verdict, and then the shares that it rests on."""
    base, kind = results.base, results.base.survey.fairness
    said = [Finding(balance_sentence(balance, results), "clear" if balance.offer else "plain")]
    for metric in base.tally.metrics(kind):
        label, before = metric_label(base, metric), metric_figure(base, metric)
        if balance.best:
            after = metric_figure(results.columns[-1], metric)
            said.append(Finding(say("lab-balance-shares", metric=label, before=before, after=after)))
        else:
            said.append(Finding(say("lab-stated", metric=label, figure=before)))
    return said


def balance_sentence(balance: Balance, results: Results) -> Message:
    base, survey = results.base, results.base.survey
    games = base.tally.games + (balance.measured if balance.best else 0)
    margins = (base.tally.estimate(each).margin for each in base.tally.metrics(survey.fairness))
    return say(
        "lab-balance-fair-after-all"
        if balance.best and balance.verdict == "fair"
        else f"lab-balance-{balance.verdict}",
        side=survey.label(survey.fairness, balance.behind),
        change=balance.best.label if balance.best else "",
        games=games if balance.verdict == "fair" else base.tally.games,
        points=round(max(margins, default=0) * PERCENT),
    )


def _about(column: Column, results: Results, said: Sequence[Message]) -> Message:
    """With several variants, each paragraph names its own."""
    if len(results.columns) == 1 and results.tuning is None:
        return sentences(said)
    return say("lab-about", name=column.variant.title, text=sentences(said))


def _gain(found: Judgement) -> float:
    return found.unevenness.value if found.unevenness else math.inf


def _overview(column: Column, results: Results, significance: Significance) -> list[Message]:
    said = []
    if (length := column.tally.estimate("turns")).games:
        turns, margin = (rounded(each, length.margin, False) for each in (length.value, length.margin))
        said.append(say("lab-length" if margin else "lab-length-exact", turns=turns, margin=margin))
    if has_unlike_players(results):
        best = max(column.tally.metrics("wins"), key=column.tally.total)
        said.append(say("lab-stated", metric=metric_label(column, best), figure=metric_figure(column, best)))
    said += [] if column.variant.position else evenness(column, significance, telling_kinds(column))
    if column.survey.goals and column.tally.total("draws") and not column.variant.position:
        said.append(
            say("lab-stated", metric=metric_label(column, "draws"), figure=metric_figure(column, "draws"))
        )
    return [*said, *_skill(column, results.expert)]


def _skill(column: Column, expert: str) -> Iterator[Message]:
    """Against the best of the weaker bots."""
    for level, share in list(column.skill.items())[-1:]:
        even = column.tally.even_wins
        if share.games >= FEWEST_TO_TELL:
            yield say(
                "lab-skill-pays" if share.low > even else "lab-skill-unclear",
                expert=level_word(expert),
                level=level_word(level),
                figure=figure(share, True),
                even=amount(even, True, 1),
            )


def evenness(column: Column, significance: Significance, kinds: Sequence[str]) -> list[Message]:
    tally = column.tally
    metrics = [metric for kind in kinds for metric in tally.metrics(kind)]
    if max((tally.sums(metric).games for metric in metrics), default=0) < FEWEST_TO_TELL:
        return [say("lab-too-few-to-judge")]
    return _edges(column, significance, kinds) or [say("lab-even")]


def _edges(column: Column, significance: Significance, kinds: Sequence[str]) -> list[Message]:
    """Who clearly wins more than an even share, or failing that, less."""
    tally = column.tally
    metrics = [metric for kind in kinds for metric in tally.metrics(kind)]
    uneven = [metric for metric in metrics if significance.is_uneven(column, metric)]
    ahead = [each for each in uneven if tally.estimate(each).value > tally.even_share(each)]
    return [
        say(
            "lab-uneven",
            metric=metric_label(column, metric),
            figure=metric_figure(column, metric),
            even=amount(tally.even_share(metric), True, 1),
        )
        for metric in distinct_metrics(column, ahead or uneven)
    ]


def _troubles(column: Column, results: Results) -> Iterator[Message]:
    tally = column.tally
    if crashed := tally.total("crashed"):
        error = next(each.error for each in tally.kept if each.why == "crashed")
        yield say("lab-crashed", count=crashed, error=error)
    if unfinished := tally.total("unfinished"):
        yield say("lab-unfinished", count=unfinished, most=(results.batch or column.batches[0]).max_actions)
    # What the game already had may have been used before the position.
    awaited = results.added_in(column) if column.variant.position else column.components
    if unused := [column.components[name] for name in column.never_used() if name in awaited]:
        yield say("lab-never-used", names=first_few(unused))
    if unscored := [column.survey.goals[name].label for name in column.never_scored()]:
        yield say("lab-never-scored", names=first_few(unscored))


def _tuned(tuning: Tuning, results: Results) -> Finding:
    column, rate = results.columns[-1], is_rate(tuning.metric)
    metric, target = metric_label(column, tuning.metric), amount(tuning.target, rate)
    aim = {"key": tuning.label, "metric": metric, "target": target}
    found = column.tally.estimate(tuning.metric)
    if not tuning.trials and not results.stopped:
        return Finding(say("lab-tune-no-data", **aim), "warning")
    if tuning.best is None or not found.games:
        return Finding(say("lab-tune-stopped", **aim), "warning")
    verdict = tuned_verdict(results)
    is_near = tuning.in_reach or verdict == "met" or found.holds(tuning.target)
    key = f"lab-tune-{verdict}" if is_near else "lab-tune-out-of-reach"
    # Rounded as usual, an interval that just misses the target could seem to hold it.
    low, high = (rounded(each, 0, rate) for each in (found.low, found.high))
    span = say("lab-interval", low=low, high=high) if verdict == "missed" else interval(found, rate)
    said = say(key, value=tuning.best, figure=figure(found, rate), interval=span, games=found.games, **aim)
    return Finding(said, "clear" if verdict == "met" else "warning")
