"""Ways of drawing a game that the measured generator lacks. The reader's classifiers learn from both."""

from __future__ import annotations

from dataclasses import replace
from functools import cache
from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageEnhance, ImageFilter

from benchmarks.pictures import art, surroundings
from benchmarks.pictures.paint import any_colour, darker, font, gradient, hsv, lighter, mix
from benchmarks.pictures.scene import Cell, Scene, deal, window
from benchmarks.pictures.tiles import TileStyle

_PLAIN_GROUNDS = (255, 255, 255), (240, 240, 240), (0, 0, 0), (212, 208, 200)


def _blank(colour=(0, 0, 0, 0)) -> Image.Image:
    return Image.new("RGBA", (art.SIZE, art.SIZE), colour)


def _logos(random: Random) -> list[Image.Image]:
    """Thin words and bars among bold badges."""
    faces = random.sample(art.shipped("ink"), 8) + random.sample(art.shipped("food"), 8)
    for _ in range(14):
        pen = ImageDraw.Draw(face := _blank())
        ink, word = any_colour(random, value=(0, 0.8)), "".join(random.sample("ABEGHKMNORSTUVXZ", random.randint(2, 5)))
        if random.random() < 0.5:
            top = random.choice([0, 20, 40])
            random.choice([pen.ellipse, pen.rectangle])((0, top, 127, 127 - top), random.choice([None, ink]), ink, 4)
        pen.text((64, 64), word, any_colour(random), font(170 // len(word)), "mm", stroke_width=1, stroke_fill=ink)
        faces.append(face)
    return faces


def _photos(random: Random) -> list[Image.Image]:
    """Pictures that fill their tiles, some of them dim or nearly plain."""
    faces = []
    for figure in random.sample(art.shipped("food"), 24):
        face = gradient((art.SIZE, art.SIZE), any_colour(random), any_colour(random))
        figure = figure.resize((side := random.choice([30, 60, 128, 128, 128, 170]), side))
        face.paste(figure, [random.randint(-36, 36) + 64 - side // 2 for _ in range(2)], figure)
        faces.append(ImageEnhance.Brightness(face).enhance(random.choice([1, 1, 1, 1, 0.6, 0.2])).convert("RGBA"))
    return faces


def _colours(random: Random) -> list[Image.Image]:
    first, count, is_round = random.random(), random.randint(4, 9), random.random() < 0.3
    faces, is_shaded = [_blank() for _ in range(count)], count < 6 and random.random() < 0.6
    ends = hsv(first, 0.4, 0.95), hsv(first + 0.1, 0.9, 0.2)
    for index, face in enumerate(faces):
        pen = ImageDraw.Draw(face)
        colour = mix(*ends, index / count) if is_shaded else hsv(first + index / count, 0.85, 0.95)
        (pen.ellipse if is_round else pen.rectangle)((0, 0, 127, 127), colour)
    return faces


def _recoloured(random: Random) -> list[Image.Image]:
    """A few figures, each on several grounds."""
    first, grounds = random.random(), [random.random() / 3 + step for step in range(random.randint(2, 4))]
    figures = [figure.resize((96, 96)) for figure in random.sample(art.shipped("food"), random.randint(3, 5))]
    faces = []
    for figure, step in product(figures, grounds):
        faces.append(_blank(hsv(first + step / len(grounds), 0.6, 0.95)))
        faces[-1].alpha_composite(figure, (16, 16))
    return faces


_FAMILIES = {
    **art.FAMILIES,
    "food": lambda _: list(art.shipped("food")),
    "pictures": art.emoji,
    "labels": art.letters,
    "logos": _logos,
    "photos": _photos,
    "colours": _colours,
    "recoloured": _recoloured,
}


@cache
def _faces(family: str, variant: int) -> list[Image.Image]:
    return _FAMILIES[family](Random(variant))


def odd_game(random: Random, most: tuple[int, int]) -> tuple[Scene, Image.Image]:
    """A scene of at most so many rows and columns, and its picture."""
    family = random.choice([*_FAMILIES, "food", "logos", "mahjong", "mahjong", "letters", "photos", "colours"])
    rows, cols = (random.randint(4, lines) for lines in most)
    width = random.randint(56, 90) if family == "labels" or rows * cols < 21 else random.randint(28, 60)
    pitch = width, round(width * random.choice([1, 1, 1, 0.9, 1.15, 0.5 if family == "labels" else 1.3]))
    gap = random.choice([0, 0, 1, 2, 4, width // 8, width // 5])
    style = TileStyle.choose(random, "letters" if family == "labels" else family, (pitch[0] - gap, pitch[1] - gap))
    if family != "mahjong" and random.random() < 0.1:
        style = replace(style, own_grounds=True)
    if family in ("photos", "colours", "recoloured"):
        style = replace(style, name=random.choice(["bare", "outlined"]), fill=random.choice([1, 1, 0.92]), depth=0)
    elif family == "labels":
        style = replace(style, fill=random.uniform(14, 26) / style.size[1], own_grounds=False)
    elif random.random() < 0.15:
        style = replace(style, name="flat", depth=0)
    elif family not in ("mahjong", "letters") and random.random() < 0.3:
        style = replace(style, name="bare", fill=random.uniform(0.6, 1), depth=0)
    faces = _faces(family, random.randrange(12 if family in ("portraits", "photos") else 100))
    faces = random.sample(faces, min(len(faces), max(4, rows * cols // random.choice([2, 3, 4, 4, 4, 6, 10]))))
    tiles = deal(random, rows, cols, len(faces), random.choice([0, 0, random.uniform(0, 0.2), random.uniform(0, 0.9)]))
    may_be_blank = style.name not in ("bare", "glass") and family != "colours"
    if may_be_blank and random.random() < 0.15 + 0.35 * (family == "mahjong"):
        faces[0] = _blank()
    sprites = [style.draw(face, random) for face in faces]
    if style.name == "flat" and random.random() < 0.7:  # with faint seams
        seam = darker(style.ground, random.uniform(0.08, 0.3))
        for sprite in sprites:
            ImageDraw.Draw(sprite).rectangle((0, 0, sprite.width - 1, sprite.height - 1), outline=seam)
    if family != "colours":
        _add_odd_tiles(random, tiles, sprites, style)
    if random.random() < 0.15:
        sprites = [*map(_shadowed, sprites)]
    ground = random.choice(["flat", "flat", *["flat" if family == "colours" else b for b in surroundings.BACKGROUNDS]])
    picture, origin = window(random, ground, (cols * pitch[0], rows * pitch[1]), sprites, None)
    traits = {"mark": random.choice(["none"] * 6 + ["cursor", "cursor", "path", "hint", "selected", "tinted"])}
    scene = Scene(picture, origin, pitch, style.size, width, sprites, rows, cols, tiles, traits)
    _decorate(random, scene, style)
    if random.random() < (0.25 if family == "colours" else 0.06):
        gone = random.sample(sorted(tiles), random.randint(1, 3))
        scene = replace(scene, tiles={cell: tiles[cell] for cell in tiles if cell not in gone})
    counts = [*scene.tiles.values()]
    picture = scene.drawn(random, scene.tiles, marked=min(map(counts.count, counts)) > 1)
    if traits["mark"] == "none" and random.random() < 0.8:
        _mark(random, scene, picture, style, faces if family not in ("colours", "recoloured") else [])
    return scene, picture


def _add_odd_tiles(random: Random, tiles: dict[Cell, int], sprites: list[Image.Image], style: TileStyle) -> None:
    """Crates and bonus tiles with a frame of their own, and kinds of one tile, as the seasons are."""
    spare = random.sample(art.shipped("ink"), 8)
    for face in spare[: random.choice([0] * 8 + [1, 2])]:
        other = replace(TileStyle.choose(random, "emoji", style.size), ground=any_colour(random, value=(0.5, 1)))
        sprites.append(replace(other, depth=0).draw(face, random))
        replaced = random.choice([*tiles.values()])
        tiles |= {cell: len(sprites) - 1 for cell, kind in tiles.items() if kind == replaced}
    if len(tiles) > 30 and random.random() < 0.06:
        kinds = random.sample(sorted({*tiles.values()}), random.randint(1, 2))
        for cell, face in zip([cell for cell in tiles if tiles[cell] in kinds], spare[::-1][:6] + _logos(random)[-2:]):  # noqa: B905
            sprites.append(style.draw(face, random))
            tiles[cell] = len(sprites) - 1


def _shadowed(sprite: Image.Image) -> Image.Image:
    reach = sprite.width // 7
    result = Image.new("RGBA", (sprite.width + 2 * reach, sprite.height + 2 * reach))
    result.paste((0, 0, 0, 150), (reach, reach), sprite)
    result = result.filter(ImageFilter.GaussianBlur(reach / 2))
    result.alpha_composite(sprite)
    return result


def _decorate(random: Random, scene: Scene, style: TileStyle) -> None:
    """What lies under and around the tiles: a mat, slots, rules, ornaments, a hedge, labels and a heading."""
    pen, (width, height) = ImageDraw.Draw(scene.backdrop, "RGBA"), scene.pitch
    ring = random.random() < 0.25
    cells = [*product(range(-ring, scene.rows + ring), range(-ring, scene.cols + ring))]
    if random.random() < 0.35:
        mat = (*scene.box((-1, -1))[:2], *scene.box((scene.rows, scene.cols))[2:])
        pen.rectangle(mat, random.choice([*_PLAIN_GROUNDS, style.ground, any_colour(random)]))
    ground = scene.backdrop.getpixel(scene.origin)
    shade = random.choice([darker, lighter])(ground, random.uniform(0.08, 0.4))
    how, radius = random.choice(["none"] * 5 + ["slots", "slots", "rules", "rules", "ornaments", "chequer"]), width // 8
    rule = random.choice([None, mix(shade, (0, 0, 0), random.uniform(0.2, 1))])
    for cell in cells:
        left, top, right, bottom = box = scene.box(cell)
        x, y = (left + right) // 2, (top + bottom) // 2
        whole = (x - width // 2, y - height // 2, x - width // 2 + width, y - height // 2 + height)
        if how == "slots":
            pen.rounded_rectangle(box, radius, shade, rule)
        elif how == "rules":
            pen.rectangle(whole, outline=rule or shade)
        elif how == "ornaments":
            pen.ellipse((x - width // 6, y - width // 6, x + width // 6, y + width // 6), shade)
        elif how == "chequer":
            pen.rectangle(whole, shade if sum(cell) % 2 else ground)
    around = sorted({*product(range(-1, scene.rows + 1), range(-1, scene.cols + 1))} - {*cells})
    how, hedge = random.random(), random.choice(art.shipped("ink")).resize((int(width * random.uniform(0.5, 1)),) * 2)
    for cell in around:
        left, top, right, bottom = scene.box(cell)
        if how < 0.05:
            scene.backdrop.paste(hedge, (left, top), hedge)
        elif how < 0.12 and min(cell) < 0 <= max(cell):
            pen.text(((left + right) // 2, (top + bottom) // 2), str(max(cell) + 1), "grey", font(width // 3), "mm")
    if random.random() < 0.3:
        corner = scene.origin[0] + random.randrange(width), scene.origin[1] - random.randint(height // 4, height)
        pen.text(corner, "LINK LINK  Level 11  0:00", any_colour(random), font(random.randint(14, width)), "lb")


def _mark(random: Random, scene: Scene, picture: Image.Image, style: TileStyle, faces: list[Image.Image]) -> None:
    """Show a choice or a hint on one tile, on twins or on two others; or an effect in empty cells."""
    pen, tiles, colour = ImageDraw.Draw(picture, "RGBA"), scene.tiles, any_colour(random, (0.6, 1), (0.7, 1))
    first = random.choice(sorted(tiles))
    twins = [cell for cell in sorted(tiles) if cell != first and tiles[cell] == tiles[first]] or [first]
    chosen = random.choice([[first], *[[first, random.choice(twins)]] * 3, [first, random.choice(sorted(tiles))]])
    how = random.choice(["boxed", "lit"] * 2 + ["linked"] * 7 + ["larger", "faded", "smoke", "tooltip"])
    empty, line = sorted({*product(range(scene.rows), range(scene.cols))} - tiles.keys()), random.randint(2, 5)
    if how == "linked":
        chosen = [first, random.choice(twins)]
        ends = [((a + c) // 2, (b + d) // 2) for a, b, c, d in map(scene.box, (chosen[0], chosen[-1]))]
        y, before = random.choice([ends[0][1], min(y for _, y in ends) - scene.pitch[1]]), picture.copy()
        pen.line([ends[0], (ends[0][0], y), (ends[1][0], y), ends[1]], colour, line)
        for left, top, right, bottom in map(scene.box, tiles.keys() - {*chosen}):
            picture.paste(before.crop((left, top, right + 1, bottom + 1)), (left, top))
        how, chosen = "boxed", chosen[: random.randint(0, 2)]
    for cell in random.sample(empty, min(2, len(empty))) if how in ("smoke", "tooltip") else chosen:
        left, top, right, bottom = box = scene.box(cell)
        sprite, side = scene.sprites[tiles.get(cell, 0)], right - left
        if how == "boxed":
            pen.rectangle(box, outline=colour, width=line)
        elif how == "lit" and tiles[cell] < len(faces):
            sprite = replace(style, ground=colour, own_grounds=False).draw(faces[tiles[cell]], random)
            picture.paste(sprite, box[:2], sprite)
        elif how == "larger":
            picture.paste(scene.backdrop.crop(box), box[:2])
            sprite = sprite.resize([round(each * (0.9 + line / 20)) for each in sprite.size])
            picture.paste(sprite, [at - random.randint(0, side // 8) for at in box[:2]], sprite)
        elif how == "faded":
            part = picture.crop(box)
            picture.paste(ImageChops.blend(part, scene.backdrop.crop(box), line / 10), box[:2])
        elif how == "smoke":
            for _ in range(line):
                x, y, size = *(random.uniform(0.3, 0.7) * side + at for at in box[:2]), side * random.uniform(0.1, 0.25)
                pen.ellipse((x - size, y - size, x + size, y + size), lighter(colour, 0.8), "grey")
        elif how == "tooltip":
            pen.rectangle((left - line, top + line, right + line, bottom - line), lighter(colour, 0.9), "grey")
            pen.text((left, top + 2 * line), "Hint", "black", font(side // 3))
