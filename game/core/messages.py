"""Things to tell a person, held as a key and arguments so that either language can word them."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct, field

LONGEST_ERROR = 300


class Message(Struct, frozen=True):
    """A key in `assets/texts`. Arguments are texts, numbers, messages, or tuples of those, for a list."""

    key: str
    args: dict[str, Any] = field(default_factory=dict)


Wording = Message | str
"""A message, or text that a user wrote and that stays as it is."""


def say(key: str, /, **args: Any) -> Message:
    return Message(key, args)


def in_both_languages(english: str, french: str) -> Wording:
    """What a user wrote, and its French form if there is one."""
    return say("core-named", en=english or french, fr=french) if french else english


def length(cm: float, signed: bool = False) -> Message:
    """A bare number that is a length, for where no unit is written."""
    sign = "-" if cm < 0 else "+" * signed
    return say("core-length", sign=sign, cm=abs(cm))


def sentences(parts: Sequence[Message]) -> Message:
    """One or more messages, one after another."""
    if len(parts) == 1:
        return parts[0]
    middle = len(parts) // 2
    return say("core-sentences", first=sentences(parts[:middle]), second=sentences(parts[middle:]))


BY_A_HOUSE_RULE = (
    "forbidden",
    "not_time_to_act",
    "takes_no_unit",
    "not_for_that_unit",
    "already_used",
    "condition_fails",
    "too_many_acts",
)
"""The codes of the refusals whose `rule` is a house rule's name, and not the id of one of the game's."""
SHARED_REFUSALS = (
    *BY_A_HOUSE_RULE,
    "not_to_move",
    "has_resigned",
    "unknown_action",
    "must_pick",
    "nothing_to_pick",
    "not_offered",
    "teams_do_not_fit",
    "one_team",
)


class Refusal(Struct, frozen=True):
    """Why a rule forbids something. `highlight` is what the board draws as the cause."""

    rule: str
    code: str
    args: dict[str, Any] = field(default_factory=dict)
    highlight: tuple[Any, ...] = ()

    def message(self, game: str) -> Message:
        return Message(f"{'core' if self.code in SHARED_REFUSALS else game}-refusal-{self.code}", self.args)

    def citing_rule(self, game: str) -> Message:
        """The message, followed by the rule's id. A house rule is named in the message itself."""
        if self.code in BY_A_HOUSE_RULE:
            return self.message(game)
        return say("core-with-rule", message=self.message(game), rule=self.rule)


def refuse(rule: str, code: str, /, highlight: tuple[Any, ...] = (), **args: Any) -> Refusal:
    return Refusal(rule, code, args, highlight)


class Fault(Exception):
    """Bad input that is no move in a game: a file, a flag, a position or a misspelt action."""

    def __init__(self, message: Message, file: str | None = None, line: int | None = None) -> None:
        super().__init__(message, file, line)
        self.message = message
        self.file = file
        self.line = line

    def in_file(self, file: object) -> "Fault":
        """The same fault, naming a file unless it already names one."""
        return self if self.file else Fault(self.message, str(file), self.line)


def fault(key: str, /, **args: Any) -> Fault:
    return Fault(Message(key, args))


def error_text(error: BaseException) -> str:
    """An unexpected error, as one short line."""
    return " ".join(f"{type(error).__name__}: {error}".split())[:LONGEST_ERROR]


def internal_error(error: Exception) -> Message:
    return say("cli-internal-error", cause=error_text(error))
