"""What may be played, and why not. All of it is judged from a view, so it can give no secret away."""

from collections import Counter
from itertools import combinations

from game.core.messages import Refusal, refuse
from game.core.tasks import Pick
from game.rules.get.actions import Action, Allow, Discard, Done, Lay, Play, Start, Target
from game.rules.get.cards import CHOSEN, EXITS, Card, exits_in_words
from game.rules.get.draft import ForcedDiscard
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.path import compass_exits, exits_to_match, open_cells, open_exits
from game.rules.get.state import Decision, Pile, Public, View
from game.rules.get.table import Cell, direction_between
from game.rules.get.taking import offered_cards

MOST_FORCED_AT_ONCE = 2
"""A longer forced discard takes several actions, which keeps the list of choices short."""
SMALL_HAND = 6

PLAYING: tuple[Decision, ...] = ("head_start", "turn", "bonus_play", "rescue", "answer")
DECLINABLE: tuple[Decision, ...] = ("head_start", "bonus_play", "bonus_discard", "rescue", "search")
PICKING_A_CARD: tuple[Decision, ...] = ("steal", "search")

# What to say to an action of the wrong kind for the decision.
EXPECTED: dict[Decision, Refusal] = {
    "start": refuse("G4", "start_first"),
    "head_start": refuse("G6", "head_start_discard"),
    "turn": refuse("G7", "must_act"),
    "bonus_play": refuse("G9", "bonus_is_a_play"),
    "bonus_discard": refuse("G9", "bonus_is_a_discard"),
    "forced_discard": refuse("G20", "must_discard"),
    "target": refuse("G20", "must_target"),
    "rescue": refuse("G12", "rescue_only"),
    "answer": refuse("G19", "must_answer"),
    "steal": refuse("G20", "must_steal"),
    "search": refuse("G20", "must_search"),
}


def check(kit: Kit, view: View, action: Action) -> Refusal | None:
    if view.outcome:
        return refuse("G13", "game_over")
    seat, decision = view.asked
    if view.seat != seat:
        return refuse("G7", "not_your_turn")
    match action:
        case Lay() | Play() if decision in PLAYING:
            if action.card not in view.hand:
                return refuse("G7", "card_not_held", card=action.card)
            return check_card(kit, view, action)
        case Discard(cards) if discard_size(kit, view):
            return _check_discard(kit, view, cards)
        case Start(cell) if decision == "start":
            return _check_start(view, cell)
        case Target(target) if decision == "target":
            return _check_seat(target)
        case Done() if may_be_done(view):
            return None
        case Allow() if decision == "answer":
            return None
        case Pick(option) if decision in PICKING_A_CARD:
            return None if 0 <= option < len(offered_cards(kit, view)) else refuse("G20", "no_such_card")
    return _out_of_place(decision, action)


def _out_of_place(decision: Decision, action: Action) -> Refusal:
    if decision != "start":
        if isinstance(action, Start):
            return refuse("G4", "start_placed")
        if isinstance(action, Allow):
            return refuse("G19", "nothing_to_answer")
        if isinstance(action, Target):
            return refuse("G20", "nothing_to_target")
    return EXPECTED[decision]


def may_be_done(view: View) -> bool:
    decision = view.asked[1]
    return not view.hand if decision == "turn" else decision in DECLINABLE


def cards_owed(view: Public) -> int:
    """How many cards the seat to move is being forced to discard."""
    task = view.agenda[0] if view.agenda else None
    return task.count if isinstance(task, ForcedDiscard) else 0


def discard_size(kit: Kit, view: View) -> int:
    """How many cards a discard takes now; 0 if there can be none."""
    seat, decision = view.asked
    wanted = 0
    if decision == "turn":
        wanted = (kit.options_for(view, seat) if kit.sets_discards else kit.options).cards_to_discard
    elif decision == "forced_discard":
        wanted = min(cards_owed(view), MOST_FORCED_AT_ONCE)
    elif decision in ("head_start", "bonus_play", "bonus_discard"):
        wanted = min(view.discards_left, 1)
    return 0 if view.outcome else min(wanted, view.hand_sizes[seat])


