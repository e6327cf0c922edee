"""`playtest GAME`: bots play each other, without a window. A wrong flag is found before any game."""

import contextlib
import os
import re
import signal
import sys
from argparse import Namespace
from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.bots import usual_level
from game.catalogue import CATALOGUE, FOR_THE_LAB, game_class, game_name
from game.cli.console import FAULTY, OK, complain, drop_output, on_stop, warn
from game.cli.subjects import Flags, game_and_level, given_settings, read_seats, read_seed
from game.core.messages import Fault, Message, Wording, fault, internal_error, say
from game.core.names import find_name, plain
from game.core.options import declared_options
from game.core.setup import Seat, Setup
from game.files.browsing import is_folder
from game.files.kinds import check_output
from game.files.numbers import numbers_of
from game.files.processes import cores
from game.files.texts import Texts
from game.files.toml.writer import inline
from game.lab import balance
from game.lab.batch import DEFAULT_SEED, MAX_ACTIONS, Batch, Variant
from game.lab.exports import check_saves_folder, export, json_text, save_kept
from game.lab.pools import Cluster, InProcess, Pool, WorkerPool
from game.lab.positions import read_position, split_step
from game.lab.recipes import MOST_VARIANTS, Recipe, grid, read_number
from game.lab.results import Results
from game.lab.running import Progress, Study
from game.lab.saved import USUAL_BOT_GAMES, BotsBeside, SavedFolder
from game.lab.statistics import PERCENT
from game.lab.stored import StoredGames
from game.lab.studies import (
    MOST_GAMES,
    USUAL_CAP,
    USUAL_GAMES,
    Comparison,
    Search,
    told_apart,
)

MOST_JOBS = 256
KEYS_WIDTH = 50
NARROWEST, WIDEST = 0.1, 50
"""The margins that --until takes, in points."""
MOST_ACTIONS = 1_000_000
WHOLE = re.compile(r"\+?[0-9]{1,12}")
THOUSANDS = re.compile(r"[\s_,](?=[0-9]{3}(?![0-9]))")
FOR_ANY_BOTS = ("games", "seats", "seed", "max_actions", "cluster")
FOR_BOTS_ONLY = (
    *("games", "seats", "level", "rules", "set", "seed", "max_actions"),
    *("from", "vs", "sweep", "tune", "target", "skill", "strength"),
    *("cluster", "make_fair", "until", "resume"),
)


def run(arguments: Namespace, texts: Texts) -> int:
    warnings: list[Message] = []
    if arguments.keys:
        print(_keys(_recipe(arguments, warnings).setup, texts))
        return OK
    study, progress = study_of(arguments, warnings), Progress()
    warn(warnings, texts)
    pool = _pool(arguments, progress)
    # A script that starts a run in the background has it ignore SIGINT, and may still send one.
    with on_stop(progress.stop, signal.SIGINT) as stop:
        with pool, _stored(arguments.resume) as pool.stored, _shown(progress, texts):
            results = study(pool, progress)
        # The files come first, so that a closed pipe or terminal cannot cost them.
        failures = _write(results, arguments, texts)
    if progress.failure:
        failures.append(progress.failure)
    for failure in failures:
        complain(texts.fault(failure))
    try:
        _print(results, arguments, texts)
    except OSError:
        # The failure or the stop is the news, and not that nobody is left to read.
        if not (failures or progress.stopping()):
            raise
        drop_output()
    if failures:
        return FAULTY
    return stop.exit_code if progress.stopping() else OK


def _pool(arguments: Namespace, progress: Progress) -> Pool:
    jobs = count_in(arguments, "jobs", cores(), MOST_JOBS)
    if arguments.cluster is None:
        return InProcess(progress.stopping) if jobs == 1 else WorkerPool(jobs)
    if not arguments.cluster.strip():
        raise fault("cli-missing-value", flag="--cluster")
    return Cluster(arguments.cluster.strip())


def _stored(path: Path | None) -> contextlib.AbstractContextManager[StoredGames | None]:
    return contextlib.closing(StoredGames(path)) if path else contextlib.nullcontext()


