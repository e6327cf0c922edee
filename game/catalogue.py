"""The games, each declared by one record. No other shared module names a game.

A part is written `module:name`, and imported only when it is wanted: a bot's process never loads a board.
"""

from pkgutil import resolve_name
from typing import Any, Literal

from msgspec import Struct

from game.core.messages import Fault, fault, say
from game.core.names import find_name, suggestion
from game.core.protocol import AnyGame

Code = Literal[
    "rules",
    "board",
    "showcase",
    "illustrator",
    "bots",
    "reason",
    "forecast",
    "survey",
    "limits",
    "editor",
    "workshop",
    "army_builder",
    "box_editor",
    "print_kit",
    "spread",
    "from_spread",
]
Part = Literal[Code, "levels", "tutorial"]
FOR_THE_LAB: tuple[Part, ...] = ("bots", "survey")
FOR_A_REVIEW: tuple[Part, ...] = ("bots", "forecast")


class Levels(Struct, frozen=True, kw_only=True):
    """A game's Tiled maps, which are in `levels/GAME`."""

    grid: Literal["orthogonal", "hexagonal"] = "orthogonal"
    default: str
    blank: str | None = None
    """The level that is emptied to start a new one, if it is not the default."""
    tileset: str | None = None
    """The file of the tiles that the editor paints with."""
    tileset_name: str | None = None
    """What that tileset is called inside a map. Its art is for Tiled alone: the board draws those tiles."""


class GameRecord(Struct, frozen=True, kw_only=True):
    """A part that is None is not offered. `name` also starts the keys of the game's texts."""

    name: str
    rules: str
    """A subclass of `Game`."""
    board: str
    """A subclass of `Board`, for the table."""
    showcase: str = "game.ui.boards.showcase:Showcase"
    """A subclass of `Showcase`, for the menu."""
    illustrator: str = "game.ui.boards.illustrator:Illustrator"
    """A subclass of `Illustrator`, for the gallery and the rules page's diagrams."""
    bots: str | None = None
    """The bots by level, weakest first. The random one is added to them."""
    reason: str | None = None
    """A function that says why a hint is good."""
    forecast: str | None = None
    """A subclass of `Forecast`, which gives each seat's chance of winning."""
    survey: str | None = None
    """A subclass of `Survey`."""
    limits: str = "game.core.limits:Limits"
    """A subclass of `Limits`, for the warnings about house rules."""
    levels: Levels | None = None
    editor: str | None = None
    """A subclass of `Editor`: the tools for the game's levels."""
    workshop: str | None = None
    """A subclass of `Workshop`: how the game's components look, and how a new one is tried."""
    army_builder: str | None = None
    """A dialog that makes the file of one seat."""
    box_editor: str | None = None
    """A subclass of `BoxEditor`, for a game whose pieces all come from the user's file."""
    print_kit: str | None = None
    """A function that draws a game on `Sheets`."""
    spread: str | None = None
    """A function that describes a state as a `Spread`, so that the rules can be taken off."""
    from_spread: str | None = None
    """A function that makes this game, a position and a box's file from another game's `Spread`."""
    tutorial: str | None = None
    """A file in `assets/tutorials`."""

    def load(self, part: Code) -> Any:
        """Raises Fault if the game lacks the part."""
        self.require(part)
        return resolve_name(getattr(self, part))

    def has(self, *parts: Part) -> bool:
        return all(getattr(self, part) for part in parts)

    def require(self, *parts: Part) -> None:
        for part in parts:
            if not self.has(part):
                raise self.lacks(part)

    def lacks(self, part: Part) -> Fault:
        return fault("core-lacks-part", game=say(f"{self.name}-title"), part=part)


