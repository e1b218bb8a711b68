"""What only a real process shows: its imports, its pipes, its terminal and its signals."""

import os
import random
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from lianliankan import Board, Rules

COMMAND = [sys.executable, "-m", "lianliankan"]
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal")


def test_commands_import_no_server_and_no_picture_library():
    program = """
import contextlib, sys
from lianliankan.cli import main
for line in ("link board.txt A1 C2 --explain", "moves board.txt", "show board.txt -o a.svg",
             "deal --rows 2 --cols 2 --seed 1", "solve - -o b.svg"):
    with contextlib.suppress(SystemExit):
        main(line.split())
print(*sys.modules)
"""
    run = subprocess.run([sys.executable, "-c", program], input=b"A A", capture_output=True, check=True)
    imported = set(run.stdout.splitlines()[-1].decode().split())
    assert {"lianliankan.solver", "lianliankan.dealer", "lianliankan.drawing.svg"} <= imported
    assert not imported & {"starlette", "uvicorn", "sqlite3", "lianliankan.server", "numpy", "cv2", "PIL"}


@pytest.mark.parametrize("dev_mode", ["", "1"])
def test_a_broken_installation_is_a_fault_whose_traceback_comes_on_request(dev_mode):
    Path("typer.py").write_text("import a_lost_library")
    run = subprocess.run(COMMAND, capture_output=True, text=True, env=os.environ | {"PYTHONDEVMODE": dev_mode})
    assert (run.returncode, "a_lost_library" in run.stderr, "Traceback" in run.stderr) == (70, True, bool(dev_mode))


@pytest.mark.parametrize("arguments", ["link board.txt A1 C2", "--help"])
def test_a_closed_pipe_is_quiet_and_keeps_the_status(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    run = subprocess.run([*COMMAND, *arguments.split()], stdout=writer, stderr=subprocess.PIPE)
    os.close(writer)
    assert (run.returncode, run.stderr) == (0, b"")


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_output_to_a_full_disk_is_an_error():
    with open("/dev/full", "w") as full:
        run = subprocess.run([*COMMAND, "show", "board.txt"], stdout=full, stderr=subprocess.PIPE, text=True)
    assert (run.returncode, run.stderr) == (2, "Error: cannot write the output: No space left on device\n")


def test_the_input_is_safe_behind_a_redirection():
    Path("board.txt").rename("board.svg")
    with open("board.svg") as board:
        assert subprocess.run([*COMMAND, "show", "-", "-o", "board.svg"], stdin=board).returncode == 2
    assert Path("board.svg").read_text().startswith("A B")


def test_a_windows_code_page():
    settings = os.environ | {"PYTHONIOENCODING": "cp437"}
    run = subprocess.run([*COMMAND, "show", "-"], input="猫 . 猫".encode(), capture_output=True, env=settings)
    assert run.returncode == 0
    assert b"~1 = \\u732b" in run.stdout
    assert b"1 x 3" in run.stdout


def on_terminal(*arguments, interrupt_at=None, **environment):
    """The exit status, and all that appeared."""
    ours, theirs = os.openpty()
    settings = os.environ | {"TERM": "xterm-256color"} | environment
    with subprocess.Popen([*COMMAND, *arguments], stdout=theirs, stderr=theirs, env=settings) as process:
        os.close(theirs)
        shown = b""
        with suppress(OSError):
            while chunk := os.read(ours, 4096):
                shown += chunk
                if interrupt_at and interrupt_at in shown:
                    interrupt_at = None
                    process.send_signal(signal.SIGINT)
    os.close(ours)
    return process.returncode, shown.decode()


@posix_only
def test_colour_on_a_terminal_unless_it_is_declined():
    assert "\x1b[" in on_terminal("show", "board.txt")[1]
    declined = on_terminal("show", "board.txt", NO_COLOR="1")[1]
    assert "A B · C" in declined
    assert "\x1b" not in declined


@pytest.fixture
def hard_board():
    kinds = [str(number // 4) for number in range(24 * 24)]
    random.Random(1).shuffle(kinds)
    grid = [kinds[start : start + 24] for start in range(0, len(kinds), 24)]
    Path("hard.txt").write_text(str(Board(grid, Rules("inward"))))


@posix_only
def test_progress_shows_on_a_terminal_and_ctrl_c_ends_cleanly(hard_board):
    status, shown = on_terminal("solve", "hard.txt", "--seconds", "60", interrupt_at=b"Searching")
    assert status == 130
    assert "Traceback" not in shown
    assert shown.endswith(" \r")


def test_no_progress_in_a_pipe(cli, hard_board):
    outcome = cli("solve", "hard.txt", "--seconds", "0.4")
    assert (outcome.status, outcome.err) == (3, "")
