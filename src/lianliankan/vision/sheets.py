"""Cut a picture along a grid that is already known. This is all the pixel work that a later frame needs."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from PIL.Image import Image

from lianliankan.core.cells import Cell
from lianliankan.vision.arrays import Array, blur, length, project, rectified, scaling, translation
from lianliankan.vision.patches import CHROMA_GAIN, SIDE

BORDER = 2  # cells around the board that a sheet also shows

_GAIN = np.tile(CHROMA_GAIN, (SIDE, SIDE, 1))  # NumPy is slow to repeat so short an axis.


@dataclass(frozen=True)
class Sheet:
    """A board's part of a picture, with a border."""

    picture: Image
    to_picture: Array  # from (column, row) to picture points
    rows: int
    cols: int

    @property
    def outline(self) -> Array:
        """The picture points at the corners of the border."""
        corners = np.array([[0, 0], [1, 0], [1, 1], [0, 1]]) * (np.array([self.cols, self.rows]) + 2 * BORDER) - BORDER
        return project(self.to_picture, corners)

    @property
    def pitch(self) -> float:
        return float(length(self.outline[1] - self.outline[0])) / (self.cols + 2 * BORDER)

    @cached_property
    def flat(self) -> Array:
        """The pixels in luma and chroma, SIDE to a cell."""
        return self._flat(SIDE)

    @cached_property
    def _fine(self) -> Array:
        return self._flat(2 * SIDE)

    def patches(self, cells: list[Cell], close: bool = False) -> Array:
        """The cells' faces. From close up, only their middles."""
        rows, columns = np.array(cells, int).reshape(-1, 2).T + BORDER
        flat, side = (self._fine, 2 * SIDE) if close else (self.flat, SIDE)
        middle = slice((side - SIDE) // 2, (side + SIDE) // 2)
        grid = flat.reshape(self.rows + 2 * BORDER, side, self.cols + 2 * BORDER, side, 3)
        return np.asarray(grid[rows, middle, columns, middle] * _GAIN)

    def shows(self, places: Array) -> Array:
        """Whether each (column, row) lies in the picture."""
        points = project(self.to_picture, places)
        return np.asarray(((points >= 0) & (points <= self.picture.size)).all(axis=-1))

    def _flat(self, side: int) -> Array:
        low = np.floor(self.outline.min(axis=0)).clip(0, np.array(self.picture.size) - 1).astype(int)
        high = np.ceil(self.outline.max(axis=0)).clip(low + 1, self.picture.size).astype(int)
        shrink = max(1, int(self.pitch / side / 1.5))
        box = tuple(np.append(low, high).tolist())
        part = self.picture.reduce(shrink, box) if shrink > 1 else self.picture.crop(box)
        # Smoothed, so that a tile's samples hardly depend on where it fell among the pixels.
        smooth = blur(np.asarray(part), max(0.75, 0.65 * self.pitch / shrink / side))
        to_part = translation(-0.5, -0.5) @ scaling(1 / shrink, 1 / shrink) @ translation(*-low) @ self.to_picture
        size = np.array([self.cols, self.rows]) + 2 * BORDER
        return cv2.cvtColor(rectified(smooth, to_part @ translation(-BORDER, -BORDER), size, side), cv2.COLOR_RGB2YCrCb)
