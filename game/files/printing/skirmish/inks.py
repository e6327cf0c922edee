"""The colours of a skirmish on paper, and the tags that tie its plan to its key."""

from dataclasses import replace

from game.files.printing.pen import GREY, INK, WHITE, Area, Ink, Type, regular
from game.files.printing.sheets import Sheets
from game.files.printing.skirmish.things import DEPLOYMENT, STRUCTURE, Thing
from game.rules.skirmish.layout import TERRAIN_SIZES
from game.rules.skirmish.state import HIDDEN

NEUTRAL_COLOUR, WILD, STONE, GOLD, TOKEN_BACK = "#4B2A73", "#5C4A36", "#5E6068", "#F6CF57", "#33283F"
GROUND = Ink("#FBFAF3")
# Outlines differ as well as colours, for a printer with no colour.
INKS = {
    "impassable": Ink("#A9A5AD", INK, 0.5),
    "cover": Ink("#A9CC92", "#2F5A24", 0.25),
    "difficult": Ink("#EBDDB0", "#7A5C1E", 0.25, dashed=True),
    "passable": Ink("#E3D3B2"),
    STRUCTURE: Ink(NEUTRAL_COLOUR, INK),
    "building": Ink(STONE, INK, 0.5),
    "zone": Ink(GOLD, "#A5720A", 0.55),
    "entry": Ink(GREY, INK, 0.4, dashed=True),
    "exit": Ink("#7CC9A0", INK, 0.4, dashed=True),
    "route": Ink(stroke=WILD, width=0.45, dashed=True),
    "ring": Ink(stroke="#6B3FA0", width=0.35),
    "keep-out": Ink(stroke=GREY, width=0.25, dashed=True),
}
LOOKS = {
    "pond": Ink("#BFE0E6", "#3C7F8C"),
    "hill": Ink("#DCE3B2", "#6E7A35"),
    "building": Ink("#DDA48C"),
    "bridge": Ink("#CBA572", "#6B4A1F"),
    "low_wall": Ink("#D8D0BC"),
    "shrine": Ink("#D5C9B0"),
}
OCTAGON, OCTAGON_TURN = 8, 22.5
POINTS_IN_A_TAG = 1.5
"""The size of its letters, for each millimetre of its width."""


def ink_of(kind: str, look: str = "", colour: str = "") -> Ink:
    ink = INKS.get(kind, Ink())
    if colour:
        return replace(ink, fill=colour, stroke=ink.stroke if kind == "building" else colour)
    own = LOOKS.get(look, ink)
    return replace(ink, fill=own.fill, stroke=own.stroke or ink.stroke)


def paint_coin(sheets: Sheets, area: Area, is_hidden: bool) -> None:
    rim = regular(area.centre, area.width * 0.54, OCTAGON, OCTAGON_TURN)
    sheets.polygon(rim, Ink(TOKEN_BACK if is_hidden else GOLD, INK, 0.2))


def paint_tag(sheets: Sheets, thing: Thing, area: Area) -> None:
    """Terrain has a small white disc, deployment ground a square, and an object its own colour."""
    colour = INK
    if thing.kind in TERRAIN_SIZES:
        area = area.inset(area.width * 0.08)
        sheets.disc(area.centre, area.width, Ink(WHITE, GREY, 0.15))
    elif thing.kind == DEPLOYMENT:
        sheets.box(area, Ink(thing.colour), area.width / 6)
        colour = WHITE
    elif thing.kind == "token":
        paint_coin(sheets, area, thing.tag == HIDDEN)
        colour = WHITE if thing.tag == HIDDEN else INK
    else:
        fill = {"zone": GOLD, "neutral": WILD}.get(thing.kind, WHITE)
        sheets.disc(area.centre, area.width, Ink(fill, INK, 0.3))
        colour = WHITE if thing.kind == "neutral" else INK
    letters = Type(area.width * POINTS_IN_A_TAG, "bold", colour, "centre")
    sheets.write(thing.tag, area.centre, letters, area.width - 0.4, needed=False)
