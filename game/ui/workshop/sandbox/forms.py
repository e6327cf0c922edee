"""The form of each thing that a box holds."""

import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from game.core.effects import LARGEST_COUNTER
from game.core.messages import Wording, say
from game.core.options import MOST_COPIES
from game.core.protocol import Json
from game.files.house_rules import COUNTERS
from game.files.named_pictures import SUFFIXES as PICTURE_SUFFIXES
from game.files.own_files import is_shipped
from game.files.sandbox.box_file import BACK, CARDS, TYPES, BoxFile
from game.files.spreadsheets import SUFFIXES
from game.files.spreadsheets.documents import SHEET
from game.files.spreadsheets.linked import PICTURES
from game.files.toml.converter import LONGEST_TEXT, fields_of
from game.rules.sandbox.box import BOARDS, DECKS, DICE, POKER_CARD, TOKENS
from game.rules.sandbox.faces import COLOURS, in_full
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.kit.buttons import BARE, Button, Clickable, Segment, segments
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Image, Label
from game.ui.kit.layout import Column, Flow, Row
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Widget
from game.ui.paint.plates import dot
from game.ui.paint.sprites import ROUND, Shape
from game.ui.screens.browser import ask_for_folder, ask_to_open
from game.ui.screens.picture_choice import paint_button, paint_picture
from game.ui.theme import Plate
from game.ui.workshop.form import TEXT_WIDTH, Form, bare, limits_of, tool

CAPTION_WIDTH = 130
SWATCH, HEX_WIDTH = 18, 84
SWATCHES = (*COLOURS, "#E0A526", "#D9622B", "#F6EEDA", "#26222B")
HEX = re.compile("#?([0-9a-fA-F]{6})")
CHOSEN_SWATCH = Plate(None, rim=theme.BRASS, rim_width=2, corner=theme.PILL)
LENGTHS = (0.5, 1000)
BOARD_PIXELS = 4096
TALLIES = (-LARGEST_COUNTER, LARGEST_COUNTER)
COUNTS = (0, MOST_COPIES)


def line(key: str, control: Widget) -> Widget:
    about = say(f"sandbox-box-help-{key}")
    caption = Label(say(f"sandbox-box-field-{key}"), theme.STRONG.sized(13), lines=2)
    caption.explained(about if CONTEXT.texts.has(about.key) else None)
    return Row(caption.sized(width=CAPTION_WIDTH), control)


def card_shape(size: Any) -> Shape:
    return Shape(size[0] / size[1])


def token_shape(outline: str) -> Shape:
    return ROUND if outline == "round" else Shape(longest_side=ROUND.longest_side)


def board_shape(ratio: float | None) -> Shape:
    return Shape(ratio, longest_side=BOARD_PIXELS)


class _FacesField(TextField):
    """What is typed stays on show, though its spaces and last comma are not kept."""

    def inherit(self, old: "_FacesField") -> None:
        if old.editing and _faces_in(old.value) == _faces_in(self.value):
            self.value = old.value
        super().inherit(old)


def _faces_in(typed: str) -> list[str]:
    return [each.strip() for each in typed.split(",") if each.strip()]


