import random
from collections import Counter
from statistics import mean

import pytest

from lianliankan import SHIFTS, DealError, Rules, deal, grade, reshuffle, shape_names
from lianliankan.dealer import load_shape, tuning
from lianliankan.dealer.chance import Chance
from lianliankan.messages import Message
from tests.reference import board_of, clears, scattered
from tests.sizes import sampled


@pytest.fixture
def hasty(monkeypatch):
    """For tests of winnability, which holds however little the dealer tries."""
    monkeypatch.setattr(tuning, "STEPS", 400)
    monkeypatch.setattr(tuning, "FINAL_STEPS", 0)
    monkeypatch.setattr(tuning, "FEWEST_FINAL_GAMES", 1)
    monkeypatch.setattr(tuning, "SOLVER_STEPS", 0)


def form(board):
    return [[isinstance(content, str) or content for content in row] for row in board.grid]


@pytest.mark.parametrize("shift", sampled(SHIFTS))
@pytest.mark.parametrize("ring", [True, False])
def test_every_deal_comes_with_its_solution(shift, ring, hasty):
    chance = random.Random(f"{shift}{ring}")
    for rows, cols, turns in (1, 2, 2), (6, 1, 2), (2, 2, 1), (3, 4, 0), (5, 6, 1), (6, 7, 2), (8, 9, 0):
        rules = Rules(shift, ring, turns)
        dealt = deal(rows, cols, rules, chance.choice(["easy", "normal", "hard"]), chance.randrange(999))
        assert (len(dealt.board.tiles()), dealt.board.rules) == (rows * cols, rules)
        assert clears(dealt.board, dealt.solution)


@pytest.mark.parametrize("name", shape_names())
def test_every_shape_keeps_its_holes_and_walls(name, hasty):
    chance = random.Random(name)
    for rules in Rules(), Rules(chance.choice(SHIFTS[1:]), ring=False):
        dealt = deal(rules=rules, seed=1, shape=name)
        assert form(dealt.board) == form(load_shape(name))
        assert clears(dealt.board, dealt.solution)


def test_the_largest_deal(hasty):
    dealt = deal(50, 50, difficulty="easy", seed=1)
    assert len(set(dealt.board.tiles().values())) == 42
    assert clears(dealt.board, dealt.solution)


@pytest.mark.parametrize(
    ("rows", "cols", "kinds", "counts"),
    [
        (8, 18, None, {4: 36}),
        (3, 6, None, {6: 1, 4: 3}),
        (10, 18, None, {6: 6, 4: 36}),
        (4, 4, 8, {2: 8}),
        (2, 3, 1, {6: 1}),
    ],
)
def test_every_kind_appears(rows, cols, kinds, counts, hasty):
    tiles = deal(rows, cols, seed=1, kinds=kinds).board.tiles()
    assert Counter(Counter(tiles.values()).values()) == counts


@pytest.mark.parametrize("shift", ["none", pytest.param("down", marks=pytest.mark.slow)])
@pytest.mark.parametrize(
    ("difficulty", "lowest", "highest"), [("easy", 0.85, 1), ("normal", 0.25, 0.7), ("hard", 0, 0.1)]
)
def test_a_deal_is_as_hard_as_asked(shift, difficulty, lowest, highest):
    dealt = deal(8, 18, Rules(shift), difficulty, seed=1)
    assert dealt.in_band
    assert lowest <= grade(dealt.board, 150).win_rate <= highest
    assert clears(dealt.board, dealt.solution)


def test_a_band_out_of_reach_gives_the_true_grade():
    dealt = deal(2, 2, difficulty="hard", seed=1)
    assert (dealt.in_band, dealt.grade.win_rate) == (False, 1)


def test_a_grade_counts_wins_and_open_moves():
    assert (grade(board_of("AABB")).win_rate, grade(board_of("AABB")).open_moves) == (1, 1.5)
    assert grade(board_of("AB/BA")).win_rate == 0


def test_a_deal_looks_shuffled():
    def neighbours(board):
        tiles = board.tiles()
        return sum(tiles.get(other) == kind for (r, c), kind in tiles.items() for other in ((r + 1, c), (r, c + 1)))

    # 6 × 10 has 104 pairs of neighbours, and in a shuffle each is alike 3 times in 59.
    assert 0.5 < mean(neighbours(deal(6, 10, seed=seed).board) for seed in range(12)) / (104 * 3 / 59) < 1.3


def test_one_seed_gives_one_board_everywhere():
    # These change with the dealer, but never with the machine or the version of Python.
    assert " ".join(deal(4, 6, seed=7).board.tiles().values()) == "3 5 6 3 4 2 4 5 6 4 3 2 4 1 5 3 6 2 1 5 1 1 2 6"
    assert (
        " ".join(deal(4, 6, Rules("inward"), "hard", 7).board.tiles().values())
        == "6 5 5 3 3 4 3 3 5 1 2 4 2 1 6 6 4 2 4 1 1 5 6 2"
    )
    assert Chance(7).fraction() != Chance(-7).fraction()


def test_a_deal_with_no_seed_tells_the_one_that_it_took(hasty):
    dealt = deal(4, 6)
    assert deal(4, 6, seed=dealt.seed) == dealt != deal(4, 6)


@pytest.mark.parametrize(
    ("request_", "cause"),
    [
        ({"rows": 3, "cols": 5}, "even number of cells, and this has 15"),
        ({"rows": 0}, "from 1 to 50"),
        ({"cols": 52}, "from 1 to 50"),
        ({"kinds": 73}, "from 1 to 72 kinds"),
        ({"kinds": 0}, "from 1 to 72 kinds"),
        ({"difficulty": "brutal"}, "easy, normal, hard"),
        ({"shape": "../heart"}, "no shape"),
        ({"shape": board_of(".#")}, "no cell"),
        ({"shape": board_of("X#X/#X#/X#.")}, "B2 is walled in on its own"),
        ({"shape": board_of("X./.X"), "rules": Rules(turns=0)}, "could never reach another"),
    ],
)
def test_a_request_that_cannot_be_met(request_, cause):
    with pytest.raises(DealError, match=cause):
        deal(**request_)


@pytest.mark.parametrize(
    ("request_", "code", "values"),
    [
        ({"rows": 3, "cols": 5}, "deal.odd", {"count": 15}),
        ({"shape": board_of("X./.X"), "rules": Rules(turns=0)}, "deal.locked", {"cell": "B2"}),
        ({"shape": board_of("XXX/.X./.#."), "rules": Rules("down", turns=0)}, "deal.impossible", {}),
    ],
)
def test_a_refusal_carries_its_code_and_values(request_, code, values):
    with pytest.raises(DealError) as refusal:
        deal(**request_, seed=1)
    message = Message.of(refusal.value)
    assert (message.code, message.values) == (code, values)


@pytest.mark.parametrize("shift", SHIFTS)
def test_a_reshuffle_keeps_cells_and_tiles_and_can_be_won(shift):
    board = scattered(random.Random(shift), 6, 8, [2, 4, 4, 6, 8, 2], 2, shift=shift)
    again = reshuffle(board, 1)
    assert (form(again.board), again.board.rules) == (form(board), board.rules)
    assert Counter(again.board.tiles().values()) == Counter(board.tiles().values())
    assert clears(again.board, again.solution)


@pytest.mark.parametrize("board", [board_of("AAB"), board_of("A#A", ring=False)])
def test_a_reshuffle_that_cannot_help(board):
    assert reshuffle(board) is None
