"""Files as people bring them give the same board as the clean form, and say what they assumed."""

import json

import pytest

from lianliankan import WALL, Board, Rules
from lianliankan.files.reader import read_board
from lianliankan.files.share import to_code
from tests.files.forms import FORMS, board_of

LETTERS = "A B . C/C # A B"
NUMBERS = "1 2 . 3/3 . 1 2"


def grid(text):
    return board_of([row.split() for row in text.split("/")]).grid


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A B . C\nC # A B", LETTERS),
        ("A\tB\t\tC\nC\t#\tA\tB", LETTERS),
        ("A,\tB,\t.,\tC\nC,\t#,\tA,\tB", LETTERS),
        ("A，B,，C\nC、#，A，B", LETTERS),
        ('"A","B","","C"\n"C","#","A","B"', LETTERS),
        ("'A', 'B', '.', 'C'\n'C', '#', 'A', 'B'", LETTERS),
        ("A  B .   C \t\nC # A B\t", LETTERS),
        ("A\u3000B\u3000.\u3000C\nC\xa0#\xa0A\xa0B", LETTERS),
        ("\t\nA B . C\nC # A B\n \n", LETTERS),
        ("A,A,B\n,,\nC,C,B", "A A B/. . ./C C B"),
        ("\t\t\nA\tB\tA\n\t\t\n\tB\t\n\t\t\n", ". . ./A B A/. . ./. B ./. . ."),
        ("A\t\n\tA", "A ./. A"),
        ('"A",""\n"A",""', "A ./A ."),
        ("A\nA\n.", "A/A/."),
        (",,\n,,", ". . ./. . ."),
        ("A", "A"),
        ("10 2\n2 10", "10 2/2 10"),
        ("AB CD\nCD AB", "AB CD/CD AB"),
        ("cat ox\nox cat", "cat ox/ox cat"),
        ("一万 东\n东 一万", "一万 东/东 一万"),
        ("[A] [B]\n[B] [A]", "[A] [B]/[B] [A]"),
        ("A B C\nD E F", "A B C/D E F"),
        ("A A\nB B", "A A/B B"),
        ("1 2 3 4\n4 3 2 1", "1 2 3 4/4 3 2 1"),
        ("1 5\n2 5\n3 1\n4 2\n3 4", "1 5/2 5/3 1/4 2/3 4"),
        ("ring turns\nturns ring", "ring turns/turns ring"),
    ],
)
def test_plain_forms_need_no_note(text, expected):
    board = Board.parse(text)
    assert board.grid == grid(expected)
    assert board.notes == ()


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("A,B,,C,\nC,#,A,B,", LETTERS, "separator ends every line"),
        (";A;B;;C\n;C;#;A;B", LETTERS, "separator starts every line"),
        ("A,A,,\nB,B,,", "A A ./B B .", "adds no column"),
        ("A B . C;\nC # A B;", LETTERS, "framed by semicolons"),
        ("|AB.C|\n|C#AB|", LETTERS, "framed by '|'"),
        ("| A | B |   | C |\n|:--|:-:|--:|---|\n| C | # | A | B |", LETTERS, "ruled line"),
        ("|A|B|.|C|\n|-|-|-|-|\n|C|#|A|B|", LETTERS, "ruled line"),
        ("| | | | |\n|---|---|---|---|\n|A|B|.|C|\n|C|#|A|B|", LETTERS, "blank header"),
        ("|A|B|C|D|\n|---|---|---|---|\n|1|2|.|3|\n|3|.|1|2|", NUMBERS, "names of the columns"),
        ("+-+--+\n|A|B|\n+-+--+\n|B|A|\n+-+--+", "A B/B A", "3 ruled lines"),
        ("┌─┬─┐\n│A│B│\n├─┼─┤\n│B│A│\n└─┴─┘", "A B/B A", "3 ruled lines"),
        ("A|A\n-|-\nB|-\n-|B", "A A/. ./B ./. B", "'-' as empty"),
        (",A,B,C,D\n1,A,B,,C\n2,C,#,A,B", LETTERS, "row numbers"),
        ("  A B C D\n1 A B . C\n2 C # A B", LETTERS, "row numbers"),
        ("A\tB\tC\tD\n1\t1\t2\t\t3\n2\t3\t\t1\t2", NUMBERS, "row numbers"),
        ("row,A,B,C,D\n1,A,B,,C\n2,C,#,A,B", LETTERS, "row numbers"),
        (",0,1,2,3\n0,1,2,,3\n1,3,,1,2", NUMBERS, "row numbers"),
        (",A,B\n1,A,\n2,A,", "A ./A .", "row numbers"),
        ("Level 3,,\n,,\n,A,B\n1.0,x,y\n,,\n2.0,y,x\n,,", "x y/y x", "row numbers"),
        ("My board,,\n,,\nA,B,A\nB,,", ". . ./A B A/B . .", "only sets off the title"),
        ("\x1b[32mA\x1b[0m B\nB A", "A B/B A", "colour codes"),
        ("１ 2\n2 1", "1 2/2 1", "'１' as 1"),
        ("1 A B\n2 B C\n3 C A", "A B/B C/C A", "row numbers"),
        ("AB.C\nC#AB", LETTERS, "each character"),
        ("  AB.C  \n  C#AB", LETTERS, "each character"),
        ("猫狗．鱼\n鱼＃猫狗", "猫 狗 . 鱼/鱼 # 猫 狗", "each character"),
        ("👍🏽👍\n👍👍🏽", "👍🏽 👍/👍 👍🏽", "each character"),
        ("🇨🇳🇯🇵👨‍👩‍👧\n👨‍👩‍👧🇯🇵🇨🇳", "🇨🇳 🇯🇵 👨‍👩‍👧/👨‍👩‍👧 🇯🇵 🇨🇳", "each character"),
        ("1️⃣❤️\n❤️1️⃣", "1️⃣ ❤️/❤️ 1️⃣", "each character"),
        ("\xe9a\nae\u0301", "\xe9 a/a \xe9", "look the same"),
        ("1203\n3012", NUMBERS, "0 as empty"),
        ("cat\nhorse\n.\ncat\nhorse", "cat/horse/./cat/horse", "one column"),
        ("[[1. 2. 0. 3.]\n [3. 0. 1. 2.]]", NUMBERS, "'1.' as 1"),
        ("array([[ 1.,  2., nan,  3.],\n       [ 3., nan,  1.,  2.]], dtype=float32)", NUMBERS, "'nan' as empty"),
        ("[[1 2\n  0 3]\n [3 0\n  1 2]]", NUMBERS, "0 as empty"),
        ("[[1.0, 2, null, 3], [3, null, 1, 2.0]]", NUMBERS, "'null' as empty"),
        ("[[np.int64(1), np.int64(0)], [np.int64(0), np.int64(1)]]", "1 ./. 1", "0 as empty"),
        ("int map[2][4] = {\n  {1, 2, -1, 3}, /* top */\n  {3, -1, 1, 2,},\n};", NUMBERS, "-1 as empty"),
        ("[1 2 0 3; 3 0 1 2]", NUMBERS, "each line of the list"),
        ('["AB.C", "C#AB"]', LETTERS, "each string as a row"),
        ("[1, 1]", "1 1", "single row"),
        ("Level 3\n[[1, 2, 0, 3], [3, 0, 1, 2]]", NUMBERS, "'Level 3', as a title"),
        ("1.000e+00 0.000e+00\n0.000e+00 1.000e+00", "1 ./. 1", "as 1"),
        ("01 00\n00 01", "01 ./. 01", "'00' as 0"),
        ("2 4\nA B . C\nC # A B", LETTERS, "'2 4', as the board's size"),
        ("2 4\n1 2 0 3\n3 0 1 2", NUMBERS, "size"),
        ("4 2\n1 2 0 3\n3 0 1 2", NUMBERS, "size"),
        ("2x4\nA,B,,C\nC,#,A,B", LETTERS, "size"),
        ("2,4,,\nA,B,,C\nC,#,A,B", LETTERS, "size"),
        ("2 4\nAB.C\nC#AB", LETTERS, "size"),
        ("2 3\nABC\nCAB", "A B C/C A B", "size"),
        ("2 2\n1 2\n2 1", "2 2/1 2/2 1", "could be the board's size"),
        ("My board\nA B . C\nC # A B", LETTERS, "line 1, 'My board', as a title"),
        ("Level 3\n2 4\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("A hard one, from Tom\nA B . C\nC # A B", LETTERS, "title"),
        ("The best board ever\n\nA B . C\nC # A B", LETTERS, "title"),
        ("Level 1\n\n1 2\n2 1", "1 2/2 1", "title"),
        ("My board\n\nabAB\nBAba", "a b A B/B A b a", "title"),
        ("Level 12\n13 14\n10 16", "Level 12/13 14/10 16", "not as a title"),
        ("Level 3,,,\nA,B,,C\nC,#,A,B", LETTERS, "title"),
        ("# saved today\nA B . C\nC # A B", LETTERS, "title"),
        ("Level 1\nAB.C\nC#AB", LETTERS, "title"),
        ("连连看\n猫狗鱼鸟\n鸟鱼狗猫", "猫 狗 鱼 鸟/鸟 鱼 狗 猫", "title"),
        ("第 3 关\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("# level 1\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("very very hard\nA B . C\nC # A B", LETTERS, "title"),
        ("My board\n1 4\nA B B A", "A B B A", "as the board's size"),
        ("2 3\nA,B,\nB,A,", "A B ./B A .", "as the board's size"),
        ("2 3\n1 1 2\n2 3 3", "1 1 2/2 3 3", "as the board's size"),
        ("101\n011", "1 . 1/. 1 1", "0 as empty"),
        ("4 1\ncat\ncat\ndog\ndog", "cat/cat/dog/dog", "as the board's size"),
        ("My hard puzzle\n1m\n1m\n.", "1m/1m/.", "title"),
        (",0,1\n0,A,B\n1,B,A", "A B/B A", "row numbers"),
        ("1: A B\n2: B A", "A B/B A", "row numbers"),
        ("A B . C\\nC # A B\n", LETTERS, "as a line end"),
        ("A B . C\n\nC # A B", LETTERS, "blank lines"),
        ("A B _ C\nC # A B", LETTERS, "'_' as empty"),
        ("0 1 -1\n-1 1 0", "0 1 ./. 1 0", "-1 as empty, and 0 as a kind"),
        ("0 1 .\n. 1 0", "0 1 ./. 1 0", "0 as a kind"),
        ("0,1,\n,1,0", "0 1 ./. 1 0", "0 as a kind"),
        ("0 0 0 0\n0 1 1 0\n0 0 0 0", ". . . ./. 1 1 ./. . . .", "stored ring"),
        ("dong nan\nnan dong", "dong nan/nan dong", "'nan' as a kind"),
        ("A * A\nB * B", "A * A/B * B", "If it is a mark"),
        ("A\u200b B\nB A", "A B/B A", "U+200B"),
        ("a,b;c\nc;a,b", "a,b c/c a,b", "semicolons as the only separator"),
        ("a A\nB B", "a A/B B", "would be even if case were ignored: 'A' and 'a'"),
        ("Cat cat cat cat", "Cat cat cat cat", "case were ignored"),
    ],
)
def test_forms_with_their_notes(text, expected, note):
    board = Board.parse(text)
    assert board.grid == grid(expected)
    assert any(note in line for line in board.notes), board.notes


