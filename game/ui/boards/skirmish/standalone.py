"""The board of the game `skirmish`. Another scenario's board extends it, and so has all that is declared."""

from game.ui.boards.skirmish.board import SkirmishBoard
from game.ui.boards.skirmish.declared.animations import DeclaredAnimations
from game.ui.boards.skirmish.declared.editables import DeclaredEditables
from game.ui.boards.skirmish.declared.narration import DeclaredNarrator
from game.ui.boards.skirmish.declared.scenario import DeclaredBoardScenario
from game.ui.boards.skirmish.declared.scene import DeclaredScene


class ScenarioBoard(SkirmishBoard):
    scenario = DeclaredBoardScenario()
    scene_type = DeclaredScene
    animations_type = DeclaredAnimations
    narrator_type = DeclaredNarrator
    editables_type = DeclaredEditables
