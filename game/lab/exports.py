"""The files that results are written to: JSON, HTML, CSV, and saves of the games worth a look."""

import base64
import codecs
import contextlib
import json
import re
import zlib
from collections.abc import Sequence
from pathlib import Path
from typing import Literal, get_args

from msgspec import to_builtins

from game.catalogue import CATALOGUE, game_class
from game.core.match import AnyMatch
from game.core.messages import Fault, Wording, error_text, fault, say
from game.core.protocol import Json
from game.core.survey import Outline, Remedy
from game.files.disk import check_writable, write_atomically
from game.files.folders import ASSETS
from game.files.kinds import check_output
from game.files.saves import SUFFIX, load_match
from game.files.saves.writing import whole_save, write_save
from game.files.texts import BOLD, Texts
from game.lab.batch import PROCESS_DIED, play_out
from game.lab.cautions import cautions
from game.lab.evening import saved_json
from game.lab.findings import findings
from game.lab.heat import HEAT_COLOURS, middle
from game.lab.report import Exhibit, build_report, series_colour
from game.lab.results import Balance, Column, Results, Significance, Tuning, contest_kinds
from game.lab.scoring import OF_OBJECTIVES, SCORED
from game.lab.statistics import Estimate
from game.lab.tally import Kept, member
from game.lab.verdicts import Judgement, judgement, most_uneven, standard_of, target_verdict

Format = Literal["html", "json", "csv"]
FORMATS: tuple[Format, ...] = get_args(Format)
DIGITS = 6
MOST_EXHIBITS = 100
EMBEDDED_ACTIONS = 25_000
EMBEDDED_BYTES = 8_000_000
"""Saves are embedded up to these totals, so that the file stays small enough to send."""

KEPT_STEM = re.compile(rf"({'|'.join(CATALOGUE)})-\d+-\w+-\d+")


def export(results: Results, kind: Format, path: Path, texts: Texts, for_excel: bool = False) -> None:
    """Raises Fault. Excel needs a byte order mark to read a CSV's accents, and scripts trip over one."""
    check_output(path, f".{kind}")
    if kind == "csv":
        content = (codecs.BOM_UTF8 if for_excel else b"") + results.rows.as_bytes()
    elif kind == "json":
        content = json_text(results, texts).encode(errors="replace")
    else:
        content = html_bytes(results, texts)
    write_atomically(path, content)


def _interval(estimate: Estimate) -> list[float]:
    return [round(estimate.low, DIGITS), round(estimate.high, DIGITS)]


def _figure(estimate: Estimate) -> Json:
    return {"value": round(estimate.value, DIGITS), "interval": _interval(estimate), "games": estimate.games}


def _contests(column: Column, kind: str, significance: Significance) -> Json:
    tally = column.tally
    return {
        member(metric): {
            "wins": tally.total(metric),
            "of": tally.sums(metric).n,
            **_figure(tally.estimate(metric)),
            "uneven": significance.is_uneven(column, metric),
        }
        for metric in tally.metrics(kind)
    }


def _objectives(column: Column) -> Json:
    estimate = column.tally.estimate
    return {
        name: {
            SCORED: _figure(estimate(f"{SCORED}.{name}")),
            "sides": {
                side: {each: _figure(estimate(f"{each}.{name}.{side}")) for each in OF_OBJECTIVES}
                for side in goal.sides
            },
        }
        for name, goal in column.survey.goals.items()
    }


def _variant(column: Column, significance: Significance, judged: Judgement) -> Json:
    tally, players = column.tally, range(len(column.players))
    changes = significance.changes(column)
    return {
        "name": column.variant.name,
        "verdicts": {"fairness": judged.fairness, "length": judged.length},
        "differences": {
            "fairness": judged.unevenness and _figure(judged.unevenness),
            "length": judged.turns and _figure(judged.turns),
        },
        "most_uneven": most_uneven(column),
        "games": tally.games,
        "actions": tally.actions,
        "unfinished": tally.total("unfinished"),
        "draws": tally.total("draws"),
        "crashed": tally.total("crashed"),
        "seats": [seat.kind for seat in column.players],
        "wins": [tally.total(f"wins.{player}") for player in players],
        "intervals": [_interval(tally.estimate(f"wins.{player}")) for player in players],
        "scores": [_figure(tally.score(player)) for player in players],
        "by": {kind: _contests(column, kind, significance) for kind in contest_kinds(column)},
        "metrics": {metric: _figure(tally.estimate(metric)) for metric in tally.metrics()},
        "changes": {name: _figure(each.estimate) | {"clear": each.clear} for name, each in changes.items()},
        "skill": {level: _figure(each) for level, each in column.skill.items()},
        "strength": {name: _figure(each) for name, each in column.strengths.measured().items()},
        "plays_per_draw": {name: _figure(each) for name, each in column.strengths.plays_per_draw().items()},
        "never_used": column.never_used(),
        "objectives": _objectives(column),
        "never_scored": column.never_scored(),
        "places": {layer: dict(sorted(tally.places[layer].items())) for layer in column.survey.layers},
        "kept": [
            {"why": each.why, "game": each.index, "seed": each.seed, "error": each.error, "file": each.file}
            for each in tally.kept
        ],
    }


def _tuning(tuning: Tuning, results: Results) -> Json:
    confirmed = None if tuning.best is None else results.columns[-1].tally.estimate(tuning.metric)
    verdict = confirmed and target_verdict(confirmed, tuning.metric, tuning.target, standard_of(results))
    return {
        "key": tuning.key,
        "metric": tuning.metric,
        "target": tuning.target,
        "trials": [{"at": value} | _figure(each) for value, each in sorted(tuning.trials.items())],
        "best": tuning.best,
        "confirmation": confirmed and _figure(confirmed),
        "met": verdict == "met",
    }


