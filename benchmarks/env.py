"""The Gymnasium environment's speed, and how often three simple players win in it."""

import time
from collections import Counter
from collections.abc import Callable

import gymnasium
import numpy as np

from benchmarks.common import heading, row
from lianliankan import Board, solve
from lianliankan.core.cells import Pair

NAME = "lianliankan.env:Lianliankan-v0"
SETTINGS = [(6, 8, "none", "any"), (6, 8, "down", "any"), (6, 8, "left", "any"), (8, 18, "none", "hard")]

# Given a board, the moves to play before it is asked again.
Player = Callable[[Board, np.random.Generator], list[Pair]]


def at_random(board: Board, chance: np.random.Generator) -> list[Pair]:
    moves = board.moves()
    return [moves[chance.integers(len(moves))]]


def greedily(board: Board, chance: np.random.Generator) -> list[Pair]:
    """The move that leaves the most moves open."""
    return [max(board.moves(), key=lambda pair: len(board.play(*pair).moves()))]


def by_the_solver(board: Board, chance: np.random.Generator) -> list[Pair]:
    return list(solve(board, 2).best_moves)


def wins(env: gymnasium.Env, player: Player, seed: int) -> bool:
    game, chance = env.unwrapped, np.random.default_rng(seed)
    env.reset(seed=seed)
    while True:
        for pair in player(game.board, chance):
            _, _, is_over, _, info = env.step(game.action_of(*pair))
            if is_over:
                return info["is_success"]


def steps_a_second(env: gymnasium.Env, steps: int) -> float:
    chance, (_, info), started = np.random.default_rng(0), env.reset(seed=0), time.perf_counter()
    for _ in range(steps):
        legal = np.flatnonzero(info["action_mask"])
        _, _, is_over, _, info = env.step(legal[chance.integers(len(legal))])
        if is_over:
            _, info = env.reset()
    return steps / (time.perf_counter() - started)


def main(quick: bool = False) -> None:
    episodes, players = 20 if quick else 200, (at_random, greedily, by_the_solver)
    heading("Board", "Difficulty", "Random", "Greedy", "Solver", "Steps a second")
    for rows, cols, shift, difficulty in SETTINGS:
        env = gymnasium.make(NAME, rows=rows, cols=cols, shift=shift, difficulty=difficulty)
        won = Counter(player for player in players for seed in range(episodes) if wins(env, player, seed))
        rates = (f"{won[player] / episodes:.1%}" for player in players)
        row(f"{rows} × {cols}, `{shift}`", f"`{difficulty}`", *rates, f"{steps_a_second(env, 100 * episodes):,.0f}")
