"""House-made spells, written as a playtester would."""

import pytest

from game.core.protocol import Outcome, Prompt
from game.core.words import Words
from tests.rules.antigemme.tables import FAR, TEXTS, Table, rules


@pytest.fixture
def cast(tmp_path):
    def cast(do, target="trolls-1", faces=None, **keys):
        side = "enemy" if target == "trolls-1" else "friend"
        house = tmp_path / "house.toml"
        house.write_text(
            f'game = "antigemme"\n[[spells]]\nname = "test"\nkind = "miracle"\ntarget = "{side}"\ndo = [{do}]'
        )
        game = rules(house)
        assert all(texts.plain(Words("antigemme").effects(game.book.spells["test"].do)) for texts in TEXTS)
        table = Table({"abbess": [(55, 100)], "trolls": [(55, 90)], **FAR}, game=game, **keys)
        return table.play(f"cast abbess test {target}", **{"cast": 5, **(faces or {})})

    return cast


def test_points_and_elixir_go_up_or_down_to_zero(cast):
    table = cast('{effect="points", count=3}, {effect="elixir", who="opponent", count=-5}', elixir=[1, 2])
    assert (table.state.vp, table.state.elixir) == ((3, 0), (1, 0))


def test_a_failed_cast_does_nothing(cast):
    assert cast('{effect="win"}', faces={"cast": 3}).prompt == Prompt(0, "activate")


def test_win_ends_the_game_at_once(cast):
    table = cast('{effect="win", who="opponent"}, {effect="points"}')
    assert (table.prompt, table.state.vp) == (Outcome(1, "effect"), (0, 0))


def test_wound_and_heal(cast):
    table = cast('{effect="wound"}, {effect="heal", who="self", count=9}', health={"abbess-1": 1})
    assert [table.field.models[name].health for name in ("trolls-1", "abbess-1")] == [1, 4]


def test_a_caster_that_kills_itself_ends_its_activation(cast):
    table = cast('{effect="wound", who="self", count=9}, {effect="wound"}, {effect="rout", who="self"}')
    assert (table.alive("abbess"), table.prompt) == ([], Prompt(1, "activate"))


def test_a_curse_on_move_lasts_through_the_next_activation(cast):
    table = cast('{effect="modify", stat="move", count=-4}').play("end abbess")
    assert table.code("walk trolls 55,83.99") == "B6 too_far"
    assert table.play("walk trolls 55,84", "end trolls").field.move_of("trolls") == 10


def test_appear_uses_the_nearest_column(cast):
    assert len(cast('{effect="appear", count=3}').field.puppets_of(0)) == 3


def test_drop_gems_lets_the_owner_choose(cast):
    table = cast('{effect="drop_gems"}', edits={"trolls": {"gems": ["light", "dark"]}})
    assert table.play("drop trolls dark").unit("trolls").gems == ("light",)


def test_roll_picks_an_outcome_and_rout_routs(cast):
    table = cast('{effect="roll", outcomes=[[{effect="points"}], [{effect="rout"}]]}', faces={"effect": 2})
    assert (table.unit("trolls").routed, table.state.vp) == (True, (0, 0))


def test_a_unit_misses_its_activation(cast):
    assert (
        cast('{effect="miss_turn", who="target"}').play("end abbess").code("end trolls") == "B4 already_acted"
    )


def test_a_seat_misses_its_place(cast):
    table = cast('{effect="miss_turn", who="opponent"}').play("end abbess")
    assert table.prompt == Prompt(0, "activate")
    assert table.play("end wardens").prompt == Prompt(1, "activate")


def test_a_long_chain_is_stopped(cast):
    points = ", ".join(['{effect="points"}'] * 40)
    table = cast(", ".join([f'{{effect="roll", outcomes=[[{points}], [{points}]]}}'] * 3))
    assert table.seen("chain_stopped")
    assert table.state.vp == (97, 0)
