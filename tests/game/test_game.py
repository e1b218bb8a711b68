from dataclasses import replace
from datetime import date, timedelta

import pytest

from lianliankan.core.board import Board
from lianliankan.core.rules import SHIFTS
from lianliankan.dealer import DIFFICULTIES, reshuffle
from lianliankan.game.analysis import Finding, PlayedMoves, solve_end
from lianliankan.game.clock import SILENCE_MS, Clock
from lianliankan.game.game import Game
from lianliankan.game.modes.classic import LEVELS
from lianliankan.game.modes.daily import Daily
from lianliankan.game.scores import streak
from tests.game.boards import CROSSED, PAIRS, after_waiting, classic_game, deal_of, play_first, played_out


def test_silence_stops_the_clock():
    assert Clock().started(0).at(1000) == Clock(1000, 1000)
    assert Clock().started(0).at(3_600_000) == Clock(SILENCE_MS)


def test_quick_pairs_multiply_up_to_five_and_a_wait_ends_the_combo():
    game = Game.custom(PAIRS)
    for now in range(0, 6000, 1000):
        game = play_first(game, now)
    assert game.totals.score == 10 + 20 + 30 + 40 + 50 + 50
    game = play_first(after_waiting(game, 5000, 10_000), 10_000)
    assert game.totals.score == 210
    assert game.undo(10_000).totals.score == 200
    assert game.undo(10_000).redo(10_000).totals.score == 210


def test_a_win_stops_the_clock():
    game = played_out(after_waiting(Game.custom(PAIRS), 0, 2000), 2000)
    assert (game.status, game.at(4000).with_clock_started(4000).clock) == ("won", Clock(2000))


def test_restart_resets_the_clock_and_redo_takes_up_the_old_attempt():
    game = play_first(after_waiting(Game.custom(PAIRS), 0, 2000), 2000).assisted("hint")
    restarted = game.restart().restart()
    assert (restarted.history.position.board, restarted.clock, restarted.totals.score) == (PAIRS, Clock(), 0)
    assert (restarted.assists, restarted.attempt) == ({"hint"}, 2)
    resumed = restarted.redo(9000)
    assert (resumed.clock.elapsed_ms, resumed.attempt) == (2000, 1)
    assert play_first(restarted).undo(0).redo(0).clock.elapsed_ms == 0


def test_pairs_refill_the_bar_once_each_and_never_past_full():
    game = classic_game()
    full = game.left_ms
    game = play_first(after_waiting(game, 0, 1000), 1000)
    assert game.left_ms == full
    game = play_first(after_waiting(game, 1000, 11_000), 11_000)
    assert game.left_ms == full - 7000
    assert play_first(game.undo(11_000), 11_000).left_ms == full - 7000


def test_time_out_costs_a_life_and_the_last_one_ends_the_run():
    game = after_waiting(play_first(classic_game(lives=1, banked_score=70)), 0, 400_000)
    assert (game.status, game.left_ms, game.allowed) == ("time_up", 0, ("restart", "solution"))
    game = game.restart()
    assert (game.status, game.mode.lives, game.totals.score, game.left_ms) == ("playing", 0, 70, game.mode.limit_ms())
    assert not {"redo", "restart"} & set(game.allowed)
    assert after_waiting(game, 0, 400_000).status == "over"


def test_a_life_buys_a_reshuffle_only_when_no_move_is_left():
    game = classic_game(CROSSED, lives=1, reshuffles=0)
    assert "rescue" not in game.allowed
    game = played_out(game)
    assert (game.status, game.clock.running) == ("stuck", False)
    rescued = game.reshuffle(reshuffle(game.history.position.board, seed=1), "rescue")
    assert (rescued.status, rescued.verdict, rescued.mode.lives, rescued.assists) == ("playing", "solvable", 0, set())
    assert played_out(classic_game(CROSSED, lives=0, reshuffles=1)).status == "stuck"
    assert played_out(classic_game(CROSSED, lives=0, reshuffles=0)).status == "over"


def test_undo_gives_back_no_hint_reshuffle_or_life():
    game = played_out(classic_game(CROSSED))
    game = game.reshuffle(reshuffle(game.history.position.board, seed=1), "rescue").hinted().undo(0)
    game = game.reshuffle(reshuffle(game.history.position.board, seed=2)).undo(0).undo(0).undo(0)
    assert game.history.position.board == CROSSED
    assert (game.mode.hints, game.mode.lives, game.mode.reshuffles, game.assists) == (4, 2, 1, {"undo"})


