import pytest

from lianliankan.core.board import Board
from tests.server.playing import API, Player, error_of, ok

SIMPLE = "A A B B\nC C D D"
# Taking the As by columns wins; taking the top two strands the others.
FORK = "ring: no\nturns: 0\nA A # C C\nA . # D D\n. A # E E"


def test_a_move_reports_its_path_and_which_tile_slid_where(client):
    player = Player.start(client, text="shift: down\nB C B\nA C A")
    left, right = player.ids("A1", "C1")
    event = player.move("A2", "C2")
    assert event["path"] == [[1, 0], [2, 0], [2, 2], [1, 2]]
    assert event["slides"] == [{"id": left, "from": [0, 0], "to": [1, 0]}, {"id": right, "from": [0, 2], "to": [1, 2]}]
    assert player.act("move", tiles=[left, right])["path"][0] == [1, 0]
    assert (player.game["moves_played"], len(player.game["tiles"])) == (2, 2)


def test_a_refusal_says_why_and_changes_nothing(client):
    player = Player.start(client, text="A B C C\nB A D D\n# # E E")
    blocked = player.move("A1", "B2")
    assert blocked["reason"] == "blocked"
    assert (blocked["route"], blocked["blockers"]) == ([[0, 0], [0, 1], [1, 1]], [[0, 1]])
    assert player.move("A1", "B1")["reason"] == "different"
    assert player.move("A1", "A1")["reason"] == "same_tile"
    far = player.move("B1", "A2")
    assert (far["reason"], far["turns"]) == ("too_many_turns", 3)
    assert far["route"] == [[0, 1], [-1, 1], [-1, -1], [1, -1], [1, 0]]
    assert player.game["revision"] == 0
    gone = player.move("C1", "D1")["tiles"]
    assert player.act("move", tiles=gone)["reason"] == "gone"


def test_a_repeated_request_gets_its_first_answer_and_plays_once(client):
    player = Player.start(client, text=SIMPLE)
    player.move("A1", "B1")
    move = player.request("move", tiles=player.ids("C1", "D1"))
    assert ok(player.send(move)) == ok(player.send(move))
    player.reload()
    undo = player.request("undo")
    assert ok(player.send(undo)) == ok(player.send(undo))
    assert error_of(player.send(move)) == (409, "stale")
    assert player.reload()["moves_played"] == 1


def test_a_repeated_start_gives_the_same_game(client):
    first, second = (Player.start(client, "free", rows=6, cols=6, request_id="once") for _ in range(2))
    assert first.game == second.game


@pytest.mark.parametrize("servers", [1, 2])
def test_the_second_tab_is_told_the_true_game(open_client, servers):
    one = Player.start(open_client(), text=SIMPLE)
    other = Player.visit(one.client if servers == 1 else open_client())
    one.move("A1", "B1")
    answer = other.attempt("move", tiles=other.ids("A1", "B1"))
    assert error_of(answer) == (409, "stale")
    assert answer.json()["game"]["tiles"] == one.game["tiles"]
    other.reload()
    other.move("A2", "B2")
    assert one.reload()["moves_played"] == 2


def test_an_action_that_is_not_open_is_refused_with_the_game(client):
    player = Player.start(client, text=SIMPLE)
    for action in ("undo", "redo", "rescue", "next_level", "rewind"):
        assert action not in player.game["can"]
        answer = player.attempt(action)
        assert error_of(answer) == (409, "not_allowed")
        assert answer.json()["game"] == player.game


def test_hints_alone_win(client):
    for shift in ("none", "down", "shear-vertical", "inward"):
        player = Player.start(client, "free", rows=6, cols=6, shift=shift, difficulty="easy")
        player.move(*player.board.moves()[-1])
        if player.outlook()["verdict"] != "solvable":
            player.act("rewind")
        while player.game["status"] == "playing":
            hint = player.act("hint")
            assert hint["safe"]
            assert player.act("move", tiles=hint["tiles"])["path"] == hint["path"]
        assert player.game["status"] == "won"
        assert "hint" in player.game["assists"]


