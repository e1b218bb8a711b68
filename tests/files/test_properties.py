import json
import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lianliankan import WALL, AmbiguousBoardError, Board, BoardFormatError, Rules
from lianliankan.core.cells import column_name
from lianliankan.files.reader import read_board
from tests.files.forms import DOCUMENTS, FORMS, board_of, random_rows
from tests.files.strategies import AWKWARD, SURROGATES, boards
from tests.sizes import sized

VOCABULARIES = [
    list("ABCDEFGHIJKL"),
    [str(number) for number in range(1, 30)],
    list("猫狗鱼鸟马牛羊"),
    ["🐱", "👍🏽", "👍", "🇨🇳", "❤️"],
    ["cat", "dog", "horse", "ox", "rabbit", "owl"],
    ["1m", "2m", "9p", "East", "Red"],
]


def test_the_clean_form_is_pinned():
    text = 'shift: down\nring: no\nturns: 1\nA 0 . "."\n猫 # "a b" "\\u001b:\\""\n'
    board = Board([["A", "0", None, "."], ["猫", WALL, "a b", '\x1b:"']], Rules("down", False, 1))
    assert str(board) == text
    assert Board.parse(text) == Board.parse("\ufeff\n" + text.replace("\n", " \r\n\r\n")) == board
    assert Board.parse(text).notes == ()


@pytest.mark.parametrize("kind", [*AWKWARD, *SURROGATES, "cat", "👨‍👩‍👧", "ring:no", "1.0"], ids=ascii)
def test_one_column_of_any_kind_reads_back(kind):
    board = Board([[kind], [kind]])
    assert Board.parse(str(board)) == board


def test_a_row_that_looks_like_a_json_object_reads_back():
    board = Board([["{", 'id":', "}"]])
    assert Board.parse(str(board)) == board


@settings(max_examples=sized(400))
@given(boards(), st.sampled_from(["utf-8", "utf-16"]))
def test_any_board_reads_back(board, encoding):
    assert Board.parse(str(board)) == Board.parse(str(board).encode(encoding)) == board


def test_the_public_cases_are_written_as_they_were_read(shared):
    for line in (shared / "cases" / "public.jsonl").read_text(encoding="utf-8").splitlines():
        text = json.loads(line)["board"]
        assert str(Board.parse(text)) == text


@pytest.mark.parametrize("form", FORMS)
def test_boards_of_a_usual_size_read_in_every_form(form):
    rng = random.Random(form)
    for vocabulary in VOCABULARIES * 5:
        rows = random_rows(rng, range(4, 13), vocabulary)
        above = rng.choice(["", "Shift = None\n", "Saved from the pet game, on a Sunday in late May, for you\n\n"])
        assert Board.parse(above + FORMS[form](rows)) == board_of(rows), FORMS[form](rows)


def without_empty_margins(board):
    """Under the usual rules they change no move."""
    cells = [(r, c) for r, row in enumerate(board.grid) for c, content in enumerate(row) if content is not None]
    top, left = map(min, zip(*cells, strict=True))
    return {(r - top, c - left): board[r, c] for r, c in cells}


@pytest.mark.parametrize("rules", [{}, {"ring": False}, {"shift": "down"}], ids=str)
@pytest.mark.parametrize("form", FORMS | DOCUMENTS)
def test_any_form_gives_the_same_game_or_a_question_that_offers_it(form, rules):
    rng, asked = random.Random(form), 0
    tries = VOCABULARIES * sized(40)
    for vocabulary in tries:
        rows = random_rows(rng, [2, 2, 3, 3, 4, 7], vocabulary)
        text, expected = (FORMS | DOCUMENTS)[form](rows), board_of(rows).with_rules(Rules(**rules))
        try:
            found = [read_board(text, overrides=rules)]
        except AmbiguousBoardError as question:
            readings, asked = question.readings, asked + 1
            found = [read_board(text, overrides=rules, **reading.options) for reading in readings]
            assert found == [reading.board for reading in readings]
        if rules:
            assert expected in found, text
        else:
            assert without_empty_margins(expected) in map(without_empty_margins, found), text
    assert rules or asked < len(tries) / 5


TITLES = ["Level 3", "第三关", "# saved today", "2024-05-01", "Stage 12 (hard)", "=== Màn 1 ===", "ステージ1"]
REMARKS = ["Good luck!", "卡在这里了", "Time: 120 s", "Press any key to continue"]
LABELS = [str, lambda n: str(n + 1), column_name, "R{}".format, lambda n: f"第{n + 1}行"]


def decorated(rng, rows, separator):
    """A table with some of: labels, a title, a remark, blank rows, and a start at B2."""
    is_sheet, (above, beside) = separator != " ", rng.choices([*LABELS, None, None, None], k=2)
    rows = [[word.strip(".") if is_sheet else word for word in row] for row in rows]
    if above and beside:
        rows = [["", *map(above, range(len(rows[0])))], *([beside(n), *row] for n, row in enumerate(rows))]
    for lines, inwards in ((TITLES, 1), (REMARKS, -1)):
        added = [rng.choice(lines), ""][: rng.randrange(3)]
        rows = [*([text, *[""] * (len(rows[1]) - 1) * is_sheet] for text in added), *rows[::inwards]][::inwards]
    if is_sheet and rng.random() < 0.2:
        rows = [[""] * (len(rows[0]) + 1), *(["", *row] for row in rows)]
    return "\n".join(map(separator.join, rows))


@pytest.mark.parametrize("separator", [" ", ",", "\t"])
def test_what_stands_around_a_board_is_left_out_or_asked_about(separator):
    rng, asked = random.Random(separator), 0
    tries = VOCABULARIES * sized(100)
    for vocabulary in tries:
        rows = random_rows(rng, range(4, 11), vocabulary)
        text = decorated(rng, rows, separator)
        try:
            found = [Board.parse(text)]
        except AmbiguousBoardError as question:
            found, asked = [reading.board for reading in question.readings], asked + 1
        assert without_empty_margins(board_of(rows)) in map(without_empty_margins, found), text
    assert asked < len(tries) / 50


@pytest.mark.parametrize("form", ["spaces", "commas", "tabs", "markdown", "spreadsheet", "json"])
def test_a_lost_cell_is_never_passed_over(form):
    rng = random.Random(form)
    for vocabulary in VOCABULARIES * 20:
        rows = random_rows(rng, range(4, 9), vocabulary)
        rng.choice(rows).pop()
        with pytest.raises(BoardFormatError):
            Board.parse(FORMS[form](rows))


PIECES = [*"AB01.#-_,;|\t \n\n[]{}()\"'\\:=，猫", "-1", "shift", "ring: no", "---", "null", "1.0", "\u200d", "2 2\n"]


@settings(max_examples=sized(1000))
@given(st.one_of(st.binary(), st.text(), st.lists(st.sampled_from(PIECES), max_size=30).map("".join)))
def test_any_input_gives_a_board_or_the_readers_own_error(data):
    try:
        board = Board.parse(data)
    except BoardFormatError as error:
        messages = error.args
    else:
        messages = board.notes
        assert Board.parse(str(board)) == board
    for message in messages:
        assert message.isprintable()
        assert message.code.startswith(("file.", "code."))
