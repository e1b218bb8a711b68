"""Every language on a small phone: it is chosen from the browser, and no screen cuts its text off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from lianliankan.game.journey import levels
from tests.browser.playing import TRAP, expect_board, play_at_once, solution, tiles
from tests.browser.solving import TRUE, expect_verdict, send
from tests.browser.test_catalogues import CATALOGUES
from tests.browser.test_phone import CUT_CAPTION, SMALL
from tests.browser.test_race import board_on
from tests.server.running import RaceServer

CUT_TEXT = Path(__file__).with_name("cut_text.js").read_text(encoding="utf-8")

pytestmark = pytest.mark.slow


class Reader:
    """Finds its way about a page by the words of one catalogue, and notes the text that is cut off."""

    def __init__(self, open_page, windows, language):
        self._open_page, self._windows, self.language, self.cut = open_page, windows, language, {}

    def open(self, url):
        assert not self._windows.put_away()
        self.page = self._open_page(url, phone=True, locale=self.language)
        self.page.set_viewport_size(SMALL)
        expect(self.page.locator("html")).to_have_attribute("lang", self.language)
        return self.page

    def find(self, key):
        within = self.page.locator("dialog[open]")
        buttons = (within.last if within.count() else self.page).get_by_role("button")
        return buttons.and_(self.page.get_by_role("button", name=CATALOGUES[self.language][key])).first

    def press(self, *keys):
        for key in keys:
            self.find(key).click()

    def look(self, screen, once="body"):
        expect(self.page.locator(once).first).to_be_visible()
        self.page.evaluate("document.fonts.ready")
        if cut := self.page.evaluate(CUT_TEXT):
            self.cut[screen] = cut

    def look_in(self, *keys):
        """At the dialog that these buttons lead to."""
        self.press(*keys)
        self.look(keys[-1], once="dialog[open] h2")
        self.page.keyboard.press("Escape")


@pytest.fixture(params=sorted(CATALOGUES))
def reader(request, open_page, windows):
    return Reader(open_page, windows, request.param)


def test_cut_text_is_noticed(site, open_page, windows):
    reader = Reader(open_page, windows, "en")
    expect_board(reader.open(site.url), levels()[0].board)
    reader.page.locator("#tool-menu").evaluate("button => button.append('W'.repeat(40))")
    reader.look("spoilt")
    assert "W" * 40 in reader.cut["spoilt"]


def test_the_journey(site, reader):
    # A lesson, a riddle, a chapter's first, and those with the most rules to name.
    for level in (levels()[number - 1] for number in (4, 11, 12, 97, 108, 119, 120, 131)):
        site.open_level(level.number)
        expect_board(reader.open(site.url), level.board)
        reader.look(f"level {level.number}")
        assert not reader.page.evaluate(CUT_CAPTION), level.number
    reader.look_in("journey.map")
    play_at_once(reader.page, level.board, level.solution)
    reader.look("stars", once=".awards")
    assert not reader.cut


def test_play_and_its_dialogs(site, reader):
    site.open_classic(TRAP)
    page = reader.open(site.url)
    expect_board(page, TRAP)
    reader.look("classic")
    reader.look_in("modes")
    reader.look_in("menu")
    for dialog in "settings", "records", "share":
        reader.look_in("menu", dialog)
    reader.look_in("menu", "settings", "own.edit")
    for mode in "mode.daily", "mode.free":
        page.reload()
        reader.press("modes", mode)
        expect(page.locator("#tabs [aria-current]")).to_have_text(CATALOGUES[reader.language][mode])
        reader.look(mode, once="[data-cell]")
    reader.look_in("new_game")
    site.open_board(TRAP)
    expect_board(reader.open(site.url), TRAP)
    play_at_once(reader.page, TRAP, [((0, 2), (0, 3)), ((0, 0), (0, 1)), ((1, 0), (1, 1)), ((2, 0), (2, 1))])
    reader.look("stuck", once=f"text={CATALOGUES[reader.language]['stuck']} >> visible=true")
    assert not reader.cut


def test_learn_and_solve(site, reader):
    reader.open(f"{site.url}learn/")
    reader.look("learn", once=".tile")
    page = reader.open(f"{site.url}solve/")
    reader.look("start", once=".start")
    send(page, "paste", str(TRUE))
    expect_verdict(page, "solvable")
    reader.look("review")
    reader.press("solve.show")
    reader.look("solution")
    assert not reader.cut


def test_a_race(reader):
    with RaceServer() as server:
        page = reader.open(f"{server.url}race/")
        reader.find("race.open").wait_for()
        reader.look("door")
        reader.press("race.open", "race.strength.gentle", "race.change")
        reader.look("terms", once="dialog[open] h2")
        for side in "rows", "cols":
            page.get_by_role("slider", name=CATALOGUES[reader.language][side], exact=True).fill("6")
        reader.press("race.apply")
        reader.look("lobby", once="h2:has-text('6')")
        reader.press("race.ready")
        expect(tiles(page)).to_have_count(36)
        reader.look("racing")
        board = board_on(page)
        play_at_once(page, board, solution(board))
        reader.find("race.rematch").wait_for()
        reader.look("results")
    assert not reader.cut
