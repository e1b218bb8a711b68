"""`lianliankan read`."""

from typing import Annotated

import typer

from lianliankan.cli import console
from lianliankan.cli.options import JsonOption, SourceOptions, output_option
from lianliankan.cli.output import PIXELS, Output
from lianliankan.cli.show import board_json
from lianliankan.cli.sources import load


def read(
    options: SourceOptions,
    image: Annotated[
        str, typer.Argument(metavar="IMAGE", help="A picture, such as a PNG or JPEG, or - for standard input.")
    ],
    out: Annotated[str | None, output_option("Draw what was seen over the picture, in a .png or .jpg file.")] = None,
    as_json: JsonOption = False,
) -> None:
    """Print the board in a screenshot as a board file.

    Kinds are numbered in reading order; --wall 7 then turns kind 7 into walls.
    """
    output = None if out is None else Output(out, PIXELS, image)
    source = load(image, options, picture_only=True)
    board, reading = source.board, source.reading
    assert reading is not None
    if as_json:
        bottom, right = board.rows - 1, board.cols - 1
        cells = (0, 0), (0, right), (bottom, right), (bottom, 0)
        corners = [[round(value, 1) for value in reading.corners(cell)[index]] for index, cell in enumerate(cells)]
        grid = {"rows": board.rows, "cols": board.cols, "corners": corners, "homography": reading.homography}
        source.write_json(board_json(board) | {"grid": grid})
    else:
        console.write_board_file(board)
    if output:
        from lianliankan.drawing.raster import encode
        from lianliankan.drawing.screenshot import reading_picture

        output.write(encode(reading_picture(reading), output.suffix))
