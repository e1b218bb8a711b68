"""Milliseconds from a pair's second pick until it starts to leave, at full speed, while Python is idle or busy."""

import random
from collections.abc import Iterator

from benchmarks.common import heading, shuffled
from benchmarks.site.visitor import open_board, play, position, random_game, times_row, visitor
from lianliankan import deal, to_code
from lianliankan.site.build import site_files
from tests.browser.hosting import StaticHost

_MOVES_A_SHUFFLE = 12


def from_a_cold_start(url: str, seed: int) -> list[dict]:
    """A first visit to a friend's board, played briskly."""
    board = deal(10, 14, seed=seed).board
    with visitor() as page:
        page.goto(f"{url}#board={to_code(board)}")
        page.evaluate("position => player.waitFor(position)", position(board))
        return play(page, random_game(board, random.Random(seed))[:-1], 90)


def while_solving(url: str, count: int) -> Iterator[dict]:
    """The first moves of shuffles that slide left, whose solves all but always run until the next move."""
    chance = random.Random(1)
    with visitor() as page:
        page.goto(url)
        # The offline copy is made once Python has started.
        page.evaluate("navigator.serviceWorker.ready.then(() => {})")
        for _ in range(count // _MOVES_A_SHUFFLE):
            board = shuffled(8, 18, 4, chance.randrange(10**9), "left")
            open_board(page, board)
            yield from play(page, random_game(board, chance)[:_MOVES_A_SHUFFLE], 300)


def main(quick: bool = False) -> None:
    heading("From the pick to leaving", "Moves", "Median", "95%", "99%")
    with StaticHost(site_files()) as host:
        moves = [move for seed in range(1 if quick else 5) for move in from_a_cold_start(host.url, seed)]
        times_row("While Python starts", [move for move in moves if move["wasStarting"]])
        times_row("Before and after that", [move for move in moves if not move["wasStarting"]])
        times_row("While Python solves", list(while_solving(host.url, 12 if quick else 144)))
