"""When a tile or an ability may be played: N5, N9, N12 to N18."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec.structs import replace

from game.core.effects import SAY, Component
from game.core.hexes import distance
from game.core.messages import Refusal, refuse
from game.core.names import suggestion
from game.rules.norms.actions import Use, UseAbility
from game.rules.norms.asking import ban_on, has_answer, subjects
from game.rules.norms.kit import Kit
from game.rules.norms.state import SEVERAL, Script, View

NEEDS = {
    "jump": ("N12", "no_jump"),
    "extra_wall": ("N14", "no_room_for_wall"),
    "remove_wall": ("N18", "no_wall_near"),
    "take_tile": ("N18", "no_tile_near"),
    "move_wall": ("N7", "no_wall_to_move"),
    "peek": ("N9", "no_tile_to_see"),
    "give_tile": ("N9", "no_tile_to_give"),
    "steal_tile": ("N9", "no_tile_to_steal"),
}
"""The effects that cannot be played for nothing, with the rule and code that say so."""

LEAVE_THE_BOARD_ALONE = ("extra_step", "miss_turn", "extra_turn", "end_turn", SAY)
REMEMBERED_HANDS = 16


def check_tile(kit: Kit, view: View, action: Use) -> Refusal | None:
    tile = kit.tiles.get(action.tile)
    if tile is None:
        return refuse("N5", "unknown_tile", name=action.tile, hint=suggestion(action.tile, kit.tiles))
    if action.tile not in view.players[view.turn].hand:
        return refuse("N5", "tile_not_held", name=kit.tile_name(action.tile))
    if tile.when == "at_once":
        return refuse("N9", "acts_at_once", name=kit.tile_name(action.tile))
    refusal = _check_aim(kit, view, tile, action.target, "N17")
    return refusal or check_useful(kit, view, Script(view.turn, None, tile.do, action.target))


def check_ability(kit: Kit, view: View, action: UseAbility) -> Refusal | None:
    if refusal := check_ability_ready(kit, view, view.turn):
        return refusal
    ability = kit.ability(view, view.turn)
    assert ability is not None
    refusal = _check_aim(kit, view, ability, action.target, "N18")
    if refusal or action.target is None:
        return refusal
    return check_useful(kit, view, Script(view.turn, None, ability.do, action.target))


def check_ability_ready(kit: Kit, view: View, seat: int) -> Refusal | None:
    """Whether a seat could use its ability, were its turn to start now."""
    code, partner = ability_barred(kit, view, seat), _partner(kit, view, seat)
    if code == "partner_absent":
        return refuse("N18", code, who=kit.cast.title(kit.cast.partners[view.players[seat].character]))
    if code == "partner_not_ahead" and partner is not None:
        return refuse("N18", code, (view.players[partner].at,), **partner_distances(kit, view, seat))
    if code:
        return refuse("N18", code)
    ability = kit.ability(view, seat)
    assert ability is not None
    scripts = (Script(seat, None, ability.do, target) for target in _targets(kit, seat, ability))
    return _if_all(check_useful(kit, view, script) for script in scripts)


def partner_distances(kit: Kit, view: View, seat: int) -> dict[str, Any]:
    """N18's two measures, for a text. They are not the steps to the goal, which go round walls."""
    partner = _partner(kit, view, seat)
    assert partner is not None
    theirs, yours = (distance(view.players[each].at) for each in (partner, seat))
    return {"who": kit.setup.seat_name(partner), "theirs": theirs, "yours": yours}


def ability_barred(kit: Kit, view: View, seat: int) -> str | None:
    """N18: the code of the condition that fails. Lists ask this, and spare the cost of wording it."""
    options, player = kit.fixed_options or kit.options_of(view, seat), view.players[seat]
    if not options.abilities or kit.ability(view, seat) is None:
        return "abilities_off"
    if kit.seats % 2 and not options.abilities_when_odd:
        return "odd_players"
    if player.abilities_used >= options.ability_uses:
        return "ability_spent"
    partner = _partner(kit, view, seat)
    if partner is None:
        return "partner_absent"
    if options.partner_ahead and distance(view.players[partner].at) >= distance(player.at):
        return "partner_not_ahead"
    return None


