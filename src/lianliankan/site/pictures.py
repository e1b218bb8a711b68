"""The Python side of the worker that reads a screenshot. The browser has decoded, cropped and shrunk it."""

from __future__ import annotations

import json
from typing import Any

import numpy as np

from lianliankan.errors import PictureError
from lianliankan.service.small_views import message_view
from lianliankan.service.workbench.readings import reading_view
from lianliankan.vision.pipeline import find_board


def read_pixels(rgb: Any, request: str) -> str:
    """The `reading` and `problem` of `read_picture`. `rgb` is a JavaScript array."""
    given = json.loads(request)
    pixels = np.empty((given["height"], given["width"], 3), np.uint8)
    rgb.assign_to(pixels)
    try:
        found = find_board(pixels, None, given.get("rows"), given.get("cols"))
        homography = (np.array(given["to_preview"]) @ found.homography).tolist()
        reading = reading_view(found.grid, found.doubtful, found.notes, homography)
    except PictureError as error:
        return json.dumps({"reading": None, "problem": message_view(error)})
    return json.dumps({"reading": reading, "problem": None})
