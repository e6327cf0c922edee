"""The page that a club puts on its table: title, story, measured map, forces, special rules and victory."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import product
from typing import NamedTuple

from game.core.messages import Wording, say
from game.core.protocol import Told
from game.files.differences import SPECIAL, scenario_terms
from game.files.printing import columns
from game.files.printing.columns import Band, Chapter, Entry
from game.files.printing.notes import house_rules_of
from game.files.printing.pen import ACCENT, GREY, NOTE, PAPER, Area, Ink, Type
from game.files.printing.sheets import GAP, Painter, Sheets
from game.files.printing.skirmish.inks import WILD, ink_of, paint_tag
from game.files.printing.skirmish.plan import FAR_RIM, RIM, Plan
from game.files.printing.skirmish.things import DEPLOYMENT, Thing, whereabouts
from game.rules.skirmish.layout import TERRAIN_SIZES

TITLE, SUBTITLE, BANNER = Type(24, "bold"), Type(9, colour=GREY), 19.0
TYPE_SIZES = (10, 9.5, 9, 8.5, 8, 7.5, 7, 6.5)
RUNNING_SIZE = 8.5
MAP_SIDES = (113, 101, 91, 76)
"""In millimetres. Each gives the usual tables a round scale."""
KEY_SIZES = (8, 7.5, 7, 6.5, 6)
NARROWEST_KEY, KEY_OVERHANG = 58.0, 22.0
STORY_PADDING, CAPTION = 3.0, 5.0
ICONS = {
    "ending": "hourglass",
    SPECIAL: "bolt",
    "reserves": "entry",
    "house": "bolt",
    "abilities": "star",
    "objectives": "trophy",
}


class Layout(NamedTuple):
    """One way to fill the page."""

    map_side: float
    story: list[Band]
    key: list[Band]
    terms: list[Band]


class Handout:
    """Letters and map shrink until all fits. If not, the key loses its measures, or the text runs on."""

    def __init__(self, sheets: Sheets, plan: Plan) -> None:
        self.sheets = sheets
        self.plan = plan
        self.game = plan.game
        self.has_measures = True
        self.page = sheets.body
        paragraphs = self.game.setup.level.text("briefing", sheets.texts.language).splitlines()
        self.story = [Chapter("", [Entry(each) for each in paragraphs if each.strip()])]
        self.terms = list(self._terms())
        self._key_bands = cache(self._measured_key)

    def print(self) -> None:
        sheets = self.sheets
        whole = sheets.cover()
        self._paint_title(whole._replace(height=BANNER))
        self.page = page = Area(whole.x, whole.y + BANNER + GAP, whole.width, whole.height - BANNER - GAP)
        layout = self._layout()
        story = page._replace(height=_story_height(layout.story))
        if layout.story:
            sheets.box(story._replace(height=story.height - GAP), Ink(PAPER), 1.5)
            columns.paint_columns(layout.story, story.inset(STORY_PADDING), 1)
        top = self._paint_map(layout, story.bottom) + GAP
        rest = columns.paint_columns(layout.terms, Area(page.x, top, page.width, page.bottom - top), 2)
        sheets.part(say("print-skirmish-continued"))
        columns.print_columns(sheets, rest, 2)

    def _paint_title(self, area: Area) -> None:
        sheets, level, book = self.sheets, self.game.setup.level, self.game.book
        language, game = sheets.texts.language, say(f"{self.game.box.name}-title")
        sheets.write(level.title(language) or game, area.at(0, 0.3), TITLE, area.width)
        author = level.text("author", language)
        facts = say("print-skirmish-facts", game=game, seats=book.seat_count, turns=book.options.turns)
        sheets.write(facts, area.at(0, 0.76), SUBTITLE, area.width / 2)
        if author:
            credit, style = say("print-skirmish-by", name=author), SUBTITLE.aligned("right")
            sheets.write(credit, area.at(1, 0.76), style, area.width / 2 - GAP, needed=False)
        sheets.line([area.at(0, 1), area.at(1, 1)], Ink(stroke=ACCENT, width=0.7))

    def _layout(self) -> Layout:
        """The largest that fits. A step down in the map counts for two in the letters."""
        steps = sorted(
            product(range(len(MAP_SIDES)), range(len(TYPE_SIZES))), key=lambda each: 2 * each[0] + each[1]
        )
        texts = [self._texts(size) for size in TYPE_SIZES]
        for self.has_measures in (True, False):
            for smaller_map, smaller_type in steps:
                side, (story, terms) = MAP_SIDES[smaller_map], texts[smaller_type]
                room = self.page.height - _story_height(story) - GAP - columns.least_height(terms, 2)
                if self._map_room(side)[1] <= room and (key := self._key(side, room)):
                    return Layout(side, story, key, terms)
        return self._running_on()

    def _running_on(self) -> Layout:
        """The map stays on the first page, and all the words follow it."""
        style, width = Type(RUNNING_SIZE), columns.column_width(self.page, 2)
        key = Chapter(say("print-skirmish-key"), list(self._key_entries(has_measures=False)))
        return Layout(
            MAP_SIDES[0], [], [], columns.bands_of(self.sheets, [*self.story, *self.terms, key], style, width)
        )

    def _texts(self, size: float) -> tuple[list[Band], list[Band]]:
        story = columns.bands_of(self.sheets, self.story, Type(size), self.page.width - 2 * STORY_PADDING)
        return story, columns.bands_of(
            self.sheets, self.terms, Type(size), columns.column_width(self.page, 2)
        )

    def _map_room(self, side: float) -> tuple[float, float]:
        """With its measures and its caption."""
        self.plan.fit(min(side * 1.25, self.page.width - NARROWEST_KEY - RIM - FAR_RIM - GAP), side)
        width, height = self.plan.size
        return width + RIM + FAR_RIM + GAP / 2, height + RIM + FAR_RIM + CAPTION

    def _map_height(self, layout: Layout) -> float:
        return max(self._map_room(layout.map_side)[1], columns.height_of(layout.key))

    def _key(self, side: float, room: float) -> list[Band]:
        """In the largest letters that keep it beside the map, or nearly. Empty if none do."""
        width, height = self._map_room(side)
        for size in KEY_SIZES:
            bands = self._key_bands(self.has_measures, self.page.width - width - GAP / 2, size)
            if columns.height_of(bands) <= min(room, height + KEY_OVERHANG):
                return bands
        return []

    def _measured_key(self, has_measures: bool, width: float, size: float) -> list[Band]:
        chapter = Chapter("", list(self._key_entries(has_measures)))
        return columns.bands_of(self.sheets, [chapter], Type(size), width)

    def _paint_map(self, layout: Layout, top: float) -> float:
        """Returns where it ends."""
        page, plan = self.page, self.plan
        width, height = self._map_room(layout.map_side)
        left = page.x if layout.key else page.centre[0] - width / 2
        tall = self._map_height(layout)
        middle = top + (tall - height) / 2
        plan.paint((left + RIM + plan.size[0] / 2, middle + RIM + plan.size[1] / 2))
        caption = say("print-skirmish-caption", ratio=str(plan.ratio))
        self.sheets.write(caption, (left, middle + height - 1), NOTE, width - GAP / 2, needed=False)
        beside = Area(left + width + GAP / 2, top, page.width - width - GAP / 2, tall + 1)
        columns.paint_columns(layout.key, beside, 1)
        return top + tall

    def _key_entries(self, has_measures: bool) -> Iterator[Entry]:
        plan = self.plan
        groups: dict[tuple[str, str], list[Thing]] = {}
        for thing in (*plan.grounds, *plan.things):
            groups.setdefault((thing.tag, thing.kind), []).append(thing)
        for alike in groups.values():
            first = alike[0]
            about = first.about or plan.kind_name(first.kind)
            if first.size not in ("", "0"):
                about = say("print-skirmish-of-size", kind=about, size=first.size)
            where = whereabouts(self.sheets, alike, plan.layout.table) if has_measures else ""
            text = say(
                "print-skirmish-key-line", name=self.sheets.title_of(first.name), about=about, where=where
            )
            yield Entry(text, partial(self._paint_key_tag, first))
        for kind in plan.reaches:
            yield Entry(plan.kind_name(kind), partial(self._paint_stroke, kind))

    def _paint_key_tag(self, thing: Thing, area: Area) -> None:
        if thing.kind not in TERRAIN_SIZES:
            paint_tag(self.sheets, thing, area)
            return
        self.sheets.box(area, ink_of(thing.kind, thing.look))
        self.sheets.write(thing.tag, area.centre, Type(6, "bold", align="centre"), area.width)

    def _paint_stroke(self, kind: str, area: Area) -> None:
        self.sheets.line([area.at(0, 0.5), area.at(1, 0.5)], ink_of(kind))

    def _terms(self) -> Iterator[Chapter]:
        parts = scenario_terms(self.game) | {"house": house_rules_of(self.game)}

        def chapter(title: Wording, *names: str) -> Chapter:
            return Chapter(title, [self._entry(name, each) for name in names for each in parts.get(name, ())])

        for part in ("forces", "abilities", "reserves", "neutrals", SPECIAL):
            yield chapter(say(f"skirmish-briefing-{part}"), part)
        yield chapter(say("print-house-rules"), "house")
        yield chapter(say("print-skirmish-victory"), "objectives", "ending")

    def _entry(self, part: str, told: Told) -> Entry:
        text = say("print-skirmish-term", title=told.title, detail=told.detail) if told.title else told.detail
        return Entry(text, self._picture(part, told))

    def _picture(self, part: str, told: Told) -> Painter:
        sheets = self.sheets
        if part == "forces":
            colour = self.game.book.colours[told.subject].strong
            return partial(
                paint_tag, sheets, Thing(str(told.subject + 1), "", DEPLOYMENT, "", (), colour=colour)
            )
        if part == "neutrals":
            return partial(_paint_role, sheets, told.subject.role, self.game.book.portrait(told.subject))
        icon = told.subject if isinstance(told.subject, str) else ICONS[part]
        return lambda area: sheets.art(f"ui/{icon}", area.inset(area.width * 0.08), colour=ACCENT)


def _story_height(story: list[Band]) -> float:
    return columns.height_of(story) + 2 * STORY_PADDING + GAP if story else 0


def _paint_role(sheets: Sheets, role: str, photo: bytes | None, area: Area) -> None:
    sheets.disc(area.centre, area.width, Ink(WILD))
    if not sheets.medallion(photo, area):
        sheets.art(f"skirmish/role-{role}", area.inset(area.width * 0.17))
