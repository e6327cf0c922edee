"""Changes to a set-up whose files may be gone, such as that of a saved game."""

from collections.abc import Mapping
from pathlib import Path

from msgspec import Struct
from msgspec.structs import replace

from game.catalogue import game_class
from game.core.names import plain
from game.core.setup import Setup
from game.core.teams import TEAMS
from game.files.differences import baseline, changed_options
from game.files.house_rules import HouseRules, read_house_rules
from game.files.named_pictures import read_pictures
from game.files.option_values import OptionValues, given_options, level_options
from game.files.setups import check_mentions


def amended(setup: Setup, rules: Path | None, options: Mapping[str, object]) -> Setup:
    """With a file of house rules on top of its own, and then options. Raises Fault."""
    box, setup = game_class(setup.game).box, setup.without_abilities()
    components = {table: {each.name: each for each in known} for table, known in setup.components.items()}
    below = HouseRules(components, counters=setup.counters, rules=setup.rules, declared=setup.declared)
    house = read_house_rules(rules, box, below)
    values = OptionValues(box, house.components, house.counters, house.pictures)
    values.start_from(setup)
    values.apply([*house.options, *given_options(options)])
    setup = replace(
        setup,
        options=values.options(),
        components={table: tuple(known.values()) for table, known in values.components.items()},
        seat_files=values.seat_files,
        counters=house.counters,
        rules=house.rules,
        declared={key: _in_place(each, setup.declared.get(key, ())) for key, each in house.declared.items()},
        pictures=setup.pictures | read_pictures(values.reader.pictures)[0],
    )
    if rules:
        setup = replace(setup, rules_name=house.name or rules.stem, rules_name_fr=house.name_fr)
    check_mentions(setup, house.mentions)
    return setup


def _in_place(entries: tuple[Struct, ...], before: tuple[Struct, ...]) -> tuple[Struct, ...]:
    """One that replaces another takes its place, by which a position knows an objective."""
    names = [plain(getattr(each, "name", "")) for each in before]

    def place(entry: Struct) -> int:
        name = plain(getattr(entry, "name", ""))
        if name and name in names:
            return names.index(name)
        return before.index(entry) if entry in before else len(before)

    return tuple(sorted(entries, key=place))


def without_house_rules(setup: Setup) -> Setup:
    """A house-made component stays known, with no copies, since the position may still hold one."""
    usual, setup = baseline(setup), setup.without_abilities()
    changed = (each.key for each in changed_options(setup) if each.key != TEAMS)
    components = {
        table: tuple({each.name: each for each in (*known, *usual.components[table])}.values())
        for table, known in setup.components.items()
    }
    options = replace(setup.options, **{key: getattr(usual.options, key) for key in changed})
    for kind in game_class(setup.game).box.components:
        if key := kind.counted_by:
            none = dict.fromkeys(getattr(setup.options, key), 0)
            options = replace(options, **{key: none | getattr(options, key)})
    bare = replace(setup, options=options, components=components, counters=usual.counters, rules=usual.rules)
    of_level = [] if setup.scenario else level_options(setup.level, Path(setup.level.name))
    bare = amended(bare, None, {str(each.path[0]): each.value for each in of_level})
    return replace(bare, rules_name="", rules_name_fr="")
