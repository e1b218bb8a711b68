"""A picture of what each stage of the screenshot reader saw."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from typing import Any

import numpy as np
from PIL import Image, ImageDraw

from lianliankan.drawing import primitives, theme
from lianliankan.drawing.labels import kind_colour
from lianliankan.vision.arrays import Array, project
from lianliankan.vision.choose.grid_reading import DOUBTFUL, GridReading
from lianliankan.vision.grid.cells import Grid
from lianliankan.vision.grid.repeats import Repeats
from lianliankan.vision.kinds.joining import Joining
from lianliankan.vision.tiles.occupancy import Occupancy
from lianliankan.vision.trace import Trace

_MOST_REPEATS = 600  # More would hide the picture.
_OUTLINE = np.array([[0, 0], [1, 0], [1, 1], [0, 1], [0, 0]]) * 0.9 + 0.05
_STRIP = 24  # pixels for the caption
_GREEN = "#00c040"


def stage_pictures(trace: Trace) -> Iterator[tuple[str, Image.Image]]:
    """Each stage's name and picture, in the order of the work."""
    loaded = Image.fromarray(trace[0][1])
    for stage, rounds in groupby(trace, key=lambda step: step[0]):
        *_, (_, seen) = rounds  # The last round of a stage is its verdict.
        picture = Image.new("RGB", (loaded.width, loaded.height + _STRIP), theme.FELT)
        picture.paste(loaded)
        if isinstance(seen, Repeats):
            caption = _repeats(picture, seen)
        elif isinstance(seen, Grid):
            caption = _grid(picture, seen)
        elif isinstance(seen, Occupancy):
            caption = _tiles(picture, seen)
        elif isinstance(seen, Joining):
            caption = _joins(picture, seen)
        elif isinstance(seen, GridReading):
            caption = _kinds(picture, seen)
        else:
            caption = f"{loaded.width} x {loaded.height} pixels"
        ImageDraw.Draw(picture).text((6, loaded.height + 4), caption, theme.IVORY, primitives.font(14))
        yield stage, picture


def _repeats(picture: Image.Image, repeats: Repeats) -> str:
    shown, pen = repeats[np.argsort(-repeats.weight)[:_MOST_REPEATS]], ImageDraw.Draw(picture)
    for line in np.hstack([shown.start, shown.end]).tolist():
        pen.line(line, "magenta")
    return f"The {len(shown)} weightiest of {len(repeats)} repeats"


def _grid(picture: Image.Image, grid: Grid) -> str:
    is_linked = grid.is_linked(reach=0.5)
    _outline(picture, grid.to_picture, grid.cells[~is_linked], theme.BLUE, 1)
    _outline(picture, grid.to_picture, grid.cells[is_linked], _GREEN)
    return f"{len(grid.cells)} cells; green where a repeat fits the grid"


def _tiles(picture: Image.Image, tiles: Occupancy) -> str:
    faces = tiles.faces
    _outline(picture, faces.grid.to_picture, faces.cells[~tiles.is_tile], theme.BLUE, 1)
    _outline(picture, faces.grid.to_picture, faces.cells[tiles.is_tile], _GREEN)
    for place, chance in zip(faces.cells, tiles.chance, strict=True):
        if DOUBTFUL < chance < 1 - DOUBTFUL:
            x, y = project(faces.grid.to_picture, place).tolist()
            primitives.badge(picture, (x, y), f"{chance:.0%}", "orange", 14)
    return "Green: tiles. Blue: ground. Orange: the chance of a tile, where it is unsure"


def _joins(picture: Image.Image, joining: Joining) -> str:
    faces, chance = joining.faces, joining.chance
    best = joining.pairs[chance.argmax()]
    for group, colour in zip(best, ("orange", _GREEN), strict=True):
        _outline(picture, faces.grid.to_picture, faces.cells[joining.groups[group]], colour)
    return f"The likeliest two groups left to be one kind: {chance.max():.0%}"


def _kinds(picture: Image.Image, seen: GridReading) -> str:
    _outline(picture, seen.to_picture, seen.doubtful, theme.RED)
    for place, kind in seen.kinds.items():
        x, y = project(seen.to_picture, np.array(place)).tolist()
        primitives.badge(picture, (x, y), str(kind + 1), kind_colour(kind), 14)
    return f"{len(seen.kinds)} tiles; right grid {seen.has_grid:.0%}, exact {seen.is_exact:.0%}; red is doubtful"


def _outline(picture: Image.Image, to_picture: Array, places: Iterable[Any], colour: str, width: int = 2) -> None:
    pen = ImageDraw.Draw(picture)
    for place in places:
        pen.line(project(to_picture, np.array(place) + _OUTLINE).ravel().tolist(), colour, width)
