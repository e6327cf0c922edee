"""Small positions, played with loaded dice."""

import json
from functools import cache

from game.core.chance import Chance
from game.core.match import Match
from game.files.folders import ASSETS
from game.files.setups import make_setup
from game.files.texts import Texts
from game.rules.antigemme import AntiGemme
from tests.contract.tables import check_events

AZURE = ("abbess", "spearmen", "wardens", "crossbows", "knights", "rangers", "bombard")
TEXTS = Texts("en"), Texts("fr")
FAR = {"wardens": [(10, 110)], "reavers": [(10, 10)]}
"""A unit for each seat, out of the way, which keeps the turn from ending."""


@cache
def rules(house=None, **options):
    return AntiGemme(make_setup("antigemme", rules=house, options=options))


def ruled(folder, text):
    """The game under house rules written in TOML, once each is known to have its sentences."""
    path = folder / f"house-{len(list(folder.iterdir()))}.toml"
    path.write_text(f'game = "antigemme"\n{text}', encoding="utf-8")
    game = rules(path)
    assert all(texts.plain(game.words.rule(each)) for each in game.setup.rules for texts in TEXTS)
    return game


def example(name):
    return rules(ASSETS / "house_rules" / "antigemme" / f"{name}.toml")


class Loaded(Chance):
    """Faces by the first word of their purpose. The last face of a list repeats, and other dice are fair."""

    def __init__(self, faces, seed=1):
        super().__init__(seed)
        self.faces = {key: list(each) if isinstance(each, list) else [each] for key, each in faces.items()}

    def below(self, limit, purpose):
        faces = self.faces.get(purpose.split("/")[0])
        if not faces:
            return super().below(limit, purpose)
        return (faces.pop(0) if len(faces) > 1 else faces[0]) - 1


def box(kind, left, top, right, bottom, size=3):
    outline = [[left, top], [right, top], [right, bottom], [left, bottom]]
    return {"name": kind, "kind": kind, "size": size, "outline": outline}


def columns(west=4, east=4):
    return [{"at": [37, 60], "ps": west}, {"at": [83, 60], "ps": east}]


def position(units, puppets=(), edits=None, health=None, **keys):
    """`units` maps an id to its models' places. A puppet belongs to the nearer column."""
    models, entries = [], []
    for name, spots in units.items():
        side = 0 if name in AZURE else 1
        entries.append({"id": name, "side": side, **(edits or {}).get(name, {})})
        models += [
            {"id": f"{name}-{n}", "unit": name, "side": side, "at": list(at)} for n, at in enumerate(spots, 1)
        ]
    for number, at in enumerate(puppets, 1):
        models.append({"id": f"p{number}", "side": "puppet", "column": int(at[0] > 60), "at": list(at)})
    for model in models:
        model["health"] = (health or {}).get(model["id"])
    return {"turn": 1, "to_move": 0, "terrain": [], "models": models, "units": entries, **keys}


def worded(refusal):
    """A refusal in English, once it is known to have its French too."""
    english, french = (texts.plain(refusal.message("antigemme")) for texts in TEXTS)
    assert english != french
    return english


class Table:
    def __init__(self, units, puppets=(), game=None, **keys):
        self.game = game or rules()
        self.state = Match.from_position(self.game, 1, position(units, puppets, **keys)).state
        self.events = []

    @property
    def field(self):
        return self.game.field(self.state)

    @property
    def prompt(self):
        return self.game.prompt(self.state)

    def refusal(self, text):
        return self.game.check(self.state, self.game.parse(text))

    def code(self, text):
        refusal = self.refusal(text)
        return refusal and worded(refusal) and f"{refusal.rule} {refusal.code}"

    def play(self, *texts, **faces):
        chance, self.events = Loaded(faces), []
        for text in texts:
            assert self.refusal(text) is None, worded(self.refusal(text))
            self.state, events = self.game.apply(self.state, self.game.parse(text), chance)
            check_events(events, self.game, self.state)
            self.events += events
        return self

    def reopened(self):
        """As a save would give it back."""
        document = self.game.encode(self.state) | {"to_move": self.prompt.seat}
        assert self.game.decode(json.loads(json.dumps(document))) == self.state
        return self

    def health(self, unit):
        return [model.health for model in self.field.members(unit)]

    def end_turn(self, **faces):
        """Every unit that has yet to act does nothing."""
        turn, events = self.state.turn, []
        while self.state.turn == turn and not self.state.ending:
            if self.prompt.kind == "first":
                text = "first 0"
            else:
                active = self.state.active
                text = f"end {active.unit if active else self.field.yet_to_act(self.prompt.seat)[0].id}"
            events += self.play(text, **faces).events
        self.events = events
        return self

    def seen(self, type):
        return [each.args for each in self.events if each.type == type]

    def unit(self, name):
        return self.field.units[name]

    def alive(self, unit):
        return [model.id for model in self.field.models_of(unit)]

    def legal(self):
        return [self.game.format(action) for action in self.game.choices(self.state)]
