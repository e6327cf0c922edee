"""Take one or two matches from the heap. Whoever takes the last one wins."""

from msgspec import Struct

from game.core.box import Box
from game.core.messages import refuse
from game.core.protocol import OpenGame, Outcome, Prompt


class Heap(Struct, frozen=True):
    matches: int
    seat: int


class Nim(OpenGame[Heap]):
    box = Box(name="nim", fewest_seats=2, most_seats=2)
    state_type = Heap

    def start(self, chance):
        return Heap(7, 0), []

    def prompt(self, heap):
        return Prompt(heap.seat, "take") if heap.matches else Outcome(1 - heap.seat, "last")

    def choices(self, heap):
        return ["1", "2"][: heap.matches]

    def check(self, heap, action):
        return None if action in self.choices(heap) else refuse("M1", "too_many")

    def apply(self, heap, action, chance):
        return Heap(heap.matches - int(action), 1 - heap.seat), []


BOTS = {"easy": lambda game, heap, chance: "1"}
