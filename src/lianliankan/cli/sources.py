"""A FILE argument turned into a board: text, a screenshot, or a share code."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any

from lianliankan import vision
from lianliankan.cli import console
from lianliankan.cli.options import BoardOptions, SourceOptions
from lianliankan.core.board import Board
from lianliankan.core.cells import WALL, Cell, Content, cell_list
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError, LianliankanError, PictureError
from lianliankan.files import reader, share
from lianliankan.files.questions import Level
from lianliankan.files.text import MAX_BYTES
from lianliankan.game.groups import grouped
from lianliankan.messages import Message

_MOST_BYTES = max(MAX_BYTES, vision.MAX_BYTES)


class PackError(LianliankanError):
    """A pack where one board was asked for. It keeps the bytes, since standard input can be read only once."""

    def __init__(self, message: str, data: bytes | None) -> None:
        super().__init__(message)
        self.data = data


@dataclass(frozen=True)
class Source:
    """A board, with the reading behind it where it came from a picture."""

    board: Board
    notes: tuple[str, ...]
    reading: vision.Reading | None = None

    @property
    def doubtful(self) -> tuple[Cell, ...]:
        return self.reading.doubtful if self.reading else ()

    @property
    def warning(self) -> str | None:
        """What any answer about a doubtful reading must carry."""
        if not self.doubtful:
            return None
        cells = cell_list(self.doubtful)
        return f"This rests on a doubtful reading of {cells}. Check it with: lianliankan read IMAGE -o seen.png"

    def write_json(self, result: dict[str, object]) -> None:
        doubts = {"doubtful": self.doubtful, "warning": self.warning} if self.reading else {}
        console.write_json(result | doubts | {"notes": self.notes})

    def warn(self) -> None:
        if self.warning:
            console.warn(self.warning)


def load(name: str, options: BoardOptions, *, picture_only: bool = False, shape: bool = False) -> Source:
    """Read a board under the options' rules and marks, and print its notes. A `shape` is meant as a mask."""
    data = None if not picture_only and is_share_code(name) else read_bytes(name)
    source = _source(name, data, options, picture_only=picture_only)
    for note in source.notes:
        if not (shape and Message.of(note).code == "file.shape"):
            console.note(note)
    return source


def load_levels(name: str, options: BoardOptions, data: bytes | None = None) -> list[Level]:
    """Every board in a file, or the one that --level names. Their notes are not printed."""
    data = data or (None if is_share_code(name) else read_bytes(name))
    if data is None or vision.is_picture(data) or options.level is not None:
        source = _source(name, data, options)
        notes = (*source.notes, *filter(None, [source.warning]))
        return [Level(options.level or 1, "", _with_notes(source.board, notes))]
    with _named(name, data):
        levels = reader.read_levels(data, **_file_options(options))
    for index, level in enumerate(levels):
        if level.board and isinstance(options, SourceOptions) and options.group:
            source = _grouped(Source(level.board, level.board.notes), options.group)
            levels[index] = replace(level, board=_with_notes(source.board, source.notes))
    return levels


def _source(name: str, data: bytes | None, options: BoardOptions, *, picture_only: bool = False) -> Source:
    hints = options if isinstance(options, SourceOptions) else SourceOptions()
    rules, crop = options.rules_over(Rules()), hints.crop_box()
    with _named(name, data):
        if data is not None and (picture_only or vision.is_picture(data)):
            reading = vision.read_picture(data, rows=hints.rows, cols=hints.cols, crop=crop, rules=rules)
            reading = _corrected(reading, _marked(reading.board, options))
            # `read` prints the rules as part of its board file.
            source = Source(reading.board, reading.notes + (() if picture_only else _assumed(options)), reading)
        elif data is None:
            source = Source(_from_code(name, options), ())
        else:
            board = reader.read_board(data, **_file_options(options), level=options.level)
            source = Source(board, board.notes)
    if not source.reading and (hints.rows, hints.cols, crop) != (None, None, None):
        console.note("--rows, --cols and --crop are for pictures, so they were ignored.")
    if (source.reading or data is None) and options.level not in (None, 1):
        raise LianliankanError(f"there is no level {options.level}: a picture or a share code holds one board")
    return _grouped(source, hints.group) if hints.group else source


