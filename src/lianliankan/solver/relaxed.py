"""The relaxed game, for boards with no shift: a tile may also leave alone, by linking to a gone partner's cell.

Whatever the real game can remove, the relaxed one can too, in any order. So where it sticks, the position is
lost, and the tiles that remain lock each other in.
"""

from collections.abc import Iterator
from typing import NamedTuple

from lianliankan.core.layout import IndexPair
from lianliankan.core.position import Position
from lianliankan.solver.budget import Budget
from lianliankan.solver.matching import Matching


class Playout(NamedTuple):
    # Up to the first tile that left alone.
    moves: list[IndexPair]
    # The links by which tiles left alone.
    lone_links: list[IndexPair]
    stuck: bool


class RelaxedGame:
    """Plays positions out, using no pair that its `matching` bans."""

    def __init__(self, matching: Matching, budget: Budget) -> None:
        self.matching, self.budget = matching, budget

    def play_out(self, position: Position) -> Playout:
        """Play until nothing can leave: safe moves first, then other legal ones, and lone tiles last."""
        moves: list[IndexPair] = []
        with self.budget.along(moves):
            self._play_pairs(position, moves)
        lone_links: list[IndexPair] = []
        matching = self.matching
        while True:
            found = [pair for pair in self._links_to_gone(position) if pair not in matching.banned]
            if not found:
                return Playout(moves, lone_links, any(position.places))
            lone_links.append(min(matching.favoured.intersection(found) or found))
            a, b = lone_links[-1]
            position.remove_alone(a if position.contents[a] else b)
            self._play_pairs(position, [])

    def play_safe_moves(self, position: Position, moves: list[IndexPair]) -> None:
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
                same_kind = places[contents[a]]
                if len(same_kind) == 4 and pair not in chosen:
                    c, d = [index for index in same_kind if index != a and index != b]
                    if (c, d) not in position.pairs or (c, d) in banned:
                        continue
                elif len(same_kind) != 2 and pair not in chosen:
                    continue
                self.budget.step()
                self.budget.check(len(position.pairs))
                position.play(a, b)
                moves.append(pair)

    def _play_pairs(self, position: Position, moves: list[IndexPair]) -> None:
        while True:
            self.play_safe_moves(position, moves)
            self.budget.step()
            if not (allowed := position.pairs - self.matching.banned):
                return
            moves.append(min(allowed & self.matching.favoured or allowed))
            position.play(*moves[-1])

    def _links_to_gone(self, position: Position) -> Iterator[IndexPair]:
        contents, width, joined = position.contents, position.width, position.joined
        for tiles, home in zip(position.places, self.matching.start.places, strict=True):
            if 0 < len(tiles) < len(home):
                gone = [index for index in home if not contents[index]]
                for tile in tiles:
                    if contents[tile - 1] and contents[tile + 1] and contents[tile - width] and contents[tile + width]:
                        continue
                    self.budget.step(0)
                    for other in gone:
                        pair = (tile, other) if tile < other else (other, tile)
                        if joined(*pair):
                            yield pair
