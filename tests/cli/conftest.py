import io
import json
from dataclasses import dataclass
from pathlib import Path

import pytest

from lianliankan.cli import main


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Every test runs in a folder of its own, which holds board.txt."""
    monkeypatch.chdir(tmp_path)
    for name in "NO_COLOR", "FORCE_COLOR", "GITHUB_ACTIONS":
        monkeypatch.delenv(name, raising=False)
    Path("board.txt").write_text("A B . C\nC # A B\n")
    return tmp_path


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(*arguments, stdin=b""):
        data = stdin.encode() if isinstance(stdin, str) else stdin
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
        with pytest.raises(SystemExit) as ending:
            main(arguments)
        return Outcome(ending.value.code, *capsys.readouterr())

    return run