@contextmanager
def _named(name: str, data: bytes | None) -> Iterator[None]:
    try:
        yield
    except (BoardFormatError, PictureError) as error:
        text, is_pack = f"{'standard input' if name == '-' else name}: {error}", Message.of(error).code == "file.pack"
        raise (PackError(text, data) if is_pack else LianliankanError(text)) from error


def _file_options(options: BoardOptions) -> dict[str, Any]:
    marks = {"empty": options.empty, "wall": options.wall, "encoding": options.encoding, "reading": options.reading}
    return {**marks, "overrides": options.overrides()}


def _with_notes(board: Board, notes: tuple[str, ...]) -> Board:
    return Board(board.grid, board.rules, faces=board.faces, words=board.words, notes=notes)


def is_share_code(name: str) -> bool:
    """A file of the same name wins."""
    return share.is_code(name) and not os.path.exists(name)


def _corrected(reading: vision.Reading, board: Board) -> vision.Reading:
    """A cell that the user has called a wall or empty is no longer in doubt."""
    doubtful = tuple(cell for cell in reading.doubtful if board[cell] == reading.board[cell])
    notes = tuple(note for note in reading.notes if doubtful or "cells" not in note.values)
    return replace(reading, board=board, doubtful=doubtful, notes=notes)


def _assumed(options: BoardOptions) -> tuple[str, ...]:
    """A note of the rules that no option gave, which a picture cannot show."""
    usual = Rules()
    flags = {"shift": f"--shift {usual.shift}", "ring": "--ring", "turns": f"--turns {usual.turns}"}
    assumed = ", ".join(flag for rule, flag in flags.items() if rule not in options.overrides())
    advice = " QQ's game seems to allow no path outside the board: give --no-ring for it." * (options.ring is None)
    return (f"A picture shows no rules, so these were assumed: {assumed}.{advice}",) if assumed else ()


def _grouped(source: Source, given: list[str]) -> Source:
    groups = [words.split() for words in given]
    if any(len(group) < 2 for group in groups):
        raise LianliankanError('--group takes two or more kinds, in quotes with spaces between, such as "plum orchid"')
    board = grouped(source.board, groups)
    kinds = set(source.board.tiles().values())
    notes = []
    for group in groups:
        if absent := [kind for kind in group if kind not in kinds]:
            notes.append(f"No tile is of the kind {', '.join(map(repr, absent))}.")
        if len(present := [kind for kind in group if kind in kinds]) > 1:
            notes.append(f"{', '.join(present)} match each other.")
    return Source(board, (*source.notes, *notes), source.reading and replace(source.reading, board=board))


def _from_code(code: str, options: BoardOptions) -> Board:
    board = _marked(share.from_code(code), options)
    return board.with_rules(options.rules_over(board.rules))


def _marked(board: Board, options: BoardOptions) -> Board:
    """--empty and --wall for a board that did not come from text, where they name one of its kinds."""
    marks: dict[Content, Content] = {
        word: content for word, content in ((options.empty, None), (options.wall, WALL)) if word is not None
    }
    if not marks:
        return board
    if options.empty == options.wall:
        raise LianliankanError(f"{options.wall!r} cannot mean both an empty cell and a wall")
    for word in marks.keys() - board.tiles().values():
        console.note(f"No tile is of the kind {word!r}, so that mark changed nothing.")
    grid = [[marks.get(content, content) for content in row] for row in board.grid]
    faces = {cell: face for cell, face in board.faces.items() if board[cell] not in marks}
    return Board(grid, board.rules, faces=faces, words=board.words)


def read_bytes(name: str) -> bytes:
    """One byte past the readers' limits is enough for them to refuse, however long the file goes on."""
    if name == "-" and sys.stdin is None:
        raise LianliankanError("standard input is closed")
    if name == "-" and sys.stdin.isatty():
        console.note(f"Type or paste the board, then press {'Ctrl-Z and Enter' if os.name == 'nt' else 'Ctrl-D'}.")
    if name != "-" and os.path.isdir(name):
        raise LianliankanError(f"{name} is a directory, not a file")
    try:
        if name == "-":
            return sys.stdin.buffer.read(_MOST_BYTES + 1)
        with open(name, "rb") as file:
            return file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        raise LianliankanError(f"there is no file {name!r}") from None
    except OSError as error:
        raise LianliankanError(f"cannot read {name}: {error.strerror}") from error
