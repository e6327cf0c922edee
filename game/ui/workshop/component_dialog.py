"""The form of a card, a tile, an ability or a spell, beside its picture."""

from dataclasses import replace
from functools import partial
from pathlib import Path

from msgspec import inspect

from game.core.effects import Component, Effect
from game.core.marks import PICTURE
from game.core.messages import say
from game.core.names import find_name
from game.core.protocol import Json
from game.files.house_rules import find_component
from game.files.language.writing import as_written, without_blanks
from game.files.named_pictures import picture_at
from game.files.rules_file import Invention, Put, RulesFile
from game.files.toml.converter import fields_of
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Pinned, Row, Space
from game.ui.kit.widget import Widget
from game.ui.screens.picture_choice import paint_button, paint_picture
from game.ui.workshop import looks
from game.ui.workshop.effects import EffectEditor
from game.ui.workshop.form import close_line
from game.ui.workshop.inventing import InventionDialog
from game.ui.workshop.owner import Play, RulesOwner
from game.ui.workshop.scope import Scope, free_name

LARGE_PICTURE, SMALL_PICTURE = 190, 96
CAPTIONS = {"text": "card_text", "text_fr": "card_text_fr"}
DIMMED = 0.4


class ComponentDialog(InventionDialog):
    """`entry` is the form's content, as a file would hold it, but for the effects."""

    order: tuple[str, ...] = ()
    """That of the type's own keys, if not the one in which it declares them."""

    def __init__(
        self, app: App, owner: RulesOwner, play: Play | None, table: str, old: Component | None = None
    ) -> None:
        super().__init__(app, owner, play, table, old)
        box, options = owner.game.box, owner.game.setup.options
        self.workshop = looks.workshop_of(box.name)
        self.kind = next(each for each in box.components if each.table == table)
        self.made_up_name = ""
        self.entry: Json = (
            as_written(old, box) if old else {"label": CONTEXT.texts.plain(say(f"workshop-new-{table}"))}
        )
        if old and self.kind.counted_by:
            self.entry["count"] = getattr(options, self.kind.counted_by).get(old.name, self.entry["count"])
        self.effects: tuple[Effect, ...] = old.do if old else ()
        self.attention.focused = "" if old else "field-label"
        self.prepare()
        self.begin()

    def prepare(self) -> None:
        """A subclass may lay out `entry` and `effects` in its own way, and give `written` to match."""

    def written(self, file: RulesFile) -> Json:
        return self.entry | {"do": [as_written(each, file.box) for each in self.effects]}

    def work(self) -> Json:
        return super().work() | {"entry": self.entry, "effects": self.effects}

    def name(self) -> str:
        return str(self.entry.get("label", "").strip() or self.entry.get("name", ""))

    def users(self) -> list[Invention]:
        return [Component(name="", do=self.effects)]

    def puts(self, file: RulesFile) -> list[Put]:
        self.made_up_name = self._free_name(file)
        name = self.entry.get("name", "").strip() or self.made_up_name
        entry = self.written(file) | {"name": name}
        if not looks.is_shipped(self.game.setup, self.table, name):
            self.workshop.check_new(self.table, entry)
        written = without_blanks({key: entry[key] for key in fields_of(self.kind.type) if key in entry})
        return [Put(self.table, written, self.old)]

    def _free_name(self, file: RulesFile) -> str:
        """One that replaces nothing by accident."""
        taken = set(file.understood().components[self.table]) - {self.old.name if self.old else ""}

        def is_taken(name: str) -> object:
            return find_name(name, taken) or find_component(name, self.kind, {})

        return free_name(self.entry.get("label", ""), self.table, is_taken)

    def editors(self, scope: Scope) -> list[Widget]:
        form, entry = self.form, self.entry
        lines = [
            close_line("label", form.text(entry, "label")),
            close_line("label_fr", form.text(entry, "label_fr", say("workshop-optional"))),
            close_line("name", form.text(entry, "name", self.made_up_name)),
        ]
        if looks.is_shipped(self.game.setup, self.table, entry.get("name", "")):
            lines.append(Label(say("workshop-replaces"), theme.SMALL.coloured(theme.BRASS)))
        fields = fields_of(self.kind.type)
        keys = self.order or [key for key in fields if key not in fields_of(Component)]
        lines += [close_line(CAPTIONS.get(key, key), self.control(key, fields[key])) for key in keys]
        return [*lines, *self.effect_lines(scope)]

    def control(self, key: str, field: inspect.Field) -> Widget:
        if key == PICTURE:
            chosen = self.form.picture(self.entry, key, shape=self.workshop.shapes[self.table])
            return Row(chosen, paint_button("paint", self.paint_face))
        return self.workshop.control(self.form, self.entry, key) or self.form.control(self.entry, field)

    def paint_face(self) -> None:
        def take(path: Path) -> None:
            self.form.set(self.entry, PICTURE, path.as_posix())

        start = self.game.setup.pictures.get(getattr(self.shown, PICTURE, ""))
        if Path(written := self.entry.get(PICTURE, "")).is_absolute():
            start = picture_at(written, None)  # The rest of the form may make no sense yet.
        paint_picture(self.app, self.workshop.shapes[self.table], take, start, self.name())

    def effect_lines(self, scope: Scope) -> list[Widget]:
        editor = EffectEditor(replace(scope, in_rule=False, has_unit=scope.box.has_units))
        effects = editor.widget("do", self.effects, partial(self.edit, setattr, self, "effects"))
        return [Space(0), heading(say("workshop-do")), effects]

    def preview(self, scope: Scope) -> list[Widget]:
        if self.shown is None:
            return []
        setup, size = self.game.setup, LARGE_PICTURE if self.kind.counted_by else SMALL_PICTURE
        picture = Image(looks.picture_of(setup, self.shown), size, DIMMED if self.fault else 1)
        return [
            Pinned(picture.named("picture")),
            Label(looks.title_of(setup, self.shown), theme.HEADING, align="centre").named("title"),
            Label(looks.sentence_of(scope.words, self.shown), align="centre").named("sentence"),
        ]
