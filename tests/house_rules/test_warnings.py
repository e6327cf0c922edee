"""Warnings of rules that can never fire and of counters that nothing reads. None may be false."""

import itertools
import random

import pytest

from game.core.conditions import ANY, NOT, TESTS, Condition
from game.core.events import HouseRule
from game.core.rulebook import Context
from game.files.house_rules import HouseRules
from game.files.language.possible import Values, obstacle
from game.files.language.warnings import Review
from game.files.setups import setup_and_warnings
from game.files.texts import Texts
from tests.house_rules.tables import play_at_random, randomly_ruled

GOLD = '[[counters]]\nname = "gold"\n'
MISS = '{ effect = "miss_turn" }'


def trigger(conditions="", on="turn_start", do=MISS):
    return f'[[rules]]\non = "{on}"\nif = {{ {conditions} }}\ndo = [{do}]\n'


def adding(count, conditions=""):
    return trigger(conditions, do=f'{{ effect = "add", counter = "gold", count = {count} }}')


def warnings_of(folder, game, text, language="en", **options):
    (path := folder / "rules.toml").write_text(text, encoding="utf-8")
    return [Texts(language).plain(each) for each in setup_and_warnings(game, rules=path, options=options)[1]]


IN_VAIN = [
    ("norms", trigger("turn = [1, 3]"), 3, "write any = [{ turn = … }"),
    ("norms", trigger('lead = ["> 3", "< 4"]'), 3, "never true that"),
    ("norms", trigger('lead = [">= 3", "<= 3", "!= 3"]'), 3, "never true that"),
    ("norms", trigger("turn = 0"), 3, '"turn" is never below 1'),
    ("norms", trigger("seat = 6"), 3, "from 0 to 5"),
    ("norms", trigger("players = 1"), 3, "from 2 to 6"),
    ("norms", trigger("last = 2"), 3, "from 0 to 1"),
    ("norms", trigger("rank = 0"), 3, "from 1 to 6"),
    ("norms", trigger('hand = "< hand"'), 3, "never true"),
    ("norms", trigger('hand = "< bag", bag = "< hand"'), 3, "never true"),
    ("norms", trigger("turn = 2, not = { turn = 2 }"), 3, "never true"),
    ("norms", trigger('any = [{ last = 2 }, { hand = "< 0" }]'), 3, "never true"),
    ("norms", trigger(on="acted"), 2, "no [[actions]]"),
    ("norms", trigger(on="picked"), 2, '"choose"'),
    ("norms", trigger(on="house_rule"), 2, "no other rule"),
    ("norms", trigger(on="wall") + "[options]\nwalls = 0", 2, 'option "walls"'),
    ("norms", trigger(on="ability_used") + "[options]\nabilities = false", 2, 'option "abilities"'),
    ("norms", trigger('event.tile = "trap"', "tile_turned") + "[options]\ntiles.trap = 0", 3, "no copy"),
    ("norms", trigger(do=f'\n{{ effect = "win" }},\n{MISS}'), 6, "just been won"),
    ("norms", trigger(do='{ effect = "extra_step", who = "teammates" }'), 4, '"teams"'),
    ("norms", '[[rules]]\nif = { bag = "< 0" }\nforbid = "wall"', 2, "can never apply"),
    (
        "norms",
        f'[[actions]]\nname = "a"\nonce = "game"\nif = {{ seat = 9 }}\ndo = {MISS}',
        4,
        "never be used",
    ),
    ("get", trigger("seat = 2"), 3, "from 0 to 1"),
    ("get", trigger("event.seat = 2"), 3, "from 0 to 1"),
    ("get", trigger("trophies = 3"), 3, "from 0 to 2"),
    ("get", trigger("opponent.monster = 2"), 3, "from 0 to 1"),
    ("get", trigger(on="roll"), 2, 'the effect "roll"'),
    ("get", trigger(on="announce") + "[options]\ndeck.stop = 0", 2, 'option "deck"'),
    ("get", GOLD, 1, 'Nothing reads the counter "gold"'),
    ("get", GOLD + adding(1), 1, "Nothing reads"),
    ("get", GOLD + trigger("gold = 1"), 5, 'changes "gold" from 0'),
    ("get", GOLD + adding(1, 'gold = ">= 1"'), 5, 'changes "gold" from 0'),
    ("get", GOLD + trigger("gold = 5") + adding(2), 5, 'nothing can bring "gold"'),
    ("get", GOLD + trigger('gold = "< 0"') + adding(2), 5, 'nothing can bring "gold"'),
    ("get", GOLD + "max = 4\n" + trigger("gold = 5") + adding(1), 6, 'nothing can bring "gold"'),
    ("get", GOLD + trigger(do='{ effect = "draw", count = "gold" }'), 6, "never comes to 1"),
    ("get", '[[cards]]\nname = "Dud"\n[[cards.do]]\neffect = "draw"\nif = { last = 2 }', 3, "can never run"),
    (
        "get",
        trigger(do='{ effect = "choose", options = [\n{ do = [] },\n{ if = { seat = 2 } }] }'),
        6,
        "option 2",
    ),
    ("antigemme", '[[rules]]\nunits = { near = "that" }\nforbid = "run"', 2, "no event"),
    ("antigemme", '[[rules]]\nforbid = "run"\nif = { unit.near = "That" }', 3, "no event"),
    ("antigemme", '[[rules]]\nforbid = "run"\nif = { some = { near = "that" } }', 3, "no event"),
    ("antigemme", trigger("turn = 7"), 3, "from 0 to 6"),
    ("antigemme", trigger("event.roll = 7", "gem"), 3, "from 1 to 6"),
    ("antigemme", trigger(on="time_up"), 2, '"clock_minutes"'),
    ("antigemme", trigger(do=f'{{ effect = "later", turns = 7, do = [{MISS}] }}'), 4, "ends with turn 6"),
]


