"""The sign, going back, the solution, and why two tiles do not link."""

import re

import pytest
from playwright.sync_api import expect

from lianliankan import Board
from tests.browser.backend import catch_up, tap_next
from tests.browser.playing import (
    NO_RING,
    TRAP,
    click_at_once,
    control,
    expect_board,
    from_menu,
    heading,
    tiles,
)

# Marks that leave by themselves are noted as they come, so that a slow machine cannot miss them.
NOTE_MARKS = """() => {
    window.noted = {};
    const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
    new MutationObserver(() => {
        if (!document.querySelector(".parted")) return;
        noted = {turns: all(".turn", e => e.matches(".excess")), blockers: all(".blocker", e => e.dataset.cell)};
    }).observe(document.querySelector("#live"), {subtree: true, childList: true, attributes: true});
}"""


@pytest.mark.both_backends
def test_equal_tiles_that_do_not_link_show_why_for_a_moment(open_board):
    page = open_board(Board.parse(NO_RING + "A . # # #\n# . . # #\n# # . A #\n# # # # #\nB C B C .\n# # # D D"))
    expect(tiles(page)).to_have_count(8)
    page.evaluate(NOTE_MARKS)
    click_at_once(page, "A1", "D3")
    expect(page.get_by_role("log")).to_contain_text("That needs 4 turns; the limit is 2.")
    assert page.evaluate("noted.turns") == [False, False, True, True]
    # Only Python says what stands in the way.
    catch_up(page)
    click_at_once(page, "A5", "C5")
    expect(page.get_by_role("log")).to_contain_text("The way is blocked.")
    page.wait_for_function("() => noted.blockers.includes('B5')")
    expect(page.locator(".blocker, .path, .parted, .selected")).to_have_count(0)
    expect(tiles(page)).to_have_count(8)


@pytest.mark.both_backends
def test_the_sign_tells_of_a_loss_and_offers_the_way_back(open_board, assert_accessible):
    page = open_board(TRAP)
    expect(page.get_by_text("Using these marks the game as assisted")).to_be_visible()
    expect(page.locator("#sign")).to_have_count(0)
    from_menu(page, "Settings")
    page.get_by_role("switch", name="can still be won").check()
    page.keyboard.press("Escape")
    expect(page.locator("#sign")).to_have_text("Winnable")
    click_at_once(page, "C1", "D1", "A1", "B1")
    expect(tiles(page)).to_have_count(8)
    expect(page.locator("#sign")).to_have_text("Cannot be won")
    assert_accessible(page)
    control(page, "Go back").click()
    expect_board(page, TRAP)
    expect(page.locator(".losing[data-cell=C1], .losing[data-cell=D1]")).to_have_count(2)
    expect(page.get_by_role("log")).to_contain_text("Linking C1 and D1 (A) lost the game.")
    expect(page.get_by_text("This game is marked as assisted")).to_be_visible()


@pytest.mark.slow
@pytest.mark.both_backends
def test_a_look_at_the_sign_marks_the_game_even_without_a_move(open_board):
    page = open_board(TRAP)
    from_menu(page, "Settings")
    switch = page.get_by_role("switch", name="can still be won")
    switch.check()
    expect(page.locator("#sign")).to_have_text("Winnable")
    switch.uncheck()
    page.reload()
    expect(page.get_by_text("This game is marked as assisted")).to_be_visible()


def test_a_stuck_game_says_so_and_offers_the_way_back(open_board, assert_accessible):
    board = Board.parse(NO_RING + "A A A B\n. . B A")
    page = open_board(board)
    click_at_once(page, "A1", "B1")
    expect(heading(page, "No moves left")).to_be_visible()
    assert_accessible(page)
    control(page, "Go back").click()
    expect_board(page, board)
    expect(heading(page, "No moves left")).to_be_hidden()


@pytest.mark.slow
def test_a_board_with_odd_kinds_offers_no_way_out_that_must_fail(open_board):
    page = open_board(Board.parse("A A B\nC C A"))
    click_at_once(page, "A1", "B1", "A2", "B2")
    expect(page.locator("#stuck-banner")).to_contain_text(re.compile("cannot be cleared: (A, B|B, A)"))
    expect(page.locator("#stuck-banner button")).to_have_text(["New game"])


@pytest.mark.slow
def test_a_hint_that_is_not_proved_safe_says_so(open_board):
    page = open_board(TRAP)
    tap_next(page, "hint", change={"safe": False, "verdict": "unknown"})
    control(page, "Hint").click()
    expect(page.get_by_role("log")).to_contain_text("not proved safe")


@pytest.mark.both_backends
def test_the_solution_plays_pauses_and_steps_on_a_copy(open_board, assert_accessible):
    page = open_board(TRAP)
    copy, slider = page.locator("#solution .tile"), page.get_by_role("slider", name="Moves played")
    from_menu(page, "Watch the solution")
    expect(slider).not_to_have_value("0")
    slider.fill("0")
    expect(control(page, "Play")).to_be_visible()
    expect(copy).to_have_count(12)
    control(page, "Next move").click()
    control(page, "Next move").click()
    expect(copy).to_have_count(8)
    control(page, "Previous move").click()
    expect(copy).to_have_count(10)
    expect(page.locator("#solution [data-cell], #solution [data-kind]")).to_have_count(0)
    assert_accessible(page)
    slider.fill("5")
    control(page, "Play").click()
    expect(copy).to_have_count(0)
    control(page, "Back to the game").click()
    expect_board(page, TRAP)
    expect(tiles(page).first).to_be_visible()
