"""The effects, aims, bans and options that only house rules use."""

import json

import pytest

from game.core.chance import Chance
from game.core.events import arguments_of, seen_by
from game.core.messages import Fault
from game.files.saves import load_match, save_match
from game.files.texts import LANGUAGES, Texts
from game.rules.norms.effects import MOST_IDLE_TURNS
from tests.rules.norms.tables import house_rules, legal, norms, play, player, position, refused, ring

FAR = ("5,0", "-5,0")


@pytest.fixture
def ruled(tmp_path):
    def make(text, *places, options=None, **keys):
        places = places or FAR
        game = norms(len(places), rules=house_rules(tmp_path, text), **(options or {}))
        return position(*places, game=game, **keys)

    return make


@pytest.fixture
def holding(ruled):
    """Seat 0 holds a tile `it` with these effects."""

    def make(effects, *places, more="", hand=(), **keys):
        tile = f'[[tiles]]\nname = "it"\ncount = 0\ndo = [{effects}]\n{more}'
        return ruled(tile, *places, hand=["it", *hand], **keys)

    return make


def on(event, effects, more=""):
    return f'[[rules]]\non = "{event}"\n{more}\ndo = [{effects}]\n'


def ban(*verbs, when="{}"):
    return f'[[rules]]\nname = "Ban"\nif = {when}\nforbid = {json.dumps(verbs)}\n'


def told(events, kind):
    return [each.args for each in events if each.type == kind]


def walls(match):
    return set(match.document()["walls"])


def test_move_wall_picks_a_wall_and_then_its_cell_and_leaves_the_bag_alone(holding):
    match = holding('{ effect = "move_wall" }', walls=["3,0", "0,4"], bag=0)
    play(match, "use it")
    assert legal(match) == {"choose 3,0", "choose 0,4"}
    play(match, "choose 3,0")
    assert refused(match, "choose 3,0") == ("N7", "wall_must_move")
    assert refused(match, "choose 0,4") == refused(match, "choose -5,0") == ("N7", "cell_taken")
    assert match.game.decode(match.document()) == match.state
    assert told(play(match, "choose -4,0"), "wall_moved") == [{"seat": 0, "from": "3,0", "to": "-4,0"}]
    assert (walls(match), match.document()["bag"], match.prompt.kind) == ({"-4,0", "0,4"}, 0, "turn")


def test_n8_a_moved_wall_cannot_enclose_but_may_use_the_gap_that_it_leaves(holding):
    pen = ring("-5,0", but=["-4,0"])
    match = holding('{ effect = "move_wall", count = 2 }', walls=[*pen, "3,0"])
    play(match, "use it", "choose 3,0")
    assert refused(match, "choose -4,0") == ("N8", "would_enclose")
    play(match, "choose 4,0", f"choose {pen[0]}", "choose -4,0")
    assert "-4,0" in walls(match) and pen[0] not in walls(match)


def test_move_wall_reaches_and_slides_only_so_far(holding):
    match = holding('{ effect = "move_wall", within = 2, slide = 1 }', walls=["4,-1", "2,2"])
    play(match, "use it")
    assert refused(match, "choose 2,2") == ("N18", "cell_too_far")
    play(match, "choose 4,-1")
    assert legal(match) and legal(match) <= {f"choose {cell}" for cell in ring("4,-1")}
    assert refused(match, "choose 4,1") == ("N7", "slide_too_long")


@pytest.mark.parametrize(
    ("effect", "code"),
    [
        ('"move_wall"', "no_wall_to_move"),
        ('"peek"', "no_tile_to_see"),
        ('"steal_tile"', "no_tile_to_steal"),
        ('"miss_turn", who = "opponent", within = 3', "nobody_in_reach"),
    ],
)
def test_a_tile_is_not_played_for_nothing(holding, effect, code):
    match = holding(f"{{ effect = {effect} }}")
    aim = " 1" if match.game.kit.needs_opponent(match.game.kit.tiles["it"]) else ""
    assert refused(match, f"use it{aim}")[1] == code


def test_give_tile_hands_over_the_tile_that_its_player_picks(holding):
    match = holding('{ effect = "give_tile", who = "opponent" }', hand=["trap", "stop"])
    play(match, "use it 1")
    assert (match.prompt.kind, legal(match)) == ("choose_tile", {"pick 0", "pick 1"})
    assert refused(match, "pick 2") == refused(match, "move 4,0") == ("N9", "must_choose_tile")
    play(match, "pick 1")
    assert (player(match)["hand"], player(match, 1)["hand"]) == (["trap"], ["stop"])