def _shown(progress: Progress, texts: Texts) -> contextlib.AbstractContextManager[object]:
    if not (sys.stderr and sys.stderr.isatty()):
        return contextlib.nullcontext()
    from game.cli.playtest_screen import progress_bar

    return progress_bar(progress, texts)


def _print(results: Results, arguments: Namespace, texts: Texts) -> None:
    if arguments.json:
        print(json_text(results, texts))
    else:
        from game.cli.playtest_screen import print_results

        print_results(results, texts)


def _write(results: Results, arguments: Namespace, texts: Texts) -> list[Fault]:
    """Each output is tried, whatever became of the others. Returns what went wrong."""
    outputs: list[tuple[Path | None, Callable[[Path], None]]] = [
        (arguments.csv, partial(export, results, "csv", texts=texts)),
        (arguments.report, partial(export, results, "html", texts=texts)),
        (arguments.saves, partial(_save_games, results, texts=texts)),
    ]
    failures = []
    for path, write in outputs:
        try:
            if path:
                write(path)
        except Fault as error:
            failures.append(error)
        except Exception as error:
            if os.environ.get("TABLEE_DEBUG"):
                raise
            failures.append(Fault(internal_error(error), str(path)))
    return failures


def _save_games(results: Results, folder: Path, texts: Texts) -> None:
    """A game that cannot be replayed is only complained of, but a disk that refuses ends the saving."""
    for variant, column in enumerate(results.columns):
        for kept in column.tally.kept:
            try:
                save_kept(results, variant, kept, folder)
            except Fault as error:
                if error.file:
                    raise
                complain(texts.fault(error))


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
    recipe = _recipe(arguments, warnings)
    until = _until(arguments)
    usual = balance.USUAL_GAMES if arguments.make_fair else USUAL_CAP if until else USUAL_GAMES
    games = count_in(arguments, "games", usual, MOST_GAMES)
    skill = count_in(arguments, "skill", 0, MOST_GAMES, least=0)
    batch = Batch(
        told_apart([recipe.variant(warnings), *_variants(arguments, recipe)]),
        games,
        DEFAULT_SEED if arguments.seed is None else read_seed(arguments.seed),
        count_in(arguments, "max_actions", MAX_ACTIONS, MOST_ACTIONS),
        until,
    )
    if arguments.make_fair:
        return _balancing(arguments, batch)
    base = Comparison(batch, skill, strength_games=count_in(arguments, "strength", 0, MOST_GAMES, least=0))
    return base if arguments.tune is None and arguments.target is None else _search(arguments, recipe, base)


def _recipe(arguments: Namespace, warnings: list[Message]) -> Recipe:
    options = given_settings(arguments.set)
    if (saved := vars(arguments)["from"]) is None:
        game, arguments.level = game_and_level(arguments.game, arguments.level)
        CATALOGUE[game].require(*FOR_THE_LAB)
        return Recipe(game, _seats(arguments, game), arguments.level, arguments.rules, options)
    for name in ("level", "skill", "strength", "make_fair", "folder"):
        if getattr(arguments, name):
            raise fault("lab-not-with-from", flag=_flag(name))
    if not saved.strip():
        raise fault("cli-missing-value", flag="--from")
    position = read_position(saved, warnings)
    game = position.setup.game
    if arguments.game and (wanted := game_and_level(arguments.game)[0]) != game:
        said = say("lab-from-other-game", found=say(f"{game}-title"), wanted=say(f"{wanted}-title"))
        raise Fault(said, str(split_step(saved)[0]))
    CATALOGUE[game].require(*FOR_THE_LAB)
    return Recipe(
        game, _seats(arguments, game, len(position.setup.seats)), None, arguments.rules, options, position
    )


