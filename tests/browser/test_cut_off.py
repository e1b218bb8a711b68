"""Play while the server is out of reach: the clock stays fair, and nothing goes in silence."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lianliankan.game.clock import Clock
from tests.browser.backend import release, stored_game, tap_next
from tests.browser.playing import (
    AFTER_ONE,
    AFTER_TWO,
    TRAP,
    click_at_once,
    control,
    expect_board,
    expect_faces,
    figure,
)

pytestmark = pytest.mark.slow

ACTIONS = "**/actions"


def test_a_proxy_that_answers_for_a_dead_server_costs_no_move(open_board):
    page = open_board(TRAP)
    page.route(ACTIONS, lambda route: route.fulfill(status=502, body="Bad Gateway"))
    click_at_once(page, "A1", "B1", "A2", "B2")
    expect(page.locator("#offline")).to_be_visible()
    page.unroute_all()
    assert stored_game(page)["moves_played"] == 2
    expect_board(page, AFTER_TWO)


def test_a_run_stands_still_at_zero_until_its_pairs_time_is_known(site, open_classic):
    page = open_classic()
    site.change_game(lambda game: replace(game, clock=Clock(game.mode.deadline_ms() - 1000)))
    page.reload()
    expect(figure(page, "left")).to_have_text("0:01")
    page.context.set_offline(True)
    click_at_once(page, "A1", "B1")
    expect(page.locator("#coming")).to_contain_text("Adding up the time")
    expect_faces(page, up=False)
    click_at_once(page, "A2", "B2")
    expect_board(page, AFTER_ONE)
    control(page, "Pause").click()
    page.context.set_offline(False)
    game = stored_game(page)
    assert (game["status"], game["moves_played"], game["clock"]["left_ms"] > 0) == ("playing", 1, True)


def test_a_command_that_drags_on_says_so_and_stops_the_clock(open_board):
    page = open_board(TRAP)
    click_at_once(page, "A1", "B1")
    tap_next(page, "restart", hold=True)
    control(page, "Restart").click()
    expect(page.locator("#coming")).to_be_visible()
    expect(page.locator("#stats[data-running]")).to_have_count(0)
    expect_faces(page, up=False)
    release(page)
    expect_board(page, TRAP)
    expect_faces(page, up=True)


def test_moves_that_another_device_has_overtaken_are_told_of_after_a_reload(site, open_board):
    page = open_board(TRAP)
    page.route(ACTIONS, lambda route: route.abort())
    click_at_once(page, "A2", "B2")
    expect(page.locator("#offline")).to_be_visible()
    page.goto(f"{site.url}seal.svg")
    page.unroute_all()
    site.change_game(lambda game: game.move((0, 1), 0).stopped())
    page.goto(site.url)
    expect_board(page, AFTER_ONE)
    expect(page.get_by_role("log")).to_contain_text("moved on in another tab")
