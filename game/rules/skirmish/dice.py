"""The test table (B3)."""

from functools import cache

from msgspec import Struct

from game.core.chance import DIE_FACES, Chance

HOPELESS = 7
CERTAIN = 0
TABLE = ((-6, HOPELESS), (-4, 6), (-2, 5), (1, 4), (3, 3), (5, 2))
"""The highest difference of each band, and the score that a die needs in it."""


@cache
def _need(difference: int) -> int:
    return next((need for highest, need in TABLE if difference <= highest), CERTAIN)


class Test(Struct, frozen=True):
    value: int
    difficulty: int

    @property
    def need(self) -> int:
        """The score that a die needs: 0 when all succeed unrolled, and 7 when all fail."""
        return _need(self.value - self.difficulty)

    @property
    def mean(self) -> float:
        """Successes to expect from one die, with those that its sixes add."""
        return 1.0 if self.need == CERTAIN else (HOPELESS - self.need) / (DIE_FACES - 1)

    def roll(self, dice: int, chance: Chance, purpose: str) -> tuple[list[int], int]:
        """The faces thrown, added dice last, and the number of successes."""
        need = self.need
        if need in (CERTAIN, HOPELESS):
            return [], dice if need == CERTAIN else 0
        faces: list[int] = []
        while len(faces) < dice:
            faces.append(chance.die(purpose))
            dice += faces[-1] == DIE_FACES
        return faces, sum(face >= need for face in faces)
