"""GET behind the common protocol, and what a board needs to draw it."""

from collections.abc import Mapping
from functools import cached_property
from typing import Self

from game.core.box import Box, ComponentKind, SheetRows
from game.core.chance import Chance
from game.core.events import Event
from game.core.memory import AnyMemory
from game.core.messages import Message, Refusal, Wording, say
from game.core.protocol import Json, Outcome, Prompt
from game.core.ruled_game import RuledGame
from game.core.setup import Setup
from game.core.tasks import Resign
from game.rules.get import chase, documents, judge, path, problems, resuming, taking
from game.rules.get.actions import Action, Allow, Done, format_action, parse_action
from game.rules.get.cards import START, Card, card_from_name
from game.rules.get.draft import Draft, with_open_hands, without
from game.rules.get.effects import GetEngine
from game.rules.get.events import EVENTS
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS, Options
from game.rules.get.rulebook import VERBS, GetRulebook
from game.rules.get.state import NOTHING_SEEN, Pile, Public, State, View, cards_in, public_fields
from game.rules.get.table import LOOKS, MOST_CELLS, Cell, Direction, Table, looks_of


class Get(RuledGame[State, View, Action]):
    box = Box(
        name="get",
        fewest_seats=len(SEATS),
        most_seats=len(SEATS),
        options=Options,
        tile_classes=("blocked", "free"),
        components=(ComponentKind("cards", Card, counted_by="deck", from_name=card_from_name),),
        sheet=SheetRows(table="cards", type=Card, signs=("exits", "played_by")),
        shipped=("decks/get.toml",),
        effects=GetEngine.effects,
        event_types=EVENTS,
        own_counts=tuple(GetRulebook.counts),
        own_verbs=VERBS,
    )

    ending_rule = "G13"

    def __init__(self, setup: Setup) -> None:
        self.kit = Kit(setup)
        super().__init__(setup, GetEngine(self.kit.rules))
        self.options = self.kit.options
        self._looks = looks_of(setup.level)
        self.table = Table(setup.level.grid.cols, setup.level.grid.rows, frozenset(self._looks))

    def problems(self) -> list[Refusal]:
        return problems.problems(self.kit, self.setup.level, self.table)

    def names(self, kind: str) -> Mapping[str, Wording]:
        if kind == "cards":
            return {name: card.title() for name, card in self.kit.cards.items()}
        return super().names(kind)

    def describe_level(self) -> Json:
        return {"table": self.table.as_json()}

    def start(self, chance: Chance) -> tuple[State, list[Event]]:
        state = chase.shuffled_deck(self.kit, self.table, self.rules.first_memory, chance)
        draft = Draft(self.engine, self.kit, state, chance)
        chase.deal(draft)
        self.engine.settle(draft)
        return self._shown(draft.state), draft.events

    def _shown(self, state: State) -> State:
        return with_open_hands(self.kit, state) if self.kit.may_open_hands else state

    def prompt(self, state: State) -> Prompt | Outcome:
        return state.outcome or Prompt(*state.asked)

    def view(self, state: State, seat: int | None) -> View:
        return View(
            *public_fields(state),
            seat=seat,
            hand=() if seat is None else state.hands[seat],
            hand_sizes=(len(state.hands[0]), len(state.hands[1])),
            deck_size=len(state.deck),
            seen=self._open_hands(state) if seat is None else state.seen,
            searched=taking.searched_by(state, seat) if state.agenda else (),
        )

    def _open_hands(self, state: State) -> tuple[Pile, ...]:
        if not self.kit.may_open_hands:
            return NOTHING_SEEN
        return tuple(state.seen[seat] if self.options_for(state, seat).open_hand else () for seat in SEATS)

    def asks_own_pick(self, view: View) -> bool:
        return view.decision in judge.PICKING_A_CARD

    def asked_seat(self, view: View) -> int | None:
        return view.seat if view.seat == view.to_move else None

    def is_over(self, view: View) -> bool:
        return view.outcome is not None

    def passes(self, view: View) -> list[Action]:
        if view.decision == "answer":
            return [Allow()]
        return [Done()] if view.decision == "turn" or judge.may_be_done(view) else []

    def own_choices(self, view: View) -> list[Action]:
        return judge.choices(self.kit, view)

    def own_check(self, view: View, action: Action) -> Refusal | None:
        return judge.check(self.kit, view, action)

    def apply(self, state: State, action: Action | Resign, chance: Chance) -> tuple[State, list[Event]]:
        draft = Draft(self.engine, self.kit, state, chance)
        self.engine.play(draft, action)
        return self._shown(draft.state), draft.events

    @cached_property
    def _whole_deck(self) -> Pile:
        return tuple(self.kit.deck_list.elements())

    def imagine(self, view: View, chance: Chance) -> State:
        hands = [list(view.hand if seat == view.seat else view.seen[seat]) for seat in SEATS]
        if view.pending and view.pending.card not in hands[view.active]:
            hands[view.active].append(view.pending.card)
        task = taking.taking(view)
        on_top = view.searched if isinstance(task, taking.Search) and task.where == "deck" else ()
        placed = (*hands[0], *hands[1], *on_top, *view.discard, *cards_in(view.path))
        unseen, rest_of_deck = list(without(self._whole_deck, placed)), view.deck_size - len(on_top)
        # An edited position may hold more cards than the deck list, or fewer.
        missing = sum(view.hand_sizes) - sum(map(len, hands)) + rest_of_deck - len(unseen)
        if missing > 0:
            unseen += [chance.pick(self._whole_deck, "imagine") for _ in range(missing)]
        unseen = chance.shuffled_quickly(unseen, "imagine")
        for hand, size in zip(hands, view.hand_sizes, strict=True):
            hand += [unseen.pop() for _ in range(size - len(hand))]
        deck = (*chance.shuffled(on_top, "imagine"), *unseen[:rest_of_deck])
        return State(*public_fields(view), hands=tuple(map(tuple, hands)), deck=deck, seen=view.seen)

    def own_parse(self, text: str) -> Action:
        return parse_action(self.kit, text)

    def own_format(self, action: Action) -> str:
        return format_action(self.kit, action)

    def own_encode(self, state: State) -> Json:
        return documents.encode(state)

    def own_encode_view(self, view: View) -> Json:
        return documents.encode_view(self.kit, view)

    def own_decode(self, document: Json, memory: AnyMemory) -> State:
        return self._shown(documents.decode(self.engine, self.kit, self.table, document, memory))

    def redeal(self, state: State, chance: Chance) -> State:
        return resuming.redealt(state, chance)

    def adopt(self, document: Json, before: Self) -> State:
        return self._shown(resuming.with_deck_of(self.kit, before.kit, super().adopt(document, before)))

    def check_position(self, state: State) -> Refusal | None:
        return problems.check_position(self.kit, state)

    def check_saved(self, state: State) -> Refusal | None:
        too_large = state.table.cols * state.table.rows > MOST_CELLS
        if too_large or state.table.free_count == 0 or problems.has_two_winners(self.kit, state):
            return self.check_position(state)
        return problems.check_path(self.kit, state)

    def card(self, name: str) -> Card:
        """Any card but the start card."""
        return self.kit.cards[name]

    def card_name(self, name: str) -> Wording:
        return say("get-name-start") if name == START else self.card(name).title()

    def card_description(self, name: str) -> Message:
        return say("get-card-start") if name == START else self.card(name).description(self.words)

    def exits_of(self, card: str, heading: Direction) -> tuple[Direction, ...]:
        """Where a card's exits would point, if it were entered on that heading."""
        return path.compass_exits(self.kit, card, heading)

    def open_cells(self, view: Public) -> list[Cell]:
        """The cells to which Mr. U can run."""
        return path.open_cells(self.kit, view)

    def is_dead_end(self, view: Public, card: str, cell: Cell) -> bool:
        return path.is_dead_end(self.kit, view, card, cell)

    def discard_size(self, view: View) -> int:
        """How many cards a discard takes now; 0 if there can be none."""
        return 0 if self.forbids(view, "discard") else judge.discard_size(self.kit, view)

    def forbids(self, view: Public, verb: str) -> bool:
        """Whether a standing rule forbids the seat to move every action that starts with that word."""
        return self.kit.forbids(view, view.asked[0], verb)

    def options_for(self, view: Public, seat: int) -> Options:
        return self.kit.options_for(view, seat)

    def lead_to_escape(self, view: Public) -> int:
        return self.kit.lead_to_escape(view)

    def offered_cards(self, view: View) -> list[str]:
        """What each `pick N` of a steal or a search would take. HIDDEN is an unseen card, at random."""
        return taking.offered_cards(self.kit, view)

    def blocked(self, view: Public) -> dict[Cell, str]:
        """Each blocked cell, and whether it looks like a `mug` or a `bowl`."""
        return {cell: self._looks.get(cell, LOOKS[0]) for cell in sorted(view.table.blocked)}
