"""Each board tells of house rules, and can answer what they ask."""

import pytest

from game.files.texts import Texts
from game.ui.table.house.log import only_counts
from tests.contract.tables import every_game_with_rules
from tests.house_rules.tables import (
    SMALL_ARMIES,
    events_of,
    play_at_random,
    play_until,
    randomly_ruled,
    rule,
    ruled,
)

TABLES = 3


@every_game_with_rules
@pytest.mark.parametrize("seed", range(TABLES))
def test_the_table_draws_and_narrates_any_rule(sit_down, tmp_path, name, seed):
    match = randomly_ruled(tmp_path, name, seed, TABLES)
    language = ("en", "fr")[seed % 2]
    player = sit_down(match, language=language)
    for _ in range(14):
        if match.to_move is not None:
            action = match.game.parse(play_at_random(match).action)
            match.go_to(match.cursor - 1)
            player.table.play(action)
            player.tick()
            player.wait()
    log = [Texts(language).plain(line.wording) for _, line in player.table.history.lines]
    rules = {each.name: each for each in match.game.setup.rules}
    fired = [rules[each.name] for each in events_of(match, "house_rule")]
    titles = [Texts(language).plain(each.title) for each in fired if not (only_counts(each) or each.may)]
    assert fired and all(any(title in line for line in log) for title in titles)


@pytest.mark.parametrize("way", ["list", "board", "key"])
def test_a_rules_target_is_picked_from_a_list_on_the_board_or_by_a_key(sit_down, tmp_path, way):
    match = ruled(tmp_path, "antigemme", rule("first", "modify", name="Hex"), options=SMALL_ARMIES)
    play_until(match, lambda: match.prompt.kind == "target")
    player = sit_down(match)
    player.wait()
    assert "Hex" in player.reads("question")
    unit = match.legal()[1].unit
    if way == "key":
        player.key("2")
    else:
        leader = match.game.field(match.state).models_of(unit)[0]
        player.click(f"target-{unit}" if way == "list" else player.on_board(leader.at))
    assert player.actions[-1] == f"target {unit}"
