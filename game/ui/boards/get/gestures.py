"""The card in the player's fingers, where the mouse or the keys aim it, and what letting go does."""

import math
from dataclasses import dataclass

from pygame import Rect

from game.core.messages import Refusal
from game.core.tasks import Pick
from game.rules.get import Get
from game.rules.get.actions import Action, Allow, Discard, Done, Lay, Play, Start, Target
from game.rules.get.cards import Card
from game.rules.get.state import Decision, Pile, View
from game.rules.get.table import DIRECTIONS, Cell, Direction, beside, direction_between
from game.rules.get.taking import Search, taking
from game.ui.boards.get import pieces, trail
from game.ui.boards.get.flights import Places, card_size
from game.ui.boards.get.scene import Scene
from game.ui.context import Point, px
from game.ui.keys import ARROWS, Key
from game.ui.motion import QUICK, Tween
from game.ui.table.board import Table
from game.ui.table.cursor import Cursor
from game.ui.table.hand import Flight

SNAP, TURNING_REACH = 0.72, 1.9
"""How near a card must come to a cell, in cells, to be drawn into it, and to turn to fit it."""
SLOT_KEYS = tuple("1234567890")
PEEK_KEY, DISCARD_KEY, END_KEY = "p", "d", "e"
HELD_OVER_CELL = 0.84
"""A held card is a little smaller than a cell, so that its ghost shows round it."""


@dataclass(frozen=True)
class Plan:
    """A discard's action is only played once it has all its cards."""

    action: Action
    refusal: Refusal | None
    dead_end: bool = False


