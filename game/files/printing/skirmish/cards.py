"""A card for each unit, neutral and structure, and for each spell that somebody can cast."""

from collections import Counter
from collections.abc import Sequence
from functools import partial

from msgspec.structs import replace

from game.core.messages import Message, Wording, length, say, sentences
from game.files.printing.pen import CUT, GREY, PAPER, WHITE, Area, Ink, Type
from game.files.printing.sheets import Painter, Sheets, letter_for
from game.files.printing.skirmish.inks import NEUTRAL_COLOUR, WILD
from game.rules.skirmish import wording
from game.rules.skirmish.abilities import abilities_of
from game.rules.skirmish.armies import Profile, Spell
from game.rules.skirmish.book import Book
from game.rules.skirmish.field import Field
from game.rules.skirmish.state import Building, Neutral

CARD = (88.0, 56.0)
BANNER, PADDING, SCORE_HEIGHT, LETTER = 13.0, 3.0, 10.5, 5.0
SCORE_ROWS = (
    ("move", "dice", "attack", "strength", "defence"),
    ("resilience", "courage", "health", "authority", "power"),
)
NEUTRALS_LACK = ("courage", "authority", "power")
SCORES_IN_A_ROW = len(SCORE_ROWS[0])
TRACK, WOUND_BOX, SMALLEST_WOUND_BOX, TRACK_NAME = 4.5, 3.2, 1.5, Type(6, colour=GREY)
NAME, SUBTITLE, WORDS = Type(12, "bold", WHITE), Type(7, colour=WHITE), Type(8)
SCORE, SCORE_NAME = Type(12, "bold", align="centre"), Type(6, colour=GREY, align="centre")


def print_cards(sheets: Sheets, field: Field, own: Sequence[Painter] = ()) -> None:
    """`field` is the opening. `own` are the cards of the game's own pieces."""
    book = field.book
    cards: list[Painter] = [partial(_paint_unit, sheets, book, unit.id, unit.side) for unit in book.units]
    bearers = {book.banner(seat): seat for seat in reversed(book.seats) if book.banner(seat)}
    cards += [partial(_paint_army, sheets, book, seat) for seat in sorted(bearers.values())]
    cards += own
    cards += [partial(_paint_neutral, sheets, book, *each) for each in wording.neutrals_alike(field)]
    alike: dict[Building, int] = Counter(replace(each, id="", outline=()) for each in field.state.structures)
    cards += [partial(_paint_structure, sheets, book, *each) for each in alike.items()]
    spells = {name: spell for unit in book.units for name, spell in book.spells_of(unit.id).items()}
    cards += [partial(_paint_spell, sheets, book, spell) for spell in spells.values()]
    sheets.part(say("print-skirmish-cards"), say("print-cut-advice"))
    sheets.pieces(CARD, cards)


def unit_letter(book: Book, unit: str) -> str:
    """What ties a unit's counters to its card, however alike the names in its army."""
    side = next(each.side for each in book.units if each.id == unit)
    return letter_for([each.id for each in book.units if each.side == side].index(unit))


def paint_banner(
    sheets: Sheets,
    area: Area,
    colour: str,
    icon: str,
    name: Wording,
    *subtitles: Wording,
    photo: bytes | None = None,
) -> Area:
    """A `photo` stands for the icon. Each subtitle has a line. Returns the room that is left under them."""
    sheets.box(area._replace(height=BANNER), Ink(colour))
    sheets.box(area, CUT)
    corner = Area(area.x, area.y, BANNER + 1, BANNER)
    if not sheets.medallion(photo, corner.inset(0.6)):
        sheets.art(icon, corner.inset(2))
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
    return {key: _score(sheets, profile, key) for row in SCORE_ROWS for key in row}


def _score(sheets: Sheets, holder: object, key: str) -> str:
    value = getattr(holder, key)
    return sheets.words(length(value)) if key in ("move", "range") else sheets.number(value)


