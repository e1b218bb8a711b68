"""Remake docs/images/race.gif by racing three computer rivals in Chromium: `python -m scripts.record_race`."""

import datetime
import time

from playwright.sync_api import expect, sync_playwright

from lianliankan import Board, solve
from scripts.record_game import IMAGES, Film
from tests.browser.chromium import launch
from tests.browser.playing import control, heading, kinds, pick_at_once, tiles
from tests.server.running import RaceServer

# Rivals get shields, and the player fog. Tiles then stay where they are, so one solution serves throughout.
ITEMS = """
from lianliankan.race import race
charged, move = race.charged, race.Race.move

def rigged_move(self, player, *rest):
    def rigged(*arguments):
        charge, items = charged(*arguments)
        return charge, ("fog" if player == 1 else "shield",) * len(items)
    race.charged = rigged
    return move(self, player, *rest)

race.Race.move = rigged_move
"""


def main() -> None:
    expect.set_options(timeout=60_000)
    with RaceServer(prelude=ITEMS) as server, sync_playwright() as playwright:
        page = launch(playwright).new_page(viewport={"width": 1280, "height": 800}, locale="en")
        page.clock.install()
        page.goto(f"{server.url}race/#room=TILES")
        for strength in "Swift", "Steady", "Gentle":
            page.locator(".chips").get_by_role("button", name=strength).click()
            expect(page.locator(".seats")).to_contain_text(strength)
        control(page, "Ready").click()
        expect(tiles(page)).to_have_count(80)
        shown = kinds(page)
        board = Board([[shown[row, col] for col in range(8)] for row in range(10)])
        moves = solve(board).moves
        for pair in moves[:10]:
            board = pick_at_once(page, board, [pair])
            page.wait_for_timeout(1200)

        page.mouse.move(0, 0)
        page.clock.pause_at(datetime.datetime.now() + datetime.timedelta(seconds=1))
        page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
        film = Film(page)
        for number, pair in enumerate(moves[10:16]):
            board = film.link(board, pair)
            if number == 2:
                page.keyboard.press("1")
                film.roll(8, 100)
        for pair in moves[16:]:
            board = pick_at_once(page, board, [pair])
            film.wind(700)
            time.sleep(0.7)
        film.wind(3000)
        expect(heading(page, "You win!")).to_be_visible()
        film.wind(3000)
        film.shoot(2500)
    film.save(IMAGES / "race.gif", width=800)


if __name__ == "__main__":
    main()
