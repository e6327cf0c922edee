"""T1 to T4, in the notation."""

from math import dist

import pytest

from game.core.chance import Chance
from game.core.match import Match
from game.core.messages import Fault
from game.files.setups import make_setup
from game.rules.sandbox.restocking import restocked
from tests.contract.tables import play_texts
from tests.rules.sandbox.tables import CROPS, FULL, box_file, table


def play(match, *actions):
    return play_texts(match, actions)


def refusal(match, text):
    found = match.check(match.game.parse(text))
    return found and (found.rule, found.code)


def stack(document, name):
    return next(each for each in document["stacks"] if each["id"] == name)


def names(pieces):
    return [each["name"] for each in pieces]


def take(match, text):
    """Returns the new stack."""
    [event] = play(match, f"take {text}")
    return match.state.stack(event.new)


def test_t1_the_table_has_edges_that_a_box_may_move(tmp_path):
    assert refusal(table(tmp_path), "move crops 121,10") == ("T1", "off_table")
    assert refusal(table(tmp_path, **FULL, options={"width": 150}), "move crops 121,10") is None


def test_t1_pieces_snap_to_the_squares_of_a_board(tmp_path):
    match = table(tmp_path)
    assert take(match, "farmer 45.1,27.9").at == (46, 26)
    assert take(match, "farmer 20.3,60.7").at == (20.3, 60.7)


def test_t1_pieces_snap_to_hexagons(tmp_path):
    match = table(tmp_path, **FULL | {"boards": [{"name": "valley", "grid": "hex", "cell": 4}]})
    assert take(match, "farmer 60.5,40.5").at == (60, 40)
    assert dist(take(match, "farmer 62.2,43").at, (60, 40)) == pytest.approx(4, abs=0.02)


def test_t1_round_pieces_stop_in_contact_and_the_ruler_goes_edge_to_edge(tmp_path):
    match = table(tmp_path)
    first, second = take(match, "farmer 10,60"), take(match, "farmer 10,70")
    assert match.game.measure(match.state, first.id, second.id) == pytest.approx(7)
    play(match, f"move {second.id} 10,61")
    assert match.state.stack(second.id).at == pytest.approx((10, 63), abs=0.05)


def test_t2_a_deck_starts_face_down_and_tokens_face_up_under_their_names(tmp_path):
    document = table(tmp_path).document()
    assert [each["up"] for each in stack(document, "crops")["pieces"]] == [False] * 12
    assert stack(document, "farmer")["pieces"] == [{"name": "farmer", "up": True}] * 6
    assert names(stack(document, "crops")["pieces"]) != names(
        stack(table(tmp_path, seed=2).document(), "crops")["pieces"]
    )


def test_t2_pieces_are_taken_off_the_top_flipped_as_one_and_put_back(tmp_path):
    match = table(tmp_path)
    before = match.state.stack("crops").pieces
    new = take(match, "crops 30,70 3")
    assert new.pieces == before[:3]
    play(match, f"flip {new.id}")
    assert [(each.kind, each.up) for each in match.state.stack(new.id).pieces] == [
        (each.kind, True) for each in before[2::-1]
    ]
    play(match, f"flip {new.id}", f"put {new.id} crops", "turn crops 450")
    assert (match.state.stack("crops").pieces, match.state.stack("crops").angle) == (before, 90)
    assert refusal(match, "take crops 30,70 13") == ("T2", "too_few")


def test_t2_a_locked_stack_stays_but_gives_pieces(tmp_path):
    match = table(tmp_path)
    play(match, "lock crops", "draw crops")
    assert refusal(match, "move crops 5,5") == refusal(match, "move valley 5,5") == ("T2", "locked")
    play(match, "unlock crops", "move crops 5,5 farmer 20,5")
    assert [match.state.stack(each).at for each in ("crops", "farmer")] == [(5, 5), (20, 5)]


def test_t2_dice_show_their_own_faces(tmp_path):
    match = table(tmp_path)
    rolled = {face for _ in range(20) for event in play(match, "roll weather d6") for face in event.faces}
    assert rolled == {"sun", "rain", "storm", 1, 2, 3, 4, 5, 6}
    assert stack(match.document(), "weather")["pieces"][0]["face"] in rolled
    assert refusal(match, "roll crops") == ("T2", "no_dice")


def test_t2_a_bag_is_drawn_from_unseen_and_stays_when_empty(tmp_path):
    match = table(tmp_path)
    assert names(stack(match.view_document(0), "gems")["pieces"]) == ["?"] * 6
    play(match, "draw gems 6")
    assert sorted(names(match.view_document(0)["hands"][0])) == ["opal"] * 3 + ["ruby"] * 3
    assert stack(match.document(), "gems")["pieces"] == []


