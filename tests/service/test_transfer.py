"""Exporting all data as one file, and merging one in."""

import json
from pathlib import Path

import pytest

from tests.server.playing import API, Player, error_of, ok

BACKUP_1 = Path(__file__).with_name("backup-1.json")
BACKUP_2 = Path(__file__).with_name("backup-2.json")
SMALL = {"rows": 6, "cols": 6, "difficulty": "easy"}


@pytest.fixture
def other(open_client, tmp_path):
    return open_client(folder=tmp_path / "other")


def exported(client):
    return ok(client.get(f"{API}/backup"))["text"]


def bring(client, text, **query):
    return client.post(f"{API}/backup", content=text, params=query)


def everything(client):
    return [ok(client.get(f"{API}/{part}")) for part in ("games", "records", "settings")]


def under_way(client, mode="free", **request):
    player = Player.start(client, mode, **(SMALL if mode == "free" else request))
    player.move(*player.board.moves()[0])
    return player


def test_everything_arrives_and_a_second_import_adds_nothing(client, other):
    Player.start(client, "daily", date="2029-12-31").win()
    for player in (under_way(client), under_way(client, "classic"), under_way(client, "custom", text="A A B B")):
        player.act("stop")
    ok(client.patch(f"{API}/settings", json={"theme": "dark"}))
    assert ok(bring(other, exported(client))) == {"games": 4, "scores": 1, "clashes": []}
    assert everything(other) == everything(client)
    assert Player.start(other, "daily", date="2029-12-31").game["status"] == "won"
    assert ok(bring(other, exported(client))) == {"games": 0, "scores": 0, "clashes": []}


def test_a_game_under_way_is_replaced_only_if_the_player_says_so(client, other):
    theirs, mine = under_way(client), under_way(other)
    Player.start(client, text="A A").move("A1", "B1")
    before = everything(other)
    assert [game["id"] for game in ok(bring(other, exported(client)))["clashes"]] == [mine.game["id"]]
    assert everything(other) == before
    assert ok(bring(other, exported(client), on_clash="keep"))["scores"] == 1
    assert mine.reload()["moves_played"] == 1
    ok(bring(other, exported(client), on_clash="replace"))
    assert Player.start(other, "free", resume=True).game["id"] == theirs.game["id"]


def test_an_older_copy_of_a_game_leaves_it_alone(client):
    player = under_way(client)
    older = exported(client)
    player.move(*player.board.moves()[0])
    assert ok(bring(client, older)) == {"games": 0, "scores": 0, "clashes": []}
    assert player.reload()["moves_played"] == 2


def test_a_backup_of_version_1_opens(client):
    assert ok(bring(client, BACKUP_1.read_bytes())) == {"games": 5, "scores": 5, "clashes": []}
    assert Player.start(client, "classic", resume=True).game["classic"]["level"] == 2


def test_a_backup_of_version_2_opens_with_its_journey_and_pictures(client):
    assert ok(bring(client, BACKUP_2.read_bytes())) == {"games": 1, "scores": 1, "clashes": []}
    game = Player.start(client, "journey").game
    assert (game["journey"]["level"], game["moves_played"]) == (2, 1)
    assert ok(client.get(f"{API}/journey"))["chapters"][0]["levels"][0]["stars"] == ["cleared", "unaided", "par"]
    assert len(ok(client.get(f"{API}/faces/own"))["faces"]) == 1


@pytest.mark.parametrize(
    ("spoil", "code"),
    [
        (lambda text: "A A B B", "backup.foreign"),
        (lambda text: b"\x89PNG\xff", "backup.foreign"),
        (lambda text: text[:-9], "backup.damaged"),
        (lambda text: text.replace('\\"cursor\\":', '\\"cursor\\":9'), "backup.damaged"),
        (lambda text: text.replace('"won":true', '"won":"yes"'), "backup.damaged"),
        (lambda text: text.replace('"version":1', '"version":3', 1), "backup.newer"),
    ],
)
def test_a_bad_file_is_refused_and_changes_nothing(client, spoil, code):
    under_way(client)
    before = everything(client)
    answer = bring(client, spoil(BACKUP_1.read_text(encoding="utf-8")), on_clash="replace")
    assert (error_of(answer), answer.json()["error"]["detail"]["code"]) == ((422, "bad_backup"), code)
    assert everything(client) == before


def test_an_import_that_fails_halfway_changes_nothing(client):
    ok(client.patch(f"{API}/settings", json={f"name_{number}": 1 for number in range(64)}))
    before = everything(client)
    assert bring(client, json.dumps(json.loads(BACKUP_1.read_bytes()))).status_code == 422
    assert everything(client) == before
