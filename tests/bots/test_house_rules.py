"""Bots use the actions and choices of house rules and steer by their counters, unprompted."""

import pytest

from game.bots import reason_for, suggest
from game.bots.trials import MOST_TRIALS, Trials
from game.core.tasks import Act, Pick
from game.files.texts import Texts
from tests.house_rules.tables import SMALL_ARMIES, events_of, rule, ruled

LEVELS = ("easy", "normal", "hard")
every_level = pytest.mark.parametrize("level", LEVELS)
every_game_with_rules = pytest.mark.parametrize("game", ["norms", "get", "antigemme"])

GOOD = {
    "norms": {"effect": "miss_turn", "who": "opponent"},
    "get": {"effect": "miss_turn", "who": "opponent"},
    "antigemme": {"effect": "points"},
}
BAD = {
    "norms": {"effect": "miss_turn"},
    "get": {"effect": "miss_turn", "who": "self"},
    "antigemme": {"effect": "points", "who": "opponent"},
}
FIRST_TURN = {"norms": "turn", "get": "turn", "antigemme": "activate"}
WIN, LOSE = {"effect": "win"}, {"effect": "win", "who": "opponent"}


def add(counter, count=1, **more):
    return {"effect": "add", "counter": counter, "count": count, **more}


def action(name, *effects, **more):
    return {"name": name, "do": list(effects)} | {key.rstrip("_"): value for key, value in more.items()}


def table(folder, game, *rules, until=None, **document):
    """A game that `easy` has played up to its first whole turn, or to another prompt."""
    if game == "antigemme":
        document["options"] = SMALL_ARMIES | document.get("options", {})
    match = ruled(folder, game, *rules, **document)
    while match.prompt.kind != (until or FIRST_TURN[game]):
        match.play(suggest(match, "easy"))
    return match


def play(match, level, actions):
    for _ in range(actions):
        if match.to_move is not None:
            match.play(suggest(match, level))


def acts(match):
    return [each.name for each in events_of(match, "acted")]


def hint(match, chosen):
    return Texts("en").plain(reason_for(match.game, match.view(match.to_move), chosen))


@every_game_with_rules
@every_level
def test_it_takes_the_action_that_helps(tmp_path, game, level):
    actions = [action("harm", BAD[game], once="turn"), action("help", GOOD[game], once="turn")]
    match = table(tmp_path, game, actions=actions)
    assert suggest(match, level) == Act("help")
    play(match, level, 4)
    assert "harm" not in acts(match)


@every_game_with_rules
@every_level
def test_it_does_not_loop_on_free_actions(tmp_path, game, level):
    actions = [action("on", add("lamp"), if_={"lamp": 0}), action("off", add("lamp", -1), if_={"lamp": 1})]
    match = table(tmp_path, game, counters=[{"name": "lamp"}], actions=actions)
    play(match, level, 3)
    assert acts(match) == []


@every_game_with_rules
@every_level
def test_it_wins_by_an_action_that_ends_its_turn(tmp_path, game, level):
    match = table(tmp_path, game, actions=[action("claim", WIN, ends_turn=True)])
    assert suggest(match, level) == Act("claim")
    assert hint(match, Act("claim")) == "It wins the game."


@every_game_with_rules
@pytest.mark.parametrize(("wins", "is_taken"), [(5, True), (1, False)])
def test_it_weighs_an_actions_die(tmp_path, game, wins, is_taken):
    roll = {"effect": "roll", "outcomes": [[WIN]] * wins + [[LOSE]] * (6 - wins)}
    match = table(tmp_path, game, actions=[action("bet", roll, once="seat")])
    assert (suggest(match, "normal") == Act("bet")) == is_taken
    assert "83% chance" in hint(match, Act("bet"))


@every_game_with_rules
@every_level
@pytest.mark.parametrize("turns", [0, 2])
def test_it_picks_the_better_option_even_if_it_is_put_off(tmp_path, game, level, turns):
    effects = [BAD[game], {"effect": "say", "text": "Hello"}, GOOD[game]]
    if turns:
        effects = [{"effect": "later", "turns": turns, "do": [each]} for each in effects]
    choose = {"effect": "choose", "options": [{"do": [each]} for each in effects]}
    match = table(tmp_path, game, rule("turn_start", choose), until="pick")
    assert suggest(match, level) == Pick(2)
    assert hint(match, Pick(2)) != hint(match, Pick(0))


