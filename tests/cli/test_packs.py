import json
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from lianliankan import Board, deal, par_seconds

SMALL = "deal", "--rows", "4", "--cols", "4", "--difficulty", "any"


def test_one_seed_gives_one_pack_and_each_deal_its_own_seed(cli):
    lines = cli(*SMALL, "--count", "5", "--seed", "7", "--json").out.splitlines()
    deals = [json.loads(line) for line in lines]
    boards = [Board.from_grid(each["grid"]) for each in deals]
    assert boards == [deal(4, 4, difficulty="any", seed=each["seed"]).board for each in deals]
    assert (len({*boards}), {each["grade"] for each in deals}) == (5, {None})
    plain = cli(*SMALL, "--count", "3", "--seed", "7")
    assert [*map(Board.parse, plain.out.strip().split("\n\n"))] == boards[:3]
    assert plain.err == "Note: The pack's seed: 7.\n"


def test_a_curve_over_several_shapes_is_dealt_and_then_verified(cli):
    Path("mask.txt").write_text("0 1 1 0\n1 -1 -1 1\n0 1 1 0\n")
    Path("masks.json").write_text(json.dumps([[[1] * 4] * 4, [[1, 1, -1, 1, 1]] * 2]))
    order = "deal", "--count", "4", "--win-rate", "1:0.4", "--shape", "mask.txt", "--shape", "masks.json", "--seed", "1"
    dealt = cli(*order, "--json").out
    deals = [json.loads(line) for line in dealt.splitlines()]
    assert [each["win_rate"] for each in deals] == [1, 0.8, 0.6, 0.4]
    assert [(len(each["solution"]), str(each["grid"]).count("-1")) for each in deals] == [
        (3, 2),
        (8, 0),
        (4, 2),
        (3, 2),
    ]
    assert all(each["par_seconds"] >= 5 for each in deals)
    for pack in dealt, cli(*order).out, json.dumps([each["grid"] for each in deals[:1] * 4]):
        solved = cli("solve", "-", "--json", stdin=pack)
        answers = [json.loads(line) for line in solved.out.splitlines()]
        assert [(each["level"], each["verdict"]) for each in answers] == [(n, "solvable") for n in (1, 2, 3, 4)]
        assert solved.status == 0
        assert "4 boards: 4 solvable." in solved.err


@pytest.mark.parametrize("options", [("--win-rate", "0.9:0.3"), ("--shape", "heart", "--shape", "cat")])
def test_a_curve_needs_a_count(cli, options):
    assert "add --count" in cli("deal", *options).err


def test_a_bad_shape_is_named_before_any_board_is_dealt(cli):
    Path("masks.json").write_text("[[[1, 1], [1, 1]], [[1, 1], [1, 0]]]")
    outcome = cli("deal", "--shape", "masks.json", "--count", "3")
    assert (outcome.out, outcome.status) == ("", 2)
    assert "shape 2 of 2: a deal needs an even number" in outcome.err


def test_a_question_gives_each_reading_a_line(cli):
    lines = cli("solve", "-", stdin="1 -1 2\n2 -1 1").err.splitlines()
    assert lines[0].endswith("choose a reading")
    assert [line.split()[-1] for line in lines[1:]] == ["wall.", "empty."]
    assert cli("show", "no\nfile").err.count("\n") == 1


def test_a_folder_is_solved_in_order_and_a_bad_level_stops_no_other(cli):
    Path("levels").mkdir()
    texts = {"2.json": '{"levels": [[[1, 1]], [[1, 1], [2]]]}', "10.txt": "A B\nB A", "README.md": "Our levels"}
    for name, text in texts.items():
        Path("levels", name).write_text(text)
    outcome = cli("solve", "levels", "board.txt", "missing.txt")
    rows = [" ".join(line.replace("\\", "/").split()) for line in outcome.out.splitlines()]
    assert rows[1] == "1 levels/2.json, levels[0], line 1 1 × 2 solvable 1"
    assert rows[2].startswith("2 levels/2.json, levels[1], line 1 not read line 1: the rows differ")
    assert rows[3].startswith("3 levels/10.txt 2 × 2 unsolvable The tiles at")
    assert rows[4:6] == ["4 board.txt 2 × 4 solvable 3", "5 missing.txt not read there is no file 'missing.txt'"]
    assert (rows[-1], outcome.status) == ("5 boards: 2 solvable, 1 unsolvable, 2 not read.", 1)
    assert cli("solve", "levels/2.json").status == 2
    assert cli("solve", "board.txt", "board.txt", "--shift", "left", "--seconds", "0").status == 3


def test_one_level_of_a_pack_goes_wherever_a_board_does(cli):
    Path("pack.json").write_text("[[[1, 1]], [[2, 0, 2]]]")
    assert cli("moves", "pack.json", "--level", "2", "--json").json["moves"] == [[[0, 0], [0, 2]]]
    assert cli("solve", "pack.json", "--level", "2", "--json").json["level"] == 2
    assert "--level=2" in cli("show", "pack.json").err
    assert "--level N" in cli("solve", "pack.json", "-o", "out.svg").err


def test_a_grade_is_the_librarys_own(cli):
    board = Board.parse(Path("board.txt").read_text())
    Path("stuck.txt").write_text("A B\nB A")
    first, second = map(json.loads, cli("solve", "board.txt", "stuck.txt", "--grade", "--json").out.splitlines())
    assert (first["grade"]["win_rate"], first["par_seconds"]) == (1, par_seconds(board))
    assert (second["grade"], second["par_seconds"]) == (None, None)
    assert "Random moves win 100% of games. Par is 0:" in cli("solve", "board.txt", "--grade").out


def test_a_refusal_in_a_worker_is_the_commands_own(cli):
    outcome = cli("deal", "--count", "3", "--kinds", "80")
    assert (outcome.status, outcome.out) == (2, "")
    assert "from 1 to 72 kinds" in outcome.err


def test_a_pack_ends_when_its_reader_has_had_enough():
    command = [sys.executable, "-m", "lianliankan", *SMALL, "--count", "1000000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        assert json.loads(process.stdout.readline())["rows"] == 4
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGTERM])
def test_a_pack_that_is_stopped_ends_quietly(ending):
    command = [sys.executable, "-m", "lianliankan", *SMALL, "--count", "1000000", "--json"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(ending)
        assert (b"Traceback" in process.communicate()[1], process.returncode) == (False, 130)