class Gestures(Cursor):
    """Cards are known by their slots in the hand. `set_aside` are those of a discard that is not complete."""

    def __init__(self, table: Table, game: Get, scene: Scene, places: Places) -> None:
        super().__init__(table)
        self.game = game
        self.scene = scene
        self.places = places
        self.hands = table.seat.hands
        self.let_go: list[Rect] = []
        """Where the cards that are being played have just been dropped."""
        self._peek_key_is_down = False
        self.show(table.seat.view)

    def show(self, view: View) -> None:
        self.view = view
        self.held: int | None = None
        self.key_slot: int | None = None
        self.set_aside: list[int] = []
        self.key_target: int | None = None
        self.reading: int | None = None
        """The card of the path that the keys are on, while they are away from the hand."""
        self.decision: Decision | None = view.decision if self.table.seat.can_act else None
        # Every free cell is a legal start, and a table may have very many.
        self.legal: list[Action] = [] if self.decision == "start" else self.table.seat.legal()
        self.offered = self.game.offered_cards(view) if self.decision else []
        self.key_offer = 0
        self.seen: tuple[Pile, ...] = self.table.seat.known_to_all("seen")
        self.places.owner = self.owner

    # The hand in the bar

    @property
    def owner(self) -> int | None:
        if self.asks_unseen:
            return self.view.active
        return self.view.to_move if self.view.seat is None else self.view.seat

    @property
    def asks_unseen(self) -> bool:
        """Whether a card can be allowed with both hands down. This depends on nothing that either holds."""
        is_asked = self.view.decision == "answer" and self.hands.covered and self.hands.shared
        return is_asked and not self.game.forbids(self.view, "allow")

    def allow_unseen(self) -> None:
        if self.table.play(Allow()):
            self.hands.give_back()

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
            return self.key_slot if self.hands.peeking else None
        tabbed_to = (slot for slot in range(len(self.hand)) if self.table.focused == f"card-{slot}")
        return next(tabbed_to, self.key_slot)

    @property
    def pointed_slot(self) -> int | None:
        if self.table.by_keyboard:
            return self.chosen_slot
        slots = enumerate(self.places.slots[: len(self.hand)])
        return next((index for index, slot in slots if slot.rect.collidepoint(self.table.pointer)), None)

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

    @property
    def must_pass(self) -> bool:
        """Whether house rules leave nothing to do with the cards in hand, which are on show."""
        return self.decision == "turn" and self.face_up and bool(self.hand) and Done() in self.legal

    @property
    def sees_the_offer(self) -> bool:
        """Of the cards to pick from, only the deck's are a secret from the other player."""
        task = taking(self.view)
        return self.face_up or not (isinstance(task, Search) and task.where == "deck")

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
            return [] if self.game.forbids(self.view, "lay") else self.next_cells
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
        refusal = self.table.seat.check(action)
        if isinstance(action, Lay) and not refusal:
            return Plan(action, None, self.game.is_dead_end(self.view, action.card, action.at))
        return Plan(action, refusal)

    def discard_plan(self, slot: int) -> Plan:
        action = Discard(tuple(sorted(self.hand[each] for each in (*self.set_aside, slot))))
        return Plan(action, None if self.discard_size else self.table.seat.check(action))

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

    # Picking up and letting go

    @property
    def holding(self) -> bool:
        return self.held is not None

    @property
    def invites_a_press(self) -> bool:
        return (plan := self.plan) is not None and plan.refusal is None

    def held_box(self) -> Rect:
        camera = self.table.camera
        side = px(card_size())
        if self.place:
            side = max(side // 2, min(side, camera.pixels(HELD_OVER_CELL)))
        box = Rect(0, 0, side, side)
        if not self.table.by_keyboard:
            return box.move_to(center=self.table.pointer)
        if self.place and self.card and self.card.exits:
            return box.move_to(center=camera.to_screen(self.place))
        return self.places.waiting_card()

    def pick_up(self, slot: int) -> None:
        if self.decision is None or slot >= len(self.hand):
            return
        if self.decision == "start" and (refusal := self.table.seat.check(Done())):
            self.table.refuse(refusal)
            return
        if not self.face_up:
            self.table.sound("refuse")
            self.table.refresh()
            return
        if slot in self.set_aside:
            self.set_aside.remove(slot)
        self.held = self.key_slot = slot
        if self.table.by_keyboard:
            self._aim_at_first_place()
        self.table.sound("pick")
        self.table.refresh()

    def cancel(self) -> bool:
        """Put back the held card, or else the cards that are set aside."""
        if self.held is None and not self.set_aside:
            return False
        if self.held is None:
            self.set_aside.clear()
        self.held = None
        self.table.refresh()
        return True

    def take_back(self) -> None:
        self.set_aside.clear()
        self.table.refresh()

    def carry_out(self, plan: Plan | None) -> None:
        """Let go. A card that is not played goes home."""
        slot, card = self.held, self.card
        box = self.held_box()
        self.held = None
        self.table.refresh()
        is_discard = plan is not None and isinstance(plan.action, Discard) and not plan.refusal
        if is_discard and slot is not None and len(self.set_aside) + 1 < self.discard_size:
            self.set_aside.append(slot)
            self.key_slot = self._next_in_hand(slot, 1)
            self.table.sound("card")
            return
        self.let_go = [box, *(self.places.discards() for _ in self.set_aside if is_discard)]
        played = plan is not None and self.table.play(plan.action)
        self.let_go = []
        if not played and card and slot is not None:
            face = pieces.face_picture(card, self.game.setup.pictures) if self.lies_face_up else pieces.back
            going_home = Flight(face, None, box.copy, self.places.slot(slot), Tween(QUICK), slot)
            self.places.flights.cards.append(going_home)

    def _next_in_hand(self, slot: int, step: int) -> int:
        """Round and round, past the cards that are set aside."""
        size = len(self.hand)
        slots = ((slot + step * count) % size for count in range(1, size + 1))
        return next((each for each in slots if each not in self.set_aside), slot)

    def drop(self, place: Point | None) -> None:
        self.aim(place)
        self.carry_out(self.plan)

    def click(self, place: Point) -> None:
        self.aim(place)
        if plan := self.plan:
            self.table.play(plan.action)

    def discard(self) -> None:
        """The held card, or the one under the keyboard's cursor."""
        if self.held is None and self.table.by_keyboard and self.key_slot not in self.set_aside:
            self.held = self.key_slot if self.face_up else None
        if self.held is not None:
            self.carry_out(self.discard_plan(self.held))

    def peek(self, peeking: bool) -> None:
        """A held card, and the reason why one was refused, are on show no longer than the hand."""
        hands = self.hands
        if not hands.must_peek or hands.peeking == peeking:
            return
        hands.peeking = peeking
        if not peeking:
            self.held = None
            self.table.drop_refusal()
        self.table.refresh()

    def lose_input(self) -> None:
        self.peek(False)

    # Keys

    def key_down(self, key: Key) -> bool:
        if key == Key(END_KEY) and self.asks_unseen:
            self.allow_unseen()
            return True
        if key.ctrl or self.decision is None:
            return False
        if self.offered and self.sees_the_offer and not self.holding and self._choose_an_offer(key):
            return True
        if key.name in ARROWS and self._read_the_path(*ARROWS[key.name]):
            return True
        self.reading = None
        return super().key_down(key)

    def _choose_an_offer(self, key: Key) -> bool:
        if key.name in ARROWS:
            self.key_offer = (self.key_offer + sum(ARROWS[key.name])) % len(self.offered)
            self.table.use_keyboard()
            self.table.refresh()
        elif key.confirms:
            self.table.play(Pick(self.key_offer))
        return key.name in ARROWS or key.confirms

    def shortcut(self, key: Key) -> bool:
        if key.name == PEEK_KEY:
            # A key that is still down from the last player's turn repeats, and must not show the next hand.
            if not self._peek_key_is_down:
                self.peek(True)
            self._peek_key_is_down = True
        elif key.name in SLOT_KEYS:
            self.table.use_keyboard()
            self.pick_up(SLOT_KEYS.index(key.name))
        elif key.name == DISCARD_KEY:
            self.discard()
        elif key.name == END_KEY:
            self.table.play(Allow() if self.decision == "answer" else Done())
        else:
            return False
        return True

    def key_up(self, key: Key) -> None:
        if key.name == PEEK_KEY:
            self._peek_key_is_down = False
            self.peek(False)

    def _read_the_path(self, across: int, down: int) -> bool:
        """Up leaves the hand for the path, and Down comes back. Returns whether the arrow was used."""
        view = self.view
        if self.held is not None or self.targets or not view.path:
            return False
        if self.reading is None and down >= 0:
            return False
        if down > 0:
            self.reading = None
        else:
            wanted = view.monster_index + 1 if self.reading is None else self.reading + across
            self.reading = max(0, min(wanted, len(view.path) - 1))
            self.table.stage.bring_into_view(trail.centre(view.path[self.reading].at))
        self.table.refresh()
        return True

    @property
    def read_cell(self) -> Cell | None:
        if self.reading is None or not self.table.by_keyboard:
            return None
        return self.view.path[self.reading].at

    def _aim_at_first_place(self) -> None:
        cells = self.lit_cells or self.next_cells
        if cells or self.view.path:
            self.place = trail.centre(cells[0] if cells else self.view.path[-1].at)
        self.key_target = 1 - self.view.asked[0]

    def aim_at_the_middle(self) -> None:
        table = self.view.table
        self.place = trail.centre(((table.cols - 1) // 2, (table.rows - 1) // 2))

    def origin(self) -> Point:
        """Only the start card roams the table."""
        if not (self.place and self.landing(self.place, (0, 0))):
            self.aim_at_the_middle()
        return trail.centre(trail.cell_at(self.place or (0, 0)))

    def landing(self, place: Point, by: Point) -> Point | None:
        return place if self.view.table.holds(trail.cell_at(place)) else None

    def steer(self, key: Key) -> None:
        view, card, arrow = self.view, self.card, ARROWS[key.name]
        if self.decision == "start":
            super().steer(key)
        elif self.targets:
            self.key_target = 1 - (view.asked[0] if self.key_target is None else self.key_target)
        elif card and card.exits and view.to_move == view.mr_u:
            self.place = trail.centre(beside(view.path[-1].at, DIRECTIONS[arrow]))
        elif card is None and self.hand:
            outside = -1 if sum(arrow) > 0 else 0
            slot = outside if self.key_slot is None else self.key_slot
            self.key_slot = self._next_in_hand(slot, sum(arrow))
        self.table.refresh()

    def confirm(self) -> None:
        if self.holding and self.decision in ("forced_discard", "bonus_discard"):
            self.discard()
        elif self.holding:
            if self.place is None:
                self._aim_at_first_place()
            self.drop(self.place)
        elif plan := self.plan:
            self.table.play(plan.action)
        elif self.decision == "start":
            self.aim_at_the_middle()
        elif self.key_slot is not None:
            self.pick_up(self.key_slot)
        else:
            self.steer(Key("right"))
