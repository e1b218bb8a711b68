"""What the reader will not guess at, and how it says so."""

import pytest

from lianliankan import Board, BoardFormatError, RulesError
from lianliankan.files.reader import read_board
from lianliankan.files.text import MAX_BYTES
from lianliankan.messages import Message

CLEAN = "shift: none\nring: yes\nturns: 2\n"


def refusal(data, **options):
    with pytest.raises(BoardFormatError) as caught:
        read_board(data, **options)
    assert isinstance(caught.value.args[0], Message)
    return caught.value


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("A B C\nC A B\nA B", 3, "has 2, but line 1 has 3"),
        ("A B C\nA B\nC A B\nA B C", 2, "has 2,"),
        ("A B C\nA B", 2, "has 2,"),
        ("A B\nA B C\nC A B", 1, "has 2, but line 2 has 3"),
        ("A B\n\nA B C\nC A B", 1, "has 2,"),
        ("A Z\nA B C\nC A B", 1, "has 2,"),
        ("1 2 3\n4 5", 2, "has 2,"),
        ("Dear Ann,\nthis is no board at all", 2, "has 6,"),
        ("Hello world\nThis is not a board", 2, "has 5,"),
        ("cat\ncat dog\ndog dog", 1, "has 1,"),
        ("AB\nABC\nCAB", 1, "has 2,"),
        ("aabbc\nddeeff\ngghhii", 1, "has 5,"),
        ("A,B,C\nC,A,B\nA B C", 3, "has 1,"),
        (CLEAN + "A B\nA\nB A", 5, "has 1,"),
        (CLEAN + 'A "B\nA B', 4, "a valid kind"),
        (CLEAN + 'A ""', 4, "a valid kind"),
        (CLEAN + "shift: down\nA A", 4, "'shift:'"),
        ('A,B\n"B,A', 2, "does not close"),
        ("\x1c", None, "no board"),
        ("猫,狗\n猫", 2, "has 1, but line 1 has 2"),
        ("猫 狗\n猫", 2, "has 1, but line 1 has 2"),
        ("B,A\nA,B,", 2, "has 3, but line 1 has 2"),
        ("8 18\nA B C\nC A B", 1, "is 2 × 3"),
        ("shift: sideways\nA A", 1, "shift cannot be 'sideways'; its values are none, down"),
        ("ring: maybe\nA A", 1, "yes, no"),
        ("shift: none\nring: yes\nturns: -3\nA A", 3, "0, 1, 2"),
        ("shift: up\nshift: down\nA A", 2, "give each once"),
        ("gravity: down\nA A A A", 1, "'gravity: down' cannot be taken as a rule"),
        ("rings: no\nA A A A", 1, "'rings: no' cannot be taken as a rule"),
        ("# shift: down\nA A A A", 1, "its own line"),
        ("[[1, 2],\n [2]]", 2, "has 1,"),
        ("[[1, 2],\n [2, 1", 1, "breaks off near '1, 2'"),
        ("[[1, 2], [2, 1]", 1, "bracket missing"),
        ("[[1 2 ... 2 1]\n [1 2 ... 2 1]]", 1, "left out"),
        ("[[1 1]\n ...\n [1 1]]", 1, "left out"),
        ('{"cells": 3}', 1, "with a board"),
        ('{"board": null, "pairs": [[0, 0], [1, 1]]}', 1, "with a board"),
        ('{"name": "onet", "keywords": ["game", "onet", "tile", "pair"]}', 1, "with a board"),
        ('{"shift": ["down"], "grid": [[1, 1]]}', 1, "shift cannot be"),
        ('{"easy": [[1, 2], [2, 1]], "hard": [3, 4], [4, 3]]}', 1, "no valid list"),
        ("[1, 2, 3]\n[3, 2, 1]\n4, 4, 5]", 1, "no valid list"),
        ("[" * 200, 1, "past the limit"),
        ("A,B,C,D\nD,C,B,A\nE,E,F,F\nA,A", 4, "has 2,"),
        (f"level = {[1, 2] * 8}", 1, "with width and height"),
        ("1,2,,3\n1,2,check this row,3\n4,4,,", 2, "'check this row' is not like"),
        ("a[1,2]\na[1,2]", 1, "'a[1' is not like"),
        ("A & B \\\\ \\hline\nB & A \\\\ \\hline", None, "Paste the rows"),
        ("rows.add(1, 2) and\nrows.add(2, 3) too", 1, "'rows.add(1' is not like"),
        ("<html><table>", None, "HTML"),
        ("<row>1, 2, 3, 1</row>\n<row>2, 4, 4, 3</row>", None, "XML"),
        ('<stage cols="3" rows="2" cells="1,2,3,3,2,1"/>', None, "Paste the rows"),
        ("A B<br>\nB A<br>", None, "HTML"),
        ('<map ><layer width="2" height="1"><data encoding="base64">AQ==</data></layer></map>', None, "format to CSV"),
        ('{"width": 2, "height": 2, "data": [1, 1, 2]}', 1, "'2 × 2' looks like the board's size"),
        (CLEAN + "A,B\nB,A", 4, "'A,B' is not in the clean form"),
        (CLEAN + "A\t\tA\n\tB\tB", 4, "'.' in empty ones"),
        ("llk-AQIEBQcBQQFCAUOXJQQJzbO", 1, "damaged"),
        ("A A\nB\0 B", None, "not plain text"),
        ("猫狗\n狗猫".encode()[:-1], 2, "cut short"),
        ("A A\nB B".encode("utf-16")[:-1], 2, "cut short"),
        (b"PK\x03\x04\0\0", None, "as CSV"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", None, "a picture"),
        ("", None, "no board"),
        (" \n\n", None, "no board"),
        (CLEAN, None, "no board"),
        ("shift: down", None, "no board"),
        ("[]", None, "no board"),
        ("[[]]", None, "no board"),
    ],
)
def test_bad_text_names_its_line_and_cause(text, line, cause):
    error = refusal(text)
    assert error.line == line
    assert cause in str(error)


