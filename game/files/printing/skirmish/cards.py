"""A card for each unit and each spell that somebody can cast, and a counter for each model."""

from collections import defaultdict
from collections.abc import Sequence
from functools import partial

from game.core.messages import Message, Wording, say, sentences
from game.files.printing.pen import CUT, GREY, PAPER, WHITE, Area, Ink, Type
from game.files.printing.sheets import Painter, Sheets, letter_for
from game.files.printing.skirmish.plan import MM_PER_CM
from game.rules.skirmish.armies import Profile, Spell
from game.rules.skirmish.book import Book

CARD = (88.0, 56.0)
SIDE_COLOURS, NEUTRAL_COLOUR = ("#2F74CC", "#C23A30"), "#4B2A73"
BANNER, PADDING, SCORE_HEIGHT, LETTER = 13.0, 3.0, 10.5, 5.0
SCORE_ROWS = (
    ("move", "dice", "attack", "strength", "defence"),
    ("resilience", "courage", "health", "authority", "power"),
)
SCORES_IN_A_ROW = len(SCORE_ROWS[0])
SMALLEST_NAMED_BASE = 20.0
TRACK, WOUND_BOX, SMALLEST_WOUND_BOX, TRACK_NAME = 4.5, 3.2, 1.5, Type(6, colour=GREY)
NAME, SUBTITLE, WORDS = Type(12, "bold", WHITE), Type(7, colour=WHITE), Type(8)
SCORE, SCORE_NAME = Type(12, "bold", align="centre"), Type(6, colour=GREY, align="centre")


def print_cards(sheets: Sheets, book: Book, neutrals: Sequence[Painter]) -> None:
    cards: list[Painter] = [partial(_paint_unit, sheets, book, unit.id, unit.side) for unit in book.units]
    cards += neutrals
    spells = {name: spell for unit in book.units for name, spell in book.spells_of(unit.id).items()}
    cards += [partial(_paint_spell, sheets, book, spell) for spell in spells.values()]
    sheets.part(say("print-skirmish-cards"), say("print-cut-advice"))
    sheets.pieces(CARD, cards)


def unit_letter(book: Book, unit: str) -> str:
    """What ties a unit's counters to its card, however alike the names in its army."""
    side = next(each.side for each in book.units if each.id == unit)
    return letter_for([each.id for each in book.units if each.side == side].index(unit))


def paint_banner(
    sheets: Sheets, area: Area, colour: str, icon: str, name: Wording, *subtitles: Wording
) -> Area:
    """Each subtitle has a line to itself. Returns the room that is left under them."""
    sheets.box(area._replace(height=BANNER), Ink(colour))
    sheets.box(area, CUT)
    sheets.art(icon, Area(area.x, area.y, BANNER + 1, BANNER).inset(2))
    x, room = area.x + BANNER + 1.5, area.width - BANNER - 1.5 - PADDING
    top = area.y + (BANNER - NAME.line - len(subtitles) * SUBTITLE.line) / 2
    sheets.write(name, (x, top + NAME.line / 2), NAME, room - LETTER)
    for index, subtitle in enumerate(subtitles):
        sheets.write(subtitle, (x, top + NAME.line + (index + 0.5) * SUBTITLE.line), SUBTITLE, room)
    return Area(area.x, area.y + BANNER - 1, area.width, area.height - BANNER + 2).inset(PADDING)


def paint_scores(sheets: Sheets, room: Area, scores: dict[str, str]) -> Area:
    """Returns the room that is left under them."""
    width, bottom = room.width / SCORES_IN_A_ROW, room.y
    for index, (key, value) in enumerate(scores.items()):
        row, col = divmod(index, SCORES_IN_A_ROW)
        cell = Area(room.x + col * width, room.y + row * SCORE_HEIGHT, width, SCORE_HEIGHT)
        sheets.box(cell.inset(0.4), Ink(PAPER), 1.2)
        sheets.write(say(f"print-skirmish-{key}"), cell.at(0.5, 0.25), SCORE_NAME, width - 1.5)
        sheets.write(value, cell.at(0.5, 0.64), SCORE, width - 1.5)
        bottom = cell.bottom + 1
    return Area(room.x, bottom, room.width, room.bottom - bottom)


def scores_of(sheets: Sheets, profile: Profile) -> dict[str, str]:
    return {key: sheets.number(getattr(profile, key)) for row in SCORE_ROWS for key in row}


