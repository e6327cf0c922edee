"""The commands and their flags."""

import argparse
import re
from itertools import pairwise
from pathlib import Path
from typing import Any, NoReturn

from game.core.messages import Message, fault, say
from game.core.names import plain, suggestion
from game.files.texts import LANGUAGES, Texts

COMMANDS = {
    "play": ("game", "--seats", "--level", "--rules", "--set", "--seed"),
    "open": ("file", "--game"),
    "check": ("file", "--game", "--level", "--rules", "--set", "--json"),
    "options": ("game",),
    "playtest": (
        *("game", "--games", "--seats", "--level", "--rules", "--set", "--seed", "--max-actions"),
        *("--from", "--keys"),
        *("--until", "--resume", "--vs", "--sweep", "--tune", "--target", "--make-fair", "--skill"),
        *("--strength", "--folder", "--with-bots", "--jobs"),
        *("--cluster", "--json", "--report", "--csv", "--saves"),
    ),
    "edit": ("level_file", "--game"),
    "pack": ("map", "--out", "--rules"),
    "print": (
        *("subject", "--out", "--paper", "--low-ink", "--duplex-offset", "--inches"),
        *("--game", "--level", "--rules", "--set"),
    ),
    "export": ("what", "--out", "--game"),
    "review": ("file", "--json"),
    "referee": (),
}
NUMBER = {"metavar": "N"}
FILE = {"metavar": say("cli-shape-file"), "type": Path}
FOLDER = {"metavar": say("cli-shape-folder"), "type": Path}
ARGUMENTS: dict[str, dict[str, Any]] = {
    "game": {"metavar": say("cli-shape-game"), "nargs": "?"},
    "file": {"metavar": say("cli-shape-file"), "nargs": "?", "type": Path},
    "level_file": {"metavar": say("cli-shape-any_file"), "nargs": "?", "type": Path},
    "map": {"metavar": say("cli-shape-level"), "nargs": "?", "type": Path},
    "what": {"metavar": say("cli-shape-what"), "nargs": "?"},
    "subject": {"metavar": say("cli-shape-subject"), "nargs": "?"},
    **dict.fromkeys(("--seed", "--games", "--until", "--max-actions", "--jobs"), NUMBER),
    **dict.fromkeys(("--skill", "--strength"), NUMBER),
    **dict.fromkeys(("--level", "--rules", "--out", "--csv", "--resume"), FILE),
    **dict.fromkeys(("--folder", "--saves"), FOLDER),
    "--paper": {"metavar": "a4|letter", "default": "a4"},
    "--low-ink": {"action": "store_true"},
    "--with-bots": {"action": "store_true"},
    "--duplex-offset": {"metavar": "X,Y", "default": "0,0"},
    "--inches": {"action": "store_true"},
    "--game": {"metavar": say("cli-shape-game")},
    "--seats": {"metavar": say("cli-shape-seats")},
    "--set": {"metavar": say("cli-shape-set"), "action": "append", "default": []},
    "--vs": {"metavar": say("cli-shape-file"), "type": Path, "action": "append", "default": []},
    "--sweep": {"metavar": say("cli-shape-sweep"), "action": "append", "default": []},
    "--from": {"metavar": say("cli-shape-from")},
    "--keys": {"action": "store_true"},
    "--tune": {"metavar": say("cli-shape-tune")},
    "--target": {"metavar": say("cli-shape-target")},
    "--cluster": {"metavar": say("cli-shape-address")},
    "--report": {"metavar": say("cli-shape-report"), "type": Path},
    "--make-fair": {"action": "store_true"},
    "--json": {"action": "store_true"},
    "--version": {"action": "store_true"},
    # Suppressed, or a command's default would undo a --lang that came before it.
    "--lang": {"metavar": "|".join(LANGUAGES), "default": argparse.SUPPRESS},
    "--help": {"action": "help"},
}
EVERYWHERE = ("--lang", "--help")
NEGATIVE_PAIR = re.compile(r"-[\d.]+,")
MISSING_VALUE = re.compile(r"argument (\S+): expected one argument")


class Parser(argparse.ArgumentParser):
    """Raises a Fault where argparse would print its usage and exit."""

    def error(self, message: str) -> NoReturn:
        if found := MISSING_VALUE.fullmatch(message):
            raise fault("cli-missing-value", flag=found[1])
        raise fault("cli-wrong-usage", cause=message)


