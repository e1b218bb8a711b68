"""The command line. Only `main` is public."""

import signal
import sys
from collections.abc import Sequence
from typing import NoReturn

__all__ = ["main"]


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command, and exit with its status."""
    try:
        # Imported here, so that Ctrl-C during start-up is as clean as any other.
        from lianliankan.cli.app import run

        run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
