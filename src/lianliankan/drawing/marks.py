"""What is drawn over a board, whichever the medium."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field

from lianliankan.core.board import Board, Move
from lianliankan.core.cells import Cell, Pair
from lianliankan.explanation import Explanation, up_to_blocker
from lianliankan.solver import Result

Route = tuple[Cell, ...]
# What a line of moves is marked with. One that leaves tiles does not show that the board is lost.
VERDICT_MARKS = {"solvable": "", "unsolvable": "No win. ", "unknown": "Undecided. "}


@dataclass(frozen=True)
class Marks:
    """Routes are given as their first cell, their corners and their last cell."""

    picked: tuple[Cell, ...] = ()
    path: Route = ()
    # A route that turns too often.
    detour: Route = ()
    # Routes that failed, each up to the obstacle that stopped it.
    tried: tuple[Route, ...] = ()
    walked: tuple[Cell, ...] = ()
    blockers: tuple[Cell, ...] = ()
    doubtful: tuple[Cell, ...] = ()
    # The move that takes each tile.
    numbers: Mapping[Cell, int] = field(default_factory=dict)

    @property
    def focus(self) -> tuple[Cell, ...]:
        """The cells that a folded view should keep, the most important first."""
        return (*self.picked, *self.path, *self.detour, *self.blockers)


NO_MARKS = Marks()


def explanation_marks(explanation: Explanation, step: int | None = None) -> Marks:
    """All that the three steps tried and found, or only one step's share of it."""
    failed = [attempt for attempt in explanation.attempts if attempt.blocker and step in (None, attempt.step)]
    walks = explanation.walks if step in (None, 3) else ()
    stopped_at = {attempt.blocker for attempt in failed} | {walk.blocker for walk in walks}
    return Marks(
        picked=(explanation.a, explanation.b),
        path=explanation.link.path if explanation.link and step in (None, explanation.step) else (),
        detour=explanation.detour.path if step is None and explanation.detour else (),
        tried=tuple(map(up_to_blocker, failed)),
        walked=tuple(cell for walk in walks for cell in walk.cells),
        blockers=tuple(cell for cell in explanation.blockers if cell in stopped_at),
    )


def replay(board: Board, solution: Iterable[Pair]) -> Iterator[tuple[Move, dict[Cell, Cell]]]:
    """Each move, with the starting cell of the tile in each cell before it. The mapping changes as play goes on."""
    origins = {cell: cell for cell in board.tiles()}
    for a, b in solution:
        move = board.move(a, b)
        yield move, origins
        del origins[a], origins[b]
        origins.update({new: origins.pop(old) for old, new in move.slides})
        board = move.board


def move_numbers(board: Board, solution: Iterable[Pair]) -> dict[Cell, int]:
    """For each tile of the starting board, the move that takes it, wherever it has slid by then."""
    return {
        origins[cell]: number
        for number, (move, origins) in enumerate(replay(board, solution), 1)
        for cell in (move.link.path[0], move.link.path[-1])
    }


def numbered_caption(board: Board, result: Result) -> str:
    sliding = "" if board.rules.shift == "none" else "; a number slides with its tile"
    return f"{VERDICT_MARKS[result.verdict]}Take the pairs in order{sliding}"
