"""The tutorials of `assets/tutorials`: a set-up, and lessons that are played on it under the real rules."""

from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct, field

from game.catalogue import CATALOGUE
from game.core.match import AnyMatch, Match
from game.core.setup import Seat
from game.files.folders import ASSETS
from game.files.setups import make_setup, open_game

LEARNER = 0
FOLDER = ASSETS / "tutorials"


class Lesson(Struct, frozen=True, forbid_unknown_fields=True):
    """Its words are the texts `tutorial-GAME-NAME` and `tutorial-GAME-NAME-text`.

    `show` is one way through it, in notation; a lesson with none is only read. The learner may play
    those actions, or any that fits a pattern of `allow`. It ends with an action that fits `until`, by default
    the last of `show`, or else with the refusal `refused`. `replies` are the rival's next actions.
    `position` and `dice` set the scene as it starts, and `point` is the key of a widget to ring.
    """

    name: str
    show: tuple[str, ...] = ()
    allow: tuple[str, ...] = ()
    until: tuple[str, ...] = ()
    refused: str = ""
    replies: tuple[str, ...] = ()
    position: dict[str, Any] = field(default_factory=dict)
    dice: tuple[int, ...] = ()
    point: str = ""

    def allows(self, action: str) -> bool:
        return _fits(action, self.show + self.allow + self.until)

    def is_skipped_by(self, action: str) -> bool:
        """Whether, as the learner's first action, it would end a lesson that has something to do before."""
        return self.ends_with(action) and not self.ends_with(self.show[0])

    def ends_with(self, action: str) -> bool:
        return _fits(action, self.until or self.show[-1:])


def _fits(action: str, patterns: tuple[str, ...]) -> bool:
    return any(fnmatchcase(action, pattern) for pattern in patterns)


class Tutorial(Struct, frozen=True, forbid_unknown_fields=True):
    """`position` has the public keys that differ from the usual start.

    `level` is the name of a shipped one, or a file in the tutorials' folder.
    """

    game: str
    level: str
    seed: int
    lessons: tuple[Lesson, ...]
    options: dict[str, Any] = field(default_factory=dict)
    position: dict[str, Any] = field(default_factory=dict)
    names: tuple[str, str] = ("", "")
    """What the lessons call the player and the bot, if anything."""

    def start(self) -> AnyMatch:
        level = FOLDER / self.level if Path(self.level).suffix else Path(self.level)
        seats = [Seat(name=self.names[0]), Seat("easy", self.names[1])]
        setup = make_setup(self.game, seats, level=level, options=self.options)
        match = Match.start(open_game(setup), self.seed)
        if not self.position:
            return match
        usual = {key: value for key, value in match.document().items() if key != "internal"}
        return Match.from_position(match.game, self.seed, usual | self.position)


def tutorial_of(game: str) -> Tutorial | None:
    file = CATALOGUE[game].tutorial
    return _read(file) if file else None


@cache
def _read(file: str) -> Tutorial:
    return msgspec.toml.decode((FOLDER / file).read_bytes(), type=Tutorial)
