"""What the Solve page offers for a board that it cannot win."""

import pytest
from playwright.sync_api import expect

from tests.browser.solving import click, expect_verdict, send


@pytest.mark.both_backends
def test_the_best_line_is_played_and_marked_as_no_win(open_solver, assert_accessible):
    page = open_solver()
    send(page, "paste", "c c\na b\nb a")
    expect(page.locator("#verdict")).to_contain_text("1 pair can still go")
    click(page, "Show the best line")
    expect(page.get_by_role("heading", name="The best line found")).to_be_visible()
    click(page, "Next move")
    expect(page.locator("#next-move")).to_have_text("4 tiles stay.")
    assert_accessible(page)


@pytest.mark.slow
def test_flowers_and_seasons_are_offered_as_groups(open_solver, assert_accessible):
    page = open_solver()
    send(page, "paste", "plum orchid\nspring winter")
    click(page, "Match them as groups")
    expect_verdict(page, "solvable")

    send(page, "paste", "p q r s\nw x y z")
    accept = page.get_by_role("button", name="Match them as groups")
    expect(accept).to_be_disabled()
    for box in page.locator(".group-offer input").all()[:4]:
        box.check()
    assert_accessible(page)
    accept.click()
    expect(page.locator("#verdict")).to_contain_text("Winnable in 4 moves")
    click(page, "Undo")
    expect_verdict(page, "unsolvable")
