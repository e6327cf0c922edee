import pytest

from game.core.hexes import rotations
from game.files.setups import make_setup
from game.rules.get.table import looks_of


def walls(board):
    return board.rules.board.cells_of(board.rules.board.drawn_walls)


@pytest.mark.parametrize(("symmetry", "step"), [("two", 3), ("three", 2), ("six", 1)])
def test_a_board_is_painted_with_symmetry(design, symmetry, step):
    board = design("norms")
    assert board.codes == ["too_few_starts"]
    board.click("symmetry", f"symmetry-{symmetry}", "swatch-start-gordon", board.cell(5, 0))
    assert board.codes == ["no_terminus"] * (6 // step)
    board.click("swatch-terminus-gordon", board.cell(4, 1), "swatch-spot", board.cell(2, 1))
    board.click("swatch-empty", board.cell(2, 0), "swatch-floor", board.cell(6, 0))
    made = board.rules.board
    assert sorted(made.starts.values()) == sorted(rotations((5, 0))[::step]) and board.codes == []
    assert sorted(made.spots) == sorted(rotations((2, 1))[::step])
    assert made.holes() == sorted(rotations((2, 0))[::step]) and len(made.cells) == 91


def test_steps_follow_the_walls_and_an_enclosed_start_is_a_fault(design):
    board = design("norms", "open")
    assert board.reads("steps-gordon") == "7"
    board.click("swatch-wall")
    board.drag(board.cell(4, -2), board.cell(4, 2))
    assert walls(board) == [(4, r) for r in range(-2, 3)] and int(board.reads("steps-gordon")) > 7
    board.key("ctrl+z")
    board.click(*(board.cell(*each) for each in ((6, 0), (7, -1), (6, 1))))
    assert "no_way" in board.codes and board.reads("steps-gordon") == "–"
    board.click(f"problem-{board.codes.index('no_way') + 1}")
    assert board.editor.selection == {
        board.editor.place_at(board.screen.stage.camera.to_board(board.cell(7, 0)))
    }


def test_a_start_and_the_goal_move_rather_than_double(design):
    board = design("norms", "open")
    terminus = board.rules.board.termini["gordon"]
    board.click("swatch-start-gordon", board.cell(*terminus))
    assert board.rules.board.starts["gordon"] == terminus and board.codes == []
    pixel = board.cell(1, 0)
    board.click("swatch-goal", pixel)
    assert board.cell(0, 0) == pixel and len(board.rules.board.cells) == 169 and board.codes == []
    board.click("swatch-floor", pixel)
    assert board.codes == ["no_goal"]


def test_cells_are_selected_carried_pasted_and_removed(design):
    board = design("norms")
    board.click("swatch-wall", board.cell(1, 0), board.cell(2, 0), "tool-select", board.cell(1, 0))
    with board.holding("shift"):
        board.click(board.cell(2, 0))
    board.drag(board.cell(1, 0), board.cell(1, 2))
    assert walls(board) == [(1, 2), (2, 2)] and len(board.rules.board.cells) == 91
    board.key("ctrl+c")
    board.move(board.cell(-2, -1))
    board.key("ctrl+v")
    assert walls(board) == [(-3, -1), (-2, -1), (1, 2), (2, 2)]
    board.key("delete")
    assert len(walls(board)) == 2 and board.rules.board.holes() == []
    board.key("delete")
    assert board.rules.board.holes() == [(-3, -1), (-2, -1)]


def test_the_map_grows_round_the_board(design):
    board = design("norms", "quick")
    before = board.rules.describe_level()
    board.enter("rows", "13")
    board.enter("cols", "14")
    assert board.rules.describe_level() == before and board.work.level.grid.rows == 13


def test_a_table_is_resized_and_blocked(design):
    table = design("get")
    table.enter("cols", "14")
    table.enter("rows", "3")
    table.click("swatch-blocked-bowl", "symmetry", "symmetry-half", table.cell(1, 0))
    assert table.rules.describe_level()["table"] == {"cols": 14, "rows": 3, "blocked": ["1,0", "12,2"]}
    assert set(looks_of(table.work.level).values()) == {"bowl"}
    assert sum(tile.kind == "free" for tile in table.work.level.tiles) == 14 * 3
    table.click("tool-fill", table.cell(5, 1))
    assert table.codes == ["no_free_cell"]
    table.click("tool-brush", "swatch-empty", table.cell(0, 0))
    assert table.codes == ["no_room"]


def test_cells_are_painted_by_keyboard(design):
    table = design("get")
    table.move(table.cell(0, 0))
    table.key("right", "down", "space", "v", "space", "alt+right")
    assert table.rules.table.blocked == {(2, 1)}


def test_house_rules_are_tried_but_not_written(design, tmp_path):
    (tmp_path / "long.toml").write_text('game = "get"\n[options]\nlead = 20\n')
    table = design("get")
    table.enter("cols", "2")
    before = table.work.text
    table.click("options", "load-rules", "own-file")
    table.name_file(tmp_path / "long.toml")
    assert table.codes == ["no_room"] and table.work.text == before
    table.click("load-rules", "no-rules")
    assert table.codes == []


def test_details_and_options_are_written_into_the_level(design, tmp_path):
    table = design("get")
    table.click("details")
    for field, text in (
        ("title", "Tea <time>"),
        ("author", "Me & you"),
        ("briefing", "Run."),
        ("title-other", "Goûter"),
    ):
        table.click(field)
        table.type(text)
    table.click(
        "done", "options", "option-lead-plus", "option-lead-plus", "option-deck-stop-plus", "done", "save"
    )
    table.name_file(tmp_path / "tea")
    setup, usual = make_setup("get", level=tmp_path / "tea.tmx"), make_setup("get").options
    assert [setup.level.text(key, "fr") for key in ("title", "author", "briefing")] == [
        "Goûter",
        "Me & you",
        "Run.",
    ]
    assert (setup.options.lead, setup.options.deck) == (8, usual.deck | {"stop": usual.deck["stop"] + 1})
    table.click("options", "reset", "done")
    assert table.rules.setup.options == usual and table.work.level.title("en") == "Tea <time>"


def test_in_french_the_first_title_is_the_one_that_shows(design):
    copy = design("get", "open", language="fr")
    copy.click("details")
    copy.key("ctrl+a")
    copy.type("Goûter")
    copy.key("enter")
    assert (copy.reads("level-title"), copy.work.level.text("title", "en")) == ("Goûter", "Goûter")
    copy.click("details", "title-other")
    copy.type("Tea")
    copy.click("title")
    copy.type("Thé")
    copy.key("enter")
    assert (copy.work.level.text("title", "fr"), copy.work.level.text("title", "en")) == ("Thé", "Tea")


def test_a_renamed_level_loses_its_old_french_title(design):
    copy = design("get", "open")
    copy.click("details")
    copy.type("Tea")
    copy.key("enter")
    assert copy.work.level.text("title", "fr") == "Tea"
