"""The page's logic that needs no DOM, under `node --test`."""

import json
import os
import subprocess
from pathlib import Path

from tests.page.cases import all_cases
from tests.sizes import sized


def test_the_page_agrees_with_the_engine_and_keeps_its_journal(tmp_path):
    cases = all_cases()
    assert sum(len(case["pairs"]) for case in cases["moves"]) >= sized(20_000)
    (tmp_path / "cases.json").write_text(json.dumps(cases))
    command = ["node", "--test", *map(str, sorted(Path(__file__).parent.glob("*.test.js")))]
    environment = {**os.environ, "CASES": str(tmp_path / "cases.json")}
    run = subprocess.run(command, env=environment, capture_output=True, encoding="utf-8", check=False)
    assert run.returncode == 0, run.stdout[-8000:] + run.stderr
