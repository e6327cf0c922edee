"""The free hand in GET and L'Anti Gemme. Les Norms has a file of its own, with the dice."""

from pathlib import Path

from game.bots import suggest
from game.files.saves import load_match
from tests.ui.player import edited, new_match


def free_hand(sit_down, match):
    player = sit_down(match, size=(1600, 900))
    player.click("menu", "free-hand", "fit")
    return player


def resumes(player):
    """Play goes on by the rules from the edited position, which is saved."""
    player.click("resume")
    edited_at = player.match.cursor
    for _ in range(4):
        player.table.play(suggest(player.match, "easy"))
        player.wait()
    assert player.match.cursor >= edited_at + 4
    assert load_match(player.table.saver.autosave.path)[0].document() == player.match.document()


def test_get_has_its_path_hands_and_table_edited(sit_down):
    path = [{"at": "2,4", "card": "start"}, {"at": "3,4", "card": "S"}]
    player = free_hand(sit_down, edited(new_match("get"), path=path, to_move=0))
    assert player.match.steps[-1].marked and "Free hand. Everything is turned face up." in player.texts()

    def at(x, y):
        return player.on_board((x + 0.5, y + 0.5))

    player.drag("supply-L", at(4, 4))
    player.drag("supply-S", at(4, 3))
    player.drag("supply-LSR", at(3, 4))
    player.drag(at(4, 4), "log")
    assert "from the end" in player.reads("notice")
    player.drag(at(2, 4), at(3, 6))
    player.drag("supply-an obstacle", at(9, 1))
    player.click("free-hands-1-0", "free-hands-1", "offer-bomb", "free-trophies-1-plus")
    state = player.match.document()
    cards = [(link["at"], link["card"], link["cover"]) for link in state["path"]]
    assert cards == [("3,6", "start", None), ("4,6", "S", "LSR"), ("5,6", "L", None), ("5,5", "S", None)]
    assert (state["table"]["blocked"], state["hands"][1][0], state["trophies"]) == (["9,1"], "bomb", [0, 1])
    resumes(player)


def test_l_anti_gemme_has_its_models_gems_terrain_and_score_edited(sit_down):
    match = new_match("antigemme", level=Path("skirmish"))
    while match.document()["turn"] == 0 or match.prompt.kind != "activate":
        match.play(suggest(match, "easy"))
    player = free_hand(sit_down, match)
    before = match.document()
    abbess, witch = (
        next(each for each in before["models"] if each["unit"] == unit) for unit in ("abbess", "witch")
    )
    player.drag(player.on_board(abbess["at"]), player.on_board((50, 70)))
    player.drag(player.on_board(witch["at"]), "log")
    player.drag(player.on_board((50, 50)), player.on_board((50, 35)))
    for kind, place in (("knights", (60, 70)), ("a puppet", (27, 62)), ("dark", (40, 70))):
        player.drag(f"supply-{kind}", player.on_board(place))
    player.drag("supply-knights", player.on_board((50, 70)))
    assert player.app.notices.current.warning
    player.click("free-vp-0-plus", "free-units-0-gems", "offer-light")
    state = match.document()
    units = [each["unit"] for each in state["models"]]
    assert (units.count("witch"), units.count("knights"), len(units)) == (0, 3, len(before["models"]) + 1)
    assert [round(each) for each in next(m["at"] for m in state["models"] if m["unit"] == "abbess")] == [
        50,
        70,
    ]
    assert (state["vp"], state["units"][0]["gems"], state["gems"][0]["kind"]) == ([1, 0], ["light"], "dark")
    assert state["terrain"] != before["terrain"]
    player.click("resume")
    assert player.table.board.gestures.prompt == "activate"
    player.click("menu", "free-hand")
    resumes(player)
