"""A match is a list of steps and a cursor. Undo moves the cursor, so no game has undo code."""

import math
from collections import Counter
from collections.abc import Sequence
from typing import Any, Generic, NamedTuple

from msgspec import UNSET, Struct
from msgspec.structs import replace

from game.core.chance import SET_DIE, Chance, hashed_text
from game.core.documents import read_as
from game.core.events import Event, FreeHand, resigner
from game.core.messages import Fault, Refusal, fault
from game.core.protocol import Action, Game, Json, Outcome, Prompt, State, View
from game.core.remarks import LONGEST_NOTE, LONGEST_WORD, MOST_STARS, NO_REMARKS, Rating
from game.core.setup import Seat

FREE_HAND = FreeHand.type
"""The action of a step that a playtester made outside the rules."""
TICKS_A_SECOND = 10


class Step(Struct, Generic[State], frozen=True):
    """An action, and the state that it led to. The opening of a match is a step with no action.

    `seconds` is the time at the table when it was played, or 0 if nobody kept time.
    """

    action: str
    state: State
    events: tuple[Event, ...]
    drawn: dict[str, int]
    seconds: float = 0

    @property
    def marked(self) -> bool:
        """Whether it drew, rolled or revealed, so that undoing it lets a player know too much."""
        return bool(self.drawn) or any(each.reveals for each in self.events)


class Refused(Exception):
    """An action that a rule forbids was played."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


def bot_seed(seed: int, seat: int | None, step: int) -> int:
    """It changes with the step, or a bot would loop for ever."""
    return hashed_text(f"{seed}|bot|{seat}|{step}")


def _sensible(game: Game[State, Any, Any], position: Json) -> State:
    try:
        state = game.decode(position)
    except Fault as error:
        raise fault("core-bad-position", cause=error.message) from error
    if refusal := game.check_position(state):
        raise fault("core-bad-position", cause=refusal.citing_rule(game.box.name))
    return state


class _DiceSetting(NamedTuple):
    """A step at which the free hand chose the next dice, and how many chosen dice were used before it."""

    step: int
    used_before: int
    faces: list[int]


class _Draws:
    """The draws of a match's first steps. Moving the count costs only the steps that it passes."""

    def __init__(self) -> None:
        self.by_purpose: Counter[str] = Counter()
        self._counted = 0
        self._settings: list[_DiceSetting] = []

    def count_up_to(self, steps: Sequence[Step[Any]], last: int) -> None:
        while self._counted <= last:
            step = steps[self._counted]
            if step.drawn:
                self.by_purpose.update(step.drawn)
            elif step.events and isinstance(edit := step.events[0], FreeHand) and edit.dice is not UNSET:
                self._settings.append(_DiceSetting(self._counted, self.by_purpose[SET_DIE], list(edit.dice)))
            self._counted += 1
        while self._counted > last + 1:
            self._counted -= 1
            self.by_purpose.subtract(steps[self._counted].drawn)
            if self._settings and self._settings[-1].step == self._counted:
                self._settings.pop()

    def set_dice(self) -> list[int]:
        if not self._settings:
            return []
        latest = self._settings[-1]
        return latest.faces[self.by_purpose[SET_DIE] - latest.used_before :]


