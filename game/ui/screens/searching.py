"""A dialog that is filtered by what is typed anywhere in it."""

from collections.abc import Iterable

from game.core.messages import Wording, say
from game.ui import theme
from game.ui.keys import Key
from game.ui.kit.buttons import FLAT, Button
from game.ui.kit.fields import TextField
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Row
from game.ui.kit.widget import Widget
from game.ui.paint.search import Search
from game.ui.screens.dialog import Dialog

FIELD, LONGEST_SEARCH = "search", 60


class SearchDialog(Dialog):
    search = Search("")
    page = 0
    """A new page does not inherit the last one's place."""

    @property
    def page_key(self) -> str:
        return f"page-{self.page}"

    @property
    def takes_text(self) -> bool:
        return True

    def type(self, text: str) -> None:
        if text.strip():
            self.attention.focused = FIELD
        self.lay_out()
        super().type(text)

    def shortcut(self, key: Key) -> bool:
        """The arrows scroll the page, and Escape clears the search before it closes anything."""
        page = self.find(self.page_key)
        if key.ctrl and key.name == "f":
            self.focus(FIELD)
        elif key.name == "escape" and self.search.typed:
            self.look_for("")
        else:
            return bool(page and page.key_down(key)) or super().shortcut(key)
        return True

    def look_for(self, typed: str) -> None:
        self.search, self.page = Search(typed), self.page + 1
        self.refresh()

    def search_field(self) -> Widget:
        field = TextField(self.search.typed, self.look_for, say("gallery-search"), LONGEST_SEARCH)
        clear = Button(None, lambda: self.look_for(""), "cross", FLAT, theme.SMALL_BUTTON_HEIGHT)
        end = clear.named("clear-search") if self.search.typed else icon("search", theme.MUTED)
        return Row(field.named(FIELD).growing(), end.sized(width=theme.SMALL_BUTTON_HEIGHT), gap=theme.XS)

    def found_line(self, count: int) -> Wording:
        return say("gallery-found", count=count, typed=self.search.typed.strip())

    def marked(self, widget: Widget) -> Widget:
        for label in labels_in([widget]):
            label.search = self.search
        return widget


def labels_in(widgets: Iterable[Widget]) -> list[Label]:
    return [each for widget in widgets for each in widget.walk() if isinstance(each, Label)]
