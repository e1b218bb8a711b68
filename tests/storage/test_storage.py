import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePosixPath, PureWindowsPath

import pytest

from lianliankan.storage import FILE_NAME, StorageError, Store, database
from lianliankan.storage.store import MOST_SETTINGS
from tests.server.playing import API, Player, error_of, ok

SCHEMA_1 = Path(__file__).with_name("schema-1.sql")
SCHEMA_2 = Path(__file__).with_name("schema-2.sql")


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def filled(folder):
    with closing(Store(folder)) as store:
        store.change_settings({"theme": "dark"})
    return folder / FILE_NAME


def test_a_database_of_schema_1_opens_with_all_that_it_held(tmp_path, open_client):
    run_sql(tmp_path, SCHEMA_1.read_text(encoding="utf-8"))
    client = open_client()
    visit = ok(client.post(f"{API}/visit", json={}))
    assert (visit["notices"], visit["settings"]) == ([], {"language": "zh", "sound": False})
    player = Player(client, visit["game"])
    assert (player.game["title"], player.game["moves_played"], player.game["clock"]["elapsed_ms"]) == (
        "小.txt",
        1,
        1200,
    )
    player.act("redo")
    assert player.board.grid == ((None, None, None), ("B", "B", None))
    assert Player.start(client, text="shift: down\nA A 猫\nB B 猫").game["id"] == player.game["id"]
    assert [game["mode"] for game in ok(client.get(f"{API}/games"))["games"]] == ["custom", "classic"]
    assert Player.start(client, "classic", resume=True).game["classic"]["hints"] == 4
    assert ok(client.get(f"{API}/records?date=2030-01-01"))["streak"]["current"] == 1


def test_a_database_of_schema_2_opens_and_has_room_for_pictures(tmp_path, open_client):
    run_sql(tmp_path, SCHEMA_2.read_text(encoding="utf-8"))
    client = open_client()
    visit = ok(client.post(f"{API}/visit", json={}))
    assert (visit["notices"], visit["settings"]) == ([], {"language": "zh", "theme": "dark"})
    assert Player(client, visit["game"]).board.grid == ((None, None, "B", "B"),)
    assert [score.won for score in client.store.scores()] == [True]
    assert ok(client.get(f"{API}/faces/own"))["faces"] == []


def test_a_migration_keeps_the_data_and_a_failed_one_changes_nothing(tmp_path, monkeypatch):
    filled(tmp_path)
    released, addition = database.MIGRATIONS, "ALTER TABLE settings ADD COLUMN note TEXT"
    monkeypatch.setattr(database, "MIGRATIONS", (*released, (addition, "not SQL")))
    with pytest.raises(StorageError):
        Store(tmp_path)
    monkeypatch.setattr(database, "MIGRATIONS", (*released, (addition,)))
    with closing(Store(tmp_path)) as store:
        assert [tuple(row) for row in store.query("SELECT name, note FROM settings")] == [("theme", None)]
        assert store.query("PRAGMA user_version")[0][0] == len(released) + 1


def test_a_newer_database_is_refused_and_left_alone(tmp_path):
    path = filled(tmp_path)
    run_sql(tmp_path, "PRAGMA user_version = 99")
    before = path.read_bytes()
    with pytest.raises(StorageError, match="newer version"):
        Store(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage",
    [
        lambda path: path.write_bytes(b"not a database, but somebody's notes" * 9),
        lambda path: path.write_bytes(path.read_bytes()[:9000]),
        lambda path: path.write_bytes(path.read_bytes()[:4096].ljust(path.stat().st_size, b"\xa5")),
        lambda path: run_sql(path.parent, "DROP TABLE results"),
        lambda path: run_sql(path.parent, "PRAGMA application_id = 7"),
        lambda path: path.write_bytes(b""),
        lambda path: path.write_bytes(path.read_bytes()[:1]),
    ],
    ids=["text", "cut short", "overwritten", "a table gone", "another program's", "0 bytes", "1 byte"],
)
def test_a_damaged_database_is_set_aside_with_a_notice(tmp_path, damage):
    kept = {}
    for _ in range(2):
        path = filled(tmp_path)
        damage(path)
        damaged = path.read_bytes()
        with closing(Store(tmp_path)) as store:
            [found] = store.damage
            assert (found.part, store.settings()) == ("database", {})
        kept[found.path] = damaged
    assert len(kept) == 2
    assert all(Path(path).read_bytes() == content for path, content in kept.items())


def test_a_damaged_game_is_kept_out_of_play_and_spares_the_others(tmp_path, open_client):
    client = open_client()
    good, bad = Player.start(client, text="A A"), Player.start(client, text="B B")
    run_sql(tmp_path, f"UPDATE games SET save = '{{' WHERE id = '{bad.game['id']}'")
    client = open_client()
    visit = ok(client.post(f"{API}/visit", json={}))
    assert (visit["game"]["id"], [notice["code"] for notice in visit["notices"]]) == (good.game["id"], ["game_damaged"])
    Player.start(client, text="B B")
    assert client.store.query("SELECT 1 FROM games WHERE save = '{'")


