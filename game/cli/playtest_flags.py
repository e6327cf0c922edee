"""From the flags of `playtest` to a study. Whatever is wrong is found before any game is played."""

import os
import re
from argparse import Namespace
from pathlib import Path

from msgspec.structs import replace

from game.bots import usual_level
from game.catalogue import CATALOGUE, FOR_THE_LAB, game_class, game_name
from game.cli.arguments import given_settings
from game.cli.play import read_seats, read_seed
from game.core.messages import Fault, Message, fault, say
from game.core.names import find_name
from game.core.setup import Seat
from game.files.browsing import is_folder
from game.files.kinds import check_output
from game.lab.batch import DEFAULT_SEED, MAX_ACTIONS, Batch, Variant
from game.lab.folder import SavedFolder
from game.lab.replay import check_saves_folder
from game.lab.studies import (
    MOST_GAMES,
    MOST_VARIANTS,
    USUAL_GAMES,
    Comparison,
    Recipe,
    Study,
    grid,
    read_number,
    told_apart,
)
from game.lab.tuning import Search

MOST_JOBS = 256
MOST_ACTIONS = 1_000_000
WHOLE = re.compile(r"\+?[0-9]{1,12}")
THOUSANDS = re.compile(r"[\s_,](?=[0-9]{3}(?![0-9]))")
FOR_BOTS_ONLY = (
    *("games", "seats", "level", "rules", "set", "seed", "max_actions"),
    *("vs", "sweep", "tune", "target", "skill", "cluster"),
)


def count_in(arguments: Namespace, name: str, default: int, most: int, least: int = 1) -> int:
    written = getattr(arguments, name)
    if written is None:
        return default
    digits = THOUSANDS.sub("", written.strip())
    if not WHOLE.fullmatch(digits) or not least <= int(digits) <= most:
        raise fault("lab-bad-count", flag=_flag(name), text=written, least=least, most=most)
    return int(digits)


def study_of(arguments: Namespace, warnings: list[Message]) -> Study:
    _check_outputs(arguments)
    if folder := _saved_folder(arguments):
        return folder
    game = game_name(arguments.game)
    CATALOGUE[game].require(*FOR_THE_LAB)
    recipe = Recipe(
        game, _seats(arguments, game), arguments.level, arguments.rules, given_settings(arguments.set)
    )
    games = count_in(arguments, "games", USUAL_GAMES, MOST_GAMES)
    skill = count_in(arguments, "skill", 0, MOST_GAMES, least=0)
    batch = Batch(
        told_apart([recipe.variant(warnings), *_variants(arguments, recipe)]),
        games,
        DEFAULT_SEED if arguments.seed is None else read_seed(arguments.seed),
        count_in(arguments, "max_actions", MAX_ACTIONS, MOST_ACTIONS),
    )
    if arguments.tune is None and arguments.target is None:
        return Comparison(batch, skill)
    return _search(arguments, recipe, batch, skill)


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _check_outputs(arguments: Namespace) -> None:
    named = {os.path.realpath(each) for each in (arguments.level, arguments.rules, *arguments.vs) if each}
    for path in filter(None, (arguments.report, arguments.csv, arguments.saves)):
        if os.path.realpath(path) in named:
            raise fault("lab-would-overwrite", file=str(path))
        named.add(os.path.realpath(path))
    if arguments.report:
        check_output(arguments.report, ".html")
    if arguments.csv:
        check_output(arguments.csv, ".csv")
    if arguments.saves:
        check_saves_folder(arguments.saves)


def _saved_folder(arguments: Namespace) -> SavedFolder | None:
    """`playtest FOLDER`, or `playtest GAME --folder FOLDER` for one game's saves among others."""
    named = Path(arguments.game)
    if arguments.folder is not None:
        game = game_name(arguments.game)
        CATALOGUE[game].require("survey")
        folder = SavedFolder(arguments.folder, game)
    elif arguments.game and not find_name(arguments.game, CATALOGUE) and is_folder(named):
        folder = SavedFolder(named)
    else:
        return None
    for name in FOR_BOTS_ONLY:
        if getattr(arguments, name) not in (None, []):
            raise fault("lab-not-with-saves", flag=_flag(name))
    return folder


def _seats(arguments: Namespace, game: str) -> tuple[Seat, ...]:
    if arguments.seats is None:
        return (Seat(usual_level(game)),) * game_class(game).box.fewest_seats
    seats = read_seats(arguments.seats, game)
    if any(seat.is_human for seat in seats):
        raise fault("lab-no-humans")
    return seats


def _misshapen(name: str, written: str) -> Fault:
    return fault("lab-bad-shape", flag=_flag(name), shape=say(f"cli-shape-{name}"), text=written)


def _pair(name: str, written: str) -> tuple[str, str]:
    key, equals, value = (part.strip() for part in written.partition("="))
    if not (key and equals and value):
        raise _misshapen(name, written)
    return key, value


def _variants(arguments: Namespace, recipe: Recipe) -> list[Variant]:
    if len(arguments.vs) > MOST_VARIANTS:
        raise fault("lab-variant-count", most=MOST_VARIANTS)
    rivals = [replace(recipe, rules=path).variant() for path in arguments.vs]
    sweeps = [_pair("sweep", each) for each in arguments.sweep]
    return rivals + grid(recipe, sweeps) if sweeps else rivals


def _search(arguments: Namespace, recipe: Recipe, batch: Batch, skill: int) -> Search:
    if arguments.tune is None or arguments.target is None:
        raise fault("lab-tune-needs-target")
    if len(batch.variants) > 1:
        raise fault("lab-tune-alone")
    key, span = _pair("tune", arguments.tune)
    low, _, high = map(read_number, span.partition(".."))
    if low is None or high is None:
        raise _misshapen("tune", arguments.tune)
    metric, aim = _pair("target", arguments.target)
    if (target := read_number(aim.removesuffix("%"))) is None:
        raise _misshapen("target", arguments.target)
    return Search(
        recipe=recipe,
        batch=batch,
        key=key,
        low=low,
        high=high,
        metric=metric,
        target=target,
        in_percent=aim.endswith("%"),
        skill_games=skill,
    ).checked()
