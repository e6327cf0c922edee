"""Keeps the work in step with the disk: a copy for after a crash, and changes made by other programs."""

from pathlib import Path

from game.core.messages import Fault, say
from game.files.option_values import find_seat_file
from game.files.own_files import Stamp, stamp
from game.files.setups import scenario_named_by
from game.files.texts import located
from game.files.tiled.editing.document import MapText, open_map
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
        self._seen: tuple[Stamp, Stamp]
        self._known: tuple[Stamp, Stamp]
        self._note_files()
        if self._kept_stamp and any(each and each > self._kept_stamp for each in self._seen):
            # A file was saved after the work that has been recovered.
            self._known = None, None
        self._other_stamps = self._stamp_others()

    def _note_files(self) -> None:
        """The editor has what they hold."""
        self._scenario_file = scenario_named_by(self.work.file) if self.work.file else None
        self._seen = self._known = self._stamps()

    def _stamps(self) -> tuple[Stamp, Stamp]:
        """Of the map's file, and of its scenario's."""
        level, scenario = self.work.file, self._scenario_file
        return stamp(level) if level else None, stamp(scenario) if scenario else None

    @property
    def file_is_unread(self) -> bool:
        """Whether another program has written something there that the editor has not taken in."""
        return any(now not in (None, known) for now, known in zip(self._stamps(), self._known, strict=True))

    def save(self, path: Path, portrait: Portrait | None) -> None:
        was_known = self._stamps() == self._known
        try:
            save_map(self.work.text, path, portrait)
        except Fault:
            if was_known:
                # The scenario's file may have been written and put back.
                self._note_files()
            raise
        self.work.file, self.work.saved = path, self.work.text
        self._note_files()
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
        """The file's text is one more step of the history, so Undo brings back what was not saved.

        If only one of the two files has changed, the work on the other stays as it is.
        """
        work, before, found = self.work, self._seen, self._stamps()
        if found == before or work.file is None:
            return False
        self._seen = found
        map_changed, scenario_changed = (now != known for now, known in zip(found, self._known, strict=True))
        if found[0] is None or (scenario_changed and found[1] is None):
            work.saved = None
            return True
        on_disk, ours, saved = open_map(work.file, work.box.name), work.text, work.saved
        # A map that names no scenario, or another one, does not go with ours.
        scenario_changed |= scenario_named_by(work.file) != self._scenario_file or on_disk.scenario is None

        def merged(text: MapText) -> MapText:
            scenario = (on_disk if scenario_changed else text).scenario
            return (on_disk if map_changed else text).with_scenario(scenario)

        work.become(merged(ours))
        work.saved = merged(saved) if saved else on_disk
        lost = saved is None or (map_changed and ours.xml != saved.xml)
        lost |= scenario_changed and saved is not None and ours.scenario != saved.scenario
        self._note_files()
        name = self._scenario_file.name if self._scenario_file and not map_changed else work.file.name
        self.app.notices.post(Notice(say("editor-reloaded", name=name, unsaved=lost)))
        return True

    def _stamp_others(self) -> dict[Path, Stamp]:
        work = self.work
        rules = [work.rules] if work.rules else []
        return {path: stamp(path) for path in (*work.reading.tilesets.by_path, *rules, *self._armies())}

    def _armies(self) -> list[Path]:
        work = self.work
        if not (work.text.scenario and work.box.seat_files):
            return []
        names = getattr(work.verdict.game.setup.options, work.box.seat_files.option)
        return list(filter(None, (find_seat_file(each, work.text.scenario.base.parent) for each in names)))

    def _follow_others(self) -> bool:
        before, self._other_stamps = self._other_stamps, self._stamp_others()
        changed = any(before.get(path, now) != now for path, now in self._other_stamps.items())
        if changed:
            self.work.read_again()
        return changed
