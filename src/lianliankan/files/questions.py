"""What the reader gives back where a file is not one plain board: a question, or the levels of a pack."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.rules import Rules
from lianliankan.errors import BoardFormatError
from lianliankan.files.drafts import Draft
from lianliankan.files.marks import notes_on
from lianliankan.files.wording import note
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

    def __init__(self, message: str, readings: Sequence[Reading]) -> None:
        super().__init__(message)
        self.readings = tuple(readings)

    def __str__(self) -> str:
        width = max((len(reading.option) for reading in self.readings), default=0)
        choices = (
            f"  {reading.option:{width}}  {reading.board.rows} × {reading.board.cols}: {' '.join(reading.said)}"
            for reading in self.readings
        )
        return "\n".join([self.args[0], *choices])

    def __reduce__(self) -> tuple[Any, ...]:
        return AmbiguousBoardError, (self.args[0], self.readings)


@dataclass(frozen=True)
class Level:
    """One board of a file, or what is wrong with it. `place` says where it is, and is blank for a lone board."""

    number: int
    place: str
    board: Board | None = None
    error: BoardFormatError | None = None


def chosen(drafts: list[Draft], rules: Rules, reading: str | None, notes: list[str]) -> Board:
    """The one board of the drafts, or the one that `reading` names, or else the question."""
    found: list[tuple[Board, dict[str, str]]] = []
    for draft in ([draft for draft in drafts if _name(draft) == reading] or drafts)[:MOST_READINGS]:
        grid = tuple(tuple(map(draft.marks.get, cells, cells)) for cells in draft.cells())
        if all(grid != board.grid for board, _ in found):
            board = Board(grid, rules, notes=[*notes, *draft.choices, *notes_on(draft.tiles)])
            found.append((board, {**draft.options, "reading": _name(draft)}))
    if len(found) == 1:
        return found[0][0]
    shared, readings = set.intersection(*({*board.notes} for board, _ in found)), []
    for board, options in found:
        said = tuple(Message.of(each) for each in board.notes if each not in shared) or (note("as_written"),)
        alike = [other for _, other in found if other["reading"] == options["reading"]]
        telling = {name: word for name, word in options.items() if any(word != other[name] for other in alike)}
        telling |= {"reading": options["reading"]} if len(alike) < len(found) else {}
        readings.append(Reading(board, said, telling))
    raise AmbiguousBoardError(note("which"), readings)


def _name(draft: Draft) -> str:
    """Its choices, but for the marks, which have options of their own. Line numbers would not suit a whole pack."""
    names = (
        said.code[5:] + str(said.values["text"] if said.code == "file.separator" else said.values.get("count", ""))
        for said in draft.choices
    )
    return "+".join(name.replace("_", "-") for name in names if name not in ("empty", "wall", "kind")) or "plain"
