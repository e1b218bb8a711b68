"""How a game draws one tile."""

from __future__ import annotations

from dataclasses import dataclass
from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures.paint import Colour, any_colour, darker, gradient, lighter

STYLES = ("flat", "outlined", "bevelled", "rounded", "solid", "glass", "bare")
_FINE = 3  # Tiles are drawn this much larger, then scaled down.


@dataclass(frozen=True)
class TileStyle:
    name: str
    size: tuple[int, int]
    ground: Colour
    fill: float  # the face's share of the tile
    depth: int  # of a solid tile's sides, which reach into the neighbouring cells
    own_grounds: bool

    @staticmethod
    def choose(random: Random, family: str, size: tuple[int, int]) -> TileStyle:
        needs_ground = family in ("mahjong", "letters", "portraits")
        name = random.choice(STYLES[:5] if needs_ground else STYLES)
        dark = not needs_ground and random.random() < 0.15
        ground = any_colour(random, (0, 0.3), (0.15, 0.35) if dark else (0.85, 1))
        fill = random.uniform(0.86, 1) if family == "portraits" else random.uniform(0.66, 0.92)
        depth = round(size[0] * random.uniform(0.07, 0.16)) if name == "solid" else 0
        return TileStyle(name, size, ground, fill, depth, family != "mahjong" and random.random() < 0.12)

    def draw(self, face: Image.Image, random: Random) -> Image.Image:
        width, height, depth = (_FINE * side for side in (*self.size, self.depth))
        ground = any_colour(random, (0.1, 0.45), (0.85, 1)) if self.own_grounds else self.ground
        tile = Image.new("RGBA", (width + depth, height + depth))
        draw = ImageDraw.Draw(tile)
        box, line = (0, 0, width - 1, height - 1), max(_FINE, width // 28)
        if self.name == "flat":
            draw.rectangle(box, ground)
        elif self.name == "outlined":
            draw.rectangle(box, ground, darker(ground, 0.75), line)
        elif self.name == "bevelled":
            draw.rectangle(box, darker(ground, 0.45))
            draw.polygon([(0, 0), (width, 0), (0, height)], lighter(ground, 0.7))
            inner = width - 4 * line, height - 4 * line
            tile.paste(gradient(inner, ground, darker(ground, 0.15)), (2 * line, 2 * line))
        elif self.name == "rounded":
            draw.rounded_rectangle(box, width // 5, darker(ground, 0.35))
            draw.rounded_rectangle((0, 0, width - 1, height - 2 * line), width // 5, ground)
        elif self.name == "solid":
            for step in range(depth, 0, -1):
                side = darker(ground, 0.3) if step < depth / 2 else (60, 120, 80)
                draw.rounded_rectangle((step, step, width - 1 + step, height - 1 + step), width // 12, side)
            draw.rounded_rectangle(box, width // 12, ground, darker(ground, 0.4), _FINE)
        elif self.name == "glass":
            draw.rounded_rectangle(box, width // 7, (*ground, 110), (*ground, 200), line)
        across = round(width * self.fill)
        shown = face.resize((min(across, round(height * self.fill)), round(min(height, 1.25 * width) * self.fill)))
        tile.alpha_composite(shown, ((width - shown.width) // 2, (height - shown.height) // 2))
        return tile.reduce(_FINE)
