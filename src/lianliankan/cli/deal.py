"""`lianliankan deal`."""

import dataclasses
import os
from typing import Annotated

import typer

from lianliankan import dealer
from lianliankan.cli import console
from lianliankan.cli.options import BoardOptions, JsonOption
from lianliankan.cli.show import board_json
from lianliankan.cli.sources import is_share_code, load
from lianliankan.core.board import Board
from lianliankan.core.rules import Rules
from lianliankan.dealer import load_shape, shape_names
from lianliankan.errors import LianliankanError
from lianliankan.files.share import to_code

_SHAPE_HELP = f"A board whose tiles mark the cells to fill, or one of: {', '.join(shape_names())}."


def deal(
    options: BoardOptions,
    rows: Annotated[int | None, typer.Option(metavar="N", help="Rows; 8 by default.")] = None,
    cols: Annotated[int | None, typer.Option(metavar="N", help="Columns; 18 by default.")] = None,
    kinds: Annotated[
        int | None, typer.Option(metavar="N", help="How many kinds; by default one for every four tiles, up to 42.")
    ] = None,
    shape: Annotated[str | None, typer.Option(metavar="NAME|FILE", help=_SHAPE_HELP)] = None,
    difficulty: Annotated[str, typer.Option(metavar="LEVEL", help="easy, normal or hard.")] = "normal",
    seed: Annotated[int | None, typer.Option(metavar="N", help="The same seed gives the same board.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print a solvable board file.

    Its grade, seed and share code go to standard error.
    """
    outline = None if shape is None else _outline(shape, options)
    if outline and (rows not in (None, outline.rows) or cols not in (None, outline.cols)):
        raise LianliankanError(f"the shape is {outline.rows} × {outline.cols}; leave out --rows and --cols")
    rules = options.rules_over(outline.rules if outline else Rules())
    rows, cols = 8 if rows is None else rows, 18 if cols is None else cols
    with console.status_line() as show:
        show("Dealing...")
        dealt = dealer.deal(rows, cols, rules, difficulty.lower(), seed, kinds=kinds, shape=outline)
    grade, code = dealt.grade, to_code(dealt.board)
    if as_json:
        facts = {"seed": dealt.seed, "difficulty": dealt.difficulty, "in_band": dealt.in_band, "share_code": code}
        console.say_json(
            board_json(dealt.board) | {"solution": dealt.solution, "grade": dataclasses.asdict(grade)} | facts
        )
    else:
        console.say_board_file(dealt.board)
        console.note(
            f"Grade: random moves win {grade.win_rate:.0%} of {grade.games:,} games, "
            f"with {grade.open_moves:.1f} moves open on average."
        )
        console.note(f"Seed: {dealt.seed}. Share code: {code}")
    if not dealt.in_band:
        console.note(f"No deal found for this size and these rules is {dealt.difficulty}; this one is the nearest.")


def _outline(shape: str, options: BoardOptions) -> Board:
    """A shipped name wins over a file of that name, which ./NAME still reaches."""
    if shape.lower() in shape_names():
        return load_shape(shape.lower())
    if shape != "-" and not os.path.exists(shape) and not is_share_code(shape):
        raise LianliankanError(f"there is no file or shape {shape!r}; the shapes are {', '.join(shape_names())}")
    return load(shape, options).board
