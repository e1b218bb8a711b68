"""Each way to play."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from lianliankan import Board, to_code
from lianliankan.game.history import History
from tests.browser.backend import (
    call,
    catch_up,
    stored_game,
)
from tests.browser.playing import (
    CROSSED,
    TRAP,
    control,
    expect_board,
    figure,
    from_menu,
    heading,
    kinds,
    last_moment,
    play,
    play_at_once,
    read_board,
    set_date,
    solution,
    tiles,
    win,
)


@pytest.mark.slow
def test_a_newcomer_on_a_friends_board_sees_the_rule_beside_it(open_board):
    page, board = open_board(TRAP), TRAP
    expect(page.get_by_role("img", name="Three pairs")).to_be_visible()
    place = page.locator("#live .board").bounding_box()
    play(page, [min(board.moves())], lambda element: element.click())
    assert page.locator("#live .board").bounding_box() == place, "no tile moves under the player's hand"
    assert page.evaluate("document.documentElement.scrollHeight") == page.viewport_size["height"]


@pytest.mark.both_backends
def test_free_play_deals_what_was_chosen_and_lists_the_win(open_board, assert_accessible):
    page = open_board(TRAP)
    control(page, "New game").click()
    page.get_by_role("slider", name="Rows").fill("7")
    page.get_by_role("slider", name="Columns").fill("7")
    expect(page.get_by_role("slider", name="Rows")).to_have_value("8")
    page.get_by_role("radio", name="Left", exact=True).check()
    page.get_by_role("radio", name="Easy").check()
    control(page, "Deal").click()
    expect(tiles(page)).to_have_count(56)
    expect(page.locator("#caption")).to_contain_text("Left · Easy")
    win(page, "left")
    expect(page.get_by_text("Your best so far")).to_be_visible()
    control(page, "Scores").click()
    expect(page.get_by_role("table", name="8 × 7").get_by_role("row")).to_have_count(2)
    assert_accessible(page)

    page.keyboard.press("Escape")
    control(page, "New game").click()
    page.get_by_role("radio", name="Turtle").check()
    page.get_by_role("switch", name="round the outside").uncheck()
    control(page, "Deal").click()
    expect(heading(page, "Turtle")).to_be_visible()
    game = stored_game(page)
    assert game["rules"] == {"shift": "left", "ring": False, "turns": 2}
    expect(page.locator(".wall")).to_have_count(len(game["walls"]))


@pytest.mark.both_backends
def test_classic_spends_its_stock_and_shows_the_next_shift(open_board, assert_accessible):
    page = open_board(TRAP)
    control(page, "Classic").click()
    expect(heading(page, "Level 1 of 13")).to_be_visible()
    expect(page.get_by_role("progressbar", name="Time left")).to_be_visible()
    stock = stored_game(page)["classic"]
    control(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(2)
    control(page, "Shuffle").click()
    expect(control(page, "Shuffle")).to_have_attribute("data-stock", str(stock["reshuffles"] - 1))
    page.reload()
    expect(control(page, "Hint")).to_have_attribute("data-stock", str(stock["hints"] - 1))
    assert_accessible(page)

    win(page)
    expect(heading(page, "Level 1 cleared!")).to_be_visible()
    expect(page.locator("#overlay")).to_contain_text("tiles fall down")
    expect(figure(page, "score")).not_to_have_text("0")
    assert_accessible(page)
    control(page, "Next level").click()
    expect(heading(page, "Level 2 of 13")).to_be_visible()
    expect(figure(page, "lives")).to_have_text(str(stock["lives"] + 1))
    play(page, solution(read_board(page, "down"))[:1])


@pytest.mark.slow
@pytest.mark.both_backends
def test_classic_lives_buy_a_shuffle_and_a_retry_until_the_run_ends(site, open_classic, assert_accessible):
    page = open_classic()

    def come_back_to(change):
        catch_up(page)
        site.change_game(change)
        page.reload()

    come_back_to(last_moment)
    tiles(page).first.click()
    expect(heading(page, "Time is up")).to_be_visible()
    assert_accessible(page)
    control(page, "Watch the solution").click()
    expect(page.locator("#solution .tile").first).to_be_visible()
    assert tiles(page).first.evaluate("tile => getComputedStyle(tile, '::before').visibility") == "hidden"
    control(page, "Back to the game").click()
    control(page, "Try again for a life").click()
    expect(figure(page, "lives")).to_have_text("2")

    crossed = History.begin(CROSSED)
    come_back_to(lambda game: replace(game, history=crossed, mode=replace(game.mode, lives=1, reshuffles=0)))
    expect(heading(page, "No moves left")).to_be_visible()
    control(page, "Shuffle for a life").click()
    expect(figure(page, "lives")).to_have_text("0")
    expect(heading(page, "No moves left")).to_be_hidden()

    come_back_to(last_moment)
    tiles(page).first.click()
    expect(heading(page, "The run is over")).to_be_visible()
    expect(page.locator(".selected")).to_have_count(0)
    assert_accessible(page)
    control(page, "Play again").click()
    expect(figure(page, "lives")).to_have_text("3")


@pytest.mark.slow
@pytest.mark.both_backends
def test_the_daily_board_is_that_of_the_local_date_and_starts_a_streak(open_board):
    page = open_board(TRAP, timezone_id="Pacific/Auckland")
    set_date(page, "2031-03-04T20:00Z")
    control(page, "Daily").click()
    expect(heading(page, "March 5")).to_be_visible()
    board = kinds(page)
    control(page, "Classic").click()
    expect(heading(page, "of 13")).to_be_visible()
    control(page, "Daily").click()
    expect(heading(page, "March 5")).to_be_visible()
    assert kinds(page) == board

    game = stored_game(page)
    request = {"type": "solution", "revision": game["revision"]}
    steps = call(page, "act", game_id=game["id"], body=request)["event"]["steps"]
    moves = [(tuple(step["path"][0]), tuple(step["path"][-1])) for step in steps]
    play_at_once(page, read_board(page, game["rules"]["shift"]), moves)
    expect(page.get_by_text("1 day in a row")).to_be_visible()
    assert page.evaluate("document.getAnimations().length") == 0, "reduced motion is honoured, even by a win"


@pytest.mark.both_backends
def test_a_board_travels_as_a_link_a_code_and_a_file(site, open_board, open_page):
    page = open_board(TRAP)
    from_menu(page, "Share or save")
    expect(page.get_by_role("textbox", name="Code")).to_have_value(to_code(TRAP))
    link = page.get_by_role("textbox", name="Link").input_value()
    assert link == f"{site.url}#board={to_code(TRAP)}"
    with page.expect_download() as saved:
        control(page, "Save as a file").click()
    assert Board.parse(saved.value.path().read_bytes()) == TRAP

    linked, typed = Board.parse("X Y\nX Y"), Board.parse("P P Q Q")
    page = open_page(f"{site.url}#board={to_code(linked)}")
    assert kinds(page) == linked.tiles()
    control(page, "New game").click()
    page.get_by_role("radio", name="Imported").check()
    page.get_by_role("textbox").fill(to_code(typed)[:-3])
    control(page, "Open").click()
    expect(page.get_by_role("alert")).to_contain_text("share code")
    page.get_by_role("textbox").fill(to_code(typed))
    control(page, "Open").click()
    expect_board(page, typed)

    control(page, "New game").click()
    page.get_by_role("radio", name="Imported").check()
    page.get_by_role("button", name="12 tiles left").click()
    expect_board(page, TRAP)
    page.goto(f"{site.url}#board={to_code(typed)}")
    expect_board(page, typed)
    expect_board(open_page(link), TRAP)


@pytest.mark.slow
@pytest.mark.both_backends
def test_what_was_assumed_in_reading_a_file_is_shown_until_another_board_opens(open_board, assert_accessible):
    page = open_board(Board.parse("<b>Mine</b> today, at noon\n\nA A B B\nC C D D"), phone=True)
    notes = page.get_by_role("status").filter(has_text="Assumed in reading the file")
    expect(notes).to_contain_text("“<b>Mine</b> today, at noon”, as a title")
    assert_accessible(page)
    place = page.locator("#live .board").bounding_box()
    play(page, [("A1", "B1")])
    assert page.locator("#live .board").bounding_box() == place
    page.goto(f"{page.url}#board={to_code(TRAP)}")
    expect_board(page, TRAP)
    expect(notes).to_have_count(0)


@pytest.mark.slow
def test_the_tabs_of_a_sheet_stay_under_the_finger(open_board):
    page = open_board(TRAP, phone=True)
    control(page, "New game").tap()
    daily = page.get_by_role("radio", name="Daily")
    place = daily.bounding_box()
    daily.tap()
    expect(control(page, "Play today")).to_be_visible()
    assert daily.bounding_box() == place
