"""What a choice needs is on the screen."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from lianliankan import Board
from lianliankan.game.journey import levels
from tests.browser.backend import catch_up, in_page, tap_next
from tests.browser.playing import (
    CROSSED,
    TRAP,
    control,
    expect_board,
    expect_to_fit_the_window,
    figure,
    from_menu,
    heading,
    play,
    play_at_once,
    set_date,
    win,
)
from tests.browser.test_languages import Reader, reader  # noqa: F401
from tests.browser.test_phone import SMALL
from tests.browser.test_resuming import open_daily

pytestmark = pytest.mark.slow

SIZES = [{"width": width, "height": height} for width, height in [(360, 640), (390, 664), (640, 560), (683, 650)]]
IS_UNCOVERED = """(element) => {
    const {x, y, width, height} = element.getBoundingClientRect();
    return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}"""
NEW_VERSION = """
    const {condition} = await import(new URL("backend/contract.js", location));
    condition.set({update: () => { window.isUpdated = true; }});
"""


def test_a_stuck_run_shows_its_lives_and_stock_and_the_reason_beside_the_buttons(open_classic):
    page = open_classic(CROSSED, phone=True)
    page.set_viewport_size(SMALL)
    expect_to_fit_the_window(page)
    assert figure(page, "lives").evaluate(IS_UNCOVERED)
    shuffle, reason = page.locator("#stuck-banner button").first, page.locator("#stuck-banner p")
    assert shuffle.evaluate("button => getComputedStyle(button, '::after').content") == '"2"'
    assert reason.evaluate("line => parseFloat(getComputedStyle(line).fontSize)") >= 13
    assert 0 < shuffle.bounding_box()["y"] - reason.bounding_box()["y"] < 60


def priced(page):
    return page.locator("#dock [data-cost]")


def test_a_star_is_priced_before_it_goes_and_named_after(site, open_page):
    riddle = levels()[10]
    site.open_level(riddle.number)
    page = open_page(site.url, phone=True)
    expect_board(page, riddle.board)
    expect(priced(page)).to_have_text(["Hint"])
    play_at_once(page, riddle.board, riddle.solution[:1])
    expect(priced(page)).to_have_text(["Undo", "Hint", "Restart"])
    from_menu(page, "Restart −1 star")
    expect(page.locator("#toast")).to_have_text("That cost a star: Within par.")
    control(page, "Hint −1 star").click()
    expect(page.locator("#toast")).to_have_text("That cost a star: Without help.")
    expect(priced(page)).to_have_count(0)


def test_a_won_daily_outlasts_a_reload_and_offers_the_next_days(site, open_board):
    page = open_daily(site, open_board, "2031-03-03T12:00")
    play(page, [("A1", "B1"), ("C1", "D1")])
    expect(page.locator(".standing")).to_contain_text("1 day in a row")
    expect(control(page, "Play today")).to_have_count(0)
    set_date(page, "2031-03-04T08:00")
    catch_up(page)
    expect(control(page, "Play today")).to_be_visible()
    page.reload()
    expect(heading(page, "You win")).to_be_visible()
    expect(heading(page, "March 3")).to_be_visible()


def test_a_replayed_level_waits_while_another_mode_is_played(site, open_page):
    site.open_level(5)
    page = open_page(site.url)
    control(page, "Map").click()
    page.locator(".map button").nth(1).click()
    expect_board(page, levels()[1].board)
    board = play_at_once(page, levels()[1].board, levels()[1].solution[:1])
    control(page, "Classic").click()
    expect(heading(page, "Level 1 of 13")).to_be_visible()
    control(page, "Journey").click()
    expect_board(page, board)


def test_an_update_waits_for_the_win_card_and_is_offered_after_a_reload(open_board):
    page = open_board(Board.parse("A A B B C C"))
    offer = page.get_by_text("A new version of the game is ready")
    play(page, [("A1", "B1")])
    page.reload()
    expect(page.get_by_text("Pick any tile to go on").first).to_be_visible()
    in_page(page, NEW_VERSION)
    expect(offer).to_be_visible()
    page.reload()
    expect_board(page, Board.parse(". . B B C C"))
    play(page, [("C1", "D1")])
    in_page(page, NEW_VERSION)
    expect(offer).to_have_count(0)
    play(page, [("E1", "F1")])
    control(page, "Update").click()
    assert page.evaluate("isUpdated")


def test_an_empty_set_of_pictures_and_a_position_with_no_move_say_so(open_board):
    page = open_board(TRAP)
    from_menu(page, "Settings")
    empty = page.get_by_text("You have no pictures yet")
    expect(empty).to_be_hidden()
    page.get_by_role("radio", name="My pictures").check()
    expect(empty).to_be_visible()
    page.keyboard.press("Escape")
    play(page, [("C1", "D1"), ("A1", "B1"), ("A2", "B2"), ("A3", "B3")])
    from_menu(page, "Share or save")
    stuck = page.get_by_text("No move is left in this position")
    expect(stuck).to_be_hidden()
    page.get_by_role("radio", name="As it is now").check()
    expect(stuck).to_be_visible()


def overlap(one, other):
    return all(
        one[start] < other[start] + other[length] - 1 and other[start] < one[start] + one[length] - 1
        for start, length in [("x", "width"), ("y", "height")]
    )


def test_the_top_bar_and_the_menu_fit_small_windows(site, reader):  # noqa: F811
    site.open_classic(TRAP)
    page = reader.open(site.url)
    expect_board(page, TRAP)
    reader.press("menu")
    for size in SIZES:
        page.set_viewport_size(size)
        expect(page.locator("dialog a[href$='solve/']")).to_be_in_viewport(ratio=1)
        assert page.locator(".dialog-body").evaluate("body => body.scrollHeight <= body.clientHeight"), size
        parts = [page.locator(part).bounding_box() for part in ("#tool-modes img", "h1", "#stats", "#tool-menu svg")]
        assert not any(overlap(*pair) for pair in combinations(parts, 2)), size


def test_a_score_from_last_year_keeps_its_date_in_vietnamese(site, open_page, windows):
    site.open_board(Board.parse("A A"))
    vietnamese = Reader(open_page, windows, "vi")
    page = vietnamese.open(site.url)
    win(page)
    expect(page.locator(".standing svg")).to_be_visible()
    records = in_page(page, "return call('get_records', {})")
    records["tables"][0]["scores"][0] |= {"finished": "2020-12-28T12:00", "score": 128_000, "assisted": True}
    tap_next(page, "get_records", change=records)
    vietnamese.press("records")
    vietnamese.look("scores", once="td:has-text('2020')")
    assert not vietnamese.cut