@pytest.mark.parametrize("separator", [" ", ",", "\t", "|"])
@pytest.mark.parametrize("kinds", ["A B C D E F", "1 2 3 4 5 6", "猫 狗 兔 鱼 鸟 马", "cat dog fox owl hen ram"])
@pytest.mark.parametrize("last_row_empty", [False, True])
def test_a_slip_in_one_row_never_turns_the_rows_above_into_titles(separator, kinds, last_row_empty):
    a, b, c, d, e, f = kinds.split()
    rows = [[a, a, b, b], [c, c, d, d], ["."] * 4 if last_row_empty else [e, e, f, f]]
    assert Board.parse("\n".join(map(separator.join, rows))).rows == 3
    for index, row in enumerate(rows):
        for slipped in (row[:-1], [*row, a]):
            text = "\n".join(map(separator.join, [*rows[:index], slipped, *rows[index + 1 :]]))
            assert refusal(text).line == index + 1


def test_bad_options():
    assert "both" in str(refusal("A A", empty="x", wall="x"))
    with pytest.raises(RulesError, match="gravity"):
        read_board("A A", overrides={"gravity": "down"})


@pytest.mark.parametrize(
    ("grid", "code", "values"),
    [
        ([], "board.no_cells", {}),
        ([[None] * 1001], "board.past_limit", {"rows": 1, "cols": 1001, "limit": 1000}),
        ([["A", "A"], ["B"]], "board.ragged", {"row": 2, "cells": 1, "width": 2}),
    ],
)
def test_a_grid_of_the_wrong_shape(grid, code, values):
    with pytest.raises(BoardFormatError) as caught:
        Board(grid)
    assert (Message.of(caught.value).code, Message.of(caught.value).values) == (code, values)


def test_control_characters_stay_out_of_messages():
    assert str(refusal("shift: \x1b[2J\nA A")).isprintable()
    assert all(note.isprintable() for note in Board.parse("Red\x1b[2J\nA B B A").notes)


@pytest.mark.parametrize(
    "write",
    [
        lambda rows, cols: CLEAN + ("A " * cols + "\n") * rows,
        lambda rows, cols: ("A " * cols + "\n") * rows,
        lambda rows, cols: ('"A",' * cols + "\n") * rows,
        lambda rows, cols: ("A" * cols + "\n") * rows,
        lambda rows, cols: ("👍🏽" * cols + "\n") * rows,
        lambda rows, cols: str([[1] * cols] * rows),
        lambda rows, cols: str([["A"] * cols] * rows),
    ],
)
def test_limits_on_rows_and_columns(write):
    assert read_board(write(1000, 2)).rows == read_board(write(2, 1000)).cols == 1000
    for past in (1001, 1002, 50_000):
        assert "limit of 1,000 rows" in str(refusal(write(past, 2)))
        assert "and 1,000 columns" in str(refusal(write(2, past)))


@pytest.mark.parametrize("form", ["40 50\n{}", "40 50\n[{}]", "rows = 40\ncols = 50\nlevel = [{}]"])
def test_a_flat_list_may_be_longer_than_a_row(form):
    board = read_board(form.format(", ".join(str(at % 10 + 1) for at in range(2000))))
    assert (board.rows, board.cols, board[39, 49]) == (40, 50, "10")


def test_limit_on_size():
    assert read_board(b"A A".ljust(MAX_BYTES, b"\n")).cols == 2
    assert "16 MB" in str(refusal(b"A A".ljust(MAX_BYTES + 1, b"\n")))
    assert "16 MB" in str(refusal("猫" * (MAX_BYTES // 3 + 1)))
