from collections import Counter
from itertools import product
from random import Random

import numpy as np
import pytest
from PIL import Image, ImageDraw

from benchmarks.pictures import art, capture, generate, surroundings
from benchmarks.pictures.paint import font, gradient, hsv
from benchmarks.pictures.scene import deal
from benchmarks.pictures.truth import labelled_screenshots, labelled_tiles, pattern, wrong_cells
from lianliankan import Rules
from lianliankan.errors import PictureError
from lianliankan.vision import read_picture
from tests.vision.boards import MARGIN, PITCH, TILES, assert_shows, box, draw, read


def centre(cell):
    left, top, right, bottom = box(cell)
    return (left + right) // 2, (top + bottom) // 2


def test_a_clean_picture_is_read_without_doubt():
    reading = read(draw(), rules=Rules(shift="down"))
    assert_shows(reading)
    assert (reading.doubtful, reading.notes, reading.board.rules.shift) == ((), (), "down")
    assert reading.board.grid[0] == ("1", "2", "3", "4", "5", "6", "7")


@pytest.mark.parametrize("factor", [1, 0.63, 5.3])
def test_corners_lie_on_the_tiles_and_go_on_past_the_board(factor):
    reading = read(capture.rescaled(draw(), factor))
    for cell in [(0, 0), (5, 6), (-1, 7)]:
        left, top, right, bottom = box(cell)
        expected = [(left, top), (right, top), (right, bottom), (left, bottom)]
        assert np.abs(np.array(reading.corners(cell)) / factor - expected).max() < 2.5
        assert np.array(reading.centre(cell)) / factor == pytest.approx(centre(cell), abs=2.5)


@pytest.mark.slow
def test_screenshots_of_other_games(shared):
    found = labelled_screenshots(shared / "screenshots") | labelled_screenshots(shared / "pictures")
    pictures = {path: tiles for path, tiles in found.items() if "--" not in path.stem}
    wrong = [
        path.name for path, tiles in pictures.items() if pattern(read_picture(path).board.tiles()) != pattern(tiles)
    ]
    assert pictures
    assert not wrong


@pytest.mark.slow
@pytest.mark.parametrize(
    "wishes",
    [
        {"art": "mahjong", "capture": "scaled jpeg", "mark": "cursor"},
        {"art": "gems", "capture": "jpeg", "mark": "tinted"},
        {"art": "portraits", "background": "scenery", "mark": "selected", "capture": "scaled"},
        {"art": "letters", "background": "pattern", "mark": "path", "capture": "exact"},
        {"art": "emoji", "capture": "photo", "mark": "hint"},
        {"art": "sprites", "background": "scenery", "empty": 0.8},
    ],
    ids=lambda wishes: "-".join(map(str, wishes.values())),
)
def test_generated_pictures(wishes):
    sample = generate(5, **wishes)
    assert_shows(read_picture(sample.data), sample.tiles)


@pytest.mark.slow
def test_a_worse_copy_is_exact_or_doubted_at_a_wrong_cell(shared):
    copies = {path: tiles for path, tiles in labelled_screenshots(shared / "pictures").items() if "--" in path.stem}
    readings = {path: read_picture(path) for path in copies}
    wrong = {path: wrong_cells(readings[path].board.tiles(), tiles) for path, tiles in copies.items()}
    assert [path.name for path, cells in wrong.items() if cells and cells.isdisjoint(readings[path].doubtful)] == []
    assert sum(not cells for cells in wrong.values()) >= 2


def test_a_few_pairs_among_crates_are_read(shared):
    path = shared / "faults" / "endgame-with-crates.png"
    assert_shows(read_picture(path), labelled_tiles(path.with_suffix(".txt")))


def test_flowers_and_seasons_are_not_paired_by_guess(shared):
    counts = Counter(read_picture(shared / "faults" / "traditional-seasons.png").board.tiles().values())
    assert sorted(counts.values()) == [1] * 8 + [4] * 34


def test_a_pair_that_vanishes_in_smoke_is_empty_or_doubtful():
    gone = [cell for cell, kind in TILES.items() if kind == TILES[0, 1]][:2]
    picture = draw({cell: kind for cell, kind in TILES.items() if cell not in gone})
    pen = ImageDraw.Draw(picture)
    for (x, y), (dx, dy, size) in product(map(centre, gone), [(-9, 4, 11), (8, 6, 10), (0, -7, 13)]):
        pen.ellipse((x + dx - size, y + dy - size, x + dx + size, y + dy + size), "#e8e8e8", "#a0a0a0", 2)
    reading = read(picture)
    assert all(reading.board[cell] is None or cell in reading.doubtful for cell in gone)


@pytest.mark.slow
@pytest.mark.parametrize(("seed", "rows", "cols", "empty"), [(4, 26, 40, 0.8), (4, 30, 50, 0), (7, 25, 50, 0.85)])
def test_a_very_large_board_keeps_every_tile(seed, rows, cols, empty):
    tiles = deal(Random(seed), rows, cols, 36, empty)
    assert_shows(read(draw(tiles)), tiles)


