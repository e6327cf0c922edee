"""The lab's screen: the form at the side, and on the cloth a run's progress, then its report."""

from functools import lru_cache, partial

from game.catalogue import FOR_THE_LAB, games_with
from game.core.messages import Fault, Wording, say
from game.files.folders import home
from game.files.texts import located
from game.lab.conclusions import verdict_sentence
from game.lab.exports import FORMATS, Format, export, save_kept
from game.lab.report import Exhibit, build_report
from game.lab.results import Results
from game.lab.running import Background
from game.lab.studies import MoreGames, can_go_on
from game.ui import theme
from game.ui.app import App
from game.ui.context import CONTEXT
from game.ui.kit.buttons import PLAIN, PRIMARY, Button, Segment, segments
from game.ui.kit.labels import Label, icon
from game.ui.kit.layout import Box, Column, Divider, Pinned, Row
from game.ui.kit.scroll import Scroll
from game.ui.kit.widget import Command, Widget
from game.ui.lab.form import GAME_COUNTS, LabForm, Question
from game.ui.lab.pages import Pages
from game.ui.notices import Notice
from game.ui.screens import routes
from game.ui.screens.busy import ask_to_write, progress_bar, time_left
from game.ui.screens.dialog import choice_entries, dropdown, open_popup, problem_line
from game.ui.screens.menu import LobbyScreen
from game.ui.screens.new_game import START_HEIGHT

PROGRESS_SECONDS = 0.25
MOST_SEGMENTS = 3
MOST_SO_FAR = 5
MESSAGE_WIDTH = 480


