"""The Journey as a player meets it."""

import pytest
from playwright.sync_api import expect

from lianliankan.game.journey import levels
from tests.browser.backend import catch_up
from tests.browser.playing import centre, control, expect_board, expect_faces, heading, play, play_at_once, tiles
from tests.service.journey import RIDDLE


@pytest.mark.both_backends
def test_a_newcomer_is_taught_by_play_and_keeps_the_stars(site, open_page, assert_accessible):
    page = open_page(site.url, phone=True)
    for level, lesson in zip(levels(), ["equal tiles", "a corner", "two corners", "round the outside"], strict=False):
        expect_board(page, level.board)
        expect(page.locator("#briefing")).to_contain_text(lesson)
        expect(page.locator(".hinted")).to_have_count(2)
        assert_accessible(page)
        play_at_once(page, level.board, level.solution)
        expect(page.locator(".awards .earned")).to_have_count(3)
        if level.number == 1:
            page.reload()
            expect(heading(page, "Level 1 cleared!")).to_be_visible()
            assert_accessible(page)
        control(page, "Next level").click()
    expect_board(page, levels()[4].board)
    expect(page.locator("#briefing")).to_be_hidden()
    control(page, "Map").click()
    expect(control(page, "Level 5")).to_be_focused()
    expect(control(page, "Level 6")).to_be_disabled()
    assert_accessible(page)
    control(page, "Level 2 · 3 of 3 stars").click()
    expect_board(page, levels()[1].board)


def test_help_costs_its_star_until_the_level_is_played_again(site, open_page):
    page, level = open_page(site.url), levels()[0]
    expect_board(page, level.board)
    control(page, "Hint").click()
    expect(page.locator("#stats .stars")).to_have_accessible_name("2 of 3 stars")
    play_at_once(page, level.board, level.solution)
    expect(page.locator(".awards .missed")).to_contain_text("Without help")
    control(page, "Play again").click()
    expect_board(page, level.board)
    expect(page.locator("#stats .stars")).to_have_accessible_name("3 of 3 stars")


@pytest.mark.slow
@pytest.mark.both_backends
def test_a_riddle_counts_moves_stays_face_up_and_leads_to_another_backdrop(site, open_page):
    site.open_level(RIDDLE.number)
    page = open_page(site.url)
    expect_board(page, RIDDLE.board)
    play(page, RIDDLE.solution[:1])
    page.reload()
    expect(tiles(page)).to_have_count(len(RIDDLE.board.tiles()) - 2)
    expect_faces(page, up=True)
    expect(page.locator('[data-stat="par"]')).to_have_text(f"Par {len(RIDDLE.solution)} moves1")
    expect(control(page, "Pause")).to_be_disabled()
    play_at_once(page, RIDDLE.board.play(*RIDDLE.solution[0]), RIDDLE.solution[1:])
    expect(heading(page, "Riddle solved!")).to_be_visible()
    control(page, "Next level").click()
    expect(page.locator("#briefing")).to_contain_text("The Garden")
    expect(page.locator("#scenery")).to_have_attribute("data-backdrop", "garden")
    control(page, "Classic").click()
    expect(page.locator("#scenery[data-backdrop]")).to_have_count(0)


@pytest.mark.slow
@pytest.mark.parametrize("phone", [False, True])
def test_a_double_press_on_next_level_picks_no_tile(site, open_page, phone):
    site.open_level(4)
    page, (level, following) = open_page(site.url, phone=phone), levels()[3:5]
    expect_board(page, level.board)
    play_at_once(page, level.board, level.solution)
    control(page, "Next level").click(trial=True)
    x, y = centre(control(page, "Next level"))
    x -= 35
    # Events' time stands still, so that the presses are one double press however long the level takes to open.
    page.evaluate('() => { Object.defineProperty(Event.prototype, "timeStamp", { value: 1000 }); }')
    page.mouse.move(x, y)
    for count in 1, 2:
        if phone:
            page.touchscreen.tap(x, y)
        else:
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)
        expect_board(page, following.board)
        assert page.evaluate("at => document.elementFromPoint(...at).closest('[data-cell]') !== null", [x, y])
    catch_up(page)
    expect(page.locator(".selected")).to_have_count(0)
