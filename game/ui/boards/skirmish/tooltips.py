"""The prompt's advice, what hovering explains, and the summary beside a gesture."""

from dataclasses import dataclass, replace
from functools import partial

from pygame import Rect, Surface

from game.core.geometry import CONTACT, Point
from game.core.messages import Message, Wording, say, sentences
from game.core.rulebook import Context
from game.core.words import amount, signed
from game.rules.skirmish.actions import Order
from game.rules.skirmish.activation import was_caught
from game.rules.skirmish.attacks import Volley
from game.rules.skirmish.book import Book
from game.rules.skirmish.dice import CERTAIN, HOPELESS
from game.rules.skirmish.field import Field
from game.rules.skirmish.manual import MORALE_CAUSES, in_hand
from game.rules.skirmish.morale import courage_test, frights
from game.rules.skirmish.moving import allowance
from game.rules.skirmish.planning import Plan, with_moved
from game.rules.skirmish.state import NEUTRAL, ON_CALL, SEATS, Model, Unit
from game.rules.skirmish.sums import explaining
from game.rules.skirmish.wording import neutral_sentence
from game.ui import theme
from game.ui.boards.skirmish import tape
from game.ui.boards.skirmish.gestures import Gestures
from game.ui.boards.skirmish.narration import own_text, spell_name, target_name
from game.ui.boards.skirmish.painter import box_round
from game.ui.boards.skirmish.planning import GRACE, Command, Preview
from game.ui.boards.skirmish.scenario import Line
from game.ui.boards.skirmish.sums import sum_wording
from game.ui.kit.labels import Canvas, Label, icon
from game.ui.kit.layout import Column, Row
from game.ui.kit.widget import Tip, Widget
from game.ui.table.board import Explanation
from game.ui.table.ruler import Span

TERRAIN_RULES = {"impassable": "B6", "difficult": "B6", "cover": "B8", "passable": "S1"}
ACTIONS = ("walk", "run", "assault", "close", "shoot", "strike", "cast")
WIDTH, WIDE = 190, 290
BAR = 5
MOST_VOLLEYS = 2
NOTICEABLE = 0.1
"""Another base's route is mentioned if it is this much longer than the tape's, in centimetres."""
NOTE = theme.SMALL.coloured(theme.INK_SOFT, theme.INK)
MARK_COLOURS = {"check": theme.GREEN, "warn": "#B3561B", "right": theme.INK_SOFT}


def advice(gestures: Gestures) -> Wording:
    if question := gestures.question:
        return question.advice
    return own_text(gestures.field.book, f"advice-{_situation(gestures)}", keys=gestures.table.by_keyboard)


def _situation(gestures: Gestures) -> str:
    if gestures.measuring or gestures.looking:
        return "ruler" if gestures.measuring else "sight"
    if gestures.carry and gestures.carry.single:
        return "one-base"
    if gestures.carry:
        return "may-assault" if gestures.command and gestures.command.in_reach else "holding"
    if gestures.unconfirmed:
        return "adjust" if gestures.draft or gestures.adjusting else "drafted"
    if gestures.prompt == "resolve" and in_hand(gestures.view).cause not in MORALE_CAUSES:
        return "wounds"
    if gestures.prompt == "deploy" and gestures.view.turn:
        return "reserve"
    if gestures.prompt == "deploy" and gestures.field.book.layout.is_scenario:
        return "deploy-lit"
    if gestures.prompt == "first" and gestures.field.book.seat_count > len(SEATS):
        return "first-of-many"
    return _unit_situation(gestures, gestures.command) if gestures.command else gestures.prompt


def _unit_situation(gestures: Gestures, command: Command) -> str:
    if gestures.field.units[command.unit].routed:
        return "routed"
    if gestures.intent.aims:
        return "aim" if command.targets(gestures.intent) else "no-target"
    if was_caught(gestures.field, command.unit) and command.able.attacks:
        foes = gestures.field.touched_by(command.models)
        return "caught-by-neutral" if all(each.side == NEUTRAL for each in foes) else "caught"
    if Order("leave", command.unit) in command.able.orders:
        return "may-leave"
    if not command.able.moves:
        return "attack" if command.targets(gestures.intent) else "only-end"
    if gestures.field.engaged(command.unit):
        return "engaged"
    if command.targets(gestures.intent):
        return "move"
    return "may-still-move" if gestures.view.active else "only-move"


def _waiting(book: Book, unit: Unit) -> Message:
    """S8: when a reserve comes on, how, and where."""
    when = say("skirmish-reserve-when", turn=0 if unit.arrives == ON_CALL else unit.arrives, roll=unit.roll)
    where = say(
        "skirmish-reserve-where", has_entry=bool(unit.entry), entry=book.words.name("entries", unit.entry)
    )
    return say("skirmish-status-waiting", when=when, where=where)


