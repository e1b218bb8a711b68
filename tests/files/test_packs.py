"""A file of several boards gives each one, with its place, and a bad one stops no other."""

import json

import pytest

from lianliankan import AmbiguousBoardError, Board, BoardFormatError, Rules, read_levels, to_code
from lianliankan.files.lines import MAX_LEVELS
from tests.files.test_forms import grid

GRIDS = [[[1, 0, 1], [2, -1, 2]], [[3, 3], [4, 4]]]
BOARDS = [Board.from_grid(rows, wall=-1) for rows in GRIDS]
SOURCE = """\
#include <stdio.h>
// int old[1][2] = {{9, 9}};
int first[2][3] = {
  {1, 0, 1},  /* the top (row) */
  {2, -1, 2},
};
static const int second[][2] = {{3, 3}, {4, 4}};
int main(void) {
  int turns = 0;
  if (size(first)) { printf("{{%d}}", first[(turns) + 1][0]); }
}
"""
LAYERS = [{"type": "tilelayer", "width": 2, "height": 1, "data": data} for data in ([1, 2**31 + 1], [0, 0], [2, 0])]


@pytest.mark.parametrize(
    ("text", "places"),
    [
        (json.dumps(GRIDS), ["[0], line 1", "[1], line 1"]),
        (json.dumps({"version": 2, "levels": GRIDS}, indent=1), ["levels[0], line 4", "levels[1], line 16"]),
        (
            json.dumps([{"id": 1, "map": rows, "stars": [[1, 100], [2, 200]]} for rows in GRIDS]),
            ["[0].map, line 1", "[1].map, line 1"],
        ),
        (json.dumps({"easy": GRIDS[0], "hard": GRIDS[1]}), ["easy, line 1", "hard, line 1"]),
        (json.dumps([*map(str, BOARDS)]), ["[0]", "[1]"]),
        (
            "".join(json.dumps({"board": str(board), "moves": [[1, 2]]}) + "\n" for board in BOARDS),
            ["[0], line 1", "[1], line 2"],
        ),
        ("\n".join(map(str, BOARDS)), ["line 1", "line 7"]),
        ("\n".join(map(to_code, BOARDS)), ["line 1", "line 2"]),
        (f"LEVELS = [\n  {GRIDS[0]},  # easy\n  {GRIDS[1]},\n]", ["LEVELS[0], line 2", "LEVELS[1], line 3"]),
        (SOURCE, ["first, line 3", "second, line 7"]),
        ("Easy\n[1, 0, 1]\n[2, -1, 2]\nHard\n[3, 3]\n[4, 4]", ["line 2", "line 5"]),
        ("Level one\n1 0 1\n2 -1 2\n\nLevel two\n3 3\n4 4\n", ["line 1", "line 5"]),
    ],
)
def test_each_form_of_pack(text, places):
    levels = read_levels(text)
    assert [(level.number, level.place, level.board) for level in levels] == [*zip((1, 2), places, BOARDS, strict=True)]
    assert Board.parse(text, level=2) == BOARDS[1]
    with pytest.raises(AmbiguousBoardError, match=r"(?s)pack of 2.*--level=2"):
        Board.parse(text)
    with pytest.raises(BoardFormatError, match="no level 3"):
        Board.parse(text, level=3)


@pytest.mark.parametrize(
    ("bad", "place"),
    [
        *((bad, "levels[1], line 1") for bad in ([[1, 1], [2]], [[1, 1], 5])),
        *((bad, "levels[1]") for bad in (7, None, {"name": "x"})),
        ({"shift": "odd", "grid": [[1]]}, "levels[1].grid, line 1"),
    ],
)
def test_a_bad_level_keeps_its_place(bad, place):
    first, second, third = read_levels(json.dumps({"levels": [GRIDS[0], bad, GRIDS[1]]}))
    assert [first.board, second.board, third.board] == [BOARDS[0], None, BOARDS[1]]
    assert (second.place, type(second.error)) == (place, BoardFormatError)


def test_bad_levels_in_a_row_keep_their_numbers_and_lines():
    levels = read_levels('{"levels": [\n[[1, 1]],\n[],\n[],\n{"id": 4},\n[[2, 2]]]}')
    assert [level.error and level.error.line for level in levels] == [None, 3, 4, 5, None]


