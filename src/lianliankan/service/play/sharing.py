"""A game's board, or its win, in the forms that can be sent to a friend."""

from typing import Literal

from lianliankan.files.share import to_code
from lianliankan.race.challenge import Challenge, replay_of, write_challenge
from lianliankan.service.operations import operation
from lianliankan.service.play.games import Games
from lianliankan.service.runtime import Runner
from lianliankan.service.wire import answers, race, requests


class Sharing:
    def __init__(self, games: Games, runner: Runner) -> None:
        self._games, self._runner = games, runner

    @operation
    async def get_board(self, game_id: requests.Id, position: Literal["start", "now"] = "start") -> answers.SharedBoard:
        """The board as a share code and a board file."""
        history = self._games.get(game_id).history
        board = (history.start if position == "start" else history.position).board
        return {"code": to_code(board), "text": str(board)}

    @operation
    async def get_challenge(self, game_id: requests.Id, name: race.Name = "") -> race.ChallengeText:
        """A won board, with its timed moves, for a friend to race against."""
        game = self._games.get(game_id)
        history = game.history
        replay = replay_of(history.steps[: history.cursor], game.clock.elapsed_ms)
        text = await self._runner.run("game", write_challenge, Challenge(history.start.board, name, replay))
        return {"type": "challenge", "text": text}
