"""What the house rules promise a seat beyond the turns that a bot searches. It knows no game.

There are two answers. `lead` is what counters, unspent uses and coming effects are worth, in the game's own
unit. `urgency` is how near each side is to winning by a house rule.
"""

from collections import defaultdict
from math import ceil, floor, fsum, inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots.arithmetic import power
from game.bots.benefits import KEPT, PricesOf, benefits_of, weight
from game.bots.prizes import LASTING, WIN, Cost, Part, Prize, parts_of, reading_of
from game.bots.waits import Met, Shifts, Waits, without
from game.core.effects import ADD
from game.core.house_rules import Rule
from game.core.memory import AnyMemory, Coming
from game.core.rulebook import Context
from game.core.ruled_game import AnyRuledGame
from game.core.tasks import Script

SAVED_UP = 0.8
"""Likewise for the part of a price that has been saved so far."""
OVERFLOWS = 0.6
"""A counter that is full is worth this much of a use less, since its income goes to waste."""
HOPED = 0.7
"""What is left of a prize for each turn that its conditions are away."""
HOLDS_FOR, PASSES_IN = 3.0, 1.0
"""The turns for which conditions are taken to go on holding, and the same for a prize that `is_passing`."""
LAST_CALL = 2.0
"""Over this many last turns, what is in store loses its worth."""

SHARPNESS = 3
"""Of two ways to end the game, one that takes half as long is 2 to this power times as likely."""
SOONEST = 0.5
RELUCTANCE = 3.0
"""A seat takes this many times as long over a rule that would lose it the game."""

MOST_REMEMBERED = 5000

NO_SHIFTS: Shifts = {}
COMING = Rule(name="")


class Urgency(Struct, frozen=True):
    """How near each side is to winning by a house rule: the inverse of its turns, to the power SHARPNESS."""

    ours: float = 0.0
    theirs: float = 0.0

    def chances(self, usual: float, turns_to_win: float, turns_to_lose: float) -> float:
        """Of winning the game, given those of its usual win, and the turns that each usual end would take.

        So a seat that throws the usual game away also leaves itself less time for the house rule.
        """
        both = self.ours + self.theirs
        snatched = self.theirs / (both + _urgency(turns_to_win))
        saved = self.ours / (both + _urgency(turns_to_lose))
        return usual * (1 - snatched) + (1 - usual) * saved


def _urgency(turns: float) -> float:
    return 0.0 if turns == inf else 1 / power(max(turns, 0.0) + SOONEST, SHARPNESS)


def has_stakes(game: AnyRuledGame) -> bool:
    reading = reading_of(game)
    return bool(reading.prizes or reading.wins or reading.puts_off)


