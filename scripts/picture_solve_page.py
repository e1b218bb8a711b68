"""Takes docs/images/solve-page.jpg. Run it from the project's root: python -m scripts.picture_solve_page"""

import io
import tempfile
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import sync_playwright

from lianliankan import deal
from tests.browser.chromium import launch
from tests.server.pictures import screenshot
from tests.server.running import RunningServer

OUTPUT = Path(__file__).resolve().parents[1] / "docs" / "images" / "solve-page.jpg"
POINTER = [(0, 0), (0, 56), (14, 44), (24, 64), (33, 59), (23, 40), (41, 40)]


def stuck_game():
    """A part-played board in a made-up game, with the mouse pointer over a tile."""
    dealt = deal(8, 12, seed=3)
    board = dealt.board
    for pair in dealt.solution[:9]:
        board = board.play(*pair)
    picture = Image.open(io.BytesIO(screenshot(board, cell=72, margin=90)))
    row, col = min(board.tiles(), key=lambda cell: abs(cell[0] - 4) + abs(cell[1] - 6))
    left, top = 90 + 72 * col + 18, 90 + 72 * row + 6
    ImageDraw.Draw(picture).polygon([(left + x, top + y) for x, y in POINTER], "white", "black", 2)
    file = io.BytesIO()
    picture.save(file, "PNG")
    return file.getvalue()


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        RunningServer(Path(folder)) as server,
        sync_playwright() as playwright,
    ):
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1440, "height": 900}, locale="en-GB", reduced_motion="reduce")
        page.goto(f"{server.home}solve/")
        page.set_input_files("#file", {"name": "game.png", "mimeType": "image/png", "buffer": stuck_game()})
        page.wait_for_selector('#verdict[data-state$="solvable"]', timeout=120_000)
        taken = Image.open(io.BytesIO(page.screenshot())).convert("RGB")
        browser.close()
    taken.resize((1200, 750), Image.Resampling.LANCZOS).save(OUTPUT, quality=88, subsampling=0)


if __name__ == "__main__":
    main()
