from types import SimpleNamespace

from lianliankan.core.board import Board
from lianliankan.game.game import Game
from lianliankan.game.modes import Classic

PAIRS = Board.parse("A A B B C C D D\nE E F F G G H H")
CROSSED = Board.parse("A A B C\nD D C B")


def deal_of(board, solution=None):
    return SimpleNamespace(board=board, solution=solution, difficulty="easy", grade=SimpleNamespace(win_rate=1.0))


def classic_game(board=PAIRS, **run):
    return Game.dealt(Classic(**run), deal_of(board))


def play_first(game, now=0):
    game = game.at(now)
    position = game.history.position
    return game.move(position.tiles_at(position.board.moves()[0]), now)


def played_out(game, now=0):
    while game.status == "playing":
        game = play_first(game, now)
    return game


def after_waiting(game, start, end):
    for now in range(start, end + 1, 1000):
        game = game.at(now).with_clock_started(now)
    return game
