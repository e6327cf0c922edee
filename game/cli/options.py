"""`options GAME`: a house-rules file with every option at its default, or as a level leaves it."""

import textwrap
from argparse import Namespace
from typing import Any

from msgspec import Struct

from game.catalogue import game_class
from game.cli.console import OK
from game.cli.subjects import Flags, game_and_level
from game.core.box import Box
from game.core.messages import Message, say
from game.core.options import MOST_COPIES, Option, declared_options
from game.files.house_rules import read_house_rules
from game.files.option_values import OptionValues, seat_file_names
from game.files.texts import Texts
from game.files.toml.writer import inline, toml_text

COMMENT_WIDTH = 100


def run(arguments: Namespace, texts: Texts) -> int:
    game, level = game_and_level(arguments.game)
    box = game_class(game).box
    defaults = Flags(level).setup(game)[0].options if level else _defaults(box)
    subject = arguments.game if level else game
    lines = _comment(say("cli-options-intro", title=say(f"{game}-title"), game=subject), texts)
    lines += [*assignments("game", box.name), *assignments("name", texts.plain(say("cli-options-name")))]
    lines += ["", "[options]"]
    for option in declared_options(box.options):
        about = say("cli-option", label=option.label(box.name), rule=option.rule, help=option.help(box.name))
        lines += ["", *_comment(about, texts), *_comment(_allowed(option, box.name), texts)]
        # A level finds its armies from its own folder, and this file may be kept elsewhere.
        mark = "# " if level and option.kind == "per_seat" else ""
        lines += [mark + line for line in assignments(option.key, getattr(defaults, option.key))]
    print("\n".join(lines))
    return OK


def _defaults(box: Box) -> Struct:
    shipped = read_house_rules(None, box)
    values = OptionValues(box, shipped.components)
    values.apply(shipped.options)
    return values.options()


def assignments(key: str, value: Any) -> list[str]:
    """TOML lines that set an option. Counts take dotted keys, so that they open no table of their own."""
    if isinstance(value, dict) and value:
        # `splitlines` would also cut at U+2028 and its like, which TOML allows inside a string.
        return [f"{key}.{line}" for line in toml_text(value).split("\n")[:-1]]
    return [f"{key} = {inline(value)}"]


def _comment(message: Message, texts: Texts) -> list[str]:
    return [f"# {line}" for line in textwrap.wrap(texts.plain(message), COMMENT_WIDTH)]


def _allowed(option: Option, game: str) -> Message:
    match option.kind:
        case "choice":
            return say("cli-allows-choice", names=", ".join(map(inline, option.choices)))
        case "per_seat":
            return say("cli-allows-per-seat", names=", ".join(map(inline, seat_file_names(game))))
        case "teams":
            return say("cli-allows-teams")
        case "counts":
            return say("cli-allows-counts", most=str(MOST_COPIES))
        case "switch":
            return say("cli-allows-switch")
    if option.low is None or option.high is None:
        return say("cli-allows-number", kind=option.kind)
    return say("cli-allows-range", kind=option.kind, low=f"{option.low:g}", high=f"{option.high:g}")
