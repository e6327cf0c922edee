from game.files.saves import load_match
from tests.ui.norms.hand import at
from tests.ui.norms.positions import PEN, position


def free_hand(sit_down, match):
    player = sit_down(match, size=(1600, 900))
    player.click("menu", "free-hand")
    return player


def test_pieces_are_moved_added_and_removed_and_then_play_resumes(sit_down):
    player = free_hand(sit_down, position("7,0", "-7,0", walls=["3,0", "3,3"], tiles={"2,0": "stop"}))
    player.drag(at(player, (-7, 0)), at(player, (-1, 0)))
    player.drag(at(player, (2, 0)), at(player, (4, 0)))
    player.drag(at(player, (3, 0)), "log")
    player.click("supply-a wall", at(player, (0, 3)), "supply-trap", at(player, (0, 4)))
    player.click("free-players-1-hand", "offer-helico", "free-bag-minus", "give-turn-1")
    state = player.match.document()
    assert (state["walls"], state["tiles"]) == (["0,3", "3,3"], {"0,4": "trap", "4,0": "stop"})
    assert (state["players"][1]["hand"], state["bag"], state["to_move"]) == (["helico"], 59, 1)
    assert "Free hand. Player 2 is to play." in player.texts()
    player.click("resume", at(player, (0, 0)))
    assert player.match.document()["winner"] == 1
    assert load_match(player.table.saver.autosave.path)[0].document() == player.match.document()


def test_an_edit_is_undone_like_any_step(sit_down):
    player = free_hand(sit_down, position("7,0", "-7,0"))
    before = player.match.document()
    player.drag(at(player, (7, 0)), at(player, (2, 2)))
    assert player.match.document() != before
    player.click("resume", "undo")
    assert player.match.document() == before


def test_an_edit_that_makes_no_sense_is_refused_with_the_reason(sit_down):
    player = free_hand(sit_down, position("7,0", "3,-2", walls=PEN))
    player.drag("supply-a wall", at(player, (3, -1)))
    assert player.match.last == 0 and "Player 2" in player.reads("notice")


def test_bots_wait_for_the_free_hand(sit_down):
    player = free_hand(sit_down, position("7,0", "-7,0", seats="human,easy"))
    player.click("give-turn-1")
    assert not player.table.session.bot_is_due
    player.click("resume")
    player.until(lambda: player.match.to_move == 0)


def test_the_next_dice_can_be_set_and_survive_undo_and_a_load(sit_down, tmp_path):
    rules = tmp_path / "dice.toml"
    rules.write_text(
        'game = "norms"\n[[tiles]]\nname = "die"\nwhen = "at_once"\n'
        'do = [{ effect = "roll", outcomes = [[], [], [], [], [], []] }]\n'
    )
    tiles = dict.fromkeys(("6,0", "-6,0", "5,0"), "die")
    player = free_hand(sit_down, position("7,0", "-7,0", tiles=tiles, rules=rules))
    player.click("set-die-5", "set-die-2", "set-die-6", "resume", at(player, (6, 0)))
    match = load_match(player.table.saver.autosave.path)[0]
    assert match.set_dice() == [2, 6]
    for action in ("move -6,0", "move 5,0"):
        match.play(match.game.parse(action))
    assert [each.args["die"] for step in match.steps for each in step.events if each.type == "roll"] == [
        5,
        2,
        6,
    ]
    assert match.set_dice() == []
    match.go_to(2)
    assert match.set_dice() == [5, 2]
