"""Taking, dropping and turning over a scenario's tokens (S5). They are carried as gems are."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from game.core.geometry import CONTACT, Point, within
from game.core.messages import Refusal
from game.rules.skirmish import events
from game.rules.skirmish.actions import Action, Tokens
from game.rules.skirmish.activation import check_own_unit, unit_refusal
from game.rules.skirmish.draft import Draft
from game.rules.skirmish.field import Field, base_of
from game.rules.skirmish.judge import Decision
from game.rules.skirmish.state import Spot, Token


def tokens_touched(field: Field, unit: str) -> list[Token]:
    bases, radius = [base_of(model) for model in field.models_of(unit)], field.options.token_marker / 2
    return [each for each in field.state.tokens if each.at and within(bases, each.at, radius, CONTACT)]


class TokenChoice(Decision, frozen=True):
    """A unit must take or drop some tokens. Its owner is asked only if it makes a difference which."""

    unit: str = ""

    @property
    def kind(self) -> str:
        return self.verbs[0]

    def offer(self, field: Field) -> tuple[list[Token], int]:
        """The tokens to choose among, and how many of them must be chosen."""
        raise NotImplementedError

    def carry_out(self, draft: Draft, ids: Sequence[str]) -> None:
        raise NotImplementedError

    def rule(self, field: Field) -> str:
        return "S5"

    def needs_player(self, field: Field) -> bool:
        if self.unit not in field.units or field.units[self.unit].side != self.seat:
            return False
        tokens, count = self.offer(field)
        return 0 < count < len(tokens) and len({each.id if each.hidden else each.name for each in tokens}) > 1

    def choices(self, field: Field) -> list[Action]:
        """One at a time, though an action may name several."""
        return [Tokens(self.kind, self.unit, (each.id,)) for each in self.offer(field)[0]]

    def check(self, field: Field, action: Any) -> Refusal | None:
        if refusal := check_own_unit(field, action.unit, "S5"):
            return refusal
        tokens, count = self.offer(field)
        ids = action.tokens if isinstance(action, Tokens) and action.unit == self.unit else ()
        offered = [each.id for each in tokens]
        if 0 < len(ids) == len(set(ids).intersection(offered)) <= count:
            return None
        return unit_refusal(field, self.unit, "S5", "wrong_tokens", count=count, tokens=", ".join(offered))

    def play(self, draft: Draft, action: Tokens) -> None:
        self.carry_out(draft, action.tokens)
        draft.then(self)

    def run(self, draft: Draft) -> None:
        if self.unit in draft.field.units:
            tokens, count = self.offer(draft.field)
            self.carry_out(draft, [each.id for each in tokens[:count]])


class TakeTokens(TokenChoice, frozen=True):
    """As its activation ends, a unit takes what it touches and has the Power for."""

    verbs = ("take",)

    def offer(self, field: Field) -> tuple[list[Token], int]:
        may_take = not (field.units[self.unit].routed or field.ban(self.unit, "take"))
        tokens = tokens_touched(field, self.unit) if may_take else []
        return tokens, min(max(field.room(self.unit), 0), len(tokens))

    def carry_out(self, draft: Draft, ids: Sequence[str]) -> None:
        for token in _with_ids(draft, ids):
            assert token.at is not None
            turn_over(draft, self.seat, token)
            _change(draft, token.id, at=None, carrier=self.unit)
            draft.emit(events.TokenTaken(self.seat, self.unit, token.id, token.name, token.at))


class DropTokens(TokenChoice, frozen=True):
    """A unit that has lost Power drops what it cannot carry, `at` the spot where its leader stood."""

    at: Spot = (0.0, 0.0)

    verbs = ("drop",)
    before_rules = True

    def offer(self, field: Field) -> tuple[list[Token], int]:
        tokens = field.tokens_of(self.unit)
        return tokens, min(max(-field.room(self.unit), 0), len(tokens))

    def carry_out(self, draft: Draft, ids: Sequence[str]) -> None:
        drop(draft, self.unit, _with_ids(draft, ids), self.at)


def drop(draft: Draft, unit: str, tokens: Sequence[Token], at: Point) -> None:
    for token in tokens:
        _change(draft, token.id, at=at, carrier=None)
        draft.emit(events.TokenDropped(draft.side_of(unit), unit, token.id, token.name, at))


def turn_over(draft: Draft, seat: int, token: Token) -> None:
    if token.hidden and token.at:
        _change(draft, token.id, hidden=False)
        draft.change(turned_over=(*draft.state.turned_over, token.name))
        draft.emit(events.TokenRevealed(seat, token.id, token.name, token.at))


def _with_ids(draft: Draft, ids: Sequence[str]) -> list[Token]:
    return [each for each in draft.state.tokens if each.id in ids]


def _change(draft: Draft, token: str, **changes: Any) -> None:
    tokens = (replace(each, **changes) if each.id == token else each for each in draft.state.tokens)
    draft.change(tokens=tuple(tokens))


def with_hidden_names(tokens: Sequence[Token], names: Sequence[str]) -> tuple[Token, ...]:
    """The face-down ones take the names in turn."""
    left = iter(names)
    return tuple(replace(each, name=next(left)) if each.hidden else each for each in tokens)
