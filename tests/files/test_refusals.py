"""What the reader will not guess at, and how it says so."""

import pytest

from lianliankan import Board, BoardFormatError, RulesError
from lianliankan.files.reader import MAX_BYTES, read_board

CLEAN = "shift: none\nring: yes\nturns: 2\n"
FROM_ZERO = "0 1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1 0"
STORED_RING = "0 0 0 0\n0 1 1 0\n0 0 0 0"


def refusal(data, **options):
    with pytest.raises(BoardFormatError) as caught:
        read_board(data, **options)
    return caught.value


@pytest.mark.parametrize(
    ("text", "line", "readings"),
    [
        (FROM_ZERO, 1, ["empty", "numbered from 0", "--empty 0"]),
        ("AB C\nC AB", 2, ["spaces between them", "one character a cell", "--empty ' '"]),
        ("A BC\nCB A", 2, ["one character a cell"]),
        ("AB BA", 1, ["one character a cell"]),
        ("AB.C\nC AB", 2, ["one character a cell"]),
        ("ABCD\nDC A\nB..B\nABBA", 2, ["one character a cell"]),
        (" AB\nAB ", 1, ["one character a cell"]),
        ("A B \n A B", 2, ["one character a cell"]),
        ("A   B\n  A B", 2, ["one character a cell"]),
        ("猫狗 鱼\n鱼 狗猫", 2, ["one character a cell"]),
        ("12 3\n3 21", 2, ["one character a cell"]),
        ("  ABC\n1 XYZ\n2 ZYX", 2, ["one character a cell"]),
        ("cat\ndog\ncat\ndog", 1, ["one cell", "one character a cell"]),
        ("-1 -1 -1 -1 -1\n-1 1 0 1 -1\n-1 -1 -1 -1 -1", 1, ["a wall", "0 as a kind", "--wall", "--empty"]),
        ("shift: down\n" + STORED_RING, 2, ["stored ring", "slide"]),
        ("3 2\nA B\nB A\nC C", 1, ["size", "first row"]),
        ("My first board\nA B C\nC A B", 1, ["a title", "first row"]),
        ("Test\nAB.C\nC#AB", 1, ["a title", "first row"]),
        ("A,B,C,D\nA,B,B,D\nD,C,C,A", 1, ["names of the columns", "tiles"]),
        (",A,C,D\n1,x,y,\n2,y,x,\n3,,,", 1, ["row numbers", "tiles"]),
        ("Level 1\n1 2\n2 1", 1, ["a title", "first row"]),
        ("1 2 3\n1 2 3\nscore 100 pts", 3, ["a remark", "last row"]),
        ("5 4\nXXXXX\nX   X\nXXX X\n XXX \n", 2, ["one character a cell"]),
        ("10\n10", 1, ["one cell", "one character a cell"]),
        ("Level 12\n2m 1m\n2m East\nEast 1m", 1, ["a title", "first row"]),
        ("Board 3, hard\nA B B\nA C B\nC B A", 1, ["a title", "first row"]),
        ("第一关\n猫狗兔\n兔狗猫", 1, ["a title", "first row"]),
        ("My hard puzzle\ndog\ndog\ncat\ncat", 2, ["one cell", "one character a cell"]),
        (" XX \nXXXX\n XX ", 2, ["one character a cell", "--empty ' '"]),
        ("A,B;B,A", 1, ["semicolons", "commas"]),
        ("A B|C D\nB A|D C", 1, ["one cell", "several"]),
        ("|A|A|\n|-|-|\n|-|-|", 2, ["Markdown", "empty cells"]),
        ("| | |\n|---|---|\n|A| |\n| |A|", 1, ["header", "empty row"]),
        ('["AB", "AB"]', 1, ["a cell", "a row"]),
        (CLEAN + "A,B\nB,A", 4, ["one kind", "double quotes"]),
        (CLEAN + "A\t\tA\n\tB\tB", 4, ["spacing", "empty cell"]),
    ],
)
def test_two_likely_readings_are_named_with_the_line_and_the_remedy(text, line, readings):
    error = refusal(text)
    assert error.line == line
    for words in [f"line {line}:", "clean form", *readings]:
        assert words in str(error)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("A B C\nC A B\nA B", 3, "2 cells, but line 1 has 3"),
        ("A B C\nA B\nC A B\nA B C", 2, "2 cells"),
        ("A B C\nA B", 2, "2 cells"),
        ("A B\nA B C\nC A B", 1, "2 cells, but line 2 has 3"),
        ("A B\n\nA B C\nC A B", 1, "2 cells"),
        ("A Z\nA B C\nC A B", 1, "2 cells"),
        ("1 2 3\n4 5", 2, "2 cells"),
        ("Dear Ann,\nthis is no board at all", 2, "6 cells"),
        ("Hello world\nThis is not a board", 2, "5 cells"),
        ("cat\ncat dog\ndog dog", 1, "1 cell,"),
        ("ABC\nA B C\nC A B", 1, "cell"),
        ("AB\nABC\nCAB", 1, "2 cells"),
        ("aabbc\nddeeff\ngghhii", 1, "5 cells"),
        ("A,B,C\nC,A,B\nA B C", 3, "1 cell,"),
        ("A,B,C\nC,A,B\nthe end", 3, "1 cell,"),
        (CLEAN + "A B\nA\nB A", 5, "1 cell,"),
        (CLEAN + 'A "B\nA B', 4, "not a JSON string"),
        (CLEAN + 'A ""', 4, "not a JSON string"),
        (CLEAN + "shift: down\nA A", 4, "'shift:'"),
        ('A,B\n"B,A', 2, "does not close"),
        (",A,B\n1,x,y\n2,y,x\n4,x,x", 4, "row number should be 3"),
        ("\x1c\t", None, "no board"),
        ("A,B\nB,A,", 2, "3 cells, but line 1 has 2"),
        (",A,B\nunit,cm,cm\n1,x,y\n2,y,x", 2, "row number should be 1"),
        ("8 18\nA B C\nC A B", 1, "2 rows of 3 cells"),
        ("shift: sideways\nA A", 1, "shift is one of none, down"),
        ("ring: maybe\nA A", 1, "yes or no"),
        ("shift: none\nring: yes\nturns: 3\nA A", 3, "0, 1 or 2"),
        ("shift: up\nshift: down\nA A", 2, "twice"),
        ("gravity: down\nA A A A", 1, "no rule 'gravity'"),
        ("rings: no\nA A A A", 1, "no rule 'rings'"),
        ("# shift: down\nA A A A", 1, "its own line"),
        ("[[1, 2],\n [2]]", 2, "1 cell,"),
        ("[[1, 2],\n [2, 1", 2, "never closed"),
        ("[[1, 2], [2, 1]", 1, "never closed"),
        ("[[[1], [1]]]", 1, "too deeply"),
        ("[[1, 2 2, 1]]", 1, "comma is missing"),
        ("[[1, 1]]\n[[2, 2]]", 2, "one board"),
        ("[[1 2 ... 2 1]\n [1 2 ... 2 1]]", 1, "NumPy left out"),
        ("[[1 1]\n ...\n [1 1]]", 2, "NumPy left out"),
        ('{"cells": 3}', 1, 'needs a "board"'),
        ("<html><table>", 1, "HTML"),
        ("llk-AQIEBQcBQQFCAUOXJQQJzbO", 1, "damaged"),
        ("A A\nB\0 B", 2, "NUL"),
        (b"A A\n\xff\xff B", 2, "save the board as UTF-8"),
        ("猫狗\n狗猫".encode()[:-1], 2, "cut short"),
        ("A A\nB B".encode("utf-16")[:-1], 2, "cut short"),
        (b"PK\x03\x04\0\0", None, "save the sheet as CSV"),
        (b"\x89PNG\r\n\x1a\n", None, "a picture"),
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


