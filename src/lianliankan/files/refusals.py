"""The reader's limits, and the wording that its refusals share."""

from lianliankan.core.board import MAX_SIDE
from lianliankan.errors import BoardFormatError

MAX_BYTES = 16 * 1024 * 1024
MAX_HEADINGS = 50
# Room for a row number, and a separator at each end.
MAX_FIELDS = MAX_SIDE + 3

USE_CLEAN_FORM = "the clean form (the lines 'shift: none', 'ring: yes' and 'turns: 2', then cells with spaces between)"


def refusal(line: int, message: str) -> BoardFormatError:
    return BoardFormatError(f"line {line}: {message}", line)


def two_readings(line: int, subject: str, first: str, second: str, remedy: str) -> BoardFormatError:
    return refusal(line, f"{subject} could be {first}, or {second}. To settle it, {remedy}, or use {USE_CLEAN_FORM}")


def too_large() -> BoardFormatError:
    return BoardFormatError(f"the board file is larger than the limit of {MAX_BYTES // 2**20} MB")


def too_many_rows(line: int) -> BoardFormatError:
    return refusal(line, f"the board has more rows than the limit of {MAX_SIDE:,}")


def too_many_columns(line: int) -> BoardFormatError:
    return refusal(line, f"the board has more columns than the limit of {MAX_SIDE:,}")


def no_rows() -> BoardFormatError:
    return BoardFormatError("there is no board in this text: it has no row of cells")


def shown(text: str) -> str:
    """Users' text for a message: short, in quotes, and with control characters escaped."""
    text = text.strip() or text
    return repr(text if len(text) <= 40 else text[:39] + "…")


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"
