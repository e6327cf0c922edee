"""What a game's board must do for the table, and what the table does for it."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Literal, Protocol, TypeVar

from pygame import FRect, Surface

from game.core.events import Event
from game.core.messages import Refusal, Wording, say
from game.core.protocol import AnyGame, View
from game.ui import theme
from game.ui.context import Point
from game.ui.kit.buttons import Button, Clickable, Look
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Command, Pixel, Tip, Widget
from game.ui.paint.sprites import Picture, icon_picture
from game.ui.table.camera import Camera
from game.ui.table.editables import Editables
from game.ui.table.seat import TableSeat
from game.ui.table.stage import Stage
from game.ui.table.tool import Explanation, Staged, Tool
from game.ui.theme import Plate, TextStyle

if TYPE_CHECKING:
    from game.ui.boards.illustrator import Exhibit

__all__ = ["AnyBoard", "Board", "Chapter", "Explanation", "G", "LogLine", "Table", "Tone"]
__all__ += ["player_names", "player_row", "prompt_button"]

G = TypeVar("G", bound=AnyGame)
Tone = Literal["news", "plain", "grave", "heading"]
"""Runs of `plain` lines are folded in the log, and a `grave` one stands out."""

IN_PROMPT = Look(Plate("#3F3028", "#271D18", corner=theme.PILL), theme.CREAM)
TARGET_PLATE = Plate("#24382C", rim=theme.MINT, rim_width=1.5, dashed=True)


def prompt_button(key: str, label: Wording, command: Command | None, icon_name: str = "") -> Widget:
    return Button(label, command, icon_name, IN_PROMPT, theme.SMALL_BUTTON_HEIGHT).named(key)


def player_names(
    name: Widget, note: Wording, active: bool, style: TextStyle = theme.NOTE, lines: int = 1
) -> Widget:
    """A name over a note, which is lit for the player to move."""
    colour = theme.BRASS if active else theme.MUTED
    return Column(name, Label(note, style.coloured(colour), lines), gap=0).growing()


def player_row(
    table: "Table",
    seat: int,
    content: Widget,
    active: bool,
    choose: Command | None = None,
    padding: Point = (theme.S, 5),
) -> Widget:
    """A seat's row in the panel, with its counters. With `choose`, it is a target that can be clicked."""
    if seat in table.seat.resigned:
        note = Label(say("seats-has-resigned"), theme.SMALL, lines=1).named(f"resigned-{seat}")
        content = Column(content, Row(icon("flag", theme.MUTED, theme.L), note, gap=theme.XS), gap=0)
    if counters := table.counters_of(seat):
        content = Column(content, counters, gap=theme.XS)
    plate = theme.ACTIVE_PLATE if active else theme.ROW_PLATE
    row = Clickable(content, choose, TARGET_PLATE, padding) if choose else Box(content, plate, padding)
    return row.named(f"player-{seat}")


@dataclass(frozen=True)
class LogLine:
    """Pointing at it lights its `places`: areas of the board, or things for `area_of`."""

    wording: Wording
    picture: Picture | None = None
    is_note: bool = False
    tone: Tone = "news"
    places: tuple[FRect | str, ...] = ()


@dataclass(frozen=True)
class Chapter:
    """Where a game has got to. The timeline has a mark wherever `short` changes, and `long` at its end."""

    short: Wording
    long: Wording


class Table(Protocol):
    """The table's services to a board."""

    stage: Stage

    @property
    def seat(self) -> TableSeat: ...

    @property
    def camera(self) -> Camera: ...

    @property
    def pointer(self) -> Pixel: ...

    @property
    def by_keyboard(self) -> bool:
        """Whether the keys were used more lately than the mouse."""

    @property
    def focused(self) -> str:
        """The key of the widget that has the keyboard."""

    def use_keyboard(self) -> None:
        """A key of the board's own has been used, so aiming is now by the keys."""

    def take_up_hand(self) -> None: ...

    def show_briefing(self) -> None: ...

    def browse(self, title: Wording, newest_first: Sequence["Exhibit"]) -> None:
        """Open a pile in the gallery."""

    def play(self, action: Any) -> bool:
        """Play it, or say why not. Returns whether the rules accept it."""

    def refuse(self, refusal: Refusal) -> None:
        """Say why something was not done, with a link to the rule."""

    def drop_refusal(self) -> None:
        """Take the last refusal off the screen."""

    def refusal_tip(self, refusal: Refusal, held: bool) -> Tip:
        """The callout of a gesture that would be refused. For a `held` piece, it says how to put it back."""

    def counters_of(self, owner: int | str) -> Widget | None:
        """The house rules' counters of a seat or a unit, if it has any."""

    def seat_button(self, seat: int, name: Widget) -> Widget:
        """Make a name in the panel the way to rename its seat, hand it to a bot, or resign."""

    def refresh(self) -> None:
        """Build the panel, the prompt and the widgets over the board anew."""

    def sound(self, name: str, delay: float = 0) -> None: ...

    def announce(
        self, title: Wording, picture: Picture | None = None, note: Wording = "", delay: float = 0
    ) -> None:
        """Big words over the board, which block no input."""

    def look_at(self, area: FRect) -> None:
        """Fit the camera to an area of the board."""

    def handle(self, child: Widget, pick_up: Command, held: bool = False) -> Widget:
        """Make a widget something that is dragged, or clicked and carried, onto the board."""


