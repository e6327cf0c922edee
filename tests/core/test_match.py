import pytest

from game.core.documents import as_json
from game.core.events import FreeHand
from game.core.match import Match, Refused, Step
from game.core.messages import Fault
from tests.contract.tables import new_match, play_on, played


def test_playing_after_an_undo_drops_the_undone_steps():
    match = play_on(new_match("norms"), 6)
    match.go_to(2)
    match.play(match.legal()[-1])
    assert (match.cursor, match.last) == (3, 3)


def test_the_cursor_stays_within_the_steps():
    match = play_on(new_match("norms"), 3)
    match.go_to(-5)
    assert match.cursor == 0
    match.go_to(99)
    assert match.cursor == 3


def test_a_refused_action_keeps_the_undone_steps():
    match = play_on(new_match("norms"), 3)
    match.go_to(1)
    with pytest.raises(Refused):
        match.play(match.game.parse("wall 0,0"))
    assert (match.cursor, match.last) == (1, 3)


def test_a_bot_has_a_new_seed_at_each_step_and_the_same_after_an_undo():
    match = play_on(new_match("norms"), 6)
    seeds = []
    for index in (0, 1, 2, 3, 4, 5, 2):
        match.go_to(index)
        seeds.append(match.bot_seed())
    assert len(set(seeds)) == 6 and seeds[-1] == seeds[2]


def test_a_step_is_marked_if_it_drew_or_revealed():
    assert not Step("a", None, (FreeHand(verb="move"),), {}).marked
    assert Step("a", None, (), {"die": 1}).marked
    assert Step("a", None, (FreeHand(verb="look"),), {}).marked


def test_redo_does_not_shuffle_again():
    game = new_match("get").game
    position = as_json(play_on(Match.start(game, 7), 12).document())
    position |= {"deck": [], "discard": position["deck"] + position["discard"]}
    del position["internal"]
    match = Match.from_position(game, 7, position)
    discard = next(each for each in match.legal() if game.format(each).startswith("discard"))
    first = match.play(discard)
    match.go_to(0)
    assert first.drawn and match.play(discard) == first


@pytest.mark.parametrize("name", ["get", "antigemme"])
def test_a_long_undo_gives_back_every_draw(name):
    match = played((name, False))
    line = list(match.steps)
    match.set_dice()  # Counts the draws up to the end, as playing there would.
    match.go_to(0)
    assert any(step.drawn for step in line[1:])
    assert [match.play(match.game.parse(step.action)) for step in line[1:]] == line[1:]


@pytest.mark.parametrize(
    ("edit", "key"),
    [
        ({"game": "get"}, "core-position-of-other-game"),
        ({"step": -1}, "core-position-step"),
        ({"step": True}, "core-position-step"),
        ({"players": 3}, "core-bad-position"),
    ],
)
def test_a_bad_position_is_a_fault(edit, key):
    match = new_match("norms")
    with pytest.raises(Fault) as caught:
        Match.from_position(match.game, 1, match.document() | edit)
    assert caught.value.message.key == key
