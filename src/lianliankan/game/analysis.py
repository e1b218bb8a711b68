"""The slow questions about a game, as plain values in and out, so that another process can answer them."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import accumulate

from lianliankan.core.board import Board
from lianliankan.core.cells import Pair
from lianliankan.game.game import Game
from lianliankan.game.history import History
from lianliankan.game.tracking import Removal, TrackedBoard
from lianliankan.solver import Reason, Solution
from lianliankan.solver.advice import assess, follow, last_winnable


@dataclass(frozen=True)
class PlayedMoves:
    """The moves played since position `index`: the last one known to be winnable, or else the start."""

    index: int
    board: Board
    solution: Solution | None
    pairs: tuple[Pair, ...]

    @classmethod
    def of(cls, history: History) -> PlayedMoves:
        index = history.last_known_winnable or 0
        board = history.position_at(index).board
        return cls(index, board, history.solution_at(index), history.pairs(index, history.cursor))


@dataclass(frozen=True)
class Finding:
    """What was proved about a line: its furthest winnable position, and a lost one. And how best to go on."""

    winnable: tuple[int, Solution] | None = None
    lost: tuple[int, Reason | None] | None = None
    best_moves: Solution = ()

    def applied_to(self, game: Game) -> Game:
        history = game.history
        if self.winnable:
            history = history.with_solution(*self.winnable)
        if self.lost:
            history = history.with_loss(*self.lost)
        return replace(game, history=history, best_moves=max(game.best_moves, self.best_moves, key=len))


def solve_end(line: PlayedMoves, seconds: float) -> Finding:
    """Settle the line's last position, carrying the known solution along for as long as it fits."""
    board, solution, index = line.board, line.solution, line.index
    for played, pair in enumerate(line.pairs, line.index):
        if solution is not None and index == played and (adapted := follow(board, solution, *pair)) is not None:
            solution, index = adapted, played + 1
        board = board.play(*pair)
    end = line.index + len(line.pairs)
    winnable = None if solution is None else (index, solution)
    if winnable and index == end:
        return Finding(winnable)
    result = assess(board, solution or (), seconds)
    if result.verdict == "solvable":
        return Finding((end, result.moves))
    if result.verdict == "unsolvable":
        return Finding(winnable, (end, result.reason))
    return Finding(winnable, best_moves=result.best_moves)


def find_losing_move(line: PlayedMoves, seconds: float) -> Finding:
    """Look for the last position of the line that could still be won."""
    boards = list(accumulate(line.pairs, lambda board, pair: board.play(*pair), initial=line.board))
    turning = last_winnable(boards, {} if line.solution is None else {0: line.solution}, seconds)
    if turning is None:
        # Its best moves are those of the line's start, which the game may have left.
        return replace(solve_end(replace(line, pairs=()), seconds / 5), best_moves=())
    index = line.index + turning.index
    proved_lost = turning.certain and turning.index < len(line.pairs)
    return Finding((index, turning.solution), (index + 1, None) if proved_lost else None)


def walk_through(position: TrackedBoard, solution: Solution) -> list[Removal]:
    """Each move of a solution with its path and slides."""
    removals = []
    for pair in solution:
        removal, position = position.remove(position.tiles_at(pair))
        removals.append(removal)
    return removals
