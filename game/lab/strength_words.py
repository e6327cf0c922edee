"""Components' strengths in words: their lines in a chart or a table, what stands out, and what is missing."""

from collections.abc import Iterator
from decimal import Decimal
from typing import get_args

from msgspec import Struct

from game.core.messages import Message, Wording, say
from game.core.survey import SubjectKind
from game.lab.results import Column, Results
from game.lab.statistics import ALPHA, FEWEST_TO_TELL, PERCENT, Estimate

MOST_STANDING_OUT = 3


def _points(value: float) -> Decimal:
    return Decimal(f"{abs(value) * PERCENT:.1f}")


def _signed(value: float) -> Message:
    points = _points(value)
    return say("lab-signed", sign="none" if not points else "plus" if value > 0 else "minus", size=points)


def _plays(found: Estimate | None) -> Wording:
    return say("lab-number", value=Decimal(f"{found.value:.2f}")) if found else ""


class Strength(Struct, frozen=True):
    """One component in one variant. `plays` are for each draw. Its figure is worded in points."""

    name: str
    label: Wording
    kind: SubjectKind
    estimate: Estimate
    plays: Wording
    stands_out: bool

    @property
    def figure(self) -> Message:
        return _signed(self.estimate.value)

    @property
    def interval(self) -> Message:
        low, high = _signed(self.estimate.low), _signed(self.estimate.high)
        return say("lab-interval-below-zero", low=low, high=high)

    @property
    def aside(self) -> Wording:
        return say("lab-plays-per-draw", plays=self.plays) if self.plays else ""

    @property
    def sentence(self) -> Message:
        return say(
            "lab-strength-drawn" if self.kind == "dealt" else "lab-strength-held",
            name=self.label,
            helps=self.estimate.value > 0,
            points=_points(self.estimate.value),
            interval=self.interval,
        )


def strengths_of(results: Results) -> dict[Column, dict[str, Strength]]:
    """The risk that chance alone makes one stand out is shared equally among all the report's strengths."""
    measured = {column: column.strengths.measured() for column in results.columns}
    alpha = ALPHA / max(sum(map(len, measured.values())), 1)
    found: dict[Column, dict[str, Strength]] = {column: {} for column in measured}
    for column, estimates in measured.items():
        strengths, plays = column.strengths, column.strengths.plays_per_draw()
        for name in filter(column.subjects.__contains__, estimates):
            subject, strict = column.subjects[name], strengths.estimate(name, alpha)
            stands_out = strengths.seen[name] >= FEWEST_TO_TELL and not strict.holds(0)
            found[column][name] = Strength(
                name, subject.label, subject.kind, estimates[name], _plays(plays.get(name)), stands_out
            )
    return found


Line = dict[int, Strength]
"""One component, by the number of each variant that measured it."""


def strength_tables(results: Results) -> dict[SubjectKind, list[Line]]:
    """For each kind, its components from the strongest down, on average over the variants."""
    lines: dict[tuple[SubjectKind, str], Line] = {}
    for series, strengths in enumerate(strengths_of(results).values()):
        for name, each in strengths.items():
            lines.setdefault((each.kind, name), {})[series] = each

    def average(key: tuple[SubjectKind, str]) -> float:
        return sum(each.estimate.value for each in lines[key].values()) / len(lines[key])

    ranked = sorted(lines, key=average, reverse=True)
    tables = {kind: [lines[key] for key in ranked if key[0] == kind] for kind in get_args(SubjectKind)}
    return {kind: table for kind, table in tables.items() if table}


def strength_title(results: Results, kind: SubjectKind) -> Message:
    return say(f"lab-strength-{kind}-{results.game}", fallback=say(f"lab-strength-{kind}"))


def standing_out(results: Results) -> Iterator[tuple[Column, list[Message]]]:
    """What a variant adds comes first, then the largest. Nothing is told twice, unless it changes sign."""
    told: set[tuple[str, bool]] = set()
    for column, strengths in strengths_of(results).items():
        marked = {
            (name, each.estimate.value > 0): each for name, each in strengths.items() if each.stands_out
        }
        news = [each for key, each in marked.items() if key not in told]
        news.sort(key=lambda each: (each.name in results.base.subjects, -abs(each.estimate.value)))
        told.update(marked)
        if news:
            yield column, [each.sentence for each in news[:MOST_STANDING_OUT]]


def left_out(results: Results) -> dict[str, list[Wording]]:
    """The components that some variant has no figure for, under the key of the text that says why."""
    found: dict[str, dict[str, Wording]] = {}
    for column in results.columns:
        measured = column.strengths.measured()
        unpaired = "unpaired" if results.batch and not results.batch.position else "unpaired-saves"
        for name, subject in column.subjects.items():
            if name not in measured:
                why = "undrawn" if subject.kind == "dealt" else unpaired
                found.setdefault(f"lab-strength-{why}", {})[name] = subject.label
    return {key: list(labels.values()) for key, labels in found.items()}
