"""Scenario packs: one zip file, ours or one zipped by hand, with a level and all that it needs."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.catalogue import game_class, game_name, games_with
from game.core.box import Box
from game.core.messages import Fault, Message, fault, say
from game.files.disk import disk_faults, naming_file, write_atomically
from game.files.house_rules import declared_game, seat_file_marker
from game.files.kinds import check_output
from game.files.own_files import Pack, keep_files
from game.files.packs.archive import Archive, Disk, zipped
from game.files.packs.bundle import Bundle, read_document
from game.files.setups import make_setup, read_level_file
from game.files.tiled.markup import FILE_BYTES, Budget, parse_tree, quoted
from game.files.tiled.properties import read_properties
from game.files.toml.reader import read_toml

SUFFIX = ".zip"

MOST_NAMED = 5


def write_pack(path: Path, level: Path, rules: Path | None = None) -> list[Message]:
    """Returns warnings, and raises Fault. The files must be readable, but the level need not be legal yet."""
    check_output(path, ".zip")
    box = game_class(_game_of_level(level, rules)).box
    make_setup(box.name, box.fewest_seats, level=level, rules=rules)
    bundle = Bundle(Disk(), box)
    with naming_file(level):
        bundle.add_level(level)
        if rules:
            bundle.add_rules(rules)
    write_atomically(path, zipped(bundle.files))
    return bundle.warnings


def _game_of_level(level: Path, rules: Path | None) -> str:
    """The house rules speak for a map that names no game."""
    try:
        return read_level_file(level, None)[0].game
    except Fault as error:
        game = declared_game(read_toml(rules)) if rules and error.message.key == "level-no-game" else None
        if game is None:
            raise
        return game


def game_of_pack(path: Path, game: str | None = None) -> str:
    """`game` serves for a pack that names none. Raises Fault."""
    with naming_file(path):
        archive = Archive(path)
        return _whose(archive, _the_level(archive), game)


@contextmanager
def opened_pack(path: Path, game: str | None = None) -> Iterator[Pack]:
    """The pack, in a folder that lasts as long as the block. A fault in its files names them in the zip."""
    with _unpacked(path, *_contents(path, game)) as pack:
        yield pack


def keep_pack(path: Path) -> Pack:
    """The pack, unpacked for good in the user's folder once it is known to be sound. Raises Fault."""
    bundle, manifest = _contents(path, None)
    with _unpacked(path, bundle, manifest) as pack:
        seats = bundle.box.fewest_seats
        make_setup(pack.game, seats, level=pack.level, rules=pack.rules, options=pack.options)
    return keep_files(path.stem, manifest, bundle.files)


def _contents(path: Path, game: str | None) -> tuple[Bundle, Pack]:
    """A pack's files in memory, each known to name nothing but the others, and which it plays with."""
    with naming_file(path):
        archive = Archive(path)
        level = _the_level(archive)
        box = game_class(_whose(archive, level, game)).box
        bundle = Bundle(archive, box)
        level_name = Path(bundle.add_level(level))
        documents = archive.members(".toml")
        candidates = documents if box.seat_files else []
        seat_files = [each for each in candidates if seat_file_marker(read_document(archive, each), box)]
        rules = _topmost(archive, sorted(set(documents) - set(seat_files)), "pack-several-rules")
        rules_name = Path(bundle.add_rules(rules)) if rules else None
        loose = [] if bundle.names_seat_files else seat_files
        if len(loose) > box.most_seats:
            raise fault("pack-several-seat-files", names=_listed(archive, loose), most=box.most_seats)
        seated = [bundle.add_seat_file(each) for each in loose]
    options = {box.seat_files.option: seated} if box.seat_files and seated else {}
    return bundle, Pack(box.name, level_name, rules_name, options)


@contextmanager
def _unpacked(path: Path, bundle: Bundle, manifest: Pack) -> Iterator[Pack]:
    with disk_faults(path):
        scratch = tempfile.TemporaryDirectory(prefix="tablee-pack-", ignore_cleanup_errors=True)
    with scratch:
        folder = Path(scratch.name).resolve()
        with disk_faults(path):
            for name, data in bundle.files.items():
                (folder / name).parent.mkdir(exist_ok=True)
                (folder / name).write_bytes(data)
        try:
            yield manifest.lying_in(folder)
        except Fault as error:
            if error.file is None or not error.file.startswith(str(folder)):
                raise
            origins = {str(folder / name): origin for name, origin in bundle.origins.items()}
            raise Fault(error.message, str(origins.get(error.file, path)), error.line) from None


def _the_level(archive: Archive) -> Path:
    level = _topmost(archive, archive.members(".tmx"), "pack-several-levels")
    if level is None:
        raise fault("pack-no-level")
    return level


def _topmost(archive: Archive, members: list[Path], tie: str) -> Path | None:
    """Files in deeper folders are taken for drafts and spares."""
    depth = min((len(each.parts) for each in members), default=0)
    top = [each for each in members if len(each.parts) == depth]
    if len(top) > 1:
        raise fault(tie, names=_listed(archive, top))
    return top[0] if top else None


def _listed(archive: Archive, members: list[Path]) -> str:
    names = [quoted(archive.name_of(each)) for each in members[:MOST_NAMED]]
    return ", ".join(names + ["…"] * (len(members) > MOST_NAMED))


def _whose(archive: Archive, level: Path, wanted: str | None) -> str:
    root = parse_tree(archive.read(level, FILE_BYTES), level, "map", Budget(), header_only=True)
    written = quoted(str(read_properties(root).get("game", "")).strip())
    declared = (declared_game(read_document(archive, each)) for each in archive.members(".toml"))
    found = written or next(filter(None, declared), wanted)
    if found is None:
        raise Fault(say("level-no-game", games=", ".join(games_with("levels"))), str(level))
    if wanted not in (None, game_name(found)):
        raise fault("file-of-other-game", found=game_name(found), wanted=wanted)
    return game_name(found)
