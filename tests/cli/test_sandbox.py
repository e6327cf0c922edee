"""The sandbox through `check` and the referee."""

import json
import re

from game.cli import main
from game.cli.referee import Referee
from game.files.texts import Texts
from game.rules.sandbox import Sandbox
from game.rules.sandbox.actions import EXAMPLES
from tests.cli.test_manual import example, page
from tests.files.samples import write
from tests.rules.sandbox.tables import box_file


def test_check_lists_what_the_box_of_the_manual_holds(tmp_path, capsys):
    assert main(["check", str(write(tmp_path / "harvest.toml", example("sandbox.md", "toml")))]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert "- crops: 6 cards of 6.3 by 8.8 cm, of 2 kinds." in lines
    assert "- weather: 2 dice with 4 faces." in lines
    assert lines[-1] == "No problems."


def test_the_manual_has_every_action_and_event():
    words = set(re.findall(r"`(\w+)", page("sandbox.md")))
    assert {*EXAMPLES, *(each.type for each in Sandbox.box.event_types)} - words == set()


def test_the_referee_tells_a_seat_only_its_own_cards(tmp_path):
    referee = Referee(Texts())

    def ask(**request):
        return referee.answer(json.dumps(request).encode())

    assert ask(op="new", game="sandbox", players=3, rules=str(box_file(tmp_path)))["ok"]
    told = ask(op="play", action="deal crops 2", seat=1)["events"]
    assert [each["seat"] for each in told if each["type"] == "receive"] == [1]
    hands = ask(op="state", seat=1)["state"]["hands"]
    assert [hand[0]["name"] == "?" for hand in hands] == [True, False, True]
    assert ask(op="bot")["code"] == "core-lacks-part"