@pytest.mark.parametrize(("game", "text", "line", "reason"), IN_VAIN, ids=range(len(IN_VAIN)))
def test_what_is_in_vain_gets_one_warning_with_its_line(tmp_path, game, text, line, reason):
    (warning,) = warnings_of(tmp_path, game, text)
    assert warning.startswith(f"Line {line} ") and reason in warning
    assert warnings_of(tmp_path, game, text, "fr")[0].startswith(f"Ligne {line} ")


SOUND = [
    ("norms", trigger("seat = 5, players = 6")),
    ("norms", trigger("any = [{ turn = 1 }, { turn = 3 }]")),
    ("norms", trigger('lead = [">= 3", "<= 3"]')),
    ("norms", trigger('event.dice = ["> 5", "< 2"]', "first_roll")),
    ("norms", trigger(on="picked") + trigger() + "may = true"),
    ("get", trigger("event.turn = [1, 3]")),
    ("get", trigger('not = { event.target = ">= 0" }', "play")),
    ("get", trigger("trophies = 3") + "[options]\ntrophies = 4"),
    ("get", GOLD + "max = 5\n" + trigger("gold = 5") + adding(2)),
    ("get", GOLD + trigger("gold = 1") + adding(3) + adding(-2)),
    ("get", GOLD + trigger("gold = -7") + adding('"-hand"')),
    ("get", GOLD + trigger("opponent.gold = 4") + adding(2, "gold = 2") + adding(2, "gold = 0")),
    ("get", GOLD + adding(1) + trigger(on="counter_changed")),
    ("antigemme", GOLD + adding(1) + '[[rules]]\nmodify = { move = "gold" }'),
    ("antigemme", trigger('event.cm = ["> 3", "< 4"]', "move")),
    ("antigemme", GOLD + 'per = "unit"\nstart = 1\nmax = 1\n' + trigger("gold = 3")),
]


@pytest.mark.parametrize(("game", "text"), SOUND, ids=range(len(SOUND)))
def test_what_could_happen_gets_no_warning(tmp_path, game, text):
    assert warnings_of(tmp_path, game, text) == []


def test_a_warning_follows_the_options_in_force(tmp_path):
    assert warnings_of(tmp_path, "antigemme", trigger("turn = 7"), turns=7) == []


def test_a_long_chain_of_counters_is_given_the_benefit_of_the_doubt(tmp_path):
    text = "".join(f'[[counters]]\nname = "c{n}"\n' for n in range(20))
    for n in range(20):
        text += trigger(f"c{n - 1} = 1" if n else "", do=f'{{ effect = "add", counter = "c{n}" }}')
    assert warnings_of(tmp_path, "get", text + trigger("c19 = 1")) == []


def random_conditions(dice, depth=0):
    def one():
        if depth < 2 and dice.random() < 0.3:
            word = dice.choice([ANY, NOT])
            parts = tuple(random_conditions(dice, depth + 1) for _ in range(1 + (word == ANY)))
            return Condition(word, "==", 1, parts=parts)
        return Condition(
            dice.choice("ab"), dice.choice(list(TESTS)), dice.randint(-1, 5), dice.choice(["", "", *"ab"])
        )

    return tuple(one() for _ in range(dice.randint(1, 3)))


def hold(conditions, counts):
    return all(
        any(hold(part, counts) for part in each.parts) == (each.count == ANY)
        if each.parts
        else TESTS[each.sign](counts[each.count], counts.get(each.other, each.number))
        for each in conditions
    )


def test_no_values_meet_conditions_that_are_said_to_have_an_obstacle():
    dice, known = random.Random(14), {"a": Values(0, 3), "b": Values(0, 4, step=2)}
    blocked = [each for each in (random_conditions(dice) for _ in range(2000)) if obstacle(each, known)]
    tried = [{"a": a, "b": b} for a, b in itertools.product(range(4), (0, 2, 4))]
    assert len(blocked) > 500 and not any(hold(each, counts) for each in blocked for counts in tried)


@pytest.mark.parametrize("game", ["get", "norms", "antigemme"])
@pytest.mark.parametrize("seed", range(3))
def test_random_play_keeps_within_what_the_warnings_take_for_certain(tmp_path, game, seed):
    match = randomly_ruled(tmp_path, game, seed, tables=3)
    rules, review = match.game.rules, Review(match.game.setup, HouseRules({}))
    idle = {each.name for each in match.game.setup.rules if review.why_idle(each)}
    while match.to_move is not None and match.cursor < 80:
        scene = match.game.scene(match.view(match.to_move))
        for name, values in review.known.items():
            assert not values.where("==", rules.count(scene, name, Context(match.to_move))).is_empty, name
        for event in play_at_random(match).events:
            assert event.type not in review.limits.silent_events
            assert not (isinstance(event, HouseRule) and event.name in idle)
