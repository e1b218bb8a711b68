"""Par: the steady rival's time for a level, with an allowance for thought."""

import math
from statistics import fmean

from lianliankan import Board
from lianliankan.dealer.chance import Chance
from lianliankan.race.rivals import PACES, notice_pair

GAMES = 40
# The rival never thinks ahead, and a person must: the more so, the less often chance wins.
SLACK, SLACK_FOR_THOUGHT = 0.2, 0.6
FIRST_LOOK_MS, READING_MS = 5000, 20_000
ROUNDED_TO_MS = 5000


def par_ms(board: Board, win_rate: float, chance: Chance, *, is_lesson: bool) -> int:
    time_ms = steady_ms(board, chance) * (1 + SLACK + SLACK_FOR_THOUGHT * (1 - win_rate))
    time_ms += READING_MS if is_lesson else FIRST_LOOK_MS
    return math.ceil(time_ms / ROUNDED_TO_MS) * ROUNDED_TO_MS


def steady_ms(start: Board, chance: Chance) -> float:
    """The sum of the mean times of the first move, the second and so on. So lost games count, as far as they got."""
    times: list[list[int]] = [[] for _ in range(len(start.tiles()) // 2)]
    while len(times[0]) < GAMES or not times[-1]:
        board = start
        for times_of_move in times:
            if not board.moves():
                break
            time_ms, pair = notice_pair(board, PACES["steady"], 0, chance)
            times_of_move.append(time_ms)
            board = board.play(*pair)
    return sum(map(fmean, times))
