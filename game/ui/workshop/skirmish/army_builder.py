"""The army builder."""

from copy import deepcopy
from functools import partial
from pathlib import Path

from msgspec.structs import replace
from pygame import Rect, Surface

from game.catalogue import game_class
from game.core.box import Box
from game.core.marks import PICTURE
from game.core.messages import Fault, Wording, in_both_languages, say
from game.core.protocol import Json
from game.core.setup import Setup
from game.files.abilities import ability_tables
from game.files.folders import ASSETS
from game.files.house_rules import read_document
from game.files.language.writing import as_written, without_blanks
from game.files.named_pictures import kept_beside, picture_at, picture_keys, picture_path
from game.files.option_values import read_seat_file, seat_file_in, seat_file_names
from game.files.own_files import ARMIES, SUFFIX, Stamp, is_shipped, own_files, place_for, stamp, write_toml
from game.files.spreadsheets.export import seat_listing
from game.files.texts import located
from game.files.toml.reader import Entry as Written
from game.files.toml.reader import read_toml
from game.rules.skirmish.armies import (
    MOST_UNITS,
    Army,
    Profile,
)
from game.rules.skirmish.book import Options
from game.rules.skirmish.colours import shades_of
from game.rules.skirmish.game import Skirmish
from game.rules.skirmish.problems import army_problems
from game.ui import theme
from game.ui.app import App
from game.ui.boards.skirmish.figures import figure_of
from game.ui.boards.skirmish.pieces import CROWN, Look, base_picture
from game.ui.context import CONTEXT, px
from game.ui.kit.buttons import Button, Clickable, Segment, segments
from game.ui.kit.labels import Canvas, Image, Label, icon
from game.ui.kit.layout import Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Tip, Widget
from game.ui.paint.plates import paint_plate
from game.ui.paint.sprites import ROUND, Picture
from game.ui.screens import routes
from game.ui.screens.dialog import Entry, open_popup, problem_line, unless_unsaved
from game.ui.screens.lobby import Lobby
from game.ui.screens.picture_choice import Taken, crop_picture
from game.ui.screens.sheet_export import export_button, offer_export
from game.ui.theme import Plate
from game.ui.workshop.abilities import AbilitiesOwner
from game.ui.workshop.army_colours import colours_page
from game.ui.workshop.form import WorkshopDialog, adder, tool
from game.ui.workshop.lists import Inventions
from game.ui.workshop.skirmish.unit_form import unit_form

SIZE = (1000, 820)
LIST_WIDTH, GAUGE_HEIGHT, BASE_PICTURE = 320, 10, 34
GAUGE_OVERRUN = 1.15
NEW_UNIT = {"models": 5, "cost": 60}
ROOM_CHECK_DELAY = 0.4
"""Trying a deployment is too slow to do at every keystroke."""
MOST_PROBLEMS = 3
UNITS = "units"
TABS = (UNITS, "colours", "rules", "spells")


def _shipped_path(name: str) -> Path:
    return ASSETS / ARMIES / f"{name}{SUFFIX}"


def _read(lobby: Lobby, path: Path) -> Army:
    army = read_seat_file(path, lobby.box)
    assert isinstance(army, Army)
    return army


def _abilities_as_written(path: Path, box: Box) -> Json:
    """They stay as their author spelt them, until they are edited."""
    found = ((table, read_document(path, box).find(table)) for table in ability_tables(box))
    return {table: deepcopy([each.value for each in entry.items()]) for table, entry in found if entry}


def _cost(models: int, cost: int) -> Wording:
    return say("workshop-unit-cost", models=models, cost=cost, pa=models * cost)


