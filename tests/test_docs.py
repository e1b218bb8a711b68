"""The Python examples in the READMEs, the docs and the three steps run, and no link is dead."""

import doctest
import re
from pathlib import Path

import pytest

import lianliankan
from lianliankan import steps

ROOT = Path(__file__).resolve().parents[1]
PAGES = {
    path.relative_to(ROOT).as_posix(): path for path in sorted([*ROOT.glob("README*.md"), *ROOT.glob("docs/*.md")])
}


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [name for name, path in PAGES.items() if ">>>" in text_of(path)])
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(text_of(PAGES[page]).replace("```", ""), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_the_example_in_the_three_steps():
    assert doctest.testmod(steps)[:2] == (0, 3)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", text_of(PAGES[page]))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_every_public_name_is_documented():
    assert [
        name for name in lianliankan.__all__ if not re.search(rf"\b{name}\b", text_of(PAGES["docs/library.md"]))
    ] == []
