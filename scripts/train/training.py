"""What a part is, and what it is given to learn with."""

from collections.abc import Callable, Iterable
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from game.core.setup import Setup


class Training(Struct, frozen=True):
    seed: int
    """This part's own. Each task hashes it with its number, so that no result depends on the jobs."""
    scale: float
    """A multiple of the usual number of games."""
    map: Callable[[Callable[[Any], Any], Iterable[Any]], Iterable[Any]]
    """Like the built-in, over the jobs. The function and the tasks are pickled."""
    earlier: dict[str, Any]
    """The game's parts that come before this one, by name."""

    def scaled(self, count: int) -> int:
        return max(round(count * self.scale), 1)

    def for_bots(self, setup: Setup, **parts: Any) -> Setup:
        """With the earlier parts and these, in place of the shipped ones."""
        return replace(setup, learnt=self.earlier | parts)


class Part(Struct, frozen=True):
    """What `learn` returns is written as JSON, and bots find it in `setup.learnt[name]`."""

    game: str
    name: str
    learn: Callable[[Training], Any]

    @property
    def title(self) -> str:
        return f"{self.game}/{self.name}"
