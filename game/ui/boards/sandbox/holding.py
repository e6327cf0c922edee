"""What is held, and what letting go of it would do. The preview and the drop both ask here."""

from dataclasses import dataclass, field, replace
from math import dist

from msgspec import structs

from game.core.geometry import Point, kept
from game.rules.sandbox.actions import Action, Draw, Move, Play, Put, Take, Turn
from game.rules.sandbox.landing import landing, snapped
from game.rules.sandbox.state import View
from game.ui.boards.sandbox.scene import Scene, Thing

STACKING_REACH = 0.3
"""A piece stacks if its centre is within this share of the other's width. Farther out, it lies beside it."""
MOST_PREVIEWED = 30


@dataclass
class Held:
    """Whole stacks; or one piece from `under` that many of its stack; or the `card` in a `slot` of the hand.

    The things are still where they came from, and the pointer took hold of them at `grip`.
    """

    things: list[Thing]
    grip: Point
    under: int | None = None
    slot: int | None = None
    card: str = ""
    turn: float = 0

    @property
    def is_whole(self) -> bool:
        return self.under is None and self.slot is None

    def carried(self, place: Point) -> list[Thing]:
        """As they would be with the pointer there."""
        dx, dy = place[0] - self.grip[0], place[1] - self.grip[1]
        return [self.at(each, (each.stack.at[0] + dx, each.stack.at[1] + dy)) for each in self.things]

    def at(self, thing: Thing, place: Point) -> Thing:
        figure = (
            replace(thing.figure, angle=(thing.figure.angle + self.turn) % 360) if self.turn else thing.figure
        )
        return Thing(structs.replace(thing.stack, at=place), figure)


@dataclass(frozen=True)
class Plan:
    """The actions of one gesture. It ends `onto` a stack, or else with things that have `landed`."""

    actions: list[Action]
    onto: Thing | None = None
    landed: list[Thing] = field(default_factory=list)


def _goes_onto(held: Thing, target: Thing, pointer: Point) -> bool:
    if held.figure.sort in ("board", "bag") or target.figure.sort not in ("bag", held.figure.sort):
        return False
    if target.figure.sort in ("bag", "die"):
        return target.covers(pointer)
    return dist(held.stack.at, target.stack.at) <= STACKING_REACH * min(target.figure.size)


def _target(scene: Scene, held: Held, carried: list[Thing], pointer: Point) -> Thing | None:
    leader = min(carried, key=lambda each: dist(each.stack.at, pointer))
    found = next((each for each in scene.on_table() if _goes_onto(leader, each, pointer)), None)
    sorts = {each.figure.sort for each in held.things}
    fits_all = found and (len(sorts) == 1 or found.stack.is_bag) and not sorts & {"board", "bag"}
    return found if fits_all else None


def _onto(held: Held, target: Thing) -> Plan:
    """A card from the hand goes face down into a bag or onto a face-down stack, so that nobody sees it."""
    name, first = target.stack.id, held.things[0].stack
    if held.slot is not None:
        return Plan([Play(held.card, name, first.pieces[0].up and not _is_secret(target))], target)
    if held.under is not None:
        return Plan([] if name == first.id else [Take(first.id, name, 1, held.under)], target)
    return Plan([Put(each.stack.id, name) for each in held.things], target)


def _is_secret(thing: Thing) -> bool:
    return thing.stack.is_bag or not thing.stack.pieces[0].up


def plan_on_table(scene: Scene, view: View, held: Held, pointer: Point) -> Plan:
    """A turn of what is not yet a stack must wait until it is one."""
    carried, (width, depth) = held.carried(pointer), scene.table_size
    if target := _target(scene, held, carried, pointer):
        return _onto(held, target)
    wishes = [
        kept(min(max(0, x), width), min(max(0, y), depth)) for x, y in (each.stack.at for each in carried)
    ]
    first, names = held.things[0].stack, tuple(each.stack.id for each in held.things)
    actions: list[Action]
    if held.slot is not None:
        actions = [Play(held.card, wishes[0], first.pieces[0].up)]
    elif held.under is not None:
        actions = [Take(first.id, wishes[0], 1, held.under)]
    else:
        actions = [Move(tuple(zip(names, wishes, strict=True))), *[Turn(names, held.turn)] * bool(held.turn)]
    return Plan(actions, landed=_landed(scene, view, held, wishes))


def _landed(scene: Scene, view: View, held: Held, wishes: list[Point]) -> list[Thing]:
    """Laid one after another, as the rules do it."""
    table, looks = scene.table_size, view.looks
    others, landed = [each.stack for each in scene.on_table()][::-1], []
    for thing, wish in list(zip(held.things, wishes, strict=True))[:MOST_PREVIEWED]:
        stack = thing.stack if held.slot is None else structs.replace(thing.stack, at=(wish[0], table[1]))
        if held.under is not None:
            stack = structs.replace(stack, at=scene.things[stack.id].stack.at)
        is_known = thing.figure.sort == "bag" or stack.pieces[0].kind in looks
        landed.append(
            held.at(
                thing,
                landing(table, others, looks, stack, wish) if is_known else snapped(others, looks, wish),
            )
        )
        others.append(landed[-1].stack)
    return landed


def plan_into_hand(held: Held) -> Plan:
    if held.slot is not None:
        return Plan([])
    return Plan([Draw("draw", each.stack.id, len(each.stack.pieces)) for each in held.things])
