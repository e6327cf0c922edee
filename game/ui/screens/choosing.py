"""Each game's draft, and the way back when a file replaces what was chosen in it."""

from collections.abc import Callable
from pathlib import Path

from game.core.messages import say
from game.files.kept_packs import rules_of
from game.files.new_games import Choices
from game.ui.app import App
from game.ui.notices import Notice
from game.ui.screens.draft import Draft


def draft_of(app: App, game: str) -> Draft:
    """It starts as it was left, even by an earlier run of the program."""
    if game not in app.drafts:
        app.drafts[game] = Draft(game, app.settings.names)
        app.drafts[game].recall()
    draft: Draft = app.drafts[game]
    return draft


def take_file(app: App, draft: Draft, path: Path, change: Callable[[], object]) -> bool:
    """Make the change that puts a file into the draft. Returns whether it replaced something, and said so."""
    before = draft.choices
    change()
    if not _loses_something(before, draft.choices, path):
        return False

    def go_back() -> None:
        draft.restore(before)
        app.notices.drop_news()
        app.tell_files_changed()

    link = say("ui-choices-back"), go_back
    app.notices.post(Notice(say("ui-choices-replaced", file=path.name), link=link, lasting=True))
    return True


def _loses_something(before: Choices, after: Choices, path: Path) -> bool:
    """Rules that came with the last level, or that give way to those just asked for, are no loss."""
    came_with_level = before.level and str(rules_of(Path(before.level))) == before.rules
    rules_went = before.rules not in (None, after.rules) and after.rules != str(path.absolute())
    changes_went = (before.options, before.title) != (after.options, after.title)
    return (
        (rules_went and not came_with_level) or changes_went or not before.picks.keys() <= after.picks.keys()
    )
