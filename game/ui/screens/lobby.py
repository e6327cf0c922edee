"""A new game as it is being set up in the menu, and whether it can start."""

import contextlib
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from msgspec.structs import asdict, replace

from game.bots import bots_of, usual_level
from game.catalogue import CATALOGUE, game_class
from game.core.messages import Fault, Message, Wording, say
from game.core.protocol import AnyGame
from game.core.setup import HUMAN, Seat, Setup
from game.core.teams import TEAMS, teams_in
from game.files.house_rules import RULES, HouseRules, files_read, read_house_rules
from game.files.language.rules import SAFE_NAME
from game.files.option_values import added_names, find_seat_file, seat_file_names
from game.files.own_files import HOUSE_RULES, Stamp, pack_of, place_for, rules_of, stamp
from game.files.rules_file import RulesFile
from game.files.settings import Choices, load_choices, save_choices
from game.files.setups import make_setup, scenario_named_by, scenario_path, setup_and_warnings, unplayable
from game.files.texts import located
from game.ui.app import App
from game.ui.notices import Notice
from game.ui.workshop.owner import Deletion


class Lobby:
    """`game` has the last set-up that could be read; `problem` says why the present one cannot start.

    `options` and `title` are the changes made by hand, on top of the file `rules`. `picks` has the army or
    character of each seat that was given one by hand.
    """

    def __init__(self, name: str, names: tuple[str, ...] = ()) -> None:
        self.name = name
        self.record = CATALOGUE[name]
        self.box = game_class(name).box
        self.names = names
        self.bots = list(bots_of(name)) if self.record.bots else []
        self.usual_bot = usual_level(name) if self.bots else ""
        self.seats = [self._newcomer(seat) for seat in range(self.box.usual_seats)]
        self.level: Path | None = None
        self.rules: Path | None = None
        self.options: dict[str, Any] = {}
        self.title: str | None = None
        self.picks: dict[int, str | Path] = {}
        self.deletions: list[Deletion] = []
        self._remembered: Choices | None = None
        self._stamps: dict[Path, Stamp] = {}
        self._linked: list[Path] = []
        """The sheets and pictures that the rules named when they could last be read."""
        self.problem: Wording = ""
        self.warnings: list[Wording] = []
        self.game: AnyGame = game_class(name)(make_setup(name, self.seats))

    @property
    def setup(self) -> Setup:
        return self.game.setup

    @property
    def tables(self) -> list[str]:
        """The tables of the house rules that the workshop can add to."""
        return [*(kind.table for kind in self.box.components), RULES] if self.record.workshop else []

    def _person(self, seat: int) -> Seat:
        return Seat(HUMAN, self.names[seat] if seat < len(self.names) else "")

    def check(self) -> None:
        """Read the files again, since they may have been edited, and see whether the game can start."""
        self._drop_lost_picks()
        self._remember()
        self._follow_links()
        self._stamps = {path: stamp(path) for path in self._files()}
        if self._read() and self._count_the_seats():
            problems = self.game.problems()
            self.problem = unplayable(problems, self.name).message if problems else ""
            self._stamps = {path: stamp(path) for path in self._files()} | self._stamps

    def _follow_links(self) -> None:
        has_links = self.box.sheet and self.box.sheet.within
        try:
            self._linked = files_read(self.rules, self.box) if self.rules and has_links else []
        except Fault as fault:
            self._linked = list({*self._linked, Path(fault.file or "")})

    def _read(self) -> bool:
        seats = [replace(seat, name=seat.name.strip()) for seat in self.seats]
        try:
            setup, warnings = setup_and_warnings(
                self.name, seats, level=self.level, rules=self.rules, options=self.options
            )
        except Fault as fault:
            self.problem = located(fault)
            return False
        setup = replace(setup, rules_name=(self.title or "").strip() or setup.rules_name)
        self.game, self.warnings = game_class(self.name)(setup), list(warnings)
        return True

    @property
    def teams(self) -> list[int]:
        return list(teams_in(self.setup.options))

    def _count_the_seats(self) -> bool:
        """The scenario, or else the teams, say how many there are. Returns whether it can still be read."""
        count = self.game.seats_needed or len(self.teams)
        if count < self.box.fewest_seats or count == len(self.seats):
            return True
        del self.seats[count:]
        self.seats += map(self._newcomer, range(len(self.seats), count))
        self.picks = {seat: choice for seat, choice in self.picks.items() if seat < count}
        self._seat_again()
        return self._read()

    def _newcomer(self, seat: int) -> Seat:
        return Seat(self.usual_bot) if seat and self.bots else self._person(seat)

    def set_team(self, seat: int, team: int) -> None:
        teams = self.teams
        teams[seat] = team
        self.set_option(TEAMS, tuple(teams))

    @property
    def choices(self) -> Choices:
        def written(choice: str | Path) -> str:
            return str(choice.absolute()) if isinstance(choice, Path) else choice

        return Choices(
            seats=tuple(seat.kind for seat in self.seats),
            level=written(self.level) if self.level else None,
            rules=written(self.rules) if self.rules else None,
            options=self._changes,
            title=self.title,
            picks={seat: written(choice) for seat, choice in self.picks.items()},
        )

    def restore(self, choices: Choices) -> None:
        """A file that has gone is left out, with a warning."""
        gone: list[Path] = []

        def found(written: str | None) -> Path | None:
            if written and stamp(Path(written)) is None:
                gone.append(Path(written))
                return None
            return Path(written) if written else None

        kinds, box = choices.seats, self.box
        if box.fewest_seats <= len(kinds) <= box.most_seats and {*kinds} <= {HUMAN, *self.bots}:
            self.seats = [self._person(at) if kind == HUMAN else Seat(kind) for at, kind in enumerate(kinds)]
        self.set_all(found(choices.level), found(choices.rules), choices.options)
        self.title = choices.title
        for seat, written in choices.picks.items() if box.seat_files else ():
            choice = written if self._is_name(written) else found(written)
            if choice and 0 <= seat < len(self.seats):
                self.picks[seat] = choice
        self._seat_again()
        self.check()
        self.warnings[:0] = [say("ui-choice-gone", file=each.name) for each in gone]

    def recall(self) -> None:
        """Take up the choices of the last run, and from now on keep them for the next."""
        if choices := load_choices(self.name):
            self.restore(choices)
        self._remembered = self.choices

    def _remember(self) -> None:
        # A folder that cannot be written is reported when a game starts, and the next check tries again.
        if self._remembered not in (None, choices := self.choices):
            with contextlib.suppress(Fault):
                save_choices(self.name, choices)
                self._remembered = choices

    def reread(self) -> bool:
        """Check again if one of the files has been edited. Until then this reads nothing but their times."""
        is_edited = any(stamp(path) != before for path, before in self._stamps.items())
        if is_edited:
            self.check()
        return is_edited

    def _files(self) -> list[Path]:
        seat_files = self.seat_files() if self.box.seat_files else []
        scenario = scenario_path(self.setup.level, self.level, self.box) if self.level else None
        files = (self.rules, self.level, scenario, *seat_files, *self._linked)
        return [each for each in files if isinstance(each, Path)]

    def set_kind(self, seat: int, kind: str) -> None:
        if kind != self.seats[seat].kind:
            self.seats[seat] = self._person(seat) if kind == HUMAN else Seat(kind)

    def rename(self, seat: int, name: str) -> None:
        """Name whoever sits there, now or later."""
        if seat < len(self.seats) and self.seats[seat].is_human:
            self.seats[seat] = replace(self.seats[seat], name=name)
        padded = self.names + ("",) * (seat + 1 - len(self.names))
        self.names = (*padded[:seat], name.strip(), *padded[seat + 1 :])

    def add_seat(self) -> None:
        """It joins the smallest team."""
        self.seats.append(self._person(len(self.seats)))
        if teams := self.teams:
            self.set_option(TEAMS, (*teams, min(teams, key=teams.count)))

    def remove_seat(self, seat: int) -> None:
        if self.box.seat_files:
            kept = self.seat_files()
            self.options[self.box.seat_files.option] = kept[:seat] + kept[seat + 1 :]
        self.picks = {at - (at > seat): choice for at, choice in self.picks.items() if at != seat}
        if teams := self.teams:
            left = tuple(teams[:seat] + teams[seat + 1 :])
            self.set_option(TEAMS, left if 1 < len(set(left)) < len(left) else ())
        del self.seats[seat]
        self.names = self.names[:seat] + self.names[seat + 1 :]

    def seat_files(self) -> list[str | Path]:
        """Each seat's character or army, by name or by file."""
        assert self.box.seat_files is not None
        key = self.box.seat_files.option
        given = self.options.get(key) or getattr(self.setup.options, key)
        listed = [each if isinstance(each, Path) else self._from_rules(each) for each in given]
        if self.box.has_units:
            # Seats that outnumber the armies take them again, in order.
            listed *= len(self.seats)
        return (listed + seat_file_names(self.name)[:1] * len(self.seats))[: len(self.seats)]

    def _is_name(self, written: str, rules: HouseRules | None = None) -> bool:
        """Whether it is a shipped character or army, or one that the house rules add."""
        assert self.box.seat_files is not None
        if written in seat_file_names(self.name):
            return True
        try:
            rules = rules or read_house_rules(self.rules, self.box)
        except Fault:
            return written in added_names(self.setup)
        return written in rules.components.get(self.box.seat_files.option, ())

    def _is_lost(self, choice: str | Path, rules: HouseRules | None = None) -> bool:
        """Whether it is the name of one that the house rules no longer add."""
        return (
            isinstance(choice, str) and bool(SAFE_NAME.fullmatch(choice)) and not self._is_name(choice, rules)
        )

    def _drop_lost_picks(self) -> None:
        kept = {seat: choice for seat, choice in self.picks.items() if not self._is_lost(choice)}
        if kept != self.picks:
            self.picks = kept
            self._seat_again()

    def _from_rules(self, written: str) -> str | Path:
        """A file that house rules or a level name lies beside them."""
        folders = [each.parent for each in (self.rules, self.level) if each]
        if self.level and (scenario := scenario_path(self.setup.level, self.level, self.box)):
            folders.append(scenario.parent)
        if self._is_name(written):
            return written
        return next(filter(None, (find_seat_file(written, folder) for folder in folders)), written)

    def set_seat_file(self, seat: int, choice: str | Path) -> None:
        assert self.box.seat_files is not None
        chosen = self.seat_files()
        chosen[seat] = self.picks[seat] = choice
        self.options[self.box.seat_files.option] = chosen

    def drop_pick(self, seat: int) -> None:
        del self.picks[seat]
        self._seat_again()

    def _seat_again(self) -> None:
        """Each seat has its pick, or else what the house rules, the level or its pack give it."""
        if self.box.seat_files is None:
            return
        self.options.pop(self.box.seat_files.option, None)
        if (pack := pack_of(self.level)) and not self._rules_list_seat_files():
            self.options |= pack.options
        if self.picks:
            self._read()
        for seat, choice in self.picks.items():
            self.set_seat_file(seat, choice)

    def _rules_list_seat_files(self) -> bool:
        try:
            return RulesFile(self.box, self.rules).lists_seat_files()
        except Fault:
            return False

    def set_level(self, path: Path) -> None:
        """A pack's house rules and seat files come with its level, and go with it.

        Picks stay, unless the level has a scenario, which brings its own armies and teams.
        """
        left, pack, self.level = pack_of(self.level), pack_of(path), path
        if left and self.rules == left.rules:
            self.rules = None
        if pack:
            self.rules = pack.rules or self.rules
        if self.box.declared and scenario_named_by(path):
            self.picks = {}
            self.options.pop(TEAMS, None)
        self._seat_again()

    def set_rules(self, path: Path | None) -> None:
        """A file replaces the changes made by hand, and no file resets them.

        Seats keep their picks, unless the file lists characters or armies.
        """
        self._take(path)
        if self._rules_list_seat_files():
            self.picks = {}
        self._seat_again()

    def set_all(self, level: Path | None, rules: Path | None, options: Mapping[str, Any]) -> None:
        """Nothing is left of the level, house rules and armies chosen before."""
        self.level, self.rules, self.options, self.title = level, rules, dict(options), None
        self.picks = {}

    def _take(self, path: Path | None) -> None:
        self.rules = path
        self.drop_changes()

    def drop_changes(self) -> None:
        self.title = None
        self.options = {key: value for key, value in self.options.items() if key not in self._changes}

    @property
    def _changes(self) -> dict[str, Any]:
        """Which character or army a seat has is a choice within the rules, and no change to them."""
        per_seat = self.box.seat_files.option if self.box.seat_files else None
        return {key: value for key, value in self.options.items() if key != per_seat}

    @property
    def is_unsaved(self) -> bool:
        return bool(self._changes) or self.title is not None

    @property
    def has_house_rules(self) -> bool:
        return bool(self.rules) or self.is_unsaved

    def rules_file(self) -> RulesFile:
        """The file as it is on the disk now, with the changes made by hand. Raises Fault."""
        file = RulesFile(self.box, self.rules)
        if self._changes:
            usual = asdict(make_setup(self.name).options)
            on_level = asdict(make_setup(self.name, level=self.level).options)
            defaults = {key: value for key, value in usual.items() if value == on_level[key]}
            file.set_options(self._changes, defaults)
        if self.title is not None:
            file.document["name"] = self.title.strip()
        return file

    def game_under(self, file: RulesFile) -> tuple[AnyGame, list[Message]]:
        """A changed `rules_file` has the changes made by hand. Raises Fault."""
        picks = {key: value for key, value in self.options.items() if key not in self._changes}
        if any(self._is_lost(each, file.understood()) for each in self.picks.values()):
            picks = {}
        setup, warnings = setup_and_warnings(
            self.name,
            self.seats,
            level=self.level,
            options=picks,
            board=self.setup.level,
            unsaved=file.as_read(),
        )
        return game_class(self.name)(setup), warnings

    def rules_target(self, usual_title: str) -> Path:
        """The user's own file, or else a new one."""
        return place_for(self.rules, HOUSE_RULES, self.setup.rules_name or usual_title)

    def save_rules(self, file: RulesFile, usual_title: str, path: Path | None = None) -> Path:
        """Save a changed `rules_file`, and play by it from now on. Raises Fault."""
        if not (self.rules or path or file.document["name"]):
            file.document["name"] = usual_title
        path = path or self.rules_target(usual_title)
        file.save(path)
        self._take(path)
        return path

    def set_option(self, key: str, value: Any) -> None:
        self.options[key] = value

    def set_count(self, key: str, name: str, count: int) -> None:
        self.options[key] = self.options.get(key, {}) | {name: count}


