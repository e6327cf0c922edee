"""Most actions only lay a card or end the turn. Where they leave a chase is quicker sketched than played."""

from msgspec import Struct
from msgspec.structs import replace

from game.rules.get import Action, Discard, Done, Get, Lay, State
from game.rules.get.path import covered, extended
from game.rules.get.state import Pile

BONUSES = ("play_again", "may_discard")


class Sketch(Struct):
    """Only the path of `state` has changed. `cards` have left the hand, and the turn may go on."""

    state: State
    cards: Pile
    goes_on: bool


def sketch_of(game: Get, state: State, action: Action) -> Sketch | None:
    """None if the action may do more, or end the chase. It supposes that there is no house rule."""
    if state.agenda or any(state.turns_to_miss) or game.options.chase_turns:
        return None
    if isinstance(action, Lay):
        return _laid(game, state, action)
    if isinstance(action, Done) and state.lead:
        return Sketch(state, (), goes_on=False)
    if isinstance(action, Discard) and state.stage == "turn" and state.lead:
        return Sketch(state, action.cards, goes_on=False)
    return None


def _laid(game: Get, state: State, lay: Lay) -> Sketch | None:
    effects = game.card(lay.card).do
    if any(each.effect not in BONUSES or each.who != "self" for each in effects):
        return None
    if state.active == state.monster:
        after = replace(state, path=covered(state, state.monster_index + 1, lay.card))
    else:
        after = replace(state, path=extended(state, lay.card, lay.at))
    goes_on = bool(effects) or state.plays_left > 1 or state.stage == "head_start"
    return Sketch(after, (lay.card,), goes_on) if 0 < after.lead < game.options.lead else None