class LabScreen(LobbyScreen):
    """The lobbies are the menu's own, so that a house rule tried here is ready to play there."""

    form_type = LabForm
    title, invitation, invitation_help = "lab-title", "lab-invitation", "lab-invitation-help"
    way_out = "ui-menu", "home"

    def __init__(self, app: App) -> None:
        super().__init__(app, "")
        self.questions: dict[str, Question] = {}
        self.run: Background | None = None
        self.results: Results | None = None
        self.pages: Pages | None = None
        self.problem: Wording = ""
        self._started = self._shown = 0.0

    @property
    def question(self) -> Question:
        if self.game not in self.questions or self.questions[self.game].lobby is not self.lobby:
            self.questions[self.game] = Question(self.lobby)
        return self.questions[self.game]

    def choose(self, game: str) -> None:
        self.game = game
        self.changed()

    def enter(self) -> None:
        self.restyle()
        self.app.way_back = None
        self.app.show(self)

    def changed(self) -> None:
        self.problem = ""
        self.refresh()

    def start(self) -> None:
        try:
            self.run, self.problem = Background(self.question.study()), ""
        except Fault as fault:
            self.problem = located(fault)
        self._started = CONTEXT.now
        self.refresh()

    def play_more(self, games: int) -> None:
        assert self.results is not None
        self.run, self.problem, self._started = Background(MoreGames(self.results, games)), "", CONTEXT.now
        self.refresh()

    def stop(self) -> None:
        if self.run:
            self.run.stop()
            self.refresh()

    def update(self) -> None:
        if self.run and self.run.done:
            self._finish(self.run)
        elif self.run and CONTEXT.now >= self._shown + PROGRESS_SECONDS:
            self._shown = CONTEXT.now
            self.refresh()

    def _finish(self, run: Background) -> None:
        """A run that played nothing leaves the last report in place."""
        self.run, self.problem = None, located(run.fault) if run.fault else ""
        if run.results and (run.results.base.tally.games or not self.results):
            self.show_results(run.results)
        self.refresh()

    def show_results(self, results: Results) -> None:
        self.results, self.pages = results, Pages(build_report(results), self.refresh, self.watch)
        self.refresh()

    def leave(self) -> None:
        """The games so far will be there on coming back."""
        self.stop()

    def back(self) -> None:
        routes.show_menu(self.app, self.game)

    def watch(self, exhibit: Exhibit) -> None:
        """The game is saved apart from the player's own, so that it never becomes the one to continue."""
        assert self.results is not None
        try:
            path = save_kept(self.results, exhibit.variant, exhibit.kept, home() / "lab")
        except Fault as fault:
            self.app.report(fault)
            return
        routes.open_file(self.app, path)
        if not self.on_top:
            self.app.way_back = say("lab-back-to-report"), self.enter, "flask"
            self.app.notices.post(Notice(say("lab-watching", title=exhibit.title)))

    def ask_where_to_save(self, kind: Format) -> None:
        assert self.results is not None
        write = partial(export, self.results, kind, texts=CONTEXT.texts, for_excel=True)
        name = f"playtest-{self.results.game}.{kind}"
        ask_to_write(self.app, say("lab-save-title"), f".{kind}", name, write)

    def key_commands(self, ctrl: bool) -> dict[str, Command]:
        if ctrl:
            return {"s": partial(self.ask_where_to_save, "html")} if self.results else {}
        return {"escape": self.stop} if self.run else {"escape": self.back, "enter": self.start}

    def build(self) -> Widget:
        compact = CONTEXT.compact
        if self.pages and not self.run:
            main: Widget = Box(self.pages.widget(), theme.PANEL_PLATE, theme.M if compact else theme.XL)
        else:
            message = self._progress(self.run) if self.run else self._invitation()
            main = Pinned(Box(message, theme.PANEL_PLATE, theme.XXL).sized(width=MESSAGE_WIDTH))
        content = Column(self._header(), main.growing(), gap=theme.M)
        padding = theme.XL + theme.XS if compact else theme.XXL
        return self.side_by_side(Box(content, padding=padding), self._panel())

    def _header(self) -> Widget:
        labels = {kind: say(f"lab-save-{kind}") for kind in FORMATS}
        helps = {kind: say(f"lab-save-{kind}-help") for kind in FORMATS}
        formats = choice_entries("save", labels, None, self.ask_where_to_save, helps.__getitem__)
        offer = partial(open_popup, self.app, "save", formats) if self.results and not self.run else None
        return Row(
            Button(say(self.way_out[0]), self.back, self.way_out[1]).named("back"),
            Label(say(self.title), theme.FIGURE if CONTEXT.compact else theme.TITLE, lines=1).growing(),
            self._more_games(),
            Button(say("lab-save"), offer, "save").named("save"),
            gap=theme.L,
        )

    def _more_games(self) -> Widget | None:
        if self.run or not (self.results and can_go_on(self.results)):
            return None
        labels = {count: say("lab-more-games-count", count=count) for count in GAME_COUNTS}
        offer = partial(
            open_popup, self.app, "more-games", choice_entries("more-games", labels, None, self.play_more)
        )
        return Button(say("lab-more-games"), offer, "plus").named("more-games")

    def _invitation(self) -> Widget:
        title = Label(say(self.invitation), theme.SUBTITLE).growing()
        help_text = Label(say(self.invitation_help), theme.QUIET)
        return Column(Row(icon("flask", theme.BRASS, theme.XXL), title, gap=theme.M), help_text, gap=theme.M)

    def _progress(self, run: Background) -> Widget:
        progress = run.progress
        left = time_left(progress.fraction, CONTEXT.now - self._started)
        left = say("lab-at-most", text=left) if left and progress.may_end_early else left
        so_far = [say("lab-so-far", name=name, text=verdict_sentence(each)) for name, each in progress.so_far]
        count = Label(
            say(
                "lab-progress-until" if progress.may_end_early else "lab-progress",
                done=progress.done,
                total=progress.total,
            ),
            theme.STRONG,
        )
        return Column(
            Label(say("lab-stopping" if progress.stopping() else "lab-running"), theme.SUBTITLE),
            progress_bar(progress.fraction),
            Row(count.named("progress").growing(), Label(left, theme.QUIET)),
            *(Label(each, theme.BODY).named("so-far") for each in so_far[:MOST_SO_FAR]),
            Label(say("lab-running-help"), theme.NOTE),
            gap=theme.M,
        )

    def _panel(self) -> Widget:
        question = self.question
        if self.run:
            button = Button(say("lab-stop"), self.stop, "cross", PLAIN, START_HEIGHT)
        else:
            button = Button(say("lab-run"), self.start, "flask", PRIMARY, START_HEIGHT)
        column = Column(
            Pinned(self._game_picker()),
            Scroll(self.form_type(self.app, question, self.changed).widget())
            .named(f"form-{self.game}")
            .growing(),
            problem_line(self._problem()) or self._workload(),
            button.named("run"),
            gap=theme.M,
        )
        return Box(column, theme.PANEL_PLATE, theme.S + 2)

    def _problem(self) -> Wording:
        return self.problem or ("" if self.question.mode == "folder" else self.lobby.problem)

    def _game_picker(self) -> Widget:
        titles = {game: say(f"{game}-title") for game in games_with(*FOR_THE_LAB)}
        if len(titles) <= MOST_SEGMENTS:
            return segments("game", [Segment(*each) for each in titles.items()], self.game, self.choose)
        entries = choice_entries("game", titles, self.game, self.choose)
        return dropdown(self.app, "game", titles[self.game], entries)

    def _workload(self) -> Widget | None:
        workload = self.question.workload()
        label = Label(workload, theme.NOTE, align="centre").named("workload")
        return Column(Divider(), label) if workload else None


@lru_cache(maxsize=1)
def lab_of(app: App) -> LabScreen:
    """A window has one lab, so that its report outlasts a visit to the menu or the table."""
    return LabScreen(app)
