"""The palette, type and spacing. Sizes are in design units, which `context.px` turns into pixels."""

from dataclasses import dataclass

from msgspec import Struct
from msgspec.structs import replace

FELT = "#1F5446"
WALNUT = "#3E2819"
PANEL = "#1E1714"
WELL = "#130E0C"
ROW = "#29201B"
ROW_LIT = "#372B23"
LINE = "#57442F"
CREAM = "#F7EDD8"
MUTED = "#BBA98F"
FAINT = "#7D6E5B"
INK = "#2B1A1C"
INK_SOFT = "#5B4640"
PAPER = "#F8EFDA"
PAPER_LINE = "#D9C9A6"
BRASS = "#EBBC5E"
BRASS_DARK = "#9C7434"
MINT = "#86E8B4"
GREEN = "#2E8B57"
RED = "#D42C1E"
RED_LIGHT = "#FF9A8A"
AZURE = "#2F74CC"
EMBER = "#C23A30"
SHADOW = "#0A0504"
WHITE = "#FFFFFF"

XS, S, M, L, XL, XXL = 4, 8, 12, 16, 20, 32
BUTTON_CORNER, ROW_CORNER, PANEL_CORNER = 10, 12, 16
BUTTON_HEIGHT, SMALL_BUTTON_HEIGHT, ICON = 40, 32, 20
HOUSE_BAR = 36

ROOMY_WINDOW = (1600, 900)
SMALLEST_WINDOW = (1024, 700)
COMPACT_BELOW = (1360, 780)


@dataclass(frozen=True)
class Measures:
    """The bars and panels, which shrink with the window while text keeps its size."""

    prompt_bar: int
    timeline_bar: int
    margin: int
    side_panel: int


ROOMY = Measures(prompt_bar=68, timeline_bar=56, margin=16, side_panel=320)
COMPACT = Measures(prompt_bar=52, timeline_bar=44, margin=8, side_panel=256)


class TextStyle(Struct, frozen=True):
    """A Struct, since each line that is measured or drawn hashes one."""

    font: str
    size: float
    leading: float
    colour: str = CREAM
    bold_colour: str | None = None
    capitals: bool = False

    def coloured(self, colour: str, bold: str | None = None) -> "TextStyle":
        return replace(self, colour=colour, bold_colour=bold)

    def sized(self, size: float) -> "TextStyle":
        return replace(self, size=size, leading=self.leading * size / self.size)


REGULAR, MEDIUM, SEMIBOLD, BOLD = "Inter-Regular", "Inter-Medium", "Inter-SemiBold", "Inter-Bold"
DISPLAY, DISPLAY_BLACK = "InterDisplay-Bold", "InterDisplay-Black"

CAPITALS = TextStyle(SEMIBOLD, 11, 16, MUTED, capitals=True)
SMALL = TextStyle(MEDIUM, 12, 16, MUTED, CREAM)
NOTE = TextStyle(REGULAR, 13, 18, MUTED, CREAM)
BODY = TextStyle(REGULAR, 14, 20)
QUIET = TextStyle(REGULAR, 14, 20, MUTED, CREAM)
STRONG = TextStyle(SEMIBOLD, 14, 20)
PROMPT = TextStyle(REGULAR, 16, 20, INK_SOFT, INK)
NAME = TextStyle(SEMIBOLD, 16, 22)
HEADING = TextStyle(DISPLAY, 18, 24)
SUBTITLE = TextStyle(DISPLAY, 20, 26)
FIGURE = TextStyle(DISPLAY, 24, 30)
TITLE = TextStyle(DISPLAY, 28, 36)
BANNER = TextStyle(DISPLAY, 48, 56)


@dataclass(frozen=True)
class Plate:
    """A rounded rectangle: a gradient from `top` to `bottom`, with a rim and perhaps a shadow."""

    top: str | None
    bottom: str | None = None
    rim: str | None = None
    corner: float = ROW_CORNER
    rim_width: float = 1
    opacity: float = 1
    shadow: float = 0
    dashed: bool = False


PILL = 999
PANEL_PLATE = Plate("#241B17", "#1A1311", LINE, PANEL_CORNER, shadow=3)
DIALOG_PLATE = Plate("#281E19", PANEL, BRASS_DARK, PANEL_CORNER, shadow=14)
CARD_PLATE = Plate("#2D231D", "#221A16", LINE, PANEL_CORNER, shadow=6)
ROW_PLATE = Plate(ROW)
ACTIVE_PLATE = Plate("#45351F", "#31261A", BRASS, rim_width=1.5)
WELL_PLATE = Plate(WELL, rim="#3F3124", corner=BUTTON_CORNER)
PAPER_PLATE = Plate("#FDF6E5", "#EFE1C2", shadow=5)
PROMPT_PLATE = Plate("#FDF6E5", "#EBDCB9", corner=PILL, shadow=4)
TAG_PLATE = Plate("#0B1512", corner=PILL, opacity=0.88)
BUTTON_PLATE = Plate("#3A2D25", "#2A201B", LINE, BUTTON_CORNER, shadow=2)
PRIMARY_PLATE = Plate("#F7D784", "#DFA742", "#F9E2A4", BUTTON_CORNER, shadow=3)
CHOSEN_PLATE = Plate("#4C3B20", "#3A2C19", BRASS, BUTTON_CORNER, rim_width=1.5)
DASHED_PLATE = Plate(None, rim=FAINT, dashed=True)
FOCUS_PLATE = Plate(None, rim=WHITE, rim_width=2)
