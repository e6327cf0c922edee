"""What gets installed is whole, declares what it needs, and plays away from the checkout."""

import ast
import os
import re
import subprocess
import sys
import zipfile
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from game.files.folders import PACKAGE, UNPORTABLE, WINDOWS_DEVICE

ROOT = PACKAGE.parent
OPTIONAL = {"distributed"}
"""It comes with the `cluster` extra."""


@pytest.fixture(scope="module")
def wheel(tmp_path_factory):
    (path,) = WheelBuilder(str(ROOT)).build(
        directory=str(tmp_path_factory.mktemp("dist")), versions=["standard"]
    )
    with zipfile.ZipFile(path) as archive:
        yield archive


def project_files(*folders):
    """Those that git tracks, and those that it would if they were added."""
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    command = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", *folders]
    names = subprocess.run(command, cwd=ROOT, capture_output=True, check=True).stdout.decode().split("\0")
    return {name for name in names if (ROOT / name).is_file()}


def source_nodes():
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            yield path, node


def test_the_wheel_holds_the_source_the_assets_and_the_levels_and_nothing_else(wheel):
    held = {name for name in wheel.namelist() if ".dist-info/" not in name}
    assert held == project_files("game") | {f"game/{name}" for name in project_files("assets", "levels")}


def test_every_file_name_suits_every_system():
    names = project_files()
    parts = {part for name in names for part in name.split("/")}
    assert len({name.casefold() for name in names}) == len(names)
    assert [each for each in parts if UNPORTABLE.search(each) or WINDOWS_DEVICE.match(each)] == []
    assert all(each.isascii() for each in parts)


def test_the_requirements_are_exactly_what_the_source_imports(wheel):
    modules = set()
    for _, node in source_nodes():
        if isinstance(node, ast.Import):
            modules |= {each.name.partition(".")[0] for each in node.names}
        elif isinstance(node, ast.ImportFrom) and not node.level:
            modules.add(node.module.partition(".")[0])
    providers = packages_distributions() | {"fluent": ["fluent.runtime"]}
    imported = {providers[each][0] for each in modules - sys.stdlib_module_names - OPTIONAL - {"game"}}
    metadata = wheel.read(next(name for name in wheel.namelist() if name.endswith("/METADATA"))).decode()
    declared = map(Requirement, re.findall(r"^Requires-Dist: (.*)", metadata, re.MULTILINE))
    required = {each.name for each in declared if each.marker is None}
    assert set(map(canonicalize_name, required)) == set(map(canonicalize_name, imported))


def test_no_text_is_read_or_written_in_the_locales_encoding():
    unsaid = [
        f"{path.name}:{node.lineno}"
        for path, node in source_nodes()
        if isinstance(node, ast.Call)
        and ast.unparse(node.func).endswith((".read_text", ".write_text"))
        and "utf-8" not in ast.unparse(node)
    ]
    assert unsaid == []


def test_the_unpacked_wheel_plays_all_three_games_away_from_the_checkout(wheel, tmp_path):
    site = tmp_path / "Zoë's site"
    wheel.extractall(site)
    script = Path(__file__).with_name("play_installed.py")
    environment = os.environ | {"PYTHONPATH": str(site), "TABLEE_DEBUG": "1"}
    result = subprocess.run([sys.executable, str(script)], cwd=tmp_path, env=environment, capture_output=True)
    assert (result.returncode, result.stderr.decode()) == (0, "")
    assert result.stdout.decode().splitlines() == [
        str(site / "game/assets"),
        "get",
        "norms",
        "antigemme",
        "skirmish",
    ]
