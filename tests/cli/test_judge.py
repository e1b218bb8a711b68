import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from lianliankan import Board, Rules
from lianliankan.judge.cases import all_cases
from lianliankan.judge.faults import FAULTS
from tests.cli.link_tests import BREADTH_FIRST, IN_C, THREE_STEPS, planted

FIRST_LINE = "    kind = grid[a[0]][a[1]]\n"
CORNER = "grid[c[0]][c[1]] == 0 and ", ""
BACKWARDS = "min(a[1], b[1]) + 1, max(a[1], b[1])", "a[1] + 1, b[1]"
BACKWARDS += "min(a[0], b[0]) + 1, max(a[0], b[0])", "a[0] + 1, b[0]"
PLANTED = [
    ("never-true", THREE_STEPS, "            return False\n    return True", "            return False"),
    ("never-true", THREE_STEPS, "in cells:", "in [a, *cells, b]:"),
    ("end-cell", THREE_STEPS, "]) + 1, max", "]), max"),
    ("backwards", THREE_STEPS, *BACKWARDS),
    ("corner", THREE_STEPS, *CORNER),
    ("backwards corner", THREE_STEPS, *BACKWARDS, *CORNER),
    ("no-return", THREE_STEPS, "return False  # No walk.", ""),
    ("walk-start", THREE_STEPS, "a[0] + down, a[1] + right", "a"),
    ("off-grid", THREE_STEPS, "0 <= row < len(grid) and 0 <= col < len(grid[0]) and ", ""),
    ("same-cell", THREE_STEPS, "a == b or ", ""),
    ("other-kind", THREE_STEPS, " or kind != grid[b[0]][b[1]]", ""),
    ("empty-cell", THREE_STEPS, "kind == 0 or ", ""),
    (
        "no-ring",
        BREADTH_FIRST,
        "0 <= r < len(grid) and 0 <= c < len(grid[0])",
        "0 < r < len(grid) - 1 and 0 < c < len(grid[0]) - 1",
    ),
    ("seen", BREADTH_FIRST, "used < best.get((cell, step), 999)", "cell not in best", "best[cell, step]", "best[cell]"),
    ("seen", BREADTH_FIRST, "(cell, step), 999", "cell, 999", "best[cell, step]", "best[cell]"),
    ("turn-too-many", BREADTH_FIRST, "LIMIT = 2", "LIMIT = 3"),
    ("turns-uncounted", BREADTH_FIRST, "LIMIT = 2", "LIMIT = 998"),
]


@pytest.fixture(autouse=True)
def fewer_cases(monkeypatch, request):
    if "slow" not in request.keywords:
        monkeypatch.setattr("lianliankan.judge.cases.SMALL_CELLS", 6)
        boards = (200, (3, 6), (4, 8)), (4, (1, 4), (20, 150)), (2, (20, 25), (30, 35))
        monkeypatch.setattr("lianliankan.judge.cases.RANDOM_BOARDS", boards)


@pytest.fixture
def judge(cli):
    def judge(source, *options):
        Path("mine.py").write_text(source, encoding="utf-8")
        return cli("judge", "mine.py:link", *options)

    return judge


@pytest.fixture
def judge_c(cli):
    compiler = shutil.which("cc") or pytest.skip("there is no C compiler")

    def judge(source, *options):
        Path("mine.c").write_text(source)
        subprocess.run([compiler, "-w", "-o", "mine", "mine.c"], check=True)
        return cli("judge", "--command", os.path.join(".", "mine"), *options)

    return judge


def doing(deed, when="len(grid) > 3 and len(grid[0]) > 4"):
    """A right function that first does something else, by default on boards from 2 × 3."""
    return planted(THREE_STEPS, FIRST_LINE, f"    if {when}:\n        {deed}\n{FIRST_LINE}")


def size(report):
    return len(report["grid"]) - 2, len(report["grid"][0]) - 2


