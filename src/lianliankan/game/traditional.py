"""The 144 tiles of a mahjong set. The flowers are one kind and the seasons another, but each has its own face."""

from lianliankan.art import faces
from lianliankan.game.groups import FLOWERS, SEASONS
from lianliankan.game.tracking import TrackedBoard

TRADITIONAL = "traditional"
SIZE = (8, 18)


def traditional_kinds() -> list[str]:
    return [face.id for face in faces("mahjong") if face.id not in FLOWERS[1:] + SEASONS[1:]]


def looks(start: TrackedBoard) -> dict[int, str]:
    """The face of each flower and season, by tile id. A whole set is known by its tiles, so a shared one is too."""
    if len(start.cells) != SIZE[0] * SIZE[1] or sorted(start.kinds.values()) != sorted(traditional_kinds() * 4):
        return {}
    return {
        tile: face
        for group in (FLOWERS, SEASONS)
        for tile, face in zip((tile for tile, kind in start.kinds.items() if kind == group[0]), group, strict=True)
    }
