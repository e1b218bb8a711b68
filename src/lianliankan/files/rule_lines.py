"""Reads rule lines as people type them: `Shift = Down`, `ring：No`, `turns: 2,,,`."""

import difflib
import re
import unicodedata

from lianliankan.core.rules import SHIFTS, read_turns
from lianliankan.errors import RulesError
from lianliankan.files.lines import Line
from lianliankan.files.wording import refusal

VALUES: dict[str, dict[str, object]] = {
    "shift": {name: name for name in SHIFTS},
    "ring": {"yes": True, "no": False, "true": True, "false": False, "on": True, "off": False, "1": True, "0": False},
    "turns": {"0": 0, "1": 1, "2": 2, "3": 3, "any": None},
}
_PADDING = " \t,;|\"'"
_KEY = re.compile(r"\b(shift|ring|turns)[\s\"']*[:=]")
_WITHOUT_COLON = re.compile(r"(shift|ring|turns)[\s,;|\"']+([a-z0-9 _-]+)")
_SETTING = re.compile(r"(\w+) *[:=](.*)")


def take_rules(line: Line, rules: dict[str, object]) -> bool:
    """Add the rules on a line, if it has any. A line that is nearly a rule is refused, lest it pass for a title."""
    text = line.text.strip(_PADDING)
    if len(text) > 200:
        return False
    text = unicodedata.normalize("NFKC", text).lower().strip(_PADDING)
    before, *settings = _KEY.split(text)
    if (bare := _WITHOUT_COLON.fullmatch(text)) and _spelling(bare[2]) in VALUES[bare[1]]:
        before, *settings = "", bare[1], bare[2]
    if not before:
        for name, value in zip(settings[::2], settings[1::2], strict=True):
            set_rule(line.number, name, value, rules)
        return bool(settings)
    if settings or ((setting := _SETTING.fullmatch(text)) and _is_misnamed(setting[1], _spelling(setting[2]))):
        raise refusal("stray_rule", line=line.number, text=line.text)
    return False


def set_rule(line: int, name: str, spelled: str, rules: dict[str, object]) -> None:
    try:
        value = read_turns(_spelling(spelled)) if name == "turns" else VALUES[name][_spelling(spelled)]
    except (KeyError, RulesError):
        raise refusal("bad_rule", line=line, rule=name, text=spelled, choices=", ".join(VALUES[name])) from None
    if rules.setdefault(name, value) != value:
        raise refusal("stray_rule", line=line, text=f"{name}: {spelled.strip()}")


def _spelling(value: str) -> str:
    return re.sub(r"[\s_‐‑–-]+", "-", unicodedata.normalize("NFKC", value).lower().strip(_PADDING))


def _is_misnamed(name: str, value: str) -> bool:
    """As `gravity: down` and `rings: no` are."""
    return value in SHIFTS[1:] or any(
        value in VALUES[rule] for rule in difflib.get_close_matches(name, VALUES, 1, 0.75)
    )
