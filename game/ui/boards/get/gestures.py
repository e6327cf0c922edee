"""The card in the player's fingers, where it is aimed, and what letting go would do."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.core.messages import Refusal
from game.rules.get import Get
from game.rules.get.actions import Action, Discard, Lay, Play, Start, Target
from game.rules.get.cards import Card
from game.rules.get.state import Decision, Pile, View
from game.rules.get.table import Cell, Direction, direction_between
from game.ui.boards.get import trail
from game.ui.boards.get.places import Places
from game.ui.boards.get.scene import Scene
from game.ui.context import Point
from game.ui.table.board import Table

SNAP, TURNING_REACH = 0.72, 1.9
"""How near a card must come to a cell, in cells, to be drawn into it, and to turn to fit it."""


@dataclass(frozen=True)
class Plan:
    """A discard's action is only played once it has all its cards."""

    action: Action
    refusal: Refusal | None
    dead_end: bool = False


class Gestures:
    """Cards are known by their slots in the hand. `set_aside` are those of a discard that is not complete."""

    def __init__(self, table: Table, game: Get, scene: Scene, places: Places) -> None:
        self.table = table
        self.game = game
        self.scene = scene
        self.places = places
        self.hands = table.session.hands
        self.let_go: list[Rect] = []
        """Where the cards that are being played have just been dropped."""
        self.place: Point | None = None
        self.show(table.session.view)

    def show(self, view: View) -> None:
        self.view = view
        self.held: int | None = None
        self.cursor: int | None = None
        self.set_aside: list[int] = []
        self.key_target: int | None = None
        self.decision: Decision | None = view.decision if self.table.session.can_act else None
        # Every free cell is a legal start, and a table may have very many.
        self.legal: list[Action] = [] if self.decision == "start" else self.table.session.legal()
        self.places.owner = self.owner

    # The hand on the ledge

    @property
    def owner(self) -> int | None:
        return self.view.to_move if self.view.seat is None else self.view.seat

    @property
    def hand(self) -> Pile:
        return self.view.hand

    @property
    def lies_face_up(self) -> bool:
        """Whether the hand is on show without anybody's peeking."""
        return self.view.seat is not None and not self.hands.must_peek

    @property
    def face_up(self) -> bool:
        """Nothing that depends on the hand may be shown unless this is so."""
        return self.view.seat is not None and (self.hands.peeking or not self.hands.must_peek)

    @property
    def card(self) -> Card | None:
        return None if self.held is None else self.game.card(self.hand[self.held])

    @property
    def chosen_slot(self) -> int | None:
        """The card that the keys have chosen, by Tab or by arrows, or that a peek has slid to."""
        if not self.table.by_keyboard:
            return self.cursor if self.hands.peeking else None
        tabbed_to = (slot for slot in range(len(self.hand)) if self.table.focused == f"card-{slot}")
        return next(tabbed_to, self.cursor)

    @property
    def pointed_slot(self) -> int | None:
        if self.table.by_keyboard:
            return self.chosen_slot
        slots = self.places.slots[: len(self.hand)]
        return next(
            (index for index, slot in enumerate(slots) if slot.rect.collidepoint(self.table.pointer)), None
        )

    def uses(self, name: str) -> list[Lay | Play]:
        return [each for each in self.legal if isinstance(each, Lay | Play) and each.card == name]

    @property
    def playable(self) -> list[Card]:
        return [self.game.card(name) for name in dict.fromkeys(self.hand) if self.uses(name)]

    @property
    def stuck(self) -> bool:
        """Whether the hand is on show, and none of it can be played."""
        return self.face_up and not self.playable

    @property
    def discard_size(self) -> int:
        return self.game.discard_size(self.view) if self.decision else 0

    # Where a card can go

    @property
    def next_cells(self) -> list[Cell]:
        """Where the player's next path card would go, which all the room can work out."""
        view = self.view
        if self.decision not in ("head_start", "turn", "bonus_play", "rescue"):
            return []
        if view.to_move == view.mr_u:
            return self.game.open_cells(view)
        return [link.at for link in view.path[view.monster_index + 1 :][:1]]

    @property
    def lit_cells(self) -> list[Cell]:
        if self.card is None:
            return self.next_cells
        return [each.at for each in self.uses(self.card.name) if isinstance(each, Lay)]

    @property
    def targets(self) -> list[int]:
        """The seats that can be chosen now."""
        choices = self.legal if self.decision == "target" else []
        uses = self.uses(self.card.name) if self.card else choices
        return [each.seat for each in uses if isinstance(each, Play | Target) and each.seat is not None]

    def _nearest_cell(self, reach: float) -> Cell | None:
        if (place := self.place) is None:
            return None
        near = [cell for cell in self.next_cells if math.dist(trail.centre(cell), place) <= reach]
        return min(near, key=lambda cell: math.dist(trail.centre(cell), place), default=None)

    def heading_at(self, cell: Cell) -> Direction:
        path = self.view.path
        index = trail.index_of(path, cell)
        return (direction_between(path[-1].at, cell) if index is None else path[index].heading) or "north"

    @property
    def heading(self) -> Direction:
        """Which way the held card is turned."""
        cell = self._nearest_cell(TURNING_REACH)
        return self.heading_at(cell) if cell and self.card and self.card.exits else "north"

    @property
    def pointed_seat(self) -> int | None:
        """The player whose figure or row is pointed at."""
        if self.table.by_keyboard:
            return self.key_target
        if self.place is not None:
            role = self.scene.figure_at(self.place, self.table.camera)
            return self.view.seat_of(role) if role else None
        rows = self.places.rows
        return next((seat for seat, row in rows.items() if row.rect.collidepoint(self.table.pointer)), None)

    # What letting go would do

    @property
    def plan(self) -> Plan | None:
        on_discards = not self.table.by_keyboard and self.places.is_on_discards(self.table.pointer)
        if self.held is not None and on_discards:
            return self.discard_plan(self.held)
        action = self._action()
        if action is None:
            return None
        refusal = self.table.session.check(action)
        if isinstance(action, Lay) and not refusal:
            return Plan(action, None, self.game.is_dead_end(self.view, action.card, action.at))
        return Plan(action, refusal)

    def discard_plan(self, slot: int) -> Plan:
        action = Discard(tuple(sorted(self.hand[each] for each in (*self.set_aside, slot))))
        return Plan(action, None if self.discard_size else self.table.session.check(action))

    def _action(self) -> Action | None:
        card, place = self.card, self.place
        if card is None:
            if self.decision == "target" and (seat := self.pointed_seat) is not None:
                return Target(seat)
            return Start(trail.cell_at(place)) if self.decision == "start" and place else None
        if card.exits:
            return Lay(card.name, self._nearest_cell(SNAP) or trail.cell_at(place)) if place else None
        if card.needs_seat and (seat := self.pointed_seat) is not None:
            return Play(card.name, seat)
        return Play(card.name, 1 - self.view.asked[0] if card.needs_seat else None) if place else None
