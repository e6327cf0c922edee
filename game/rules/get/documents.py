"""States and views as JSON, and states back from it."""

from collections import Counter
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.core.documents import as_json, checked_seat, read_as
from game.core.effects import Effect
from game.core.engine import AnyEngine
from game.core.memory import AnyMemory
from game.core.messages import fault
from game.core.names import suggestion
from game.core.protocol import RESIGNED, Json, Outcome
from game.core.tasks import Cause, Script, Task
from game.rules.get.actions import Lay, Play
from game.rules.get.cards import CHOSEN, HIDDEN, START
from game.rules.get.chase import NextTurn, ending_of
from game.rules.get.draft import ForcedDiscard
from game.rules.get.kit import Kit
from game.rules.get.options import SEATS
from game.rules.get.phases import Answer
from game.rules.get.state import NOTHING_SEEN, Link, Pile, Stage, State, View
from game.rules.get.table import MOST_CELLS, Cell, Table, direction_between, format_cell, parse_cell
from game.rules.get.taking import Search, Steal, offered_cards

MOST_CARDS = 20_000

Seat = Annotated[int, Meta(ge=0, le=1)]
Number = Annotated[int, Meta(ge=0, le=10**9)]
Few = Annotated[int, Meta(ge=0, le=100_000)]
Side = Annotated[int, Meta(ge=1, le=MOST_CELLS)]
Names = Annotated[tuple[str, ...], Meta(max_length=MOST_CARDS)]


class TableDocument(Struct):
    cols: Side
    rows: Side
    blocked: tuple[str, ...] = ()


class LinkDocument(Struct):
    at: str
    card: str
    cover: str | None = None


class Internal(Struct):
    """The fields of a state that have no public key."""

    active: Seat
    stage: Stage
    chase: Number = 1
    turn: Number = 0
    plays_left: Few = 0
    discards_left: Few = 0
    turns_to_miss: tuple[Few, Few] = (0, 0)
    agenda: tuple[Script | ForcedDiscard | Steal | Search | Answer | NextTurn, ...] | None = None
    pending: Lay | Play | None = None
    old_start: Cell | None = None
    trophies_seen: tuple[Few, ...] = ()
    outcome: Outcome | None = None
    chain: Few = 0


class FirstTask(Struct):
    seat: int
    card: str
    effect: Effect
    is_rule: bool = False


class AnyInternal(Internal):
    """With the keys that the first release wrote in place of `agenda`."""

    owed: tuple[Few, Few] = (0, 0)
    tasks: tuple[FirstTask, ...] = ()
    sequel: str | None = None


class Document(Struct):
    monster: int
    hands: tuple[Names, Names]
    to_move: int | None = None
    winner: int | None = None
    table: TableDocument | None = None
    trophies: tuple[Few, Few] = (0, 0)
    seen: tuple[Names, Names] = ((), ())
    deck: Names = ()
    discard: Names = ()
    path: Annotated[tuple[LinkDocument, ...], Meta(max_length=MOST_CARDS)] = ()
    internal: AnyInternal | None = None


def encode(state: State) -> Json:
    return _encoded(state, [list(hand) for hand in state.hands], list(state.deck))


def encode_view(kit: Kit, view: View) -> Json:
    hands = [list(view.hand if seat == view.seat else view.seen[seat]) for seat in SEATS]
    hands = [hand + [HIDDEN] * (size - len(hand)) for hand, size in zip(hands, view.hand_sizes, strict=True)]
    document = _encoded(view, hands, [HIDDEN] * view.deck_size)
    if view.searched:
        document["searched"] = list(view.searched)
    if offered := offered_cards(kit, view):
        document["offered"] = offered
    return document


