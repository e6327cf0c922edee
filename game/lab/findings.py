"""Results in words: metrics and their figures, the sentences that open a report, and its cautions."""

import math
from collections.abc import Iterator, Mapping, Sequence
from decimal import Decimal
from typing import Literal

from msgspec import Struct

from game.core.level import Level
from game.core.messages import Message, Wording, say, sentences
from game.core.setup import Seat
from game.core.teams import team_name
from game.files.differences import differences_between
from game.lab.evening import opening, versions_in_words
from game.lab.house import reminders_in
from game.lab.results import (
    Balance,
    Column,
    Results,
    Tuning,
    Verdicts,
    contest_kinds,
    has_unlike_players,
    telling_kinds,
)
from game.lab.scoring import OF_OBJECTIVES
from game.lab.sittings import DECIDING, OF_PEOPLE
from game.lab.statistics import FEWEST_TO_TELL, PERCENT, Estimate
from game.lab.strength_words import left_out, standing_out
from game.lab.tally import TEAM, family, is_rate, member
from game.lab.verdicts import (
    Judgement,
    deviation,
    even_setting,
    fairness_metrics,
    games_to_settle,
    is_narrow,
    judgement,
    most_uneven,
    round_games,
    standard_of,
    target_verdict,
)

DIGITS_BY_MARGIN = ((2.0, 0), (0.2, 1))
MOST_DIGITS = 2
MOST_SENTENCES = 3
MOST_NAMES = 8
MOST_WARNINGS = 10
GOOD_MARGIN = 0.05
GAMES_FOR_GOOD_MARGIN = 400
"""That many games give a win rate near a half to within five points."""


def rounded(value: float, margin: float, rate: bool) -> float:
    """To no more digits than its interval can bear. A rate becomes a percentage."""
    number = round(value * PERCENT if rate else value, _digits(margin, rate))
    return int(number) if number == int(number) else number


def _padded(value: float, margin: float, rate: bool) -> Decimal | float:
    """Rounded, with its last zeros, so that a figure and its interval line up. An exact one needs none."""
    number = rounded(value, margin, rate)
    return Decimal(f"{number:.{_digits(margin, rate)}f}") if margin else number


def _digits(margin: float, rate: bool) -> int:
    shown = margin * PERCENT if rate else margin
    return next((digits for least, digits in DIGITS_BY_MARGIN if shown >= least), MOST_DIGITS)


def amount(value: float, rate: bool, margin: float = 0.0) -> Message:
    return say("lab-percent" if rate else "lab-number", value=_padded(value, margin, rate))


def figure(estimate: Estimate, rate: bool) -> Message:
    return amount(estimate.value, rate, estimate.margin)


def interval(estimate: Estimate, rate: bool) -> Message:
    if not rate and estimate.games < 2:
        return say("lab-no-interval")
    low, high = (_padded(each, estimate.margin, rate) for each in (estimate.low, estimate.high))
    return say("lab-interval" if low >= 0 else "lab-interval-below-zero", low=low, high=high)


def level_title(level: Level) -> Message:
    return say("lab-translated", en=level.title("en"), fr=level.title("fr"))


def level_word(level: str) -> Message:
    return say("lab-level", level=level)


def bot_label(level: str) -> Message:
    return say(f"lab-bot-{level}", fallback=level)


def player_label(players: tuple[Seat, ...], player: int) -> Wording:
    seat = players[player]
    if seat.name or players.count(seat) == 1:
        return seat.name or bot_label(seat.kind)
    return say("lab-numbered", name=bot_label(seat.kind), number=players[: player + 1].count(seat))


def entrant_label(column: Column, metric: str) -> Wording:
    """What a metric's member is called in a chart of its family."""
    kind, name = family(metric), member(metric)
    if kind in ("seat", "order"):
        return say(f"lab-{kind}-label", number=int(name) + 1)
    if kind == TEAM:
        return team_name(int(name))
    if kind == "wins":
        return player_label(column.players, int(name))
    if kind == "player" and column.variant.position:
        return column.variant.position.players[name]
    if kind in ("player", DECIDING):
        return bot_label(name) if name.isalpha() else name
    if kind == "use":
        return column.components.get(name, name)
    if kind == "counter":
        return column.counters.get(name, name)
    if kind in OF_OBJECTIVES:
        goal, _, side = name.partition(".")
        label, survey = column.survey.goals[goal].label, column.survey
        return say("lab-goal-for", name=label, side=survey.label(survey.fairness, side)) if side else label
    if kind == "ending":
        return say(f"lab-ending-{name}", fallback=name)
    return column.survey.label(kind, name) if name else say(f"lab-metric-{kind}")