def _check_discard(kit: Kit, view: View, cards: Pile) -> Refusal | None:
    size = discard_size(kit, view)
    if len(cards) != size:
        rules = {"turn": "G7", "forced_discard": "G20"}
        return refuse(rules.get(view.asked[1], "G9"), "discard_count", count=size)
    if lacking := Counter(cards) - Counter(view.hand):
        card = next(iter(lacking))
        return refuse("G7", "too_few_copies" if card in view.hand else "card_not_held", card=card)
    return None


def _check_cell(scene: Public, cell: Cell) -> Refusal | None:
    if not scene.table.holds(cell):
        return refuse("G2", "off_table")
    if cell in scene.table.blocked:
        return refuse("G2", "cell_blocked", highlight=(cell,))
    return None


def _check_start(scene: Public, cell: Cell) -> Refusal | None:
    if cell == barred_start(scene):
        return refuse("G18", "same_start", highlight=(cell,))
    return _check_cell(scene, cell)


def barred_start(scene: Public) -> Cell | None:
    """G18: the cell that the start card has just left, unless the table has no other."""
    return scene.old_start if scene.table.free_count > 1 else None


def _check_seat(seat: int) -> Refusal | None:
    return None if seat in SEATS else refuse("G16", "no_such_seat", seat=str(seat))


def check_card(kit: Kit, scene: Public, action: Lay | Play) -> Refusal | None:
    """Whether the seat to move could play that card that way, if it held it."""
    card = kit.cards[action.card]
    seat, decision = scene.asked
    if refusal := _check_moment(scene, card, seat, decision):
        return refusal
    if isinstance(action, Play):
        return _check_red(scene, card, seat, action.seat)
    if not card.exits:
        return refuse("G3", "not_a_path_card", card=card.title())
    if seat == scene.monster:
        return _check_cover(kit, scene, card, action.at)
    return _check_run(kit, scene, action.at)


def _check_moment(scene: Public, card: Card, seat: int, decision: Decision) -> Refusal | None:
    if decision == "answer" and card.when != "answer":
        return EXPECTED["answer"]
    if decision != "answer" and card.when == "answer":
        return refuse("G19", "nothing_to_answer")
    if decision == "rescue" and card.when != "rescue":
        return EXPECTED["rescue"]
    if not card.is_for(scene.role_of(seat)):
        return refuse("G3", "wrong_role", card=card.title(), role=card.played_by)
    if decision == "head_start" and not card.exits and card.when != "head_start":
        return refuse("G6", "red_in_head_start", card=card.title())
    has_caught = seat == scene.monster and decision != "answer" and scene.lead == 0
    if has_caught and (card.exits or card.when != "catch"):
        return refuse("G11", "already_caught", card=card.title())
    return None


def _check_run(kit: Kit, scene: Public, cell: Cell) -> Refusal | None:
    last = scene.path[-1]
    if refusal := _check_cell(scene, cell):
        return refusal
    if any(link.at == cell for link in scene.path):
        return refuse("G5", "path_crosses", highlight=(cell,))
    direction = direction_between(last.at, cell)
    if direction is None:
        return refuse("G5", "not_adjacent", highlight=(last.at,))
    if direction not in compass_exits(kit, last.card, last.heading):
        return refuse("G5", "no_exit", highlight=(last.at,))
    if direction not in open_exits(kit, last):
        return refuse("G5", "exit_covered", highlight=(last.at,))
    return None


def _check_cover(kit: Kit, scene: Public, card: Card, cell: Cell) -> Refusal | None:
    index = scene.monster_index + 1
    link = scene.path[index]
    if cell != link.at:
        return refuse("G8", "not_next_card", highlight=(link.at,))
    wanted = exits_to_match(kit, scene, index)
    if not set(wanted).isdisjoint(card.exits):
        return None
    code = "no_shared_exit" if link is scene.path[-1] else "wrong_way"
    return refuse("G8", code, highlight=(cell,), exits=exits_in_words(wanted))


