"""Keeps the work in step with the disk: a copy for after a crash, and changes made in Tiled."""

from pathlib import Path

from game.core.messages import Fault, say
from game.files.own_files import Stamp, stamp
from game.files.texts import located
from game.files.tiled.editing.document import open_map
from game.files.tiled.editing.saving import Portrait, Unsaved, forget, new_recovery_path, save_map
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.editor.work import Work
from game.ui.notices import Notice

KEEP_EVERY = 1.0
LOOK_EVERY = 0.5


class DiskSync:
    def __init__(self, app: App, work: Work) -> None:
        self.app = app
        self.work = work
        self.kept_at = work.recovered_from or new_recovery_path()
        self.discarded = False
        self._kept = (work.text, work.rules) if work.recovered_from else None
        self._kept_stamp = stamp(self.kept_at)
        self._failing = False
        self._next_keep = self._next_look = 0.0
        self._map_stamp = self._known_stamp = stamp(work.file) if work.file else None
        if self._kept_stamp and self._map_stamp and self._map_stamp > self._kept_stamp:
            # The file was saved after the work that has been recovered.
            self._known_stamp = None
        self._other_stamps = self._stamp_others()

    @property
    def file_is_unread(self) -> bool:
        """Whether another program has written something there that the editor has not taken in."""
        return self.work.file is not None and stamp(self.work.file) not in (None, self._known_stamp)

    def save(self, path: Path, portrait: Portrait | None) -> None:
        save_map(self.work.text, path, portrait)
        self.work.file, self.work.saved = path, self.work.text
        self._map_stamp = self._known_stamp = stamp(path)
        self.keep()

    def discard(self) -> None:
        self.discarded = True
        self.keep()

    def keep(self) -> None:
        work = self.work
        if stamp(self.kept_at) != self._kept_stamp:
            # Another window has taken the copy over, or thrown it away.
            self.kept_at, self._kept, self._kept_stamp = new_recovery_path(), None, None
        wanted = (work.text, work.rules) if work.is_changed and not self.discarded else None
        if wanted == self._kept:
            return
        self._next_keep = CONTEXT.now + KEEP_EVERY
        try:
            if wanted:
                self._unsaved().keep()
            else:
                forget(self.kept_at)
        except Fault as fault:
            if not self._failing:
                warning = say("editor-keep-failed", folder=str(self.kept_at.parent), cause=fault.message)
                self.app.notices.post(Notice(warning, warning=True))
            self._failing = True
        else:
            self._kept, self._kept_stamp, self._failing = wanted, stamp(self.kept_at), False

    def is_safe(self) -> bool:
        """Whether the work as it stands would outlive the program."""
        self.keep()
        return not (self._failing and self.work.is_changed)

    def _unsaved(self) -> Unsaved:
        work = self.work
        return Unsaved(
            game=work.box.name,
            title=work.title,
            text=work.text,
            file=work.file,
            rules=work.rules,
            past=work.history.past,
            future=work.history.future,
            kept_at=self.kept_at,
        )

    def update(self) -> bool:
        """Whether the work has changed."""
        if CONTEXT.now >= self._next_keep:
            self.keep()
        if CONTEXT.now < self._next_look:
            return False
        self._next_look = CONTEXT.now + LOOK_EVERY
        try:
            return self._follow_map() or self._follow_others()
        except Fault as fault:
            self.app.notices.post(Notice(say("editor-reload-failed", cause=located(fault)), warning=True))
            return False

    def _follow_map(self) -> bool:
        """The file's text is one more step of the history, so Undo brings back what was not saved."""
        work = self.work
        found = stamp(work.file) if work.file else None
        if found == self._map_stamp or work.file is None:
            return False
        self._map_stamp = found
        if found is None:
            work.saved = None
            return True
        had_changes = work.is_changed
        work.become(open_map(work.file, work.box.name))
        work.saved, self._known_stamp = work.text, found
        self.app.notices.post(Notice(say("editor-reloaded", name=work.file.name, unsaved=had_changes)))
        return True

    def _stamp_others(self) -> dict[Path, Stamp]:
        rules = [self.work.rules] if self.work.rules else []
        return {path: stamp(path) for path in (*self.work.reading.tilesets.by_path, *rules)}

    def _follow_others(self) -> bool:
        before, self._other_stamps = self._other_stamps, self._stamp_others()
        changed = any(before.get(path, now) != now for path, now in self._other_stamps.items())
        if changed:
            self.work.read_again()
        return changed
