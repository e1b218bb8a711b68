"""A game of uniformly random legal moves. The solver tries its luck with them, and the dealer grades by them."""

from collections.abc import Callable
from contextlib import nullcontext
from typing import NamedTuple

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort


class RandomGame(NamedTuple):
    moves: list[Spots]
    is_won: bool
    # Summed over its turns.
    open_moves: int
    slides: int


def random_game(start: Position, fraction: Callable[[], float], effort: Effort | None = None) -> RandomGame:
    """Play until no move is left. `fraction` gives random numbers from 0 up to 1."""
    position, moves = start.copy(), list[Spots]()
    open_moves = slides = 0
    with effort.along(moves) if effort else nullcontext():
        while count := len(position.pairs):
            if effort:
                effort.step()
                effort.watch(count)
            moves.append(sorted(position.pairs)[int(fraction() * count)])
            open_moves += count
            slides += len(position.play(*moves[-1]))
    return RandomGame(moves, not any(position.places), open_moves, slides)
