import json
import shutil
from functools import partial

import pytest

from lianliankan import from_code
from lianliankan.race.challenge import read_challenge
from tests.releases.c4a0e30.stored import CHALLENGE_LINK, FOLDER, SHOWN, assert_whole
from tests.server.clients import client, open_client, runner, time  # noqa: F401
from tests.server.playing import Player


@pytest.fixture
def from_folder(open_client, tmp_path):  # noqa: F811
    return open_client(folder=shutil.copytree(FOLDER / "data", tmp_path / "data"))


@pytest.fixture
def from_backup(client):  # noqa: F811
    call(client, "import_data", body=(FOLDER / "backup.json").read_bytes())
    return client


def call(device, operation, **arguments):
    return json.loads(json.dumps(device.portal.call(device.service.call, operation, arguments)))


@pytest.mark.parametrize("source", ["from_folder", "from_backup"])
def test_everything_opens_and_each_game_can_be_finished(source, request):
    device = request.getfixturevalue(source)
    for game_id in assert_whole(partial(call, device)).values():
        player = Player(device, call(device, "get_game", game_id=game_id))
        player.act("undo")
        player.win()
        assert player.game["status"] in ("won", "level_won")


def test_the_backup_adds_nothing_to_the_folder_that_it_came_from(from_folder):
    imported = call(from_folder, "import_data", body=(FOLDER / "backup.json").read_bytes())
    assert (imported["scores"], imported["clashes"]) == (0, [])
    assert_whole(partial(call, from_folder))


def test_the_challenge_link_opens():
    challenge, shown = read_challenge(CHALLENGE_LINK.partition("=")[2]), SHOWN["challenge"]
    assert (challenge.name, challenge.board) == (shown["name"], from_code(shown["code"]))
    assert challenge.ms == shown["ms"] // 100 * 100