def test_a_lost_game_goes_back_to_the_move_that_lost_it(client):
    player = Player.start(client, text=FORK)
    player.move("D1", "E1")
    assert player.outlook()["verdict"] == "solvable"
    losing = player.move("A1", "B1")
    player.move("D2", "E2")
    assert player.outlook()["verdict"] == "unsolvable"
    hint = player.act("hint")
    assert (hint["safe"], hint["verdict"]) == (False, "unsolvable")

    watched = player.act("solution")
    assert (watched["moves_back"], len(watched["tiles"]), len(watched["steps"])) == (2, 8, 4)
    assert player.game["moves_played"] == 3

    rewound = player.act("rewind")
    assert (rewound["moves_back"], rewound["certain"]) == (2, True)
    assert rewound["losing_move"] == {"tiles": losing["tiles"], "path": losing["path"]}
    for step in watched["steps"]:
        assert player.act("move", tiles=step["tiles"])["path"] == step["path"]
    assert player.game["status"] == "won"


def test_a_stuck_game_can_be_reshuffled_to_a_win(client):
    player = Player.start(client, text="A B\nB A")
    assert (player.game["status"], player.outlook()["reason"]["cause"]) == ("stuck", "stuck")
    kinds = {tile["id"]: tile["kind"] for tile in player.game["tiles"]}
    assert player.act("reshuffle")["slides"]
    assert {tile["id"]: tile["kind"] for tile in player.game["tiles"]} == kinds
    player.win()
    assert player.game["status"] == "won"


def test_an_odd_board_is_playable_and_honest(client):
    player = Player.start(client, text="A A B\nC C A\nB D D")
    outlook = player.outlook()
    assert (outlook["verdict"], outlook["reason"]["cause"], outlook["reason"]["kinds"]) == ("unsolvable", "odd", ["A"])
    player.move("A1", "B1")
    assert error_of(player.attempt("rewind")) == (409, "no_solution")
    assert error_of(player.attempt("solution")) == (409, "no_solution")
    assert error_of(player.attempt("reshuffle")) == (409, "no_reshuffle")
    assert player.reload()["assists"] == []


def test_the_clock_counts_only_while_the_player_is_there(client, time):
    player = Player.start(client, text=SIMPLE)
    time.passed_ms += 60_000
    player.act("tick")
    time.passed_ms += 1000
    player.act("stop")
    time.passed_ms += 60_000
    player.move("A1", "B1")
    time.passed_ms += 500
    assert Player.visit(client).game["clock"] == {
        "elapsed_ms": 1500,
        "running": False,
        "limit_ms": None,
        "left_ms": None,
    }


def test_a_move_is_assisted_only_if_it_says_that_the_sign_shows(client):
    player = Player.start(client, text=SIMPLE)
    player.move("A1", "B1")
    ok(client.patch(f"{API}/settings", json={"winnable_sign": True}))
    player.move("C1", "D1")
    assert player.reload()["assists"] == []
    player.act("move", tiles=player.ids("A2", "B2"), sign=True)
    assert player.game["assists"] == ["sign"]


def test_a_look_at_the_sign_is_assisted_unless_it_could_tell_nothing(client):
    dealt = Player.start(client, "free", rows=6, cols=6, difficulty="easy")
    dealt.act("sign")
    assert dealt.game["assists"] == []
    dealt.move(*dealt.board.moves()[0])
    for player in (dealt, Player.start(client, text=SIMPLE)):
        player.act("sign")
        assert player.reload()["assists"] == ["sign"]


def test_a_board_that_is_stuck_at_once_still_names_its_odd_kinds(client):
    reason = Player.start(client, text="A B").outlook()["reason"]
    assert (reason["cause"], reason["kinds"]) == ("odd", ["A", "B"])


def test_a_share_link_gives_the_same_board_in_another_installation(open_client, tmp_path):
    here = Player.start(open_client(), "free", shape="coin", shift="inward", ring=False, difficulty="easy")
    board = here.board
    here.move(*board.moves()[0])
    shared = ok(here.client.get(f"{here.path}/board"))
    assert Board.parse(shared["text"]) == board
    assert (
        Player.start(open_client(folder=tmp_path / "elsewhere"), code=f"http://localhost/#board={shared['code']}").board
        == board
    )
    assert Board.parse(ok(here.client.get(f"{here.path}/board?position=now"))["text"]) == here.board


def test_faces_come_with_their_pictures(client):
    faces = ok(client.post(f"{API}/faces", json={"kinds": ["1", "<b>"], "tile_set": "mahjong"}))["faces"]
    assert faces["<b>"] is None
    assert "<svg" in faces["1"]["svg"]
    assert set(faces["1"]["names"]) == {"en", "zh"}