def _remedy(remedy: Remedy) -> Json:
    return {"name": remedy.name, "options": remedy.options, "edit": to_builtins(remedy.edit)}


def _balance(balance: Balance) -> Json:
    return {
        "verdict": balance.verdict,
        "behind": balance.behind,
        "measured": balance.measured,
        "trials": [
            _remedy(each.remedy) | {"played": each.games} | _figure(each.share) for each in balance.trials
        ],
        "best": balance.best and _remedy(balance.best),
        "offered": balance.offer is not None,
    }


def as_json(results: Results, texts: Texts) -> Json:
    """It holds no time and no machine, so equal runs give equal files."""
    significance = Significance(results)
    return {
        "game": results.game,
        "seed": results.batch and results.batch.seed,
        "stopped": results.stopped,
        "from_step": results.base.variant.position and results.base.variant.position.step,
        "settled": results.settled,
        "margin": standard_of(results).margin,
        "variants": [
            _variant(each, significance, judgement(results, each)) | saved_json(results, each, texts)
            for each in results.columns
        ],
        "comparisons": significance.comparisons,
        "tuning": results.tuning and _tuning(results.tuning, results),
        "balance": results.balance and _balance(results.balance),
        "summary": [" ".join(map(texts.plain, each.lines)) for each in findings(results, significance)],
        "cautions": [texts.plain(each) for each in cautions(results, significance)],
    }


def json_text(results: Results, texts: Texts) -> str:
    return json.dumps(as_json(results, texts), ensure_ascii=False)


def _downloads(results: Results, exhibits: Sequence[Exhibit]) -> dict[int, tuple[str, str]]:
    """A file name and a data URL, by exhibit. One game of each sort comes before a second of any."""
    sorts = [(each.variant, each.kept.why) for each in exhibits]
    ranks = [(sorts[:at].count(sorts[at]), each.kept.actions) for at, each in enumerate(exhibits)]
    found, actions, size = {}, 0, 0
    for place in sorted(range(len(exhibits)), key=ranks.__getitem__):
        variant, kept = exhibits[place].variant, exhibits[place].kept
        if actions + kept.actions > EMBEDDED_ACTIONS or size > EMBEDDED_BYTES or kept.moves is None:
            continue
        with contextlib.suppress(Fault):
            data = save_of(results, variant, kept)
            actions, size = actions + kept.actions, size + len(data)
            url = f"data:application/octet-stream;base64,{base64.b64encode(data).decode()}"
            found[place] = file_name(results, variant, kept), url
    return found


def _points(outline: Outline) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in outline)


def _percent(value: float, top: float) -> str:
    return f"{min(value / top, 1):.2%}"


def html_bytes(results: Results, texts: Texts) -> bytes:
    """One file, with no script and nothing to fetch. Every name in it is escaped."""
    # Jinja is slow to import, and only the page needs it.
    from jinja2 import Environment, FileSystemLoader, StrictUndefined
    from markupsafe import Markup, escape

    def marked(wording: Wording) -> Markup:
        parts = texts.marked(wording).split(BOLD)
        bold = Markup("<strong>{}</strong>")
        return Markup().join(bold.format(part) if at % 2 else escape(part) for at, part in enumerate(parts))

    environment = Environment(
        loader=FileSystemLoader(ASSETS / "report"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {"marked": marked, "plain": texts.plain, "colour": series_colour}
    environment.filters |= {"points": _points, "middle": middle, "of": _percent}
    report = build_report(results)
    exhibits = report.exhibits[:MOST_EXHIBITS]
    page = environment.get_template("report.html").render(
        report=report,
        exhibits=exhibits,
        downloads=_downloads(results, exhibits),
        language=texts.language,
        heat_colours=HEAT_COLOURS,
        say=say,
    )
    return page.encode(errors="replace")


def replay(results: Results, variant: int, kept: Kept) -> AnyMatch:
    """A kept game as a match at its opening. A crashed one ends just before the action that failed."""
    batch = results.batch
    if own := [each for each in results.columns[variant].batches if kept.index < each.games]:
        batch, variant = own[0], 0
    if batch is None:
        match = load_match(Path(kept.file))[0]
        match.go_to(kept.opens_at)
        return match
    match = batch.start(game_class(results.game)(batch.setup_of(variant, kept.index)), variant, kept.index)
    with contextlib.suppress(Exception) if kept.why == "crashed" else contextlib.nullcontext():
        if kept.moves is not None:
            for action in zlib.decompress(kept.moves).decode().splitlines():
                match.play(match.game.parse(action))
        elif kept.error != PROCESS_DIED:
            play_out(match, batch.max_actions)
    match.go_to(0)
    return match


def save_of(results: Results, variant: int, kept: Kept) -> bytes:
    """Rules that crashed a game may fail to replay or to save it too, which is then a Fault."""
    try:
        return whole_save(replay(results, variant, kept))
    except Fault:
        raise
    except Exception as error:
        raise fault("lab-cannot-open", cause=error_text(error)) from error


def file_name(results: Results, variant: int, kept: Kept) -> str:
    """A variant goes by its number, since its name could be anything."""
    return f"{results.game}-{variant}-{kept.why}-{kept.index}{SUFFIX}"


def check_saves_folder(folder: Path) -> None:
    """Which games will be kept is not known before the run, so every name that one could get is checked."""
    check_writable(folder, is_folder=True)
    for path in sorted(folder.glob(f"*{SUFFIX}")):
        if KEPT_STEM.fullmatch(path.stem):
            check_output(path, SUFFIX)


def save_kept(results: Results, variant: int, kept: Kept, folder: Path) -> Path:
    path = folder / file_name(results, variant, kept)
    write_save(path, save_of(results, variant, kept))
    return path
