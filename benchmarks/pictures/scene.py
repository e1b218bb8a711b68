"""Put a whole picture together from a seed."""

from __future__ import annotations

from dataclasses import dataclass
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures import capture, surroundings
from benchmarks.pictures.art import FAMILIES
from benchmarks.pictures.paint import any_colour
from benchmarks.pictures.tiles import TileStyle

Cell = tuple[int, int]
MARKS = ("none", "cursor", "selected", "tinted", "path", "hint")
_ARROW = [(0, 0), (0, 17), (4, 13), (7, 20), (10, 19), (7, 12), (12, 12)]


@dataclass(frozen=True)
class Sample:
    data: bytes
    tiles: dict[Cell, int]
    traits: dict[str, str]


@dataclass(frozen=True)
class Scene:
    """One game's window, on which any position can be drawn."""

    backdrop: Image.Image
    origin: tuple[int, int]
    pitch: tuple[float, float]
    tile_size: tuple[int, int]
    cell_width: float
    sprites: list[Image.Image]
    rows: int
    cols: int
    tiles: dict[Cell, int]
    traits: dict[str, str]

    def box(self, cell: Cell) -> tuple[int, int, int, int]:
        x, y = round(self.origin[0] + cell[1] * self.pitch[0]), round(self.origin[1] + cell[0] * self.pitch[1])
        return x, y, x + self.tile_size[0] - 1, y + self.tile_size[1] - 1

    def drawn(self, random: Random, tiles: dict[Cell, int], *, marked: bool = True) -> Image.Image:
        picture = self.backdrop.copy()
        for cell in sorted(tiles):
            picture.paste(self.sprites[tiles[cell]], self.box(cell)[:2], self.sprites[tiles[cell]])
        if tiles and marked:
            _mark(random, picture, self.traits["mark"], tiles, self.box)
        return picture

    def captured(self, random: Random, picture: Image.Image) -> bytes:
        how = self.traits["capture"]
        if "scaled" in how:
            method = random.choice([Image.BILINEAR, Image.BICUBIC, Image.LANCZOS])
            picture = capture.rescaled(picture, random.uniform(max(0.55, 25 / self.cell_width), 1.6), method)
        if how == "photo":
            picture = capture.photographed(random, picture)
        if how in ("exact", "scaled"):
            return capture.encoded(picture)
        return capture.encoded(picture, "JPEG", random.randint(55, 92))


def generate(seed: int, *, screen: tuple[int, int] | None = None, empty: float | None = None, **wishes: str) -> Sample:
    """A picture and its true board. `wishes` fix traits (art, background, mark, capture) that the seed would choose."""
    random = Random(seed)
    scene = stage(random, screen=screen, empty=empty, **wishes)
    return Sample(scene.captured(random, scene.drawn(random, scene.tiles)), scene.tiles, scene.traits)