GET = GameRecord(
    name="get",
    rules="game.rules.get:Get",
    board="game.ui.boards.get.board:GetBoard",
    showcase="game.ui.boards.get.showcase:GetShowcase",
    illustrator="game.ui.boards.get.illustrator:GetIllustrator",
    bots="game.bots.get:BOTS",
    reason="game.bots.get:reason",
    forecast="game.bots.chances.get:GetForecast",
    survey="game.rules.get.survey:GetSurvey",
    limits="game.rules.get.limits:GetLimits",
    levels=Levels(default="open", tileset="table.tsx", tileset_name="GET table"),
    editor="game.ui.editor.get:GetEditor",
    workshop="game.ui.workshop.get:GetWorkshop",
    print_kit="game.files.printing.get:print_kit",
    spread="game.ui.boards.get.spread:spread",
    tutorial="get.toml",
)
NORMS = GameRecord(
    name="norms",
    rules="game.rules.norms:Norms",
    board="game.ui.boards.norms.board:NormsBoard",
    showcase="game.ui.boards.norms.showcase:NormsShowcase",
    illustrator="game.ui.boards.norms.illustrator:NormsIllustrator",
    bots="game.bots.norms:BOTS",
    reason="game.bots.norms:reason",
    forecast="game.bots.chances.norms:NormsForecast",
    survey="game.rules.norms.survey:NormsSurvey",
    limits="game.rules.norms.limits:NormsLimits",
    levels=Levels(
        grid="hexagonal", default="classic", blank="open", tileset="norms.tsx", tileset_name="norms"
    ),
    editor="game.ui.editor.norms:NormsEditor",
    workshop="game.ui.workshop.norms:NormsWorkshop",
    print_kit="game.files.printing.norms:print_kit",
    spread="game.ui.boards.norms.spread:spread",
    tutorial="norms.toml",
)
ANTIGEMME = GameRecord(
    name="antigemme",
    rules="game.rules.antigemme:AntiGemme",
    board="game.ui.boards.antigemme.board:AntiGemmeBoard",
    showcase="game.ui.boards.antigemme.showcase:AntiGemmeShowcase",
    illustrator="game.ui.boards.antigemme.illustrator:AntiGemmeIllustrator",
    bots="game.bots.antigemme:BOTS",
    reason="game.bots.antigemme:reason",
    forecast="game.bots.chances.antigemme:AntiGemmeForecast",
    survey="game.rules.antigemme.survey:AntiGemmeSurvey",
    limits="game.rules.antigemme.limits:AntiGemmeLimits",
    levels=Levels(default="old-shrine"),
    editor="game.ui.editor.antigemme.editor:AntiGemmeEditor",
    workshop="game.ui.workshop.antigemme:AntiGemmeWorkshop",
    army_builder="game.ui.workshop.skirmish.army_builder:ArmyBuilder",
    print_kit="game.files.printing.antigemme:print_kit",
    spread="game.ui.boards.antigemme.spread:spread",
    tutorial="antigemme.toml",
)
SKIRMISH = GameRecord(
    name="skirmish",
    rules="game.rules.skirmish.standalone:SkirmishGame",
    board="game.ui.boards.skirmish.standalone:ScenarioBoard",
    bots="game.bots.skirmish.standalone:BOTS",
    reason="game.bots.skirmish.standalone:reason",
    forecast="game.bots.chances.skirmish:SkirmishForecast",
    survey="game.rules.skirmish.survey:SkirmishSurvey",
    showcase="game.ui.boards.skirmish.box:ScenarioShowcase",
    illustrator="game.ui.boards.skirmish.illustrator:SkirmishIllustrator",
    limits="game.rules.skirmish.limits:SkirmishLimits",
    levels=Levels(default="the-mill"),
    workshop="game.ui.workshop.skirmish.spells:SkirmishWorkshop",
    army_builder="game.ui.workshop.skirmish.army_builder:ArmyBuilder",
    print_kit="game.files.printing.skirmish.standalone:print_kit",
    spread="game.ui.boards.skirmish.spread:spread",
    tutorial="skirmish.toml",
    editor="game.ui.editor.skirmish.standalone:ScenarioEditor",
)
SANDBOX = GameRecord(
    name="sandbox",
    rules="game.rules.sandbox:Sandbox",
    board="game.ui.boards.sandbox.board:SandboxBoard",
    print_kit="game.files.printing.sandbox:print_kit",
    from_spread="game.ui.workshop.sandbox.from_spread:from_spread",
    showcase="game.ui.boards.sandbox.showcase:SandboxShowcase",
    illustrator="game.ui.boards.sandbox.illustrator:SandboxIllustrator",
    box_editor="game.ui.workshop.sandbox.editor:SandboxEditor",
)

CATALOGUE = {record.name: record for record in (GET, NORMS, ANTIGEMME, SKIRMISH, SANDBOX)}
FIRST_GAME = NORMS.name
"""The box that is chosen when the menu first opens."""
EDITOR_PICTURE = "game.ui.editor.antigemme.card:paint_picture"
"""What draws the editor's card in the menu."""


def games_with(*parts: Part) -> list[str]:
    return [name for name, record in CATALOGUE.items() if record.has(*parts)]


def game_name(spelling: str) -> str:
    name = find_name(spelling, CATALOGUE)
    if name is None:
        raise fault("core-unknown-game", name=spelling, hint=suggestion(spelling, CATALOGUE))
    return name


def game_class(spelling: str) -> type[AnyGame]:
    rules: type[AnyGame] = CATALOGUE[game_name(spelling)].load("rules")
    return rules


def levels_of(game: str) -> Levels:
    """Raises Fault if the game is played on none."""
    record = CATALOGUE[game]
    if record.levels is None:
        raise record.lacks("levels")
    return record.levels
