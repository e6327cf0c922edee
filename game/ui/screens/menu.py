"""The menu: a box for each game, Continue, a card for each tool, and the new game's panel."""

from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING

import pygame
from pygame import Rect, Surface

from game.catalogue import CATALOGUE, EDITOR_PICTURE, FOR_THE_LAB, game_class
from game.core.messages import Wording, say
from game.files.kinds import FileKind
from game.files.own_files import Stamp, stamp
from game.files.saves import saves_folder
from game.files.saves.folder import SaveSummary, game_to_continue
from game.files.texts import LANGUAGES
from game.files.tiled.editing.saving import unsaved_levels
from game.ui import theme
from game.ui.app import TITLE, App
from game.ui.boards import showcase_of
from game.ui.context import CONTEXT, px, words
from game.ui.keys import Key
from game.ui.kit.buttons import CHOSEN, Button, Clickable, paint_focus
from game.ui.kit.labels import Canvas, Image, Label, icon
from game.ui.kit.layout import Box, Column, Flow, Layers, Pinned, Row
from game.ui.kit.widget import Attention, Command, Pixel, Tip, Widget
from game.ui.notices import Notice
from game.ui.paint import sprites, svg, text
from game.ui.paint.cache import cached
from game.ui.paint.plates import dot, paint_plate, plate_picture
from game.ui.paint.sprites import resting_art
from game.ui.screen import Screen
from game.ui.screens import routes
from game.ui.screens.backdrop import Cloth, Wood
from game.ui.screens.box_editor import box_editor_of
from game.ui.screens.dialog import choice_entries, open_popup, unless_unsaved, when
from game.ui.screens.gallery import show_gallery
from game.ui.screens.lobby import Lobby, lobby_of, take_file
from game.ui.screens.new_game import NewGamePanel
from game.ui.screens.rules_page import RulesPage
from game.ui.screens.saved_games import SavedGames, save_picture, save_players, save_status, save_title
from game.ui.screens.scores import Scores
from game.ui.screens.settings import SettingsDialog
from game.ui.theme import Plate, TextStyle

if TYPE_CHECKING:
    from game.files.own_files import Pack

CARDS_HEIGHT, COMPACT_CARDS_HEIGHT = 152, 136
LEAST_PANEL_WIDTH = 280
WATCH_SECONDS = 0.5
SIZE = (360, 440)
BAND, CROWDED_BAND = 92, 136
ROOMY_BOXES = 3
"""More boxes than this are narrow, so their words take more lines."""
RISE = 14
DEPTH = 9
TITLE_SIZE, TITLE_HEIGHT, TITLE_WIDTH = 0.17, 0.15, 0.76
"""As shares of the lid."""
BADGE = 34
BAR_HEIGHTS = (0.12, 0.2, 0.32, 0.5, 0.76, 0.92, 1, 0.9, 0.72, 0.52, 0.4, 0.24, 0.2, 0.18, 0.12, 0.16)
BAR_COLOUR = "#4E9E82"
BAR_SHARE = 0.76


class LobbyScreen(Screen):
    """A cloth, and a side panel that sets up `game`. The files of its lobby are watched."""

    def __init__(self, app: App, game: str) -> None:
        super().__init__(app)
        self.game = game
        self.wood, self.cloth = Wood(), Cloth()
        self._watched_at = CONTEXT.now

    @property
    def lobby(self) -> Lobby:
        return lobby_of(self.app, self.game)

    @abstractmethod
    def key_commands(self, ctrl: bool) -> dict[str, Command]: ...

    def shortcut(self, key: Key) -> bool:
        command = self.app.quit if key.ctrl and key.name == "q" else self.key_commands(key.ctrl).get(key.name)
        if command:
            command()
        return command is not None

    def watch_files(self) -> bool:
        if abs(CONTEXT.now - self._watched_at) < WATCH_SECONDS:
            return False
        self._watched_at = CONTEXT.now
        return self.lobby.reread()

    def paint(self, surface: Surface) -> None:
        self.lay_out()
        self.wood.paint(surface, hidden=self.cloth.rect)
        super().paint(surface)

    def side_by_side(self, on_cloth: Widget, panel: Widget) -> Widget:
        margin, width = CONTEXT.measures.margin, max(CONTEXT.measures.side_panel, LEAST_PANEL_WIDTH)
        cloth = Layers(self.cloth, on_cloth)
        row = Row(cloth.growing(), panel.sized(width=width), gap=margin, align="stretch")
        return Box(row, padding=margin)


