"""The one judge: whether an action answers the prompt, and keeps the rules."""

from game.core.messages import Refusal, refuse
from game.rules.antigemme.actions import Action, Attack, Deploy, Entry, First, Gems, Move, Order, verb_of
from game.rules.antigemme.activation import check_elixir, check_may_act
from game.rules.antigemme.attacks import check_attack
from game.rules.antigemme.deployment import check_deploy, check_may_deploy
from game.rules.antigemme.field import Field
from game.rules.antigemme.gems import check_gems
from game.rules.antigemme.manual import check_entry, check_morale
from game.rules.antigemme.moving import check_move
from game.rules.antigemme.placing import Placer
from game.rules.antigemme.state import SEATS, Mark
from game.rules.antigemme.triggers import check_target

ANSWERS = {
    "deploy": ("A4", ("deploy", "withdraw")),
    "first": ("B4", ("first",)),
    "activate": ("B4", ("walk", "run", "assault", "close", "shoot", "strike", "cast", "elixir", "end")),
    "take": ("A12", ("take",)),
    "drop": ("A12", ("drop",)),
    "resolve": ("B14", ("wound", "heal", "damage", "rout", "rally", "done")),
    "target": ("B12", ("target",)),
    "pass": ("B4", ("pass",)),
}
"""For each prompt, the rule that asks it and the verbs that answer it."""


def check(field: Field, action: Action) -> Refusal | None:
    if field.state.ending:
        return refuse("A16", "game_over")
    verb, prompt = verb_of(action), field.state.agenda[0].kind
    if verb == "time_up":
        return _check_clock(field)
    rule, verbs = ANSWERS[prompt]
    if verb in verbs:
        return _check_answer(field, action)
    if verb in ANSWERS["resolve"][1] and not field.book.manual:
        return refuse("B14", "not_manual")
    if verb in ANSWERS["deploy"][1] and field.state.turn:
        return refuse("A4", "deployment_over")
    return refuse(rule, f"must_{prompt}")


def _check_answer(field: Field, action: Action) -> Refusal | None:
    match action:
        case Move():
            return check_move(field, action)
        case Attack():
            return check_attack(field, action)
        case Order():
            return _check_order(field, action)
        case Deploy():
            return check_deploy(field, action)
        case Gems():
            return check_gems(field, action)
        case Entry():
            return check_entry(field, action)
        case First(seat) if seat not in SEATS:
            return refuse("B4", "no_such_seat", seat=seat)
    return None


def _check_order(field: Field, order: Order) -> Refusal | None:
    if order.kind == "end":
        return check_may_act(field, order.unit)
    if order.kind == "target":
        return check_target(field, order.unit)
    if order.kind == "elixir":
        return check_elixir(field, order.unit)
    if order.kind == "withdraw":
        return check_may_deploy(field, order.unit) or _check_no_room(field, order.unit)
    return check_morale(field, order)


def _check_no_room(field: Field, unit: str) -> Refusal | None:
    placer = Placer(field, unit)
    found = placer.automatic(placer.post())
    if found is None:
        return None
    bases = zip(found.points, field.units[unit].bases, strict=True)
    room = tuple(Mark("base", (at,), radius) for at, radius in bases)
    return refuse("A4", "room_to_deploy", room, unit=field.book.unit_name(unit))


def _check_clock(field: Field) -> Refusal | None:
    if not field.options.clock_minutes:
        return refuse("A2", "no_clock")
    return refuse("A2", "time_already_up") if field.state.time_up else None
