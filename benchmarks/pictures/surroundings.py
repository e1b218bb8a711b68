"""What lies behind and around a board: backgrounds, window frames, toolbars and side panels."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures.art import shipped
from benchmarks.pictures.paint import any_colour, clouds, darker, font, gradient, lighter

BACKGROUNDS = ("flat", "gradient", "clouds", "scenery", "pattern")
_WORDS = ["Game", "Level 12", "Score 4080", "Time 03:33", "Hint", "Shuffle", "Pause", "Options", "Help", "Best 9900"]

Box = tuple[int, int, int, int]


def background(random: Random, name: str, size: tuple[int, int]) -> Image.Image:
    colour = any_colour(random)
    if name == "gradient":
        return gradient(size, colour, any_colour(random))
    if name == "clouds":
        return clouds(random, size, random.randint(3, 6))
    if name == "scenery":
        return _scenery(random, size)
    picture = Image.new("RGB", size, colour)
    if name == "pattern":
        draw, step = ImageDraw.Draw(picture), random.randint(10, 70)
        motif = random.choice([draw.ellipse, draw.rectangle])
        ink = random.choice([darker, lighter])(colour, random.uniform(0.08, 0.3))
        for y in range(0, size[1], step):
            for x in range(step // 2 * (y // step % 2), size[0], step):
                motif((x, y, x + step // 2, y + step // 2), ink)
    return picture


def _scenery(random: Random, size: tuple[int, int]) -> Image.Image:
    """A busy picture: rough texture, hard-edged shapes and large cartoon figures."""
    picture = clouds(random, size, 8, 0.75)
    draw = ImageDraw.Draw(picture, "RGBA")
    for _ in range(random.randint(20, 300)):
        x, y, reach = random.randrange(size[0]), random.randrange(size[1]), int(3 + random.expovariate(1 / 25))
        points = [(x + random.randint(-reach, reach), y + random.randint(-reach, reach)) for _ in range(5)]
        draw.polygon(points, (*any_colour(random), random.randint(90, 255)))
    for figure in random.sample(shipped("pictures"), random.randint(0, 3)):
        large = figure.resize((random.randint(200, 500),) * 2, Image.BICUBIC)
        picture.paste(large, (random.randrange(size[0]) - 100, random.randrange(size[1]) - 100), large)
    return picture


def title_bar(random: Random, picture: Image.Image, box: Box) -> None:
    left, top, right, _ = box
    draw, colour = ImageDraw.Draw(picture), any_colour(random, (0, 0.5), (0.6, 1))
    draw.rectangle(box, outline=darker(colour, 0.3), width=random.randint(1, 5))
    draw.rectangle((left, top, right, top + 27), colour)
    draw.text((left + 10, top + 6), "Link and match  -  " + "   ".join(random.sample(_WORDS, 3)), "black", font(14))
    for button in range(1, 4):
        draw.rectangle((right - 30 * button, top + 8, right - 30 * button + 12, top + 20), outline="black")


def controls(random: Random, picture: Image.Image, box: Box, tiles: list[Image.Image]) -> None:
    """A toolbar or side panel, with buttons, text, a row of lives, and samples of the tiles themselves."""
    left, top, right, bottom = box
    draw, colour = ImageDraw.Draw(picture), any_colour(random)
    if random.random() < 0.6:
        draw.rounded_rectangle(box, 8, darker(colour, 0.5))
    upright = bottom - top > right - left
    side = min(right - left, bottom - top, 84) - 14
    at, end = (top + 8, bottom) if upright else (left + 8, right)
    heart, step = random.choice(shipped("pictures")).resize((side // 2, side // 2)), side + random.randint(2, 16)
    while at + step < end:
        x, y = (left + 7, at) if upright else (at, top + 7)
        part = random.choices(["button", "text", "lives", "tile", "gap"], [4, 2, 1, 2, 2])[0]
        if part == "button":
            draw.rounded_rectangle((x, y, x + side, y + side), side // 5, lighter(colour, 0.6), "black", 2)
            icon = random.choice(shipped("pictures")).resize((side * 2 // 3,) * 2)
            picture.paste(icon, (x + side // 6, y + side // 6), icon)
        elif part == "text":
            draw.text((x, y), random.choice(_WORDS).replace(" ", "\n"), "white", font(side // 3), stroke_fill="black")
        elif part == "lives":
            for index in range(4):
                picture.paste(heart, (x + index % 2 * side // 2, y + index // 2 * side // 2), heart)
        elif part == "tile":
            tile = random.choice(tiles).copy()
            tile.thumbnail((side, side))
            picture.paste(tile, (x, y), tile)
        at += step
