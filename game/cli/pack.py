"""`pack FILE --out F.zip`: a level, or a box, with all that it needs."""

from argparse import Namespace

from game.cli.console import OK, warn
from game.core.messages import fault, say
from game.files.packs import write_pack
from game.files.texts import Texts


def run(arguments: Namespace, texts: Texts) -> int:
    if arguments.map is None:
        raise fault("pack-missing-level")
    if arguments.out is None:
        raise fault("pack-missing-out")
    warn(write_pack(arguments.out, arguments.map, arguments.rules), texts)
    print(texts.plain(say("pack-written", file=str(arguments.out))))
    return OK
