import json
from pathlib import Path

import pytest

from tests.releases.harness import as_known, plain

from .programs import PROGRAMS

ANSWERS = json.loads(Path(__file__).with_name("answers.json").read_bytes())
MARKS = dict.fromkeys(("command_line", "http_api"), pytest.mark.slow)


@pytest.mark.parametrize("name", [pytest.param(name, marks=MARKS.get(name, ())) for name in PROGRAMS])
def test_a_program_gets_the_answers_that_the_release_gave(name, tmp_path):
    answers = plain(dict(PROGRAMS[name](tmp_path)))
    for step, recorded in ANSWERS[name].items():
        assert as_known(answers[step], recorded) == recorded, step
