"""A player who edits levels, and points at centimetres and cells."""

from game.core.hexes import add
from game.ui.editor.screen import EditorScreen


class Designer:
    def __init__(self, player):
        self.player = player

    def __getattr__(self, name):
        return getattr(self.player, name)

    def start(self, game, source="blank"):
        self.click("editor", f"start-{game}", source)
        return self

    @property
    def screen(self):
        assert isinstance(self.app.screens[0], EditorScreen)
        return self.app.screens[0]

    @property
    def editor(self):
        return self.screen.editor

    @property
    def work(self):
        return self.editor.work

    @property
    def rules(self):
        return self.work.verdict.game

    @property
    def codes(self):
        return [problem.code for problem in self.editor.problems()]

    def at(self, x, y):
        self.screen.lay_out()
        return self.screen.stage.camera.to_screen((x, y))

    def cell(self, *cell):
        """A cell in its game's own notation."""
        return self.at(*self.editor.centre(add(cell, getattr(self.editor, "origin", (0, 0)))))

    def figure(self, name):
        return next(each for each in self.editor.plan.figures.values() if each.name == name)

    def enter(self, field, text):
        self.click(f"field-{field}")
        self.key("ctrl+a")
        self.type(text)
        self.key("enter")

    def name_file(self, path):
        self.click("file-name")
        self.key("ctrl+a")
        self.type(str(path))
        self.key("enter")
