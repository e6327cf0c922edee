"""What `playtest` shows in a terminal: a progress bar on standard error, then sentences and a table."""

import contextlib
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain

from rich import box
from rich.console import Console, RenderableType
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn, TimeRemainingColumn
from rich.progress import Progress as Bar
from rich.table import Table
from rich.text import Text

from game.core.messages import Wording, say
from game.files.texts import BOLD, Texts
from game.lab.cautions import cautions
from game.lab.evening import Listing, game_listings, note_listings
from game.lab.figures import metric_figure, metric_label, trial_label, with_interval
from game.lab.findings import findings
from game.lab.results import Balance, Column, Results, Significance, Tuning, telling_kinds
from game.lab.running import Progress
from game.lab.scoring import POINTS, SCORED
from game.lab.sittings import DECIDING, MINUTES, RATING
from game.lab.strength_words import Strength, strength_tables, strength_title
from game.lab.tally import is_rate, member

REFRESHES_A_SECOND = 4
COLUMNS_A_TABLE = 3
PIPED_WIDTH = 110
CLEAR_MARK = " *"
INDENT = "  "


class _FollowingBar(Bar):
    """Reads the run's progress each time that it is drawn."""

    followed: Progress

    def get_renderables(self) -> Iterable[RenderableType]:
        for task in self.task_ids:
            self.update(task, completed=self.followed.done, total=self.followed.total or None)
        return super().get_renderables()

    def stop(self) -> None:
        """The terminal may have been closed, and the results must still be written."""
        with contextlib.suppress(OSError):
            super().stop()


def progress_bar(progress: Progress, texts: Texts) -> Bar:
    bar = _FollowingBar(
        BarColumn(),
        MofNCompleteColumn(),
        TimeRemainingColumn(),
        TextColumn(texts.plain(say("lab-interrupt-hint")), markup=False),
        console=Console(stderr=True),
        transient=True,
        refresh_per_second=REFRESHES_A_SECOND,
    )
    bar.followed = progress
    bar.add_task("", total=None)
    return bar


def _text(wording: Wording, texts: Texts) -> Text:
    """Built piece by piece, so that no name is read as markup."""
    parts = texts.marked(wording).split(BOLD)
    return Text.assemble(*((part, "bold" if place % 2 else "") for place, part in enumerate(parts)))


def _groups(results: Results) -> Iterator[list[str]]:
    """Wins that would repeat those just above, as partners' do at a table of two, are left out."""
    kinds = dict.fromkeys(kind for column in results.columns for kind in telling_kinds(column))
    above = None
    for kind in ("wins", *kinds) if results.batch and not results.batch.position else kinds:
        metrics = results.metrics(kind)
        wins = {member(each): [column.tally.sums(each) for column in results.columns] for each in metrics}
        if kind in results.base.survey.kinds and wins == above:
            continue
        above = wins
        yield metrics
    yield ["turns", "actions", "lead_changes"]
    yield ["draws", "unfinished", "crashed"]
    yield [metric for each in (MINUTES, DECIDING, RATING) for metric in results.metrics(each)]
    yield from filter(
        None, (results.goal_metrics(SCORED), results.goal_metrics(POINTS), *results.house_metrics())
    )


def _new_table(titles: Iterable[Wording], texts: Texts) -> Table:
    table = Table("", box=box.SIMPLE_HEAD, pad_edge=False)
    for title in titles:
        table.add_column(_text(title, texts), justify="right", overflow="fold")
    return table


def _cell(column: Column, metric: str, is_clear: bool, texts: Texts) -> Text:
    if not column.has(metric):
        return Text()
    return _text(metric_figure(column, metric), texts) + (CLEAR_MARK if is_clear else " " * len(CLEAR_MARK))


def _table(results: Results, columns: Sequence[Column], significance: Significance, texts: Texts) -> Table:
    table = _new_table((column.variant.title for column in columns), texts)
    table.add_row(_text(say("lab-games"), texts), *(str(column.tally.games) for column in columns))
    marked = {column: significance.marked(column) for column in columns}
    for metrics in _groups(results):
        table.add_section()
        for metric in metrics:
            if having := [column for column in columns if column.has(metric)]:
                cells = (_cell(column, metric, metric in marked[column], texts) for column in columns)
                table.add_row(_text(metric_label(having[0], metric), texts), *cells)
    return table