class Formatter(argparse.HelpFormatter):
    def _format_args(self, action: argparse.Action, default_metavar: str) -> str:
        """GAME and FILE are optional to argparse only so that we can word their absence ourselves."""
        shown = super()._format_args(action, default_metavar)
        return shown if action.option_strings else shown.removeprefix("[").removesuffix("]")


def language_in(words: list[str]) -> str:
    """The language to answer in, which is needed before the flags are parsed."""
    spelt = " ".join(words).replace("--lang=", "--lang ").split()
    asked = [plain(word) for flag, word in pairwise(spelt) if flag == "--lang"]
    return asked[-1] if asked and asked[-1] in LANGUAGES else "en"


def parse(words: list[str], texts: Texts) -> argparse.Namespace:
    _check_command(words)
    arguments, extra = _parser(texts).parse_known_args([_as_value(each) for each in words])
    accepted = (*COMMANDS.get(arguments.command, ("--version",)), *EVERYWHERE)
    if extra and extra[0].startswith("-"):
        flag = extra[0].partition("=")[0]
        flags = [each for each in accepted if each.startswith("-")]
        raise fault("cli-unknown-flag", flag=flag, hint=suggestion(flag, flags))
    if extra:
        raise fault("cli-extra-word", word=extra[0])
    for name in ("game", "file"):
        if name in accepted and getattr(arguments, name) is None and vars(arguments).get("from") is None:
            raise fault(f"cli-missing-{name}", command=arguments.command)
    arguments.lang = plain(arguments.lang) if "lang" in arguments else None
    if arguments.lang not in (None, *LANGUAGES):
        raise fault("cli-unknown-language", name=arguments.lang, known=", ".join(LANGUAGES))
    return arguments


def _as_value(word: str) -> str:
    """argparse takes `-1,2` for a flag, unless it starts otherwise."""
    return f" {word}" if NEGATIVE_PAIR.match(word) else word


def overruled(words: list[str]) -> list[Message]:
    """Warnings for the values that a later one replaces. Scripts may override a flag, so it is no error."""
    given: dict[str, list[str]] = {}
    for word, following in pairwise([*words, ""]):
        flag, equals, value = word.partition("=")
        if flag.startswith("--") and flag in ARGUMENTS and "action" not in ARGUMENTS[flag]:
            given.setdefault(flag, []).append(value if equals else following)
    repeated = {flag: values[-1] for flag, values in given.items() if len(set(values)) > 1}
    return [say("cli-repeated-flag", flag=flag, value=value) for flag, value in repeated.items()]


def _check_command(words: list[str]) -> None:
    """Name what is wrong among the words up to the command."""
    flags = ("--version", *EVERYWHERE)
    for before, word in pairwise(["", *words]):
        if word in COMMANDS:
            return
        if word.startswith("-"):
            flag = word.partition("=")[0]
            if flag not in (*flags, "-h"):
                raise fault("cli-unknown-flag", flag=flag, hint=suggestion(flag, flags))
        elif before != "--lang":
            raise fault("cli-unknown-command", name=word, hint=suggestion(word, COMMANDS))


def _parser(texts: Texts) -> Parser:
    style: dict[str, Any] = {"add_help": False, "allow_abbrev": False, "formatter_class": Formatter}
    parser = Parser(prog="tablee", description=texts.plain(say("cli-about")), **style)
    commands = parser.add_subparsers(
        dest="command", metavar=texts.plain(say("cli-shape-command")), title=texts.plain(say("cli-commands"))
    )
    _add_arguments(parser, ("--version",), texts)
    for name, accepted in COMMANDS.items():
        about = texts.plain(say(f"cli-about-{name}"))
        command = commands.add_parser(name, help=about, description=about, **style)
        _add_arguments(command, accepted, texts, name)
    return parser


def _add_arguments(parser: Parser, names: tuple[str, ...], texts: Texts, command: str = "") -> None:
    """A flag that means more in one command has a text of its own there, `cli-flag-NAME-COMMAND`."""
    group = parser.add_argument_group(texts.plain(say("cli-arguments")))
    for name in (*names, *EVERYWHERE):
        spellings = ("-h", name) if name == "--help" else (name,)
        key = f"cli-{'flag' if name.startswith('-') else 'word'}-{name.lstrip('-')}"
        about = texts.plain(say(f"{key}-{command}" if texts.has(f"{key}-{command}") else key))
        settings = dict(ARGUMENTS[name])
        if "metavar" in settings:
            settings["metavar"] = texts.plain(settings["metavar"])
        group.add_argument(*spellings, help=about, **settings)
