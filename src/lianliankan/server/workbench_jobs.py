"""The slow part of the stateless routes, which runs in workers."""

from __future__ import annotations

import base64
import io
from typing import TYPE_CHECKING

from lianliankan.core.board import Board
from lianliankan.errors import BoardFormatError, PictureError
from lianliankan.game.position import Position
from lianliankan.server import responses, views
from lianliankan.server.workbench_models import Draft, ReadPicture, ReadText, Seen, Solved
from lianliankan.solver import solve
from lianliankan.vision import read_picture
from lianliankan.vision.loading import load_picture

if TYPE_CHECKING:
    from PIL.Image import Image

# Left, top, right and bottom, as shares of the picture's width and height.
Region = tuple[float, float, float, float]

_PREVIEW_SIDE = 2560


def from_text(data: bytes, empty: str | None, wall: str | None) -> ReadText:
    board = Board.parse(data, empty=empty, wall=wall)
    try:
        "".join(set(board.tiles().values())).encode()
    except UnicodeEncodeError:
        raise BoardFormatError("a kind's name is not valid Unicode, so the page cannot show it") from None
    return ReadText(board=Draft.of(board), notes=board.notes)


def from_picture(data: bytes, region: Region | None, rows: int | None, cols: int | None) -> ReadPicture:
    """A picture with no board in it still comes back, so that the user can draw the region on it."""
    preview = load_picture(data)
    width, height = preview.size
    preview.thumbnail((_PREVIEW_SIDE, _PREVIEW_SIDE))
    answer = ReadPicture(
        preview=_data_url(preview), width=preview.width, height=preview.height, reading=None, problem=None
    )
    try:
        reading = read_picture(data, rows=rows, cols=cols, crop=region and _crop(region, width, height))
    except PictureError as error:
        if isinstance(error.__cause__, ImportError):
            raise
        answer.problem = str(error)
        return answer
    scales = preview.width / width, preview.height / height, 1
    homography = [[value * scale for value in row] for row, scale in zip(reading.homography, scales, strict=True)]
    answer.reading = Seen(board=Draft.of(reading.board), doubtful=reading.doubtful, homography=homography)
    return answer


def solved(board: Board, seconds: float) -> Solved:
    result = solve(board, seconds)
    start = position = Position.numbered(board)
    steps = []
    for pair in result.moves:
        removal, position = position.remove(position.tiles_at(pair))
        steps.append(views.step_view(removal))
    proof = result.reason
    reason = responses.Reason(cause=proof.cause, kinds=proof.kinds, cells=proof.cells) if proof else None
    return Solved(verdict=result.verdict, tiles=views.tile_views(start), steps=steps, reason=reason)


def _crop(region: Region, width: int, height: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = region
    return round(left * width), round(top * height), round((right - left) * width), round((bottom - top) * height)


def _data_url(picture: Image) -> str:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=92, subsampling=0)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
