"""The lab's side panel, and the question that it asks: what to vary, the bots, the level and the rules."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any, Literal, get_args

from msgspec.structs import replace

from game.bots import usual_level
from game.core.messages import Wording, fault, say
from game.core.setup import Seat, Setup
from game.core.survey import Survey
from game.files.browsing import Listed, is_folder
from game.files.saves import SUFFIX, saves_folder
from game.lab.batch import DEFAULT_SEED, Batch, Variant, pairs_a_game, survey_class
from game.lab.cautions import margin_in_points
from game.lab.figures import metric_label
from game.lab.positions import Position
from game.lab.recipes import Recipe, grid, read_number, values_in
from game.lab.results import Column as Figures
from game.lab.running import Study
from game.lab.saved import BotsBeside, SavedFolder
from game.lab.statistics import FEWEST_TO_TELL, PERCENT
from game.lab.studies import (
    CONFIRMED_VARIANTS,
    USUAL_CAP,
    USUAL_GAMES,
    Comparison,
    Search,
    metrics_of,
    skill_levels,
    told_apart,
)
from game.lab.tally import is_rate
from game.lab.verdicts import USUAL_MARGIN
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import FLAT, PRIMARY, Button, Clickable, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Command, Widget
from game.ui.lab.variables import Axis, Variable, offer_variables, variables_of
from game.ui.screens.browser import Browser, Chosen, ask_to_open
from game.ui.screens.dialog import Entry, choice_entries, dropdown, open_popup
from game.ui.screens.lobby import Lobby
from game.ui.screens.new_game import NewGamePanel
from game.ui.screens.options_form import offer_rules

Mode = Literal["measure", "compare", "file", "sweep", "tune", "folder", "what_if"]
MODES: tuple[Mode, ...] = get_args(Mode)[:-1]
"""The last is asked only from a table."""
HOUSE_RULES = "house rules"
EVEN = "50"
SKILL_SHARE, MOST_SKILL_GAMES = 4, 200
MOST_STRENGTH_GAMES = 200
GAME_COUNTS = (20, 50, 100, 200, 400, 1000, 2000, 10_000)
MARGINS = (10, 5, 3, 2, 1, 0)
"""In points. With none, a run plays all its games."""
SEEDS = (0, 9999)
LONGEST_TEXT = 200
VARIABLES = ("variable", "second")


class Question:
    """The level and the house rules are those of the menu's lobby. `texts` holds what is typed."""

    position: Position | None = None

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._mode: Mode | None = None
        self.games = USUAL_CAP
        self.points = round(USUAL_MARGIN * PERCENT)
        self.measures_skill = False
        self.measures_strength = False
        self.seed = DEFAULT_SEED
        self.levels: dict[int, str] = {}
        self.rival: Path | None = None
        self.folder = saves_folder()
        self.bots_beside: BotsBeside | None = None
        self.metric = "turns"
        self.texts = {"target": ""}
        self._variables = self.setup, variables_of(self.setup)
        self._axes = [Axis(next(iter(self.variables.values()), Variable("", "", ())))]

    @property
    def setup(self) -> Setup:
        return self.lobby.setup

    @property
    def seat_count(self) -> int:
        return len(self.lobby.seats)

    @property
    def variables(self) -> dict[str, Variable]:
        if self._variables[0] is not self.setup:
            self._variables = self.setup, variables_of(self.setup)
        return self._variables[1]

    @property
    def axes(self) -> list[Axis]:
        """One, or a grid's two. Each variable is looked up afresh, since its value may have changed."""
        for axis in self._axes:
            axis.variable = self.variables.get(axis.variable.key, axis.variable)
        return self._axes if self.mode == "sweep" else self._axes[:1]

    @property
    def modes(self) -> list[Mode]:
        """A sweep needs an option to vary, and a search one that is a number."""
        variables = self.variables.values()
        possible = {"sweep": bool(variables), "tune": any(each.span for each in variables)}
        return [mode for mode in MODES if possible.get(mode, True)]

    @property
    def seats(self) -> tuple[Seat, ...]:
        usual = usual_level(self.lobby.name)
        return tuple(Seat(self.levels.get(seat, usual)) for seat in range(self.seat_count))

    @property
    def mode(self) -> Mode:
        """Until one is chosen, a house rule raises the question of what it changes."""
        return self._mode or ("compare" if self.lobby.has_house_rules else "measure")

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode == "tune" and self._axes[0].variable.span is None:
            self.vary(0, next(each for each in self.variables.values() if each.span))

    def vary(self, place: int, variable: Variable | None) -> None:
        self._axes[place : place + 1] = [Axis(variable)] if variable else []

    def set_points(self, points: int) -> None:
        """The usual cap is too many games to play in full, and the usual number too few to stop at."""
        if self.games == (USUAL_CAP if self.points else USUAL_GAMES):
            self.games = USUAL_CAP if points else USUAL_GAMES
        self.points = points

    def set_metric(self, metric: str) -> None:
        self.metric = metric
        self.texts["target"] = EVEN if is_rate(metric) else ""

    @property
    def skill_games(self) -> int:
        """Against each weaker bot."""
        usual = min(max(self.games // SKILL_SHARE, FEWEST_TO_TELL), MOST_SKILL_GAMES, self.games)
        return usual if self.measures_skill else 0

    @property
    def needs_pairs(self) -> bool:
        """Whether any component's strength takes games of its own, which start from the opening."""
        if self.position or self.lobby.problem:
            return False
        return any(each.kind != "dealt" for each in self._survey.subjects().values())

    @property
    def _survey(self) -> Survey[Any]:
        return survey_class(self.lobby.name)(self.lobby.game)

    @property
    def strength_games(self) -> int:
        return min(self.games, MOST_STRENGTH_GAMES) if self.measures_strength and self.needs_pairs else 0

    def workload(self) -> Wording:
        """How many games the study will play."""
        if self.mode == "folder":
            return ""
        return say("lab-workload-until", workload=self._most_games()) if self.points else self._most_games()

    def _most_games(self) -> Wording:
        skill = self.skill_games * len(skill_levels(self.lobby.name, self.seats)[1])
        each = self.games + skill
        if self.mode == "tune":
            return say("lab-workload-search", games=self.games, then=CONFIRMED_VARIANTS * each)
        count = self.variant_count()
        games = say("lab-workload", total=count * each, games=self.games, variants=count, skill=count * skill)
        if not self.strength_games:
            return games
        pairs = count * self.strength_games * pairs_a_game(self._survey)
        return say("lab-workload-strength", games=games, count=pairs)

    def variant_count(self) -> int:
        if self.mode == "sweep":
            return 1 + math.prod(len(values_in(values)) for _, values in self._sweeps())
        return 1 if self.mode == "measure" else 2

    def _sweeps(self) -> list[tuple[str, str]]:
        return [each.sweep(in_grid=len(self.axes) > 1) for each in self.axes]

    def recipe(self) -> Recipe:
        lobby = self.lobby
        return Recipe(lobby.name, self.seats, lobby.level, lobby.rules, dict(lobby.options))

    def study(self) -> Study:
        """The files are read again. Raises a Fault that says what is missing or wrong."""
        lobby = self.lobby
        if self.mode == "folder":
            if not is_folder(self.folder):  # The usual one is only made with the first save.
                raise fault("lab-no-saves", cause="")
            return SavedFolder(self.folder, lobby.name, self.bots_beside)
        recipe = self.recipe()
        batch = Batch(
            told_apart(self._variants(recipe)), self.games, self.seed, until=self.points / PERCENT or None
        )
        base = Comparison(batch, self.skill_games, strength_games=self.strength_games)
        return self._search(recipe, base) if self.mode == "tune" else base

    def _variants(self, recipe: Recipe) -> list[Variant]:
        ours = recipe.variant()
        own = self.lobby.box.seat_files
        brought = {key: value for key, value in recipe.options.items() if own and key == own.option}
        usual = replace(recipe, rules=None, options=brought)
        if self.mode == "compare":
            base = usual.variant()
            if base.setup == ours.setup:
                raise fault("lab-nothing-changed")
            name = self.lobby.setup.rules_name
            named = Variant(name or HOUSE_RULES, ours.setup, name or say("lab-your-rules"))
            return [replace(base, label=say("lab-usual-rules")), named]
        if self.mode == "file":
            if self.rival is None:
                raise fault("lab-choose-rival")
            return [ours, replace(usual, rules=self.rival).variant()]
        if self.mode == "sweep":
            return [ours, *grid(recipe, self._sweeps())]
        return [ours]

    def _search(self, recipe: Recipe, base: Comparison) -> Search:
        axis = self.axes[0]
        low, high = (read_number(axis.taken(axis.texts[each].strip(" %"))) for each in ("low", "high"))
        target = read_number(self.texts["target"].strip(" %"))
        if low is None or high is None or target is None:
            raise fault("lab-type-numbers")
        search = Search(recipe, base, axis.variable.key, low, high, self.metric, target)
        return search.checked(in_percent=is_rate(self.metric))


def _precision(games: int) -> Wording:
    return say("lab-form-precision", points=margin_in_points(games))


def _line(label: Wording, control: Widget) -> Widget:
    name = Label(label, theme.STRONG.sized(13), lines=2)
    return Box(Row(name.growing(), control), padding=(theme.S, 0, 0, 0))


class LabForm(NewGamePanel):
    """It shares the new game's controls for the level and the house rules."""

    def __init__(self, app: App, question: Question, changed: Command) -> None:
        super().__init__(app, question.lobby)
        self.question = question
        self.changed = changed

    def edit(self, change: Callable[..., object], *arguments: object) -> None:
        super().edit(change, *arguments)
        self.changed()

    def _set(self, change: Callable[..., object], *arguments: object) -> None:
        """A change to the question alone, which needs no file to be read again."""
        change(*arguments)
        self.changed()

    def _setter(self, name: str) -> Callable[[object], None]:
        return partial(self._set, setattr, self.question, name)

    def widget(self) -> Widget:
        mode, choose = self.question.mode, partial(self._set, self.question.set_mode)
        labels = {each: say(f"lab-mode-{each}") for each in self.question.modes}
        entries = choice_entries("mode", labels, mode, choose, lambda each: say(f"lab-mode-{each}-help"))
        asked = self._choice("mode", say(f"lab-mode-{mode}"), say(f"lab-mode-{mode}-help"), entries)
        lines = [heading(say("lab-form-question"), Space(0)), asked, *self._details()]
        return Column(*lines, *(self._terms() if mode != "folder" else []))

    def _terms(self) -> list[Widget]:
        lines = [self._rules(), *self._size(), Space(0), *self._bots()]
        lines += [Space(0), *self._level()] if self.lobby.record.levels else []
        return [*lines, Space(0), *self._house_rules()]

    def _choice(self, key: str, label: Wording, note: Wording, entries: Sequence[Entry]) -> Widget:
        return self._row(key, label, note, "down", partial(open_popup, self.app, key, entries))

    def _row(self, key: str, label: Wording, note: Wording, icon_name: str, command: Command) -> Widget:
        texts = Column(Label(label, theme.STRONG, lines=2), Label(note, theme.SMALL, lines=4), gap=0)
        row = Row(texts.growing(), icon(icon_name, theme.MUTED))
        return Clickable(row, command, theme.ROW_PLATE, (theme.M, theme.S)).named(key)

    def _rules(self) -> Widget:
        """What is on trial is named near the top, since the controls for it are out of sight below."""
        lobby = self.lobby
        name = lobby.setup.rules_name or say("lab-your-rules" if lobby.has_house_rules else "lab-usual-rules")
        offer = partial(offer_rules, self.app, lobby, self.edit)
        return self._row("load-rules", name, say("lab-form-rules"), "down", offer)

    def _details(self) -> list[Widget]:
        question = self.question
        if question.mode == "file":
            name = question.rival.name if question.rival else say("lab-form-choose-file")
            browse = partial(ask_to_open, self.app, (".toml",), self._setter("rival"))
            return [self._row("rival", name, say("lab-form-rival"), "folder", browse)]
        if question.mode == "folder":
            name = question.folder.name or str(question.folder)
            return [
                self._row("folder", name, str(question.folder), "folder", self._browse_folder),
                *self._bots_beside(),
            ]
        if question.mode == "sweep":
            return self._grid()
        if question.mode == "tune":
            typed = question.axes[0].texts
            ends = Row(
                *(self._field(each, say(f"lab-form-{each}"), typed).growing() for each in ("low", "high"))
            )
            aim = say("lab-form-target", rate=is_rate(question.metric))
            return [self._variable(0), ends, self._metric(), self._field("target", aim, question.texts)]
        return []

    def _bots_beside(self) -> list[Widget]:
        bots, choose = self.question.bots_beside, self._setter("bots_beside")
        control = switch(bots is not None, lambda wanted: choose(BotsBeside() if wanted else None))
        control.named("with-bots").explained(say("lab-form-with-bots-help"))
        lines = [_line(say("lab-form-with-bots"), control)]
        if bots:
            labels = {count: say("lab-number", value=count) for count in GAME_COUNTS}
            entries = choice_entries(
                "games", labels, bots.games, lambda games: choose(BotsBeside(games)), _precision
            )
            lines.append(
                _line(say("lab-form-games"), dropdown(self.app, "games", labels[bots.games], entries))
            )
        return lines

    def _browse_folder(self) -> None:
        self.app.open(FolderBrowser(self.app, self._setter("folder"), self.question.folder))

    def _grid(self) -> list[Widget]:
        first = [self._variable(0), self._values(0)]
        if len(self.question.axes) == 1:
            add = Button(
                say("lab-form-add-second"), partial(self._offer_variables, 1), "plus", FLAT, theme.XXL
            )
            return [*first, add.named(VARIABLES[1])]
        drop = partial(self._set, self.question.vary, 1, None)
        button = Button(say("lab-form-drop-second"), drop, "minus", FLAT, theme.XXL).named("drop-second")
        return [*first, self._variable(1), self._values(1), button]

    def _variable(self, place: int) -> Widget:
        label, note = self.question.axes[place].variable.label, say(f"lab-form-{VARIABLES[place]}")
        return self._row(VARIABLES[place], label, note, "down", partial(self._offer_variables, place))

    def _offer_variables(self, place: int) -> None:
        question = self.question
        others = {at: each.variable.key for at, each in enumerate(question.axes)}
        chosen = others.pop(place, "")
        free = [each for key, each in question.variables.items() if key not in others.values()]
        offered = [each for each in free if each.span or question.mode == "sweep"]
        offer_variables(self.app, VARIABLES[place], offered, chosen, partial(self._set, question.vary, place))

    def _values(self, place: int) -> Widget:
        """Only numbers are typed: the words of a switch or a choice are for files, and in English."""
        axis, prefix = self.question.axes[place], "second-" * place
        if names := axis.variable.names:
            tried = Label(say("lab-form-tried", names=names), theme.NOTE).named(f"{prefix}values")
            return Box(tried, padding=(theme.S, 0))
        return self._field("values", say("lab-form-values"), axis.texts, prefix)

    def _metric(self) -> Widget:
        question = self.question
        figures = Figures(Variant("", question.setup, position=question.position).seated(question.seats))
        metrics = [] if self.lobby.problem and not question.position else metrics_of(figures.variant)
        labels = {each: metric_label(figures, each) for each in metrics}
        entries = choice_entries("metric", labels, question.metric, partial(self._set, question.set_metric))
        label = labels.get(question.metric, question.metric)
        return self._choice("metric", label, say("lab-form-metric"), entries)

    def _field(self, key: str, label: Wording, texts: dict[str, str], prefix: str = "") -> Widget:
        typed = partial(self._set, texts.__setitem__, key)
        field = TextField(texts[key], typed, longest=LONGEST_TEXT).named(prefix + key)
        return Column(Box(Label(label, theme.SMALL, lines=2), padding=(theme.S, 0)), field, gap=2)

    def _until(self) -> Widget:
        question, labels = self.question, {points: say("lab-until", points=points) for points in MARGINS}
        entries = choice_entries("until", labels, question.points, partial(self._set, question.set_points))
        return dropdown(self.app, "until", labels[question.points], entries)

    def _size(self) -> list[Widget]:
        question = self.question
        labels = {count: say("lab-number", value=count) for count in GAME_COUNTS}
        entries = choice_entries("games", labels, question.games, self._setter("games"), _precision)
        games = dropdown(self.app, "games", say("lab-number", value=question.games), entries)
        seed = stepper("seed", question.seed, SEEDS, self._setter("seed"))
        skill = switch(question.measures_skill, self._setter("measures_skill"))
        return [
            _line(say("lab-form-until"), self._until().explained(say("lab-form-until-help"))),
            _line(
                say("lab-form-most-games" if question.points else "lab-form-games"),
                games.explained(say("lab-form-games-help")),
            ),
            *(
                []
                if question.position
                else [
                    _line(say("lab-form-skill"), skill.named("skill").explained(say("lab-form-skill-help")))
                ]
            ),
            *([self._strength()] if question.needs_pairs else []),
            _line(say("lab-form-seed"), seed.explained(say("lab-form-seed-help"))),
        ]

    def _strength(self) -> Widget:
        control = switch(self.question.measures_strength, self._setter("measures_strength")).named("strength")
        return _line(say("lab-form-strength"), control.explained(say("lab-form-strength-help")))

    def _bots(self) -> list[Widget]:
        title = heading(say("lab-form-bots"), Space(0)).explained(say("lab-form-bots-help"))
        return [title, *map(self._bot, range(self.question.seat_count)), *self._seat_adder(theme.XXL)]

    def _bot(self, seat: int) -> Widget:
        choose = partial(self._set, self.question.levels.__setitem__, seat)
        name = self._bot_chooser(seat, self.question.seats[seat].kind, choose)
        brings = self.lobby.box.seat_files and seat < len(self.lobby.setup.seats)
        texts = Column(name, self._seat_file(seat) if brings else None, gap=0)
        return Box(Row(texts.growing(), self._remover(seat)), theme.ROW_PLATE, theme.XS)


class FolderBrowser(Browser):
    """The saves are listed, so that the right folder can be told, but only folders answer a click."""

    def __init__(self, app: App, chosen: Chosen, start: Path) -> None:
        super().__init__(app, say("lab-choose-folder"), (SUFFIX,), chosen, start, None)
        self.enter(start)
        self.attention.focused = "confirm"

    def pick(self, entry: Listed) -> None:
        if entry.is_folder:
            self.enter(entry.path)

    def footer(self) -> Widget:
        take = self.close_then(lambda: self.chosen(self.folder))
        cancel = Button(say("ui-cancel"), self.close).named("cancel")
        return Row(Space(), cancel, Button(say("lab-use-folder"), take, look=PRIMARY).named("confirm"))
