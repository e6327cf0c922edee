"""Picking cards up and putting them down, by mouse or by keys."""

from pygame import Rect

from game.rules.get.actions import Action, Allow, Discard, Done
from game.rules.get.table import DIRECTIONS, Cell, Direction, beside
from game.ui.boards.get import faces, trail
from game.ui.boards.get.flights import Flight
from game.ui.boards.get.gestures import Gestures, Plan
from game.ui.boards.get.places import card_size
from game.ui.context import px
from game.ui.keys import ARROWS, Key
from game.ui.motion import QUICK, Tween

SLOT_KEYS = tuple("1234567890")
PEEK_KEY, DISCARD_KEY, END_KEY = "p", "d", "e"
HELD_OVER_CELL = 0.84
"""A held card is a little smaller than a cell, so that its ghost shows round it."""


class Handling:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.table = gestures.table
        self.places = gestures.places
        self._peek_key_is_down = False
        self.reading: int | None = None
        """The card of the path that the keys are on, while they are away from the hand."""

    def held_box(self) -> Rect:
        gestures, camera = self.gestures, self.table.camera
        side = px(card_size())
        if gestures.place:
            side = max(side // 2, min(side, camera.pixels(HELD_OVER_CELL)))
        box = Rect(0, 0, side, side)
        if not self.table.by_keyboard:
            return box.move_to(center=self.table.pointer)
        if gestures.place and gestures.card and gestures.card.exits:
            return box.move_to(center=camera.to_screen(gestures.place))
        return self.places.waiting_card()

    def pick_up(self, slot: int) -> None:
        gestures = self.gestures
        if gestures.decision is None or slot >= len(gestures.hand):
            return
        if gestures.decision == "start" and (refusal := self.table.session.check(Done())):
            self.table.refuse(refusal)
            return
        if not gestures.face_up:
            self.table.sound("refuse")
            self.table.refresh()
            return
        if slot in gestures.set_aside:
            gestures.set_aside.remove(slot)
        gestures.held = gestures.cursor = slot
        if self.table.by_keyboard:
            self._aim_at_first_place()
        self.table.sound("pick")
        self.table.refresh()

    def put_back(self) -> bool:
        """The held card, or else the cards that are set aside."""
        gestures = self.gestures
        if gestures.held is None and not gestures.set_aside:
            return False
        if gestures.held is None:
            gestures.set_aside.clear()
        gestures.held = None
        self.table.refresh()
        return True

    def take_back(self) -> None:
        self.gestures.set_aside.clear()
        self.table.refresh()

    def carry_out(self, plan: Plan | None) -> None:
        """Let go. A card that is not played goes home."""
        gestures, slot, card = self.gestures, self.gestures.held, self.gestures.card
        box = self.held_box()
        gestures.held = None
        self.table.refresh()
        is_discard = plan is not None and isinstance(plan.action, Discard) and not plan.refusal
        if is_discard and slot is not None and len(gestures.set_aside) + 1 < gestures.discard_size:
            gestures.set_aside.append(slot)
            gestures.cursor = self._next_in_hand(slot, 1)
            self.table.sound("card")
            return
        gestures.let_go = [box, *(self.places.discards() for _ in gestures.set_aside if is_discard)]
        played = plan is not None and self.table.play(plan.action)
        gestures.let_go = []
        if not played and card and slot is not None:
            face = faces.face_picture(card) if gestures.lies_face_up else faces.back
            self.places.flights.cards.append(
                Flight(face, None, box.copy, self.places.slot(slot), Tween(QUICK), slot)
            )

    def _next_in_hand(self, slot: int, step: int) -> int:
        """Round and round, past the cards that are set aside."""
        size = len(self.gestures.hand)
        slots = ((slot + step * count) % size for count in range(1, size + 1))
        return next((each for each in slots if each not in self.gestures.set_aside), slot)

    def drop(self) -> None:
        self.carry_out(self.gestures.plan)

    def discard(self) -> None:
        """The held card, or the one under the keyboard's cursor."""
        gestures = self.gestures
        if gestures.held is None and self.table.by_keyboard and gestures.cursor not in gestures.set_aside:
            gestures.held = gestures.cursor if gestures.face_up else None
        if gestures.held is not None:
            self.carry_out(gestures.discard_plan(gestures.held))

    @property
    def declining(self) -> Action:
        return Allow() if self.gestures.decision == "answer" else Done()

    def peek(self, peeking: bool) -> None:
        """A held card, and the reason why one was refused, are on show no longer than the hand."""
        hands = self.gestures.hands
        if not hands.must_peek or hands.peeking == peeking:
            return
        hands.peeking = peeking
        if not peeking:
            self.gestures.held = None
            self.table.drop_refusal()
        self.table.refresh()

    # Keys

    def key_down(self, key: Key) -> bool:
        if key.ctrl or self.gestures.decision is None:
            return False
        if key.name in ARROWS and self._read_the_path(*ARROWS[key.name]):
            return True
        self.reading = None
        if key.name == PEEK_KEY:
            # A key that is still down from the last player's turn repeats, and must not show the next hand.
            if not self._peek_key_is_down:
                self.peek(True)
            self._peek_key_is_down = True
        elif key.name in SLOT_KEYS:
            self.table.use_keyboard()
            self.pick_up(SLOT_KEYS.index(key.name))
        elif key.name in ARROWS:
            self._steer(*ARROWS[key.name])
        elif key.confirms:
            self._confirm()
        elif key.name == DISCARD_KEY:
            self.discard()
        elif key.name == END_KEY:
            self.table.play(self.declining)
        else:
            return False
        return True

    def key_up(self, key: Key) -> None:
        if key.name == PEEK_KEY:
            self._peek_key_is_down = False
            self.peek(False)

    def _read_the_path(self, across: int, down: int) -> bool:
        """Up leaves the hand for the path, and Down comes back. Returns whether the arrow was used."""
        gestures, view = self.gestures, self.gestures.view
        if gestures.held is not None or gestures.targets or not view.path:
            return False
        if self.reading is None and down >= 0:
            return False
        if down > 0:
            self.reading = None
        else:
            wanted = view.monster_index + 1 if self.reading is None else self.reading + across
            self.reading = max(0, min(wanted, len(view.path) - 1))
            self.table.bring_into_view(trail.centre(view.path[self.reading].at))
        self.table.refresh()
        return True

    @property
    def read_cell(self) -> Cell | None:
        if self.reading is None or not self.table.by_keyboard:
            return None
        return self.gestures.view.path[self.reading].at

    def _aim_at_first_place(self) -> None:
        gestures = self.gestures
        cells = gestures.lit_cells or gestures.next_cells
        if cells or gestures.view.path:
            gestures.place = trail.centre(cells[0] if cells else gestures.view.path[-1].at)
        gestures.key_target = 1 - gestures.view.asked[0]

    def aim_at_the_middle(self) -> None:
        table = self.gestures.view.table
        self.gestures.place = trail.centre(((table.cols - 1) // 2, (table.rows - 1) // 2))

    def _steer(self, across: int, down: int) -> None:
        gestures, view, card = self.gestures, self.gestures.view, self.gestures.card
        direction = DIRECTIONS[across, down]
        if gestures.decision == "start":
            self._steer_start_card(direction)
        elif gestures.targets:
            gestures.key_target = 1 - (view.asked[0] if gestures.key_target is None else gestures.key_target)
        elif card and card.exits and view.to_move == view.mr_u:
            gestures.place = trail.centre(beside(view.path[-1].at, direction))
        elif card is None and gestures.hand:
            step = across + down
            outside = -1 if step > 0 else 0
            gestures.cursor = self._next_in_hand(
                outside if gestures.cursor is None else gestures.cursor, step
            )
        self.table.refresh()

    def _steer_start_card(self, direction: Direction) -> None:
        gestures, table = self.gestures, self.gestures.view.table
        if not (gestures.place and table.holds(trail.cell_at(gestures.place))):
            self.aim_at_the_middle()
        if gestures.place and table.holds(cell := beside(trail.cell_at(gestures.place), direction)):
            gestures.place = trail.centre(cell)
            self.table.bring_into_view(gestures.place)

    def _confirm(self) -> None:
        gestures = self.gestures
        if gestures.held is not None:
            if gestures.decision in ("forced_discard", "bonus_discard"):
                self.discard()
            else:
                if gestures.place is None:
                    self._aim_at_first_place()
                self.drop()
        elif plan := gestures.plan:
            self.table.play(plan.action)
        elif gestures.decision == "start":
            self.aim_at_the_middle()
        elif gestures.cursor is not None:
            self.pick_up(gestures.cursor)
        else:
            self._steer(1, 0)
