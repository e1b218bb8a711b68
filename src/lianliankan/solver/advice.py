"""The questions that a game asks: can this still be won, what next, and where did it go wrong?"""

import time
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from numbers import Real
from typing import Any

from lianliankan.core.board import Board, position_of, require_board
from lianliankan.core.cells import Cell, Pair, is_cell
from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position
from lianliankan.errors import require_type
from lianliankan.solver.result import Result, Solution
from lianliankan.solver.search import decide, solve


@dataclass(frozen=True)
class Hint:
    """A legal move. It is `safe` only when it begins the solution in `result`."""

    pair: Pair
    safe: bool
    result: Result


@dataclass(frozen=True)
class LastWinnable:
    """The last position of a history known to be winnable. It is `certain` when the next is proved lost."""

    index: int
    solution: Solution
    certain: bool


def follow(board: Board, solution: Sequence[Pair], a: Cell, b: Cell) -> Solution | None:
    """Adapt a solution of `board` to the position after the move `a`, `b`, with no search. `None` proves nothing."""
    if solution and {*solution[0]} == {a, b}:
        return tuple(solution[1:])
    position = position_of(board)
    move = position.layout.index_pair((a, b))
    plan = _by_tile(position.copy(), solution)
    if plan is None or move not in position.pairs:
        return None
    moves = _carry_out(position, [move, *[pair for pair in plan if {*pair}.isdisjoint(move)]])
    return None if moves is None else moves[1:]


def assess(board: Board, known: Sequence[Pair] = (), seconds: float = 2.0) -> Result:
    """As `solve`, but it stops at the verdict, and first tries what is left of `known`, a solution in the same game."""
    require_board(board)
    return _assess(board, known, seconds, decide)


def hint(board: Board, known: Sequence[Pair] = (), seconds: float = 2.0) -> Hint | None:
    """A move that keeps the board winnable, or else the first of the best line, marked unsafe. `None` with no move."""
    require_board(board)
    moves = board.moves()
    if not moves:
        return None
    result = _assess(board, known, seconds, solve)
    return Hint((result.best_moves or moves)[0], result.verdict == "solvable", result)


def last_winnable(
    boards: Sequence[Board], known: Mapping[int, Sequence[Pair]] | None = None, seconds: float = 5.0
) -> LastWinnable | None:
    """Bisect a game's positions, each one move after the last. `known` holds solutions by index."""
    known = known or {}
    are_boards = isinstance(boards, Sequence) and all(isinstance(board, Board) for board in boards)
    require_type(are_boards, "boards", "a sequence of Boards", boards)
    require_type(isinstance(known, Mapping), "known", "a mapping of indexes to solutions", known)
    _require_types(known.values(), seconds)
    deadline = time.monotonic() + seconds
    low = max((index for index in known if index < len(boards)), default=-1)
    solution = tuple(known.get(low, ()))
    high, certain = len(boards), True
    while high - low > 1:
        middle = (low + high) // 2
        share = max(0.0, deadline - time.monotonic()) / (high - low - 1).bit_length()
        result = assess(boards[middle], solution, share)
        if result.verdict == "solvable":
            low, solution = middle, result.moves
        else:
            high, certain = middle, result.verdict == "unsolvable"
    return LastWinnable(low, solution, certain) if low >= 0 else None


def _assess(board: Board, known: Sequence[Pair], seconds: float, search: Callable[[Board, float], Result]) -> Result:
    _require_types([known], seconds)
    started = time.monotonic()
    if known:
        position = position_of(board)
        if position.layout.shift_passes:
            plan = _by_tile(position.copy(), known[max(0, len(known) - len(position.tiles()) // 2) :])
        else:
            plan = [position.layout.index_pair(pair) for pair in known]
        moves = None if plan is None else _carry_out(position, plan)
        if moves is not None:
            return Result("solvable", moves)
    return search(board, max(0.0, seconds - (time.monotonic() - started)))


def _require_types(solutions: Iterable[Any], seconds: object) -> None:
    require_type(isinstance(seconds, Real), "seconds", "a number", seconds)
    for solution in filter(None, solutions):
        try:
            fits = all(is_cell(a) and is_cell(b) for a, b in solution)
        except (TypeError, ValueError):
            fits = False
        require_type(fits, "a known solution", "pairs of cells", solution)


def _by_tile(position: Position, solution: Sequence[Pair]) -> list[IndexPair] | None:
    """A solution's pairs, each tile named by the index where it is now. `None` if a move is not legal."""
    origin = {index: index for index in position.tiles()}
    plan = []
    for pair in solution:
        a, b = position.layout.index_pair(pair)
        if (a, b) not in position.pairs:
            return None
        plan.append((origin[a], origin[b]))
        origin.update({new: origin[old] for new, old in position.play(a, b).items()})
    return plan


def _carry_out(position: Position, plan: list[IndexPair]) -> Solution | None:
    """Always play the earliest legal pair of the plan; tiles that it leaves out pair up as soon as they can."""
    origin = {index: index for index in position.tiles()}
    turn: dict[int, float] = dict.fromkeys(origin, 0.5)
    turn.update((tile, number) for number, (a, b) in enumerate(plan) if a in origin and b in origin for tile in (a, b))
    moves = []
    while ready := [(turn[origin[a]], a, b) for a, b in position.pairs if turn[origin[a]] == turn[origin[b]]]:
        _, a, b = min(ready)
        moves.append((a, b))
        origin.update({new: origin[old] for new, old in position.play(a, b).items()})
    return None if any(position.places) else tuple(position.layout.pairs(moves))
