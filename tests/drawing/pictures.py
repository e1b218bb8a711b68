"""A plain screenshot of a board, with its true reading."""

from PIL import Image, ImageDraw

from lianliankan import Board
from lianliankan.vision import Reading

PITCH, MARGIN = 60, 90
BACKGROUND = (40, 40, 110)
COLOURS = {"1": (220, 30, 30), "2": (20, 160, 40), "3": (30, 120, 240), "4": (200, 40, 220)}


def centre(cell):
    return MARGIN + cell[1] * PITCH + PITCH // 2, MARGIN + cell[0] * PITCH + PITCH // 2


def reading_of(board: Board, doubtful=()):
    picture = Image.new("RGB", (board.cols * PITCH + 2 * MARGIN, board.rows * PITCH + 2 * MARGIN), BACKGROUND)
    draw = ImageDraw.Draw(picture)
    for cell, kind in board.tiles().items():
        x, y = centre(cell)
        draw.rounded_rectangle((x - 28, y - 28, x + 27, y + 27), 6, "ivory", "gray", 2)
        draw.regular_polygon((x, y, 20), 2 + int(kind), fill=COLOURS[kind], outline="black")
    return Reading(board, tuple(doubtful), (), picture, ((PITCH, 0, MARGIN), (0, PITCH, MARGIN), (0, 0, 1)))
