"""A variant against the base, in words: its verdict, its rules, what else it changes and what to try next."""

from collections.abc import Iterator, Mapping, Sequence

from game.core.messages import Message, say, sentences
from game.files.differences import differences_between
from game.lab.figures import (
    GOOD_MARGIN,
    MOST_NAMES,
    MOST_SENTENCES,
    figure,
    metric_figure,
    metric_label,
    padded,
    rounded,
)
from game.lab.results import (
    Column,
    Results,
    Significance,
    contest_kinds,
    telling_kinds,
)
from game.lab.statistics import Estimate
from game.lab.tally import family, is_rate
from game.lab.verdicts import (
    Judgement,
    deviation,
    even_setting,
    games_to_settle,
    is_narrow,
    most_uneven,
)


def verdict_sentence(found: Judgement) -> Message:
    margin = rounded(found.margin, 0, True)
    return say("lab-verdict", fairness=found.fairness, length=found.length, margin=margin)


def rules_in_words(column: Column, base: Column) -> Message:
    lines = [each.line for each in differences_between(base.variant.setup, column.variant.setup)]
    before, after = base.variant.setup, column.variant.setup
    swept = [
        say(
            "lab-key-changed", name=each.label, now=each.shown, before=each.base_shown or say("lab-key-unset")
        )
        for each in column.variant.settings
        if not each.is_base
    ]
    # The differences do not look inside an army or an objective.
    if swept and (before.seat_files, before.declared) != (after.seat_files, after.declared):
        lines = swept
    if len(lines) > MOST_NAMES:
        lines[MOST_NAMES:] = [say("lab-more-rules", count=len(lines) - MOST_NAMES)]
    return say("lab-its-rules", text=sentences(lines)) if lines else say("lab-same-rules")


def _signed(estimate: Estimate, rate: bool) -> dict[str, Message]:
    """A difference and the ends of its interval, each with its sign."""
    margin = min(estimate.margin, estimate.value - estimate.low, estimate.high - estimate.value)
    if not estimate.holds(0):  # An end that is rounded to zero would seem to belie the verdict.
        margin = min(margin, abs(estimate.low), abs(estimate.high))
    numbers = {"by": estimate.value, "low": estimate.low, "high": estimate.high}
    return {
        name: say("lab-signed", sign=_sign(rounded(each, margin, rate)), size=padded(abs(each), margin, rate))
        for name, each in numbers.items()
    }


def _sign(number: float) -> str:
    return "plus" if number > 0 else "minus" if number < 0 else "none"


def _share(column: Column, metric: str) -> Message:
    return say("lab-share", metric=metric_label(column, metric), figure=metric_figure(column, metric))


def differences_in_words(column: Column, base: Column, found: Judgement) -> Iterator[Message]:
    was, now = most_uneven(base), most_uneven(column)
    if found.unevenness and was and now:
        shares = {"before": _share(base, was), "now": _share(column, now)}
        yield say("lab-fairness-change", **_signed(found.unevenness, True), **shares)
        if found.is_luckless:
            yield say("lab-luck-taken-out")
    else:
        yield say("lab-too-few-to-judge")
    if found.turns:
        before = figure(base.tally.estimate("turns"), False)
        yield say("lab-length-change", **_signed(found.turns, False), before=before)
    else:
        yield say("lab-too-few-finished")


def next_step(column: Column, results: Results, found: Judgement) -> Message:
    base = results.base_of(column)
    if _plays_alike(column, base):
        return say("lab-next-into-play")
    was, now = most_uneven(base), most_uneven(column)
    if not (was and now and found.unevenness):
        return say("lab-next-endings")
    if found.fairness == "undecided" and not is_narrow(found.unevenness, found.margin):
        return say("lab-next-games", games=games_to_settle(found), bots=not column.sittings)
    lean, share = deviation(column.tally, now), column.tally.estimate(now)
    may_be_even = share.holds(column.tally.even_share(now))
    if may_be_even and share.margin > GOOD_MARGIN and results.batch:
        return say("lab-next-edge", share=_share(column, now))
    if may_be_even or abs(lean) <= found.margin:
        return say("lab-next-table", length=found.length)
    if setting := even_setting(base, column, now):
        option, value = setting
        label = say(
            "lab-setting", option=option.label(results.game), value=option.value_label(results.game, value)
        )
        return say("lab-next-value", setting=label, metric=metric_label(column, now))
    if base.has(now) and lean * (before := deviation(base.tally, now)) < 0 and abs(before) > found.margin:
        return say("lab-next-between", share=_share(column, now))
    return say("lab-next-even-out", fairness=found.fairness, share=_share(column, now))


def other_changes(column: Column, results: Results, significance: Significance) -> list[Message]:
    """What else a variant clearly does to the game."""
    base, added = results.base_of(column), results.added_in(column)
    uses = [_use(column, name) for name in added if column.tally.total(f"use.{name}")][:MOST_SENTENCES]
    alike = [say("lab-plays-alike")] if _plays_alike(column, base) else []
    clear = {metric: each.estimate for metric, each in significance.changes(column).items() if each.clear}
    winners = [
        metric for kind in ("wins", *telling_kinds(column)) for metric in clear if family(metric) == kind
    ]
    gainers = distinct_metrics(column, [metric for metric in winners if clear[metric].value > 0] or winners)
    others = _other_news(clear, ("wins", *contest_kinds(column)), bool(added))
    return [
        *(_moved(column, base, each) for each in gainers),
        *uses,
        *(_moved(column, base, each) for each in others),
        *alike,
    ]


def _other_news(clear: Mapping[str, Estimate], kinds: Sequence[str], has_additions: bool) -> list[str]:
    """The surest changes, other than in length and in who wins."""
    metrics = [each for each in clear if family(each) not in (*kinds, "turns")]
    # It is no news that a longer game has more of everything, nor that a new card crowds out the others.
    if "turns" in clear:
        metrics = [each for each in metrics if is_rate(each)]
    if has_additions:
        metrics = [each for each in metrics if family(each) != "use"]
    return sorted(metrics, key=lambda each: -abs(clear[each].value) / clear[each].margin)[:MOST_SENTENCES]


def _use(column: Column, name: str) -> Message:
    return say("lab-new-use", name=column.components[name], figure=metric_figure(column, f"use.{name}"))


def _plays_alike(column: Column, base: Column) -> bool:
    ours, theirs = column.tally, base.tally
    same_places = all(ours.places[layer] == theirs.places[layer] for layer in column.survey.layers)
    return same_places and ours.actions == theirs.actions and ours.lengths == theirs.lengths


def distinct_metrics(column: Column, metrics: Sequence[str]) -> list[str]:
    """A side of the table may also be a seat, and then one sentence is enough."""
    by_sums: dict[tuple[int, int], str] = {}
    for metric in metrics:
        sums = column.tally.sums(metric)
        by_sums.setdefault((sums.x, sums.n), metric)
    return list(by_sums.values())[:MOST_SENTENCES]


def _moved(column: Column, base: Column, metric: str) -> Message:
    now, before, rate = column.tally.estimate(metric), base.tally.estimate(metric), is_rate(metric)
    label, rises = metric_label(column, metric), now.value > before.value
    return say("lab-moved", metric=label, rises=rises, before=figure(before, rate), now=figure(now, rate))
