"""Worse copies of a screenshot, as people pass them on."""

from __future__ import annotations

from random import Random

from PIL import Image, ImageDraw

from benchmarks.pictures import capture, surroundings
from benchmarks.pictures.paint import any_colour, font

_SCREEN, _TASKBAR = (1920, 1080), 48
_LONGEST_IN_A_CHAT = 1280
_WORDS = ["def", "main():", "self.board", "=", "for", "in", "range(10):", "return", "if", "event.type", "==", "x,", "y"]


def through_a_chat(random: Random, picture: Image.Image) -> bytes:
    """Scaled down, and saved as a poor JPEG."""
    longest = max(picture.size)
    factor = _LONGEST_IN_A_CHAT / longest if longest > _LONGEST_IN_A_CHAT else random.uniform(0.58, 0.62)
    return capture.encoded(capture.rescaled(picture, factor, Image.LANCZOS), "JPEG", 60)


def desktop(random: Random) -> Image.Image:
    """Wallpaper, a column of equal icons, text, chat bubbles and a taskbar."""
    screen = surroundings.background(random, random.choice(["scenery", "scenery", "clouds", "pattern"]), _SCREEN)
    draw, (width, height) = ImageDraw.Draw(screen), _SCREEN
    for y in range(30, 800, 110):
        draw.rounded_rectangle((24, y, 58, y + 20), 5, "gold")
        draw.rounded_rectangle((24, y + 10, 88, y + 58), 6, "gold")
        draw.text((56, y + 74), f"Folder {y // 110}", "white", font(14), "mm")
    for bubbles in (False, True):
        left, top = random.randrange(100, width - 500), random.randrange(height - 600)
        draw.rectangle((left, top, left + 500, top + 540), "white")
        surroundings.title_bar(random, screen, (left, top, left + 500, top + 540))
        for y in range(top + 40, top + 490, 56 if bubbles else 18):
            text, x = " ".join(random.choices(_WORDS, k=random.randint(1, 6))), left + 64
            if bubbles:
                draw.ellipse((left + 12, y, left + 52, y + 40), random.choice(["teal", "salmon"]))
                draw.rounded_rectangle((x - 6, y, x + font(14).getlength(text) + 12, y + 40), 10, "#d6f5c6")
            draw.text((x, y + 12 * bubbles), text, "black", font(14))
    draw.rectangle((0, height - _TASKBAR, width, height), "#202228")
    for x in range(680, 1240, 60):
        draw.rounded_rectangle((x, height - 42, x + 36, height - 6), 6, any_colour(random))
    return screen


def on_a_desktop(random: Random, picture: Image.Image) -> bytes:
    screen, window, room = desktop(random), picture.copy(), (_SCREEN[0], _SCREEN[1] - _TASKBAR)
    window.thumbnail(room, Image.LANCZOS)
    screen.paste(window, (random.randint(0, room[0] - window.width), random.randint(0, room[1] - window.height)))
    return capture.encoded(screen)


def by_a_camera(random: Random, picture: Image.Image) -> bytes:
    """A photo of the screen, 1600 pixels on its longer side."""
    return capture.encoded(
        capture.photographed(random, capture.rescaled(picture, 1400 / max(picture.size))), "JPEG", 80
    )


COPIES = {"chat": through_a_chat, "desktop": on_a_desktop, "camera": by_a_camera}
