"""A game of uniformly random legal moves. The solver tries its luck with them, and the dealer grades by them."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget


class RandomGame(NamedTuple):
    moves: list[IndexPair]
    is_won: bool
    # Summed over its turns.
    open_moves: int
    slides: int


def random_game(start: Position, fraction: Callable[[], float], budget: Budget | None = None) -> RandomGame:
    """Play until no move is left. `fraction` gives random numbers from 0 up to 1."""
    position, moves = start.copy(), list[IndexPair]()
    open_moves = slides = 0
    with budget.along(moves) if budget else nullcontext():
        while count := len(position.pairs):
            if budget:
                budget.step()
                budget.check(count)
            moves.append(sorted(position.pairs)[int(fraction() * count)])
            open_moves += count
            slides += len(position.play(*moves[-1]))
    return RandomGame(moves, not any(position.places), open_moves, slides)
