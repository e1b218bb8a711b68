import json

import pytest
from playwright.sync_api import expect

from tests.browser.backend import release, tap_next
from tests.browser.source import WEB

PHONES = [(390, 664), (360, 640)]
ON_ITS_SIDE = (740, 360)


@pytest.fixture
def open_lesson(site, open_page):
    def open_lesson(**options):
        page = open_page(f"{site.url}learn/", **options)
        expect(page.locator(".narration")).not_to_have_attribute("data-state", "waiting")
        expect(page.locator("#caption")).not_to_be_empty()
        return page

    return open_lesson


def tile(page, cell):
    return page.locator(f'.tile[aria-label$="{cell}"]')


def press_cell(page, row, col):
    box = page.locator(".board").bounding_box()
    page.mouse.click(box["x"] + box["width"] * (col + 0.5) / 7, box["y"] + box["height"] * (row + 0.5) / 5)


def states(page):
    return [item.get_attribute("data-state") for item in page.locator(".steps li").all()]


@pytest.mark.both_backends
def test_each_example_ends_as_its_name_says(open_lesson, assert_accessible):
    page = open_lesson()
    for name, verdict, steps in [
        ("Straight", "in a straight line", ["found", "not_needed", "not_needed"]),
        ("Corner", "with one turn", ["failed", "found", "not_needed"]),
        ("Zigzag", "with two turns.", ["failed", "failed", "found"]),
        ("Outside", "through the ring", ["failed", "failed", "found"]),
        ("No link", "needs 3 turns", ["failed", "failed", "failed"]),
    ]:
        page.get_by_role("button", name=name, exact=True).click()
        expect(page.locator("#caption")).to_contain_text(verdict)
        assert states(page) == steps
    expect(page.locator(".path.refused .turn")).to_have_count(3)
    assert page.locator("[data-cell], [data-kind]").count() == 0
    assert_accessible(page)


@pytest.mark.slow
def test_the_search_is_told_try_by_try(open_lesson):
    page = open_lesson()
    page.get_by_role("button", name="The straight line").click()
    captions = [page.locator("#caption").inner_text()]
    while page.locator(".narration").get_attribute("data-state") == "searching":
        page.get_by_role("button", name="Next try").click()
        captions.append(page.locator("#caption").inner_text())
    assert captions[:5] == [
        "They share no row or column, so no straight line joins them.",
        "Try the corner at F2: E2 is in the way.",
        "Try the corner at D5: E5 is in the way.",
        "Walk up: 2 empty cells, out into the ring.",
        "Turn off the walk at D1: E1 is in the way.",
    ]
    assert captions[-2:] == [
        "Turn off the walk in the ring: all clear!",
        "They link, with two turns, through the ring.",
    ]


@pytest.mark.slow
def test_it_plays_by_itself(open_lesson):
    page = open_lesson(reduced_motion="no-preference")
    page.get_by_role("button", name="Corner", exact=True).click()
    expect(page.locator(".tile.blocker, .cell-mark.blocked").first).to_be_visible()
    expect(page.locator("#caption")).to_have_text("They link, with one turn.")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_edits_and_rules_change_the_answer(open_lesson):
    page = open_lesson()
    caption = page.locator("#caption")
    page.get_by_role("switch").click()
    expect(caption).to_contain_text("do not link")
    page.get_by_role("radio", name="Erase").click()
    tile(page, "E5").click()
    expect(caption).to_have_text("They link, with one turn.")
    page.get_by_role("radio", name="0", exact=True).click()
    expect(caption).to_contain_text("needs 1 turn.")
    assert states(page) == ["failed", "not_allowed", "not_allowed"]
    page.get_by_role("radio", name="Place: wall").click()
    press_cell(page, 4, 4)
    expect(caption).to_contain_text("no route")


@pytest.mark.slow
def test_an_edit_takes_the_old_answer_away_even_if_no_new_one_comes(open_lesson):
    page = open_lesson()
    expect(page.locator(".path.link")).to_have_count(1)
    tap_next(page, "explain_pair", hold=True, refuse={"code": "internal_error"})
    page.get_by_role("radio", name="Place: wall").click()
    press_cell(page, 0, 3)
    expect(page.locator("#caption")).to_have_text("Looking for a path…")
    expect(page.locator(".path")).to_have_count(0)
    release(page)
    expect(page.locator("#caption")).to_contain_text("a fault of its own")
    assert states(page) == ["", "", ""]


