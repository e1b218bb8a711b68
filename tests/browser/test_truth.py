"""The page shows only what is true now."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from lianliankan import to_code
from tests.browser.backend import call, catch_up, in_page
from tests.browser.playing import AFTER_ONE, TRAP, control, expect_board, from_menu, play, read_board
from tests.browser.source import WEB

NIGHT = "rgb(11, 23, 29)"


@pytest.mark.slow
def test_a_shuffled_board_can_be_shared_as_it_is_now(open_board):
    page = open_board(TRAP)
    control(page, "Shuffle").click()
    catch_up(page)
    shuffled = read_board(page).with_rules(TRAP.rules)
    assert shuffled != TRAP
    from_menu(page, "Share or save")
    page.get_by_role("radio", name="As it is now").check()
    expect(page.get_by_role("textbox", name="Code")).to_have_value(to_code(shuffled))


@pytest.mark.slow
def test_there_is_nothing_to_copy_until_the_chosen_position_has_come(open_board):
    page = open_board(TRAP)
    play(page, [("A1", "B1")])
    from_menu(page, "Share or save")
    code = page.get_by_role("textbox", name="Code")
    expect(code).to_have_value(to_code(TRAP))
    page.context.set_offline(True)
    page.get_by_role("radio", name="As it is now").check()
    expect(page.locator("#offline")).to_be_visible()
    expect(code).to_have_value("")
    for name in "Copy", "Save as a file":
        expect(control(page, name)).to_be_disabled()
    page.context.set_offline(False)
    expect(code).to_have_value(to_code(AFTER_ONE))
    expect(control(page, "Copy")).to_be_enabled()


@pytest.mark.slow
def test_a_side_gives_way_only_while_both_are_odd(open_board):
    page = open_board(TRAP)
    control(page, "New game").click()
    rows, cols = (page.get_by_role("slider", name=name) for name in ("Rows", "Columns"))
    rows.fill("7")
    cols.press("ArrowLeft")
    expect(rows).to_have_value("8")
    cols.fill("10")
    expect(rows).to_have_value("7")
    control(page, "Deal").click()
    expect(page.get_by_role("heading", name="7 × 10")).to_be_visible()


@pytest.mark.slow
def test_a_page_that_is_to_be_night_is_never_day(site, open_page):
    site.store_settings(theme="dark")
    page = open_page("about:blank")
    # No module runs, so what shows is what a slow connection would show first.
    for screen, before_the_modules in ("", "rgba(0, 0, 0, 0)"), ("", NIGHT), ("solve/", NIGHT), ("learn/", NIGHT):
        page.route("**/main.js", lambda route: route.abort(), times=1)
        page.goto(site.url + screen)
        expect(page.locator("html")).to_have_css("background-color", before_the_modules)
        if before_the_modules != NIGHT:
            page.reload()
            expect(page.locator("html")).to_have_css("background-color", NIGHT)


@pytest.mark.slow
@pytest.mark.both_backends
def test_settings_follow_from_another_tab_at_once_and_from_another_browser_on_return(site, open_board):
    page = open_board(TRAP)
    from_menu(page, "Settings")
    other = page.context.new_page()
    other.goto(f"{site.url}learn/")
    control(other, "Settings").click()
    other.get_by_role("radio", name="Night").check()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    expect(page.get_by_role("radio", name="Night")).to_be_checked()
    in_page(page, 'await until(async () => (await call("get_settings", {})).theme === "dark")')

    # Stored settings may name the language without its script.
    call(page, "change_settings", body={"language": "zh"})
    catch_up(page)
    expect(page.get_by_role("radio", name="简体中文")).to_be_checked()
    expect(page.get_by_role("dialog", name="设置")).to_be_visible()
    expect_board(page, TRAP)


def test_step_two_has_the_name_that_the_manual_gives_it():
    name = json.loads((WEB / "locales/en.json").read_bytes())["learn.step.2"]
    assert f"## Step 2: {name.lower()}\n" in (Path(__file__).parents[2] / "docs/linking.md").read_text(encoding="utf-8")
