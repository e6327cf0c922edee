"""The prompt's advice, and what hovering over the battlefield explains."""

from math import dist

from game.core.geometry import Point
from game.core.messages import Wording, say, sentences
from game.rules.antigemme import Field, offer
from game.rules.antigemme.state import Unit
from game.rules.skirmish.activation import was_caught
from game.rules.skirmish.manual import MORALE_CAUSES, in_hand
from game.rules.skirmish.state import Model
from game.ui.boards.antigemme.gestures import Gestures
from game.ui.boards.antigemme.narration import gem_list
from game.ui.boards.antigemme.previews import Command
from game.ui.boards.antigemme.sheets import box_round
from game.ui.kit.widget import Tip
from game.ui.table.board import Explanation
from game.ui.table.camera import Camera

TERRAIN_RULES = {"impassable": "B6", "difficult": "B6", "cover": "B8"}


def advice(gestures: Gestures) -> Wording:
    task = gestures.view.agenda[0]
    if task.kind in ("take", "drop"):
        return say(f"antigemme-advice-{task.kind}", count=offer(gestures.field, task)[1])
    return say(f"antigemme-advice-{_situation(gestures)}", keys=gestures.table.by_keyboard)


def _situation(gestures: Gestures) -> str:
    if gestures.measuring:
        return "ruler"
    if gestures.carry and gestures.carry.single:
        return "one-base"
    if gestures.carry:
        return "may-assault" if gestures.command and gestures.command.in_reach else "holding"
    if gestures.unconfirmed:
        return "adjust" if gestures.draft or gestures.adjusting else "drafted"
    if gestures.prompt == "resolve" and in_hand(gestures.view).cause not in MORALE_CAUSES:
        return "wounds"
    return _unit_situation(gestures, gestures.command) if gestures.command else gestures.prompt


def _unit_situation(gestures: Gestures, command: Command) -> str:
    if gestures.field.units[command.unit].routed:
        return "routed"
    if gestures.intent.aims:
        return "aim" if command.targets(gestures.intent) else "no-target"
    if was_caught(gestures.field, command.unit) and command.able.attacks:
        return "caught"
    if not command.able.moves:
        return "attack"
    if gestures.field.engaged(command.unit):
        return "engaged"
    if command.targets(gestures.intent):
        return "move"
    return "may-still-move" if gestures.view.active else "only-move"


def status_of(field: Field, unit: Unit) -> Wording:
    state = field.state
    if not field.models_of(unit.id):
        word = "reserve" if state.turn == 0 and not unit.withdrawn else "lost"
    elif state.turn == 0:
        word = "deployed"
    elif state.active and state.active.unit == unit.id:
        word = "active"
    else:
        word = "acted" if unit.acted else "ready"
    parts = [say(f"antigemme-status-{word}")]
    if field.models_of(unit.id):
        parts += [say("antigemme-status-routed")] * unit.routed
        parts += [say("antigemme-status-engaged")] * field.engaged(unit.id)
    if unit.gems:
        parts.append(say("antigemme-status-gems", gems=gem_list(unit.gems)))
    parts += [
        say("antigemme-status-modified", stat=say(f"antigemme-stat-{each.stat}"), by=f"{each.by:+}")
        for each in unit.modifiers
    ]
    return sentences(parts)


def _model_tip(field: Field, model: Model) -> Tip:
    scores = {stat: field.stat(model, stat) for stat in ("attack", "strength", "defence", "resilience")}
    footer = say("antigemme-tip-scores", health=model.health, full=field.profile(model).health, **scores)
    if model.is_neutral:
        return Tip(say("antigemme-puppet"), say("antigemme-tip-puppet"), "A7", footer=footer)
    return Tip(field.book.unit_name(model.unit), status_of(field, field.units[model.unit]), footer=footer)


def lock_wording(field: Field) -> Wording:
    return say("antigemme-lock", missing=field.pairs_to_unlock(), standing=len(field.standing))


def explain(gestures: Gestures, place: Point) -> Explanation | None:
    field, camera = gestures.field, gestures.table.camera
    if gestures.prompt == "deploy" and (drafted := gestures.drafted_at(place)):
        unit, _ = drafted
        tip = Tip(gestures.name(unit), say("antigemme-tip-draft"), "A4")
        return Explanation(
            tip, box_round(camera, gestures.muster.drafts[unit].points, max(field.units[unit].bases))
        )
    if model := gestures.model_at(place):
        if model.unit == gestures.selected and gestures.command:
            # Its card says it all, and a tip would hide where it can go.
            return None
        bases = [each.at for each in ([model] if model.is_neutral else field.models_of(model.unit))]
        return Explanation(_model_tip(field, model), box_round(camera, bases, model.radius))
    return _explain_the_ground(field, camera, place)


def _explain_the_ground(field: Field, camera: Camera, place: Point) -> Explanation | None:
    options = field.options
    for gem in field.state.gems:
        if dist(gem.at, place) <= options.gem_marker / 2:
            tip = Tip(say(f"antigemme-gem-{gem.kind}"), say("antigemme-tip-gem"), "A12")
            return Explanation(tip, camera.square_at(gem.at, options.gem_marker))
    for index, column in enumerate(field.state.columns):
        if field.column_base(index).holds(place):
            body = say("antigemme-tip-column", ps=column.ps, zone=options.zone, points=options.column_points)
            tip = Tip(say("antigemme-column", column=index), body, "A5", footer=lock_wording(field))
            return Explanation(tip, camera.square_at(column.at, options.column_base))
    for area, piece in field.ground.pieces.items():
        if area.holds(place):
            body = say(
                f"antigemme-tip-{piece.kind}", factor=options.difficult_factor, penalty=options.cover_penalty
            )
            footer = say("antigemme-tip-size", size=piece.size) if piece.size else ""
            tip = Tip(say(f"antigemme-terrain-{piece.kind}"), body, TERRAIN_RULES[piece.kind], footer=footer)
            return Explanation(tip, camera.square_at(place, 2))
    return None
