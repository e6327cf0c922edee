import pytest

from game.rules.antigemme import AntiGemme
from game.ui.editor.screen import show_editor
from game.ui.editor.skirmish import checks
from game.ui.editor.starting import work_on
from tests.rules.antigemme.test_routes import HORSESHOE

FAR_ROUND = ["skirmish-warning-far-round"]


def at_the_horseshoe(design):
    designer = design()
    show_editor(designer.app, work_on(HORSESHOE))
    designer.tick()
    return designer


def warned(designer):
    return [each.key for each in designer.editor.warnings()]


def open_a_way(designer):
    designer.click(designer.at(50, 91.5))
    designer.key("delete")


def test_ground_that_leads_nowhere_is_warned_of_until_a_way_is_opened(design):
    designer = at_the_horseshoe(design)
    assert warned(designer) == FAR_ROUND
    assert designer.find("play").command
    designer.click("problem-1")
    open_a_way(designer)
    assert warned(designer) == []


def test_a_crowded_level_is_surveyed_in_another_process_and_its_warning_still_shows(design, monkeypatch):
    monkeypatch.setattr(checks, "QUICK_CORNERS", 0)
    monkeypatch.setattr(AntiGemme, "warnings", lambda _: pytest.fail("the window itself made the survey"))
    designer = at_the_horseshoe(design)
    designer.until(lambda: designer.find("problem-1"))
    assert warned(designer) == FAR_ROUND
    open_a_way(designer)
    assert warned(designer) == FAR_ROUND
    designer.until(lambda: not designer.find("problem-1"))
    assert warned(designer) == []
