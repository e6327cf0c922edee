"""Whole games between weak bots, under options, levels, house rules and seats that a seed picks."""

import random

from game.bots import suggest
from game.catalogue import game_class
from game.core.documents import as_json
from game.core.match import Match
from game.core.messages import Fault
from game.core.options import declared_options
from game.core.tasks import Resign
from game.files.folders import ASSETS, LEVELS
from game.files.saves import load_match, save_match
from game.files.setups import make_setup, open_game
from tests.contract.tables import check_events, history
from tests.house_rules.tables import SMALL_ARMIES

SHARES = {"get": 25, "norms": 62, "antigemme": 5, "skirmish": 8}
"""In every hundred games. A race is the cheapest, and a battle the dearest."""
ROUND = [name for name, share in SHARES.items() for _ in range(share)]
SHORT = {
    "get": {"trophies": 1},
    "norms": {"walls": 8},
    "antigemme": SMALL_ARMIES | {"turns": 2},
    "skirmish": {"turns": 3},
}
MOST_OPTIONS = 4
MOST_ACTIONS = 400
RANDOM_SHARE = 0.5
"""Of the actions. The others are the easy bot's, without which few games would come to an end."""
CHECKED_SHARE, SAVED_SHARE, RESIGNING_SHARE = 0.03, 0.05, 0.005


def random_value(option, dice):
    """Mostly near the default, and now and then at either end of the range."""
    if option.kind == "switch":
        return not option.default
    if option.kind == "choice":
        return dice.choice(option.choices)
    near = min(option.high, max(option.low, option.default * dice.uniform(0.4, 2) + dice.choice((0, 1))))
    value = dice.choice((option.low, option.high, *[near] * 8))
    return round(value) if option.kind == "whole" else round(value, 2)


def random_setup(name, dice):
    box = game_class(name).box
    options = [each for each in declared_options(box.options) if each.is_single]
    varied = dice.sample(options, dice.randint(0, MOST_OPTIONS))
    setup = {
        "level": dice.choice(sorted((LEVELS / name).glob("*.tmx"))),
        "rules": dice.choice([None, None, *sorted((ASSETS / "house_rules" / name).glob("*.toml"))]),
        "options": (SHORT[name] if dice.random() < 0.9 else {})
        | {each.key: random_value(each, dice) for each in varied},
    }
    return make_setup(name, dice.randint(box.fewest_seats, box.most_seats), **setup)


def random_match(name, dice):
    while True:
        setup = random_setup(name, dice)
        try:
            game = open_game(setup)
        except Fault:
            continue
        return Match.start(game, dice.getrandbits(32))


def check_step(match):
    """The state survives JSON and makes sense, and the last action, undone and played again, is the same."""
    game, step = match.game, match.steps[-1]
    assert game.decode(as_json(match.document())) == match.state
    assert game.check_position(match.state) is None
    match.go_to(match.cursor - 1)
    assert match.play(game.parse(step.action)) == step


def play_game(name, seed, folder, most_actions=MOST_ACTIONS):
    """Returns how it went, in words. `play` raises if a bot finds no action, or one that is refused."""
    dice = random.Random(seed)
    match = random_match(name, dice)
    while match.to_move is not None and match.cursor < most_actions:
        resignation = Resign(dice.randrange(len(match.game.setup.seats)))
        if dice.random() < RESIGNING_SHARE and not match.check(resignation):
            step = match.play(resignation)
        else:
            step = match.play(suggest(match, "random" if dice.random() < RANDOM_SHARE else "easy"))
        check_events(step.events, match.game, step.state)
        if match.to_move is None or dice.random() < CHECKED_SHARE:
            check_step(match)
    if dice.random() < SAVED_SHARE:
        save_match(match, folder / "game.tablee")
        assert history(load_match(folder / "game.tablee")[0]) == history(match)
    return f"{name}, {'finished' if match.to_move is None else 'stopped'}"


def trial(seed, folder):
    return play_game(ROUND[seed % len(ROUND)], seed, folder)
