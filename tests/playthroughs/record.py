"""Games written out for people to read, so that a change to a rule shows up as a difference in a review.

After a deliberate change, record them again with: python -m tests.playthroughs.record [GAME...]
"""

import json
import sys
from pathlib import Path

from game.catalogue import CATALOGUE
from game.core.documents import as_json
from game.files.saves.changes import changes_between
from tests.contract.tables import SHORT_GAMES, finished, new_match

FOLDER = Path(__file__).parent
PROMPT = "> "


def transcript(match):
    lines = [f"# {match.game.box.name}, seed {match.seed}", *_events(match.steps[0])]
    before = _public(match, 0)
    lines += [f"  {key}: {_json(value)}" for key, value in before.items()]
    for index, step in enumerate(match.steps[1:], start=1):
        prompt, after = match.game.prompt(match.steps[index - 1].state), _public(match, index)
        lines += ["", f"# {index}. seat {prompt.seat}, {prompt.kind}", PROMPT + step.action, *_events(step)]
        for verb, path, *values in changes_between(before, after):
            lines.append(" ".join([f"  {verb}", ".".join(map(str, path)), *map(_json, values)]))
        before = after
    return "\n".join([*lines, "", f"# {match.prompt}", ""])


def replayed(name, text):
    """Today's rules, given the actions of a transcript. No bot takes part, so bots may change freely."""
    match = new_match(name, options=SHORT_GAMES.get(name))
    for line in text.splitlines():
        if line.startswith(PROMPT):
            match.play(match.game.parse(line.removeprefix(PROMPT)))
    return match


def _public(match, index):
    return {
        key: value for key, value in as_json(match.document(index)).items() if key not in ("internal", "step")
    }


def _events(step):
    for each in step.events:
        audience = [] if each.audience is None else [f"(seen by {_json(each.audience)})"]
        yield " ".join(
            [f"  * {each.type}", *(f"{key}={_json(value)}" for key, value in each.args.items()), *audience]
        )


def _json(value):
    """Rounded, since the last digits of a measure differ between systems."""
    rounded = json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 2) + 0.0)
    return json.dumps(rounded, ensure_ascii=False, separators=(",", ":"))


if __name__ == "__main__":
    for game in sys.argv[1:] or CATALOGUE:
        (FOLDER / f"{game}.txt").write_text(transcript(finished(game)), encoding="utf-8", newline="\n")
