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
        ('A,\t"B",\t.,\tC\nC,\t#,\t"A",\tB', LETTERS),
        ("A，B,，C\nC、#，A，B", LETTERS),
        ('"A","B","","C"\n"C","#","A","B"', LETTERS),
        ("'A', 'B', '.', 'C'\n'C', '#', 'A', 'B'", LETTERS),
        ("A  B .   C \t\nC # A B\t", LETTERS),
        ("A\u3000B\u3000.\u3000C\nC\xa0#\xa0A\xa0B", LETTERS),
        ("\t\nA B . C\nC # A B\n \n", LETTERS),
        ("A,A,B\n,,\nC,C,B", "A A B/. . ./C C B"),
        ("A\t\n\tA", "A ./. A"),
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
        ("let g = vec![vec![1, 2], vec![2, 1]];", "1 2/2 1"),
        ("val g = arrayOf(intArrayOf(1, 2), intArrayOf(2, 1))", "1 2/2 1"),
        ("local map = {\n -- the top\n {1, 2},\n {2, 1},\n}", "1 2/2 1"),
        ("int a[][2] = {\n // {9, 9},\n {1, 2},\n {2, 1}};", "1 2/2 1"),
        ("a = [1, 2],\n [2, 1]", "1 2/2 1"),
        ('{"width": 2, "height": 2, "grid": [[1, 2], [2, 1]], "colours": [1, 2, 3, 4]}', "1 2/2 1"),
        ('{"row": 2, "col": 2, "data": [1, 2, 2, 1]}', "1 2/2 1"),
        ("<A> <B>\n<B> <A>", "<A> <B>/<B> <A>"),
        ("1 5\n2 5\n3 1\n4 2\n3 4", "1 5/2 5/3 1/4 2/3 4"),
        ("ring turns\nturns ring", "ring turns/turns ring"),
        ("A B . C;\nC # A B;", LETTERS),
        ("| A | B |   | C |\n|:--|:-:|--:|---|\n| C | # | A | B |", LETTERS),
        ("|A|B|.|C|\n|-|-|-|-|\n|C|#|A|B|", LETTERS),
        ("| | | | |\n|---|---|---|---|\n|A|B|.|C|\n|C|#|A|B|", LETTERS),
        ("+-+--+\n|A|B|\n+-+--+\n|B|A|\n+-+--+", "A B/B A"),
        ("┌─┬─┐\n│A│B│\n├─┼─┤\n│B│A│\n└─┴─┘", "A B/B A"),
        ("１ 2\n2 1", "1 2/2 1"),
        ("[1, 1]", "1 1"),
        ("int w = 3, h = 2;\nint a[] = {1, 2, 3, 3, 2, 1};", "1 2 3/3 2 1"),
        ("int map[2][3] = {1, 2, 3, 3,\n 2, 1};", "1 2 3/3 2 1"),
        ("np.array([1, 2, 3, 3, 2, 1]).reshape(2, 3)", "1 2 3/3 2 1"),
        ("const level = { width: 3, height: 2, data: [1, 2, 3, 3, 2, 1] };", "1 2 3/3 2 1"),
        ("int[][] map = {\n new[] { 1, 2 },\n new List<int> { 2, 1 }\n};", "1 2/2 1"),
        ("--[[ old = {{3, 3}} ]]\nmap = { [1] = {1, 2}, [2] = {2, 1} }", "1 2/2 1"),
        ("DIRS = [[0, 1], [1, 0]]\nCOLORS = [(255, 0, 0)]\nLEVEL = [[1, 2], [2, 1]]", "1 2/2 1"),
        ('{"width": 3, "height": 2, "data": [1, 2, 3, 3, 2, 1], "hint": [[0, 0], [1, 2]]}', "1 2 3/3 2 1"),
        ('{"rows": 2, "cols": 2, "tiles": [[1, 2], [2, 1]], "map": [3], "ui": {"stars": [1, 2, 3]}}', "1 2/2 1"),
        ("3 2\n[1, 2, 3,\n 3, 2, 1]", "1 2 3/3 2 1"),
        ("ROWS = 2\nCOLS = 3\nWIDTH = 800\nHEIGHT = 600\nboard = [1, 2, 3, 3, 2, 1]\nseen[3][2] = 0", "1 2 3/3 2 1"),
        ("int dir[2][2] = {{0, 1}, {1, 0}};\nint map[2][3] = {1, 2, 3, 3, 2, 1};", "1 2 3/3 2 1"),
        ("rows.append([1, 2])\nrows.append([2, 1])", "1 2/2 1"),
        ("Level 1 (easy)\n[1, 2]\n[2, 1]", "1 2/2 1"),
        ("tileMaps = {{Tile::A, Tile::B}, {Tile::B, Tile::A}};", "Tile::A Tile::B/Tile::B Tile::A"),
        ("1 2 plum\n1 2 orchid", "1 2 plum/1 2 orchid"),
        ('{"grid": [[1]]}', "1"),
        ("1 plum 2\n1 orchid 2", "1 plum 2/1 orchid 2"),
        ('{"width": "3", "height": 2.0, "data": [1, 2, 3, 3, 2, 1]}', "1 2 3/3 2 1"),
        ("static int[][] dirs = {{0, 1}, {1, 0}};\nint[][] map = {{1, 2}, {2, 1}};", "1 2/2 1"),
        ("colors = [[1, 2], [2, 1]]", "1 2/2 1"),
        ("|**A**|B|\n|---|---|\n|`B`|A|", "A B/B A"),
        ("Level 12\n13 14\n10 16", "Level 12/13 14/10 16"),
        ("A B . C\n\nC # A B", LETTERS),
        ("dong nan\nnan dong", "dong nan/nan dong"),
        ('{"grid": [[1, 2], [2, 1],], /* mine */ "id": 3,}', "1 2/2 1"),
        ('{"size": {"width": 3, "height": 2}, "board": [1, 2, 3, 3, 2, 1]}', "1 2 3/3 2 1"),
        ("a = [\n  1, 2,  # top\n  # 9, 9,\n  2, 1,\n]\nrows = 2\ncols = 2", "1 2/2 1"),
        ("b = [[1, 2], [2, 1]]\nx = a[n // 2] + max(1, n // 2)", "1 2/2 1"),
        ("const re = /[({]/g, b = [[1, 2], [2, 1]];\ns.replace(/[(']/g, '');", "1 2/2 1"),
        ("m = [1, 2; ...\n 2, 1]", "1 2/2 1"),
        ("b = [PackedInt32Array([1, 2]), PackedInt32Array([2, 1])]", "1 2/2 1"),
        ("let b: [[Int]] = [[1, 2], [2, 1]]\nlet d = [[0, 1], [1, 0], [0, -1], [-1, 0]]", "1 2/2 1"),
        ("b = [[1, 2], [2, 1]]\npath = [(0, 0), (0, 1)]\nf([[r, c], [r, d]])\nseen = [[0] * 2 for _ in b]", "1 2/2 1"),
        ("A A A\nB B B", "A A A/B B B"),
        (". A B\nA C C\nB D D", ". A B/A C C/B D D"),
        ("1 2 3 4 5 6 7 8\n8 7 6 5 4 3 2 1", "1 2 3 4 5 6 7 8/8 7 6 5 4 3 2 1"),
    ],
)
def test_plain_forms_need_no_note(text, expected):
    board = Board.parse(text)
    assert board.grid == grid(expected)
    assert board.notes == ()


