"""A variant against the base, in words: its verdict, its rules, what else it changes and what to try next."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from game.catalogue import game_class
from game.core.messages import Message, say, sentences
from game.core.options import Option, declared_options
from game.core.setup import Setup
from game.files.differences import differences_between
from game.files.numbers import Number, numbers_of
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
from game.lab.results import Column, Results, Significance, contest_kinds, telling_kinds
from game.lab.statistics import Estimate
from game.lab.strength_words import Strength, strengths_of
from game.lab.tally import family, is_rate
from game.lab.verdicts import (
    Judgement,
    deviation,
    even_setting,
    games_to_settle,
    is_narrow,
    most_uneven,
    tuned_verdict,
)

OUTCOMES = ("wins", "seat", "ending")


def verdict_sentence(found: Judgement) -> Message:
    margin = rounded(found.margin, 0, True)
    return say("lab-verdict", fairness=found.fairness, length=found.length, margin=margin)


def _other_seat_files(before: Setup, after: Setup) -> Iterator[Message]:
    """Each army or character that is another, and its numbers that differ from those of the same name."""
    files = game_class(after.game).box.seat_files
    if not files or before.seat_files == after.seat_files:
        return
    option = next(each for each in declared_options(type(after.options)) if each.key == files.option)
    was, now = (
        ", ".join(Path(name).stem for name in getattr(each.options, option.key)) or say("lab-key-unset")
        for each in (before, after)
    )
    now = say("core-edited", name=now) if now == was else now
    yield say("lab-key-changed", name=option.label(after.game), now=now, before=was)
    usual = _seats_numbers(before)
    for key, number in _seats_numbers(after).items():
        if key in usual and usual[key].value != number.value:
            yield say("lab-key-changed", name=number.label, now=number.shown, before=usual[key].shown)


def _seats_numbers(setup: Setup) -> dict[tuple[object, ...], Number]:
    """By seat, and by their names within its file."""
    own = (each for each in numbers_of(setup) if each.place.path[0] == "seat_files")
    return {(each.place.path[1], *(names[0] for names in each.place.steps[2:])): each for each in own}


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
    elif not (column.sittings or base.sittings):
        lines += _other_seat_files(before, after)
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
        return say("lab-next-into-play", why=_why_alike(column, results))
    if results.tuning and (verdict := tuned_verdict(results)) != "missed":
        return say(f"lab-next-{verdict}")
    if strongest := _strongest_if_added(column, results):
        return say("lab-next-weaken", name=strongest.label)
    was, now = most_uneven(base), most_uneven(column)
    if not (was and now and found.unevenness):
        return say("lab-next-endings")
    if found.fairness == "undecided" and not is_narrow(found.unevenness, found.margin):
        games = games_to_settle(found, min(column.tally.games, base.tally.games))
        return say("lab-next-games", games=games, bots=not column.sittings)
    lean, share = deviation(column.tally, now), column.tally.estimate(now)
    may_be_even = share.holds(column.tally.even_share(now))
    if may_be_even and share.margin > GOOD_MARGIN and results.batch:
        return say("lab-next-edge", share=_share(column, now))
    if may_be_even or abs(lean) <= found.margin:
        return say("lab-next-table", length=found.length)
    if (setting := even_setting(base, column, now)) and not _was_tried(*setting, results):
        option, value = setting
        label = say(
            "lab-setting", option=option.label(results.game), value=option.value_label(results.game, value)
        )
        return say("lab-next-value", setting=label, metric=metric_label(column, now))
    if base.has(now) and lean * (before := deviation(base.tally, now)) < 0 and abs(before) > found.margin:
        return say("lab-next-between", share=_share(column, now))
    return say("lab-next-even-out", fairness=found.fairness, share=_share(column, now))


def _strongest_if_added(column: Column, results: Results) -> Strength | None:
    dealt = [each for each in strengths_of(results)[column].values() if each.kind == "dealt"]
    top = max(dealt, key=lambda each: each.estimate.value, default=None)
    return top if top and top.stands_out and top.name in results.added_in(column) else None


def _was_tried(option: Option, value: float, results: Results) -> bool:
    return any(getattr(each.variant.setup.options, option.key) == value for each in results.columns)


def other_changes(column: Column, results: Results, significance: Significance) -> list[Message]:
    """What else a variant clearly does to the game."""
    base, added = results.base_of(column), results.added_in(column)
    uses = [_use(column, name) for name in added if column.tally.total(f"use.{name}")][:MOST_SENTENCES]
    alike = [say("lab-plays-alike", why=_why_alike(column, results))] if _plays_alike(column, base) else []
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
    outcomes = {each for tally in (ours, theirs) for kind in OUTCOMES for each in tally.metrics(kind)}
    same_ends = all(ours.total(each) == theirs.total(each) for each in outcomes)
    return same_places and same_ends and ours.actions == theirs.actions and ours.lengths == theirs.lengths


def _why_alike(column: Column, results: Results) -> str:
    if column.variant.setup == results.base_of(column).variant.setup:
        return "base"
    return "idle" if any(column.tally.total(f"use.{name}") for name in results.added_in(column)) else "unused"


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