def _partner(kit: Kit, view: View, seat: int) -> int | None:
    character = kit.cast.partners[view.players[seat].character]
    for other, player in enumerate(view.players):
        if player.character == character:
            return None if other in view.memory.resigned else other
    return None


def check_useful(kit: Kit, view: View, script: Script) -> Refusal | None:
    """Only the first effect on the board is judged, since it may make the later ones possible."""
    first = next((each for each in script.effects if each.effect not in LEAVE_THE_BOARD_ALONE), None)
    if first and first.who == "self" and not (first.details or first.which or first.conditions):
        return _check_answered(kit, view, replace(script, effects=(first,)))
    judged = [replace(script, effects=(each,)) for each in ([first] if first else script.effects)]
    if judged and all(_reaches_nobody(kit, view, each) for each in judged):
        return refuse("N9", "nobody_in_reach")
    if first is None or first.conditions or first.which:
        return None
    if first.who in SEVERAL:
        judged = [judged[0].aimed_at(seat) for seat in subjects(kit, view, judged[0])]
    return _if_all(_check_answered(kit, view, each) for each in judged)


def _if_all(refusals: Iterable[Refusal | None]) -> Refusal | None:
    """The first, unless one of the ways is open."""
    first = None
    for each in refusals:
        if each is None:
            return None
        first = first or each
    return first


def _reaches_nobody(kit: Kit, view: View, script: Script) -> bool:
    return "within" in script.effect.details and not script.effect.which and not subjects(kit, view, script)


def _check_answered(kit: Kit, view: View, script: Script) -> Refusal | None:
    name = script.effect.effect
    if ban := ban_on(kit, view, script):
        return ban
    is_vain = name in NEEDS and script.asks is not None and not has_answer(kit, view, script)
    return refuse(*NEEDS[name]) if is_vain else None


def check_opponent(kit: Kit, view: View, target: int, rule: str) -> Refusal | None:
    if not 0 <= target < len(view.players):
        return refuse(rule, "no_such_seat", seat=str(target), last=len(view.players) - 1)
    if target == view.seat:
        return refuse(rule, "not_an_opponent")
    if target not in kit.opponents[view.seat]:
        return refuse(rule, "a_teammate", (view.players[target].at,), who=kit.setup.seat_name(target))
    if target in view.memory.resigned:
        return refuse("N10", "has_resigned", who=kit.setup.seat_name(target))
    return None


def possible_plays(kit: Kit, view: View) -> list[Use | UseAbility]:
    """Each way to aim what the player holds, legal or not."""
    player = view.players[view.turn]
    plays: list[Use | UseAbility] = []
    if player.hand:
        plays += _tile_plays(kit, player.hand, view.turn)
    uses = (kit.fixed_options or kit.options_of(view, view.turn)).ability_uses
    if player.abilities_used < uses and (ability := kit.ability(view, view.turn)):
        plays += [UseAbility(target) for target in _targets(kit, view.turn, ability)]
    return plays


@lru_cache(REMEMBERED_HANDS)
def _tile_plays(kit: Kit, hand: tuple[str, ...], seat: int) -> tuple[Use, ...]:
    names = dict.fromkeys(hand)
    return tuple([Use(name, target) for name in names for target in _targets(kit, seat, kit.tiles[name])])


def _targets(kit: Kit, seat: int, component: Component) -> list[int] | list[None]:
    return kit.opponents[seat] if kit.needs_opponent(component) else [None]


def _check_aim(kit: Kit, view: View, component: Component, target: int | None, rule: str) -> Refusal | None:
    name = kit.setup.component_name(component)
    if not kit.needs_opponent(component):
        return None if target is None else refuse("N5", "takes_no_target", name=name)
    if target is None:
        return refuse(rule, "needs_target", name=name)
    return check_opponent(kit, view, target, rule)