def lobby_of(app: App, game: str) -> Lobby:
    """It starts as it was left, even by an earlier run of the program."""
    if game not in app.lobbies:
        app.lobbies[game] = Lobby(game, app.settings.names)
        app.lobbies[game].recall()
    lobby: Lobby = app.lobbies[game]
    return lobby


def take_file(app: App, lobby: Lobby, path: Path, change: Callable[[], object]) -> bool:
    """Make the change that puts a file into the lobby. Returns whether it replaced something, and said so."""
    before = lobby.choices
    change()
    if not _loses_something(before, lobby.choices, path):
        return False

    def go_back() -> None:
        lobby.restore(before)
        app.notices.drop_news()
        app.tell_files_changed()

    link = say("ui-choices-back"), go_back
    app.notices.post(Notice(say("ui-choices-replaced", file=path.name), link=link, lasting=True))
    return True


def _loses_something(before: Choices, after: Choices, path: Path) -> bool:
    """Rules that came with the last level, or that give way to those just asked for, are no loss."""
    came_with_level = before.level and str(rules_of(Path(before.level))) == before.rules
    rules_went = before.rules not in (None, after.rules) and after.rules != str(path.absolute())
    changes_went = (before.options, before.title) != (after.options, after.title)
    picks_went = not before.picks.keys() <= after.picks.keys()
    return (rules_went and not came_with_level) or changes_went or picks_went