class Menu(LobbyScreen):
    def __init__(self, app: App, game: str = "") -> None:
        known = (each for each in (game, app.settings.last_game, *CATALOGUE) if each in CATALOGUE)
        super().__init__(app, next(known))
        self._to_continue: tuple[Stamp, SaveSummary | None] | None = None
        self.scores = Scores(app)

    @property
    def panel(self) -> NewGamePanel:
        return NewGamePanel(self.app, self.lobby)

    def choose(self, game: str) -> None:
        self.game = game
        self.refresh()

    def files_changed(self) -> None:
        self._to_continue = None
        self.app.ledger.look_again()
        super().files_changed()

    def update(self) -> None:
        self.scores.update()

    def ask_before_leaving(self, then: Command) -> None:
        unless_unsaved(self.app, any(each.is_unsaved for each in self.app.screens), then)

    def _game_to_continue(self) -> SaveSummary | None:
        """The saves are looked through again only once their folder has changed."""
        now = stamp(saves_folder())
        if self._to_continue is None or self._to_continue[0] != now:
            self._to_continue = now, game_to_continue()
        return self._to_continue[1]

    def take_file(self, kind: FileKind, path: Path) -> None:
        """Put a level, house rules or a seat's file into its game's new game."""
        self.choose(kind.game)
        lobby = self.lobby
        takers: dict[str, Callable[[Path], None]] = {
            "level": lobby.set_level,
            "rules": lobby.set_rules,
            "seat_file": partial(lobby.set_seat_file, 0),
        }
        self._take(path, partial(takers[kind.kind], path))

    def take_together(self, paths: list[Path], pointer: Pixel) -> list[Path]:
        for editor in filter(None, (box_editor_of(self.app, game) for game in CATALOGUE)):
            paths = editor.take_on_menu(self, paths)
        return paths

    def take_pack(self, pack: "Pack", path: Path) -> None:
        self.choose(pack.game)
        self._take(path, partial(self.lobby.set_all, pack.level, pack.rules, pack.options))

    def _take(self, path: Path, change: Command) -> None:
        has_told = take_file(self.app, self.lobby, path, partial(self.panel.edit, change))
        if not (has_told or self.lobby.problem):
            self.app.notices.post(Notice(say("ui-file-taken", name=path.name)))

    def show_rules(self) -> None:
        cited = self.shown_tip()
        self.app.open(RulesPage(self.app, self.game, self.lobby.setup, cited.rule if cited else ""))

    def key_commands(self, ctrl: bool) -> dict[str, Command]:
        if ctrl:
            return {"o": partial(routes.browse_from_menu, self.app)}
        return {"f1": self.show_rules, "enter": self.panel.start}

    def floating_notice(self) -> None:
        """It is in the panel, where it hides nothing."""

    def build(self) -> Widget:
        compact = CONTEXT.compact
        gap = theme.L if compact else theme.XXL
        boxes = [GameBox(game, game == self.game, partial(self.choose, game)).growing() for game in CATALOGUE]
        content = Column(
            self._header(),
            Pinned(self._score(), across="end"),
            Row(*boxes, gap=gap, align="stretch").growing(),
            self._cards().sized(height=COMPACT_CARDS_HEIGHT if compact else CARDS_HEIGHT),
            gap=theme.M,
        )
        padding = (theme.XL + theme.XS, theme.XL + theme.XS) if compact else (44, 36, 44, 44)
        return self.side_by_side(Box(content, padding=padding), self.panel.widget())

    def _header(self) -> Widget:
        compact = CONTEXT.compact
        title = Column(
            Label(TITLE, theme.BANNER.sized(36) if compact else theme.BANNER),
            Label(say("ui-motto"), theme.BODY.sized(13 if compact else 16).coloured("#B9DCCB"), lines=1),
            gap=0,
        )
        spoken = CONTEXT.texts.language
        languages = choice_entries(
            "language", LANGUAGES, spoken, lambda code: self.app.change_settings(language=code)
        )
        language = Button(LANGUAGES[spoken], partial(open_popup, self.app, "language", languages), "globe")
        settings = Button(None, lambda: self.app.open(SettingsDialog(self.app)), "sliders")
        rules = Button(None if compact else say("ui-rules"), self.show_rules, "book")
        gallery = Button(
            None if compact else say("ui-gallery"),
            lambda: show_gallery(self.app, self.lobby.game),
            "cards",
        )
        return Row(
            Image(partial(resting_art, "ui/logo"), 60 if compact else 80),
            title.growing(),
            rules.named("rules").explained(say("ui-rules-of", game=say(f"{self.game}-title"))),
            gallery.named("gallery").explained(say("gallery-help")),
            language.named("language"),
            settings.named("settings").explained(say("ui-settings")),
            gap=theme.M,
        )

    def _score(self) -> Widget:
        """That of the new game's players, if they have one, or else of those who played last."""
        seats, results = self.lobby.setup.seats, self.app.ledger.results
        if results and not self.scores.between(seats).seeds:
            seats = results[0].seats
        return self.scores.button(seats, theme.BUTTON_PLATE)

    def _cards(self) -> Widget:
        save = self._game_to_continue()
        first = self._continue_card(save) if save else self._welcome_card()
        record = CATALOGUE[self.game]
        tools = [editor_card(self.app, self.game)] if record.editor else []
        tools += [lab_card(self.app, self.game)] if record.has(*FOR_THE_LAB) else []
        gap = theme.M if CONTEXT.compact else theme.L
        return Row(first.growing(2), *(each.growing(1) for each in tools), gap=gap, align="stretch")

    def _open_button(self, label: Wording | None) -> Widget:
        height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT
        button = Button(label, partial(routes.browse_from_menu, self.app), "folder", height=height)
        return button.named("open").explained(Tip(say("ui-open-title"), say("ui-open-help")))

    def _welcome_card(self) -> Widget:
        compact = CONTEXT.compact
        texts = Column(
            Label(say("ui-welcome"), theme.NAME if compact else theme.SUBTITLE),
            Label(say("ui-welcome-help"), theme.SMALL if compact else theme.QUIET, lines=3).growing(),
            Row(self._open_button(say("ui-open-title"))),
            gap=2,
        )
        return Box(texts, theme.CARD_PLATE, theme.M if compact else theme.L)

    def _continue_card(self, save: SaveSummary) -> Widget:
        height = theme.SMALL_BUTTON_HEIGHT if CONTEXT.compact else theme.BUTTON_HEIGHT
        label = say("ui-watch" if save.over else "ui-continue")
        resume = Button(label, partial(routes.open_file, self.app, save.path), "play", CHOSEN, height)
        others = Button(say("ui-all-saved-games"), lambda: self.app.open(SavedGames(self.app)), height=height)
        caption: Wording = when(save.time)
        if save.line != "played":
            caption = say("ui-joined", first=save_status(save), second=caption)
        title = Column(
            Label(caption, theme.CAPITALS.coloured(theme.BRASS), lines=1),
            Label(say(f"{save.game}-title"), theme.SUBTITLE, lines=1).explained(save_title(save)),
            gap=2,
        )
        texts = Column(
            Row(title.growing(), self._open_button(None), align="start"),
            Label(save_players(save), theme.QUIET, lines=1).growing(),
            Row(resume.named("continue"), others.named("saved-games")),
            gap=2,
        )
        picture = None if CONTEXT.compact else save_picture(save).sized(width=136)
        return Box(Row(picture, texts.growing(), gap=theme.L, align="stretch"), theme.CARD_PLATE, theme.L)


