"""The tile faces that ship with the package, and which kind wears which. CREDITS.md names their sources."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib.resources import files

from lianliankan.errors import LianliankanError

__all__ = ["TILE_SETS", "Face", "assign_faces", "faces"]

TILE_SETS = ("pictures", "mahjong", "food", "ink")

_PRESENTATION_SELECTORS = str.maketrans("", "", "\ufe0e\ufe0f")


@dataclass(frozen=True)
class Face:
    """One picture of a tile set. `names` has the keys "en" and "zh"."""

    tile_set: str
    id: str
    character: str
    names: Mapping[str, str] = field(compare=False)

    @property
    def svg(self) -> str:
        """A standalone SVG document with the view box 0 0 128 128 and no background."""
        return _read(self.tile_set, f"{self.id}.svg")


@cache
def faces(tile_set: str = "pictures") -> tuple[Face, ...]:
    """Every face of a set, the most distinct ones first."""
    if tile_set not in TILE_SETS:
        raise LianliankanError(f"There is no tile set {tile_set!r}. The sets are {', '.join(TILE_SETS)}.")
    rows = (line.split("\t") for line in _read(tile_set, "faces.tsv").splitlines())
    return tuple(Face(tile_set, id_, character, {"en": en, "zh": zh}) for id_, character, en, zh in rows)


def assign_faces(kinds: Iterable[str], tile_set: str = "pictures") -> dict[str, Face | None]:
    """Give each kind a face of its own, or None where it is to be shown by name.

    Kind "n" gets the set's nth face. A kind that is a face's name or character gets that face, from this set or else
    from another. Where several kinds ask for one face, a name wins over a number; the order of `kinds` never matters.
    """
    assigned: dict[str, Face | None] = dict.fromkeys(kinds)
    taken: set[Face] = set()
    for source in dict.fromkeys((tile_set, *TILE_SETS)):
        by_label = _faces_by_label(source)
        waiting = (kind for kind in assigned if not assigned[kind] and (source == tile_set or not kind.isdecimal()))
        for kind in sorted(waiting, key=lambda kind: (kind.isdecimal(), kind)):
            if (face := by_label.get(_label(kind))) and face not in taken:
                taken.add(face)
                assigned[kind] = face
    return assigned


def _label(text: str) -> str:
    return text.translate(_PRESENTATION_SELECTORS).lower()


@cache
def _faces_by_label(tile_set: str) -> dict[str, Face]:
    return {
        _label(label): face
        for number, face in enumerate(faces(tile_set), start=1)
        for label in (str(number), face.id, face.character, *face.names.values())
    }


@cache
def _read(tile_set: str, name: str) -> str:
    return (files(__name__) / tile_set / name).read_text(encoding="utf-8")
