"""Start Tablée from a checkout. The installed `tablee` command is the same program."""

import sys

from game.cli import main

if __name__ == "__main__":
    sys.exit(main())
