"""A press spends or discards at most what the player meant."""

import pytest
from playwright.sync_api import expect

from tests.browser.backend import asked, catch_up, release, stored_game, tap_next
from tests.browser.playing import (
    AFTER_ONE,
    AFTER_TWO,
    MOVING,
    TRAP,
    centre,
    control,
    expect_board,
    figure,
    from_menu,
    go_to,
    heading,
    last_moment,
    play,
    read_board,
    solution,
    tile,
    tiles,
)


def press_at_once(page, name, times):
    control(page, name).evaluate("(button, times) => { while (times--) button.click(); }", times)


def freeze_time(page):
    """However slow the machine, each press from now on follows the last at once."""
    page.evaluate("""() => {
        const now = performance.now();
        performance.now = () => now;
        Object.defineProperty(Event.prototype, "timeStamp", {value: now});
    }""")


@pytest.mark.slow
def test_a_double_click_on_shuffle_spends_one_however_fast_the_answer(open_classic):
    page = open_classic()
    freeze_time(page)
    control(page, "Shuffle").click()
    expect(control(page, "Shuffle")).to_have_attribute("data-stock", "1")
    control(page, "Shuffle").click()
    catch_up(page)
    assert len(asked(page, "reshuffle")) == 1


@pytest.mark.slow
def test_a_key_that_is_held_down_spends_one(open_classic):
    page = open_classic()
    control(page, "Shuffle").evaluate("button => { window.clicks = 0; button.onclick = () => clicks++; }")
    control(page, "Shuffle").focus()
    for _ in range(3):
        page.keyboard.down("Enter")
    page.keyboard.up("Enter")
    assert page.evaluate("clicks") == 1


@pytest.mark.slow
def test_presses_while_the_game_is_away_act_once(site, open_classic):
    page = open_classic()
    site.change_game(last_moment)
    page.reload()
    tiles(page).first.click()
    expect(heading(page, "Time is up")).to_be_visible()
    tap_next(page, "restart", hold=True)
    for _ in range(3):
        control(page, "Try again for a life").click()
    release(page)
    catch_up(page)
    expect(figure(page, "lives")).to_have_text("2")
    assert len(asked(page, "restart")) == 1


@pytest.mark.slow
def test_a_shuffle_is_not_spent_on_a_position_that_the_player_has_not_seen(open_classic):
    page = open_classic()
    play(page, [("A1", "B1"), ("A2", "B2")])
    control(page, "Undo").click()
    tap_next(page, "redo", hold=True)
    control(page, "Redo").click()
    control(page, "Shuffle").click()
    release(page)
    catch_up(page)
    expect_board(page, AFTER_TWO)
    expect(control(page, "Shuffle")).to_have_attribute("data-stock", "2")


@pytest.mark.slow
def test_quick_undos_all_count_but_not_those_into_a_lost_connection(open_board):
    page = open_board(TRAP)
    play(page, [("A1", "B1"), ("A2", "B2")])
    press_at_once(page, "Undo", 2)
    expect_board(page, TRAP)
    page.context.set_offline(True)
    expect(page.locator("#offline")).to_be_visible()
    press_at_once(page, "Redo", 2)
    page.context.set_offline(False)
    catch_up(page)
    expect_board(page, AFTER_ONE)


@pytest.mark.slow
@pytest.mark.parametrize("phone", [True, False], ids=["tap", "click"])
def test_the_second_half_of_a_double_press_does_nothing_in_the_dialog_that_the_first_opened(open_classic, phone):
    page = open_classic(phone=phone)
    game = stored_game(page)["id"]
    freeze_time(page)
    x, y = centre(control(page, "New game"))
    if phone:
        page.touchscreen.tap(x - 10, y + 10)
        assert page.evaluate("at => document.elementFromPoint(...at).innerText", [x - 10, y + 10]) == "Start a run"
        page.touchscreen.tap(x - 10, y + 10)
    else:
        page.mouse.dblclick(x, y)
    catch_up(page)
    expect(page.get_by_role("dialog", name="New game")).to_be_visible()
    assert stored_game(page)["id"] == game


@pytest.mark.parametrize(
    ("mode", "start"), [("Classic", "Start a run"), pytest.param("Free play", "Deal", marks=pytest.mark.slow)]
)
def test_a_game_with_progress_is_replaced_only_after_a_question(site, open_page, mode, start, assert_accessible):
    page = open_page(site.url, phone=True)
    go_to(page, mode)
    catch_up(page)
    board = read_board(page)
    play(page, solution(board)[:1])
    begun = stored_game(page)["id"]
    # It is asked for a game that is not on the table, too.
    site.open_board(TRAP)
    page.reload()
    for answer in "Cancel", "Give it up":
        control(page, "New game").click()
        page.get_by_role("radio", name=mode).check()
        control(page, start).click()
        expect(page.get_by_role("dialog", name="Give up your")).to_be_visible()
        assert_accessible(page)
        control(page, answer).click()
        go_to(page, mode)
        catch_up(page)
        assert (stored_game(page)["id"] == begun) == (answer == "Cancel")


@pytest.mark.slow
def test_a_hint_is_charged_once_for_a_position(open_classic):
    page = open_classic()
    play(page, [("A1", "B1")])
    control(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(2)
    control(page, "Undo").click()
    control(page, "Redo").click()
    catch_up(page)
    expect(page.locator(".hinted")).to_have_count(0)
    control(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(2)
    expect(control(page, "Hint")).to_have_attribute("data-stock", "4")


@pytest.mark.slow
def test_one_redo_after_a_restart_brings_every_move_back_and_links_no_pair(open_board):
    page = open_board(TRAP, **MOVING)
    play(page, [("A1", "B1"), ("A2", "B2")])
    control(page, "Restart").click()
    expect(page.locator("#toast")).to_contain_text("Redo brings your moves back")
    control(page, "Redo").click()
    expect_board(page, AFTER_TWO)
    expect(page.get_by_role("log").locator("p").last).to_have_text("Your moves are back.")
    assert page.locator("#toast").is_hidden()


@pytest.mark.slow
@pytest.mark.both_backends
def test_a_sign_that_is_on_for_one_mode_is_covered_in_another_until_it_is_asked_for(open_board):
    page = open_board(TRAP)
    from_menu(page, "Settings")
    page.get_by_role("switch", name="can still be won").check()
    page.keyboard.press("Escape")
    expect(page.locator("#sign")).to_have_text("Winnable")
    control(page, "Classic").click()
    expect(heading(page, "Level 1 of 13")).to_be_visible()
    play(page, solution(read_board(page))[:1])
    page.reload()
    reveal = control(page, "Reveal the winnable sign")
    expect(reveal).to_contain_text("mark this game as assisted")
    expect(page.locator("#sign")).to_have_count(0)
    assert stored_game(page)["assists"] == []
    reveal.click()
    expect(page.locator("#sign")).to_have_text("Winnable")
    assert stored_game(page)["assists"] == ["sign"]


@pytest.mark.slow
def test_a_sign_that_was_stored_with_no_mode_is_covered_until_it_is_asked_for(site, open_board):
    site.store_settings(winnable_sign=True)
    page = open_board(TRAP)
    control(page, "Reveal the winnable sign").click()
    expect(page.locator("#sign")).to_have_text("Winnable")
    tile(page, "A1").click()
    control(page, "Classic").click()
    expect(control(page, "Reveal the winnable sign")).to_be_visible()
    page.reload()
    expect(control(page, "Reveal the winnable sign")).to_be_visible()