def metric_label(column: Column, metric: str) -> Wording:
    """What a metric is called on its own."""
    name, kind = entrant_label(column, metric), family(metric)
    if not member(metric):
        return name
    if kind == "use" and member(metric) in column.house_uses:
        return say("lab-metric-house", name=name)
    return say(f"lab-metric-{kind}", name=name, fallback=say("lab-metric-wins", name=name))


def with_interval(estimate: Estimate, rate: bool) -> Message:
    return say("lab-with-interval", figure=figure(estimate, rate), interval=interval(estimate, rate))


def metric_figure(column: Column, metric: str) -> Message:
    found = column.tally.estimate(metric)
    if family(metric) in OF_PEOPLE:
        return say("lab-with-interval", figure=in_tenths(found), interval=interval(found, False))
    return with_interval(found, is_rate(metric))


def in_tenths(estimate: Estimate) -> Message:
    """What people did is a fact about their evening, however little it says of other evenings."""
    return amount(estimate.value, False, margin=1)


def trial_label(tuning: Tuning, value: float) -> Message:
    return say("lab-setting", option=tuning.label, value=value)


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


def findings(results: Results, verdicts: Verdicts) -> list[Finding]:
    found = [] if results.tuning is None else [_tuned(results.tuning, results)]
    if not results.base.tally.games:
        return [*found, Finding(say("lab-no-games"), "warning")]
    if results.base.variant.played_by:
        return list(_of_a_folder(results, verdicts))
    found += _from_position(results)
    found += balanced(results.balance, results) if results.balance else _compared(results, verdicts)
    found += _strong_and_weak(results)
    for column in results.columns:
        found += [Finding(_about(column, results, [each]), "warning") for each in _troubles(column, results)]
    return found


def _strong_and_weak(results: Results) -> list[Finding]:
    return [Finding(_about(column, results, said), "clear") for column, said in standing_out(results)]


def _of_a_folder(results: Results, verdicts: Verdicts) -> Iterator[Finding]:
    """An evening has too few games for a verdict, and need not say so of each variant."""
    yield Finding(opening(results))
    many = [each for each in results.columns if each.tally.games >= FEWEST_TO_TELL]
    judged = [each for each in many if each.compared_with in many]
    yield from _judged([each for each in judged if each.sittings], results, verdicts)
    yield from (Finding(title, details=lines) for title, lines in versions_in_words(results))
    yield from _judged([each for each in judged if each.batches], results, verdicts)
    for column in (each for each in many if each not in judged):
        yield Finding(_about(column, results, _overview(column, results, verdicts)))
    yield from _strong_and_weak(results)
    for column in (each for each in results.columns if each.batches):
        yield from (
            Finding(_about(column, results, [each]), "warning") for each in _troubles(column, results)
        )
    saved = [each for each in results.columns if each.sittings]
    names = {name: label for each in saved for name, label in each.components.items()}
    if unused := [label for name, label in names.items() if all(each.is_unused(name) for each in saved)]:
        yield Finding(say("lab-never-used", names=_first_few(unused)), "warning")


def _from_position(results: Results) -> Iterator[Finding]:
    """Who would win, which is what a player asks first."""
    told = results.columns if len(results.columns) <= MOST_SENTENCES else [results.base]
    for column in told if results.base.variant.position else ():
        shares = [
            say("lab-from-share", name=entrant_label(column, metric), figure=metric_figure(column, metric))
            for metric in fairness_metrics(column)
        ]
        if shares:
            yield Finding(_about(column, results, [say("lab-from-shares", shares=shares)]))


def _compared(results: Results, verdicts: Verdicts) -> Iterator[Finding]:
    yield from _judged(results.columns[1:], results, verdicts)
    yield Finding(_about(results.base, results, _overview(results.base, results, verdicts)))


def _judged(columns: Sequence[Column], results: Results, verdicts: Verdicts) -> Iterator[Finding]:
    judged = {column: judgement(results, column) for column in columns}
    advised = (
        set(judged) if len(judged) <= MOST_SENTENCES else {min(judged, key=lambda each: _gain(judged[each]))}
    )
    for column, found in judged.items():
        news, base = _news(column, results, verdicts), results.base_of(column)
        details = [_rules(column, base), *_differences(column, base, found)]
        details += [sentences(news)] if news else []
        details += [say("lab-next", text=_next_step(column, results, found))] if column in advised else []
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


