"""The job that reads a screenshot for the Solve page of `play`."""

from __future__ import annotations

import base64
import io
from typing import TYPE_CHECKING

from lianliankan.core.rules import Rules
from lianliankan.errors import PictureError
from lianliankan.game.limits import check_showable
from lianliankan.service.small_views import message_view
from lianliankan.service.wire.workbench import ReadPicture
from lianliankan.service.workbench.readings import PREVIEW_SIDE, reading_view
from lianliankan.service.workbench.workbench import Region
from lianliankan.vision import read_picture
from lianliankan.vision.load import load_picture

if TYPE_CHECKING:
    from PIL.Image import Image


def read_screenshot(data: bytes, region: Region | None, rows: int | None, cols: int | None) -> ReadPicture:
    """A picture with no board in it still comes back, so that the user can draw the region on it."""
    preview = load_picture(data)
    width, height = preview.size
    preview.thumbnail((PREVIEW_SIDE, PREVIEW_SIDE))
    answer: ReadPicture = {
        "preview": _data_url(preview),
        "width": preview.width,
        "height": preview.height,
        "reading": None,
        "problem": None,
    }
    try:
        # The page asks about the rules, so no note is to say that they were assumed.
        reading = read_picture(data, rows=rows, cols=cols, crop=region and _crop(region, width, height), rules=Rules())
    except PictureError as error:
        if isinstance(error.__cause__, ImportError):
            raise
        return {**answer, "problem": message_view(error)}
    check_showable(reading.board)
    scales = preview.width / width, preview.height / height, 1
    homography = [[value * scale for value in row] for row, scale in zip(reading.homography, scales, strict=True)]
    return {**answer, "reading": reading_view(reading.board.grid, reading.doubtful, reading.notes, homography)}


def _crop(region: Region, width: int, height: int) -> tuple[int, int, int, int]:
    left, top, right, bottom = region
    return round(left * width), round(top * height), round((right - left) * width), round((bottom - top) * height)


def _data_url(picture: Image) -> str:
    file = io.BytesIO()
    picture.save(file, "JPEG", quality=92, subsampling=0)
    return "data:image/jpeg;base64," + base64.b64encode(file.getvalue()).decode()