@every_game_with_rules
@pytest.mark.parametrize(("effects", "answer"), [(GOOD, 0), (BAD, 1)])
def test_it_answers_a_rule_that_asks_first(tmp_path, game, effects, answer):
    match = table(tmp_path, game, rule("turn_start", effects[game], may=True), until="pick")
    assert suggest(match, "normal") == Pick(answer)
    assert hint(match, Pick(1)) == "You are better off without it for now."


def shop(game):
    slight, count = {"effect": "draw"} if game == "get" else GOOD[game], 2 if game == "get" else 6
    return [
        action("small", add("gold", -1), slight, if_={"gold": ">= 1"}),
        action("large", add("gold", -2), GOOD[game] | {"count": count}, if_={"gold": ">= 2"}),
    ]


@every_game_with_rules
def test_it_saves_up_for_the_better_buy(tmp_path, game):
    income = rule("turn_start", add("gold"))
    match = table(tmp_path, game, income, counters=[{"name": "gold"}], actions=shop(game))
    while not acts(match) and match.to_move is not None:
        play(match, "normal", 1)
    assert acts(match) == ["large"]


@every_game_with_rules
def test_it_spends_what_it_can_never_add_to(tmp_path, game):
    match = table(tmp_path, game, counters=[{"name": "gold", "start": 1}], actions=shop(game))
    assert suggest(match, "normal") == Act("small")


def test_it_keeps_a_single_use_for_when_it_serves(tmp_path):
    """No wall stands yet, and no unit is hurt."""
    match = table(tmp_path, "norms", actions=[action("leap", {"effect": "jump"}, once="seat")])
    assert not isinstance(suggest(match, "normal"), Act)
    heal = action("aid", {"effect": "heal"}, once="unit", units={"side": "self"})
    assert not isinstance(suggest(table(tmp_path, "antigemme", actions=[heal]), "normal"), Act)


@every_game_with_rules
@every_level
@pytest.mark.parametrize("effect", [add("fame"), add("fame", -1, who="opponent")])
def test_it_feeds_a_counter_that_wins_and_hinders_the_other(tmp_path, game, level, effect):
    match = table(
        tmp_path,
        game,
        rule("turn_end", add("fame"), WIN | {"if": {"fame": ">= 6"}}),
        counters=[{"name": "fame", "start": 2}],
        actions=[action("boast", effect, once="turn"), action("blush", add("fame", -1), once="turn")],
    )
    assert suggest(match, level) == Act("boast")


@every_game_with_rules
def test_it_follows_a_counter_through_the_one_that_buys_it(tmp_path, game):
    match = table(
        tmp_path,
        game,
        rule("counter_changed", WIN, if_={"event": {"counter": "ingots", "value": ">= 2"}}),
        counters=[{"name": "ore"}, {"name": "ingots"}],
        actions=[
            action("dig", add("ore"), once="turn"),
            action("smelt", add("ore", -1), add("ingots"), if_={"ore": ">= 1"}),
        ],
    )
    play(match, "normal", 2)
    assert acts(match) == ["dig", "smelt"]


COUNT_WALLS = rule("wall", add("built"))
BUILT = [{"name": "built", "label": "Walls built"}]


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_it_builds_walls_when_they_win(tmp_path, level):
    match = table(
        tmp_path, "norms", rule("wall", add("built"), WIN | {"if": {"built": ">= 4"}}), counters=BUILT
    )
    wall = suggest(match, level)
    assert match.game.format(wall).startswith("wall")
    assert hint(match, wall).endswith("It brings “Walls built” to 1, and that can decide the game.")


def test_it_spends_a_stock_of_walls_more_sparingly(tmp_path):
    def walls_built(*rules):
        built = 0
        for seed in range(8):
            match = table(tmp_path, "norms", COUNT_WALLS, *rules, counters=BUILT, seed=seed)
            play(match, "normal", 16)
            built += sum(min(each, 2) for each in match.view(0).memory.counters["built"])
        return built

    assert walls_built({"if": {"built": ">= 2"}, "forbid": ["wall"]}) < walls_built()