@pytest.mark.parametrize("scope", ["some", pytest.param("all", marks=pytest.mark.slow)])
@pytest.mark.parametrize("source", [THREE_STEPS, BREADTH_FIRST], ids=["steps", "search"])
def test_a_right_function_agrees(judge, source, scope):
    outcome = judge(source, "--json")
    assert (outcome.status, outcome.err) == (0, "")
    assert outcome.json == {"agrees": True, "passed": len(all_cases(Rules())), "printed": ""}


@pytest.mark.parametrize("fault", PLANTED, ids=lambda fault: fault[0])
def test_a_known_fault_is_named(judge, fault):
    outcome = judge(planted(*fault[1:]), "--json")
    report = outcome.json
    assert (outcome.status, report["agrees"], sorted(report["faults"])) == (1, False, fault[0].split())
    link = Board.from_grid(report["grid"], rules=Rules(ring=False)).link(report["a"], report["b"])
    assert report["expected"] == bool(link) != report["answer"]
    assert size(report)[0] * size(report)[1] <= 12


def test_every_known_fault_is_planted():
    assert {name for fault in PLANTED for name in fault[0].split()} | {"turn-too-few"} == {*FAULTS}


@pytest.mark.parametrize(
    "change",
    [
        ("(0, -1), (-1, 0)", "(0, -1)"),
        ("0 <= row", "0 < row"),
        ("return line(grid, a, b) or", "return True or"),
        ("(a[0], b[1]), (b[0], a[1])", "[(a[0], b[1])]"),
    ],
)
def test_another_fault_is_given_no_name(judge, change):
    report = judge(planted(THREE_STEPS, *change), "--json").json
    assert (report["agrees"], report["faults"]) == (False, {})


@pytest.mark.parametrize(
    ("turns", "limit", "faults"),
    [("0", 0, None), ("3", 3, None), ("any", 998, None), ("3", 2, ["turn-too-few"]), ("6", 7, []), ("any", 8, [])],
)
def test_any_limit_on_turns(judge, turns, limit, faults):
    report = judge(planted(BREADTH_FIRST, "LIMIT = 2", f"LIMIT = {limit}"), "--turns", turns, "--json").json
    assert report["agrees"] == (faults is None)
    assert {*report.get("faults", ())} >= {*(faults or ())}


def test_a_failure_on_a_large_board_is_shrunk(judge):
    report = judge(doing("return False", "abs(a[1] - b[1]) > 15"), "--json").json
    assert report["grid"][1:-1] == [[0, 1, *[0] * 15, 1, 0]]
    assert sorted(report["path"]) == [[1, 1], [1, 17]]


def test_the_failure_is_drawn_with_the_right_path(judge):
    outcome = judge(planted(THREE_STEPS, "a[0] + down, a[1] + right", "a"))
    assert outcome.out.startswith("It answered False. The right answer is True.\n")
    for text in "┌", "A1 and C1 link with 2 turns", FAULTS["walk-start"], "a, b = (1, 1), (1, 3)":
        assert text in outcome.out


@pytest.mark.parametrize(
    ("deed", "problem", "words"),
    [
        ("1 / 0", "crash", "ZeroDivisionError: division by zero, at line 31 of mine.py"),
        ("link(grid, a, b)", "crash", "RecursionError"),
        ("input()", "crash", "EOFError"),
        ("import sys; sys.exit(0)", "crash", "called sys.exit(0)"),
        ("import os; os._exit(0)", "output", "ended with no answer"),
        ("while True: print('again')", "hang", "still running"),
        ("grid[0][0] = 7", "mutation", "left the grid changed"),
        ("return 'NO'", "output", "returned 'NO', not True or False"),
        ("return False, []", "output", "not True or False"),
    ],
)
def test_misbehaviour_is_reported_with_its_case(judge, deed, problem, words):
    outcome = judge(doing(deed), "--json", "--seconds", "0.5")
    assert (outcome.status, outcome.err, outcome.json["problem"], size(outcome.json)) == (1, "", problem, (2, 3))
    assert words in outcome.json["message"]


