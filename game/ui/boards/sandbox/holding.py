"""What is held, and what letting go of it would do. The preview and the drop both ask here."""

from dataclasses import dataclass, field, replace
from functools import partial
from math import dist

from msgspec import structs

from game.core.geometry import Point, kept
from game.rules.sandbox.actions import Action, Draw, Move, Play, Put, Take, Turn
from game.rules.sandbox.landing import is_on, landing, snapped
from game.rules.sandbox.state import View
from game.ui.boards.sandbox.scene import Scene, Thing

STACKING_REACH = 0.3
"""A piece stacks if its centre is within this share of the other's width. Farther out, it lies beside it."""
MOST_PREVIEWED = 30
NEARBY = 2
"""In widths of a round piece: how far from its wish it is first tried, among its neighbours alone."""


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


class Surroundings:
    """What is left on the table, sorted once at the pick-up, so that a drag need not walk it all."""

    def __init__(self, scene: Scene, view: View, held: Held) -> None:
        self.table, self.looks, self.held = scene.table_size, view.looks, held
        left, sorts = list(scene.on_table()), {each.figure.sort for each in held.things}
        takers = set() if sorts & {"board", "bag"} else {"bag", *(sorts if len(sorts) == 1 else ())}
        self.targets = [(each.stack.at, each.reach, each) for each in left if each.figure.sort in takers]
        self.boards = [each.stack for each in reversed(left) if each.figure.sort == "board"]
        self.discs = [
            (each.stack.at, each.reach, each.stack)
            for each in reversed(left)
            if each.figure.outline == "round"
        ]
        self._origins = {name: each.stack.at for name, each in scene.things.items()}

    def target(self, carried: list[Thing], pointer: Point) -> Thing | None:
        centre = min((each.stack.at for each in carried), key=partial(dist, pointer))
        spare = dist(centre, pointer)
        for each in [thing for at, reach, thing in self.targets if dist(at, pointer) <= reach + spare]:
            if each.figure.sort in ("bag", "die"):
                if each.covers(pointer):
                    return each
            elif dist(centre, each.stack.at) <= STACKING_REACH * min(each.figure.size):
                return each
        return None

    def landed(self, wishes: list[Point]) -> list[Thing]:
        """Several show only their cells, since each may then stop against the others."""
        things = self.held.things[:MOST_PREVIEWED]
        if len(things) == 1:
            return [self.held.at(things[0], self._landing(things[0], wishes[0]))]
        pairs = zip(things, wishes, strict=False)
        return [self.held.at(each, self._cell(each, wish)) for each, wish in pairs]

    def _cell(self, thing: Thing, wish: Point) -> Point:
        return wish if thing.figure.sort in ("board", "bag") else snapped(self.boards, self.looks, wish)

    def _landing(self, thing: Thing, wish: Point) -> Point:
        cell = self._cell(thing, wish)
        if thing.figure.outline != "round" or thing.stack.pieces[0].kind not in self.looks:
            return cell if is_on(self.table, cell) else wish
        origin = self._origins.get(thing.stack.id, (wish[0], self.table[1]))
        stack, width = structs.replace(thing.stack, at=origin), thing.figure.size[0]
        near = [each for at, reach, each in self.discs if dist(at, cell) <= reach + (NEARBY + 1) * width]
        found = landing(self.table, self.boards + near, self.looks, stack, wish)
        if dist(found, cell) <= NEARBY * width:
            return found
        return landing(self.table, self.boards + [each for _, _, each in self.discs], self.looks, stack, wish)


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


def plan_on_table(around: Surroundings, pointer: Point) -> Plan:
    """A turn of what is not yet a stack must wait until it is one."""
    held = around.held
    carried, (width, depth) = held.carried(pointer), around.table
    if target := around.target(carried, pointer):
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
    return Plan(actions, landed=around.landed(wishes))


def plan_into_hand(held: Held) -> Plan:
    if held.slot is not None:
        return Plan([])
    return Plan([Draw("draw", each.stack.id, len(each.stack.pieces)) for each in held.things])
