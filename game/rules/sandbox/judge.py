"""The sandbox enforces no rule of any game. It refuses only what could not be done by hand (T1 to T4)."""

from collections.abc import Iterator, Sequence

from game.core.chance import Chance
from game.core.geometry import Point, kept
from game.core.messages import Refusal, refuse
from game.core.names import find_name, suggestion
from game.rules.sandbox.actions import (
    Action,
    Add,
    Call,
    Draw,
    Give,
    Handle,
    Move,
    Numbered,
    Play,
    Put,
    Search,
    Take,
    Turn,
)
from game.rules.sandbox.landing import is_on
from game.rules.sandbox.state import Stack, State, View

RANDOM = "random"
SAMPLE_TURN = 90.0


def stack_called(state: State, spelling: str) -> Stack | None:
    return state.stack(spelling) or state.stack(find_name(spelling, (each.id for each in state.stacks)) or "")


def place_in_hand(view: View, card: str) -> int | None:
    """Of the first piece of that kind, or else of that name, in the hand of the seat that has the screen."""
    kinds = [each.kind for each in view.hands[view.seat]]
    names = [view.looks[kind].name for kind in kinds]
    if card in kinds:
        return kinds.index(card)
    return names.index(name) if (name := card if card in names else find_name(card, names)) else None


def card_word(view: View, place: int) -> str:
    """What an action calls a piece of the hand: its name, if that finds one of its kind."""
    hand = view.hands[view.seat]
    name = view.looks[hand[place].kind].name
    found = place_in_hand(view, name)
    return name if found is not None and hand[found].kind == hand[place].kind else hand[place].kind


def check(table: Point, view: View, action: Action) -> Refusal | None:
    if view.winner is not None:
        return refuse("T4", "game_over")
    if view.viewer != view.seat:
        return refuse("T4", "not_your_screen")
    answers_search = action == Call("done") or (isinstance(action, Numbered) and action.verb == "pick")
    if answers_search != (view.searching is not None):
        return refuse("T3", "not_searching" if answers_search else "must_end_search")
    return _check_places(table, action) or _check_stacks(view, action) or _check_rest(view, action)


def _check_places(table: Point, action: Action) -> Refusal | None:
    places = [at for _, at in action.moves] if isinstance(action, Move) else []
    for at in [action.at] if isinstance(action, Take | Play) else places:
        if not isinstance(at, str) and not is_on(table, at):
            return refuse("T1", "off_table", x=at[0], y=at[1], width=table[0], depth=table[1])
    return None


def stacks_named(action: Action) -> Sequence[str]:
    match action:
        case Move(moves):
            return [name for name, _ in moves]
        case Turn(stacks) | Handle(_, stacks):
            return stacks
        case Put(stack, onto) | Take(stack, str(onto)):
            return stack, onto
        case Play(_, str(onto)):
            return (onto,)
        case Take(stack) | Draw(_, stack) | Search(stack):
            return (stack,)
    return ()


def _check_stacks(view: View, action: Action) -> Refusal | None:
    found: dict[str, Stack] = {}
    for name in stacks_named(action):
        stack = stack_called(view, name)
        if stack is None:
            return refuse(
                "T2", "unknown_stack", name=name, hint=suggestion(name, [each.id for each in view.stacks])
            )
        if stack.id in found:
            return refuse("T2", "named_twice", (stack.id,))
        found[stack.id] = stack
    refusals = (_check_stack(view, action, stack, place) for place, stack in enumerate(found.values()))
    return next(filter(None, refusals), None)


