"""What a deal aims at: a named difficulty, or a win rate of the caller's own."""

from numbers import Real
from typing import NamedTuple

from lianliankan.errors import DealError

UNGRADED, CUSTOM = "any", "custom"
# A deal for a win rate counts as on target within this much of it.
TOLERANCE = 0.12


class Band(NamedTuple):
    lowest: float
    highest: float

    def miss(self, win_rate: float) -> float:
        """How far a win rate lies above (positive) or below (negative) the band."""
        return win_rate - min(max(win_rate, self.lowest), self.highest)


class Target(NamedTuple):
    band: Band
    # Near its edge, a band takes too many games to confirm, so only a candidate in here is worth them.
    inner_band: Band
    # Candidates are made harsher while they are won more often than this.
    win_rate: float
    first_severity: float
    first_change: float = 0.5
    # By how many standard errors a board must be inside the band, and after how many games at least.
    z: float = 2.5
    fewest_games: int = 60


TARGETS = {
    "easy": Target(Band(0.85, 1.0), inner_band=Band(0.88, 1.0), win_rate=1.0, first_severity=0.5),
    "normal": Target(Band(0.25, 0.70), inner_band=Band(0.34, 0.61), win_rate=0.475, first_severity=1.2),
    "hard": Target(Band(0.0, 0.10), inner_band=Band(0.0, 0.08), win_rate=0.05, first_severity=1.4),
}
DIFFICULTIES = tuple(TARGETS)


def target_of(difficulty: str, win_rate: float | None, shift: str) -> Target | None:
    """`None` where any board will do."""
    if difficulty not in (*DIFFICULTIES, UNGRADED) and (difficulty != CUSTOM or win_rate is None):
        known = ", ".join((*DIFFICULTIES, UNGRADED))
        raise DealError(f"there is no difficulty {difficulty!r}; the difficulties are {known}")
    if win_rate is None:
        return TARGETS.get(difficulty)
    if not isinstance(win_rate, Real) or not 0 <= win_rate <= 1:
        raise DealError(f"a win rate is from 0 to 1, such as 0.8 for 80%, not {win_rate!r}")
    if difficulty not in ("normal", CUSTOM):
        raise DealError("ask for a difficulty or for a win rate, not both")
    band, inner_band = (Band(win_rate - width, win_rate + width) for width in (TOLERANCE, 0.07))
    severity = _severity_for(win_rate, shift)
    # A band this narrow would take hundreds of games to be as sure of as a difficulty's.
    return Target(band, inner_band, win_rate, severity, first_change=0.15, z=1.5, fewest_games=40)


def _severity_for(win_rate: float, shift: str) -> float:
    """Where such boards are commonest on 8 × 18. Elsewhere it is a start, from which the search moves on."""
    if shift == "none":
        return 2.3 - 1.2 * win_rate
    return min(1.7 - 0.8 * win_rate, 5.3 - 6 * win_rate)
