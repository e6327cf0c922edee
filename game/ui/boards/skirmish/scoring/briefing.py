"""The briefing: the scenario's story and terms, beside a map with its objectives numbered."""

from pygame import FRect, Rect, Surface

from game.core.messages import say
from game.files.differences import differences_of
from game.rules.skirmish.field import Field
from game.rules.skirmish.game import AnySkirmish
from game.ui import theme
from game.ui.boards.sections import PAGE, PAGE_KEY, Section, section_lines, story_lines
from game.ui.boards.skirmish import ground, objects, pieces
from game.ui.boards.skirmish.painter import Painter, Sheets, dashed, width_of
from game.ui.boards.skirmish.scoring import marks
from game.ui.boards.skirmish.scoring.sections import objective_key, rule_item, sections_of
from game.ui.context import px
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Attention, Pixel, Widget
from game.ui.paint import sprites, svg
from game.ui.paint.scenery import clipped
from game.ui.table.camera import Camera

FRAME = 2.0
"""In centimetres, round the table."""
SEAT_MARK = 26


class BriefingMap(Widget):
    """The table before anyone deploys. The objective under the pointer is lit."""

    def __init__(self, field: Field) -> None:
        super().__init__()
        self.field = field
        self.outlines = {
            index: marks.outlines_of(field, each) for index, each in enumerate(field.book.objectives)
        }
        self._picture = Surface((0, 0))
        self._sheets: Sheets = {}

    def measure(self, width: int) -> Pixel:
        return width, width

    def _camera(self, box: Rect) -> Camera:
        return Camera.fitting(FRect((0, 0), self.field.state.table).inflate(2 * FRAME, 2 * FRAME), box)

    def paint(self, surface: Surface, attention: Attention) -> None:
        if self._picture.size != self.rect.size:
            self._picture = sprites.clear(self.rect.size)
            self._paint_table(Painter(self._picture, self._camera(self._picture.get_rect())))
        surface.blit(self._picture, self.rect)
        painter = Painter(surface, self._camera(self.rect), self._sheets)
        lit = {
            index: own for index, own in self.outlines.items() if objective_key(index) == attention.hovered
        }
        state = self.field.state
        places = [each.at for each in state.models] + [each.at for each in state.tokens if each.at]
        with clipped(surface, self.rect):
            marks.paint_lit(painter, [outline for own in lit.values() for outline in own])
            marks.paint_numbers(painter, lit or self.outlines, places)

    def _paint_table(self, painter: Painter) -> None:
        field, book = self.field, self.field.book
        painter.on_picture = bool(book.setup.level.images)
        ground.paint_ground(painter.surface, painter.camera, book, field.state)
        for seat in book.seats:
            for area in book.layout.deployment_areas(seat):
                edge = painter.path(area.outline)
                body = svg.fill(edge, book.colours[seat].main, 0.25) + dashed(edge, book.colours[seat].pale)
                svg.draw(
                    painter.surface,
                    painter.cased(body),
                    [*map(painter.camera.to_screen, area.outline)],
                    px(theme.XS),
                )
        drawn = {each.id for each in field.state.structures}
        for own in (each for each in field.structures if each.id not in drawn):
            painter.put(pieces.structure_picture(book)(painter.camera.pixels(width_of(own))), own.at)
        objects.paint_objects(painter, field)
        for seat in book.seats:
            for area in book.layout.deployment_areas(seat):
                painter.put(pieces.avatar(book, seat)(px(SEAT_MARK)), area.centre)


def briefing(game: AnySkirmish) -> Widget:
    """The opening's hidden tokens are not yet shuffled, and nothing here tells one from another."""
    field, sections = game.opening, sections_of(game)
    if changes := differences_of(game):
        sections.append(Section("house", say("ui-house-rules"), [*map(rule_item, changes)]))
    lines = [*story_lines(game.setup.level), *(line for each in sections for line in section_lines(each))]
    text = Box(Column(*lines, gap=theme.S), padding=(theme.L, theme.M))
    page = Box(Scroll(text).named(PAGE_KEY), PAGE, theme.XS)
    width, height = field.state.table
    legend = Label(say("skirmish-briefing-legend", width=width, height=height), theme.SMALL, align="centre")
    left = Column(BriefingMap(field).named("briefing-map").growing(), legend, gap=theme.XS)
    return Row(left.growing(), page.growing(), gap=theme.L, align="stretch")
