"""Playing as an outside program would: by reading and clicking the elements that carry data-cell."""

import re
from dataclasses import replace

from playwright.sync_api import expect

from lianliankan import Board, Rules, solve
from lianliankan.core.cells import cell_name, parse_cell
from lianliankan.game.clock import Clock
from tests.browser.backend import in_page

NO_RING = "shift: none\nring: no\nturns: 2\n"
# Linking C1 with D1 loses, though three pairs remain to be linked; C1 with C2 wins.
TRAP = Board.parse(NO_RING + "C C A A\nD D A B\nE E B A")
AFTER_ONE = TRAP.play((0, 0), (0, 1))
AFTER_TWO = AFTER_ONE.play((1, 0), (1, 1))
CROSSED = Board.parse(NO_RING + "A B\nB A")
MOVING = {"reduced_motion": "no-preference"}
SET_DATE = """moment => {
    globalThis.RealDate ??= Date;
    globalThis.Date = class extends RealDate {
        constructor(given = moment) { super(given); }
    };
}"""


def tiles(page):
    return page.locator("[data-cell]")


def tile(page, cell):
    return page.locator(f'[data-cell="{cell if isinstance(cell, str) else cell_name(cell)}"]')


def control(page, name):
    return page.get_by_role("button", name=re.compile(f"^{name}")).first


def heading(page, name):
    return page.get_by_role("heading", name=name)


def centre(element):
    box = element.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def expect_board(page, board):
    """Wait until the page shows exactly this position."""
    wanted = [f'[data-cell="{cell_name(cell)}"][data-kind="{kind}"]' for cell, kind in board.tiles().items()]
    expect(page.locator(",".join(wanted))).to_have_count(len(wanted))
    expect(tiles(page)).to_have_count(len(wanted))


def kinds(page):
    """The kind on each occupied cell, once there is a board."""
    tiles(page).first.wait_for(state="attached")
    found = tiles(page).evaluate_all("all => all.map(({dataset}) => [dataset.cell, dataset.kind])")
    assert len(dict(found)) == len(found), "two tiles claim one cell"
    return {parse_cell(name): kind for name, kind in found}


def read_board(page, shift="none"):
    """A board without walls whose last row and column are still occupied."""
    found = kinds(page)
    rows, cols = (max(cell[axis] for cell in found) + 1 for axis in (0, 1))
    return Board([[found.get((row, col)) for col in range(cols)] for row in range(rows)], Rules(shift=shift))


def solution(board):
    result = solve(board, seconds=60)
    assert result.verdict == "solvable"
    return result.moves


def play(page, moves, press=lambda element: element.click(force=True)):
    left = tiles(page).count()
    for pair in moves:
        for cell in pair:
            press(tile(page, cell))
        left -= 2
        expect(tiles(page)).to_have_count(left)
        finish_slides(page)


def finish_slides(page):
    page.evaluate("document.getAnimations().filter(a => a instanceof CSSTransition).forEach(a => a.finish())")


def play_at_once(page, board, moves):
    board = pick_at_once(page, board, moves)
    expect(tiles(page)).to_have_count(len(board.tiles()))
    return board


def pick_at_once(page, board, moves):
    """Click every tile of these moves in one go, before the game has answered the first."""
    origins = {cell: cell for cell in board.tiles()}
    names = []
    for a, b in moves:
        names += [cell_name(origins.pop(a)), cell_name(origins.pop(b))]
        move = board.move(a, b)
        origins.update({to: origins.pop(source) for source, to in move.slides})
        board = move.board
    click_at_once(page, *names)
    return board


def click_at_once(page, *names):
    page.evaluate("names => names.map(n => document.querySelector(`[data-cell=${n}]`)).forEach(e => e.click())", names)


def win(page, shift="none"):
    board = read_board(page, shift)
    play_at_once(page, board, solution(board))


def go_to(page, way):
    """On a phone, which has no tabs."""
    control(page, "Ways to play").click()
    page.locator("dialog").get_by_role("button", name=way).click()
    expect(page.locator("#tabs [aria-current]")).to_have_text(way)


def from_menu(page, name):
    page.locator("#tool-menu").click()
    page.locator("dialog").get_by_role("button", name=name).click()


def figure(page, name):
    return page.locator(f'#stats [data-stat="stat.{name}"] dd')


def expect_faces(page, up):
    """Every tile shows its face, or none does."""
    expect(page.locator("[data-cell] .tile-body").filter(visible=True)).to_have_count(tiles(page).count() if up else 0)


def set_date(page, moment):
    """Until the next load, the page takes this for the present. The backend's own calendar stays."""
    page.evaluate(SET_DATE, moment)


def last_moment(game):
    return replace(game, clock=Clock(game.mode.deadline_ms() - 1))


def expect_to_fit_the_window(page):
    """Every tile and button comes to lie within the window, with nothing to scroll."""
    fits = """() => [...document.querySelectorAll("html, [data-cell], button")].every((element) => {
        const box = element.getBoundingClientRect();
        return box.left >= 0 && box.top >= 0 && box.right <= innerWidth && box.bottom <= innerHeight;
    }) && document.documentElement.scrollHeight <= innerHeight"""
    in_page(page, f"await until({fits})")
