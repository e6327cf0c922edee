"""All that can be done to what the cursor is on, as one list for the right-click menu and for the keys."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Literal

from game.core.events import Event
from game.core.geometry import Point
from game.core.messages import Wording, say
from game.rules.sandbox import Sandbox
from game.rules.sandbox.actions import (
    Action,
    Call,
    Draw,
    Give,
    Handle,
    Numbered,
    Play,
    Put,
    Search,
    Take,
    Turn,
)
from game.rules.sandbox.judge import card_word
from game.rules.sandbox.state import View
from game.rules.sandbox.stock import GAP
from game.ui.boards.sandbox.figures import Figure
from game.ui.boards.sandbox.gestures import Gestures, can_be_browsed
from game.ui.boards.sandbox.narration import Names
from game.ui.boards.sandbox.scene import Scene, Thing
from game.ui.keys import ARROWS, Key
from game.ui.kit.widget import Command, Pixel
from game.ui.table.board import Table

Verb = Literal["flip", "shuffle", "roll", "lock", "unlock"]

QUARTER_TURN = 90.0
STRIDE, FINE_STRIDE = 2.0, 0.5
SIDEWAYS_COST = 2
"""An arrow goes to the nearest stack that way, and counts a centimetre to the side as this many."""
PLACES_TRIED = 6
END_KEY, RULER_KEY, PEEK_KEY, MENU_KEY, FLIP_KEY, TURN_KEY = "e", "l", "p", "c", "x", "t"
ALL_SORTS = ("board", "card", "token", "die", "bag")
ICONS = {
    **dict.fromkeys(("draw", "draw-all", "gather"), "cards"),
    **dict.fromkeys(("flip", "play-down"), "mirror"),
    **dict.fromkeys(("deal", "give"), "people"),
    **{"roll": "die", "shuffle": "fork", "turn": "rotate", "search": "eye", "take": "copy"},
    **{"lock": "lock", "unlock": "unlock", "play": "up", "win": "trophy"},
}


@dataclass(frozen=True)
class Offer:
    """A line of the menu. A `counted` one works on the number of pieces that the menu is set to."""

    name: str
    label: Wording
    command: Command
    icon_name: str
    key: str = ""
    counted: bool = False


@dataclass
class Menu:
    """It is about some stacks, or a `slot` of the hand, or with neither, who wins."""

    pixel: Pixel
    things: list[Thing]
    slot: int | None = None
    count: int = 1


class Commands(Gestures):
    def __init__(self, table: Table, game: Sandbox, scene: Scene) -> None:
        super().__init__(table, game, scene)
        self.menu: Menu | None = None
        self.enlarged: Figure | None = None
        self.search_page = 0

    def show(self, view: View, told: Sequence[Event]) -> None:
        super().show(view, told)
        self.menu, self.enlarged, self.search_page = None, None, 0

    def cancel(self) -> bool:
        if self.menu is None and self.enlarged is None:
            return super().cancel()
        self.menu = self.enlarged = None
        self.table.refresh()
        return True

    def enlarge(self, figure: Figure) -> None:
        self.enlarged = figure
        self.table.refresh()

    # The menu

    def subject(self) -> Menu | None:
        """A card of the hand, or else the selection, unless the cursor is on a stack outside it."""
        pointer, selected = self.table.pointer, self.scene.selected
        if (slot := self.pointed_slot()) is not None:
            return Menu(self.places.slots[slot].rect.midtop, [], slot)
        thing = self.pointed()[0]
        if selected and (thing is None or thing.stack.id in selected or thing.figure.sort == "board"):
            things = [each for name, each in self.scene.things.items() if name in selected]
        else:
            things = [thing] if thing else []
        if self.steered and self.place:
            x, y = self.table.camera.to_screen(self.place)
            pointer = round(x), round(y)
        return Menu(pointer, things) if things else None

    def pointed_slot(self) -> int | None:
        slots = enumerate(self.places.slots if self.face_up else [])
        if self.table.by_keyboard:
            return next((slot for slot, _ in slots if self.table.focused == f"card-{slot}"), None)
        return next((slot for slot, each in slots if each.rect.collidepoint(self.table.pointer)), None)

    def right_click(self) -> None:
        if self.holding or self.menu or self.enlarged:
            self.cancel()
        elif subject := self.subject():
            self.open_menu(subject)
        else:
            self.cancel()

    def open_menu(self, menu: Menu) -> None:
        self.menu = menu
        self.table.refresh()

    def choose(self, offer: Offer) -> None:
        self.menu = None
        self.table.refresh()
        offer.command()

    def title(self, menu: Menu) -> Wording:
        if menu.slot is not None:
            return self.view.looks[self.hand[menu.slot].kind].title
        if len(menu.things) == 1:
            return Names(self.game, self.view).heading(menu.things[0].stack)
        return say("sandbox-selection", count=len(menu.things)) if menu.things else say("sandbox-who-wins")

    def offers(self, menu: Menu) -> list[Offer]:
        """Only what the rules would accept."""
        figure = menu.things[0].figure if len(menu.things) == 1 else None
        if menu.slot is not None:
            offers, figure = [*self._for_a_card(menu.slot)], self.figure(self.hand[menu.slot])
        elif menu.things:
            offers = [*self._for_stacks(menu.things), *self._counted(menu.things, menu.count)]
        else:
            offers = [
                self._for_a_seat("win", seat, Numbered("win", seat)) for seat in range(len(self.view.hands))
            ]
        accepted = [each for each in offers if each] if self.can_act else []
        if len(menu.things) == 1 and can_be_browsed(menu.things[0]):
            browse = partial(self.browse, menu.things[0])
            accepted.append(Offer("browse", say("gallery-look-through"), browse, "cards", "b"))
        if figure and figure.sides:
            accepted.append(
                Offer("large", say("sandbox-do-large"), partial(self.enlarge, figure), "search", "z")
            )
        return accepted

    def _offer(self, name: str, key: str, *actions: Action, count: int = 0) -> Offer | None:
        if not actions or any(self.game.check(self.view, each) for each in actions):
            return None
        label = say(f"sandbox-do-{name}", count=count)
        return Offer(name, label, partial(self.play, *actions), ICONS[name], key, counted=count > 0)

    def _for_a_seat(self, name: str, seat: int, action: Action) -> Offer | None:
        label = say(f"sandbox-do-{name}", name=self.game.setup.seat_name(seat))
        return Offer(f"{name}-{seat}", label, partial(self.play, action), ICONS[name])

    def _for_a_card(self, slot: int) -> Iterator[Offer | None]:
        card, box = card_word(self.view, slot), self.table.stage.clear_box
        at = self._free_place(self.table.camera.to_board(box.center), self.figure(self.hand[slot]).size, 0)
        yield self._offer("play", "", Play(card, at))
        yield self._offer("play-down", FLIP_KEY, Play(card, at, up=False))
        others = (seat for seat in range(len(self.view.hands)) if seat != self.view.seat)
        yield from (self._for_a_seat("give", seat, Give(card, seat)) for seat in others)

    def _for_stacks(self, things: list[Thing]) -> Iterator[Offer | None]:
        def those(*sorts: str, locked: bool | None = None, least: int = 0) -> tuple[str, ...]:
            found = (each for each in things if each.figure.sort in (sorts or ALL_SORTS))
            return tuple(
                each.stack.id
                for each in found
                if each.figure.count >= least and locked in (None, each.stack.locked)
            )

        def handling(verb: Verb, key: str, names: tuple[str, ...]) -> Offer | None:
            return self._offer(verb, key, Handle(verb, names)) if names else None

        loose, piled = those(locked=False), those("card", "token", "die", locked=False)
        yield handling("roll", "r", those("die"))
        yield handling("flip", FLIP_KEY, those("card", "token", locked=False))
        yield handling("shuffle", "s", those("card", "token", least=2))
        if loose:
            yield self._offer("turn", TURN_KEY, Turn(loose, QUARTER_TURN))
        if len(things) == 1 and those("card", "token", least=2) + those("bag", least=1):
            yield self._offer("search", "o", Search(things[0].stack.id))
        if len({each.figure.sort for each in things}) == 1:
            yield self._offer("gather", "g", *(Put(each, piled[0]) for each in piled[1:]))
        yield handling("lock", "k", loose) if loose else handling("unlock", "k", those())

    def _counted(self, things: list[Thing], count: int) -> Iterator[Offer | None]:
        if len(things) > 1:
            whole = [each.stack for each in things if not each.stack.is_bag]
            yield self._offer("draw-all", "d", *(Draw("draw", each.id, len(each.pieces)) for each in whole))
            return
        stack, figure = things[0].stack, things[0].figure
        yield self._offer("draw", "d", Draw("draw", stack.id, count), count=count)
        if len(self.view.hands) > 1:
            yield self._offer("deal", "", Draw("deal", stack.id, count), count=count)
        if count < figure.count + stack.is_bag:
            at = self._free_place(stack.at, figure.size, 1)
            yield self._offer("take", "", Take(stack.id, at, count), count=count)

    def _free_place(self, near: Point, size: Point, least_steps: int) -> Point:
        """Beside `near`, on the table, and if it can be, on no other piece."""
        (width, depth), steps = self.scene.table_size, range(least_steps, PLACES_TRIED)
        ways = ((1, 0), (-1, 0), (0, 1), (0, -1))
        places = [
            (near[0] + x * step * (size[0] + GAP), near[1] + y * step * (size[1] + GAP))
            for step in steps
            for x, y in ways
        ]
        places = [(round(x, 2), round(y, 2)) for x, y in places if 0 <= x <= width and 0 <= y <= depth]
        pieces = [each for each in self.scene.on_table() if each.figure.sort != "board"]

        def is_free(x: float, y: float) -> bool:
            return not any(
                abs(x - each.stack.at[0]) < (size[0] + each.figure.size[0]) / 2
                and abs(y - each.stack.at[1]) < (size[1] + each.figure.size[1]) / 2
                for each in pieces
            )

        return next(
            (each for each in places if is_free(*each)), places[0] if places else (width / 2, depth / 2)
        )

    # The keys

    def origin(self) -> Point:
        return self.place or self.table.camera.to_board(self.table.stage.clear_box.center)

    def stride(self, key: Key) -> Point:
        return (FINE_STRIDE,) * 2 if key.shift else (STRIDE,) * 2

    def landing(self, place: Point, by: Point) -> Point:
        width, depth = self.scene.table_size
        return min(max(0, place[0]), width), min(max(0, place[1]), depth)

    def steer(self, key: Key) -> None:
        """With nothing held, an arrow goes to the next stack that way."""
        if self.holding or key.shift:
            super().steer(key)
            return
        (across, down), (x, y) = ARROWS[key.name], self.origin()

        def cost(at: Point) -> float:
            ahead, aside = (
                (at[0] - x) * across + (at[1] - y) * down,
                (at[0] - x) * down + (at[1] - y) * across,
            )
            return ahead + SIDEWAYS_COST * abs(aside) if ahead > 0 else math.inf

        places = [each.stack.at for each in self.scene.on_table() if cost(each.stack.at) < math.inf]
        self.move_to(min(places, key=cost, default=(x, y)))

    def confirm(self) -> None:
        if self.enlarged:
            self.cancel()
        elif self.holding:
            self.drop(self.origin())
        else:
            self.grab(self.origin())
            self.tapped()

    def shortcut(self, key: Key) -> bool:
        if self.held:
            return self._key_while_holding(key)
        if key.name == END_KEY and self.can_act:
            self.play(Call("end"))
        elif key.name == RULER_KEY:
            self.choose_tool("move" if self.tool == "ruler" else "ruler")
        elif key.name == PEEK_KEY:
            self.peek(True)
        elif key.name == "z" and self.enlarged:
            self.cancel()
        else:
            return self._key_for(self.menu or self.subject(), key)
        return True

    def _key_while_holding(self, key: Key) -> bool:
        if key.name == FLIP_KEY:
            self.turn_held_over()
        elif key.name == TURN_KEY:
            self.turn_held(-QUARTER_TURN if key.shift else QUARTER_TURN)
        return key.name in (FLIP_KEY, TURN_KEY)

    def _key_for(self, menu: Menu | None, key: Key) -> bool:
        """A digit draws that many, or sets the number of an open menu."""
        if menu is None or not key.name:
            return False
        name = key.name
        if name.isdigit():
            menu.count, name = int(name) or 10, MENU_KEY if self.menu else "d"
        if name == MENU_KEY:
            self.open_menu(menu)
        elif offer := next((each for each in self.offers(menu) if each.key == name), None):
            self.choose(offer)
        else:
            return False
        return True

    def key_up(self, key: Key) -> None:
        if key.name == PEEK_KEY:
            self.peek(False)
