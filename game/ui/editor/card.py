"""The editor's card on the menu's shelf."""

from pkgutil import resolve_name

from game.catalogue import EDITOR_PICTURE
from game.core.messages import say
from game.files.tiled.editing.recovery import unsaved_levels
from game.ui.app import App
from game.ui.kit.labels import Canvas
from game.ui.kit.widget import Widget
from game.ui.screens.menu_cards import tool_card


def editor_card(app: App, game: str) -> Widget:
    def enter() -> None:
        from game.ui.editor.screen import opener

        opener(app).offer(game)

    line = say("editor-card-unsaved" if unsaved_levels() else "editor-card-help")
    return tool_card(Canvas(resolve_name(EDITOR_PICTURE)), say("editor-title"), line, enter).named("editor")
