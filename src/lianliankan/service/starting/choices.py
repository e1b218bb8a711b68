"""What there is to choose from for a new game."""

from functools import cache

from lianliankan.core.cells import WALL
from lianliankan.core.rules import SHIFTS
from lianliankan.dealer import DIFFICULTIES, load_shape, shape_names
from lianliankan.game.modes.classic import LEVELS, Level
from lianliankan.game.modes.free import MAX_SIZE, MIN_SIZE, default_size
from lianliankan.game.traditional import SIZE, TRADITIONAL
from lianliankan.service.wire import answers


@cache
def choices_view(upright: bool) -> answers.Choices:
    return {
        "shifts": list(SHIFTS),
        "difficulties": list(DIFFICULTIES),
        "shapes": [_shape_view(name) for name in shape_names()],
        "min_size": MIN_SIZE,
        "max_size": MAX_SIZE,
        "default_size": default_size(upright),
        "levels": [_level_view(number, level, upright) for number, level in enumerate(LEVELS, 1)],
        "traditional": {"name": TRADITIONAL, "rows": SIZE[0], "cols": SIZE[1], "grid": ["X" * SIZE[1]] * SIZE[0]},
    }


def _shape_view(name: str) -> answers.Shape:
    shape = load_shape(name)
    grid = ["".join("." if cell is None else "#" if cell is WALL else "X" for cell in row) for row in shape.grid]
    return {"name": name, "rows": shape.rows, "cols": shape.cols, "grid": grid}


def _level_view(number: int, level: Level, upright: bool) -> answers.Level:
    recipe = level.recipe(upright)
    return {
        "level": number,
        "shift": level.shift,
        "rows": recipe.rows,
        "cols": recipe.cols,
        "difficulty": level.difficulty,
        "limit_ms": level.limit_ms(upright),
    }