def test_the_generator_repeats_itself():
    assert generate(3) == generate(3)


def test_faces_that_differ_only_in_colour_or_by_a_stroke_are_told_apart():
    faces = [Image.new("RGBA", (128, 128)) for _ in range(8)]
    for index, letter in enumerate("EFOQ"):
        ImageDraw.Draw(faces[index]).text((64, 64), letter, "black", font(120), "mm", stroke_width=2)
        ImageDraw.Draw(faces[4 + index]).ellipse((10, 10, 118, 118), hsv(index / 12, 0.9, 0.9))
    assert_shows(read_picture(capture.encoded(draw(faces=faces), "JPEG")))


def test_blank_tiles_are_tiles():
    assert_shows(read(draw(faces=[Image.new("RGBA", (128, 128)), *art.shipped("mahjong")])))


def test_long_thin_figures_are_tiles():
    faces = [Image.new("RGBA", (128, 128)) for _ in range(3)]
    for face, line in zip(faces, [(5, 5, 123, 123), (64, 0, 64, 128), (0, 64, 128, 64)], strict=True):
        ImageDraw.Draw(face).line(line, "purple", 20)
    assert_shows(read(draw(faces=faces + art.shipped("pictures"))))


def test_tiles_of_plain_colours_are_read():
    faces = [Image.new("RGBA", (128, 128), hsv(index / 8, 0.8, 0.9)) for index in range(8)]
    picture = Image.new("RGB", draw().size, "black")
    for cell, kind in TILES.items():
        picture.paste(faces[int(kind)].resize((PITCH[0] - 4, PITCH[1] - 4)), box(cell)[:2])
    assert_shows(read(picture))


def test_a_pair_under_both_ends_of_a_path_stays_in_its_kind():
    tiles = {**TILES, (5, 3): "0", (5, 6): "0"}
    picture = draw(tiles)
    (left, y), (right, _) = centre((5, 3)), centre((5, 6))
    ImageDraw.Draw(picture).line([(left, y), (left, y + 45), (right, y + 45), (right, y)], "blue", 4)
    assert_shows(read(picture), tiles)


def test_a_missing_tile_is_not_invented_and_its_kind_is_doubtful():
    tiles = {cell: kind for cell, kind in TILES.items() if cell != (3, 3)}
    reading = read(draw(tiles))
    assert_shows(reading, tiles)
    assert reading.doubtful == ((0, 6), (2, 1), (4, 4))
    assert "G1, B3, E5" in reading.notes[0]
    assert (reading.notes[0].code, reading.notes[0].values) == ("picture.unpaired", {"cells": "G1, B3, E5"})


@pytest.mark.parametrize("inset", [-3, 5])
@pytest.mark.parametrize("colour", ["lightyellow", "black"])
def test_a_tooltip_is_doubted_at_the_cells_that_it_covers(colour, inset):
    picture, (left, top, _, _), (_, _, right, bottom) = draw(), box((3, 3)), box((3, 4))
    ImageDraw.Draw(picture).rectangle((left + inset, top + inset, right - inset, bottom - inset), colour, "grey")
    assert {(3, 3), (3, 4)} <= set(read(picture).doubtful)


@pytest.mark.slow
@pytest.mark.parametrize("name", ["qml-fruit-hint", "linkup-colours"])
def test_a_lit_pair_and_pale_slots_in_other_games(shared, name):
    tiles = labelled_tiles(shared / "faults" / f"{name}.txt")
    reading = read_picture(shared / "faults" / f"{name}.png")
    assert_shows(reading, tiles)
    assert "picture.weak_grid" not in [note.code for note in reading.notes]


def test_the_covered_cells_of_another_game_are_doubtful_and_their_odd_kinds_are_not(shared):
    notes = {note.code: note.values for note in read_picture(shared / "faults" / "covered-tiles.png").notes}
    assert notes["picture.covered"] == {"cells": "C2, D2"}
    assert not notes.keys() & {"picture.unpaired", "picture.weak_grid"}


def test_a_note_names_the_rules_unless_they_were_given():
    assert [note.code for note in read(draw()).notes] == ["picture.rules_assumed"]
    assert read(draw(), rules=Rules()).notes == ()


def test_a_tile_with_no_twin_keeps_a_kind_of_its_own():
    tiles = {**TILES, (2, 2): "20"}
    reading = read(draw(tiles))
    assert_shows(reading, tiles)
    assert reading.doubtful == ((2, 2),)


def test_a_tile_whose_face_is_hidden_is_doubtful():
    picture, (x, y) = draw(), centre((3, 3))
    ImageDraw.Draw(picture).rectangle((x - 18, y - 19, x + 18, y + 19), "grey")
    assert (3, 3) in read(picture).doubtful


