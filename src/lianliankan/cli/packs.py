"""Many deals at once, on every core."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Callable, Generator

from lianliankan.dealer import Deal
from lianliankan.dealer.chance import Chance

MOST_DEALS = 1_000_000


def deal_pack(deal_one: Callable[[int], Deal], count: int, seed: int) -> Generator[Deal, None, None]:
    """Deals in an order that the seed alone decides, so a longer pack begins with the shorter one."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    chance = Chance(f"pack {seed}")
    seeds = [chance.below(10**15) for _ in range(count)]
    # Where the deals themselves scroll by, they are the progress, and would tear the bar.
    hidden = not sys.stderr.isatty() or sys.stdout.isatty()
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, disable=hidden)
    # Ctrl-C reaches the workers too, but it is this process that ends them. They inherit its deafness from their start.
    on_ctrl_c = signal.signal(signal.SIGINT, signal.SIG_IGN)
    pool = multiprocessing.get_context("spawn").Pool(min(count, os.cpu_count() or 1))
    signal.signal(signal.SIGINT, on_ctrl_c)
    on_kill = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        with pool, bar:
            yield from bar.track(pool.imap(deal_one, seeds), count, description="Dealing")
    finally:
        signal.signal(signal.SIGTERM, on_kill)
