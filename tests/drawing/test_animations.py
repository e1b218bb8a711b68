import dataclasses
import io
import math

import pytest
from PIL import Image, ImageColor, ImageSequence

from lianliankan import Board, LianliankanError, Result, Rules
from lianliankan.drawing import primitives, theme
from lianliankan.drawing.animation import solution_gif
from lianliankan.drawing.gif import GifWriter
from lianliankan.drawing.screenshot import numbered_picture, picture_gif, reading_picture
from tests.drawing.pictures import BACKGROUND, COLOURS, centre, reading_of

FALLING = Board([["1", "2", None], ["3", "3", None], ["1", "2", None]], Rules(shift="down"))
SOLUTION = Result("solvable", (((1, 0), (1, 1)), ((1, 0), (2, 0)), ((1, 1), (2, 1))))


def frames(data):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(io.BytesIO(data)))]


def near(pixel, colour):
    return math.dist(pixel, ImageColor.getrgb(colour) if isinstance(colour, str) else colour) < 30


def test_frames_decode_as_they_were_given_though_only_changes_are_stored():
    first = Image.new("RGB", (40, 30), "red")
    second = first.copy()
    second.paste("blue", (5, 5, 8, 8))
    second.paste("black", (30, 20, 35, 25))
    gif = GifWriter(first, [(255, 0, 0), (0, 0, 255), (0, 0, 0)])
    given = [first, second, second, first]
    for frame in given:
        gif.add(frame, 100)
    assert [frame.tobytes() for frame in frames(gif.finish())] == [frame.tobytes() for frame in given]


def test_a_solution_has_a_frame_for_each_move_and_two_for_each_slide():
    data = solution_gif(FALLING, SOLUTION)
    shown = frames(data)
    assert len(shown) == len({frame.tobytes() for frame in shown}) == 1 + 3 + 2 + 1
    assert Image.open(io.BytesIO(data)).info["loop"] == 0


@pytest.mark.parametrize(("verdict", "mark"), [("unsolvable", "No win. "), ("unknown", "Undecided. ")])
@pytest.mark.parametrize("draw", [solution_gif, picture_gif, numbered_picture])
def test_every_caption_of_a_line_that_leaves_tiles_gives_the_verdict(draw, verdict, mark, monkeypatch):
    written = []
    monkeypatch.setattr(primitives, "write", lambda _picture, _centre, text, *_: written.append(text))
    draw(FALLING if draw is solution_gif else reading_of(FALLING), Result(verdict, best_moves=SOLUTION.moves[:1]))
    captions = [text for text in written if " " in text]
    assert captions
    assert all(caption.startswith(mark) for caption in captions)


def test_a_cleared_board_still_makes_a_gif():
    assert len(frames(solution_gif(Board([[None]]), Result("solvable")))) == 2


@pytest.mark.parametrize(("rows", "cols", "limit"), [(32, 32, "500 moves"), (1, 102, "100 columns")])
def test_the_limits_are_named(rows, cols, limit):
    with pytest.raises(LianliankanError, match=limit):
        solution_gif(Board([["A"] * cols] * rows), Result("solvable"))


def test_the_users_own_tiles_vanish_and_slide():
    shown = frames(picture_gif(reading_of(FALLING), SOLUTION))
    start, after_first_move, end = shown[0], shown[4], shown[-1]
    assert all(near(start.getpixel(centre(cell)), COLOURS[kind]) for cell, kind in FALLING.tiles().items())
    assert near(after_first_move.getpixel(centre((0, 1))), BACKGROUND)
    assert near(after_first_move.getpixel(centre((1, 1))), COLOURS["2"])
    assert all(near(end.getpixel(centre(cell)), BACKGROUND) for cell in FALLING.tiles())


def test_only_doubtful_cells_are_framed():
    picture = reading_picture(reading_of(FALLING, doubtful=[(2, 1)]))
    framed = [
        (row, col)
        for row, col in FALLING.tiles()
        if near(picture.getpixel((centre((row, col))[0], centre((row, col))[1] + 30)), theme.RED)
        and near(picture.getpixel((centre((row, col))[0] + 30, centre((row, col))[1])), theme.RED)
    ]
    assert framed == [(2, 1)]


def test_partners_carry_the_same_number_and_the_original_is_untouched():
    reading = reading_of(Board([["1", "1", "1", "1"]]))
    original = reading.picture.tobytes()
    picture = numbered_picture(reading, Result("solvable", (((0, 1), (0, 2)), ((0, 0), (0, 3)))))
    a, b, c, d = (
        picture.crop((x - 22, y - 22, x - 10, y - 10)).tobytes() for x, y in map(centre, reading.board.tiles())
    )
    assert a == d != b == c
    assert reading.picture.tobytes() == original


def test_a_tight_crop_is_extended_to_hold_the_ring():
    whole = reading_of(FALLING)
    tight = dataclasses.replace(
        whole, picture=whole.picture.crop((90, 90, 270, 270)), homography=((60, 0, 0), (0, 60, 0), (0, 0, 1))
    )
    assert reading_picture(tight).width == 5 * 60