def test_give_tile_takes_a_named_or_a_random_tile_from_the_box(holding):
    match = holding('{ effect = "give_tile", tile = "Trap", count = 2 }, { effect = "give_tile" }')
    play(match, "use it")
    *named, drawn = player(match)["hand"]
    assert named == ["trap", "trap"] and drawn in ("helico", "bedrull", "stop", "trap")


def test_a_tile_from_the_box_that_acts_at_once_does_so(holding):
    match = holding('{ effect = "give_tile", who = "opponent", tile = "terminus" }')
    play(match, "use it 1")
    assert player(match, 1)["at"] == player(match, 1)["terminus"] and not player(match, 1)["hand"]


def test_give_tile_refuses_an_unknown_tile(holding):
    with pytest.raises(Fault):
        holding('{ effect = "give_tile", tile = "trapp" }')


@pytest.fixture
def peeked(holding):
    match = holding('{ effect = "peek", count = 2 }', tiles={"4,0": "trap", "0,4": "stop", "-4,0": "helico"})
    play(match, "use it", "choose -4,0")
    return match


def test_a_peek_is_told_to_its_seat_alone(peeked):
    step = peeked.steps[-1]
    assert told(seen_by(step.events, 0), "tile_seen") == [{"seat": 0, "at": "-4,0", "tile": "helico"}]
    assert step.marked and refused(peeked, "choose -4,0") == ("N9", "already_seen")
    assert peeked.view_document(0)["tiles"] == {"4,0": "?", "0,4": "?", "-4,0": "helico"}
    for other in (1, None):
        seen = [peeked.view_document(other), [each.as_json() for each in seen_by(step.events, other)]]
        assert "helico" not in json.dumps(seen) + repr(peeked.view(other))


def test_a_seat_imagines_what_it_has_seen(peeked):
    deals = {
        seat: [peeked.game.imagine(peeked.view(seat), Chance(seed)) for seed in range(12)] for seat in (0, 1)
    }
    assert {each.faces[-4, 0] for each in deals[0]} == {"helico"}
    assert len({each.faces[-4, 0] for each in deals[1]}) > 1
    assert all(peeked.game.view(each, 0) == peeked.view(0) and not each.view.known for each in deals[0])


def test_what_was_seen_is_saved_and_lasts_until_the_tile_is_turned_up(peeked, tmp_path):
    play(peeked, "choose 0,4", "move 5,-1")
    save_match(peeked, tmp_path / "game.tablee")
    loaded, _ = load_match(tmp_path / "game.tablee")
    assert loaded.view(0).known == {(-4, 0): "helico", (0, 4): "stop"}
    play(loaded, "move -4,0")
    assert loaded.view(0).known == {(0, 4): "stop"} and player(loaded)["peeked"] == ["0,4"]


def test_an_extra_turn_follows_at_once_in_the_same_round(holding):
    match = holding('{ effect = "extra_turn" }')
    assert told(play(match, "use it", "move 4,0"), "turn_start") == [{"seat": 0, "round": 1}]
    assert told(play(match, "move 3,0"), "turn_start") == [{"seat": 1, "round": 1}]


def test_n11_an_extra_turn_pays_for_a_missed_one(holding):
    match = holding('{ effect = "extra_turn" }, { effect = "miss_turn" }')
    play(match, "use it", "move 4,0", "move -4,0")
    assert (match.to_move, player(match)["skips"]) == (0, 0)


def test_end_turn_cannot_pass_turns_for_ever(ruled):
    match = ruled(on("turn_start", '{ effect = "end_turn" }'))
    events = play(match, "move 4,0")
    assert len(told(events, "turn_start")) == MOST_IDLE_TURNS and legal(match, "move")


def test_extend_move_lengthens_only_a_move_that_is_under_way(ruled):
    longer = '{ effect = "extend_move" }'
    match = ruled(on("move", longer, "if = { move_steps = 1 }") + on("wall", longer) + on("turn_end", longer))
    play(match, "move 4,0")
    assert match.prompt.kind == "step"
    play(match, "move 3,0", "wall 0,4")
    assert (match.to_move, match.prompt.kind) == (0, "turn")


def test_n13_a_move_that_was_cut_short_is_not_lengthened(ruled):
    match = ruled(on("move", '{ effect = "extend_move" }'), tiles={"4,0": "terminus"})
    play(match, "move 4,0")
    assert match.to_move == 1


