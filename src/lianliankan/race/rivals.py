"""Computer rivals, which search a board as a person does. They are given the board, and never its solution."""

from typing import Literal, NamedTuple

from lianliankan.core.board import Board
from lianliankan.core.cells import Pair
from lianliankan.dealer.chance import Chance

Strength = Literal["gentle", "steady", "swift"]


class Pace(NamedTuple):
    """The time for a glance at one tile, and for the two presses that take a pair."""

    glance_ms: float
    hands_ms: float


PACES: dict[Strength, Pace] = {"gentle": Pace(620, 1500), "steady": Pace(330, 1000), "swift": Pace(150, 600)}

# A pair takes as long again to notice for this many cells of path, or this many turns.
_FAR = 6
_MANY_TURNS = 2
_SPEED_IN_FOG = 0.25


def notice_pair(board: Board, pace: Pace, fog_ms: int, chance: Chance) -> tuple[int, Pair]:
    """The pair that is noticed first, and how long it takes to find and remove. The board must have an open pair.

    The eye sweeps the board, and meets each open pair at some moment of the sweep. So few pairs mean a long search.
    """
    sweep_ms = pace.glance_ms * len(board.tiles())

    def noticed_after(pair: Pair) -> float:
        link = board.link(*pair)
        assert link is not None
        return chance.fraction() * sweep_ms * (1 + (link.length - 1) / _FAR + link.turns / _MANY_TURNS) / 2

    search_ms, pair = min((noticed_after(pair), pair) for pair in board.moves())
    lost_in_fog = min(search_ms / _SPEED_IN_FOG, fog_ms) * (1 - _SPEED_IN_FOG)
    return round(search_ms + lost_in_fog + pace.hands_ms), pair
