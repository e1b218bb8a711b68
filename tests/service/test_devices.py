"""Three devices play and exchange backups in any order, against a model of the attempts that each should know."""

import asyncio
import random
from collections import Counter
from itertools import permutations
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from lianliankan import Board
from lianliankan.game.modes import Journey
from lianliankan.game.recipes import Recipe
from lianliankan.service import Service
from lianliankan.storage import Store
from tests.game.boards import deal_of
from tests.service.runtime import FakeTime, InlineRunner

REQUESTS = {
    "free": {"mode": "free"},
    "classic": {"mode": "classic"},
    "daily": {"mode": "daily", "date": "2030-01-01"},
    "custom": {"mode": "custom", "text": "A A B B C C"},
    "journey": {"mode": "journey", "level": 1},
}
devices = st.integers(0, 2)


def tiny_deal(_recipe, seed):
    """Any order of its three pairs wins."""
    board = Board([[f"{seed}{name}" for name in "AABBCC"]])
    return deal_of(board, tuple(board.moves()))


def ending(game_id, game):
    totals = game.totals
    won, level = game.status == "won", game.mode.level_number()
    return game_id, game.attempt, won, totals.score, totals.pairs, totals.elapsed_ms, level


def play_of(game_id, game):
    history = game.history
    return game_id, game.attempt, game.mode, history.start.board, history.steps, history.cursor


class Device:
    def __init__(self, folder, loop, time, seed):
        self.store = Store(folder, "MEMORY")
        self.store.query("PRAGMA synchronous = OFF")
        self.service = Service(self.store, InlineRunner(), time, random.Random(seed))
        # The endings that have reached it, and by mode the states in which its game has travelled.
        self.loop, self.known, self.pasts = loop, set(), {}

    def call(self, operation, **arguments):
        return self.loop.run_until_complete(self.service.call(operation, arguments))

    def games(self):
        """By mode: these requests use one slot of each. An import may open the next level, which is never played."""
        games = self.service.games.all().items()
        return {game.mode.name: (id_, game) for id_, game in games if game.mode != Journey(level=2)}

    def give_up(self, game_id, game):
        """An attempt that is known to be won elsewhere has its score."""
        if not any(known[:3] == (game_id, game.attempt, True) for known in self.known):
            self.known.add(ending(game_id, game))

    def everything(self):
        return self.call("export_data")["text"]


