"""Which bench edits which game."""

from typing import TYPE_CHECKING

from game.catalogue import CATALOGUE
from game.ui.editor.bench import Bench

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor


def bench_for(editor: "Editor") -> Bench:
    bench: Bench = CATALOGUE[editor.work.box.name].load("editor")(editor)
    return bench
