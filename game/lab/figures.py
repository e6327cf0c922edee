"""The results as JSON values. They hold no time and no machine, so equal runs give equal files."""

from game.core.protocol import Json
from game.lab.results import Column, Results
from game.lab.statistics import Estimate
from game.lab.tally import member

DIGITS = 6


def _interval(estimate: Estimate) -> list[float]:
    return [round(estimate.low, DIGITS), round(estimate.high, DIGITS)]


def _figure(estimate: Estimate) -> Json:
    return {"value": round(estimate.value, DIGITS), "interval": _interval(estimate), "games": estimate.games}


def _variant(column: Column) -> Json:
    tally, players = column.tally, range(len(column.players))
    return {
        "name": column.variant.name,
        "games": tally.games,
        "actions": tally.actions,
        "unfinished": tally.total("unfinished"),
        "draws": tally.total("draws"),
        "crashed": tally.total("crashed"),
        "seats": [seat.kind for seat in column.players],
        "wins": [tally.total(f"wins.{player}") for player in players],
        "intervals": [_interval(tally.estimate(f"wins.{player}")) for player in players],
        "scores": [_figure(tally.score(player)) for player in players],
        "by": {
            kind: {
                member(metric): {"wins": tally.total(metric), "of": tally.sums(metric).n}
                | _figure(tally.estimate(metric))
                for metric in tally.metrics(kind)
            }
            for kind in sorted(tally.entrants)
        },
        "metrics": {metric: _figure(tally.estimate(metric)) for metric in tally.metrics()},
    }


def as_json(results: Results) -> Json:
    return {"game": results.game, "variants": [_variant(each) for each in results.columns]}
