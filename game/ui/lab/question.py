"""What the lab's form asks for, and the study that answers it."""

from pathlib import Path
from typing import Literal, get_args

from msgspec import Struct
from msgspec.structs import replace

from game.bots import usual_level
from game.core.messages import Wording, fault, say
from game.core.options import MOST_COPIES, declared_options
from game.core.setup import Seat
from game.files.browsing import is_folder
from game.files.saves import saves_folder
from game.lab.batch import DEFAULT_SEED, Batch, Variant
from game.lab.folder import SavedFolder
from game.lab.running import skill_levels, usual_skill_games
from game.lab.studies import USUAL_GAMES, Comparison, Recipe, Study, read_number, swept, told_apart, values_in
from game.lab.tally import is_rate
from game.lab.tuning import CONFIRMED_VARIANTS, Search
from game.ui.screens.differences import counted_name
from game.ui.screens.lobby import Lobby

Mode = Literal["measure", "compare", "file", "sweep", "tune", "folder"]
MODES: tuple[Mode, ...] = get_args(Mode)
HOUSE_RULES = "house rules"
EVEN = "50"


class Dial(Struct, frozen=True):
    """An option, or one count of an option, that can be varied.

    A number has a `span` to search. Any other option has `names`, one for each of its `values`.
    """

    key: str
    label: Wording
    values: tuple[object, ...]
    span: tuple[float, float] | None = None
    names: tuple[Wording, ...] = ()


def _around(key: str, label: Wording, value: float, low: float, high: float) -> Dial:
    """Half as much, and half as much again, in whole numbers if the value is one."""
    same_kind = type(value)
    reach = max(same_kind(value / 2), 1)
    span = max(same_kind(low), value - reach), min(same_kind(high), value + reach)
    return Dial(key, label, tuple(each for each in span if each != value), span)


def dials_of(lobby: Lobby) -> list[Dial]:
    """Each comes with some values worth trying."""
    dials, counts = [], []
    for option in declared_options(lobby.box.options):
        key, label, value = option.key, option.label(lobby.name), getattr(lobby.setup.options, option.key)
        if option.kind in ("switch", "choice"):
            others = [each for each in option.choices or (True, False) if each != value]
            names = tuple(option.value_label(lobby.name, each) for each in others)
            dials.append(Dial(key, label, tuple(str(each).lower() for each in others), names=names))
        elif option.kind == "counts":
            for name, count in value.items():
                copies = say("lab-copies-of", name=counted_name(lobby.setup, name))
                counts.append(_around(f"{key}.{name}", copies, count, 0, MOST_COPIES))
        elif option.kind != "per_seat":
            dials.append(_around(key, label, value, option.low or 0, option.high or 2 * value + 1))
    return dials + counts


class Question:
    """The level and the house rules are those of the menu's lobby. `texts` holds what is typed."""

    def __init__(self, lobby: Lobby) -> None:
        self.lobby = lobby
        self._mode: Mode | None = None
        self.games = USUAL_GAMES
        self.measures_skill = False
        self.seed = DEFAULT_SEED
        self.levels: dict[int, str] = {}
        self.rival: Path | None = None
        self.folder = saves_folder()
        self.metric = "turns"
        self.texts = {"target": ""}
        self.set_dial(next(iter(dials_of(lobby)), Dial("", "", ())))

    @property
    def modes(self) -> list[Mode]:
        """A sweep needs an option to vary, and a search one that is a number."""
        dials = dials_of(self.lobby)
        possible = {"sweep": bool(dials), "tune": any(each.span for each in dials)}
        return [mode for mode in MODES if possible.get(mode, True)]

    @property
    def seats(self) -> tuple[Seat, ...]:
        usual = usual_level(self.lobby.name)
        return tuple(Seat(self.levels.get(seat, usual)) for seat in range(len(self.lobby.seats)))

    @property
    def mode(self) -> Mode:
        """Until one is chosen, a house rule raises the question of what it changes."""
        return self._mode or ("compare" if self.lobby.rules or self.lobby.is_unsaved else "measure")

    def set_mode(self, mode: Mode) -> None:
        self._mode = mode
        if mode == "tune" and self.dial.span is None:
            self.set_dial(next(each for each in dials_of(self.lobby) if each.span))

    def set_dial(self, dial: Dial) -> None:
        self.dial = dial
        low, high = dial.span or ("", "")
        self.texts |= {"values": ", ".join(map(str, dial.values)), "low": str(low), "high": str(high)}

    def set_metric(self, metric: str) -> None:
        self.metric = metric
        self.texts["target"] = EVEN if is_rate(metric) else ""

    @property
    def other_choices(self) -> Dial | None:
        """The dial, if it is no number. It is looked up afresh, since its present value may have changed."""
        if not self.dial.names:
            return None
        return next(each for each in dials_of(self.lobby) if each.key == self.dial.key)

    @property
    def _swept_values(self) -> str:
        choices = self.other_choices
        return ",".join(map(str, choices.values)) if choices else self.texts["values"]

    @property
    def skill_games(self) -> int:
        """Against each weaker bot."""
        return usual_skill_games(self.games) if self.measures_skill else 0

    def workload(self) -> Wording:
        """How many games the study will play."""
        if self.mode == "folder":
            return ""
        skill = self.skill_games * len(skill_levels(self.lobby.name, self.seats)[1])
        if self.mode == "tune":
            return say(
                "lab-workload-search", games=self.games, then=CONFIRMED_VARIANTS * (self.games + skill)
            )
        rivals = {"measure": 0, "sweep": len(values_in(self._swept_values))}.get(self.mode, 1)
        variants = 1 + rivals
        return say(
            "lab-workload",
            total=variants * (self.games + skill),
            games=self.games,
            variants=variants,
            skill=variants * skill,
        )

    def study(self) -> Study:
        """The files are read again. Raises a Fault that says what is missing or wrong."""
        lobby = self.lobby
        if self.mode == "folder":
            if not is_folder(self.folder):  # The usual one is only made with the first save.
                raise fault("lab-no-saves", cause="")
            return SavedFolder(self.folder, lobby.name)
        recipe = Recipe(lobby.name, self.seats, lobby.level, lobby.rules, dict(lobby.options))
        batch = Batch(told_apart(self._variants(recipe)), self.games, self.seed)
        return self._search(recipe, batch) if self.mode == "tune" else Comparison(batch, self.skill_games)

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
        return [ours, *swept(recipe, self.dial.key, self._swept_values)] if self.mode == "sweep" else [ours]

    def _search(self, recipe: Recipe, batch: Batch) -> Search:
        low, high, target = (read_number(self.texts[each].strip(" %")) for each in ("low", "high", "target"))
        if low is None or high is None or target is None:
            raise fault("lab-type-numbers")
        return Search(
            recipe=recipe,
            batch=batch,
            key=self.dial.key,
            low=low,
            high=high,
            metric=self.metric,
            target=target,
            in_percent=is_rate(self.metric),
            skill_games=self.skill_games,
        ).checked()
