"""`lianliankan moves`."""

from lianliankan.cli import console
from lianliankan.cli.describe import move_line
from lianliankan.cli.options import FileArgument, JsonOption, SourceOptions
from lianliankan.cli.sources import load


def moves(options: SourceOptions, file: FileArgument, as_json: JsonOption = False) -> None:
    """List the legal moves."""
    source = load(file, options)
    board = source.board
    pairs = board.moves()
    if as_json:
        source.write_json({"moves": pairs})
    elif pairs:
        console.write_lines(move_line(board, pair) for pair in pairs)
    else:
        console.note("The board is cleared." if board.is_cleared else "There is no legal move.")
    source.warn()
