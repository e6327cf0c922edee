"""The free hand's side panel: pieces to add, the next dice, whose turn it is, hands and counters."""

from functools import partial

from game.core.chance import DIE_FACES
from game.core.messages import say
from game.ui import theme
from game.ui.kit.buttons import BARE, FLAT, Button, Clickable
from game.ui.kit.fields import stepper
from game.ui.kit.labels import Image, Label, heading
from game.ui.kit.layout import Box, Column, Flow, Row
from game.ui.kit.widget import Widget
from game.ui.paint.sprites import art_picture
from game.ui.screens.dialog import Entry, open_popup
from game.ui.table.free_hand.editables import Counter, KeyPath, Pile, value_at
from game.ui.table.free_hand.mode import FreeHand

SUPPLY, SMALL = 40, 28
MOST_SET_DICE = 30
MOST_SHOWN = 13


def _key(path: KeyPath) -> str:
    return "free-" + "-".join(map(str, path))


class FreeHandPanel:
    def __init__(self, hand: FreeHand) -> None:
        self.hand = hand
        self.table = hand.table
        self.editables = hand.editables

    def widget(self) -> Widget:
        fields = [
            self._counter(each) if isinstance(each, Counter) else self._pile(each)
            for each in self.editables.fields(self.hand.position)
        ]
        return Column(
            heading(say("free-supply")),
            Flow(*map(self._supply, self.editables.supply(self.hand.position)), gap=theme.XS),
            heading(say("free-dice")),
            *self._dice(),
            heading(say("free-turn")),
            Flow(*map(self._seat, range(len(self.table.session.setup.seats))), gap=theme.XS),
            heading(say("free-fields")),
            *fields,
        )

    def _supply(self, kind: str) -> Widget:
        face = Image(self.editables.picture(kind), SUPPLY)
        handle = self.table.handle(face, partial(self.hand.pick_up, kind), self.hand.held == kind)
        return handle.named(f"supply-{kind}").explained(
            None if self.hand.holding else self.editables.name(kind)
        )

    def _dice(self) -> list[Widget]:
        chosen = self.table.match.set_dice()
        faces = [
            Clickable(
                Image(art_picture(f"dice/die-{face}"), SMALL),
                partial(self.hand.set_dice, [*chosen, face]) if len(chosen) < MOST_SET_DICE else None,
                BARE,
                theme.XS,
            ).named(f"set-die-{face}")
            for face in range(1, DIE_FACES + 1)
        ]
        text = say("free-dice-set", faces=tuple(map(str, chosen))) if chosen else say("free-dice-help")
        clear = Button(None, partial(self.hand.set_dice, []), "cross", FLAT, SMALL).named("clear-dice")
        note = Row(
            Label(text, theme.NOTE).growing(), clear.explained(say("free-dice-clear")) if chosen else None
        )
        return [Flow(*faces, gap=0), Box(note, padding=(theme.S, 0))]

    def _seat(self, seat: int) -> Widget:
        plate = theme.CHOSEN_PLATE if seat == self.table.match.to_move else BARE
        face = Image(self.table.board.avatar(seat), SMALL)
        button = Clickable(face, partial(self.hand.give_turn, seat), plate, theme.XS)
        return button.named(f"give-turn-{seat}").explained(self.table.session.setup.seat_name(seat))

    def _counter(self, counter: Counter) -> Widget:
        value = value_at(self.hand.position, counter.path)
        control = stepper(
            _key(counter.path), value, counter.limits, partial(self.hand.set_counter, counter.path)
        )
        label = Label(self.editables.label(counter.path), theme.NOTE, lines=2)
        return Box(Row(label.growing(), control), padding=(theme.S, 0, 0, 0))

    def _pile(self, pile: Pile) -> Widget:
        key, editables, kinds = _key(pile.path), self.editables, value_at(self.hand.position, pile.path)
        items: list[Widget] = [
            Clickable(
                Image(editables.picture(kind), SMALL),
                partial(self.hand.take_from_pile, pile.path, index),
                BARE,
                2,
            )
            .named(f"{key}-{index}")
            .explained(say("free-take-out", piece=editables.name(kind)))
            for index, kind in enumerate(kinds[:MOST_SHOWN])
        ]
        if len(kinds) > MOST_SHOWN:
            items.append(Label(f"+{len(kinds) - MOST_SHOWN}", theme.NOTE).sized(height=SMALL + theme.XS))
        entries = [
            Entry(
                f"offer-{kind}",
                editables.name(kind),
                partial(self.hand.put_on_pile, pile.path, kind),
                picture=editables.picture(kind),
            )
            for kind in pile.offers
        ]
        add = Button(None, partial(open_popup, self.table.app, key, entries), "plus", height=SMALL).named(key)
        title = Row(
            Label(editables.label(pile.path), theme.NOTE, lines=2).growing(),
            add.explained(say("free-put-in")),
        )
        return Box(Column(title, Flow(*items, gap=0) if items else None, gap=2), padding=(theme.S, 0, 0, 0))
