"""A bot's suggestion, as a ghost and in a few words."""

from game.core.messages import Wording, say
from game.rules.antigemme import Field, Plan
from game.rules.antigemme.gems import Gems
from game.rules.skirmish.actions import Action, Attack, Deploy, First, Move, Order, verb_of
from game.rules.skirmish.moving import allowance
from game.ui.boards.antigemme.callouts import target_name
from game.ui.boards.antigemme.narration import Narrator, gem_list, spell_name
from game.ui.boards.antigemme.previews import Command, Preview


def preview_of(field: Field, action: Action) -> Preview | None:
    if isinstance(action, Deploy):
        return Preview(action.unit, deploy=action)
    if isinstance(action, Attack):
        return Command(field, action.unit).attack(action)
    if not isinstance(action, Move):
        return None
    routes = zip(field.models_of(action.unit), action.routes, strict=True)
    costs = tuple(field.route_cost(model.at, route) for model, route in routes)
    return Preview(action.unit, Plan(action, costs, allowance(field, action.unit, action.kind)))


def describe(field: Field, action: Action) -> Wording:
    unit: Wording = ""
    what: Wording = ""
    if isinstance(action, Deploy | Move | Attack | Order | Gems):
        unit = Narrator(field.book, field.state).unit_name(action.unit)
    if isinstance(action, Attack) and (target := field.target(action.target, action.unit)):
        what = target_name(field, target)
    elif isinstance(action, Gems):
        what = gem_list(action.gems)
    elif isinstance(action, First):
        what = field.book.setup.seat_name(action.seat)
    spell = spell_name(field.book, action.spell) if isinstance(action, Attack) else ""
    return say("antigemme-suggestion", verb=verb_of(action), unit=unit, what=what, spell=spell)
