"""The manual's scenario, from the menu to its pack and its printed kit, by mouse."""

import pdfplumber

from game.files.packs import keep_pack
from game.files.setups import make_setup, open_game


def make_the_troll_bridge(field):
    field.start("skirmish")
    field.drag("swatch-river", field.at(45, 45))
    field.drag("swatch-bridge", field.at(45, 45))
    for x in (15, 45, 75):
        field.drag("swatch-zone", field.at(x, 45))
    field.drag("swatch-neutral-troll", field.at(45, 45))
    field.click("tab-scenario", "objectives-add", "start-hold-each-turn")
    field.click("reserves-add", "start-turn", "details")
    field.type("Troll bridge")
    field.click("done")


def test_the_manuals_scenario_is_made_tested_packed_and_printed(design, monkeypatch, tmp_path):
    monkeypatch.setattr("game.ui.editor.fairness.GAME_COUNTS", {"quick": 2})
    monkeypatch.setattr("game.lab.fairness.usual_level", lambda game: "easy")
    field = design()
    make_the_troll_bridge(field)
    field.wait()
    assert field.work.verdict.playable and field.editor.warnings() == []
    field.click("fair", "fair-quick")
    field.until(lambda: field.find("fair-verdict"))
    assert field.find("side").rect.collidepoint(field.find("fairness").rect.topleft)
    field.click("pack", "export")
    field.name_file(tmp_path / "bridge.zip")
    field.click("print", "paper-a4")
    field.name_file(tmp_path / "bridge.pdf")
    field.until(lambda: "The file is ready" in field.texts())

    game = open_game(make_setup("skirmish", level=keep_pack(tmp_path / "bridge.zip").level))
    (objective,), (reserve,), (troll,) = game.book.objectives, game.book.reserves, game.opening.state.neutrals
    assert (objective.kind, objective.when, len(game.opening.state.zones)) == ("hold", "each_turn", 3)
    assert {unit.side for unit in game.opening.state.units if unit.arrives == reserve.turn == 3} == {0, 1}
    assert (troll.behaviour, troll.post) == ("guard", (45, 45))
    with pdfplumber.open(tmp_path / "bridge.pdf") as kit:
        handout = " ".join(kit.pages[0].extract_text().split())
    assert all(words in handout for words in ("Troll bridge", "Hold the zones", "turn 3"))