# These go either way with OpenCV's version and the processor, which round differently.
CLOSE_CALLS = "clouds", "pattern", "text"
NO_BOARD_MARKS = {"clouds": pytest.mark.slow, "scenery": pytest.mark.slow}


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(name, marks=NO_BOARD_MARKS.get(name, ()))
        for name in [*surroundings.BACKGROUNDS, "text", "speck", "strip"]
    ],
)
def test_a_picture_with_no_board_says_so(name):
    random = Random(1)
    size = {"speck": (1, 1), "strip": (3000, 14)}.get(name, (480, 360))
    picture = surroundings.background(random, name if name in surroundings.BACKGROUNDS else "flat", size)
    if name == "text":
        for row, col in product(range(16), range(34)):
            ImageDraw.Draw(picture).text((14 * col, 22 * row), random.choice("etaoinshrdlu   "), "white", font(18))
    try:
        said = "doubts" if read(picture).doubtful else "a board"
    except PictureError as error:
        said = str(error)
    assert "No board was found" in said or (said == "doubts" and name in CLOSE_CALLS)


def test_a_crop_chooses_between_two_boards_and_corners_stay_in_the_whole_picture():
    other = {(col, row): str(int(kind) + 10) for (row, col), kind in TILES.items()}
    picture = Image.new("RGB", (800, 420))
    picture.paste(draw())
    picture.paste(draw(other), (411, 7))
    reading = read(picture, crop=(400, -50, 900, 900))
    assert_shows(reading, other)
    assert reading.corners((0, 0))[0] == pytest.approx((411 + MARGIN, 7 + MARGIN), abs=2.5)


def test_rows_and_cols_restore_empty_margins_within_a_crop():
    tiles = {(row + 2, col + 1): kind for (row, col), kind in TILES.items()}
    reading = read(draw(tiles), rows=8, cols=8, crop=(MARGIN, MARGIN, 8 * PITCH[0], 8 * PITCH[1]))
    assert (reading.board.rows, reading.board.cols, reading.board.tiles().keys()) == (8, 8, tiles.keys())


def test_rows_and_cols_with_a_crop_read_a_last_pair():
    tiles = {(0, 0): "3", (2, 4): "3"}
    reading = read(draw(tiles), rows=3, cols=5, crop=(MARGIN, MARGIN, 5 * PITCH[0], 3 * PITCH[1]))
    assert reading.board.tiles() == dict.fromkeys(tiles, "1")


def test_too_few_rows_leave_tiles_out_and_say_so():
    reading = read(draw(), rows=5)
    assert (reading.board.rows, reading.board.cols) == (5, 7)
    assert "left out: 3" in reading.notes[0]
    assert reading.notes[0].values == {"rows": 5, "cols": 7, "count": 3}


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"rows": 0}, "rows must be from 1"),
        ({"cols": 10**9}, "columns must be from 1"),
        ({"crop": (900, 0, 50, 50)}, "holds none of the picture"),
        ({"crop": (0, 0, -5, 50)}, "holds none of the picture"),
    ],
)
def test_impossible_hints_are_refused(options, message):
    with pytest.raises(PictureError, match=message):
        read(draw(), **options)


def test_the_shadows_of_tiles_in_empty_cells_are_not_tiles():
    picture = draw()
    shade = ImageDraw.Draw(picture)
    for cell in [(1, 1), (1, 4), (2, 2), (4, 5)]:
        left, top, right, bottom = box(cell)
        for depth in range(13):
            colour = (225, 215, 190) if depth < 6 else (3 * depth, 7 * depth, 5 * depth)
            shade.line([(left + depth, bottom - 1), (left + depth, top + depth), (right - 1, top + depth)], colour)
    assert_shows(read(picture))


def test_an_ornament_in_each_empty_cell_is_not_a_tile():
    tiles = {cell: str(index % 6) for index, cell in enumerate(Random(2).sample(list(product(range(7), range(8))), 24))}
    picture = draw(tiles)
    for cell in set(product(range(7), range(8))) - tiles.keys():
        x, y = centre(cell)
        ImageDraw.Draw(picture).ellipse((x - 8, y - 8, x + 8, y + 8), (55, 110, 85))
    assert_shows(read(picture), tiles)


def test_bare_figures_on_a_changing_background_are_read():
    picture = gradient(draw().size, (30, 60, 160), (250, 200, 120))
    for cell, kind in TILES.items():
        figure = art.shipped("pictures")[int(kind)].resize((38, 38))
        picture.paste(figure, box(cell)[:2], figure)
    assert_shows(read(picture))


def test_a_grid_that_rests_on_few_tiles_is_doubtful():
    tiles = {(0, 0): "1", (0, 1): "2", (1, 1): "1", (2, 0): "2"}
    reading = read(draw(tiles))
    assert set(reading.doubtful) == reading.board.tiles().keys()
    assert "where the grid lies" in reading.notes[0]
