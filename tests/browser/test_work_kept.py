"""What took a player effort outlasts a slip, a refusal and a lost connection."""

import base64
import io
import json

import pytest
from PIL import Image
from playwright.sync_api import expect

from lianliankan import Board
from tests.browser.backend import call, in_page, tap_next
from tests.browser.playing import TRAP, control, from_menu
from tests.browser.solving import click, expect_verdict, saved, send, upload

slow = pytest.mark.slow
SMALL_PHONE = {"width": 390, "height": 664}


def photo(number):
    file = io.BytesIO()
    Image.new("RGB", (40, 40), (5 * number, 255 - 5 * number, 90)).save(file, "JPEG")
    return {"name": f"{number}.jpg", "mimeType": "image/jpeg", "buffer": file.getvalue()}


def open_own_pictures(page):
    from_menu(page, "Settings")
    control(page, "Add or remove pictures").click()


@slow
def test_undo_and_an_error_are_in_view_anywhere_in_a_long_list_of_pictures(open_board):
    page = open_board(TRAP, phone=True)
    page.set_viewport_size(SMALL_PHONE)
    for number in range(40):
        image = f"data:image/jpeg;base64,{base64.b64encode(photo(number)['buffer']).decode()}"
        call(page, "add_own_face", body={"image": image})
    open_own_pictures(page)
    page.get_by_role("button", name="Remove this picture").last.click()
    expect(page.locator(".own-pictures img")).to_have_count(39)
    page.locator("#own-files").set_input_files({"name": "notes.png", "mimeType": "image/png", "buffer": b"words"})
    for end in (page.locator(".own-pictures img").last, page.locator(".own-pictures img").first):
        end.evaluate("picture => picture.scrollIntoView()")
        expect(page.get_by_text("notes.png is not a picture")).to_be_in_viewport(ratio=1)
        expect(page.locator("dialog").get_by_role("button", name="Undo")).to_be_in_viewport(ratio=1)


@slow
def test_chosen_photos_outlast_a_tap_beside_the_dialog_and_its_closing(open_board):
    page = open_board(TRAP, phone=True)
    open_own_pictures(page)
    expect(control(page, "Add pictures")).to_be_visible()
    page.locator("#own-files").set_input_files([photo(number) for number in range(4)])
    first = control(page, "Use it").element_handle()
    first.click()
    first.wait_for_element_state("hidden")
    page.touchscreen.tap(195, 5)
    expect(page.locator(".cropper")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.locator("#toast")).to_contain_text("3 pictures are not added yet")
    open_own_pictures(page)
    for _ in range(3):
        use = control(page, "Use it").element_handle()
        use.press("Enter")
        use.wait_for_element_state("hidden")
    expect(page.locator(".own-pictures img")).to_have_count(4)


@slow
def test_a_click_beside_a_dialog_closes_it_unless_it_holds_typed_text(open_board):
    page = open_board(TRAP)
    control(page, "New game").click()
    page.get_by_role("radio", name="Imported").check()
    page.locator("dialog form input").fill("half a code")
    page.mouse.click(5, 5)
    page.locator("dialog form input").fill("")
    page.mouse.click(5, 700)
    expect(page.locator("dialog")).to_have_count(0)


@slow
def test_typed_text_stays_in_the_box_until_the_user_gives_it_up(open_solver):
    page, typed = open_solver(), "A B\nB A"
    page.locator("textarea").fill(typed)
    upload(page, b"C C\nD D D\nE", "ragged.txt", "text/plain")
    expect(page.locator(".drop").get_by_role("alert")).to_contain_text("Line 2")
    expect(page.locator("textarea")).to_have_value(typed)
    page.reload()
    send_once_ready(page, "C C")
    click(page, "Read differently")
    expect(page.get_by_text("The box holds text that you typed")).to_be_visible()
    expect(page.locator("textarea")).to_have_value(typed)
    click(page, "Replace it with the text I brought in")
    expect(page.locator("textarea")).to_have_value("C C")


