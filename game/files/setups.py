"""From a game's name, its seats and its files to rules that are ready to play."""

import os
import secrets
from collections.abc import Iterable, Iterator, Mapping, Sequence
from difflib import get_close_matches
from functools import cache
from itertools import islice
from pathlib import Path

from msgspec.structs import replace

from game.catalogue import CATALOGUE, game_class, game_name, levels_of
from game.core.box import Box
from game.core.level import SCENARIO, SCENARIO_SUFFIX, Grid, Level, Properties, scenario_of
from game.core.messages import Fault, Message, Refusal, fault, say
from game.core.names import find_name, plain, suggestion
from game.core.options import declared_options
from game.core.protocol import AnyGame
from game.core.setup import ScenarioPart, Seat, Setup
from game.core.teams import teams_in
from game.files.disk import as_stored
from game.files.folders import LEVELS, levels_folder, packs_folder
from game.files.house_rules import HouseRules, check_game, house_rules_in, read_house_rules
from game.files.language.effects import Mention
from game.files.language.warnings import rule_warnings
from game.files.learnt import learnt_for
from game.files.named_pictures import read_pictures
from game.files.option_values import LEVEL_PREFIX, OptionValues, given_options, level_options
from game.files.toml.reader import Entry, read_toml

LEVEL_SUFFIX = ".tmx"
SEED_BITS = 48
NO_GRID = Grid("orthogonal", 1, 1, 1, 1)
"""That of the empty level, which stands in where a game has none."""

MAP_PROPERTIES = ("game", "title", "briefing", "author", "order", "px_per_cm", SCENARIO)
OBJECT_PROPERTIES = (
    "size",
    "seat",
    "look",
    "name.fr",
    "by",
    "hidden",
    "health",
    "resilience",
    "unit",
    "behaviour",
    "reach",
    "route",
    "when_touched",
)
LIKENESS = 0.75
"""One wrong letter in four."""
MOST_LOOKED_AT, MOST_WARNINGS = 200, 10


def make_setup(
    game: str,
    seats: int | Sequence[Seat] = 2,
    *,
    level: Path | None = None,
    rules: Path | None = None,
    options: Mapping[str, object] | None = None,
) -> Setup:
    """Raises Fault.

    Options apply in order: the defaults, the level's, its scenario's, the house rules', then `options`.
    """
    return setup_and_warnings(game, seats, level=level, rules=rules, options=options)[0]


def setup_and_warnings(
    game: str,
    seats: int | Sequence[Seat] = 2,
    *,
    level: Path | None = None,
    rules: Path | None = None,
    options: Mapping[str, object] | None = None,
    board: Level | None = None,
    scenario: Entry | None = None,
    unsaved: Entry | None = None,
) -> tuple[Setup, list[Message]]:
    """As `make_setup`, with warnings about the level and the rules.

    A `board` and a `scenario` stand for the level's files, and an `unsaved` document for that of the rules.
    """
    box = game_class(game).box
    check_seat_count(box, seats if isinstance(seats, int) else len(seats))
    if board is None and scenario is None:
        level, rules = level_and_rules(level, rules)
    if level is None and CATALOGUE[box.name].levels is None:
        level_path, board, warnings = Path(), Level(box.name, "", NO_GRID), list[Message]()
    else:
        level_path = _level_path(level, box)
        board, warnings = (board, []) if board else _read_level(level_path, box.name)
    scenario = scenario or read_scenario(board, level_path, box)
    if scenario:
        check_game(scenario, box, is_scenario=True)
    below = house_rules_in(scenario, box) if scenario else None
    house_rules = house_rules_in(unsaved, box, below) if unsaved else read_house_rules(rules, box, below)
    values = OptionValues(box, house_rules.components, house_rules.counters, house_rules.pictures)
    values.apply(level_options(board, level_path))
    values.apply(below.options if below else ())
    part = ScenarioPart(values.options(), _still_in_force(below, house_rules)) if below else None
    values.apply(house_rules.options[len(below.options) if below else 0 :])
    values.apply(given_options(options or {}))
    pictures, left_out = read_pictures(values.reader.pictures)
    setup = Setup(
        game=box.name,
        seats=(Seat(),) * seats if isinstance(seats, int) else tuple(seats),
        options=values.options(),
        level=board,
        components={table: tuple(known.values()) for table, known in values.components.items()},
        seat_files=values.seat_files,
        counters=house_rules.counters,
        rules=house_rules.rules,
        declared=house_rules.declared,
        scenario=part,
        rules_name=(house_rules.name or rules.stem) if rules else "",
        rules_name_fr=house_rules.name_fr if rules else "",
        pictures=pictures,
        learnt=learnt_for(box.name),
    )
    check_mentions(setup, [*house_rules.mentions, *values.reader.mentions])
    warnings = [*warnings, *values.reader.warnings, *left_out, *property_slips(board, box)]
    return setup, [*warnings, *rule_warnings(setup, house_rules)]


