"""The board of the game `skirmish`. Another scenario's board extends it, and so has all that is declared."""

from game.ui import theme
from game.ui.boards.skirmish.board import SkirmishBoard
from game.ui.boards.skirmish.declared.animations import DeclaredAnimations
from game.ui.boards.skirmish.declared.editables import DeclaredEditables
from game.ui.boards.skirmish.declared.narration import DeclaredNarrator
from game.ui.boards.skirmish.declared.scenario import DeclaredBoardScenario
from game.ui.boards.skirmish.declared.scene import DeclaredScene
from game.ui.boards.skirmish.scoring.briefing import briefing
from game.ui.boards.skirmish.scoring.ending import reckoning
from game.ui.boards.skirmish.scoring.score_panel import Lights, ScorePanel, Scores
from game.ui.kit.layout import Column, Layers
from game.ui.kit.widget import Widget


class ScenarioBoard(SkirmishBoard):
    scenario = DeclaredBoardScenario()
    scene_type = DeclaredScene
    animations_type = DeclaredAnimations
    narrator_type = DeclaredNarrator
    editables_type = DeclaredEditables

    _scores: Scores | None = None

    @property
    def scores(self) -> Scores:
        if self._scores is None or self._scores.field is not self.gestures.field:
            self._scores = Scores(self.gestures.field)
        return self._scores

    @property
    def has_briefing(self) -> bool:
        return self.game.book.has_scenario

    def briefing(self) -> Widget:
        return briefing(self.game)

    def panel(self) -> Widget:
        """The objectives come last, so that a question or a unit's card is never out of sight."""
        if not self.has_briefing:
            return super().panel()
        return Column(super().panel(), ScorePanel(self.table, self.scores).widget(), gap=theme.XS + 1)

    def over_board(self) -> Widget:
        return Layers(Lights(self.table, self.scores) if self.has_briefing else None, super().over_board())

    def reckoning(self) -> Widget | None:
        return reckoning(self.gestures.field) if self.has_briefing else None