def _paint_unit(sheets: Sheets, book: Book, unit: str, side: int, area: Area) -> None:
    profile, army = book.profile(unit), book.armies[side]
    pa = profile.models * profile.cost
    subtitle = say("print-skirmish-unit", models=profile.models, base=profile.base, size=profile.size, pa=pa)
    lines = profile.label, army.label if army else "", subtitle
    colour, photo = book.colours[side].strong, book.portrait(profile)
    room = paint_banner(sheets, area, colour, f"skirmish/role-{profile.role}", *lines, photo=photo)
    badge = area.right - 1 - LETTER / 2, area.y + 1 + LETTER / 2
    sheets.disc(badge, LETTER, Ink(WHITE))
    sheets.write(unit_letter(book, unit), badge, Type(9, "bold", colour, "centre"), LETTER)
    room = paint_scores(sheets, room, scores_of(sheets, profile))
    own = abilities_of(book.setup, side, profile)
    told = [say("print-skirmish-term", title=each.title, detail=book.words.rule(each)) for each in own]
    if traits := [*_traits(book, unit), *told]:
        sheets.fill(sentences(traits), room._replace(height=room.height - TRACK), WORDS)
    _paint_track(sheets, room, profile.models, profile.health)


def _paint_army(sheets: Sheets, book: Book, seat: int, area: Area) -> None:
    army, side = book.armies[seat], area.height
    sheets.box(area, Ink(book.colours[seat].strong, CUT.stroke, CUT.width))
    sheets.medallion(book.banner(seat), area._replace(width=side).inset(PADDING))
    room = Area(area.x + side - PADDING, area.y, area.width - side + PADDING, side).inset(PADDING)
    sheets.fill(army.label if army else "", room, NAME.aligned("centre"), middle=True, needed=False)


def _paint_neutral(sheets: Sheets, book: Book, neutral: Neutral, count: int, area: Area) -> None:
    profile = book.neutral_kinds[neutral.id]
    title = say("skirmish-briefing-unit", name=profile.label, models=max(count, 1))
    facts = say("print-skirmish-neutral-facts", models=profile.models, base=profile.base, size=profile.size)
    icon = f"skirmish/role-{profile.role}"
    room = paint_banner(sheets, area, WILD, icon, title, facts, photo=book.portrait(profile))
    room = paint_scores(sheets, room, scores_of(sheets, profile) | dict.fromkeys(NEUTRALS_LACK, "–"))
    traits = [wording.neutral_sentence(neutral), *_traits(book, f"{neutral.id}.")]
    sheets.fill(sentences(traits), room._replace(height=room.height - TRACK), WORDS)
    _paint_track(sheets, room, profile.models * max(count, 1), profile.health)


def _paint_structure(sheets: Sheets, book: Book, structure: Building, count: int, area: Area) -> None:
    title = say(
        "skirmish-briefing-unit", name=sheets.title_of(book.object_name(structure.name)), models=count
    )
    seat, facts = structure.seat, say("print-skirmish-structure-facts", size=structure.size)
    room = paint_banner(sheets, area, book.colours[seat].strong, "ui/home", title, facts)
    room = paint_scores(
        sheets, room, {key: _score(sheets, structure, key) for key in ("resilience", "health")}
    )
    sheets.fill(say("print-skirmish-reference-structures"), room._replace(height=room.height - TRACK), WORDS)
    _paint_track(sheets, room, count, structure.health)


def _paint_track(sheets: Sheets, room: Area, models: int, health: int) -> None:
    """A box to tick for each wound, grouped by model, unless they would be too small for a pencil."""
    band = Area(room.x, room.bottom - TRACK + 1.5, room.width, TRACK)
    label = sheets.words(say("print-skirmish-wounds"))
    start = band.x + sheets.width_of(label, TRACK_NAME) + 2
    side = min(WOUND_BOX, (band.right - start) / (models * (health + 0.5)))
    if side < SMALLEST_WOUND_BOX:
        return
    sheets.write(label, band.at(0, 0.5), TRACK_NAME)
    for model in range(models):
        for wound in range(health):
            x = start + (model * (health + 0.5) + wound + 0.5) * side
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
    if profile.tags:
        traits.append(say("print-skirmish-tags", tags=profile.tags))
    return traits


def _paint_spell(sheets: Sheets, book: Book, spell: Spell, area: Area) -> None:
    icon = "skirmish/role-mage" if spell.kind == "spell" else "skirmish/role-priest"
    subtitle = say("print-skirmish-spell", kind=spell.kind, target=spell.target)
    room = paint_banner(sheets, area, NEUTRAL_COLOUR, icon, book.setup.component_name(spell), subtitle)
    scores = {key: _score(sheets, spell, key) for key in ("range", "dice", "accuracy", "difficulty")}
    sheets.fill(book.words.effects(spell.do), paint_scores(sheets, room, scores), WORDS)
