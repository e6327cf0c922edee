"""The editor of a box: what it holds, the form of one thing, and how that looks."""

from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.core.house_rules import Counter
from game.core.messages import Fault, Message, Wording, fault, say
from game.core.names import find_name, plain
from game.core.options import declared_options
from game.core.protocol import Json
from game.files.house_rules import COUNTERS, RULES
from game.files.language.writing import as_written
from game.files.own_files import stamp
from game.files.rules_file import LONGEST_TITLE
from game.files.sandbox import dropped
from game.files.sandbox.box_file import BOX, CARDS, TYPES, BoxFile, numbered_name
from game.files.toml.converter import LONGEST_TEXT
from game.files.toml.reader import Entry
from game.rules.sandbox import Sandbox
from game.rules.sandbox.box import BOARDS, DECKS, DICE, TOKENS, Options
from game.rules.sandbox.state import Look
from game.ui import theme
from game.ui.app import App
from game.ui.boards.sandbox import pieces
from game.ui.context import CONTEXT
from game.ui.kit.buttons import BARE, DASHED, Button, Clickable
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.text_area import TextArea
from game.ui.kit.widget import Command, Pixel, Widget
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.screens.dialog import problem_line
from game.ui.workshop.form import NO_LIMIT, TEXT_WIDTH, WorkshopDialog, adder
from game.ui.workshop.sandbox.drop_dialog import DropDialog, usable
from game.ui.workshop.sandbox.forms import ThingForm, line, typed_cards
from game.ui.workshop.sandbox.owner import BoxOwner, usual_title
from game.ui.workshop.scope import free_counter_name

SIZE = (960, 720)
LIST_WIDTH, PREVIEW, SMALL_PREVIEW, THUMBNAIL = 250, 190, 92, 32
MOST_PREVIEWED = 5
CARDS_AT_A_TIME = 60
ICONS = {BOARDS.table: "rect", DECKS.table: "cards", TOKENS.table: "ellipse", DICE.table: "die"}
ICONS |= {COUNTERS: "coins"}


class Place(NamedTuple):
    """An entry of a table, or a card of that deck. With no table, it is the box itself."""

    table: str = ""
    entry: int = 0
    card: int | None = None

    @property
    def key(self) -> str:
        if self.card is not None:
            return f"card-{self.card}"
        return f"{self.table}-{self.entry}" if self.table else "the-box"


def _new_name(kind: str) -> str:
    return CONTEXT.texts.plain(say(f"sandbox-box-new-{kind}"))


def edit_box(app: App, owner: BoxOwner, play: Command | None = None) -> None:
    try:
        app.open(BoxDialog(app, owner, play))
    except Fault as error:
        app.report(error)