class Match(Generic[State, View, Action]):
    """`steps[0]` is the opening, and `steps[cursor]` the present. Steps past the cursor can be redone.

    `first_step` is the number of actions played before the opening, when the match starts from a position.
    A variation is a match too. It shares the game of its `main` line, and the steps up to `leaves_at`.
    """

    def __init__(
        self, game: Game[State, View, Action], seed: int, steps: list[Step[State]], first_step: int = 0
    ) -> None:
        self.game = game
        self.seed = seed
        self.steps = steps
        self.first_step = first_step
        self.cursor = len(steps) - 1
        self.seconds_played = 0.0
        """Counted by whoever has a clock. Undo does not give it back."""
        self.remarks = NO_REMARKS
        self.variations: tuple[Match[State, View, Action], ...] = ()
        self.main: Match[State, View, Action] | None = None
        self.leaves_at = 0
        self._draws = _Draws()

    @classmethod
    def start(cls, game: Game[State, View, Action], seed: int) -> "Match[State, View, Action]":
        chance = Chance(seed)
        state, events = game.start(chance)
        return cls(game, seed, [Step("", state, tuple(events), chance.drawn)])

    @classmethod
    def from_position(
        cls, game: Game[State, View, Action], seed: int, position: Json
    ) -> "Match[State, View, Action]":
        name = game.box.name
        if position.get("game", name) != name:
            raise fault("core-position-of-other-game", found=str(position["game"]), wanted=name)
        first_step = position.get("step", 0)
        if type(first_step) is not int or first_step < 0:
            raise fault("core-position-step")
        return cls(game, seed, [Step("", _sensible(game, position), (), {})], first_step)

    @property
    def state(self) -> State:
        return self.steps[self.cursor].state

    @property
    def last(self) -> int:
        """The cursor's place when nothing is undone."""
        return len(self.steps) - 1

    @property
    def prompt(self) -> Prompt | Outcome:
        return self.game.prompt(self.state)

    @property
    def to_move(self) -> int | None:
        return self.to_move_at(self.cursor)

    def to_move_at(self, index: int) -> int | None:
        prompt = self.game.prompt(self.steps[index].state)
        return prompt.seat if isinstance(prompt, Prompt) else None

    def view(self, seat: int | None) -> View:
        return self.game.view(self.state, seat)

    def legal(self) -> list[Action]:
        seat = self.to_move
        return [] if seat is None else list(self.game.choices(self.view(seat)))

    def check(self, action: Action) -> Refusal | None:
        return self.game.check(self.view(self.to_move), action)

    def play(self, action: Action) -> Step[State]:
        """Play at the cursor, dropping any undone steps. Raises Refused, and then changes nothing."""
        if refusal := self.check(action):
            raise Refused(refusal)
        chance = self.chance_of(self.cursor + 1)
        state, events = self.game.apply(self.state, action, chance)
        return self._add(Step(self.game.format(action), state, tuple(events), chance.drawn, self.clock))

    def edit(self, position: Json | None, **what: Any) -> Step[State]:
        """Go to an edited position, or stay, as a step that can be undone. Raises Fault for nonsense.

        `what` describes the edit for the log, as the arguments of a `FreeHand`.
        """
        state = self.state if position is None else _sensible(self.game, position)
        step = Step(FREE_HAND, state, (read_as(what, FreeHand),), {}, self.clock)
        # The undone steps are about to go, so their draws must be taken off now.
        self._draws_at_cursor()
        return self._add(step)

    def chance_of(self, index: int) -> Chance:
        """The dice of a step, as they were before it. They hold until the match is next used."""
        self._draws.count_up_to(self.steps, index - 1)
        return Chance(self.seed, self._draws.by_purpose, self._draws.set_dice())

    def set_dice(self) -> list[int]:
        """The faces that the free hand has chosen and that are still to come."""
        return self._draws_at_cursor().set_dice()

    def _draws_at_cursor(self) -> _Draws:
        self._draws.count_up_to(self.steps, self.cursor)
        return self._draws

    def _add(self, step: Step[State]) -> Step[State]:
        if self.cursor < self.last or self.remarks.ratings:
            self.remarks = self.remarks.up_to(self.cursor)
            self.variations = tuple(each for each in self.variations if each.leaves_at <= self.cursor)
            self.leaves_at = min(self.leaves_at, self.cursor)
        del self.steps[self.cursor + 1 :]
        self.steps.append(step)
        self.cursor += 1
        return step

    def go_to(self, index: int) -> None:
        self.cursor = max(0, min(index, self.last))

    @property
    def clock(self) -> float:
        """The time played, as steps and saves hold it."""
        return math.ceil(round(self.seconds_played * TICKS_A_SECOND, 1)) / TICKS_A_SECOND

    def seconds_over(self, index: int) -> float | None:
        """How long a step took to decide, if it and the one before it were timed."""
        if index < 1 or not self.steps[index].seconds or not (index == 1 or self.steps[index - 1].seconds):
            return None
        return max(0, self.steps[index].seconds - self.steps[index - 1].seconds)

    def note(self, index: int, text: str) -> None:
        """A step has one note. A blank text removes it."""
        if not 0 <= index <= self.last:
            raise IndexError(index)
        notes = {**self.remarks.notes, index: text.strip()[:LONGEST_NOTE]}
        self.remarks = replace(self.remarks, notes={step: each for step, each in notes.items() if each})

    def rate(self, seat: int, stars: int, word: str = "") -> None:
        """No stars removes that seat's rating."""
        if not (0 <= stars <= MOST_STARS and 0 <= seat < len(self.game.setup.seats)):
            raise ValueError(seat, stars)
        ratings = {**self.remarks.ratings, seat: Rating(stars, word.strip()[:LONGEST_WORD])}
        self.remarks = replace(
            self.remarks, ratings={who: each for who, each in ratings.items() if each.stars}
        )

    def vary(self, index: int) -> "Match[State, View, Action]":
        """A new variation that goes on after a step. One that is made from another is its sibling."""
        main, steps = self.main or self, self.steps[: index + 1]
        variation = Match(self.game, self.seed, steps, self.first_step)
        variation.main, variation.seconds_played = main, steps[-1].seconds
        variation.leaves_at = min(variation.last, self.leaves_at) if self.main else variation.last
        variation.remarks = replace(self.remarks.up_to(index), notes={})
        main.variations += (variation,)
        return variation

    def drop_variation(self, variation: "Match[State, View, Action]") -> None:
        self.variations = tuple(each for each in self.variations if each is not variation)

    def player_at(self, index: int) -> int | None:
        """The seat that played a step. None for the opening and the free hand."""
        if index < 1 or self.steps[index].action == FREE_HAND:
            return None
        seat = resigner(self.steps[index].events)
        return self.to_move_at(index - 1) if seat is None else seat

    def kind_at(self, index: int) -> str | None:
        """Who played a step: `human` or a bot's level. None for the opening and the free hand."""
        if (seat := self.player_at(index)) is None:
            return None
        return self.remarks.played_by.get(index, self.game.setup.seats[seat].kind)

    def change_seat(self, seat: int, now: Seat) -> None:
        """Renames a seat or hands it over, in every variation too. Undo does not take it back."""
        main, setup = self.main or self, self.game.setup
        for line in (main, *main.variations) if now.kind != setup.seats[seat].kind else ():
            own = (index for index in range(line.last + 1) if line.player_at(index) == seat)
            kinds = {index: kind for index in own if (kind := line.kind_at(index))}
            others = {index: kind for index, kind in line.remarks.played_by.items() if index not in kinds}
            stood_in = {index: kind for index, kind in kinds.items() if kind != now.kind}
            line.remarks = replace(line.remarks, played_by=others | stood_in)
        self.game.reseat((*setup.seats[:seat], now, *setup.seats[seat + 1 :]))

    def bot_seed(self) -> int:
        """A seed for the bot that is to move."""
        return bot_seed(self.seed, self.to_move, self.first_step + self.cursor)

    def document(self, index: int | None = None) -> Json:
        """A whole state as JSON, secrets included: the present one unless an index is given."""
        index = self.cursor if index is None else index
        return self._common_keys(index) | self.game.encode(self.steps[index].state)

    def view_document(self, seat: int | None) -> Json:
        return self._common_keys(self.cursor) | self.game.encode_view(self.view(seat))

    def _common_keys(self, index: int) -> Json:
        prompt = self.game.prompt(self.steps[index].state)
        return {
            "game": self.game.box.name,
            "step": self.first_step + index,
            "to_move": prompt.seat if isinstance(prompt, Prompt) else None,
            "over": isinstance(prompt, Outcome),
            "winner": prompt.winner if isinstance(prompt, Outcome) else None,
            "winners": self.game.winners(prompt) if isinstance(prompt, Outcome) else [],
        }


AnyMatch = Match[Any, Any, Any]