@pytest.mark.parametrize("form", FORMS)
def test_the_screenshots_boards_in_every_form(form, shared):
    for path in sorted((shared / "screenshots").glob("*.txt")):
        rows = [line.split() for line in path.read_text(encoding="utf-8").splitlines()]
        assert Board.parse(FORMS[form](rows)) == board_of(rows), path.name


def test_quoted_cells_keep_what_they_hold():
    assert Board.parse('"a,b","say ""hi"""\n"say ""hi""","a,b"').grid[0] == ("a,b", 'say "hi"')
    assert Board.parse("red dragon,east\neast,red dragon").grid[0] == ("red dragon", "east")
    assert Board.parse('"a b" "." x .\nx "." "a b" #').grid[0] == ("a b", ".", "x", None)
    assert Board.parse(r"""[["a]\"", 'b\x07\'', "null", None]]""").grid == (('a]"', "b\a'", "null", None),)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "gb18030"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r", "\u2028"])
@pytest.mark.parametrize("text", ["连 一 . 🐱\n🐱 # 连 一\n", "连一.🐱\n🐱#连一\n", "连|一||🐱\n🐱|#|连|一"])
def test_encodings_and_line_ends(encoding, line_end, text):
    board = Board.parse(text.replace("\n", line_end).encode(encoding))
    assert board.grid == grid("连 一 . 🐱/🐱 # 连 一")
    assert any("GB18030" in note for note in board.notes) == (encoding == "gb18030")