def test_a_hint_is_paid_for_once_a_position_and_only_when_it_is_safe():
    game = classic_game(hints=1)
    assert Finding(lost=(0, None)).applied_to(game).hinted().mode.hints == 1
    game = game.hinted()
    assert (game.hint.result.verdict, game.mode.hints) == ("unknown", 1)
    game = solve_end(PlayedMoves.of(game.history), 30).applied_to(game).hinted().hinted()
    assert (game.hint.safe, game.mode.hints) == (True, 0)
    assert "hint" not in play_first(game).allowed


def test_thirteen_levels_win_the_run():
    game, shifts = classic_game(), []
    for level in range(1, 14):
        shifts.append(game.mode.recipe().rules.shift)
        before = game.totals.score
        game = played_out(game)
        assert game.totals.score == before + 300 + 100 * level + 5 * game.left_ms // 1000
        game = game.next_level(deal_of(PAIRS)) if level < 13 else game
    assert sorted(shifts) == sorted(SHIFTS)
    assert (game.status, game.totals.pairs, game.mode.lives, game.mode.hints, game.mode.reshuffles) == (
        "won",
        104,
        15,
        17,
        6,
    )


@pytest.mark.parametrize("upright", [False, True])
def test_levels_never_get_smaller_or_easier(upright):
    recipes = [level.recipe(upright) for level in LEVELS]
    for measure in (lambda r: r.rows * r.cols, lambda r: list(DIFFICULTIES).index(r.difficulty)):
        assert [measure(recipe) for recipe in recipes] == sorted(map(measure, recipes))


def test_every_date_has_its_own_seed():
    assert len({Daily(of=date(2028, 1, 1) + timedelta(days)).recipe().seed for days in range(800)}) == 800


def test_streaks():
    assert streak([], 10) == {"current": 0, "best": 0, "today_won": False}
    assert streak([1, 2, 3, 8, 9], 10) == {"current": 2, "best": 3, "today_won": False}
    assert streak([9, 10, 8, 11], 10) == {"current": 3, "best": 4, "today_won": True}


def test_a_hint_is_not_paid_for_again_on_a_return_to_its_position():
    game = play_first(classic_game(hints=1))
    game = solve_end(PlayedMoves.of(game.history), 30).applied_to(game).hinted()
    assert "hint" not in game.undo(0).allowed
    again = game.undo(0).redo(0).hinted()
    assert (again.hint.safe, again.mode.hints) == (True, 0)


def test_one_redo_takes_back_a_restart():
    game = play_first(play_first(play_first(play_first(Game.custom(PAIRS))))).undo(0)
    resumed = game.restart().redo(0)
    assert (resumed.history.position, resumed.is_replay) == (game.history.position, False)
    assert resumed.redo(0).history.cursor == 4


def test_a_restart_is_a_replay_once_the_board_was_played_or_studied_on_the_clock():
    fresh = Game.custom(PAIRS)
    games = fresh, after_waiting(fresh, 0, 1000), play_first(fresh)
    assert [game.restart().is_replay for game in games] == [False, True, True]


def test_the_bonus_is_for_the_seconds_that_the_clock_shows():
    game = classic_game(Board.parse("A A"), pairs_refilled=1)
    game = play_first(replace(game, clock=Clock(game.left_ms - 120_400)))
    assert game.totals.score == 10 + 100 + 5 * 121


def test_help_after_the_end_marks_nothing():
    over = played_out(classic_game(CROSSED, lives=0, reshuffles=0))
    stuck = played_out(classic_game(CROSSED))
    assert [game.assisted("solution").assists for game in (over, stuck)] == [set(), {"solution"}]


def test_tiles_lie_face_down_only_while_a_started_game_is_stopped():
    fresh = Game.custom(PAIRS)
    moved, studied = play_first(fresh), after_waiting(fresh, 0, 1000)
    assert [game.face_down for game in (fresh, moved, studied, moved.restart(), played_out(fresh))] == [False] * 5
    assert [game.face_down for game in (moved.stopped(), studied.stopped(), moved.at(60_000))] == [True] * 3
