"""Kills, lost connections, second tabs, and the clock."""

import pytest
from playwright.sync_api import expect

from lianliankan import Board
from tests.browser.backend import (
    expect_clock,
    lose_next_answer,
    stored_game,
    tap_next,
)
from tests.browser.playing import (
    AFTER_ONE,
    AFTER_TWO,
    TRAP,
    click_at_once,
    control,
    expect_board,
    expect_faces,
    figure,
    heading,
    tile,
    tiles,
    win,
)

DISK_FULL = {"code": "disk_full", "detail": {"code": "storage.full", "values": {"path": "here"}}}
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.mark.slow
def test_after_a_kill_another_browser_resumes_with_history_and_a_waiting_clock(serve, open_page):
    server = serve(TRAP, inline=True)
    page = open_page(server.url)
    tile(page, "A1").click()
    expect(figure(page, "time")).not_to_have_text("0:00")
    tile(page, "B1").click()
    expect_board(page, AFTER_ONE)
    elapsed_ms = stored_game(page)["clock"]["elapsed_ms"]
    server.kill()

    page = open_page(serve(inline=True).url)
    expect_board(page, AFTER_ONE)
    clock = stored_game(page)["clock"]
    assert not clock["running"]
    assert clock["elapsed_ms"] >= min(elapsed_ms, 900)
    tile(page, "A2").click()
    expect_clock(page, running=True)
    control(page, "Undo").click()
    expect_board(page, TRAP)


@pytest.mark.slow
def test_a_lost_connection_is_shown_and_the_clicks_made_meanwhile_count(serve, open_page):
    server = serve(TRAP, inline=True)
    page = open_page(server.url)
    expect_board(page, TRAP)
    server.kill()
    click_at_once(page, "A1", "B1", "A2", "B2")
    expect(page.locator("#offline")).to_be_visible()
    expect_board(page, AFTER_TWO)
    serve(port=server.port, inline=True)
    expect(page.locator("#offline")).to_be_hidden()
    assert stored_game(page)["moves_played"] == 2


@pytest.mark.slow
def test_a_move_whose_answer_is_lost_is_played_once(open_board):
    page = open_board(TRAP)
    lose_next_answer(page, "move")
    click_at_once(page, "A1", "B1")
    expect_board(page, AFTER_ONE)
    assert stored_game(page)["moves_played"] == 1
    expect(page.get_by_role("log")).to_contain_text("Connected again.")
    expect(page.get_by_role("log")).not_to_contain_text("another tab")


@pytest.mark.slow
@pytest.mark.both_backends
def test_two_tabs_follow_each_other(open_board):
    first = open_board(TRAP)
    second = first.context.new_page()
    second.goto(first.url)
    expect_board(second, TRAP)
    click_at_once(first, "A1", "B1")
    expect_board(first, AFTER_ONE)
    expect_board(second, AFTER_ONE)
    click_at_once(second, "A2", "B2")
    expect_board(second, AFTER_TWO)
    expect_board(first, AFTER_TWO)
    assert stored_game(first)["moves_played"] == 2


@pytest.mark.slow
def test_two_devices_cannot_play_one_move_twice_and_the_later_is_told(open_board):
    first, second = open_board(TRAP), open_board(TRAP)
    click_at_once(first, "A1", "B1")
    stored_game(first)
    click_at_once(second, "A2", "B2", "A1", "B1")
    expect(second.get_by_role("log")).to_contain_text("moved on in another tab")
    expect_board(second, AFTER_ONE)
    click_at_once(second, "A2", "B2")
    assert stored_game(second)["moves_played"] == 2
    expect_board(first, AFTER_TWO)


@pytest.mark.both_backends
def test_pause_and_a_hidden_tab_stop_the_clock_and_pause_hides_the_tiles(open_board):
    page = open_board(TRAP)
    tile(page, "A1").click()
    expect_clock(page, running=True)
    control(page, "Pause").click()
    expect(heading(page, "Paused")).to_be_visible()
    expect_faces(page, up=False)
    expect_clock(page, running=False)
    paused = stored_game(page)["clock"]
    control(page, "Resume").click()
    expect_clock(page, running=True)
    page.evaluate(SET_HIDDEN, True)
    expect_clock(page, running=False)
    later = stored_game(page)["clock"]
    assert (later["running"], later["elapsed_ms"] > paused["elapsed_ms"] > 0) == (False, True)
    page.evaluate(SET_HIDDEN, False)
    expect_clock(page, running=True)


@pytest.mark.slow
@pytest.mark.both_backends
@pytest.mark.parametrize(
    ("part", "notice"), [("game", "saved game could not be read"), ("settings", "settings"), ("results", "scores")]
)
def test_a_damaged_row_gets_a_notice_beside_a_playable_board(site, open_board, part, notice):
    page = open_board(Board.parse("A A"))
    if part == "results":
        win(page)
        expect(page.locator(".standing")).not_to_be_empty()
        site.open_board(TRAP)
    site.store_settings(sound=False)
    page.goto(f"{site.url}learn/")
    expect(page.locator(".brand")).to_be_visible()
    site.spoil(part)
    page.goto(site.url)
    if part == "results":
        expect(tiles(page).first).to_be_visible()
        control(page, "Scores").click()
        expect(page.locator(".records > *").first).to_be_visible()
        page.keyboard.press("Escape")
    expect(page.get_by_role("alert")).to_contain_text(notice)
    expect(tiles(page).first).to_be_visible()


@pytest.mark.slow
@pytest.mark.both_backends
def test_settings_that_make_no_sense_give_way_to_the_defaults(site, open_board):
    site.store_settings(tile_set="lace", theme=7, language="en_?", free_wide='{"rows": -1, "shift": "no"}', sound="")
    page = open_board(TRAP)
    control(page, "New game").click()
    expect(page.get_by_role("slider", name="Rows")).to_have_value("8")
    expect(page.get_by_role("radio", name="No shift")).to_be_checked()


@pytest.mark.slow
def test_a_damaged_database_and_a_full_disk_get_messages_beside_a_playable_board(site, open_board):
    site.spoil("database")
    page = open_board(TRAP)
    expect(page.get_by_role("alert")).to_contain_text(str(site.folder))
    tap_next(page, "move", refuse=DISK_FULL)
    click_at_once(page, "A1", "B1")
    expect(page.get_by_role("log")).to_contain_text("The disk is full")
    expect_board(page, AFTER_ONE)
    assert stored_game(page)["moves_played"] == 1
