"""What the house rules promise a seat beyond the turns that a bot searches. It knows no game.

There are two answers. `lead` is what counters, unspent uses and coming effects are worth, in the game's own
unit. `urgency` is how near each side is to winning by a house rule.
"""

from collections import defaultdict
from math import floor, fsum, inf
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.bots.arithmetic import power
from game.bots.prizes import LASTING, WIN, Part, Prize, parts_of, reading_of
from game.bots.waits import Met, Prices, Shifts, Waits, without
from game.core.effects import ADD
from game.core.house_rules import Rule
from game.core.memory import AnyMemory
from game.core.rulebook import Context
from game.core.ruled_game import AnyRuledGame

KEPT = 0.8
"""What is in store counts for this much of its use, so that it does get used."""
SAVED_UP = 0.8
"""Likewise for the part of a price that has been saved so far."""
HOPED = 0.7
"""What is left of a prize for each turn that its conditions are away."""
DUE = 0.95
"""What is left of an effect for each turn that it is put off."""
HOLDS_FOR, PASSES_IN = 3.0, 1.0
"""The turns for which conditions are taken to go on holding, and the same for a prize that `is_passing`."""
LAST_CALL = 2.0
"""Over this many last turns, what is in store loses its worth."""

SHARPNESS = 3
"""Of two ways to end the game, one that takes half as long is 2 to this power times as likely."""
SOONEST = 0.5
RELUCTANCE = 3.0
"""A seat takes this many times as long over a rule that would lose it the game."""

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
    """For one decision of one seat."""

    def __init__(self, game: AnyRuledGame, prices: Prices, seat: int) -> None:
        self.rules = game.rules
        self.reading = reading_of(game)
        self.prices = prices
        self.team = game.setup.team(seat)
        self.others = game.rules.opponents(seat)
        self.prizes = self.reading.prizes
        self._benefits: dict[tuple[int, Context], float] = {}

    def waits(self, scene: Any, shifts: Shifts = NO_SHIFTS, met: Met | None = None) -> Waits:
        """What a `later` will add to a counter is nearly there already."""
        if scene.memory.coming and self.rules.counters:
            shifts = defaultdict(float, shifts)
            for seat, part in self._coming(scene.memory):
                if part.effect.effect == ADD and not (part.conditions or part.effect.count_of):
                    for each in part.aimed():
                        owner = seat if each.side > 0 else self.rules.opponents(seat)[0]
                        shifts[each.counter, owner] += _weight(each) * each.effect.count
        return Waits(self.rules, self.reading, self.prices, scene, shifts, met)

    def _coming(self, memory: AnyMemory) -> list[tuple[int, Part]]:
        return [
            (each.script.seat, part)
            for each in memory.coming
            if each.turns <= self.prices.turns_left
            for part in parts_of(each.script.effects, Part(COMING, (), delay=each.turns))
        ]

    def shifts_by(self, waits: Waits, event: str, context: Context) -> Shifts:
        """What one such event would add to counters, on average. Arguments left out are taken to suit."""
        shifts: dict[tuple[str, int], float] = defaultdict(float)
        for part in self.reading.added_on.get(event, ()):
            if waits.is_ready(part, context):
                owner = context.seat if part.side > 0 else self.rules.opponents(context.seat)[0]
                shifts[part.counter, owner] += _weight(part) * waits.amount(part.effect, context.seat)
        return shifts

    def worth_of_event(self, waits: Waits, event: str, context: Context) -> float:
        """To its seat, of all else that the rules on one such event would do."""
        parts = (each for each in self.reading.done_on.get(event, ()) if waits.is_ready(each, context))
        return fsum([self._part_worth(each, context.seat) for each in parts])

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
        for prize in self.prizes:
            worth = self._prize_worth(waits, prize, seat)
            if worth > 0 and prize.cost and prize.cost.spent:
                purchases[prize.cost.counter] = max(worth, purchases.get(prize.cost.counter, 0.0))
            else:
                worths.append(worth)
        for owner, part in self._coming(waits.scene.memory):
            if owner == seat and not part.counter:
                wait = waits.until(part.conditions, COMING, Context(seat))
                worths.append(self._part_worth(part, seat) * _hope(wait))
        return fsum([*worths, *purchases.values()])

    def _prize_worth(self, waits: Waits, prize: Prize, seat: int) -> float:
        rule, worths = prize.rule, []
        for context in waits.contexts(rule, prize.conditions, seat):
            if (benefit := self._benefit(prize, context)) and not waits.is_spent(rule, context):
                worths.append(benefit * self._uses(waits, prize, context))
        adds_up = rule.once == "unit" or not (rule.is_action or rule.once or prize.cost)
        return fsum(worths) if adds_up else max(worths, key=abs, default=0.0)

    def _uses(self, waits: Waits, prize: Prize, context: Context) -> float:
        """How many times it is likely to pay."""
        rule, cost = prize.rule, prize.cost if prize.cost and prize.cost.spent else None
        wait = waits.until(
            without(prize.conditions, cost.counter) if cost else prize.conditions, rule, context
        )
        left = self.prices.turns_left - wait
        if left <= 0 or (wait and prize.is_passing and not cost):
            return 0.0
        rate = 1.0 if rule.kind == "standing" else waits.rate(rule)
        most = min(rate * left, 1.0) if rule.once in LASTING else rate * left
        if cost:
            paid = max(waits.count(cost.counter, context) - cost.least + cost.spent, 0.0) / cost.spent
            saved = SAVED_UP * (paid - floor(paid)) * self.reading.is_raised(cost.counter)
            uses = min(floor(paid) + saved, most)
        else:
            uses = min(min(rate, 1.0) * (PASSES_IN if prize.is_passing else HOLDS_FOR), most)
        if rule.is_action or rule.may or cost:
            uses *= min(max(self.prices.turns_left - 1, 0.0) / LAST_CALL, 1.0)
        return KEPT * uses * _hope(wait)

    def _benefit(self, prize: Prize, context: Context) -> float:
        """Of one use, or of one turn under it. What a seat may decline does it no harm."""
        key = id(prize), Context(context.seat, context.unit, ())  # type: ignore[arg-type]
        if key not in self._benefits:
            # Counters that only buy each other are worth nothing.
            self._benefits[key], rule = 0.0, prize.rule
            if rule.kind == "standing":
                benefit = self.prices.standing(rule, context)
            else:
                benefit = fsum([self._part_worth(each, context.seat) for each in prize.parts])
            if rule.is_action or rule.may:
                benefit = max(benefit - self.prices.turn * rule.ends_turn, 0.0)
            self._benefits[key] = benefit
        return self._benefits[key]

    def _part_worth(self, part: Part, seat: int) -> float:
        if part.counter:
            count = -1 if part.effect.count_of.startswith("-") else part.effect.count
            each_worth = count * self._per_point(part.counter, seat)
            return fsum([_weight(each) * each.side * each_worth for each in part.aimed()])
        return _weight(part) * part.side * self.prices.effect(part.effect, seat)

    def _per_point(self, counter: str, seat: int) -> float:
        worths = [
            KEPT * self._benefit(prize, Context(seat)) / (prize.cost.spent or prize.cost.least)
            for prize in self.reading.prizes
            if prize.cost and prize.cost.counter == counter
        ]
        return max(worths, key=abs, default=0.0)