def test_a_pawn_within_reach_is_pushed_all_the_way(holding):
    push = '{ effect = "step_back", who = "opponents", within = 1, count = 2 }'
    match = holding(push, "3,0", "4,0", "-5,0")
    play(match, "use it", "choose 5,0", "choose 6,0")
    assert [player(match, seat)["at"] for seat in (1, 2)] == ["6,0", "-5,0"] and match.prompt.kind == "turn"


def test_a_tile_is_offered_only_on_the_opponents_within_reach(holding):
    match = holding('{ effect = "swap_places", within = 2 }', "3,0", "-5,0", "5,0")
    assert legal(match, "use") == {"use it 2"}


def test_everyone_includes_oneself(holding):
    match = holding('{ effect = "miss_turn", who = "everyone", count = 2 }', "3,0", "-5,0", "5,0")
    play(match, "use it")
    assert [player(match, seat)["skips"] for seat in range(3)] == [2, 2, 2]


THAT = 'which = "that"'


def test_that_cell_takes_a_wall_behind_a_pawn_unless_n7_or_n8_forbid_it(ruled):
    trail = on("move", f'{{ effect = "extra_wall", {THAT} }}')
    match = ruled(trail, "5,0", "-3,3", walls=ring("-3,4", but=["-3,3"]))
    play(match, "move 4,0")
    assert "5,0" in walls(match)
    assert told(play(match, "move -3,4"), "no_effect") == [{"seat": 1, "effect": "extra_wall"}]


def test_that_wall_is_moved_with_one_decision(ruled):
    match = ruled(on("wall", f'{{ effect = "move_wall", slide = 1, {THAT} }}'))
    play(match, "wall -3,3", "choose -3,4")
    assert (walls(match), match.to_move) == ({"-3,4"}, 1)


def test_that_tile_is_taken_however_far_away(holding):
    take = on("peek", f'{{ effect = "take_tile", {THAT} }}')
    match = holding('{ effect = "peek" }', more=take, tiles={"0,4": "stop"})
    play(match, "use it", "choose 0,4")
    assert player(match)["hand"] == ["stop"]


def test_that_tile_is_handed_over_unless_it_has_gone(ruled):
    give = on("tile_turned", f'{{ effect = "give_tile", who = "opponent", {THAT} }}')
    match = ruled(give, tiles={"4,0": "stop", "-4,0": "terminus"})
    assert told(play(match, "move 4,0", "move -4,0"), "no_effect") == [{"seat": 1, "effect": "give_tile"}]
    assert (player(match)["hand"], player(match, 1)["hand"]) == ([], ["stop"])


@pytest.mark.parametrize("effect", ["jump", "step_back"])
def test_a_pawn_goes_to_that_cell_however_far_away(ruled, effect):
    back = f'{{ effect = "later", turns = 2, do = [{{ effect = "{effect}", {THAT} }}] }}'
    match = ruled(on("move", back, 'once = "game"'))
    play(match, "move 4,0", "move -4,0", "move 3,0", "move -3,0")
    assert (player(match)["at"], match.to_move, match.prompt.kind) == ("5,0", 0, "turn")


CRUMBLE = f'{{ effect = "later", turns = 2, do = [{{ effect = "remove_wall", {THAT} }}] }}'


def test_a_later_spares_another_wall_built_on_the_same_cell(holding):
    match = holding('{ effect = "remove_wall" }', more=on("wall", CRUMBLE))
    events = play(match, "wall 4,0", "move -4,0", "use it", "choose 4,0", "wall 4,0", "move -3,0")
    assert walls(match) == {"4,0"} and told(events, "no_effect") == [{"seat": 0, "effect": "remove_wall"}]


def test_a_later_follows_its_wall(holding):
    match = holding('{ effect = "move_wall" }', more=on("wall", CRUMBLE))
    play(match, "wall 4,0", "move -4,0", "use it", "choose 4,0", "choose 0,4", "wall 4,0", "move -3,0")
    assert walls(match) == {"4,0"}


@pytest.mark.parametrize(
    ("verb", "effect"),
    [
        ("wall", '"extra_wall"'),
        ("move", '"step_back"'),
        ("choose", '"remove_wall"'),
        ("pick", '"steal_tile"'),
        ("pick", '"choose", options = [{ do = [{ effect = "win" }] }]'),
    ],
)
def test_an_effect_that_offers_only_banned_actions_lapses(ruled, verb, effect):
    rules = ban(verb, when="{ seat = 1 }") + on("turn_start", f"{{ effect = {effect} }}")
    match = ruled(rules, walls=["-4,0"], hand=["trap"])
    lapses = told(play(match, "move 4,0"), "no_effect")
    assert [each["effect"] for each in lapses] == [effect.split('"')[1]]
    assert (match.to_move, match.prompt.kind, player(match, 1)["skips"]) == (1, "turn", 0)


