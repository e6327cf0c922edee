"""Which bench edits which game."""

from importlib import import_module
from typing import TYPE_CHECKING

from game.ui.editor.bench import Bench

if TYPE_CHECKING:
    from game.ui.editor.screen import Editor

BENCHES = {"get": "cells.get", "norms": "cells.norms", "antigemme": "battlefield.bench"}
"""The module whose `BENCH` it is."""


def bench_for(editor: "Editor") -> Bench:
    bench: Bench = import_module(f"{__package__}.{BENCHES[editor.work.box.name]}").BENCH(editor)
    return bench
