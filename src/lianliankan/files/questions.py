"""What the reader gives back where a file is not one plain board: a question, or the levels of a pack."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lianliankan.core.board import Board
from lianliankan.errors import BoardFormatError
from lianliankan.messages import Message

MOST_READINGS = 12


@dataclass(frozen=True)
class Reading:
    """One board that a file could hold. `options` are the arguments of `Board.parse` that choose it."""

    board: Board
    said: tuple[Message, ...]
    options: Mapping[str, Any]

    @property
    def option(self) -> str:
        """The same on the command line."""
        return " ".join(f"--{name}={shlex.quote(str(value))}" for name, value in self.options.items())


class AmbiguousBoardError(BoardFormatError):
    """A file that could be several boards. Its text lists the `readings`, each after the option that chooses it."""

    def __init__(self, message: str, readings: Sequence[Reading] = ()) -> None:
        super().__init__(message)
        self.readings = tuple(readings)

    def __str__(self) -> str:
        width = max((len(each.option) for each in self.readings), default=0)
        lines = (f"  {r.option:{width}}  {r.board.rows} × {r.board.cols}: {' '.join(r.said)}" for r in self.readings)
        return "\n".join([self.args[0], *lines])


@dataclass(frozen=True)
class Level:
    """One board of a file, or what is wrong with it. `place` says where it is, and is blank for a lone board."""

    number: int
    place: str
    board: Board | None = None
    error: BoardFormatError | None = None
