"""How a game presents itself in the menu."""

from typing import Any, ClassVar, Generic

from pygame import Surface

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.boards.sections import Section
from game.ui.paint import textures
from game.ui.paint.sprites import Picture, icon, icon_picture
from game.ui.table.board import G


class Showcase(Generic[G]):
    """This class is a plain box. A method may be given a game whose level or options have problems."""

    minutes: ClassVar[int | None] = None
    box_colours: ClassVar[tuple[str, str]] = (theme.ROW_LIT, theme.WELL)
    """The top and bottom of the band under the cover."""
    featured_options: ClassVar[tuple[str, ...]] = ()
    """The few options that the menu shows without opening the full list."""
    featured_counts: ClassVar[tuple[tuple[str, str], ...]] = ()
    """Likewise, an option of counts and one of its components. The text `GAME-featured-NAME` names it."""

    def cover(self, size: tuple[int, int]) -> Surface:
        """The art of the box's lid, at about 360 by 345, with its top quarter left free for the title."""
        return textures.wood(size)

    def level_picture(self, game: G, size: int) -> Surface:
        return icon("file", size, theme.MUTED)

    def level_summary(self, game: G) -> Wording:
        return ""

    def scenario(self, game: G) -> list[Section]:
        """Empty if the level has none."""
        return []

    def seat_picture(self, game: G, seat: int) -> Picture:
        return icon_picture("person", theme.BRASS)

    def seat_note(self, game: G, seat: int) -> Wording:
        """What a seat plays: its character, its army or its first role."""
        return ""

    def seat_file_label(self, game: G, name: str) -> Wording:
        """The name of one of the shipped characters or armies."""
        return say(f"{game.box.name}-name-{name}", fallback=name)

    def seat_file_note(self, game: G, name: str) -> Wording:
        """What there is to know before choosing it."""
        return ""

    def seat_file_picture(self, game: G, name: str) -> Picture | None:
        return None


AnyShowcase = Showcase[Any]
