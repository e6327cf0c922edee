"""Cards, tiles, abilities and units, large and with their words: all those of a set-up, or of one pile."""

from collections.abc import Sequence
from functools import partial

from game.core.messages import Wording, say
from game.core.protocol import AnyGame
from game.ui import theme
from game.ui.app import App
from game.ui.boards.illustrator import Exhibit, Groups, illustrator_of
from game.ui.context import words
from game.ui.kit.buttons import Button
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row, in_rows
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Widget
from game.ui.screens.searching import SearchDialog
from game.ui.theme import Plate

SIZE, SEARCH_WIDTH = (1120, 860), 300
ACROSS, PICTURE, AT_ONCE = 4, 150, 120
SCORES_ACROSS = 3
CARD = Plate("#FDF6E5", "#EFE1C2")
TEXT = theme.NOTE.coloured(theme.INK_SOFT, theme.INK)


class GalleryDialog(SearchDialog):
    """A large box is shown `AT_ONCE` things at a time."""

    def __init__(self, app: App, title: Wording, groups: Groups) -> None:
        super().__init__(app)
        self.title = title
        self.groups = groups
        self.first = 0

    def look_for(self, typed: str) -> None:
        self.first = 0
        super().look_for(typed)

    def _turn_to(self, first: int) -> None:
        self.first, self.page = first, self.page + 1
        self.refresh()

    def _is_wanted(self, group: Wording, each: Exhibit) -> bool:
        told = (group, each.title, each.note, *each.lines)
        return not self.search.words or self.search.is_in(" ".join(map(words, told)))

    def card(self) -> Widget:
        found = [
            (place, each)
            for place, (title, exhibits) in enumerate(self.groups)
            for each in exhibits
            if self._is_wanted(title, each)
        ]
        lines: list[Widget] = []
        for place, (title, _) in enumerate(self.groups):
            if cards := [_card(each) for at, each in found[self.first : self.first + AT_ONCE] if at == place]:
                lines += [heading(title), *in_rows(cards, ACROSS, theme.M, "stretch")]
        status = self.found_line(len(found)) if self.search.words else "" if found else say("gallery-empty")
        bar = Row(
            self.search_field().sized(width=SEARCH_WIDTH),
            Label(status, theme.QUIET, lines=1).growing(),
            *(self._pager(len(found)) if len(found) > AT_ONCE else ()),
        )
        page = Scroll(self.marked(Column(*lines, gap=theme.M))).named(self.page_key)
        return self.framed(self.title, bar, page.growing()).sized(*SIZE)

    def _pager(self, count: int) -> list[Widget]:
        first, end = self.first, min(self.first + AT_ONCE, count)
        return [
            Label(say("gallery-page", first=first + 1, last=end, count=count), theme.QUIET),
            Button(None, partial(self._turn_to, first - AT_ONCE) if first else None, "left").named("earlier"),
            Button(None, partial(self._turn_to, end) if end < count else None, "right").named("later"),
        ]


def _card(exhibit: Exhibit) -> Widget:
    scores: list[Widget] = [
        Column(
            Label(value, theme.NAME.coloured(theme.INK), 1, "centre"),
            Label(name, TEXT.sized(11), 1, "centre"),
            gap=0,
        )
        for name, value in exhibit.scores
    ]
    column = Column(
        Pinned(Image(exhibit.picture, PICTURE)),
        Label(exhibit.title, theme.NAME.coloured(theme.INK), align="centre"),
        Label(exhibit.note, theme.SMALL.coloured("#8A5A14"), align="centre") if exhibit.note else None,
        Divider(theme.PAPER_LINE) if exhibit.lines else None,
        *in_rows(scores, SCORES_ACROSS, 0),
        *(Label(line, TEXT) for line in exhibit.lines),
        gap=theme.XS,
    )
    return Box(column, CARD, (theme.S + 2, theme.M))


def show_gallery(app: App, game: AnyGame, state: object = None) -> None:
    name = game.box.name
    title = say("gallery-of", game=say(f"{name}-title"))
    app.open(GalleryDialog(app, title, illustrator_of(name).groups(game, state)))


def show_pile(app: App, title: Wording, newest_first: Sequence[Exhibit]) -> None:
    placed = [each._replace(note=say("gallery-place", place=at)) for at, each in enumerate(newest_first, 1)]
    app.open(GalleryDialog(app, title, [(say("gallery-newest-first", count=len(placed)), placed)]))