def _keys(setup: Setup, texts: Texts) -> str:
    """A line for each: the key, its value, and what it is."""
    options = (each for each in declared_options(game_class(setup.game).box.options) if each.is_single)
    rows: list[tuple[str, object, Wording]]
    rows = [(each.key, getattr(setup.options, each.key), each.label(setup.game)) for each in options]
    rows += [(each.key, each.value, each.label) for each in numbers_of(setup)]
    pairs = [(key if value is None else f"{key}={inline(value)}", label) for key, value, label in rows]
    width = min(max((len(pair) for pair, _ in pairs), default=0), KEYS_WIDTH)
    return "\n".join(f"{pair:{width}}  {texts.plain(label)}" for pair, label in pairs)


def _until(arguments: Namespace) -> float | None:
    if arguments.until is None:
        return None
    points = read_number(arguments.until.strip().removesuffix("%"))
    if points is None or not NARROWEST <= points <= WIDEST:
        raise fault("lab-bad-until", text=arguments.until, least=NARROWEST, most=WIDEST)
    return points / PERCENT


def _balancing(arguments: Namespace, batch: Batch) -> balance.Balancing:
    for name in ("vs", "sweep", "tune", "target", "skill", "strength", "until"):
        if getattr(arguments, name) not in (None, []):
            raise fault("lab-balance-alone", flag=_flag(name))
    return balance.Balancing(batch).checked()


def _flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def _check_outputs(arguments: Namespace) -> None:
    saved = split_step(vars(arguments)["from"])[0] if vars(arguments)["from"] else None
    named = {
        os.path.realpath(each) for each in (saved, arguments.level, arguments.rules, *arguments.vs) if each
    }
    for path in filter(None, (arguments.report, arguments.csv, arguments.saves, arguments.resume)):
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
    named = Path(arguments.game or "")
    if arguments.folder is not None and arguments.game:
        game = game_name(arguments.game)
        folder = SavedFolder(arguments.folder, game)
    elif arguments.game and not find_name(arguments.game, CATALOGUE) and is_folder(named):
        folder = SavedFolder(named)
    elif arguments.with_bots:
        raise fault("lab-only-with-saves")
    else:
        return None
    for name in FOR_BOTS_ONLY:
        if getattr(arguments, name) not in (None, [], False) and not (
            arguments.with_bots and name in FOR_ANY_BOTS
        ):
            raise fault("lab-not-with-saves", flag=_flag(name))
    return replace(folder, bots=_bots_beside(arguments)) if arguments.with_bots else folder


def _bots_beside(arguments: Namespace) -> BotsBeside:
    """The bots' levels are checked once the folder has said which game it holds."""
    return BotsBeside(
        count_in(arguments, "games", USUAL_BOT_GAMES, MOST_GAMES),
        DEFAULT_SEED if arguments.seed is None else read_seed(arguments.seed),
        tuple(plain(each) for each in (arguments.seats or "").split(",") if each.strip()),
        count_in(arguments, "max_actions", MAX_ACTIONS, MOST_ACTIONS),
    )


def _seats(arguments: Namespace, game: str, count: int = 0) -> tuple[Seat, ...]:
    if arguments.seats is None:
        return (Seat(usual_level(game)),) * (count or len(Flags.of(arguments).setup(game)[0].seats))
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
    rivals = [recipe.rival(path) for path in arguments.vs]
    sweeps = [_pair("sweep", each) for each in arguments.sweep]
    return rivals + grid(recipe, sweeps) if sweeps else rivals


def _search(arguments: Namespace, recipe: Recipe, base: Comparison) -> Search:
    if arguments.tune is None or arguments.target is None:
        raise fault("lab-tune-needs-target")
    if len(base.batch.variants) > 1:
        raise fault("lab-tune-alone")
    key, span = _pair("tune", arguments.tune)
    low, _, high = map(read_number, span.partition(".."))
    if low is None or high is None:
        raise _misshapen("tune", arguments.tune)
    metric, aim = _pair("target", arguments.target)
    if (target := read_number(aim.removesuffix("%"))) is None:
        raise _misshapen("target", arguments.target)
    return Search(recipe, base, key, low, high, metric, target).checked(in_percent=aim.endswith("%"))
