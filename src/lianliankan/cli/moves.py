"""`lianliankan moves`."""

from lianliankan.cli import console
from lianliankan.cli.describe import move_line
from lianliankan.cli.options import FileArgument, JsonOption, SourceOptions
from lianliankan.cli.sources import load
from lianliankan.core.board import layout_of
from lianliankan.core.position import Position
from lianliankan.errors import LianliankanError
from lianliankan.solver.budget import MAX_PAIRS


def moves(options: SourceOptions, file: FileArgument, as_json: JsonOption = False) -> None:
    """List the legal moves."""
    source = load(file, options)
    board, layout = source.board, layout_of(source.board)
    # As `board.moves()`, which would not stop before a huge board had filled the memory.
    pairs = layout.pairs(sorted(Position(layout, layout.start, _check_count).pairs))
    _check_count(len(pairs))
    if as_json:
        source.write_json({"moves": pairs})
    elif pairs:
        console.write_lines(move_line(board, pair) for pair in pairs)
    else:
        console.note("The board is cleared." if board.is_cleared else "There is no legal move.")
    source.warn()


def _check_count(found: int) -> None:
    if found > MAX_PAIRS:
        raise LianliankanError(f"the board has more than {MAX_PAIRS:,} legal moves, too many to list; link checks one")
