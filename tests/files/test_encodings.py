"""Bytes become the same board as their text, or a note or refusal says how to name their encoding."""

import random

import pytest

from lianliankan import Board, BoardFormatError
from tests.files.forms import as_csv, board_of, random_rows
from tests.files.test_forms import grid

EXCEL = {
    "cp1252": "café Bär piña crème thé maïs",
    "gbk": "猫 狗 鱼 鸟 马 牛 羊 鸡",
    "cp950": "貓 狗 魚 鳥 馬 牛 羊 雞",
    "cp932": "ねこ いぬ 魚 鳥 うま 牛 パンダ",
    "cp949": "고양이 개 물고기 새 말 소",
    "cp1258": "mèo chó cá gà bê dê",
    "utf-16": "猫 mèo 개 ねこ",
    "utf-8-sig": "猫 mèo 개 ねこ",
}
OTHERS = [("абвг\nгвба", "cp1251"), ("貓狗魚鳥\n鳥魚狗貓", "big5"), ("猫,犬,魚\n魚,犬,猫", "shift-jis")]
HARD_TO_TELL = [
    *((text, "gb18030") for text in ("猫狗\n狗猫", "A 狗 A", "🐱 🐶\n🐶 🐱\n" * 4, "A，B，C\nC，B，A\n" * 4)),
    ("AA", "utf-16-le"),
]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize("text", ["连 一 . 🐱\n🐱 # 连 一\n", "连一.🐱\n🐱#连一\n", "连|一||🐱\n🐱|#|连|一"])
def test_encodings_and_line_ends(encoding, line_end, text):
    board = Board.parse(text.replace("\n", line_end).encode(encoding))
    assert board.grid == grid("连 一 . 🐱/🐱 # 连 一")
    assert any("GB18030" in note for note in board.notes) == (encoding == "gb18030")


@pytest.mark.parametrize("text", ["猫,狗,鱼\n鱼,狗,猫\n", "猫,狗,鱼\n鱼,狗,猫", "é ü\r\nü é\r\n\n"])
def test_a_stray_nul_never_gives_another_board(text):
    for at in range(len(text) + 1):
        with pytest.raises(BoardFormatError, match="--encoding"):
            Board.parse(f"{text[:at]}\0{text[at:]}".encode())


def test_quoted_cells_in_utf_16_need_no_byte_order_mark():
    assert Board.parse('"1m","2s"\r\n"2s","1m"\r\n'.encode("utf-16-le")).grid == grid("1m 2s/2s 1m")


def test_western_accents_do_not_pass_for_chinese():
    assert Board.parse("Bär|café\ncafé|Bär".encode("cp1252")).grid[0] == ("Bär", "café")


@pytest.mark.parametrize("text", ["BMAB\nABMB", "MZAB\nBAZM"])
def test_a_board_may_start_as_a_picture_or_a_program_does(text):
    assert Board.parse(text.encode()) == Board.parse(text)


@pytest.mark.parametrize("text", ["\x1b[32mA\x1b[0m B\nB A", "A B\nB A\n\x1a"])
def test_text_that_resembles_another_format_is_read_once_its_encoding_is_named(text):
    with pytest.raises(BoardFormatError, match="--encoding"):
        Board.parse(text.encode())
    assert Board.parse(text.encode(), encoding="utf-8") == Board.parse(text)


@pytest.mark.parametrize(("encoding", "kinds"), EXCEL.items())
def test_what_excel_saves_is_the_same_game_or_asks_for_its_encoding(encoding, kinds):
    rng, read = random.Random(encoding), 0
    for _ in range(20):
        rows = random_rows(rng, range(4, 11), kinds.split())
        data = as_csv(rows).encode(encoding)
        assert Board.parse(data, encoding=encoding) == board_of(rows)
        try:
            board = Board.parse(data)
        except BoardFormatError as error:
            assert "--encoding" in str(error)  # noqa: PT017
        else:
            read += 1
            assert numbered(board) == numbered(board_of(rows))
            assert board == board_of(rows) or "--encoding" in board.notes[0]
    assert read >= 15


def numbered(board):
    numbers = {}
    return [[numbers.setdefault(cell, len(numbers)) for cell in row] for row in board.grid]


@pytest.mark.parametrize(
    ("text", "saved", "named"),
    [("①,猫\n猫,①", "cp932", "shift-jis"), ("裏,碁\n碁,裏", "cp950", "big5"), ("똠,개\n개,똠", "cp949", "euc-kr")],
)
def test_a_common_name_means_the_code_page_that_excel_saves(text, saved, named):
    assert Board.parse(text.encode(saved), encoding=named) == Board.parse(text)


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
        Board.parse("猫,犬,魚\n魚,犬,猫\n魚,犬".encode("shift-jis"))


@pytest.mark.parametrize("name", ["klingon", "", "hex", "rot13", "zlib", "utf\0"])
def test_an_unknown_encoding_is_named(name):
    with pytest.raises(BoardFormatError, match="is not a text encoding"):
        Board.parse(b"A A", encoding=name)


def test_a_named_encoding_that_does_not_fit():
    with pytest.raises(BoardFormatError, match="line 2: this is not UTF-8"):
        Board.parse("A A\n狗 狗".encode("gb18030"), encoding="utf-8")
