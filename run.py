"""Plays or tests Lianliankan from a checkout. Needs only Python: it keeps its own environment in .venv.

python run.py                 play in the browser
python run.py test [ARGS]     run the tests on every core; ARGS go to pytest, and --slow adds the long sweeps
python run.py check           run ruff and mypy
python run.py bench [NAMES]   run the benchmarks
python run.py ARGS            any other lianliankan command, such as: solve board.txt
"""

from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 10)

# A task's pinned requirements, and the modules that it runs in turn. The last one takes the arguments.
TASKS = {
    "test": ("test", [["pytest", "--numprocesses=auto", "--dist=worksteal"]]),
    "check": ("dev", [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]),
    "bench": ("dev", [["benchmarks"]]),
}


def succeeds(*arguments: str) -> bool:
    """Whether the environment's Python runs with these arguments, quietly."""
    try:
        return subprocess.run([str(PYTHON), *arguments], capture_output=True).returncode == 0
    except OSError:
        return False


def pip_install(*arguments: str) -> None:
    # Debian's Python makes environments with no pip; the pip outside, if there is one, can fill them.
    own = succeeds("-c", "import pip")
    pip = [str(PYTHON), "-m", "pip"] if own else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    # Standard input and output belong to the command that follows.
    command = [*pip, "install", "--quiet", "--disable-pip-version-check", *arguments]
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        remedy = "" if own else " On Debian or Ubuntu, install the python3-venv package and delete .venv."
        sys.exit(f"Set-up failed; pip's reason is above. The first run needs the network.{remedy}")


def prepare(requirements: str) -> None:
    """Make the environment, and install the pins unless this very set is in it already."""
    pins = ROOT / "requirements" / f"{requirements}.txt"
    wanted = hashlib.sha256(os.fsencode(ROOT) + pins.read_bytes() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    stamp = ENVIRONMENT / f"{requirements}.stamp"
    if not succeeds("-c", ""):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        succeeds("-m", "ensurepip")
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This happens once, and takes about a minute.", file=sys.stderr, flush=True)
    pip_install("--requirement", str(pins))
    pip_install("--no-deps", "--editable", str(ROOT))
    stamp.write_text(wanted)


def hand_over(arguments: list[str]) -> int:
    """Become the command, so that signals reach it. Windows has to wait for it instead."""
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Lianliankan needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    if not arguments or arguments[0] not in TASKS:
        prepare("play")
        return hand_over(["lianliankan", *arguments])
    requirements, (*earlier, last) = TASKS[arguments[0]]
    prepare(requirements)
    os.chdir(ROOT)
    for module in earlier:
        if status := subprocess.call([str(PYTHON), "-m", *module]):
            return status
    return hand_over([*last, *arguments[1:]])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
