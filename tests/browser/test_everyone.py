"""The keyboard, touch, screen readers, sound and settings."""

import pytest
from playwright.sync_api import expect

from lianliankan import Board, Rules, deal
from tests.browser.accessibility import run_axe
from tests.browser.backend import (
    in_page,
)
from tests.browser.playing import (
    TRAP,
    click_at_once,
    control,
    expect_board,
    expect_to_fit_the_window,
    from_menu,
    heading,
    play,
    tile,
    tiles,
)


def press(page, keys):
    for key in keys.split():
        page.keyboard.press(key)


def test_a_game_is_won_with_the_keyboard_alone_and_every_step_is_spoken(open_board):
    page = open_board(Board.parse("1 1 2\n3 # 2\n3 4 4"))
    focus, spoken = page.locator(":focus"), page.get_by_role("log")
    for _ in range(15):
        if not page.locator("[data-cell]:focus").count():
            press(page, "Tab")
    expect(focus).to_have_accessible_name("panda, A1")
    press(page, "Enter")
    expect(spoken).to_contain_text("panda, A1, selected.")
    press(page, "ArrowRight Space")
    expect(spoken).to_contain_text("Linked panda, A1 and B1. 3 pairs left.")
    expect(focus).to_have_accessible_name("empty, B1")
    press(page, "ArrowDown")
    expect(focus).to_have_accessible_name("wall, B2")
    press(page, "u")
    expect(tiles(page)).to_have_count(8)
    press(page, "r")
    expect(tiles(page)).to_have_count(6)

    press(page, "?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Jump to the next tile")
    press(page, "Escape")
    expect(focus).to_have_accessible_name("wall, B2")
    press(page, "PageUp Home Shift+ArrowRight")
    expect(focus).to_have_accessible_name("fox, C1")
    press(page, "p")
    expect(heading(page, "Paused")).to_be_focused()
    press(page, "p Enter f Enter Home Enter ArrowDown Enter ArrowRight Enter End Enter")
    expect(heading(page, "You win!")).to_be_focused()
    press(page, "Tab Enter")
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()


@pytest.mark.slow
def test_a_whole_game_is_won_by_touch(open_board):
    dealt = deal(4, 4, Rules(shift="left"), seed=2)
    page = open_board(dealt.board, phone=True)
    play(page, dealt.solution, lambda element: element.tap())
    expect(heading(page, "You win!")).to_be_visible()


def test_a_wide_board_is_turned_on_a_phone_and_can_be_zoomed(open_board):
    grid = [[str(1 + (row + col // 2) % 42) for col in range(30)] for row in range(16)]
    page = open_board(Board(grid, Rules(shift="down")), phone=True)
    first, last = tile(page, "A1").bounding_box(), tile(page, "AD1").bounding_box()
    assert first["x"] == last["x"]
    assert first["y"] < last["y"]
    expect(page.locator("#caption")).to_contain_text("Left")
    expect_to_fit_the_window(page)
    control(page, "Zoom").tap()
    assert tile(page, "A1").bounding_box()["width"] >= 40
    play(page, [("AC16", "AD16")], lambda element: element.tap())
    control(page, "Zoom").tap()
    page.set_viewport_size({"width": 844, "height": 390})
    expect(page.locator("#caption")).to_contain_text("Down")
    expect_to_fit_the_window(page)


@pytest.mark.both_backends
def test_settings_apply_at_once_and_follow_the_player_to_another_browser(site, open_board, open_page):
    page = open_board(Board.parse("1 1 2 2"), locale="zh-CN")
    expect(tile(page, "A1")).to_have_accessible_name("熊猫，A1")
    expect(page.locator("html")).to_have_attribute("lang", "zh-Hans")
    from_menu(page, "设置")
    for name in "麻将", "夜晚":
        page.get_by_role("radio", name=name).check()
    page.get_by_role("radio", name="English").check()
    in_page(page, 'await until(async () => (await call("get_settings", {})).language === "en")')
    expect(page.get_by_role("dialog", name="Settings")).to_be_visible()
    press(page, "Escape")
    for shown in page, open_page(site.url, locale="zh-CN"):
        expect(tile(shown, "A1")).to_have_accessible_name("red dragon, A1")
        expect(shown.locator("html")).to_have_css("color-scheme", "dark")


def test_pairs_sound_unless_muted(site, open_board):
    site.store_settings(sound=None)
    page = open_board(TRAP)
    page.evaluate("() => { window.tones = 0; OscillatorNode.prototype.stop = () => tones++; }")
    expect_board(page, TRAP)
    play(page, [("A1", "B1")])
    heard = page.evaluate("tones")
    assert heard > 0
    control(page, "Sound").click()
    play(page, [("A2", "B2")])
    assert page.evaluate("tones") == heard


@pytest.mark.slow
@pytest.mark.parametrize("phone", [True, False])
@pytest.mark.parametrize("look", ["dark", "light"])
@pytest.mark.parametrize("locale", ["en-GB", "zh-CN"])
def test_axe_finds_no_serious_fault_on_any_screen(open_board, phone, look, locale):
    page = open_board(Board.parse("1 1 A A"), phone=phone, color_scheme=look, locale=locale)
    run_axe(page)
    for command in "pause", "pause", "new_game":
        page.locator(f"#dock [data-command={command}]").click()
        run_axe(page)
    for mode in "classic", "daily", "custom":
        page.locator(f"input[value={mode}]").check()
        run_axe(page)
    for command in None, "share", "records", "settings", *([] if phone else ["keys"]):
        press(page, "Escape")
        page.locator("#tool-menu").click()
        if command:
            page.locator(f"dialog [data-command={command}]").click()
        run_axe(page)
    press(page, "Escape")
    click_at_once(page, "A1", "B1", "C1", "D1")
    expect(page.locator(".standing")).not_to_be_empty()
    run_axe(page)
