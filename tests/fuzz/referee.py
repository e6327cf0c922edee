"""Sessions in which a script gets its requests wrong: each is answered, and a failure changes nothing."""

import contextlib
import json
import random

from game.catalogue import CATALOGUE
from game.cli.referee import SHAPES, Referee
from game.files.saves.writing import json_bytes
from game.files.texts import LANGUAGES, Texts
from tests.contract.tables import HOUSE_RULES
from tests.fuzz.damage import spoilt_bytes, spoilt_text, spoilt_value
from tests.fuzz.games import SHORT

REQUESTS = 40
SPOILT_SHARE = 0.5
OPS = [*SHAPES, *["play"] * 12, *["check", "new"] * 3]


class Session:
    def __init__(self, seed):
        self.dice = random.Random(seed)
        self.referee = Referee(Texts(self.dice.choice(list(LANGUAGES))))
        game = list(CATALOGUE)[seed % len(CATALOGUE)]
        self.opening = {"op": "new", "game": game, "players": 2, "seed": seed, "options": SHORT.get(game, {})}
        self.has_bots = CATALOGUE[game].has("bots")
        if not self.has_bots:
            self.opening["rules"] = str(HOUSE_RULES / f"{game}.toml")
        self.failures = 0
        assert self.ask(self.opening)["ok"]

    def ask(self, request):
        return self.send(json.dumps(request).encode())

    def send(self, line):
        before = self._whole_state()
        reply = json.loads(json_bytes(self.referee.answer(line)))
        if not reply["ok"]:
            self.failures += 1
            assert reply["code"] != "cli-internal-error", (line[:2000], reply)
            assert reply["message"] and self._whole_state() == before, line[:2000]
        return reply

    def _whole_state(self):
        return self.referee.answer(b'{"op": "state"}')

    def sound_request(self):
        op = self.dice.choice(OPS)
        match op:
            case "new":
                position = self._whole_state()["state"]
                kept = {key: value for key, value in position.items() if key != "internal"}
                return self.opening | {"position": self.dice.choice((position, kept))}
            case "play" | "check" if not self.has_bots:
                return {"op": op, "action": self.dice.choice(self.ask({"op": "legal"})["actions"] or [""])}
            case "play" | "check":
                hint = self.ask({"op": "bot", "level": self.dice.choice(("random", "easy"))})
                assert hint["ok"] or self._whole_state()["state"]["over"]
                return {"op": op, "action": hint.get("action", "")}
            case "state" | "legal":
                return {"op": op, "seat": self.dice.randrange(2)}
            case "bot":
                return {"op": op, "level": "easy"}
            case "measure":
                return {"op": op, "from": "column0", "to": "column1"}
            case "save" | "load":
                return {"op": op, "path": "game.tablee"}
        return {"op": op}

    def spoilt_line(self, request):
        """Bytes of a path are left alone, so that nothing is written outside the session's folder."""
        if "path" not in request and self.dice.random() < 0.15:
            return spoilt_bytes(json.dumps(request).encode(), self.dice)
        if "action" in request and self.dice.random() < 0.8:
            request = request | {"action": spoilt_text(request["action"], self.dice)}
        elif "position" in request and self.dice.random() < 0.8:
            request = request | {"position": spoilt_value(request["position"], self.dice)}
        else:
            request = spoilt_value(request, self.dice)
        return json.dumps(request).encode()


def trial(seed, folder):
    with contextlib.chdir(folder):
        session = Session(seed)
        for _ in range(REQUESTS):
            request = session.sound_request()
            if session.dice.random() < SPOILT_SHARE:
                session.send(session.spoilt_line(request))
            else:
                session.ask(request)
    return f"sessions of {REQUESTS} requests" if session.failures else "sessions with no failure"
