"""Takes docs/images/phones.jpg and faces.png, on a phone of 390 by 664: `python -m scripts.picture_phones`."""

import io
import tempfile
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from PIL import Image, ImageDraw
from playwright.sync_api import Locator, Page, expect, sync_playwright

from lianliankan import Board
from lianliankan.art import TILE_SETS
from lianliankan.game.journey import levels
from scripts.record_game import IMAGES
from tests.browser.chromium import launch
from tests.browser.playing import control, expect_board, play_at_once
from tests.browser.sites import ServerSite
from tests.browser.test_phone import SHORT
from tests.browser.windows import PHONE

GAP = 32
SAMPLER = Board([[str(row * 6 + col + 1) for col in range(6)] for row in range(3)] * 2)


def shot(of: Page | Locator) -> Image.Image:
    (of if isinstance(of, Page) else of.page).wait_for_timeout(1000)
    return Image.open(io.BytesIO(of.screenshot())).convert("RGB")


def journey(site: ServerSite, page: Page) -> Iterator[Image.Image]:
    def visit(number: int) -> None:
        site.open_level(number)
        page.goto(site.url)
        expect_board(page, levels()[number - 1].board)

    visit(3)
    yield shot(page)
    visit(18)
    control(page, "Map").click()
    yield shot(page)
    visit(53)
    yield shot(page)
    visit(71)
    board = levels()[70].board
    for pair in levels()[70].solution:
        board = play_at_once(page, board, [pair])
        page.wait_for_timeout(1500)
    expect(page.locator(".awards")).to_be_visible()
    yield shot(page)


def faces(site: ServerSite, page: Page) -> Iterator[Image.Image]:
    site.open_board(SAMPLER)
    for tile_set in TILE_SETS:
        site.store_settings(tile_set=tile_set, rule_seen=True)
        page.goto(site.url)
        expect_board(page, SAMPLER)
        both_halves = shot(page.locator("[role=application]"))
        yield both_halves.crop((0, 0, both_halves.width, both_halves.height // 2))


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = shots[0].size
    outline = Image.new("L", (width, height))
    ImageDraw.Draw(outline).rounded_rectangle((0, 0, width, height), GAP, fill=255)
    sheet = Image.new("RGB", (len(shots) * (width + GAP) - GAP, height), "white")
    for place, each in enumerate(shots):
        sheet.paste(each, (place * (width + GAP), 0), outline)
    return sheet.resize((1600, 1600 * height // sheet.width), Image.Resampling.LANCZOS)


def main() -> None:
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as folder, closing(ServerSite()) as site:
        site.begin(Path(folder))
        phone = PHONE | {"viewport": SHORT, "device_scale_factor": 2}
        page = launch(playwright).new_page(**phone, locale="en", reduced_motion="reduce")
        side_by_side(list(journey(site, page))).save(IMAGES / "phones.jpg", quality=88, subsampling=0)
        side_by_side(list(faces(site, page))).quantize(255).save(IMAGES / "faces.png", optimize=True)


if __name__ == "__main__":
    main()