@pytest.mark.parametrize(
    "text",
    [
        'stars = ["1221", "1221"]\nheart = ["1122", "1123"]',
        "level_stars = [[1, 2, 2, 1], [1, 2, 2, 1]]\nb = [[A, B], [B, A]]",
        "int a[2][4] = {1, 2, 2, 1, 1, 2, 2, 1};\nint b[2][2] = {{4, 5}, {5, 4}};",
        "a = np.array([1, 2, 2, 1, 1, 2, 2, 1]).reshape(2, 4)\nb = np.array([1, 1, 2, 2, 3, 3, 4, 4]).reshape(4, 2)",
        "levels[1] = {{1, 2, 2, 1}, {1, 2, 2, 1}}\nlevels[2] = {{3, 3}, {4, 4}}",
        "Levels = new List<int[,]> { new int[2, 4] {{1, 2, 2, 1}, {1, 2, 2, 1}}, new int[1, 2] {{3, 3}} };",
    ],
)
def test_no_level_is_passed_over(text):
    first, second = read_levels(text)
    assert first.board.grid == grid("1 2 2 1/1 2 2 1")
    assert second.board


def test_a_damaged_line_or_list_stops_no_other():
    for text in (
        '{"grid": [[1, 1]]}\n{"grid": [[2,\n{"grid": [[3, 3]]}',
        '{"grid": [[1, 1]]}\n{"grid": [[2, 2]], "shift": "do\n{"grid": [[3, 3]]}',
        '[{"grid": [[1, 1]]},\n{"grid": [[2, 2], [2, 2]},\n{"grid": [[3, 3]]}]',
        "[[1, 1]]\n[[2, 2], [2\n[[3, 3]]",
        '{"1": {"board": [[1, 1]]},\n"2": {"board": [], "pairs": [[0, 0], [1, 1]]},\n"3": {"board": [[3, 3]]}}',
        "a = [[1, 1]]\nb = [[2, 2], [2]]\nc = [[3, 3]]",
    ):
        assert [level.error and level.error.line for level in read_levels(text)] == [None, 2, None]


@pytest.mark.parametrize(
    "text",
    [
        '{"width": 2, "height": 2, "levels": [[1, 2, 2, 1], [1, 1, 2, 2]]}',
        '{"width": 2, "height": 2, "levels": [{"tiles": [1, 2, 2, 1]}, {"tiles": [1, 1, 2, 2]}]}',
        "const ROWS = 2, COLS = 2;\nconst levels = [[1, 2, 2, 1], [1, 1, 2, 2]];",
        "const levels = [[[1, 2], [2, 1]], [[1, 1], [2, 2]]];",
        'const LEVELS = [["1 2", "2 1"], ["1 1", "2 2"]];',
        "int a[2][2] = {1, 2, 2, 1};\nint b[2][2] = {1, 1, 2, 2};",
    ],
)
def test_a_pack_of_flat_lists(text):
    assert [level.board.grid for level in read_levels(text)] == [grid("1 2/2 1"), grid("1 1/2 2")]


def test_each_level_has_its_own_size_and_rules():
    text = f"a = {{w: 2, h: 8, ring: false, data: {[1, 2] * 8}}}\nb = {{w: 8, h: 2, data: {[1, 2] * 8}}}"
    assert [(level.board.cols, level.board.rules.ring) for level in read_levels(text)] == [(2, False), (8, True)]


def test_a_size_is_not_guessed_among_several():
    text = f"w = 2\nh = 8\ncols = 8\nrows = 2\nprint(w)\na = {[1, 2] * 8}\nb = {[1, 2] * 8}"
    assert ["width and height" in str(level.error) for level in read_levels(text)] == [True, True]


def test_rules_pass_down_to_each_level():
    levels = read_levels(json.dumps({"shift": "up", "levels": [GRIDS[0], {"turns": None, "grid": GRIDS[1]}]}))
    assert [level.board.rules for level in levels] == [Rules("up"), Rules("up", turns=None)]


def test_the_rest_of_a_pack_says_what_minus_one_means():
    text = json.dumps([GRIDS[0], GRIDS[0], [[1, -1, 1]]])
    assert read_levels(text)[2].board.grid == Board.parse(text, level=3).grid == grid("1 # 1")


def test_each_layer_with_tiles_is_a_level_and_a_flipped_tile_is_its_kind():
    levels = read_levels(json.dumps({"layers": [{"type": "objectgroup", "objects": []}, *LAYERS]}))
    assert [level.board.grid for level in levels] == [grid("1 1"), grid("2 .")]


def test_blank_lines_part_boards_only_if_each_pairs_up():
    assert Board.parse("A B\nC D\n\nD C\nB A").rows == 4
    with pytest.raises(AmbiguousBoardError, match="pack of 2"):
        Board.parse("A B\nB A\n\nC C\nD D")


def test_a_line_of_tabs_is_a_row_only_among_tabs():
    assert len(read_levels("A,A\nB,B\n\t\nC,C\nD,D")) == 2
    assert Board.parse("A\tA\nB\tB\n\t\nC\tC\nD\tD").rows == 5


def test_the_limit_on_boards():
    for text in (json.dumps([[[1, 1]]] * (MAX_LEVELS + 1)), "x = [[1, 1]]\n" * (MAX_LEVELS + 1)):
        with pytest.raises(BoardFormatError, match="limit of 10,000 boards"):
            read_levels(text)
