"""What the host of a room chooses."""

from dataclasses import dataclass
from typing import Annotated

from lianliankan.core.rules import SHIFTS, Rules
from lianliankan.dealer import DIFFICULTIES, shape_names
from lianliankan.game.modes.free import MIN_SIZE
from lianliankan.game.recipes import Recipe
from lianliankan.messages import Message
from lianliankan.race.errors import RaceError
from lianliankan.validation import Limits

# Smaller than in Free play: a reshuffle is worked out between the moves of every other room.
MAX_SIZE = (10, 20)

_Side = Annotated[int, Limits(min(MIN_SIZE), max(MAX_SIZE))]


@dataclass(frozen=True)
class Terms:
    """A shape takes the place of the rows and columns. The default board has tiles of 40 px on a small phone."""

    rows: _Side = 10
    cols: _Side = 8
    shape: Annotated[str, Limits(one_of=tuple(shape_names()))] | None = None
    shift: Annotated[str, Limits(one_of=SHIFTS)] = "none"
    difficulty: Annotated[str, Limits(one_of=DIFFICULTIES)] = "easy"
    seconds: Annotated[int, Limits(10, 1200)] = 300
    items: bool = True

    def recipe(self) -> Recipe:
        if min(self.rows, self.cols) > min(MAX_SIZE) or self.rows * self.cols % 2:
            raise RaceError(
                Message(
                    "race.size",
                    "A race's board has an even number of cells, and is at most {most}, either way up.",
                    most="{} × {}".format(*MAX_SIZE),
                )
            )
        return Recipe(self.rows, self.cols, Rules(self.shift), self.difficulty, self.shape)