def neutral_status(field: Field, unit: str) -> Message:
    neutral = field.neutrals[unit]
    parts = [
        say("skirmish-status-neutral", behaviour=say(f"skirmish-behaviour-{neutral.behaviour}")),
        neutral_sentence(neutral),
    ]
    if neutral.leader:
        parts.append(say("skirmish-status-follows", unit=field.book.unit_name(neutral.leader)))
    elif neutral.moved and field.state.ending is None:
        parts.append(say("skirmish-status-acted" if neutral.done else "skirmish-status-moved"))
    return sentences(parts)


def status_of(gestures: Gestures, unit: Unit) -> Wording:
    field, state = gestures.field, gestures.view
    if unit.arrives:
        word = "arriving" if unit.arrives <= state.turn else "coming"
    elif unit.has_left:
        word = "left"
    elif not field.models_of(unit.id):
        word = "reserve" if state.turn == 0 and not unit.withdrawn else "lost"
    elif state.turn == 0:
        word = "deployed"
    elif state.active and state.active.unit == unit.id:
        word = "active"
    else:
        word = "acted" if unit.acted else "ready"
    is_declared = word == "coming" and field.book.has_scenario
    parts = [_waiting(field.book, unit) if is_declared else say(f"skirmish-status-{word}", turn=unit.arrives)]
    if field.models_of(unit.id):
        parts += [say("skirmish-status-routed")] * unit.routed
        parts += [say("skirmish-status-engaged")] * field.engaged(unit.id)
    parts += gestures.scenario.unit_status(field, unit.id)
    parts += [
        say("skirmish-status-modified", stat=say(f"skirmish-stat-{each.stat}"), by=signed(each.stat, each.by))
        for each in unit.modifiers
    ]
    return sentences([*parts, *rule_notes(field, unit.id)])


def rule_notes(field: Field, unit: str) -> list[Message]:
    """What standing rules do to a unit on the table just now, each by its name."""
    if not field.models_of(unit):
        return []
    notes = []
    for each in field.changes(unit):
        change = {
            "stat": say(f"skirmish-stat-{each.stat}"),
            "by": amount(each.stat, abs(each.by)),
            "more": each.by > 0,
        }
        notes.append(say("skirmish-status-changed", **change, rule=each.rule.title))
    rules, side = field.book.rules, field.units[unit].side
    for rule in rules.setting if rules else ():
        if rules and rules.applies(field, rule, Context(side, unit)):
            settings = [field.book.words.setting(*each).args for each in rule.settings.items()]
            notes += [say("skirmish-status-set", **each, rule=rule.title) for each in settings]
    for verb in ACTIONS:
        if ban := field.ban(unit, verb):
            notes.append(
                say("skirmish-status-banned", verb=field.book.words.verb(verb), rule=ban.args["name"])
            )
    return notes


def _model_tip(gestures: Gestures, model: Model) -> Tip:
    field, book = gestures.field, gestures.field.book
    scores = {stat: field.stat(model, stat) for stat in ("attack", "strength", "defence", "resilience")}
    footer = say("skirmish-tip-scores", health=model.health, full=field.profile(model).health, **scores)
    name, photo = book.unit_name(model.unit), book.portrait(field.profile(model))
    if model.side == NEUTRAL:
        return Tip(name, neutral_status(field, model.unit), "S7", footer=footer, photo=photo)
    if model.is_neutral:
        title, body = own_text(book, book.terms.neutral), own_text(book, f"tip-{book.terms.neutral}")
        return Tip(title, body, gestures.scenario.neutral_rule, footer=footer)
    return Tip(name, status_of(gestures, field.units[model.unit]), footer=footer, photo=photo)


def explain(gestures: Gestures, place: Point) -> Explanation | None:
    field, camera = gestures.field, gestures.table.camera
    if gestures.prompt == "deploy" and (drafted := gestures.drafted_at(place)):
        unit, _ = drafted
        tip = Tip(gestures.name(unit), say("skirmish-tip-draft"), field.terms.deployment_rule)
        points = gestures.deployment.drafts[unit].points
        return Explanation(tip, box_round(camera, points, max(field.units[unit].bases)))
    if model := gestures.model_at(place):
        if model.unit == gestures.inspected or (model.unit == gestures.selected and gestures.command):
            # Its card says it all, and a tip would hide where it can go.
            return None
        bases = [each.at for each in ([model] if model.is_neutral else field.models_of(model.unit))]
        return Explanation(_model_tip(gestures, model), box_round(camera, bases, model.radius))
    if found := gestures.scenario.explain(field, camera, place):
        return found
    marked, terrain = (
        gestures.scenario.ground_tip(field, place),
        _terrain_tip(field.for_seat(gestures.seat), place),
    )
    if marked and terrain:
        marked = replace(marked, footer=say("skirmish-tip-also", title=terrain.title, body=terrain.body))
    shown = marked or terrain
    return Explanation(shown, camera.square_at(place, 2)) if shown else None


