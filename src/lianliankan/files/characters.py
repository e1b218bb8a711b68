"""Splits text into what a person sees as single characters: `é`, `猫`, `👍🏽`, a flag, a family.

The standard library has no such split, so this follows the rules of Unicode's annex 29 that matter for tiles.
"""

import re
import unicodedata
from collections.abc import Callable
from itertools import islice

from lianliankan.files.refusals import MAX_FIELDS

_JOINER = "\u200d"
_PICTOGRAPH = "[\u2190-\u2bff\U0001f000-\U0001faff]"
_FLAG_LETTER = "[\U0001f1e6-\U0001f1ff]"
_HANGUL = "[\u1100-\u115f]{1,3}[\u1160-\u11a7]{1,3}[\u11a8-\u11ff]{0,3}"
# Joiners, Thai and Lao AM, half-width voicing marks, skin tones and the tags of regional flags.
_ATTACHED = re.compile("[\u200c\u200d\u0e33\u0eb3\uff9e\uff9f\U0001f3fb-\U0001f3ff\U000e0020-\U000e007f]")
_STARTS_A_GROUP = re.compile(f"{_FLAG_LETTER}|[\u1100-\u115f]")


def character_splitter(alphabet: set[str]) -> Callable[[str], list[str]]:
    """A function that splits text made of these code points. It stops just past the limit on columns."""
    attached = "".join(c for c in alphabet if _ATTACHED.match(c) or unicodedata.category(c).startswith("M"))
    if not attached and not _STARTS_A_GROUP.search("".join(alphabet)):
        return lambda text: list(text[: MAX_FIELDS + 1])
    tail = f"[{attached}{_JOINER}]*"
    joined = f"(?:(?<={_JOINER}){_PICTOGRAPH}{tail}){{0,15}}"
    character = re.compile(f"(?:{_FLAG_LETTER}{{2}}|{_HANGUL}|.){tail}{joined}", re.DOTALL)

    def split(text: str) -> list[str]:
        if len(text) <= 16 * MAX_FIELDS:
            return character.findall(text)
        return [match[0] for match in islice(character.finditer(text), MAX_FIELDS + 1)]

    return split


def characters(text: str) -> list[str]:
    return list(text[: MAX_FIELDS + 1]) if text.isascii() else character_splitter(set(text))(text)
