"""What the prompt advises, what hovering or aiming explains, and where that goes so as to hide nothing."""

from pygame import Rect

from game.core.messages import Wording, say, sentences
from game.core.tasks import Pick
from game.rules.get import Get
from game.rules.get.actions import Action, Discard, Lay, Play, Start, Target
from game.rules.get.cards import HIDDEN, START
from game.rules.get.options import Role
from game.rules.get.state import View
from game.rules.get.table import Cell
from game.ui import theme
from game.ui.boards.get import pieces, trail
from game.ui.boards.get.flights import DECK, QUESTION_OVERHANG
from game.ui.boards.get.gestures import Gestures, Plan
from game.ui.boards.get.narration import a_card, counted, source_name
from game.ui.context import Point, px
from game.ui.kit.widget import Tip
from game.ui.paint.text import UNBOUNDED
from game.ui.table.board import Explanation

RED_CARD_RULES = {"bomb": "G15", "dynamite": "G16", "switch": "G17", "face": "G18", "stop": "G19"}
LATEST_NAMED = 6
NEED_NO_CARD = ("start", "target", "steal")
CALLOUT_ROOM = 1.6
"""The cells that a callout leaves clear round a card that is about to be laid."""


def advice(gestures: Gestures) -> Wording:
    if gestures.decision == "target" and not gestures.card:
        return say("get-advice-target", card=source_name(gestures.game, gestures.view.asked_by))
    left = counted(gestures.discard_size - len(gestures.set_aside))
    return say(f"get-advice-{_situation(gestures)}", count=left, keys=gestures.table.by_keyboard)


def _situation(gestures: Gestures) -> str:
    decision, stuck = gestures.decision, gestures.stuck
    if gestures.card:
        return f"holding-{_use_of_held(gestures)}"
    if gestures.table.by_keyboard and gestures.hand and not gestures.face_up and decision not in NEED_NO_CARD:
        return "peek"
    if gestures.set_aside:
        return "discarding"
    if decision == "turn":
        return f"turn-{_kind_of_turn(gestures)}"
    if decision == "head_start" and gestures.game.forbids(gestures.view, "lay"):
        return "head_start-over"
    if stuck and decision in ("rescue", "answer"):
        return f"{decision}-stuck"
    if stuck and decision == "bonus_play":
        return "bonus_discard" if gestures.discard_size else "bonus-stuck"
    return str(decision)


def _use_of_held(gestures: Gestures) -> str:
    assert gestures.card
    if not gestures.uses(gestures.card.name):
        return "discard" if gestures.discard_size else "useless"
    if gestures.card.exits:
        return "choice" if len(gestures.lit_cells) > 1 else "path"
    return "aimed" if gestures.card.needs_seat else "red"


def _kind_of_turn(gestures: Gestures) -> str:
    if not gestures.hand:
        return "empty"
    if gestures.must_pass:
        return "pass"
    if not gestures.discard_size:
        return "play"
    if gestures.stuck:
        return "stuck"
    if gestures.face_up and not any(card.exits for card in gestures.playable):
        return "red"
    return gestures.view.role_of(gestures.view.asked[0])


def suggestion(gestures: Gestures, action: Action) -> Wording:
    game, name = gestures.game, gestures.game.setup.seat_name
    match action:
        case Start():
            return say("get-suggest-start")
        case Lay(card):
            return say("get-suggest-lay", card=a_card(game, card))
        case Play(card, None):
            return say("get-suggest-play", card=game.card_name(card))
        case Play(card, int(seat)):
            return say("get-suggest-play-at", card=game.card_name(card), name=name(seat))
        case Discard(cards):
            return say("get-suggest-discard", cards=tuple(a_card(game, card) for card in cards))
        case Target(seat):
            return say("get-suggest-target", name=name(seat))
        case Pick(option):
            card = gestures.offered[option]
            return say("get-suggest-take", card=say("get-a-unseen") if card == HIDDEN else a_card(game, card))
    button = say("get-button-allow") if gestures.decision == "answer" else done_label(gestures)
    return say("get-suggest-button", button=button)


def done_label(gestures: Gestures) -> Wording:
    passes = gestures.decision == "turn" and gestures.hand
    return say("get-button-pass" if passes else f"get-button-{gestures.decision}")


def card_tip(game: Get, name: str, footer: Wording = "") -> Tip:
    title, body, rule = game.card_name(name), game.card_description(name), RED_CARD_RULES.get(name, "")
    return Tip(title, body, rule, footer=footer, photo=_photo(game, name))


def _photo(game: Get, name: str) -> bytes | None:
    return None if name == START else game.setup.pictures.get(game.card(name).picture)


