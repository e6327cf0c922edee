"""Metrics and their figures in words. A figure has no more digits than its interval can bear."""

from decimal import Decimal

from game.core.messages import Message, Wording, say
from game.core.setup import Seat
from game.lab.results import Column, Tuning
from game.lab.statistics import PERCENT, Estimate
from game.lab.tally import family, is_rate, member

DIGITS_BY_MARGIN = ((2.0, 0), (0.2, 1))
MOST_DIGITS = 2


def rounded(value: float, margin: float, rate: bool) -> float:
    """A rate becomes a percentage."""
    number = round(value * _scale(rate), _digits(margin, rate))
    return int(number) if number == int(number) else number


def _padded(value: float, margin: float, rate: bool) -> Decimal | float:
    """Rounded, with its last zeros, so that a figure and its interval line up. An exact one needs none."""
    number = rounded(value, margin, rate)
    return Decimal(f"{number:.{_digits(margin, rate)}f}") if margin else number


def _scale(rate: bool) -> int:
    return PERCENT if rate else 1


def _digits(margin: float, rate: bool) -> int:
    return next((digits for least, digits in DIGITS_BY_MARGIN if margin * _scale(rate) >= least), MOST_DIGITS)


def amount(value: float, rate: bool, margin: float = 0.0) -> Message:
    return say("lab-percent" if rate else "lab-number", value=_padded(value, margin, rate))


def figure(estimate: Estimate, rate: bool) -> Message:
    return amount(estimate.value, rate, estimate.margin)


def interval(estimate: Estimate, rate: bool) -> Message:
    if not rate and estimate.games < 2:
        return say("lab-no-interval")
    low, high = (_padded(each, estimate.margin, rate) for each in (estimate.low, estimate.high))
    return say("lab-interval", low=low, high=high)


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
    if kind == "wins":
        return player_label(column.players, int(name))
    if kind == "player":
        return bot_label(name) if name.isalpha() else name
    if kind == "use":
        return column.components.get(name, name)
    if kind == "ending":
        return say(f"lab-ending-{name}", fallback=name)
    return column.survey.label(kind, name) if name else say(f"lab-metric-{kind}")


def metric_label(column: Column, metric: str) -> Wording:
    """What a metric is called on its own."""
    name, kind = entrant_label(column, metric), family(metric)
    if not member(metric):
        return name
    return say(f"lab-metric-{kind}", name=name, fallback=say("lab-metric-wins", name=name))


def with_interval(estimate: Estimate, rate: bool) -> Message:
    return say("lab-with-interval", figure=figure(estimate, rate), interval=interval(estimate, rate))


def metric_figure(column: Column, metric: str) -> Message:
    return with_interval(column.tally.estimate(metric), is_rate(metric))


def trial_label(tuning: Tuning, value: float) -> Message:
    return say("lab-setting", option=tuning.label, value=value)
