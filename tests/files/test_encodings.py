"""Bytes become the same board as their text, or a note or refusal says how to name their encoding."""

import pytest

from lianliankan import Board, BoardFormatError
from tests.files.test_forms import grid

OTHERS = [("абвг\nгвба", "cp1251"), ("貓狗魚鳥\n鳥魚狗貓", "big5"), ("猫,犬,魚\n魚,犬,猫", "shift-jis")]
HARD_TO_TELL = [
    *((text, "gb18030") for text in ("猫狗\n狗猫", "A 狗 A", "🐱 🐶\n🐶 🐱\n" * 4, "A，B，C\nC，B，A\n" * 4)),
    *((text, "utf-16-le") for text in ("AA", '"1m","2s"\r\n"2s","1m"\r\n', "#,,CD,#,AB,,,\n,,#,,,,,\n#,#,CD,,AB,,,.")),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize("text", ["连 一 . 🐱\n🐱 # 连 一\n", "连一.🐱\n🐱#连一\n", "连|一||🐱\n🐱|#|连|一"])
def test_encodings_and_line_ends(encoding, line_end, text):
    board = Board.parse(text.replace("\n", line_end).encode(encoding))
    assert board.grid == grid("连 一 . 🐱/🐱 # 连 一")
    assert any("GB18030" in note for note in board.notes) == (encoding == "gb18030")


def test_western_accents_do_not_pass_for_chinese():
    assert Board.parse("Bär|café\ncafé|Bär".encode("cp1252")).grid[0] == ("Bär", "café")


@pytest.mark.parametrize("text", ["BMAB\nABMB", "MZAB\nBAZM", "\x1b[32mA\x1b[0m B\nB A", "A B\nB A\n\x1a", "ế ư\nư ế"])
def test_utf8_that_resembles_something_else_needs_no_note(text):
    board = Board.parse(text.encode())
    assert (board, board.notes) == (Board.parse(text), Board.parse(text).notes)


def test_the_whole_file_decides_its_encoding():
    assert Board.parse(("A A\n".ljust(300_000) + "猫 猫").encode()).grid[1] == ("猫", "猫")


@pytest.mark.parametrize(("text", "encoding"), OTHERS + HARD_TO_TELL)
def test_a_wrong_guess_is_not_silent_and_can_be_settled(text, encoding):
    try:
        said = Board.parse(text.encode(encoding)).notes[0]
    except BoardFormatError as error:
        said = str(error)
    assert "--encoding" in said
    named = Board.parse(text.encode(encoding), encoding=encoding)
    assert (named, named.notes) == (Board.parse(text), Board.parse(text).notes)


def test_a_refusal_after_a_guess_names_the_guess():
    with pytest.raises(BoardFormatError, match="--encoding"):
        Board.parse("ポ|ア\nア|ポ\nア|ア".encode("shift-jis"))  # The second byte of ポ is that of a bar.


@pytest.mark.parametrize("name", ["klingon", "", "hex", "rot13", "zlib", "utf\0"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(BoardFormatError, match="is not a text encoding"):
        Board.parse(b"A A", encoding=name)


def test_a_named_encoding_that_does_not_fit():
    with pytest.raises(BoardFormatError, match="line 2: this is not UTF-8"):
        Board.parse("A A\n狗 狗".encode("gb18030"), encoding="utf-8")
