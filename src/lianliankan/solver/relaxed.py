"""The relaxed game, for boards with no shift: a tile may also leave alone, by linking to a gone partner's cell.

Whatever the real game can remove, the relaxed one can too, in any order. So where it sticks, the position is
lost, and the tiles that remain lock each other in.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lianliankan.core.layout import Spots
from lianliankan.core.position import Position
from lianliankan.solver.effort import Effort
from lianliankan.solver.matching import Matching


class Playout(NamedTuple):
    # Up to the first tile that left alone.
    moves: list[Spots]
    # The links by which tiles left alone.
    loners: list[Spots]
    stuck: bool


class RelaxedGame:
    """Plays positions out, using no pair that its `matching` bans."""

    def __init__(self, matching: Matching, effort: Effort) -> None:
        self.matching, self.effort = matching, effort

    def play_out(self, position: Position) -> Playout:
        """Play until nothing can leave: safe moves first, then other legal ones, and loners last."""
        moves: list[Spots] = []
        with self.effort.along(moves):
            self._play_pairs(position, moves)
        loners: list[Spots] = []
        matching = self.matching
        while True:
            found = [pair for pair in self._links_to_gone(position) if pair not in matching.banned]
            if not found:
                return Playout(moves, loners, any(position.places))
            loners.append(min(matching.favoured.intersection(found) or found))
            a, b = loners[-1]
            position.remove_alone(a if position.contents[a] else b)
            self._play_pairs(position, [])

    def play_safe_moves(self, position: Position, moves: list[Spots]) -> None:
        """Remove chosen pairs, a kind's last pair, and four last tiles that link as two pairs."""
        places, contents = position.places, position.contents
        chosen, banned = self.matching.chosen, self.matching.banned
        before = -1
        while before < len(moves):
            before = len(moves)
            for pair in sorted(position.pairs - banned):
                a, b = pair
                if not contents[a] or not contents[b]:
                    continue
                kin = places[contents[a]]
                if len(kin) == 4 and pair not in chosen:
                    c, d = [spot for spot in kin if spot != a and spot != b]
                    if (c, d) not in position.pairs or (c, d) in banned:
                        continue
                elif len(kin) != 2 and pair not in chosen:
                    continue
                self.effort.step()
                self.effort.watch(len(position.pairs))
                position.play(a, b)
                moves.append(pair)

    def _play_pairs(self, position: Position, moves: list[Spots]) -> None:
        while True:
            self.play_safe_moves(position, moves)
            self.effort.step()
            if not (allowed := position.pairs - self.matching.banned):
                return
            moves.append(min(allowed & self.matching.favoured or allowed))
            position.play(*moves[-1])

    def _links_to_gone(self, position: Position) -> Iterator[Spots]:
        contents, width, joined = position.contents, position.width, position.joined
        for spots, home in zip(position.places, self.matching.start.places, strict=True):
            if 0 < len(spots) < len(home):
                gone = [spot for spot in home if not contents[spot]]
                for spot in spots:
                    if contents[spot - 1] and contents[spot + 1] and contents[spot - width] and contents[spot + width]:
                        continue
                    self.effort.step(0)
                    for other in gone:
                        pair = (spot, other) if spot < other else (other, spot)
                        if joined(*pair):
                            yield pair