def _check_stack(view: View, action: Action, stack: Stack, place: int) -> Refusal | None:
    """A locked stack stays where it is, but pieces may still be taken off it, or put on it."""
    sorts, lit = {view.looks[each.kind].sort for each in stack.pieces[:1]}, (stack.id,)
    verb = action.verb if isinstance(action, Handle) else ""
    is_lifted = isinstance(action, Move | Turn) or verb == "flip" or (isinstance(action, Put) and place == 0)
    if stack.locked and (
        is_lifted or (isinstance(action, Take | Draw) and sorts == {"board"} and place == 0)
    ):
        return refuse("T2", "locked", lit)
    is_piled = isinstance(action, Put) or isinstance(getattr(action, "at", None), str)
    if (is_piled or isinstance(action, Draw | Search)) and sorts == {"board"}:
        return refuse("T2", "board_alone", lit)
    if stack.is_bag and (verb == "flip" or (isinstance(action, Put) and place == 0)):
        return refuse("T2", "is_a_bag", lit)
    if verb == "roll" and not any(view.looks[each.kind].faces for each in stack.pieces):
        return refuse("T2", "no_dice", lit)
    if isinstance(action, Take | Draw) and place == 0:
        under = action.under if isinstance(action, Take) else 0
        wanted = action.count * (len(view.hands) if getattr(action, "verb", "") == "deal" else 1)
        if not 0 <= under < under + wanted <= len(stack.pieces):
            return refuse("T2", "too_few", lit, wanted=wanted + under, count=len(stack.pieces))
    return None


def _check_rest(view: View, action: Action) -> Refusal | None:
    if isinstance(action, Play | Give) and place_in_hand(view, action.card) is None:
        return refuse("T3", "not_in_hand", card=action.card)
    if isinstance(action, Add) and not find_name(action.counter, view.counters):
        return refuse(
            "T4", "unknown_counter", name=action.counter, hint=suggestion(action.counter, view.counters)
        )
    if isinstance(action, Numbered) and action.verb == "pick":
        searched = view.stack(view.searching or "")
        count = len(searched.pieces) if searched else 0
        return None if 0 <= action.number < count else refuse("T3", "no_such_piece", count=count)
    seat = action.number if isinstance(action, Numbered) else getattr(action, "seat", None)
    if seat is not None and not 0 <= seat < len(view.hands):
        return refuse("T4", "no_such_seat", seat=str(seat), last=len(view.hands) - 1)
    return refuse("T3", "own_hand") if isinstance(action, Give) and seat == view.seat else None


def choices(table: Point, view: View) -> list[Action]:
    """A sample, since anything may go anywhere."""
    middle = kept(table[0] / 2, table[1] / 2)
    tried = [each for stack in view.stacks for each in _with_stack(view, stack, middle)]
    tried += _with_seats(view, middle)
    return [each for each in dict.fromkeys(tried) if check(table, view, each) is None]


def _with_stack(view: View, stack: Stack, at: Point) -> Iterator[Action]:
    if view.searching is not None:
        yield from (
            Numbered("pick", each) for each in range(len(stack.pieces) * (stack.id == view.searching))
        )
        return
    name = stack.id
    yield from (Move(((name, at),)), Turn((name,), SAMPLE_TURN), Take(name, at), Search(name))
    yield from (Draw("draw", name), Draw("deal", name), Put(name, view.stacks[-1].id))
    yield from (Handle("flip", (name,)), Handle("shuffle", (name,)), Handle("roll", (name,)))
    yield Handle("unlock" if stack.locked else "lock", (name,))


def _with_seats(view: View, at: Point) -> Iterator[Action]:
    seats = range(len(view.hands))
    for place in range(len(view.hands[view.seat]) * (view.viewer == view.seat)):
        card = card_word(view, place)
        yield from (Play(card, at), Play(card, at, up=False))
        yield from (Give(card, seat) for seat in seats)
    yield from (Add(name, by) for name in view.counters for by in (1, -1))
    yield from (Call("done"), Call("end"))
    yield from (Numbered("seat", seat) for seat in seats if seat != view.seat)
    yield from (Numbered("win", seat) for seat in seats)


def random_action(table: Point, view: View, chance: Chance) -> Action:
    """Anything but a win, at a place of its own."""
    at = float(chance.below(int(table[0]) + 1, RANDOM)), float(chance.below(int(table[1]) + 1, RANDOM))
    stacks = [each for each in view.stacks if view.searching in (None, each.id)]
    tried = [*(_with_stack(view, chance.pick(stacks, RANDOM), at) if stacks else ()), *_with_seats(view, at)]
    legal = (each for each in chance.shuffled(tried, RANDOM) if check(table, view, each) is None)
    return next(each for each in legal if getattr(each, "verb", "") != "win")
