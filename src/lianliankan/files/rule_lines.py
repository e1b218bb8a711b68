"""Reads rule lines as people type them: `Shift = Down`, `ring：No`, `turns: 2,,,`."""

import difflib
import re
import unicodedata

from lianliankan.core.rules import SHIFTS
from lianliankan.files.refusals import refusal, shown
from lianliankan.files.text import Line

_YES_NO = {"yes": True, "true": True, "on": True, "1": True, "no": False, "false": False, "off": False, "0": False}
_VALUES: dict[str, dict[str, object]] = {
    "shift": {name: name for name in SHIFTS},
    "ring": dict(_YES_NO),
    "turns": {"0": 0, "1": 1, "2": 2},
}
_CHOICES = {"shift": "one of " + ", ".join(SHIFTS), "ring": "yes or no", "turns": "0, 1 or 2"}
_PADDING = " \t,;|\"'"
_KEY = re.compile(r"\b(shift|ring|turns)[\s\"']{0,40}[:=]")
_WITHOUT_COLON = re.compile(r"(shift|ring|turns)[\s,;|\"']+([a-z012 _-]+)")
_SETTING = re.compile(r"(\w+) *[:=](.*)")
_LONGEST = 200


class RuleLines:
    """Collects the rules that a file states."""

    def __init__(self, notes: list[str]) -> None:
        self.rules: dict[str, object] = {}
        self._notes = notes

    def take(self, line: Line) -> bool:
        """Whether this is a rule line. One that is nearly a rule is refused, lest it pass for a title."""
        text = line.text.strip(_PADDING)
        if len(text) > _LONGEST:
            return False
        text = unicodedata.normalize("NFKC", text).lower().strip(_PADDING)
        before, *settings = _KEY.split(text)
        if settings and not before:
            for name, value in zip(settings[::2], settings[1::2], strict=True):
                self.set(line.number, name, value)
            return True
        if settings and not line.text.lstrip().startswith(("[", "{")) and '"' not in line.text:
            raise refusal(line.number, f"{shown(line.text)} holds a rule among other text; give the rule its own line")
        if (bare := _WITHOUT_COLON.fullmatch(text)) and _spelling(bare[2]) in _VALUES[bare[1]]:
            self._notes.append(f"Read line {line.number}, {shown(line.text)}, as a rule, though it has no colon.")
            self.set(line.number, bare[1], bare[2])
            return True
        if (setting := _SETTING.fullmatch(text)) and _is_nearly_a_rule(setting[1], _spelling(setting[2])):
            raise refusal(line.number, f"there is no rule {shown(setting[1])}; the rules are shift, ring and turns")
        return False

    def set(self, line: int, name: str, spelled: str) -> None:
        value = _VALUES[name].get(_spelling(spelled))
        if value is None:
            raise refusal(line, f"{name} is {_CHOICES[name]}, not {shown(spelled)}")
        if self.rules.setdefault(name, value) != value:
            raise refusal(line, f"{name} is given twice, with different values")


def _spelling(value: str) -> str:
    return re.sub(r"[\s_‐‑–-]+", "-", value.lower().strip(_PADDING))


def _is_nearly_a_rule(name: str, value: str) -> bool:
    if value in SHIFTS and value != "none":
        return True
    close = difflib.get_close_matches(name, _VALUES, 1, 0.75)
    return bool(close) and value in _VALUES[close[0]]