def _paint_unit(sheets: Sheets, book: Book, unit: str, side: int, area: Area) -> None:
    profile, army = book.profile(unit), book.armies[side]
    pa = profile.models * profile.cost
    subtitle = say("print-skirmish-unit", models=profile.models, base=profile.base, size=profile.size, pa=pa)
    lines = profile.label, army.label if army else "", subtitle
    room = paint_banner(sheets, area, SIDE_COLOURS[side], f"skirmish/role-{profile.role}", *lines)
    badge = area.right - 1 - LETTER / 2, area.y + 1 + LETTER / 2
    sheets.disc(badge, LETTER, Ink(WHITE))
    sheets.write(unit_letter(book, unit), badge, Type(9, "bold", SIDE_COLOURS[side], "centre"), LETTER)
    room = paint_scores(sheets, room, scores_of(sheets, profile))
    if traits := _traits(book, unit):
        sheets.fill(sentences(traits), room._replace(height=room.height - TRACK), WORDS)
    _paint_track(sheets, profile, Area(room.x, room.bottom - TRACK + 1.5, room.width, TRACK))


def _paint_track(sheets: Sheets, profile: Profile, band: Area) -> None:
    """A box to tick for each wound, grouped by model, unless they would be too small for a pencil."""
    label = sheets.words(say("print-skirmish-wounds"))
    start = band.x + sheets.width_of(label, TRACK_NAME) + 2
    side = min(WOUND_BOX, (band.right - start) / (profile.models * (profile.health + 0.5)))
    if side < SMALLEST_WOUND_BOX:
        return
    sheets.write(label, band.at(0, 0.5), TRACK_NAME)
    for model in range(profile.models):
        for wound in range(profile.health):
            x = start + (model * (profile.health + 0.5) + wound + 0.5) * side
            sheets.box(Area.around((x, band.centre[1]), side), CUT)


def _traits(book: Book, unit: str) -> list[Message]:
    profile, traits = book.profile(unit), []
    if weapon := profile.weapon:
        scores = {key: getattr(weapon, key) for key in ("range", "dice", "accuracy", "strength")}
        traits.append(say("print-skirmish-weapon", **scores))
    if profile.scout:
        traits.append(say("print-skirmish-scout"))
    if profile.artillery:
        traits.append(say(f"print-{book.setup.game}-artillery"))
    if profile.fear:
        traits.append(say("print-skirmish-fear", fear=profile.fear))
    if spells := book.spells_of(unit).values():
        traits.append(say("print-skirmish-casts", names=tuple(map(book.setup.component_name, spells))))
    return traits


def _paint_spell(sheets: Sheets, book: Book, spell: Spell, area: Area) -> None:
    icon = "skirmish/role-mage" if spell.kind == "spell" else "skirmish/role-priest"
    subtitle = say("print-skirmish-spell", kind=spell.kind, target=spell.target)
    room = paint_banner(sheets, area, NEUTRAL_COLOUR, icon, book.setup.component_name(spell), subtitle)
    scores = {key: sheets.number(getattr(spell, key)) for key in ("range", "dice", "accuracy", "difficulty")}
    sheets.fill(book.words.effects(spell.do), paint_scores(sheets, room, scores), WORDS)


def print_counters(sheets: Sheets, book: Book) -> None:
    """For players who have no miniatures. Number 1 leads its unit."""
    by_base: dict[float, list[Painter]] = defaultdict(list)
    for unit in book.units:
        profile, letter = book.profile(unit.id), unit_letter(book, unit.id)
        numbers = range(1, profile.models + 1)
        tags = [f"{letter}{number}" for number in numbers] if profile.models > 1 else [letter]
        by_base[profile.base] += [partial(_paint_model, sheets, profile, unit.side, tag) for tag in tags]
    for base in sorted(by_base):
        print_squares(sheets, base, by_base[base], "print-skirmish-bases")


def print_squares(sheets: Sheets, cm: float, painters: Sequence[Painter], key: str) -> None:
    sheets.pieces((cm * MM_PER_CM, cm * MM_PER_CM), painters, say(key, cm=cm))


def _paint_model(sheets: Sheets, profile: Profile, side: int, tag: str, area: Area) -> None:
    """The second side's ring is dashed, for a printer with no colour."""
    width = area.width
    sheets.disc(area.centre, width, Ink(SIDE_COLOURS[side], CUT.stroke, CUT.width))
    sheets.disc(area.centre, width * 0.9, Ink(stroke=WHITE, width=width * 0.025, dashed=bool(side)))
    sheets.art(f"skirmish/role-{profile.role}", Area.around(area.at(0.5, 0.36), width * 0.42))
    letters = Type(width * 0.23, "bold", WHITE, "centre")
    if width >= SMALLEST_NAMED_BASE:
        sheets.write(profile.label, area.at(0.5, 0.66), letters, width * 0.7, needed=False)
    sheets.write(tag, area.at(0.5, 0.81), letters)
