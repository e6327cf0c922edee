"""Options are declared once, as the fields of a game's frozen Struct. Everything else reads that list.

    class Options(Struct, frozen=True):
        walls: Annotated[int, option("N2", 0, 999)] = 60

A field is a bool, an int, a float, a Literal of words, a dict of counts by component name, a tuple with a
name for each seat, or `Teams`. Its label and help are the texts `GAME-option-KEY` and `GAME-option-KEY-help`.
"""

from functools import cache
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct, inspect

from game.core.messages import Message, length, say
from game.core.teams import TEAMS, teams_label

MOST_COPIES = 500
Count = Annotated[int, Meta(ge=0, le=MOST_COPIES)]
OptionKind = Literal["switch", "whole", "decimal", "choice", "counts", "per_seat", "teams"]

KINDS: dict[type, OptionKind] = {
    inspect.BoolType: "switch",
    inspect.IntType: "whole",
    inspect.FloatType: "decimal",
    inspect.LiteralType: "choice",
    inspect.DictType: "counts",
    inspect.VarTupleType: "per_seat",
}


def option(
    rule: str,
    low: float | None = None,
    high: float | None = None,
    leading: bool = False,
    in_play: bool = False,
    cm: bool = False,
    seat: bool = False,
) -> Meta:
    """Mark a field as an option of that rule, with its range if it is a number. `leading` ones come first.

    A standing rule may `set` one that is `in_play`. The rules must then read it for the seat that acts.
    One that is in `cm` may be shown and typed in inches, and a `seat` is shown in words.
    """
    marks = {"rule": rule, "leading": leading, "in_play": in_play, "cm": cm, "seat": seat}
    return Meta(ge=low, le=high, extra=marks)


class Option(Struct, frozen=True):
    key: str
    rule: str
    kind: OptionKind
    default: Any
    low: float | None = None
    high: float | None = None
    choices: tuple[str, ...] = ()
    leading: bool = False
    in_play: bool = False
    is_length: bool = False
    is_seat: bool = False

    @property
    def is_single(self) -> bool:
        """Whether it is one value, and not a table or a list."""
        return self.kind not in ("counts", "per_seat", "teams")

    def label(self, game: str) -> Message:
        return say(f"{game}-option-{self.key}")

    def help(self, game: str) -> Message:
        return say(f"{game}-option-{self.key}-help")

    def choice_label(self, game: str, choice: str) -> Message:
        return say(f"{game}-option-{self.key}-{choice}")

    def value_label(self, game: str, value: Any) -> Message:
        """The value of a switch, a choice, a number or the teams, in words."""
        if self.kind == "teams":
            return teams_label(value)
        if self.kind == "switch":
            return say("ui-on" if value else "ui-off")
        if self.is_seat:
            return say("core-which-seat", seat=value)
        if self.is_length:
            return length(value)
        return self.choice_label(game, value) if self.kind == "choice" else say("ui-number", number=value)


@cache
def declared_options(options_type: type[Struct]) -> tuple[Option, ...]:
    info = inspect.type_info(options_type)
    assert isinstance(info, inspect.StructType)
    defaults = msgspec.structs.asdict(options_type())
    declared = (_declared(each, defaults[each.name]) for each in info.fields)
    # A scenario inherits options of another rulebook, whose ids start with another letter.
    return tuple(sorted(declared, key=lambda each: "" if each.leading else each.rule[0]))


def _declared(declaration: inspect.Field, default: Any) -> Option:
    marked = declaration.type
    assert isinstance(marked, inspect.Metadata) and marked.extra, f"{declaration.name} lacks option(...)"
    return Option(
        key=declaration.name,
        rule=marked.extra["rule"],
        kind="teams" if declaration.name == TEAMS else KINDS[type(marked.type)],
        default=default,
        low=getattr(marked.type, "ge", None),
        high=getattr(marked.type, "le", None),
        choices=tuple(getattr(marked.type, "values", ())),
        leading=marked.extra["leading"],
        in_play=marked.extra["in_play"],
        is_length=marked.extra["cm"],
        is_seat=marked.extra["seat"],
    )