def _trials(tuning: Tuning, results: Results, texts: Texts) -> Table:
    table = _new_table([metric_label(results.columns[-1], tuning.metric)], texts)
    for value, estimate in sorted(tuning.trials.items()):
        found = with_interval(estimate, is_rate(tuning.metric))
        table.add_row(_text(trial_label(tuning, value), texts), _text(found, texts))
    return table


def _race(balance: Balance, results: Results, texts: Texts) -> Table:
    metric = metric_label(results.base, f"{results.base.survey.fairness}.{balance.behind}")
    table = _new_table([say("lab-games"), metric], texts)
    for each in balance.trials:
        share = with_interval(each.share, True) if each.decided else ""
        table.add_row(_text(each.remedy.label, texts), str(each.games), _text(share, texts))
    return table


def _listed(section: Wording, listing: Listing, texts: Texts) -> Text:
    lines = [_text(say("lab-about", name=section, text=listing.title), texts)]
    for entry in listing.entries:
        lines += [Text(INDENT + each) for each in texts.plain(entry.title).splitlines()]
        lines += [Text(2 * INDENT) + _text(each, texts) for each in entry.details]
    return Text("\n").join([*lines, Text()])


def _strength_tables(results: Results, first: int, texts: Texts) -> Iterator[Table]:
    """For the variants that go in one table with that one."""
    shown = range(len(results.columns))[first : first + COLUMNS_A_TABLE]
    for kind, lines in strength_tables(results).items():
        plays = [say("lab-plays-heading")] if kind == "dealt" else []
        titles = (title for each in shown for title in (results.columns[each].variant.title, *plays))
        table = _new_table(titles, texts)
        table.columns[0].header = _text(strength_title(results, kind), texts)
        for line in lines:
            if any(each in line for each in shown):
                cells = (_strength_cells(line.get(each), texts)[: 1 + len(plays)] for each in shown)
                table.add_row(_text(line[min(line)].label, texts), *chain(*cells))
        if table.rows:
            yield table


def _strength_cells(strength: Strength | None, texts: Texts) -> tuple[Text, Text]:
    if strength is None:
        return Text(), Text()
    figure = _text(say("lab-with-interval", figure=strength.figure, interval=strength.interval), texts)
    mark = CLEAR_MARK if strength.stands_out else " " * len(CLEAR_MARK)
    return figure + mark, _text(strength.plays, texts)


def print_results(results: Results, texts: Texts) -> None:
    console, significance = Console(highlight=False), Significance(results)
    if not console.is_terminal:
        console.width = PIPED_WIDTH
    for finding in findings(results, significance):
        console.print(_text(finding.wording, texts), soft_wrap=not console.is_terminal)
        for detail in finding.details:
            console.print(Text(INDENT) + _text(detail, texts), soft_wrap=not console.is_terminal)
    if results.tuning and results.tuning.trials:
        console.print(_trials(results.tuning, results, texts))
    if results.balance and any(each.games for each in results.balance.trials):
        console.print(_race(results.balance, results, texts))
    for first in range(0, len(results.columns), COLUMNS_A_TABLE):
        console.print(_table(results, results.columns[first : first + COLUMNS_A_TABLE], significance, texts))
        for table in _strength_tables(results, first, texts):
            console.print(table)
    for key, listings in (("table", game_listings(results)), ("notes", note_listings(results))):
        for listing in listings:
            console.print(
                _listed(say(f"lab-section-{key}"), listing, texts), soft_wrap=not console.is_terminal
            )
    legend = [say("lab-strength-legend")] if strength_tables(results) else []
    for note in (say("lab-table-legend"), *legend, *cautions(results, significance)):
        console.print(_text(note, texts), style="dim", soft_wrap=not console.is_terminal)
