"""`lianliankan deal`."""

import contextlib
import dataclasses
import functools
import json
import os
from collections.abc import Callable, Iterable
from typing import Annotated

import typer

from lianliankan import dealer
from lianliankan.cli import console
from lianliankan.cli.cores import on_all_cores
from lianliankan.cli.options import BoardOptions, JsonOption
from lianliankan.cli.show import board_json
from lianliankan.cli.sources import PackError, is_share_code, load, load_levels
from lianliankan.cli.words import deal_words, refuse_other_options
from lianliankan.core.board import Board
from lianliankan.core.rules import Rules
from lianliankan.dealer import Deal, load_shape, shape_names
from lianliankan.dealer.chance import Chance
from lianliankan.dealer.dealing import some_seed
from lianliankan.dealer.par import par_seconds, rough_par_seconds
from lianliankan.errors import DealError, LianliankanError
from lianliankan.files.share import to_code

MOST_DEALS = 1_000_000
_SHAPE_HELP = f"A mask or board that marks the cells to fill, or one of: {', '.join(shape_names())}. May be repeated."


def deal(
    options: BoardOptions,
    rows: Annotated[int | None, typer.Option(metavar="N", help="Rows; 8 by default.")] = None,
    cols: Annotated[int | None, typer.Option(metavar="N", help="Columns; 18 by default.")] = None,
    kinds: Annotated[
        int | None, typer.Option(metavar="N", help="How many kinds; by default one for every four tiles, up to 42.")
    ] = None,
    shape: Annotated[list[str] | None, typer.Option(metavar="NAME|FILE", help=_SHAPE_HELP)] = None,
    difficulty: Annotated[
        str, typer.Option(metavar="LEVEL", help="easy, normal, hard, or any, which is ungraded and quick.")
    ] = "normal",
    win_rate: Annotated[
        str | None, typer.Option(metavar="P|A:B", help="The share of random games won, from 0 to 1; or a pack's curve.")
    ] = None,
    words: Annotated[
        str | None, typer.Option(metavar="FILE", help="A list of pairs, such as words and their meanings, to deal.")
    ] = None,
    count: Annotated[
        int | None, typer.Option(metavar="N", min=1, max=MOST_DEALS, help="Deal a pack of N, on all cores.")
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same board or pack.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a solvable board file.

    Its grade, seed and share code go to standard error.
    """
    if words is not None:
        refuse_other_options(options, rows, cols, kinds, shape, win_rate, count, difficulty != "normal")
        return deal_words(words, options, seed, _deal_json if as_json else None)
    outlines: list[Board | None] = [each for name in shape or () for each in _outlines(name, options)]
    dealers = [_dealer(options, rows, cols, difficulty, kinds, outline) for outline in outlines or [None]]
    first, last = _curve(win_rate)
    if count is None:
        if len(dealers) > 1 or first != last:
            raise LianliankanError("several shapes, or a win rate from A to B, make a pack; add --count N")
        return _write_one(functools.partial(dealers[0], win_rate=first), seed, as_json)
    # Tried first, so that a bad one does not cut the pack short.
    for number, deal_one in enumerate(dealers[:count] if dealers[1:] else (), 1):
        try:
            deal_one(difficulty="any", seed=0)
        except DealError as error:
            raise DealError(f"shape {number} of {len(dealers)}: {error}") from None
    seed = some_seed(seed)
    # The seed alone decides each deal's own, so a longer pack at one win rate begins with the shorter one.
    chance, steps = Chance(f"pack {seed}"), max(1, count - 1)
    rates = (
        first if first is None or last is None else round(first + (last - first) * n / steps, 6) for n in range(count)
    )
    orders = (
        functools.partial(dealers[n % len(dealers)], seed=chance.below(10**15), win_rate=rate)
        for n, rate in enumerate(rates)
    )
    return _write_pack(orders, count, seed, as_json)


def _dealer(
    options: BoardOptions, rows: int | None, cols: int | None, difficulty: str, kinds: int | None, outline: Board | None
) -> Callable[..., Deal]:
    if outline and (rows not in (None, outline.rows) or cols not in (None, outline.cols)):
        raise LianliankanError(f"the shape is {outline.rows} × {outline.cols}; leave out --rows and --cols")
    rules = options.rules_over(outline.rules if outline else Rules())
    rows, cols = 8 if rows is None else rows, 18 if cols is None else cols
    return functools.partial(dealer.deal, rows, cols, rules, difficulty=difficulty.lower(), kinds=kinds, shape=outline)


def _curve(text: str | None) -> tuple[float | None, float | None]:
    """The first and the last deal's win rate."""
    if text is None:
        return None, None
    with contextlib.suppress(ValueError):
        first, last = map(float, text.split(":") if ":" in text else [text, text])
        if 0 <= first <= 1 and 0 <= last <= 1:
            return first, last
    raise LianliankanError(f"a win rate is from 0 to 1, such as 0.8 for 80%, or 0.9:0.3 for a pack, not {text!r}")


def _write_one(deal_one: Callable[..., Deal], seed: int | None, as_json: bool) -> None:
    with console.status_line() as show:
        show("Dealing...")
        dealt = deal_one(seed=seed)
    if as_json:
        console.write_json(_deal_json(dealt))
    else:
        console.write_board_file(dealt.board)
        if (grade := dealt.grade).games:
            console.note(
                f"Grade: random moves win {grade.win_rate:.0%} of {grade.games:,} games, "
                f"with {grade.open_moves:.1f} moves open on average."
            )
        console.note(f"Seed: {dealt.seed}. Share code: {to_code(dealt.board)}")
    if not dealt.in_band:
        aim = dealt.difficulty if dealt.win_rate is None else f"won about {dealt.win_rate:.0%} of the time"
        console.note(f"No deal found for this size and these rules is {aim}; this one is the nearest.")


def _printed(as_json: bool, order: Callable[[], Deal]) -> tuple[str, bool]:
    """A deal's text, made in the worker since par takes time too, and whether it met its aim."""
    dealt = order()
    return json.dumps(_deal_json(dealt)) if as_json else f"{dealt.board}\n", dealt.in_band


def _write_pack(orders: Iterable[Callable[[], Deal]], count: int, seed: int, as_json: bool) -> None:
    missed, job = 0, functools.partial(_printed, as_json)
    with contextlib.closing(on_all_cores(job, orders, count, "Dealing", is_printed=True)) as pack:
        for text, in_band in pack:
            missed += not in_band
            console.write_lines([(line, "")] for line in text.splitlines())
            if console.is_pipe_closed():
                return
    console.note(f"The pack's seed: {seed}.")
    if missed:
        deals = console.count(count, "deal")
        console.note(f"{missed:,} of {deals} missed the aim; each is the nearest that was found.")


def _deal_json(dealt: Deal) -> dict[str, object]:
    return board_json(dealt.board) | {
        "grid": dealt.board.to_grid(wall=-1),
        "solution": dealt.solution,
        "grade": dataclasses.asdict(dealt.grade) if dealt.grade.games else None,
        "par_seconds": par_seconds(dealt.board, dealt.grade.win_rate)
        if dealt.grade.games
        else rough_par_seconds(dealt.board),
        "seed": dealt.seed,
        "difficulty": dealt.difficulty,
        "win_rate": dealt.win_rate,
        "in_band": dealt.in_band,
        "share_code": to_code(dealt.board),
    }


def _outlines(shape: str, options: BoardOptions) -> list[Board]:
    """A shipped name wins over a file of that name, which ./NAME still reaches."""
    if shape.lower() in shape_names():
        return [load_shape(shape.lower())]
    if shape != "-" and not os.path.exists(shape) and not is_share_code(shape):
        raise LianliankanError(f"there is no file or shape {shape!r}; the shapes are {', '.join(shape_names())}")
    try:
        return [load(shape, options, shape=True).board]
    except PackError as pack:
        levels = load_levels(shape, options, pack.data)
    if bad := next((level for level in levels if level.error), None):
        raise LianliankanError(f"{shape}, level {bad.number}: {bad.error}")
    return [level.board for level in levels if level.board]
