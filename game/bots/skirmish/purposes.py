"""A hint's reason, when an action serves one of a scenario's objectives."""

from game.bots.skirmish.declared import ScenarioValues
from game.bots.skirmish.lines import after_move
from game.bots.skirmish.values import Values
from game.core.messages import Message, Wording, say
from game.rules.skirmish.actions import Action, Deploy, Move, Order, Tokens
from game.rules.skirmish.field import Field
from game.rules.skirmish.objectives import presence, would_hold
from game.rules.skirmish.placing import with_deployed
from game.rules.skirmish.state import Zone

NOTICEABLE = 1.0
"""A move that changes a distance by less, in centimetres, is not said to change it."""


def purpose(values: Values, action: Action) -> Message | None:
    if not isinstance(values, ScenarioValues):
        return None
    field = values.field
    match action:
        case Deploy():
            return _deploying(values, action)
        case Move():
            after = after_move(values, action)
            return _achieved(values, action.unit, after) or _nearing(values, action.unit, after)
        case Order("leave", unit):
            return say("skirmish-hint-exit", count=len(field.carried_by(unit)))
        case Order("end", unit) if not field.units[unit].routed:
            return _staying(values, unit)
        case Tokens():
            return say(f"skirmish-hint-{action.kind}-tokens")
    return None


def named(key: str, name: Wording, **args: object) -> Message:
    """An author's name is quoted. A thing that has none is called by its class: "a token"."""
    is_class = isinstance(name, Message) and name.key.startswith("skirmish-filter-")
    return say(
        f"skirmish-hint-{key}", name=name if is_class else say("skirmish-hint-named", name=name), **args
    )


def _deploying(values: ScenarioValues, action: Deploy) -> Message | None:
    after = values.field.after(with_deployed(values.field, action))
    placed = type(values)(values.game, after)
    duty = placed.outlook.duties_of(action.unit).duty(action.unit)
    if duty:
        return named(f"start-{duty.errand.verb}", duty.errand.name)
    return None if any(map(values.is_raced_for, after.standing.values())) else say("skirmish-hint-start")


def _zones(values: ScenarioValues, unit: str) -> list[Zone]:
    """Those that somebody is paid for."""
    wanted = {each.id for each in values.outlook.duties_of(unit).errands}
    return [zone for zone in values.field.state.zones if zone.id in wanted]


def _achieved(values: ScenarioValues, unit: str, after: Field) -> Message | None:
    field, seat = values.field, values.field.units[unit].side
    for follower in after.followers_of(unit):
        if field.neutrals[follower.id].leader != unit:
            return named("catches", field.book.unit_name(follower.id))
    for zone in _zones(values, unit):
        if presence(after, zone)[seat] > presence(field, zone)[seat]:
            was, now = would_hold(field, zone), would_hold(after, zone)
            if now in field.book.side_of(seat):
                key = "strengthens" if was in field.book.side_of(seat) else "takes"
            else:
                key = "denies" if now is None else "contests"
            return named(f"{key}", field.book.object_name(zone.name))
    return None


def _nearing(values: ScenarioValues, unit: str, after: Field) -> Message | None:
    """The best of the errands that the move brings nearer. A fight or a pickup speaks for itself."""
    outlook, later = values.outlook, values.after(after)
    is_fighting = after.engaged(unit) or any(
        after.structures_at(each.at, each.radius) for each in after.models_of(unit)
    )
    if is_fighting or (later.tokens_touched(unit) and later.room(unit)):
        return None
    for hope in outlook.duties_of(unit).hopes(unit):
        errand, left = hope.errand, outlook.travel.trip(unit, hope.errand, after).way.length
        if hope.trip.way.length and not left and errand.verb in ("leave", "visit", "guard"):
            return named(f"at-{errand.verb}", errand.name)
        if hope.trip.way.length - left >= NOTICEABLE:
            return named(f"towards-{errand.verb}", errand.name)
    is_safer = outlook.exposure(unit, after) < outlook.exposure(unit, values.field)
    return say("skirmish-hint-safer") if is_safer else None


def _staying(values: ScenarioValues, unit: str) -> Message | None:
    field, duties = values.field, values.outlook.duties_of(unit)
    if values.tokens_touched(unit) and values.room(unit):
        return None
    held = {each.id for each in duties.errands if each.presence(field, unit)}
    for zone in (each for each in _zones(values, unit) if each.id in held):
        is_ours = would_hold(field, zone) in field.book.side_of(field.units[unit].side)
        return named(
            "holds" if is_ours else "contests",
            field.book.object_name(zone.name),
        )
    duty = duties.duty(unit)
    if duty and duty.errand.verb == "guard" and not duty.trip.way.length:
        return named("at-guard", duty.errand.name)
    return None
