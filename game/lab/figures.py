"""The results as JSON values. They hold no time and no machine, so equal runs give equal files."""

import json

from game.core.protocol import Json
from game.files.texts import Texts
from game.lab.report.findings import cautions, findings
from game.lab.results import Column, Results, Tuning
from game.lab.statistics import Estimate
from game.lab.tally import member
from game.lab.verdicts import Verdicts, contest_kinds

DIGITS = 6


def _interval(estimate: Estimate) -> list[float]:
    return [round(estimate.low, DIGITS), round(estimate.high, DIGITS)]


def _figure(estimate: Estimate) -> Json:
    return {"value": round(estimate.value, DIGITS), "interval": _interval(estimate), "games": estimate.games}


def _contests(column: Column, kind: str, verdicts: Verdicts) -> Json:
    tally = column.tally
    return {
        member(metric): {
            "wins": tally.total(metric),
            "of": tally.sums(metric).n,
            **_figure(tally.estimate(metric)),
            "uneven": verdicts.is_uneven(column, metric),
        }
        for metric in tally.metrics(kind)
    }


def _variant(column: Column, verdicts: Verdicts) -> Json:
    tally, players = column.tally, range(len(column.players))
    changes = verdicts.changes(column)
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
        "by": {kind: _contests(column, kind, verdicts) for kind in contest_kinds(column)},
        "metrics": {metric: _figure(tally.estimate(metric)) for metric in tally.metrics()},
        "changes": {name: _figure(each.estimate) | {"clear": each.clear} for name, each in changes.items()},
        "skill": {level: _figure(each) for level, each in column.skill.items()},
        "never_used": column.never_used(),
        "places": {layer: dict(sorted(tally.places[layer].items())) for layer in column.survey.layers},
        "kept": [
            {"why": each.why, "game": each.index, "seed": each.seed, "error": each.error, "file": each.file}
            for each in tally.kept
        ],
    }


def _tuning(tuning: Tuning, results: Results) -> Json:
    confirmed = None if tuning.best is None else results.columns[-1].tally.estimate(tuning.metric)
    return {
        "key": tuning.key,
        "metric": tuning.metric,
        "target": tuning.target,
        "trials": [{"at": value} | _figure(each) for value, each in sorted(tuning.trials.items())],
        "best": tuning.best,
        "confirmation": confirmed and _figure(confirmed),
        "met": bool(confirmed and confirmed.games and confirmed.holds(tuning.target)),
    }


def as_json(results: Results, texts: Texts) -> Json:
    verdicts = Verdicts(results)
    return {
        "game": results.game,
        "seed": results.batch and results.batch.seed,
        "stopped": results.stopped,
        "variants": [_variant(each, verdicts) for each in results.columns],
        "comparisons": verdicts.comparisons,
        "tuning": results.tuning and _tuning(results.tuning, results),
        "summary": [texts.plain(each.wording) for each in findings(results, verdicts)],
        "cautions": [texts.plain(each) for each in cautions(results, verdicts)],
    }


def json_text(results: Results, texts: Texts) -> str:
    return json.dumps(as_json(results, texts), ensure_ascii=False)
