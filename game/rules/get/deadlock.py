"""G21: whether a chase can never end. In doubt, it can.

The search supposes that neither figure ever moves again, and looks for anything that would then move one.
"""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from game.core.conditions import OPPONENT, Condition, counts_in
from game.core.effects import Effect, all_effects
from game.core.house_rules import Rule
from game.core.rulebook import Context
from game.rules.get.cards import Card
from game.rules.get.judge import only_bombs_the_start, places_to_lay
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.state import State

BREAKS_DEADLOCK = ("step_back", "new_chase", "win")
MOVES_CARDS = ("discard", "discard_hand", "draw", "swap_hands", "swap_roles", "steal", "search")
ENDING_OPTIONS = ("lead", "trophies", "chase_turns")

SCORES = ("trophies", "opponent_trophies", "rank", "last")
LASTING_COUNTS = ("chase", "lead", "path", "head_start", "monster", "seat", *SCORES)
"""They stay as they are while no figure moves, unless the roles are swapped."""
NEW_CHASE = ("chase_end", "trophy", "chase_start", "start", "head_start")
NEED_A_MOVE = ("lay", "step_back", "caught", "rescue", *NEW_CHASE)
"""The events that a deadlocked chase never has."""


def is_deadlocked(kit: Kit, state: State) -> bool:
    """Counting the path, or watching both seats pass, tells anyone as much."""
    loose = [kit.cards[name] for name in {*state.deck, *state.discard, *state.hands[0], *state.hands[1]}]
    coming = [effect for each in state.memory.coming for effect in each.script.effects]
    written = [effect for card in loose for effect in card.do]
    written += [effect for rule in kit.rules.by_name.values() for effect in rule.do]
    scenes = [state]
    if _has([*coming, *written], ("swap_roles",)):
        scenes.append(replace(state, monster=state.mr_u))
    live = [rule for rule in kit.rules.by_name.values() if any(_is_live(kit, each, rule) for each in scenes)]
    effects = [*coming, *(effect for rule in live for effect in rule.do)]
    if _has(effects, BREAKS_DEADLOCK) or any(_may_end_the_chase(kit, rule, len(scenes) > 1) for rule in live):
        return False
    may_refill = any("hand_size" in rule.settings for rule in live)
    if not (may_refill or _has(effects, MOVES_CARDS)) and all(_only_passes(kit, state, s) for s in SEATS):
        return True
    return not any(_could_move(kit, scene, seat, loose) for scene in scenes for seat in SEATS)


def _has(effects: Iterable[Effect], names: tuple[str, ...]) -> bool:
    return any(each.effect in names for each in all_effects(effects))


def _lasting(kit: Kit, rule: Rule) -> Iterator[Condition]:
    lasting = set(LASTING_COUNTS).difference(kit.rules.counters)
    for each in rule.conditions:
        if all(name.removeprefix(OPPONENT) in lasting for name in counts_in([each])):
            yield each


def _is_live(kit: Kit, scene: State, rule: Rule) -> bool:
    """Whether the rule could yet apply to either seat."""
    if rule.on in NEED_A_MOVE:
        return False
    for context in map(Context, SEATS):
        keys = kit.rules.once_keys(scene, rule, context)
        is_spent = rule.once not in (None, "turn") and keys[0] in scene.memory.spent
        if not is_spent and kit.rules.holds(scene, _lasting(kit, rule), context):
            return True
    return False


def _is_settled(kit: Kit, rule: Rule) -> bool:
    return len(list(_lasting(kit, rule))) == len(rule.conditions)


def _may_end_the_chase(kit: Kit, rule: Rule, roles_may_swap: bool) -> bool:
    """Whether it sets a goal, and could come into force or go out of it."""
    return not rule.settings.keys().isdisjoint(ENDING_OPTIONS) and (
        roles_may_swap or not _is_settled(kit, rule)
    )


def _is_banned_for_good(kit: Kit, scene: State, seat: int, verb: str, card: str = "") -> bool:
    starts = {verb, f"{verb} {card.casefold()}"}
    bans = (
        rule for rule in kit.rules.banning if not starts.isdisjoint(rule.forbid) and _is_settled(kit, rule)
    )
    return any(kit.rules.holds(scene, rule.conditions, Context(seat)) for rule in bans)


def _playable(kit: Kit, scene: State, seat: int, cards: Iterable[Card]) -> Iterator[Card]:
    """Those that the seat could play in its turn, if it held them."""
    cells, wanted = places_to_lay(kit, scene, seat)
    for card in cards:
        if card.exits:
            has_a_use = bool(cells) and not wanted.isdisjoint(card.exits)
        else:
            is_idle = all(only_bombs_the_start(scene, card, seat, target) for target in SEATS)
            has_a_use = card.when != "answer" and not is_idle
        verb = "lay" if card.exits else "play"
        is_allowed = card.is_for(scene.role_of(seat))
        if has_a_use and is_allowed and not _is_banned_for_good(kit, scene, seat, verb, card.name):
            yield card


def _only_passes(kit: Kit, state: State, seat: int) -> bool:
    """Whether the seat is left with the same useless hand for ever."""
    if not _is_banned_for_good(kit, state, seat, "discard"):
        return False
    is_full = len(state.hands[seat]) >= kit.options.hand_size
    return is_full and not any(_playable(kit, state, seat, (kit.cards[name] for name in state.hands[seat])))


def _could_move(kit: Kit, scene: State, seat: int, loose: list[Card]) -> bool:
    cards = list(_playable(kit, scene, seat, loose))
    if cards:
        # The other seat could answer one of them.
        answers = (card for card in loose if card.when == "answer" and card.is_for(scene.role_of(1 - seat)))
        cards += [card for card in answers if not only_bombs_the_start(scene, card, 1 - seat, None)]
    return any(card.exits or card.has_effect(*BREAKS_DEADLOCK) for card in cards)
