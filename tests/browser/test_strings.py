"""No string is missing in either language. These tests need no browser."""

import re
from pathlib import Path

import pytest

import lianliankan
from lianliankan import SHIFTS, shape_names
from lianliankan.dealer import DIFFICULTIES

WEB = Path(lianliankan.__file__).parent / "web"
TABLES = sorted(WEB.rglob("strings.js"))
STRING = r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')"""
ENTRY = re.compile(rf'^  "?([\w.-]+)"?: \{{\s*en: {STRING},\s*zh: {STRING},?\s*\}},$', re.MULTILINE)
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in WEB.rglob("*")
    if path.suffix in (".js", ".html") and path not in TABLES
)


def entries(table):
    return {key: (en[1:-1], zh[1:-1]) for key, en, zh in ENTRY.findall(table.read_text(encoding="utf-8"))}


KEYS = {key for table in TABLES for key in entries(table)}


@pytest.mark.parametrize("table", TABLES, ids=lambda path: path.parent.name)
def test_every_entry_has_both_languages_with_the_same_placeholders(table):
    declared = re.findall(r'^  "?([\w.-]+)"?:', table.read_text(encoding="utf-8"), re.MULTILINE)
    assert declared == list(entries(table))
    for key, (en, zh) in entries(table).items():
        assert en, key
        assert re.search("[\u4e00-\u9fff]", zh) or not re.search("[a-z]{2}", re.sub(r"\{.*?\}", "", en)), key
        assert set(re.findall(r"\{(\w+)", en)) == set(re.findall(r"\{(\w+)", zh)), key


def test_every_key_that_the_page_names_exists():
    named = re.findall(
        r'(?:(?<![.\w])(?:t|text|button|toggle|choice|stat|openDialog)\(\s*|data-t(?:-label)?=)"([^"]+)"', SOURCE
    )
    assert len(named) > 100
    assert set(named) <= KEYS


def test_every_name_from_the_server_has_a_string():
    wanted = {f"shift.{shift}{part}" for shift in SHIFTS for part in ("", ".note")}
    wanted |= {f"shape.{name}" for name in shape_names()} | {f"difficulty.{name}" for name in DIFFICULTIES}
    assert wanted <= KEYS


def test_no_string_is_left_over():
    families = tuple(re.findall(r"`([\w.]+\.)\$\{", SOURCE))
    assert [key for key in KEYS if not key.startswith(families) and not re.search(rf'"{key}"|\b{key}:', SOURCE)] == []
