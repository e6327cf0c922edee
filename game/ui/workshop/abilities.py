"""An army's own rules, actions and spells, as the workshop's lists and dialogs ask for them."""

from collections.abc import Callable
from contextlib import suppress

from game.catalogue import game_class
from game.core.messages import Fault, Message
from game.core.protocol import AnyGame, Json
from game.core.setup import Setup
from game.files.abilities import ability_tables, as_house_rules
from game.files.house_rules import read_house_rules
from game.files.language.warnings import rule_warnings
from game.files.rules_file import RulesFile
from game.files.setups import check_mentions
from game.files.toml.reader import Entry
from game.ui.workshop.owner import Deletion


class AbilitiesOwner:
    """A `RulesOwner`. `army` gives the file's tables, and `setup` one in which that army plays.

    What is saved goes into the army, whose builder writes it when it has been `changed`.
    """

    def __init__(
        self, army: Callable[[], Json], setup: Callable[[], Setup], changed: Callable[[], None]
    ) -> None:
        self.army = army
        self.setup = setup
        self.check = changed
        self.box = game_class(setup().game).box
        self.deletions: list[Deletion] = []
        self._game: AnyGame | None = None

    def forget(self) -> None:
        """The army has changed."""
        self._game = None

    @property
    def game(self) -> AnyGame:
        if self._game is None:
            abilities = read_house_rules(None, self.box)
            with suppress(Fault):
                abilities = self.rules_file().understood()
            self._game = game_class(self.box.name)(as_house_rules(self.setup(), abilities))
        return self._game

    def rules_file(self) -> RulesFile:
        keys = ("name", *ability_tables(self.box))
        return RulesFile(
            self.box, None, Entry({key: each for key, each in self.army().items() if key in keys})
        )

    def game_under(self, file: RulesFile) -> tuple[AnyGame, list[Message]]:
        abilities = file.understood()
        setup = as_house_rules(self.setup(), abilities)
        check_mentions(setup, abilities.mentions)
        return game_class(self.box.name)(setup), rule_warnings(setup, abilities)

    def rules_target(self, usual_title: str) -> None:
        return None

    def save_rules(self, file: RulesFile, usual_title: str) -> None:
        file.understood()
        self.army().update({table: file.document[table] for table in ability_tables(self.box)})
        self.forget()
