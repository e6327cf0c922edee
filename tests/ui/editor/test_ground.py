from game.ui.editor.starting import show_editor, work_on
from tests.rules.antigemme.test_routes import HORSESHOE


def test_ground_that_leads_nowhere_is_warned_of_until_a_way_is_opened(design):
    designer = design()
    show_editor(designer.app, work_on(HORSESHOE))
    designer.tick()
    assert [each.key for each in designer.work.warnings] == ["antigemme-warning-far-round"]
    assert designer.find("play").command
    designer.click("problem-1")
    designer.click(designer.at(50, 91.5))
    designer.key("delete")
    assert designer.work.warnings == []
