from game.files.setups import make_setup, open_game


def test_a_blank_scenario_is_playable_and_can_be_saved(design, tmp_path):
    designer = design(draws=True).start("skirmish")
    assert designer.codes == [] and designer.editor.plan.figures == {}
    designer.drag("swatch-wood", designer.at(30, 45))
    designer.click("save")
    designer.name_file(tmp_path / "ford.tmx")
    game = open_game(make_setup("skirmish", level=tmp_path / "ford.tmx"))
    assert [piece.kind for piece in game.book.layout.terrain] == ["cover"]
