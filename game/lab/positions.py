"""What if? A moment of a saved game, from which every game of a batch starts."""

import os
import re
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.chance import Chance, hashed
from game.core.match import AnyMatch, Match, Step
from game.core.messages import Fault, Message, Wording, fault, say
from game.core.protocol import AnyGame, Json, Outcome
from game.core.setup import Seat, Setup
from game.files.saves import load_match

WITH_STEP = re.compile(r"(.{2,}):([^:/\\.]*)", re.DOTALL)
"""The colon of a Windows drive has one letter before it."""
STEP = re.compile("[0-9]{1,9}")


class Position(Struct, frozen=True):
    """`setup` is the saved game's, whatever the rules under which the `document` is played on."""

    setup: Setup
    document: Json

    @classmethod
    def of(cls, match: AnyMatch) -> "Position":
        return cls(match.game.setup, match.document())

    @property
    def step(self) -> int:
        return int(self.document["step"])

    @property
    def players(self) -> dict[str, Wording]:
        """By seat, under their names. One that has none, or shares it, is known by its number from 1."""
        names, players = [seat.name for seat in self.setup.seats], {}
        for seat, name in enumerate(names):
            label = self.setup.seat_name(seat)
            if name and names.count(name) > 1:
                name, label = f"{name} ({seat + 1})", say("lab-numbered", name=label, number=seat + 1)
            players[name or f"#{seat + 1}"] = label
        return players

    def seats_for(self, bots: tuple[Seat, ...]) -> tuple[Seat, ...]:
        """The bots take the players' names."""
        if len(bots) != len(self.setup.seats):
            raise fault("lab-from-seats", count=len(self.setup.seats))
        return tuple(replace(seat, kind=bot.kind) for seat, bot in zip(self.setup.seats, bots, strict=True))

    def under(self, setup: Setup) -> "Position":
        """The same moment under other rules. Raises a Fault that says why they do not fit it."""
        before, game = (game_class(setup.game)(each) for each in (self.setup, setup))
        if replace(setup, seats=self.setup.seats) == self.setup:
            return self
        own = game.box.seat_files
        if own and getattr(setup.options, own.option) != getattr(self.setup.options, own.option):
            raise fault("lab-from-other-seat-files")
        state = game.adopt(self.document, before)
        if isinstance(game.prompt(state), Outcome):
            raise fault("lab-from-would-be-over")
        if game.prompt(state) != before.prompt(before.decode(self.document)):
            raise fault("lab-from-other-decision")
        if refusal := game.check_position(state):
            raise Fault(refusal.citing_rule(setup.game))
        return replace(self, document=self._match(game, 0, state).document())

    def start(self, game: AnyGame, seed: int) -> AnyMatch:
        return self._match(
            game, seed, game.redeal(game.decode(self.document), Chance(hashed(seed, "redeal")))
        )

    def _match(self, game: AnyGame, seed: int, state: object) -> AnyMatch:
        return Match(game, seed, [Step("", state, (), {})], self.step)


def split_step(written: str) -> tuple[Path, str | None]:
    """`SAVE[:STEP]`. A file whose own name has a colon is taken whole."""
    found = WITH_STEP.fullmatch(written)
    if found is None or os.path.isfile(written):  # noqa: PTH113 (it never raises)
        return Path(written), None
    return Path(found[1]), found[2].strip()


def read_position(written: str, warnings: list[Message]) -> Position:
    path, step = split_step(written)
    match, remarks = load_match(path)
    warnings += remarks
    first, last = match.first_step, match.first_step + match.last
    if step is not None:
        if not (STEP.fullmatch(step) and first <= int(step) <= last):
            raise Fault(say("lab-from-no-step", step=step, first=str(first), last=str(last)), str(path))
        match.go_to(int(step) - first)
    if match.to_move is None:
        now, example = first + match.cursor, f"{path}:{first + match.cursor // 2}"
        said = say(
            "lab-from-over", step=str(now), first=str(first), last=str(max(now - 1, first)), example=example
        )
        raise Fault(said, str(path))
    return Position.of(match)
