"""A game from a board that someone brought."""

from __future__ import annotations

from lianliankan.core.board import Board
from lianliankan.files.share import from_code
from lianliankan.game.game import Game


def custom_game(code: str | None, text: str | None, title: str | None) -> Game:
    return Game.custom(Board.parse(text or "") if code is None else from_code(code), title)
