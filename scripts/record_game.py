"""Remake docs/images/game.png and game.gif by playing a Daily board in Chromium.

Run `python -m scripts.record_game` in the checkout. The page's time is stepped frame by frame, so the animation is
smooth on a machine of any speed.
"""

import datetime
import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import Browser, Page, expect, sync_playwright

from lianliankan import Board
from lianliankan.core.cells import Pair
from lianliankan.game.modes import Daily
from tests.browser.chromium import launch
from tests.browser.playing import control, expect_board, play_at_once, tile, tiles
from tests.server.running import RunningServer

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
# A Friday, when tiles fall.
DAY = datetime.datetime(2027, 2, 5, 12)
FRAME_MS = 50

STEP_ANIMATIONS = """ms => document.getAnimations().forEach((animation) => {
    animation.currentTime += ms;
    if (animation.currentTime >= animation.effect.getComputedTiming().endTime) animation.finish();
})"""


class Film:
    def __init__(self, page: Page) -> None:
        self.page = page
        self.frames: list[Image.Image] = []
        self.durations: list[int] = []

    def wind(self, ms: int) -> None:
        self.page.evaluate(STEP_ANIMATIONS, ms)
        self.page.clock.run_for(ms)

    def shoot(self, duration: int) -> None:
        self.frames.append(Image.open(io.BytesIO(self.page.screenshot())).convert("RGB"))
        self.durations.append(duration)

    def roll(self, frames: int, ms: int = FRAME_MS) -> None:
        for _ in range(frames):
            self.wind(ms)
            self.shoot(ms)

    def link(self, board: Board, pair: Pair) -> Board:
        tile(self.page, pair[0]).dispatch_event("click")
        self.wind(100)
        self.shoot(350)
        tile(self.page, pair[1]).dispatch_event("click")
        board = board.play(*pair)
        expect(tiles(self.page)).to_have_count(len(board.tiles()))
        self.roll(6)
        self.wind(200)
        self.shoot(250)
        return board

    def save(self, path: Path, width: int) -> None:
        size = (width, self.frames[0].height * width // self.frames[0].width)
        frames = [frame.resize(size, Image.Resampling.LANCZOS) for frame in self.frames]
        # One palette for all frames, so that only what moves is stored again.
        samples = (frames[0], frames[3], frames[-8])
        sheet = Image.new("RGB", (width, size[1] * len(samples)))
        for index, frame in enumerate(samples):
            sheet.paste(frame, (0, index * size[1]))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=8)
        first, *rest = (frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames)
        first.save(path, save_all=True, append_images=rest, duration=self.durations, loop=0, optimize=True)


def open_daily(browser: Browser, url: str, board: Board) -> Film:
    page = browser.new_page(viewport={"width": 1280, "height": 800}, locale="en")
    page.clock.install(time=DAY)
    page.goto(url)
    control(page, "Daily").click()
    expect_board(page, board)
    page.mouse.move(0, 0)
    page.clock.pause_at(DAY + datetime.timedelta(hours=1))
    page.context.new_cdp_session(page).send("Animation.setPlaybackRate", {"playbackRate": 0})
    return Film(page)


def main() -> None:
    expect.set_options(timeout=60_000)
    dealt = Daily(of=DAY.date()).recipe().deal()
    boards = [dealt.board]
    for pair in dealt.solution:
        boards.append(boards[-1].play(*pair))
    links = [board.link(*pair) for board, pair in zip(boards, dealt.solution, strict=False)]
    # Show the early move with the handsomest path, the two moves on each side of it, and the end.
    best = max(range(6, 16), key=lambda move: (links[move].turns, min(links[move].length, 12)))

    with tempfile.TemporaryDirectory() as folder, RunningServer(folder) as server, sync_playwright() as playwright:
        film = open_daily(launch(playwright), server.url, dealt.board)
        played = 0
        for move in (*range(best - 2, best + 3), len(links) - 2, len(links) - 1):
            if move > played:
                play_at_once(film.page, boards[played], dealt.solution[played:move])
                film.wind(1000)
                film.shoot(500)
            film.link(boards[move], dealt.solution[move])
            played = move + 1
            if move == best:
                # The second frame of a link has the whole path, and the pair still in place.
                film.frames[-6].save(IMAGES / "game.png", optimize=True)
        film.roll(22, 100)
        film.wind(2000)
        film.shoot(1500)
    film.save(IMAGES / "game.gif", width=800)


if __name__ == "__main__":
    main()