def hand_card_tip(gestures: Gestures, name: str) -> Tip:
    """With the reason why it cannot be played now, if there is one."""
    game, card, view = gestures.game, gestures.game.card(name), gestures.view
    # Its description already says whose it is.
    is_the_others = gestures.decision and card.played_by not in ("both", view.role_of(view.asked[0]))
    if is_the_others or gestures.uses(name) or not (gestures.decision and view.path):
        return card_tip(game, name)
    cell = next(iter(gestures.next_cells), None)
    action = Lay(name, cell or view.path[-1].at) if card.exits else Play(name, 0 if card.needs_seat else None)
    refusal = gestures.table.seat.check(action)
    if refusal and refusal.rule == "G5" and cell is None:
        return card_tip(game, name, say("get-plan-dead-end"))
    return card_tip(game, name, refusal.message("get") if refusal else "")


def pile_tip(game: Get, view: View, pile: str) -> Tip:
    options = game.options_for(view, view.asked[0] if view.seat is None else view.seat)
    if pile == DECK:
        return Tip(say("get-deck-title"), say("get-deck-help", count=options.hand_size), "G14")
    latest = say("get-discards-latest", cards=tuple(map(game.card_name, view.discard[-LATEST_NAMED:][::-1])))
    footer = sentences([latest, say("gallery-browse")]) if view.discard else ""
    how = say("get-discards-help", count=counted(options.cards_to_discard))
    return Tip(say("get-discards-title"), how, "G7", footer=footer)


def figure_tip(game: Get, view: View, role: Role) -> Tip:
    seat = view.seat_of(role)
    title = say("get-figure", role=say(f"get-role-{role}"), name=game.setup.seat_name(seat))
    missed = view.turns_to_miss[seat]
    footer = say("get-misses", count=missed) if missed else ""
    return Tip(title, say(f"get-about-{role}", goal=game.lead_to_escape(view)), footer=footer)


def cell_tip(gestures: Gestures, cell: Cell) -> Tip | None:
    game, view, path = gestures.game, gestures.view, gestures.scene.links
    if isinstance(view.pending, Lay) and view.pending.at == cell:
        return card_tip(game, view.pending.card)
    if cell in view.table.blocked:
        return Tip(say(f"get-thing-{game.blocked(view)[cell]}"), say("get-thing-help"), "G2")
    if (index := trail.index_of(path, cell)) is None:
        is_open = cell in gestures.lit_cells
        return Tip(say("get-open-cell"), say("get-open-cell-help"), "G5") if is_open else None
    link = path[index]
    if link.cover is None:
        return card_tip(game, link.card)
    title = say("get-covered-card", cover=game.card_name(link.cover), card=game.card_name(link.card))
    return Tip(title, game.card_description(link.cover), "G8", photo=_photo(game, link.cover))


def plan_tip(gestures: Gestures, plan: Plan) -> Tip | None:
    """What would follow a legal drop."""
    game, action = gestures.game, plan.action
    match action:
        case Lay():
            return _lay_tip(gestures, action, plan.dead_end)
        case Play(name, None):
            return card_tip(game, name)
        case Play(name, int(seat)):
            title = say("get-plan-at", card=game.card_name(name), name=game.setup.seat_name(seat))
            return Tip(title, game.card_description(name))
        case Target(seat):
            source = source_name(game, gestures.view.asked_by)
            return Tip(say("get-plan-at", card=source, name=game.setup.seat_name(seat)))
        case Discard(cards):
            return Tip(say("get-plan-discard", number=len(cards), count=gestures.discard_size))
    return None


def _lay_tip(gestures: Gestures, action: Lay, dead_end: bool) -> Tip:
    view, goal = gestures.view, gestures.game.lead_to_escape(gestures.view)
    role = view.role_of(view.asked[0])
    lead = view.lead + (1 if role == "u" else -1)
    title = say("get-plan-lead", lead=lead, goal=goal)
    if lead >= goal:
        title = say("get-plan-escape")
    elif lead == 0:
        title = say("get-plan-catch")
    elif gestures.decision == "rescue":
        title = say("get-plan-rescue")
    if dead_end:
        return Tip(say("get-plan-dead-end"), say(f"get-plan-dead-end-{role}"), "G5", footer=title)
    return Tip(title)


def _across_the_window(box: Rect) -> Rect:
    """An anchor with no room at its sides, so that its callout goes over or under it."""
    return box.inflate(2 * UNBOUNDED, 0)