def verdict_sentence(found: Judgement) -> Message:
    margin = rounded(found.margin, 0, True)
    return say("lab-verdict", fairness=found.fairness, length=found.length, margin=margin)


def _gain(found: Judgement) -> float:
    return found.unevenness.value if found.unevenness else math.inf


def _rules(column: Column, base: Column) -> Message:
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
        name: say(
            "lab-signed", sign=_sign(rounded(each, margin, rate)), size=_padded(abs(each), margin, rate)
        )
        for name, each in numbers.items()
    }


def _sign(number: float) -> str:
    return "plus" if number > 0 else "minus" if number < 0 else "none"


def _share(column: Column, metric: str) -> Message:
    return say("lab-share", metric=metric_label(column, metric), figure=metric_figure(column, metric))


def _differences(column: Column, base: Column, found: Judgement) -> Iterator[Message]:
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


def _next_step(column: Column, results: Results, found: Judgement) -> Message:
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


def _news(column: Column, results: Results, verdicts: Verdicts) -> list[Message]:
    """What else a variant clearly does to the game."""
    base, added = results.base_of(column), results.added_in(column)
    uses = [_use(column, name) for name in added if column.tally.total(f"use.{name}")][:MOST_SENTENCES]
    alike = [say("lab-plays-alike")] if _plays_alike(column, base) else []
    clear = {metric: each.estimate for metric, each in verdicts.changes(column).items() if each.clear}
    winners = [
        metric for kind in ("wins", *telling_kinds(column)) for metric in clear if family(metric) == kind
    ]
    gainers = _distinct(column, [metric for metric in winners if clear[metric].value > 0] or winners)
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


def _distinct(column: Column, metrics: Sequence[str]) -> list[str]:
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


def _overview(column: Column, results: Results, verdicts: Verdicts) -> list[Message]:
    said = []
    if (length := column.tally.estimate("turns")).games:
        turns, margin = (rounded(each, length.margin, False) for each in (length.value, length.margin))
        said.append(say("lab-length" if margin else "lab-length-exact", turns=turns, margin=margin))
    if has_unlike_players(results):
        best = max(column.tally.metrics("wins"), key=column.tally.total)
        said.append(say("lab-stated", metric=metric_label(column, best), figure=metric_figure(column, best)))
    said += [] if column.variant.position else evenness(column, verdicts, telling_kinds(column))
    if column.survey.goals and column.tally.total("draws"):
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


def evenness(column: Column, verdicts: Verdicts, kinds: Sequence[str]) -> list[Message]:
    tally = column.tally
    metrics = [metric for kind in kinds for metric in tally.metrics(kind)]
    if max((tally.sums(metric).games for metric in metrics), default=0) < FEWEST_TO_TELL:
        return [say("lab-too-few-to-judge")]
    return _edges(column, verdicts, kinds) or [say("lab-even")]


