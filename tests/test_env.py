import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

from lianliankan import Board, LianliankanError, Rules, grade, solve

NAME = "lianliankan.env:Lianliankan-v0"


@pytest.mark.filterwarnings("error::UserWarning")
@pytest.mark.parametrize("options", [{}, {"rows": 2, "cols": 3, "shift": "down", "ring": False}, {"shape": "castle"}])
def test_gymnasiums_checker_passes(options):
    env = gymnasium.make(NAME, render_mode="rgb_array", **options)
    check_env(env.unwrapped)
    assert env.reset(seed=1)[0] in env.observation_space


def test_the_observation_and_the_mask_show_the_board_and_a_win_is_worth_two():
    env = gymnasium.make(NAME, shape="castle", shift="left")
    game, (observation, info), total = env.unwrapped, env.reset(seed=3), 0
    moves = solve(game.board).moves
    for number, pair in enumerate(moves, 1):
        board = Board.from_grid(observation, wall=-1, rules=Rules("left"))
        assert [game.pair_of(action) for action in np.flatnonzero(game.action_masks())] == board.moves()
        assert game.pair_of(env.action_space.sample(info["action_mask"])) in board.moves()
        observation, reward, is_over, is_cut, info = env.step(game.action_of(*reversed(pair)))
        total += reward
        assert (is_over, is_cut, info["is_success"]) == (number == len(moves), False, number == len(moves))
    assert total == pytest.approx(2)


def test_an_illegal_action_ends_the_episode_and_changes_nothing():
    env = gymnasium.make(NAME, render_mode="ansi")
    before, info = env.reset(seed=1)
    after, reward, is_over, _, info = env.step(np.argmin(info["action_mask"]))
    assert (reward, is_over, info["is_success"], (before == after).all()) == (-1, True, False, True)
    assert Board.parse(env.render()) == env.unwrapped.board
    with pytest.raises(LianliankanError, match="from 0 to 1127"):
        env.step(-1)


def test_one_seed_gives_one_series_of_deals():
    def series(seed):
        env = gymnasium.make(NAME)
        return [env.reset(seed=seed)[0].tobytes(), env.reset()[0].tobytes()]

    assert series(1) == series(1)
    assert len({*series(1), *series(2)}) == 4


def test_it_can_deal_by_win_rate():
    env = gymnasium.make(NAME, win_rate=0.3)
    env.reset(seed=1)
    assert 0.1 < grade(env.unwrapped.board).win_rate < 0.5


def test_wrong_options_and_cells_are_refused_at_once():
    with pytest.raises(LianliankanError, match="hrad"):
        gymnasium.make(NAME, difficulty="hrad")
    game = gymnasium.make(NAME, rows=np.int64(6), cols=np.int64(8), kinds=np.int64(5)).unwrapped
    assert game.pair_of(game.action_of(*np.array([[4, 2], [5, 3]], np.uint8))) == ((4, 2), (5, 3))
    for cell in (0, 8), (0, 0):
        with pytest.raises(LianliankanError):
            game.action_of((0, 0), cell)


@pytest.mark.parametrize(
    ("text", "seen"), [("B . A\nB # A", [[1, 0, 2], [1, -1, 2]]), ("3 . 1\n3 # 1", [[3, 0, 1], [3, -1, 1]])]
)
def test_a_reset_starts_on_the_board_that_is_given(text, seen):
    env, board = gymnasium.make(NAME, rows=2, cols=3, kinds=3), Board.parse(f"shift: up\n{text}")
    observation, _ = env.reset(options={"board": board})
    assert (env.unwrapped.board, observation.tolist()) == (board, seen)
    assert [env.step(env.unwrapped.action_of((0, col), (1, col)))[1] for col in (0, 2)] == [0.5, 1.5]
    dealt, _ = env.reset(seed=1)
    assert Board.from_grid(dealt) == env.unwrapped.board


@pytest.mark.parametrize(
    ("options", "error", "cause"),
    [
        ({"bored": Board.parse("A A\nA A")}, LianliankanError, "no option 'bored'"),
        ({"board": Board.parse("A A")}, LianliankanError, "has rows=1, .* with rows=2"),
        ({"board": Board.parse("A B\nA B")}, LianliankanError, "kinds=2, .* kinds=1"),
        ({"board": "A A\nA A"}, TypeError, "Board.parse"),
    ],
)
def test_a_reset_refuses_what_it_cannot_start_on(options, error, cause):
    with pytest.raises(error, match=cause):
        gymnasium.make(NAME, rows=2, cols=2).reset(options=options)
