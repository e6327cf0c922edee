"""The list of saved games, each with its picture, players and date."""

from datetime import datetime
from functools import partial
from itertools import islice
from operator import length_hint
from pathlib import Path

import pygame
from pygame import Rect, Surface

from game.catalogue import FOR_A_REVIEW, games_with
from game.core.messages import Fault, Message, Wording, say
from game.core.setup import name_among
from game.core.teams import members, versus
from game.files.saves.folder import SaveSummary, delete_save, save_files, summaries
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import FLAT, PRIMARY, Button, Clickable
from game.ui.kit.labels import Canvas, Label, chip
from game.ui.kit.layout import Column, Row, Space
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.paint.cache import cached
from game.ui.paint.plates import plate_picture
from game.ui.paint.sprites import art, masked, put
from game.ui.screens import routes
from game.ui.screens.dialog import Answer, Dialog, Question, when
from game.ui.theme import Plate

SIZE = (720, 640)
PICTURE = (132, 88)
PAGE = 30
BLANK = Plate(theme.FELT, corner=theme.S)


@cached
def _picture(path: Path, _saved: datetime, size: tuple[int, int]) -> Surface:
    blank = plate_picture(BLANK, size).copy()
    try:
        whole = pygame.image.load(path).convert()
    except (OSError, pygame.error):
        put(blank, art("ui/logo", size[1] // 2), blank.get_rect().center)
        return blank
    part = whole.subsurface(Rect((0, 0), size).fit(whole.get_rect()))
    return masked(pygame.transform.smoothscale(part, size), blank)


def save_picture(save: SaveSummary) -> Widget:
    return Canvas(lambda surface, box: surface.blit(_picture(save.picture_path, save.time, box.size), box))


def save_title(save: SaveSummary) -> Message:
    return say("ui-joined", first=say(f"{save.game}-title"), second=save.level_title(CONTEXT.texts.language))


def save_players(save: SaveSummary) -> Wording:
    names = [name_among(save.seats, seat) for seat in range(len(save.seats))]
    teams = save.options.teams if len(save.options.teams) == len(names) else ()
    sides = members(teams).values() if teams else [list(range(len(names)))]
    return versus(say("ui-list", items=tuple(names[seat] for seat in seats)) for seats in sides)


def save_status(save: SaveSummary) -> Wording:
    if save.line == "experiment":
        return say("ui-finished-experiment" if save.over else "ui-experiment")
    if save.over:
        names = tuple(name_among(save.seats, seat) for seat in save.winners)
        return say("ui-won-by", names=say("ui-list", items=names)) if names else say("ui-finished-level")
    return say("ui-old-line") if save.is_branch else ""


class SavedGames(Dialog):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.saves: list[SaveSummary] = []
        self._unread = iter(save_files())
        self._show_more()
        self.attention.focused = "save-0" if self.saves else "open"

    def card(self) -> Widget:
        lines = [self._line(index, save) for index, save in enumerate(self.saves)]
        if left := length_hint(self._unread):
            lines.append(Button(say("ui-show-more", count=left), self._show_more).named("show-more"))
        listing = Scroll(Column(*(lines or [Label(say("ui-no-saves"), theme.QUIET)]))).named("saves")
        browse = Button(say("ui-open"), self.close_then(partial(routes.browse, self.app)), "folder")
        footer = Row(browse.named("open"), Space())
        return self.framed(say("ui-saved-games"), listing.growing(), footer).sized(*SIZE)

    def _show_more(self) -> None:
        self.saves += islice(summaries(self._unread), PAGE)
        self.refresh()

    def _line(self, index: int, save: SaveSummary) -> Widget:
        status = save_status(save)
        facts = say("ui-joined", first=when(save.time), second=say("ui-actions", count=save.steps))
        title, players = save_title(save), save_players(save)
        about = say("ui-joined", first=title, second=players) if save.given_name else players
        texts = Column(
            Label(save.given_name or title, theme.NAME, lines=1),
            Label(about, theme.QUIET, lines=1),
            Row(Label(facts, theme.SMALL, lines=1), chip(status, theme.LINE) if status else None),
            gap=2,
        )
        delete = Button(None, partial(self._ask_to_delete, save), "bin", FLAT).explained(say("ui-delete"))
        picture = save_picture(save).sized(*PICTURE)
        row = Row(
            picture, texts.growing(), self._review(index, save), delete.named(f"delete-{index}"), gap=theme.L
        )
        line = Clickable(row, partial(routes.open_file, self.app, save.path), theme.ROW_PLATE, theme.S)
        return line.named(f"save-{index}").explained(save.path.name)

    def _review(self, index: int, save: SaveSummary) -> Widget | None:
        if not (save.over and save.game in games_with(*FOR_A_REVIEW)):
            return None
        review = partial(routes.review_save, self.app, save.path)
        button = Button(say("review-title"), review, "rise", height=theme.SMALL_BUTTON_HEIGHT)
        return button.named(f"review-{index}").explained(say("review-help"))

    def _ask_to_delete(self, save: SaveSummary) -> None:
        delete = Answer("delete", say("ui-delete"), partial(self._delete, save), PRIMARY)
        body = say("ui-delete-explanation", title=save_title(save), players=save_players(save))
        self.app.open(Question(self.app, say("ui-delete-question"), body, delete))

    def _delete(self, save: SaveSummary) -> None:
        try:
            delete_save(save.path)
        except Fault as fault:
            self.app.report(fault)
        else:
            self.saves.remove(save)
        self.app.tell_files_changed()
