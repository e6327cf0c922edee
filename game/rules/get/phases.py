"""The phases of a chase, each with the actions that answer its prompt."""

from msgspec.structs import replace

from game.core.tasks import Cause, Script, Task
from game.rules.get import actions, chase, events
from game.rules.get.actions import Action, Discard, Done, Lay, Play
from game.rules.get.cards import START, aimed
from game.rules.get.draft import Draft
from game.rules.get.judge import check_card
from game.rules.get.path import covered, extended
from game.rules.get.state import Link, Stage
from game.rules.get.table import format_cell


class Phase(Task, frozen=True):
    # Swapping roles in a head start begins another, so a rule could go on for ever within one turn.
    ends_chain = False

    def waits(self, draft: Draft) -> bool:
        return True


class Start(Phase, frozen=True):
    """G4."""

    def play(self, draft: Draft, action: actions.Start) -> None:
        draft.change(path=(Link(action.at, START),), old_start=None)
        draft.emit(events.Start(draft.state.active, format_cell(action.at)))
        chase.begin_head_start(draft)


class HeadStart(Phase, frozen=True):
    """G6."""

    def waits(self, draft: Draft) -> bool:
        return draft.state.active != draft.state.monster

    def run(self, draft: Draft) -> None:
        """G17: the roles were swapped, and the new Mr. U takes the head start over."""
        chase.close_turn(draft)
        chase.begin_head_start(draft)

    def play(self, draft: Draft, action: Action) -> None:
        match action:
            case Lay() | Play():
                _resolve(draft, action)
            case Discard(cards):
                _discard_as_bonus(draft, cards)
            case Done():
                draft.emit(events.Done(draft.state.active, "head_start"))
                chase.end_head_start(draft)


class Turn(Phase, frozen=True):
    """G7."""

    def play(self, draft: Draft, action: Action) -> None:
        match action:
            case Lay() | Play():
                _play_card(draft, action)
            case Discard(cards):
                draft.discard(draft.state.active, cards)
                chase.end_turn(draft)
            case Done():
                draft.emit(events.Done(draft.state.active, "turn"))
                chase.end_turn(draft)


class Bonus(Phase, frozen=True):
    """G9: after a card, whatever it allows besides."""

    def waits(self, draft: Draft) -> bool:
        return bool(draft.state.plays_left or draft.state.discards_left)

    def run(self, draft: Draft) -> None:
        chase.end_turn(draft)

    def play(self, draft: Draft, action: Action) -> None:
        match action:
            case Lay() | Play():
                _play_card(draft, action)
            case Discard(cards):
                _discard_as_bonus(draft, cards)
            case Done():
                draft.emit(events.Done(*draft.state.asked))
                chase.end_turn(draft)


class Rescue(Phase, frozen=True):
    """G12."""

    def waits(self, draft: Draft) -> bool:
        return not draft.state.lead and draft.state.active != draft.state.monster

    def run(self, draft: Draft) -> None:
        """An answer to a rescue has freed Mr. U or swapped the roles, so his turn is an ordinary one."""
        chase.begin_turn(draft, draft.state.active)

    def play(self, draft: Draft, action: Lay | Play | Done) -> None:
        if isinstance(action, Done):
            draft.emit(events.Done(draft.state.active, "rescue"))
            chase.award(draft, draft.state.monster, "catch")
        else:
            _play_card(draft, action)


class Answer(Phase, frozen=True):
    """G19: a card has been shown, and the other seat may answer it."""

    def waits(self, draft: Draft) -> bool:
        return draft.state.pending is not None

    def play(self, draft: Draft, action: Play | actions.Allow) -> None:
        if isinstance(action, Play):
            _play_red(draft, self.seat, action)
        else:
            draft.emit(events.Allow(self.seat))


class Resolve(Task, frozen=True):
    """G19: a card that was not stopped takes effect, if it still can."""

    ends_chain = False

    def run(self, draft: Draft) -> None:
        if draft.state.stage == "rescue" and not RESCUE.waits(draft):
            RESCUE.run(draft)
        action, unasked = draft.state.pending, replace(draft.state, pending=None, agenda=())
        assert action is not None
        if check_card(draft.kit, unasked, action):
            draft.lose_pending()
        else:
            draft.change(pending=None)
            _resolve(draft, action)


RESCUE = Rescue()
PHASES: dict[Stage, Task] = {
    "start": Start(),
    "head_start": HeadStart(),
    "turn": Turn(),
    "bonus": Bonus(),
    "rescue": RESCUE,
}


def _discard_as_bonus(draft: Draft, cards: tuple[str, ...]) -> None:
    draft.discard(draft.state.active, cards)
    draft.change(discards_left=draft.state.discards_left - len(cards))


def _play_card(draft: Draft, action: Lay | Play) -> None:
    if not draft.kit.asks_for_answers:
        _resolve(draft, action)
        return
    seat = draft.state.active
    draft.change(pending=action)
    if isinstance(action, Lay):
        draft.emit(events.Announce(seat, action.card, format_cell(action.at), None))
    else:
        draft.emit(events.Announce(seat, action.card, None, action.seat))
    draft.then(Answer(1 - seat))


def _resolve(draft: Draft, action: Lay | Play) -> None:
    """The active player's card takes effect."""
    seat, stage = draft.state.active, draft.state.stage
    if stage == "rescue":
        draft.emit(events.Rescue(seat, action.card))
        chase.begin_turn(draft, seat)
    if stage != "head_start":
        draft.change(stage="bonus", plays_left=max(draft.state.plays_left - 1, 0))
    draft.change(discards_left=0)
    if isinstance(action, Lay):
        _lay(draft, seat, action)
    else:
        _play_red(draft, seat, action)


def _lay(draft: Draft, seat: int, action: Lay) -> None:
    state = draft.state
    role = state.role_of(seat)
    if role == "monster":
        index = state.monster_index + 1
        path = covered(state, index, action.card)
    else:
        index = len(state.path)
        path = extended(state, action.card, action.at)
    draft.take(seat, (action.card,))
    draft.change(path=path)
    heading, origin = path[index].heading, format_cell(path[index - 1].at)
    assert heading is not None
    draft.emit(events.Lay(seat, role, action.card, heading, draft.state.lead, origin, format_cell(action.at)))
    _set_off(draft, seat, action.card)


def _play_red(draft: Draft, seat: int, action: Play) -> None:
    draft.throw_away(seat, (action.card,))
    draft.emit(events.Play(seat, action.card, action.seat))
    _set_off(draft, seat, action.card, action.seat)


def _set_off(draft: Draft, seat: int, card: str, target: int | None = None) -> None:
    effects = draft.kit.cards[card].do
    if target is not None:
        effects = tuple(aimed(each, seat, target) for each in effects)
    if effects:
        draft.then(Script(seat, Cause("card", card), effects))