@slow
def test_another_reading_keeps_the_chosen_rules_but_for_those_that_the_text_now_states(open_solver):
    page, rows = open_solver(), "x a a\nx b b"
    send(page, "paste", rows)
    page.get_by_role("radio", name="Down", exact=True).check()
    click(page, "Read differently")
    page.get_by_label("Mark for empty").fill("x")
    click(page, "Read the text")
    expect_verdict(page, "solvable")
    assert saved(page) == Board.parse("shift: down\n. a a\n. b b")
    click(page, "Read differently")
    expect(page.locator("textarea")).to_have_value(rows)
    page.locator("textarea").fill(f"turns: 1\n{rows}")
    page.reload()
    click(page, "Read the text")
    assert saved(page) == Board.parse(f"shift: down\nturns: 1\n{rows}")
    click(page, "Another board")
    page.locator("textarea").fill("c c")
    click(page, "Read the text")
    assert saved(page) == Board.parse("c c")


@slow
@pytest.mark.both_backends
def test_a_setting_that_was_never_answered_is_sent_by_the_next_page(site, open_board):
    page = open_board(TRAP)
    tap_next(page, "change_settings", hold=True)
    from_menu(page, "Settings")
    page.get_by_role("radio", name="Night").check()
    page.reload()
    in_page(page, 'await until(async () => (await call("get_settings", {})).theme === "dark")')
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    site.store_settings(theme="light")
    page.reload()
    expect(page.locator("html")).to_have_attribute("data-theme", "light")


@slow
@pytest.mark.both_backends
def test_a_site_stores_only_keys_of_its_own_and_paints_by_them_first(site, open_board):
    page = open_board(TRAP)
    from_menu(page, "Settings")
    page.get_by_role("radio", name="Night").check()
    page.goto(f"{site.url}solve/")
    send_once_ready(page, "a a")
    keys = page.evaluate("[...Object.keys(localStorage), ...Object.keys(sessionStorage)]")
    assert len(keys) > 2
    assert [key for key in keys if not key.startswith("/some/where/lianliankan.")] == []
    page.evaluate("""localStorage["lianliankan.settings.1"] = '{"theme": "light"}'""")
    page.route("**/main.js", lambda route: route.fulfill(body="", content_type="text/javascript"))
    for screen in ("", "race/", "learn/", "solve/"):
        page.goto(site.url + screen)
        expect(page.locator("html")).to_have_attribute("data-theme", "dark")


def send_once_ready(page, text):
    expect(page.locator(".start")).to_be_visible()
    send(page, "paste", text)
    expect_verdict(page, "solvable")


@slow
def test_keys_that_were_stored_without_a_path_open_and_give_way_to_new_ones(site, open_board):
    page = open_board(TRAP)
    draft = {"grid": [["a", "a"]], "rules": {"shift": "none", "ring": True, "turns": 2}}
    part = "lianliankan.solve.2.part.0.5"
    work = {"id": 1, "from": "text", "draft": draft, "doubtful": [], "notes": [], "source": part}
    in_tab = {
        "lianliankan.solve.2": {"place": "board", "typed": "", "works": [work], "at": 0},
        part: {"data": "data:;base64,YSBh", "options": {}},
    }
    page.evaluate("kept => Object.assign(sessionStorage, kept)", {key: json.dumps(in_tab[key]) for key in in_tab})
    page.evaluate("localStorage['lianliankan.name'] = 'Mei'")
    page.goto(f"{site.url}solve/")
    expect_verdict(page, "solvable")
    page.reload()
    click(page, "Read differently")
    expect(page.locator("textarea")).to_have_value("a a")
    names = """const {browserMemory: memory} = await import(
        new URL("ui/memory.js", document.querySelector("link[rel=icon]").href));
        const before = memory.get("name");
        memory.set("name", "");
        return [before, memory.get("name"), localStorage["lianliankan.name"]];"""
    assert in_page(page, names) == ["Mei", None, "Mei"]
