"""The limit on nesting in JSON, which would otherwise depend on the room left on Python's stack."""

import re
from array import array
from itertools import accumulate

from game.core.messages import fault

DEEPEST_JSON = 100

TEXT = re.compile(rb'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
BRACKETS = b"[{]}"
AS_STEPS = bytes.maketrans(BRACKETS, array("b", (1, 1, -1, -1)).tobytes())
OTHER_BYTES = bytes(set(range(256)) - set(BRACKETS))


def check_nesting(data: bytes) -> None:
    """Raises Fault if lists and objects go too deep. The data need not be sound JSON."""
    if data.count(b"[") + data.count(b"{") <= DEEPEST_JSON:
        return
    steps = array("b", TEXT.sub(b"", data).translate(AS_STEPS, OTHER_BYTES))
    if max(accumulate(steps), default=0) > DEEPEST_JSON:
        raise fault("file-too-deep", most=DEEPEST_JSON)