class Devices(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.folder, self.loop, self.time = TemporaryDirectory(), asyncio.new_event_loop(), FakeTime()
        self.devices = [Device(Path(self.folder.name, str(n)), self.loop, self.time, n) for n in range(3)]
        self.files, self.mode = [], "free"

    def teardown(self):
        try:
            for source, at in [*permutations(range(3), 2)]:
                self.export(source)
                self.bring(at, -1, "keep")
            ended = set().union(*(device.known for device in self.devices))
            assert all(device.known == ended for device in self.devices)
            self.each_has_every_ended_attempt_that_reached_it_once()
        finally:
            for device in self.devices:
                self.loop.run_until_complete(device.service.close())
                device.store.close()
            self.loop.close()
            self.folder.cleanup()

    def act(self, device, type, **fields):
        """In the present mode's game, which is started if need be. Time passes, so no two moves are alike."""
        request = REQUESTS[self.mode] | ({"resume": True} if self.mode in ("free", "classic") else {})
        game = device.call("start_game", body=request)
        type = "next_level" if game["status"] == "level_won" else type
        if type not in game["can"] or game["status"] == "won":
            return False
        if type == "move":
            position = device.service.games.get(game["id"]).history.position
            moves = position.board.moves()
            fields = {"tiles": position.tiles_at(moves[fields["choice"] % len(moves)])}
        device.call("act", game_id=game["id"], body={"type": "tick"})
        self.time.passed_ms += 1 + self.time.passed_ms % 997
        body = {"type": type, "revision": game["revision"], **(fields if type == "move" else {})}
        status = device.call("act", game_id=game["id"], body=body)["game"]["status"]
        device.call("act", game_id=game["id"], body={"type": "stop"})
        if status in ("won", "over"):
            device.known.add(ending(*device.games()[self.mode]))
        return status == "playing"

    @initialize(mode=st.sampled_from(list(REQUESTS)))
    def begin_with_one_game_on_two_devices(self, mode):
        self.mode = mode
        self.move(0, 0)
        self.carry(0, 1, "keep")

    @rule(mode=st.sampled_from(list(REQUESTS)))
    def change_mode(self, mode):
        self.mode = mode

    @rule(at=devices, choice=st.integers(0, 1))
    def move(self, at, choice):
        self.act(self.devices[at], "move", choice=choice)

    @rule(at=devices, type=st.sampled_from(["undo", "restart"]))
    def go_back(self, at, type):
        self.act(self.devices[at], type)

    @rule(at=devices)
    def win(self, at):
        while self.act(self.devices[at], "move", choice=0):
            pass

    @rule(at=devices)
    def give_up_and_start_anew(self, at):
        device = self.devices[at]
        before = device.games().get(self.mode)
        started = device.call("start_game", body=REQUESTS[self.mode])
        if before and before[0] != started["id"] and before[1].has_progress:
            device.give_up(*before)

    @rule(at=devices)
    def export(self, at):
        device = self.devices[at]
        pasts = {mode: set(device.pasts.get(mode, ())) for mode in REQUESTS}
        self.files.append((device.everything().encode(), set(device.known), device.games(), pasts))

    @rule(source=devices, at=devices, answer=st.sampled_from(["keep", "replace"]))
    def carry(self, source, at, answer):
        self.export(source)
        self.bring(at, -1, answer)

    @rule(at=devices, which=st.integers(0, 9), answer=st.sampled_from(["keep", "replace"]))
    def bring(self, at, which, answer):
        device, (file, known, arriving, pasts) = self.devices[at], self.files[which % len(self.files)]
        before, unchanged = device.games(), device.everything()
        clashes = device.call("import_data", body=file)["clashes"]
        for clash in clashes:
            for side, (game_id, game) in (clash, before[clash["mode"]]), (clash["arriving"], arriving[clash["mode"]]):
                shown = side["id"], side["level"], side["score"], side["tiles_left"]
                assert shown == (game_id, game.mode.level_number(), game.totals.score, len(game.history.position.cells))
        if clashes:
            assert device.everything() == unchanged
            device.call("import_data", body=file, on_clash=answer)
        device.known |= known

        after, replaced = device.games(), {clash["mode"] for clash in clashes if answer == "replace"}
        for mode, (game_id, game) in before.items():
            if mode in replaced:
                assert ending(*after[mode]) == ending(*arriving[mode])
                device.give_up(game_id, game)
            elif game.has_progress and play_of(*after[mode]) != play_of(game_id, game):
                (now_id, now), steps = after[mode], game.history.steps
                assert (now_id, now.attempt >= game.attempt) == (game_id, True)
                is_played_on = steps and now.history.steps[: now.history.cursor][: len(steps)] == steps
                assert is_played_on or play_of(game_id, game) in pasts[mode]
        for mode, (game_id, game) in after.items():
            if mode in arriving and play_of(game_id, game) == play_of(*arriving[mode]):
                device.pasts.setdefault(mode, set()).update(pasts[mode] | {play_of(game_id, game)})

        imported = device.everything()
        assert not any(device.call("import_data", body=file, on_clash=answer).values())
        assert device.everything() == imported

    @invariant()
    def each_has_every_ended_attempt_that_reached_it_once(self):
        facts = "game_id", "attempt", "won", "score", "pairs", "elapsed_ms", "level"
        for device in self.devices:
            stored = Counter(tuple(getattr(score, fact) for fact in facts) for score in device.store.scores())
            assert stored == Counter(device.known)


@pytest.mark.parametrize("examples", [20, pytest.param(200, marks=pytest.mark.slow)])
def test_no_result_is_lost_or_doubled_and_no_progress_is_replaced_unasked(monkeypatch, examples):
    monkeypatch.setattr(Recipe, "deal", tiny_deal)
    run_state_machine_as_test(Devices, settings=settings(max_examples=examples, stateful_step_count=25))