def _weight(part: Part) -> float:
    return part.share * power(DUE, part.delay) if part.delay else part.share


def _hope(wait: float) -> float:
    return power(HOPED, wait) if wait else 1.0


class SearchStakes(Stakes):
    """For a search through many scenes, of which few differ in what the house rules remember.

    Only a win follows the game's own counts from scene to scene. A prize takes them as they are at the root,
    or a bot would stay last for the sake of a rule that helps the last.
    """

    def __init__(self, game: AnyRuledGame, prices: Prices, seat: int, root: Any) -> None:
        super().__init__(game, prices, seat)
        self.root = root
        self.prizes = [each for each in self.prizes if each.remembers]
        counts = [name for name in self.reading.deciding if name not in self.rules.counters]
        self._watched = [(name, Context(each)) for name in counts for each in range(self.rules.seats)]
        self._leads: dict[object, float] = {}
        self._urgencies: dict[object, Urgency] = {}

    def of(self, scene: Any) -> tuple[float, Urgency | None]:
        """The seat's lead, and the urgency if a house rule can win the game."""
        memory = scene.memory
        coming = [(each.turns, each.script.seat, id(each.script.effects[-1])) for each in memory.coming]
        key = (*memory.counters.values(), memory.spent, *coming)
        if key not in self._leads:
            self._leads[key] = self.lead(self.waits(replace(self.root, memory=memory)))
        if not self.reading.may_win:
            return self._leads[key], None
        whole_key = (key, *[self.rules.count(scene, name, context) for name, context in self._watched])
        if whole_key not in self._urgencies:
            self._urgencies[whole_key] = self.urgency(self.waits(scene))
        return self._leads[key], self._urgencies[whole_key]
