"""Every language has every string, and no string is left over. These tests need no browser."""

import ast
import json
import re
from collections import Counter
from typing import get_args

import pytest

from lianliankan import SHIFTS, shape_names
from lianliankan.art import TILE_SETS, faces
from lianliankan.dealer import DIFFICULTIES
from lianliankan.files.wording import SENTENCES
from lianliankan.game.journey import Lesson, levels
from lianliankan.game.modes.journey import Star
from lianliankan.game.modes.mode import ModeName
from lianliankan.race.items import ATTACKS, Item
from lianliankan.race.race import Ending
from lianliankan.race.rivals import Strength
from lianliankan.service.wire.answers import NoticeCode
from lianliankan.service.wire.faces import ALL_TILE_SETS
from lianliankan.service.wire.race import Reaction
from lianliankan.site.generated import generated_scripts
from lianliankan.solver.result import Verdict
from tests.browser.source import PACKAGE, WEB, sources

CATALOGUES = {path.stem: json.loads(path.read_text(encoding="utf-8")) for path in WEB.glob("locales/*.json")}
ENGLISH = CATALOGUES["en"]
SOURCE = "\n".join([*sources(".js", ".html").values(), (PACKAGE / "site/head/gate.js").read_text(encoding="utf-8")])
FACES = {f"face.{face.id}": face for tile_set in TILE_SETS for face in faces(tile_set)}
PYTHON = [ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py")]
# What another script may have in Latin letters: a placeholder, text to be typed, or the name of a format.
NOT_ENGLISH = re.compile(
    r"\{\w+\}|“[^”]*”|「[^」]*」|\b[A-Z][A-Z0-9-]+\b|\b(?:NumPy|OpenCV|Python|WebP)\b|\\n", re.ASCII
)

languages = pytest.mark.parametrize("language", sorted(CATALOGUES))


def placeholders(string):
    return set(re.findall(r"\{(\w+)", string))


def messages():
    """The code and the values' names of each Message in the package, but for plain text."""
    for node in (node for tree in PYTHON for node in ast.walk(tree)):
        if isinstance(node, ast.Call) and ast.unparse(node.func) == "Message":
            code = node.args[0]
            if isinstance(code, ast.Constant) and code.value != "text":
                yield f"message.{code.value}", {keyword.arg for keyword in node.keywords}
    yield from ((f"message.file.{code}", placeholders(sentence)) for code, sentence in SENTENCES.items())


def spread(template, *names):
    return {template.format(name) for name in names}


# Every key that the page puts together from parts, or takes from a table.
COMPOSED = {
    *dict(messages()),
    *spread("shift.{}", *SHIFTS),
    *spread("shift.{}.note", *SHIFTS),
    *spread("shape.{}", *shape_names(), "traditional"),
    *FACES,
    *(f"chapter.{level.chapter}{part}" for level in levels() for part in ("", ".idea")),
    *(f"lesson.{lesson}{part}" for lesson in get_args(Lesson) for part in ("", ".how")),
    *spread("star.{}", *get_args(Star)),
    *spread("way.{}", "journey", "classic", "free", "daily", "race"),
    *spread("difficulty.{}", *DIFFICULTIES),
    *spread("mode.{}", *get_args(ModeName)),
    *spread("notice.{}", *get_args(NoticeCode)),
    *spread("sign.{}", *get_args(Verdict), "checking"),
    *spread("settings.{}", *ALL_TILE_SETS, "auto", "light", "dark"),
    *spread("error.{}", "bad_request", "bad_board", "bad_picture", "board_too_large", "cannot_deal", "forbidden"),
    *spread("nav.{}", "play", "race", "learn", "solve"),
    *spread("player.{}", "play", "pause"),
    *spread("backup.{}", "games", "scores", "pictures", "settings"),
    *spread("records.{}", "wide", "upright"),
    *spread("share.{}", "start", "now"),
    *(f"question.{name}{part}" for name in ("restart", "classic", "free", "give_up") for part in ("", ".why", ".yes")),
    *spread("solve.verdict.{}", *get_args(Verdict), "blank", "unfinished", "searching", "failed"),
    *(f"solve.review.{source}{part}" for source in ("picture", "text", "drawing") for part in ("", ".how")),
    *(f"solve.{what}.{side}" for what in ("side", "add", "remove") for side in ("top", "bottom", "left", "right")),
    *(f"learn.step.{step}{part}" for step in (1, 2, 3) for part in ("", ".how")),
    *spread("learn.status.{}", "trying", "found", "failed", "not_needed", "not_allowed"),
    *spread("race.strength.{}", *get_args(Strength)),
    *spread("race.item.{}", *get_args(Item)),
    *spread("race.item.{}.note", *get_args(Item)),
    *spread("race.hit.{}", *ATTACKS),
    *spread("race.place.{}", "one", "two", "few", "other"),
    *spread("race.ended.{}", *set(get_args(Ending)) - {"finished"}),
    *spread("race.deadline.{}", "stalled", "away"),
    *spread("race.column.{}", "place", "name", "seconds", "done", "left", "misses", "note"),
    *spread("race.column.{}", "word", "partner", "players"),
    *(f"question.{name}_race{part}" for name in ("leave", "stop") for part in ("", ".why", ".yes")),
    *spread("race.reaction.{}", *get_args(Reaction)),
    *spread("race.{}", "seat_in_use", "seat_lost", "room_gone"),
    *spread("solve.best_line.{}", "unsolvable", "unknown"),
    *spread("learn.way.{}", "up", "down", "left", "right"),
    *re.findall(r'(?m)^  "?([\w.]+)"?: \{ icon:', sources(".js")["game/command-table.js"]),
}


def test_a_new_catalogue_is_on_offer_with_no_other_change(tmp_path, monkeypatch):
    monkeypatch.setattr("lianliankan.site.generated._LOCALES", tmp_path)
    for tag in "de", "en":
        (tmp_path / f"{tag}.json").touch()
    assert generated_scripts()["locales/languages.js"] == b'export const LANGUAGES = ["en", "de"];\n'


@languages
def test_no_two_faces_have_one_name(language):
    names = Counter(CATALOGUES[language][key] for key in FACES)
    assert [name for name, count in names.items() if count > 1] == []


def test_a_face_is_called_what_a_board_file_may_call_it():
    for key, face in FACES.items():
        assert {"en": ENGLISH[key], "zh": CATALOGUES["zh-Hans"][key]} == face.names


@languages
def test_a_catalogue_has_the_same_keys_and_placeholders_as_the_english(language):
    catalogue = CATALOGUES[language]
    assert catalogue.keys() == ENGLISH.keys()
    assert [key for key, string in catalogue.items() if placeholders(string) != placeholders(ENGLISH[key])] == []
    assert all(catalogue.values())
    plurals = re.findall(r"\{\w+(\|[^}]*)\}", "".join(catalogue.values()))
    assert len({forms.count("|") for forms in plurals}) <= 1, "each plural has a form for each category"


@languages
def test_a_message_is_worded_from_its_own_values_and_names_no_option_of_a_command(language):
    found = list(messages())
    assert len(found) > 50
    assert [key for key, _ in found if key not in CATALOGUES[language]] == []
    for key, values in found:
        assert placeholders(CATALOGUES[language][key]) <= values, key
        assert "--" not in CATALOGUES[language][key], key


@pytest.mark.parametrize("language", [tag for tag in CATALOGUES if tag.startswith(("zh", "ja", "ko"))])
def test_a_catalogue_in_another_script_holds_no_english(language):
    strings = CATALOGUES[language].values()
    assert [string for string in strings if re.search("[A-Za-z]", NOT_ENGLISH.sub("", string))] == []


def test_every_key_that_the_page_names_exists():
    callers = "t|text|named|button|toggle|choice|stat|openDialog|labelled|countField|copyable"
    named = set(re.findall(rf'(?:(?<![.\w])(?:{callers})\(\s*|data-t(?:-label)?=)"([^"]+)"', SOURCE))
    # Any other literal that looks like a key, as in a table or a conditional.
    families = "|".join({key.split(".")[0] for key in ENGLISH})
    named |= set(re.findall(rf'"((?:{families})\.(?!js"|css"|txt"|\d")[\w.-]+)"', SOURCE))
    assert len(named) > 200
    message_codes = {key.removeprefix("message.") for key, _ in messages()}
    assert ((named - message_codes) | COMPOSED) - ENGLISH.keys() == set()


def test_no_string_is_left_over():
    assert [key for key in ENGLISH if key not in COMPOSED and f'"{key}"' not in SOURCE] == []