def stage(random: Random, *, screen: tuple[int, int] | None = None, empty: float | None = None, **wishes: str) -> Scene:
    traits = {
        "art": random.choices(list(FAMILIES), [3, 3, 1, 1, 1, 1, 1.5])[0],
        "background": random.choices(surroundings.BACKGROUNDS, [3, 2, 2, 3, 1])[0],
        "mark": random.choices(MARKS, [5, 2, 1.5, 1.5, 1, 0.7])[0],
        "capture": random.choices(["exact", "scaled", "jpeg", "scaled jpeg", "photo"], [2.5, 2.5, 1.5, 2, 1.5])[0],
        **wishes,
    }
    rows, cols = random.randint(5, 12), random.randint(6, 19)
    if random.random() < 0.15:
        rows, cols = min(cols, 14), min(rows, 9)
    width = random.uniform(34, min(84, 1400 / cols, 800 / rows))
    if screen:
        width = min(screen[0] * 0.7 / cols, screen[1] * 0.5 / rows)
    shape = random.uniform(1.15, 1.4) if traits["art"] == "mahjong" else random.choice([1, 1, 0.88, 1.12, 1.25])
    pitch = (width, width * shape) if random.random() < 0.4 else (round(width), round(width * shape))
    gap = random.choice([0, 0, 1, 2, round(width * 0.08), round(width * 0.16)])
    style = TileStyle.choose(random, traits["art"], (int(pitch[0]) - gap, int(pitch[1]) - gap))
    faces = FAMILIES[traits["art"]](random)
    faces = random.sample(faces, min(len(faces), max(4, rows * cols // random.choice([4, 4, 4, 6, 10]))))
    sprites = [style.draw(face, random) for face in faces]
    share = random.choice([0, random.uniform(0, 0.5), random.uniform(0.3, 0.8), 0.8]) if empty is None else empty
    tiles = deal(random, rows, cols, len(faces), share)
    traits |= {"tile": style.name, "empty": "none" if not share else "up to 50%" if share <= 0.5 else "50 to 80%"}

    board_size = round(cols * pitch[0]), round(rows * pitch[1])
    picture, origin = window(random, traits["background"], board_size, sprites, screen)
    scene = Scene(picture, origin, pitch, style.size, width, sprites, rows, cols, tiles, traits)
    if random.random() < 0.2:
        draw, shade = ImageDraw.Draw(picture, "RGBA"), random.choice([(0, 0, 0, 50), (255, 255, 255, 50)])
        for cell in product(range(rows), range(cols)):
            draw.rounded_rectangle(scene.box(cell), style.size[0] // 8, shade)
    return scene


def deal(random: Random, rows: int, cols: int, kinds: int, empty: float) -> dict[Cell, int]:
    """A full deal with pairs taken away: at random, from the outside in, or to leave columns settled downwards."""
    cells = list(product(range(rows), range(cols)))
    pairs = [index % kinds for index in range(len(cells) // 2)]
    pairs = random.sample(pairs, min(len(pairs), max(5, round(len(pairs) * (1 - empty)))))
    random.shuffle(cells)
    layout = random.choice(["scattered", "scattered", "island", "settled"])
    if layout == "island":
        cells.sort(key=lambda cell: abs(cell[0] / rows - 0.5) + abs(cell[1] / cols - 0.5) + 0.3 * random.random())
    cells = cells[: 2 * len(pairs)]
    if layout == "settled":
        cells = [(rows - 1 - sum(c == col for _, c in cells[:index]), col) for index, (_, col) in enumerate(cells)]
    return dict(zip(cells, random.sample(pairs * 2, len(cells)), strict=True))


def window(random, background, board_size, sprites, screen):
    """The picture without its tiles, and the board's top left corner in it."""
    left, top, right, bottom = (random.choice([4, 12, 30, 70]) + random.randrange(20) for _ in range(4))
    title, toolbar, panel = 28 * (random.random() < 0.6), random.choice([0, 48, 70]), random.choice([0, 0, 90, 160])
    panel_left = random.random() < 0.4
    size = left + board_size[0] + right + panel, title + toolbar + top + board_size[1] + bottom
    picture = surroundings.background(random, background, size)
    origin = left + panel * panel_left, title + toolbar + top
    if random.random() < 0.25:
        mat = origin[0] - 4, origin[1] - 4, origin[0] + board_size[0] + 3, origin[1] + board_size[1] + 3
        ImageDraw.Draw(picture, "RGBA").rounded_rectangle(mat, 8, (*any_colour(random), 170), any_colour(random), 3)
    if toolbar:
        surroundings.controls(random, picture, (2, title, size[0] - 2, title + toolbar), sprites)
    if panel:
        x = 0 if panel_left else size[0] - panel
        surroundings.controls(random, picture, (x, title + toolbar + 2, x + panel, size[1] - 2), sprites)
    if title:
        surroundings.title_bar(random, picture, (0, 0, size[0] - 1, size[1] - 1))
    if not screen and random.random() < 0.75:
        return picture, origin
    screen = screen or (size[0] + random.randint(60, 400), size[1] + random.randint(60, 200))
    desktop = surroundings.background(random, random.choice(surroundings.BACKGROUNDS), screen)
    surroundings.controls(random, desktop, (0, screen[1] - 48, screen[0], screen[1]), sprites)
    x, y = random.randint(0, max(0, screen[0] - size[0])), random.randint(0, max(0, screen[1] - size[1] - 48))
    desktop.paste(picture, (x, y))
    return desktop, (origin[0] + x, origin[1] + y)


def _mark(random, picture, mark, tiles, box) -> None:
    draw = ImageDraw.Draw(picture, "RGBA")
    cell = random.choice(sorted(tiles))
    twin = random.choice([other for other in sorted(tiles) if other != cell and tiles[other] == tiles[cell]])
    left, top, right, bottom = box(cell)
    colour, line = any_colour(random, (0.8, 1), (0.8, 1)), max(2, (right - left) // 16)
    if mark in ("tinted", "hint"):
        strength = random.randint(50, 120)
        for marked in [cell, twin] if mark == "hint" else [cell]:
            draw.rectangle(box(marked), (*colour, strength))
    if mark in ("selected", "path"):
        draw.rectangle(box(cell), outline=colour, width=line)
    if mark == "path":
        (x1, y1), (x2, y2) = (((a + c) // 2, (b + d) // 2) for a, b, c, d in (box(cell), box(twin)))
        # A real path crosses no tile but its ends, so the tiles on its way are painted back.
        before = picture.copy()
        draw.line([(x1, y1), (x1, y2), (x2, y2)], colour, line)
        for other in tiles.keys() - {cell, twin}:
            x, y, last_x, last_y = box(other)
            picture.paste(before.crop((x, y, last_x + 1, last_y + 1)), (x, y))
    if mark == "cursor" or (mark in ("selected", "tinted") and random.random() < 0.5):
        x, y = (low + (high - low) * random.uniform(0.2, 0.7) for low, high in ((left, right), (top, bottom)))
        zoom = random.uniform(1, 1.5)
        draw.polygon([(x + dx * zoom, y + dy * zoom) for dx, dy in _ARROW], "white", "black")
