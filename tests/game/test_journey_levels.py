"""The Journey's data: that it is what it claims to be, and stays so."""

import hashlib
import json
from functools import cache
from importlib.resources import files
from itertools import groupby, pairwise
from statistics import fmean

import pytest

from lianliankan import Rules, grade, solve
from lianliankan.game.journey import levels
from scripts.journey.chapters import briefs
from scripts.journey.entries import entry

TEXT = (files("lianliankan.game.journey") / "levels-1.json").read_text(encoding="utf-8")
LEVELS_1_SHA256 = "7fdccc98c8331b14519674d9bce790fee9d086328a2dcf3af1f107f5104428a7"
CHAPTERS = [list(among) for _, among in groupby(levels(), lambda level: level.chapter)]


def test_the_released_levels_never_change():
    assert hashlib.sha256(TEXT.encode()).hexdigest() == LEVELS_1_SHA256


def test_the_levels_are_numbered_in_order_and_all_differ():
    assert [level.number for level in levels()] == list(range(1, 133))
    assert len({level.board for level in levels()}) == 132


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter[0].chapter)
def test_every_solution_clears_its_level(chapter):
    for level in chapter:
        board = level.board
        for a, b in level.solution:
            board = board.play(a, b)
        assert board.is_cleared


def test_no_level_is_larger_than_an_upright_phone_has_room_for():
    # tests/browser/test_phone.py measures the tiles of the largest.
    assert max(level.board.rows for level in levels()) <= 11
    assert max(level.board.cols for level in levels()) <= 8


def test_each_lesson_opens_with_its_kind_of_path_and_no_simpler_one():
    assert [level.lesson for level in levels()[:5]] == ["line", "corner", "corners", "ring", None]
    for level, turns in zip(levels(), (0, 1, 2, 2), strict=False):
        assert {level.board.link(*move).turns for move in level.board.moves()} == {turns}
        assert level.win_rate == 1
    corners, ring = (level.board.with_rules(Rules(ring=False)) for level in levels()[2:4])
    assert corners.link(*levels()[2].solution[0])
    assert not ring.moves()


@cache
def can_be_won(board):
    """By trying everything, so as not to rest on the solver alone."""
    return board.is_cleared or any(can_be_won(board.play(*move)) for move in board.moves())


def lasts(board, moves):
    return moves == 0 or any(lasts(board.play(*move), moves - 1) for move in board.moves())


@pytest.mark.parametrize("chapter", CHAPTERS, ids=lambda chapter: chapter[0].chapter)
def test_each_chapter_ends_in_a_riddle_where_only_the_key_wins(chapter):
    assert [level.is_riddle for level in chapter] == [False] * 10 + [True]
    board, key = chapter[-1].board, set(chapter[-1].solution[0])
    traps = [board.play(*move) for move in board.moves() if set(move) != key]
    assert len(traps) == len(board.moves()) - 1 >= 3
    for trap in traps:
        assert lasts(trap, 3)
        assert solve(trap, seconds=60).verdict == "unsolvable"
        assert not can_be_won(trap)
    assert grade(board.play(*key), games=300, seed=1).win_rate > 0.7


def test_difficulty_climbs_from_chapter_to_chapter_with_breathers_in_each():
    rates = [[level.win_rate for level in chapter[:-1]] for chapter in CHAPTERS]
    assert all(fmean(earlier) > fmean(later) for earlier, later in pairwise(rates))
    for chapter in rates[1:]:
        assert chapter[0] > chapter[-1]
        assert chapter[4] > chapter[3]
        assert chapter[7] > chapter[6]


@pytest.mark.parametrize("number", [13, 65, 131])
def test_a_stored_win_rate_is_what_other_games_measure(number):
    level = levels()[number - 1]
    assert grade(level.board, games=300, seed=0).win_rate == pytest.approx(level.win_rate, abs=0.09)


def test_the_levels_have_the_outlines_and_rules_that_the_script_asks_for():
    for level, brief in zip(levels(), briefs(), strict=True):
        board, outline = level.board, brief.outline
        assert (board.rules, set(board.tiles())) == (outline.rules, set(outline.tiles())), level.number


def test_the_script_makes_a_level_as_it_is_stored():
    assert entry(briefs()[1]) == json.loads(TEXT)["levels"][1]
