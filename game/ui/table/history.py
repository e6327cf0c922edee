"""The match in words: its log lines and its chapters, kept in step with it a step at a time."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import accumulate, groupby
from typing import Any

from game.core.events import RULE_EVENTS, Event, FreeHand, Picked, Resigned, RuleEvent, seen_by
from game.core.messages import Wording, say
from game.core.misses import why_not, with_sums
from game.core.protocol import Outcome
from game.core.tasks import Script
from game.core.teams import team_letter, teams_in
from game.ui import theme
from game.ui.context import CONTEXT
from game.ui.paint.sprites import icon_picture
from game.ui.paint.teams import team_picture
from game.ui.table.board import AnyBoard, Chapter, LogLine
from game.ui.table.house import free_hand
from game.ui.table.house.log import RuleNarrator
from game.ui.table.outline import Outline, TellsTurns
from game.ui.table.session import Session

NOTE_COLOUR = "#8FD0D8"
MOST_ASIDES = 2
"""More would make a line of the log too long to show."""


def narrate(
    board: AnyBoard, events: Sequence[Event], view: Any, asked: Script | None = None
) -> list[LogLine]:
    """One step in sentences. The events that all games share are worded here, and the rest by the board.

    A line whose tone is `heading` only marks where a turn or an activation starts.
    """
    lines: list[LogLine] = []
    rules, room_for_asides = None, 0
    headings: list[Wording | None] = [None] * len(events)
    if isinstance(board, TellsTurns):
        headings = list(map(board.heading_at, events, [None, *events]))
    parts = list(accumulate(each is not None for each in headings))
    for (is_shared, _), group in groupby(
        enumerate(events), lambda each: (isinstance(each[1], (*RULE_EVENTS, FreeHand)), parts[each[0]])
    ):
        run = list(group)
        if (heading := headings[run[0][0]]) is not None:
            lines.append(LogLine(heading, tone="heading"))
            room_for_asides = 0
        if not is_shared:
            told = board.narrate([event for _, event in run], view, events)
            lines, room_for_asides = lines + told, MOST_ASIDES if told else room_for_asides
            continue
        rules = rules or RuleNarrator(board, events, view, asked)
        for place, event in run:
            if isinstance(event, FreeHand):
                lines.append(_edit_line(board, event, view))
            elif isinstance(event, RuleEvent) and (sentence := rules.sentence(place, event)):
                if room_for_asides and rules.is_aside(place):
                    both = say("core-sentences", first=lines[-1].wording, second=sentence)
                    lines[-1], room_for_asides = replace(lines[-1], wording=both), room_for_asides - 1
                else:
                    is_for_all = place in rules.sayings and len(rules.sayings[place].seats) > 1
                    picture = icon_picture("book") if is_for_all else board.rule_picture(event.seat)
                    picture = icon_picture("flag") if isinstance(event, Resigned) else picture
                    lines.append(LogLine(sentence, picture))
                    room_for_asides = MOST_ASIDES
    return lines


def _team_victory(board: AnyBoard, state: Any, view: Any) -> list[LogLine]:
    game = board.game
    outcome = game.prompt(state) if teams_in(game.setup.options) else None
    if not isinstance(outcome, Outcome) or outcome.winner is None:
        return []
    team = game.setup.teams[outcome.winner]
    names = tuple(board.player_name(seat, view) for seat in game.winners(outcome))
    return [LogLine(say("core-log-team-wins", letter=team_letter(team), who=names), team_picture(team))]


def _edit_line(board: AnyBoard, event: FreeHand, view: Any) -> LogLine:
    try:
        what = _described(board, event, view)
        CONTEXT.texts.plain(what)
    except (LookupError, ValueError):
        # A save may describe an edit by a piece or a field that the free hand does not know.
        what = ""
    line = what if event.verb in ("lesson", "box") else say("free-log", what=what)
    return LogLine(line, icon_picture("pencil"))


def _described(board: AnyBoard, event: FreeHand, view: Any) -> Wording:
    args, editables = dict(event.args), board.editables()
    if editables and "kind" in args:
        args["piece"] = editables.name(args["kind"])
    if editables and "path" in args:
        args["field"] = free_hand.label(board, editables, tuple(args["path"]), view)
    if editables and tuple(args.get("path", ())) in editables.seat_fields:
        args["value"] = board.game.setup.seat_name(args["value"])
    if args.get("verb") == "turn":
        args["who"] = board.game.setup.seat_name(args["number"] - 1)
    if "dice" in args:
        args |= {"faces": tuple(map(str, args["dice"])), "count": len(args["dice"])}
    return say(f"free-log-{args.get('verb')}", **args, fallback="")


class History:
    def __init__(self, session: Session, board: AnyBoard) -> None:
        self.session = session
        self.board = board
        self.lines: list[tuple[int, LogLine]] = []
        """Each with the index of its step."""
        self.outline = Outline()
        self._tells_turns = isinstance(board, TellsTurns)
        self.chapters: list[Chapter] = []
        """One for each step."""
        self.marks: list[tuple[int, Wording]] = []
        """The steps at which a chapter starts."""
        self.tells_misses = False
        """Whether the log also says why rules did not fire."""
        self._told: list[object] = []
        self._next: list[tuple[Wording, bool]] = []
        """After each step: the heading for the next line, and whether that line opens a turn."""
        self._notes: Mapping[int, str] = {}

    def tell_misses(self, wanted: bool) -> None:
        self.tells_misses = wanted
        self.retell()

    def retell(self) -> None:
        self._forget_from(0)

    def _lines_of(self, index: int, view: Any) -> list[LogLine]:
        match, game = self.session.match, self.session.ruled
        events = seen_by(with_sums(match, index), self.session.hands.listener)
        is_pick = game and index and events and isinstance(events[0], Picked)
        asked = game.picking(game.view(match.steps[index - 1].state, None)) if game and is_pick else None
        lines = narrate(self.board, events, view, asked)
        if self.tells_misses:
            misses = why_not(match, index, lambda seat: self.board.player_name(seat, view))
            lines += [LogLine(each, icon_picture("cross", theme.FAINT)) for each in misses]
        return lines

    def catch_up(self) -> None:
        match = self.session.match
        known = min(len(self._told), len(match.steps))
        while known and self._told[known - 1] is not match.steps[known - 1]:
            known -= 1
        notes = match.remarks.notes
        known = min([known, *(step for step, _ in notes.items() ^ self._notes.items())])
        self._notes = notes
        self._forget_from(known)
        for index, step in enumerate(match.steps[known:], start=known):
            view = match.game.view(step.state, None)
            lines = [*self._lines_of(index, view), *_team_victory(self.board, step.state, view)]
            if index in notes:
                lines.append(LogLine(notes[index], icon_picture("speech", NOTE_COLOUR), True))
            chapter = self.board.chapter(view)
            self._add(index, lines, chapter)
            if not self.marks or chapter.short != self.marks[-1][1]:
                self.marks.append((index, chapter.short))
            self.chapters.append(chapter)
            self._told.append(step)

    def _add(self, index: int, lines: list[LogLine], chapter: Chapter) -> None:
        first_heading = chapter.long if self._tells_turns else chapter.short
        heading, opens = self._next[-1] if self._next else (first_heading, True)
        for line in lines:
            if line.tone == "heading":
                heading, opens = line.wording or heading, True
            elif line.is_note and self.lines:
                # It belongs with its step's lines, even if that step has started another turn.
                self.outline.add(self.outline.headings[-1], opens=False, is_plain=False)
                self.lines.append((index, line))
            else:
                self.outline.add(heading, opens, line.tone == "plain")
                self.lines.append((index, line))
                opens = False
        self._next.append((heading, opens) if self._tells_turns else (chapter.short, True))

    def _forget_from(self, index: int) -> None:
        del self._told[index:], self.chapters[index:], self._next[index:]
        while self.lines and self.lines[-1][0] >= index:
            self.lines.pop()
        self.outline.forget_from(len(self.lines))
        while self.marks and self.marks[-1][0] >= index:
            self.marks.pop()
