"""What the reader gives back where a file is not one plain board: a question, or the levels of a pack."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from lianliankan.core.board import Board
from lianliankan.core.cells import Grid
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

    def __init__(self, message: str, readings: Sequence[Reading] = ()) -> None:
        super().__init__(message)
        self.readings = tuple(readings)

    def __str__(self) -> str:
        width = max((len(each.option) for each in self.readings), default=0)
        choices = (
            f"  {each.option:{width}}  {each.board.rows} × {each.board.cols}: {' '.join(each.said)}"
            for each in self.readings
        )
        return "\n".join([self.args[0], *choices])


@dataclass(frozen=True)
class Level:
    """One board of a file, or what is wrong with it. `place` says where it is, and is blank for a lone board."""

    number: int
    place: str
    board: Board | None = None
    error: BoardFormatError | None = None


def chosen(drafts: list[Draft], rules: Rules, reading: str | None, notes: list[str]) -> Board:
    """The one board of the drafts, or the one that `reading` names, or else the question."""
    found, readings = dict[Grid, Draft](), list[Reading]()
    for draft in drafts[:MOST_READINGS]:
        found.setdefault(tuple(tuple(map(draft.marks.get, cells, cells)) for cells in draft.cells()), draft)
    shared = set.intersection(*({*draft.choices} for draft in found.values()))
    shared_marks = set.intersection(*({*draft.options.items()} for draft in found.values()))
    differ = {said.code[5:] for draft in found.values() for said in draft.choices.keys() - shared}
    for grid, draft in found.items():
        board = Board(grid, rules, notes=[*notes, *draft.choices, *notes_on(draft.tiles)])
        said = tuple(each for each in draft.choices if each not in shared) or (note("as_written"),)
        name = "+".join(f"{each.code[5:]}{next(iter(each.values.values()), '')}" for each in said).replace("_", "-")
        if len(found) == 1 or name == reading:
            return board
        marks = dict(sorted({*draft.options.items()} - shared_marks))
        readings.append(Reading(board, said, marks if differ <= {"empty", "wall", "kind"} else {"reading": name}))
    raise AmbiguousBoardError(note("which"), readings)
