"""A time or a record means what it says."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lianliankan import Board, Rules
from lianliankan.game.clock import Clock
from tests.browser.backend import catch_up, expect_clock, stored_game
from tests.browser.playing import (
    AFTER_ONE,
    AFTER_TWO,
    TRAP,
    click_at_once,
    control,
    expect_board,
    expect_faces,
    figure,
    from_menu,
    heading,
    kinds,
    last_moment,
    play,
    tile,
    tiles,
    win,
)

PAIRS = Board.parse("A A B B")


@pytest.mark.slow
@pytest.mark.both_backends
def test_a_stopped_game_lies_face_down_and_a_pick_goes_on_and_counts(open_classic, assert_accessible):
    page = open_classic()
    expect_faces(page, up=True)
    play(page, [("A1", "B1")])
    control(page, "Classic").click()
    expect(page.locator("#overlay")).to_contain_text("Pick any tile to go on")
    expect_faces(page, up=False)
    expect(tile(page, "A2")).to_have_accessible_name("face down, A2")
    expect_clock(page, running=False)
    assert_accessible(page)
    control(page, "Resume").click()
    expect_faces(page, up=True)
    expect_clock(page, running=True)

    control(page, "Pause").click()
    page.reload()
    expect_board(page, AFTER_ONE)
    expect_faces(page, up=False)
    # The words stand over this tile, and let the press through.
    tile(page, "B2").click()
    expect_faces(page, up=True)
    tile(page, "A2").click()
    expect_board(page, AFTER_TWO)
    expect_clock(page, running=True)


@pytest.mark.slow
def test_a_pick_ends_a_pause_and_no_key_finds_a_tile_during_one(open_board):
    page = open_board(TRAP)
    tile(page, "A1").click()
    control(page, "Pause").click()
    page.keyboard.press("f")
    expect(heading(page, "Paused")).to_be_focused()
    click_at_once(page, "B1")
    expect_board(page, AFTER_ONE)
    expect_faces(page, up=True)


@pytest.mark.slow
def test_time_that_passes_on_a_lost_connection_counts(open_board):
    page = open_board(TRAP)
    play(page, [("A1", "B1")])
    page.context.set_offline(True)
    for _ in range(3):
        page.evaluate("() => { const now = performance.now.bind(performance); performance.now = () => now() + 2500; }")
        page.wait_for_timeout(250)
    play(page, [("A2", "B2")])
    expect_faces(page, up=True)
    page.context.set_offline(False)
    assert stored_game(page)["clock"]["elapsed_ms"] > 7500


@pytest.mark.slow
def test_a_slower_second_win_is_a_replay_and_no_best(site, open_board):
    page = open_board(PAIRS)
    win(page)
    expect(page.locator(".standing")).to_have_text("Your best so far")
    control(page, "Restart").click()
    expect_board(page, PAIRS)
    site.change_game(lambda game: replace(game, clock=Clock(600_000)))
    page.reload()
    win(page)
    expect(page.locator(".standing")).to_have_text("Number 2 in your scores · Replay")
    control(page, "Undo").click()
    expect(tiles(page)).to_have_count(2)
    play(page, [kinds(page)])
    expect(page.locator(".standing")).to_contain_text("Replay")
    expect(page.locator(".standing")).not_to_contain_text("best")
    control(page, "Scores").click()
    expect(page.locator(".scores tbody td:nth-child(4)")).to_have_text(["", "Replay"])


@pytest.mark.slow
def test_boards_of_one_size_under_other_rules_rank_in_tables_that_say_so(site, open_board):
    page = open_board(PAIRS)
    win(page)
    expect(page.locator(".standing")).not_to_be_empty()
    site.open_board(PAIRS.with_rules(Rules("down", ring=False)))
    page.reload()
    win(page, "down")
    expect(page.locator(".standing")).to_have_text("Your best so far")
    control(page, "Scores").click()
    captions = page.locator(".scores caption")
    expect(captions).to_have_count(2)
    assert sorted(captions.all_inner_texts()) == ["1 × 4 · Down · No way round", "1 × 4 · No shift"]


@pytest.mark.slow
def test_the_solution_of_a_run_that_has_ended_does_not_mark_it(site, open_classic):
    page = open_classic(lives=0)
    site.change_game(last_moment)
    page.reload()
    tiles(page).first.click()
    control(page, "Watch the solution").click()
    control(page, "Back to the game").click()
    expect(page.locator(".standing")).to_have_text("Your best so far")


@pytest.mark.slow
def test_a_run_that_was_restarted_counts_when_another_replaces_it(open_classic):
    page = open_classic()
    play(page, [("A1", "B1")])
    for name in "Restart", "Try again for a life", "New game", "Start a run", "Give it up":
        control(page, name).click()
    catch_up(page)
    from_menu(page, "Scores")
    expect(page.locator('[data-stat="stat.played"] dd')).to_have_text("1")


@pytest.mark.slow
def test_a_levels_bonus_is_for_the_time_that_its_card_shows(open_classic):
    page = open_classic(PAIRS)
    win(page)
    minutes, seconds = map(int, page.locator('.status-card [data-stat="stat.left"] dd').inner_text().split(":"))
    game = stored_game(page)
    assert game["score"] - 100 - 5 * (60 * minutes + seconds) in (20, 30), "two pairs, with or without a combo"
    expect(figure(page, "left")).to_have_text(f"{minutes}:{seconds:02}")
