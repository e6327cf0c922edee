"""The log as a text file. It has the window's own lines, so it tells no more than they do."""

from collections.abc import Iterator
from pathlib import Path

from game.core.messages import Fault, say
from game.files.disk import write_atomically
from game.files.saves.records import saves_folder
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.notices import Notice
from game.ui.screens.browser import ask_to_save
from game.ui.table.history import History

INDENT = "    "


def _lines(history: History) -> Iterator[str]:
    plain, setup, outline = CONTEXT.texts.plain, history.session.setup, history.outline
    title, level = say(f"{setup.game}-title"), setup.level.title(CONTEXT.texts.language)
    yield plain(say("log-title", game=title, level=level) if level else title)
    yield plain(say("log-players", names=tuple(map(setup.seat_name, range(len(setup.seats))))))
    for index, (_, line) in enumerate(history.lines):
        if heading := outline.new_heading(index, index - 1):
            yield from ("", plain(heading).upper())
        indent = "" if outline.opens(index) else INDENT
        told = plain(say("log-note", text=line.wording) if line.is_note else line.wording)
        yield from (indent + part for part in told.splitlines())


def save_log(app: App, history: History) -> None:
    def write(path: Path) -> None:
        try:
            write_atomically(path, "".join(f"{line}\n" for line in _lines(history)).encode())
        except Fault as fault:
            app.report(fault)
        else:
            app.notices.post(Notice(say("ui-saved-as", file=str(path))))

    name = say("log-file-name", game=say(f"{history.session.setup.game}-title"))
    ask_to_save(app, say("log-save"), ".txt", write, saves_folder(), CONTEXT.texts.plain(name))
