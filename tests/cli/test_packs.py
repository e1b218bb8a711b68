import json
import signal
import subprocess
import sys

import pytest

from lianliankan import Board, deal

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


def test_a_refusal_in_a_worker_is_the_commands_own(cli):
    outcome = cli("deal", "--count", "3", "--win-rate", "80")
    assert (outcome.status, outcome.out) == (2, "")
    assert "from 0 to 1" in outcome.err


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
