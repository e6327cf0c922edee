"""`check FILE`: a level, house rules, a seat's file, a pack or a save, as understood, and what is wrong."""

import json
from argparse import Namespace
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct
from msgspec.structs import asdict

from game.catalogue import game_name
from game.cli.console import OK
from game.cli.options import assignments
from game.cli.subjects import Flags, as_one_thing, setup_from
from game.core.box import Box
from game.core.messages import Fault, Message, Refusal, Wording, in_both_languages, say
from game.core.options import declared_options
from game.core.protocol import Json, Told
from game.files.abilities import ability_tables
from game.files.differences import differences, scenario_terms, usual_setup
from game.files.house_rules import read_document
from game.files.kinds import identify
from game.files.saves import load_match
from game.files.setups import best_seating, unplayable
from game.files.texts import Texts, located
from game.files.toml.converter import as_text
from game.files.toml.reader import Entry


class Findings(Struct):
    """Filled in as far as the file can be read. `content` is what this kind of file is mainly about."""

    game: str | None
    kind: str | None = None
    name: str = ""
    name_fr: str = ""
    options: Json = {}
    content: Json = {}
    scenario: dict[str, list[Told]] = {}
    differences: list[Wording] = []
    problems: list[Refusal] = []
    warnings: list[Message] = []
    fault: Fault | None = None


def run(arguments: Namespace, texts: Texts) -> int:
    path = arguments.file
    findings = Findings(game_name(arguments.game) if arguments.game is not None else None)
    try:
        _examine(arguments, findings, texts.language)
    except Fault as error:
        if error.file is None:
            raise
        findings.fault = error
    if arguments.json:
        print(json.dumps(_as_json(findings, path, texts), ensure_ascii=False))
    elif findings.fault is None:
        print("\n".join(_as_lines(findings, texts)))
    if findings.fault:
        raise findings.fault
    if findings.problems:
        raise unplayable(findings.problems, str(findings.game)).in_file(path)
    return OK


def _examine(arguments: Namespace, findings: Findings, language: str) -> None:
    path = as_one_thing(arguments.file)
    found = identify(path, findings.game)
    findings.kind, findings.game = found.kind, found.game
    flags = Flags.of(arguments, found.kind)
    if found.kind == "save":
        _examine_save(path, findings)
        return
    if found.kind == "seat_file":
        # The options as they are without the file, whose name is no part of the output.
        findings.options = asdict(flags.setup(found.game)[0].options)
    setup, findings.warnings = setup_from(path, found, flags)
    findings.options = findings.options or asdict(setup.options)
    game, findings.problems = best_seating(setup)
    findings.warnings += game.warnings()
    findings.differences = differences(setup)
    if found.kind in ("level", "pack") or (found.kind == "rules" and _declares(path, game.box)):
        findings.scenario = scenario_terms(game)
    if found.kind == "rules":
        # The set-up calls rules that have no name after their file.
        findings.name = as_text(read_document(path, game.box).find("name") or Entry(""))
        findings.name_fr = setup.rules_name_fr
        own = setup.without_abilities()
        findings.content = {**own.components, "counters": own.counters, "rules": own.rules}
    elif found.kind == "seat_file":
        findings.content = msgspec.to_builtins(setup.seat_files[0])
        findings.name = findings.content.pop("name", "")
        for table in ability_tables(game.box):
            if not findings.content[table]:
                del findings.content[table]
        if told := game.abilities_in_words():
            findings.scenario = {"abilities": told}
    else:
        findings.name = setup.level.text("title", language)
        findings.content = game.describe_level()
        if findings.scenario:
            findings.content["seats"] = len(game.setup.seats)
        if found.kind == "pack":
            findings.content["house_rules"] = setup.rules_name


def _declares(rules: Path, box: Box) -> bool:
    """House rules may add objectives and the like to a level's."""
    return any(map(read_document(rules, box).find, (kind.table for kind in box.declared)))


