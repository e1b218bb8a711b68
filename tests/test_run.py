"""run.py, in a small clone whose game only prints its arguments and whose pins need no network."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[1]
# Stands in for pip, which takes seconds to put into each new environment.
WITHOUT_PIP = "import run, sys; run.pip_install = lambda pins: None; sys.exit(run.main(sys.argv[1:]))"
# Paths are UTF-8 and the locale's encoding is not, as on Windows in China or Europe.
NARROW_LOCALE = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "1"}
PLAYED, SET_UP_AND_PLAYED = (0, "played a", False), (0, "played a", True)


@pytest.fixture
def clone(tmp_path):
    folder = tmp_path / "连连看"
    (folder / "src" / "lianliankan").mkdir(parents=True)
    (folder / "src" / "lianliankan" / "__main__.py").write_text("import sys; print('played', *sys.argv[1:])")
    (folder / "requirements").mkdir()
    (folder / "requirements" / "play.txt").write_text("pip")
    shutil.copy(ROOT / "run.py", folder)
    return folder


def launch(clone, *program):
    settings = os.environ | NARROW_LOCALE | {"PIP_NO_INDEX": "1", "PYTHONPATH": ""}
    return subprocess.run(
        [sys.executable, *program, "a"], cwd=clone, env=settings, capture_output=True, encoding="utf-8"
    )


def play(clone, program=("-c", WITHOUT_PIP)):
    """The status, the output, and whether it had to set up."""
    done = launch(clone, *program)
    return done.returncode, done.stdout.strip(), "Setting up" in done.stderr


def test_a_clone_with_a_chinese_name_plays_under_any_locale_and_after_a_move(clone):
    assert play(clone) == SET_UP_AND_PLAYED
    assert [path.read_bytes().isascii() for path in clone.glob(".venv/**/*.pth")] == [True]
    assert play(clone.rename(clone.with_name("jeu à deux"))) == PLAYED


def test_new_pins_are_installed_once(clone):
    play(clone)
    (clone / "requirements" / "play.txt").write_text("pip>1")
    assert [play(clone), play(clone)] == [SET_UP_AND_PLAYED, PLAYED]


def test_an_environment_whose_python_was_upgraded_is_made_again(clone):
    play(clone)
    settings, old_package = clone / ".venv" / "pyvenv.cfg", next(clone.glob(".venv/**/*.pth")).with_name("old.py")
    settings.write_bytes(re.sub(rb"(?m)^version = .*", b"version = 3.1.0", settings.read_bytes()))
    old_package.touch()
    assert play(clone) == SET_UP_AND_PLAYED
    assert not old_package.exists()


@pytest.mark.parametrize("lost", ["pyvenv.cfg", "Scripts" if os.name == "nt" else "bin", "**/site-packages"])
def test_a_damaged_environment_is_mended(clone, lost):
    play(clone)
    next((clone / ".venv").glob(lost)).rename(clone / "lost")
    assert play(clone) == SET_UP_AND_PLAYED


def test_an_environment_that_cannot_be_made_is_not_taken_for_an_answer(clone):
    (clone / ".venv").touch()
    done = launch(clone, "run.py")
    assert (done.returncode, done.stderr.startswith("Set-up failed")) == (70, True)


@pytest.mark.slow
def test_with_the_real_pip(clone):
    assert play(clone, ["run.py"]) == SET_UP_AND_PLAYED
    (clone / "requirements" / "play.txt").write_text("pip<0")
    done = launch(clone, "run.py")
    assert (done.returncode, "pip's reason is above" in done.stderr) == (70, True)