@cached
def _lid(game: str, size: tuple[int, int], band_height: int) -> Surface:
    showcase = showcase_of(game)
    width, height = size
    band = Rect(0, height - band_height, width, band_height)
    lid = sprites.clear(size)
    lid.blit(showcase.cover((width, band.top)))
    paint_plate(lid, Plate(*showcase.box_colours, corner=0), band)
    title = words(say(f"{game}-title"))
    style = text.in_pixels(TextStyle(theme.DISPLAY_BLACK, 1, 1.3, "#FFF0C8"), width * TITLE_SIZE)
    style = style.sized(style.size * min(1, width * TITLE_WIDTH / text.width_of(title, style)))
    lettering = sprites.haloed(text.line_picture(title, style), theme.SHADOW, px(3), 0.7, (0, px(3)))
    sprites.put(lid, lettering, (width / 2, band.top * TITLE_HEIGHT + px(theme.XS)))
    inset = px(7)
    border = svg.rounded(inset, inset, width - 2 * inset, height - 2 * inset, px(6))
    border += svg.outline([band.topleft, band.topright], closed=False)
    lid.blit(svg.render(svg.stroke(border, "#F3D9A0", CONTEXT.scale, 0.45), size))
    return sprites.masked(lid, plate_picture(Plate(theme.WHITE), size))