@every_level
@pytest.mark.parametrize("verb", ["wall", "move"])
def test_its_own_search_keeps_to_a_ban(tmp_path, monkeypatch, level, verb):
    monkeypatch.setattr("game.bots._random", lambda *_: pytest.fail("the last resort was needed"))
    match = table(tmp_path, "norms", {"forbid": [verb]})
    play(match, level, 2 if level == "hard" else 14)
    assert not events_of(match, verb)


def test_it_fetches_a_tile_when_the_goal_is_closed_without_one(tmp_path):
    rules = [rule("tile_turned", add("found")), {"if": {"found": "< 3"}, "set": {"goal_open": False}}]
    match = table(tmp_path, "norms", *rules, {"forbid": ["wall"]}, counters=[{"name": "found"}])
    play(match, "normal", 90)
    assert match.to_move is None


def test_it_uses_what_a_peek_has_shown(tmp_path):
    boost = {"name": "boost", "count": 16, "do": [{"effect": "extra_step", "count": 4}]}
    look_first = rule("turn_start", {"effect": "peek", "count": 6}, {"effect": "take_tile", "within": 99})
    for seed in range(3):
        match = table(tmp_path, "norms", look_first, tiles=[boost], seed=seed, until="choose_cell")
        play(match, "normal", 6)
        known = match.view(match.to_move).known
        assert len(known) == 6
        assert known.get(suggest(match, "normal").cell) == "boost"


def test_it_searches_for_a_card_that_it_can_use(tmp_path):
    match = table(tmp_path, "get", rule("turn_start", {"effect": "search"}), until="search")
    view = match.view(match.to_move)
    taken = match.game.offered_cards(view)[suggest(match, "normal").option]
    assert match.game.card(taken).is_for(view.role_of(view.seat))
    assert match.game.card(taken).do or len(match.game.card(taken).exits) > 1


MIDDLE = {"near": "centre", "within": 10}


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_a_unit_walks_to_where_its_action_pays(tmp_path, level):
    dig = action("dig", {"effect": "points", "count": 3}, units=MIDDLE, once="object", ends_turn=True)
    match = table(tmp_path, "antigemme", actions=[dig])
    while not acts(match) and match.view(0).turn <= 2:
        play(match, level, 1)
    assert acts(match) == ["dig"]


@every_level
def test_it_aims_among_units_at_a_foe(tmp_path, level):
    bolt = rule("turn_start", {"effect": "wound", "who": "target", "among": {"side": "any"}})
    match = table(tmp_path, "antigemme", bolt, until="target")
    assert match.view(0).units and suggest(match, level).unit not in match.game.rules.units_of(
        match.game.field(match.state), match.to_move
    )


@pytest.mark.parametrize(("side", "is_taken"), [("opponent", True), ("self", False)])
def test_it_weighs_an_effect_on_many_units(tmp_path, side, is_taken):
    storm = action("storm", {"effect": "wound", "units": {"side": side}}, once="turn")
    match = table(tmp_path, "antigemme", actions=[storm])
    assert (suggest(match, "normal") == Act("storm")) == is_taken


def test_a_trial_of_dice_within_choices_within_dice_is_bounded(tmp_path, monkeypatch):
    effects = [{"effect": "add", "counter": "luck"}]
    for _ in range(4):
        faces = [[{"effect": "add", "counter": "luck", "count": count}] for count in range(1, 7)]
        rolls = [{"effect": "roll", "outcomes": faces}] * 2
        effects = [*rolls, {"effect": "choose", "options": [{"do": effects}, {"do": effects}]}]
    actions = [{"name": "gamble", "once": "game", "do": effects}]
    match = ruled(tmp_path, "norms", counters=[{"name": "luck"}], actions=actions)
    plays, play = [], Trials.after
    monkeypatch.setattr(Trials, "after", lambda *given: plays.append(1) or play(*given))
    suggest(match, "normal")
    assert MOST_TRIALS < len(plays) < 10 * MOST_TRIALS