def _examine_save(path: Path, findings: Findings) -> None:
    match, findings.warnings = load_match(path)
    setup = match.game.setup
    findings.name = setup.rules_name
    findings.options = asdict(setup.options)
    findings.differences = differences(setup)
    findings.scenario = scenario_terms(match.game)
    ending = match.document(match.last)
    findings.content = {
        "seats": setup.seats,
        "seed": match.seed,
        "steps": match.last,
        "cursor": match.cursor,
        "over": ending["over"],
        "winner": ending["winner"],
    }


def _as_json(findings: Findings, path: Path, texts: Texts) -> Any:
    problems: list[Json] = [
        {"rule": each.rule, "code": each.code, "message": texts.plain(each.message(str(findings.game)))}
        for each in findings.problems
    ]
    if error := findings.fault:
        message = texts.plain(_without_name(error, path))
        problems.append({"rule": None, "code": error.message.key, "message": message, "line": error.line})
    report = {
        "ok": not problems,
        "kind": findings.kind,
        "game": findings.game,
        "name": findings.name,
        "options": findings.options,
        "differences": [texts.plain(each) for each in findings.differences],
        "scenario": {
            part: [texts.plain(_line(each)) for each in told] for part, told in findings.scenario.items()
        },
        "problems": problems,
        "warnings": [texts.plain(each) for each in findings.warnings],
    }
    content = {key: value for key, value in findings.content.items() if key not in report}
    return msgspec.to_builtins(report | content)


def _without_name(error: Fault, path: Path) -> Message:
    """A fault in another file, such as an army that the house rules list, still names that file."""
    if error.file != str(path):
        return located(error)
    return say("cli-at-line", line=str(error.line), message=error.message) if error.line else error.message


def _as_lines(findings: Findings, texts: Texts) -> list[str]:
    game = str(findings.game)
    heading = say("cli-check-heading", kind=findings.kind, title=say(f"{game}-title"))
    if findings.name:
        heading = say(
            "cli-check-named", heading=heading, name=in_both_languages(findings.name, findings.name_fr)
        )
    lines = [texts.plain(heading)]
    if findings.kind != "rules":
        lines += _understood_lines(findings)
    for part, told in findings.scenario.items():
        lines += ["", texts.plain(say("cli-check-part", title=say(f"{game}-briefing-{part}")))]
        lines += [_listed(_line(each), texts) for each in told]
    lines += _difference_lines(findings, texts)
    remarks = [say("cli-check-warning", message=each) for each in findings.warnings]
    remarks += [say("cli-check-problem", message=each.citing_rule(game)) for each in findings.problems]
    remarks.append(say("cli-check-verdict", problems=len(findings.problems), warned=bool(findings.warnings)))
    return [*lines, "", *map(texts.plain, remarks)]


def _line(told: Told) -> Wording:
    return say("core-new", name=told.title, detail=told.detail) if told.title else told.detail


def _listed(wording: Wording, texts: Texts) -> str:
    return f"- {' '.join(texts.plain(wording).splitlines())}"


def _understood_lines(findings: Findings) -> list[str]:
    options = (line for key, value in findings.options.items() for line in assignments(key, value))
    content = msgspec.to_builtins(findings.content).items()
    return ["", "[options]", *options, "", *(line for each in content for line in _content_lines(*each))]


def _difference_lines(findings: Findings, texts: Texts) -> list[str]:
    """House rules may also say what each seat brings, which the rules page leaves to the table."""
    found = list(findings.differences)
    if findings.kind == "rules":
        usual = usual_setup(str(findings.game))
        for option in declared_options(type(usual.options)):
            names = findings.options[option.key]
            if option.kind == "per_seat" and names != getattr(usual.options, option.key):
                found.append(say("cli-check-brought", option=option.label(usual.game), names=names))
        if not (found or findings.scenario):
            return ["", texts.plain(say("cli-check-usual"))]
    lines = [_listed(each, texts) for each in found]
    return ["", texts.plain(say("cli-check-differences")), *lines] if lines else []


def _content_lines(key: str, value: Any) -> list[str]:
    """A list of tables takes a line for each."""
    if isinstance(value, list | tuple) and value and isinstance(value[0], dict):
        return [f"{key}:", *(f"  {json.dumps(each, ensure_ascii=False)}" for each in value)]
    return [f"{key}: {json.dumps(value, ensure_ascii=False)}"]
