"""The workshop's lists and dialogs on another screen than the menu."""

from game.catalogue import game_class
from game.files.rules_file import RulesFile
from game.files.setups import make_setup, setup_and_warnings
from game.ui.kit.layout import Column
from game.ui.screens.dialog import Dialog
from game.ui.workshop.lists import Inventions


class OneFile:
    """The least that a `RulesOwner` can be."""

    def __init__(self, path):
        self.path, self.deletions = path, []
        self.check()

    def check(self):
        self.game = game_class("norms")(make_setup("norms", rules=self.path))

    def rules_file(self):
        return RulesFile(self.game.box, self.path)

    def game_under(self, file):
        setup, warnings = setup_and_warnings("norms", unsaved=file.as_read())
        return game_class("norms")(setup), warnings

    def rules_target(self, usual_title):
        return self.path

    def save_rules(self, file, usual_title):
        file.save(self.path)
        return self.path


class Panel(Dialog):
    def __init__(self, app, owner):
        super().__init__(app)
        self.inventions = Inventions(app, owner)

    def card(self):
        return self.framed("", Column(*self.inventions.page("rules"))).sized(width=420)


def test_rules_are_made_deleted_and_put_back_with_no_lobby(sit_down, tmp_path):
    path = tmp_path / "scenario.toml"
    path.write_text('game = "norms"\n')
    player, owner = sit_down(), OneFile(path)
    player.app.open(Panel(player.app, owner))
    player.click("new", "template-resource")
    assert player.find("play") is None
    player.click("save", "action-0", "delete", "delete")
    assert [each.name for each in owner.game.setup.rules] == ["Income"]
    player.click("put-back-0")
    assert [each.name for each in owner.game.setup.rules] == ["Income", "burst"]
    assert player.layout_faults() == []