class ThingForm:
    """The lines for one `entry` of a `table`. `picture` has the bytes of the one that it names, if any."""

    def __init__(self, form: Form, file: BoxFile, table: str, entry: Json, picture: bytes | None) -> None:
        self.form, self.file, self.table, self.entry, self.picture = form, file, table, entry, picture
        self.set = partial(form.set, entry)

    def lines(self) -> list[Widget]:
        by_table: dict[str, Callable[[], list[Widget]]] = {
            BOARDS.table: self._board,
            DECKS.table: self._deck,
            TOKENS.table: self._tokens,
            DICE.table: self._dice,
            COUNTERS: self._counter,
        }
        return by_table[self.table]()

    def _value(self, key: str) -> Any:
        return self.entry.get(key, fields_of(TYPES[self.table])[key].default)

    def _name(self) -> Widget:
        return line("name", self.form.text(self.entry, "name"))

    def _count(self) -> Widget:
        return line("count", self.form.number(self.entry, "count", self.entry.get("count", 1), COUNTS))

    def _length(self, key: str, value: float | None = None) -> Widget:
        length = float(value or self._value(key))
        return stepper(f"field-{key}", length, LENGTHS, partial(self.set, key), is_length=True)

    def _choice(self, key: str, *values: str) -> Widget:
        choices = [Segment(each, say(f"sandbox-box-{key}-{each}")) for each in values]
        return line(key, segments(f"field-{key}", choices, self._value(key), partial(self.set, key)))

    def _picture(self, key: str, shape: Shape) -> Widget:
        def take(path: Path) -> None:
            self.set(key, path.as_posix())

        paint = partial(paint_picture, self.form.app, shape, take, self.picture, self.entry.get("name", ""))
        field = self.form.picture(self.entry, key, shape=shape)
        return line(key, Column(field, paint_button(f"paint-{key}", paint), gap=theme.XS, align="start"))

    def _colour(self) -> Widget:
        """A second click on a colour gives the usual one back."""
        chosen = in_full(self.entry["colour"]).upper() if self.entry.get("colour") else ""

        def swatch(index: int, colour: str) -> Widget:
            picture = Image(lambda size: dot(size, colour, theme.WELL), SWATCH)
            choose = partial(self.set, "colour", "" if colour == chosen else colour)
            button = Clickable(picture, choose, CHOSEN_SWATCH if colour == chosen else BARE, 3)
            return button.named(f"colour-{index}")

        def typed(text: str) -> None:
            if (found := HEX.fullmatch(text.strip())) or not text:
                self.set("colour", f"#{found[1]}" if found else "")

        field = TextField(self.entry.get("colour", ""), typed, "#rrggbb", len("#rrggbb"))
        swatches = Flow(*(swatch(*each) for each in enumerate(SWATCHES)), gap=0).growing()
        row = Row(swatches, field.named("field-colour").sized(width=HEX_WIDTH), gap=theme.XS)
        return line("colour", row.sized(width=TEXT_WIDTH))

    def _board(self) -> list[Widget]:
        width, depth = self._value("width"), self._value("depth")
        fix = Button(say("sandbox-box-own-depth"), partial(self.set, "depth", width), height=28)
        free = tool("depth-usual", "undo", say("sandbox-box-usual-depth"), partial(self.set, "depth", None))
        return [
            self._name(),
            self._picture("picture", board_shape(width / depth if depth else None)),
            line("width", self._length("width")),
            line("depth", Row(self._length("depth"), free) if depth else fix.named("depth-own")),
            self._choice("grid", "none", "square", "hex"),
            *([] if self._value("grid") == "none" else [line("cell", self._length("cell"))]),
            self._colour(),
        ]

    def _tokens(self) -> list[Widget]:
        return [
            self._name(),
            self._count(),
            self._choice("shape", "round", "square", "hex"),
            line("size", self._length("size")),
            self._colour(),
            self._picture("picture", token_shape(self._value("shape"))),
            line("bag", self.form.text(self.entry, "bag", say("sandbox-box-no-bag"))),
        ]

    def _dice(self) -> list[Widget]:
        faces = self._value("faces")
        is_numbered = isinstance(faces, int)
        numbers = bare(fields_of(TYPES[self.table])["faces"].type)

        def change_kind(kind: str) -> None:
            if kind == "numbers" and not is_numbered:
                self.set("faces", max(len(faces), 2))
            elif kind == "words" and is_numbered:
                self.set("faces", [str(each + 1) for each in range(min(faces, 20))])

        kinds = [Segment(each, say(f"sandbox-box-faces-{each}")) for each in ("numbers", "words")]
        if is_numbered:
            control = line("face-count", self.form.number(self.entry, "faces", faces, limits_of(numbers)))
        else:
            field = _FacesField(", ".join(faces), lambda typed: self.set("faces", _faces_in(typed)))
            control = line("face-list", field.named("field-faces").sized(width=TEXT_WIDTH))
        return [
            self._name(),
            self._count(),
            line("faces", segments("faces", kinds, "numbers" if is_numbered else "words", change_kind)),
            control,
            line("size", self._length("size")),
            self._colour(),
        ]

    def _counter(self) -> list[Widget]:
        """Its name in files stays, so a counter in play keeps its values under a new label."""

        def relabel(label: str) -> None:
            self.entry["label_fr"] = ""
            self.set("label", label)

        label = TextField(self.entry.get("label", ""), relabel, self.entry["name"], 40)
        start = self._value("start")
        low, high = self.entry.get("min", TALLIES[0]), self.entry.get("max", TALLIES[1])
        return [
            line("name", label.named("field-name").sized(width=TEXT_WIDTH)),
            self._choice("per", "seat", "table"),
            line("start", self.form.number(self.entry, "start", start, (low, high))),
        ]

    def _deck(self) -> list[Widget]:
        size = list(self._value("size"))

        def side(key: str, index: int) -> Widget:
            def resize(length: float) -> None:
                self.set("size", [length if place == index else each for place, each in enumerate(size)])

            return line(key, stepper(f"field-{key}", float(size[index]), LENGTHS, resize, is_length=True))

        browse_sheets = partial(ask_to_open, self.form.app, SUFFIXES, start=Path.home())
        return [
            self._name(),
            line(SHEET, self._link(SHEET, "file", browse_sheets)),
            line(
                PICTURES,
                self._link(PICTURES, "folder", partial(ask_for_folder, self.form.app, PICTURE_SUFFIXES)),
            ),
            self._picture(BACK, card_shape(size)),
            self._colour(),
            side("width", 0),
            side("height", 1),
        ]

    def _link(self, key: str, icon_name: str, browse: Callable[[Callable[[Path], None]], None]) -> Widget:
        def take(path: Path) -> None:
            self.set(key, path.absolute().as_posix())

        written = self.entry.get(key)
        label: Wording = Path(written).name if written else say(f"sandbox-box-choose-{key}")
        button = Button(label, partial(browse, take), icon_name, height=theme.SMALL_BUTTON_HEIGHT)
        clear = tool(f"field-{key}-remove", "cross", say("workshop-remove"), partial(self.set, key, ""))
        row = Row(button.named(f"field-{key}").growing(), clear if written else None, gap=theme.XS)
        if not written:
            return row.sized(width=TEXT_WIDTH)
        path = self.file.path_of(written)
        where = say("sandbox-box-copied-on-saving") if is_shipped(path) else str(path)
        return Column(row, Label(where, theme.SMALL, lines=4), gap=2).sized(width=TEXT_WIDTH)

    def card_lines(self, deck: Json) -> list[Widget]:
        """Where the entry is one of that deck's."""

        def write(text: str) -> None:
            self.entry["text_fr"] = ""
            self.set("text", text)

        text = TextArea(self.entry.get("text", ""), write, say("workshop-optional"), LONGEST_TEXT, rows=4)
        return [
            self._name(),
            self._count(),
            line("text", text.named("field-text").sized(width=TEXT_WIDTH)),
            self._picture("picture", card_shape(deck.get("size", POKER_CARD))),
            self._colour(),
        ]


def typed_cards(deck: Json) -> list[Json]:
    cards: list[Json] = deck.get(CARDS, [])
    return cards