class Board(Staged, Generic[G, View]):
    """One game's drawing and gestures. It knows only `view`, and asks its seat what is legal."""

    cloth: ClassVar[str] = theme.FELT
    secret_hands: ClassVar[bool] = False

    def __init__(self, table: Table, game: G) -> None:
        self.table = table
        self.game = game
        self.view: View = table.seat.view
        self.cursor: Tool = self
        """What the pointer and the keys go to. A board with a `Cursor` leaves all its gestures to that."""

    def show(self, view: View, events: Sequence[Event]) -> None:
        """Take a new view. With events, animate them from the old one; with none, just be there."""
        self.view = view

    def update(self) -> None:
        """Called on every tick, whether or not a frame is drawn."""

    def planned_action(self) -> Any:
        """What the person has already decided to do next, such as the rest of a gesture, or None."""
        return None

    def forget_plans(self) -> None:
        """Someone is looking back through the game."""

    @property
    def is_mid_gesture(self) -> bool:
        """Whether the clock must wait before it says that time is up."""
        return self.cursor.holding

    # Words and widgets

    @abstractmethod
    def advice(self) -> Wording:
        """What the person to move can do now, for the prompt."""

    def unseen_question(self) -> Wording:
        """The prompt, if the person to move may answer without taking up their hand."""
        return ""

    def prompt_buttons(self) -> list[Widget]:
        return []

    def panel(self) -> Widget:
        """The players and the score, above the log."""
        return Space(0)

    def over_board(self) -> Widget | None:
        """Widgets laid over the cloth, such as a hand or a bag. They are given its whole box."""
        return None

    def avatar(self, seat: int) -> Picture:
        return icon_picture("person", theme.BRASS)

    def narrate(self, events: Sequence[Event], view: View, step: Sequence[Event]) -> list[LogLine]:
        """Some of the game's own events in sentences. `view` is the room's, after their whole `step`."""
        return []

    def player_name(self, seat: int, view: View) -> Wording:
        """What the log calls a seat."""
        return self.game.setup.seat_name(seat)

    def source_name(self, name: str) -> Wording:
        """What the table calls a card, tile, ability, spell or house rule."""
        setup = self.game.setup
        components = (setup.component_name(each) for each in setup.all_components() if each.name == name)
        return next(components, None) or self.game.words.name("rules", name)

    def rule_picture(self, seat: int) -> Picture:
        """What stands beside the log's lines on house rules and effects."""
        return self.avatar(seat)

    def chapter(self, view: View) -> Chapter:
        return Chapter("", "")

    def final_score(self) -> tuple[int, ...]:
        """Each seat's score for the end screen, in a game that keeps one."""
        return ()

    def reckoning(self) -> Widget | None:
        """For the end screen, in place of the bare score: where it came from."""
        return None

    @property
    def has_briefing(self) -> bool:
        return False

    def briefing(self) -> Widget:
        """What a scenario's players read first. Without it, the level's story is a notice."""
        return Space(0)

    # House rules

    @property
    def selected_unit(self) -> str:
        """The unit that the house rules' actions are offered for."""
        return ""

    def area_of(self, thing: str) -> FRect | None:
        """Where a cell or a unit lies, given as an event names it, so that the table can mark it."""
        return None

    # Hint and free hand

    def describe(self, action: Any) -> Wording:
        """A suggested action in a few words, such as "Build on the marked cell."."""
        return self.game.format(action)

    def paint_suggestion(self, surface: Surface, camera: Camera, action: Any) -> None:
        """The ghost of a suggested action, over the cloth and its widgets, in each frame."""

    def scenery(self) -> object:
        """What `paint_ground` draws from the view. Only the free hand changes it."""
        return None

    def editables(self) -> Editables | None:
        """The pieces that the free hand can move, add and remove."""
        return None


AnyBoard = Board[Any, Any]
