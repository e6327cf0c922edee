"""Weighing every face of the dice that an action throws, in any game, by playing it once for each."""

import heapq
from collections.abc import Callable, Iterable, Iterator
from math import fsum
from typing import Generic, TypeVar

from msgspec import Struct

from game.core.chance import DIE_FACES, Chance
from game.core.effects import Effect
from game.core.messages import Message, say, sentences
from game.core.tasks import Task, waiting_effects

T = TypeVar("T")

MOST_OUTCOMES = DIE_FACES**3
"""Of one action. It is more than the faces of the largest roll."""

SPARE_OUTCOMES = 3000
"""Of one decision. Once they are spent, an action has no more outcomes than an ordinary die."""

PERCENT = 100
LOSES = say("core-hint-loses")


class Throw(Chance):
    """Its first dice show the faces `chosen`. The later ones, and all other draws, are left to `chance`.

    `first_faces` is the size of the first die, and `next_faces` of the first not chosen: 0 if there was none.
    """

    __slots__ = ("chance", "chosen", "first_faces", "next_faces", "thrown")

    def __init__(self, chance: Chance, chosen: tuple[int, ...]) -> None:
        super().__init__(chance.seed)
        self.chance = chance
        self.chosen = chosen
        self.thrown = self.first_faces = self.next_faces = 0

    def below(self, limit: int, purpose: str) -> int:
        return self.chance.below(limit, purpose)

    def die(self, purpose: str, faces: int = DIE_FACES) -> int:
        self.thrown += 1
        self.first_faces = self.first_faces or faces
        if self.thrown <= len(self.chosen):
            # Another shuffle may have led to a smaller die than the one that the face was chosen for.
            return min(self.chosen[self.thrown - 1], faces)
        self.next_faces = self.next_faces or faces
        return self.chance.die(purpose, faces)


class Branch(Struct, Generic[T]):
    """One play of the action, which stands for all that start with the same chosen faces."""

    share: float
    throw: Throw
    result: T

    def __lt__(self, other: "Branch[T]") -> bool:
        return (-self.share, self.throw.chosen) < (-other.share, other.throw.chosen)


class Dice:
    """Weighs the rolls of one decision, at a bounded cost."""

    def __init__(self, chance: Chance, most: int = MOST_OUTCOMES) -> None:
        self.chance = chance
        self._most = most
        self._spare = SPARE_OUTCOMES

    @property
    def is_spent(self) -> bool:
        return self._spare <= 0

    def outcomes(self, play: Callable[[Chance], T]) -> list[tuple[float, T]]:
        """All that `play` may return, each with its likelihood. Equal results are given once.

        Past the bound, the least likely dice are thrown instead, so the likelihoods still add up to 1.
        """
        throw = Throw(self.chance, (1,))
        result = play(throw)
        if not throw.first_faces:
            return [(1.0, result)]
        most = DIE_FACES if self.is_spent else self._most
        # The play that found the first die stands for its first face.
        faces, done = throw.first_faces, list[Branch[T]]()
        if faces > most:
            return self.thrown(play)
        waiting = [Branch(1 / faces, throw, result), *self._branches(play, 1.0, (), range(2, faces + 1))]
        heapq.heapify(waiting)
        while waiting:
            branch = heapq.heappop(waiting)
            faces = branch.throw.next_faces
            if not faces or len(done) + len(waiting) + faces > most:
                done.append(branch)
                continue
            for each in self._branches(play, branch.share, branch.throw.chosen, range(1, faces + 1)):
                heapq.heappush(waiting, each)
        return _merged([(branch.share, branch.result) for branch in done])

    def thrown(self, play: Callable[[Chance], T]) -> list[tuple[float, T]]:
        """One throw stands for them all."""
        return [(1.0, play(Throw(self.chance, ())))]

    def _branches(
        self, play: Callable[[Chance], T], share: float, chosen: tuple[int, ...], faces: range
    ) -> Iterator[Branch[T]]:
        """For the next die, whose last face is the last of these."""
        size = faces.stop - 1
        self._spare -= size
        for face in faces:
            throw = Throw(self.chance, (*chosen, face))
            yield Branch(share / size, throw, play(throw))


def _merged(outcomes: list[tuple[float, T]]) -> list[tuple[float, T]]:
    """The likeliest first. States cannot be hashed, hence the list."""
    results = [result for _, result in outcomes]
    shares: dict[int, list[float]] = {}
    for share, result in outcomes:
        shares.setdefault(results.index(result), []).append(share)
    if len(shares) == 1:
        return [(1.0, results[0])]
    merged = [(fsum(alike), results[first]) for first, alike in shares.items()]
    return sorted(merged, key=lambda each: -each[0])


def likely_effects(effects: Iterable[Effect], share: float = 1.0) -> Iterator[tuple[float, Effect]]:
    """The effects other than rolls, each with the likelihood that the dice lead to it."""
    for each in effects:
        if not each.outcomes:
            yield share, each
        for outcome in each.outcomes:
            yield from likely_effects(outcome, share / len(each.outcomes))


def owes_roll(agenda: Iterable[Task]) -> bool:
    """Whether a die waits behind the decision that is being asked for."""
    return any(each.outcomes for each in waiting_effects(agenda))


def reason_with_odds(reason_after: Callable[[Chance], Message]) -> Message:
    """The reason that holds whatever the dice, or else the two likeliest. A risk of losing is always told."""
    first, *others = Dice(Chance(0)).outcomes(reason_after)
    if not others:
        return first[1]
    second = next((each for each in others if each[1] == LOSES), others[0])
    parts = [
        say("core-hint-odds", percent=_percent(share), reason=reason) for share, reason in (first, second)
    ]
    return sentences([say("core-hint-roll"), *parts])


def _percent(share: float) -> int:
    """What is neither impossible nor sure must not read so."""
    return max(1, min(round(PERCENT * share), PERCENT - 1))
