"""Holds rows to a rectangle within the limits."""

from collections import Counter
from collections.abc import Sequence

from lianliankan.core.board import MAX_SIDE
from lianliankan.errors import BoardFormatError
from lianliankan.files.refusals import counted, no_rows, refusal, too_many_columns, too_many_rows
from lianliankan.files.words import Row


class RaggedError(BoardFormatError):
    """Rows of different lengths. The reader may try another way to cut them."""


def ragged(odd: Row, usual: Row) -> RaggedError:
    message = (
        f"this row has {counted(len(odd.cells), 'cell')}, but line {usual.line} has {len(usual.cells):,}. "
        "Every row needs the same number; write '.' for an empty cell"
    )
    return RaggedError(str(refusal(odd.line, message)), odd.line)


def usual_row(rows: Sequence[Row]) -> Row:
    """The first row of the commonest width."""
    width = Counter(len(row.cells) for row in rows).most_common(1)[0][0]
    return next(row for row in rows if len(row.cells) == width)


def check_rectangle(rows: Sequence[Row]) -> None:
    if not rows or not any(row.cells for row in rows):
        raise no_rows()
    if len(rows) > MAX_SIDE:
        raise too_many_rows(rows[MAX_SIDE].line)
    usual = usual_row(rows)
    for row in rows:
        if len(row.cells) > MAX_SIDE:
            raise too_many_columns(row.line)
        if len(row.cells) != len(usual.cells):
            raise ragged(row, usual)