def _encoded(scene: State | View, hands: list[list[str]], deck: list[str]) -> Json:
    internal: dict[str, Any] = {name: getattr(scene, name) for name in Internal.__struct_fields__}
    return {
        "table": scene.table.as_json(),
        "monster": scene.monster,
        "trophies": list(scene.trophies),
        "hands": hands,
        **({"seen": list(map(list, scene.seen))} if any(scene.seen) else {}),
        "deck": deck,
        "discard": list(scene.discard),
        "path": [{"at": format_cell(link.at), "card": link.card, "cover": link.cover} for link in scene.path],
        "decision": scene.decision,
        "awaiting": scene.pending.card if scene.pending else None,
        "internal": as_json(internal),
    }


def decode(engine: AnyEngine, kit: Kit, level_table: Table, json: Json, memory: AnyMemory) -> State:
    document = read_as(json, Document)
    state = State(
        table=_table(document.table) if document.table else level_table,
        monster=checked_seat(document.monster, len(SEATS), "monster"),
        trophies=document.trophies,
        path=_path(kit, document.path),
        discard=_pile(kit, document.discard, "discard"),
        active=0,
        stage="turn" if document.path else "start",
        chase=sum(document.trophies) + 1,
        turn=1 if document.path else 0,
        memory=memory,
        hands=tuple(_pile(kit, hand, "hands") for hand in document.hands),
        deck=_pile(kit, document.deck, "deck"),
    )
    state = replace(state, seen=_seen(kit, state, document))
    if internal := document.internal:
        resumed = _resumed(state, internal)
        if _agrees(engine, kit, resumed, document):
            return resumed
        state = replace(state, chase=internal.chase)
    return _at_start_of_turn(kit, state, document)


def _seen(kit: Kit, state: State, document: Document) -> tuple[Pile, ...]:
    """A card that somebody has edited out of a hand is no longer seen in it."""
    if not any(document.seen):
        return NOTHING_SEEN
    seen = (Counter(_pile(kit, document.seen[seat], "seen")) & Counter(state.hands[seat]) for seat in SEATS)
    return tuple(tuple(sorted(cards.elements())) for cards in seen)


def _resumed(state: State, internal: AnyInternal) -> State:
    state = replace(state, **{name: getattr(internal, name) for name in Internal.__struct_fields__})
    if internal.agenda is not None:
        return state
    agenda: list[Task] = [ForcedDiscard(seat, count) for seat, count in enumerate(internal.owed) if count]
    for task in internal.tasks:
        agenda.append(Script(task.seat, Cause("rule" if task.is_rule else "card", task.card), (task.effect,)))
    if state.pending and (internal.sequel == "answer" or not agenda):
        agenda.append(Answer(1 - state.active))
    if internal.sequel == "next_turn":
        return replace(state, agenda=(*agenda, NextTurn()), stage="turn_over")
    return replace(state, agenda=tuple(agenda))


def _by_trophies(kit: Kit, state: State) -> Outcome | None:
    ending = ending_of(kit, state)
    return Outcome(*ending) if ending else None


def _at_start_of_turn(kit: Kit, state: State, document: Document) -> State:
    if outcome := _by_trophies(kit, state):
        return replace(state, outcome=outcome)
    if document.to_move is None and document.winner is not None:
        winner = checked_seat(document.winner, len(SEATS), "winner")
        return replace(state, outcome=Outcome(winner, RESIGNED if state.memory.resigned else "card"))
    return replace(state, active=checked_seat(document.to_move, len(SEATS), "to_move"))


def _agrees(engine: AnyEngine, kit: Kit, state: State, document: Document) -> bool:
    """Whether `internal` still fits the public keys, which somebody may have edited."""
    by_trophies = _by_trophies(kit, state)
    if outcome := state.outcome:
        by_card = (
            outcome.reason in ("card", "rule", RESIGNED)
            and outcome.winner in SEATS
            and outcome.winner == document.winner
        )
        return document.to_move is None and (by_card or outcome == by_trophies)
    if by_trophies or state.to_move != document.to_move or not _agenda_fits(engine, kit, state):
        return False
    is_interrupted = bool(state.agenda) and state.agenda[0].before_rules
    has_rules, is_mr_u = bool(engine.rules.by_name), state.active == state.mr_u
    stage_fits = {
        "start": not state.pending and (has_rules or not is_interrupted),
        "head_start": state.monster_index == 0 and not state.pending and (is_interrupted or is_mr_u),
        "turn": True,
        "bonus": is_interrupted or state.plays_left > 0 or state.discards_left > 0,
        "turn_over": is_interrupted and not state.pending and state.agenda[-1] == NextTurn(),
        "rescue": is_interrupted or (is_mr_u and state.lead == 0) or bool(state.pending and has_rules),
    }
    return stage_fits[state.stage] and bool(state.path) == (state.stage != "start")