def test_western_accents_do_not_pass_for_chinese():
    assert Board.parse("Bär|café\ncafé|Bär".encode("cp1252")).grid[0] == ("Bär", "café")


@pytest.mark.parametrize(
    ("lines", "rules"),
    [
        ("Shift = Down", Rules("down")),
        ("ring：No", Rules(ring=False)),
        ("  TURNS :1 \nshift: Split Vertical", Rules("split-vertical", turns=1)),
        ("shift: up, ring: false", Rules("up", ring=False)),
        ('"shift: left",,,\nring,no', Rules("left", ring=False)),
        ("ring: no\nshift: down\nturns: 0", Rules("down", False, 0)),
        ("My board\n\nshift: inward", Rules("inward")),
    ],
)
@pytest.mark.parametrize("body", ["A,B,,C\nC,#,A,B", "AB.C\nC#AB", '[["A","B",null,"C"],["C","#","A","B"]]'])
def test_rule_lines(lines, rules, body):
    assert Board.parse(f"{lines}\n{body}") == Board(grid(LETTERS), rules)


def test_rules_below_the_grid_count_too():
    assert Board.parse("A A\nshift: down").rules.shift == Board.parse("[[1, 1]]\nshift: down").rules.shift == "down"


def test_overrides_win():
    for text in ("shift: down\nturns: 1\nA A", "shift: down\nring: yes\nturns: 1\nA A"):
        assert read_board(text, overrides={"shift": "up", "ring": False}).rules == Rules("up", False, 1)


