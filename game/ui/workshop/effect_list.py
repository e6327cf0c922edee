"""A `do` list as a form, built from a game's vocabulary of effects."""

from collections.abc import Callable
from functools import partial

from game.core.box import Box as GameBox
from game.core.documents import as_json
from game.core.effects import Effect, describe_effects
from game.core.messages import Wording, say
from game.core.protocol import Json
from game.files.toml.converter import FEWEST_FACES, MOST_FACES, fields_of
from game.ui import theme
from game.ui.kit.labels import Label, chip
from game.ui.kit.layout import Box, Column, Flow, Pinned, Row
from game.ui.kit.widget import Widget
from game.ui.screens.dialog import Entry, dropdown, open_popup
from game.ui.theme import Plate
from game.ui.workshop.form import Form, adder, field_name, tool

DEEPEST_ROLL = 2
MOST_EFFECTS = 50
CONTROL_HEIGHT = 30
"""That of a list or a number, with which a switch must line up."""
PLATES = (theme.ROW_PLATE, Plate(theme.ROW_LIT))


def effect_name(name: str) -> Wording:
    return say(f"workshop-effect-{name}", fallback=name)


class EffectList:
    def __init__(self, form: Form, box: GameBox, in_rule: bool) -> None:
        self.form = form
        self.box = box
        self.in_rule = in_rule

    def widget(self, effects: list[Json], key: str = "do", depth: int = 0) -> Widget:
        entries = self._entries(depth, effects.append)
        add = (
            partial(open_popup, self.form.app, f"{key}-add", entries) if len(effects) < MOST_EFFECTS else None
        )
        rows = [self._effect(effects, index, f"{key}-{index}", depth) for index in range(len(effects))]
        return Column(
            *rows, Pinned(adder(f"{key}-add", say("workshop-add-effect"), add), "start"), gap=theme.XS + 2
        )

    def _entries(self, depth: int, take: Callable[[Json], object], chosen: str = "") -> list[Entry]:
        return [
            Entry(
                f"effect-{name}",
                effect_name(name),
                (lambda: None) if name == chosen else self.form.then(take, self._new(name)),
                self._sample(name),
                chosen=name == chosen,
            )
            for name in self.box.effects
            if name != "roll" or depth < DEEPEST_ROLL
        ]

    def _new(self, name: str) -> Json:
        if name == "roll":
            return {"effect": name, "outcomes": [[] for _ in range(FEWEST_FACES)]}
        return {"effect": name}

    def _sample(self, name: str) -> Wording:
        if name == "roll":
            return say("workshop-roll-help")
        kind = self.box.effects[name]
        details = as_json(kind.details()) if kind.details else {}
        return describe_effects(self.box.name, [Effect(name, kind.who[0], details=details)], self.in_rule)

    def _effect(self, effects: list[Json], index: int, key: str, depth: int) -> Widget:
        form, effect = self.form, effects[index]
        name = effect["effect"]
        others = self._entries(depth, partial(effects.__setitem__, index), name)
        controls = Flow(dropdown(form.app, key, effect_name(name), others), *self._settings(effect, key))
        earlier = form.then(lambda: effects.insert(index - 1, effects.pop(index))) if index else None
        row = Row(
            controls.growing(),
            tool(f"{key}-up", "up", say("workshop-move-up"), earlier) if len(effects) > 1 else None,
            tool(f"{key}-remove", "cross", say("workshop-remove"), form.then(effects.pop, index)),
            gap=0,
            align="start",
        )
        faces = self._faces(effect["outcomes"], key, depth + 1) if name == "roll" else []
        return Box(Column(row, *faces), PLATES[depth % len(PLATES)], theme.S)

    def _settings(self, effect: Json, key: str) -> list[Widget]:
        form, kind = self.form, self.box.effects[effect["effect"]]
        controls = []
        if len(kind.who) > 1:
            on_unit = kind.who[0] == "target"
            names = {who: say(f"workshop-who-{who}", on_unit=on_unit) for who in kind.who}
            controls.append(form.choice(effect, "who", effect.get("who", kind.who[0]), names, key))
        if kind.counts:
            count = form.number(effect, "count", effect.get("count", 1), kind.counts, key)
            controls.append(count.explained(say("workshop-how-many")))
        for name, field in (fields_of(kind.details) if kind.details else {}).items():
            detail = Row(Label(field_name(name), theme.NOTE), form.control(effect, field, prefix=key))
            controls.append(detail.sized(height=CONTROL_HEIGHT))
        return controls

    def _faces(self, faces: list[list[Json]], key: str, depth: int) -> list[Widget]:
        form, rows = self.form, list[Widget]()
        for index, effects in enumerate(faces):
            remove = form.then(faces.pop, index) if len(faces) > FEWEST_FACES else None
            number = Box(chip(str(index + 1), theme.CREAM, theme.INK), padding=(0, theme.XS + 1))
            rows.append(
                Row(
                    number.explained(say("workshop-face", face=index + 1)),
                    self.widget(effects, f"{key}-face-{index}", depth).growing(),
                    tool(f"{key}-face-{index}-remove", "bin", say("workshop-remove-face"), remove),
                    align="start",
                )
            )
        add = form.then(faces.append, []) if len(faces) < MOST_FACES else None
        return [*rows, Pinned(adder(f"{key}-add-face", say("workshop-add-face"), add), "start")]
