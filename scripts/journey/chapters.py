"""What each level is to be: its outline and rules, and its place on the ramp.

outlines.txt draws the levels in order, side by side. Each has a name, then its rules where they are not the default,
then its cells: X for a tile to deal, # for a wall. The lessons are drawn with their kinds.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from lianliankan import SHIFTS, WALL, Board, Rules

# The win rates that a chapter's first level and its hardest aim for.
CHAPTERS = {
    "meadow": (1.0, 0.85),
    "garden": (1.0, 0.72),
    "wall": (0.98, 0.6),
    "waterfall": (0.96, 0.5),
    "island": (0.94, 0.42),
    "desert": (0.92, 0.35),
    "lanterns": (0.9, 0.28),
    "bamboo": (0.88, 0.22),
    "gorge": (0.86, 0.17),
    "harbour": (0.84, 0.12),
    "terraces": (0.82, 0.08),
    "stars": (0.8, 0.05),
}
# How far each level of a chapter lies from the first towards the hardest. The fifth and eighth are breathers.
CLIMB = (0.0, 0.25, 0.42, 0.6, 0.2, 0.68, 0.8, 0.42, 0.9, 1.0)
LESSONS = 4
DRAWING_WIDTH = 20


class Brief(NamedTuple):
    number: int
    chapter: str
    name: str
    outline: Board
    # None for a riddle.
    win_rate: float | None

    @property
    def is_lesson(self) -> bool:
        return self.number <= LESSONS


def briefs() -> list[Brief]:
    aims: list[tuple[str, float | None]] = []
    for chapter, (first, hardest) in CHAPTERS.items():
        # By ratio: from 10% to 5% is a larger step than from 90% to 85%.
        aims += [(chapter, first * (hardest / first) ** share) for share in CLIMB]
        aims.append((chapter, None))
    return [
        Brief(number, chapter, name, outline, 1.0 if number <= LESSONS else win_rate)
        for number, ((chapter, win_rate), (name, outline)) in enumerate(zip(aims, _outlines(), strict=True), 1)
    ]


def _outlines() -> Iterator[tuple[str, Board]]:
    for band in Path(__file__).with_name("outlines.txt").read_text(encoding="utf-8").split("\n\n"):
        lines = band.splitlines()
        for left in range(0, len(lines[0]), DRAWING_WIDTH):
            name, *rest = filter(None, (line[left : left + DRAWING_WIDTH].strip() for line in lines))
            shift = next((word for word in rest if word in SHIFTS), "none")
            rules = Rules(shift=shift, ring="no-ring" not in rest, turns=1 if "one-turn" in rest else 2)
            rows = [line.split() for line in rest if " " in line]
            yield name, Board([[{".": None, "#": WALL}.get(mark, mark) for mark in row] for row in rows], rules)