class Tooltips:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.table, self.places = gestures.table, gestures.places

    def explanation(self) -> Explanation | None:
        gestures = self.gestures
        if plan := gestures.plan:
            return self._explain_plan(plan)
        if self.gestures.holding:
            return None
        if about_an_offer := self._explain_offer():
            return about_an_offer
        if (read := self.gestures.read_cell) and (about := cell_tip(gestures, read)):
            return self._explain_cell(about, read, at_once=True)
        slot = gestures.pointed_slot if gestures.face_up else None
        if slot is not None and slot not in gestures.set_aside:
            tip = hand_card_tip(gestures, gestures.hand[slot])
            return Explanation(tip, self._over_the_bar(self.places.slot(slot)()))
        if self.table.by_keyboard:
            return None
        return self._explain_place(gestures.place) if gestures.place else self._explain_pile()

    def _explain_offer(self) -> Explanation | None:
        """Over the tray, so that it hides none of the other cards."""
        gestures, name = self.gestures, self.places.offer_at(self.table.pointer)
        if self.table.by_keyboard:
            name = gestures.offered[gestures.key_offer] if gestures.offered else ""
        if name not in self.places.offers:
            return None
        if name == HIDDEN:
            tip = Tip(say("get-offer-unseen"), say("get-offer-unseen-help"))
        else:
            tip = card_tip(gestures.game, name, "" if name in gestures.offered else say("get-offer-barred"))
        card = self.places.offers[name].rect
        column = card.move_to(top=self.places.tray.rect.top).union(
            card.move_to(bottom=self.places.bar.rect.bottom)
        )
        return Explanation(tip, _across_the_window(column.inflate(0, px(theme.L))))

    def _explain_pile(self) -> Explanation | None:
        """Not in the middle of a discard, when the pointer is only on its way to the next card."""
        gestures = self.gestures
        for name, pile in self.places.piles.items():
            if pile.rect.collidepoint(self.table.pointer) and not gestures.set_aside:
                tip = pile_tip(gestures.game, gestures.view, name)
                return Explanation(tip, self._over_the_bar(pile.rect))
        return None

    def _explain_place(self, place: Point) -> Explanation | None:
        gestures, view, camera = self.gestures, self.gestures.view, self.table.camera
        if isinstance(view.pending, Play) and self.places.waiting_card().collidepoint(self.table.pointer):
            return Explanation(card_tip(gestures.game, view.pending.card), self.places.waiting_card())
        cell, role = trail.cell_at(place), gestures.scene.figure_at(place, camera)
        if role and cell != view.cell_of(role) and cell not in gestures.lit_cells:
            about = figure_tip(gestures.game, view, role)
            return Explanation(about, gestures.scene.body(role, camera), clear_of=self._chase())
        tip = cell_tip(gestures, cell)
        return self._explain_cell(tip, cell) if tip else None

    def _chase(self) -> tuple[Rect, ...]:
        """Both figures, and the cards between them."""
        view, scene, camera = self.gestures.view, self.gestures.scene, self.table.camera
        cards = [camera.square_at(trail.centre(link.at), 1) for link in view.path[view.monster_index :]]
        return *cards, *(scene.body(role, camera) for role in pieces.ROLES if scene.links)

    def _explain_cell(self, tip: Tip, cell: Cell, at_once: bool = False) -> Explanation:
        return Explanation(tip, self.table.camera.square_at(trail.centre(cell), 1), at_once, self._chase())

    def _over_the_bar(self, card: Rect) -> Rect:
        top = self.places.bar.rect.top - px(QUESTION_OVERHANG)
        return _across_the_window(card.union(card.move_to(top=top)))

    def _beside_the_trail(self, cell: Cell) -> Rect:
        """Where the trail runs sideways, the callout goes under it, clear of the figures."""
        box = self.table.camera.square_at(trail.centre(cell), CALLOUT_ROOM if self.gestures.holding else 1)
        view = self.gestures.view
        mover = view.cell_of(view.role_of(view.asked[0]))
        if mover is None or mover[1] != cell[1]:
            return box
        return _across_the_window(box.union(box.move_to(top=0)))

    def _explain_plan(self, plan: Plan) -> Explanation | None:
        anchor = self.gestures.held_box().inflate(px(theme.L), px(theme.L))
        if isinstance(plan.action, Lay | Start):
            anchor = self._beside_the_trail(plan.action.at)
        if plan.refusal:
            holding = self.gestures.holding
            return Explanation(self.table.refusal_tip(plan.refusal, holding), anchor, at_once=holding)
        tip = plan_tip(self.gestures, plan)
        return Explanation(tip, anchor, at_once=True) if tip else None
