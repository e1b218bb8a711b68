import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from lianliankan import WALL, Board, explain
from lianliankan.drawing.labels import escaped, short_labels
from lianliankan.drawing.marks import NO_MARKS, Marks, explanation_marks
from lianliankan.drawing.terminal import board_text


def plain(board, marks=NO_MARKS, **settings):
    return ["".join(text for text, _ in line).rstrip() for line in board_text(board, marks, **settings).lines]


def linked(board, a, b):
    return Marks((a, b), board.link(a, b).path)


def test_a_board_has_coordinates_and_tells_its_cells_apart():
    assert plain(Board.parse("A B . C\nC # A B")) == ["   A B C D", "1  A B · C", "2  C # A B"]


def test_a_path_is_drawn_through_the_ring_and_over_empty_cells():
    board = Board.parse("A B . C\nC # A B")
    assert plain(board, linked(board, (0, 0), (1, 2))) == ["   A B C D", "   ┌───┐", "1 [A]B │ C", "2  C #[A]B"]


def test_a_path_through_the_side_of_the_ring():
    board = Board([["A"], ["B"], ["A"]])
    assert plain(board, linked(board, (0, 0), (2, 0))) == ["     A", "1  ┌[A]", "2  │ B", "3  └[A]"]


def test_blockers_and_the_route_that_turns_too_often_show_without_colour():
    board = Board.parse("A B . C\nC # A B")
    marks = explanation_marks(explain(board, (1, 0), (0, 3)))
    assert plain(board, marks)[1:4] == ["   ┌───────────┐", "1  │ (A) B  · [C]", "2  └─[C](#) A (B)"]


def test_chinese_and_emoji_stay_in_their_columns():
    kinds = ["猫", "熊猫", "👍🏽", "👨‍👩‍👧", "e\u0301", "x"]
    lines = plain(Board([[kind, "Z"] for kind in kinds]))[1:]
    assert [cell_len(line) for line in lines] == [11] * len(kinds)
    assert all(kind in line for kind, line in zip(kinds, lines, strict=True))


@pytest.mark.parametrize("character", ["\x1b", "\x07", "\r", "\n", "\x9b", "\u202e", "\u2028", "\ud800", "\u200b"])
def test_control_characters_are_spelled_out(character):
    text = "".join(plain(Board([[f"a{character}", "a"]])))
    assert character not in text
    assert "a\\" in text


def test_kinds_named_like_the_marks_are_quoted():
    assert plain(Board([[".", "#", None, WALL]]))[1] == '1  "." "#"  ·  ###'


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437", "gbk"])
def test_a_narrow_code_page_gets_only_what_it_has(encoding):
    board = Board([["🐼", "🦊", "🐼"]])
    lines = plain(board, linked(board, (0, 0), (0, 2)), encoding=encoding)
    assert "".join(lines).isascii()
    assert lines[1:] == ["    +-----+", "1 [~1]~2[~1]", "", r"~1 = \U0001f43c", r"~2 = \U0001f98a"]


def test_long_names_are_cut_and_listed():
    lines = plain(Board([["hippopotamus-a", "hippopotamus-b"]]))
    assert lines[1:] == ["1  hippopot~1 hippopot~2", "", "hippopot~1 = hippopotamus-a", "hippopot~2 = hippopotamus-b"]


@given(st.sets(st.text("a~1 \\x\x1bé\u0301e\u200d猫", min_size=1, max_size=9) | st.text(min_size=1), max_size=12))
def test_no_two_kinds_share_a_label(kinds):
    labels = short_labels(sorted(kinds), 6, width=cell_len)
    assert len(set(labels.values())) == len(kinds)
    assert all(cell_len(label) <= 6 and escaped(label) == label for label in labels.values())


def test_a_wide_board_continues_below_and_loses_nothing():
    kinds = [f"k{number}" for number in range(60)]
    lines = plain(Board([kinds]), width=40)
    assert max(map(len, lines)) <= 40
    assert [word for line in lines for word in line.split() if word.startswith("k")] == kinds


def test_a_wide_board_is_folded_to_keep_a_path_in_one_piece():
    board = Board([["A", *"B" * 58, "A"]])
    lines = plain(board, linked(board, (0, 0), (0, 59)), width=40)
    assert max(map(len, lines)) <= 40
    assert len(lines) == 3
    assert lines[0].split()[-1] == "BH"
    assert lines[2].count("[ A]") == 2


def test_a_huge_board_is_folded_around_the_corners_of_the_path():
    grid = [[None] * 300 for _ in range(300)]
    grid[20][30] = grid[250][280] = "A"
    board = Board(grid)
    marks = linked(board, (20, 30), (250, 280))
    lines = plain(board, marks)
    assert board_text(board, marks).is_folded
    assert len(lines) < 20
    assert [line.split()[0] for line in lines if "[" in line] == ["21", "251"]
    assert sum(map("".join(lines).count, "┌┐└┘")) == 1
