"""The command line. Only `main` is public."""

import signal
import sys
import traceback
from collections.abc import Sequence
from contextlib import suppress
from typing import NoReturn

__all__ = ["main"]

# EX_SOFTWARE. Python's own status for an uncaught exception is 1, which here means "unsolvable".
_FAULT = 70


def main(arguments: Sequence[str] | None = None) -> NoReturn:
    """Run one command, and exit with its status."""
    try:
        # Imported here, so that Ctrl-C during start-up is as clean as any other.
        from lianliankan.cli.app import run

        run(list(sys.argv[1:] if arguments is None else arguments))
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except SystemExit:
        raise
    except BaseException as fault:  # A panic in a compiled library is no `Exception`.
        with suppress(OSError):
            _report(fault)
        sys.exit(_FAULT)


def _report(fault: BaseException) -> None:
    """On the standard library alone, since a broken installation may be the fault."""
    if sys.flags.dev_mode:
        traceback.print_exception(fault)
    cause = f"{type(fault).__name__}({str(fault)[:300]!r})"
    print(f"Error: the command stopped on an unforeseen {cause}.", file=sys.stderr)
    print("To see where, run it again with the environment variable PYTHONDEVMODE set to 1.", file=sys.stderr)
