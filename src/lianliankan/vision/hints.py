"""Check what a caller says about a board: its size, and the region that holds it."""

from collections.abc import Collection
from numbers import Integral, Real

from lianliankan.errors import PictureError, require_type
from lianliankan.messages import Message

Box = tuple[int, int, int, int]

WORKING_PIXELS = 2_300_000  # A larger region is shrunk to this, which keeps a phone's screen nearly whole.
_MOST_LINES = 200  # far more than a screen can show


def check_counts(rows: int | None, cols: int | None) -> None:
    for name, lines, count in ("rows", "rows", rows), ("cols", "columns", cols):
        require_type(isinstance(count, Integral | None), name, "a whole number", count)
        if count is not None and not 1 <= count <= _MOST_LINES:
            raise PictureError(f"The number of {lines} must be from 1 to {_MOST_LINES}, not {count}.")


def region_of(crop: Box | None, picture_width: int, picture_height: int) -> Box:
    """The part of the crop that lies in the picture, as (left, top, right, bottom)."""
    x, y, width, height = (round(value) for value in crop or (0, 0, picture_width, picture_height))
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + width, picture_width), min(y + height, picture_height)
    if left >= right or top >= bottom:
        text = "The crop {crop} (x, y, width, height) holds none of the picture, which is {width} × {height} pixels."
        crop_text, size = f"{x},{y},{width},{height}", {"width": picture_width, "height": picture_height}
        raise PictureError(Message("picture.empty_crop", text, crop=crop_text, **size))
    return left, top, right, bottom


def check_crop(crop: Box | None) -> None:
    is_box = isinstance(crop, Collection) and len(crop) == 4 and all(isinstance(value, Real) for value in crop)
    require_type(is_box or not crop, "crop", "(x, y, width, height)", crop)
