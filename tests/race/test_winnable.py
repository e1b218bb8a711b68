"""No item turns a winnable board into a lost one."""

import contextlib
from functools import cache
from typing import get_args

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lianliankan import SHIFTS, solve
from lianliankan.dealer.chance import Chance
from lianliankan.race.errors import RaceError
from lianliankan.race.items import ATTACKS, Item
from tests.race.races import begin, board_of, dealt, holding, play, wins
from tests.sizes import sampled, sized

STEPS = st.lists(st.sampled_from([*get_args(Item), "tiles", "tiles", *["move"] * 7]), min_size=6, max_size=25)
cached_deal = cache(dealt)


def is_winnable(board, known):
    """By replaying a solution: the racer's own where it fits, or else the solver's."""
    with contextlib.suppress(ValueError):
        if wins(board, known):
            return True
    result = solve(board, 60)
    assert result.verdict != "unknown"
    return wins(board, result.moves)


@pytest.mark.parametrize("shift", sampled(SHIFTS))
@settings(max_examples=sized(25))
@given(st.sampled_from([{"size": (4, 5)}, {"size": (6, 6)}, {"shape": "lantern"}]), st.integers(0, 10**6), STEPS)
def test_no_item_loses_a_board(shift, outline, seed, steps):
    race, chance = begin(cached_deal(shift, seed % 2, **outline)), Chance(seed)
    winnable = True
    for step in steps:
        board = board_of(race, 1)
        if not board.moves():
            break
        if step == "move":
            # On the large board only good moves are made, since a loss there would take long to prove.
            moves = solve(board, 60).moves[:1] if "shape" in outline else board.moves()
            race = play(race, 1, chance.pick(moves))
            winnable = is_winnable(board_of(race, 1), ())
            continue
        sender = 2 if step in ATTACKS else 1
        with contextlib.suppress(RaceError):
            race = holding(race, sender, step).use(sender, step, None, chance)
        racer = race.find(1)
        was_winnable, winnable = winnable, is_winnable(racer.position.board, racer.solution)
        assert winnable or (not was_winnable and step != "bomb"), step
        if racer.hint:
            assert is_winnable(racer.position.board.play(*racer.hint), ())


@pytest.mark.parametrize("shift", SHIFTS)
def test_extra_tiles_do_arrive_and_the_known_solution_takes_them(shift):
    solved = cached_deal(shift, 0, size=(6, 6))
    race = play(begin(solved), 1, *solved.solution[:9])
    board = board_of(holding(race, 2, "tiles").use(2, "tiles", None, Chance(1)), 1)
    assert len(board.tiles()) > 18
    assert solve(board).verdict == "solvable"
