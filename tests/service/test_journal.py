"""A client that keeps the time itself, and plays before the service has heard of it."""

import json
from functools import partial

import pytest

from lianliankan import Board, to_code
from lianliankan.game.journey import levels
from lianliankan.race.challenge import Challenge, write_challenge
from lianliankan.race.replay import TimedMove
from lianliankan.site.openings import opening_files
from tests.server.playing import API, Player, error_of, ok
from tests.service.journey import reach

ID = "0123456789abcdef"
PAIRS = Board.parse("A A B B")


def test_a_run_that_is_told_late_comes_out_as_one_that_was_watched(open_client, tmp_path, time):
    watched, told = (open_client(folder=tmp_path / name) for name in "ab")
    live = Player.start(watched, "classic", upright=True)
    ok(told.post(f"{API}/backup", content=ok(watched.get(f"{API}/backup"))["text"]))
    late, journal = Player.visit(told), []
    for number, step in enumerate(live.act("solution")["steps"]):
        for _ in range(number % 4):
            live.act("tick")
            time.passed_ms += 1700
        live.act("move", tiles=step["tiles"])
        journal.append({"tiles": step["tiles"], "elapsed_ms": live.game["clock"]["elapsed_ms"]})
    for entry in journal:
        time.passed_ms += 900
        late.act("move", **entry)
    assert (late.game["status"], late.game["clock"]["elapsed_ms"]) == ("level_won", 61_200)
    assert (late.game["score"], late.game["clock"]) == (live.game["score"], live.game["clock"])


def test_a_told_time_never_sets_the_clock_back_nor_counts_for_another_position(client):
    player = Player.start(client, text=str(PAIRS))
    for elapsed_ms, revision in (5000, 0), (1000, 0), (9000, 7):
        player.act("tick", elapsed_ms=elapsed_ms, revision=revision)
        assert (player.game["clock"]["elapsed_ms"], player.game["clock"]["running"]) == (5000, False)


def test_a_move_that_is_told_past_the_deadline_is_too_late(client):
    player = Player.start(client, "classic", upright=True)
    late = {"elapsed_ms": player.game["clock"]["limit_ms"]}
    assert error_of(player.attempt("move", tiles=player.ids(*player.board.moves()[0]), **late)) == (409, "not_allowed")
    player.act("tick", **late)
    assert player.game["status"] == "time_up"


def test_a_game_takes_the_id_that_it_is_given_unless_that_would_end_progress(client):
    Player.start(client, text=str(PAIRS))
    player = Player.start(client, text=str(PAIRS), id=ID)
    assert player.game["id"] == ID
    player.move("A1", "B1")
    assert Player.start(client, text=str(PAIRS), id=ID[::-1]).game["id"] == ID
    assert error_of(client.post(f"{API}/games", json={"mode": "journey", "id": ID})) == (422, "bad_request")


def test_a_challenge_is_a_game_of_its_own_beside_the_same_board(client):
    text = write_challenge(Challenge(PAIRS, "Ana", tuple(map(partial(TimedMove, 500), PAIRS.moves()))))
    plain = Player.start(client, text=str(PAIRS))
    plain.move("A1", "B1")
    raced = Player.start(client, challenge=text)
    assert (raced.board, raced.game["custom"]) == (PAIRS, {"code": to_code(PAIRS), "challenge": text})
    assert [game["id"] for game in ok(client.get(f"{API}/under-way"))["games"]] == [raced.game["id"], plain.game["id"]]
    for bad, code in (text[:-3], "challenge.damaged"), (text + "x" * 8000, "challenge.long_link"):
        assert (
            client.post(f"{API}/games", json={"mode": "custom", "challenge": bad}).json()["error"]["detail"]["code"]
            == code
        )


@pytest.mark.parametrize("number", [1, 11, len(levels())])
def test_a_shipped_level_is_the_one_that_the_service_starts(client, number):
    start = json.loads(opening_files()["start.json"])
    reach(client.store, number)
    player, level = Player.start(client, "journey"), start["levels"][number - 1]
    differing = {key for key, value in {**start["game"], **level["game"]}.items() if player.game[key] != value}
    assert level["code"] == to_code(player.board)
    assert differing <= {"id", "rows", "cols", "total_tiles", "rules", "walls", "kinds", "tiles", "open_moves"}