@pytest.mark.parametrize(
    ("text", "expected", "note"),
    [
        ("A,B,,C,\nC,#,A,B,", LETTERS, "blank columns"),
        ("\t\t\nA\tB\tA\n\t\t\n\tB\t\n\t\t\n", "A B A/. . ./. B .", "blank rows"),
        ("<!-- level 1 -->\n\n|A|B|\n|-|-|\n|B|A|", "A B/B A", "title"),
        ("<b>Mine</b> today, at noon\n\nA B\nB A", "A B/B A", "title"),
        ("map: (easy)\n1 2 3\n3 2 1", "1 2 3/3 2 1", "title"),
        ("board = ['AB.C', 'C#AB']\nboard[1][2] = 'x'", LETTERS, "each character"),
        ("[[1, undefined], [undefined, 1]]", "1 ./. 1", "as empty"),
        ("[[0, 1, 2, 0], [3, -1, -1, 1], [1, 2, 3, 1], [0, 2, 2, 0]]", ". 1 2 ./3 # # 1/1 2 3 1/. 2 2 .", "as a wall"),
        ('{"name": "one", "map": ["AB.C", "C#AB"]}', LETTERS, "each character"),
        (";A;B;;C\n;C;#;A;B", LETTERS, "blank columns"),
        (",12,,\n,,12,", "12 ./. 12", "blank columns"),
        ("A,A,,\nB,B,,", "A A/B B", "blank columns"),
        ("|AB.C|\n|C#AB|", LETTERS, "each character"),
        ("|A|B|C|D|\n|---|---|---|---|\n|1|2|.|3|\n|3|.|1|2|", NUMBERS, "columns' names"),
        ("A|A\n-|-\nB|-\n-|B", "A A/. ./B ./. B", "'-' as empty"),
        (",A,B,C,D\n1,A,B,,C\n2,C,#,A,B", LETTERS, "rows' names"),
        ("  A B C D\n1 A B . C\n2 C # A B", LETTERS, "rows' names"),
        ("A\tB\tC\tD\n1\t1\t2\t\t3\n2\t3\t\t1\t2", NUMBERS, "rows' names"),
        ("row,A,B,C,D\n1,A,B,,C\n2,C,#,A,B", LETTERS, "rows' names"),
        (",0,1,2,3\n0,1,2,,3\n1,3,,1,2", NUMBERS, "rows' names"),
        (",A,B\n１,x,y\n2e0,y,x", "x y/y x", "rows' names"),
        (",A,B\n1,A,\n2,A,", "A ./A .", "rows' names"),
        ("Level 3,,\n,,\n,A,B\n1.0,x,y\n,,\n2.0,y,x\n,,", "x y/y x", "rows' names"),
        ("My board,,\n,,\nA,B,A\nB,,", "A B A/B . .", "blank rows"),
        ("\x1b[32mA\x1b[0m B\nB A", "A B/B A", "colour codes"),
        ("1 A B\n2 B C\n3 C A", "A B/B C/C A", "rows' names"),
        ("AB.C\nC#AB", LETTERS, "each character"),
        ("  AB.C  \n  C#AB", LETTERS, "each character"),
        ("猫狗．鱼\n鱼＃猫狗", "猫 狗 . 鱼/鱼 # 猫 狗", "each character"),
        ("👍🏽👍\n👍👍🏽", "👍🏽 👍/👍 👍🏽", "each character"),
        ("🇨🇳🇯🇵👨‍👩‍👧\n👨‍👩‍👧🇯🇵🇨🇳", "🇨🇳 🇯🇵 👨‍👩‍👧/👨‍👩‍👧 🇯🇵 🇨🇳", "each character"),
        ("1️⃣❤️\n❤️1️⃣", "1️⃣ ❤️/❤️ 1️⃣", "each character"),
        ("\xe9a\nae\u0301", "\xe9 a/a \xe9", "each character"),
        ("1203\n3012", NUMBERS, "'0' as empty"),
        ("cat\nhorse\n.\ncat\nhorse", "cat/horse/./cat/horse", "each line as one cell"),
        ("[[1. 2. 0. 3.]\n [3. 0. 1. 2.]]", NUMBERS, "as empty"),
        ("array([[ 1.,  2., nan,  3.],\n       [ 3., nan,  1.,  2.]], dtype=float32)", NUMBERS, "'nan' as empty"),
        ("[[1 2\n  0 3]\n [3 0\n  1 2]]", NUMBERS, "'0' as empty"),
        ("[[1.0, 2, null, 3], [3, null, 1, 2.0]]", NUMBERS, "'null' as empty"),
        ("[[np.int64(1), np.int64(0)], [np.int64(0), np.int64(1)]]", "1 ./. 1", "'0' as empty"),
        ("int map[2][4] = {\n  {1, 2, 0, 3}, /* top */\n  {3, 0, 1, 2,},\n};", NUMBERS, "'0' as empty"),
        ("[1 2 0 3; 3 0 1 2]", NUMBERS, "as empty"),
        ('["AB.C", "C#AB"]', LETTERS, "each character"),
        ("Level 3\n[[1, 2, 0, 3], [3, 0, 1, 2]]", NUMBERS, "as empty"),
        ("1.000e+00 0.000e+00\n0.000e+00 1.000e+00", "1 ./. 1", "as empty"),
        ("01 00\n00 01", "01 ./. 01", "as empty"),
        ("2 4\nA B . C\nC # A B", LETTERS, "'2 4', as the size"),
        ("2 4\n1 2 0 3\n3 0 1 2", NUMBERS, "size"),
        ("4 2\n1 2 0 3\n3 0 1 2", NUMBERS, "size"),
        ("2x4\nA,B,,C\nC,#,A,B", LETTERS, "size"),
        ("2,4,,\nA,B,,C\nC,#,A,B", LETTERS, "size"),
        ("2 4\nAB.C\nC#AB", LETTERS, "size"),
        ("2 3\nABC\nCAB", "A B C/C A B", "size"),
        ("My board\nA B . C\nC # A B", LETTERS, "line 1, 'My board', as a title"),
        ("Level 3\n2 4\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("A hard one, from Tom\nA B . C\nC # A B", LETTERS, "title"),
        ("The best board ever\n\nA B . C\nC # A B", LETTERS, "title"),
        ("Level 1\n\n1 2\n2 1", "1 2/2 1", "title"),
        ("My board\n\nabAB\nBAba", "a b A B/B A b a", "title"),
        ("Level 3,,,\nA,B,,C\nC,#,A,B", LETTERS, "title"),
        ("# saved today\nA B . C\nC # A B", LETTERS, "title"),
        ("Level 1\nAB.C\nC#AB", LETTERS, "title"),
        ("第 3 关\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("# level 1\n1 2 . 3\n3 . 1 2", NUMBERS, "title"),
        ("very very hard\nA B . C\nC # A B", LETTERS, "title"),
        ("My board\n1 4\nA B B A", "A B B A", "as the size"),
        ("2 3\nA,B,\nB,A,", "A B ./B A .", "as the size"),
        ("2 3\n1 1 2\n2 3 3", "1 1 2/2 3 3", "as the size"),
        ("101\n011", "1 . 1/. 1 1", "'0' as empty"),
        ("4 1\ncat\ncat\ndog\ndog", "cat/cat/dog/dog", "as the size"),
        ("My hard puzzle\n1m\n1m\n.", "1m/1m/.", "title"),
        ("1: A B\n2: B A", "A B/B A", "rows' names"),
        ("A B . C\\nC # A B\n", LETTERS, "as a line end"),
        ("A B _ C\nC # A B", LETTERS, "'_' as empty"),
        ("0 1 -1\n-1 1 0", ". 1 #/# 1 .", "'-1' as a wall"),
        ("0 1 .\n. 1 0", "0 1 ./. 1 0", "'0' as a kind"),
        ("0,1,\n,1,0", "0 1 ./. 1 0", "'0' as a kind"),
        ("0 0 0 0\n0 1 1 0\n0 0 0 0", ". . . ./. 1 1 ./. . . .", "as empty"),
        ("A\u200b B\nB A", "A B/B A", "invisible"),
        ("a,b;c\nc;a,b", "a,b c/c a,b", "';' as the only separator"),
        ("0| 1 2 3\n1| 3 1 2", "1 2 3/3 1 2", "rows' names"),
        ("Row 0: 1 2 3\nRow 1: 3 1 2", "1 2 3/3 1 2", "rows' names"),
        ("第1行：4 5 2\n第2行：2 4 5", "4 5 2/2 4 5", "rows' names"),
        ("2,x,y,z\n1,z,x,y\n,A,B,C", "x y z/z x y", "columns' names"),
        ("===== LINK GAME =====\nC A D B\nB D A C\n=========", "C A D B/B D A C", "title"),
        ("size = [2, 2]\nA B\nB A", "A B/B A", "title"),
        ("Level 1 (easy)\n(2x2)\nA B\nB A", "A B/B A", "title"),
        ("A B C\nA   B\nD D C", "A B C/A . B/D D C", "a space as an empty one"),
        ("Level 1\n1 2\n2 1", "1 2/2 1", "title"),
        ("A,B,C\nC,A,B\nthe end", "A B C/C A B", "'the end', as a title or remark"),
        ("Cat cat cat cat", "Cat cat cat cat", "differ in case"),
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


def test_a_small_odd_board_is_not_taken_for_labels():
    for text in (
        "A A/A B/B .",
        "1 2 3 4/5 5 6 6/7 7 8 .",
        "A B C/D A .",
        "1 4/2 4/3 1/5 .",
        "A . ./B . A/C D E",
        "K . ./A . A",
    ):
        assert Board.parse(text.replace("/", "\n")).grid == grid(text)


def test_backslashes_are_tiles_like_any_other():
    assert Board.parse("//\\\\\nAB/A\nB/\\\\").grid[0] == ("/", "/", "\\", "\\")


def test_a_long_string_holds_a_board():
    assert Board.parse(json.dumps({"board": "A B C D D C B A\n" * 40})).rows == 40


def test_quoted_cells_keep_what_they_hold():
    assert Board.parse('"a,b","say ""hi"""\n"say ""hi""","a,b"').grid[0] == ("a,b", 'say "hi"')
    assert Board.parse("red dragon,east\neast,red dragon").grid[0] == ("red dragon", "east")
    assert Board.parse('"a b" y x .\nx y "a b" #').grid[0] == ("a b", "y", "x", None)
    assert Board.parse(r"""[["a]\"", 'b, c', "\u732b", None]]""").grid == (('a]"', "b, c", "猫", None),)


@pytest.mark.parametrize("title", ["第三关", "第 3 关", "Level 3", "level three", "# saved today", "2024-05-01"])
@pytest.mark.parametrize("kinds", ["苹果 香蕉 葡萄 西瓜", "cat dog fox owl", "1 2 3 4", "猫 狗 鱼 鸟"])
def test_a_spreadsheets_title_is_skipped_in_any_language(title, kinds):
    row = kinds.split()
    board = Board.parse(f"{title},,,\n{','.join(row)}\n{','.join(row[::-1])}")
    assert board == board_of([row, row[::-1]])
    assert [(note.code, note.values) for note in board.notes] == [("file.title", {"line": 1, "text": title})]


@pytest.mark.parametrize("names", ["1,2,3,4", "A,B,C,D", "0,1,2,3", "C1,C2,C3,C4", "Col 1,Col 2,Col 3,Col 4", None])
@pytest.mark.parametrize("side", ["A,B,C", "1,2,3", "Row 1,Row 2,Row 3", "R1,R2,R3", "第1行,第2行,第3行", None])
def test_labels_of_any_style_are_skipped(names, side):
    rows = ["cat,dog,,fox", "fox,#,cat,dog", "pig,pig,owl,owl"]
    if side:
        rows = [f"{label},{row}" for label, row in zip(side.split(","), rows, strict=True)]
    if names:
        rows.insert(0, f",{names}" if side else names)
    board = Board.parse("\n".join(rows))
    assert board.grid == grid("cat dog . fox/fox # cat dog/pig pig owl owl")
    assert [note.code for note in board.notes] == ["file.header"] * bool(names) + ["file.row_labels"] * bool(side)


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


@pytest.mark.parametrize(
    "text",
    [
        '// mine\n{"ring": false, "turns": 1, "grid": [[1, 1]]}',
        "[1, 2]\n[1, 2]\nring: no\nturns: 1",
        "const level = { turns: 1, grid: [[1, 1]], ring: false };",
        "return {\n  ring = false,\n  turns = 1,\n  grid = {{1, 1}}\n}",
        '{"ring": false\n "turns": 1\n "grid": [[1, 1]]}',
        '{"Rules": {"Ring": false, "Turns": 1, "Shift": null}, "grid": [[1, 1]]}',
        "f(x)\n" * 200 + "ring = False\nturns = 1\nlevel = [[1, 1]]" + "\nf(x)" * 200,
        "  ring = no\n  turns = 1\n  [[1, 1]]",
        "RULES = {\n 'ring': False,\n 'turns': 1,\n}\nlevel = [[1, 1]]",
        "ring: no\nturns: 1\nlevel = [[1, 1]]\nlet shift = 0\n// shift: how far",
    ],
)
def test_rules_in_a_program(text):
    assert Board.parse(text).rules == Rules(ring=False, turns=1)


@pytest.mark.parametrize(
    "code",
    [
        "def link(a, b, turns=0, seen=None):",
        "queue.push({x, y, turns: 0});",
        "int x = 1, turns = 0, y = 2;",
        "const keys = {shift: false, ctrl: false};",
        "def f():\n\tturns = 0",
    ],
)
def test_a_programs_own_variables_are_no_rules(code):
    assert Board.parse(f"board = [[1, 1]]\n{code}\n").rules == Rules()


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
    for inner in (json.dumps({"shift": "down", "ring": False, "grid": rows}), to_code(board), str(board)):
        assert Board.parse(f"```json\n{inner}\n```") == board
    assert Board.parse(f"http://127.0.0.1:8642/#board={to_code(board)}\n") == Board.parse(to_code(board)) == board