def _check_red(scene: Public, card: Card, seat: int, target: int | None) -> Refusal | None:
    if card.exits:
        return refuse("G3", "not_a_red_card", card=card.title())
    if target is None and card.needs_seat:
        return refuse("G16", "needs_seat", card=card.title())
    if target is not None and not card.needs_seat:
        return refuse("G20", "takes_no_seat", card=card.title())
    if target is not None and (refusal := _check_seat(target)):
        return refusal
    if only_bombs_the_start(scene, card, seat, target):
        return refuse("G15", "start_card_bombed", highlight=(scene.path[0].at,))
    return None


def only_bombs_the_start(scene: Public, card: Card, seat: int, target: int | None) -> bool:
    for effect in card.do:
        if effect.effect != "step_back":
            return False
        victims = seats_meant(scene, seat, effect.who)
        if effect.who == CHOSEN and target is not None:
            victims = (target,)
        if any(scene.cell_of(scene.role_of(each)) != scene.path[0].at for each in victims):
            return False
    return bool(card.do)


def seats_meant(scene: Public, seat: int, who: str) -> tuple[int, ...]:
    """The seats that an effect's `who` stands for, when `seat` plays it."""
    if who == "self":
        return (seat,)
    if who == "opponent":
        return (1 - seat,)
    if who == "both":
        return (seat, 1 - seat)
    return (scene.monster if who == "monster" else scene.mr_u,)


def choices(kit: Kit, view: View) -> list[Action]:
    seat, decision = view.asked
    if view.outcome or view.seat != seat:
        return []
    if decision == "start":
        barred = barred_start(view)
        return [Start(cell) for cell in view.table.free_cells() if cell != barred]
    if decision == "target":
        return [Target(each) for each in SEATS]
    actions = _card_choices(kit, view, seat, decision) if decision in PLAYING else []
    if decision in PICKING_A_CARD:
        actions += map(Pick, range(len(offered_cards(kit, view))))
    if size := discard_size(kit, view):
        actions += map(Discard, _selections(view.hand, size))
    if decision == "answer":
        actions.append(Allow())
    elif may_be_done(view):
        actions.append(Done())
    return actions


def _card_choices(kit: Kit, view: View, seat: int, decision: Decision) -> list[Action]:
    cells, wanted = places_to_lay(kit, view, seat)
    # Most turns need no word on the moment: any card of the seat's role will do, but for an answer.
    is_usual = decision == "turn" and (seat != view.monster or bool(cells))
    players = ("both", view.role_of(seat))
    actions: list[Action] = []
    for name in sorted(set(view.hand)):
        card = kit.cards[name]
        if card.played_by not in players or (card.exits and wanted.isdisjoint(card.exits)):
            continue
        if (not is_usual or card.when == "answer") and _check_moment(view, card, seat, decision):
            continue
        if card.exits:
            actions += [Lay(name, cell) for cell in cells]
        else:
            targets = SEATS if card.needs_seat else (None,)
            actions += [Play(name, each) for each in targets if not _check_red(view, card, seat, each)]
    return actions


def places_to_lay(kit: Kit, scene: Public, seat: int) -> tuple[list[Cell], set[str]]:
    """The cells on which a seat could lay a card, and the exits of which that card needs one."""
    if seat != scene.monster:
        return open_cells(kit, scene), set(EXITS)
    index = scene.monster_index + 1
    if index == len(scene.path):
        return [], set()
    return [scene.path[index].at], set(exits_to_match(kit, scene, index))


def _selections(hand: Pile, size: int) -> list[Pile]:
    """The different ways to take that many cards. Spare copies are set aside first, for huge hands' sake."""
    cards = sorted(hand)
    if len(cards) > SMALL_HAND:
        cards = [card for index, card in enumerate(cards) if index < size or cards[index - size] != card]
    return list(dict.fromkeys(combinations(cards, size)))