@pytest.mark.skipif(os.name != "posix", reason="needs file modes")
@pytest.mark.parametrize(("before", "folder_mode"), [(None, 0o700), ("ours", 0o700), ("shared", 0o755)])
def test_only_their_owner_can_read_the_data(tmp_path, before, folder_mode):
    folder = tmp_path / "data"
    if before:
        filled(folder).chmod(0o644)
        folder.chmod(0o755)
    if before == "shared":
        (folder / "notes.txt").touch()
    with closing(Store(folder)) as store:
        store.change_settings({"sound": True})
        assert [file.stat().st_mode & 0o777 for file in folder.glob(f"{FILE_NAME}*")] == [0o600] * 3
    assert folder.stat().st_mode & 0o777 == folder_mode


def test_a_folder_that_cannot_be_made_is_a_clear_error(tmp_path):
    (tmp_path / "file").touch()
    with pytest.raises(StorageError, match="cannot be used"):
        Store(tmp_path / "file" / "data")


def test_on_a_full_disk_a_move_is_not_made_and_can_be_sent_again(client):
    # The board's solution is stored with the move, and is so long that it needs a new page.
    player = Player.start(client, text="".join(f"k{kind} k{kind} " + "\n" * (kind % 20 == 19) for kind in range(500)))
    assert player.outlook()["verdict"] == "solvable"
    store = client.store
    # SQLite reports this limit exactly as it reports a full disk.
    store.query("PRAGMA max_page_count = 1")
    request = player.request("move", tiles=player.ids("A1", "B1"))
    answer = player.send(request)
    assert error_of(answer) == (507, "disk_full")
    assert Player.visit(client).game["tiles"] == player.game["tiles"]
    store.query("PRAGMA max_page_count = 100000")
    assert ok(player.send(request))["game"]["moves_played"] == player.game["moves_played"] + 1


def test_settings_are_merged_removed_and_bounded(client):
    ok(client.patch(f"{API}/settings", json={"theme": "dark'; --", "volume": 3, "sound": True}))
    assert ok(client.patch(f"{API}/settings", json={"volume": None})) == {"theme": "dark'; --", "sound": True}
    too_many = {f"name_{number}": 1 for number in range(MOST_SETTINGS)}
    assert error_of(client.patch(f"{API}/settings", json=too_many)) == (422, "bad_request")
    assert len(ok(client.get(f"{API}/settings"))) == 2


@pytest.mark.parametrize("value", ["'{'", "'[1]'", "'null'", "x'ff'", "CAST(x'22ff' AS TEXT)", "'1e999'"])
def test_a_spoilt_setting_is_passed_over_with_one_notice(tmp_path, open_client, value):
    filled(tmp_path)
    run_sql(tmp_path, f"INSERT INTO settings VALUES ('sound', {value})")
    client = open_client()
    Player.start(client, text="A A")
    first, second = (ok(client.post(f"{API}/visit", json={})) for _ in range(2))
    assert (first["settings"], second["notices"]) == ({"theme": "dark"}, [])
    assert [notice["code"] for notice in first["notices"]] == ["settings_damaged"]
    assert ok(client.patch(f"{API}/settings", json={"sound": True}))["sound"] is True


@pytest.mark.parametrize("change", ["date = 'soon'", "mode = 'chess'", "score = 'many'", "elapsed_ms = x'00'"])
def test_a_spoilt_score_spares_the_others(tmp_path, client, change):
    for text in ("A A", "B B"):
        Player.start(client, text=text).move("A1", "B1")
    run_sql(tmp_path, f"UPDATE results SET {change} WHERE rowid = 1")
    records = ok(client.get(f"{API}/records"))
    assert records["statistics"][0]["won"] == 1
    assert [notice["code"] for notice in records["notices"]] == ["results_damaged"]


def test_spoilt_answers_in_a_database_of_schema_1_do_no_harm(tmp_path, open_client):
    run_sql(tmp_path, SCHEMA_1.read_text(encoding="utf-8") + "UPDATE games SET summary = '{}', event = '{';")
    assert [game["tiles_left"] for game in ok(open_client().get(f"{API}/games"))["games"]] == [4, 4]


def test_a_tick_stores_the_clock_and_leaves_the_save_alone(open_client, time):
    player = Player.start(open_client(), text="A A B B")
    player.move("A1", "B1")
    saved = [tuple(row) for row in player.client.store.query("SELECT * FROM games")]
    time.passed_ms += 1000
    player.act("tick")
    assert [tuple(row) for row in player.client.store.query("SELECT * FROM games")] == saved
    assert Player.visit(open_client()).game["clock"]["elapsed_ms"] == 1000


@pytest.mark.parametrize(
    ("path", "address"),
    [
        (PureWindowsPath(r"\\host\share\a b.db"), "file:////host/share/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\a.db"), "file:///C:/a.db?mode=ro"),
        (PurePosixPath("/a?.db"), "file:///a%3F.db?mode=ro"),
    ],
)
def test_a_database_address_names_no_host(path, address):
    assert database.read_only_address(path) == address


def test_a_write_is_flushed_as_far_as_the_disk(client):
    assert [client.store.query(f"PRAGMA {name}")[0][0] for name in ("synchronous", "fullfsync")] == [2, 1]
