"""Figures and metrics in words, rounded to what their intervals can bear."""

from collections.abc import Sequence
from decimal import Decimal

from game.core.level import Level
from game.core.messages import Message, Wording, say
from game.core.setup import Seat
from game.core.teams import team_name
from game.lab.results import (
    Column,
    Tuning,
)
from game.lab.scoring import OF_OBJECTIVES
from game.lab.sittings import DECIDING, OF_PEOPLE
from game.lab.statistics import PERCENT, Estimate
from game.lab.tally import TEAM, family, is_rate, member

DIGITS_BY_MARGIN = ((2.0, 0), (0.2, 1))
MOST_DIGITS = 2
MOST_SENTENCES = 3
MOST_NAMES = 8
GOOD_MARGIN = 0.05


def rounded(value: float, margin: float, rate: bool) -> float:
    """To no more digits than its interval can bear. A rate becomes a percentage."""
    number = round(value * PERCENT if rate else value, _digits(margin, rate))
    return int(number) if number == int(number) else number


def padded(value: float, margin: float, rate: bool) -> Decimal | float:
    """Rounded, with its last zeros, so that a figure and its interval line up. An exact one needs none."""
    number = rounded(value, margin, rate)
    return Decimal(f"{number:.{_digits(margin, rate)}f}") if margin else number


def _digits(margin: float, rate: bool) -> int:
    shown = margin * PERCENT if rate else margin
    return next((digits for least, digits in DIGITS_BY_MARGIN if shown >= least), MOST_DIGITS)


def amount(value: float, rate: bool, margin: float = 0.0) -> Message:
    return say("lab-percent" if rate else "lab-number", value=padded(value, margin, rate))


def figure(estimate: Estimate, rate: bool) -> Message:
    return amount(estimate.value, rate, estimate.margin)


def interval(estimate: Estimate, rate: bool) -> Message:
    if not rate and estimate.games < 2:
        return say("lab-no-interval")
    low, high = (padded(each, estimate.margin, rate) for each in (estimate.low, estimate.high))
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


def first_few(names: Sequence[Wording]) -> list[Wording]:
    others = [say("lab-others", count=len(names) - MOST_NAMES)] if len(names) > MOST_NAMES else []
    return [*names[:MOST_NAMES], *others]
