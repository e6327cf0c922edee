"""A declared scenario's tokens, structures, neutrals and holders, for the free hand.

A zone's holder is a flag, which is put in it or taken off. No kind says what a face-down token is.
"""

from itertools import count
from math import dist

from game.core.geometry import Point, kept
from game.core.messages import Wording, fault, say
from game.core.names import plain
from game.core.protocol import Json
from game.rules.skirmish.field import area_of
from game.rules.skirmish.state import HIDDEN, NEUTRAL
from game.ui.boards.skirmish import objects
from game.ui.boards.skirmish.declared.narration import token_picture
from game.ui.boards.skirmish.declared.scene import FLAG, carried_at, middle_of
from game.ui.boards.skirmish.editables import LIMITS, Kind, SkirmishEditables, shift_outline
from game.ui.table.editables import Counter, KeyPath, Piece, Pile

A_TOKEN, A_STRUCTURE, A_FLAG, A_NEUTRAL = "a token ", "a structure ", "a flag ", "a neutral "
"""Each starts a kind, which a name, an id or a seat ends."""
FACE_DOWN, CARRIED = "a face-down token", "a carried token"
CARRIED_GRIP = 1.8


def _outline(entry: Json) -> tuple[Point, ...]:
    return tuple(kept(*point) for point in entry["outline"])


class DeclaredEditables(SkirmishEditables):
    def _token_names(self) -> dict[str, str]:
        """Each kind of token, with its name as the level writes it."""
        seen = (each.name for each in self.view.tokens if not each.hidden)
        names = (*self.book.names("markers"), *seen, *(each.name for each in self.book.layout.objects.tokens))
        return {A_TOKEN + plain(name): name for name in names}

    def own_kinds(self) -> dict[str, Kind]:
        book, width, back = (
            self.book,
            self.book.options.token_marker,
            objects.token_picture(objects.Face(HIDDEN)),
        )
        kinds = {
            FACE_DOWN: Kind(say("skirmish-hidden-token"), back, width, "tokens"),
            CARRIED: Kind(
                say("skirmish-free-carried"), objects.token_picture(objects.Face("")), CARRIED_GRIP, "tokens"
            ),
        }
        for kind, name in self._token_names().items():
            kinds[kind] = Kind(objects.title_of(book, name), token_picture(book, name), width, "tokens")
        for built in self.view.structures:
            title, reach = objects.title_of(book, built.name), area_of(built.outline).reach
            kinds[A_STRUCTURE + built.id] = Kind(title, objects.STRUCTURE_PICTURE, 1.4 * reach, "structures")
        for seat in book.seats:
            flag = say("skirmish-free-flag", who=book.setup.seat_name(seat))
            kinds[f"{A_FLAG}{seat}"] = Kind(flag, objects.flag_picture(book.colours[seat]), FLAG, "zones")
        for stem, profile in book.neutral_kinds.items():
            kinds[A_NEUTRAL + stem] = Kind(
                profile.label, objects.neutral_picture(book, profile), profile.base
            )
        return kinds

    def kind_of(self, model: Json) -> str:
        return (
            A_NEUTRAL + model["unit"].partition(".")[0]
            if model["side"] == NEUTRAL
            else super().kind_of(model)
        )

    def own_pieces(self, position: Json) -> list[Piece]:
        found = []
        for at, zone in enumerate(position.get("zones", ())):
            if zone["holder"] is not None:
                found.append(Piece(f"{A_FLAG}{zone['holder']}", middle_of(_outline(zone)), at))
        for at, built in enumerate(position.get("structures", ())):
            if built["health"]:
                found.append(Piece(A_STRUCTURE + built["id"], area_of(_outline(built)).centre, at))
        for at, token in enumerate(position.get("tokens", ())):
            if not token["carrier"]:
                kind = FACE_DOWN if token["hidden"] else A_TOKEN + plain(token["name"])
                found.append(Piece(kind, kept(*token["at"]), at))
        return found

    def pieces(self, position: Json) -> list[Piece]:
        leaders = {model.get("unit"): model for model in reversed(position["models"])}
        carried = [
            Piece(CARRIED, carried_at(leader["at"], leader["radius"]), at)
            for at, token in enumerate(position.get("tokens", ()))
            if token["carrier"] and (leader := leaders.get(token["carrier"]))
        ]
        return super().pieces(position) + carried

    def supply(self, position: Json) -> list[str]:
        starts = (A_TOKEN, A_NEUTRAL, A_FLAG) if position.get("zones") else (A_TOKEN, A_NEUTRAL)
        return [*super().supply(position), *(kind for kind in self.kinds if kind.startswith(starts))]

    def fields(self, position: Json) -> list[Counter | Pile]:
        structures = range(len(position.get("structures", ())))
        return [
            *super().fields(position),
            *(Counter(("structures", at, "health"), LIMITS) for at in structures),
        ]

    def subject(self, path: KeyPath) -> Wording:
        match path:
            case ["structures", int(index), *_] if index < len(self.view.structures):
                title = objects.title_of(self.book, self.view.structures[index].name)
                return say("skirmish-numbered", number=index + 1, name=title)
        return super().subject(path)

    def add(self, position: Json, kind: str, place: Point) -> None:
        if kind.startswith(A_TOKEN):
            taken = {each["id"] for each in position["tokens"]}
            first = len(self.book.layout.objects.tokens)
            name = next(name for number in count(first) if (name := f"token{number}") not in taken)
            position["tokens"].append({"id": name, "name": self._token_names()[kind], "hidden": False})
            self._put_token(position, position["tokens"][-1], place)
        elif kind.startswith(A_FLAG):
            zones = [each for each in position["zones"] if area_of(_outline(each)).holds(place)]
            if not zones:
                raise fault("skirmish-free-no-zone")
            min(zones, key=lambda each: area_of(_outline(each)).reach)["holder"] = int(
                kind.removeprefix(A_FLAG)
            )
        elif kind.startswith(A_NEUTRAL):
            units = {model.get("unit") for model in position["models"]} | {
                each.id for each in self.view.neutrals
            }
            ids = (f"{kind.removeprefix(A_NEUTRAL)}.{number}" for number in count(self.view.made + 1))
            unit = next(each for each in ids if each not in units)
            self.add_model(position, unit, place, side=NEUTRAL, unit=unit)
        else:
            super().add(position, kind, place)

    def _put_token(self, position: Json, token: Json, place: Point) -> None:
        """Face up and on a player's base, it is given to that unit."""
        under = (each for each in position["models"] if dist(each["at"], place) <= each["radius"])
        carrier = next((each["unit"] for each in under if isinstance(each["side"], int)), None)
        token |= {"at": list(place), "carrier": None if token["hidden"] else carrier}

    def remove(self, position: Json, piece: Piece) -> None:
        if piece.kind.startswith(A_FLAG):
            position["zones"][piece.ref]["holder"] = None
        elif piece.kind.startswith(A_STRUCTURE):
            position["structures"][piece.ref]["health"] = 0
        else:
            super().remove(position, piece)

    def move(self, position: Json, piece: Piece, place: Point) -> None:
        match self.kinds[piece.kind].listed:
            case "tokens":
                self._put_token(position, position["tokens"][piece.ref], place)
            case "structures":
                shift_outline(position["structures"][piece.ref], piece.place, place)
            case "zones":
                self.remove(position, piece)
                self.add(position, piece.kind, place)
            case _:
                super().move(position, piece, place)
