"""The seeded games that the contract is tried on. A game joins by being in the catalogue."""

import inspect
import tempfile
from functools import cache
from pathlib import Path

import msgspec
import pytest

from game.bots import suggest
from game.catalogue import CATALOGUE, game_class
from game.core.chance import Chance
from game.core.documents import as_json
from game.core.match import Match
from game.files.saves.records import StoredEvent, by_type, read_event, stored
from game.files.setups import make_setup, open_game
from tests.rules.skirmish.tables import crowded

HOUSE_RULES = Path(__file__).parent / "house_rules"
LONGEST_GAME = 160
SAMPLED_STEPS = 6
MOST_ACTIONS = 5000
SHORT_GAMES = {"get": {"trophies": 1}, "antigemme": {"turns": 1}, "skirmish": {"turns": 2}}
SANDBOX_GAME = (
    "deal crops 2; take farmer 45,27; take farmer 46,27; roll weather d6; draw gems; add coins 3; end; "
    "take crops 30,70 2; flip stack3; search crops; pick 1; shuffle crops; seat 0; win 0"
)
SCENARIO = "scenario"


def _tables():
    for name in CATALOGUE:
        yield pytest.param((name, False), id=name)
        if (HOUSE_RULES / f"{name}.toml").exists():
            yield pytest.param((name, True), id=f"{name}-house-rules")
        if game_class(name).box.declared and CATALOGUE[name].levels:
            yield pytest.param((name, SCENARIO), id=f"{name}-scenario")


every_game = pytest.mark.parametrize("name", CATALOGUE)
WITH_RULES = [name for name in CATALOGUE if game_class(name).box.counts]
"""Those that enforce house rules."""
every_game_with_rules = pytest.mark.parametrize("name", WITH_RULES)
every_table = pytest.mark.parametrize("table", list(_tables()))
every_table_with_bots = pytest.mark.parametrize(
    "table", [each for each in _tables() if CATALOGUE[each.values[0][0]].bots]
)


def new_match(name, seats=2, seed=7, **setup):
    """The sandbox has no pieces of its own, so it always gets a box."""
    if name == "sandbox":
        setup.setdefault("rules", HOUSE_RULES / "sandbox.toml")
    return Match.start(open_game(make_setup(name, seats, **setup)), seed)


def play_on(match, actions, levels=("easy", "easy", "random")):
    """Bots of the levels take it in turns, so that the game gets somewhere and odd moves are made too."""
    for _ in range(actions):
        if match.to_move is None:
            break
        if CATALOGUE[match.game.box.name].bots:
            match.play(suggest(match, levels[match.cursor % len(levels)]))
        else:
            match.play(match.game.random_action(match.view(match.to_move), Chance(match.bot_seed())))
    return match


@cache
def _played(name, with_house_rules):
    if with_house_rules == SCENARIO:
        with tempfile.TemporaryDirectory() as folder:
            match = Match.start(crowded(Path(folder), name, game_class(name).box.most_seats), 7)
    elif with_house_rules:
        match = new_match(name, game_class(name).box.most_seats, rules=HOUSE_RULES / f"{name}.toml")
    else:
        match = new_match(name)
    return play_on(match, LONGEST_GAME)


def played(table):
    """A copy of the table's game, which a test may undo and branch."""
    match = _played(*table)
    return Match(match.game, match.seed, list(match.steps))


def landmarks(match):
    """The places from which each kind of action and of event was first made, and a few evenly spread."""
    firsts = {}
    for index, step in enumerate(match.steps[1:]):
        for kind in (("action", step.action.split()[0]), *(("event", each.type) for each in step.events)):
            firsts.setdefault(kind, index)
    return sorted({*firsts.values(), *range(0, match.last, max(1, match.last // SAMPLED_STEPS))})


def visit(match):
    """Move the cursor to each landmark in turn, and give the step that was played from there."""
    for index in landmarks(match):
        match.go_to(index)
        yield match.steps[index + 1]


def observers(match):
    return [None, *range(len(match.game.setup.seats))]


def history(match):
    """All that a save must bring back."""
    return match.game.setup, match.seed, match.first_step, match.cursor, match.steps


def finished(name):
    """A copy of a whole game, played as briefly as its options allow."""
    match = _finished(name)
    return Match(match.game, match.seed, list(match.steps))


@cache
def _finished(name):
    if name == "sandbox":
        match = new_match(name)
        play_texts(match, SANDBOX_GAME.split("; "))
        return match
    return play_on(new_match(name, options=SHORT_GAMES.get(name)), MOST_ACTIONS, levels=("easy",))


def play_texts(match, actions):
    """Returns the events of all the actions. Each is first done and undone twice, and must fit a save."""
    events = []
    for text in actions:
        action, before, tries = match.game.parse(text), as_json(match.document()), []
        for _ in range(2):
            tries.append(match.play(action))
            match.go_to(match.cursor - 1)
            assert match.document() == before
        step = match.play(action)
        assert tries == [step, step]
        check_events(step.events, match.game, step.state)
        events += step.events
    return events


def check_events(events, game, state):
    """Each fits its declaration, and comes back from a save as it was."""
    types = by_type(game.box.event_types)
    found = msgspec.json.decode(
        msgspec.json.encode([stored(each) for each in events]), type=list[StoredEvent]
    )
    assert [read_event(each, types, game, state) for each in found] == list(events)


def rules_source(name):
    """The files of a game's rules, with those of any rules that it builds on."""
    folders = {Path(inspect.getfile(each)).parent for each in game_class(name).__mro__[:-1]}
    return [path for folder in folders if folder.parent.name == "rules" for path in folder.glob("*.py")]