@pytest.mark.slow
def test_by_keyboard_in_chinese_on_a_dark_phone(open_lesson, assert_accessible):
    page = open_lesson(phone=True, locale="zh-CN", color_scheme="dark")
    tile(page, "E1").focus()
    for key in ("Enter", "ArrowRight", "Enter"):
        page.keyboard.press(key)
    expect(page.locator("#announcer")).to_contain_text("可以消除：直线相连。")
    tile(page, "B1").tap()
    tile(page, "A5").tap()
    expect(page.locator("#caption")).to_contain_text("不一样")
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert_accessible(page)


def lengthen_strings(page):
    """Each word of the lesson grows by 40%."""
    strings = json.loads((WEB / "locales/en.json").read_text(encoding="utf-8"))

    def longer(word):
        return word + word[: round(0.4 * (len(word) + 1))] if word.isalpha() else word

    for key, string in strings.items():
        if key.startswith(("learn.", "editor.", "undo", "ring")):
            strings[key] = " ".join(map(longer, string.split(" ")))
    page.route("**/locales/en.json", lambda route: route.fulfill(json=strings))
    page.reload()
    expect(page.locator(".narration")).to_have_attribute("data-state", "linked")


def expect_in_sight(page, *selectors):
    for selector in selectors:
        expect(page.locator(selector)).to_be_in_viewport(ratio=0.99)


@pytest.mark.slow
@pytest.mark.parametrize("size", [*PHONES, ON_ITS_SIDE], ids=str)
@pytest.mark.parametrize("long_words", [False, True])
def test_a_phone_keeps_the_board_in_sight_of_every_control(open_lesson, size, long_words):
    page = open_lesson(phone=True)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    if long_words:
        lengthen_strings(page)
    always = ".ruled-board", "#caption", ".narration .button"
    expect_in_sight(page, *always, ".steps")
    if size in PHONES:
        assert tile(page, "B1").bounding_box()["width"] >= 38
        expect_in_sight(page, ".examples button >> nth=0")
    for control in page.locator(".card :is(button, input)").all():
        control.tap()
        expect(page.locator(".narration")).not_to_have_attribute("data-state", "waiting")
        expect_in_sight(page, *always)
    page.locator(".step-notes li").last.scroll_into_view_if_needed()
    expect_in_sight(page, *always, ".step-notes li >> nth=2")
    assert page.evaluate("[document.documentElement.scrollWidth, document.documentElement.scrollHeight]") == [*size]
    assert page.locator(".card, .card button").evaluate_all("all => all.every(e => e.scrollWidth <= e.clientWidth)")


@pytest.mark.slow
@pytest.mark.parametrize("size", PHONES, ids=str)
def test_the_arrows_stay_put_from_try_to_try(open_lesson, size):
    page = open_lesson(phone=True)
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.get_by_role("button", name="The straight line").tap()
    arrow = page.get_by_role("button", name="Next try")
    place = arrow.bounding_box()
    while page.locator(".narration").get_attribute("data-state") == "searching":
        arrow.tap()
        assert arrow.bounding_box() == place


@pytest.mark.slow
def test_a_desktop_shows_the_steps_in_full_after_a_narrow_window(open_lesson):
    page = open_lesson()
    page.set_viewport_size({"width": 390, "height": 664})
    expect(page.locator(".how").last).to_be_hidden()
    page.set_viewport_size({"width": 1280, "height": 720})
    expect_in_sight(
        page, ".ruled-board", "#caption", "h1", ".examples", ".how >> nth=2", ".palette", ".editing .button"
    )


@pytest.mark.slow
@pytest.mark.parametrize("phone", [False, True])
def test_undo_takes_back_an_example_then_each_edit(open_lesson, phone):
    page = open_lesson(phone=phone)
    caption, undo = page.locator("#caption"), page.get_by_role("button", name="Undo")
    page.get_by_role("button", name="Outside", exact=True).click()
    page.get_by_role("radio", name="Erase").click()
    press_cell(page, 0, 0)
    expect(undo).to_be_disabled()
    tile(page, "E5").click()
    page.get_by_role("radio", name="0", exact=True).click()
    page.get_by_role("button", name="Straight", exact=True).click()
    expect(caption).to_contain_text("in a straight line")
    expect(tile(page, "E5")).to_be_visible()

    undo.click()
    expect(caption).to_contain_text("needs 1 turn.")
    expect(tile(page, "E5")).to_have_count(0)
    expect(page.get_by_role("radio", name="0", exact=True)).to_be_checked()
    expect(page.locator('.examples [aria-pressed="true"]')).to_have_count(0)
    undo.click()
    expect(caption).to_have_text("They link, with one turn.")
    undo.click()
    expect(caption).to_contain_text("through the ring")
    expect(page.locator('.examples [aria-pressed="true"]')).to_have_text("Outside")
    expect(undo).to_be_disabled()
    expect(undo).to_be_focused()