def test_prints_are_no_answers(judge):
    outcome = judge(doing("print('YES', a); import os; os.write(1, b'NO\\n')"), "--json")
    assert (outcome.json["agrees"], "It also printed" in outcome.err) == (True, True)
    assert "It printed:\n  看\\x1b[2J (" in judge(doing("print('看\\x1b[2J', a); return None")).out


def test_a_path_or_none_is_an_answer(judge):
    assert (
        judge(THREE_STEPS + "\ntest = link\nlink = lambda grid, a, b: [a, b] if test(grid, a, b) else None").status == 0
    )


def test_state_that_is_not_reset_is_told(judge):
    report = judge(planted(BREADTH_FIRST, "LIMIT = 2", "LIMIT, SEEN = 2, {}", "]), {}", "]), SEEN"), "--json").json
    assert (len(report["earlier"]), "right when asked this alone" in report["message"]) == (1, True)


def test_a_file_is_imported_as_python_would(judge):
    Path("helper.py").write_text(THREE_STEPS)
    assert judge("\ufeff# 连连看\nfrom helper import link\nif __name__ == '__main__':\n    input()").status == 0
    assert not Path("__pycache__").exists()


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("def can_link(grid, a, b): pass", "no function 'link'; it has can_link"),
        ("def link(:", "SyntaxError"),
        ("import nothing_of_this_name", "ModuleNotFoundError"),
        ("size = input()", "__main__"),
    ],
)
def test_a_file_that_cannot_be_used(judge, source, words):
    outcome = judge(source)
    assert (outcome.status, outcome.out, words in outcome.err) == (2, "", True)


@pytest.mark.parametrize(
    "arguments",
    [
        (),
        ("board.txt",),
        ("absent.py:link",),
        ("board.txt:link", "--command", "x"),
        ("board.txt:link", "--turns", "-1"),
        ("board.txt:link", "--seconds", "0"),
        ("--command", " "),
        pytest.param(("--command", "./absent"), marks=pytest.mark.skipif(sys.platform == "win32", reason="no status")),
    ],
)
def test_bad_usage(cli, arguments):
    outcome = cli("judge", *arguments)
    assert (outcome.status, outcome.out, outcome.err[:7]) == (2, "", "Error: ")


def test_a_right_program_agrees(judge_c):
    outcome = judge_c(IN_C)
    assert (outcome.status, outcome.out.startswith("It agrees")) == (0, True)


def test_a_programs_fault_is_named_and_its_input_shown(judge_c):
    outcome = judge_c(planted(IN_C, "col, 2)", "col, 3)"))
    assert (outcome.status, FAULTS["turn-too-many"] in outcome.out) == (1, True)
    shown = outcome.out.split("column 2:\n")[1]
    assert subprocess.run("./mine", input=shown, capture_output=True, text=True, check=True).stdout == "YES\n"


@pytest.mark.parametrize(
    ("deed", "problem", "words"),
    [
        ("abort();", "crash", "SIGABRT"),
        ("exit(3);", "crash", "exit status 3"),
        ("for (;;);", "hang", "still running"),
        ('for (;;) puts("NO");', "output", "after its last answer"),
        ('puts("debug");', "output", "'debug', not YES or NO"),
        ("continue;", "output", "no answer"),
    ],
)
def test_a_programs_misbehaviour_is_traced_through_its_buffered_output(judge_c, deed, problem, words):
    source = planted(IN_C, "/* Query. */", f"if (n > 3 && m > 4 && row > to_row) {{ {deed} }}")
    report = judge_c(source, "--json", "--seconds", "0.3").json
    assert (report["problem"], size(report), report["a"][0] > report["b"][0]) == (problem, (2, 3), True)
    assert words in report["message"]


def test_a_program_that_reads_one_board_only(judge_c):
    report = judge_c(planted(IN_C, 'while (scanf("%d %d", &n', 'if (scanf("%d %d", &n'), "--json").json
    assert (report["problem"], len(report["earlier"])) == ("output", 1)
    assert "read boards up to 0 0" in report["message"]
