"""What if? The lab on one moment of the game at the table, to which it leads back."""

from functools import partial
from pathlib import Path

from game.core.messages import Wording, say
from game.core.setup import Setup
from game.files.differences import house_rules_label
from game.files.own_files import HOUSE_RULES, SUFFIX, Offered, examples, own_files
from game.lab.batch import Variant
from game.lab.positions import Position
from game.lab.recipes import Recipe
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.labels import Label
from game.ui.kit.layout import Box, Column
from game.ui.kit.widget import Widget
from game.ui.lab.form import LabForm, Mode, Question
from game.ui.lab.screen import LabScreen
from game.ui.screen import Screen
from game.ui.screens.browser import own_file_entry
from game.ui.screens.dialog import Entry, open_popup
from game.ui.screens.lobby import Lobby


class WhatIf(Question):
    """The rule on trial is the `rival` file, or none. With `drops_rules`, it is the game's own that go."""

    position: Position

    def __init__(self, lobby: Lobby, position: Position) -> None:
        self.position = position
        super().__init__(lobby)
        self.rule_name: Wording = say("lab-from-no-rule")
        self.drops_rules = False
        self.set_mode("what_if")

    @property
    def setup(self) -> Setup:
        return self.position.setup

    @property
    def modes(self) -> list[Mode]:
        return ["what_if", *(each for each in super().modes if each in ("sweep", "tune"))]

    @property
    def seat_count(self) -> int:
        return len(self.setup.seats)

    def try_rule(self, name: Wording, path: Path | None = None, drops_rules: bool = False) -> None:
        self.rule_name, self.rival, self.drops_rules = name, path, drops_rules

    def variant_count(self) -> int:
        return 1 + bool(self.rival or self.drops_rules) if self.mode == "what_if" else super().variant_count()

    def recipe(self) -> Recipe:
        return Recipe(self.setup.game, self.seats, position=self.position)

    def _variants(self, recipe: Recipe) -> list[Variant]:
        if self.mode == "what_if" and self.variant_count() > 1:
            return [
                recipe.variant(),
                recipe.rival(self.rival) if self.rival else recipe.without_house_rules(),
            ]
        return super()._variants(recipe)


class WhatIfForm(LabForm):
    """The level, the seats and the rules are the game's."""

    question: WhatIf

    def _terms(self) -> list[Widget]:
        return [*self._size(), *self._bots()]

    def _details(self) -> list[Widget]:
        if self.question.mode != "what_if":
            return super()._details()
        return [self._row("rule", self.question.rule_name, say("lab-from-rule"), "down", self._offer_rules)]

    def _offer_rules(self) -> None:
        question, game = self.question, self.lobby.name
        choose = partial(self._set, question.try_rule)

        def entry(key: str, file: Offered, note: Wording) -> Entry:
            take = partial(choose, file.name, file.path)
            return Entry(f"{key}-{file.key}", file.name, take, note, chosen=file.path == question.rival)

        none, without = say("lab-from-no-rule"), say("lab-from-without")
        entries = [Entry("no-rule", none, partial(choose, none), chosen=question.variant_count() == 1)]
        if own := house_rules_label(question.setup):
            drop = partial(choose, without, None, True)
            entries.append(Entry("without", without, drop, own, chosen=question.drops_rules))
        entries += [entry("own", each, each.path.name) for each in own_files(HOUSE_RULES, game)]
        entries += [
            entry("example", each, say("workshop-example")) for each in examples(game, CONTEXT.texts.language)
        ]
        other = own_file_entry(
            self.app, say("ui-load-house-rules"), SUFFIX, lambda path: choose(path.name, path), True
        )
        open_popup(self.app, "rule", [*entries, None, other])

    def _bot(self, seat: int) -> Widget:
        choose = partial(self._set, self.question.levels.__setitem__, seat)
        name = Box(Label(self.question.setup.seat_name(seat), theme.SMALL, lines=1), padding=(theme.S, 0))
        bot = self._bot_chooser(seat, self.question.seats[seat].kind, choose)
        return Box(Column(name, bot, gap=0), theme.ROW_PLATE, theme.XS)

    def _seat_adder(self, height: float = 0) -> list[Widget]:
        return []


class WhatIfScreen(LabScreen):
    """It keeps the table as it was left, with that table's own way back."""

    form_type = WhatIfForm
    title, invitation, invitation_help = "ui-what-if", "lab-from-invitation", "ui-what-if-help"
    way_out = "lab-from-back", "undo"

    def __init__(self, app: App, table: Screen, position: Position) -> None:
        super().__init__(app)
        self.game = position.setup.game
        self.table, self._tables_way_back = table, app.way_back
        self._question = WhatIf(self.lobby, position)

    @property
    def question(self) -> WhatIf:
        return self._question

    def back(self) -> None:
        self.app.way_back = self._tables_way_back
        self.table.restyle()
        self.app.show(self.table)

    def _game_picker(self) -> Widget:
        said = say("lab-from-position", game=say(f"{self.game}-title"), step=self.question.position.step)
        return Label(said, theme.NAME, lines=1)

    def _problem(self) -> Wording:
        return self.problem
