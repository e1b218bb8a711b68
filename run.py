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
import re
import shutil
import signal
import subprocess
import sys
import venv
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
OLDEST_PYTHON = (3, 10)
# As the command line's own status for a fault. Status 1 would say that a board is unsolvable.
FAULT = 70

# Prints a Python's version, and where in its environment it looks for packages.
PROBE = (
    "import os, sys, sysconfig;"
    "print('%d.%d' % sys.version_info[:2], os.path.relpath(sysconfig.get_path('purelib'), sys.prefix))"
)

# A task's pinned requirements, and the modules that it runs in turn. The last one takes the arguments.
TASKS = {
    "test": ("test", [["pytest", "--numprocesses=auto", "--dist=worksteal"]]),
    "check": ("dev", [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]),
    "bench": ("dev", [["benchmarks"]]),
}
# These build the static site, which takes npm.
WITH_NPM = ("site", "serve", "test", "bench")


def fail(message: str) -> NoReturn:
    print(message, file=sys.stderr)
    sys.exit(FAULT)


def output_of(*arguments: str) -> str | None:
    """What the environment's Python prints with these arguments, or `None` if it fails."""
    try:
        command = [str(PYTHON), *arguments]
        return subprocess.check_output(command, stdin=subprocess.DEVNULL, stderr=subprocess.DEVNULL).decode("latin-1")
    except (OSError, subprocess.CalledProcessError):
        return None


def package_folder() -> Path | None:
    """The environment's packages. `None` if it is broken, or its Python is no longer the version that made it."""
    settings = ENVIRONMENT / "pyvenv.cfg"
    made_by = settings.is_file() and re.search(r"(?m)^version\w* = (\d+\.\d+)", settings.read_text("latin-1"))
    version, _, folder = (output_of("-c", PROBE) or "").strip().partition(" ")
    packages = ENVIRONMENT / folder
    return packages if made_by and made_by[1] == version and packages.is_dir() else None


def pip_install(pins: Path) -> None:
    # Debian's Python makes environments with no pip; the pip outside, if there is one, can fill them.
    own = output_of("-c", "import pip") is not None or output_of("-m", "ensurepip") is not None
    pip = [str(PYTHON), "-m", "pip"] if own else [sys.executable, "-m", "pip", "--python", str(PYTHON)]
    # Standard input and output belong to the command that follows.
    command = [*pip, "install", "--quiet", "--disable-pip-version-check", "--requirement", str(pins)]
    if subprocess.run(command, stdin=subprocess.DEVNULL, stdout=sys.stderr).returncode:
        remedy = "" if own else " On Debian or Ubuntu, install the python3-venv package."
        fail(f"Set-up failed; pip's reason is above. The first run needs the network.{remedy}")


def prepare(requirements: str) -> None:
    """Make the environment, and install the pins unless this very set is in it already."""
    if not (packages := package_folder()):
        venv.create(ENVIRONMENT, clear=True, symlinks=os.name != "nt")
        packages = package_folder() or fail(f"Set-up failed: {PYTHON} was made, but does not start.")
    pins = ROOT / "requirements" / f"{requirements}.txt"
    wanted = hashlib.sha256(pins.read_bytes()).hexdigest()
    # Kept with the packages, so that it is gone whenever they are.
    stamp = packages / f"{requirements}.stamp"
    if stamp.is_file() and stamp.read_text() == wanted:
        return
    print("Setting up .venv. This happens once, and takes about a minute.", file=sys.stderr, flush=True)
    pip_install(pins)
    # Python reads this file in the locale's encoding. A relative path is ASCII whatever the clone's folder is called.
    (packages / "lianliankan.pth").write_text(os.path.relpath(ROOT / "src", packages))
    stamp.write_text(wanted)


def provide_npm() -> None:
    """Where the system has none, Node.js comes as a Python package, which needs no administrator."""
    if not (shutil.which("npm") and shutil.which("node")):
        prepare("node")
        os.environ["PATH"] = f"{PYTHON.parent}{os.pathsep}{os.environ.get('PATH', '')}"


def hand_over(arguments: list[str]) -> int:
    """Become the command, so that signals reach it. Windows has to wait for it instead."""
    command = [str(PYTHON), "-m", *arguments]
    if os.name != "nt":
        os.execv(command[0], command)
    signal.signal(signal.SIGINT, lambda *_: None)
    return subprocess.call(command)


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        fail(f"Lianliankan needs Python 3.10 or later, and this is {sys.version.split()[0]}.")
    if arguments and arguments[0] in WITH_NPM:
        provide_npm()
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
    except (OSError, UnicodeError) as error:
        fail(f"Set-up failed in {ENVIRONMENT}: {error}")
