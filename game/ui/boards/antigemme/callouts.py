"""The callout beside a gesture: its length, what would follow, and the odds."""

from dataclasses import dataclass
from functools import partial
from math import dist

from pygame import Rect, Surface

from game.core.geometry import CONTACT, Point
from game.core.messages import Wording, say
from game.rules.antigemme import Field, Plan, Target, Volley, with_moved
from game.rules.antigemme.puppets import is_waiting
from game.rules.skirmish.morale import frights
from game.rules.skirmish.moving import allowance
from game.ui import theme
from game.ui.boards.antigemme import lengths
from game.ui.boards.antigemme.narration import column_name, gem_list, need_wording, spell_name
from game.ui.boards.antigemme.previews import GRACE, Preview, puppets_woken, zones_entered
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Widget

WIDTH, WIDE = 190, 250
BAR = 5
MOST_VOLLEYS = 2
NOTICEABLE = 0.1
"""Another base's route is mentioned if it is this much longer than the tape's, in centimetres."""
NOTE = theme.SMALL.coloured(theme.INK_SOFT, theme.INK)
MARK_COLOURS = {"check": theme.GREEN, "warn": "#B3561B", "right": theme.INK_SOFT}

Line = tuple[str, Wording]
"""An icon and its words."""


@dataclass(frozen=True)
class Summary:
    """`share` is how much of the allowance is used, if the gesture is a move."""

    headline: Wording
    aside: Wording = ""
    share: float | None = None
    lines: tuple[Line, ...] = ()
    wide: bool = False

    def widget(self) -> Widget:
        headline = Label(self.headline, theme.SUBTITLE.coloured(theme.INK), 1)
        top = Row(headline, Label(self.aside, NOTE, 2, "right").growing() if self.aside else None)
        bar = None if self.share is None else Canvas(partial(_paint_bar, self.share)).sized(height=BAR)
        lines = (
            Row(icon(mark, MARK_COLOURS[mark], 14), Label(wording, NOTE).growing(), gap=5, align="start")
            for mark, wording in self.lines
        )
        column = Column(top, bar, *lines, gap=theme.XS)
        return column.sized(width=WIDE if self.wide else WIDTH) if self.aside or self.lines else column


def _paint_bar(share: float, surface: Surface, box: Rect) -> None:
    surface.fill(theme.PAPER_LINE, box)
    surface.fill(theme.GREEN, (box.topleft, (round(box.width * min(share, 1)), box.height)))


def target_name(field: Field, target: Target) -> Wording:
    if target.kind == "structure":
        return column_name(target.structure)
    return field.book.unit_name(target.unit) if target.unit else say("antigemme-the-puppets")


def summary_of(field: Field, preview: Preview) -> Summary | None:
    odds = tuple(line for volley in preview.volleys[:MOST_VOLLEYS] for line in _odds(field, preview, volley))
    if plan := preview.plan:
        aside = say("antigemme-of-limit", name=say(f"antigemme-do-{plan.kind}"), cm=plan.allowance)
        lines = (*odds, *_consequences(field, preview, plan))
        share = plan.cost / plan.allowance if plan.allowance else 0
        return Summary(_length(field, plan, plan.costs[preview.grabbed]), aside, share, lines, bool(odds))
    if attack := preview.attack:
        name = spell_name(field.book, attack.spell) if attack.spell else say(f"antigemme-do-{attack.kind}")
        stay = (("warn", say("antigemme-will-stay")),) if preview.stays else ()
        return Summary(name, lines=(*odds, *stay), wide=True)
    return None


def _length(field: Field, plan: Plan, cost: float) -> Wording:
    return lengths.label(cost, (allowance(field, plan.action.unit, "walk"), plan.allowance))


def _odds(field: Field, preview: Preview, volley: Volley) -> list[Line]:
    casts = preview.attack is not None and preview.attack.kind == "cast"
    lines: list[Line] = [
        ("right", say("antigemme-odds-dice", dice=volley.dice, target=target_name(field, volley.target)))
    ]
    if volley.hit:
        key = "antigemme-odds-cast" if casts else "antigemme-odds-hit"
        lines.append(("right", say(key, need=need_wording(volley.hit.need))))
    if volley.wound:
        lines.append(("right", say("antigemme-odds-wound", need=need_wording(volley.wound.need))))
    if volley.per_hit:
        lines.append(("check", say("antigemme-odds-expected", wounds=round(volley.expected, 1))))
    shoots = preview.attack is not None and preview.attack.kind == "shoot"
    if shoots and (blind := len(field.models_of(preview.unit)) - len(volley.attackers)):
        lines.append(("warn", say("antigemme-odds-blind", count=blind)))
    if volley.cover:
        lines.append(("warn", say("antigemme-odds-cover")))
    if volley.target.kind == "structure" and field.pairs_to_unlock():
        lines.append(("warn", say("antigemme-odds-locked")))
    return lines


def _gems_reached(field: Field, unit: str, bases: list[tuple[Point, float]]) -> list[Line]:
    marker = field.options.gem_marker / 2 + CONTACT
    gems = [
        gem.kind
        for gem in field.state.gems
        if any(dist(gem.at, at) <= radius + marker for at, radius in bases)
    ]
    if not gems:
        return []
    if len(field.units[unit].gems) >= field.units[unit].power:
        return [("warn", say("antigemme-will-be-full"))]
    return [("check", say("antigemme-will-reach", gems=gem_list(gems)))]


def _reactions(field: Field, plan: Plan) -> list[Line]:
    """What a move sets off before the unit can do anything else."""
    lines: list[Line] = []
    zones = zones_entered(field, plan)
    if puppets := puppets_woken(field, plan):
        lines.append(("warn", say("antigemme-will-wake", count=len(puppets))))
    elif any(is_waiting(field, index) for index in zones):
        lines.append(("warn", say("antigemme-will-be-in-waiting-zone")))
    elif zones:
        lines.append(("warn", say("antigemme-will-be-in-zone")))
    if plan.kind in ("assault", "close") and not plan.refusal:
        unit = plan.action.unit
        if unit in frights(with_moved(field, plan.action), unit, field):
            lines.append(("warn", say("antigemme-will-test-fear")))
    return lines


def _consequences(field: Field, preview: Preview, plan: Plan) -> list[Line]:
    models, profile = field.models_of(preview.unit), field.book.profile(preview.unit)
    bases = [(end, model.radius) for end, model in zip(plan.ends, models, strict=True)]
    lines = _gems_reached(field, preview.unit, bases)
    lines += _reactions(field, plan)
    if plan.kind == "run" and (profile.weapon or field.book.spells_of(preview.unit)):
        lines.append(("warn", say("antigemme-will-not-shoot")))
    if plan.kind == "walk" and field.engaged(preview.unit):
        lines.append(("warn", say("antigemme-will-leave")))
    if plan.cost - plan.costs[preview.grabbed] > NOTICEABLE:
        lines.append(("right", say("antigemme-will-longest", length=_length(field, plan, plan.cost))))
    if plan.short > GRACE:
        lines.append(("warn", say("antigemme-will-stop-short")))
    return lines


def ruler_summary(field: Field, span: lengths.Span) -> Summary:
    options = field.options
    profiles = field.book.profiles.values()
    at_most = [options.deploy_distance, options.scout_distance, options.cohesion, CONTACT]
    at_most += [profile.weapon.range for profile in profiles if profile.weapon]
    at_most += [spell.range for spell in field.book.spells.values()]
    at_most += [allowance(field, unit, kind) for unit in field.units for kind in ("walk", "run", "assault")]
    return Summary(lengths.label(span.length, at_most, [options.zone]))