def _edges(column: Column, verdicts: Verdicts, kinds: Sequence[str]) -> list[Message]:
    """Who clearly wins more than an even share, or failing that, less."""
    tally = column.tally
    metrics = [metric for kind in kinds for metric in tally.metrics(kind)]
    uneven = [metric for metric in metrics if verdicts.is_uneven(column, metric)]
    ahead = [each for each in uneven if tally.estimate(each).value > tally.even_share(each)]
    return [
        say(
            "lab-uneven",
            metric=metric_label(column, metric),
            figure=metric_figure(column, metric),
            even=amount(tally.even_share(metric), True, 1),
        )
        for metric in _distinct(column, ahead or uneven)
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
        yield say("lab-never-used", names=_first_few(unused))
    if unscored := [column.survey.goals[name].label for name in column.never_scored()]:
        yield say("lab-never-scored", names=_first_few(unscored))


def _first_few(names: Sequence[Wording]) -> list[Wording]:
    others = [say("lab-others", count=len(names) - MOST_NAMES)] if len(names) > MOST_NAMES else []
    return [*names[:MOST_NAMES], *others]


def _tuned(tuning: Tuning, results: Results) -> Finding:
    column, rate = results.columns[-1], is_rate(tuning.metric)
    metric, target = metric_label(column, tuning.metric), amount(tuning.target, rate)
    aim = {"key": tuning.label, "metric": metric, "target": target}
    found = column.tally.estimate(tuning.metric)
    if not tuning.trials and not results.stopped:
        return Finding(say("lab-tune-no-data", **aim), "warning")
    if tuning.best is None or not found.games:
        return Finding(say("lab-tune-stopped", **aim), "warning")
    standard = standard_of(results)
    verdict = target_verdict(found, tuning.metric, tuning.target, standard)
    is_near = tuning.in_reach or verdict == "met" or found.holds(tuning.target)
    key = f"lab-tune-{verdict}" if is_near else "lab-tune-out-of-reach"
    # Rounded as usual, an interval that just misses the target could seem to hold it.
    low, high = (rounded(each, 0, rate) for each in (found.low, found.high))
    span = say("lab-interval", low=low, high=high) if verdict == "missed" else interval(found, rate)
    said = say(key, value=tuning.best, figure=figure(found, rate), interval=span, games=found.games, **aim)
    return Finding(said, "clear" if verdict == "met" else "warning")


def margin_in_points(games: int) -> float:
    """How well that many games give a win rate near a half."""
    margin = GOOD_MARGIN * math.sqrt(GAMES_FOR_GOOD_MARGIN / games)
    return rounded(margin, margin, True)


def cautions_on_size(results: Results) -> list[Message]:
    """Each figure has its own number of games: a character may have played in a third of them."""
    short = [column for column in results.columns if column.tally.games < FEWEST_TO_TELL]
    counts = [say("lab-games-of", name=each.variant.title, games=each.tally.games) for each in short]
    if short and len({each.tally.games for each in results.columns}) == 1:
        counts = [say("lab-games-of-each", games=short[0].tally.games, variants=len(short))]
    saved = [len(each.sittings) for each in results.columns if each.sittings]
    if len(saved) == len(short) > 1 and max(saved) < FEWEST_TO_TELL:
        counts = [say("lab-games-of-folder", games=sum(saved), variants=len(saved), most=max(saved))]
    said = [say("lab-too-few", counts=sentences(counts[:MOST_NAMES]), fewest=FEWEST_TO_TELL)] if short else []
    shares = [
        (each, metric) for each in results.columns if each not in short for metric in fairness_metrics(each)
    ]
    if not shares:
        return said
    column, metric = max(shares, key=lambda each: each[0].tally.estimate(each[1]).margin)
    found = column.tally.estimate(metric)
    if found.margin > GOOD_MARGIN:
        points, label = rounded(found.margin, found.margin, True), metric_label(column, metric)
        needed = round_games(column.tally.games * (found.margin / GOOD_MARGIN) ** 2)
        said.append(say("lab-few", metric=label, games=found.games, points=points, needed=needed))
    return said


def _cautions_on_stopping(results: Results) -> list[Message]:
    if not (results.batch and results.batch.until) or results.stopped:
        return []
    key = "lab-settled" if results.settled else "lab-capped"
    return [say(key, games=results.base.tally.games, margin=rounded(results.batch.until, 0, True))]


def cautions_on_strength(results: Results) -> list[Message]:
    said = []
    if played := sum(column.strengths.played for column in results.columns):
        said.append(say("lab-strength-games", count=played))
    if failed := sum(column.strengths.failed for column in results.columns):
        said.append(say("lab-strength-failed", count=failed))
    missing = {} if results.balance else left_out(results)
    return said + [say(key, names=_first_few(names)) for key, names in missing.items()]


def cautions(results: Results, verdicts: Verdicts) -> list[Message]:
    said = [say("lab-stopped", games=results.base.tally.games)] if results.stopped else []
    said += _cautions_on_stopping(results) + cautions_on_size(results)
    if results.tuning and results.tuning.best is not None:
        said.append(say("lab-search-games", count=results.tuning.games, values=len(results.tuning.trials)))
    if (balance := results.balance) and balance.best:
        games = balance.measured + sum(each.games for each in balance.trials)
        said.append(say("lab-balance-games", count=games, changes=len(balance.trials)))
    if position := results.base.variant.position:
        said.append(say("lab-from-caution", step=position.step))
    if results.skill_games:
        said.append(say("lab-skill-games", count=results.skill_games))
    said += cautions_on_strength(results)
    if verdicts.comparisons:
        said.append(say("lab-many-comparisons", count=verdicts.comparisons))
    said.append(say("lab-bots-are-not-people" if results.batch else "lab-people-differ"))
    reminders = reminders_in([column.variant.setup for column in results.columns])
    if reminders and (results.batch or any(each.batches for each in results.columns)):
        said.append(say("lab-reminders-ignored", names=_first_few(reminders)))
    said += results.warnings[:MOST_WARNINGS]
    if len(results.warnings) > MOST_WARNINGS:
        said.append(say("lab-more-warnings", count=len(results.warnings) - MOST_WARNINGS))
    return said
