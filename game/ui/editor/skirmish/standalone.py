"""The editor of the game `skirmish`, whose table has only what a scenario puts on it."""

from typing import ClassVar

from game.core.setup import Setup
from game.rules.skirmish.field import Field
from game.rules.skirmish.standalone import Book
from game.ui.editor.skirmish.editor import ROOM_CHECK, SkirmishEditor
from game.ui.editor.skirmish.plan import TablePlan


class ScenarioPlan(TablePlan):
    def bare_field(self, setup: Setup) -> Field:
        book = Book(setup)
        return Field(book, book.bare_table())


class ScenarioEditor(SkirmishEditor):
    plan_type = ScenarioPlan
    checks: ClassVar = {"armies-room": ROOM_CHECK}
