"""`edit [FILE]`: the level editor, on a file or at the choice of where to start."""

from argparse import Namespace

from game.catalogue import CATALOGUE, game_name
from game.cli.menu import show
from game.core.messages import Fault, say
from game.files.browsing import exists
from game.files.setups import LEVEL_SUFFIX, read_level_file
from game.files.texts import Texts
from game.files.tiled.editing.starting import blank


def run(arguments: Namespace, texts: Texts) -> int:
    path = arguments.level_file
    game = None if arguments.game is None else game_name(arguments.game)
    if game:
        CATALOGUE[game].require("editor")
    if path and exists(path):
        read_level_file(path, game)
    elif path and not (game and path.suffix.lower() == LEVEL_SUFFIX):
        raise Fault(say("editor-no-such-level"), str(path))
    # A bad file is refused without waiting for the window's modules.
    from game.ui.editor import starting
    from game.ui.editor.screen import opener
    from game.ui.editor.work import Work

    if path is None:
        return show(None, arguments, texts, then=lambda app: opener(app).offer(game))
    if game and not exists(path):
        work = Work(blank(game), path.absolute(), is_saved=False)
    else:
        work = starting.work_on(path, game)
    return show(None, arguments, texts, then=lambda app: opener(app).begin(work))
