"""Games under house rules that are written on the spot, or drawn at random."""

import random

import tomli_w

from game.catalogue import game_class
from game.core.chance import Chance
from game.core.match import Match
from game.core.triggers import TESTS
from game.files.setups import make_setup, open_game

SMALL_ARMIES = {"armies": ["azure-patrol", "ember-patrol"], "min_pa": 0}
ANSWER = {"name": "parry", "count": 6, "when": "answer", "do": [{"effect": "cancel"}]}
EXTRAS = {"antigemme": {"options": SMALL_ARMIES}, "get": {"cards": [ANSWER]}, "norms": {}}


def rule(on, *effects, **more):
    do = [{"effect": each} if isinstance(each, str) else each for each in effects]
    return {"on": on, "do": do} | {key.rstrip("_"): value for key, value in more.items()}


def ruled(folder, game, *rules, seats=2, seed=7, **document):
    path = folder / "rules.toml"
    path.write_text(tomli_w.dumps({"game": game, "rules": list(rules)} | document), encoding="utf-8")
    return Match.start(open_game(make_setup(game, seats, rules=path)), seed)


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


def random_effect(box, dice, may_roll=True):
    name = dice.choice([each for each in box.effects if each != "win" and (may_roll or each != "roll")])
    kind = box.effects[name]
    effect = {"effect": name, "who": dice.choice(kind.who)}
    if kind.counts:
        effect["count"] = dice.choice([1, 1, 1, 2, *kind.counts])
    if name == "roll":
        effect["outcomes"] = [[random_effect(box, dice, may_roll=False)], []]
    if name == "wound":
        effect["strength"] = dice.choice([0, 5])
    return effect


def random_rules(game, seed, tables):
    """Between them, the seeds below `tables` put a rule on every event."""
    box, dice = game_class(game).box, random.Random(seed)
    rules = []
    for event in [*box.events[seed % tables :: tables], dice.choice(box.events[:2])]:
        rules.append(rule(event, *(random_effect(box, dice) for _ in range(dice.randint(1, 3)))))
        if dice.random() < 0.3:
            rules[-1]["if"] = {dice.choice(box.counts): f"{dice.choice(list(TESTS))} {dice.randint(0, 4)}"}
    return rules


def randomly_ruled(folder, game, seed, tables):
    seats = 2 + seed % 3 if game == "norms" else 2
    return ruled(folder, game, *random_rules(game, seed, tables), seats=seats, seed=seed, **EXTRAS[game])