def _terrain_tip(field: Field, place: Point) -> Tip | None:
    """Whatever is left on a road lies above it."""
    effects = {"factor": field.options.difficult_factor, "penalty": field.options.cover_penalty}
    for area, piece in sorted(field.ground.pieces.items(), key=lambda each: each[1].kind == "passable"):
        if area.holds(place):
            body = say(f"skirmish-tip-{piece.kind}", **effects)
            footer = say("skirmish-tip-size", size=piece.size) if piece.size else ""
            return Tip(say(f"skirmish-terrain-{piece.kind}"), body, TERRAIN_RULES[piece.kind], footer=footer)
    return None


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
        card = Column(top, bar, *lines, gap=theme.XS)
        return card.sized(width=WIDE if self.wide else WIDTH) if self.aside or self.lines else card


def _paint_bar(share: float, surface: Surface, box: Rect) -> None:
    surface.fill(theme.PAPER_LINE, box)
    surface.fill(theme.GREEN, (box.topleft, (round(box.width * min(share, 1)), box.height)))


def summary_of(gestures: Gestures) -> Summary | None:
    field, preview = gestures.field, gestures.shown
    if gestures.span:
        return _ruler_summary(gestures, gestures.span)
    if preview is None:
        return None
    odds = odds_of(gestures, preview)
    if plan := preview.plan:
        aside = say("skirmish-of-limit", name=say(f"skirmish-do-{plan.kind}"), cm=plan.allowance)
        lines = (*odds, *_consequences(gestures, preview, plan))
        share = plan.cost / plan.allowance if plan.allowance else 0
        return Summary(
            _length(field, plan, plan.costs[preview.grabbed]),
            aside,
            share,
            lines,
            bool(odds) or (bool(lines) and field.book.has_scenario),
        )
    if attack := preview.attack:
        name = spell_name(field.book, attack.spell) if attack.spell else say(f"skirmish-do-{attack.kind}")
        stay = (("warn", say("skirmish-will-stay")),) if preview.stays else ()
        return Summary(name, lines=(*odds, *stay), wide=True)
    return None


def _length(field: Field, plan: Plan, cost: float) -> Wording:
    return tape.label(cost, (allowance(field, plan.action.unit, "walk"), plan.allowance))


def odds_of(gestures: Gestures, preview: Preview) -> list[Line]:
    return [line for volley in preview.volleys[:MOST_VOLLEYS] for line in _odds(gestures, preview, volley)]


def _odds(gestures: Gestures, preview: Preview, volley: Volley) -> list[Line]:
    field = gestures.field
    kind = preview.attack.kind if preview.attack else "strike"
    target = target_name(field, volley.target)
    lines: list[Line] = [("right", say("skirmish-odds-dice", dice=volley.dice, target=target))]
    if volley.hit:
        key = "skirmish-odds-cast" if kind == "cast" else "skirmish-odds-hit"
        lines.append(("right", say(key, sum=sum_wording(kind, volley.hit))))
    if volley.wound:
        lines.append(("right", say("skirmish-odds-wound", sum=sum_wording("wound", volley.wound))))
    is_rolled = any(each and CERTAIN < each.need < HOPELESS for each in (volley.hit, volley.wound))
    if is_rolled and volley is preview.volleys[0]:
        lines.append(("right", say("skirmish-odds-sixes")))
    if volley.per_hit:
        lines.append(("check", say("skirmish-odds-expected", wounds=round(volley.expected, 1))))
    if kind == "shoot" and (blind := len(field.models_of(preview.unit)) - len(volley.attackers)):
        lines.append(("warn", say("skirmish-odds-blind", count=blind)))
    return lines + gestures.scenario.volley_lines(field, volley)


def _consequences(gestures: Gestures, preview: Preview, plan: Plan) -> list[Line]:
    field, unit = gestures.field, preview.unit
    profile, lines = field.book.profile(unit), gestures.scenario.move_lines(field, plan)
    charges = plan.kind in ("assault", "close") and not plan.refusal
    after = with_moved(field, plan.action) if charges else None
    if after and (fear := frights(after, unit, field).get(unit)):
        test = courage_test(explaining(after), unit, fear)
        lines.append(("warn", say("skirmish-will-test-fear", sum=sum_wording("fear", test))))
    if plan.kind == "run" and (profile.weapon or field.book.spells_of(unit)):
        lines.append(("warn", say("skirmish-will-not-shoot")))
    if plan.kind == "walk" and field.engaged(unit):
        lines.append(("warn", say("skirmish-will-leave")))
    if plan.cost - plan.costs[preview.grabbed] > NOTICEABLE:
        lines.append(("right", say("skirmish-will-longest", length=_length(field, plan, plan.cost))))
    if plan.short > GRACE:
        lines.append(("warn", say("skirmish-will-stop-short")))
    return lines


def _ruler_summary(gestures: Gestures, span: Span) -> Summary:
    field, options = gestures.field, gestures.field.options
    profiles = field.book.profiles.values()
    at_most = [field.deployment_gap, options.scout_distance, options.cohesion, CONTACT]
    at_most += [profile.weapon.range for profile in profiles if profile.weapon]
    at_most += [spell.range for spell in field.book.spells.values()]
    at_most += [allowance(field, unit, kind) for unit in field.units for kind in ("walk", "run", "assault")]
    return Summary(tape.label(span.length, at_most, [gestures.scenario.reach(field)]))
