"""Results to standard output, and notes to standard error: styled on a terminal, plain elsewhere."""

from __future__ import annotations

import errno
import io
import json
import os
import shutil
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from typing import TextIO

from lianliankan.core.board import Board
from lianliankan.drawing.labels import escaped
from lianliankan.drawing.marks import NO_MARKS, Marks
from lianliankan.drawing.terminal import StyledLine, board_text
from lianliankan.errors import LianliankanError

GOOD, BAD, UNSURE = "bold green", "bold red", "bold yellow"

_broken: set[TextIO] = set()


def prepare_streams() -> None:
    """Stand in for streams that are closed, and let no character be fatal on a narrow code page."""
    for name in "stdout", "stderr":
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def is_pipe_closed() -> bool:
    """Whether the reader of the results has had enough, as `| head` has."""
    return sys.stdout in _broken


def encoding() -> str:
    return sys.stdout.encoding or "utf-8"


def write(text: str = "", style: str = "") -> None:
    write_lines([[(escaped(text, encoding()), style)]])


def write_lines(lines: Iterable[StyledLine]) -> None:
    """Print lines whose text is already escaped."""
    _print(sys.stdout, lines)


def write_json(result: Mapping[str, object]) -> None:
    _print(sys.stdout, [[(json.dumps(result), "")]])


def write_board_file(board: Board) -> None:
    write_lines([(line, "")] for line in str(board).splitlines())


def draw(board: Board, marks: Marks = NO_MARKS) -> None:
    width = shutil.get_terminal_size().columns if sys.stdout.isatty() else None
    text = board_text(board, marks, width=width, encoding=encoding())
    write_lines(text.lines)
    if text.is_folded:
        note_folded(board)


def note_folded(board: Board) -> None:
    note(f"The board is {board.rows:,} × {board.cols:,}, so some of it is folded away in the drawing.")


def note(text: str) -> None:
    _remark("Note", "cyan", text)


def warn(text: str) -> None:
    _remark("Warning", UNSURE, text)


def error(text: str, *more: str) -> None:
    _remark("Error", BAD, text, *more)


def count(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    """A function that rewrites one line of progress, which is wiped at the end. It shows on a terminal only."""
    shown = 0

    def update(text: str) -> None:
        nonlocal shown
        if sys.stderr.isatty() and (text or shown):
            text = text[: shutil.get_terminal_size().columns - 4]
            # The extra spaces cover the ^C that a terminal echoes.
            wipe = " " * (shown + 2)
            # Noted before it is written, so that Ctrl-C at any moment still wipes it.
            shown = max(shown, len(text))
            sys.stderr.write(f"\r{wipe}\r{text}")
            sys.stderr.flush()

    try:
        yield update
    finally:
        update("")


@contextmanager
def progress_bar(title: str, *, hidden: bool = False) -> Iterator[Callable[[int, int], None]]:
    """A function that shows how much is done, and of how much. It shows on a terminal only, and is wiped at the end."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    columns, hidden = (*Progress.get_default_columns(), MofNCompleteColumn()), hidden or not sys.stderr.isatty()
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden) as bar:
        task = bar.add_task(title, total=None)
        yield lambda done, total: bar.update(task, completed=done, total=total)


def _remark(label: str, style: str, text: str, *more: str) -> None:
    first, *rest = ([(escaped(line, sys.stderr.encoding or "utf-8"), "")] for line in (text, *more))
    # With standard error broken there is nowhere left to complain.
    with suppress(LianliankanError):
        _print(sys.stderr, [[(f"{label}: ", style), *first], *rest])


def _print(stream: TextIO, lines: Iterable[StyledLine]) -> None:
    try:
        if stream.isatty() and not os.environ.get("NO_COLOR"):
            _print_styled(stream, lines)
        else:
            stream.writelines("".join(text for text, _ in line).rstrip(" ") + "\n" for line in lines)
        stream.flush()
    except OSError as failure:
        # Python flushes the stream again as it exits; send that, and all later output, nowhere.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        _broken.add(stream)
        # A reader that has had enough is no error. Windows reports it as EINVAL.
        if failure.errno not in (errno.EPIPE, errno.EINVAL):
            raise LianliankanError(f"cannot write the output: {failure.strerror}") from failure


def _print_styled(stream: TextIO, lines: Iterable[StyledLine]) -> None:
    from rich.console import Console
    from rich.segment import Segment, Segments
    from rich.style import Style

    segments = [Segment(text, Style.parse(style)) for line in lines for text, style in (*line, ("\n", ""))]
    Console(file=stream).print(Segments(segments), crop=False, end="")