def _still_in_force(scenario: HouseRules, on_top: HouseRules) -> tuple[str, ...]:
    """House rules may replace a scenario's rule, counter or component by its name."""
    names = [f"rules.{each.name}" for each in scenario.rules if each in on_top.rules]
    names += [f"counters.{each.name}" for each in scenario.counters if each in on_top.counters]
    names += [f"options.{plain(str(each.path[-1]))}" for each in scenario.options]
    for table, known in scenario.components.items():
        names += [f"{table}.{name}" for name, each in known.items() if on_top.components[table][name] == each]
    return tuple(names)


def scenario_path(board: Level, level: Path, box: Box) -> Path | None:
    """The file that a map's `scenario` names, whether or not it is there."""
    written = scenario_of(board.properties) if box.declared else ""
    return as_stored(level.parent / written.replace("\\", "/")) if written else None


def scenario_named_by(level: Path) -> Path | None:
    """As `scenario_path`, from the map's header alone. None too if that cannot be read."""
    try:
        written = scenario_of(read_level_header(level))
    except Fault:
        return None
    return as_stored(level.parent / written.replace("\\", "/")) if written else None


def level_of_scenario(path: Path) -> Path | None:
    """The map beside a file that has it for its scenario. One of the same name comes first."""
    if path.suffix.lower() != SCENARIO_SUFFIX:
        return None
    maps = (each for each in path.parent.glob("*") if each.suffix.lower() == LEVEL_SUFFIX)
    for level in sorted(maps, key=lambda each: (each.stem != path.stem, each)):
        if (named := scenario_named_by(level)) and os.path.realpath(named) == os.path.realpath(path):
            return level
    return None


def level_and_rules(level: Path | None, rules: Path | None) -> tuple[Path | None, Path | None]:
    """A scenario's file stands for its map in either place, and is no house rule on top of itself."""
    level = level and (level_of_scenario(level) or level)
    if rules and (own := level_of_scenario(rules)):
        named = scenario_named_by(level) if level else rules
        if named and os.path.realpath(named) == os.path.realpath(rules):
            return level or own, None
    return level, rules


def read_scenario(board: Level, level: Path, box: Box) -> Entry | None:
    path = scenario_path(board, level, box)
    if path is not None and not os.path.isfile(path):  # noqa: PTH113 (it never raises)
        raise Fault(say("rules-no-scenario-file", name=scenario_of(board.properties)), str(level))
    return read_toml(path) if path else None


def check_mentions(setup: Setup, mentions: Sequence[Mention]) -> None:
    """Raises Fault at the first name that refers to nothing under the set-up."""
    game = game_class(setup.game)(setup) if mentions else None
    for kind, name, entry in mentions:
        assert game is not None
        if not find_name(name, known := game.names(kind)):
            raise entry.fault("rules-unknown-name", name=name, kind=kind, hint=suggestion(name, known))


def open_game(setup: Setup, *sources: Path | None) -> AnyGame:
    """The rules under a set-up. A Fault names its `sources`, and the first reason why it cannot be played."""
    game = game_class(setup.game)(setup)
    if problems := game.problems():
        files = ", ".join(str(each) for each in sources if each)
        raise Fault(unplayable(problems, setup.game).message, files or None)
    return game


def fresh_seed() -> int:
    return secrets.randbits(SEED_BITS)


def usual_seats(setup: Setup) -> int:
    """As many as its scenario needs, or its teams list, or else the game's usual number."""
    rules = game_class(setup.game)
    needed = rules(setup).seats_needed if rules.box.declared else None
    return needed or max(rules.box.usual_seats, len(teams_in(setup.options)))


def best_seating(setup: Setup) -> tuple[AnyGame, list[Refusal]]:
    """A file is good if some number of players can play with it."""
    rules = game_class(setup.game)
    tried = []
    for count in range(rules.box.fewest_seats, rules.box.most_seats + 1):
        game = rules(replace(setup, seats=(Seat(),) * count))
        problems = game.problems()
        if not problems:
            return game, []
        tried.append((game, problems))
    # At any other table, teams or a scenario would be blamed for what is not their fault.
    wanted = tried[0][0].seats_needed or len(teams_in(setup.options))
    fitting = [each for each in tried if len(each[0].setup.seats) == wanted]
    return min(fitting or tried, key=lambda each: len(each[1]))