def test_the_named_remedies_settle_it():
    assert Board.parse(FROM_ZERO, empty="0")[0, 0] is None
    assert Board.parse(FROM_ZERO, empty=".")[0, 0] == Board.parse(CLEAN + FROM_ZERO)[0, 0] == "0"
    assert Board.parse(CLEAN + "AB C\nC AB")[0, 0] == "AB"


def test_seven_other_kinds_are_too_few_to_doubt_zero():
    assert Board.parse("0 1 2 3 4 5 6 7\n7 6 5 4 3 2 1 0")[0, 0] is None


def test_a_stored_ring_is_judged_by_the_shift_in_force():
    assert "stored ring" in str(refusal(STORED_RING, overrides={"shift": "left"}))
    assert read_board("shift: down\n" + STORED_RING, overrides={"shift": "none"}).rows == 3


def test_bad_options():
    assert "both" in str(refusal("A A", empty="x", wall="x"))
    with pytest.raises(RulesError, match="gravity"):
        read_board("A A", overrides={"gravity": "down"})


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
        assert "rows than the limit of 1,000" in str(refusal(write(past, 2)))
        assert "columns than the limit of 1,000" in str(refusal(write(2, past)))


def test_limit_on_size():
    assert read_board(b"A A".ljust(MAX_BYTES, b"\n")).cols == 2
    assert "16 MB" in str(refusal(b"A A".ljust(MAX_BYTES + 1, b"\n")))
    assert "16 MB" in str(refusal("猫" * (MAX_BYTES // 3 + 1)))
