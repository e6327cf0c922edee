"""The players' rows in the side panel, and the bag and played tiles on the cloth."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from game.core.messages import Wording, say, sentences
from game.rules.norms.actions import Use, format_action
from game.rules.norms.game import Standing
from game.rules.norms.playing import partner_distances
from game.ui import theme
from game.ui.boards.norms import pieces, tooltips
from game.ui.boards.norms.gestures import WALL, Gestures, Held
from game.ui.boards.norms.illustrator import tile_exhibit
from game.ui.context import CONTEXT, px, words
from game.ui.kit.buttons import Clickable
from game.ui.kit.labels import Canvas, Image, Label, chip, heading, icon
from game.ui.kit.layout import Box, Column, Divider, Flow, Pinned, Row, Space
from game.ui.kit.widget import Tip, Widget
from game.ui.paint import sprites, text
from game.ui.paint.teams import with_team
from game.ui.table.board import player_names, player_row

MOST_SMALL_TILES, COMPACT_MOST_SMALL_TILES = 3, 2
FADED = 0.3
NAME_PLATE = replace(theme.TAG_PLATE, corner=theme.S)
ROOM_FOR_MARKS, COMPACT_ROOM_FOR_MARKS = 112, 56
"""Beside a name."""
PLAYED = ((-14, -0.22, -0.06), (9, 0.2, 0.06))
"""The tilt and place of the last tiles played, as shares of a tile."""
STATUS_COLOURS = {"ready": theme.MINT, "waiting": theme.MUTED, "used": theme.FAINT}
STATUS_ICONS = {"ready": "check", "waiting": "hourglass", "used": "cross"}


def _tag(wording: Wording) -> Widget:
    picture = text.tag(words(wording), theme.NOTE.coloured("#CFE3D6", theme.WHITE))
    tag = Canvas(lambda surface, box: sprites.put(surface, picture, box.center))
    tag.fixed_width, tag.fixed_height = picture.size
    return tag


class Panel:
    def __init__(self, gestures: Gestures) -> None:
        self.gestures = gestures
        self.table = gestures.table
        self.game = gestures.game

    def players(self) -> Widget:
        view, people = self.gestures.view, self.table.seat.hands.people
        # Against bots the one person's row stays open, so that the panel does not jump about.
        opened = people[0] if len(people) == 1 else view.seat
        gone = self.game.rules.gone(view.memory)
        rows = {
            seat: self._row(self.game.standing(view, seat), seat == opened and seat not in gone)
            for seat in view.order
        }
        self.gestures.rows = rows
        steps = Label(say("norms-steps-heading"), theme.CAPITALS, lines=1)
        return Column(heading(say("ui-players-heading"), steps), *rows.values(), gap=theme.XS + 2)

    def _row(self, standing: Standing, opened: bool) -> Widget:
        view, seat = self.gestures.view, standing.seat
        active = seat == (view.seat if view.winner is None else view.winner)
        name = self.game.kit.character_name(view, seat)
        name = "" if CONTEXT.texts.plain(name) == CONTEXT.texts.plain(standing.name) else name
        to_play = say("ui-to-play", name=name) if name else say("norms-to-play")
        status = to_play if active and view.winner is None else name
        about = tooltips.pawn_tip(self.game, view, seat)
        is_racing, is_target = seat in self.gestures.scene.pawns, seat in self.gestures.targets
        title = Label(standing.name, theme.NAME, lines=1)
        steps = Label(str(self.game.steps_to_goal(view, seat)) if is_racing else "", theme.FIGURE, 1, "right")
        portrait = partial(pieces.resting_pawn, self.game, standing.player.character)
        marks = [*self._owed(standing, about), *([] if opened else self._small_tiles(standing))]
        room = px(COMPACT_ROOM_FOR_MARKS if CONTEXT.compact else ROOM_FOR_MARKS)
        crowded = sum(each.size_within(text.UNBOUNDED)[0] for each in marks) > room
        line = Row(
            Image(
                with_team(portrait, self.game.setup.team_of(seat)), 38 if CONTEXT.compact else 48
            ).explained(about),
            player_names(title if is_target else self.table.seat_button(seat, title), status, active),
            *([] if crowded else marks),
            steps.explained(about),
            Space(2),
            gap=theme.S - 2,
        )
        second_line = Row(Space(), *marks) if crowded else None
        content = Column(line, second_line, *(self._details(standing) if opened else []), gap=theme.XS)
        choose = partial(self.table.play, self.gestures.aimed_at(seat))
        return player_row(self.table, seat, content, active, choose if is_target else None)

    def _owed(self, standing: Standing, about: Tip) -> list[Widget]:
        player = standing.player
        marks = (
            (player.skips, "#8A2B20", "hourglass"),
            (player.extra_steps, "#5B3FA8", "right"),
            (player.extra_walls, "#4A4F62", "plus"),
            (player.extra_turns, "#1E6E42", "redo"),
        )
        chips = (chip(str(count), colour, icon_name=name) for count, colour, name in marks if count)
        return [each.explained(about) for each in chips]

    def _tile_tip(self, standing: Standing, tile: str) -> Tip:
        component = tooltips.component_of(self.game, self.gestures.view, standing.seat, tile)
        return tooltips.component_tip(self.game, component)

    def _tile_names(self, tiles: Sequence[str]) -> Wording:
        return say("ui-list", items=tuple(map(self.game.kit.tile_name, tiles)))

    def _small_tiles(self, standing: Standing) -> list[Widget]:
        hand = standing.player.hand
        most = COMPACT_MOST_SMALL_TILES if CONTEXT.compact else MOST_SMALL_TILES
        shown = hand if len(hand) <= most else hand[: most - 1]
        size = 26 if CONTEXT.compact else 34
        tiles: list[Widget] = []
        for tile in shown:
            picture = pieces.tile_picture(pieces.face_in(self.game, tile))
            tiles.append(Image(picture, size).explained(self._tile_tip(standing, tile)))
        if rest := hand[len(shown) :]:
            tiles.append(Label(f"+{len(rest)}", theme.STRONG).explained(self._tile_names(rest)))
        if standing.ability_status == "ready" and standing.seat in self.gestures.scene.pawns:
            tiles.append(icon("star", theme.BRASS, theme.L).explained(self._ability_tip(standing)))
        return [Row(*tiles, gap=0)] if tiles else []

    def _details(self, standing: Standing) -> list[Widget]:
        hand = standing.player.hand
        tiles = [self._tile(standing, tile, hand.count(tile)) for tile in dict.fromkeys(hand)]
        details: list[Widget] = [Flow(*tiles, gap=theme.XS, align="centre")] if tiles else []
        if standing.ability and standing.ability_status != "off":
            details += [Divider("#54432B"), self._ability(standing)]
        return details

    def _playable(self, standing: Standing, tile: str, face: Widget) -> Widget:
        if self.gestures.decision is None or self.gestures.decision.seat != standing.seat:
            return face
        held = Held("tile", tile)
        return self.table.handle(face, partial(self.gestures.pick_up, held), self.gestures.held == held)

    def _tile(self, standing: Standing, tile: str, count: int) -> Widget:
        name = self.game.kit.tile_name(tile)
        picture = partial(pieces.resting_tile, pieces.face_in(self.game, tile))
        size, width = (46, 68) if CONTEXT.compact else (60, 88)
        label = say("ui-times", name=name, count=count) if count > 1 else name
        is_banned = self.game.kit.is_banned(self.gestures.view, standing.seat, format_action(Use(tile)))
        is_faded = is_banned or self.gestures.tile == tile
        face = Column(
            Image(picture, size, FADED if is_faded else 1),
            Label(label, theme.SMALL.coloured(theme.CREAM), 2, "centre"),
            gap=2,
            align="centre",
        )
        playable = self._playable(standing, tile, face.sized(width=width))
        return playable.named(f"tile-{tile}").explained(self._tile_tip(standing, tile))

    def _ability_tip(self, standing: Standing) -> Tip:
        assert standing.ability is not None
        refusal = standing.ability_refusal
        footer = refusal.message("norms") if refusal else self._ability_help(standing.seat)
        name = self.game.setup.component_name(standing.ability)
        return Tip(name, self.game.words.effects(standing.ability.do), "N18", footer=footer)

    def _ability_help(self, seat: int) -> Wording:
        """With what keeps it ready, since one step may lock it again."""
        if not self.game.kit.options_of(self.gestures.view, seat).partner_ahead:
            return say("norms-ability-help")
        lead = partner_distances(self.game.kit, self.gestures.view, seat)
        return sentences([say("norms-ability-help"), say("norms-refusal-partner_not_ahead", **lead)])

    def _ability(self, standing: Standing) -> Widget:
        status, tip = standing.ability_status, self._ability_tip(standing)
        colour, ink = STATUS_COLOURS[status], theme.CREAM if status == "ready" else theme.MUTED
        row = Row(
            Image(pieces.tile_picture(pieces.ABILITY), 26, 1 if status == "ready" else 0.4),
            Label(tip.title, theme.NOTE.coloured(ink), 2).growing(),
            icon(STATUS_ICONS[status], colour, 14),
            Label(say(f"norms-ability-{status}"), theme.STRONG.sized(13).coloured(colour), lines=1),
            gap=theme.XS + 2,
        )
        face: Widget = Box(row, padding=(theme.XS, 2))
        if status == "ready":
            face = self._playable(standing, pieces.ABILITY, face)
        return face.named("ability").explained(tip)

    def on_the_cloth(self) -> Widget:
        view = self.gestures.view
        size = 84 if CONTEXT.compact else 136
        decision = self.gestures.decision
        ban = self.game.rules.ban(view, decision.seat, "wall") if decision else None
        picture = Image(pieces.bag, size, 1 if view.bag and not ban else 0.4).sized(width=size * 1.3)
        bag: Widget = Column(picture, _tag(say("norms-bag", count=view.bag)), gap=theme.XS, align="centre")
        if self.gestures.decision:
            bag = self.table.handle(bag, partial(self.gestures.pick_up, WALL), self.gestures.held == WALL)
        if self.gestures.held is None:
            footer = ban.message("norms") if ban else ""
            bag.explained(Tip(say("norms-thing-bag"), say("norms-thing-bag-help"), "N7", footer=footer))
        played = None
        if view.played:
            pile = Canvas(self._paint_played).sized(size, size / 2)
            name = Label(
                self.game.kit.tile_name(view.played[-1]), theme.SMALL.coloured(theme.CREAM), 2, "centre"
            )
            plate = Pinned(Box(name, NAME_PLATE, (theme.S, 2))).sized(width=size * 1.3)
            count = _tag(say("norms-played", count=len(view.played)))
            column = Column(pile, plate, count, gap=theme.XS, align="centre")
            played = Clickable(column, self._browse_played).named("played").explained(say("gallery-browse"))
        row = Row(bag.named("bag"), Space(), played, align="end")
        padding = theme.L if CONTEXT.compact else (theme.XXL, theme.XL)
        return Box(Pinned(row, "stretch", "end"), padding=padding)

    def _browse_played(self) -> None:
        tiles = [tile_exhibit(self.game, name) for name in reversed(self.gestures.view.played)]
        self.table.browse(say("gallery-played"), tiles)

    def _paint_played(self, surface: Surface, box: Rect) -> None:
        size = box.height - px(theme.XS)
        for tile, (degrees, across, down) in zip(self.gestures.view.played[-2:], PLAYED, strict=False):
            place = (box.centerx + across * size * 1.4, box.centery + down * size)
            sprites.put(surface, pieces.played_tile(pieces.face_in(self.game, tile), degrees, size), place)