def unplayable(problems: Sequence[Refusal], game: str) -> Fault:
    return fault("rules-unplayable", problem=problems[0].citing_rule(game), more=len(problems) - 1)


def check_seat_count(box: Box, count: int) -> None:
    if not box.fewest_seats <= count <= box.most_seats:
        key = "rules-seats-exactly" if box.fewest_seats == box.most_seats else "rules-seats-between"
        title = say(f"{box.name}-title", fallback=box.name)
        raise fault(key, game=title, fewest=box.fewest_seats, most=box.most_seats, count=str(count))


def level_files(game: str) -> list[Path]:
    """A game's shipped levels in their `order`, then those of the user and of opened packs, sound or not."""
    game = game_name(game)
    kept = (path for folder in (levels_folder(), packs_folder()) for path in folder.rglob("*"))
    own = sorted(path for path in kept if path.suffix.lower() == LEVEL_SUFFIX)
    return sorted(_shipped_levels(game), key=_order) + [path for path in own if _is_level_of(path, game)]


def _shipped_levels(game: str) -> list[Path]:
    return sorted((LEVELS / game).glob(f"*{LEVEL_SUFFIX}"))


def read_level_header(path: Path) -> Properties:
    from game.files.tiled import level_header

    return level_header(path)


def _order(path: Path) -> float:
    order = read_level_header(path).get("order")
    return order if isinstance(order, int | float) else float("inf")


def _is_level_of(path: Path, game: str) -> bool:
    try:
        return game_name(str(read_level_header(path).get("game", ""))) == game
    except Fault:
        return False


def _level_path(level: Path | None, box: Box) -> Path:
    """A bare name, with no folder and no suffix, may be that of a shipped level."""
    default = levels_of(box.name).default
    if level is None:
        return LEVELS / box.name / f"{default}{LEVEL_SUFFIX}"
    shipped = {path.stem: path for path in _shipped_levels(box.name)}
    name = find_name(str(level), shipped)
    return shipped[name] if name and not level.is_file() else level


def _read_level(path: Path, game: str) -> tuple[Level, list[Message]]:
    """The user's levels are read afresh, since they may have been edited."""
    return _read_shipped(path, game) if path.parent == LEVELS / game else read_level_file(path, game)


def read_level_file(path: Path, game: str | None) -> tuple[Level, list[Message]]:
    # Opening a save or printing help should not wait for the reader of maps.
    from game.files.tiled import read_level

    return read_level(path, game)


_read_shipped = cache(read_level_file)


def property_slips(level: Level, box: Box) -> list[Message]:
    """A level may carry any property. One that does nothing, and nearly has a useful name, gets a warning."""
    from game.files.tiled.reader import object_name

    options = {each.key: f"{LEVEL_PREFIX}{each.key}" for each in declared_options(box.options)}
    for_map = {name: name for name in (*MAP_PROPERTIES, *options.values())}
    on_map = (
        name
        for name in level.properties
        if name.partition(".")[0] not in MAP_PROPERTIES and not name.startswith(LEVEL_PREFIX)
    )
    first_with = {name: thing for thing in reversed(level.things) for name in thing.properties}
    unknown = (name for name in first_with if name not in OBJECT_PROPERTIES)
    slips = [
        say("file-idle-property", name=name, hint=hint) for name, hint in _slips(on_map, for_map | options)
    ]
    for name, hint in _slips(unknown, {name: name for name in OBJECT_PROPERTIES}):
        slips.append(
            say("file-idle-object-property", what=object_name(first_with[name]), name=name, hint=hint)
        )
    if box.declared and level.properties.get(SCENARIO) and not scenario_of(level.properties):
        slips.insert(0, say("file-idle-property", name=SCENARIO, hint=say("file-scenario-is-a-file")))
    return slips[:MOST_WARNINGS]


def _slips(names: Iterable[str], meant_by: Mapping[str, str]) -> Iterator[tuple[str, Message]]:
    for name in islice(names, MOST_LOOKED_AT):
        if nearest := get_close_matches(name, meant_by, n=1, cutoff=LIKENESS):
            yield name, say("core-did-you-mean", name=meant_by[nearest[0]])
