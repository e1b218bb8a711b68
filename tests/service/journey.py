from dataclasses import replace

from lianliankan.game.game import Game
from lianliankan.game.journey import levels
from lianliankan.game.scores import Score
from tests.service.runtime import FakeTime

RIDDLE = next(level for level in levels() if level.is_riddle)


def reach(store, level):
    """Give the player a win on every level before this one."""
    score = replace(Score.of("", Game.of_journey(1), FakeTime().now()), won=True)
    with store.transaction():
        for number in range(1, level):
            store.add_score(replace(score, game_id=f"{number:x}", level=number, assisted=number % 3 == 0))
