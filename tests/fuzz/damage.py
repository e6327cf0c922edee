"""Seeded ways to spoil a file or a JSON value."""

import copy
import re

ODD_VALUES = [
    *(None, True, False, -1, 0, 1, 2, 7, 500, 10**6, 2**63, 10**30, 0.5, -1e300, 1e308),
    *("", " ", "?", "0,0", "99,99", "-1", "nan", "é山", "\0", "x" * 3000, "{ $x }", "win", "roll"),
    *([], [[]], [0], [None], ["?"], [0, 0], [1e9, 1e9], {}, {"": {}}),
]
ODD_WORDS = [
    *("", "0", "-1", "1", "7", "500", "99999", "9" * 30, "9" * 5000),
    *("0.001", "1e308", "1e-320", "nan", "inf"),
    *("true", "null", "[]", "[[]]", "{}", '""', "1979-05-27", "07:32:00", "é山", "²", "٣", "&#0;", "\\u0000"),
]
TOKEN = re.compile(r"-?\d+(?:\.\d+)?|\w+")
VALUE = re.compile(r'(?<==")[^"]*(?=")|(?<== ).*|-?\d+(?:\.\d+)?')


def spoilt_value(document, dice):
    """A copy with one value, at any depth, removed, doubled, swapped with a neighbour or made odd."""
    document = parent = copy.deepcopy(document)
    while True:
        keys = list(parent) if isinstance(parent, dict) else range(len(parent))
        key = dice.choice(keys)
        if not (isinstance(parent[key], dict | list) and parent[key] and dice.random() < 0.85):
            break
        parent = parent[key]
    edit = dice.randrange(7)
    if edit == 0:
        del parent[key]
    elif edit == 1 and isinstance(parent, list):
        parent.append(parent[key])
    elif edit == 2:
        parent[key] = copy.deepcopy(parent[dice.choice(keys)])
    else:
        parent[key] = dice.choice(ODD_VALUES)
    return document


def _replaced(text, pattern, dice, words):
    found = list(pattern.finditer(text))
    if not found:
        return text
    old = dice.choice(found)
    return text[: old.start()] + dice.choice(words or [each[0] for each in found]) + text[old.end() :]


def spoilt_text(text, dice):
    """One word or value is made odd or taken from elsewhere, or one line is lost, doubled or moved."""
    if dice.random() < 0.8:
        return _replaced(text, dice.choice((TOKEN, VALUE, VALUE)), dice, dice.choice((ODD_WORDS, None)))
    lines = text.split("\n")
    line = lines.pop(dice.randrange(len(lines)))
    for _ in range(dice.randrange(3)):
        lines.insert(dice.randint(0, len(lines)), line)
    return "\n".join(lines)


def spoilt_bytes(data, dice):
    """It is cut short, or a few bytes are lost, added or changed."""
    place = dice.randrange(len(data))
    if dice.random() < 0.2:
        return data[:place]
    return data[:place] + dice.randbytes(dice.randrange(3)) + data[place + dice.randrange(3) :]