class BoxDialog(WorkshopDialog):
    """`game` has the box as it could last be read. With `play`, it offers to start a game."""

    def __init__(self, app: App, owner: BoxOwner, play: Command | None) -> None:
        super().__init__(app, BOX.name)
        self.owner, self.play = owner, play
        self.file = owner.box_file()
        self._read_at = self.file.source and stamp(self.file.source)
        self.game: Sandbox = BoxFile().game(owner.seats)[0]
        self.warnings: list[Message] = []
        self.place = Place()
        self.cards_shown = CARDS_AT_A_TIME
        self.begin()

    # The work

    def work(self) -> Json:
        return {"document": self.file.document, "place": self.place}

    def resume(self, work: Json) -> None:
        self.file.document, self.place = work["document"], work["place"]

    def examine(self) -> None:
        self.warnings = []
        self.game, self.warnings = self.file.game(self.owner.seats)

    def write(self) -> Path:
        read_at, self._read_at = self._read_at, self.file.source and stamp(self.file.source)
        if self.file.source and read_at != self._read_at:
            raise fault("sandbox-box-changed-elsewhere", file=self.file.source.name)
        return self.owner.save(self.file)

    def saved(self) -> None:
        """The owner has put it to use."""

    def save(self) -> bool:
        """A shipped box that has not changed needs no copy."""
        if self.is_unsaved:
            return super().save()
        self.app.close(self)
        return True

    def _save_and_play(self) -> None:
        if self.save() and self.play:
            self.play()

    def take_together(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        """One picture goes to the picture field that it is dropped on."""
        if len(paths) == 1 and dropped.is_picture(paths[0]) and self.root.picture_taker(pointer):
            return paths
        if wanted := usable(paths):
            DropDialog.offer(self.app, wanted, self.file, self.owner.seats, self._take_dropped)
        return [each for each in paths if each not in wanted]

    def _take_dropped(self, file: BoxFile) -> None:
        before, self.file.document = self.file.document, file.document
        changed = (
            Place(table, index)
            for table in TYPES
            for index, entry in enumerate(file.document[table])
            if entry not in before[table]
        )
        self.place = next(changed, self.place)
        self.changed()

    def _entry(self, place: Place) -> Json:
        entry: Json = self.file.document[place.table][place.entry]
        return entry if place.card is None else entry[CARDS][place.card]

    def _show(self, place: Place) -> None:
        self.place = place
        self.note_place()
        self.refresh()

    def _add(self, table: str) -> None:
        name = _new_name(table)
        if table == COUNTERS:
            label = numbered_name(name, [each.get("label", "") for each in self.file.document[table]])
            taken = [Counter(name=each["name"]) for each in self.file.document[table]]
            self.file.add(table, "", label=label)["name"] = free_counter_name(label, BOX, taken)
        else:
            self.file.add(table, name)
        self._begin_with(Place(table, len(self.file.document[table]) - 1))

    def _add_card(self) -> None:
        cards = self._entry(self.place._replace(card=None)).setdefault(CARDS, [])
        cards.append({"name": numbered_name(_new_name(CARDS), [each.get("name", "") for each in cards])})
        self.cards_shown = max(self.cards_shown, len(cards))
        self._begin_with(self.place._replace(card=len(cards) - 1))

    def _begin_with(self, place: Place) -> None:
        self.place, self.attention.focused = place, ""
        self.changed()
        self.attention.focused = "field-name"
        things, row = self.find("things"), self.find("add-card") or self.find(place.key)
        if isinstance(things, Scroll) and row:
            things.reveal(row.rect)

    def _remove(self) -> None:
        table, index, card = self.place
        if card is None:
            del self.file.document[table][index]
        else:
            del self.file.document[table][index][CARDS][card]
        self.place = Place() if card is None else Place(table, index)
        self.changed()

    # The list

    def card(self) -> Widget:
        things = Box(Scroll(Column(*self._things(), gap=2)).named("things"), theme.WELL_PLATE, theme.XS)
        adders = [
            adder(f"add-{each}", say(f"sandbox-box-add-{each}"), partial(self._add, each)) for each in TYPES
        ]
        form = Scroll(Column(*self._form())).named(f"form-{self.place}")
        preview = Scroll(Column(*self._preview())).sized(width=PREVIEW + theme.M)
        body = Row(things.sized(width=LIST_WIDTH), form.growing(), preview, gap=theme.L, align="stretch")
        warning = (
            Label(self.warnings[0], theme.NOTE.coloured(theme.BRASS), lines=2) if self.warnings else None
        )
        return self.framed(
            say("sandbox-box-edit"),
            Row(*adders),
            body.growing(),
            problem_line(self.failure or self.fault) or warning,
            self.footer(self.file.target(usual_title()), self._save_and_play if self.play else None),
        ).sized(*SIZE)

    def _things(self) -> list[Widget]:
        title = str(self.file.document["name"]).strip() or usual_title()
        rows = [self._row(Place(), title, say("sandbox-box-itself"), icon_picture("pack", theme.BRASS))]
        for table in TYPES:
            for index, entry in enumerate(self.file.document[table]):
                rows.append(self._thing(Place(table, index), entry))
                if table == DECKS.table and self.place[:2] == (table, index):
                    rows += self._cards(entry)
        return rows

    def _thing(self, place: Place, entry: Json) -> Widget:
        kinds, stock = self._kinds(place), self.game.stock
        picture = icon_picture(ICONS[place.table], theme.MUTED)
        if kinds:
            picture = self._picture(
                stock.looks[kinds[0]], place.table != DECKS.table or place.card is not None
            )
        note = say(f"sandbox-box-add-{place.table if place.card is None else CARDS}")
        if kinds:
            sort = next(sort for sort, table in dropped.TABLE_OF_SORT.items() if table == place.table)
            note = say(f"sandbox-box-count-{sort}", count=sum(stock.counts[key] for key in kinds))
        return self._row(place, entry.get("label") or entry.get("name", ""), note, picture)

    def _cards(self, deck: Json) -> list[Widget]:
        cards, place = typed_cards(deck), self.place
        rows = [
            self._thing(place._replace(card=at), each) for at, each in enumerate(cards[: self.cards_shown])
        ]
        if (more := len(cards) - self.cards_shown) > 0:
            rows.append(Button(say("ui-show-more", count=more), self._show_more, look=DASHED))
        rows.append(adder("add-card", say("sandbox-box-add-cards"), self._add_card))
        return [Box(Column(*rows, gap=2), padding=(theme.L, 0, 0, theme.XS))]

    def _show_more(self) -> None:
        self.cards_shown += CARDS_AT_A_TIME
        self.refresh()

    def _row(self, place: Place, title: Wording, note: Wording, picture: Picture) -> Widget:
        texts = Column(Label(title, theme.STRONG, lines=1), Label(note, theme.SMALL, lines=1), gap=0)
        row = Row(Image(picture, THUMBNAIL), texts.growing())
        plate = theme.CHOSEN_PLATE if place == self.place else BARE
        return Clickable(row, partial(self._show, place), plate, (theme.S, theme.XS)).named(place.key)

    # The form

    def _form(self) -> list[Widget]:
        table, _, card = self.place
        if not table:
            return self._box_lines()
        entry, kinds = self._entry(self.place), self._kinds(self.place)
        look = self.game.stock.looks[kinds[0]] if kinds else None
        key = look and (look.back if table == DECKS.table and card is None else look.picture)
        form = ThingForm(self.form, self.file, table, entry, self.game.setup.pictures.get(key or ""))
        lines = form.lines() if card is None else form.card_lines(self._entry(self.place._replace(card=None)))
        remove = Button(say("workshop-remove"), self._remove, "bin", height=theme.SMALL_BUTTON_HEIGHT)
        kind = say(f"sandbox-box-add-{table if card is None else CARDS}")
        return [heading(kind, remove.named("remove")), *lines]

    def _box_lines(self) -> list[Widget]:
        document = self.file.document
        title = str(document["name"])
        name = TextField(title, self._rename, usual_title(), max(LONGEST_TITLE, len(title)))
        reminder: Json = next(iter(document[RULES]), {})
        written = str(reminder.get(find_name("text", reminder) or "", ""))
        rules = TextArea(written, self._write_rules, say("sandbox-box-rules-hint"), LONGEST_TEXT, rows=8)
        return [
            heading(say("sandbox-box-title"), Space(0)),
            line("name", name.named("field-name").sized(width=TEXT_WIDTH)),
            *self._table_size(),
            heading(say("sandbox-box-rules"), Space(0)),
            rules.named("field-rules"),
        ]

    def _rename(self, name: str) -> None:
        self.file.document.pop("name_fr", None)
        self.form.set(self.file.document, "name", name)

    def _table_size(self) -> list[Widget]:
        def resize(key: str, length: float) -> None:
            whole = int(length) if float(length).is_integer() else length
            self.edit(self.file.set_options, {key: whole}, as_written(Options(), BOX))

        lines = []
        for option in declared_options(BOX.options):
            written = Entry(self.file.document["options"]).find(option.key)
            is_number = written and isinstance(written.value, int | float)
            value = written.value if written and is_number else getattr(self.game.setup.options, option.key)
            limits, key = (option.low or 0, option.high or NO_LIMIT), f"table-{option.key}"
            lines.append(line(key, stepper(key, float(value), limits, partial(resize, option.key), True)))
        return lines

    def _write_rules(self, text: str) -> None:
        """They are the box's first reminder."""
        rules = self.file.document[RULES]
        first = rules[0] if rules else {"name": _new_name(RULES)}
        kept = {key: value for key, value in first.items() if plain(key) not in ("text", "text_fr")}
        rules[:1] = [kept | {"text": text}] if text.strip() else []
        self.changed()

    # The pictures

    def _kinds(self, place: Place) -> list[str]:
        """The keys of the looks that an entry gives."""
        name = str(self._entry(place).get("name", "")).strip()
        deck = str(self._entry(place._replace(card=None)).get("name", "")).strip()
        if place.card is not None:
            return [key] if (key := f"{deck}/{name}") in self.game.stock.looks else []

        def is_of_entry(look: Look) -> bool:
            is_named = name == (look.home if look.sort == "card" else look.name)
            return is_named and dropped.TABLE_OF_SORT[look.sort] == place.table

        return [key for key, look in self.game.stock.looks.items() if is_of_entry(look)]

    def _picture(self, look: Look, is_up: bool = True, face: int = 0) -> Picture:
        return pieces.picture(pieces.side_of(look, self.game.setup.pictures, is_up, face))

    def _preview(self) -> list[Widget]:
        table, _, card = self.place
        looks = [self.game.stock.looks[key] for key in self._kinds(self.place)] if table else []
        if not looks:
            return [Label(say(f"sandbox-box-about-{table or 'box'}"), theme.QUIET)]
        look = looks[0]
        if table == DECKS.table and card is None:
            sides = [self._picture(look, False), *map(self._picture, looks[:MOST_PREVIEWED])]
        elif table == DICE.table:
            sides = [self._picture(look, face=face) for face in range(len(look.faces))][: MOST_PREVIEWED + 1]
        else:
            return [Pinned(Image(self._picture(look), PREVIEW).named("picture"))]
        return [Flow(*(Image(each, SMALL_PREVIEW) for each in sides), gap=theme.XS).named("picture")]
