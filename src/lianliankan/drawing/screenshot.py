"""Drawings over the user's own picture: what the reader saw, and the moves that clear it."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING

from PIL import Image, ImageDraw, ImageStat

from lianliankan.core.cells import WALL, Cell, column_name
from lianliankan.drawing import animation, primitives, theme
from lianliankan.drawing.labels import kind_colour
from lianliankan.drawing.marks import move_numbers, numbered_caption
from lianliankan.drawing.primitives import Point
from lianliankan.drawing.svg import CAPTION_HEIGHT
from lianliankan.drawing.view import check_drawable
from lianliankan.solver import Result

if TYPE_CHECKING:
    from lianliankan.vision import Reading

_STILL_SIDE = 2600
# A picture is enlarged until its cells are this wide, to leave room for the badges.
_STILL_PITCH, _ANIMATION_PITCH = 52, 32
_SAME_COLOUR = 24


def reading_picture(reading: Reading) -> Image.Image:
    """Each tile with the kind that it was read as; doubtful cells in a red frame."""
    canvas = _Canvas(reading, _STILL_SIDE, _STILL_PITCH)
    board, picture = reading.board, canvas.picture
    tiles = board.tiles()
    colours = {kind: kind_colour(index) for index, kind in enumerate(dict.fromkeys(tiles.values()))}
    for cell in canvas.cells:
        primitives.stroke(picture, canvas.outline(cell), theme.BLUE, 1)
    canvas.frame(reading.doubtful)
    for cell in canvas.cells:
        doubt = "?" if cell in reading.doubtful else ""
        text = ("#" if board[cell] is WALL else tiles.get(cell, "")) + doubt
        if text:
            canvas.badge(cell, text, theme.RED if doubt else colours.get(text, theme.IVORY))
    doubts = f"{len(reading.doubtful)} doubtful, in red" if reading.doubtful else "no cell is doubtful"
    return canvas.captioned(f"{board.rows} x {board.cols}, {len(tiles)} tiles of {len(colours)} kinds; {doubts}")


def numbered_picture(reading: Reading, result: Result) -> Image.Image:
    """Each tile with the number of the move that takes it. Ten moves in a row share a colour, to be found faster."""
    canvas = _Canvas(reading, _STILL_SIDE, _STILL_PITCH)
    canvas.frame(reading.doubtful)
    for cell, number in move_numbers(reading.board, result.best_moves).items():
        canvas.badge(cell, str(number), kind_colour(number // 10) if number >= 10 else theme.GOLD)
    return canvas.captioned(numbered_caption(reading.board, result) + "; red is doubtful" * bool(reading.doubtful))


def picture_gif(reading: Reading, result: Result) -> bytes:
    """The best moves played with tiles cut from the picture itself."""
    board = reading.board
    check_drawable(board)
    canvas = _Canvas(reading, animation.LONGEST_SIDE, _ANIMATION_PITCH)
    tiles = {cell: canvas.cut_out(cell) for cell in board.tiles()}
    background, colour = canvas.picture.copy(), canvas.empty_colour()
    # Empty cells are painted too: the tiles' shadows lie in them.
    for cell in canvas.cells:
        if board[cell] is not WALL:
            ImageDraw.Draw(background).polygon(canvas.corners(cell), colour)
    return animation.animate(animation.Sprites(background, tiles, canvas.centre, canvas.corners), board, result)


class _Canvas:
    """The picture at a handy size, with coordinates, and extended where the ring or the caption would not fit."""

    def __init__(self, reading: Reading, longest_side: int, least_pitch: int) -> None:
        self._reading = reading
        board, source = reading.board, reading.picture
        self.cells = [(row, col) for row in range(board.rows) for col in range(board.cols)]
        top_left, top_right, _, bottom_left = reading.corners((board.rows // 2, board.cols // 2))
        pitch = min(math.dist(top_left, top_right), math.dist(top_left, bottom_left))
        ring = [point for row in (-1, board.rows) for col in (-1, board.cols) for point in reading.corners((row, col))]
        box = primitives.bounds([*ring, (0, 0), source.size])
        if pitch * longest_side / _longest(box) < least_pitch:
            # Shrunk whole, the picture would leave the board too small, so keep the board alone.
            box = primitives.bounds(ring)
        self._scale = min(max(1, least_pitch / pitch), longest_side / _longest(box))
        self._origin = box[:2]
        self.pitch = pitch * self._scale
        region = Image.new("RGB", (box[2] - box[0], box[3] - box[1]), theme.FELT)
        region.paste(source, (-box[0], -box[1]))
        width, height = round(region.width * self._scale), round(region.height * self._scale)
        self._caption_size = max(16, width // 80)
        self._strip = round(CAPTION_HEIGHT * 1.2 * self._caption_size / 16)
        self.picture = Image.new("RGB", (width, height + self._strip), theme.FELT)
        self.picture.paste(region.resize((width, height), Image.Resampling.LANCZOS))
        self._draw_coordinates()

    def corners(self, cell: Cell) -> list[Point]:
        left, top = self._origin
        return [((x - left) * self._scale, (y - top) * self._scale) for x, y in self._reading.corners(cell)]

    def outline(self, cell: Cell) -> list[Point]:
        corners = self.corners(cell)
        return [*corners, corners[0]]

    def centre(self, cell: Cell) -> Point:
        left, top, right, bottom = primitives.bounds(self.corners(cell))
        return (left + right) / 2, (top + bottom) / 2

    def frame(self, cells: tuple[Cell, ...]) -> None:
        primitives.outlined(self.picture, [*map(self.outline, cells)], theme.RED, self.pitch / 13)

    def badge(self, cell: Cell, text: str, colour: str) -> None:
        x, y = self.corners(cell)[0]
        primitives.badge(self.picture, (x + 2, y + 2), text, colour, max(13, self.pitch * 0.38))

    def captioned(self, caption: str) -> Image.Image:
        width, height = self.picture.size
        size = self._caption_size
        while size > 8 and primitives.font(size).getlength(caption) > width - 12:
            size -= 1
        primitives.write(self.picture, (width / 2, height - self._strip / 2), caption, theme.IVORY, size)
        return self.picture

    def cut_out(self, cell: Cell) -> Image.Image:
        corners = self.corners(cell)
        left, top, right, bottom = primitives.bounds(corners)
        tile = self.picture.crop((left, top, right, bottom))
        mask = Image.new("L", tile.size)
        ImageDraw.Draw(mask).polygon([(x - left, y - top) for x, y in corners], 255)
        tile.putalpha(mask)
        return tile

    def empty_colour(self) -> str:
        """What a tile leaves behind: the colour of the picture's own empty cells, if they share one."""
        empty = [cell for cell in self.cells if self._reading.board[cell] is None]
        if not empty:
            return theme.FELT_DARK
        medians = [ImageStat.Stat(self.picture.crop(primitives.bounds(self.corners(cell)))).median for cell in empty]
        typical = sorted(medians, key=sum)[len(medians) // 2]
        alike = sum(math.dist(median, typical) < _SAME_COLOUR for median in medians)
        return "#{:02x}{:02x}{:02x}".format(*typical) if alike > len(medians) * 0.75 else theme.FELT_DARK

    def _draw_coordinates(self) -> None:
        board, height = self._reading.board, max(13, self.pitch * 0.36)
        names = {(-1, col): column_name(col) for col in range(board.cols)}
        names |= {(row, -1): str(row + 1) for row in range(board.rows)}
        for cell, name in names.items():
            x, y = self.centre(cell)
            # Towards the ring's outer edge, clear of the paths along its middle.
            x, y = (x, y - self.pitch * 0.28) if cell[0] < 0 else (x - self.pitch * 0.26, y)
            primitives.stroke(self.picture, [(x - height / 8, y), (x + height / 8, y)], theme.FELT_DARK, height)
            primitives.write(self.picture, (x, y), name, theme.IVORY, round(height * 0.68))


def _longest(box: tuple[int, int, int, int]) -> int:
    return max(box[2] - box[0], box[3] - box[1])