class Stakes:
    """For one decision of one seat, which is likely to have `turns_left`, the present one included."""

    def __init__(self, game: AnyRuledGame, prices: PricesOf, seat: int, turns_left: float) -> None:
        self.rules = game.rules
        self.reading = reading_of(game)
        self.benefits = benefits_of(game, prices)
        self.prices = self.benefits.prices
        self.team = game.setup.team(seat)
        self.others = game.rules.opponents(seat)
        self.turns_left = ceil(turns_left)
        self._parts: dict[tuple[int, int], list[Part]] = {}

    def waits(self, scene: Any, shifts: Shifts = NO_SHIFTS, met: Met | None = None) -> Waits:
        """What a `later` will add to a counter is nearly there already."""
        if scene.memory.coming and self.rules.counters:
            shifts = defaultdict(float, shifts)
            for seat, part in self._coming(scene.memory):
                if part.effect.effect == ADD and not (part.conditions or part.effect.count_of):
                    for each in part.aimed():
                        owner = seat if each.side > 0 else self.rules.opponents(seat)[0]
                        shifts[each.counter, owner] += weight(each) * each.effect.count
        return Waits(self.rules, self.reading, self.prices, scene, shifts, met)

    def _coming(self, memory: AnyMemory) -> list[tuple[int, Part]]:
        """Those that will come in time, each with its seat."""
        due = (each for each in memory.coming if each.turns <= self.turns_left)
        return [(each.script.seat, part) for each in due for part in self._parts_of(each)]

    def _parts_of(self, coming: Coming[Script]) -> list[Part]:
        key = _name_of(coming)
        if key not in self._parts:
            self._parts[key] = list(parts_of(coming.script.effects, Part(COMING, (), delay=coming.turns)))
        return self._parts[key]

    def shifts_by(self, waits: Waits, event: str, context: Context) -> Shifts:
        """What one such event would add to counters, on average. Arguments left out are taken to suit."""
        shifts: dict[tuple[str, int], float] = defaultdict(float)
        for part in self.reading.added_on.get(event, ()):
            if waits.is_ready(part, context):
                owner = context.seat if part.side > 0 else self.rules.opponents(context.seat)[0]
                shifts[part.counter, owner] += weight(part) * waits.amount(part.effect, context.seat)
        return shifts

    def worth_of_event(self, waits: Waits, event: str, context: Context) -> float:
        """To its seat, of all else that the rules on one such event would do."""
        parts = (each for each in self.reading.done_on.get(event, ()) if waits.is_ready(each, context))
        return fsum(map(self.benefits.of, parts))

    def urgency(self, waits: Waits) -> Urgency:
        sides = [0.0, 0.0]
        wins = [(seat, part) for part in self.reading.wins for seat in range(self.rules.seats)]
        coming = self._coming(waits.scene.memory) if self.reading.may_win else []
        wins += [(seat, each) for seat, part in coming if part.effect.effect == WIN for each in part.aimed()]
        for seat, part in wins:
            turns = waits.until_ready(part, seat) * (1 if part.side > 0 else RELUCTANCE) + part.delay
            if part.rule is not COMING:
                rate = part.share * waits.rate(part.rule)
                turns += max(1 / rate - 1, 0.0) if rate else inf
            is_theirs = (seat in self.team) != (part.side > 0)
            sides[is_theirs] += _urgency(turns) * (part.share if part.rule is COMING else 1.0)
        return Urgency(*sides)

    def lead(self, waits: Waits) -> float:
        """Over the average opponent."""
        ours, theirs = ([self.promise(waits, seat) for seat in side] for side in (self.team, self.others))
        return fsum(ours) / len(ours) - fsum(theirs) / len(theirs)

    def promise(self, waits: Waits, seat: int) -> float:
        """A counter that could be spent in several ways is worth the best of them."""
        worths: list[float] = []
        purchases: dict[str, float] = {}
        for prize, benefit in self.benefits.prizes:
            worth = benefit * self._known_uses(waits, prize, seat)
            if worth > 0 and prize.cost and prize.cost.spent:
                purchases[prize.cost.counter] = max(worth, purchases.get(prize.cost.counter, 0.0))
            else:
                worths.append(worth)
        for owner, part in self._coming(waits.scene.memory):
            if owner == seat and not part.counter:
                wait = waits.until(part.conditions, COMING, Context(seat))
                worths.append(self.benefits.of(part) * _hope(wait))
        return fsum([*worths, *purchases.values()])

    def _known_uses(self, waits: Waits, prize: Prize, seat: int) -> float:
        known, memory = self.benefits.uses.get(id(prize)), waits.scene.memory
        if known is None or waits.shifts:
            return self._all_uses(waits, prize, seat)
        key = (seat, self.turns_left, memory.spent, *map(memory.counters.get, prize.behind))
        if key not in known:
            if len(known) >= MOST_REMEMBERED:
                known.clear()
            known[key] = self._all_uses(waits, prize, seat)
        return known[key]

    def _all_uses(self, waits: Waits, prize: Prize, seat: int) -> float:
        """Units add up, unless they share one stock of uses."""
        rule, contexts = prize.rule, waits.contexts(prize.rule, prize.conditions, seat)
        uses = [self._uses(waits, prize, each) for each in contexts if not waits.is_spent(rule, each)]
        adds_up = rule.once == "unit" or not (rule.is_action or rule.once or prize.cost)
        return fsum(uses) if adds_up else max(uses, default=0.0)

    def _uses(self, waits: Waits, prize: Prize, context: Context) -> float:
        """How many times it is likely to pay."""
        rule, cost = prize.rule, prize.cost if prize.cost and prize.cost.spent else None
        wait = waits.until(
            without(prize.conditions, cost.counter) if cost else prize.conditions, rule, context
        )
        left = self.turns_left - wait
        if left <= 0 or (wait and prize.is_passing and not cost):
            return 0.0
        rate = 1.0 if rule.kind == "standing" else waits.rate(rule)
        most = min(rate * left, 1.0) if rule.once in LASTING else rate * left
        if cost:
            uses = min(self._affordable(waits.count(cost.counter, context), cost), most)
        else:
            uses = min(min(rate, 1.0) * (PASSES_IN if prize.is_passing else HOLDS_FOR), most)
        if rule.is_action or rule.may or cost:
            uses *= min(max(self.turns_left - 1, 0.0) / LAST_CALL, 1.0)
        return KEPT * uses * _hope(wait)

    def _affordable(self, stock: float, cost: Cost) -> float:
        paid = max(stock - cost.least + cost.spent, 0.0) / cost.spent
        if not self.reading.is_raised(cost.counter):
            return floor(paid)
        most = self.rules.counters[cost.counter].max
        wasted = OVERFLOWS if most is not None and stock >= most and paid >= 1 else 0.0
        return floor(paid) + SAVED_UP * (paid - floor(paid)) - wasted


def _name_of(coming: Coming[Script]) -> tuple[int, int]:
    """Effects cannot be hashed. The last is one of a rule's own, which outlive any decision."""
    return coming.turns, id(coming.script.effects[-1])


def _hope(wait: float) -> float:
    return power(HOPED, wait) if wait else 1.0


class SearchStakes(Stakes):
    """For a search through many scenes, of which few differ in what the house rules remember.

    Only a win follows the game's own counts from scene to scene. A prize takes them as they are at the root.
    """

    def __init__(self, game: AnyRuledGame, prices: PricesOf, seat: int, turns_left: float, root: Any) -> None:
        super().__init__(game, prices, seat, turns_left)
        self.root = root
        counters, seats = self.rules.counters, range(self.rules.seats)
        self._counters = [name for name in self.reading.counted if name in counters]
        self._watched = [
            (name, Context(each)) for name in self.reading.deciding if name not in counters for each in seats
        ]
        self._leads: dict[object, float] = {}
        self._urgencies: dict[object, Urgency] = {}

    def of(self, scene: Any) -> tuple[float, Urgency | None]:
        """The seat's lead, and the urgency if a house rule can win the game."""
        memory = scene.memory
        coming = [(each.script.seat, _name_of(each)) for each in memory.coming]
        key = (*map(memory.counters.get, self._counters), memory.spent, *coming)
        if key not in self._leads:
            self._leads[key] = self.lead(self.waits(replace(self.root, memory=memory)))
        if not self.reading.may_win:
            return self._leads[key], None
        whole_key = (key, *[self.rules.count(scene, name, context) for name, context in self._watched])
        if whole_key not in self._urgencies:
            self._urgencies[whole_key] = self.urgency(self.waits(scene))
        return self._leads[key], self._urgencies[whole_key]
