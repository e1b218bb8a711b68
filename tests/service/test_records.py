"""A time or a record means what it says."""

from tests.server.playing import API, Player, ok

SMALL = {"rows": 6, "cols": 6, "difficulty": "easy"}


def records(client):
    return ok(client.get(f"{API}/records"))


def win_in(player, time, ms):
    """For a board of one pair."""
    player.act("tick")
    time.passed_ms += ms
    player.move("A1", "B1")
    return player.game


def test_a_replay_is_marked_and_ranks_below_the_first_sight(client, time):
    player = Player.start(client, text="A A")
    first = win_in(player, time, 2000)
    player.act("restart")
    restarted = win_in(player, time, 0)
    reopened = win_in(Player.start(client, text="A A"), time, 1000)
    assert [(game["replay"], game["best"]) for game in (first, restarted, reopened)] == [
        (False, True),
        (True, False),
        (True, False),
    ]
    [table] = records(client)["tables"]
    assert [(score["elapsed_ms"], score["replay"]) for score in table["scores"]] == [
        (2000, False),
        (0, True),
        (1000, True),
    ]


def test_a_dealt_board_opened_again_by_its_code_is_a_replay(client):
    daily = Player.start(client, "daily", date="2029-12-31")
    code = ok(client.get(f"{daily.path}/board"))["code"]
    assert (daily.game["replay"], Player.start(client, code=code).game["replay"]) == (False, True)


def test_only_the_time_that_tops_its_table_is_the_best(client, time):
    player = Player.start(client, text="A A")
    assert win_in(player, time, 1000)["best"]
    player.act("undo")
    assert not win_in(player, time, 500)["best"]
    assert not win_in(Player.start(client, text="B B"), time, 2000)["best"]
    assert win_in(Player.start(client, text="C C"), time, 900)["best"]


def test_a_win_on_part_of_a_board_is_no_record_beside_whole_boards(client, time):
    whole = Player.start(client, text="A A B B")
    win_in(whole, time, 2000)
    whole.move("C1", "D1")
    assert not win_in(Player.start(client, text="A A . ."), time, 100)["best"]
    assert whole.game["best"]
    assert [(table["pairs"], len(table["scores"])) for table in records(client)["tables"]] == [(1, 1), (2, 1)]


def test_tables_compare_like_with_like(client):
    for request in ({}, {}, {"shift": "down"}, {"difficulty": "normal"}, {"ring": False}):
        Player.start(client, "free", **SMALL | request).win()
    tables = records(client)["tables"]
    assert {(table["shift"], table["difficulty"], table["ring"]): len(table["scores"]) for table in tables} == {
        ("none", "easy", True): 2,
        ("down", "easy", True): 1,
        ("none", "normal", True): 1,
        ("none", "easy", False): 1,
    }


def test_a_game_that_was_restarted_and_then_replaced_counts_as_played(client):
    for request in ({"mode": "classic"}, {"mode": "free", **SMALL}):
        player = Player.start(client, **request)
        assert not player.game["progress"]
        player.move(*player.board.moves()[0])
        player.act("restart")
        assert ok(client.get(f"{API}/games"))["games"][0]["progress"]
        Player.start(client, **request)
    assert [(row["mode"], row["played"]) for row in records(client)["statistics"]] == [("classic", 1), ("free", 1)]


def test_a_won_game_that_was_only_restarted_counts_once(client):
    player = Player.start(client, "free", **SMALL)
    player.win()
    player.act("restart")
    Player.start(client, "free", **SMALL)
    assert records(client)["statistics"][0]["played"] == 1


def test_a_move_that_says_the_sign_is_hidden_is_not_assisted(client):
    ok(client.patch(f"{API}/settings", json={"winnable_sign": True}))
    player = Player.start(client, text="A A B B")
    player.act("move", tiles=[0, 1], sign=False)
    assert player.game["assists"] == []
    player.act("move", tiles=[2, 3], sign=True)
    assert player.game["assists"] == ["sign"]
