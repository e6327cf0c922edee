"""`edit [FILE]`: the level editor, on a file or at the choice of where to start."""

from argparse import Namespace
from functools import partial

from game.cli.menu import show
from game.core.messages import Fault, say
from game.files.browsing import exists
from game.files.setups import LEVEL_SUFFIX
from game.files.texts import Texts
from game.files.tiled.editing.starting import blank
from game.rules import game_name
from game.ui.editor import starting
from game.ui.editor.work import Work


def run(arguments: Namespace, texts: Texts) -> int:
    path = arguments.level_file
    game = None if arguments.game is None else game_name(arguments.game)
    if path is None:
        return show(None, arguments, texts, then=partial(starting.offer, game=game))
    if exists(path):
        work = starting.work_on(path, game)
    elif game and path.suffix.lower() == LEVEL_SUFFIX:
        work = Work(blank(game), path.absolute(), is_saved=False)
    else:
        raise Fault(say("editor-no-such-level"), str(path))
    return show(None, arguments, texts, then=partial(starting.begin, work=work))
