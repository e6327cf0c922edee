"""A step's events as motion and sound. Tiles, abilities and dice change the race, so they get banners."""

from collections.abc import Sequence
from typing import assert_never

from game.core.events import Event
from game.core.messages import say
from game.rules.norms import events as ev
from game.ui.boards.norms import narration, pieces
from game.ui.boards.norms.scene import Flight, Flip, Scene, cell_of
from game.ui.motion import GLIDE, SLOW, Moment
from game.ui.paint.sprites import die_picture
from game.ui.table.playback import Playback

TILE_ON_SHOW, DICE_ON_SHOW = 0.55, 2.6
AFTER_THE_FLIP, BEFORE_THE_ROLL = GLIDE + SLOW, 3 * SLOW
"""When those banners show, from the start of the step."""
FROM_THE_BOX = 1.5
"""In cells."""


class Animations(Playback[ev.NormsEvent]):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene.table)
        self.scene = scene
        self.game = scene.game

    def show(self, events: Sequence[Event]) -> None:
        self.skip()
        self.play(each for each in events if isinstance(each, ev.NormsEvent))
        self.scene.let_go_at = None

    def animate(self, event: ev.NormsEvent) -> None:
        if isinstance(event, ev.HouseEvent):
            self._animate_house_event(event)
            return
        match event:
            case ev.Move():
                self._move(event)
            case ev.TileTurned() | ev.TileTaken():
                self._flip(event)
            case ev.Wall() | ev.WallRemoved():
                changes = self.scene.falling if isinstance(event, ev.Wall) else self.scene.crumbling
                changes[cell_of(event.at)] = self.tween(GLIDE)
                self.sound("thud", GLIDE / 2)
            case ev.TilePlayed() | ev.AbilityUsed():
                self._announce_effect(event, event.target, 0)
            case ev.Roll():
                title = narration.sentence(self.game, event, self.scene.view)
                self.table.announce(title, die_picture(event.die), delay=BEFORE_THE_ROLL)
                self.table.sound("dice", BEFORE_THE_ROLL)
            case ev.FirstRoll():
                for seat, die in zip(event.seats, event.dice, strict=True):
                    self.scene.dice[seat] = die, Moment(DICE_ON_SHOW)
                self.sound("dice")
            case ev.TurnStart() | ev.TurnEnd() | ev.TurnMissed() | ev.Pass() | ev.Target() | ev.NoEffect():
                pass
            case ev.WallPutOff() | ev.ExtraStep() | ev.TurnOwed():
                pass
            case ev.Deal() | ev.Character() | ev.FirstPlayer() | ev.Win():
                pass
            case _:
                assert_never(event)

    def _animate_house_event(self, event: ev.HouseEvent) -> None:
        match event:
            case ev.WallMoved():
                self._slide(event)
            case ev.Peek():
                self.sound("flip")
            case ev.TileSeen():
                self._flip(event)
            case ev.TileGiven():
                self._hand_over(event.tile, event.by if event.out_of == "hand" else None, event.seat)
            case ev.TileStolen():
                self._hand_over(event.tile, event.target, event.seat)
            case ev.ExtraTurn():
                pawn = pieces.pawn_of(self.scene.game, self.scene.view.players[event.seat].character)
                self.announce(narration.sentence(self.game, event, self.scene.view), pawn, after=SLOW)
            case ev.TurnCut():
                pass
            case _:
                assert_never(event)

    def _move(self, event: ev.Move) -> None:
        scene, to = self.scene, cell_of(event.to)
        start, scene.let_go_at = scene.let_go_at or scene.ground.centre(cell_of(event.origin)), None
        stays_there = scene.view.players[event.seat].at == to
        end = scene.resting_place(event.seat) if stays_there else scene.ground.centre(to)
        duration = GLIDE if event.kind == "step" else SLOW
        scene.glides.add(event.seat, (start, end), self.tween(duration))
        self.sound("step", duration / 2)
        self.wait(duration)

    def _slide(self, event: ev.WallMoved) -> None:
        origin, to = cell_of(event.origin), cell_of(event.to)
        self.scene.glides.add(
            to, (self.scene.ground.centre(origin), self.scene.ground.centre(to)), self.tween()
        )
        self.sound("thud", SLOW / 2)
        self.wait(SLOW)

    def _hand_over(self, tile: str, giver: int | None, taker: int) -> None:
        """From pawn to pawn. A tile from the box drops from above."""
        x, y = end = self.scene.resting_place(taker)
        start = (x, y - FROM_THE_BOX) if giver is None else self.scene.resting_place(giver)
        self.scene.flights.append(Flight(tile, start, end, self.tween(2 * SLOW)))
        self.sound("card")
        self.wait(SLOW)

    def _flip(self, event: ev.TileTurned | ev.TileTaken | ev.TileSeen) -> None:
        on_show = Moment(self.delay + SLOW + TILE_ON_SHOW)
        self.scene.flips.append(Flip(cell_of(event.at), event.tile, self.tween(), on_show))
        self.sound("flip")
        self.wait(SLOW)
        if isinstance(event, ev.TileTurned) and event.fate == "acts":
            self.wait(TILE_ON_SHOW)
            self._announce_effect(event, None, AFTER_THE_FLIP)

    def _announce_effect(self, event: ev.TileEvent, target: int | None, delay: float) -> None:
        game, view = self.game, self.scene.view
        component = narration.component_in(game, view, event)
        title = say(
            "norms-banner" if target is None else "norms-banner-aimed",
            who=game.setup.seat_name(event.seat),
            name=game.setup.component_name(component),
            target="" if target is None else game.setup.seat_name(target),
        )
        face = pieces.ABILITY if isinstance(event, ev.AbilityUsed) else pieces.face_in(game, event.tile)
        self.table.announce(title, pieces.tile_picture(face), game.words.effects(component.do), delay)
        self.table.sound("card")
