"""Games under house rules that are written on the spot, or drawn at random."""

from pathlib import Path

import tomli_w

from game.core.chance import Chance
from game.core.match import Match
from game.files.setups import make_setup, open_game
from tests.house_rules.random_rules import RandomRules

WHOLE = Path(__file__).with_name("whole_language.toml")
SMALL_ARMIES = {"armies": ["azure-patrol", "ember-patrol"], "min_pa": 0}
ANSWER = {"name": "parry", "count": 6, "when": "answer", "do": [{"effect": "cancel"}]}
EXTRAS = {"skirmish": {}, "antigemme": {"options": SMALL_ARMIES}, "get": {"cards": [ANSWER]}, "norms": {}}


def rule(on, *effects, **more):
    do = [{"effect": each} if isinstance(each, str) else each for each in effects]
    return {"on": on, "do": do} | {key.rstrip("_"): value for key, value in more.items()}


def ruled(folder, game, *rules, seats=2, seed=7, level=None, **document):
    path = folder / "rules.toml"
    path.write_text(tomli_w.dumps({"game": game, "rules": list(rules)} | document), encoding="utf-8")
    return Match.start(open_game(make_setup(game, seats, level=level, rules=path)), seed)


def play_at_random(match):
    chance = Chance(match.bot_seed())
    return match.play(match.game.random_action(match.view(match.to_move), chance))


def play_until(match, is_reached, most=400):
    for _ in range(most):
        if is_reached():
            return
        play_at_random(match)
    raise AssertionError("it never happened")


def events_of(match, kind):
    return [event for step in match.steps for event in step.events if event.type == kind]


def randomly_ruled(folder, game, seed, tables, level=None, seats=None):
    """Between them, the seeds below `tables` put a rule on every event."""
    table = {"seats": seats or (2 + seed % 3 if game == "norms" else 2), "level": level}
    extras = {} if level else EXTRAS[game]
    maker = RandomRules(ruled(folder, game, **table, **extras).game, seed)
    if maker.is_scenario:
        extras = extras | maker.declarations()
        maker.game = ruled(folder, game, **table, **extras).game
    events = maker.box.events
    document = maker.document([*events[seed % tables :: tables], maker.dice.choice(events[:2])])
    document |= {key: document[key] + each if key in document else each for key, each in extras.items()}
    return ruled(folder, game, *document.pop("rules"), seed=seed, **table, **document)