def test_an_effect_whose_opponent_cannot_be_chosen_lapses(ruled):
    rules = ban("choose") + on("move", '{ effect = "miss_turn", who = "opponent" }')
    match = ruled(rules, "5,0", "-5,0", "0,4")
    assert told(play(match, "move 4,0"), "no_effect") == [{"seat": 0, "effect": "miss_turn"}]
    assert not any(player(match, seat)["skips"] for seat in range(3))


@pytest.mark.parametrize(("verb", "tile"), [("wall", "stop"), ("move", "helico"), ("use stop", "stop")])
def test_a_tile_that_could_only_do_a_banned_thing_is_refused(ruled, verb, tile):
    match = ruled(ban(verb), walls=["4,0"], hand=[tile, "bedrull"])
    assert refused(match, f"use {tile}") == ("Ban", "forbidden")
    assert legal(match, "use") == {"use bedrull"}


def test_n13_owed_steps_end_when_moving_is_banned(ruled):
    match = ruled(ban("move", when="{ move_steps = 2 }"), options={"steps": 3})
    play(match, "move 4,0", "move 3,0")
    assert match.to_move == 1


def test_n5_a_seat_with_nothing_left_passes_even_if_that_is_banned(ruled):
    match = ruled(ban("move", "wall", "pass"), hand=["bedrull"])
    assert legal(match) == {"use bedrull", "pass"}
    play(match, "pass")
    assert match.to_move == 1


def setting(values, when="{ seat = 0 }"):
    return f"[[rules]]\nif = {when}\nset = {{ {values} }}\n"


def test_steps_are_set_for_one_seat(ruled):
    match = ruled(setting("steps = 2"))
    play(match, "move 4,0", "move 3,0", "move -4,0")
    assert match.to_move == 0


def test_tiles_per_turn_changes_from_the_next_action(ruled):
    match = ruled(setting("tiles_per_turn = 2", "{ hand = 2 }"), hand=["bedrull"] * 3)
    play(match, "use bedrull", "use bedrull")
    assert refused(match, "use bedrull") == ("N5", "no_more_plays")
    assert match.game.decode(match.document()) == match.state


def test_pawns_block_one_seat_only(ruled):
    match = ruled(setting("pawns_block = true"), "5,0", "4,0")
    assert refused(match, "move 4,0") == ("N6", "pawn_in_the_way")
    play(match, "wall 0,4", "move 5,0")


def test_stop_waits_by_the_options_that_it_was_played_under(ruled):
    match = ruled(setting("stop_next_turn = true", "{ hand = 1 }"), hand=["stop"])
    assert told(play(match, "use stop"), "wall_put_off") == [{"seat": 0, "count": 1}]


def test_the_ability_options_are_set_for_one_seat(ruled):
    match = ruled(setting("partner_ahead = false, ability_uses = 2, tiles_per_turn = 3"))
    play(match, "ability", "ability")
    assert refused(match, "ability") == ("N18", "ability_spent")
    assert match.game.standing(match.view(None), 1).ability_refusal.code == "partner_not_ahead"
    assert refused(ruled(setting("abilities = false")), "ability") == ("N18", "abilities_off")
    assert legal(ruled(setting("abilities_when_odd = true"), "5,0", "0,4", "-3,0"), "ability")


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_argument_value_and_aim_has_words_of_its_own(language):
    box, texts = norms().box, Texts(language)
    keys = [f"count-{name}-opponent" for name in box.own_counts] + [f"value-{name}" for name in box.effects]
    keys += [f"that-effect-{name}" for name, kind in box.effects.items() if kind.that]
    for event in box.events:
        for name, argument in arguments_of(box.event_type(event)).items():
            keys += [f"argument-{name}", *(f"value-{each}" for each in argument.choices)]
    assert [key for key in keys if not (texts.has(f"norms-{key}") or texts.has(f"core-{key}"))] == []


def test_a_goal_that_nothing_opens_is_warned_of(ruled):
    closed = {"goal_open": False}
    assert ruled("", options=closed).game.warnings()
    assert not ruled(setting("goal_open = true"), options=closed).game.warnings()