def test_named_marks():
    assert Board.parse("A * x\nx 0 A", empty="x", wall="*").grid == (("A", WALL, None), (None, "0", "A"))
    assert Board.parse("AB C\nC AB", empty=" ").grid == grid("A B . C/C . A B")
    assert Board.parse(" AB\nAB ", empty=" ").grid == grid(". A B/A B .")
    assert Board.parse("[[1.0, 9.0, 1.0]]", empty="9").grid == grid("1 . 1")
    assert Board.parse("shift: none\nring: yes\nturns: 2\n1 0 1", empty="0").grid == grid("1 . 1")
    border = "-1 -1 -1 -1 -1\n-1 1 0 1 -1\n-1 -1 -1 -1 -1"
    assert Board.parse(border, wall="-1").grid[1] == (WALL, "1", None, "1", WALL)
    assert Board.parse(border, empty="-1").grid[1] == (None, "1", "0", "1", None)


def test_a_json_object_or_a_share_link_is_a_board_file():
    board = Board(grid(LETTERS), Rules("down", ring=False))
    assert Board.parse(json.dumps({"board": str(board), "solution": []})) == board
    rows = [["A", "B", None, "C"], ["C", "#", "A", "B"]]
    assert Board.parse(json.dumps({"shift": "down", "ring": False, "grid": rows})) == board
    assert Board.parse(f"http://127.0.0.1:8642/#board={to_code(board)}\n") == Board.parse(to_code(board)) == board
