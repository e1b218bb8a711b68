"""The traditional set, lighting up a kind, and tiles from the player's own pictures."""

import io
import math

import pytest
from PIL import Image
from playwright.sync_api import expect

from lianliankan import Board
from tests.browser.backend import call, catch_up, in_page, stored_game
from tests.browser.playing import TRAP, centre, control, from_menu, heading, play, tile, tiles, win

RED, BLUE = (200, 0, 0), (0, 0, 200)
MIDDLE_COLOUR = """async (picture) => {
    await picture.decode();
    const brush = new OffscreenCanvas(9, 9).getContext("2d");
    brush.drawImage(picture, 0, 0, 9, 9);
    return [...brush.getImageData(4, 4, 1, 1).data.slice(0, 3)].map((part) => Math.round(part / 100) * 100);
}"""


@pytest.mark.slow
@pytest.mark.both_backends
def test_the_traditional_set_is_one_choice_whatever_the_tile_set(open_board):
    page = open_board(TRAP)
    control(page, "New game").click()
    page.get_by_role("radio", name="Traditional").check()
    control(page, "Deal").click()
    expect(page.locator("[data-cell] .mahjong img")).to_have_count(144)
    flowers = page.locator("[data-kind=plum]").evaluate_all("all => all.map((tile) => tile.ariaLabel.split(',')[0])")
    assert sorted(flowers) == ["bamboo", "chrysanthemum", "orchid", "plum"]
    win(page)
    expect(heading(page, "You win!")).to_be_visible()


def test_a_right_click_lights_up_a_kind_and_is_no_help(open_board):
    page = open_board(TRAP)
    tile(page, "C1").click(button="right")
    expect(page.locator(".alike[data-kind=A]")).to_have_count(4)
    expect(page.locator(".alike, .selected")).to_have_count(4)
    expect(page.locator("#toast")).to_contain_text("does not count as help")
    play(page, [("A1", "B1")])
    expect(page.locator(".alike, .lit")).to_have_count(0)
    assert stored_game(page)["assists"] == []
    page.reload()
    expect(page.locator(".face-down")).to_be_visible()
    tile(page, "C1").click(button="right")
    expect(page.locator(".alike")).to_have_count(0)


@pytest.mark.slow
def test_a_hint_puts_the_light_out(open_board):
    page = open_board(TRAP)
    tile(page, "C1").click(button="right")
    expect(page.locator(".lit")).to_have_count(1)
    control(page, "Hint").click()
    expect(page.locator(".lit")).to_have_count(0)


def test_a_long_press_lights_up_a_kind(open_board):
    page = open_board(TRAP, phone=True)
    touch, (x, y) = page.context.new_cdp_session(page), centre(tile(page, "C1"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    expect(page.locator(".alike")).to_have_count(4)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    expect(page.locator(".alike.selected")).to_have_count(1)
    x, y = centre(tile(page, "D1"))
    touch.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [{"x": x, "y": y}]})
    page.wait_for_timeout(700)
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    catch_up(page)
    assert stored_game(page)["moves_played"] == 0, "holding a partner takes no pair"
    tile(page, "C2").tap()
    expect(tiles(page)).to_have_count(10)


@pytest.mark.both_backends
def test_own_pictures_are_cropped_kept_and_filled_up_with_built_in_faces(open_board, assert_accessible):
    picture, file = Image.new("RGB", (900, 300), RED), io.BytesIO()
    picture.paste(BLUE, (0, 0, 300, 300))
    picture.save(file, "PNG")
    given = {"wide.png": file.getvalue(), "<b>.png": b"no picture"}
    page = open_board(Board.parse("1 1 2 2"))
    from_menu(page, "Settings")
    control(page, "Add or remove pictures").click()
    expect(control(page, "Add pictures")).to_be_visible()
    files = [{"name": name, "mimeType": "image/png", "buffer": data} for name, data in given.items()]
    page.locator("#own-files").set_input_files(files)
    page.locator("canvas").hover()
    assert_accessible(page)
    page.mouse.down()
    page.mouse.move(1200, 300)
    page.mouse.up()
    control(page, "Use it").click()
    expect(page.get_by_role("alert")).to_contain_text("<b>.png is not a picture")
    control(page, "Remove this picture").click()
    expect(page.locator(".own-pictures img")).to_have_count(0)
    page.locator("dialog").get_by_role("button", name="Undo").click()
    expect(page.locator(".own-pictures img")).to_have_count(1)
    assert_accessible(page)
    changed = page.evaluate("JSON.parse(localStorage[`${location.pathname}lianliankan.settings.1`]).own_faces_changed")
    in_page(page, 'await until(async () => (await call("get_settings", {})).own_faces_changed === given)', changed)
    page.keyboard.press("Escape")
    for _ in range(2):
        expect(tile(page, "A1")).to_have_accessible_name("my picture 1, A1")
        expect(tile(page, "C1")).to_have_accessible_name("fox, C1")
        assert tuple(tile(page, "A1").locator("img").evaluate(MIDDLE_COLOUR)) == BLUE
        page.reload()
    assert len(call(page, "list_own_faces")["faces"]) == 1


@pytest.mark.slow
def test_a_pinch_sizes_a_picture(open_board):
    page, file = open_board(TRAP, phone=True), io.BytesIO()
    Image.new("RGB", (300, 300), RED).save(file, "PNG")
    from_menu(page, "Settings")
    control(page, "Add or remove pictures").click()
    expect(control(page, "Add pictures")).to_be_visible()
    page.locator("#own-files").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": file.getvalue()})
    touch, (x, y) = page.context.new_cdp_session(page), centre(page.locator(".cropper canvas"))
    for phase, reach in ("touchStart", 30), ("touchMove", 60), ("touchEnd", None):
        fingers = [{"x": x + side * reach, "y": y} for side in (-1, 1) if reach]
        touch.send("Input.dispatchTouchEvent", {"type": phase, "touchPoints": fingers})
    assert math.exp(float(page.get_by_role("slider").input_value())) == pytest.approx(2, rel=0.01)
