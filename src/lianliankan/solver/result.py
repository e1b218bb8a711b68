"""What the solver answers with."""

from dataclasses import dataclass, field
from typing import Literal

from lianliankan.core.cells import Cell, Pair, cell_name

Solution = tuple[Pair, ...]
Verdict = Literal["solvable", "unsolvable", "unknown"]
Cause = Literal["odd", "locked", "exhausted"]

MOST_NAMED = 12


@dataclass(frozen=True)
class Reason:
    """Why a board cannot be won.

    "odd": each of `kinds` has an odd number of tiles, which are at `cells`.
    "locked": none of the tiles at `cells` can be the first of them to leave.
    "exhausted": every way to play was ruled out, with no one simple cause. No way removes the tiles at `cells`.
    """

    cause: Cause
    kinds: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()

    def __str__(self) -> str:
        if self.cause == "exhausted":
            tiles = f"tile{'s' * (len(self.cells) > 1)}"
            staying = f" The {tiles} at {self._cell_names()} can never leave." if self.cells else ""
            return f"Every way to play it ends with tiles that do not link.{staying}"
        if self.cause == "odd":
            kinds = _listed([repr(kind) for kind in self.kinds])
            subject = f"The kind {kinds} has" if len(self.kinds) == 1 else f"The kinds {kinds} each have"
            return f"{subject} an odd number of tiles."
        cells = self._cell_names()
        if len(self.cells) == 1:
            return f"The tile at {cells} can never reach a partner."
        return f"The tiles at {cells} lock each other in: none of them can be the first to leave."

    def _cell_names(self) -> str:
        return _listed([cell_name(cell) for cell in self.cells])


@dataclass(frozen=True)
class Result:
    """`moves` is a solution where the verdict is "solvable", and `reason` the cause where it is "unsolvable".

    `best_moves` is that solution, or else the longest legal line that was found. It plays no part in equality.
    """

    verdict: Verdict
    moves: Solution = ()
    reason: Reason | None = None
    best_moves: Solution = field(default=(), compare=False)

    def __post_init__(self) -> None:
        if self.moves:
            object.__setattr__(self, "best_moves", self.moves)


def _listed(names: list[str]) -> str:
    if len(names) > MOST_NAMED:
        names = [*names[: MOST_NAMED - 1], f"{len(names) - MOST_NAMED + 1:,} more"]
    return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} and {names[-1]}"
