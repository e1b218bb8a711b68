"""A draft of one way to read a table."""

import enum
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from lianliankan.core.cells import Content
from lianliankan.errors import BoardFormatError
from lianliankan.files.lines import Line
from lianliankan.messages import Message


class Odds(enum.Enum):
    """How a choice fares against a reading without it. The one that leaves fewer tiles unpaired is the better."""

    SURE = "wins a tie"
    LIKELY = "a tie is a question"
    UNLIKELY = "never wins, but is offered in a question if it pairs far more tiles"


class Draft(NamedTuple):
    """A window on a table's cells, and the choices that led to it."""

    rows: Sequence[Line] = ()
    choices: Mapping[Message, Odds] = {}
    left: int = 0  # columns left out
    right: int = 0
    headed: bool = False  # by a title or rule that is part of the same sheet
    size: tuple[int, int] | None = None  # as a line above states it
    marks: Mapping[str, Content] = {}
    options: Mapping[str, str] = {}  # that name the marks
    tiles: Mapping[str, int] = {}  # the count of each kind
    error: BoardFormatError | None = None  # why it is no board

    def having(self, said: Message, odds: Odds = Odds.LIKELY, **changes: Any) -> "Draft":
        return self._replace(choices={**self.choices, said: odds}, **changes)

    def cells(self) -> Iterator[Sequence[str]]:
        return (row.cells[self.left : len(row.cells) - self.right] for row in self.rows)

    @property
    def shape(self) -> tuple[int, int]:
        return len(self.rows), len(next(self.cells(), ()))

    @property
    def unpaired(self) -> int:
        return sum(count % 2 for count in self.tiles.values())

    @property
    def rank(self) -> tuple[int, bool, int, int]:
        made = [*self.choices.values()].count
        return made(Odds.UNLIKELY), bool(self.error), self.unpaired, 0 if self.error else -made(Odds.SURE)

    def chose(self, *codes: str) -> Message | None:
        return next((said for said in self.choices if said.code.removeprefix("file.") in codes), None)
