"""The lab's side panel: the question, the bots, the level and the house rules."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from game.bots import bots_of
from game.core.messages import Wording, say
from game.lab.batch import Variant
from game.lab.report.findings import margin_in_points
from game.lab.report.words import bot_label, metric_label
from game.lab.results import Column as Figures
from game.lab.tally import is_rate
from game.lab.tuning import metrics_of
from game.ui import theme
from game.ui.app import App
from game.ui.kit.buttons import DASHED, FLAT, Button, Clickable, switch
from game.ui.kit.fields import TextField, stepper
from game.ui.kit.labels import Label, heading, icon
from game.ui.kit.layout import Box, Column, Row, Space
from game.ui.kit.widget import Command, Widget
from game.ui.lab.folders import FolderBrowser
from game.ui.lab.question import Question, dials_of
from game.ui.screens.browser import open_browser
from game.ui.screens.dialog import Entry, dropdown, open_popup
from game.ui.screens.new_game import NewGamePanel
from game.ui.screens.options_form import offer_rules

GAME_COUNTS = (20, 50, 100, 200, 400, 1000, 2000, 10_000)
SEEDS = (0, 9999)
LONGEST_TEXT = 200


def _line(label: Wording, control: Widget) -> Widget:
    return Box(
        Row(Label(label, theme.STRONG.sized(13), lines=2).growing(), control), padding=(theme.S, 0, 0, 0)
    )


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

    def widget(self) -> Widget:
        mode = self.question.mode
        entries = [
            Entry(
                f"mode-{each}",
                say(f"lab-mode-{each}"),
                partial(self._set, self.question.set_mode, each),
                say(f"lab-mode-{each}-help"),
                chosen=each == mode,
            )
            for each in self.question.modes
        ]
        asked = self._choice("mode", say(f"lab-mode-{mode}"), say(f"lab-mode-{mode}-help"), entries)
        lines = [heading(say("lab-form-question"), Space(0)), asked, *self._details()]
        if mode != "folder":
            lines += [self._rules(), *self._size(), Space(0), *self._bots()]
            lines += [Space(0), *self._level()] if self.lobby.record.levels else []
            lines += [Space(0), *self._house_rules()]
        return Column(*lines)

    def _choice(self, key: str, label: Wording, note: Wording, entries: Sequence[Entry]) -> Widget:
        return self._row_button(key, label, note, "down", partial(open_popup, self.app, key, entries))

    def _row_button(
        self, key: str, label: Wording, note: Wording, icon_name: str, command: Command
    ) -> Widget:
        texts = Column(Label(label, theme.STRONG, lines=2), Label(note, theme.SMALL, lines=4), gap=0)
        row = Row(texts.growing(), icon(icon_name, theme.MUTED))
        return Clickable(row, command, theme.ROW_PLATE, (theme.M, theme.S)).named(key)

    def _rules(self) -> Widget:
        """What is on trial is named near the top, since the controls for it are out of sight below."""
        lobby = self.lobby
        is_usual = not (lobby.rules or lobby.is_unsaved)
        name = lobby.setup.rules_name or say("lab-usual-rules" if is_usual else "lab-your-rules")
        offer = partial(offer_rules, self.app, lobby, self.edit)
        return self._row_button("load-rules", name, say("lab-form-rules"), "down", offer)

    def _details(self) -> list[Widget]:
        question = self.question
        if question.mode == "file":
            name = question.rival.name if question.rival else say("lab-form-choose-file")
            return [self._row_button("rival", name, say("lab-form-rival"), "folder", self._browse_rival)]
        if question.mode == "folder":
            name = question.folder.name or str(question.folder)
            return [self._row_button("folder", name, str(question.folder), "folder", self._browse_folder)]
        if question.mode == "sweep":
            return [self._dial(), self._values()]
        if question.mode == "tune":
            ends = Row(self._field("low", say("lab-form-low")), self._field("high", say("lab-form-high")))
            aim = say("lab-form-target", rate=is_rate(question.metric))
            return [self._dial(), ends, self._metric(), self._field("target", aim)]
        return []

    def _browse_rival(self) -> None:
        chosen = partial(self._set, setattr, self.question, "rival")
        self.app.open(open_browser(self.app, (".toml",), chosen, Path.cwd()))

    def _browse_folder(self) -> None:
        chosen = partial(self._set, setattr, self.question, "folder")
        self.app.open(FolderBrowser(self.app, chosen, self.question.folder))

    def _dial(self) -> Widget:
        question = self.question
        entries = [
            Entry(
                f"dial-{each.key}",
                each.label,
                partial(self._set, question.set_dial, each),
                chosen=each.key == question.dial.key,
            )
            for each in dials_of(self.lobby)
            if each.span or question.mode == "sweep"
        ]
        return self._choice("dial", question.dial.label, say("lab-form-dial"), entries)

    def _values(self) -> Widget:
        """Only numbers are typed: the words of a switch or a choice are for files, and in English."""
        if choices := self.question.other_choices:
            tried = Label(say("lab-form-tried", names=choices.names), theme.NOTE).named("values")
            return Box(tried, padding=(theme.S, 0))
        return self._field("values", say("lab-form-values"))

    def _metric(self) -> Widget:
        question = self.question
        figures = Figures(Variant("", self.lobby.setup).seated(question.seats))
        entries = [
            Entry(
                f"metric-{each}",
                metric_label(figures, each),
                partial(self._set, question.set_metric, each),
                chosen=each == question.metric,
            )
            for each in ([] if self.lobby.problem else metrics_of(figures.variant))
        ]
        label = next((each.label for each in entries if each.chosen), question.metric)
        return self._choice("metric", label, say("lab-form-metric"), entries)

    def _field(self, key: str, label: Wording) -> Widget:
        typed = partial(self._set, self.question.texts.__setitem__, key)
        field = TextField(self.question.texts[key], typed, longest=LONGEST_TEXT).named(key)
        name = Box(Label(label, theme.SMALL, lines=2), padding=(theme.S, 0))
        column = Column(name, field, gap=2)
        return column.growing() if key in ("low", "high") else column

    def _size(self) -> list[Widget]:
        question = self.question
        entries = [
            Entry(
                f"games-{count}",
                say("lab-number", value=count),
                partial(self._set, setattr, question, "games", count),
                say("lab-form-precision", points=margin_in_points(count)),
                chosen=count == question.games,
            )
            for count in GAME_COUNTS
        ]
        games = dropdown(self.app, "games", say("lab-number", value=question.games), entries)
        seed = stepper("seed", question.seed, SEEDS, partial(self._set, setattr, question, "seed"))
        skill = switch(question.measures_skill, partial(self._set, setattr, question, "measures_skill"))
        return [
            _line(say("lab-form-games"), games.explained(say("lab-form-games-help"))),
            _line(say("lab-form-skill"), skill.named("skill").explained(say("lab-form-skill-help"))),
            _line(say("lab-form-seed"), seed.explained(say("lab-form-seed-help"))),
        ]

    def _bots(self) -> list[Widget]:
        lobby = self.lobby
        title = heading(say("lab-form-bots"), Space(0)).explained(say("lab-form-bots-help"))
        lines = [title, *map(self._bot, range(len(lobby.seats)))]
        if len(lobby.seats) < lobby.box.most_seats:
            add = Button(say("ui-add-seat"), partial(self.edit, lobby.add_seat), "plus", DASHED, theme.XXL)
            lines.append(add.named("add-seat"))
        return lines

    def _bot(self, seat: int) -> Widget:
        lobby, level = self.lobby, self.question.seats[seat].kind
        entries = [
            Entry(
                f"level-{each}",
                bot_label(each),
                partial(self._set, self.question.levels.__setitem__, seat, each),
                say(f"ui-bot-{each}-help", fallback=""),
                chosen=each == level,
            )
            for each in bots_of(lobby.name)
        ]
        brings = lobby.box.seat_files and seat < len(lobby.setup.seats)
        name = self._chooser(f"bot-{seat}", bot_label(level), theme.STRONG, lambda: entries)
        remove = Button(None, partial(self.edit, lobby.remove_seat, seat), "cross", FLAT, theme.XL)
        row = Row(
            Column(name, self._seat_file(seat) if brings else None, gap=0).growing(),
            remove.named(f"remove-{seat}").explained(say("ui-remove-seat"))
            if len(lobby.seats) > lobby.box.fewest_seats
            else None,
        )
        return Box(row, theme.ROW_PLATE, theme.XS)
