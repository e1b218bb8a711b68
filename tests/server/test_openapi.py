"""Schemathesis makes requests from the OpenAPI description, valid and not, and holds the answers to it."""

import subprocess
import sys

import httpx
import pytest

from tests.server.playing import API, Player
from tests.server.running import RunningServer

# Left out: positive_data_acceptance, since a well-formed request may ask for a deal that cannot be made.
CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,response_schema_conformance,"
    "negative_data_rejection,unsupported_method"
)
# Its own list lacks 413, which a string far over its limit earns.
REFUSALS = "[checks]\nnegative_data_rejection.expected-statuses = [400, 404, 409, 413, 415, 422]\n"


@pytest.mark.slow
def test_the_server_keeps_to_its_description(tmp_path):
    with RunningServer(tmp_path) as server:
        with httpx.Client(base_url=server.home, timeout=60, trust_env=False) as client:
            player = Player.start(client, text="shift: down\nA B C A\nC A B D\nD # . A")
        # A real game and its revision, or nearly every request would end at "no such game".
        (tmp_path / "schemathesis.toml").write_text(f'{REFUSALS}[parameters]\ngame_id = "{player.game["id"]}"\n')
        options = ["--checks", CHECKS, "--max-examples", "10", "--seed", "1", "--phases", "fuzzing"]
        # It would wait out the long poll of each channel that it has opened.
        options += ["--exclude-operation-id", "poll_messages", "--header", f"Authorization: Bearer {server.token}"]
        command = [sys.executable, "-m", "schemathesis.cli", "run", f"{server.home[:-1]}{API}/openapi.json", *options]
        run = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8", check=False)
        assert run.returncode == 0, run.stdout + run.stderr
        assert "Traceback" not in server.errors
