"""Read a later frame of a game by the grid and the kinds of an earlier reading."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from itertools import count, product

import cv2
import numpy as np
from PIL.Image import Image

from lianliankan.core.board import Board
from lianliankan.core.cells import Cell, Content
from lianliankan.errors import PictureError
from lianliankan.messages import Message
from lianliankan.vision.arrays import Array, length, rows_of, stacked, translation, unit_rows
from lianliankan.vision.findings import Found, Homography
from lianliankan.vision.landmarks import Landmarks, likely_moves
from lianliankan.vision.legend import Legend
from lianliankan.vision.patches import CENTRE, INNER, detail_of, edges_of
from lianliankan.vision.sheets import Sheet

_UNCHANGED = 8.0  # grey levels
_CLEAR_LEAD = 0.03
_IN_PLACE = 0.6  # the share of landmarks
_ALIGNED = 0.9  # pixels of a patch
_MOVED = Message("picture.moved", "The board has moved in the picture, and was read where it is now.")
_FOUND_ANEW = Message("picture.found_anew", "The earlier grid does not fit this picture, so it was found anew.")
_LOST = Message("picture.lost", "The board of the earlier reading is not in this picture.")


@dataclass(frozen=True)
class _Look:
    """What a frame shows with the grid laid in one place."""

    found: Found
    clear: int  # tiles that are plain to see
    outside: int  # tiles just off the board
    is_aligned: bool
    landmarks: float | None

    @property
    def fits(self) -> bool:
        """Whether this is the earlier game's board, all of it."""
        tiles = len(self.found.contents)
        if self.outside or len(self.found.covered) > 4 + tiles / 4:
            return False
        return self.is_aligned if tiles else (self.landmarks or 0) > _IN_PLACE

    @property
    def merit(self) -> float:
        return (self.clear + len(self.found.contents) + 1) * (0.5 + (self.landmarks or 0)) * (1 if self.fits else 0.1)


class Memory:
    """A reading's picture and what it taught. Later readings pass it on, so that errors do not add up."""

    def __init__(self, picture: Image, homography: Homography, board: Board, doubtful: Collection[Cell]) -> None:
        sheet = Sheet(picture, np.array(homography, float), board.rows, board.cols)
        cells = product(range(board.rows), range(board.cols))
        contents = {cell: board[cell] for cell in cells if board[cell] is not None}
        if not contents:
            raise PictureError("The earlier reading has no tiles to learn from.")
        self._sheet, self._contents, self._doubtful = sheet, contents, frozenset(doubtful)
        self._legend, self._landmarks = Legend(sheet, contents, doubtful), Landmarks(sheet)
        self._cells = list(product(range(-1, sheet.rows + 1), range(-1, sheet.cols + 1)))
        self._patches = sheet.patches(self._cells, self._legend.zoom)
        self._is_on_board = np.array([0 <= row < sheet.rows and 0 <= col < sheet.cols for row, col in self._cells])
        self._held_tile = np.array([cell in contents for cell in self._cells])
        # What passes for a tile where the reading has none, such as a panel's copy of one, is part of the window.
        self._is_decoy = ~self._held_tile
        self._is_decoy[self._is_decoy] = self._legend.match(self._patches[self._is_decoy]).is_tile
        self._detail = float(np.median(detail_of(edges_of(self._patches[self._held_tile]))))

    def follow(self, picture: Image, homography: Homography, search: Callable[[], Found]) -> tuple[Found, Memory | None]:
        """The board in a later frame, where it last lay by `homography`; and this memory, if it still serves."""
        to_picture = np.array(homography, float)
        here = self._look(picture, to_picture)
        if here.fits and (here.landmarks is None or here.landmarks > _IN_PLACE):
            return here.found, self
        places = [translation(*move) @ self._sheet.to_picture for move in likely_moves(self._sheet, picture)]
        others = [self._look(picture, place) for place in places if np.abs(place - to_picture).max() > 0.75]
        best = max([here, *others], key=lambda look: look.merit)
        if best.fits:
            return best.found if best is here else replace(best.found, remarks=(_MOVED,)), self
        try:
            anew = self._found_anew(picture)
        except PictureError:
            if here.landmarks is None and not here.found.contents and not here.found.covered and not here.outside:
                return here.found, self  # An empty board on a plain ground has nothing to show where it is.
            raise
        return anew, None

    def _look(self, picture: Image, to_picture: Array) -> _Look:
        sheet = replace(self._sheet, picture=picture, to_picture=to_picture)
        patches = sheet.patches(self._cells, self._legend.zoom)
        is_shown = sheet.shows(np.array(self._cells)[:, ::-1] + 0.5)
        difference = cv2.absdiff(patches, self._patches)[INNER]
        has_changed = is_shown & (rows_of(difference).max(axis=1) > _UNCHANGED)
        kept = {self._cells[index] for index in np.flatnonzero(is_shown & ~has_changed)}
        contents = {cell: kind for cell, kind in self._contents.items() if cell in kept}
        unclear = set(self._doubtful & kept)

        changed = np.flatnonzero(has_changed)
        matches = self._legend.match(patches[changed])
        is_tile = matches.is_tile & ~(self._is_decoy[changed] & ~(matches.is_plain_to_see & self._is_on_board[changed]))
        on_board = self._is_on_board[changed]
        for index in np.flatnonzero(is_tile & on_board):
            cell = self._cells[changed[index]]
            contents[cell] = matches.kinds[index]
            if matches.lead[index] < _CLEAR_LEAD:
                unclear.add(cell)
        clear = len(contents) - int(np.sum(is_tile & on_board & ~matches.is_plain_to_see))
        offsets = matches.offset[is_tile & on_board]
        is_aligned = len(offsets) < len(contents) or not len(offsets) or np.abs(np.median(offsets, axis=0)).max() < _ALIGNED
        covered = {self._cells[index] for index in np.flatnonzero(self._is_on_board & ~is_shown)}
        found = Found(sheet.rows, sheet.cols, contents, to_picture, frozenset(unclear), frozenset(covered))
        outside = int(np.sum(is_tile & ~on_board & matches.is_plain_to_see))
        return _Look(found, clear, outside, bool(is_aligned), self._landmarks.kept_in(sheet))

    def _found_anew(self, picture: Image) -> Found:
        raise PictureError(_LOST)
