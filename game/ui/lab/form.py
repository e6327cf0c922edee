"""The lab's side panel, and the question that it asks: what to vary, the bots, the level and the rules."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.bots import usual_level
from game.core.messages import Wording, fault, say
from game.core.options import MOST_COPIES, declared_options
from game.core.setup import Seat
from game.files.browsing import Listed, is_folder
from game.files.differences import counted_name
from game.files.saves import SUFFIX, saves_folder
from game.lab.batch import DEFAULT_SEED, Batch, Variant
from game.lab.findings import margin_in_points, metric_label
from game.lab.results import Column as Figures
from game.lab.running import Study
from game.lab.saved import BotsBeside, SavedFolder
from game.lab.statistics import FEWEST_TO_TELL, PERCENT
from game.lab.studies import (
    CONFIRMED_VARIANTS,
    USUAL_CAP,
    USUAL_GAMES,
    Comparison,
    Recipe,
    Search,
    grid,
    metrics_of,
    read_number,
    skill_levels,
    told_apart,
    values_in,
)
from game.lab.tally import is_rate
from game.lab.verdicts import USUAL_MARGIN
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PRIMARY, Button, Clickable, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Command, Widget
from game.ui.screens.browser import Browser, Chosen, ask_to_open
from game.ui.screens.dialog import Entry, choice_entries, dropdown, open_popup
from game.ui.screens.lobby import Lobby
from game.ui.screens.new_game import NewGamePanel
from game.ui.screens.options_form import offer_rules

Mode = Literal["measure", "compare", "file", "sweep", "tune", "folder"]
MODES: tuple[Mode, ...] = get_args(Mode)
HOUSE_RULES = "house rules"
EVEN = "50"
SKILL_SHARE, MOST_SKILL_GAMES = 4, 200
GAME_COUNTS = (20, 50, 100, 200, 400, 1000, 2000, 10_000)
MARGINS = (10, 5, 3, 2, 1, 0)
"""In points. With none, a run plays all its games."""
SEEDS = (0, 9999)
LONGEST_TEXT = 200


class Variable(Struct, frozen=True):
    """An option, or one count of an option, that can be varied.

    A number has a `span` to search. Any other option has `names`, one for each of its `values`.
    """

    key: str
    label: Wording
    values: tuple[object, ...]
    span: tuple[float, float] | None = None
    names: tuple[Wording, ...] = ()
    is_length: bool = False


def _around(key: str, label: Wording, value: float, low: float, high: float) -> Variable:
    """Half as much, and half as much again, in whole numbers if the value is one."""
    same_kind = type(value)
    reach = max(same_kind(value / 2), 1)
    span = max(same_kind(low), value - reach), min(same_kind(high), value + reach)
    return Variable(key, label, tuple(each for each in span if each != value), span)


def variables_of(lobby: Lobby) -> dict[str, Variable]:
    """By key. Each comes with some values worth trying."""
    variables, counts = [], []
    for option in declared_options(lobby.box.options):
        key, label, value = option.key, option.label(lobby.name), getattr(lobby.setup.options, option.key)
        if option.kind in ("switch", "choice"):
            others = [each for each in option.choices or (True, False) if each != value]
            names = tuple(option.value_label(lobby.name, each) for each in others)
            variables.append(Variable(key, label, tuple(str(each).lower() for each in others), names=names))
        elif option.kind == "counts":
            for name, count in value.items():
                copies = say("lab-copies-of", name=counted_name(lobby.game, name))
                counts.append(_around(f"{key}.{name}", copies, count, 0, MOST_COPIES))
        elif option.is_single:
            around = _around(key, label, value, option.low or 0, option.high or 2 * value + 1)
            variables.append(replace(around, is_length=option.is_length))
    return {each.key: each for each in variables + counts}


class Question:
    """The level and the house rules are those of the menu's lobby. `texts` holds what is typed."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._mode: Mode | None = None
        self.games = USUAL_CAP
        self.points = round(USUAL_MARGIN * PERCENT)
        self.measures_skill = False
        self.seed = DEFAULT_SEED
        self.levels: dict[int, str] = {}
        self.rival: Path | None = None
        self.folder = saves_folder()
        self.bots_beside: BotsBeside | None = None
        self.metric = "turns"
        self.texts = {"target": ""}
        self.vary(next(iter(variables_of(lobby).values()), Variable("", "", ())))

    @property
    def modes(self) -> list[Mode]:
        """A sweep needs an option to vary, and a search one that is a number."""
        variables = variables_of(self.lobby).values()
        possible = {"sweep": bool(variables), "tune": any(each.span for each in variables)}
        return [mode for mode in MODES if possible.get(mode, True)]

    @property
    def seats(self) -> tuple[Seat, ...]:
        usual = usual_level(self.lobby.name)
        return tuple(Seat(self.levels.get(seat, usual)) for seat in range(len(self.lobby.seats)))

    @property
    def mode(self) -> Mode:
        """Until one is chosen, a house rule raises the question of what it changes."""
        return self._mode or ("compare" if self.lobby.has_house_rules else "measure")

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode == "tune" and self.variable.span is None:
            self.vary(next(each for each in variables_of(self.lobby).values() if each.span))

    def vary(self, variable: Variable) -> None:
        self.variable = variable
        low, high = map(self._shown, variable.span or ("", ""))
        self.texts |= {"values": ", ".join(map(self._shown, variable.values)), "low": low, "high": high}

    def _shown(self, value: object) -> str:
        return str(
            CONTEXT.texts.shown(value) if self.variable.is_length and isinstance(value, float) else value
        )

    def _taken(self, typed: str) -> str:
        """A length goes to the study in centimetres."""
        number = read_number(typed) if self.variable.is_length and CONTEXT.texts.uses_inches else None
        return typed if number is None else str(CONTEXT.texts.taken(number))

    def set_points(self, points: int) -> None:
        """The usual cap is too many games to play in full, and the usual number too few to stop at."""
        if self.games == (USUAL_CAP if self.points else USUAL_GAMES):
            self.games = USUAL_CAP if points else USUAL_GAMES
        self.points = points

    def set_metric(self, metric: str) -> None:
        self.metric = metric
        self.texts["target"] = EVEN if is_rate(metric) else ""

    @property
    def other_choices(self) -> Variable | None:
        """The variable, if it is no number. It is looked up afresh, since its value may have changed."""
        return variables_of(self.lobby)[self.variable.key] if self.variable.names else None

    @property
    def _swept_values(self) -> str:
        if choices := self.other_choices:
            return ",".join(map(str, choices.values))
        return "".join(f"{self._taken(each)};" for each in values_in(self.texts["values"]))

    @property
    def skill_games(self) -> int:
        """Against each weaker bot."""
        usual = min(max(self.games // SKILL_SHARE, FEWEST_TO_TELL), MOST_SKILL_GAMES, self.games)
        return usual if self.measures_skill else 0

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
        count = 1 + {"measure": 0, "sweep": len(values_in(self._swept_values))}.get(self.mode, 1)
        return say("lab-workload", total=count * each, games=self.games, variants=count, skill=count * skill)

    def study(self) -> Study:
        """The files are read again. Raises a Fault that says what is missing or wrong."""
        lobby = self.lobby
        if self.mode == "folder":
            if not is_folder(self.folder):  # The usual one is only made with the first save.
                raise fault("lab-no-saves", cause="")
            return SavedFolder(self.folder, lobby.name, self.bots_beside)
        recipe = Recipe(lobby.name, self.seats, lobby.level, lobby.rules, dict(lobby.options))
        batch = Batch(
            told_apart(self._variants(recipe)), self.games, self.seed, until=self.points / PERCENT or None
        )
        base = Comparison(batch, self.skill_games)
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
            return [ours, *grid(recipe, [(self.variable.key, self._swept_values)])]
        return [ours]

    def _search(self, recipe: Recipe, base: Comparison) -> Search:
        low, high = (read_number(self._taken(self.texts[each].strip(" %"))) for each in ("low", "high"))
        target = read_number(self.texts["target"].strip(" %"))
        if low is None or high is None or target is None:
            raise fault("lab-type-numbers")
        search = Search(recipe, base, self.variable.key, low, high, self.metric, target)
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
        if mode != "folder":
            lines += [self._rules(), *self._size(), Space(0), *self._bots()]
            lines += [Space(0), *self._level()] if self.lobby.record.levels else []
            lines += [Space(0), *self._house_rules()]
        return Column(*lines)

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
            return [self._variable(), self._values()]
        if question.mode == "tune":
            ends = Row(self._field("low", say("lab-form-low")), self._field("high", say("lab-form-high")))
            aim = say("lab-form-target", rate=is_rate(question.metric))
            return [self._variable(), ends, self._metric(), self._field("target", aim)]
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

    def _variable(self) -> Widget:
        question, known = self.question, variables_of(self.lobby)
        labels = {key: each.label for key, each in known.items() if each.span or question.mode == "sweep"}
        chosen, label = question.variable.key, question.variable.label
        entries = choice_entries("variable", labels, chosen, lambda key: self._set(question.vary, known[key]))
        return self._choice("variable", label, say("lab-form-variable"), entries)

    def _values(self) -> Widget:
        """Only numbers are typed: the words of a switch or a choice are for files, and in English."""
        if others := self.question.other_choices:
            tried = Label(say("lab-form-tried", names=others.names), theme.NOTE).named("values")
            return Box(tried, padding=(theme.S, 0))
        return self._field("values", say("lab-form-values"))

    def _metric(self) -> Widget:
        question = self.question
        figures = Figures(Variant("", self.lobby.setup).seated(question.seats))
        metrics = [] if self.lobby.problem else metrics_of(figures.variant)
        labels = {each: metric_label(figures, each) for each in metrics}
        entries = choice_entries("metric", labels, question.metric, partial(self._set, question.set_metric))
        label = labels.get(question.metric, question.metric)
        return self._choice("metric", label, say("lab-form-metric"), entries)

    def _field(self, key: str, label: Wording) -> Widget:
        typed = partial(self._set, self.question.texts.__setitem__, key)
        field = TextField(self.question.texts[key], typed, longest=LONGEST_TEXT).named(key)
        name = Box(Label(label, theme.SMALL, lines=2), padding=(theme.S, 0))
        column = Column(name, field, gap=2)
        return column.growing() if key in ("low", "high") else column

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
            _line(say("lab-form-skill"), skill.named("skill").explained(say("lab-form-skill-help"))),
            _line(say("lab-form-seed"), seed.explained(say("lab-form-seed-help"))),
        ]

    def _bots(self) -> list[Widget]:
        title = heading(say("lab-form-bots"), Space(0)).explained(say("lab-form-bots-help"))
        return [title, *map(self._bot, range(len(self.lobby.seats))), *self._seat_adder(theme.XXL)]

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
