"""Small phones: the size of tiles, the way between modes, full screen and vibration."""

import pytest
from playwright.sync_api import expect

from lianliankan import Board, Rules
from lianliankan.game.journey import levels
from tests.browser.backend import in_page
from tests.browser.playing import (
    TRAP,
    control,
    expect_board,
    expect_to_fit_the_window,
    from_menu,
    go_to,
    heading,
    play,
    tile,
    tiles,
)

SHORT, SMALL = {"width": 390, "height": 664}, {"width": 360, "height": 640}
CUT_CAPTION = """() => [...document.querySelectorAll("#caption :is(h1, p)")].some((line) =>
    line.scrollWidth > line.clientWidth || line.getBoundingClientRect().top < 0
    || line.getBoundingClientRect().bottom > document.querySelector("#stage").getBoundingClientRect().top + 1)"""


def expect_tiles_of(page, least):
    sides = 'const {width, height} = document.querySelector("[data-cell]")?.getBoundingClientRect() ?? {}'
    in_page(page, f"await until(() => {{ {sides}; return Math.min(width, height) >= given; }})", least)
    expect_to_fit_the_window(page)


@pytest.mark.slow
@pytest.mark.parametrize(("size", "daily"), [(SHORT, 40), (SMALL, 38)])
def test_every_way_to_play_is_two_presses_away_and_has_large_tiles(site, open_page, size, daily):
    page = open_page(site.url, phone=True)
    page.set_viewport_size(size)
    for way, least in {"Free play": 40, "Classic": 40, "Daily": daily, "Journey": 40}.items():
        go_to(page, way)
        expect_tiles_of(page, least)
    control(page, "Ways to play").click()
    page.locator("dialog").get_by_role("link", name="Race").click()
    expect(page).to_have_url(f"{site.url}race/")
    expect(page.locator("#tabs [aria-current]")).to_have_text("Race")


def fullest(among):
    among = list(among)
    return {max(among, key=lambda level: getattr(level.board, side)).number for side in ("rows", "cols")}


@pytest.mark.slow
def test_the_largest_levels_fit_with_and_without_words_above_them(site, open_page, windows):
    briefed = [level for level in levels() if level.lesson or level.is_riddle or levels()[level.number - 2].is_riddle]
    for number in sorted(fullest(levels()) | fullest(briefed)):
        site.open_level(number)
        page = open_page(site.url, phone=True)
        page.set_viewport_size(SMALL)
        expect_board(page, levels()[number - 1].board)
        expect_tiles_of(page, 40)
        expect(page.locator("#caption")).not_to_contain_text("Turned")
        assert not windows.put_away()


@pytest.mark.slow
def test_getting_stuck_moves_no_tile(site, open_board):
    site.store_settings(rule_seen=True)
    grid = [[str(1 + (row * 18 + col) % 72) for col in range(18)] for row in range(8)]
    grid[3][4] = grid[3][5] = "A"
    grid[7][4] = grid[7][5] = "#"
    board = Board.parse("ring: no\n" + "\n".join(" ".join(row) for row in grid))
    assert not board.play((3, 4), (3, 5)).moves()
    page = open_board(board, phone=True)
    page.set_viewport_size({"width": 390, "height": 700})
    expect_to_fit_the_window(page)
    before = tile(page, "R8").bounding_box()
    play(page, [("E4", "F4")])
    expect(heading(page, "No moves left")).to_be_visible()
    expect_to_fit_the_window(page)
    assert tile(page, "R8").bounding_box() == before
    control(page, "Undo").click()
    expect_board(page, board)


@pytest.mark.slow
@pytest.mark.parametrize("size", [SHORT, SMALL])
def test_the_caption_shows_every_rule(site, open_board, size):
    site.store_settings(rule_seen=True)
    page = open_board(Board(TRAP.grid, Rules("gather-horizontal", ring=False, turns=1)), phone=True)
    page.set_viewport_size(size)
    expect(page.locator("#caption")).to_contain_text("middle column · No way round · 1 turn at most")
    assert not page.evaluate(CUT_CAPTION)


@pytest.mark.slow
def test_the_dialog_warns_that_a_turned_board_slides_another_way(open_board):
    page = open_board(TRAP, phone=True)
    page.set_viewport_size(SHORT)
    control(page, "New game").click()
    page.get_by_role("radio", name="Down", exact=True).check()
    warning = page.get_by_text("“Down” will look like “Left”")
    expect(warning).to_have_count(0)
    page.get_by_role("radio", name="Turtle").check()
    expect(warning).to_be_in_viewport()
    control(page, "Deal").click()
    expect(page.locator("#caption")).to_contain_text("Left")


@pytest.mark.slow
def test_a_deal_by_keyboard_puts_the_focus_on_the_board(open_board):
    page = open_board(TRAP)
    control(page, "New game").press("Enter")
    control(page, "Deal").press("Enter")
    expect(tiles(page)).to_have_count(144)
    expect(page.locator("[data-cell]:focus")).to_have_count(1)


def test_full_screen_comes_and_goes(open_board):
    page = open_board(TRAP)
    from_menu(page, "Full screen")
    in_page(page, "await until(() => document.fullscreenElement)")
    from_menu(page, "Leave full screen")
    in_page(page, "await until(() => !document.fullscreenElement)")


@pytest.mark.slow
def test_a_pair_vibrates_unless_that_is_switched_off(open_board):
    page = open_board(TRAP, phone=True)
    page.evaluate("() => { window.buzzes = []; navigator.vibrate = (pattern) => buzzes.push(pattern); }")
    play(page, [("A1", "B1")])
    from_menu(page, "Settings")
    page.get_by_role("switch", name="Vibration").uncheck()
    page.keyboard.press("Escape")
    play(page, [("A2", "B2")])
    assert page.evaluate("buzzes") == [[12]]
