"""Later frames of a game, read like an earlier one."""

from dataclasses import replace

import pytest
from PIL import Image, ImageDraw

from benchmarks.pictures import Playthrough, art, capture
from benchmarks.pictures.paint import font
from benchmarks.pictures.truth import labelled_screenshots, pattern
from lianliankan import WALL, Board, Rules
from lianliankan.errors import PictureError
from lianliankan.vision import read_picture
from tests.sizes import sampled
from tests.vision.boards import PITCH, TILES, box, draw
from tests.vision.test_hobby_games import COLOURS, buttons, dealt, inset, window

FEW = {(1, 2): "5", (4, 0): "5", (2, 4): "7", (3, 1): "7"}


def screen(tiles=TILES, at=(60, 50), faces=None):
    """The board in a window with a frame, on a desktop."""
    picture, window = Image.new("RGB", (640, 520), "silver"), Image.new("RGB", draw().size, (40, 90, 70))
    if tiles:
        window.paste(draw(tiles, faces))
    ImageDraw.Draw(window).rectangle((0, 0, window.width - 1, window.height - 1), outline="navy", width=5)
    picture.paste(window, at)
    return picture


@pytest.fixture(scope="module")
def first():
    return read_picture(screen(), rules=Rules(ring=False))


def named(tiles, like, its_tiles=TILES):
    """These tiles, with the names that an earlier reading gave their kinds."""
    names = {kind: like.board[cell] for cell, kind in its_tiles.items()}
    return {cell: names[kind] for cell, kind in tiles.items()}


def codes(reading):
    return [note.code for note in reading.notes]


STYLES = [
    {"art": "mahjong", "background": "scenery", "mark": "cursor", "capture": "exact"},
    {"art": "emoji", "background": "flat", "mark": "selected", "capture": "scaled"},
    {"art": "gems", "background": "pattern", "mark": "path", "capture": "jpeg"},
    {"art": "letters", "background": "gradient", "mark": "hint", "capture": "exact"},
    {"art": "portraits", "background": "clouds", "mark": "tinted", "capture": "scaled jpeg"},
    {"art": "sprites", "background": "scenery", "mark": "none", "capture": "exact"},
]


