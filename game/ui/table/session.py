"""A match at the table: who may act, and where undo and redo go when bots are playing."""

import math
from typing import Any

from game.core.events import Event, resigner, seen_by
from game.core.match import FREE_HAND, AnyMatch
from game.core.messages import Refusal, Wording, say
from game.core.protocol import Json
from game.core.ruled_game import AnyRuledGame, RuledGame
from game.core.setup import Seat, Setup
from game.core.tasks import Script
from game.ui.table.seat import Hands

MINUTE = 60


class Session:
    """A board knows it only as a `TableSeat`."""

    is_review = False
    """Whether the match is only looked at, so that nothing plays itself and no time passes."""

    def __init__(self, match: AnyMatch, secret_hands: bool) -> None:
        self.match = match
        self._secret_hands = secret_hands
        self.ruled: AnyRuledGame | None = match.game if isinstance(match.game, RuledGame) else None
        """The game, if it is one that takes house rules."""
        self.hands = Hands(
            self.setup.seats, lambda: match.to_move, lambda: secret_hands or self._knows_more()
        )
        self.paused = False
        self.free = False
        """Whether the rules are paused for the free hand."""
        self.asks_before_undo = True
        self.attempt: str | None = None
        """The action that is being played, for the report if that fails."""
        self._playing_on = False
        self._agreed_back_to = match.cursor

    @property
    def setup(self) -> Setup:
        return self.match.game.setup

    def change_seat(self, seat: int, now: Seat) -> None:
        match = self.match
        match.change_seat(seat, now)
        people = [index for index, each in enumerate(self.setup.seats) if each.is_human]
        self.hands.reseat(people, lambda each: self._secret_hands or match.view(each) != match.view(None))

    @property
    def resigned(self) -> tuple[int, ...]:
        return self.match.view(None).memory.resigned if self.ruled else ()

    @property
    def only_bots_play(self) -> bool:
        return set(self.hands.people) <= set(self.resigned)

    def _knows_more(self) -> bool:
        """Where hands are open, a house rule may still have shown something to the seat to move."""
        own, rooms = self.match.view(self.match.to_move), self.match.view(None)
        return own is not rooms and own != rooms

    @property
    def view(self) -> Any:
        return self.match.view(self.hands.viewer)

    @property
    def view_before(self) -> Any:
        return self.match.game.view(self.match.steps[max(0, self.step - 1)].state, None)

    @property
    def step(self) -> int:
        return self.match.cursor

    def events_at(self, step: int) -> list[Event]:
        return seen_by(self.match.steps[step].events, self.hands.listener)

    def was_played(self, action: Any, step: int) -> bool:
        return step <= self.step and self.match.steps[step].action == self.match.game.format(action)

    def known_to_all(self, key: str) -> Any:
        known = [getattr(self.match.view(seat), key) for seat in self.hands.people]
        is_common = known and all(each == known[0] for each in known)
        return known[0] if is_common else getattr(self.match.view(None), key)

    def open_view(self, seat: int) -> Any:
        return self.match.view(seat) if self.hands.shared and self.hands.mode == "open" else None

    @property
    def in_the_past(self) -> bool:
        return self.match.cursor < self.match.last

    @property
    def looking_back(self) -> bool:
        """Whether someone came to this step by undo or the timeline, so that nothing may play itself."""
        return self.is_review or (self.in_the_past and not self._playing_on)

    @property
    def seconds_left(self) -> int:
        return max(0, math.ceil(self.match.game.time_limit - self.match.seconds_played))

    @property
    def clock_reading(self) -> Wording | None:
        """In minutes until the last one, so that an idle table is seldom redrawn."""
        if not self.match.game.time_limit:
            return None
        if self.seconds_left > MINUTE:
            return say("ui-clock-minutes", minutes=math.ceil(self.seconds_left / MINUTE))
        return say("ui-clock-seconds", seconds=self.seconds_left)

    def is_person(self, seat: int | None) -> bool:
        return seat in self.hands.people

    @property
    def can_act(self) -> bool:
        return self.is_person(self.match.to_move) and not self.hands.covered and not self.free

    @property
    def choice(self) -> Script | None:
        return self.ruled.picking(self.view) if self.ruled and self.can_act else None

    @property
    def bot_to_move(self) -> bool:
        return self.match.to_move is not None and not self.is_person(self.match.to_move)

    @property
    def bot_is_due(self) -> bool:
        return self.bot_to_move and not (self.paused or self.free or self.looking_back)

    def check(self, action: Any) -> Refusal | None:
        return self.match.check(action)

    def legal(self) -> list[Any]:
        return self.match.legal() if self.can_act else []

    def repeats_the_future(self, action: Any) -> bool:
        """Whether the action is the next undone one, so that playing it is a redo and no branch."""
        match = self.match
        return self.in_the_past and match.steps[match.cursor + 1].action == match.game.format(action)

    def play(self, action: Any) -> None:
        if self.repeats_the_future(action):
            self.match.go_to(self.match.cursor + 1)
        else:
            self.attempt = self.match.game.format(action)
            self.match.play(action)
            self.attempt = None
        self._moved_on()

    def edit(self, position: Json | None, **what: Any) -> None:
        self.match.edit(position, **what)
        self._moved_on()

    def _moved_on(self) -> None:
        self._playing_on = True
        self._agreed_back_to = self.match.cursor if self.in_the_past else self.match.last
        self.hands.after_play()

    def play_on(self) -> None:
        self.paused, self._playing_on = False, True

    def go_to(self, index: int) -> None:
        self.match.go_to(index)
        self._playing_on = False
        self.hands.put_down()

    def _is_a_stop(self, index: int) -> bool:
        if self.free or not self.hands.people or self.match.steps[index + 1].action == FREE_HAND:
            return True
        if resigner(self.match.steps[index + 1].events) is not None:
            return True
        return self.is_person(self.match.to_move_at(index)) and self._is_decision(index)

    def _is_decision(self, index: int) -> bool:
        """Undo and redo pass over what the table plays itself, and the second half of a gesture."""
        game, (step, following) = self.match.game, self.match.steps[index : index + 2]
        view = game.view(step.state, self.match.to_move_at(index))
        time_up = game.time_up(view)
        if time_up is not None and game.format(time_up) == following.action:
            return False
        return not game.follows_on(step.action, following.action) and game.forced_action(view) is None

    def undo_target(self) -> int | None:
        """The last decision of a person, or the last step when only bots play."""
        return next((index for index in reversed(range(self.match.cursor)) if self._is_a_stop(index)), None)

    def redo_target(self) -> int | None:
        if not self.in_the_past:
            return None
        later = range(self.match.cursor + 1, self.match.last)
        return next((index for index in later if self._is_a_stop(index)), self.match.last)

    def must_ask_to_return_to(self, index: int) -> bool:
        """Whether that takes back a draw, a roll or a turned tile that nobody has yet agreed to take back."""
        taken_back = self.match.steps[index + 1 : self._agreed_back_to + 1]
        return self.asks_before_undo and bool(self.hands.people) and any(step.marked for step in taken_back)

    def agree_to_return_to(self, index: int) -> None:
        self._agreed_back_to = min(self._agreed_back_to, index)
