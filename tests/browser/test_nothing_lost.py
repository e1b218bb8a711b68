"""Kills, lost connections, second tabs, and the clock."""

from playwright.sync_api import expect

from lianliankan.storage import FILE_NAME
from tests.browser.playing import (
    TRAP,
    click_at_once,
    control,
    expect_board,
    figure,
    heading,
    intercept_next_move,
    served_game,
    tile,
)
from tests.server.running import eventually

AFTER_ONE = TRAP.play((0, 0), (0, 1))
AFTER_TWO = AFTER_ONE.play((1, 0), (1, 1))
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def clock_comes_to(page, running):
    return eventually(lambda: served_game(page)["clock"]["running"] == running)


def test_after_a_kill_another_browser_resumes_with_history_and_a_waiting_clock(serve, open_page):
    server = serve(TRAP)
    page = open_page(server.url)
    tile(page, "A1").click()
    expect(figure(page, "time")).not_to_have_text("0:00")
    tile(page, "B1").click()
    expect_board(page, AFTER_ONE)
    elapsed_ms = served_game(page)["clock"]["elapsed_ms"]
    server.kill()

    page = open_page(serve().url)
    expect_board(page, AFTER_ONE)
    clock = served_game(page)["clock"]
    assert not clock["running"]
    assert clock["elapsed_ms"] >= min(elapsed_ms, 900)
    tile(page, "A2").click()
    assert clock_comes_to(page, running=True)
    control(page, "Undo").click()
    expect_board(page, TRAP)


def test_a_lost_connection_is_shown_and_the_clicks_made_meanwhile_count(serve, open_page):
    server = serve(TRAP)
    page = open_page(server.url)
    expect_board(page, TRAP)
    server.kill()
    click_at_once(page, "A1", "B1", "A2", "B2")
    expect(page.locator("#offline")).to_be_visible()
    expect_board(page, TRAP)
    serve(port=server.port)
    expect_board(page, AFTER_TWO)
    expect(page.locator("#offline")).to_be_hidden()


def test_a_move_whose_answer_is_lost_is_played_once(serve, open_page):
    page = open_page(serve(TRAP).url)
    expect_board(page, TRAP)

    def lose_the_answer(route):
        route.fetch()
        route.abort()

    intercept_next_move(page, lose_the_answer)
    click_at_once(page, "A1", "B1")
    expect_board(page, AFTER_ONE)
    assert served_game(page)["moves_played"] == 1
    expect(page.get_by_role("log")).to_contain_text("Connected again.")
    expect(page.get_by_role("log")).not_to_contain_text("another tab")


def test_two_tabs_cannot_play_one_move_twice(serve, open_page):
    server = serve(TRAP)
    first, second = open_page(server.url), open_page(server.url)
    for page in first, second:
        expect_board(page, TRAP)
    click_at_once(first, "A1", "B1")
    expect_board(first, AFTER_ONE)
    click_at_once(second, "A1", "B1", "A2", "B2")
    expect_board(second, AFTER_TWO)
    expect_board(first, AFTER_TWO)
    assert served_game(first)["moves_played"] == 2


def test_pause_and_a_hidden_tab_stop_the_clock_and_pause_hides_the_tiles(open_board):
    page = open_board(TRAP)
    tile(page, "A1").click()
    assert clock_comes_to(page, running=True)
    with page.expect_request(lambda request: '"stop"' in (request.post_data or "")):
        control(page, "Pause").click()
    expect(heading(page, "Paused")).to_be_visible()
    expect(page.locator(".tile-body").filter(visible=True)).to_have_count(0)
    assert clock_comes_to(page, running=False)
    control(page, "Resume").click()
    assert clock_comes_to(page, running=True)
    with page.expect_request(lambda request: '"stop"' in (request.post_data or "")):
        page.evaluate(SET_HIDDEN, True)
    assert clock_comes_to(page, running=False)
    page.evaluate(SET_HIDDEN, False)
    assert clock_comes_to(page, running=True)


def test_a_damaged_database_and_a_full_disk_get_messages_beside_a_playable_board(serve, open_page, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data" / FILE_NAME).write_bytes(b"not a database" * 100)
    page = open_page(serve(TRAP).url)
    expect(page.get_by_role("alert")).to_contain_text(str(tmp_path / "data"))
    expect_board(page, TRAP)
    full = {"error": {"code": "disk_full", "message": ""}}
    intercept_next_move(page, lambda route: route.fulfill(status=507, json=full))
    click_at_once(page, "A1", "B1")
    expect(page.get_by_role("log")).to_contain_text("The disk is full")
    expect_board(page, TRAP)
    tile(page, "A1").click()
    tile(page, "B1").click()
    expect_board(page, AFTER_ONE)