class ArmyBuilder(WorkshopDialog):
    """Units on the left, one unit's profile on the right, and the PA against its limits above.

    It starts from the army that its seat has, and saving gives the result to that seat.
    """

    def __init__(self, app: App, lobby: Lobby, seat: int) -> None:
        super().__init__(app, lobby.name)
        self.lobby = lobby
        assert isinstance(lobby.game, Skirmish)
        self.limits_rule = lobby.game.book.terms.battle_rule
        self.seat = seat
        self.shipped = {path: _read(lobby, path) for path in map(_shipped_path, seat_file_names(lobby.name))}
        self.source: Path | None = None
        self.army: Json = {}
        self.chosen = 0
        self.understood: Army | None = None
        self.problems: list[Wording] = []
        self._room_check_at: float | None = None
        self._stamp: Stamp = None
        self.tab = UNITS
        self._fielded: Army | None = None
        """The army as it last made sense."""
        self.abilities = AbilitiesOwner(lambda: self.army, self._setup_with_it, self.changed)
        present = lobby.seat_files()[seat]
        self.load(None)
        self.load(present if isinstance(present, Path) else _shipped_path(present))

    @property
    def units(self) -> list[Json]:
        units: list[Json] = self.army["units"]
        return units

    @property
    def pa(self) -> int:
        return sum(unit["models"] * unit["cost"] for unit in self.units)

    def load(self, path: Path | None) -> None:
        """None is a blank army. A copy of a shipped one takes a name of its own."""
        try:
            blank = {"units": [self._blank_unit()]}
            army = as_written(_read(self.lobby, path), self.lobby.box) if path else blank
            army |= _abilities_as_written(path, self.lobby.box) if path else {}
        except Fault as fault:
            self.failure = located(fault)
            return
        if path is None or is_shipped(path):
            name = CONTEXT.texts.plain(say("workshop-my-army"))
            army = army | {"game": self.lobby.name, "name": name, "name_fr": ""}
        self.army, self.source = army, path
        self.chosen = min(self.chosen, len(self.units) - 1)
        self._stamp = stamp(path) if path else None
        self.begin()

    def work(self) -> Json:
        return {"army": self.army, "chosen": self.chosen}

    def resume(self, work: Json) -> None:
        self.army, self.chosen = work["army"], work["chosen"]

    def files_changed(self) -> None:
        if self.source and not self.is_unsaved and stamp(self.source) != self._stamp:
            self.load(self.source)
        super().files_changed()

    def _blank_unit(self) -> Json:
        name = CONTEXT.texts.plain(say("workshop-new-unit"))
        return as_written(Profile(name=name, cost=0), self.lobby.box) | NEW_UNIT

    def _document(self) -> Json:
        return without_blanks(self.army) | {
            "name": self.army["name"].strip(),
            "units": [_unit_as_saved(each) for each in self.units],
        }

    def examine(self) -> None:
        self.understood, self.problems = None, []
        self.abilities.forget()
        if not self.army["name"].strip():
            raise Fault(say("workshop-army-needs-name"))
        box = self.lobby.box
        army = seat_file_in(Written(self._document()), box)
        assert isinstance(army, Army)
        self.understood = self._fielded = army
        self._find_problems(with_room=False)
        if army.has_abilities:
            self.abilities.game_under(self.abilities.rules_file())
        self._room_check_at = CONTEXT.now + ROOM_CHECK_DELAY

    def _setup_with_it(self) -> Setup:
        """Its rules may also name the units of the other seats."""
        setup = self.lobby.setup
        files = [setup.seat_files[seat % len(setup.seat_files)] for seat in range(len(setup.seats))]
        files[self.seat] = self._fielded or files[self.seat]
        return replace(setup, seat_files=tuple(files))

    def update(self) -> None:
        if self._room_check_at is not None and CONTEXT.now >= self._room_check_at:
            self._room_check_at, before = None, self.problems
            self._find_problems(with_room=True)
            if self.problems != before:
                self.refresh()

    def _find_problems(self, with_room: bool) -> None:
        if self.understood is None:
            return
        setup = replace(self.lobby.setup, seat_files=(self.understood,) * len(self.lobby.setup.seats))
        game = game_class(setup.game)(setup)
        assert isinstance(game, Skirmish)
        found = list(army_problems(game.book, self.understood))
        if with_room:
            crowded = (each for each in game.problems() if each.code == "no_room")
            found += [each for each in crowded if each.args["seat"] == self.seat]
        self.problems = [each.citing_rule(setup.game) for each in found]

    def _target(self) -> Path:
        """A file that was edited elsewhere during this work is left alone, so that both versions are kept."""
        is_as_read = self.source is not None and stamp(self.source) == self._stamp
        return place_for(self.source if is_as_read else None, ARMIES, self.army["name"])

    def write(self) -> Path:
        path = self._target()
        try:
            before = read_toml(path)
        except Fault:
            before = None
        document = self._document()
        for table, key in picture_keys(document):
            table[key] = kept_beside(picture_path(table[key].strip(), self.source), path)
        write_toml(path, document, before)
        self.lobby.set_seat_file(self.seat, path)
        return path

    def saved(self) -> None:
        self.lobby.check()

    @property
    def may_play(self) -> bool:
        return not (self.fault or self.problems)

    def _save_and_play(self) -> None:
        if self.save():
            routes.start_game(self.app, self.lobby)

    def _export(self) -> None:
        army, box = self.understood, self.lobby.box
        assert army is not None
        written = {table[key] for table, key in picture_keys(self._document())}
        pictures = {key: data for key in written if (data := picture_at(key, self.source))}
        offer_export(self.app, box, [seat_listing(army, box)], pictures, army.name, self._use_sheet)

    def _use_sheet(self, path: Path) -> None:
        self.lobby.set_seat_file(self.seat, path)
        self.lobby.check()
        self.load(path)
        self.app.tell_files_changed()

    def card(self) -> Widget:
        name = self.form.text(self.army, "name", prefix="army").explained(say("workshop-army-name"))
        start = Button(say("workshop-start-from"), self._choose_start, "folder").named("start-from")
        tabs = [Segment(each, say(f"workshop-army-tab-{each}")) for each in TABS]
        export = export_button(self._export if self.understood else None)
        right = Column(
            Row(segments("army-tab", tabs, self.tab, self._show), Space(), export), self._page().growing()
        )
        body = Row(self._roster().sized(width=LIST_WIDTH), right.growing(), gap=theme.XL, align="stretch")
        faults = [each for each in (self.failure, self.fault, *self.problems) if each][:MOST_PROBLEMS]
        return self.framed(
            say("workshop-army-of", seat=self.lobby.setup.seat_name(self.seat)),
            Row(name, start, self._budget().growing(), gap=theme.L),
            body.growing(),
            Column(*map(problem_line, faults), gap=0).named("problems") if faults else None,
            self.footer(self._target(), self._save_and_play),
        ).sized(*SIZE)

    def _show(self, tab: str) -> None:
        self.tab = tab
        self.refresh()

    def _page(self) -> Widget:
        if self.tab == UNITS:
            setup = self.lobby.setup.without_abilities()
            own = self._fielded.spells if self._fielded else ()
            known = replace(setup, components={"spells": (*setup.components["spells"], *own)})
            unit = self.units[self.chosen]
            page = Scroll(unit_form(self.form, unit, known)).named("profile")
            return page.taking_pictures(self._cropping_for(unit))
        if self.tab == "colours":
            page = Scroll(colours_page(self.form, self.army, self._base(self.army, CROWN))).named("colours")
            return page.taking_pictures(self._cropping_for(self.army))
        _, *lists = Inventions(self.app, self.abilities).page(self.tab)
        about = Label(say(f"workshop-army-about-{self.tab}"), theme.NOTE)
        return Scroll(Column(about, *lists)).named(f"army-{self.tab}")

    def _base(self, table: Json, figure: str) -> Picture:
        """With the picture of a unit, or of the army."""
        colour = self._fielded.colour if self._fielded else ""
        photo = picture_at(table.get(PICTURE, ""), self.source)
        return base_picture(Look(self.seat, figure, photo, shades_of(colour) if colour else None))

    def _figure(self, index: int) -> str:
        """While the army has a problem, its units have no profiles to go by."""
        units = self._fielded.units if self._fielded else ()
        return figure_of(units[index]) if len(units) == len(self.units) else str(self.units[index]["role"])

    def _cropping_for(self, table: Json) -> Taken:
        def take(path: Path) -> None:
            self.form.set(table, PICTURE, path.as_posix())

        return partial(crop_picture, self.app, ROUND, take)

    def _choose_start(self) -> None:
        def entry(key: str, label: Wording, note: Wording, path: Path | None) -> Entry:
            load = partial(self.load, path)
            return Entry(key, label, partial(unless_unsaved, self.app, self.is_unsaved, load), note)

        shipped = (
            entry(f"army-{path.stem}", army.label, say("workshop-pa", pa=army.pa), path)
            for path, army in self.shipped.items()
        )
        own = (
            entry(f"own-{each.key}", each.name, each.path.name, each.path)
            for each in own_files(ARMIES, self.lobby.name)
        )
        blank = entry("blank", say("workshop-blank-army"), "", None)
        open_popup(self.app, "start-from", [blank, None, *shipped, *own])

    def _budget(self) -> Widget:
        options, pa = self.lobby.setup.options_as(Options), self.pa
        low, high = options.min_pa, options.max_pa
        if (low, high) == (Options().min_pa, Options().max_pa):
            return Label(say("workshop-pa", pa=pa), theme.SUBTITLE, align="right").named("pa")
        is_legal = low <= pa <= high
        colour = theme.MINT if is_legal else theme.RED_LIGHT
        scale = max(high * GAUGE_OVERRUN, pa, low, 1)

        def paint(surface: Surface, box: Rect) -> None:
            paint_plate(surface, Plate(theme.WELL, rim=theme.LINE, corner=theme.PILL), box)
            filled = Rect(box.topleft, (max(box.height, box.width * pa / scale), box.height))
            paint_plate(surface, Plate(colour, corner=theme.PILL), filled)
            for limit in (low, high):
                mark = Rect(box.left + box.width * limit / scale, box.top, px(2), box.height)
                surface.fill(theme.BRASS, mark.inflate(0, px(theme.XS + 2)))

        limits = say("workshop-pa-range", rule=self.limits_rule, low=low, high=high)
        figures = Row(
            icon("check" if is_legal else "warn", colour),
            Label(say("workshop-pa", pa=pa), theme.SUBTITLE.coloured(colour)).named("pa"),
            Label(limits, theme.NOTE, align="right").growing(),
        )
        gauge = Column(figures, Canvas(paint).sized(height=GAUGE_HEIGHT), gap=theme.XS)
        return gauge.explained(Tip(body=say("workshop-pa-help"), rule=self.limits_rule))

    def _roster(self) -> Widget:
        add = self._choose_unit if len(self.units) < MOST_UNITS else None
        lines = Column(*map(self._unit_line, range(len(self.units))), gap=theme.XS)
        # With a new key it scrolls to the chosen unit, which a new line or a problem could push out of sight.
        roster = Scroll(lines, f"unit-{self.chosen}").named(f"roster-{len(self.units)}-{bool(self.problems)}")
        return Column(roster.growing(), adder("add-unit", say("workshop-add-unit"), add))

    def _unit_line(self, index: int) -> Widget:
        unit = self.units[index]
        cost = _cost(unit["models"], unit["cost"])
        name = in_both_languages(unit["name"], unit.get("name_fr", ""))
        remove = self.form.then(self._remove, index) if len(self.units) > 1 else None
        row = Row(
            Image(self._base(unit, self._figure(index)), BASE_PICTURE),
            Column(Label(name, theme.STRONG, lines=1), Label(cost, theme.SMALL, lines=1), gap=0).growing(),
            tool(f"remove-{index}", "bin", say("workshop-remove"), remove),
        )
        plate = theme.ACTIVE_PLATE if index == self.chosen else theme.ROW_PLATE
        button = Clickable(row, partial(self._choose, index), plate, (theme.S, theme.XS + 1))
        return button.named(f"unit-{index}").taking_pictures(self._cropping_for(unit))

    def _choose(self, index: int) -> None:
        self.chosen, self.tab = index, UNITS
        self.note_place()
        self.refresh()

    def _remove(self, index: int) -> None:
        del self.units[index]
        self.chosen = min(self.chosen - (index < self.chosen), len(self.units) - 1)

    def _add(self, unit: Json) -> None:
        self.units.append(unit)
        self.chosen = len(self.units) - 1

    def _choose_unit(self) -> None:
        profiles: dict[str, Profile] = {}
        for army in sorted(self.shipped.values(), key=lambda each: -each.pa):
            profiles |= {unit.name: unit for unit in army.units if unit.name not in profiles}
        then = partial(self.form.then, self._add)
        ready_made = (
            Entry(
                f"add-{name}",
                unit.label,
                then(as_written(unit, self.lobby.box)),
                _cost(unit.models, unit.cost),
                picture=self._base({}, figure_of(unit)),
            )
            for name, unit in profiles.items()
        )
        blank = Entry("add-blank", say("workshop-new-unit"), then(self._blank_unit()), icon_name="plus")
        copied = deepcopy(self.units[self.chosen])
        twin = Entry("add-copy", say("workshop-copy-unit"), then(copied), icon_name="file")
        open_popup(self.app, "add-unit", [blank, twin, None, *ready_made])


def _unit_as_saved(unit: Json) -> Json:
    tags = [each.strip() for each in unit.get("tags", []) if each.strip()]
    return without_blanks(unit | {"tags": tags}) | {"name": unit["name"]}
