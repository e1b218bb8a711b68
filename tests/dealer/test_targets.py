"""Deals for a win rate, and deals with no grade."""

import pytest

from lianliankan import SHIFTS, DealError, Rules, deal, grade
from tests.race.races import wins


@pytest.mark.parametrize("shift", ["none", pytest.param("down", marks=pytest.mark.slow)])
def test_deals_climb_with_the_win_rate_that_is_asked(shift):
    misses = []
    for seed, target in enumerate([0, 0.2, 0.4, 0.6, 0.8, 1]):
        dealt = deal(8, 18, Rules(shift), seed=seed, win_rate=target)
        assert wins(dealt.board, dealt.solution)
        assert (dealt.difficulty, dealt.win_rate, dealt.in_band) == ("custom", target, True)
        misses.append(abs(grade(dealt.board, 150).win_rate - target))
    assert sorted(misses)[-2] <= 0.12


def test_a_win_rate_that_is_out_of_reach_is_owned_up_to():
    dealt = deal(1, 2, seed=1, win_rate=0.5)
    assert (dealt.in_band, dealt.grade.win_rate) == (False, 1)


@pytest.mark.parametrize("shift", SHIFTS)
def test_any_deal_is_winnable_and_plays_no_random_game(shift):
    dealt = deal(6, 8, Rules(shift), "any", seed=1)
    assert wins(dealt.board, dealt.solution)
    assert (dealt.grade.games, dealt.in_band, dealt) == (0, True, deal(6, 8, Rules(shift), "any", seed=1))


@pytest.mark.parametrize("aim", [{"win_rate": 80}, {"win_rate": float("nan")}, {"win_rate": 1, "difficulty": "hard"}])
def test_an_aim_that_makes_no_sense_is_refused(aim):
    with pytest.raises(DealError, match="win rate"):
        deal(**aim)
