"""Where two readings are likely and give different games, the reader asks, and each option gives its board."""

import pickle

import pytest

from lianliankan import AmbiguousBoardError, Board
from lianliankan.files.reader import read_board
from tests.files.test_forms import grid

FROM_ZERO = "0 1 2 3/3 2 1 0/0 1 2 3/3 2 1 0"
AT_RANDOM = "0 1 4 2/4 2 1 0/1 5 2 5/2 1 4 4"


@pytest.mark.parametrize(
    ("text", "boards"),
    [
        (FROM_ZERO, [FROM_ZERO, FROM_ZERO.replace("0", ".")]),
        ("0 1 2 -1/2 1 0 -1/3 3 -1 -1/4 4 5 5", ["0 1 2 ./2 1 0 ./3 3 . ./4 4 5 5", ". 1 2 #/2 1 . #/3 3 # #/4 4 5 5"]),
        (AT_RANDOM, [AT_RANDOM, AT_RANDOM.replace("0", ".")]),
        ("1 W 2/2 W 1", ["1 W 2/2 W 1", "1 . 2/2 . 1", "1 # 2/2 # 1"]),
        ("A Wall/Wall A/. .", ["A Wall/Wall A/. .", "A #/# A/. ."]),
        ("1 -1 2/2 -1 1", ["1 . 2/2 . 1", "1 # 2/2 # 1"]),
        ('["P*P", "Q*Q"]', ["P * P/Q * Q", "P . P/Q . Q", "P # P/Q # Q"]),
        ("1 x 2/2 x 1/. 3 3", ["1 x 2/2 x 1/. 3 3", "1 # 2/2 # 1/. 3 3"]),
        ("AB C/C AB", ["AB C/C AB", "A B . C/C . A B"]),
        ("AB BA", ["AB BA", "A B . B A"]),
        ("cat/dog/cat/dog", ["cat/dog/cat/dog", "c a t/d o g/c a t/d o g"]),
        ("2 2/1 2/2 1", ["2 2/1 2/2 1", "1 2/2 1"]),
        (",3,3/1,1,2/2,4,4/5,5,", [". 3 3/1 1 2/2 4 4/5 5 .", "1 1 2/2 4 4/5 5 ."]),
        ("top,cat,dog/mid,dog,cat/low,ox,ox", ["top cat dog/mid dog cat/low ox ox", "cat dog/dog cat/ox ox"]),
        ("1 2 3 4/4 3 2 1/1 2 3 4", ["1 2 3 4/4 3 2 1/1 2 3 4", "4 3 2 1/1 2 3 4", "1 2 3 4/4 3 2 1"]),
        ("A,B,12/B,A,7/C,C,9", ["A B 12/B A 7/C C 9", "A B/B A/C C"]),
        ("A,B,,hard/B,A,,/C,C,,", ["A B . hard/B A . ./C C . .", "A B/B A/C C"]),
        ("A,,,/B,C,,D/D,B,C,", ["A . . ./B C . D/D B C .", "B C . D/D B C ."]),
        (",1,2/1,.,./2,27,27", [". 1 2/1 . ./2 27 27", ". ./27 27"]),
        ("X A/Y A/Z .", ["X A/Y A/Z .", "A/A/."]),
        ("A,B/B,A,", ["B A", "A B/B A"]),
        ("1,2,3,,/1,2,3,,check/4,4,,,", ["1 2 3 . ./1 2 3 . check/4 4 . . .", "1 2 3/1 2 3/4 4 ."]),
        ("X Q/C C/D D", ["X Q/C C/D D", "C C/D D"]),
        ("A,B,C,D/A,B,B,D/D,C,C,A", ["A B C D/A B B D/D C C A", "A B B D/D C C A"]),
        ("ring: no/A,B,A,B/C,D,C,D/,,,", ["A B A B/C D C D", "A B A B/C D C D/. . . ."]),
        ("ring: no/,A,B/,B,B/,A,B", ["A B/B B/A B", ". A B/. B B/. A B"]),
        ("shift: left/A,B,/B,A,", ["A B/B A", "A B ./B A ."]),
        ("shift: down/0 0 0 0/0 1 1 0/0 0 0 0", ["1 1", ". . . ./. 1 1 ./. . . ."]),
    ],
)
def test_each_reading_is_offered_with_the_option_that_gives_it(text, boards):
    text = text.replace("/", "\n")
    with pytest.raises(AmbiguousBoardError) as caught:
        Board.parse(text)
    question = pickle.loads(pickle.dumps(caught.value))
    assert {reading.board.grid for reading in question.readings} == {*map(grid, boards)}
    for reading in question.readings:
        assert Board.parse(text, **reading.options) == reading.board
        assert f"{reading.option} " in str(question)


def test_a_word_that_names_no_reading_chooses_none():
    with pytest.raises(AmbiguousBoardError):
        Board.parse("ring: no\n,A,B\n,B,A", reading="trim-colums")


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("own-grid.json", ". 1 2 2 ./3 3 # 4 4/5 # 1 # 5/. 6 # 6 ."),
        ("zero-ring-and-walls.txt", ". . . . . ./. 2 # 3 2 ./. # 1 # 3 ./. 4 # 1 4 ./. . . . . ."),
        ("rule-gap.csv", "A B A B/C D C D"),
        ("title-gap.csv", "A B A B/C D C D"),
        ("starts-at-b2.csv", "A B C D/A B C D"),
        ("chinese-labels.csv", "猫 狗 鱼 鸟/猫 狗 鱼 鸟"),
        ("sjis-title.csv", "猫 犬 鳥 魚/魚 鳥 犬 猫"),
        ("big5-remark.csv", "貓 狗 雞 鴨/狗 貓 鴨 雞/虎 兔 虎 兔"),
        *((name, "1 2 3/3 2 1") for name in ("tiled.json", "tiled.tmx", "flat.json")),
        ("size-then-one-line.txt", "1 2 ./. 2 1"),
        ("judge-queries.txt", "7 8 . . 9/. . . . ./9 . . 8 7"),
    ],
)
@pytest.mark.parametrize("ring", [True, False])
def test_real_files_need_no_question(shared, name, expected, ring):
    data = (shared / "faults" / "files" / name).read_bytes()
    assert read_board(data, overrides={"ring": ring}).grid == grid(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [("0110\n1111\n1111\n0110", ". 1 1 ./1 1 1 1/1 1 1 1/. 1 1 ."), ("1 -1 1\n1 -1 1", "1 # 1/1 # 1")],
)
def test_a_mask_is_read_and_named_as_one(text, expected):
    board = Board.parse(text)
    assert board.grid == grid(expected)
    assert "deal --shape" in board.notes[-1]
