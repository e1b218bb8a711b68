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


def take_rules(line: Line, rules: dict[str, object]) -> bool:
    """Add the rules on a line, if it has any. A line that is nearly a rule is refused, lest it pass for a title."""
    if len(text := line.text.strip(_PADDING)) > 200:
        return False
    text = unicodedata.normalize("NFKC", text).lower().strip(_PADDING)
    bare = _WITHOUT_COLON.fullmatch(text)
    before, *settings = ("", *bare.groups()) if bare and _spelling(bare[2]) in VALUES[bare[1]] else _KEY.split(text)
    if before and (settings or _is_misnamed(text)):
        raise refusal("stray_rule", line=line.number, text=line.text)
    for name, word in zip(settings[::2], settings[1::2], strict=True):
        try:
            value = read_turns(_spelling(word)) if name == "turns" else VALUES[name][_spelling(word)]
        except (KeyError, RulesError):
            raise refusal("bad_rule", line=line.number, rule=name, text=word, choices=", ".join(VALUES[name])) from None
        if rules.setdefault(name, value) != value:
            raise refusal("stray_rule", line=line.number, text=line.text)
    return bool(settings)


def _spelling(value: str) -> str:
    return re.sub(r"[\s_‐‑–-]+", "-", value.strip(_PADDING))


def _is_misnamed(text: str) -> bool:
    """As `gravity: down` and `rings: no` are."""
    name, _, value = text.replace("=", ":").partition(":")
    near = [word for rule in difflib.get_close_matches(name.strip(), VALUES, 1, 0.75) for word in VALUES[rule]]
    return name.strip().isidentifier() and _spelling(value) in (*SHIFTS[1:], *near)
