"""No click is lost or counted twice, and the tiles' attributes tell the truth."""

import pytest
from playwright.sync_api import expect

from lianliankan import Board, Rules, deal
from tests.browser.backend import (
    asked,
    journalled,
    release,
    stored_game,
    tap_next,
)
from tests.browser.playing import (
    MOVING,
    click_at_once,
    control,
    expect_board,
    figure,
    go_to,
    heading,
    kinds,
    play,
    play_at_once,
    tile,
    tiles,
    win,
)

FALLING = Board.parse("shift: down\nring: yes\nturns: 2\nA C\nD D\nB B\nA C")

# Stops every slide at a point of its way, so that a test can act in the middle of one on a machine of any speed.
HOLD_SLIDES = """() => document.adoptedStyleSheets.push(new CSSStyleSheet())
    && document.adoptedStyleSheets[0].replaceSync(".tile { transition: translate 1000s linear -400s }")"""


@pytest.mark.both_backends
@pytest.mark.parametrize("shift", [pytest.param("none", marks=pytest.mark.slow), "down"])
def test_a_whole_game_is_won_with_the_mouse(open_board, shift):
    dealt = deal(4, 6, Rules(shift=shift), seed=3)
    page = open_board(dealt.board)
    assert kinds(page) == dealt.board.tiles()
    play(page, dealt.solution, lambda element: element.click())
    expect(heading(page, "You win!")).to_be_visible()
    expect(page.locator("[data-kind]")).to_have_count(0)


@pytest.mark.slow
def test_a_dealt_game_is_won_on_a_real_server_with_its_workers(serve, open_page):
    page = open_page(serve().url, phone=True)
    go_to(page, "Free play")
    expect(tiles(page)).to_have_count(96)
    first = kinds(page)
    control(page, "Hint").click()
    expect(page.locator(".hinted")).to_have_count(2)
    win(page)
    control(page, "Play again").click()
    assert kinds(page) != first
    go_to(page, "Classic")
    expect(heading(page, "Level 1 of 13")).to_be_visible()


@pytest.mark.slow
@pytest.mark.both_backends
def test_clicks_faster_than_the_server_all_count_while_tiles_slide(open_board):
    dealt = deal(6, 8, Rules(shift="inward"), seed=5)
    page = open_board(dealt.board, **MOVING)
    board = play_at_once(page, dealt.board, dealt.solution[:12])
    expect_board(page, board)
    play_at_once(page, board, dealt.solution[12:])
    expect(heading(page, "You win!")).to_be_visible()


@pytest.mark.slow
def test_an_extra_click_on_a_leaving_tile_takes_nothing_and_costs_nothing(open_board):
    page = open_board(Board.parse("A A A A B B"))
    click_at_once(page, "A1", "B1", "B1", "E1", "F1")
    expect_board(page, Board.parse(". . A A . ."))
    expect(page.locator(".selected")).to_have_count(0)


@pytest.mark.slow
def test_a_pair_leaves_with_its_path_before_the_server_has_heard_of_it(open_board):
    page = open_board(Board.parse("A B A\nC B C"), **MOVING)
    page.evaluate("""new MutationObserver(() => {
        window.drawn ??= document.querySelector(".path.link .solid")?.getBBox();
        window.playing ??= document.getAnimations().map((animation) => animation.animationName);
    }).observe(document.querySelector(".paths"), {childList: true})""")
    tap_next(page, "move", hold=True)
    tile(page, "A1").click()
    tile(page, "C1").click()
    expect(tiles(page)).to_have_count(4)
    asked(page, "move")
    assert journalled(page) == ["move"]
    release(page)
    assert stored_game(page)["moves_played"] == 1
    assert page.evaluate("drawn.y") < 0, "the path runs through the ring, above the board"
    assert page.evaluate("playing").count("pop") == 2


@pytest.mark.slow
def test_a_press_on_a_sliding_tile_means_that_tile(open_board):
    page = open_board(FALLING, **MOVING)
    start, landing = tile(page, "A2").bounding_box(), tile(page, "A3").bounding_box()
    page.evaluate(HOLD_SLIDES)
    click_at_once(page, "A3", "B3")
    expect(tiles(page)).to_have_count(6)

    sliding = tile(page, "A3").bounding_box()
    assert start["y"] < sliding["y"] < landing["y"]
    # This point is still within the cell A2, where the A tile is going to land.
    page.mouse.move(sliding["x"] + 20, sliding["y"] + 5)
    page.mouse.down()
    page.evaluate("document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())")
    page.mouse.up()
    tile(page, "B3").click()
    expect_board(page, Board.parse(". .\n. .\nA C\nA C"))


@pytest.mark.slow
def test_repeated_hints_during_a_slide_mark_one_pair_that_links(open_board):
    page = open_board(FALLING, **MOVING)
    page.evaluate(HOLD_SLIDES)
    click_at_once(page, "A3", "B3")
    for _ in range(5):
        page.keyboard.press("h")
    expect(page.locator(".hinted")).to_have_count(2)
    expect(page.locator(".path.hint")).to_have_count(1)
    expect_board(page, FALLING.play((2, 0), (2, 1)))
    click_at_once(page, *page.locator(".hinted").evaluate_all("all => all.map(e => e.dataset.cell)"))
    expect(tiles(page)).to_have_count(4)
    expect(page.locator(".hinted, .path.hint")).to_have_count(0)


def test_picking_another_kind_moves_the_selection_and_picking_again_drops_it(open_board):
    page = open_board(Board.parse("A B\nA B"))
    tile(page, "A1").click()
    tile(page, "B1").click()
    expect(page.locator(".selected")).to_have_count(1)
    expect(tile(page, "B1")).to_have_attribute("aria-pressed", "true")
    tile(page, "B1").click()
    expect(page.locator(".selected")).to_have_count(0)


@pytest.mark.both_backends
def test_undo_redo_and_restart(open_board):
    page = open_board(FALLING)
    after = play_at_once(page, FALLING, [((2, 0), (2, 1))])
    control(page, "Undo").click()
    expect_board(page, FALLING)
    control(page, "Redo").click()
    expect_board(page, after)
    control(page, "Restart").click()
    expect_board(page, FALLING)
    expect(figure(page, "time")).to_have_text("0:00")


@pytest.mark.slow
def test_kinds_without_a_picture_show_their_names_as_text_and_all_differ(open_board):
    names = ["<img src=x>", "石头", "__proto__", "a long name, the first of them", "a long name, the last of them"]
    page = open_board(Board([[*names, "1", "panda"]] * 2))
    assert list(kinds(page).values())[:5] == names
    shown = [tile(page, (0, col)).text_content() for col in range(7)]
    assert shown[:3] == names[:3]
    assert shown[3] != shown[4]
    assert shown[5:] == ["1", ""], "the panda picture goes to one kind only"
    expect(page.locator("[data-cell] img")).to_have_count(2)


@pytest.mark.slow
def test_names_that_look_alike_get_numbers(open_board):
    cyrillic_a = "\N{CYRILLIC CAPITAL LETTER A}"
    page = open_board(Board([["I", "l", "A", cyrillic_a, "B"]] * 2))
    assert [tile(page, (0, col)).text_content() for col in range(5)] == ["I", "l2", "A", f"{cyrillic_a}4", "B"]
