"""Fingers, the Back button and keys do what a person means."""

import pytest
from playwright.sync_api import expect

from lianliankan import to_code
from tests.browser.backend import catch_up, expect_clock, in_page
from tests.browser.playing import (
    AFTER_ONE,
    AFTER_TWO,
    CROSSED,
    TRAP,
    centre,
    control,
    expect_board,
    expect_faces,
    from_menu,
    play,
    tile,
)


def fingers(page):
    """Gives a function that sends one step of a touch. Each finger is its number, x and y."""
    tools = page.context.new_cdp_session(page)

    def touch(phase, *points):
        listed = [{"id": finger, "x": x, "y": y} for finger, x, y in points]
        tools.send("Input.dispatchTouchEvent", {"type": f"touch{phase}", "touchPoints": listed})

    return touch


@pytest.mark.parametrize("selected", [[], pytest.param(["B1"], marks=pytest.mark.slow)])
def test_a_pinch_zooms_and_picks_nothing(open_board, selected):
    page = open_board(TRAP, phone=True)
    for cell in selected:
        tile(page, cell).tap()
    touch, (left, y), (right, _) = fingers(page), centre(tile(page, "A1")), centre(tile(page, "B1"))
    touch("Start", (0, left, y))
    touch("Start", (0, left, y), (1, right, y))
    for step in range(1, 9):
        touch("Move", (0, left - 3 * step, y), (1, right + 15 * step, y))
    touch("End")
    in_page(page, "await until(() => visualViewport.scale > 1.2)")
    catch_up(page)
    expect_board(page, TRAP)
    assert page.locator(".selected, .pressed").evaluate_all("all => all.map((e) => e.dataset.cell)") == selected
    expect(page.locator("#live .board")).to_have_css("touch-action", "manipulation")
    page.context.new_cdp_session(page).send("Emulation.resetPageScaleFactor")


@pytest.mark.slow
def test_two_thumbs_show_as_they_land_and_take_the_pair_as_they_lift(open_board):
    page = open_board(TRAP, phone=True)
    touch = fingers(page)
    for row, lifted, after in (1, 0, AFTER_ONE), (2, 1, AFTER_TWO):
        thumbs = [(number, *centre(tile(page, f"{column}{row}"))) for number, column in enumerate("AB")]
        touch("Start", thumbs[0])
        touch("Start", *thumbs)
        expect(page.locator(f".selected[data-cell=A{row}], .pressed[data-cell=B{row}]")).to_have_count(2)
        touch("End", thumbs[lifted])
        touch("End")
        expect_board(page, after)


def back(page):
    page.evaluate("history.back()")


def expect_entries_of_open_things(page, count):
    in_page(page, "await until(() => (history.state?.opened ?? 0) === given)", count)


def test_back_closes_what_is_open_and_only_then_leaves(site, open_page):
    page = open_page(f"{site.url}learn/")
    page.goto(f"{site.url}#board={to_code(TRAP)}")
    expect_board(page, TRAP)
    from_menu(page, "Watch the solution")
    expect(page.locator("#solution")).to_be_visible()
    from_menu(page, "Settings")
    expect_entries_of_open_things(page, 2)
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#solution")).to_be_visible()
    back(page)
    expect(page.locator("#solution")).to_be_hidden()
    expect(page).to_have_url(site.url)

    from_menu(page, "Settings")
    control(page, "Close").click()
    expect_entries_of_open_things(page, 0)
    back(page)
    expect(page).to_have_url(f"{site.url}learn/")


@pytest.mark.slow
def test_no_reload_link_or_forward_leaves_a_stray_entry(site, open_page):
    site.open_level(1)
    page = open_page(f"{site.url}learn/")
    page.goto(site.url)
    control(page, "Map").click()
    expect(page.locator(".map")).to_be_visible()
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    page.evaluate(
        "new Promise((resolve) => { navigation.onnavigatesuccess = resolve; history.forward(); }).then(() => 0)"
    )
    expect_entries_of_open_things(page, 0)

    control(page, "Menu").click()
    place = page.evaluate("navigation.currentEntry.index")
    page.reload()
    in_page(page, "await until(() => navigation.currentEntry.index === given - 1)", place)
    control(page, "Menu").click()
    page.locator("dialog").get_by_role("link", name="Solve").click()
    expect(page.locator(".start")).to_be_visible()
    assert page.evaluate("navigation.currentEntry.index") == place
    page.go_back()

    control(page, "Menu").click()
    page.goto(f"{site.url}#board={to_code(CROSSED)}")
    expect_board(page, CROSSED)
    back(page)
    in_page(page, "await until(() => navigation.currentEntry.index === given - 1)", place)
    expect_board(page, CROSSED)
    back(page)
    expect(page).to_have_url(f"{site.url}learn/")


@pytest.mark.slow
@pytest.mark.parametrize("screen", ["solve/", "learn/", "race/#room=ABCD"])
def test_back_closes_a_dialog_on_every_screen_and_leaves_the_screen_as_it_is(site, open_page, screen):
    page = open_page(site.url + screen)
    control(page, "Settings").click()
    state = page.evaluate("window.isSamePage = true, history.state.below")
    back(page)
    expect(page.locator("dialog")).to_have_count(0)
    assert page.evaluate("[location.href, history.state, isSamePage]") == [site.url + screen, state, True]


@pytest.mark.slow
@pytest.mark.parametrize("closes_first", [False, True])
def test_going_elsewhere_is_not_undone_by_a_dialog_that_closes(site, open_page, closes_first):
    page = open_page(f"{site.url}learn/")
    control(page, "Settings").click()
    expect_entries_of_open_things(page, 1)
    page.evaluate(
        """async (closesFirst) => {
            const back = await import("../ui/back.js");
            const dialog = document.querySelector("dialog");
            if (closesFirst) await new Promise((done) => { dialog.addEventListener("close", done); dialog.close() })
            back.goTo("../solve/");
        }""",
        closes_first,
    )
    expect(page).to_have_url(f"{site.url}solve/")
    page.go_back()
    expect(page).to_have_url(f"{site.url}learn/")
    expect_entries_of_open_things(page, 0)


@pytest.mark.slow
def test_undo_works_on_a_cyrillic_layout_and_a_refused_redo_leaves_the_pause_alone(open_board):
    page = open_board(TRAP)
    play(page, [("A1", "B1"), ("A2", "B2")])
    page.keyboard.press("p")
    page.keyboard.press("r")
    catch_up(page)
    expect_clock(page, running=False)
    expect_faces(page, up=False)
    for key, board in (
        ({"key": "г", "code": "KeyU"}, AFTER_ONE),
        ({"key": "я", "code": "KeyZ", "ctrlKey": True}, TRAP),
    ):
        page.dispatch_event("body", "keydown", key)
        expect_board(page, board)


@pytest.mark.slow
def test_the_key_for_a_hint_says_that_none_is_left(open_classic):
    page = open_classic(hints=0)
    page.keyboard.press("h")
    expect(page.locator("#toast")).to_have_text("No hints are left.")
