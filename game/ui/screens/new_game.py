"""The menu's side panel: seats, level and house rules for a new game."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from pygame import Surface

from game.catalogue import game_class
from game.core.messages import Fault, Wording, say
from game.core.options import MOST_COPIES, Option, declared_options
from game.core.protocol import AnyGame
from game.core.setup import HUMAN, Seat, seat_name
from game.core.teams import team_name
from game.files.differences import differences
from game.files.option_values import added_names, seat_file_names
from game.files.own_files import ARMIES, own_files, rules_of
from game.files.setups import level_files, make_setup
from game.files.tutorials import tutorial_of
from game.ui import theme
from game.ui.app import App
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT
from game.ui.kit.buttons import BARE, DASHED, FLAT, PRIMARY, Button, Clickable, Segment, segments
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Image, Label, heading, icon
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Tip, Widget
from game.ui.paint.cache import cached
from game.ui.paint.teams import team_picture
from game.ui.screens import routes
from game.ui.screens.box_editor import box_editor_of
from game.ui.screens.browser import own_file_entry
from game.ui.screens.dialog import Entry, choice_entries, open_popup, problem_line
from game.ui.screens.lobby import Lobby, take_file
from game.ui.screens.options_form import OPTIONS, OptionsDialog, option_control

LONGEST_NAME = 24
MOST_SUMMED_UP = 4
START_HEIGHT, OPTION_HEIGHT = 56, 42
KINDS = (Segment(HUMAN, None, "person", say("ui-a-person")), Segment("bot", None, "bot", say("ui-a-bot")))


@cached
def level_picture(game: AnyGame, size: int) -> Surface:
    return showcase_of(game.box.name).level_picture(game, size)


class NewGamePanel:
    def __init__(self, app: App, lobby: Lobby) -> None:
        self.app = app
        self.lobby = lobby
        self.showcase = showcase_of(lobby.name)

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        change(*arguments)
        self.lobby.check()
        self.app.screens[0].refresh()

    def start(self) -> None:
        routes.start_game(self.app, self.lobby)

    def widget(self) -> Widget:
        lobby = self.lobby
        title = Column(
            Label(say("ui-new-game"), theme.CAPITALS.coloured(theme.BRASS)),
            Label(say(f"{lobby.name}-title"), theme.TITLE, lines=1),
            gap=theme.XS,
        )
        level = [Space(theme.XS), *self._level()] if lobby.record.levels else []
        warnings = [Label(each, theme.SMALL.coloured(theme.BRASS), lines=3) for each in lobby.warnings[:3]]
        # A scenario sets the seats, so it is chosen first.
        first = [*level[1:], *warnings, Space(theme.XS), *self._seats()]
        lines = first if lobby.game.seats_needed else [*self._seats(), *level, *warnings]
        if editor := box_editor_of(self.app, lobby.name):
            form = Column(*editor.menu_lines(), *first)
        else:
            form = Column(*lines, Space(theme.XS), *self._house_rules())
        start = Button(say("ui-start"), None if lobby.problem else self.start, "play", PRIMARY, START_HEIGHT)
        column = Column(
            Box(title, padding=(theme.S, theme.S, theme.S, theme.XS)),
            Scroll(form).named(f"form-{lobby.name}").growing(),
            self._notice(),
            problem_line(lobby.problem),
            self._learn(),
            start.named("start"),
        )
        return Box(column, theme.PANEL_PLATE, theme.S + 2)

    def _notice(self) -> Widget | None:
        """A dialog over the menu shows it instead."""
        return self.app.notices.card() if len(self.app.screens) == 1 else None

    def _learn(self) -> Widget | None:
        tutorial = tutorial_of(self.lobby.name)
        if tutorial is None:
            return None
        learn = partial(routes.show_tutorial, self.app, tutorial)
        return Button(say("tutorial-learn"), learn, "bulb").named("learn")

    def _seats(self) -> list[Widget]:
        lobby = self.lobby
        count = Label(say("ui-count-of", count=len(lobby.seats), most=lobby.box.most_seats), theme.NOTE)
        if lobby.game.seats_needed:
            count = Label(str(len(lobby.seats)), theme.NOTE).explained(say("ui-seats-set-by-scenario"))
        seats = map(self._seat, range(len(lobby.seats)))
        return [heading(say("ui-seats"), count), *seats, *self._seat_adder(), *self._teams()]

    def _teams(self) -> list[Widget]:
        """At a table of two, they are among the other options."""
        lobby = self.lobby
        options = (each for each in declared_options(lobby.box.options) if each.kind == "teams")
        if lobby.teams:
            # Who is against whom speaks for itself, and needs the whole line.
            return [Pinned(option_control(self.app, lobby, each, self.edit)) for each in options]
        return [self._option_line(each) for each in options if len(lobby.seats) > 2]

    def _team_chooser(self, seat: int) -> Widget | None:
        """A seat may join any team, or start the next."""
        teams = self.lobby.teams
        if seat >= len(teams):
            return None
        offered = sorted({*teams, min(set(range(len(teams) + 1)) - set(teams))})
        join = partial(self.edit, self.lobby.set_team, seat)
        entries = [
            Entry(
                f"join-{each}",
                team_name(each),
                partial(join, each),
                picture=team_picture(each),
                chosen=each == teams[seat],
            )
            for each in offered
        ]
        mark = Image(team_picture(teams[seat]), theme.XL)
        button = Clickable(mark, partial(open_popup, self.app, f"team-{seat}", entries), BARE, 0)
        return button.named(f"team-{seat}").explained(Tip(team_name(teams[seat]), say("core-team-change")))

    def _seat_adder(self, height: float = theme.BUTTON_HEIGHT) -> list[Widget]:
        add = Button(say("ui-add-seat"), partial(self.edit, self.lobby.add_seat), "plus", DASHED, height)
        has_room = len(self.lobby.seats) < (self.lobby.game.seats_needed or self.lobby.box.most_seats)
        return [add.named("add-seat")] if has_room else []

    def _seat(self, index: int) -> Widget:
        lobby, seat = self.lobby, self.lobby.seats[index]
        known = index < len(lobby.setup.seats)
        kind = segments(
            f"seat-{index}",
            KINDS,
            HUMAN if seat.is_human else "bot",
            lambda chosen: self.edit(lobby.set_kind, index, HUMAN if chosen == HUMAN else lobby.usual_bot),
        )
        corner = [each for each in (self._team_chooser(index), self._remover(index)) if each]
        pictured = known and not CONTEXT.compact
        row = Row(
            Image(self.showcase.seat_picture(lobby.game, index), 38) if pictured else None,
            Column(self._name(index), self._seat_file(index) if known else None, gap=0).growing(),
            kind if lobby.bots else None,
            Column(*corner, gap=2, align="centre") if corner else None,
            gap=theme.XS,
        )
        return Box(row, theme.ROW_PLATE, (theme.S, theme.XS))

    def _name(self, index: int) -> Widget:
        seat = self.lobby.seats[index]
        if not seat.is_human:
            return self._bot_chooser(index, seat.kind, partial(self.edit, self.lobby.set_kind, index))

        def rename(name: str) -> None:
            # The games share their players' names.
            for lobby in {self.lobby, *self.app.lobbies.values()}:
                lobby.rename(index, name)
            self.app.change_settings(names=self.lobby.names)
            self.app.top.refresh()

        field = TextField(seat.name, rename, seat_name(Seat(), index), LONGEST_NAME, theme.STRONG)
        field.plate = None
        return field.named(f"name-{index}").sized(height=24).explained(say("ui-type-a-name"))

    def _bot_chooser(self, seat: int, level: str, choose: Callable[[str], object]) -> Widget:
        labels = {each: say(f"ui-bot-{each}", fallback=each) for each in self.lobby.bots}
        entries = choice_entries(
            "level", labels, level, choose, lambda each: say(f"ui-bot-{each}-help", fallback="")
        )
        return self._chooser(f"bot-{seat}", labels[level], theme.STRONG, lambda: entries)

    def _remover(self, seat: int) -> Widget | None:
        if len(self.lobby.seats) <= (self.lobby.game.seats_needed or self.lobby.box.fewest_seats):
            return None
        remove = Button(None, partial(self.edit, self.lobby.remove_seat, seat), "cross", FLAT, theme.XL)
        return remove.named(f"remove-{seat}").explained(say("ui-remove-seat"))

    def _chooser(
        self, key: str, label: Wording, style: theme.TextStyle, entries: Callable[[], list[Entry]]
    ) -> Widget:
        """The entries are asked for at the click, since some are read from the disk."""
        row = Row(Label(label, style, lines=1).growing(), icon("down", theme.MUTED, 14), gap=2)
        button = Clickable(row, lambda: open_popup(self.app, key, entries()), BARE, (theme.S, 2, theme.XS, 2))
        return Pinned(button.named(key), across="start")

    def _seat_file(self, index: int) -> Widget | None:
        lobby = self.lobby
        note = self.showcase.seat_note(lobby.game, index)
        if lobby.box.seat_files is None:
            return Box(Label(note, theme.SMALL, lines=1), padding=(theme.S, 2)) if note else None
        choose = partial(self.edit, lobby.set_seat_file, index)

        def all_entries() -> list[Entry]:
            entries = [
                Entry(
                    f"pick-{name}",
                    self.showcase.seat_file_label(lobby.game, name),
                    partial(choose, name),
                    self.showcase.seat_file_note(lobby.game, name),
                    picture=self.showcase.seat_file_picture(lobby.game, name),
                    chosen=name == lobby.seat_files()[index],
                )
                for name in seat_file_names(lobby.name, added_names(lobby.setup))
            ]
            drop = partial(self.edit, lobby.drop_pick, index)
            usual = [Entry("drop-pick", say("ui-level-seat-file"), drop, icon_name="undo")]
            own_file = own_file_entry(
                self.app, say("ui-own-file"), ".toml", choose, sheets=lobby.box.has_units
            )
            others = [*entries, *self._army_entries(index), own_file]
            return others + usual if index in lobby.picks else others

        return self._chooser(f"seat-file-{index}", note, theme.SMALL, all_entries)

    def _army_entries(self, seat: int) -> list[Entry]:
        if not self.lobby.record.army_builder:
            return []
        own = [
            Entry(
                f"own-{each.key}",
                each.name,
                partial(self.edit, self.lobby.set_seat_file, seat, each.path),
                each.path.name,
                chosen=each.path == self.lobby.seat_files()[seat],
            )
            for each in own_files(ARMIES, self.lobby.name)
        ]
        build = partial(self._build_army, seat)
        return [*own, Entry("build-army", say("workshop-build-army"), build, icon_name="pencil")]

    def _build_army(self, seat: int) -> None:
        self.app.open(self.lobby.record.load("army_builder")(self.app, self.lobby, seat))

    def _level(self) -> list[Widget]:
        game, language = self.lobby.game, CONTEXT.texts.language
        texts = Column(
            Label(game.setup.level.title(language), theme.STRONG, lines=2),
            Label(self.showcase.level_summary(game), theme.SMALL, lines=2),
            gap=0,
        )
        picture = Image(partial(level_picture, game), 44 if CONTEXT.compact else 56)
        row = Row(picture, texts.growing(), icon("down", theme.MUTED), gap=theme.M)
        button = Clickable(row, self._choose_level, theme.ROW_PLATE, (theme.M, theme.S)).named("level")
        briefing = game.setup.level.text("briefing", language)
        title = say("ui-scenario" if game.seats_needed else "ui-level")
        return [heading(title, Space(0)), button.explained(briefing or None), *self._summary()]

    def _summary(self) -> list[Widget]:
        """What a scenario is fought for. Its first section lists that."""
        sections = self.showcase.scenario(self.lobby.game)
        items = [each for each in sections[0].items if each.title] if sections else []
        lines = [
            Row(Image(each.picture, theme.L), Label(each.title, theme.SMALL, lines=2).growing()).explained(
                Tip(each.title, each.detail)
            )
            for each in items[:MOST_SUMMED_UP]
        ]
        return [Box(Column(*lines, gap=2), padding=(theme.M, 0)).named("summary")] if lines else []

    def _set_level(self, path: Path) -> None:
        take_file(self.app, self.lobby, path, partial(self.edit, self.lobby.set_level, path))

    def _choose_level(self) -> None:
        entries = [entry for path in level_files(self.lobby.name) if (entry := self._level_entry(path))]
        own_file = own_file_entry(self.app, say("ui-own-file"), ".tmx", self._set_level)
        open_popup(self.app, "level", [*entries, None, own_file])

    def _level_entry(self, path: Path) -> Entry | None:
        try:
            game = game_class(self.lobby.name)(make_setup(self.lobby.name, level=path, rules=rules_of(path)))
        except Fault:
            return None
        note, rules_name = self.showcase.level_summary(game), game.setup.rules_title
        return Entry(
            f"level-{path.stem}",
            game.setup.level.title(CONTEXT.texts.language),
            partial(self._set_level, path),
            say("pack-with-rules", level=note, rules=rules_name) if rules_name else note,
            picture=partial(level_picture, game),
            chosen=game.setup.level == self.lobby.setup.level,
        )

    def _link(self, key: str, label: Wording, command: Command) -> Widget:
        row = Row(Label(label, theme.STRONG.sized(13), lines=1).growing(), icon("right", theme.MUTED))
        return Clickable(row, command, BARE, (theme.S, 0)).named(key).sized(height=OPTION_HEIGHT)

    def _show_rules(self, tab: str) -> None:
        self.app.open(OptionsDialog(self.app, self.lobby, tab))

    def _house_rules(self) -> list[Widget]:
        lobby = self.lobby
        changed = len(differences(lobby.setup))
        count = say("ui-changed-count", count=changed) if changed else ""
        links, options = self._rules_links(), self._featured_options()
        # A low window shows only the first lines, and the links lead to all the rest.
        lines = [*links, *options] if CONTEXT.compact else [*options, *links]
        divided = [widget for line in lines for widget in (Divider(), line)][1:]
        rules = Box(Column(*divided, gap=0), theme.ROW_PLATE, theme.XS)
        return [heading(say("ui-house-rules"), Label(count, theme.NOTE.coloured(theme.BRASS))), rules]

    def _featured_options(self) -> list[Widget]:
        lobby = self.lobby
        options = {each.key: each for each in declared_options(lobby.box.options)}
        lines = [self._option_line(options[key]) for key in self.showcase.featured_options]
        for key, name in self.showcase.featured_counts:
            if (count := getattr(lobby.setup.options, key).get(name)) is not None:
                change = partial(self.edit, lobby.set_count, key, name)
                control = stepper(f"option-{key}-{name}", count, (0, MOST_COPIES), change)
                text = f"{lobby.name}-featured-{name}"
                lines.append(self._line(Tip(say(text), say(f"{text}-help")), control))
        return lines

    def _option_line(self, option: Option) -> Widget:
        lobby = self.lobby
        about = Tip(option.label(lobby.name), option.help(lobby.name), option.rule)
        return self._line(about, option_control(self.app, lobby, option, self.edit))

    def _line(self, about: Tip, control: Widget) -> Widget:
        label = Label(about.title, theme.STRONG.sized(13), lines=2).explained(about)
        row = Row(label.growing(), control)
        return Box(row, padding=(theme.S, 0, theme.XS, 0)).sized(height=OPTION_HEIGHT)

    def _rules_links(self) -> list[Widget]:
        lobby = self.lobby
        name = lobby.setup.rules_title or say("ui-all-house-rules")
        links = [self._link("all-options", name, partial(self._show_rules, OPTIONS))]
        if lobby.tables:
            show = partial(self._show_rules, lobby.tables[0])
            links.append(self._link("workshop", say("workshop-open"), show))
        if self.lobby.record.army_builder:
            links.append(self._link("army-builder", say("workshop-build-army"), partial(self._build_army, 0)))
        return links
