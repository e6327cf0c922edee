"""The keys. They move the same cursor, and make the same gestures, as the mouse."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from game.core.geometry import Point
from game.rules.skirmish.actions import Call, Order
from game.ui.boards.skirmish.gestures import Carry, Gestures
from game.ui.boards.skirmish.planning import Intent, centre_of
from game.ui.keys import Key
from game.ui.table.cursor import Cursor

STEP, LONG_STEP, FINE_STEP = 1.0, 5.0, 0.2

T = TypeVar("T")


def _following(choices: list[T], current: T | None, way: int) -> T:
    """The next or the one before, round and round; or the first, to start with."""
    if current is None or current not in choices:
        return choices[0]
    return choices[(choices.index(current) + way) % len(choices)]


class Keyboard(Cursor):
    def __init__(self, gestures: Gestures) -> None:
        super().__init__(gestures.table)
        self.gestures = gestures

    def aim(self, place: Point | None) -> None:
        self.gestures.aim(place)

    def origin(self) -> Point:
        if not (self.gestures.holding or self.gestures.measuring):
            self.pick_up()
        return self.gestures.place or self._middle

    def stride(self, key: Key) -> Point:
        step = LONG_STEP if key.shift else FINE_STEP if key.alt else STEP
        return step, step

    def landing(self, place: Point, by: Point) -> Point:
        width, height = self.gestures.view.table
        return max(0, min(place[0], width)), max(0, min(place[1], height))

    def shortcut(self, key: Key) -> bool:
        if key.name.isdigit():
            self._number(int(key.name) - 1)
        elif command := self._letters(-1 if key.shift else 1).get(key.name):
            command()
        else:
            return False
        return True

    def _letters(self, way: int) -> dict[str, Callable[[], object]]:
        gestures = self.gestures
        letters: dict[str, Callable[[], object]] = {
            "l": gestures.toggle_ruler,
            "i": gestures.toggle_sight,
            "n": partial(self._next_unit, way),
            "r": partial(self._turn, way),
            "b": partial(self._next_base, way),
        }
        if gestures.looking:
            return {"l": letters["l"], "i": letters["i"], "n": partial(self._next_sight, way)}
        if gestures.prompt == "deploy":
            letters["d"] = gestures.lay_out_unit if way > 0 else gestures.lay_out_army
        if gestures.command:
            letters |= {
                "t": partial(self._next_target, way),
                "w": partial(gestures.ask, Intent("walk")),
                "a": partial(self._ask_and_aim, Intent("assault")),
                "s": gestures.strike,
                "c": self._next_spell,
                "e": partial(gestures.play, Order("end", gestures.selected)),
            }
            for letter, kind in gestures.scenario.order_keys.items():
                letters[letter] = partial(gestures.play, Order(kind, gestures.selected))
            if gestures.game.book.profile(gestures.selected).weapon:
                letters["v"] = partial(self._ask_and_aim, Intent("shoot"))
        return letters

    def _next_unit(self, way: int) -> None:
        if ready := self.gestures.ready:
            self._choose(_following(ready, self.gestures.selected, way))

    def _next_sight(self, way: int) -> None:
        gestures = self.gestures
        if leaders := [each.models[0] for each in gestures.field.targets("") if each.models]:
            leader = _following(leaders, gestures.sight.leader if gestures.sight else None, way)
            gestures.look_from(leader.id)
            gestures.table.stage.bring_into_view(leader.at)

    def _choose(self, unit: str) -> None:
        self.gestures.select(unit)
        if models := self.gestures.field.models_of(unit):
            self.move_to(models[0].at)

    def _number(self, index: int) -> None:
        gestures = self.gestures
        army = [unit.id for unit in gestures.view.units if unit.side == gestures.seat]
        if answers := gestures.answers:
            if 0 <= index < len(answers):
                gestures.play(answers[index])
        elif 0 <= index < len(army):
            self._choose(army[index])

    def pick_up(self) -> None:
        """The selected unit, or the first that may play."""
        gestures = self.gestures
        gestures.looking, gestures.sight = False, None
        if gestures.selected not in gestures.ready:
            self._next_unit(1)
        unit, deployment = gestures.selected, gestures.deployment
        if gestures.command and {"walk", "close"} & {*gestures.command.able.moves}:
            gestures.draft = None
            gestures.hold(unit, 0, Carry())
            self.move_to(gestures.command.models[0].at)
        elif gestures.prompt == "deploy":
            draft = deployment.drafts.get(unit) or deployment.placer(unit).automatic()
            gestures.hold(unit, 0, Carry(from_reserve=True))
            self.move_to(centre_of(draft.points) if draft else self._middle)

    @property
    def _middle(self) -> Point:
        width, height = self.gestures.view.table
        return width / 2, height / 2

    def _turn(self, way: int) -> None:
        if not self.gestures.holding:
            self.pick_up()
        self.gestures.turn_by(way)

    def _next_base(self, way: int) -> None:
        """Leave what is held as a draft, and take up one base of it."""
        gestures = self.gestures
        unit, carry = gestures.selected, gestures.carry
        if carry:
            gestures.drop(gestures.place, as_draft=True)
        if gestures.command and gestures.command.able.moves:
            points = (gestures.draft or gestures.command.stay()).ends
        elif unit in gestures.deployment.drafts and unit in gestures.ready:
            points = list(gestures.deployment.drafts[unit].points)
        else:
            return
        index = (gestures.grabbed + way) % len(points) if carry and carry.single else 0
        gestures.hold(unit, index, Carry(single=True))
        self.move_to(points[index])

    def _next_spell(self) -> None:
        """Of those that have a target, if any has."""
        gestures = self.gestures
        assert gestures.command
        casts = [Intent("cast", name) for name in gestures.game.book.spells_of(gestures.selected)]
        if casts := [each for each in casts if gestures.command.targets(each)] or casts:
            self._ask_and_aim(_following(casts, gestures.intent, 1))

    def _ask_and_aim(self, intent: Intent) -> None:
        """The cursor leaves the unit itself, where it would only be refused."""
        self.gestures.ask(intent)
        self.gestures.aim(None)
        if self.gestures.intent.aims:
            self._next_target(1)

    def _next_target(self, way: int) -> None:
        """From the nearest to the farthest."""
        gestures = self.gestures
        assert gestures.command
        if gestures.holding:
            gestures.cancel()
        targets = gestures.command.targets(gestures.intent)
        leader = gestures.command.models[0]
        targets.sort(key=lambda target: gestures.field.gap_to(leader, target))
        places = [gestures.field.shapes_of(target)[0].centre for target in targets]
        if places:
            self.move_to(_following(places, gestures.place, way))

    def confirm(self) -> None:
        gestures = self.gestures
        if gestures.looking:
            gestures.toggle_sight()
        elif gestures.holding:
            gestures.drop(gestures.place, as_draft=False)
        elif gestures.measuring:
            gestures.grab(gestures.place or self._middle, single=False)
        elif gestures.unconfirmed:
            gestures.confirm()
        elif gestures.preview and gestures.preview.attack and gestures.place:
            gestures.click(gestures.place)
        elif gestures.prompt in ("resolve", "pass"):
            gestures.play(Call("done" if gestures.prompt == "resolve" else "pass"))
        elif gestures.prompt == "first":
            self._number(0)
        else:
            self.pick_up()
