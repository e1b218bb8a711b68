import random

import pytest

from lianliankan import SHIFTS, assess, deal, hint, last_winnable
from lianliankan.solver import advice
from tests.reference import board_of, can_be_won, clears, scattered
from tests.sizes import sampled


def random_game(board, chance):
    boards, moves = [board], []
    while boards[-1].moves():
        moves.append(chance.choice(boards[-1].moves()))
        boards.append(boards[-1].play(*moves[-1]))
    return boards, moves


@pytest.mark.parametrize("shift", sampled(SHIFTS))
def test_advice_agrees_with_exhaustive_search(shift):
    chance = random.Random(shift)
    for _ in range(12):
        boards, moves = random_game(scattered(chance, 4, 5, [4] * 5, shift=shift, ring=chance.random() < 0.5), chance)
        winnable = [can_be_won(board) for board in boards]
        known = ()
        for board, move, truth in zip(boards, moves, winnable, strict=False):
            advised = hint(board, known, 60)
            assert advised.safe == truth == can_be_won(board.play(*advised.pair))
            known = advised.result.moves
            followed = advice.follow(board, known, *move)
            assert followed is None or clears(board.play(*move), followed)
        turning = last_winnable(boards, seconds=60)
        assert (turning.index if turning else -1) == sum(winnable) - 1
        assert turning is None or (turning.certain and clears(boards[turning.index], turning.solution))


@pytest.mark.parametrize("shift", ["none", "down"])
def test_a_known_solution_is_reused_with_no_time_to_search(shift):
    dealt = deal(6, 8, board_of("A", shift=shift).rules, seed=1)
    later = dealt.board.play(*dealt.solution[0]).play(*dealt.solution[1])
    assert assess(later, (), 0).verdict == "unknown"
    assert clears(later, assess(later, dealt.solution, 0).moves)


def test_a_solution_follows_a_change_of_partner():
    board = board_of("AA/AA/BB")
    solution = [((0, 0), (0, 1)), ((1, 0), (1, 1)), ((2, 0), (2, 1))]
    assert advice.follow(board, solution, (0, 0), (1, 0)) == (((0, 1), (1, 1)), ((2, 0), (2, 1)))


def test_a_wrong_known_solution_does_no_harm():
    assert assess(board_of("AB/BA"), [((0, 0), (1, 1)), ((0, 1), (1, 0))]).verdict == "unsolvable"
    assert assess(board_of("AB"), [((0, 0), (0, 1)), ((9, 9), (7, 7))]).verdict == "unsolvable"


def test_an_unproved_hint_says_so():
    advised = hint(board_of("AABB"), seconds=0)
    assert (advised.safe, advised.result.verdict) == (False, "unknown")
    assert hint(board_of("AB/BA")) is None


def test_an_undecided_history_is_not_certain():
    boards, _ = random_game(board_of("AAB/CCB"), random.Random(0))
    assert last_winnable(boards[:2], seconds=0) is None
    board = board_of("AB./BAA/..A")
    solution = assess(board).moves
    turning = last_winnable([board, board.play((1, 2), (2, 2))], {0: solution}, seconds=0)
    assert (turning.index, turning.certain) == (0, False)