def _agenda_fits(engine: AnyEngine, kit: Kit, state: State) -> bool:
    if state.pending and state.pending.card not in state.hands[state.active]:
        return False
    match state.agenda:
        case [] if state.pending:
            return False
        case [Script() as script, *_] if not script.effects or not _asks(engine, kit, state, script):
            return False
        case [Answer(), *_] if not state.pending:
            return False
        case [ForcedDiscard(seat), *_] if seat in SEATS and kit.forbids(state, seat, "discard"):
            return False
    return all(_task_fits(engine, kit, state, place, task) for place, task in enumerate(state.agenda))


def _asks(engine: AnyEngine, kit: Kit, state: State, script: Script) -> bool:
    if not _task_fits(engine, kit, state, 0, script):
        return False
    return bool(engine.offered(state, script)) if script.is_pick else script.effect.who == CHOSEN


def _task_fits(engine: AnyEngine, kit: Kit, state: State, place: int, task: Task) -> bool:
    earlier = state.agenda[:place]
    if isinstance(task, Script):
        is_card = kit.card_named(task.name) == task.name
        return engine.is_sound(task, kit.cards[task.name].do if is_card else ())
    if isinstance(task, ForcedDiscard):
        is_next = all(isinstance(each, ForcedDiscard) and each.seat < task.seat for each in earlier)
        return is_next and task.seat in SEATS and 0 < task.count <= len(state.hands[task.seat])
    if isinstance(task, Steal | Search):
        return place == 0 and task.seat in SEATS and _can_take(kit, state, task)
    if isinstance(task, NextTurn):
        return state.stage == "turn_over" and place == len(state.agenda) - 1
    return task.seat == 1 - state.active and task not in earlier


def _can_take(kit: Kit, state: State, task: Steal | Search) -> bool:
    if kit.forbids(state, task.seat, "pick") or task.count < 1:
        return False
    if isinstance(task, Steal):
        return task.count <= len(state.hands[1 - task.seat])
    return 0 < task.top == len(task.cards(state)) and task.is_a_choice(kit, state)


def _table(document: TableDocument) -> Table:
    table = Table(document.cols, document.rows, frozenset(map(parse_cell, document.blocked)))
    for cell in sorted(table.blocked):
        if not table.holds(cell):
            raise fault("get-blocked-off-table", cell=format_cell(cell))
    return table


def _card(kit: Kit, spelling: str, key: str) -> str:
    name = spelling if spelling in kit.cards else kit.card_named(spelling)
    if name is None and spelling == HIDDEN:
        raise fault("get-hidden-card", key=key)
    if name is None:
        raise fault("get-unknown-card", card=spelling, key=key, hint=suggestion(spelling, kit.cards))
    return name


def _pile(kit: Kit, names: Pile, key: str) -> Pile:
    return tuple(_card(kit, name, key) for name in names)


def _path(kit: Kit, entries: tuple[LinkDocument, ...]) -> tuple[Link, ...]:
    path: list[Link] = []
    for entry in entries:
        cell = parse_cell(entry.at)
        if (entry.card == START) == bool(path):
            raise fault("get-start-card-first")
        card = _card(kit, entry.card, "path") if path else START
        cover = None if entry.cover is None else _card(kit, entry.cover, "path")
        path.append(Link(cell, card, direction_between(path[-1].at, cell) if path else None, cover))
    return tuple(path)
