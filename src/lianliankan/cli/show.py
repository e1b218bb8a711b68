"""`lianliankan show`."""

import dataclasses
from collections import Counter
from itertools import chain
from typing import Annotated

from lianliankan.cli import console
from lianliankan.cli.options import FileArgument, JsonOption, SourceOptions, output_option
from lianliankan.cli.output import STILLS, Output
from lianliankan.cli.sources import load
from lianliankan.core.board import Board
from lianliankan.drawing.marks import Marks
from lianliankan.files.clean import rule_lines


def show(
    options: SourceOptions,
    file: FileArgument,
    out: Annotated[str | None, output_option("Draw it in a .svg, .png or .jpg file instead.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Draw a board in the terminal, or as a picture."""
    output = None if out is None else Output(out, STILLS, file)
    source = load(file, options)
    board, marks = source.board, Marks(doubtful=source.doubtful)
    if as_json:
        source.write_json(board_json(board))
    elif not output:
        console.draw(board, marks)
        console.write()
        console.write(summary(board), "dim")
    if output:
        output.write(output.board_bytes(board, marks))


def board_json(board: Board) -> dict[str, object]:
    return {"board": str(board), "rows": board.rows, "cols": board.cols, "rules": dataclasses.asdict(board.rules)}


def summary(board: Board) -> str:
    counts = [count for content, count in Counter(chain.from_iterable(board.grid)).items() if isinstance(content, str)]
    tiles = f"{console.count(sum(counts), 'tile')} of {console.count(len(counts), 'kind')}"
    return f"{board.rows:,} × {board.cols:,}, {tiles}; {', '.join(rule_lines(board.rules))}"