def test_t3_a_hand_is_seen_by_its_seat_alone(tmp_path):
    match = table(tmp_path)
    play(match, "deal crops 2")
    hands = match.view_document(1)["hands"]
    assert [names(hand).count("?") for hand in hands] == [2, 0, 2]
    first, second = names(match.document()["hands"][0])
    [played] = play(match, f'play "{first}" 30,70 down')
    play(match, f'give "{second}" 2')
    assert played.card is None
    assert [len(hand) for hand in match.state.hands] == [0, 2, 3]
    assert refusal(match, "play Wheat 5,5") == ("T3", "not_in_hand")


def test_t3_a_search_shows_a_stack_to_one_seat_and_tells_the_others(tmp_path):
    match = table(tmp_path)
    [looked] = play(match, "search crops")
    seen = names(stack(match.view_document(0), "crops")["pieces"])
    assert looked.audience is None and "?" not in seen
    assert set(names(stack(match.view_document(1), "crops")["pieces"])) == {"?"}
    assert refusal(match, "end") == ("T3", "must_end_search")
    play(match, "pick 4")
    assert names(match.document()["hands"][0]) == [seen[4]]
    assert set(names(stack(match.view_document(0), "crops")["pieces"])) == {"?"}


def test_t4_the_screen_and_the_turn_move_apart_and_a_winner_is_declared(tmp_path):
    match = table(tmp_path)
    play(match, "seat 2", "add coins 5", "add coins -2")
    assert (match.to_move, match.document()["turn_of"], match.state.counters) == (2, 0, {"coins": (0, 0, 3)})
    play(match, "end")
    assert (match.to_move, match.document()["turn_of"]) == (1, 1)
    assert refusal(match, "win 3") == ("T4", "no_such_seat")
    play(match, "win 2")
    assert match.document()["winner"] == 2


@pytest.mark.parametrize("seats", [1, 8])
def test_one_to_eight_people_sit(tmp_path, seats):
    match = table(tmp_path, seats)
    play(match, "deal crops 1", *["end"] * seats)
    assert (match.to_move, [len(hand) for hand in match.state.hands]) == (0, [1] * seats)


def test_a_position_needs_only_the_keys_of_the_manual(tmp_path):
    pile = {"id": "pile", "at": [5, 5], "angle": 0, "pieces": [{"name": "Flax", "up": True}]}
    position = {"stacks": [pile], "hands": [[{"name": "Wheat", "up": True}], [], []], "to_move": 0}
    match = Match.from_position(table(tmp_path).game, 1, position)
    play(match, "draw pile")
    assert names(match.document()["hands"][0]) == ["Wheat", "Flax"]


def test_two_things_of_one_name_are_refused(tmp_path):
    with pytest.raises(Fault):
        table(tmp_path, decks=[{"name": "gold", "cards": CROPS}], tokens=[{"name": "Gold"}])


def test_a_changed_box_leaves_what_has_not_changed_where_it_is(tmp_path):
    match = table(tmp_path)
    play(match, "draw crops 3", "move farmer 20,70")
    cards = [CROPS[0] | {"text": "Two coins"}, CROPS[1], CROPS[2], {"name": "Rye", "count": 2}]
    changed = FULL | {"decks": [FULL["decks"][0] | {"cards": cards}], "dice": []}
    new = make_setup("sandbox", 3, rules=box_file(tmp_path, **changed))
    state = restocked(match.state, match.game.setup, new, Chance(1))
    assert (state.hands, state.stack("farmer").at) == (match.state.hands, (20, 70))
    assert (len(state.stack("crops").pieces), state.stack("weather")) == (11, None)
    assert match.game.looks(state)["crops/Wheat"].text == "Two coins"


def test_t2_a_piece_goes_onto_a_stack_in_one_step_and_may_come_from_under_others(tmp_path):
    match = table(tmp_path)
    deck, pile = match.state.stack("crops").pieces, take(match, "crops 30,10").id
    play(match, f"take crops onto {pile} 2 3", "draw crops")
    play(match, f"play {match.state.hands[0][0].kind!r} onto {pile} down".replace("'", '"'))

    assert match.state.stack(pile).pieces == (deck[1], *deck[4:6], deck[0])
    assert match.steps[2].action == f"take crops onto {pile} 2 3"
    assert refusal(match, "take crops onto valley") == ("T2", "board_alone")
    assert refusal(match, "take crops onto crops") == ("T2", "named_twice")
    assert refusal(match, "take crops 5,5 1 8") == refusal(match, "take crops 5,5 1 -1") == ("T2", "too_few")
