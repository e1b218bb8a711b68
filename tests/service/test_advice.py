"""Hints and verdicts, while other work goes on."""

import asyncio
import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from lianliankan.game.analysis import Finding
from lianliankan.game.recipes import Recipe
from lianliankan.service.play import verdicts
from lianliankan.service.starting.deals import Deals
from tests.server.playing import Player, error_of
from tests.server.running import eventually

SIMPLE = "A A B B\nC C D D"


def test_a_move_is_not_held_up_by_a_hint_and_makes_it_stale(client, runner, monkeypatch):
    player = Player.start(client, text=SIMPLE)
    player.outlook()
    runner.held, runner.started = {"game"}, []
    monkeypatch.setattr(verdicts, "_HINT_WAIT_SECONDS", 60)
    player.move("A1", "B1")
    assert eventually(lambda: runner.started)
    with ThreadPoolExecutor() as tab:
        hint = tab.submit(player.send, player.request("hint"))
        player.move("C1", "D1")
        assert error_of(hint.result()) == (409, "stale")
    assert eventually(lambda: runner.cancelled)
    assert player.reload()["assists"] == []

    monkeypatch.setattr(verdicts, "_HINT_WAIT_SECONDS", 0)
    undecided = player.act("hint")
    assert (undecided["safe"], undecided["verdict"]) == (False, "unknown")


def test_a_verdict_outlasts_the_games_kept_in_memory(client):
    others = [Player.start(client, text=f"{kind} {kind}") for kind in "UVWXYZ"]
    player = Player.start(client, text="ring: no\nA A C C\nA B D D\nB A E E")
    assert player.outlook()["verdict"] == "solvable"
    for other in others:
        other.reload()
    assert player.act("hint")["safe"]


def test_a_solve_that_is_waited_for_outlasts_moves_in_other_games(client, runner, monkeypatch):
    solve_end, waiting = verdicts.solve_end, []
    # No glance settles anything, and the long solves never end.
    monkeypatch.setattr(verdicts, "solve_end", lambda *_: Finding())
    runner.held = {"advice"}
    one, other = Player.start(client, text=SIMPLE), Player.start(client, text="X X Y Y Z Z")
    wait_for = verdicts.Verdicts.wait_for

    async def noted_settle(self, game_id, game, seconds=60):
        waiting.append(game_id)
        return await wait_for(self, game_id, game, seconds)

    monkeypatch.setattr(verdicts.Verdicts, "wait_for", noted_settle)
    with ThreadPoolExecutor() as tab:
        outlook = tab.submit(one.outlook)
        assert eventually(lambda: waiting and len(runner.started) and runner.started[-1] == "advice")
        monkeypatch.setattr(verdicts, "solve_end", solve_end)
        other.move("A1", "B1")
        assert other.act("hint")["safe"]
        assert not outlook.done()
        one.move("A1", "B1")
        assert outlook.result()["revision"] == 0


def test_solve_requests_hold_up_no_hint_and_no_shuffle(client, runner):
    runner.held = {"workbench"}
    service = client.service
    solves = [
        client.portal.start_task_soon(service.call, "solve_board", {"body": {"board": {"grid": [["A"]]}}})
        for _ in range(4)
    ]
    player = Player.start(client, text=SIMPLE)
    assert player.act("hint")["safe"]
    assert player.act("reshuffle")["type"] == "reshuffled"
    assert runner.started.count("workbench") == 4
    for solve in solves:
        solve.cancel()


def test_a_deal_made_ahead_is_handed_out_once():
    class CountingRunner:
        calls = 0

        async def run(self, *_):
            self.calls += 1
            return self.calls

    async def scenario():
        runner, recipe = CountingRunner(), Recipe(6, 6)
        deals = Deals(runner, random.Random(1))
        deals.prepare(recipe)
        deals.prepare(recipe)
        await asyncio.sleep(0)
        assert runner.calls == 1
        assert [await deals.take(recipe), await deals.take(recipe)] == [1, 2]

    asyncio.run(scenario())


@pytest.mark.parametrize("opening", [[], [("A3", "B3")]])
def test_unproved_hints_follow_the_best_line(client, opening):
    """The first legal move, A1 with B1, would leave the two B apart."""
    player = Player.start(client, text="ring: no\nturns: 0\nA A C D\nB A B E\nF F G A\nD C E G")
    assert player.outlook()["verdict"] == "unsolvable"
    for pair in opening:
        player.move(*pair)
    for _ in range(3 - len(opening)):
        hint = player.act("hint")
        assert not hint["safe"]
        player.act("move", tiles=hint["tiles"])
    assert player.reload()["status"] == "stuck"