@pytest.mark.parametrize(
    ("seed", "wishes"),
    [
        *sampled(enumerate(STYLES, 20)),
        *(pytest.param(seed, {}, marks=pytest.mark.slow) for seed in range(6, 20)),
    ],
)
def test_a_game_is_followed_down_to_its_empty_board(seed, wishes):
    game = Playthrough(seed, **wishes)
    full = game.at(game.pairs)
    reading = start = read_picture(full.data)
    if not wishes and pattern(start.board.tiles()) != pattern(full.tiles):
        pytest.skip("the first reading of this style is not exact")
    for sample in map(game.at, (game.pairs // 2, 2, 1, 0)):
        reading = read_picture(sample.data, like=reading)
        assert reading.board.tiles() == named(sample.tiles, start, full.tiles)
        assert reading.homography == start.homography


def test_the_grid_and_the_rules_are_kept_and_nothing_is_searched(first, monkeypatch):
    monkeypatch.delattr("lianliankan.vision.choose.search.find_repeats")
    monkeypatch.delattr("lianliankan.vision.follow.memory.likely_moves")
    reading = read_picture(screen(FEW), like=first)
    assert (reading.board.rows, reading.board.cols, reading.board.rules, reading.notes) == (6, 7, Rules(ring=False), ())
    assert reading.board.tiles() == named(FEW, first)
    assert read_picture(screen({}), like=first, rules=Rules()).board == Board([[None] * 7] * 6)


def test_kinds_that_had_gone_come_back_under_their_names(first):
    empty = read_picture(screen({}), like=first)
    assert read_picture(screen(), like=empty).board == first.board


@pytest.mark.parametrize("tiles", [TILES, FEW, {}], ids=["full", "few", "empty"])
@pytest.mark.parametrize("move", sampled([(4, 0), (-25, 17), (PITCH[0], 0), (0, PITCH[1]), (200, 100)]))
def test_a_moved_window_is_noticed_and_followed(first, tiles, move):
    picture = screen(tiles, (60 + move[0], 50 + move[1]))
    reading = read_picture(picture, like=first)
    assert (reading.board.tiles(), codes(reading)) == (named(tiles, first), ["picture.moved"])
    x, y = first.centre((2, 3))
    assert reading.centre((2, 3)) == pytest.approx((x + move[0], y + move[1]), abs=1)
    assert read_picture(picture, like=reading).notes == ()


def test_a_resized_window_is_found_anew_and_its_kinds_keep_their_names(first):
    tiles = dict(zip(TILES, reversed(TILES.values()), strict=True))
    reading = read_picture(capture.rescaled(screen(tiles), 1.3), like=first)
    assert (reading.board.tiles(), codes(reading)) == (named(tiles, first), ["picture.found_anew"])


def test_a_level_with_other_art_is_no_empty_board_and_gets_new_names(first):
    reading = read_picture(screen(faces=art.shipped("pictures")[10:]), like=first)
    assert (reading.board.tiles().keys(), codes(reading)) == (TILES.keys(), ["picture.found_anew"])
    assert not set(reading.board.tiles().values()) & set(first.board.tiles().values())


def test_a_pair_of_an_unknown_kind_is_doubtful(first):
    assert read_picture(screen(FEW | {(0, 0): "20", (3, 3): "20"}), like=first).doubtful == ((0, 0), (3, 3))


def test_doubts_go_once_the_missing_tile_shows():
    start = read_picture(screen({cell: kind for cell, kind in TILES.items() if cell != (3, 3)}))
    assert start.doubtful
    assert read_picture(screen(), like=start).doubtful == ()


def test_a_score_that_changes_beside_a_plain_board_is_no_move():
    def frame(tiles, score):
        picture = Image.new("RGB", draw().size, (40, 90, 70))
        picture.paste(draw(tiles) if tiles else picture)
        ImageDraw.Draw(picture).text((40, 0), score, "white", font(18))
        return picture

    start = read_picture(frame(TILES, "0:00     0"))
    for tiles in TILES, FEW, {}:
        reading = read_picture(frame(tiles, "11:47  4180"), like=start)
        assert (reading.board.tiles(), reading.homography) == (named(tiles, start), start.homography)


def test_a_covered_tile_is_doubted_at_its_cell(first):
    picture, (left, top, right, bottom) = screen(FEW), box((2, 4))
    ImageDraw.Draw(picture).rectangle((left + 60, top + 50, right + 60, bottom + 50), "white")
    assert read_picture(picture, like=first).doubtful == ((2, 4),)


@pytest.mark.parametrize("size", [(640, 520), (30, 20), (1, 1)])
def test_a_window_that_has_gone_is_no_empty_board(first, size):
    with pytest.raises(PictureError, match="not in this picture"):
        read_picture(Image.new("RGB", size, "silver"), like=first)


def test_corrections_to_a_reading_are_learnt(first):
    changes = {first.board[1, 2]: "five", first.board[2, 4]: WALL}
    corrected = replace(first, board=Board([[changes.get(kind, kind) for kind in row] for row in first.board.grid]))
    board = read_picture(screen(FEW), like=corrected).board
    assert [board[cell] for cell in FEW] == ["five", "five", WALL, WALL]


def plain_colours(tiles):
    picture, pen, boxes = window(44, 44)
    for cell, kind in tiles.items():
        pen.rectangle(inset(boxes[cell], 2), COLOURS[kind])
    return picture


@pytest.mark.parametrize("drawn", [plain_colours, lambda tiles: buttons(tiles, (84, 76), 13)[0]])
def test_plain_colours_and_small_labels_are_followed(drawn):
    start = read_picture(drawn(dealt()))
    for tiles in dealt(1), dealt(2, pairs=1):
        assert read_picture(drawn(tiles), like=start).board.tiles() == named(tiles, start, dealt())


@pytest.mark.slow
def test_other_games_are_followed_into_a_moved_jpeg(shared):
    for path in labelled_screenshots(shared / "screenshots"):
        start = read_picture(path)
        desktop = Image.new("RGB", (start.picture.width + 50, start.picture.height + 50))
        desktop.paste(start.picture, (31, 12))
        assert read_picture(capture.encoded(desktop, "JPEG", 85), like=start).board == start.board, path.name
