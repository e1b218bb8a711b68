"""The Python examples in the READMEs, the docs and the three steps run, and no link is dead."""

import dataclasses
import doctest
import inspect
import re
from pathlib import Path

import pytest

import lianliankan
from lianliankan import steps

ROOT = Path(__file__).resolve().parents[1]
PAGES = {path.relative_to(ROOT).as_posix(): path for path in sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])}


def text_of(path):
    return path.read_text(encoding="utf-8")


@pytest.mark.parametrize("page", [name for name, path in PAGES.items() if "\n>>>" in text_of(path)])
def test_python_examples(page):
    examples = doctest.DocTestParser().get_doctest(text_of(PAGES[page]).replace("```", ""), {}, page, page, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert (failed, attempted > 0) == (0, True)


def test_the_example_in_the_three_steps():
    assert doctest.testmod(steps)[:2] == (0, 4)


@pytest.mark.parametrize("page", PAGES)
def test_links_lead_somewhere(page):
    prose = re.sub(r"(?s)```.*?```|`[^`]*`", "", text_of(PAGES[page]))
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = PAGES[page].parent / file if file else PAGES[page]
        assert target.exists(), file
        if anchor:
            headings = re.findall(r"^#+ (.+)", text_of(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def library_entries():
    """The code in each table row and paragraph of the library's page, examples aside."""
    prose = re.sub(r"(?s)```.*?```", "", text_of(PAGES["docs/library.md"]))
    return [re.findall(r"`([^`]+)`", entry) for entry in re.split(r"\n\n|\n(?=\|)", prose)]


@pytest.mark.parametrize("name", lianliankan.__all__)
def test_every_public_name_is_documented(name):
    """A function is shown with its true arguments, and a record is named together with all of its fields."""
    value, entries = getattr(lianliankan, name), library_entries()
    if inspect.isfunction(value):
        calls = [code for entry in entries for code in entry if code.startswith(f"{name}(")]
        shown = [re.findall(r"(?:\(|, )(\w+)", call) for call in calls]
        assert list(inspect.signature(value).parameters) in shown
    else:
        fields = [field.name for field in dataclasses.fields(value)] if dataclasses.is_dataclass(value) else []
        assert any({name, *fields} <= {*entry} for entry in entries)
