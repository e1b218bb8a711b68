"""A screenshot of a made-up game, whose true board is known."""

import io

import resvg_py
from PIL import Image, ImageDraw

from lianliankan.art import assign_faces


def screenshot(board, cell=64, margin=90):
    """PNG bytes. The tiles wear the project's own pictures, in a style that is not the project's."""
    picture = Image.new("RGB", (board.cols * cell + 2 * margin, board.rows * cell + 2 * margin), "#27406b")
    faces = assign_faces(board.tiles().values())
    gap, inset = cell // 20, cell // 7
    for (row, col), kind in board.tiles().items():
        x, y = margin + col * cell, margin + row * cell
        ImageDraw.Draw(picture).rectangle((x + gap, y + gap, x + cell - gap, y + cell - gap), "#fde9c8", "#a66a2c", gap)
        png = resvg_py.svg_to_bytes(svg_string=faces[kind].svg, width=cell - 2 * inset, skip_system_fonts=True)
        face = Image.open(io.BytesIO(bytes(png))).convert("RGBA")
        picture.paste(face, (x + inset, y + inset), face)
    file = io.BytesIO()
    picture.save(file, "PNG", compress_level=1)
    return file.getvalue()
