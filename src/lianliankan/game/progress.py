"""How far a player has come on the Journey. It follows from the scores, so it travels with them."""

from collections.abc import Iterable

from lianliankan.game.journey import levels
from lianliankan.game.modes.journey import Star, stars_for
from lianliankan.game.scores import Score


class Progress:
    """A star stays earned, in whichever attempt it was."""

    def __init__(self, scores: Iterable[Score]) -> None:
        self.stars: dict[int, set[Star]] = {level.number: set() for level in levels()}
        for score in scores:
            if score.mode == "journey" and score.won and score.level in self.stars:
                earned = stars_for(levels()[score.level - 1], score.assisted, score.elapsed_ms, score.pairs)
                self.stars[score.level].update(earned)

    @property
    def reached(self) -> int:
        """The furthest level that is open."""
        cleared = max((number for number, stars in self.stars.items() if stars), default=0)
        return min(cleared + 1, len(levels()))