@cached
def _closed_box(game: str, size: tuple[int, int], band_height: int, chosen: bool) -> Surface:
    depth = px(DEPTH)
    box = sprites.clear((size[0] + 2 * depth, size[1] + 2 * depth))
    lid = Rect((depth, depth), size)
    side = Plate(*showcase_of(game).box_colours, rim="#00000F")
    paint_plate(box, side, lid.move(depth * 2 // 3, depth))
    box.blit(_lid(game, size, band_height), lid)
    if not chosen:
        return sprites.haloed(box, theme.SHADOW, px(10), 0.6, (px(4), px(8)))
    paint_plate(box, Plate(None, rim="#F7D784", rim_width=2.5), lid.inflate(px(3), px(3)))
    return sprites.haloed(box, theme.BRASS, px(18), 0.85)


def _facts(game: str) -> Widget:
    box, minutes = game_class(game).box, showcase_of(game).minutes
    players = say("ui-player-range", fewest=box.fewest_seats, most=box.most_seats)
    if box.fewest_seats == box.most_seats:
        players = say("ui-player-count", count=box.most_seats)
    style = theme.SMALL.coloured("#E4D8C4")
    facts = [("person", players)]
    if minutes:
        facts.append(("hourglass", say("ui-minutes", count=minutes)))
    rows = (Row(icon(name, theme.BRASS, 14), Label(fact, style), gap=5) for name, fact in facts)
    return Flow(*rows, gap=theme.XS if CONTEXT.compact else theme.M, align="centre")


class GameBox(Clickable):
    def __init__(self, game: str, chosen: bool, choose: Command) -> None:
        style = theme.BODY.sized(13) if CONTEXT.compact else theme.STRONG.sized(15)
        self.band, lines = (CROWDED_BAND, 4) if len(CATALOGUE) > ROOMY_BOXES else (BAND, 2)
        tagline = Label(say(f"{game}-tagline"), style, lines, "centre")
        words_below = Column(tagline, _facts(game), gap=theme.XS + 2)
        side = theme.S + 2 if CONTEXT.compact else theme.L
        band = Box(Pinned(words_below, across="stretch"), padding=(side, 0, side, theme.S))
        super().__init__(Pinned(band.sized(height=self.band), "stretch", "end"), choose)
        self.key = f"game-{game}"
        self.game = game
        self.chosen = chosen

    def measure(self, width: int) -> Pixel:
        return px(SIZE[0]), px(SIZE[1])

    def place(self, box: Rect) -> None:
        shape = Rect(0, 0, min(box.width, px(SIZE[0])), min(box.height - px(RISE), px(SIZE[1])))
        shape.height = min(shape.height, round(shape.width * 1.15) + px(self.band))
        shape.center = box.center
        super().place(shape.move(0, -px(RISE) if self.chosen else 0))

    def paint(self, surface: Surface, attention: Attention) -> None:
        picture = _closed_box(self.game, self.rect.size, px(self.band), self.chosen)
        sprites.put(surface, picture, self.rect.center)
        if attention.hovered == self.key and not self.chosen:
            paint_plate(surface, Plate(theme.WHITE, opacity=0.07), self.rect)
            paint_plate(surface, Plate(None, rim=theme.BRASS), self.rect)
        Widget.paint(self, surface, attention)
        paint_focus(surface, self, attention, theme.ROW_CORNER)
        if self.chosen:
            corner = (self.rect.right - px(theme.S), self.rect.top + px(theme.XS))
            sprites.put(surface, dot(px(BADGE), "#F0C468", "#5A3F14"), corner)
            sprites.put(surface, sprites.icon("check", px(theme.ICON), theme.INK), corner)


def tool_card(picture: Widget, title: Wording, line: Wording, command: Command) -> Widget:
    """The picture gets the height that the words leave."""
    compact = CONTEXT.compact
    name = Label(title, theme.NAME if compact else theme.SUBTITLE, lines=1)
    about = Label(line, theme.SMALL if compact else theme.QUIET, lines=2)
    texts = Column(Row(name.growing(), icon("right", theme.BRASS, theme.L), gap=0), about, gap=0)
    padding = theme.M if compact else theme.L
    return Clickable(Column(picture.growing(), texts), command, theme.CARD_PLATE, padding)


def _paint_bars(surface: Surface, box: Rect) -> None:
    paint_plate(surface, Plate(theme.WELL, corner=theme.BUTTON_CORNER), box)
    room = box.inflate(-px(theme.XL), -px(theme.M))
    step = room.width / len(BAR_HEIGHTS)
    for place, share in enumerate(BAR_HEIGHTS):
        bar = Rect(0, 0, step * BAR_SHARE, room.height * share)
        bar.midbottom = round(room.left + step * (place + 0.5)), room.bottom
        pygame.draw.rect(surface, theme.BRASS if share == 1 else BAR_COLOUR, bar, border_radius=px(2))


def lab_card(app: App, game: str) -> Widget:
    enter = partial(routes.show_lab, app, game)
    return tool_card(Canvas(_paint_bars), say("lab-title"), say("lab-card-line"), enter).named("lab")


def editor_card(app: App, game: str) -> Widget:
    def enter() -> None:
        from game.ui.editor.screen import opener

        opener(app).offer(game)

    line = say("editor-card-unsaved" if unsaved_levels() else "editor-card-help")
    return tool_card(Canvas(resolve_name(EDITOR_PICTURE)), say("editor-title"), line, enter).named("editor")
