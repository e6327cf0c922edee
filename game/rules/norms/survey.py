"""Les Norms for the playtest lab. A place is an axial cell, and the leader is the pawn nearest the goal."""

import math
from collections import Counter
from collections.abc import Sequence

from msgspec.structs import replace

from game.core.hexes import centre, format_hex
from game.core.match import AnyMatch, Match, Step
from game.core.messages import Wording, say
from game.core.survey import Contest, Deals, Notes, Outline, Place, Shape, Subject, Survey
from game.rules.norms import events
from game.rules.norms.board import GOAL, Board
from game.rules.norms.box import ANY
from game.rules.norms.game import Norms
from game.rules.norms.state import MOST_OWED, State, View

CORNERS = 6
CORNER_DISTANCE = 1 / math.sqrt(3)


def _deals(board: Board, steps: Sequence[Step[State]]) -> Deals:
    """A tile that is turned up could have been any that nobody had seen. One peeked at is no luck."""
    deals, opening = Deals(), steps[0].state
    peeked = {cell for player in opening.view.players for cell in board.cells_of(player.peeked)}
    unseen = {format_hex(cell): tile for cell, tile in opening.faces.items() if cell not in peeked}
    for step in steps[1:]:
        for event in step.events:
            if isinstance(event, (events.TileShown, events.TileSeen)) and event.at in unseen:
                if isinstance(event, events.TileShown):
                    deals.add(event.seat, unseen[event.at], Counter(unseen.values()))
                del unseen[event.at]
    return deals


class NormsSurvey(Survey[Norms]):
    kinds = ("character", "partner")
    layers = ("steps", "walls")
    endings = ("goal", "effect")
    fairness = "character"
    details = ("partner",)

    def read(self, steps: Sequence[Step[State]]) -> Notes:
        notes = Notes()
        opening, ending = steps[0].state.view, steps[-1].state.view
        cast, corners = self.game.kit.cast, [player.character for player in opening.players]
        notes.order, notes.deals = opening.order, _deals(self.game.board, steps)
        notes.traits["character"] = [cast.name(each) for each in corners]
        if ending.winner is not None:
            winner, partner = corners[ending.winner], cast.partners[corners[ending.winner]]
            is_opponent = partner in (corners[seat] for seat in self.game.kit.opponents[ending.winner])
            if is_opponent and cast.partners[partner] == winner:
                pair = cast.name(winner), cast.name(partner)
                notes.contests.append(Contest("partner", pair, pair[0]))
        trodden, last_round = notes.places["steps"], opening.round
        for step in steps:
            for event in step.events:
                match event:
                    case events.TurnStart():
                        notes.turns += 1
                    case events.Move():
                        trodden.append(event.to)
                    case events.Wall():
                        notes.places["walls"].append(event.at)
                    case events.TilePlayed() | events.TileTurned(fate="acts"):
                        notes.uses[event.tile] += 1
                    case events.AbilityUsed():
                        notes.uses[event.ability] += 1
            if step.state.view.round != last_round:
                last_round = step.state.view.round
                notes.leaders.append(self._leader(step.state.view))
        return notes

    def story(self, steps: Sequence[Step[State]], notes: Notes) -> dict[str, int]:
        rounds, places = steps[-1].state.view.round, notes.places
        counts = {"walls": len(places["walls"]), "steps": len(places["steps"]), "tricks": notes.uses.total()}
        return {"rounds": rounds, **counts}

    def _leader(self, view: View) -> int | None:
        """Flood from the goal until a pawn is met."""
        board = self.game.board
        pawns = [1 << board.bit[player.at] for player in view.players]
        any_pawn, free = sum(set(pawns)), board.floor & ~view.walls
        reached, before = board.goal, 0
        while not reached & any_pawn and reached != before:
            reached, before = board.spread(reached) & free, reached
        nearest = [seat for seat, pawn in enumerate(pawns) if pawn & reached]
        return nearest[0] if len(nearest) == 1 else None

    def entrants(self, kind: str) -> Sequence[str]:
        return [self.game.kit.cast.name(corner) for corner in self.game.board.starts]

    def components(self) -> dict[str, Wording]:
        return {name: each.label for name, each in self.subjects().items()}

    def subjects(self) -> dict[str, Subject]:
        kit, options = self.game.kit, self.game.kit.options
        tiles = [kit.tiles[name] for name in dict.fromkeys(kit.tile_set())] if kit.board.spots else []
        in_force = options.abilities and (kit.seats % 2 == 0 or options.abilities_when_odd)
        picked = set(kit.cast.picks) - {ANY}
        seated = picked if len(picked) == kit.seats else kit.board.starts
        usable = [each for character, each in kit.abilities.items() if in_force and character in seated]
        dealt = {each.name: Subject("dealt", kit.setup.component_name(each)) for each in tiles}
        return dealt | {each.name: Subject("abilities", kit.setup.component_name(each)) for each in usable}

    def holdings(self, opening: State) -> list[list[str]]:
        kit, known = self.game.kit, self.subjects()
        abilities = (kit.ability(opening.view, seat) for seat in range(kit.seats))
        return [[each.name] if each and each.name in known else [] for each in abilities]

    def without(self, name: str, seat: int, seed: int) -> AnyMatch:
        """The ability is spent from the start, which the bots understand."""
        opening = Match.start(self.game, seed).steps[0]
        players = list(opening.state.view.players)
        players[seat] = replace(players[seat], abilities_used=MOST_OWED)
        state = replace(opening.state, view=replace(opening.state.view, players=tuple(players)))
        return Match(self.game, seed, [replace(opening, state=state)])

    def plan(self) -> list[Shape]:
        board, title = self.game.board, self.game.kit.cast.title
        return [
            *(Shape("ground", self.outline(cell)) for cell in board.cells),
            *(Shape("obstacle", self.outline(cell)) for cell in board.cells_of(board.drawn_walls)),
            *(Shape("landmark", self.outline(at), title(who)) for who, at in board.starts.items()),
            Shape("landmark", self.outline(GOAL), say("lab-landmark-goal")),
        ]

    def outline(self, place: Place) -> Outline:
        axis = self.game.board.stagger_axis
        x, y = centre(place, axis)
        first = 0.5 if axis == "y" else 0.0
        angles = [(first + corner) * math.tau / CORNERS for corner in range(CORNERS)]
        return tuple((x + CORNER_DISTANCE * math.cos(a), y + CORNER_DISTANCE * math.sin(a)) for a in angles)

    def label(self, kind: str, entrant: str) -> Wording:
        return self.game.names("characters").get(entrant, entrant)
